//! The thread that steps a document's world. It sleeps until it gets an order, carries that out,
//! and sleeps again.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::link::{Link, PlaybackOptions, Shared, WhenIdle, WorkerOrder, WorkerState};
use super::player::Player;
use crate::support::task::{Waker, catch_panic};
use crate::support::threads;
use crate::timeline::Timeline;

/// The window's handle on the thread. Dropping the handle ends the thread.
pub struct PlaybackWorker {
    shared: Arc<Shared>,
}

impl PlaybackWorker {
    /// Starts the thread, which calls `wake` whenever it has something new to show.
    pub fn spawn(timeline: Timeline, wake: Waker) -> Self {
        let state = WorkerState {
            timeline,
            options: PlaybackOptions::default(),
            twin: None,
            frame: None,
            finished: None,
            progress: Arc::default(),
            order: None,
            when_idle: WhenIdle::Sleep,
        };
        let shared = Arc::new(Shared { state: Mutex::new(state), changed: Condvar::new() });
        let for_thread = shared.clone();
        threads::spawn(move || serve(&for_thread, &wake));
        Self { shared }
    }

    /// Locks the state that is shared with the thread.
    pub fn lock(&self) -> MutexGuard<'_, WorkerState> {
        self.shared.lock()
    }

    /// Cancels the order under way, and gives the next order if there is one.
    pub fn order(&self, order: Option<WorkerOrder>) {
        let mut state = self.lock();
        state.cancel();
        state.order = order;
        self.shared.changed.notify_all();
    }

    /// Asks the thread to free the engines' caches once it is idle.
    pub fn release_caches(&self) {
        self.lock().when_idle = WhenIdle::ReleaseCaches;
        self.shared.changed.notify_all();
    }
}

impl Drop for PlaybackWorker {
    fn drop(&mut self) {
        self.lock().when_idle = WhenIdle::Quit;
        self.order(None);
    }
}

/// The thread's main loop.
fn serve(shared: &Shared, wake: &Waker) {
    let mut player = Player::default();
    loop {
        let is_idle =
            |state: &mut WorkerState| state.order.is_none() && state.when_idle == WhenIdle::Sleep;
        let woken = shared.changed.wait_while(shared.lock(), is_idle);
        let mut state = woken.unwrap_or_else(PoisonError::into_inner);
        let Some(order) = state.order.take() else {
            if std::mem::replace(&mut state.when_idle, WhenIdle::Sleep) == WhenIdle::Quit {
                return;
            }
            drop(state);
            player = Player::default();
            continue;
        };
        let link = Link { shared, progress: state.progress.clone(), wake };
        drop(state);
        let result = catch_panic(|| player.pursue(order, &link));
        let failed = result.is_err();
        // The lock is refused if the order was cancelled, and then nobody wants its result.
        let Ok(mut state) = link.lock() else { continue };
        state.finished = Some(result);
        drop(state);
        wake();
        if failed {
            player = Player::default();
        }
    }
}
