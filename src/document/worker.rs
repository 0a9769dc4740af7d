//! The thread that steps a document's world. It gives the player its ticks, and sleeps between them
//! and while there is no order.

use std::sync::{Arc, Mutex, MutexGuard};

use super::link::{Link, PlaybackOptions, Shared, WhenIdle, WorkerOrder, WorkerState};
use super::player::Player;
use crate::error::Result;
use crate::support::clock::Instant;
use crate::support::task::{Waker, catch_panic};
use crate::support::threads::{self, Thread};
use crate::timeline::Timeline;

/// The window's handle on the thread. Dropping the handle ends the thread.
pub struct PlaybackWorker {
    shared: Arc<Shared>,
    thread: Thread,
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
        let shared = Arc::new(Shared(Mutex::new(state)));
        let for_thread = shared.clone();
        let thread = threads::spawn(move || serve(&for_thread, &wake));
        Self { shared, thread }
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
        self.thread.unpark();
    }

    /// Asks the thread to free the engines' caches once it is idle.
    pub fn release_caches(&self) {
        self.lock().when_idle = WhenIdle::ReleaseCaches;
        self.thread.unpark();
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
        let mut state = shared.lock();
        let Some(order) = state.order.take() else {
            let when_idle = std::mem::replace(&mut state.when_idle, WhenIdle::Sleep);
            drop(state);
            match when_idle {
                WhenIdle::Sleep => threads::park(None),
                WhenIdle::ReleaseCaches => player = Player::default(),
                WhenIdle::Quit => return,
            }
            continue;
        };
        let link = Link { shared, progress: state.progress.clone(), wake };
        drop(state);
        let result = catch_panic(|| carry_out(order, &mut player, &link));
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

/// Ticks the player until the order is done or cancelled. A new order cuts the sleep short.
fn carry_out(order: WorkerOrder, player: &mut Player, link: &Link) -> Result<()> {
    let mut motion = player.begin(order, link)?;
    while let Some(under_way) = motion {
        if let Some(time) = under_way.due.checked_duration_since(Instant::now()) {
            threads::park(Some(time));
        }
        link.progress.check()?;
        motion = player.tick(under_way, link)?;
    }
    Ok(())
}
