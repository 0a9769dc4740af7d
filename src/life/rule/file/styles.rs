//! Reads `@COLORS` and `@NAMES`. As in Golly, a line about a state that the rule lacks is ignored.

use super::sections::{RuleLine, SectionFinder};
use crate::error::Result;
use crate::support::text::excerpt;
use crate::words::msg;

/// The colour and the name of each state, where the file gives them.
pub struct StateStyles {
    pub colours: Vec<Option<[u8; 3]>>,
    /// The names are safe to print.
    pub names: Vec<Option<String>>,
}

impl StateStyles {
    pub fn read(sections: &SectionFinder, states: usize) -> Result<Self> {
        let mut styles = Self { colours: vec![None; states], names: vec![None; states] };
        if let Some(section) = sections.first_section(&["@COLORS"]) {
            section.lines.into_iter().try_for_each(|line| styles.add_colour(line))?;
        }
        if let Some(section) = sections.first_section(&["@NAMES"]) {
            section.lines.into_iter().try_for_each(|line| styles.add_name(line))?;
        }
        Ok(styles)
    }

    /// Reads a line of `@NAMES`, which is a state's number and then its name. A long name is cut
    /// short.
    fn add_name(&mut self, line: RuleLine) -> Result<()> {
        let halves = line.whole.trim().split_once(char::is_whitespace);
        let (state, name) = halves.unwrap_or((line.text(), ""));
        let state: usize = state.parse().map_err(|_| line.error(msg!("rule-file-state-name")))?;
        if state < self.names.len() && !name.trim().is_empty() {
            self.names[state] = Some(excerpt(name.trim(), 60));
        }
        Ok(())
    }

    /// Reads a state and its colour, or the two ends of a gradient over all states from 1 on.
    fn add_colour(&mut self, line: RuleLine) -> Result<()> {
        let words = line.text().split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map_while(|word| word.parse().ok()).take(6).collect();
        match numbers.len() {
            6 => self.set_gradient(rgb(line, &numbers[..3])?, rgb(line, &numbers[3..])?),
            4 | 5 if numbers[0] < self.colours.len() => {
                self.colours[numbers[0]] = Some(rgb(line, &numbers[1..])?)
            }
            // A line with no number is taken for a comment that lacks its `#`.
            0 | 4 | 5 => {}
            _ => return Err(line.error(msg!("rule-file-colour"))),
        }
        Ok(())
    }

    /// Colours every state but 0, in even steps from `from` at state 1 to `to` at the last. A
    /// single live state gets `from`.
    fn set_gradient(&mut self, from: [u8; 3], to: [u8; 3]) {
        let steps = self.colours.len().saturating_sub(2).max(1);
        for (step, colour) in self.colours[1..].iter_mut().enumerate() {
            *colour = Some(std::array::from_fn(|channel| {
                let [from, to] = [from[channel], to[channel]].map(usize::from);
                ((from * (steps - step) + to * step) / steps) as u8
            }));
        }
    }
}

/// The colour that the first three `numbers` of a line give.
fn rgb(line: RuleLine, numbers: &[usize]) -> Result<[u8; 3]> {
    let channel = |index: usize| line.number_in(&numbers[index].to_string(), 0..=255);
    Ok([channel(0)? as u8, channel(1)? as u8, channel(2)? as u8])
}
