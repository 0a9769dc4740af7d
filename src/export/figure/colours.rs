//! The colours of a figure, and the hatching that stands in for them in grey.

use super::drawing::{PageRect, Segment};
use crate::export::options::PictureOptions;
use crate::render::{Palette, Rgb, ink_on, mix};

const WHITE: Rgb = [255; 3];
const BLACK: Rgb = [0; 3];
/// The level of a live cell in a grey figure.
pub const DARKEST_GREY: u8 = 0x2b;
pub const HATCH_INK: Rgb = [0x70; 3];

/// The colours of the page and the text around the boards.
#[derive(Clone, Copy, Debug)]
pub struct PaperColours {
    pub ground: Rgb,
    pub ink: Rgb,
    /// The paler ink of captions.
    pub soft_ink: Rgb,
}

impl PaperColours {
    pub const WHITE: Self = Self { ground: WHITE, ink: [0x1a; 3], soft_ink: [0x5c; 3] };

    /// Returns white paper for a light board, and dark paper for a dark board, as on a slide.
    pub fn around(palette: Palette) -> Self {
        if ink_on(palette.ground) == BLACK {
            return Self::WHITE;
        }
        Self { ground: mix(palette.ground, BLACK, 96), ink: [0xf0; 3], soft_ink: [0xb0; 3] }
    }
}

/// Returns the palette of a figure's boards.
pub fn board_palette(options: PictureOptions) -> Palette {
    if options.grey { Palette { ground: WHITE, live: [DARKEST_GREY; 3] } } else { options.palette }
}

/// Returns the share of a cell's side that is left for its text and bar. In grey, a hatched rim
/// takes the rest.
pub fn face_share(options: PictureOptions) -> f32 {
    if options.grey { 0.8 } else { 1.0 }
}

/// How a species is told from the others. A legend shows states and a chart's lines this way too.
#[derive(Clone, Copy, Debug)]
pub struct SpeciesStyle {
    /// The full colour, for bars and for the rim of a swatch.
    pub colour: Rgb,
    /// The background of a cell.
    pub tint: Rgb,
    /// The directions of the lines that hatch a cell.
    hatch: &'static [Slant],
}

impl SpeciesStyle {
    /// Returns the style of a species of this colour, which has the index `rank` in the legend.
    pub fn new(rank: usize, colour: Rgb, options: PictureOptions) -> Self {
        if options.grey {
            return Self::grey(rank);
        }
        Self { colour, tint: options.palette.tint(colour), hatch: &[] }
    }

    /// Returns a style of one colour throughout.
    pub fn solid(colour: Rgb) -> Self {
        Self { colour, tint: colour, hatch: &[] }
    }

    /// Returns a grey style. Five shades and eight hatchings cycle together, so forty species
    /// differ.
    fn grey(rank: usize) -> Self {
        use Slant::*;
        const TINTS: [u8; 5] = [0xc4, 0xf2, 0xe2, 0xd2, 0xea];
        const HATCHES: [&[Slant]; 8] = [
            &[],
            &[Rising],
            &[Horizontal],
            &[Falling],
            &[Vertical],
            &[Rising, Falling],
            &[Horizontal, Vertical],
            &[Rising, Horizontal],
        ];
        let tint = [TINTS[rank % TINTS.len()]; 3];
        Self { colour: [0x30; 3], tint, hatch: HATCHES[rank % HATCHES.len()] }
    }

    /// Returns the lines that hatch `rect`, about `spacing` apart.
    pub fn hatching(self, rect: PageRect, spacing: f32) -> impl Iterator<Item = Segment> {
        self.hatch.iter().flat_map(move |slant| slant.lines(rect, spacing))
    }
}

/// The direction of a set of parallel lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slant {
    Rising,
    Falling,
    Horizontal,
    Vertical,
}

impl Slant {
    /// Returns lines across `rect`, about `spacing` apart.
    fn lines(self, rect: PageRect, spacing: f32) -> impl Iterator<Item = Segment> {
        let PageRect { x, y, width, height } = rect;
        let (extent, step) = match self {
            Self::Horizontal => (height, spacing),
            Self::Vertical => (width, spacing),
            Self::Rising | Self::Falling => (width + height, spacing * 1.4),
        };
        let count = (extent / step).round().max(1.0);
        (0..count as usize).map(move |index| {
            let along = (index as f32 + 0.5) * extent / count;
            // These say how far below the top a diagonal's two ends lie.
            let low = along.min(height);
            let high = (along - width).max(0.0);
            match self {
                Self::Horizontal => [[x, y + along], [x + width, y + along]],
                Self::Vertical => [[x + along, y], [x + along, y + height]],
                Self::Rising => [[x + along - low, y + low], [x + along - high, y + high]],
                Self::Falling => {
                    [[x + width - along + low, y + low], [x + width - along + high, y + high]]
                }
            }
        })
    }
}
