//! One marking of some students, in the background.

use std::sync::mpsc::{self, Receiver};

use crate::course::{Gradebook, Handed, Marked, mark};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::threads;

/// Dropping it stops the marking.
pub struct ClassRun {
    /// The work that waits until the user agrees to run it.
    waiting: Vec<Handed>,
    started: Option<(Task<()>, Receiver<Marked>)>,
}

impl ClassRun {
    pub(super) fn new(handed: Vec<Handed>) -> Self {
        Self { waiting: handed, started: None }
    }

    pub(super) fn start(&mut self, book: &Gradebook, wake: &Waker) {
        if self.started.is_some() {
            return;
        }
        let handed = std::mem::take(&mut self.waiting);
        let assignment = book.assignment.clone();
        let (sender, results) = mpsc::channel();
        let wake_window = wake.clone();
        let task = Task::spawn(wake.clone(), move |progress| {
            let judge = assignment.judge(progress)?;
            mark(&handed, (&assignment, &judge), threads::cores(), progress, |marked| {
                if sender.send(marked).is_ok() {
                    wake_window();
                }
            })
        });
        self.started = Some((task, results));
    }

    /// Returns the progress, unless the marking still needs the user's consent.
    pub fn progress(&self) -> Option<&Progress> {
        Some(self.started.as_ref()?.0.progress())
    }

    /// Returns the new results, and how the marking has ended if it has.
    pub(super) fn poll(&self) -> (Vec<Marked>, Option<Result<()>>) {
        let Some((task, results)) = &self.started else { return (Vec::new(), None) };
        // The end is asked for first, so that no result can come between the last one and the end.
        let end = task.take_result();
        (results.try_iter().collect(), end)
    }
}

impl Drop for ClassRun {
    /// Waits until the tested processes and their folders are gone.
    fn drop(&mut self) {
        if let Some((task, _)) = &self.started {
            task.progress().cancel();
            if let Err(error) = task.wait() {
                log::debug!("a marking was stopped: {error}");
            }
        }
    }
}
