//! What a program does between its boards. A turn's number above a narrow board reads as a row, and
//! so does a rule in one of the symbols. Such a line is excused only if every board has one.

use std::rc::Rc;

use super::gap::{Role, Stretch};
use crate::formats::printed::{Line, Reading};

/// The lines of one kind in a gap, and how many of them read as rows.
#[derive(Clone, Copy, Debug, Default)]
struct Count {
    lines: usize,
    rows: usize,
}

/// How regularly the lines of one kind have come.
#[derive(Clone, Debug, Default)]
struct Rhythm {
    opening: Count,
    /// How many stand between two boards.
    between: Option<usize>,
    is_broken: bool,
    /// The last that read as a row.
    excused: Option<Rc<Line>>,
}

impl Rhythm {
    /// Counts the `lines` of one gap, each with whether it reads as a row.
    fn count<'a>(&mut self, lines: impl Iterator<Item = (&'a Rc<Line>, bool)>) -> Count {
        let mut count = Count::default();
        for (line, is_row) in lines {
            count.lines += 1;
            count.rows += usize::from(is_row);
            self.excused = is_row.then(|| line.clone()).or(self.excused.take());
        }
        count
    }

    fn check(&self) -> Result<(), Rc<Line>> {
        match &self.excused {
            Some(line) if self.is_broken => Err(line.clone()),
            _ => Ok(()),
        }
    }
}

/// What the gaps of a case have been like so far.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    pub boards: u64,
    numbers: Rhythm,
    rules: Rhythm,
    /// Whether a rule underlined the heading of the first board.
    is_underlined: bool,
    has_banner: bool,
    /// The wording of what stood before a first row on its line.
    prompt: Option<String>,
    /// The wording of the last heading, and the number of empty lines below it.
    heading: Option<(String, usize)>,
    /// The numbers of lines of text, and of empty lines, between the last two boards.
    spacing: Option<[usize; 2]>,
}

/// Returns a heading or a prompt without its numbers.
fn wording(text: &str) -> String {
    text.replace(|c: char| c.is_ascii_digit() || c == ' ', "")
}

fn is_blank((_, role): &&(Rc<Line>, Role)) -> bool {
    *role == Role::Blank
}

impl Habits {
    /// Takes in the `lines` before a `board`, whose first row follows `prompt`. Returns `None` if
    /// they break a habit.
    pub fn before_board(&mut self, lines: &Stretch, prompt: &str, board: &Reading) -> Option<()> {
        // A lone row is believed after words only if they came early, as a habit does.
        let is_new = !prompt.is_empty() && self.prompt.replace(wording(prompt)) != self.prompt;
        if is_new && self.boards > 1 && board.rows.len() == 1 {
            return None;
        }
        let counts = self.count(lines, true, board).ok()?;
        for (rhythm, count) in [&mut self.numbers, &mut self.rules].into_iter().zip(counts) {
            if self.boards == 0 {
                rhythm.opening = count;
                self.is_underlined = matches!(lines, [.., (_, Role::Text), (_, Role::Rule)]);
            } else if rhythm.between.replace(count.lines).is_some_and(|old| old != count.lines) {
                rhythm.is_broken = true;
            }
            rhythm.check().ok()?;
        }
        let is_regular =
            !board.layout.is_stripped || self.is_spaced_as_before(lines, board.rows.len());
        self.boards += 1;
        is_regular.then_some(())
    }

    /// Where empty lines are rows, only regular spacing shows a row too many or too few.
    fn is_spaced_as_before(&mut self, lines: &Stretch, height: usize) -> bool {
        let lead = lines.iter().rev().take_while(is_blank).count();
        let (heading, earlier) = lines[..lines.len() - lead].split_last().unzip();
        let heading = heading.map(|(line, _)| (wording(&line.text), lead));
        let blanks = lines.iter().filter(is_blank).count();
        let spacing = (self.boards > 0).then_some([lines.len() - blanks, blanks]);
        let is_respaced = self.spacing.zip(spacing).is_some_and(|(old, new)| {
            old[0] == new[0] && old != new || old[0] > 0 && new[0] == 0 && height == 1
        });
        let has_moved = self
            .heading
            .take()
            .zip(heading.as_ref())
            .is_some_and(|(old, new)| old.0 == new.0 && old.1 != lead);
        self.heading = heading;
        self.spacing = spacing;
        !is_respaced
            && !has_moved
            && earlier.is_none_or(|lines| self.empty_board_in(lines, height).is_none())
    }

