//! Generates the inputs of an exercise, from the corner cases up.
//!
//! Each model has a schedule of kinds of board, which the inputs go through again and again. An
//! input's *slot* is its place in the schedule, and its *round* counts the earlier times through.
//!
//! A seed must give the same inputs in every release, so no throw of the dice may be added, removed
//! or moved.

use super::dice::Dice;
use super::draft::{DraftBoard, InputDraft};
use super::ecosystem_boards::{self, EcosystemBoardKind};
use super::life_boards::{self, LifeBoardKind};
use super::sample::MAX_SAMPLE_WORK;
use super::{Exercise, MAX_BOARDS, TestInput};
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::words::msg;
use crate::world::ModelKind;

/// How many drafts are tried for one input. The second half are all of the simplest kinds.
const MAX_ATTEMPTS: usize = 40;
/// After this many illegal drafts, the next are made as in the round before, and so are smaller.
const ATTEMPTS_PER_ROUND: usize = 4;
/// A long run is the longest of this many legal drafts.
const LONG_RUN_CANDIDATES: usize = 6;
const SLOTS: usize = ecosystem_boards::SCHEDULE.len();
const _: () = assert!(life_boards::SCHEDULE.len() == SLOTS);
/// This many of the first slots have kinds of board that are never too much work.
const SIMPLE_SLOTS: usize = 7;
/// This many of the first inputs keep the exercise's own rule, even if the rule varies.
const FIXED_RULE_SLOTS: usize = 4;

impl Exercise {
    /// Returns the sample, if there is one, and then as many inputs as were asked for.
    pub fn inputs(&self, progress: &Progress) -> Result<Vec<TestInput>> {
        let mut inputs = Vec::from_iter(self.sample.clone());
        for index in 0..self.count {
            progress.check()?;
            inputs.push(self.generate_input(index)?);
        }
        Ok(inputs)
    }

    /// Generates input number `index`, which is always the same for one exercise and seed. Illegal
    /// drafts give way to simpler ones, until `MAX_ATTEMPTS` have been tried.
    fn generate_input(&self, index: usize) -> Result<TestInput> {
        let mut dice = Dice::for_input(self.seed, index);
        let none_is_legal = || Error::Invalid(msg!("exercise-no-legal-input"));
        if self.way.asks_for_a_random_world() {
            let draft = self.random_world_draft(index, &mut dice);
            return self.input_from(draft, MAX_SAMPLE_WORK)?.ok_or_else(none_is_legal);
        }
        let mut candidates = (0..MAX_ATTEMPTS).filter_map(|attempt| {
            let round = (index / SLOTS).saturating_sub(attempt / ATTEMPTS_PER_ROUND);
            let slot =
                if attempt < MAX_ATTEMPTS / 2 { index % SLOTS } else { attempt % SIMPLE_SLOTS };
            self.legal_input(self.random_draft(slot, round, &mut dice))
        });
        let chosen = if self.is_long_run(index % SLOTS) {
            candidates.take(LONG_RUN_CANDIDATES).max_by_key(|input| input.longest_run)
        } else {
            candidates.next()
        };
        chosen.ok_or_else(none_is_legal)
    }

    fn is_long_run(&self, slot: usize) -> bool {
        match self.kind() {
            ModelKind::Ecosystem => ecosystem_boards::SCHEDULE[slot] == EcosystemBoardKind::LongRun,
            ModelKind::Life => life_boards::SCHEDULE[slot] == LifeBoardKind::LongRun,
        }
    }

    /// Draws an input's boards, and its rule and turns where the exercise varies them. The draft
    /// may be illegal.
    fn random_draft(&self, slot: usize, round: usize, dice: &mut Dice) -> InputDraft {
        let cases = self.random_cases(slot, round, dice);
        let has_own_rule = self.varies_rule && (slot >= FIXED_RULE_SLOTS || round > 0);
        let rule = if has_own_rule { life_boards::random_rule(dice) } else { self.rule };
        let turns = if !self.varies_turns {
            self.turns
        } else if self.is_long_run(slot) {
            Some(dice.within(30..=(80 << round.min(3)).min(MAX_BOARDS as usize - 1)) as u64)
        } else {
            Some(dice.within(1..=3 + round.min(7)) as u64)
        };
        InputDraft { cases, rule, turns, tenths_alive: None }
    }

    /// Draws the boards of one input. There is only one, unless the slot asks for several and the
    /// exercise allows them.
    fn random_cases(&self, slot: usize, round: usize, dice: &mut Dice) -> Vec<DraftBoard> {
        let (wants_several, small_slots) = match self.kind() {
            ModelKind::Ecosystem => {
                (ecosystem_boards::SCHEDULE[slot] == EcosystemBoardKind::Several, 0..=6)
            }
            ModelKind::Life => (life_boards::SCHEDULE[slot] == LifeBoardKind::Several, 4..=9),
        };
        let mut cases = vec![self.random_board(slot, round, dice)];
        if wants_several && self.has_several_cases {
            // Small boards of different kinds follow one another, to catch programs that keep
            // something of the case before.
            for _ in 0..dice.within(1..=2 + 3 * round.min(4)) {
                let slot = if dice.chance(50) { slot } else { dice.within(small_slots.clone()) };
                cases.push(self.random_board(slot, round.min(1), dice));
            }
        }
        cases
    }

    /// Draws one board of the kind that the model's schedule has at `slot`.
    fn random_board(&self, slot: usize, round: usize, dice: &mut Dice) -> DraftBoard {
        match self.kind() {
            ModelKind::Ecosystem => {
                let kind = ecosystem_boards::SCHEDULE[slot];
                let board = ecosystem_boards::board(kind, round, dice);
                // Few random boards have period 2, and a program must know when to stop on one.
                if let Some(rule) = self.ecosystem_rule().filter(|rule| rule.can_cycle())
                    && kind == EcosystemBoardKind::Ties
                    && round.is_multiple_of(2)
                {
                    let sides = (board.width.next_multiple_of(2), 2 + round.min(4));
                    let life = dice.within(0..=98) as u32;
                    return ecosystem_boards::flickering(self.shapes.nearest(sides), rule, life);
                }
                board.resized(self.shapes.nearest(board.sides()))
            }
            ModelKind::Life => {
                life_boards::board(life_boards::SCHEDULE[slot], round, self.shapes, dice)
            }
        }
    }
}
