//! Streaming writers for runs. None holds more than a board or two.

mod atomic;
mod history;

use std::io::Write;

pub use atomic::{buffered, write_file};

use crate::error::Result;
use crate::formats::{Style, Symbols};
use crate::progress::Progress;
use crate::timeline::Run;

/// What to write: a run for each case.
pub struct Export {
    pub runs: Vec<(Run, Symbols)>,
    pub style: Style,
    /// Only rows, with an empty line between boards.
    pub bare: bool,
}

impl Export {
    pub fn new(runs: Vec<(Run, Symbols)>, style: Style, bare: bool) -> Self {
        Self { runs, style, bare }
    }

    /// `note` receives warnings about what is written.
    pub fn write(self, out: &mut dyn Write, progress: &Progress, note: &mut dyn FnMut(String)) -> Result<()> {
        self.runs.iter().try_for_each(|(run, _)| self.style.format.check_holds(run.replay.world()))?;
        history::write(out, self, progress, note)
    }

    /// About how large the file will be. An ecosystem that runs to stability is guessed at.
    pub fn estimated_bytes(&self) -> u128 {
        let of_run = |run: &Run| {
            let (world, boards) = (run.replay.world(), u128::from(run.last - run.first) + 1);
            let size = world.extent().size();
            match world.ecosystem() {
                // Rounding takes about a third of a life from every cell each turn, until the least life is reached.
                Some(cells) => {
                    let (least, greatest) = cells.life_range();
                    size.cells()
                        * 10
                        * boards.min(u128::from(greatest - least).min(size.cells() * 8) + u128::from(size.width))
                }
                None if !self.style.format.is_dense() => (world.tally() * 3 + 60).saturating_mul(boards),
                None => (size.cells() + u128::from(size.height) * 3 + 12).saturating_mul(boards),
            }
        };
        self.runs.iter().map(|(run, _)| of_run(run)).fold(0, u128::saturating_add)
    }
}
