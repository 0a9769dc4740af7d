//! An open file: its cases, the turn on show, undo, and the worker that steps it.
//!
//! The window's thread owns the document, and nothing here waits for the worker.

mod cases;
mod editing;
mod player;
mod recovery;
mod task;
#[cfg(test)]
mod tests;
mod undo;
mod worker;

use std::path::PathBuf;
use std::sync::Arc;

use cases::Shelf;
use player::Goal;
pub use player::{Frame, Options, Speed};
pub use recovery::Slot;
pub use task::{Task, Waker};
pub use undo::Direction;
use undo::UndoStack;
use worker::Worker;

use crate::error::Result;
use crate::formats::{Style, WorldFile};
use crate::timeline::Timeline;
use crate::world::{Edit, MAX_TURN, World};

#[derive(Clone, Debug, Default)]
pub enum Activity {
    #[default]
    Paused,
    Playing {
        until: Option<u64>,
    },
    Rewinding,
    /// On the way to a turn, with nothing shown until it is reached. The timeline ended at `from`.
    Seeking {
        from: u64,
        turn: u64,
    },
    /// A slow edit is being made.
    Applying {
        name: String,
        edit: Arc<Edit>,
        was_playing: bool,
    },
}

pub struct Document {
    pub path: Option<PathBuf>,
    pub style: Style,
    shelf: Shelf,
    worker: Worker,
    frame: Frame,
    /// Counts the frames shown, so that pictures of them can be cached.
    revision: u64,
    /// One more than the revision for which marks of change were last ordered, so that a failure is not retried.
    marks_tried: u64,
    /// An undo has changed the timeline, and the frame is not of it yet.
    stale: bool,
    activity: Activity,
    speed: Speed,
    undo: UndoStack,
    /// The last undo step belongs to a gesture that is still going on.
    in_gesture: bool,
    /// The XOR of the marks of all steps done. Equal states are equal documents.
    state: u64,
    saved_state: u64,
}

impl Document {
    pub fn new(file: WorldFile, path: Option<PathBuf>, wake: Waker) -> Self {
        let world = file.cases[0].world.clone();
        Self {
            path,
            style: file.style,
            shelf: Shelf::new(file.cases),
            worker: Worker::spawn(Timeline::new(world.clone()), wake),
            frame: Frame::of(world),
            revision: 0,
            marks_tried: 0,
            stale: false,
            activity: Activity::Paused,
            speed: Speed::FlatOut,
            undo: UndoStack::default(),
            in_gesture: false,
            state: 0,
            saved_state: 0,
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn world(&self) -> &World {
        &self.frame.world
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// Forwards or backwards.
    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing { .. } | Activity::Rewinding)
    }

    /// Keep `look` short: the worker waits meanwhile.
    pub fn timeline<T>(&self, look: impl FnOnce(&Timeline) -> T) -> T {
        look(&self.worker.lock().timeline)
    }

    /// How far a seek has come, if that is known.
    pub fn progress(&self) -> Option<f32> {
        let state = self.worker.lock();
        match self.activity {
            Activity::Seeking { from, turn } if turn > from => {
                (turn < MAX_TURN).then(|| (state.timeline.end() - from) as f32 / (turn - from) as f32)
            }
            _ => state.progress.fraction(),
        }
    }

    fn show(&mut self, frame: Frame) {
        (self.frame, self.stale) = (frame, false);
        self.revision += 1;
    }

    /// Takes in what the worker has done. An activity that has just ended is returned, or its failure.
    pub fn poll(&mut self) -> Option<Result<Activity>> {
        let (frame, finished) = {
            let mut state = self.worker.lock();
            let due = self.is_playing() || state.finished.is_some();
            (state.frame.take_if(|_| due), state.finished.take())
        };
        let ended = finished.map(|result| (result, std::mem::take(&mut self.activity)));
        match (frame, &ended) {
            (Some(frame), Some((Ok(()), Activity::Applying { name, edit, was_playing }))) => {
                let before = std::mem::replace(&mut self.frame, frame).world;
                self.log(name, edit.clone(), Some(before));
                if *was_playing {
                    self.play(None);
                }
            }
            (Some(frame), _) => self.show(frame),
            (None, _) => {}
        }
        ended.map(|(result, activity)| result.map(|()| activity))
    }

    fn start(&mut self, activity: Activity, goal: Goal) {
        if !self.stale {
            self.worker.lock().timeline.keep(&self.frame.world);
        }
        self.activity = activity;
        self.worker.order(Some(goal));
    }

    pub fn configure(&mut self, speed: Speed, options: Options) {
        self.worker.lock().options = options;
        let changed = std::mem::replace(&mut self.speed, speed) != speed;
        match self.activity {
            Activity::Playing { until } if changed => {
                self.pause();
                self.play(until);
            }
            Activity::Rewinding if changed => self.rewind(),
            Activity::Paused
                if options.marks && self.frame.around.is_none() && self.marks_tried != self.revision + 1 =>
            {
                self.marks_tried = self.revision + 1;
                self.seek(self.cursor());
            }
            _ => {}
        }
    }

    /// Plays backwards to the start.
    pub fn rewind(&mut self) {
        if self.is_ready() {
            self.start(Activity::Rewinding, Goal::Rewind { from: self.world().turn(), speed: self.speed });
        }
    }

    /// Shows every turn on the way, as far as the speed allows.
    pub fn play(&mut self, until: Option<u64>) {
        if self.is_ready() {
            self.start(
                Activity::Playing { until },
                Goal::Play { from: self.world().clone(), speed: self.speed, until },
            );
        }
    }

    /// Stops at the furthest turn that the worker has got to. A slow edit is abandoned.
    pub fn pause(&mut self) {
        let reached = self.worker.lock().frame.take();
        self.worker.order(None);
        match (std::mem::take(&mut self.activity), reached) {
            (Activity::Applying { .. }, _) | (_, None) => {}
            (_, Some(frame)) => self.show(frame),
        }
        if self.stale {
            let turn = self.world().turn();
            self.seek(self.timeline(|timeline| timeline.checkpoint(turn).map_or(timeline.start(), World::turn)));
        }
    }

    /// The turn on show, or the one that soon will be.
    pub fn cursor(&self) -> u64 {
        match self.activity {
            Activity::Seeking { turn, .. } => turn,
            _ => self.world().turn(),
        }
    }

    /// Goes to any turn, showing only the result. Past the end, the timeline grows.
    pub fn seek(&mut self, turn: u64) {
        if matches!(self.activity, Activity::Applying { .. }) {
            return;
        }
        let (start, end) = self.timeline(|timeline| (timeline.start(), timeline.end()));
        let turn = turn.clamp(start, MAX_TURN);
        let goal = match turn > end && !self.stale {
            true => Goal::Play { from: self.furthest_world(), speed: Speed::FlatOut, until: Some(turn) },
            false => Goal::Seek(turn.min(end)),
        };
        self.start(Activity::Seeking { from: end, turn }, goal);
    }

    fn furthest_world(&self) -> World {
        let checkpoint = self.timeline(|timeline| timeline.checkpoint(timeline.end()).cloned());
        checkpoint.filter(|world| world.turn() > self.world().turn()).unwrap_or_else(|| self.world().clone())
    }

    /// Whether the frame is a world of the timeline that no slow edit is about to replace.
    pub fn is_ready(&self) -> bool {
        !self.stale && !matches!(self.activity, Activity::Applying { .. })
    }
}
