//! One test of a program or one marking of a class, in the background. A program is a class of one,
//! which is tested again whenever it is saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use crate::error::{Error, Result};
use crate::judge::report::ClassReport;
use crate::judge::{
    Class, ClassRow, ExerciseSpec, Judge, Limits, MissingProtection, Program, RunOptions,
};
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::threads;
use crate::words::{Language, Message, msg};
use crate::workspace::storage::{self, file_name};

/// The exercise, and the limits of each run of a program.
#[derive(Clone, Debug, Default)]
pub struct JudgeConfig {
    pub exercise: ExerciseSpec,
    pub limits: Limits,
}

/// Whether one program is tested or a whole class is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkingSubject {
    Program,
    Class,
}

/// How far a run has come.
pub enum MarkingStage {
    /// This system cannot confine a program, and the user has not yet agreed to run it anyway.
    NeedsConsent,
    /// The task is building or running programs, and sends what it learns through `updates`.
    Running { task: Task<()>, updates: Receiver<RunUpdate> },
    /// Every program has its verdict.
    Finished,
    /// The run was cancelled or refused, for this reason. The rows so far stay.
    Stopped(Message),
}

/// What the judging thread sends to the window's thread as it goes.
pub enum RunUpdate {
    ReadProgram(Program),
    Remarks(Vec<Message>),
    Row(usize, ClassRow),
}

/// A program or a class, with its results so far.
pub struct MarkingRun {
    pub subject: MarkingSubject,
    pub path: PathBuf,
    pub stage: MarkingStage,
    /// The results, by each submission's place in the order of names.
    pub rows: BTreeMap<usize, ClassRow>,
    /// The place of the row whose failing board is on show.
    pub chosen: Option<usize>,
    pub remarks: Vec<Message>,
    /// What this system cannot keep the programs from doing.
    pub missing_protections: Vec<MissingProtection>,
    config: JudgeConfig,
    /// The program as it was when its test began.
    tested: Option<Program>,
    /// A task that ends when the program has been saved with a change.
    next_save: Option<Task<Program>>,
}

