//! What a figure is laid out for.

/// A4, at 96 pixels to the inch.
pub const PAGE_WIDTH: f32 = 210.0 / 25.4 * 96.0;
pub const PAGE_HEIGHT: f32 = 297.0 / 25.4 * 96.0;
pub const PAGE_MARGIN: f32 = 52.0;
/// The width of a page's contents, which other media aim at too.
pub const MEASURE: f32 = 690.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// PDF: as many pages as it takes.
    Pages,
    /// SVG: one sheet, as large as it takes.
    Sheet,
    /// PNG: the same, in pixels.
    Bitmap,
    /// GIF: a small sheet for each panel.
    Frames,
}

impl Medium {
    pub fn has_pixels(self) -> bool {
        matches!(self, Self::Bitmap | Self::Frames)
    }
}

/// How fine a medium is.
#[derive(Clone, Copy, Debug)]
pub struct Grain {
    /// Pixels to one unit. Lengths that are whole pixels stay sharp.
    pub zoom: f32,
    pub least_text: f32,
}

impl Grain {
    /// Print, or a drawing that can be enlarged.
    pub const FINE: Self = Self { zoom: 2.0, least_text: 4.5 };

    pub fn of_pixels(zoom: f32) -> Self {
        Self { zoom, least_text: 7.0 / zoom }
    }

    pub fn pixel(self) -> f32 {
        1.0 / self.zoom
    }

    /// The nearest number of whole pixels, and at least one.
    pub fn snap(self, length: f32) -> f32 {
        (length * self.zoom).round().max(1.0) / self.zoom
    }
}
