//! Explains a cell's next turn as a faulty program works it out.

use super::FaultyProgram;
use crate::check::Mistake;
use crate::ecosystem::Ecosystem;
use crate::geometry::Pos;
use crate::words::{Message, Value, msg};
use crate::world::{Explanation, Model, mean_in_words};

impl FaultyProgram<'_> {
    /// Explains how the cell `at` goes from the board `now` to the board `next`.
    pub fn why(&self, now: &[f64], next: &[f64], at: Pos) -> Explanation {
        let own = self.index(at);
        let result = next[own];
        // Updating in place, the program has already replaced the earlier cells.
        let read = |near: Pos| match self.index(near) {
            index if self.mistake == Mistake::InPlace && index < own => next[index],
            index => now[index],
        };
        let is_not_worked_out = matches!(self.mistake, Mistake::FromStart | Mistake::SharedRows);
        if self.skips(at) || is_not_worked_out {
            let value = match self.start.model() {
                Model::Life(_) => fate_in_words(result),
                Model::Ecosystem(_) => Message::verbatim(result.to_string()),
            };
            let reason = msg!("why-faulty-program", value, mistake = self.mistake.message());
            return Explanation::stated(Vec::new(), Vec::new(), result as u32, reason);
        }
        let (counted, ignored): (Vec<Pos>, Vec<Pos>) =
            self.neighbours(at).partition(|&near| match self.start.model() {
                Model::Life(_) => read(near) > 0.0,
                Model::Ecosystem(cells) => self.counts_for(cells, at, near),
            });
        let reason = match self.start.model() {
            Model::Life(_) => {
                let counts_itself = self.mistake == Mistake::OwnNeighbour && now[own] > 0.0;
                let count = counted.len() + usize::from(counts_itself);
                msg!("why-faulty-count", count, fate = fate_in_words(result))
            }
            Model::Ecosystem(_) if counted.is_empty() => {
                msg!("why-no-rivals", next = self.printed_value(result).to_string())
            }
            Model::Ecosystem(cells) => {
                let itself = (self.mistake != Mistake::WithoutItself).then_some(at);
                let lives = Vec::from_iter(itself.iter().chain(&counted).map(|&cell| read(cell)));
                self.mean_in_words(cells, &lives, result)
            }
        };
        // Otherwise the sum would seem to contradict the board on show.
        let reads_new = self.neighbours(at).any(|near| read(near) != now[self.index(near)]);
        let reason = if reads_new { msg!("why-faulty-in-place", reason) } else { reason };
        Explanation::stated(counted, ignored, self.printed_value(result), reason)
    }

    fn mean_in_words(&self, cells: &Ecosystem, lives: &[f64], result: f64) -> Message {
        let short = |life: f64| match life.fract() {
            0.0 => Value::from(life.to_string()),
            _ => Value::from((life * 100.0).round() / 100.0),
        };
        let sum = Value::joined(lives.iter().copied().map(short), " + ");
        let count = lives.len();
        match self.mistake {
            Mistake::FractionKept(_) => {
                msg!("why-faulty-fraction", sum, count, next = short(result))
            }
            _ => mean_in_words(self.own_rule(cells).rounding, sum, count, result as u32),
        }
    }
}

fn fate_in_words(state: f64) -> Message {
    if state > 0.0 { msg!("why-faulty-alive") } else { msg!("why-faulty-dead") }
}
