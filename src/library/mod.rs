//! The built-in patterns and ecosystems. A test checks the fact that is stated about each.

use Fact::*;
use PatternCategory::*;

pub mod folders;
mod species_names;
#[cfg(test)]
mod tests;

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
    Eater,
    Reflector,
    Conduit,
    GardenOfEden,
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
            Eater => msg!("library-eaters"),
            Reflector => msg!("library-reflectors"),
            Conduit => msg!("library-conduits"),
            GardenOfEden => msg!("library-gardens"),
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
    /// Swallows this many gliders, which the entry includes.
    Eats(u64),
    /// Turns a glider, which the entry includes. A reflector of period 1 is a still life.
    Reflects {
        degrees: u64,
        period: u64,
    },
    /// Puts out a Herschel at this turn, from the glider or Herschel that the entry includes.
    Herschel(u64),
    /// The turn from which the population only repeats itself.
    Lifespan(u64),
    DiesOut(u64),
    StableAfter(u64),
    /// No board turns into it.
    NoParent,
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
            Eats(gliders) => msg!("library-fact-eats", gliders),
            Reflects { degrees, period } => msg!("library-fact-reflects", degrees, period),
            Herschel(turn) => msg!("library-fact-herschel", turn),
            Lifespan(turns) => msg!("library-fact-lifespan", turns),
            DiesOut(turn) => msg!("library-fact-dies-out", turn),
            StableAfter(turns) => msg!("library-fact-stable", turns),
            NoParent => msg!("library-fact-no-parent"),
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
    // The plain eater has no glider and stays near the top, since it is stamped so often.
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
    entry!(Gun, Fires(22), "library-p22-gun", "p22-gun.rle"),
    entry!(Gun, Fires(45), "library-p45-gun", "p45-gun.rle"),
    entry!(Gun, Fires(46), "library-p46-gun", "p46-gun.rle"),
    entry!(Gun, Fires(60), "library-p60-gun", "p60-gun.rle"),
    entry!(Methuselah, Lifespan(1103), "library-r-pentomino", "r-pentomino.rle"),
    entry!(Methuselah, Lifespan(5206), "library-acorn", "acorn.rle"),
    entry!(Methuselah, DiesOut(130), "library-diehard", "diehard.rle"),
    entry!(Methuselah, Lifespan(148), "library-b-heptomino", "b-heptomino.rle"),
    entry!(Methuselah, Lifespan(173), "library-pi-heptomino", "pi-heptomino.rle"),
    entry!(Methuselah, Lifespan(17_331), "library-rabbits", "rabbits.rle"),
    entry!(Eater, Eats(4), "library-eater-2", "eater-2.rle"),
    entry!(Eater, Eats(1), "library-eater-3", "eater-3.rle"),
    entry!(Eater, Eats(2), "library-eater-5", "eater-5.rle"),
    entry!(Eater, Eats(2), "library-sidesnagger", "sidesnagger.rle"),
    entry!(Eater, Eats(2), "library-boat-bit", "boat-bit.rle"),
    entry!(Reflector, Reflects { degrees: 90, period: 1 }, "library-snark", "snark.rle"),
    entry!(Reflector, Reflects { degrees: 90, period: 1 }, "library-semi-snark", "semi-snark.rle"),
    entry!(
        Reflector,
        Reflects { degrees: 180, period: 1 },
        "library-boojum-reflector",
        "boojum-reflector.rle"
    ),
    entry!(Reflector, Reflects { degrees: 180, period: 1 }, "library-rectifier", "rectifier.rle"),
    entry!(Reflector, Reflects { degrees: 90, period: 4 }, "library-p4-bumper", "p4-bumper.rle"),
    entry!(Reflector, Reflects { degrees: 90, period: 8 }, "library-p8-bumper", "p8-bumper.rle"),
    entry!(Reflector, Reflects { degrees: 90, period: 8 }, "library-p8-bouncer", "p8-bouncer.rle"),
    entry!(
        Reflector,
        Reflects { degrees: 180, period: 15 },
        "library-pentadecathlon-reflector",
        "pentadecathlon-reflector.rle"
    ),
    entry!(Reflector, Reflects { degrees: 90, period: 30 }, "library-buckaroo", "buckaroo.rle"),
    entry!(Conduit, Herschel(127), "library-syringe", "syringe.rle"),
    entry!(Conduit, Herschel(64), "library-r64", "r64.rle"),
    entry!(Conduit, Herschel(77), "library-fx77", "fx77.rle"),
    entry!(Conduit, Herschel(112), "library-l112", "l112.rle"),
    entry!(Conduit, Herschel(117), "library-f117", "f117.rle"),
    entry!(Conduit, Herschel(119), "library-fx119", "fx119.rle"),
    entry!(GardenOfEden, NoParent, "library-garden-of-eden", "garden-of-eden.rle"),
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