impl MarkingRun {
    /// Starts the run, unless the system cannot protect the user's files from the programs.
    pub(super) fn new(
        subject: MarkingSubject,
        path: PathBuf,
        config: JudgeConfig,
        missing: Vec<MissingProtection>,
        wake: &Waker,
    ) -> Self {
        let mut run = Self {
            subject,
            path,
            stage: MarkingStage::NeedsConsent,
            rows: BTreeMap::new(),
            chosen: None,
            remarks: Vec::new(),
            missing_protections: missing,
            config,
            tested: None,
            next_save: None,
        };
        if !run.missing_protections.contains(&MissingProtection::Files) {
            run.start(wake);
        }
        run
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    /// Returns the progress of the run while it lasts.
    pub fn progress(&self) -> Option<&Progress> {
        let MarkingStage::Running { task, .. } = &self.stage else { return None };
        Some(task.progress())
    }

    pub fn chosen_row(&self) -> Option<&ClassRow> {
        self.rows.get(&self.chosen?)
    }

    /// Starts again with another exercise, unless the run still needs consent.
    pub(super) fn revise(&mut self, config: JudgeConfig, wake: &Waker) {
        self.config = config;
        if !matches!(self.stage, MarkingStage::NeedsConsent) {
            self.start(wake);
        }
    }

    /// Starts from the beginning, and forgets the results so far.
    pub(super) fn start(&mut self, wake: &Waker) {
        let (sender, updates) = mpsc::channel();
        let wake_window = wake.clone();
        let send = move |update| {
            if sender.send(update).is_ok() {
                wake_window();
            }
        };
        let subject = self.subject;
        let path = self.path.clone();
        let config = self.config.clone();
        let task = Task::spawn(wake.clone(), move |progress| match subject {
            MarkingSubject::Program => test_program(&path, &config, progress, send),
            MarkingSubject::Class => mark_class(&path, &config, progress, send),
        });
        self.stage = MarkingStage::Running { task, updates };
        self.rows.clear();
        self.chosen = None;
        self.remarks.clear();
        self.tested = None;
        self.next_save = None;
    }

    /// Takes in new results, and returns whether the run has just ended.
    pub(super) fn poll(&mut self, wake: &Waker) -> bool {
        if self.next_save.as_ref().and_then(Task::take_result).is_some() {
            self.start(wake);
        }
        let MarkingStage::Running { task, updates } = &self.stage else { return false };
        // The end is asked for first, so that no update can come between the last one and the end.
        let outcome = task.take_result();
        for update in updates.try_iter() {
            match update {
                RunUpdate::ReadProgram(program) => self.tested = Some(program),
                RunUpdate::Remarks(remarks) => self.remarks.extend(remarks),
                RunUpdate::Row(place, row) => drop(self.rows.insert(place, row)),
            }
        }
        self.stage = match outcome {
            None => return false,
            Some(Ok(())) => MarkingStage::Finished,
            Some(Err(Error::Cancelled)) => MarkingStage::Stopped(match self.subject {
                MarkingSubject::Program => msg!("testing-cancelled"),
                MarkingSubject::Class => msg!("testing-unfinished"),
            }),
            Some(Err(error)) => MarkingStage::Stopped(error.message()),
        };
        if self.subject == MarkingSubject::Program {
            self.next_save = Some(watch_program(self.path.clone(), self.tested.take(), wake));
        }
        true
    }

    /// Returns the report of the rows so far, which says so if the run did not finish.
    pub(super) fn report(&self, language: Language) -> ClassReport {
        let mut remarks = self.remarks.clone();
        if !matches!(self.stage, MarkingStage::Finished) {
            remarks.insert(0, msg!("testing-unfinished"));
        }
        let rows = self.rows.values().cloned().collect();
        let missing_protections = self.missing_protections.clone();
        ClassReport { title: self.name(), rows, remarks, missing_protections, language }
    }
}

/// Tests the program at `path`. `send` gets the program as it was read, the exercise's remarks, and
/// then the result as row 0.
fn test_program(
    path: &Path,
    config: &JudgeConfig,
    progress: &Progress,
    send: impl Fn(RunUpdate),
) -> Result<()> {
    let program = Program::at(path, progress)?;
    send(RunUpdate::ReadProgram(program.clone()));
    let judge = Judge::new(&config.exercise, config.limits, progress)?;
    send(RunUpdate::Remarks(judge.exercise.remarks.clone()));
    let on_progress = &|done, total| progress.report(done, total);
    let options = RunOptions { jobs: threads::cores(), progress, on_progress };
    let (outcome, _) = judge.test(&program, options)?;
    send(RunUpdate::Row(0, ClassRow { name: file_name(path), outcome }));
    Ok(())
}

/// Marks the class at `path`. `send` gets the remarks on the class and the exercise, and then each
/// row with its place.
fn mark_class(
    path: &Path,
    config: &JudgeConfig,
    progress: &Progress,
    send: impl Fn(RunUpdate) + Sync,
) -> Result<()> {
    let class = Class::open(path, progress)?;
    let judge = Judge::new(&config.exercise, config.limits, progress)?;
    send(RunUpdate::Remarks([&class.remarks[..], &judge.exercise.remarks].concat()));
    class.mark(&judge, threads::cores(), progress, |place, row| send(RunUpdate::Row(place, row)))
}

/// Starts a task that ends when `path` holds a readable program other than `tested`.
fn watch_program(path: PathBuf, tested: Option<Program>, wake: &Waker) -> Task<Program> {
    Task::spawn(wake.clone(), move |progress| {
        storage::wait_for_change(std::slice::from_ref(&path), progress, || {
            Program::at(&path, progress).ok().filter(|program| Some(program) != tested.as_ref())
        })
    })
}
