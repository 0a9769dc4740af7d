//! What testing a program has come to, and the words for it.

use std::sync::Arc;

use serde::Serialize;

use super::comparison::Comparison;
use super::exercise::Input;
use super::verdict::{Fault, Verdict};
use crate::check::{CaseRecord, Mistake};
use crate::formats::WorldFile;
use crate::life::Rule;
use crate::words::{Language, Message, Value, msg};

#[derive(Clone, Debug)]
pub struct Outcome {
    /// How many inputs the exercise has.
    pub tests: usize,
    /// How many of them were run.
    pub run: usize,
    pub passed: usize,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Accepted,
    /// `said` is the compiler's own text, safe to print.
    Unbuilt {
        reason: Message,
        said: String,
    },
    Failed(Arc<Failure>),
}

/// The smallest input that was found to fail.
#[derive(Debug)]
pub struct Failure {
    pub input: Input,
    pub file: WorldFile,
    pub fault: Fault,
    /// Decided from all the failing inputs.
    pub mistake: Option<Mistake>,
    pub comparison: Comparison,
    /// The end of standard error, safe to print.
    pub errors: String,
}

impl Failure {
    /// The lines that follow the fault's headline.
    pub fn details(&self) -> Vec<Message> {
        let difference = self.fault.difference();
        let here = self.mistake.filter(|&mistake| {
            difference.is_some_and(|difference| difference.is_explained_by(mistake))
        });
        let mut details =
            difference.map(|difference| difference.details_with_mistake(here)).unwrap_or_default();
        let numbers =
            self.input.draft.rule.as_xyz().filter(|_| self.input.draft.rule != Rule::CONWAY);
        details
            .extend(numbers.map(|numbers| msg!("failure-rule", xyz = Value::joined(numbers, ","))));
        if let Some(mistake) = self.mistake.filter(|_| here.is_none()) {
            details.push(msg!("failure-also", mistake = mistake.message()));
            details.push(msg!("check-remedy", remedy = mistake.remedy()));
        }
        details
    }
}

impl Outcome {
    pub fn unbuilt(tests: usize, reason: Message, said: String) -> Self {
        Self { tests, run: 0, passed: 0, finding: Finding::Unbuilt { reason, said } }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Accepted => Verdict::Accepted,
            Finding::Unbuilt { .. } => Verdict::BuildError,
            Finding::Failed(failure) => failure.fault.verdict(),
        }
    }

    pub fn failure(&self) -> Option<&Arc<Failure>> {
        if let Finding::Failed(failure) = &self.finding { Some(failure) } else { None }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.failure()?.mistake
    }

    /// How many tests passed, or why none was run.
    pub fn tally(&self) -> Message {
        let Self { tests, run, passed, .. } = *self;
        match &self.finding {
            Finding::Accepted => msg!("tally-all", tests),
            Finding::Unbuilt { reason, .. } => reason.clone(),
            Finding::Failed(_) if run < tests => {
                msg!("tally-given-up", passed, tests, left = tests - run)
            }
            Finding::Failed(_) => msg!("tally-some", passed, tests),
        }
    }

    /// The mistake, or else what kept the program from being judged, for a cell of a table.
    pub fn gist(&self) -> Option<Message> {
        match &self.finding {
            Finding::Unbuilt { reason, said } if said.is_empty() => Some(reason.clone()),
            _ => self.mistake().map(Mistake::message),
        }
    }

    /// The verdict and the tally, as one line.
    pub fn summary(&self) -> Message {
        msg!("outcome-summary", verdict = self.verdict().message(), tally = self.tally())
    }

    /// All that there is to say in words, in a few lines.
    pub fn explanation(&self, language: Language) -> String {
        let (lines, said) = match &self.finding {
            Finding::Accepted => (vec![self.summary()], ""),
            Finding::Unbuilt { said, .. } => (vec![self.summary()], said.as_str()),
            Finding::Failed(failure) => {
                let given_up = (self.run < self.tests).then(|| self.summary());
                let lines =
                    [failure.fault.headline()].into_iter().chain(failure.details()).chain(given_up);
                (
                    lines.collect(),
                    if self.verdict() == Verdict::Crash { failure.errors.as_str() } else { "" },
                )
            }
        };
        let lines = lines
            .into_iter()
            .map(|line| language.sentence(line))
            .chain(said.lines().map(String::from));
        language.say(Value::joined(lines, "\n"))
    }

    /// For `test --json`.
    pub fn record(&self, language: Language) -> impl Serialize {
        #[derive(Serialize)]
        struct Record<'a> {
            verdict: &'static str,
            tests: usize,
            passed: usize,
            #[serde(flatten)]
            trouble: Option<Trouble<'a>>,
        }
        #[derive(Serialize)]
        struct Trouble<'a> {
            input: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            typed: Option<&'a str>,
            mistake: Option<&'static str>,
            message: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            difference: Option<CaseRecord>,
        }
        let input = self.failure().map(|failure| &failure.input);
        let trouble = (self.verdict() != Verdict::Accepted).then(|| Trouble {
            input: input.map(|input| input.text.as_str()),
            typed: input.and_then(|input| input.typed.as_deref()),
            mistake: self.mistake().map(Mistake::id),
            message: self.explanation(language),
            difference: self.failure().and_then(|failure| match &failure.fault {
                Fault::Differs(difference, boards) => {
                    Some(CaseRecord::of(difference.case, Some(difference), *boards, language))
                }
                _ => None,
            }),
        });
        Record { verdict: self.verdict().id(), tests: self.run, passed: self.passed, trouble }
    }
}
