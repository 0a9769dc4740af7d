//! The built-in patterns and ecosystems. A test checks the fact that is stated about each.

use Fact::*;
use PatternCategory::*;

pub mod folders;
mod species_names;

pub use species_names::translate_species;

use crate::ecosystem::{EcosystemRule, Rounding};
use crate::error::Result;
use crate::formats::{ReadOptions, RuleFinder, WorldFile, read};
use crate::words::{Language, Message, msg};
use crate::world::Edit;

/// The heading under which the library lists an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternCategory {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Methuselah,
    OtherRule,
    Ecosystem,
}

impl PatternCategory {
    pub fn title(self) -> Message {
        match self {
            StillLife => msg!("library-still-lifes"),
            Oscillator => msg!("library-oscillators"),
            Spaceship => msg!("library-spaceships"),
            Gun => msg!("library-guns"),
            Methuselah => msg!("library-methuselahs"),
            OtherRule => msg!("library-other-rules"),
            Ecosystem => msg!("library-ecosystems"),
        }
    }
}

/// What an entry does when it runs.
#[derive(Clone, Copy, Debug)]
pub enum Fact {
    Still,
    Period(u64),
    /// Travels along a row or a column, by one cell in this many turns.
    Orthogonal(u64),
    /// Travels along a diagonal, by one cell in this many turns.
    Diagonal(u64),
    /// Travels along a row or a column at any other speed, written like `5c/6`.
    Speed(&'static str),
    /// Ends up gaining `cells` in every `period` turns.
    Builds {
        cells: u64,
        period: u64,
    },
    /// Fires a glider once in this many turns.
    Fires(u64),
    /// The turn from which the population only repeats itself.
    Lifespan(u64),
    DiesOut(u64),
    StableAfter(u64),
}

impl Fact {
    pub fn message(self) -> Message {
        match self {
            Still => msg!("library-fact-still"),
            Period(period) => msg!("library-fact-period", period),
            Orthogonal(turns) => msg!("outcome-orthogonal", speed = format!("c/{turns}")),
            Diagonal(turns) => msg!("outcome-diagonal", speed = format!("c/{turns}")),
            Speed(speed) => msg!("outcome-orthogonal", speed),
            Builds { cells, period } => msg!("library-fact-builds", cells, period),
            Fires(period) => msg!("library-fact-fires", period),
            Lifespan(turns) => msg!("library-fact-lifespan", turns),
            DiesOut(turn) => msg!("library-fact-dies-out", turn),
            StableAfter(turns) => msg!("library-fact-stable", turns),
        }
    }
}

/// A built-in pattern or ecosystem.
pub struct LibraryEntry {
    pub category: PatternCategory,
    pub fact: Fact,
    name_id: &'static str,
    description_id: &'static str,
    /// The contents of its file in `assets/library/`.
    text: &'static str,
    /// An ecosystem's rule, which its file cannot hold.
    rule: EcosystemRule,
}

impl LibraryEntry {
    /// The same ecosystem, under a rule that rounds otherwise.
    const fn rounding(self, rounding: Rounding) -> Self {
        Self { rule: EcosystemRule { rounding, ..self.rule }, ..self }
    }

    pub fn name(&self) -> Message {
        Message::new(self.name_id, Vec::new())
    }

    pub fn description(&self) -> Message {
        Message::new(self.description_id, Vec::new())
    }

    /// Who found the pattern, where that is known.
    pub fn author(&self) -> Option<String> {
        self.file().ok()?.style.about.author
    }

    /// Reads the entry. The file's `about` holds the name and the description in English, because
    /// files are never translated.
    pub fn file(&self) -> Result<WorldFile> {
        let rules = RuleFinder { is_built_in_only: true, ..RuleFinder::default() };
        let options = ReadOptions { rules, ..ReadOptions::default() };
        let mut file = read("the library", self.text.as_bytes(), options)?;
        if self.rule != EcosystemRule::JUDGE {
            file.cases[0].world.apply(&Edit::EcosystemRule(self.rule))?;
        }
        let about = &mut file.style.about;
        // An ecosystem's format has no comments.
        if about.name.is_none() {
            about.name = Some(self.name().to_string());
            about.comments = vec![self.description().to_string()];
        }
        Ok(file)
    }

