//! What the user asks of a test or a marking, and the tab in which its failing boards are shown.

use std::path::PathBuf;

use super::errand::{Bundle, PathPurpose};
use super::jobs::JobKind;
use super::notice::Notice;
use super::review::Review;
use super::tab::Tab;
use super::testing::{JudgeConfig, Stage, Subject, Testing};
use super::{Event, Workspace, file_name};
use crate::export::Destination;
use crate::judge::report::{Report, ReportFormat};
use crate::words::{Language, msg};

#[derive(Clone, Debug)]
pub enum TestRequest {
    ChooseProgram(JudgeConfig),
    ChooseClass(Bundle, JudgeConfig),
    ChooseSample,
    Begin(Subject, PathBuf, JudgeConfig),
    /// The exercise has changed. What is open runs again, unless it still needs consent.
    Revise(JudgeConfig),
    /// Again, or for the first time on a system that cannot confine it.
    Run,
    Cancel,
    Show(usize),
    SaveReport(Language),
    Close,
}

impl Workspace {
    pub fn testing(&self) -> Option<&Testing> {
        self.testing.as_ref()
    }

    pub fn request_test(&mut self, request: TestRequest) {
        match (request, &mut self.testing) {
            (TestRequest::ChooseProgram(terms), _) => {
                self.ask_for_path(PathPurpose::Program(terms), None)
            }
            (TestRequest::ChooseClass(bundle, terms), _) => {
                self.ask_for_path(PathPurpose::Class(bundle, terms), None)
            }
            (TestRequest::ChooseSample, _) => self.ask_for_path(PathPurpose::Sample, None),
            (TestRequest::Begin(subject, path, terms), old) => {
                let mut testing = Testing::new(subject, path, terms, (self.gaps)(), &self.wake);
                testing.tab = old.as_ref().and_then(|old| old.tab);
                self.testing = Some(testing);
                // The two share one place in the window.
                self.lab.page = None;
                self.show_failure();
            }
            (_, None) => {}
            (TestRequest::Revise(terms), Some(testing)) => {
                testing.terms = terms;
                if !matches!(testing.stage, Stage::NeedsConsent) {
                    testing.start(&self.wake);
                }
            }
            (TestRequest::Run, Some(testing)) => testing.start(&self.wake),
            (TestRequest::Cancel, Some(testing)) => {
                testing.progress().into_iter().for_each(|progress| progress.cancel())
            }
            (TestRequest::Show(place), Some(testing)) => {
                testing.chosen = Some(place);
                self.show_failure();
            }
            (TestRequest::SaveReport(language), Some(testing)) => {
                let report = Box::new(testing.report(language));
                let name = testing.path.with_extension("html");
                self.ask_for_path(PathPurpose::Report(report), Some(file_name(&name)));
            }
            (TestRequest::Close, Some(_)) => self.testing = None,
        }
    }

    pub(super) fn poll_testing(&mut self) {
        let Some(testing) = &mut self.testing else { return };
        if testing.poll(&self.wake) && testing.subject == Subject::Program {
            testing.chosen = Some(0);
            self.show_failure();
        }
    }

    /// The chosen row's failing board takes the place of the last one, unless the user has changed
    /// or saved that.
    fn show_failure(&mut self) {
        let Some(testing) = &mut self.testing else { return };
        let is_disposable =
            |tab: &Tab| tab.home.is_none() && tab.is_settled() && !tab.has_unsaved_work();
        let old = testing
            .tab
            .take()
            .and_then(|id| self.tabs.iter().position(|tab| tab.id == id && is_disposable(tab)));
        let Some((row, failure)) =
            testing.chosen_row().and_then(|row| Some((row, row.outcome.failure()?)))
        else {
            return old.into_iter().for_each(|index| self.close_tab(self.tabs[index].id));
        };
        let mut tab = Tab::new(failure.file.clone(), None, &self.wake);
        tab.source = Some(row.short_name().into());
        tab.review = Some(Review::Program(failure.clone()));
        let id = tab.id;
        testing.tab = Some(id);
        match old {
            Some(index) => self.tabs[index] = tab,
            None => self.tabs.push(tab),
        }
        self.show_tab(id);
    }

    pub(super) fn save_report(&mut self, report: Report, to: Destination) {
        let write = move |progress: &_| {
            let format = ReportFormat::of_path(to.path())?;
            to.write(progress, |out| report.write(out, format)).map(|()| to.path().to_owned())
        };
        self.start_job(JobKind::Export, write, |workspace, path| {
            workspace.tell(Notice::success(msg!("notice-exported", name = file_name(&path))));
            workspace.events.push(Event::Exported(path));
        });
    }
}
