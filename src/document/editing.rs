//! Changing a document, and taking changes back.

use std::sync::Arc;

use super::player::Goal;
use super::undo::{Direction, Step};
use super::{Activity, Document, Frame};
use crate::error::{Error, Result};
use crate::world::{Edit, World};

impl Document {
    /// Makes an edit at the turn on show, as one undo step. A slow one is finished by the worker.
    pub fn edit(&mut self, name: &str, edit: Edit) -> Result<()> {
        self.end_gesture();
        if !edit.is_slow(self.world()) {
            return self.edit_in_gesture(name, edit).map(|()| self.end_gesture());
        }
        self.check_ready()?;
        let edit = Arc::new(edit);
        let applying = Activity::Applying {
            name: name.into(),
            edit: edit.clone(),
            was_playing: matches!(self.activity, Activity::Playing { .. }),
        };
        self.start(applying, Goal::Apply(self.world().clone(), edit));
        Ok(())
    }

    /// Makes the edited world the timeline's first, for an edit after which the turns before mean nothing.
    pub fn restart_with(&mut self, name: &str, edit: Edit) -> Result<()> {
        self.check_ready()?;
        let shown = self.world().clone();
        match self.timeline(|timeline| timeline.checkpoint(timeline.start()).cloned()) {
            Some(first) if first.turn() < shown.turn() => {
                self.show(Frame::of(first));
                let result = self.edit(name, Edit::Several(vec![Edit::Replace(shown.clone()), edit]));
                result.inspect_err(|_| self.show(Frame::of(shown)))
            }
            _ => self.edit(name, edit),
        }
    }

    /// Makes a quick edit. All of them until [`Self::end_gesture`] are one undo step, however many turns pass.
    pub fn edit_in_gesture(&mut self, name: &str, edit: Edit) -> Result<()> {
        self.check_ready()?;
        let turn = self.world().turn();
        self.in_gesture &= self.undo.last_mut().is_some_and(|step| step.branch.turn() <= turn);
        let before = (!self.in_gesture).then(|| self.world().clone());
        self.frame.world.apply(&edit)?;
        self.frame = Frame::of(self.world().clone());
        self.log(name, Arc::new(edit), before);
        self.in_gesture = true;
        match std::mem::take(&mut self.activity) {
            Activity::Playing { until } => self.play(until),
            _ => self.worker.order(None),
        }
        Ok(())
    }

    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    fn check_ready(&self) -> Result<()> {
        if self.is_ready() { Ok(()) } else { Err(Error::Invalid("the last change is still being made".into())) }
    }

    /// The frame holds the edit already. With `before`, it begins a new undo step.
    pub(super) fn log(&mut self, name: &str, edit: Arc<Edit>, before: Option<World>) {
        let branch = {
            let mut state = self.worker.lock();
            state.cancel();
            state.timeline.edit(self.frame.world.turn(), edit)
        };
        let mark: u64 = rand::random();
        match self.undo.last_mut() {
            Some(step) if before.is_none() => step.mark ^= mark,
            _ => self.undo.push(Step { name: name.into(), branch, world: before, mark }),
        }
        self.state ^= mark;
        self.revision += 1;
    }

    pub fn next_step(&self, direction: Direction) -> Option<&str> {
        self.undo.next_name(direction)
    }

    /// Undoes or redoes one step, and goes to the turn at which it was made.
    pub fn cross(&mut self, direction: Direction) {
        if matches!(self.activity, Activity::Applying { .. }) {
            return self.pause();
        }
        let crossed = {
            let mut state = self.worker.lock();
            let crossed = self.undo.cross(direction, &mut state.timeline, (!self.stale).then_some(&self.frame.world));
            crossed.inspect(|_| state.cancel())
        };
        let Some((turn, world, mark)) = crossed else { return };
        self.state ^= mark;
        (self.in_gesture, self.stale, self.activity) = (false, true, Activity::Paused);
        match world {
            Some(world) => self.show(Frame::of(world)),
            None => self.seek(turn),
        }
    }

    /// Names the document's content: it changes with every edit, and comes back with undo.
    pub fn state(&self) -> u64 {
        self.state
    }

    pub fn mark_saved(&mut self, state: u64) {
        self.saved_state = state;
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.state != self.saved_state
    }
}
