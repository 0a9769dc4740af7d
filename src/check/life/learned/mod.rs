//! Reads the outputs of a program whose way of printing has been learned.
//!
//! `check` sees one output, and must work out its layout from that alone. A tested program can be
//! run on a telling board first. `learning` finds its layout there, and `holding` holds every later
//! output to that layout. Boards that are due must be there in order. Whatever else the program
//! prints is free, and an output is called wrong only for a board that was read.

mod due;
mod faults;
mod holding;
mod learning;
mod scanner;
mod strays;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

pub use due::{DueRun, board_of};
pub use learning::Lesson;
use scanner::Scanner;
pub use strays::StrayBoards;

use super::retelling::{Retelling, retell_like};
use crate::check::Difference;
use crate::error::Result;
use crate::formats::printed::Layout;
use crate::geometry::Size;
use crate::life::Board;
use crate::words::{Message, msg};

/// What an output shows of a program.
#[derive(Debug)]
pub enum Finding {
    Right,
    Wrong {
        difference: Box<Difference>,
        boards_compared: u64,
    },
    /// A board that is due cannot be read, so nothing can be said.
    Unread,
}

/// How one program prints its boards.
#[derive(Clone, Debug)]
pub struct OutputStyle {
    /// The layouts that read the telling board equally well, the plainest first. There is at least
    /// one. They may differ on a board of another size.
    layouts: Vec<Layout>,
    /// Whether it prints the starting board.
    shows_start: bool,
    /// How many empty boards it prints first, before it has read its input.
    empty_boards: usize,
    /// The width of the telling board, if each copy of that had a row too many. At that width, such a
    /// row may as well be a line across.
    extra_row_at: Option<u64>,
    /// Whether a first row may stand after a prompt, on the same line.
    follows_prompts: bool,
    /// The lines that it has printed between boards, with `0` for each number.
    wordings: HashSet<String>,
}

impl OutputStyle {
    /// More boards than this are never needed to tell two outputs apart.
    pub const MAX_LISTED_BOARDS: usize = 50;

    pub fn shows_start(&self) -> bool {
        self.shows_start
    }

    /// Says in one sentence how the boards are read.
    pub fn describe(&self) -> Message {
        msg!("check-read-as", layout = self.layouts[0].describe())
    }

    /// Whether neither state is drawn as a blank.
    pub fn has_two_marks(&self) -> bool {
        self.layouts[0].has_two_marks()
    }

    /// Whether a board of this `size` is found only where the program has really printed it.
    pub fn is_unmistakable_at(&self, size: Size) -> bool {
        self.has_two_marks() && scanner::is_clear(size)
    }

    pub fn has_a_row_too_many(&self) -> bool {
        self.extra_row_at.is_some()
    }

    /// Swaps the meanings of the two symbols.
    pub fn invert(&mut self) {
        for layout in self.layouts.iter_mut().filter(|layout| !layout.is_stripped) {
            layout.symbols.reverse();
        }
    }

    fn scanner<'a>(&'a self, output: &'a [u8]) -> Result<Scanner<'a>> {
        Scanner::new(output, &self.layouts[0], self.follows_prompts)
    }

    /// Lists the first boards of this `size` in `output` that show anything.
    pub fn boards_in(&self, output: &[u8], size: Size) -> Result<Vec<Board>> {
        self.scanner(output)?.boards(size, Self::MAX_LISTED_BOARDS)
    }

    /// Lists what the first board of this `size` in `output` may be. Empty lines and lines across
    /// may be rows, and so leave a choice.
    pub fn first_boards(&self, output: &[u8], size: Size) -> Result<Vec<Board>> {
        self.scanner(output)?.next_choices(0, size).iter().map(scanner::board_in).collect()
    }

    /// Returns the size of the first board in `output`, whatever that is.
    pub fn first_size(&self, output: &[u8]) -> Result<Option<Size>> {
        Ok(self.scanner(output)?.next_block(0).map(|block| block.size()))
    }

    /// Returns the right output for `runs`, in the layout of the program's `output`. There is none
    /// if the output has no board.
    pub fn retell(&self, output: &[u8], runs: &[DueRun]) -> Result<Option<Retelling>> {
        let mut scanner = self.scanner(output)?;
        let first = scanner.next_choices(0, runs[0].size()).pop();
        let Some(example) = first.or_else(|| scanner.next_block(0)) else { return Ok(None) };
        let cases = runs.iter().map(|run| (run.start.world.clone(), run.computed_worlds()));
        let cases: Vec<_> = cases.collect();
        retell_like(&example, self.shows_start.into(), &mut scanner.page, &cases).map(Some)
    }
}

/// Returns `line` with `0` for each of its numbers.
fn wording(line: &str) -> String {
    let mut chars: Vec<char> =
        line.trim().chars().map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    chars.dedup_by(|one, other| [*one, *other] == ['0'; 2]);
    chars.into_iter().collect()
}
