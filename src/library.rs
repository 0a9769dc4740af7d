//! The built-in patterns and ecosystems. What is stated about each is tested with the engine.

use std::fmt;

use Fact::*;
use Kind::*;

use crate::error::Result;
use crate::formats::{WorldFile, read_text};
use crate::text::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    StillLife,
    Oscillator,
    Spaceship,
    Gun,
    Methuselah,
    Ecosystem,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            StillLife => "Still lifes",
            Oscillator => "Oscillators",
            Spaceship => "Spaceships",
            Gun => "Guns",
            Methuselah => "Methuselahs",
            Ecosystem => "Ecosystems",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fact {
    Still,
    Period(u64),
    Speed(&'static str),
    /// A glider every so many turns.
    Fires(u64),
    /// The turn from which the population only repeats itself.
    Lifespan(u64),
    DiesOut(u64),
    StableAfter(u64),
}

impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Still => write!(out, "never changes"),
            Period(period) => write!(out, "period {period}"),
            Speed(speed) => write!(out, "{speed}"),
            Fires(period) => write!(out, "a glider every {period} turns"),
            Lifespan(turns) => write!(out, "settles after {}", counted(turns, "turn")),
            DiesOut(turn) => write!(out, "dies out at turn {}", grouped(turn)),
            StableAfter(turns) => write!(out, "stable after {}", counted(turns, "turn")),
        }
    }
}

pub struct Entry {
    pub kind: Kind,
    pub fact: Fact,
    text: &'static str,
    /// The name and the description, for a format that has no comments.
    label: Option<[&'static str; 2]>,
}

impl Entry {
    /// Its name and description are in the file's `about`.
    pub fn file(&self) -> Result<WorldFile> {
        let mut file = read_text("the library", self.text)?;
        if let Some([name, description]) = self.label {
            (file.style.about.name, file.style.about.comments) = (Some(name.into()), vec![description.into()]);
        }
        Ok(file)
    }
}

const fn pattern(kind: Kind, fact: Fact, text: &'static str) -> Entry {
    Entry { kind, fact, text, label: None }
}

const fn ecosystem(name: &'static str, description: &'static str, turns: u64, text: &'static str) -> Entry {
    Entry { kind: Ecosystem, fact: StableAfter(turns), text, label: Some([name, description]) }
}

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../assets/library/", $name))
    };
}

