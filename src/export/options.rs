//! The options of a picture or a figure, and the limits on its pixels.

use super::screen_look::ScreenLook;
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::geometry::{Rect, Size};
use crate::render::{Colouring, Palette};
use crate::system;
use crate::words::{Language, msg};

/// The largest side of a cell that a user may ask for, in pixels.
pub const MAX_CELL_SIZE: u64 = 512;
const MAX_PNG_PIXELS: u128 = system::limit(1 << 28, 1 << 26);
const MAX_PNG_SIDE: u64 = 1_000_000;
const MAX_FRAME_PIXELS: u128 = 1 << 25;
/// The limit on the pixels of all a GIF's frames together.
const MAX_GIF_PIXELS: u128 = 1 << 34;
const MAX_GIF_FRAMES: u64 = 20_000;
/// The side, in pixels, that a plain picture aims at when no cell size is chosen.
const DEFAULT_SIDE: u64 = 1024;
const MAX_DEFAULT_CELL_SIZE: u64 = 48;

/// What a user can choose about a picture or a figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureOptions {
    /// The side of a cell in pixels, of which a PDF has 96 to the inch. `None` suits the board.
    pub cell_size: Option<u64>,
    pub palette: Palette,
    /// What the colours of an ecosystem tell.
    pub colouring: Colouring,
    /// Whether a comparison marks the cells that differ.
    pub marks_differences: bool,
    /// The frame rate of a GIF.
    pub turns_per_second: u64,
    /// Whether a PNG or a GIF is drawn as a figure, as SVG and PDF always are.
    pub figure: bool,
    /// The number of turns from one board to the next, which is at least 1.
    pub every: u64,
    /// The number of panels in a row. `None` suits the board.
    pub columns: Option<u64>,
    /// Whether a figure is for a black-and-white printer.
    pub grey: bool,
    /// Panels after this turn are empty grids to fill in.
    pub blank_after: Option<u64>,
    /// The only cells to show.
    pub crop: Option<Rect>,
    /// The seed to name in the caption.
    pub seed: Option<u64>,
    pub language: Language,
    /// What the window shows, for a GIF of Life that is to look the same.
    pub as_shown: Option<ScreenLook>,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self {
            cell_size: None,
            palette: Palette::LIGHT,
            colouring: Colouring::Species,
            marks_differences: true,
            turns_per_second: 10,
            figure: false,
            every: 1,
            columns: None,
            grey: false,
            blank_after: None,
            crop: None,
            seed: None,
            language: Language::default(),
            as_shown: None,
        }
    }
}

impl PictureOptions {
    /// Returns the side of a cell, in pixels, in a plain picture of so many cells.
    pub fn cell_size_for(self, cells: Size) -> u64 {
        let fitting = DEFAULT_SIDE / cells.width.max(cells.height).max(1);
        self.cell_size.unwrap_or(fitting.min(MAX_DEFAULT_CELL_SIZE)).max(1)
    }

    /// Whether the panel of `turn` is an empty grid.
    pub(super) fn is_blank(self, turn: u64) -> bool {
        self.blank_after.is_some_and(|last_shown| turn > last_shown)
    }
}

/// Refuses a picture that is longer than `side`, or has more than `most` pixels.
fn check_pixels(format: Format, pixels: Size, side: u64, most: u128) -> Result<()> {
    if pixels.width.max(pixels.height) > side || pixels.cell_count() > most {
        let format = format.name().to_uppercase();
        return Err(Error::Limit(msg!("picture-too-large", format, pixels, most, side)));
    }
    Ok(())
}

/// Refuses a PNG that is too large.
pub fn check_png(pixels: Size) -> Result<()> {
    check_pixels(Format::Png, pixels, MAX_PNG_SIDE, MAX_PNG_PIXELS)
}

/// Refuses a GIF whose frames are too large or too many.
pub fn check_gif(pixels: Size, frames: u64) -> Result<()> {
    check_pixels(Format::Gif, pixels, u16::MAX.into(), MAX_FRAME_PIXELS)?;
    let most = MAX_GIF_FRAMES.min((MAX_GIF_PIXELS / pixels.cell_count().max(1)) as u64);
    if frames > most {
        return Err(Error::Limit(msg!("picture-too-many-frames", pixels, most)));
    }
    Ok(())
}
