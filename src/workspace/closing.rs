//! Closing a tab or the window. The flow goes on by itself as edits, saves and exports end, and
//! stops at each question.

use super::jobs::{JobKind, Jobs};
use super::prompts::{Prompts, Question};
use super::tabs::{Tab, TabId, Tabs};

/// What is to be closed.
#[derive(Clone, Copy, PartialEq)]
pub enum CloseScope {
    Tab(TabId),
    Window,
}

/// The close that is under way, if any, and what the user has decided about it so far.
#[derive(Default)]
pub struct CloseFlow {
    scope: Option<CloseScope>,
    /// The versions of documents that the user has agreed to lose.
    discarded: Vec<u64>,
    /// The user has answered the question about running exports.
    waits_for_exports: bool,
}

impl CloseFlow {
    /// Starts a close, in place of any earlier one and of its decisions.
    pub fn begin(&mut self, scope: CloseScope, prompts: &mut Prompts) {
        // Closing twice must not stack the same question.
        prompts.withdraw_questions(|question| {
            matches!(question, Question::Unsaved { .. } | Question::ExportRunning)
        });
        prompts.withdraw_path_request();
        *self = Self { scope: Some(scope), ..Self::default() };
    }

    pub fn cancel(&mut self) {
        self.scope = None;
    }

    pub fn is_active(&self) -> bool {
        self.scope.is_some()
    }

    /// Lets this close lose that version of a document without another question.
    pub fn discard(&mut self, version: u64) {
        self.discarded.push(version);
    }

    /// Lets this close wait until the running exports have ended, without another question.
    pub fn wait_for_exports(&mut self) {
        self.waits_for_exports = true;
    }

    /// Asks the next question or closes the tab, if nothing is left to wait for. Returns whether
    /// the window may close.
    pub fn advance<T: Send>(
        &mut self,
        tabs: &mut Tabs,
        file_jobs: &Jobs<T>,
        prompts: &mut Prompts,
    ) -> bool {
        let is_exporting = file_jobs.has(JobKind::Export);
        if !is_exporting {
            prompts.withdraw_questions(|question| matches!(question, Question::ExportRunning));
        }
        let Some(scope) = self.scope else { return false };
        let in_scope = |tab: &&Tab| scope == CloseScope::Window || scope == CloseScope::Tab(tab.id);
        let closing = tabs.all().iter().filter(in_scope);
        let is_busy = |tab: &Tab| !tab.is_settled() || file_jobs.has(JobKind::Save(tab.id));
        if prompts.awaits_user() || closing.clone().any(is_busy) {
            return false;
        }
        let unsaved = closing.filter(|tab| self.would_lose_work(tab));
        // The current tab is asked about first.
        if let Some(tab) = unsaved.min_by_key(|tab| tab.id != tabs.current().id) {
            let left_out = tab.left_out_of_last_save();
            prompts.ask(Question::Unsaved { tab: tab.id, name: tab.name(), left_out });
            tabs.show(tab.id, prompts);
            return false;
        }
        match scope {
            CloseScope::Tab(id) => tabs.remove(id, prompts),
            CloseScope::Window if is_exporting => {
                if !self.waits_for_exports {
                    prompts.ask(Question::ExportRunning);
                }
                return false;
            }
            CloseScope::Window => {}
        }
        self.scope = None;
        scope == CloseScope::Window
    }

    fn would_lose_work(&self, tab: &Tab) -> bool {
        tab.has_unsaved_work() && !self.discarded.contains(&tab.version())
    }
}
