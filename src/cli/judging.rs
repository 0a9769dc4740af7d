//! `vivarium test`, which tests one program.

use std::process::ExitCode;

use super::args::TestArgs;
use super::console::{Console, json_line};
use crate::course::{Assignment, write_into};
use crate::error::Result;
use crate::judge::report::{self, ProgramRecord};
use crate::judge::{MissingProtection, Program, Reason, RunOptions, Verdict, missing_protections};
use crate::support::threads;

impl TestArgs {
    /// Tests the program, prints the verdict, and keeps the failing input if that was asked for.
    pub fn run(self, console: &Console) -> Result<ExitCode> {
        let progress = &*console.progress;
        console.cancel_on_interrupt();
        let program = Program::at(&self.program, progress)?;
        let judge =
            self.exercise.assignment(Assignment::default(), &self.limits)?.judge(progress)?;
        console.note_all(&judge.remarks());
        let missing = missing_protections();
        console.note_all(MissingProtection::warning(&missing).as_slice());
        let on_progress = &|done, total| progress.report(done, total);
        let jobs = threads::cores();
        let options = RunOptions { jobs, tries_skills: false, progress, on_progress };
        let (outcome, outputs) = judge.test(&program, options)?;
        if self.json {
            let record = ProgramRecord::of(&outcome, &missing, console.language);
            console.print_verdict(&json_line(&record)?)?;
        } else {
            console.print_verdict(&report::program_text(&outcome, console.language))?;
        }
        if let (Some(folder), Some(failure)) = (&self.folder, outcome.failure()) {
            let keep = |name, bytes: &[u8]| write_into(folder, name, bytes, progress);
            keep("input.txt", failure.input_text().as_bytes())?;
            let feed = &failure.run.feed;
            if let Some(typed) = &feed.typed {
                keep("typed.txt", typed.as_bytes())?;
            }
            if !feed.arguments.is_empty() {
                keep("arguments.txt", (feed.arguments.join("\n") + "\n").as_bytes())?;
            }
            keep("expected.txt", outputs.expected.as_bytes())?;
            keep("output.txt", &outputs.found)?;
        }
        Ok(ExitCode::from(match outcome.not_judged().map(|why| why.reason) {
            Some(Reason::NoProgram | Reason::Machine) => 2,
            _ => u8::from(outcome.verdict() != Verdict::Accepted),
        }))
    }
}
