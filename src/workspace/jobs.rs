//! Work that runs off the window's thread, and what is done when it ends.

use super::Workspace;
use super::notice::Notice;
use super::question::Question;
use super::tab::TabId;
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::task::Task;
use crate::words::{Message, msg};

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
    pub fn doing(self) -> Message {
        match self {
            Self::Restore | Self::Open => msg!("doing-open"),
            Self::Save(_) => msg!("doing-save"),
            Self::Export => msg!("doing-export"),
            Self::Copy => msg!("doing-copy"),
            Self::Paste => msg!("doing-paste"),
            Self::Check => msg!("doing-check"),
        }
    }

    pub fn failure(self) -> Message {
        match self {
            Self::Restore | Self::Open => msg!("failed-open"),
            Self::Save(_) => msg!("failed-save"),
            Self::Export => msg!("failed-export"),
            Self::Copy => msg!("failed-copy"),
            Self::Paste => msg!("failed-paste"),
            Self::Check => msg!("failed-check"),
        }
    }

    /// Tabs come in the order in which they were asked for, and the latest copy is what the
    /// clipboard keeps.
    fn waits_for(self, earlier: Self) -> bool {
        matches!(
            (self, earlier),
            (Self::Open, Self::Open | Self::Restore) | (Self::Copy, Self::Copy)
        )
    }
}

/// What a job leaves to be done on the window's thread.
type Ending = Box<dyn FnOnce(&mut Workspace) + Send>;

pub struct Job {
    pub kind: JobKind,
    pub task: Task<Ending>,
}

impl Job {
    /// For a window that goes. A save is finished, an export takes its half-written file away, and
    /// restoring lets go of its locks. The others leave nothing behind.
    pub fn wind_up(self) {
        match self.kind {
            JobKind::Save(_) => {}
            JobKind::Restore | JobKind::Export => self.task.progress().cancel(),
            _ => return,
        }
        drop(self.task.wait());
    }
}

impl Workspace {
    /// `work` runs on a thread of its own, and then `finish` here, unless the work failed or was
    /// cancelled.
    pub(super) fn start_job<T: Send + 'static>(
        &mut self,
        kind: JobKind,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        finish: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let task = Task::spawn(self.wake.clone(), move |progress| {
            let done = work(progress)?;
            Ok(Box::new(move |workspace: &mut Self| finish(workspace, done)) as Ending)
        });
        self.jobs.push(Job { kind, task });
    }

    pub(super) fn finish_jobs(&mut self) {
        while let Some((index, result)) = self.finished_job() {
            let kind = self.jobs.remove(index).kind;
            match result {
                Ok(ending) => ending(self),
                Err(error) => self.fail(kind, error),
            }
        }
    }

    fn finished_job(&self) -> Option<(usize, Result<Ending>)> {
        let may_end = |&(index, job): &(usize, &Job)| {
            !self.jobs[..index].iter().any(|other| job.kind.waits_for(other.kind))
        };
        self.jobs
            .iter()
            .enumerate()
            .filter(may_end)
            .find_map(|(index, job)| Some((index, job.task.finished()?)))
    }

    pub(super) fn fail(&mut self, kind: JobKind, error: Error) {
        match error {
            Error::Cancelled => self.tell(Notice::news(msg!("notice-cancelled"))),
            error => {
                self.leaving = None;
                self.questions.push_back(Question::Failure { title: kind.failure(), error });
            }
        }
    }
}
