//! Puts another version of the content in place, after an operation, an undo or a redo.

use super::content::DocumentContent;
use super::link::{DisplayFrame, WorkerOrder};
use super::operation::{Operation, RevisedContent};
use super::step_name::UndoStepName;
use super::undo::{StepTurns, UndoDirection, UndoStep};
use super::{Activity, Bookmark, Document, InterruptedPlay};
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::support::task::Task;
use crate::timeline::{RunSummary, Timeline};
use crate::words::msg;
use crate::world::World;

impl Document {
    /// Whether the content is final, which it is unless a slow operation is under way.
    pub fn has_final_content(&self) -> bool {
        !matches!(self.activity, Activity::Editing { .. })
    }

    /// Whether the content is final and the frame on show is one of its worlds, not a stand-in.
    pub fn is_ready(&self) -> bool {
        !matches!(self.activity, Activity::Editing { .. } | Activity::Restoring { .. })
    }

    /// Performs an operation as one undo step. The document must be [ready](Self::is_ready). A slow
    /// operation goes to another thread, and ends in [`Self::poll`].
    pub fn operate(&mut self, name: UndoStepName, operation: Operation) -> Result<()> {
        debug_assert!(self.is_ready());
        let is_slow = operation.is_slow(&self.content, self.world());
        let content = self.content.clone();
        let case = self.case;
        let shown = self.world().clone();
        let perform = move || operation.perform(content, case, shown);
        let resume = match self.activity {
            Activity::Playing { until } => Some(InterruptedPlay { until }),
            _ => None,
        };
        self.format_saved_meanwhile = None;
        if !is_slow {
            return self.commit(name, perform()?, resume);
        }
        self.worker.order(None);
        let task = Task::spawn(self.wake.clone(), move |_| perform());
        self.activity = Activity::Editing { name, task, resume };
        Ok(())
    }

    /// Puts the result of an operation in place, and adds the step that undoes it.
    pub(super) fn commit(
        &mut self,
        name: UndoStepName,
        RevisedContent { mut content, case: index, world }: RevisedContent,
        resume: Option<InterruptedPlay>,
    ) -> Result<()> {
        if content.log_bytes > self.content.log_bytes.max(self.budget.logs) {
            let mebibytes = self.budget.logs >> 20;
            return Err(Error::Limit(msg!("document-log-limit", mebibytes)));
        }
        content.format = self.format_saved_meanwhile.take().unwrap_or(content.format);
        let case = self.shown_case().id;
        let case_after = content.cases[index].id;
        let shown = self.world().clone();
        let turn_after = world.as_ref().unwrap_or(&shown).turn();
        let end = if world.is_some() { turn_after } else { self.timeline(Timeline::end) };
        let arrival = Bookmark { turn: turn_after, world, summary: RunSummary::until(end) };
        let (content, old_run) = self.replace_content(content, index, Some(arrival));
        let left =
            old_run.map(|summary| Bookmark { turn: shown.turn(), world: Some(shown), summary });
        let turns = left.map(|bookmark| StepTurns { bookmark, turn_after });
        let content_bytes = content.unshared_bytes(&self.content);
        let step = UndoStep { name, content, content_bytes, case, case_after, turns };
        self.undo.push(step, &self.content);
        self.keep_within_budget();
        if let Some(InterruptedPlay { until }) = resume
            && case == case_after
            && matches!(self.activity, Activity::Paused)
        {
            self.play(until);
        }
        Ok(())
    }

    /// The name of the step that would be undone or redone next, if there is such a step.
    pub fn next_step_name(&self, direction: UndoDirection) -> Option<UndoStepName> {
        self.undo.next_name(direction)
    }

