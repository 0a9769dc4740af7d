//! The result of testing one program, and the messages that explain it.

use std::sync::Arc;

use super::comparison::Comparison;
use super::exercise::TestInput;
use super::verdict::{Fault, Verdict};
use crate::check::Mistake;
use crate::formats::WorldFile;
use crate::life::Rule;
use crate::words::{Language, Message, Value, msg};

/// The result of testing one program on an exercise.
#[derive(Clone, Debug)]
pub struct TestOutcome {
    /// How many inputs the exercise has.
    pub tests: usize,
    /// How many inputs were run. A program that keeps running out of time is not given them all.
    pub tests_run: usize,
    pub passed: usize,
    pub conclusion: Conclusion,
}

/// Whether a program is right, with the evidence if it is not.
#[derive(Clone, Debug)]
pub enum Conclusion {
    Accepted,
    /// No program was found, or it could not be built.
    Unbuilt {
        reason: Message,
        /// The compiler's own text, safe to print. It is empty if no compiler ran.
        compiler_output: String,
    },
    Failed(Arc<Failure>),
}

/// The smallest input that was found to fail, and how it fails.
#[derive(Debug)]
pub struct Failure {
    pub input: TestInput,
    /// The boards of `input`, as a file that the window can open.
    pub file: WorldFile,
    pub fault: Fault,
    /// The mistake that was decided from all the failing inputs.
    pub mistake: Option<Mistake>,
    pub comparison: Comparison,
    /// The end of standard error, safe to print.
    pub errors: String,
}

impl Failure {
    /// Returns the lines of the explanation that follow the fault's headline.
    pub fn details(&self) -> Vec<Message> {
        let mut details = Vec::new();
        // After shrinking, the input may no longer show the mistake that the other inputs showed.
        let mut mistake_here = None;
        if let Some(difference) = self.fault.difference() {
            mistake_here = self.mistake.filter(|&mistake| difference.is_explained_by(mistake));
            details = difference.details_with_mistake(mistake_here);
        }
        let rule = self.input.draft.rule;
        if let Some(numbers) = rule.as_xyz()
            && rule != Rule::CONWAY
        {
            details.push(msg!("failure-rule", xyz = Value::joined(numbers, ",")));
        }
        if let (Some(mistake), None) = (self.mistake, mistake_here) {
            details.push(msg!("failure-also", mistake = mistake.message()));
            details.push(msg!("check-remedy", remedy = mistake.remedy()));
        }
        details
    }

    /// Returns the fault's headline, followed by the details.
    pub fn explanation(&self) -> Vec<Message> {
        let mut lines = vec![self.fault.headline()];
        lines.extend(self.details());
        lines
    }
}

impl TestOutcome {
    /// Makes the outcome of a program that was given none of the `tests`.
    pub fn unbuilt(tests: usize, reason: Message, compiler_output: String) -> Self {
        let conclusion = Conclusion::Unbuilt { reason, compiler_output };
        Self { tests, tests_run: 0, passed: 0, conclusion }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::Accepted => Verdict::Accepted,
            Conclusion::Unbuilt { .. } => Verdict::BuildError,
            Conclusion::Failed(failure) => failure.fault.verdict(),
        }
    }

    pub fn failure(&self) -> Option<&Arc<Failure>> {
        if let Conclusion::Failed(failure) = &self.conclusion { Some(failure) } else { None }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.failure()?.mistake
    }

    /// Says how many tests passed, or why no test was run.
    pub fn tally(&self) -> Message {
        let Self { tests, tests_run, passed, .. } = *self;
        match &self.conclusion {
            Conclusion::Accepted => msg!("tally-all", tests),
            Conclusion::Unbuilt { reason, .. } => reason.clone(),
            Conclusion::Failed(_) if tests_run < tests => {
                msg!("tally-given-up", passed, tests, left = tests - tests_run)
            }
            Conclusion::Failed(_) => msg!("tally-some", passed, tests),
        }
    }

    /// Names the mistake, or else what kept the program from being tested, for a cell of a table.
    pub fn short_cause(&self) -> Option<Message> {
        match &self.conclusion {
            Conclusion::Unbuilt { reason, compiler_output } if compiler_output.is_empty() => {
                Some(reason.clone())
            }
            _ => self.mistake().map(Mistake::message),
        }
    }

    /// Returns the verdict and the tally, as one line.
    pub fn summary(&self) -> Message {
        msg!("outcome-summary", verdict = self.verdict().message(), tally = self.tally())
    }

    /// Returns the whole explanation in a few lines, with what the compiler or a crash printed.
    pub fn explanation(&self, language: Language) -> String {
        let mut sentences = self.failure().map_or(Vec::new(), |failure| failure.explanation());
        if self.failure().is_none() || self.tests_run < self.tests {
            sentences.push(self.summary());
        }
        let quoted = match &self.conclusion {
            Conclusion::Unbuilt { compiler_output, .. } => compiler_output,
            Conclusion::Failed(failure) if self.verdict() == Verdict::Crash => &failure.errors,
            Conclusion::Accepted | Conclusion::Failed(_) => "",
        };
        let sentences = sentences.into_iter().map(|sentence| language.sentence(sentence));
        language.say(Value::joined(sentences.chain(quoted.lines().map(String::from)), "\n"))
    }
}
