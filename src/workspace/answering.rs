//! What follows from the answer to a question, or from taking up a notice's offer.

use super::Workspace;
use super::errand::PathRequest;
use super::notice::{Notice, Offer};
use super::opened::Opened;
use super::question::{Answer, Question, Source};
use super::request::{Request, SaveKind};
use super::tab::TabId;
use crate::document::{Operation, StepName};
use crate::export::Destination;
use crate::formats::Format;
use crate::geometry::{pos, size};
use crate::life::{Edges, Rule};
use crate::words::msg;
use crate::world::Edit;

impl Workspace {
    pub fn question(&self) -> Option<&Question> {
        self.questions.front()
    }

    pub fn answer(&mut self, answer: Answer) {
        let Some(question) =
            self.questions.pop_front_if(|question| question.answers().contains(&answer))
        else {
            return;
        };
        match (question, answer) {
            (_, Answer::Cancel) => self.leaving = None,
            (Question::WhichReading { mut choices, source }, Answer::Reading(index)) => {
                let (_, file) = choices.swap_remove(index);
                match source {
                    // The file does not say what was chosen, so it is no place to save that to.
                    Source::File(path) => {
                        self.install(Opened { source: Some(path), ..Opened::of(file) })
                    }
                    Source::Clipboard(tab) => self.paste_file(tab, file),
                }
            }
            (Question::Failure { .. } | Question::WhichReading { .. }, _) => {}
            (Question::Unsaved { tab, .. }, Answer::Discard) => {
                let version = self.find_mut(tab).map(|tab| tab.document.version());
                version.into_iter().for_each(|version| self.give_up(version));
            }
            (Question::Unsaved { tab, .. }, Answer::AsProject) => {
                self.request_for(tab, Request::Save(SaveKind::AsProject))
            }
            (Question::Unsaved { tab, .. }, _) => {
                self.request_for(tab, Request::Save(SaveKind::InPlace))
            }
            (Question::ExportRunning, answer) => {
                self.decide_on_exports(answer == Answer::StopExport)
            }
            (Question::TextLoses { save, .. }, Answer::AsProject) => {
                self.ask_where_to_save(save.in_format(Format::Project));
            }
            (Question::TextLoses { save, .. }, Answer::ThisTurn) => {
                self.request_for(save.tab, Request::Save(SaveKind::ThisTurn))
            }
            (Question::TextLoses { save, to, .. }, _) => self.save_regardless(save, to),
            (
                Question::ChangedOnDisk { save, path } | Question::OtherLayout { save, path, .. },
                Answer::Overwrite,
            ) => self.write(save, Destination::agreed(path)),
            (
                Question::ChangedOnDisk { save, .. }
                | Question::OtherLayout { save, .. }
                | Question::CannotReplace { save, .. },
                _,
            ) => {
                self.ask_where_to_save(save.under_another_name());
            }
            (Question::Occupied { request, path }, Answer::Overwrite) => {
                self.run_errand(*request, path)
            }
            (Question::Occupied { request, .. }, _) => {
                self.ask_for_path(request.errand, request.name)
            }
            (Question::HugeExport { export, .. }, _) => self.ask_where_to_export(*export),
            (Question::Cut { tab, edit, .. }, _) => {
                self.request_for(tab, Request::edit(StepName::Edges, edit))
            }
        }
        (0..self.tabs.len()).for_each(|index| self.serve(index));
        self.go_on_leaving();
    }

    /// It goes before whatever has been waiting for the answer.
    fn request_for(&mut self, tab: TabId, request: Request) {
        if let Some(tab) = self.find_mut(tab) {
            tab.waiting.push_front(request);
        }
    }

    pub fn accept_offer(&mut self) {
        match self.notice.take().and_then(|notice| notice.offer) {
            Some(Offer::OtherReading(format)) => self.take_other_reading(format),
            Some(Offer::DrawnSize(size)) => {
                let edit = Edit::Reshape { edges: Edges::Dead, size, offset: pos(0, 0) };
                self.request(Request::Operate(
                    StepName::OtherReading,
                    Operation::Reread(edit, Format::Cells),
                ));
            }
            Some(Offer::ConwaysRule) => self
                .request(Request::Operate(StepName::Rule, Operation::RuleThroughout(Rule::CONWAY))),
            Some(Offer::FewerStates(rule)) => {
                self.request(Request::edit(StepName::Rule, Edit::RuleWithFewerStates(rule)))
            }
            Some(Offer::SaveAsProject) => self.request(Request::Save(SaveKind::AsProject)),
            Some(Offer::TypePath(request)) => {
                self.wanted_path = Some(PathRequest { is_typed: true, ..*request })
            }
            None => {}
        }
    }

    fn take_other_reading(&mut self, format: Format) {
        let old = self.tab().document.case_outline(0).extent().size();
        let ring = if format == Format::Grid { 1 } else { -1 };
        let size = size(
            old.width.saturating_add_signed(2 * ring),
            old.height.saturating_add_signed(2 * ring),
        );
        let edit = Edit::Reshape { edges: Edges::Dead, size, offset: pos(ring, ring) };
        self.request(Request::Operate(StepName::OtherReading, Operation::Reread(edit, format)));
        self.notice.get_or_insert(Notice::news(msg!(
            "notice-other-reading",
            format = format.name(),
            size
        )));
    }
}
