//! The kinds of file that a figure is laid out for, and how fine their detail can be.

/// The width of an A4 page, at 96 pixels to the inch.
pub const PAGE_WIDTH: f32 = 210.0 / 25.4 * 96.0;
pub const PAGE_HEIGHT: f32 = 297.0 / 25.4 * 96.0;
pub const PAGE_MARGIN: f32 = 52.0;
/// The width of a page's contents, which the other media aim at too.
pub const CONTENT_WIDTH: f32 = 690.0;

/// The kind of file that a figure is laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// As many A4 pages as the panels need.
    Pdf,
    /// One page, as large as the panels need.
    Svg,
    /// One page as for SVG, in pixels.
    Png,
    /// A small page for each panel, as the frames of an animation.
    Gif,
}

impl Medium {
    pub fn has_pixels(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }
}

/// How fine a medium's detail can be.
#[derive(Clone, Copy, Debug)]
pub struct Resolution {
    /// The number of pixels to one unit of a drawing. Lengths that are whole pixels stay sharp.
    pub zoom: f32,
    /// The smallest size of text that can be read, in units of a drawing.
    pub min_text_size: f32,
}

impl Resolution {
    /// The resolution of print, or of a drawing that can be enlarged.
    pub const VECTOR: Self = Self { zoom: 2.0, min_text_size: 4.5 };

    /// Returns the resolution of a bitmap with `zoom` pixels to one unit.
    pub fn of_pixels(zoom: f32) -> Self {
        Self { zoom, min_text_size: 7.0 / zoom }
    }

    /// Returns the length of one pixel.
    pub fn pixel(self) -> f32 {
        1.0 / self.zoom
    }

    /// Rounds `length` to whole pixels, and to at least one pixel.
    pub fn snap(self, length: f32) -> f32 {
        (length * self.zoom).round().max(1.0) / self.zoom
    }
}
