//! The skills that a mark is made of, and which of them an exercise asks for.
//!
//! `trial` decides each skill on inputs that isolate it. It reads a run through a `sighting`, and
//! excuses what the program's `habit` explains, which `fitting` finds.
//! `assessment` gathers the parts of an exercise.

mod assessment;
mod fitting;
mod habit;
mod loose_reading;
mod sighting;
#[cfg(test)]
mod tests;
mod trial;

use std::collections::BTreeMap;

pub use assessment::Assessment;
use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::timeline::BoardSelection;
use crate::words::{Message, msg};
use crate::world::ModelKind;

/// One thing that a program can get right whatever else it gets wrong.
///
/// A variant's name, in lower case, is its id in JSON, CSV and the exercise's file.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Start,
    Turn,
    Edges,
    Species,
    Rule,
    Stop,
    Cases,
    Layout,
    /// Large boards and lives, and whatever fails a test without being the fault of another skill.
    Extremes,
    /// A part that asks only for the result, beside one that asks for every turn.
    Result,
    Random,
    /// The ecosystem's statement requires `struct Casella` of a program in C++.
    Struct,
}

/// Whether a program has each skill that is asked of it. `None` means that nobody can tell.
pub type Skills = BTreeMap<Skill, Option<bool>>;

impl Skill {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Message {
        match self {
            Self::Start => msg!("skill-start"),
            Self::Turn => msg!("skill-turn"),
            Self::Edges => msg!("skill-edges"),
            Self::Species => msg!("skill-species"),
            Self::Rule => msg!("skill-rule"),
            Self::Stop => msg!("skill-stop"),
            Self::Cases => msg!("skill-cases"),
            Self::Layout => msg!("skill-layout"),
            Self::Extremes => msg!("skill-extremes"),
            Self::Result => msg!("skill-result"),
            Self::Random => msg!("skill-random"),
            Self::Struct => msg!("skill-struct"),
        }
    }

    /// Says what a student who lacks the skill should look at.
    pub fn advice(self) -> Message {
        match self {
            Self::Start => msg!("skill-start.advice"),
            Self::Turn => msg!("skill-turn.advice"),
            Self::Edges => msg!("skill-edges.advice"),
            Self::Species => msg!("skill-species.advice"),
            Self::Rule => msg!("skill-rule.advice"),
            Self::Stop => msg!("skill-stop.advice"),
            Self::Cases => msg!("skill-cases.advice"),
            Self::Layout => msg!("skill-layout.advice"),
            Self::Extremes => msg!("skill-extremes.advice"),
            Self::Result => msg!("skill-result.advice"),
            Self::Random => msg!("skill-random.advice"),
            Self::Struct => msg!("skill-struct.advice"),
        }
    }
}

/// Lists the skills that one `part` asks for, among all the `parts` of its exercise.
pub fn skills_of_part(part: &Exercise, parts: &[Exercise]) -> Vec<Skill> {
    use Skill::*;
    let is_given = |part: &Exercise| !part.way.asks_for_a_random_world();
    let shows_every_turn =
        |part: &Exercise| is_given(part) && part.printed_boards() == BoardSelection::All;
    if !is_given(part) {
        let shows_the_only_turns = !parts.iter().any(is_given) && part.fixed_turns() != Some(0);
        return if shows_the_only_turns { vec![Turn, Random] } else { vec![Random] };
    }
    if !shows_every_turn(part) && parts.iter().any(shows_every_turn) {
        return vec![Result];
    }
    let mut skills = vec![Start];
    if part.fixed_turns() != Some(0) {
        skills.extend([Turn, Edges, Stop]);
        skills.push(match part.kind() {
            ModelKind::Life => Rule,
            ModelKind::Ecosystem => Species,
        });
    }
    skills.extend(part.has_several_cases.then_some(Cases));
    skills.push(Extremes);
    if part.kind() == ModelKind::Ecosystem {
        skills.extend([Layout, Struct]);
    }
    skills
}

/// Lists, in order, the skills that an exercise with these `parts` asks for.
pub fn skills_of(parts: &[Exercise]) -> Vec<Skill> {
    let mut skills: Vec<_> = parts.iter().flat_map(|part| skills_of_part(part, parts)).collect();
    skills.sort();
    skills.dedup();
    skills
}
