//! Why a cell will be what it will be at the next turn.

mod states;

use states::StateCause;

use super::{Model, World};
use crate::ecosystem::{Ecosystem, mean};
use crate::geometry::Pos;
use crate::life::{Life, Patch, Rule, Shape};
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// The neighbours that go into the result.
    pub counted: Vec<Pos>,
    /// The others: dead cells, or those of the same species.
    pub ignored: Vec<Pos>,
    /// The next life or state.
    pub next: u32,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Rule {
        rule: Rule,
        /// As the cells really are.
        patch: Patch,
        /// The cells on show stand for their opposites, before the turn or after it.
        is_inverted: bool,
    },
    States(StateCause),
    Mean {
        /// The cell's own, then those of its rivals.
        lives: Vec<u32>,
        /// Safe to print.
        species: String,
    },
}

impl Why {
    /// The calculation. Lives are not grouped, so that it can be compared with a program's output.
    pub fn reason(&self) -> Message {
        let next = self.next.to_string();
        match &self.cause {
            &Cause::Rule { rule, patch, .. } => reason_in_life(rule, patch),
            Cause::States(cause) => cause.reason(),
            Cause::Mean { .. } if self.counted.is_empty() => msg!("why-no-rivals", next),
            Cause::Mean { lives, .. } => {
                let sum = Value::joined(lives.iter().map(u32::to_string), " + ");
                msg!("why-mean", sum, count = lives.len(), next)
            }
        }
    }

    /// What else there is to know: who was left out.
    pub fn aside(&self) -> Option<Message> {
        match &self.cause {
            Cause::Mean { species, .. } if !self.ignored.is_empty() => {
                Some(msg!("why-kin-ignored", count = self.ignored.len(), species))
            }
            Cause::States(cause) => cause.aside(),
            Cause::Rule { is_inverted: true, .. } => Some(msg!("why-inverted")),
            _ => None,
        }
    }
}

impl World {
    pub(crate) fn why(&self, at: Pos) -> Option<Why> {
        match &self.model {
            Model::Life(_) if !self.contains(at) => None,
            Model::Life(life) if life.rule().is_plain() => Some(why_in_life(life, at, self.turn)),
            Model::Life(life) => Some(states::why(life, at, self.turn)),
            Model::Ecosystem(ecosystem) => why_in_ecosystem(ecosystem, at),
        }
    }

    /// A cell as one number: its life or its state.
    pub(crate) fn value(&self, at: Pos) -> u32 {
        match &self.model {
            Model::Life(life) => life.state(at).into(),
            Model::Ecosystem(ecosystem) => ecosystem.get(at).map_or(0, |cell| cell.life),
        }
    }
}

fn why_in_life(life: &Life, at: Pos, turn: u64) -> Why {
    let rule = life.rule();
    let neighbours = rule.neighbourhood().steps().filter_map(|step| life.neighbour(at, step));
    let (live, dead): (Vec<Pos>, Vec<Pos>) = neighbours.partition(|&near| life.get(near));
    let shown = Patch::from_fn(|step| life.neighbour(at, step).is_some_and(|near| life.get(near)));
    let next = life.tables()[(turn % 2) as usize].next(shown).into();
    let is_inverted = life.edges().is_endless() && rule.has_b0();
    let is_space_full = is_inverted && (turn % 2 == 1 || !rule.strobes());
    let patch = if is_space_full { shown.opposite() } else { shown };
    Why { counted: live, ignored: dead, next, cause: Cause::Rule { rule, patch, is_inverted } }
}

fn reason_in_life(rule: Rule, patch: Patch) -> Message {
    let (is_alive, lives) = (patch.is_alive(), rule.table().next(patch));
    let count = rule.neighbourhood().count(patch);
    if !rule.has_shapes() {
        let entry = rule.neighbourhood().place_in_map(patch);
        let fate = match (is_alive, lives) {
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
                (0..=8).filter_map(|count| rule.term(is_alive, count)).collect();
            (!terms.is_empty()).then(|| Message::verbatim(Value::any_of(terms)))
        }
    };
    let fate = fate(is_alive, lives, needed);
    match Some(Shape::of(patch)).filter(|shape| rule.counts().is_none() && shape.letter.is_some()) {
        Some(shape) => msg!("why-shape", count, shape = shape.to_string(), fate),
        None => msg!("why-live-neighbours", count, fate),
    }
}

/// `needed` are the counts with which such a cell lives.
fn fate(is_alive: bool, lives: bool, needed: Option<Message>) -> Message {
    match (is_alive, lives, needed) {
        (false, true, Some(counts)) => msg!("why-born", counts),
        (true, true, Some(counts)) => msg!("why-survives", counts),
        (false, _, Some(counts)) => msg!("why-stays-dead", counts),
        (true, _, Some(counts)) => msg!("why-dies", counts),
        (false, _, None) => msg!("why-none-born"),
        (true, _, None) => msg!("why-none-survives"),
    }
}

fn why_in_ecosystem(ecosystem: &Ecosystem, at: Pos) -> Option<Why> {
    let own = ecosystem.get(at)?;
    let (rivals, kin): (Vec<_>, Vec<_>) =
        ecosystem.neighbours(at).partition(|(_, other)| own.competes_with(*other));
    let lives: Vec<u32> =
        [own.life].into_iter().chain(rivals.iter().map(|(_, other)| other.life)).collect();
    let next = mean(&lives);
    let species = excerpt(ecosystem.table().name(own.species), 30);
    let places = |cells: Vec<(Pos, _)>| cells.into_iter().map(|(at, _)| at).collect();
    Some(Why {
        counted: places(rivals),
        ignored: places(kin),
        next,
        cause: Cause::Mean { lives, species },
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::{pos, size};
    use crate::life::Edges;
    use crate::test_support::{any_rule, mixed_ecosystem, seeded, world};

    #[test]
    fn wording() {
        let birth = world("2 2\n11\n10").why(pos(1, 1)).unwrap();
        assert_eq!(birth.reason().to_string(), "3 live neighbours: born (rule: exactly 3)");
        assert_eq!(birth.aside(), None);
        let why = world("2 3\nhome 7 home 10 gos 10\nmona 6 gat 9 gos 0").why(pos(1, 0)).unwrap();
        assert_eq!(why.reason().to_string(), "floor((10 + 10 + 9) / 3) = 9");
        assert_eq!(
            why.aside().unwrap().to_string(),
            "1 neighbour of the same species (home) ignored"
        );
        assert_eq!(why.ignored, [pos(0, 0)]);
    }

    proptest! {
        #![proptest_config(seeded(48))]
        #[test]
        fn the_reason_given_is_what_the_engine_does(width in 1..7u64, height in 1..7u64, rule in any_rule(), wrap: bool, seed: u64) {
            let mut life = World::seeded_life(size(width, height), 0.5, seed).unwrap();
            life.set_rule(rule).unwrap();
            life.apply(&life.reshaping(wrap.then_some(Edges::Wrap), None).unwrap().edit()).unwrap();
            for now in [life, World::of_ecosystem(mixed_ecosystem(size(width, height), 0..=i32::MAX as u32, seed))] {
                let mut next = now.clone();
                next.advance(1).unwrap();
                for at in now.extent().cells() {
                    prop_assert_eq!(now.why(at).unwrap().next, next.value(at));
                }
            }
        }
    }
}
