//! The result of testing one program, and the messages that explain it.

use std::path::PathBuf;
use std::sync::Arc;

use super::comparison::{Comparison, Extract};
use super::exercise::TestInput;
use super::exercise::way::{Feed, OutputPlace};
use super::files::shown_path;
use super::runner::Transcript;
use super::skills::Skills;
use super::verdict::{Fault, Verdict};
use crate::check::Mistake;
use crate::error::{Error, Result};
use crate::formats::{WorldFile, decode_text};
use crate::life::Rule;
use crate::words::{Language, Message, Value, msg};

/// The result of testing one program on an exercise.
#[derive(Clone, Debug)]
pub struct TestOutcome {
    /// How many inputs the exercise has.
    pub tests: usize,
    pub tests_run: usize,
    pub passed: usize,
    /// How many inputs were not run because the program kept running out of time.
    pub tests_given_up: usize,
    pub conclusion: Conclusion,
    /// The source file in which the program begins.
    pub file: Option<PathBuf>,
    /// Whether Vivarium chose that file among several.
    pub was_chosen: bool,
    /// How a Life program was driven, if not just as the user said.
    pub driven: Option<Message>,
    /// How its boards were read.
    pub read_as: Option<Message>,
    /// How often it was run to learn both.
    pub calibration_runs: usize,
    /// What else the student or the teacher should know.
    pub notes: Vec<Message>,
    /// It is empty unless the skills were asked for.
    pub skills: Skills,
}

/// Whether a program is right, with the evidence if it is not.
#[derive(Clone, Debug)]
pub enum Conclusion {
    Accepted,
    /// The program could not be built.
    Unbuilt {
        reason: Message,
        /// The compiler's own text, safe to print.
        compiler_output: String,
    },
    Failed(Arc<Failure>),
    NotJudged(Arc<NotJudged>),
}

impl Conclusion {
    /// Makes the conclusion about a program that has not been run.
    pub fn not_judged(reason: Reason, cause: Message, advice: Option<Message>) -> Self {
        Self::NotJudged(
            NotJudged { reason, cause, advice: Vec::from_iter(advice), run: None }.into(),
        )
    }
}

/// Why a program is not judged. A variant's name, in snake case, is its id in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// No board could be had from a Life program, for any input or for some.
    NoBoard,
    /// Its boards do not depend on its input.
    OwnBoard,
    NoProgram,
    /// This machine or Vivarium is at fault.
    Machine,
    /// Its class's marking was stopped before it came to this program.
    Unmarked,
}

#[derive(Clone, Debug)]
pub struct NotJudged {
    pub reason: Reason,
    /// What happened, as a clause.
    pub cause: Message,
    /// What is known all the same, and what to do, as sentences.
    pub advice: Vec<Message>,
    /// A run that shows it.
    pub run: Option<RunExcerpt>,
}

/// What is shown of one run.
#[derive(Clone, Debug)]
pub struct RunExcerpt {
    pub feed: Feed,
    /// The start of its output.
    pub output: Extract,
    /// The end of standard error, safe to print.
    pub errors: String,
}

impl RunExcerpt {
    /// Takes what matters of a `transcript`, whose output is in that `place`.
    pub fn of(transcript: &Transcript, place: &OutputPlace) -> Self {
        let output = transcript.output(place);
        let output = Extract::of(&decode_text(if output.is_empty() {
            &transcript.printed
        } else {
            &output
        }));
        Self { feed: transcript.feed.clone(), output, errors: transcript.errors.clone() }
    }

    /// Lists what the program was given, other than its board, each part under its title.
    pub fn commands(&self) -> Vec<(Message, String)> {
        let files: Vec<String> = self.feed.files.iter().map(|name| shown_path(name)).collect();
        let parts = [
            (msg!("report-files"), files.join("\n")),
            (msg!("report-arguments"), self.feed.arguments.join(" ")),
            (msg!("report-typed"), self.feed.typed.clone().unwrap_or_default()),
        ];
        parts.into_iter().filter(|(_, text)| !text.is_empty()).collect()
    }

    /// Lists all the parts that are not empty, each under its title.
    pub fn parts(&self) -> Vec<(Message, String)> {
        let mut parts = self.commands();
        parts.push((msg!("report-errors"), self.errors.clone()));
        parts.push((msg!("report-found"), self.output.text()));
        parts.push((msg!("report-board"), self.feed.text.clone()));
        parts.retain(|(_, text)| !text.is_empty());
        parts
    }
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
    pub run: RunExcerpt,
}

impl Failure {
    /// Returns the board that the program was given, or the random world that it made.
    pub fn input_text(&self) -> &str {
        if self.input.draft.tenths_alive.is_some() { &self.input.text } else { &self.run.feed.text }
    }

