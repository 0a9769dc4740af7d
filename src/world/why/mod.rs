//! Explains what a cell will be at the next turn, and why.

mod states;

use states::StateCause;

use super::{Model, World};
use crate::ecosystem::{Ecosystem, Rounding};
use crate::geometry::Pos;
use crate::life::{Life, NeighbourShape, Patch, Rule};
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

/// A species' name is cut to this length in an explanation.
const MAX_NAME_LENGTH: usize = 30;

/// The explanation of one cell's next turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The neighbours that go into the result.
    pub counted: Vec<Pos>,
    /// The neighbours that do not count: dead cells, or cells of the same species.
    pub ignored: Vec<Pos>,
    /// The next life or state.
    pub next: u32,
    cause: Cause,
}

/// What decides the cell's next turn.
#[derive(Clone, Debug, PartialEq)]
enum Cause {
    /// A two-state rule.
    Rule {
        rule: Rule,
        /// The cell and its neighbours as they really are, which may be the opposite of what is
        /// shown.
        patch: Patch,
        /// The cells on show stand for their opposites, before the turn or after it.
        is_inverted: bool,
    },
    /// Any other rule of Life's family.
    States(StateCause),
    /// An ecosystem's mean.
    Mean {
        /// The cell's own life, then the lives of the neighbours that count.
        lives: Vec<u32>,
        /// The name of the cell's species, safe to print.
        species: String,
        rounding: Rounding,
    },
    /// Something other than the world's rule, in its own words.
    Stated(Message),
}

/// Writes a mean as a formula. `sum` has `count` terms.
pub fn mean_in_words(rounding: Rounding, sum: Value, count: usize, next: u32) -> Message {
    let next = next.to_string();
    match rounding {
        Rounding::Down => msg!("why-mean", sum, count, next),
        Rounding::Nearest => msg!("why-mean-nearest", sum, count, next),
        Rounding::Up => msg!("why-mean-up", sum, count, next),
    }
}

impl Explanation {
    /// The explanation of a cell that is not worked out by its world's rule.
    pub fn stated(counted: Vec<Pos>, ignored: Vec<Pos>, next: u32, reason: Message) -> Self {
        Self { counted, ignored, next, cause: Cause::Stated(reason) }
    }

    /// The calculation in words. Lives have no separators between their digits, so that they can be
    /// compared with a program's output.
    pub fn reason(&self) -> Message {
        let next = self.next.to_string();
        match &self.cause {
            &Cause::Rule { rule, patch, .. } => reason_in_life(rule, patch),
            Cause::States(cause) => cause.reason(),
            Cause::Stated(reason) => reason.clone(),
            Cause::Mean { .. } if self.counted.is_empty() => msg!("why-no-rivals", next),
            Cause::Mean { lives, rounding, .. } => {
                let sum = Value::joined(lives.iter().map(u32::to_string), " + ");
                mean_in_words(*rounding, sum, lives.len(), self.next)
            }
        }
    }

    /// A remark to follow the reason, such as which neighbours were left out.
    pub fn note(&self) -> Option<Message> {
        match &self.cause {
            Cause::Mean { species, .. } if !self.ignored.is_empty() => {
                Some(msg!("why-kin-ignored", count = self.ignored.len(), species))
            }
            Cause::States(cause) => cause.state_names(),
            Cause::Rule { is_inverted: true, .. } => Some(msg!("why-inverted")),
            Cause::Mean { .. } | Cause::Rule { .. } | Cause::Stated(_) => None,
        }
    }
}

impl World {
    /// Explains the next turn of the cell `at`, or gives `None` outside the world.
    pub(crate) fn why(&self, at: Pos) -> Option<Explanation> {
        match &self.model {
            Model::Life(_) if !self.contains(at) => None,
            Model::Life(life) if life.rule().is_two_state_table() => {
                Some(why_in_life(life, at, self.turn))
            }
            Model::Life(life) => Some(states::why(life, at, self.turn)),
            Model::Ecosystem(ecosystem) => why_in_ecosystem(ecosystem, at),
        }
    }

    /// A cell as one number: its life or its state. Outside the world the number is 0.
    pub(crate) fn cell_value(&self, at: Pos) -> u32 {
        match &self.model {
            Model::Life(life) => life.state(at).into(),
            Model::Ecosystem(ecosystem) => ecosystem.get(at).map_or(0, |cell| cell.life),
        }
    }
}

/// Explains a cell's next state. The rule must be a two-state table.
fn why_in_life(life: &Life, at: Pos, turn: u64) -> Explanation {
    let rule = life.rule();
    let neighbours = rule.neighbourhood().steps().filter_map(|step| life.neighbour(at, step));
    let (counted, ignored): (Vec<Pos>, Vec<Pos>) = neighbours.partition(|&near| life.get(near));
    let shown = Patch::from_fn(|step| life.neighbour(at, step).is_some_and(|near| life.get(near)));
    let next = life.tables()[(turn % 2) as usize].next(shown).into();
    let is_inverted = life.edges().is_endless() && rule.has_b0();
    // Under B0, endless space fills with live cells, and is then shown inverted.
    let is_space_full = is_inverted && (turn % 2 == 1 || !rule.strobes());
    let patch = if is_space_full { shown.inverted() } else { shown };
    Explanation { counted, ignored, next, cause: Cause::Rule { rule, patch, is_inverted } }
}

