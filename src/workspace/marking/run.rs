//! One test of a program in the background, which is repeated whenever the program is saved.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use crate::course::Assignment;
use crate::error::{Error, Result};
use crate::judge::{MissingProtection, Program, RunOptions, TestOutcome};
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::threads;
use crate::system;
use crate::words::{Message, msg};
use crate::workspace::storage::{self, file_name};

/// How far a run has come.
pub enum MarkingStage {
    /// This system cannot confine a program, and the user has not yet agreed to run it anyway.
    NeedsConsent,
    /// The task is building or running the program, and sends what it learns through `updates`.
    Running {
        task: Task<TestOutcome>,
        updates: Receiver<RunUpdate>,
    },
    Finished(Box<TestOutcome>),
    /// The run was cancelled or refused, for this reason.
    Stopped(Message),
}

/// What the judging thread sends to the window's thread as it goes.
pub enum RunUpdate {
    ReadProgram(Program),
    Remarks(Vec<Message>),
}

/// A program, with its result once there is one.
pub struct MarkingRun {
    pub path: PathBuf,
    pub stage: MarkingStage,
    pub remarks: Vec<Message>,
    /// What this system cannot keep the program from doing.
    pub missing_protections: Vec<MissingProtection>,
    assignment: Assignment,
    /// The program as it was when its test began.
    tested: Option<Program>,
    /// A task that ends when the program has been saved with a change.
    next_save: Option<Task<Program>>,
}

impl MarkingRun {
    /// Starts the run, unless the system cannot protect the user's files from the program.
    pub(super) fn new(
        path: PathBuf,
        assignment: Assignment,
        missing: Vec<MissingProtection>,
        wake: &Waker,
    ) -> Self {
        let mut run = Self {
            path,
            stage: MarkingStage::NeedsConsent,
            remarks: Vec::new(),
            missing_protections: missing,
            assignment,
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

    pub fn outcome(&self) -> Option<&TestOutcome> {
        if let MarkingStage::Finished(outcome) = &self.stage { Some(outcome) } else { None }
    }

    /// Starts again with another exercise, unless the run still needs consent.
    pub(super) fn revise(&mut self, assignment: Assignment, wake: &Waker) {
        self.assignment = assignment;
        if !matches!(self.stage, MarkingStage::NeedsConsent) {
            self.start(wake);
        }
    }

    /// Starts from the beginning, and forgets any result.
    pub(super) fn start(&mut self, wake: &Waker) {
        let (sender, updates) = mpsc::channel();
        let wake_window = wake.clone();
        let send = move |update| {
            if sender.send(update).is_ok() {
                wake_window();
            }
        };
        let path = self.path.clone();
        let assignment = self.assignment.clone();
        let task = Task::spawn(wake.clone(), move |progress| {
            test_program(&path, &assignment, progress, send)
        });
        self.stage = MarkingStage::Running { task, updates };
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
            }
        }
        self.stage = match outcome {
            None => return false,
            Some(Ok(outcome)) => MarkingStage::Finished(outcome.into()),
            Some(Err(Error::Cancelled)) => MarkingStage::Stopped(msg!("testing-cancelled")),
            Some(Err(error)) => MarkingStage::Stopped(error.message()),
        };
        self.next_save = Some(watch_program(self.path.clone(), self.tested.take(), wake));
        true
    }
}

/// Tests the program at `path`. `send` gets the program as it was read, and the exercise's remarks.
fn test_program(
    path: &Path,
    assignment: &Assignment,
    progress: &Progress,
    send: impl Fn(RunUpdate),
) -> Result<TestOutcome> {
    system::require_a_desktop()?;
    let program = Program::at(path, progress)?;
    send(RunUpdate::ReadProgram(program.clone()));
    let judge = assignment.judge(progress)?;
    send(RunUpdate::Remarks(judge.remarks()));
    let on_progress = &|done, total| progress.report(done, total);
    let options = RunOptions { jobs: threads::cores(), tries_skills: false, progress, on_progress };
    Ok(judge.test(&program, options)?.0)
}

/// Starts a task that ends when `path` holds a readable program other than `tested`.
fn watch_program(path: PathBuf, tested: Option<Program>, wake: &Waker) -> Task<Program> {
    Task::spawn(wake.clone(), move |progress| {
        system::require_a_desktop()?;
        storage::wait_for_change(std::slice::from_ref(&path), progress, || {
            Program::at(&path, progress).ok().filter(|program| Some(program) != tested.as_ref())
        })
    })
}
