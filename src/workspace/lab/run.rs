//! An experiment whose results can be looked at while it runs, and stay when it stops.

use std::sync::{Arc, Mutex, PoisonError};

use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::words::{Message, msg};

/// Lets an experiment change its results under their lock, and then wakes the window.
pub type Publish<'a, T> = &'a dyn Fn(&mut dyn FnMut(&mut T));

/// Carries out a plan, and publishes its results as they come.
type Work<Plan, T> = fn(&Plan, &Progress, Publish<T>) -> Result<()>;

/// An experiment's plan, and its results of type `T` so far.
pub struct ExperimentRun<Plan, T> {
    pub plan: Plan,
    /// Why the experiment ended early.
    pub stop_reason: Option<Message>,
    task: Option<Task<()>>,
    results: Arc<Mutex<T>>,
}

impl<Plan: Clone + Send + 'static, T: Default + Send + 'static> ExperimentRun<Plan, T> {
    /// Runs `work` on a thread of its own.
    pub(super) fn start(plan: Plan, wake: &Waker, work: Work<Plan, T>) -> Self {
        let results = Arc::<Mutex<T>>::default();
        let own_plan = plan.clone();
        let shared = results.clone();
        let wake_window = wake.clone();
        let task = Task::spawn(wake.clone(), move |progress| {
            work(&own_plan, progress, &|change| {
                change(&mut shared.lock().unwrap_or_else(PoisonError::into_inner));
                wake_window();
            })
        });
        Self { plan, stop_reason: None, task: Some(task), results }
    }

    /// Returns the progress of the experiment while it runs.
    pub fn progress(&self) -> Option<&Progress> {
        self.task.as_ref().map(Task::progress)
    }

    /// Calls `read` on the results so far. Keep it short, since the experiment waits meanwhile.
    pub fn with_results<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.results.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn stop(&self) {
        if let Some(progress) = self.progress() {
            progress.cancel();
        }
    }

    /// Notes that the experiment has ended, if it has.
    pub(super) fn poll(&mut self) {
        if let Some(ended) = self.task.as_ref().and_then(Task::take_result) {
            self.task = None;
            self.stop_reason = ended.err().map(|error| match error {
                Error::Cancelled => msg!("lab-stopped"),
                error => error.message(),
            });
        }
    }
}
