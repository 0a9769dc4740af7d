//! Why a cell will be what it will be at the next turn.

use super::{Model, World};
use crate::ecosystem::{Ecosystem, mean};
use crate::geometry::Pos;
use crate::life::Life;
use crate::text::{counted, excerpt};

#[derive(Debug, PartialEq, Eq)]
pub struct Why {
    /// The neighbours that go into the result.
    pub counted: Vec<Pos>,
    /// The others: dead cells, or those of the same species.
    pub ignored: Vec<Pos>,
    pub reason: String,
    /// What else there is to know, such as who was left out.
    pub aside: Option<String>,
    /// The next life, or for Life 0 or 1.
    pub next: u32,
}

impl World {
    pub(crate) fn why(&self, at: Pos) -> Option<Why> {
        match &self.model {
            Model::Life(life) => self.contains(at).then(|| why_in_life(life, at)),
            Model::Ecosystem(ecosystem) => why_in_ecosystem(ecosystem, at),
        }
    }

    /// A cell as one number: its life, or for Life 0 or 1.
    pub(crate) fn value(&self, at: Pos) -> u32 {
        match &self.model {
            Model::Life(life) => life.get(at).into(),
            Model::Ecosystem(ecosystem) => ecosystem.get(at).map_or(0, |cell| cell.life),
        }
    }
}

fn why_in_life(life: &Life, at: Pos) -> Why {
    let (live, dead): (Vec<Pos>, Vec<Pos>) = life.neighbours(at).partition(|&near| life.get(near));
    let alive = life.get(at);
    let next = life.rule().next(alive, live.len() as u8);
    let rule = life.rule().counts_for(alive).in_words();
    let verdict = match (alive, next, rule) {
        (false, true, Some(rule)) => format!("born (rule: {rule})"),
        (true, true, Some(rule)) => format!("survives (rule: {rule})"),
        (false, _, Some(rule)) => format!("stays dead (birth needs {rule})"),
        (true, _, Some(rule)) => format!("dies (survival needs {rule})"),
        (false, _, None) => "stays dead (rule: none is born)".into(),
        (true, _, None) => "dies (rule: none survives)".into(),
    };
    let reason = format!("{}: {verdict}", counted(live.len(), "live neighbour"));
    Why { counted: live, ignored: dead, reason, aside: None, next: next.into() }
}

fn why_in_ecosystem(ecosystem: &Ecosystem, at: Pos) -> Option<Why> {
    let own = ecosystem.get(at)?;
    let (rivals, kin): (Vec<_>, Vec<_>) = ecosystem.neighbours(at).partition(|(_, other)| own.competes_with(*other));
    let lives: Vec<u32> = [own.life].into_iter().chain(rivals.iter().map(|(_, other)| other.life)).collect();
    let next = mean(&lives);
    let terms: Vec<String> = lives.iter().map(u32::to_string).collect();
    let reason = match lives.len() {
        1 => format!("no neighbour of another species: stays {next}"),
        count => format!("floor(({}) / {count}) = {next}", terms.join(" + ")),
    };
    let name = excerpt(ecosystem.table().name(own.species), 30);
    let aside =
        (!kin.is_empty()).then(|| format!("{} of the same species ({name}) ignored", counted(kin.len(), "neighbour")));
    let places = |cells: Vec<(Pos, _)>| cells.into_iter().map(|(at, _)| at).collect();
    Some(Why { counted: places(rivals), ignored: places(kin), reason, aside, next })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::{pos, size};
    use crate::life::Edges;
    use crate::testing::{any_rule, mixed_ecosystem, seeded, world};

    #[test]
    fn wording() {
        assert_eq!(world("2 2\n11\n10").why(pos(1, 1)).unwrap().reason, "3 live neighbours: born (rule: exactly 3)");
        let why = world("2 3\nhome 7 home 10 gos 10\nmona 6 gat 9 gos 0").why(pos(1, 0)).unwrap();
        assert_eq!((why.reason.as_str(), why.ignored), ("floor((10 + 10 + 9) / 3) = 9", vec![pos(0, 0)]));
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
