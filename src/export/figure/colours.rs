//! The colours of a figure, and the hatching that stands in for them in grey.

use super::drawing::{Frame, Segment};
use crate::export::look::Look;
use crate::render::{Palette, Rgb, ink_on, mix};

const WHITE: Rgb = [255; 3];
const BLACK: Rgb = [0; 3];

/// What lies around the boards.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    pub ground: Rgb,
    pub ink: Rgb,
    /// For captions.
    pub soft_ink: Rgb,
}

impl Paper {
    pub const WHITE: Self = Self { ground: WHITE, ink: [0x1a; 3], soft_ink: [0x5c; 3] };

    /// Dark around a dark board, as on a slide.
    pub fn around(palette: Palette) -> Self {
        if ink_on(palette.ground) == BLACK {
            return Self::WHITE;
        }
        Self { ground: mix(palette.ground, BLACK, 96), ink: [0xf0; 3], soft_ink: [0xb0; 3] }
    }
}

pub fn board_palette(look: Look) -> Palette {
    if look.grey { Palette { ground: WHITE, live: [0x2b; 3] } } else { look.palette }
}

/// The share of a cell's side that is left for its text and bar. In grey, a hatched rim takes the
/// rest.
pub fn face_share(look: Look) -> f32 {
    if look.grey { 0.8 } else { 1.0 }
}

/// How one species is told from the others.
#[derive(Clone, Copy, Debug)]
pub struct SpeciesStyle {
    pub colour: Rgb,
    pub tint: Rgb,
    pub hatch: Hatch,
}

impl SpeciesStyle {
    pub fn coloured(colour: Rgb, palette: Palette) -> Self {
        Self { colour, tint: palette.tint(colour), hatch: &[] }
    }

    /// Five shades and eight hatchings go round together, so forty species differ.
    pub fn grey(rank: usize) -> Self {
        use Slant::*;
        const TINTS: [u8; 5] = [0xc4, 0xf2, 0xe2, 0xd2, 0xea];
        const HATCHES: [Hatch; 8] = [
            &[],
            &[Rising],
            &[Level],
            &[Falling],
            &[Upright],
            &[Rising, Falling],
            &[Level, Upright],
            &[Rising, Level],
        ];
        Self {
            colour: [0x30; 3],
            tint: [TINTS[rank % TINTS.len()]; 3],
            hatch: HATCHES[rank % HATCHES.len()],
        }
    }
}

pub type Hatch = &'static [Slant];
pub const HATCH_INK: Rgb = [0x70; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slant {
    Rising,
    Falling,
    Level,
    Upright,
}

impl Slant {
    /// Lines across `frame`, about `spacing` apart.
    pub fn lines(self, frame: Frame, spacing: f32) -> impl Iterator<Item = Segment> {
        let Frame { x, y, width, height } = frame;
        let (extent, step) = match self {
            Self::Level => (height, spacing),
            Self::Upright => (width, spacing),
            Self::Rising | Self::Falling => (width + height, spacing * 1.4),
        };
        let count = (extent / step).round().max(1.0);
        (0..count as usize).map(move |index| {
            let along = (index as f32 + 0.5) * extent / count;
            let (low, high) = (along.min(height), (along - width).max(0.0));
            match self {
                Self::Level => [[x, y + along], [x + width, y + along]],
                Self::Upright => [[x + along, y], [x + along, y + height]],
                Self::Rising => [[x + along - low, y + low], [x + along - high, y + high]],
                Self::Falling => {
                    [[x + width - along + low, y + low], [x + width - along + high, y + high]]
                }
            }
        })
    }
}