    /// Checks the `lines` after the `last` board. Fails with a line that has no reason to be there.
    pub fn after_last_board(mut self, lines: &Stretch, last: &Reading) -> Result<(), Rc<Line>> {
        let [numbers, rules] = self.count(lines, false, last)?;
        // What stands before the first board and after the last makes up one gap.
        let above = self.numbers.opening;
        self.numbers.is_broken |= match self.numbers.between {
            Some(gap) => above.lines + numbers.lines != gap,
            None => numbers.rows > 0 || above.rows >= last.rows.len(),
        };
        let above = self.rules.opening.rows;
        let gap = self.rules.between.unwrap_or(self.is_underlined.into());
        self.rules.is_broken |= above != rules.rows && above + rules.rows > gap;
        self.numbers.check().and(self.rules.check())?;
        self.empty_board_in(lines, last.rows.len()).cloned().map_or(Ok(()), Err)
    }

    /// Counts the numbers and the rules among the `lines` of a gap beside `board`.
    fn count(
        &mut self,
        lines: &Stretch,
        is_above: bool,
        board: &Reading,
    ) -> Result<[Count; 2], Rc<Line>> {
        let mut numbers = Vec::new();
        for (line, role) in lines {
            match *role {
                Role::Number { is_row } => numbers.push((line, is_row)),
                Role::Prompted(at)
                    if self.prompt == Some(wording(&line.text[..at]))
                        && line.text.trim_end().len() > at =>
                {
                    return Err(line.clone());
                }
                _ => {}
            }
        }
        let is_tall = board.rows.len() > 1;
        let is_rule = |index: usize| lines.get(index).is_some_and(|(_, role)| *role == Role::Rule);
        let mut rules: Vec<usize> = (0..lines.len()).filter(|&index| is_rule(index)).collect();
        let encloses_text =
            |pair: &&[usize]| !lines[pair[0] + 1..pair[1]].iter().all(|line| is_blank(&line));
        let mut banners: Vec<usize> =
            rules.windows(2).filter(encloses_text).flatten().copied().collect();
        // Where one row is a whole board, a banner is believed only if the output began with one.
        banners.retain(|&index| {
            !lines[index].0.is_blank() && (is_tall || self.boards == 0 || self.has_banner)
        });
        self.has_banner |= !banners.is_empty();
        rules.retain(|&index| {
            let touches_board =
                index == 0 && self.boards > 0 || index + 1 == lines.len() && is_above;
            let stands_apart = is_tall && !board.layout.is_stripped && !touches_board;
            let is_solid = !lines[index].0.text.trim().contains(' ');
            let is_free = is_solid && (stands_apart || banners.binary_search(&index).is_ok());
            !is_free || is_rule(index + 1) || is_rule(index.wrapping_sub(1))
        });
        let rules = rules.into_iter().map(|index| (&lines[index].0, true));
        Ok([self.numbers.count(numbers.into_iter()), self.rules.count(rules)])
    }

    /// Returns the first line of what has the usual heading and enough empty lines for a board.
    fn empty_board_in<'a>(&self, lines: &'a Stretch, height: usize) -> Option<&'a Rc<Line>> {
        let (first, lead) = match &self.heading {
            Some((heading, lead)) => {
                (lines.iter().position(|(line, _)| wording(&line.text) == *heading)? + 1, *lead)
            }
            None => (0, self.spacing?[1]),
        };
        let blanks = lines[first..].iter().take_while(is_blank).count();
        (blanks >= lead + height).then(|| &lines[first].0)
    }
}
