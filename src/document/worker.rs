//! The thread that steps. It is asleep until there is an order, then works on it, then sleeps
//! again.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::link::{Goal, Link, Options, Shared, State, WhenIdle};
use super::player::Player;
use crate::support::task::{Waker, guarded};
use crate::support::threads;
use crate::timeline::Timeline;

pub struct Worker {
    shared: Arc<Shared>,
}

impl Worker {
    pub fn spawn(timeline: Timeline, wake: Waker) -> Self {
        let state = State {
            timeline,
            options: Options::default(),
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

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.shared.lock()
    }

    /// Replaces whatever was ordered before; `None` only stops it.
    pub fn order(&self, goal: Option<Goal>) {
        let mut state = self.lock();
        state.cancel();
        state.order = goal;
        self.shared.changed.notify_all();
    }

    pub fn release_caches(&self) {
        self.lock().when_idle = WhenIdle::ReleaseCaches;
        self.shared.changed.notify_all();
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.lock().when_idle = WhenIdle::Quit;
        self.order(None);
    }
}

fn serve(shared: &Shared, wake: &Waker) {
    let mut player = Player::default();
    loop {
        let is_idle =
            |state: &mut State| state.order.is_none() && state.when_idle == WhenIdle::Sleep;
        let mut state = shared
            .changed
            .wait_while(shared.lock(), is_idle)
            .unwrap_or_else(PoisonError::into_inner);
        let Some(goal) = state.order.take() else {
            if std::mem::replace(&mut state.when_idle, WhenIdle::Sleep) == WhenIdle::Quit {
                return;
            }
            drop(state);
            player = Player::default();
            continue;
        };
        let link = Link { shared, progress: state.progress.clone(), wake };
        drop(state);
        let result = guarded(|| player.pursue(goal, &link));
        let failed = result.is_err();
        if link.lock().map(|mut state| state.finished = Some(result)).is_ok() {
            wake();
            if failed {
                player = Player::default();
            }
        }
    }
}
