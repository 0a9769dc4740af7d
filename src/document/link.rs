//! What the window's thread and the worker share: orders one way, frames the other, and the
//! timeline.
//!
//! A new order cancels the previous order. The worker takes the lock only through [`Link::lock`],
//! which fails once its order is cancelled, and orders are cancelled under that lock. So nothing
//! stale is ever written. Frames go to a single slot, where the latest replaces any other.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::twin_track::{TwinFrame, TwinTrack};
use crate::ecosystem::Histogram;
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::task::Waker;
use crate::timeline::Timeline;
use crate::world::World;

/// How fast a run is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    TurnsPerSecond(f64),
    /// As fast as the engine can step.
    Unlimited,
}

/// What the window shows of one turn.
#[derive(Clone)]
pub struct DisplayFrame {
    pub world: World,
    /// Life's population, or an ecosystem's total life.
    pub population_or_life: u128,
    pub marks: ChangeMarks,
    /// The turns just before, the latest first, if cells are coloured by age or by change.
    pub past: Vec<World>,
    /// An ecosystem's histogram, if that is on show.
    pub histogram: Option<Histogram>,
    /// The second board of a comparison.
    pub twin: Option<TwinFrame>,
}

/// The boards that the marks of change on a frame are drawn from.
#[derive(Clone)]
pub enum ChangeMarks {
    /// The worker has not been asked for the boards, nor for anything else that it adds to a frame.
    NotAsked,
    /// The worker has been asked for the boards. If it fails, it is not asked again for this frame.
    Asked,
    /// The boards of the turn before and the turn after.
    Between { before: Box<World>, after: Box<World> },
}

impl DisplayFrame {
    /// A frame of `world` alone, without marks or ages.
    pub fn of(world: World) -> Self {
        let population_or_life = world.population_or_life();
        Self {
            world,
            population_or_life,
            marks: ChangeMarks::NotAsked,
            past: Vec::new(),
            histogram: None,
            twin: None,
        }
    }
}

/// The user's settings that the worker follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlaybackOptions {
    /// Whether a run pauses at the turn where its outcome is evident.
    pub pause_at_outcome: bool,
    /// Whether frames need the boards for marks of change.
    pub marks: bool,
    /// Whether frames need the past boards for colouring cells by age.
    pub ages: bool,
    /// Whether frames need the turn before, for colouring an ecosystem by change.
    pub changes: bool,
    pub histogram: bool,
}

/// What the worker is told to do.
pub enum WorkerOrder {
    /// Show a turn that the timeline has reached.
    Seek(u64),
    /// Like `Seek`, but first fill in the plot if that is quick.
    Restore(u64),
    /// Put the world on show into the plot, without sending a frame.
    Measure(World),
    /// Run forwards from a world, up to the turn `until` if there is one.
    Play { from: World, speed: Speed, until: Option<u64> },
    /// Run backwards from a turn to the start.
    Rewind { from: u64, speed: Speed },
}

/// Everything that the two threads share, under one lock.
pub struct WorkerState {
    pub timeline: Timeline,
    pub options: PlaybackOptions,
    /// The twin, while the case is being compared.
    pub twin: Option<TwinTrack>,
    /// The latest frame that the window has not taken yet.
    pub frame: Option<DisplayFrame>,
    /// Set when the order has been carried out, or has failed.
    pub finished: Option<Result<()>>,
    /// The progress of the current order, through which it is also cancelled.
    pub progress: Arc<Progress>,
    /// An order that the worker has not begun yet.
    pub order: Option<WorkerOrder>,
    pub when_idle: WhenIdle,
}

/// What the worker does once it has no order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhenIdle {
    Sleep,
    ReleaseCaches,
    Quit,
}

impl WorkerState {
    /// The track of the twin, up to date with the timeline, if there is a comparison.
    pub fn twin_track(&mut self) -> Option<&mut TwinTrack> {
        let track = self.twin.as_mut()?;
        track.follow(self.timeline.edit_log());
        Some(track)
    }

    /// Cancels the current order, and discards whatever it has produced.
    pub fn cancel(&mut self) {
        std::mem::take(&mut self.progress).cancel();
        self.order = None;
        self.frame = None;
        self.finished = None;
    }
}

/// The shared state, under its lock.
pub struct Shared(pub Mutex<WorkerState>);

impl Shared {
    /// Locks the state, even after a panic under the lock. Such a panic has been reported already,
    /// and cannot have harmed the content, which is not kept here.
    pub fn lock(&self) -> MutexGuard<'_, WorkerState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The worker's access to the shared state, for the length of one order.
pub struct Link<'a> {
    pub shared: &'a Shared,
    pub progress: Arc<Progress>,
    pub wake: &'a Waker,
}

impl Link<'_> {
    /// Locks the state, or fails if the order has been cancelled.
    pub fn lock(&self) -> Result<MutexGuard<'_, WorkerState>> {
        let state = self.shared.lock();
        if self.progress.is_cancelled() { Err(Error::Cancelled) } else { Ok(state) }
    }
}
