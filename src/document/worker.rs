//! The thread that steps, and what it shares with the window's thread.
//!
//! The worker is *asleep* until there is an order, then *working* on it, then asleep again. A new order cancels the
//! one before. The worker takes the lock only through [`Link::lock`], which fails once its order is cancelled, and
//! orders are cancelled under that lock: so nothing stale is ever written. Frames go to one slot, where the latest wins.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::player::{Frame, Goal, Options, Player};
use super::task::{Waker, guarded};
use crate::error::Result;
use crate::progress::Progress;
use crate::timeline::Timeline;

pub struct State {
    pub timeline: Timeline,
    pub options: Options,
    pub frame: Option<Frame>,
    /// Set when the order has been carried out, or has failed.
    pub finished: Option<Result<()>>,
    pub progress: Arc<Progress>,
    order: Option<Goal>,
    quit: bool,
}

impl State {
    /// Whatever the worker is doing no longer counts.
    pub fn cancel(&mut self) {
        std::mem::take(&mut self.progress).cancel();
        (self.order, self.frame, self.finished) = (None, None, None);
    }
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    /// A panic under the lock has been reported already, and the state is still fit for saving.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The worker's way to the shared state, for the length of one order.
pub struct Link<'a> {
    shared: &'a Shared,
    pub progress: Arc<Progress>,
    pub wake: &'a Waker,
}

impl Link<'_> {
    pub fn lock(&self) -> Result<MutexGuard<'_, State>> {
        let state = self.shared.lock();
        self.progress.check().map(|()| state)
    }

    pub fn sleep_until(&self, due: Instant) -> Result<()> {
        if let Some(time) = due.checked_duration_since(Instant::now()) {
            drop(self.shared.changed.wait_timeout_while(self.lock()?, time, |_| self.progress.check().is_ok()));
        }
        self.progress.check()
    }
}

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
            quit: false,
        };
        let shared = Arc::new(Shared { state: Mutex::new(state), changed: Condvar::new() });
        let for_thread = shared.clone();
        std::thread::spawn(move || serve(&for_thread, &wake));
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
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.lock().quit = true;
        self.order(None);
    }
}

fn serve(shared: &Shared, wake: &Waker) {
    let mut player = Player::default();
    loop {
        let asleep = shared.changed.wait_while(shared.lock(), |state| state.order.is_none() && !state.quit);
        let mut state = asleep.unwrap_or_else(PoisonError::into_inner);
        let Some(goal) = state.order.take() else { return };
        let link = Link { shared, progress: state.progress.clone(), wake };
        drop(state);
        let result = guarded(|| player.pursue(goal, &link));
        if let Ok(mut state) = link.lock() {
            if result.is_err() {
                player = Player::default();
            }
            state.finished = Some(result);
            drop(state);
            wake();
        }
    }
}
