//! Figures for handouts. One layout makes a display list, which is drawn as SVG, as PDF or in
//! pixels.

mod axes;
mod board;
mod canvas;
mod chart;
mod colours;
mod drawing;
mod font;
mod grid;
mod header;
mod legend;
mod medium;
mod pdf;
mod sheet;
mod survey;
mod svg;

use std::io::Write;

pub use axes::{Across, ticks};
pub use canvas::{Digits, Image};
pub use chart::{Chart, ChartLine};
pub use font::FILE as FONT_FILE;
pub use grid::MOST_COLUMNS_ON_A_PAGE;
pub use medium::Medium;

use super::encode::{self, Animation};
use super::look::{Look, check_gif, check_png};
use crate::error::{Result, Written};
use crate::support::progress::Progress;
use crate::timeline::Run;
use crate::words::Message;
use pdf::Pdf;
use sheet::Sheets;

/// A figure that is within the limits.
pub struct Figure {
    sheets: Sheets,
    medium: Medium,
    look: Look,
}

impl Figure {
    /// `runs` is not empty.
    pub fn new(
        runs: Vec<Run>,
        name: Option<&str>,
        look: Look,
        medium: Medium,
        progress: &Progress,
    ) -> Result<Self> {
        let sheets = Sheets::new(runs, name, look, medium, progress)?;
        match medium {
            Medium::Bitmap => check_png(sheets.pixels())?,
            Medium::Frames => check_gif(sheets.pixels(), sheets.panels)?,
            Medium::Pages | Medium::Sheet => {}
        }
        Ok(Self { sheets, medium, look })
    }

    pub fn boards(&self) -> u64 {
        self.sheets.panels
    }

    pub fn pages(&self) -> usize {
        if self.medium == Medium::Pages { self.sheets.page_count() } else { 1 }
    }

    pub fn write(self, out: &mut dyn Write, progress: &Progress) -> Result<()> {
        let Self { mut sheets, medium, look } = self;
        match medium {
            Medium::Sheet => {
                svg::write(out, &sheets.next_page(progress)?, &sheets.title, look.language)
                    .written()
            }
            Medium::Pages => {
                let mut pdf = Pdf::new(&sheets.title, look.language);
                for _ in 0..sheets.page_count() {
                    pdf.add_page(&sheets.next_page(progress)?.in_our_font()?);
                }
                pdf.finish(out).written()
            }
            Medium::Bitmap => {
                let drawing = sheets.next_page(progress)?.in_our_font()?;
                encode::write_png(out, sheets.pixels(), None, progress, |sink| {
                    canvas::scan(&drawing, sheets.zoom(), sink)
                })
            }
            Medium::Frames => {
                // A refusal must come before the first byte.
                let mut first = Some(sheets.next_page(progress)?.in_our_font()?);
                let mut animation = Animation::start(out, sheets.pixels(), look.turns_per_second)?;
                for _ in 0..sheets.page_count() {
                    let drawing = first
                        .take()
                        .map_or_else(|| sheets.next_page(progress)?.in_our_font(), Ok)?;
                    animation.add(|sink| canvas::scan(&drawing, sheets.zoom(), sink))?;
                }
                animation.finish()
            }
        }
    }

    /// The first page or frame, scaled to `longest_side`, and which of an SVG's letters it cannot
    /// show.
    pub fn preview(
        mut self,
        longest_side: usize,
        progress: &Progress,
    ) -> Result<(Image, Option<Message>)> {
        let drawing = self.sheets.next_page(progress)?;
        let drawing = if self.medium == Medium::Sheet { drawing } else { drawing.in_our_font()? };
        let mut zoom = longest_side as f32 / drawing.width.max(drawing.height);
        // A whole zoom keeps the lines sharp.
        if zoom > 2.0 {
            zoom = zoom.floor();
        }
        let width = canvas::pixels(drawing.width, drawing.height, zoom).width as usize;
        let image = Image::scanned(width, |sink| {
            canvas::scan(&drawing, zoom, &mut |line| progress.check().and_then(|()| sink(line)))
        })?;
        Ok((image, drawing.lacking_letters()))
    }
}
