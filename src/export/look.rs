//! The choices for a picture, and the limits on its pixels.

use crate::error::{Error, Result};
use crate::formats::Format;
use crate::geometry::{Rect, Size};
use crate::render::Palette;
use crate::words::{Language, msg};

pub const MAX_CELL_SIZE: u64 = 512;
const PNG_PIXELS: u128 = 1 << 28;
const PNG_SIDE: u64 = 1_000_000;
const FRAME_PIXELS: u128 = 1 << 25;
const GIF_PIXELS: u128 = 1 << 34;
const GIF_FRAMES: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// In pixels, of which a PDF has 96 to the inch. Without it, a plain picture is up to about
    /// 1,000 pixels across.
    pub cell_size: Option<u64>,
    pub palette: Palette,
    pub turns_per_second: u64,
    /// A PNG or a GIF gets the look of a figure, which SVG and PDF always have.
    pub figure: bool,
    /// Only every so many turns. At least 1.
    pub every: u64,
    /// Panels in a row. Without it, as many as suit the board.
    pub columns: Option<u64>,
    /// A figure for a black-and-white printer.
    pub grey: bool,
    /// Panels after this turn are empty grids to fill in.
    pub blank_after: Option<u64>,
    /// Only these cells.
    pub crop: Option<Rect>,
    /// For the caption.
    pub seed: Option<u64>,
    pub language: Language,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            cell_size: None,
            palette: Palette::LIGHT,
            turns_per_second: 10,
            figure: false,
            every: 1,
            columns: None,
            grey: false,
            blank_after: None,
            crop: None,
            seed: None,
            language: Language::default(),
        }
    }
}

impl Look {
    /// The side of a cell in a plain picture.
    pub fn cell_size_for(self, cells: Size) -> u64 {
        self.cell_size.unwrap_or((1024 / cells.width.max(cells.height).max(1)).min(48)).max(1)
    }

    pub(super) fn blanks(self, turn: u64) -> bool {
        self.blank_after.is_some_and(|last_shown| turn > last_shown)
    }
}

fn check_pixels(format: Format, pixels: Size, side: u64, most: u128) -> Result<()> {
    if pixels.width.max(pixels.height) > side || pixels.cells() > most {
        let format = format.name().to_uppercase();
        return Err(Error::Limit(msg!("picture-too-large", format, pixels, most, side)));
    }
    Ok(())
}

pub fn check_png(pixels: Size) -> Result<()> {
    check_pixels(Format::Png, pixels, PNG_SIDE, PNG_PIXELS)
}

pub fn check_gif(pixels: Size, frames: u64) -> Result<()> {
    check_pixels(Format::Gif, pixels, u16::MAX.into(), FRAME_PIXELS)?;
    let most = GIF_FRAMES.min((GIF_PIXELS / pixels.cells().max(1)) as u64);
    if frames > most {
        return Err(Error::Limit(msg!("picture-too-many-frames", pixels, most)));
    }
    Ok(())
}
