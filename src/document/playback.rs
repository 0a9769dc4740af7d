//! Running, stepping and scrubbing. None of it changes the content.

use super::link::{Goal, Marks, Options, Speed};
use super::{Activity, Document};
use crate::error::Result;
use crate::world::{MAX_TURN, World};

impl Document {
    /// Forwards or backwards.
    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing { .. } | Activity::Rewinding)
    }

    /// How far a seek has come, if that is known.
    pub fn progress(&self) -> Option<f32> {
        let state = self.worker.lock();
        match self.activity {
            Activity::Seeking { from, turn } if turn > from => (turn < MAX_TURN)
                .then(|| state.timeline.end().saturating_sub(from) as f32 / (turn - from) as f32),
            _ => state.progress.fraction(),
        }
    }

    /// Takes in what has been done on other threads.
    pub fn poll(&mut self) -> Result<()> {
        if let Activity::Editing { name, task, resume } = &self.activity {
            let (name, resume) = (*name, *resume);
            let Some(result) = task.finished() else { return Ok(()) };
            self.activity = Activity::Paused;
            return result.and_then(|revised| self.commit(name, revised, resume));
        }
        let (frame, finished) = {
            let mut state = self.worker.lock();
            let due = self.is_playing() || state.finished.is_some();
            (state.frame.take_if(|_| due), state.finished.take())
        };
        match (frame, finished) {
            (_, Some(Err(error))) if !self.is_ready() => {
                self.give_up_restoring();
                Err(error)
            }
            (frame, finished) => {
                frame.into_iter().for_each(|frame| self.show(frame));
                finished.map_or(Ok(()), |result| {
                    self.activity = Activity::Paused;
                    result
                })
            }
        }
    }

    fn start(&mut self, activity: Activity, goal: Goal) {
        self.worker.lock().timeline.keep(&self.frame.world);
        self.activity = activity;
        self.worker.order(Some(goal));
    }

    pub fn configure(&mut self, speed: Speed, options: Options) {
        if std::mem::replace(&mut self.worker.lock().options, options) != options {
            self.frame.marks = Marks::NotAsked;
        }
        let changed = std::mem::replace(&mut self.speed, speed) != speed;
        match self.activity {
            Activity::Playing { until } if changed => {
                self.pause();
                self.play(until);
            }
            Activity::Rewinding if changed => self.rewind(),
            Activity::Paused
                if (options.marks || options.ages)
                    && matches!(self.frame.marks, Marks::NotAsked) =>
            {
                self.frame.marks = Marks::Asked;
                self.seek(self.cursor());
            }
            _ => {}
        }
    }

    /// For a document that goes out of sight. The engines' caches go too, so that all tabs together
    /// need only one's.
    pub fn rest(&mut self) {
        if self.is_ready() {
            self.pause();
        }
        self.worker.release_caches();
    }

    /// Plays backwards to the start.
    pub fn rewind(&mut self) {
        if self.is_ready() {
            self.start(
                Activity::Rewinding,
                Goal::Rewind { from: self.world().turn(), speed: self.speed },
            );
        }
    }

    /// Shows every turn on the way, as far as the speed allows.
    pub fn play(&mut self, until: Option<u64>) {
        if self.is_ready() {
            let until = until.map(|turn| turn.max(self.world().turn()));
            self.start(
                Activity::Playing { until },
                Goal::Play { from: self.world().clone(), speed: self.speed, until },
            );
        }
    }

    /// Stops at the furthest turn that the worker has got to. A slow operation is abandoned.
    pub fn pause(&mut self) {
        match self.activity {
            Activity::Paused => {}
            Activity::Restoring { .. } => self.give_up_restoring(),
            Activity::Editing { .. } => self.activity = Activity::Paused,
            _ => {
                let reached = self.worker.lock().frame.take();
                reached.into_iter().for_each(|frame| self.show(frame));
                self.activity = Activity::Paused;
                self.worker.order(Some(Goal::Measure(self.world().clone())));
            }
        }
    }

    /// Settles for the nearest turn that needs no stepping.
    fn give_up_restoring(&mut self) {
        let wanted = self.cursor();
        let nearest = self
            .timeline(|timeline| timeline.checkpoint(wanted).map_or(timeline.start(), World::turn));
        self.arrive(nearest, None);
    }

    /// The turn on show, or the one that soon will be.
    pub fn cursor(&self) -> u64 {
        match self.activity {
            Activity::Seeking { turn, .. } | Activity::Restoring { turn } => turn,
            _ => self.world().turn(),
        }
    }

    /// The turn to come back to. A jump that has not arrived does not count.
    pub(super) fn resting_turn(&self) -> u64 {
        if let Activity::Restoring { turn } = self.activity { turn } else { self.world().turn() }
    }

    /// Goes to any turn, showing only the result. Past the end, the timeline grows.
    pub fn seek(&mut self, turn: u64) {
        let (start, end) = self.timeline(|timeline| (timeline.start(), timeline.end()));
        let turn = turn.clamp(start, MAX_TURN);
        let goal = match self.activity {
            Activity::Editing { .. } => return,
            Activity::Restoring { .. } => return self.arrive(turn, None),
            _ if turn > end => {
                Goal::Play { from: self.furthest_world(), speed: Speed::FlatOut, until: Some(turn) }
            }
            _ => Goal::Seek(turn),
        };
        self.start(Activity::Seeking { from: end, turn }, goal);
    }

    fn furthest_world(&self) -> World {
        let checkpoint = self.timeline(|timeline| timeline.checkpoint(timeline.end()).cloned());
        checkpoint
            .filter(|world| world.turn() > self.world().turn())
            .unwrap_or_else(|| self.world().clone())
    }
}
