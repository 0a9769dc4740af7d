//! Streaming writers for runs. None holds more than a board or two.

mod atomic;
mod csv;
mod history;
mod picture;
mod raster;

use std::io::Write;

pub use atomic::{buffered, write_file};
pub use picture::{Look, MAX_CELL_SIZE};

use crate::error::{Error, Result};
use crate::formats::{Format, Style, Symbols, WorldFile};
use crate::progress::Progress;
use crate::timeline::Run;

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
        if !format.is_readable() && count != 1 {
            return Err(Error::Invalid(
                format!("a {format} file shows one world, not {count}; choose one with --case").into(),
            ));
        }
        self.runs.iter().try_for_each(|(run, _)| {
            if format == Format::Csv { csv::check_length(run) } else { format.check_holds(run.replay.world()) }
        })
    }

    /// A PNG shows the last board. `note` receives warnings about what is written.
    pub fn write(
        mut self,
        out: &mut dyn Write,
        progress: &Progress,
        note: &mut dyn FnMut(crate::words::Message),
    ) -> Result<()> {
        self.check()?;
        match self.style.format {
            Format::Png => {
                let (run, _) = self.runs.remove(0);
                picture::write_png(out, &run.only_last().into_first(progress)?, self.look, progress)
            }
            Format::Gif => picture::write_gif(out, self.runs.remove(0).0, self.look, progress),
            Format::Csv => csv::write(out, self.runs.remove(0).0, progress),
            _ => history::write(out, self, progress, note),
        }
    }

    /// About how large the file will be. An ecosystem that runs to stability is guessed at.
    pub fn estimated_bytes(&self) -> u128 {
        let of_run = |run: &Run| {
            let (world, boards) =
                (run.replay.world(), u128::from(run.last_turn().map_or(u64::MAX, |last| last - run.first)) + 1);
            let size = world.extent().size();
            match world.ecosystem() {
                // Pictures have limits of their own, which keep them small.
                _ if matches!(self.style.format, Format::Png | Format::Gif) => 0,
                None if self.style.format == Format::Csv => boards * 24,
                // Rounding takes about a third of a life from every cell each turn, until the least life is reached.
                Some(cells) => {
                    let (least, greatest) = cells.life_range();
                    let board = if self.style.format == Format::Csv {
                        cells.table().list().len() as u128 * 24
                    } else {
                        size.cells() * 10
                    };
                    board * boards.min(u128::from(greatest - least).min(size.cells() * 8) + u128::from(size.width))
                }
                None if !self.style.format.is_dense() => (world.tally() * 3 + 60).saturating_mul(boards),
                None => (size.cells() + u128::from(size.height) * 3 + 12).saturating_mul(boards),
            }
        };
        self.runs.iter().map(|(run, _)| of_run(run)).fold(0, u128::saturating_add)
    }
}

/// A file's boards as they are, in any format.
pub fn write_boards(out: &mut dyn Write, file: &WorldFile, look: Look, progress: &Progress) -> Result<()> {
    if file.style.format.is_readable() {
        return file.write(out);
    }
    let still = |case: &crate::formats::Case| (Run::still(case.world.clone()), case.symbols);
    Export { look, ..Export::new(file.cases.iter().map(still).collect(), file.style.clone(), false) }
        .write(out, progress, &mut drop)
}
