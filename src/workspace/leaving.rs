//! Closing a tab or the window. It goes on by itself as edits, saves and exports end, and stops at
//! each question.

use std::time::Duration;

use super::jobs::JobKind;
use super::question::Question;
use super::tab::{Tab, TabId};
use super::{Event, Workspace};
use crate::support::clock::Instant;
use crate::support::threads;
use crate::world::ModelKind;

/// How long a window that is taken away waits for edits that are still being made.
const LAST_WAIT: Duration = Duration::from_secs(5);

pub struct CloseFlow {
    /// Without one, the whole window.
    only: Option<TabId>,
    /// The versions of documents that the user has agreed to lose. Cancelling takes that back.
    given_up: Vec<u64>,
    /// The user has been asked about running exports.
    exports_decided: bool,
}

impl Workspace {
    pub fn quit(&mut self) {
        self.leave(None);
    }

    pub fn close_tab(&mut self, id: TabId) {
        self.leave(Some(id));
    }

    fn leave(&mut self, only: Option<TabId>) {
        // Asking twice must not stack the same question.
        self.questions.retain(|question| {
            !matches!(question, Question::Unsaved { .. } | Question::ExportRunning)
        });
        self.wanted_path = None;
        self.leaving = Some(CloseFlow { only, given_up: Vec::new(), exports_decided: false });
        self.go_on_leaving();
    }

    pub(super) fn give_up(&mut self, version: u64) {
        self.leaving.iter_mut().for_each(|leaving| leaving.given_up.push(version));
    }

    pub(super) fn decide_on_exports(&mut self, stop: bool) {
        self.leaving.iter_mut().for_each(|leaving| leaving.exports_decided = true);
        let stopped = self.jobs.iter().filter(|job| stop && job.kind == JobKind::Export);
        stopped.for_each(|job| job.task.progress().cancel());
    }

    pub(super) fn go_on_leaving(&mut self) {
        let is_exporting = self.jobs.iter().any(|job| job.kind == JobKind::Export);
        self.questions
            .retain(|question| is_exporting || !matches!(question, Question::ExportRunning));
        let Some(leaving) = self
            .leaving
            .as_ref()
            .filter(|_| self.questions.is_empty() && self.wanted_path.is_none())
        else {
            return;
        };
        let mut going: Vec<&Tab> =
            self.tabs.iter().filter(|tab| leaving.only.is_none_or(|id| id == tab.id)).collect();
        let is_busy = |tab: &&Tab| {
            !tab.is_settled() || self.jobs.iter().any(|job| job.kind == JobKind::Save(tab.id))
        };
        if going.iter().any(is_busy) {
            return;
        }
        going.sort_by_key(|tab| tab.id != self.tab().id);
        let is_given_up = |tab: &Tab| leaving.given_up.contains(&tab.document.version());
        if let Some(tab) = going.iter().find(|tab| tab.has_unsaved_work() && !is_given_up(tab)) {
            let partial_save =
                tab.partial_save.as_ref().filter(|save| save.version == tab.document.version());
            let left_out = partial_save.map(|save| save.losses.clone());
            let (tab, name) = (tab.id, tab.name());
            self.show_tab(tab);
            return self.questions.push_back(Question::Unsaved { tab, name, left_out });
        }
        match leaving.only {
            Some(id) => self.remove_tab(id),
            None if is_exporting && leaving.exports_decided => return,
            None if is_exporting => return self.questions.push_back(Question::ExportRunning),
            None => self.shut_down(),
        }
        self.leaving = None;
    }

    fn remove_tab(&mut self, id: TabId) {
        let Some(index) = self.index_of(id) else { return };
        self.tabs.remove(index);
        if self.tabs.is_empty() {
            self.tabs.push(Tab::example(ModelKind::Life, &self.wake));
        }
        self.current = (self.current - usize::from(index < self.current)).min(self.tabs.len() - 1);
        self.notice = None;
    }

    fn shut_down(&mut self) {
        // What has not been brought back yet stays on disk as it is, for the next start.
        let is_restoring = self.jobs.iter().any(|job| job.kind == JobKind::Restore);
        if let Some(keeper) = self.keeper.take().filter(|_| !is_restoring) {
            keeper.close(&self.tabs, self.current);
        }
        self.events.push(Event::MayClose);
    }

    /// For a window that is taken away without a question, as when the user logs out.
    pub fn keep_now(&mut self) {
        self.leaving = None;
        let began = Instant::now();
        let is_editing =
            |tab: &Tab| !tab.document.is_settled() || !tab.document.is_ready() && !tab.is_settled();
        while self.tabs.iter().any(is_editing) && began.elapsed() < LAST_WAIT {
            threads::sleep(Duration::from_millis(2));
            self.poll();
        }
        if let Some(keeper) = self.keeper.take() {
            keeper.abandon(&self.tabs, self.current);
        }
    }
}
