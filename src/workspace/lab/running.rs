//! An experiment whose results can be looked at while it runs, and stay when it stops.

use std::sync::{Arc, Mutex, PoisonError};

use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::words::{Message, msg};

/// Changes the results, and wakes the window.
pub type Publish<'a, T> = &'a dyn Fn(&mut dyn FnMut(&mut T));

pub struct Running<Plan, T> {
    pub plan: Plan,
    /// Why it ended early.
    pub cut_short: Option<Message>,
    task: Option<Task<()>>,
    results: Arc<Mutex<T>>,
}

impl<Plan: Clone + Send + 'static, T: Default + Send + 'static> Running<Plan, T> {
    pub(super) fn start(
        plan: Plan,
        wake: &Waker,
        work: fn(&Plan, &Progress, Publish<T>) -> Result<()>,
    ) -> Self {
        let results = Arc::<Mutex<T>>::default();
        let (own_plan, shared, woken) = (plan.clone(), results.clone(), wake.clone());
        let task = Task::spawn(wake.clone(), move |progress| {
            work(&own_plan, progress, &|change| {
                change(&mut shared.lock().unwrap_or_else(PoisonError::into_inner));
                woken();
            })
        });
        Self { plan, cut_short: None, task: Some(task), results }
    }

    /// While it runs.
    pub fn progress(&self) -> Option<&Progress> {
        self.task.as_ref().map(Task::progress)
    }

    /// Keep `look` short: the experiment waits meanwhile.
    pub fn look<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.results.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn stop(&self) {
        self.progress().into_iter().for_each(Progress::cancel);
    }

    pub(super) fn poll(&mut self) {
        if let Some(ended) = self.task.as_ref().and_then(Task::finished) {
            self.task = None;
            self.cut_short = ended.err().map(|error| match error {
                Error::Cancelled => msg!("lab-stopped"),
                error => error.message(),
            });
        }
    }
}