    /// Undoes or redoes one step, and shows where it was made. No slow operation may be under way.
    pub fn undo_or_redo(&mut self, direction: UndoDirection) {
        let Some(step) = self.undo.take(direction) else { return };
        let UndoStep { name, content, case, case_after, turns, .. } = step;
        if turns.is_some()
            && let Some(index) = self.content.index_of(case_after)
        {
            self.show_case(index);
        }
        let shown = self.is_ready().then(|| self.world().clone());
        let is_about_cases =
            turns.is_some() || case != case_after || name == UndoStepName::CaseOrder;
        let wanted = if is_about_cases { case } else { self.shown_case().id };
        let index = content.index_of(wanted).unwrap_or(0);
        let reversed_turns = turns.as_ref().map(|turns| (turns.turn_after, turns.bookmark.turn));
        let arrival = turns.map(|turns| turns.bookmark);
        let (content, old_run) = self.replace_content(content, index, arrival);

        // The reverse step has the cases and the turns the other way round.
        let turns = reversed_turns.zip(old_run).map(|((turn, turn_after), summary)| {
            let world = shown.filter(|shown| shown.turn() == turn);
            StepTurns { bookmark: Bookmark { turn, world, summary }, turn_after }
        });
        let content_bytes = content.unshared_bytes(&self.content);
        let step =
            UndoStep { name, content, content_bytes, case: case_after, case_after: case, turns };
        self.undo.keep_reverse(direction, step);
        self.keep_within_budget();
    }

    /// Puts `content` in place and shows its case `index`. If that is the case on show already and
    /// its boards have changed, `arrival` is the place to go to. Returns the old content and, if
    /// the boards on show have changed, what was known about their run.
    fn replace_content(
        &mut self,
        content: DocumentContent,
        index: usize,
        arrival: Option<Bookmark>,
    ) -> (DocumentContent, Option<RunSummary>) {
        let is_same_case = content.cases[index].id == self.shown_case().id;
        if !is_same_case {
            self.leave_case();
        }
        for (case, counterpart) in self.content.cases_changed_in(&content) {
            if counterpart.is_some()
                && let Some(bookmark) = self.bookmarks.get_mut(&case.id)
            {
                // The case's boards have changed, so only its turns are still right.
                *bookmark = Bookmark::new(bookmark.turn, bookmark.summary.end);
            }
        }
        let old_content = std::mem::replace(&mut self.content, content);
        if !is_same_case {
            self.enter_case(index);
            return (old_content, None);
        }
        self.case = index;
        let edit_log = self.shown_case().edit_log.clone();
        if self.timeline(|timeline| timeline.edit_log().first_difference(&edit_log)).is_none() {
            // The boards are the same, but the species' colours may have changed.
            self.show(self.frame.clone());
            return (old_content, None);
        }
        let arrival =
            arrival.unwrap_or_else(|| Bookmark::new(self.target_turn(), self.target_turn()));
        let mut state = self.worker.lock();
        state.cancel();
        let old_run = state.timeline.switch_to(edit_log, arrival.summary);
        drop(state);
        self.arrive(arrival.turn, arrival.world);
        (old_content, Some(old_run))
    }

    /// Shows a turn of a timeline that has just changed. Without its `world` or a checkpoint of
    /// that turn, the worker has to restore the turn first.
    pub(super) fn arrive(&mut self, turn: u64, world: Option<World>) {
        let checkpoint = |timeline: &Timeline| {
            timeline.checkpoint(turn).filter(|world| world.turn() == turn).cloned()
        };
        if let Some(world) = world.or_else(|| self.timeline(checkpoint)) {
            self.show(DisplayFrame::of(world.clone()));
            self.activity = Activity::Paused;
            self.worker.order(Some(WorkerOrder::Measure(world)));
        } else {
            self.activity = Activity::Restoring { turn };
            self.worker.order(Some(WorkerOrder::Restore(turn)));
        }
    }

    /// Records the format of a Save As. This is not an undo step, since the old format would not
    /// suit the new file.
    pub fn set_saved_format(&mut self, format: Format) {
        if std::mem::replace(&mut self.content.format, format) != format {
            self.undo.set_format(format);
            self.format_saved_meanwhile = Some(format);
        }
    }
}
