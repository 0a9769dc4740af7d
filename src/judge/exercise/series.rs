//! The inputs of an exercise, from the corner cases up.

use super::dice::Dice;
use super::grid::{Draft, Grid};
use super::{Exercise, Input, MOST_BOARDS, Model, ecosystems, lives};
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::words::msg;

/// How many drafts are tried for one input. From half of them on, only the simplest kinds are.
const ATTEMPTS: usize = 40;
/// Of how many drafts a long run is the longest.
const RIVALS: usize = 6;
const KINDS: usize = ecosystems::KINDS.len();
const _: () = assert!(lives::KINDS.len() == KINDS);

impl Exercise {
    /// The sample, if there is one, and then as many as were asked for.
    pub fn inputs(&self, progress: &Progress) -> Result<Vec<Input>> {
        let made = (0..self.count).map(|index| progress.check().and_then(|()| self.input(index)));
        self.sample.clone().map(Ok).into_iter().chain(made).collect()
    }

    fn input(&self, index: usize) -> Result<Input> {
        let mut dice = Dice::for_input(self.seed, index);
        let mut legal = (0..ATTEMPTS).filter_map(|attempt| {
            // A board that is too much work comes again smaller, and in the end as a kind that is
            // never too much.
            let round = (index / KINDS).saturating_sub(attempt / 4);
            let place = if attempt < ATTEMPTS / 2 { index % KINDS } else { attempt % 7 };
            self.legal(self.draft(place, round, &mut dice))
        });
        let chosen = match self.is_long_run(index % KINDS) {
            true => legal.take(RIVALS).max_by_key(|input| input.boards),
            false => legal.next(),
        };
        chosen.ok_or_else(|| Error::Invalid(msg!("exercise-no-legal-input")))
    }

    fn is_long_run(&self, place: usize) -> bool {
        match self.model {
            Model::Ecosystem => ecosystems::KINDS[place] == ecosystems::Kind::LongRun,
            Model::Life { .. } => lives::KINDS[place] == lives::Kind::LongRun,
        }
    }

    fn draft(&self, place: usize, round: usize, dice: &mut Dice) -> Draft {
        let is_several = match self.model {
            Model::Ecosystem => ecosystems::KINDS[place] == ecosystems::Kind::Several,
            Model::Life { .. } => lives::KINDS[place] == lives::Kind::Several,
        };
        let mut cases = vec![self.case(place, round, dice)];
        if is_several && self.has_several_cases {
            // Small boards of every kind follow one another, for programs that keep something of
            // the case before.
            for _ in 0..dice.within(1..=2 + 3 * round.min(4)) {
                let place = if dice.chance(50) {
                    place
                } else {
                    dice.within(if self.is_ecosystem() { 0..=6 } else { 4..=9 })
                };
                cases.push(self.case(place, round.min(1), dice));
            }
        }
        let rule = if self.varies_rule && (place >= 4 || round > 0) {
            lives::any_rule(dice)
        } else {
            self.rule
        };
        let turns = match self.varies_turns {
            true if self.is_long_run(place) => {
                Some(dice.within(30..=(80 << round.min(3)).min(MOST_BOARDS as usize - 1)))
            }
            true => Some(dice.within(1..=3 + round.min(7))),
            false => None,
        };
        Draft { cases, rule, turns: turns.map(|turns| turns as u64).or(self.turns) }
    }

    fn case(&self, place: usize, round: usize, dice: &mut Dice) -> Grid {
        match self.model {
            Model::Ecosystem => ecosystems::case(ecosystems::KINDS[place], round, dice),
            Model::Life { shapes, .. } => lives::case(lives::KINDS[place], round, shapes, dice),
        }
    }
}
