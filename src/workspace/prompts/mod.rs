//! What the user is told or asked: one notice, a queue of questions, and one request for a path.

mod notice;
mod path;
mod question;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

pub use notice::{Notice, Offer, Tone};
pub use path::{PathKind, PathPurpose, PathRequest};
pub use question::{Answer, Question, TextSource};

use super::storage;
use super::tabs::{Request, TabId};
use crate::words::msg;

/// The notice, the questions and the request for a path that the window should show.
#[derive(Default)]
pub struct Prompts {
    notice: Option<Notice>,
    /// The first question is the one on show.
    questions: VecDeque<Question>,
    path_request: Option<PathRequest>,
}

impl Prompts {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Shows a notice in place of the last one.
    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Shows a notice unless another is on show.
    pub(super) fn tell_if_silent(&mut self, notice: Notice) {
        self.notice.get_or_insert(notice);
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    /// Whether the notice is the one for a step back from the first turn.
    pub(super) fn offers_a_parent(&self) -> bool {
        let offer = self.notice.as_ref().and_then(|notice| notice.offer.as_ref());
        matches!(offer, Some(Offer::Request { request, .. }) if matches!(**request, Request::FindStart(None)))
    }

    /// Dismisses the notice, and returns its offer.
    pub(super) fn take_offer(&mut self) -> Option<Offer> {
        self.notice.take()?.offer
    }

    pub fn question(&self) -> Option<&Question> {
        self.questions.front()
    }

    /// Queues a question behind those that are not answered yet.
    pub(super) fn ask(&mut self, question: Question) {
        self.questions.push_back(question);
    }

    /// Removes and returns the question on show, if `answer` is among its answers.
    pub(super) fn take_question(&mut self, answer: Answer) -> Option<Question> {
        self.questions.pop_front_if(|question| question.answers().contains(&answer))
    }

    pub(super) fn withdraw_questions(&mut self, is_withdrawn: impl Fn(&Question) -> bool) {
        self.questions.retain(|question| !is_withdrawn(question));
    }

    /// Whether a question interrupts a request of that tab, so that its later requests must wait.
    pub(super) fn holds_up(&self, tab: TabId) -> bool {
        self.questions.iter().any(|question| question.interrupted_tab() == Some(tab))
    }

    /// Whether a question or a request for a path is open.
    pub(super) fn awaits_user(&self) -> bool {
        !self.questions.is_empty() || self.path_request.is_some()
    }

    pub fn path_request(&self) -> Option<&PathRequest> {
        self.path_request.as_ref()
    }

    /// Asks for a path, starting in the folder of the file `beside`. A second request is refused.
    pub(super) fn ask_for_path(&mut self, purpose: PathPurpose, beside: Option<&Path>) {
        if self.path_request.is_some() {
            return self.tell(Notice::problem(msg!("notice-dialog-open")));
        }
        self.path_request = Some(PathRequest::new(purpose, beside.and_then(Path::parent)));
        self.notice = None;
    }

    pub(super) fn withdraw_path_request(&mut self) {
        self.path_request = None;
    }

    /// Moves the open request from the system's dialog to the path field.
    pub fn use_path_field(&mut self) {
        if let Some(request) = &mut self.path_request {
            request.is_typed = true;
        }
    }

    /// Opens a declined request again, in the path field.
    pub(super) fn reopen_as_field(&mut self, request: PathRequest) {
        self.path_request = Some(PathRequest { is_typed: true, ..request });
    }

    /// Ends the open request without a path. A system dialog that fails looks just like a cancelled
    /// one, so the path field is offered after it.
    pub(super) fn decline_path(&mut self) {
        let request = self.path_request.take();
        if let Some(request) = request.filter(|request| !request.is_typed && storage::HAS_FOLDERS) {
            let offer = Offer::TypePath(Box::new(request));
            self.tell(Notice::news(msg!("notice-no-file")).offering(Some(offer)));
        }
    }

    /// Ends the open request, and returns its purpose with the completed path. If that path would
    /// replace a file without the user's consent, a question is asked instead.
    pub(super) fn accept_path(&mut self, path: PathBuf) -> Option<(PathPurpose, PathBuf)> {
        let PathRequest { purpose, name, is_typed, .. } = self.path_request.take()?;
        let mut path = storage::absolute(path);
        // The system's dialog asks only about the very name that was typed. The field never asks.
        let mut needs_consent = is_typed && name.is_some();
        if let Some(extension) = purpose.missing_extension(&path) {
            path.add_extension(extension);
            needs_consent = true;
        }
        if needs_consent && storage::is_file(&path) {
            self.ask(Question::Occupied { purpose: Box::new(purpose), path });
            return None;
        }
        Some((purpose, path))
    }
}
