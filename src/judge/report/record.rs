//! One result as JSON gives it. The names of the fields are the keys.

use serde::Serialize;

use crate::check::{CaseRecord, Mistake};
use crate::judge::outcome::{Reason, TestOutcome};
use crate::judge::sandbox::MissingProtection;
use crate::judge::verdict::{Fault, Verdict};
use crate::words::{Language, Message};

/// One program's outcome, as `test --json` prints it.
#[derive(Serialize)]
pub struct ProgramRecord<'a> {
    verdict: &'static str,
    /// How many inputs were run.
    tests: usize,
    passed: usize,
    #[serde(flatten)]
    problem: Option<ProblemRecord<'a>>,
    /// An accepted program has one only if there is more to say.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(flatten)]
    circumstances: CircumstancesRecord<'a>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unconfined: &'a [MissingProtection],
}

/// The keys that only a program that is not accepted has.
#[derive(Serialize)]
struct ProblemRecord<'a> {
    input: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    args: &'a [String],
    mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<CaseRecord>,
}

/// How a program was tested, or why it was not. Both `test` and `grade` give these keys.
#[derive(Serialize)]
pub struct CircumstancesRecord<'a> {
    file: Option<String>,
    driven: Option<String>,
    calibration_runs: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    transcript: Option<TranscriptRecord<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
struct TranscriptRecord<'a> {
    args: &'a [String],
    stdin: &'a str,
    output: String,
    stderr: &'a str,
}

impl<'a> CircumstancesRecord<'a> {
    pub fn of(outcome: &'a TestOutcome, language: Language) -> Self {
        let why = outcome.not_judged();
        let sentences = |messages: &[Message]| -> Vec<String> {
            messages.iter().map(|message| language.sentence(message)).collect()
        };
        let transcript = why.and_then(|why| why.run.as_ref()).map(|run| TranscriptRecord {
            args: &run.feed.arguments,
            stdin: run.feed.standard_input(),
            output: run.output.text(),
            stderr: &run.errors,
        });
        Self {
            file: outcome.file.as_ref().map(|file| file.display().to_string()),
            driven: outcome.driven.as_ref().map(|driven| language.sentence(driven)),
            calibration_runs: outcome.calibration_runs,
            reason: why.map(|why| why.reason),
            transcript,
            advice: why.map(|why| sentences(&why.advice).join("\n")),
            notes: sentences(&outcome.notes),
        }
    }
}

impl<'a> ProgramRecord<'a> {
    pub fn of(
        outcome: &'a TestOutcome,
        unconfined: &'a [MissingProtection],
        language: Language,
    ) -> Self {
        let TestOutcome { tests_run, passed, .. } = *outcome;
        let verdict = outcome.verdict();
        let problem = (verdict != Verdict::Accepted).then(|| ProblemRecord::of(outcome, language));
        let has_more_to_say = problem.is_some() || !outcome.remarks().is_empty();
        Self {
            verdict: verdict.id(),
            tests: tests_run,
            passed,
            problem,
            message: has_more_to_say.then(|| outcome.explanation(language)),
            circumstances: CircumstancesRecord::of(outcome, language),
            unconfined,
        }
    }
}

impl<'a> ProblemRecord<'a> {
    fn of(outcome: &'a TestOutcome, language: Language) -> Self {
        let input = outcome.failure().map(|failure| failure.input_text());
        let feed = outcome.failure().map(|failure| &failure.run.feed);
        let difference = match outcome.failure().map(|failure| &failure.fault) {
            Some(Fault::Differs { difference, boards_compared }) => {
                let mistake = outcome.failure().and_then(|failure| failure.mistake_here());
                Some(CaseRecord::of_test(difference, mistake, *boards_compared, language))
            }
            _ => None,
        };
        let typed = feed.and_then(|feed| feed.typed.as_deref());
        let args = feed.map_or(&[][..], |feed| &feed.arguments);
        Self { input, typed, args, mistake: outcome.mistake().map(Mistake::id), difference }
    }
}