/// The reason for the next state of the middle cell of `patch`, under a two-state rule.
fn reason_in_life(rule: Rule, patch: Patch) -> Message {
    let is_alive = patch.is_alive();
    let will_live = rule.table().next(patch);
    let count = rule.neighbourhood().count(patch);
    if !rule.is_birth_and_survival() {
        let entry = rule.neighbourhood().index_in_map(patch);
        let fate = match (is_alive, will_live) {
            (false, true) => msg!("why-entry-born", entry),
            (true, true) => msg!("why-entry-survives", entry),
            (false, false) => msg!("why-entry-stays-dead", entry),
            (true, false) => msg!("why-entry-dies", entry),
        };
        return msg!("why-live-neighbours", count, fate);
    }
    let needed = match rule.counts() {
        Some(counts) => counts[usize::from(is_alive)].in_words(),
        None => {
            let terms: Vec<String> =
                (0..=8).filter_map(|count| rule.spell_term(is_alive, count)).collect();
            (!terms.is_empty()).then(|| Message::verbatim(Value::any_of(terms)))
        }
    };
    let fate = fate(is_alive, will_live, needed);
    let shape = NeighbourShape::of(patch);
    if rule.counts().is_none() && shape.letter.is_some() {
        return msg!("why-shape", count, shape = shape.to_string(), fate);
    }
    msg!("why-live-neighbours", count, fate)
}

/// Says whether a cell is born, survives, dies or stays dead. `needed` lists the counts of
/// neighbours with which such a cell lives, if there are any.
fn fate(is_alive: bool, will_live: bool, needed: Option<Message>) -> Message {
    match (is_alive, will_live, needed) {
        (false, true, Some(counts)) => msg!("why-born", counts),
        (true, true, Some(counts)) => msg!("why-survives", counts),
        (false, _, Some(counts)) => msg!("why-stays-dead", counts),
        (true, _, Some(counts)) => msg!("why-dies", counts),
        (false, _, None) => msg!("why-none-born"),
        (true, _, None) => msg!("why-none-survives"),
    }
}

/// Explains a cell's next life as the mean of its own and those that the rule counts. Returns
/// `None` outside the board.
fn why_in_ecosystem(ecosystem: &Ecosystem, at: Pos) -> Option<Explanation> {
    let own = ecosystem.get(at)?;
    let mut lives = vec![own.life];
    let mut counted = Vec::new();
    let mut ignored = Vec::new();
    for (near, neighbour) in ecosystem.neighbours(at) {
        if ecosystem.rule().counts(own, neighbour) {
            counted.push(near);
            lives.push(neighbour.life);
        } else {
            ignored.push(near);
        }
    }
    let species = excerpt(ecosystem.table().name(own.species), MAX_NAME_LENGTH);
    let rounding = ecosystem.rule().rounding;
    let next = rounding.mean(&lives);
    Some(Explanation { counted, ignored, next, cause: Cause::Mean { lives, species, rounding } })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::{pos, size};
    use crate::life::Edges;
    use crate::test_support::{any_ecosystem_rule, any_rule, mixed_ecosystem, seeded, world};

    #[test]
    fn wording() {
        let birth = world("2 2\n11\n10").why(pos(1, 1)).unwrap();
        assert_eq!(birth.reason().to_string(), "3 live neighbours: born (rule: exactly 3)");
        assert_eq!(birth.note(), None);
        let why = world("2 3\nhome 7 home 10 gos 10\nmona 6 gat 9 gos 0").why(pos(1, 0)).unwrap();
        assert_eq!(why.reason().to_string(), "floor((10 + 10 + 9) / 3) = 9");
        let note = why.note().unwrap().to_string();
        assert_eq!(note, "1 neighbour of the same species (home) ignored");
        assert_eq!(why.ignored, [pos(0, 0)]);
    }

    proptest! {
        #![proptest_config(seeded(48))]
        #[test]
        fn the_reason_given_is_what_the_engine_does(
            width in 1..7u64, height in 1..7u64, rule in any_rule(), wrap: bool, seed: u64,
            ecosystem_rule in any_ecosystem_rule(),
        ) {
            let mut life = World::seeded_life(size(width, height), 0.5, seed).unwrap();
            life.set_rule(rule).unwrap();
            let plan = life.plan_reshape(wrap.then_some(Edges::Wrap), None).unwrap();
            life.apply(&plan.edit()).unwrap();
            let ecosystem = mixed_ecosystem(size(width, height), 0..=i32::MAX as u32, seed);
            for now in [life, World::from_ecosystem(ecosystem.under(ecosystem_rule, wrap))] {
                let mut next = now.clone();
                next.advance(1).unwrap();
                for at in now.content_bounds().cells() {
                    prop_assert_eq!(now.why(at).unwrap().next, next.cell_value(at));
                }
            }
        }
    }
}
