//! Testing a program: what the user asks of it, and the tab that shows a failing board.

mod run;

use std::path::{Path, PathBuf};

pub use run::{MarkingRun, MarkingStage};

use super::prompts::{PathPurpose, Prompts};
use super::tabs::{Review, Tab, TabId, Tabs};
use crate::course::Assignment;
use crate::judge::MissingProtection;
use crate::support::task::Waker;

/// What can be asked of the [`Marking`].
#[derive(Clone, Debug)]
pub enum MarkingRequest {
    ChooseProgram(Assignment),
    ChooseSample,
    Begin(PathBuf, Assignment),
    /// The exercise has changed. The open run starts again, unless it still needs consent.
    Revise(Assignment),
    /// Runs again, or gives consent to the first run on a system that cannot confine a program.
    Run,
    Cancel,
    ShowFailure,
    Close,
}

/// The program that is being tested, if any.
pub struct Marking {
    run: Option<MarkingRun>,
    /// The tab that shows a failing board, so that the next board can take its place.
    failure_tab: Option<TabId>,
    /// Lists what this system cannot keep a tested program from doing.
    pub(super) missing_protections: fn() -> Vec<MissingProtection>,
    pub(super) wake: Waker,
}

impl Marking {
    pub(super) fn new(missing_protections: fn() -> Vec<MissingProtection>, wake: &Waker) -> Self {
        Self { run: None, failure_tab: None, missing_protections, wake: wake.clone() }
    }

    pub fn run(&self) -> Option<&MarkingRun> {
        self.run.as_ref()
    }

    /// Returns the path of the open program.
    fn path(&self) -> Option<&Path> {
        Some(&self.run.as_ref()?.path)
    }

    /// Carries out a request. Returns a tab whose failing board is outdated, for closing.
    pub(super) fn request(
        &mut self,
        request: MarkingRequest,
        tabs: &mut Tabs,
        prompts: &mut Prompts,
    ) -> Option<TabId> {
        match request {
            MarkingRequest::ChooseProgram(assignment) => {
                prompts.ask_for_path(PathPurpose::Program(assignment), self.path());
            }
            MarkingRequest::ChooseSample => prompts.ask_for_path(PathPurpose::Sample, self.path()),
            MarkingRequest::Begin(path, assignment) => {
                let missing = (self.missing_protections)();
                self.run = Some(MarkingRun::new(path, assignment, missing, &self.wake));
                return self.show_failure(tabs, prompts);
            }
            MarkingRequest::Revise(assignment) => self.run.as_mut()?.revise(assignment, &self.wake),
            MarkingRequest::Run => self.run.as_mut()?.start(&self.wake),
            MarkingRequest::Cancel => self.run()?.progress()?.cancel(),
            MarkingRequest::ShowFailure => return self.show_failure(tabs, prompts),
            MarkingRequest::Close => {
                self.run = None;
                self.failure_tab = None;
            }
        }
        None
    }

    /// Takes in new results, and shows the failing board as soon as its test ends.
    /// Returns a tab whose failing board is outdated, for closing.
    pub(super) fn poll(&mut self, tabs: &mut Tabs, prompts: &mut Prompts) -> Option<TabId> {
        let has_just_ended = self.run.as_mut()?.poll(&self.wake);
        if has_just_ended { self.show_failure(tabs, prompts) } else { None }
    }

    /// Shows the failing board in place of the last one, unless the user has changed
    /// or saved that board. If there is no board to show, returns the tab of the last one.
    fn show_failure(&mut self, tabs: &mut Tabs, prompts: &mut Prompts) -> Option<TabId> {
        let is_untouched =
            |tab: &Tab| tab.path().is_none() && tab.is_settled() && !tab.has_unsaved_work();
        let old = self.failure_tab.take().filter(|&id| tabs.find(id).is_some_and(is_untouched));
        let run = self.run()?;
        let Some(failure) = run.outcome().and_then(|outcome| outcome.failure()) else { return old };
        let review = Review::Program(failure.clone());
        let tab = Tab::of_review(failure.file.clone(), run.name().into(), review, &self.wake);
        self.failure_tab = Some(tab.id);
        tabs.insert(tab, old, prompts);
        None
    }
}

impl Drop for Marking {
    /// Waits until the tested processes and their folders are gone.
    fn drop(&mut self) {
        if let Some(MarkingRun { stage: MarkingStage::Running { task, .. }, .. }) = &self.run {
            task.progress().cancel();
            if let Err(error) = task.wait() {
                log::debug!("a marking ended with the window: {error}");
            }
        }
    }
}