/// In order of kind.
pub const LIBRARY: &[Entry] = &[
    pattern(StillLife, Still, asset!("block.rle")),
    pattern(StillLife, Still, asset!("beehive.rle")),
    pattern(StillLife, Still, asset!("loaf.rle")),
    pattern(StillLife, Still, asset!("boat.rle")),
    pattern(StillLife, Still, asset!("tub.rle")),
    pattern(StillLife, Still, asset!("pond.rle")),
    pattern(StillLife, Still, asset!("eater.rle")),
    pattern(Oscillator, Period(2), asset!("blinker.rle")),
    pattern(Oscillator, Period(2), asset!("toad.rle")),
    pattern(Oscillator, Period(2), asset!("beacon.rle")),
    pattern(Oscillator, Period(2), asset!("clock.rle")),
    pattern(Oscillator, Period(3), asset!("pulsar.rle")),
    pattern(Oscillator, Period(5), asset!("octagon-2.rle")),
    pattern(Oscillator, Period(8), asset!("figure-eight.rle")),
    pattern(Oscillator, Period(8), asset!("koks-galaxy.rle")),
    pattern(Oscillator, Period(14), asset!("tumbler.rle")),
    pattern(Oscillator, Period(15), asset!("pentadecathlon.rle")),
    pattern(Oscillator, Period(30), asset!("queen-bee-shuttle.rle")),
    pattern(Spaceship, Speed("c/4 diagonal"), asset!("glider.rle")),
    pattern(Spaceship, Speed("c/2 orthogonal"), asset!("lightweight-spaceship.rle")),
    pattern(Spaceship, Speed("c/2 orthogonal"), asset!("middleweight-spaceship.rle")),
    pattern(Spaceship, Speed("c/2 orthogonal"), asset!("heavyweight-spaceship.rle")),
    pattern(Spaceship, Speed("c/7 orthogonal"), asset!("loafer.rle")),
    pattern(Spaceship, Speed("c/10 orthogonal"), asset!("copperhead.rle")),
    pattern(Gun, Fires(30), asset!("gosper-glider-gun.rle")),
    pattern(Gun, Fires(120), asset!("simkin-glider-gun.rle")),
    pattern(Methuselah, Lifespan(1103), asset!("r-pentomino.rle")),
    pattern(Methuselah, Lifespan(5206), asset!("acorn.rle")),
    pattern(Methuselah, DiesOut(130), asset!("diehard.rle")),
    pattern(Methuselah, Lifespan(148), asset!("b-heptomino.rle")),
    pattern(Methuselah, Lifespan(173), asset!("pi-heptomino.rle")),
    pattern(Methuselah, Lifespan(17_331), asset!("rabbits.rle")),
    ecosystem(
        "The exercise's example",
        "Case 2 of Jutge.org problem P34911, by Salvador Roura.",
        7,
        asset!("exercise.txt"),
    ),
    ecosystem(
        "Checkerboard",
        "Every neighbour is a rival, so rich and poor trade places as they even out.",
        11,
        asset!("checkerboard.txt"),
    ),
    ecosystem(
        "Slow chain",
        "One empty cell at the end of a row drains all the others, little by little.",
        53,
        asset!("chain.txt"),
    ),
    ecosystem(
        "Isolated regions",
        "A wide wall of one species keeps two sides apart, and each finds its own level.",
        21,
        asset!("regions.txt"),
    ),
    ecosystem(
        "Intruder",
        "In a field of one species only the cells beside the stranger ever change.",
        5,
        asset!("intruder.txt"),
    ),
    ecosystem("Stripes", "Rivals meet only sideways, so every row settles by itself.", 77, asset!("stripes.txt")),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Progress;
    use crate::timeline::Outcome;
    use crate::world::{Stepper, World};

    fn populations(start: &World, from: u64, count: usize) -> Vec<u128> {
        let (mut stepper, progress) = (Stepper::default(), Progress::default());
        let first = stepper.peek(start, from, &progress).ok();
        std::iter::successors(first, |world| stepper.peek(world, 1, &progress).ok())
            .take(count)
            .map(|world| world.tally())
            .collect()
    }

    #[test]
    fn every_stated_fact_is_what_the_engine_finds() {
        for entry in LIBRARY {
            let file = entry.file().unwrap();
            let (world, about) = (&file.cases[0].world, &file.style.about);
            assert!(about.name.is_some() && about.comments.len() == 1);
            let outcome = || {
                Outcome::identify(world, if world.life().is_some() { 200 } else { 10_000 }, &Progress::default())
                    .unwrap()
                    .unwrap()
                    .to_string()
            };
            let holds = match entry.fact {
                Still => outcome() == "stable from turn 0",
                Period(period) => outcome() == format!("period {period} from turn 0"),
                Speed(speed) => outcome().ends_with(&format!("turns, {speed}")),
                DiesOut(turn) => outcome() == format!("died out at turn {turn}"),
                StableAfter(turns) => outcome() == format!("stable from turn {}", grouped(turns)),
                Fires(period) => {
                    let counts = populations(world, 10 * period, 2 * period as usize);
                    counts.iter().zip(&counts[period as usize..]).all(|(now, later)| *later == now + 5)
                }
                Lifespan(turns) => {
                    let counts = populations(world, turns - 1, 60);
                    counts[0] != counts[2] && counts[1..].windows(3).all(|three| three[0] == three[2])
                }
            };
            assert!(holds, "{:?}: {}", about.name, entry.fact);
        }
    }
}