    /// Reads the entry with its name, its description and its species in `language`. The exercise's
    /// sample keeps its species, so that it can be held against the statement.
    pub fn translated_file(&self, language: Language) -> Result<WorldFile> {
        let mut file = self.file()?;
        file.style.about.name = Some(language.say(self.name()));
        file.style.about.comments = vec![language.say(self.description())];
        if self.name_id != "library-exercise" {
            translate_species(&mut file, language)?;
        }
        Ok(file)
    }
}

/// Makes a [`LibraryEntry`]. `$id` is the name's message, with the description as an attribute.
macro_rules! entry {
    ($category:expr, $fact:expr, $id:literal, $file:literal) => {
        LibraryEntry {
            category: $category,
            fact: $fact,
            rule: EcosystemRule::JUDGE,
            name_id: $id,
            description_id: concat!($id, ".description"),
            text: include_str!(concat!("../../assets/library/", $file)),
        }
    };
}

/// Every entry, in order of category.
pub const LIBRARY: &[LibraryEntry] = &[
    entry!(StillLife, Still, "library-block", "block.rle"),
    entry!(StillLife, Still, "library-beehive", "beehive.rle"),
    entry!(StillLife, Still, "library-loaf", "loaf.rle"),
    entry!(StillLife, Still, "library-boat", "boat.rle"),
    entry!(StillLife, Still, "library-tub", "tub.rle"),
    entry!(StillLife, Still, "library-pond", "pond.rle"),
    entry!(StillLife, Still, "library-eater", "eater.rle"),
    entry!(Oscillator, Period(2), "library-blinker", "blinker.rle"),
    entry!(Oscillator, Period(2), "library-toad", "toad.rle"),
    entry!(Oscillator, Period(2), "library-beacon", "beacon.rle"),
    entry!(Oscillator, Period(2), "library-clock", "clock.rle"),
    entry!(Oscillator, Period(3), "library-pulsar", "pulsar.rle"),
    entry!(Oscillator, Period(5), "library-octagon-2", "octagon-2.rle"),
    entry!(Oscillator, Period(8), "library-figure-eight", "figure-eight.rle"),
    entry!(Oscillator, Period(8), "library-koks-galaxy", "koks-galaxy.rle"),
    entry!(Oscillator, Period(14), "library-tumbler", "tumbler.rle"),
    entry!(Oscillator, Period(15), "library-pentadecathlon", "pentadecathlon.rle"),
    entry!(Oscillator, Period(30), "library-queen-bee-shuttle", "queen-bee-shuttle.rle"),
    entry!(Spaceship, Diagonal(4), "library-glider", "glider.rle"),
    entry!(Spaceship, Orthogonal(2), "library-lightweight-spaceship", "lightweight-spaceship.rle"),
    entry!(
        Spaceship,
        Orthogonal(2),
        "library-middleweight-spaceship",
        "middleweight-spaceship.rle"
    ),
    entry!(Spaceship, Orthogonal(2), "library-heavyweight-spaceship", "heavyweight-spaceship.rle"),
    entry!(Spaceship, Orthogonal(7), "library-loafer", "loafer.rle"),
    entry!(Spaceship, Orthogonal(10), "library-copperhead", "copperhead.rle"),
    entry!(Gun, Fires(30), "library-gosper-glider-gun", "gosper-glider-gun.rle"),
    entry!(Gun, Fires(120), "library-simkin-glider-gun", "simkin-glider-gun.rle"),
    entry!(Methuselah, Lifespan(1103), "library-r-pentomino", "r-pentomino.rle"),
    entry!(Methuselah, Lifespan(5206), "library-acorn", "acorn.rle"),
    entry!(Methuselah, DiesOut(130), "library-diehard", "diehard.rle"),
    entry!(Methuselah, Lifespan(148), "library-b-heptomino", "b-heptomino.rle"),
    entry!(Methuselah, Lifespan(173), "library-pi-heptomino", "pi-heptomino.rle"),
    entry!(Methuselah, Lifespan(17_331), "library-rabbits", "rabbits.rle"),
    entry!(OtherRule, Speed("c"), "library-brain-ship", "brain-ship.rle"),
    entry!(OtherRule, Period(12), "library-wireworld-diodes", "wireworld-diodes.rle"),
    entry!(OtherRule, Builds { cells: 12, period: 104 }, "library-ant", "ant.rle"),
    entry!(OtherRule, Speed("5c/6"), "library-bosco-bug", "bosco-bug.rle"),
    entry!(Ecosystem, StableAfter(7), "library-exercise", "exercise.txt"),
    entry!(Ecosystem, StableAfter(11), "library-checkerboard", "checkerboard.txt"),
    entry!(Ecosystem, StableAfter(53), "library-chain", "chain.txt"),
    entry!(Ecosystem, StableAfter(21), "library-regions", "regions.txt"),
    entry!(Ecosystem, StableAfter(5), "library-intruder", "intruder.txt"),
    entry!(Ecosystem, StableAfter(77), "library-stripes", "stripes.txt"),
    entry!(Ecosystem, StableAfter(12), "library-rounding", "rounding.txt"),
    entry!(Ecosystem, StableAfter(18), "library-rounding-up", "rounding.txt")
        .rounding(Rounding::Up),
    entry!(Ecosystem, StableAfter(17), "library-wall", "wall.txt"),
    entry!(Ecosystem, StableAfter(152), "library-door", "door.txt"),
    entry!(Ecosystem, Period(2), "library-flicker", "flicker.txt").rounding(Rounding::Nearest),
];

#[cfg(test)]
mod tests {
    use super::*;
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
        assert!(include_str!("../../assets/examples/ecosystem.txt").is_ascii());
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
                Fires(period) => gains(world, 10 * period, 5, period),
                Lifespan(turns) => {
                    let counts = populations(world, turns - 1, 60);
                    counts[0] != counts[2]
                        && counts[1..].windows(3).all(|three| three[0] == three[2])
                }
            };
            assert!(holds, "{}: {}", entry.name(), entry.fact.message());
        }
    }
}
