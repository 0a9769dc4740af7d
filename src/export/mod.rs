//! Writers for runs: histories, tables, pictures and figures. None holds more than a board or two,
//! or a page.

mod atomic;
mod csv;
mod encode;
mod figure;
mod gate;
mod history;
mod look;
mod picture;
mod raster;
mod replacement;
mod shots;
mod stamp;
#[cfg(test)]
mod tests;

use std::io::Write;

pub use atomic::buffered;
pub use csv::{as_text as csv_text, cause as csv_cause};
pub use figure::{Across, Chart, ChartLine, FONT_FILE, Image, ticks};
pub use gate::{Destination, Objection};
pub use look::{Look, MAX_CELL_SIZE};
pub use stamp::stamp_of;

use crate::error::{Error, Result};
use crate::formats::{Format, Style, Symbols, WorldFile};
use crate::support::progress::Progress;
use crate::timeline::Run;
use crate::words::{Message, msg};
use figure::{Figure, MOST_COLUMNS_ON_A_PAGE, Medium};
use picture::Picture;

const MAX_PREVIEW_SIDE: usize = 8192;

/// What a picture or a figure will look like.
pub struct Preview {
    /// A PDF's first page, or a GIF's first frame.
    pub image: Image,
    /// Only a PDF has more than one.
    pub pages: usize,
    /// Panels or frames.
    pub boards: u64,
    /// Why the image cannot stand in for the file: an SVG may have letters that it shows as boxes.
    pub flaw: Option<Message>,
}

/// What to write: a run for each case.
pub struct Export {
    pub runs: Vec<(Run, Symbols)>,
    pub style: Style,
    /// Only rows, with an empty line between boards.
    pub bare: bool,
    pub look: Look,
}

impl Export {
    pub fn new(runs: Vec<(Run, Symbols)>, style: Style, bare: bool) -> Self {
        Self { runs, style, bare, look: Look::default() }
    }

    /// Refuses what is plain from the start to be impossible.
    pub fn check(&self) -> Result<()> {
        let (format, count) = (self.style.format, self.runs.len());
        if !format.is_readable() && count == 0 {
            return Err(Error::Invalid(msg!("export-no-world")));
        }
        if matches!(format, Format::Png | Format::Gif | Format::Csv) && count > 1 {
            return Err(Error::Invalid(msg!("export-one-world", format = format.name(), count)));
        }
        if format == Format::Pdf && self.look.columns > Some(MOST_COLUMNS_ON_A_PAGE) {
            return Err(Error::Limit(msg!(
                "figure-too-many-columns",
                most = MOST_COLUMNS_ON_A_PAGE
            )));
        }
        self.runs.iter().try_for_each(|(run, _)| {
            if format == Format::Csv {
                csv::check_length(run)
            } else {
                format.check_holds(run.replay.world())
            }
        })
    }

    /// A plain PNG shows the last board. `note` receives warnings about what is written.
    pub fn write(
        mut self,
        out: &mut dyn Write,
        progress: &Progress,
        note: &mut dyn FnMut(Message),
    ) -> Result<()> {
        self.check()?;
        if let Some(medium) = self.medium() {
            return self.into_figure(medium, progress)?.write(out, progress);
        }
        match self.style.format {
            Format::Png => {
                Picture::still(self.runs.remove(0).0, self.look, progress)?.write_png(out, progress)
            }
            Format::Gif => Picture::moving(self.runs.remove(0).0, self.look, progress)?
                .write_gif(out, progress),
            Format::Csv => csv::write(out, self.runs.remove(0).0, progress),
            _ => history::write(out, self, progress, note),
        }
    }

    /// Refuses what [`Self::write`] would. A figure is scaled to about `longest_side` pixels and
    /// never more; a plain picture only shrinks.
    pub fn preview(mut self, longest_side: usize, progress: &Progress) -> Result<Preview> {
        self.check()?;
        let longest_side = longest_side.clamp(2, MAX_PREVIEW_SIDE);
        if let Some(medium) = self.medium() {
            let figure = self.into_figure(medium, progress)?;
            let (pages, boards) = (figure.pages(), figure.boards());
            let (image, flaw) = figure.preview(longest_side, progress)?;
            return Ok(Preview { image, pages, boards, flaw });
        }
        let picture = match self.style.format {
            Format::Png => Picture::still(self.runs.remove(0).0, self.look, progress)?,
            Format::Gif => Picture::moving(self.runs.remove(0).0, self.look, progress)?,
            format => {
                return Err(Error::Invalid(msg!("export-no-preview", format = format.name())));
            }
        };
        Ok(Preview {
            image: picture.preview(longest_side, progress)?,
            pages: 1,
            boards: picture.boards(),
            flaw: None,
        })
    }

    /// What a figure is laid out for, if this is one.
    fn medium(&self) -> Option<Medium> {
        match self.style.format {
            Format::Pdf => Some(Medium::Pages),
            Format::Svg => Some(Medium::Sheet),
            Format::Png if self.look.figure => Some(Medium::Bitmap),
            Format::Gif if self.look.figure => Some(Medium::Frames),
            _ => None,
        }
    }

    fn into_figure(self, medium: Medium, progress: &Progress) -> Result<Figure> {
        let runs = self.runs.into_iter().map(|(run, _)| run).collect();
        Figure::new(runs, self.style.about.name.as_deref(), self.look, medium, progress)
    }

    /// About how large the file will be. An ecosystem that runs to stability is guessed at.
    pub fn estimated_bytes(&self) -> u128 {
        let of_run = |run: &Run| {
            let (world, boards) = (
                run.replay.world(),
                u128::from(run.last_turn().map_or(u64::MAX, |last| last - run.first)) + 1,
            );
            let size = world.extent().size();
            match world.ecosystem() {
                // Pictures have limits of their own, which keep them small.
                _ if matches!(
                    self.style.format,
                    Format::Png | Format::Gif | Format::Svg | Format::Pdf
                ) =>
                {
                    0
                }
                None if self.style.format == Format::Csv => boards * 24,
                // Rounding takes about a third of a life from every cell each turn, until the least
                // life is reached.
                Some(cells) => {
                    let (least, greatest) = cells.life_range();
                    let board = if self.style.format == Format::Csv {
                        cells.table().list().len() as u128 * 24
                    } else {
                        size.cells() * 10
                    };
                    board
                        * boards.min(
                            u128::from(greatest - least).min(size.cells() * 8)
                                + u128::from(size.width),
                        )
                }
                None if !self.style.format.is_dense() => {
                    (world.tally() * 3 + 60).saturating_mul(boards)
                }
                None => (size.cells() + u128::from(size.height) * 3 + 12).saturating_mul(boards),
            }
        };
        self.runs.iter().map(|(run, _)| of_run(run)).fold(0, u128::saturating_add)
    }
}

/// A file's boards as they are, in any format.
pub fn write_boards(
    out: &mut dyn Write,
    file: &WorldFile,
    look: Look,
    progress: &Progress,
) -> Result<()> {
    if file.style.format.is_readable() {
        return file.write(out);
    }
    let still = |case: &crate::formats::Case| (Run::still(case.world.clone()), case.symbols);
    Export {
        look,
        ..Export::new(file.cases.iter().map(still).collect(), file.style.clone(), false)
    }
    .write(out, progress, &mut drop)
}
