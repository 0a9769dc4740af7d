//! Asking for a file's path. The window shows the system's dialog or a field, and hands back what
//! was chosen.

use std::path::{Path, PathBuf};

use super::disk::file_name;
use super::errand::{PathPurpose, PathRequest};
use super::notice::{Notice, Offer};
use super::question::Question;
use super::request::Printed;
use super::{Event, Subject, TestRequest, Workspace};
use crate::export::Destination;
use crate::words::msg;

impl Workspace {
    pub fn wanted_path(&self) -> Option<&PathRequest> {
        self.wanted_path.as_ref()
    }

    pub fn ask_what_to_open(&mut self) {
        self.ask_for_path(PathPurpose::Open, None);
    }

    pub fn ask_for_a_library_folder(&mut self) {
        self.ask_for_path(PathPurpose::LibraryFolder, None);
    }

    pub(super) fn ask_for_path(&mut self, errand: PathPurpose, name: Option<String>) {
        if self.wanted_path.is_some() {
            return self.tell(Notice::problem(msg!("notice-dialog-open")));
        }
        let beside = match errand {
            PathPurpose::Program(_)
            | PathPurpose::Class(..)
            | PathPurpose::Sample
            | PathPurpose::Report(_) => self.testing().map(|testing| &testing.path),
            _ => self.tab().home().map(|home| &home.path),
        };
        let folder = beside.and_then(|path| path.parent()).map(Path::to_owned);
        self.wanted_path =
            Some(PathRequest { id: rand::random(), errand, folder, name, is_typed: false });
        self.notice = None;
    }

    pub fn type_the_path(&mut self) {
        self.wanted_path.iter_mut().for_each(|request| request.is_typed = true);
    }

    pub fn decline_path(&mut self) {
        self.leaving = None;
        if let Some(request) = self.wanted_path.take().filter(|request| !request.is_typed) {
            self.tell(
                Notice::news(msg!("notice-no-file"))
                    .offering(Some(Offer::TypePath(Box::new(request)))),
            );
        }
    }

    pub fn give_path(&mut self, path: PathBuf) {
        let Some(request) = self.wanted_path.take() else { return };
        let path = std::path::absolute(&path).unwrap_or(path);
        // The system's dialog has asked about the very name that was typed, and the path field
        // about none.
        let (path, needs_asking) = match request.missing_extension(&path) {
            Some(extension) => (path.with_added_extension(extension), true),
            None => (path, request.is_typed && request.name.is_some()),
        };
        match needs_asking && path.is_file() {
            true => {
                self.questions.push_back(Question::Occupied { request: Box::new(request), path })
            }
            false => self.run_errand(request, path),
        }
    }

    /// If the errand writes, the user has agreed to replace whatever is at `path`.
    pub(super) fn run_errand(&mut self, request: PathRequest, path: PathBuf) {
        match request.errand {
            PathPurpose::Open => self.open(path),
            PathPurpose::Check(check) => self.check(check, Printed::File(path)),
            PathPurpose::Save(save) => self.save_to(save, Destination::agreed(path)),
            PathPurpose::Export(export) => self.export_to(*export, Destination::agreed(path)),
            PathPurpose::Program(terms) => {
                self.request_test(TestRequest::Begin(Subject::Program, path, terms))
            }
            PathPurpose::Class(_, terms) => {
                self.request_test(TestRequest::Begin(Subject::Class, path, terms))
            }
            PathPurpose::Sample => self.events.push(Event::ChoseSample(path)),
            PathPurpose::LibraryFolder if path.is_dir() => {
                self.events.push(Event::ChoseFolder(path))
            }
            PathPurpose::LibraryFolder => {
                self.tell(Notice::problem(msg!("library-not-a-folder", name = file_name(&path))))
            }
            PathPurpose::Report(report) => self.save_report(*report, Destination::agreed(path)),
        }
    }
}
