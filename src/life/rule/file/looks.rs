//! `@COLORS` and `@NAMES`. As in Golly, a line about a state that the rule lacks is ignored.

use super::sections::{Line, Sections};
use crate::error::Result;
use crate::support::text::excerpt;
use crate::words::msg;

pub struct Looks {
    pub colours: Vec<Option<[u8; 3]>>,
    /// Safe to print.
    pub names: Vec<Option<String>>,
}

impl Looks {
    pub fn read(sections: &Sections, states: usize) -> Result<Self> {
        let mut looks = Self { colours: vec![None; states], names: vec![None; states] };
        let lines_of =
            |title| sections.first_of(&[title]).into_iter().flat_map(|section| section.lines);
        lines_of("@COLORS").try_for_each(|line| looks.add_colour(line))?;
        for line in lines_of("@NAMES") {
            let (state, name) =
                line.whole.trim().split_once(char::is_whitespace).unwrap_or((line.text(), ""));
            let state =
                state.parse::<usize>().map_err(|_| line.error(msg!("rule-file-state-name")))?;
            if let Some(place) = looks.names.get_mut(state).filter(|_| !name.trim().is_empty()) {
                *place = Some(excerpt(name.trim(), 60));
            }
        }
        Ok(looks)
    }

    fn add_colour(&mut self, line: Line) -> Result<()> {
        let words = line.text().split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let numbers: Vec<usize> = words.map_while(|word| word.parse().ok()).take(6).collect();
        let rgb = |channels: &[usize]| -> Result<[u8; 3]> {
            let channel = |index: usize| {
                line.number_in(&channels[index].to_string(), 0..=255).map(|value| value as u8)
            };
            Ok([channel(0)?, channel(1)?, channel(2)?])
        };
        match numbers.len() {
            6 => {
                let (from, to) = (rgb(&numbers[..3])?, rgb(&numbers[3..])?);
                let steps = self.colours.len().saturating_sub(2).max(1);
                for (step, colour) in self.colours[1..].iter_mut().enumerate() {
                    let between = |at: usize| {
                        (usize::from(from[at]) * (steps - step) + usize::from(to[at]) * step)
                            / steps
                    };
                    *colour = Some([0, 1, 2].map(|channel| between(channel) as u8));
                }
            }
            4 | 5 if numbers[0] < self.colours.len() => {
                self.colours[numbers[0]] = Some(rgb(&numbers[1..])?)
            }
            // Words alone are a remark that lacks its mark.
            0 | 4 | 5 => {}
            _ => return Err(line.error(msg!("rule-file-colour"))),
        }
        Ok(())
    }
}
