//! A queue of background jobs. Each part with such work owns a queue, and takes in the results.

use super::tabs::TabId;
use crate::error::{Error, Result};
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::words::{Message, msg};

/// What a job does, which decides its messages and its place in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Restore,
    Open,
    Save(TabId),
    Export,
    Copy,
    Paste,
    Check,
}

impl JobKind {
    /// The text of the status bar while the job runs.
    pub fn label(self) -> Message {
        match self {
            Self::Restore | Self::Open => msg!("doing-open"),
            Self::Save(_) => msg!("doing-save"),
            Self::Export => msg!("doing-export"),
            Self::Copy => msg!("doing-copy"),
            Self::Paste => msg!("doing-paste"),
            Self::Check => msg!("doing-check"),
        }
    }

    pub fn failure_title(self) -> Message {
        match self {
            Self::Restore | Self::Open => msg!("failed-open"),
            Self::Save(_) => msg!("failed-save"),
            Self::Export => msg!("failed-export"),
            Self::Copy => msg!("failed-copy"),
            Self::Paste => msg!("failed-paste"),
            Self::Check => msg!("failed-check"),
        }
    }

    /// Whether jobs of this kind finish in the order in which they began. Tabs must open in that
    /// order, and the clipboard must keep the latest copy.
    fn finishes_in_order(self) -> bool {
        matches!(self, Self::Open | Self::Copy)
    }
}

/// A job that failed or was cancelled.
pub struct JobFailure {
    pub kind: JobKind,
    pub error: Error,
}

/// A running job, whatever its result will be.
pub struct JobStatus<'a> {
    pub kind: JobKind,
    pub started: Instant,
    pub progress: &'a Progress,
}

struct Job<T> {
    kind: JobKind,
    started: Instant,
    task: Task<T>,
}

/// Running jobs whose results are of type `T`, the oldest first.
pub struct Jobs<T: Send + 'static> {
    running: Vec<Job<T>>,
    wake: Waker,
}

impl<T: Send + 'static> Jobs<T> {
    pub fn new(wake: &Waker) -> Self {
        Self { running: Vec::new(), wake: wake.clone() }
    }

    /// Runs `work` on a thread of its own.
    pub fn start(
        &mut self,
        kind: JobKind,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
    ) {
        let task = Task::spawn(self.wake.clone(), work);
        self.running.push(Job { kind, started: Instant::now(), task });
    }

    pub fn has(&self, kind: JobKind) -> bool {
        self.running.iter().any(|job| job.kind == kind)
    }

    pub fn oldest(&self) -> Option<JobStatus<'_>> {
        let job = self.running.first()?;
        Some(JobStatus { kind: job.kind, started: job.started, progress: job.task.progress() })
    }

    pub fn cancel(&self, kind: JobKind) {
        for job in self.running.iter().filter(|job| job.kind == kind) {
            job.task.progress().cancel();
        }
    }

    /// Removes a job that has ended, and returns its result. Jobs of the kind `held_back` stay.
    pub fn take_finished(&mut self, held_back: Option<JobKind>) -> Result<Option<T>, JobFailure> {
        for (index, &Job { kind, ref task, .. }) in self.running.iter().enumerate() {
            let follows_same_kind = self.running[..index].iter().any(|job| job.kind == kind);
            if held_back == Some(kind) || follows_same_kind && kind.finishes_in_order() {
                continue;
            }
            if let Some(result) = task.take_result() {
                self.running.remove(index);
                return result.map(Some).map_err(|error| JobFailure { kind, error });
            }
        }
        Ok(None)
    }
}

impl<T: Send + 'static> Drop for Jobs<T> {
    /// Waits until a save is complete, an export has removed its half-written file, and a restore
    /// has released its locks. The other jobs leave nothing behind.
    fn drop(&mut self) {
        for Job { kind, task, .. } in self.running.drain(..) {
            match kind {
                JobKind::Save(_) => {}
                JobKind::Restore | JobKind::Export => task.progress().cancel(),
                JobKind::Open | JobKind::Copy | JobKind::Paste | JobKind::Check => continue,
            }
            if let Err(error) = task.wait() {
                log::debug!("a {kind:?} job ended with the window: {error}");
            }
        }
    }
}
