//! What the window's thread and the worker share: orders one way, frames the other, and the
//! timeline.
//!
//! A new order cancels the one before. The worker takes the lock only through [`Link::lock`], which
//! fails once its order is cancelled, and orders are cancelled under that lock: so nothing stale is
//! ever written. Frames go to one slot, where the latest wins.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use crate::error::Result;
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::support::task::Waker;
use crate::timeline::Timeline;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    TurnsPerSecond(f64),
    FlatOut,
}

/// What the window shows of one turn.
#[derive(Clone)]
pub struct Frame {
    pub world: World,
    pub tally: u128,
    pub marks: Marks,
    /// The turns just before, the latest first, if cells are coloured by age.
    pub past: Vec<World>,
}

/// What marks of change are drawn from.
#[derive(Clone)]
pub enum Marks {
    NotAsked,
    /// If working them out fails, it is not tried again for this frame.
    Asked,
    Between {
        before: Box<World>,
        after: Box<World>,
    },
}

impl Frame {
    pub fn of(world: World) -> Self {
        Self { tally: world.tally(), world, marks: Marks::NotAsked, past: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub pause_at_outcome: bool,
    pub marks: bool,
    pub ages: bool,
}

pub enum Goal {
    /// Show a turn that the timeline has reached.
    Seek(u64),
    /// The same, after filling in the plot if that is quick.
    Restore(u64),
    /// Put the world on show into the plot. No frame comes of it.
    Measure(World),
    Play {
        from: World,
        speed: Speed,
        until: Option<u64>,
    },
    Rewind {
        from: u64,
        speed: Speed,
    },
}

pub struct State {
    pub timeline: Timeline,
    pub options: Options,
    pub frame: Option<Frame>,
    /// Set when the order has been carried out, or has failed.
    pub finished: Option<Result<()>>,
    pub progress: Arc<Progress>,
    pub order: Option<Goal>,
    pub when_idle: WhenIdle,
}

/// What the worker does once it has no order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenIdle {
    Sleep,
    ReleaseCaches,
    Quit,
}

impl State {
    /// Whatever the worker is doing no longer counts.
    pub fn cancel(&mut self) {
        std::mem::take(&mut self.progress).cancel();
        self.order = None;
        self.frame = None;
        self.finished = None;
    }
}

pub struct Shared {
    pub state: Mutex<State>,
    pub changed: Condvar,
}

impl Shared {
    /// A panic under the lock has been reported already, and the content is not kept here.
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The worker's way to the shared state, for the length of one order.
pub struct Link<'a> {
    pub shared: &'a Shared,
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
            drop(
                self.shared
                    .changed
                    .wait_timeout_while(self.lock()?, time, |_| self.progress.check().is_ok()),
            );
        }
        self.progress.check()
    }
}
