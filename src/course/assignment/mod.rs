//! A whole exercise as a teacher sets it: its parts, its limits and how it is marked.

mod reader;
#[cfg(test)]
mod tests;
mod writer;

use std::path::Path;

use super::scheme::MarkScheme;
use crate::error::{Error, Result};
use crate::judge::{
    Exercise, ExerciseSpec, Judge, Limits, PRACTICAL_MENU, Part, SampleSource, Skill, Template,
    Way, skills_of,
};
use crate::support::progress::Progress;
use crate::system;
use crate::timeline::BoardSelection;
use crate::words::msg;

/// The version of the exercise's file that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
pub const MAX_PARTS: usize = 8;

/// The practical's menu, for a run that shows only its result and for a random world.
const RESULT_MENU: &str = r"3\n{file}\n2\n{turns}\n{x}\n{y}\n{z}\n2\n0\n";
const RANDOM_MENU: &str = r"1\n{rows}\n{probability}\n2\n{turns}\n{x}\n{y}\n{z}\n1\n0\n";
/// Those two parts need few tests, since the first part has tested the turns.
const LATER_PART_COUNT: u64 = 20;

/// All that the exercise's file holds. The default is the judge's ecosystem.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// It may be empty.
    pub title: String,
    /// There is at least one, and all have the same seed.
    pub parts: Vec<Part>,
    pub limits: Limits,
    pub scheme: MarkScheme,
}

impl Default for Assignment {
    fn default() -> Self {
        Self::of_parts(vec![Part::default()])
    }
}

impl Assignment {
    pub const EXTENSION: &str = "toml";

    pub fn of_parts(parts: Vec<Part>) -> Self {
        let scheme = MarkScheme::default();
        Self { title: String::new(), parts, limits: Limits::default(), scheme }
    }

    /// Returns the Life practical: a loaded world step by step, its result only, and a random world.
    pub fn practical() -> Self {
        let part = |menu, boards, count| {
            let way = Way { typed: Template::parse(menu).ok(), ..Way::default() };
            let like = SampleSource::Practical;
            let spec = ExerciseSpec { like, boards, way, count, ..ExerciseSpec::default() };
            Part { name: String::new(), spec }
        };
        Self::of_parts(vec![
            part(PRACTICAL_MENU, BoardSelection::All, ExerciseSpec::default().count),
            part(RESULT_MENU, BoardSelection::Final, LATER_PART_COUNT),
            part(RANDOM_MENU, BoardSelection::All, LATER_PART_COUNT),
        ])
    }

    /// Returns the built-in exercise `ecosystem` or `practical`, or else reads the file at `path`.
    pub fn named(path: &Path) -> Result<Self> {
        match path.to_str() {
            Some("ecosystem") => Ok(Self::default()),
            Some("practical") => Ok(Self::practical()),
            _ => Self::open(path),
        }
    }

    /// Whether `path` has the extension of an exercise's file.
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(Self::EXTENSION))
    }

    pub fn seed(&self) -> u64 {
        self.parts[0].spec.seed
    }

    pub fn with_seed(mut self, seed: u64) -> Self {
        for part in &mut self.parts {
            part.spec.seed = seed;
        }
        self
    }

    /// Checks the exercise, and reads the samples that are still in files, so that it holds everything.
    pub fn with_samples(mut self, progress: &Progress) -> Result<Self> {
        // The check comes first, so that its messages can name a sample's file.
        self.exercises(progress)?;
        for part in &mut self.parts {
            if let (true, Some(text)) = (part.spec.like.is_own(), part.spec.like.text()?) {
                part.spec.like = SampleSource::Text(text);
            }
        }
        Ok(self)
    }

    /// Checks each part and the whole, and returns the exercise of each part. It runs no program.
    pub fn exercises(&self, progress: &Progress) -> Result<Vec<Exercise>> {
        let mut exercises = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            exercises.push(Exercise::new(&part.spec, progress).map_err(|error| match error {
                Error::Invalid(problem) if self.parts.len() > 1 => {
                    Error::Invalid(msg!("assignment-in-part", number = index + 1, problem))
                }
                other => other,
            })?);
        }
        self.check_together(&exercises)?;
        Ok(exercises)
    }

    /// Makes the inputs of all the parts.
    pub fn judge(&self, progress: &Progress) -> Result<Judge> {
        system::require_a_desktop()?;
        let titles = self.parts.iter().map(Part::title);
        Judge::new(titles.zip(self.exercises(progress)?).collect(), self.limits, progress)
    }

    /// Refuses parts that no one program could serve, and weights that give no mark.
    fn check_together(&self, exercises: &[Exercise]) -> Result<()> {
        if exercises.iter().any(|other| other.kind() != exercises[0].kind()) {
            return Err(Error::Invalid(msg!("assignment-two-models")));
        }
        let mut skills = skills_of(exercises);
        // A class may have no program in C++.
        skills.retain(|&skill| skill != Skill::Struct);
        if self.scheme.points(&skills).is_empty() {
            return Err(Error::Invalid(msg!("assignment-no-weight")));
        }
        Ok(())
    }
}
