//! Checks the words of each entry, and the fact that is stated about it.

mod circuitry;

use super::*;
use crate::search::{AncestorSearch, Goal, MAX_TIME_LIMIT, Proof, Search, SearchResult};
use crate::support::progress::Progress;
use crate::timeline::Outcome;
use crate::world::{ModelKind, Stepper, World};

/// The populations at `count` turns in a row, the first of which is turn `from`.
fn populations(start: &World, from: u64, count: u64) -> Vec<u128> {
    let mut stepper = Stepper::default();
    let progress = Progress::default();
    let first = stepper.peek(start, from, &progress).ok();
    let worlds = std::iter::successors(first, |world| stepper.peek(world, 1, &progress).ok());
    worlds.take(count as usize).map(|world| world.population_or_life()).collect()
}

/// Whether the population gains `cells` in `period` turns, in every phase from turn `from` on.
fn gains(world: &World, from: u64, cells: u64, period: u64) -> bool {
    let counts = populations(world, from, 2 * period);
    let (first, second) = counts.split_at(period as usize);
    first.iter().zip(second).all(|(now, later)| *later == now + u128::from(cells))
}

fn outcome(world: &World) -> String {
    let turns = match world.kind() {
        ModelKind::Life => 200,
        ModelKind::Ecosystem => 10_000,
    };
    Outcome::identify(world, turns, &Progress::default()).unwrap().unwrap().to_string()
}

#[test]
fn the_english_words_of_an_entry_are_those_of_its_file() {
    for entry in LIBRARY {
        let about = entry.file().unwrap().style.about;
        assert_eq!(about.name, Some(entry.name().to_string()));
        assert_eq!(about.comments, [entry.description().to_string()]);
    }
    let glider = LIBRARY.iter().find(|entry| entry.name_id == "library-glider").unwrap();
    assert_eq!(Language::Catalan.say(glider.name()), "Planador");
    assert_eq!(glider.author().as_deref(), Some("Richard Guy"));
}

/// A student's program aligns its columns by bytes.
#[test]
fn the_examples_are_ascii() {
    assert!(LIBRARY.iter().all(|entry| entry.text.is_ascii()));
    assert!(include_str!("../../../assets/examples/ecosystem.txt").is_ascii());
}

#[test]
fn every_stated_fact_is_what_the_engine_finds() {
    for entry in LIBRARY {
        let file = entry.file().unwrap();
        let world = &file.cases[0].world;
        let holds = match entry.fact {
            Still => outcome(world) == "stable from turn 0",
            Period(period) => outcome(world) == format!("period {period} from turn 0"),
            Builds { cells, period } => gains(world, 12_000, cells, period),
            Orthogonal(_) | Diagonal(_) | Speed(_) => {
                outcome(world).ends_with(&format!(", {}", entry.fact.message()))
            }
            DiesOut(turn) => outcome(world) == format!("died out at turn {turn}"),
            StableAfter(turns) => outcome(world) == format!("stable from turn {turns}"),
            NoParent => {
                let goal = Goal::Ancestor(AncestorSearch::parent_of(world.clone()));
                let search = Search { goal, seed: 0, time_limit: MAX_TIME_LIMIT };
                matches!(search.run(&Progress::default()), Ok(SearchResult::None(Proof::Cells(_))))
            }
            Fires(period) => gains(world, 10 * period, 5, period),
            Eats(gliders) => circuitry::eats(world, gliders),
            Reflects { degrees, period } => circuitry::reflects(world, degrees, period),
            Herschel(turn) => circuitry::has_herschel_at(world, turn),
            Lifespan(turns) => {
                let counts = populations(world, turns - 1, 60);
                counts[0] != counts[2] && counts[1..].windows(3).all(|three| three[0] == three[2])
            }
        };
        assert!(holds, "{}: {}", entry.name(), entry.fact.message());
    }
}
