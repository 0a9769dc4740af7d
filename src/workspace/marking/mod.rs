//! Testing a program or marking a class: what the user asks of it, and the tab that shows a failing
//! board.

mod run;

use std::path::{Path, PathBuf};

pub use run::{JudgeConfig, MarkingRun, MarkingStage, MarkingSubject};

use super::prompts::{ClassPackaging, PathPurpose, Prompts};
use super::storage::file_name;
use super::tabs::{Review, Tab, TabId, Tabs};
use crate::judge::MissingProtection;
use crate::support::task::Waker;
use crate::words::Language;

/// What can be asked of the [`Marking`].
#[derive(Clone, Debug)]
pub enum MarkingRequest {
    ChooseProgram(JudgeConfig),
    ChooseClass(ClassPackaging, JudgeConfig),
    ChooseSample,
    Begin(MarkingSubject, PathBuf, JudgeConfig),
    /// The exercise has changed. The open run starts again, unless it still needs consent.
    Revise(JudgeConfig),
    /// Runs again, or gives consent to the first run on a system that cannot confine a program.
    Run,
    Cancel,
    /// Shows the failing board of the row at that place.
    Show(usize),
    SaveReport(Language),
    Close,
}

/// The program or the class that is open, if any.
pub struct Marking {
    run: Option<MarkingRun>,
    /// The tab that shows a failing board, so that the next board can take its place.
    failure_tab: Option<TabId>,
    /// Lists what this system cannot keep a tested program from doing.
    missing_protections: fn() -> Vec<MissingProtection>,
    wake: Waker,
}

impl Marking {
    pub(super) fn new(missing_protections: fn() -> Vec<MissingProtection>, wake: &Waker) -> Self {
        Self { run: None, failure_tab: None, missing_protections, wake: wake.clone() }
    }

    pub fn run(&self) -> Option<&MarkingRun> {
        self.run.as_ref()
    }

    /// Returns the path of the open program or class.
    pub(super) fn path(&self) -> Option<&Path> {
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
            MarkingRequest::ChooseProgram(config) => {
                prompts.ask_for_path(PathPurpose::Program(config), self.path());
            }
            MarkingRequest::ChooseClass(packaging, config) => {
                prompts.ask_for_path(PathPurpose::Class(packaging, config), self.path());
            }
            MarkingRequest::ChooseSample => prompts.ask_for_path(PathPurpose::Sample, self.path()),
            MarkingRequest::Begin(subject, path, config) => {
                let missing = (self.missing_protections)();
                self.run = Some(MarkingRun::new(subject, path, config, missing, &self.wake));
                return self.show_failure(tabs, prompts);
            }
            MarkingRequest::Revise(config) => self.run.as_mut()?.revise(config, &self.wake),
            MarkingRequest::Run => self.run.as_mut()?.start(&self.wake),
            MarkingRequest::Cancel => self.run()?.progress()?.cancel(),
            MarkingRequest::Show(place) => {
                self.run.as_mut()?.chosen = Some(place);
                return self.show_failure(tabs, prompts);
            }
            MarkingRequest::SaveReport(language) => {
                let run = self.run()?;
                let report = Box::new(run.report(language));
                let name = file_name(&run.path.with_extension("html"));
                prompts.ask_for_path(PathPurpose::Report { report, name }, self.path());
            }
            MarkingRequest::Close => {
                self.run = None;
                self.failure_tab = None;
            }
        }
        None
    }

    /// Takes in new results, and shows a single program's failing board as soon as its test ends.
    /// Returns a tab whose failing board is outdated, for closing.
    pub(super) fn poll(&mut self, tabs: &mut Tabs, prompts: &mut Prompts) -> Option<TabId> {
        let run = self.run.as_mut()?;
        let has_just_ended = run.poll(&self.wake);
        if !has_just_ended || run.subject != MarkingSubject::Program {
            return None;
        }
        run.chosen = Some(0);
        self.show_failure(tabs, prompts)
    }

    /// Shows the chosen row's failing board in place of the last one, unless the user has changed
    /// or saved that board. If there is no board to show, returns the tab of the last one.
    fn show_failure(&mut self, tabs: &mut Tabs, prompts: &mut Prompts) -> Option<TabId> {
        let is_untouched =
            |tab: &Tab| tab.path().is_none() && tab.is_settled() && !tab.has_unsaved_work();
        let old = self.failure_tab.take().filter(|&id| tabs.find(id).is_some_and(is_untouched));
        let Some(row) = self.run()?.chosen_row() else { return old };
        let Some(failure) = row.outcome.failure() else { return old };
        let review = Review::Program(failure.clone());
        let tab = Tab::of_review(failure.file.clone(), row.short_name().into(), review, &self.wake);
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
