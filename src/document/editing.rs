//! Putting another version of the content in place: after an operation, an undo or a redo.

use super::content::Content;
use super::link::{Frame, Goal};
use super::operation::{Operation, Revised};
use super::step_name::StepName;
use super::undo::{Direction, Moment, Step};
use super::{Activity, Document};
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::support::task::Task;
use crate::timeline::Future;
use crate::words::msg;
use crate::world::World;

impl Document {
    /// Whether the content is final. It is not while a slow operation is under way.
    pub fn is_settled(&self) -> bool {
        !matches!(self.activity, Activity::Editing { .. })
    }

    /// Whether, besides, the frame is one of the content's worlds.
    pub fn is_ready(&self) -> bool {
        !matches!(self.activity, Activity::Editing { .. } | Activity::Restoring { .. })
    }

    /// One undo step. The document must be [ready](Self::is_ready). A slow operation ends in
    /// [`Self::poll`].
    pub fn operate(&mut self, name: StepName, operation: Operation) -> Result<()> {
        debug_assert!(self.is_ready());
        let is_slow = operation.is_slow(&self.content, self.world());
        let (content, case, shown) = (self.content.clone(), self.case, self.world().clone());
        let resume =
            if let Activity::Playing { until } = self.activity { Some(until) } else { None };
        self.format_saved_meanwhile = None;
        if is_slow {
            self.worker.order(None);
            let task =
                Task::spawn(self.wake.clone(), move |_| operation.perform(content, case, shown));
            self.activity = Activity::Editing { name, task, resume };
            return Ok(());
        }
        operation
            .perform(content, case, shown)
            .and_then(|revised| self.commit(name, revised, resume))
    }

    pub(super) fn commit(
        &mut self,
        name: StepName,
        mut revised: Revised,
        resume: Option<Option<u64>>,
    ) -> Result<()> {
        if revised.content.log_bytes > self.content.log_bytes.max(self.budget.logs) {
            return Err(Error::Limit(msg!(
                "document-log-limit",
                mebibytes = self.budget.logs >> 20
            )));
        }
        revised.content.format =
            self.format_saved_meanwhile.take().unwrap_or(revised.content.format);
        let case = self.content.cases[self.case].id;
        let case_after = revised.content.cases[revised.case].id;
        let shown = self.world().clone();
        let (turn, future) = match &revised.world {
            Some(world) => (world.turn(), Future::until(world.turn())),
            None => (shown.turn(), Future::until(self.timeline(|timeline| timeline.end()))),
        };
        let (before, left) =
            self.adopt(revised.content, revised.case, Some((turn, revised.world, future)));
        let moment = left.map(|future| Moment {
            turn: shown.turn(),
            turn_after: turn,
            world: Some(shown),
            future,
        });
        let content_bytes = before.bytes_beside(&self.content);
        self.undo.push(
            Step { name, content: before, content_bytes, case, case_after, moment },
            &self.content,
        );
        self.keep_within_budget();
        if let Some(until) =
            resume.filter(|_| case == case_after && matches!(self.activity, Activity::Paused))
        {
            self.play(until);
        }
        Ok(())
    }

    pub fn next_step(&self, direction: Direction) -> Option<StepName> {
        self.undo.next_name(direction)
    }

    /// Undoes or redoes one step, and shows where it was made. The document must be
    /// [settled](Self::is_settled).
    pub fn take_step(&mut self, direction: Direction) {
        let Some(step) = self.undo.take(direction) else { return };
        let Step { name, content, case, case_after, moment, .. } = step;
        if let Some(index) = self.content.index_of(case_after).filter(|_| moment.is_some()) {
            self.show_case(index);
        }
        let shown = self.is_ready().then(|| self.world().clone());
        let turns = moment.as_ref().map(|moment| (moment.turn, moment.turn_after));
        let is_about_cases = moment.is_some() || case != case_after || name == StepName::CaseOrder;
        let wanted = if is_about_cases { case } else { self.content.cases[self.case].id };
        let index = content.index_of(wanted).unwrap_or(0);
        let (before, left) = self.adopt(
            content,
            index,
            moment.map(|moment| (moment.turn, moment.world, moment.future)),
        );
        let moment = turns.zip(left).map(|((turn_after, turn), future)| Moment {
            turn,
            turn_after,
            world: shown.filter(|shown| shown.turn() == turn),
            future,
        });
        let content_bytes = before.bytes_beside(&self.content);
        let reverse = Step {
            name,
            content: before,
            content_bytes,
            case: case_after,
            case_after: case,
            moment,
        };
        self.undo.keep_reverse(direction, reverse);
        self.keep_within_budget();
    }

    /// Shows case `index` of `content`. If that is the case on show and its boards have changed,
    /// `arrival` gives the turn to show, its world if that is at hand, and what is known of the
    /// run. Returns the content that was there, and what was known of the run that has now changed.
    fn adopt(
        &mut self,
        content: Content,
        index: usize,
        arrival: Option<(u64, Option<World>, Future)>,
    ) -> (Content, Option<Future>) {
        let stays = content.cases[index].id == self.content.cases[self.case].id;
        if !stays {
            self.leave_case();
        }
        for (case, _) in
            self.content.cases_changed_in(&content).into_iter().filter(|(_, now)| now.is_some())
        {
            self.bookmarks
                .get_mut(&case.id)
                .into_iter()
                .for_each(|bookmark| bookmark.forget_boards());
        }
        let before = std::mem::replace(&mut self.content, content);
        if !stays {
            self.enter_case(index);
            return (before, None);
        }
        self.case = index;
        let script = self.content.cases[index].script.clone();
        if self.timeline(|timeline| timeline.script().parts_from(&script)).is_none() {
            self.show(self.frame.clone());
            return (before, None);
        }
        let (turn, world, future) =
            arrival.unwrap_or_else(|| (self.cursor(), None, Future::until(self.cursor())));
        let left = {
            let mut state = self.worker.lock();
            state.cancel();
            state.timeline.switch_to(script, future)
        };
        self.arrive(turn, world);
        (before, Some(left))
    }

    /// Shows a turn of a timeline that has just changed.
    pub(super) fn arrive(&mut self, turn: u64, world: Option<World>) {
        let at_hand = || {
            self.timeline(|timeline| {
                timeline.checkpoint(turn).filter(|world| world.turn() == turn).cloned()
            })
        };
        match world.or_else(at_hand) {
            Some(world) => {
                self.show(Frame::of(world.clone()));
                self.activity = Activity::Paused;
                self.worker.order(Some(Goal::Measure(world)));
            }
            None => {
                self.activity = Activity::Restoring { turn };
                self.worker.order(Some(Goal::Restore(turn)));
            }
        }
    }

    /// After Save As. It is no undo step, since going back to the old format would not suit the new
    /// file.
    pub fn set_saved_format(&mut self, format: Format) {
        if std::mem::replace(&mut self.content.format, format) != format {
            self.undo.set_format(format);
            self.format_saved_meanwhile = Some(format);
        }
    }
}