    /// Returns the title of [`Self::input_text`].
    pub fn input_title(&self) -> Message {
        if self.input.draft.tenths_alive.is_some() {
            msg!("report-own-start")
        } else {
            msg!("report-input")
        }
    }

    /// Returns the mistake if this input shows it. After shrinking, it may not.
    pub fn mistake_here(&self) -> Option<Mistake> {
        let difference = self.fault.difference()?;
        self.mistake.filter(|&mistake| difference.is_explained_by(mistake))
    }

    /// Returns the lines of the explanation that follow the fault's headline.
    pub fn details(&self) -> Vec<Message> {
        let mistake_here = self.mistake_here();
        let difference = self.fault.difference();
        let mut details =
            difference.map_or(Vec::new(), |found| found.details_with_mistake(mistake_here));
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
    /// Makes the outcome of a program that has been given none of the `tests`.
    pub fn untested(tests: usize, conclusion: Conclusion) -> Self {
        Self {
            tests,
            tests_run: 0,
            passed: 0,
            tests_given_up: 0,
            conclusion,
            file: None,
            was_chosen: false,
            driven: None,
            read_as: None,
            calibration_runs: 0,
            notes: Vec::new(),
            skills: Skills::new(),
        }
    }

    /// Counts the tests and the runs of an `other` outcome of the same program as its own.
    pub fn add_counts(&mut self, other: &Self) {
        self.tests += other.tests;
        self.tests_run += other.tests_run;
        self.passed += other.passed;
        self.tests_given_up += other.tests_given_up;
        self.calibration_runs += other.calibration_runs;
    }

    /// Makes the outcome of a program whose testing ended in `error`, unless it was cancelled.
    pub fn of_machine(tests: usize, error: Error) -> Result<Self> {
        if let Error::Cancelled = error {
            return Err(error);
        }
        let advice = Some(msg!("advice-machine"));
        Ok(Self::untested(tests, Conclusion::not_judged(Reason::Machine, error.message(), advice)))
    }

    pub fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::Accepted => Verdict::Accepted,
            Conclusion::Unbuilt { .. } => Verdict::BuildError,
            Conclusion::Failed(failure) => failure.fault.verdict(),
            Conclusion::NotJudged(_) => Verdict::NotJudged,
        }
    }

    pub fn not_judged(&self) -> Option<&NotJudged> {
        if let Conclusion::NotJudged(why) = &self.conclusion { Some(why) } else { None }
    }

    /// Returns the run that shows why the program is not accepted.
    pub fn run(&self) -> Option<&RunExcerpt> {
        self.failure()
            .map(|failure| &failure.run)
            .or(self.not_judged().and_then(|why| why.run.as_ref()))
    }

    /// Lists the sentences that follow the verdict: any advice, and how the program was tested.
    pub fn remarks(&self) -> Vec<Message> {
        let mut remarks = self.not_judged().map_or(Vec::new(), |why| why.advice.clone());
        remarks.extend(self.notes.iter().cloned());
        if let Some(file) = self.file.as_ref().filter(|_| self.was_chosen) {
            remarks.push(msg!("note-file", name = shown_path(file)));
        }
        remarks.extend(self.driven.clone());
        remarks
    }

    pub fn failure(&self) -> Option<&Arc<Failure>> {
        if let Conclusion::Failed(failure) = &self.conclusion { Some(failure) } else { None }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.failure()?.mistake
    }

    /// Says how many tests passed, or why no test was run.
    pub fn tally(&self) -> Message {
        let Self { tests, tests_given_up: left, passed, .. } = *self;
        match &self.conclusion {
            Conclusion::Accepted => msg!("tally-all", tests),
            Conclusion::Unbuilt { reason, .. } => reason.clone(),
            Conclusion::NotJudged(why) => why.cause.clone(),
            Conclusion::Failed(_) if left > 0 => msg!("tally-given-up", passed, tests, left),
            Conclusion::Failed(_) => msg!("tally-some", passed, tests),
        }
    }

    /// Names the mistake, or else what kept the program from being tested, for a cell of a table.
    pub fn short_cause(&self) -> Option<Message> {
        self.not_judged().map(|why| why.cause.clone()).or(self.mistake().map(Mistake::message))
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
        sentences.extend(self.remarks());
        let quoted = match &self.conclusion {
            Conclusion::Unbuilt { compiler_output, .. } => compiler_output,
            Conclusion::Failed(failure) if self.verdict() == Verdict::Crash => &failure.run.errors,
            Conclusion::NotJudged(why) => why.run.as_ref().map_or("", |run| &run.errors),
            Conclusion::Accepted | Conclusion::Failed(_) => "",
        };
        let sentences = sentences.into_iter().map(|sentence| language.sentence(sentence));
        language.say(Value::joined(sentences.chain(quoted.lines().map(String::from)), "\n"))
    }
}
