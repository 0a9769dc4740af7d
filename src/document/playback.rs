//! Running, stepping and scrubbing. None of it changes the content.

use super::link::{ChangeMarks, PlaybackOptions, Speed, WorkerOrder};
use super::{Activity, Document};
use crate::error::Result;
use crate::timeline::Timeline;
use crate::world::{MAX_TURN, World};

impl Document {
    /// Whether the document is running, forwards or backwards.
    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Playing { .. } | Activity::Rewinding)
    }

    /// The fraction of a seek or a long step that is done, if that is known.
    pub fn progress(&self) -> Option<f32> {
        let state = self.worker.lock();
        match self.activity {
            Activity::Seeking { from, turn } if turn > from => {
                let done = state.timeline.end().saturating_sub(from);
                (turn < MAX_TURN).then(|| done as f32 / (turn - from) as f32)
            }
            _ => state.progress.fraction(),
        }
    }

    /// Takes in what other threads have done: a new frame, the end of an order, or the result of a
    /// slow operation.
    pub fn poll(&mut self) -> Result<()> {
        self.poll_search();
        if let Activity::Editing { name, ref task, resume } = self.activity {
            let Some(result) = task.take_result() else { return Ok(()) };
            self.activity = Activity::Paused;
            return self.commit(name, result?, resume);
        }
        let mut state = self.worker.lock();
        let finished = state.finished.take();
        // A seek shows only its last frame.
        let frame = if self.is_playing() || finished.is_some() { state.frame.take() } else { None };
        drop(state);
        if matches!(finished, Some(Err(_))) && !self.is_ready() {
            self.give_up_restoring();
        } else {
            if let Some(frame) = frame {
                self.show(frame);
            }
            if finished.is_some() {
                self.activity = Activity::Paused;
            }
        }
        finished.unwrap_or(Ok(()))
    }

    /// Gives the worker an order, which starts from the world on show.
    fn start(&mut self, activity: Activity, order: WorkerOrder) {
        self.worker.lock().timeline.add_checkpoint(&self.frame.world);
        self.activity = activity;
        self.worker.order(Some(order));
    }

    /// Sets the speed and the options, and applies them to a run under way or the frame on show.
    pub fn configure(&mut self, speed: Speed, options: PlaybackOptions) {
        if std::mem::replace(&mut self.worker.lock().options, options) != options {
            self.frame.marks = ChangeMarks::NotAsked;
        }
        let is_new_speed = std::mem::replace(&mut self.speed, speed) != speed;
        let PlaybackOptions { marks, ages, changes, histogram, .. } = options;
        let wants_marks = marks || ages || changes || histogram || self.comparing.is_some();
        match self.activity {
            Activity::Playing { until } if is_new_speed => {
                self.pause();
                self.play(until);
            }
            Activity::Rewinding if is_new_speed => self.rewind(),
            Activity::Paused
                if wants_marks && matches!(self.frame.marks, ChangeMarks::NotAsked) =>
            {
                self.frame.marks = ChangeMarks::Asked;
                self.seek(self.target_turn());
            }
            _ => {}
        }
    }

    /// Pauses a document that goes out of sight. The engines' caches are freed too, so that all
    /// tabs together hold only one set of them.
    pub fn suspend(&mut self) {
        if self.is_ready() {
            self.pause();
        }
        self.worker.release_caches();
    }

    /// Plays backwards to the start.
    pub fn rewind(&mut self) {
        if self.is_ready() {
            let order = WorkerOrder::Rewind { from: self.world().turn(), speed: self.speed };
            self.start(Activity::Rewinding, order);
        }
    }

    /// Plays forwards, up to the turn `until` if there is one. Every turn on the way is shown, as
    /// far as the speed allows.
    pub fn play(&mut self, until: Option<u64>) {
        if self.is_ready() {
            let until = until.map(|turn| turn.max(self.world().turn()));
            let order = WorkerOrder::Play { from: self.world().clone(), speed: self.speed, until };
            self.start(Activity::Playing { until }, order);
        }
    }

    /// Stops at the furthest turn that the worker has got to. A slow operation is abandoned.
    pub fn pause(&mut self) {
        match self.activity {
            Activity::Paused => {}
            Activity::Restoring { .. } => self.give_up_restoring(),
            Activity::Editing { .. } => self.activity = Activity::Paused,
            Activity::Playing { .. } | Activity::Rewinding | Activity::Seeking { .. } => {
                let reached = self.worker.lock().frame.take();
                if let Some(frame) = reached {
                    self.show(frame);
                }
                self.activity = Activity::Paused;
                self.worker.order(Some(WorkerOrder::Measure(self.world().clone())));
            }
        }
    }

    /// Shows the nearest turn that needs no stepping, in place of the turn that was being restored.
    fn give_up_restoring(&mut self) {
        let wanted = self.target_turn();
        let nearest = self
            .timeline(|timeline| timeline.checkpoint(wanted).map_or(timeline.start(), World::turn));
        self.arrive(nearest, None);
    }

    /// The turn on show, or the turn that a seek is heading for.
    pub fn target_turn(&self) -> u64 {
        match self.activity {
            Activity::Seeking { turn, .. } | Activity::Restoring { turn } => turn,
            _ => self.world().turn(),
        }
    }

    /// The turn to come back to after leaving the case. A seek that has not arrived does not count.
    pub(super) fn resting_turn(&self) -> u64 {
        if let Activity::Restoring { turn } = self.activity { turn } else { self.world().turn() }
    }

    /// Goes to any turn, showing only the result. Past the end, the timeline grows.
    pub fn seek(&mut self, turn: u64) {
        let end = self.timeline(Timeline::end);
        let turn = turn.clamp(self.timeline(Timeline::start), MAX_TURN);
        let order = match self.activity {
            Activity::Editing { .. } => return,
            Activity::Restoring { .. } => return self.arrive(turn, None),
            _ if turn > end => WorkerOrder::Play {
                from: self.furthest_world(),
                speed: Speed::Unlimited,
                until: Some(turn),
            },
            _ => WorkerOrder::Seek(turn),
        };
        self.start(Activity::Seeking { from: end, turn }, order);
    }

    /// The latest world that is at hand: the last checkpoint, or the world on show.
    fn furthest_world(&self) -> World {
        match self.timeline(|timeline| timeline.checkpoint(timeline.end()).cloned()) {
            Some(checkpoint) if checkpoint.turn() > self.world().turn() => checkpoint,
            _ => self.world().clone(),
        }
    }
}
