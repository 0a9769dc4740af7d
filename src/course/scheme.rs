//! How skills add up to a mark.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::error::{Error, Result};
use crate::judge::{Skill, Skills};
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};

/// Marks have two decimals, as Moodle shows them.
const STEPS_PER_POINT: f64 = 100.0;

/// The top mark, and the weight of each skill.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkScheme {
    pub top_mark: f64,
    /// Every skill has an entry.
    pub weights: BTreeMap<Skill, f64>,
}

/// One skill of one program.
pub struct Score {
    pub skill: Skill,
    pub has: Option<bool>,
    /// What the skill is worth.
    pub points: f64,
}

impl Score {
    pub fn earned(&self) -> Option<f64> {
        self.has.map(|has| if has { self.points } else { 0.0 })
    }

    /// Words it as in `0 / 1.5`.
    pub fn message(&self) -> Value {
        Value::joined([self.earned().map_or("?".into(), Value::from), self.points.into()], " / ")
    }
}

/// The weights add up to 10 for the ecosystem in C++, and for the whole practical.
fn default_weight(skill: Skill) -> f64 {
    match skill {
        Skill::Turn => 2.0,
        Skill::Edges | Skill::Species | Skill::Rule | Skill::Random => 1.5,
        Skill::Start | Skill::Stop | Skill::Cases | Skill::Layout | Skill::Result => 1.0,
        Skill::Extremes | Skill::Struct => 0.5,
    }
}

impl Default for MarkScheme {
    fn default() -> Self {
        let weights = Skill::VARIANTS.iter().map(|&skill| (skill, default_weight(skill))).collect();
        Self { top_mark: 10.0, weights }
    }
}

/// Rounds a mark to two decimals.
pub fn rounded(mark: f64) -> f64 {
    // Adding zero turns the negative zero of an empty sum into the plain one.
    (mark * STEPS_PER_POINT).round() / STEPS_PER_POINT + 0.0
}

/// Reads a mark or a weight in `range`, such as `7.5` or `7,5`.
pub fn parse_mark(typed: &str, range: RangeInclusive<f64>) -> Result<f64> {
    match typed.trim().replace(',', ".").parse() {
        Ok(number) if range.contains(&number) => Ok(rounded(number)),
        _ => {
            let (least, most) = range.into_inner();
            Err(Error::Invalid(msg!("mark-not-a-number", found = quoted(typed), least, most)))
        }
    }
}

impl MarkScheme {
    pub const TOP_MARKS: RangeInclusive<f64> = 1.0..=1000.0;
    pub const WEIGHTS: RangeInclusive<f64> = 0.0..=1000.0;

    /// Returns the share of the top mark that each of the `skills` is worth, unrounded. A skill
    /// without weight is left out.
    fn shares(&self, skills: &[Skill]) -> Vec<(Skill, f64)> {
        let total: f64 = skills.iter().map(|skill| self.weights[skill]).sum();
        let weighed = skills.iter().filter(|skill| self.weights[skill] > 0.0);
        weighed.map(|&skill| (skill, self.top_mark * self.weights[&skill] / total)).collect()
    }

    /// Returns what each of the `skills` is worth. A skill without weight is left out.
    pub fn points(&self, skills: &[Skill]) -> Vec<(Skill, f64)> {
        self.shares(skills).into_iter().map(|(skill, share)| (skill, rounded(share))).collect()
    }

    /// Lists the `skills` of a program that count, with their points.
    pub fn scores(&self, skills: &Skills) -> Vec<Score> {
        let points = self.points(&Vec::from_iter(skills.keys().copied()));
        points
            .into_iter()
            .map(|(skill, points)| Score { skill, has: skills[&skill], points })
            .collect()
    }

    /// Words a `mark` with the top mark, or says that there is none.
    pub fn in_words(&self, mark: Option<f64>) -> Message {
        mark.map_or(msg!("mark-none"), |mark| msg!("mark-out-of", mark, top = self.top_mark))
    }

    /// Returns the mark for the skills that are known to be there.
    pub fn least_mark(&self, skills: &Skills) -> f64 {
        let shares = self.shares(&Vec::from_iter(skills.keys().copied()));
        let earned = shares.iter().filter(|(skill, _)| skills[skill] == Some(true));
        rounded(earned.map(|(_, share)| share).sum())
    }

    /// Returns the mark, unless a skill that counts is undecided, or none counts.
    pub fn mark(&self, skills: &Skills) -> Option<f64> {
        let shares = self.shares(&Vec::from_iter(skills.keys().copied()));
        let is_decided = shares.iter().all(|(skill, _)| skills[skill].is_some());
        (is_decided && !shares.is_empty()).then(|| self.least_mark(skills))
    }
}
