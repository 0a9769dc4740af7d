//! `vivarium test`, `grade` and `cases`.

use std::path::Path;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use super::args::{Cases, ExerciseFlags, Grade, LimitFlags, Test};
use super::console::{Console, check_output, is_standard_stream, json_line};
use crate::error::{Error, Result, Written};
use crate::export::Destination;
use crate::judge::report::{self, Report, ReportFormat};
use crate::judge::{
    self, Class, Exercise, ExerciseSpec, Judge, Like, Limits, MissingProtection, Outcome, Outputs,
    Program, RunOptions, Verdict,
};
use crate::support::text::excerpt;
use crate::support::threads;
use crate::words::msg;

impl ExerciseFlags {
    fn brief(self) -> Result<ExerciseSpec> {
        Ok(ExerciseSpec {
            like: self.like.map_or(Like::Ecosystem, Like::File),
            turns: self.span.turns,
            boards: self.span.boards(),
            bare: self.bare,
            rule: self.physics.laws()?.rule,
            edges: self.physics.edges.map(|wish| wish.edges),
            template: self.input,
            count: self.count,
            seed: self.seed,
        })
    }

    fn judge(self, limits: &LimitFlags, console: &Console) -> Result<Judge> {
        let usual = Limits::default();
        let time = limits.time_limit.unwrap_or(usual.time);
        let limits = Limits { time, mebibytes: limits.memory_limit.unwrap_or(usual.mebibytes) };
        let judge = Judge::new(&self.brief()?, limits, &console.progress)?;
        judge.exercise.remarks.iter().for_each(|remark| console.note(remark.clone()));
        Ok(judge)
    }
}

fn status_of(verdicts: impl IntoIterator<Item = Verdict>) -> ExitCode {
    ExitCode::from(u8::from(verdicts.into_iter().any(|verdict| verdict != Verdict::Accepted)))
}

impl Test {
    pub fn run(self, console: &Console) -> Result<ExitCode> {
        #[derive(Serialize)]
        struct Record<T> {
            #[serde(flatten)]
            outcome: T,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            unconfined: Vec<&'static str>,
        }
        let progress = &*console.progress;
        console.cancel_on_interrupt();
        let program = Program::at(&self.program, progress)?;
        let judge = self.exercise.judge(&self.limits, console)?;
        let gaps = judge::gaps();
        MissingProtection::warning(&gaps).into_iter().for_each(|warning| console.note(warning));
        let manner = RunOptions {
            jobs: threads::cores(),
            progress,
            tell: &|done, total| progress.report(done, total),
        };
        let (outcome, outputs) = judge.test(&program, manner)?;
        console.answer(&match self.json {
            false => report::of_program(&outcome, console.language),
            true => json_line(&Record {
                outcome: outcome.record(console.language),
                unconfined: gaps.into_iter().map(MissingProtection::id).collect(),
            })?,
        })?;
        self.folder.iter().try_for_each(|folder| keep(console, folder, &outcome, &outputs))?;
        Ok(status_of([outcome.verdict()]))
    }
}

fn keep(console: &Console, folder: &Path, outcome: &Outcome, outputs: &Outputs) -> Result<()> {
    let Some(failure) = outcome.failure() else { return Ok(()) };
    put(console, folder, "input.txt", failure.input.text.as_bytes())?;
    failure
        .input
        .typed
        .iter()
        .try_for_each(|typed| put(console, folder, "typed.txt", typed.as_bytes()))?;
    put(console, folder, "expected.txt", outputs.expected.as_bytes())?;
    put(console, folder, "output.txt", &outputs.found)
}

fn put(console: &Console, folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Error::writing(&folder.display().to_string(), error))?;
    Destination::agreed(folder.join(name))
        .write(&console.progress, |out| out.write_all(bytes).written())
}

impl Grade {
    pub fn run(self, console: &Console) -> Result<ExitCode> {
        console.cancel_on_interrupt();
        let path = self.report.as_deref().filter(|&path| !is_standard_stream(Some(path)));
        let destination = path
            .map(|path| ReportFormat::of_path(path).map(|format| (path, format)))
            .transpose()?;
        check_output(path)?;
        let class = Class::open(&self.class, &console.progress)?;
        let judge = self.exercise.judge(&self.limits, console)?;
        let gaps = judge::gaps();
        if gaps.contains(&MissingProtection::Files) && !self.unconfined {
            return Err(Error::Invalid(msg!("cli-needs-unconfined")));
        }
        class
            .remarks
            .iter()
            .cloned()
            .chain(MissingProtection::warning(&gaps))
            .for_each(|remark| console.note(remark));

        let rows = Mutex::new(vec![None; class.size()]);
        let jobs = self.jobs.map_or_else(threads::cores, |jobs| jobs as usize);
        class.mark(&judge, jobs, &console.progress, |place, row| {
            rows.lock().unwrap_or_else(PoisonError::into_inner)[place] = Some(row);
        })?;
        let rows = rows
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .into_iter()
            .flatten()
            .collect();
        let report = Report {
            title: class.name.clone(),
            rows,
            remarks: class.remarks,
            gaps,
            language: console.language,
        };
        // The results are printed first, so that a report that cannot be written loses none.
        let mut printed = Vec::new();
        match self.json {
            false => printed = report::of_class(&report).into_bytes(),
            true => report.write(&mut printed, ReportFormat::Json)?,
        }
        console.answer(&String::from_utf8_lossy(&printed))?;
        if let Some((path, format)) = destination {
            Destination::agreed(path).write(&console.progress, |out| report.write(out, format))?;
        }
        Ok(status_of(report.rows.iter().map(|row| row.outcome.verdict())))
    }
}

impl Cases {
    pub fn run(self, console: &Console) -> Result<ExitCode> {
        let exercise = Exercise::new(&self.exercise.brief()?, &console.progress)?;
        exercise.remarks.iter().for_each(|remark| console.note(remark.clone()));
        let inputs = exercise.inputs(&console.progress)?;
        let digits = inputs.len().to_string().len().max(3);
        for (input, number) in inputs.iter().zip(usize::from(!exercise.has_sample())..) {
            console.progress.report(number as u64, inputs.len() as u64);
            // Jutge.org shows its students the tests with "sample" in their names.
            let name =
                if number == 0 { "sample".into() } else { format!("test-{number:0digits$}") };
            put(console, &self.folder, &format!("{name}.inp"), input.standard_input().as_bytes())?;
            put(
                console,
                &self.folder,
                &format!("{name}.cor"),
                exercise.right_output(input)?.as_bytes(),
            )?;
            if exercise.hands_over_a_file() {
                put(console, &self.folder, &format!("{name}.txt"), input.text.as_bytes())?;
            }
        }
        let folder = excerpt(&self.folder.display().to_string(), 300);
        console.note(msg!("cli-cases-written", count = inputs.len(), folder));
        if exercise.hands_over_a_file() {
            console.note(msg!("cli-cases-board-files"));
        }
        Ok(ExitCode::SUCCESS)
    }
}
