//! Everything that a window does, without the window.
//!
//! A [`Workspace`] is a set of parts. Each part owns its state, and its methods take the other
//! parts that they need. This file only wires the parts together: it drives them from one tick,
//! and passes each request, answer and path to the part that acts on it.
//!
//! A tab's requests are carried out in order, however slow a step is. A background job carries a
//! snapshot and the id of its tab, so nothing that happens meanwhile can change what it does.

mod classes;
mod clipboard;
mod closing;
mod files;
mod jobs;
mod lab;
mod marking;
mod prompts;
mod recovery;
pub mod storage;
mod tabs;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use classes::Surroundings;
pub use classes::{ClassRequest, MarkingScope, OpenClass};
use clipboard::{Clipboard, Pasted};
use closing::{CloseFlow, CloseScope};
pub use files::{CourseInput, Enrolment, ExamFile, Handout, HandoutContent};
use files::{Files, PendingCheck, PendingExport, Save};
use jobs::{JobFailure, JobKind, JobStatus};
use lab::Lab;
pub use lab::{
    BenchRequest, CensusResult, CensusStatus, ExperimentRun, LabPage, LabRequest, Pin, Sought,
    offer_of_a_parent,
};
use marking::Marking;
pub use marking::{MarkingRequest, MarkingRun, MarkingStage};
pub use prompts::{Answer, Notice, PathKind, PathRequest, Question, Tone};
use prompts::{Offer, PathPurpose, Prompts, TextSource};
use recovery::Recovery;
pub use recovery::RecoveryFolders;
pub use storage::file_name;
pub use tabs::{
    CheckOrder, ExportOrder, LinkForm, Practising, ProgramOutput, Request, Review, RuleSource,
    SaveKind, Tab, TabId, Travel,
};
use tabs::{Opened, Tabs, editing};

use crate::course::Assignment;
use crate::document::{Activity, CaseSelection, UndoStepName};
use crate::error::{Error, Result};
use crate::export::{Chart, Destination, Image};
use crate::formats::{Format, Link, RuleFinder};
use crate::judge;
use crate::support::clock::Instant;
use crate::support::task::Waker;
use crate::support::threads;
use crate::words::{Language, Message, msg};

/// How long a forced exit waits for edits that are still being made.
const FORCED_EXIT_WAIT: Duration = Duration::from_secs(5);
/// The time between two ticks during that wait.
const FORCED_EXIT_TICK: Duration = Duration::from_millis(2);

/// Something that only the window can carry out.
pub enum Event {
    CopyText(String),
    CopyPicture(Image),
    /// The pasted cells should float under the pointer until they are placed.
    Pasted(TabId, Box<Pasted>),
    /// A world was opened from this file or saved to it.
    UsedWorld(PathBuf),
    Exported(PathBuf),
    /// The user chose a sample for the exercise that programs are tested on.
    ChoseSample(PathBuf),
    /// An exercise's file has been read.
    OpenedExercise(Box<Assignment>),
    /// The user chose a folder for the library.
    ChoseFolder(PathBuf),
    /// Nothing stands in the way of closing the window any more.
    MayClose,
}

/// The parts behind one window.
pub struct Workspace {
    pub tabs: Tabs,
    pub prompts: Prompts,
    pub marking: Marking,
    pub files: Files,
    pub clipboard: Clipboard,
    pub lab: Lab,
    recovery: Recovery,
    closing: CloseFlow,
    events: Vec<Event>,
}

impl Workspace {
    /// Opens on an example, and restores in the background whatever was left in `folders`.
    pub fn new(folders: Option<RecoveryFolders>, wake: Waker) -> Self {
        Self {
            tabs: Tabs::new(&wake),
            prompts: Prompts::default(),
            marking: Marking::new(judge::missing_protections, &wake),
            files: Files::new(&wake),
            clipboard: Clipboard::new(&wake),
            lab: Lab::new(&wake),
            recovery: Recovery::new(folders, &wake),
            closing: CloseFlow::default(),
            events: Vec::new(),
        }
    }

    /// The tick: takes in what other threads have done, and goes on with whatever waited for it.
    ///
    /// Those threads wake the window themselves. Returns the time until a part needs another tick.
    pub fn poll(&mut self) -> Option<Duration> {
        self.finish_jobs();
        self.lab.finish_searches(&mut self.tabs, &mut self.prompts);
        if let Some(outdated) = self.marking.poll(&mut self.tabs, &mut self.prompts) {
            self.close_tab(outdated);
        }
        for index in 0..self.tabs.all().len() {
            if let Err(error) = self.tabs.at_mut(index).poll() {
                self.prompts.tell(Notice::problem(error));
            }
            if let Some(problem) = self.tabs.at_mut(index).class.as_mut().and_then(OpenClass::poll)
            {
                self.prompts.tell(Notice::problem(problem));
            }
            self.serve(index);
        }
        self.tabs.pause_hidden();
        if self.tabs.follow_rule_file(&mut self.prompts) {
            self.serve(self.tabs.current_index());
        }
        self.tabs.number_untitled();
        self.advance_closing();
        let census_due = self.lab.poll(self.tabs.current());
        let autosave_due = self.recovery.poll(&self.tabs, &mut self.prompts);
        [census_due, autosave_due].into_iter().flatten().min()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Takes in every job of restoring, of files and of the clipboard that has ended, and reports
    /// each failure.
    fn finish_jobs(&mut self) {
        for error in self.recovery.finish_restoring(&mut self.tabs, &mut self.prompts) {
            self.report_failure(JobFailure { kind: JobKind::Restore, error });
        }
        let is_restoring = self.recovery.is_restoring();
        loop {
            let Self { tabs, prompts, files, clipboard, closing, events, .. } = self;
            let finished = files.finish_jobs(is_restoring, tabs, prompts, closing, events);
            match finished.and_then(|()| clipboard.finish_jobs(tabs, files, prompts, events)) {
                Ok(()) => return,
                Err(failure) => self.report_failure(failure),
            }
        }
    }

    /// Shows a job's error in a question, and gives up any closing under way. A job that was
    /// cancelled only gets a notice.
    fn report_failure(&mut self, JobFailure { kind, error }: JobFailure) {
        if matches!(error, Error::Cancelled) {
            return self.prompts.tell(Notice::news(msg!("notice-cancelled")));
        }
        self.closing.cancel();
        self.prompts.ask(Question::Failure { title: kind.failure_title(), error });
    }

    fn oldest_job(&self) -> Option<JobStatus<'_>> {
        let jobs = [
            self.recovery.jobs().oldest(),
            self.files.jobs().oldest(),
            self.clipboard.jobs().oldest(),
        ];
        jobs.into_iter().flatten().min_by_key(|job| job.started)
    }

    /// Names the work that the user is waiting for, with the fraction done if that is known.
    pub fn waiting_for(&self) -> Option<(Message, Option<f32>)> {
        let document = &self.tabs.current().document;
        match (document.activity(), self.oldest_job()) {
            (Activity::Editing { name, .. }, _) => Some((name.message(), None)),
            (_, Some(job)) => Some((job.kind.label(), job.progress.fraction())),
            (Activity::Seeking { turn, .. } | Activity::Restoring { turn }, _) => {
                Some((msg!("doing-seek", turn = *turn), document.progress()))
            }
            _ => self.lab.going_back.activity().map(|activity| (activity, None)),
        }
    }

    /// Stops the work that [`Self::waiting_for`] names, and returns whether there was any.
    pub fn cancel(&mut self) -> bool {
        let was_waiting = self.waiting_for().is_some();
        self.closing.cancel();
        match self.oldest_job() {
            Some(job) if self.tabs.current().document.has_final_content() => job.progress.cancel(),
            _ if was_waiting => self.tabs.current_mut().interrupt(),
            _ => {}
        }
        self.lab.going_back.stop(&mut self.prompts);
        was_waiting
    }

    /// Queues a request for the current tab, and carries it out unless earlier ones hold it up.
    pub fn request(&mut self, request: Request) {
        // The notice is dismissed here and not when the request is carried out, since by then it
        // may tell of an earlier request's failure.
        if !matches!(request, Request::Save(_) | Request::Travel(_))
            || self.prompts.offers_a_parent()
        {
            self.prompts.dismiss_notice();
        }
        self.tabs.current_mut().enqueue(request);
        self.serve(self.tabs.current_index());
    }

    /// Carries out the queued requests of the tab at `index`, up to the first that must wait.
    fn serve(&mut self, index: usize) {
        let id = self.tabs.all()[index].id;
        while !self.prompts.holds_up(id) {
            let is_saving = self.files.jobs().has(JobKind::Save(id));
            let Some(request) = self.tabs.at_mut(index).next_request(is_saving) else { return };
            if let Err(error) = self.carry_out(index, request) {
                self.prompts.tell(Notice::problem(error));
            }
        }
    }

    /// Carries out `request` on the tab at `index`. A request that needs a job, an answer or a path
    /// is only begun.
    fn carry_out(&mut self, index: usize, request: Request) -> Result<()> {
        let tab = self.tabs.at_mut(index);
        let prompts = &mut self.prompts;
        match request {
            Request::Operate(name, operation) => tab.document.operate(name, operation)?,
            Request::Clear(area) => editing::clear(&mut tab.document, area, UndoStepName::Clear)?,
            Request::FillAtRandom(area) => editing::fill_at_random(tab, area, prompts)?,
            Request::Reshape { edges, size } => editing::reshape(tab, edges, size, prompts)?,
            Request::Rule(rule) => editing::change_rule(&mut tab.document, rule, prompts)?,
            Request::EcosystemRule(rule) => {
                editing::change_ecosystem_rule(&mut tab.document, rule, prompts)?
            }
            Request::KeepRule(rule) => {
                rule.file().map_or(Ok(()), |file| self.files.keep_rule(file, prompts))?
            }
            Request::Step(direction) => match &mut tab.class {
                Some(class) => class.undo_or_redo(direction),
                None => tab.document.undo_or_redo(direction),
            },
            Request::Class(request) => {
                let Marking { missing_protections, ref wake, .. } = self.marking;
                if let Some(class) = &mut tab.class {
                    class.carry_out(request, Surroundings { missing_protections, wake })?;
                }
            }
            Request::ShowCase(case) => tab.document.show_case(case),
            Request::Travel(travel) => editing::travel(&mut tab.document, travel)?,
            Request::FindStart(again) => self.lab.find_start(again, tab)?,
            Request::Compare(variation) => tab.document.compare(variation),
            Request::Copy(area) => self.clipboard.copy(tab, area)?,
            Request::CopyLink(site, form) => self.clipboard.copy_link(tab, site, form),
            Request::Cut(area) => {
                // A copy that is refused must not clear anything.
                self.clipboard.copy(tab, Some(area))?;
                editing::clear(&mut tab.document, Some(area), UndoStepName::Cut)?;
            }
            Request::Save(kind) => {
                let (save, destination) = Save::of(tab, kind, self.closing.is_active());
                self.files.save(save, destination, &self.tabs, prompts);
            }
            Request::Export(order) => {
                let export = Box::new(PendingExport::of_runs(tab, &order)?);
                match export.size_to_confirm() {
                    Some(bytes) => prompts.ask(Question::HugeExport { export, bytes }),
                    None => self.ask_for_path(PathPurpose::Export(export)),
                }
            }
            Request::Check(order, output) => {
                let check = PendingCheck::of(tab, order);
                match output {
                    Some(output) => self.files.check(check, output),
                    None => self.ask_for_path(PathPurpose::Check(check)),
                }
            }
        }
        Ok(())
    }

    pub fn request_lab(&mut self, request: LabRequest) {
        let Self { lab, tabs, files, prompts, .. } = self;
        if let Err(error) = lab.request(request, tabs, files, prompts) {
            prompts.tell(Notice::problem(error));
        }
    }

    /// Hands `request` to the marking, and closes any tab whose failing board it makes outdated.
    /// Beginning a run hides the lab.
    pub fn request_marking(&mut self, request: MarkingRequest) {
        // The lab and the marking share one place in the window.
        if matches!(request, MarkingRequest::Begin(..)) {
            self.lab.hide();
        }
        if let Some(outdated) = self.marking.request(request, &mut self.tabs, &mut self.prompts) {
            self.close_tab(outdated);
        }
    }

    /// Answers the open question, and goes on with the work that it held up. An answer that the
    /// question does not offer is ignored.
    pub fn answer(&mut self, answer: Answer) {
        let Some(question) = self.prompts.take_question(answer) else { return };
        self.act_on_answer(question, answer);
        for index in 0..self.tabs.all().len() {
            self.serve(index);
        }
        self.advance_closing();
    }

    /// Does what `answer` asks for. The answer must be one that `question` offers, since a wildcard
    /// arm stands for whichever offered answer is left.
    fn act_on_answer(&mut self, question: Question, answer: Answer) {
        use Question::*;
        let Self { tabs, prompts, files, clipboard, closing, .. } = self;
        match (question, answer) {
            (_, Answer::Cancel) => closing.cancel(),
            (WhichReading { mut choices, source }, Answer::Reading(index)) => {
                let (_, file) = choices.swap_remove(index);
                match source {
                    TextSource::File(path) => tabs.open(Opened::ambiguous(file, path), prompts),
                    TextSource::Clipboard(tab) => clipboard.paste_file(tab, file),
                }
            }
            (Failure { .. } | Remarks { .. } | WhichReading { .. }, _) => {}
            (Unsaved { tab, .. }, Answer::Discard) => {
                if let Some(tab) = tabs.find(tab) {
                    closing.discard(tab.version());
                }
            }
            (Unsaved { tab, .. }, Answer::AsProject) => {
                tabs.enqueue_first(tab, Request::Save(SaveKind::AsProject));
            }
            (Unsaved { tab, .. }, _) => tabs.enqueue_first(tab, Request::Save(SaveKind::InPlace)),
            (ExportRunning, Answer::StopExport) => {
                closing.wait_for_exports();
                files.jobs().cancel(JobKind::Export);
            }
            (ExportRunning, _) => closing.wait_for_exports(),
            (TextLoses { save, .. }, Answer::AsProject) => {
                self.ask_for_path(PathPurpose::Save(save.in_format(Format::Project)));
            }
            (TextLoses { save, .. }, Answer::ThisTurn) => {
                tabs.enqueue_first(save.tab, Request::Save(SaveKind::ThisTurn));
            }
            (TextLoses { save, destination, .. }, _) => {
                files.save(save.accepting_losses(), destination, tabs, prompts);
            }
            (ChangedOnDisk { save, path } | OtherLayout { save, path, .. }, Answer::Overwrite) => {
                files.write(save, Destination::agreed(path));
            }
            (
                ChangedOnDisk { save, .. } | OtherLayout { save, .. } | CannotReplace { save, .. },
                _,
            ) => self.ask_for_path(PathPurpose::Save(save.under_another_name())),
            (Occupied { purpose, path }, Answer::Overwrite) => self.use_path(*purpose, path),
            (Occupied { purpose, .. }, _) => self.ask_for_path(*purpose),
            (HugeExport { export, .. }, _) => self.ask_for_path(PathPurpose::Export(export)),
            (Cut { tab, edit, .. }, _) => {
                tabs.enqueue_first(tab, Request::edit(UndoStepName::Edges, edit));
            }
        }
    }

    /// Dismisses the notice, and does what it offers.
    pub fn accept_offer(&mut self) {
        match self.prompts.take_offer() {
            Some(Offer::OtherReading(format)) => {
                let (request, notice) = editing::other_reading(self.tabs.current(), format);
                self.request(request);
                self.prompts.tell_if_silent(notice);
            }
            Some(Offer::Request { request, .. }) => self.request(*request),
            Some(Offer::TypePath(request)) => self.prompts.reopen_as_field(*request),
            None => {}
        }
    }

    /// Returns the finder for a rule that is typed or pasted in the current tab.
    pub fn rule_finder(&self) -> RuleFinder {
        self.files.with_pasted_rules(self.tabs.current().rule_finder())
    }

    /// Takes pasted text as a link, or else as the output for the exercise on show, or else as cells.
    pub fn paste(&mut self, text: String) {
        if Link::is_in(&text) {
            self.files.open_link(text);
        } else if self.tabs.current().practising.is_some() {
            self.check_practice(Some(ProgramOutput::Text(text)));
        } else if self.tabs.current().class.is_none() {
            self.clipboard.paste(self.tabs.current().id, self.rule_finder(), text);
        }
    }

    /// Checks an output for the exercise's input on show. Without an output, a file is asked for.
    pub fn check_practice(&mut self, output: Option<ProgramOutput>) {
        let Some(practising) = &self.tabs.current().practising else { return };
        let expectation = practising.input().expectation;
        self.request(Request::Check(CheckOrder { expectation, cases: CaseSelection::All }, output));
    }

    /// Whether some work would be lost if the window vanished now.
    #[cfg(target_family = "wasm")]
    pub fn has_work_at_risk(&self) -> bool {
        let is_unsaved = |tab: &Tab| tab.has_unsaved_work() || tab.is_editing();
        self.tabs.all().iter().any(|tab| is_unsaved(tab) && !self.recovery.has_kept(tab))
    }

    pub fn ask_what_to_open(&mut self) {
        self.ask_for_path(PathPurpose::Open);
    }

    pub fn ask_for_a_library_folder(&mut self) {
        self.ask_for_path(PathPurpose::LibraryFolder);
    }

    /// Asks where to write the current tab's plot.
    pub fn export_chart(&mut self, chart: Chart, format: Format, language: Language) {
        let stem = format!("{}-plot", self.tabs.current().file_stem());
        let export = PendingExport::of_chart(chart, &stem, format, language);
        self.ask_for_path(PathPurpose::Export(Box::new(export)));
    }

    /// Asks for the file or the folder that a course's `input` is in.
    pub fn ask_for_course_input(&mut self, input: CourseInput, kind: PathKind) {
        self.ask_for_path(PathPurpose::Course(input, kind));
    }

    pub fn ask_where_to_hand_out(&mut self, handout: Handout) {
        self.ask_for_path(PathPurpose::Handout(handout.into()));
    }

    fn ask_for_path(&mut self, purpose: PathPurpose) {
        self.prompts.ask_for_path(purpose, self.tabs.current().path());
    }

    /// Takes the path that the user chose for the open [`PathRequest`].
    pub fn give_path(&mut self, path: PathBuf) {
        if let Some((purpose, path)) = self.prompts.accept_path(path) {
            self.use_path(purpose, path);
        }
    }

    /// Ends the open [`PathRequest`] without a path.
    pub fn decline_path(&mut self) {
        self.closing.cancel();
        self.prompts.decline_path();
    }

    /// Does the work that waited for `path`. The user has agreed to replace any file there.
    fn use_path(&mut self, purpose: PathPurpose, path: PathBuf) {
        let Self { tabs, prompts, files, events, .. } = self;
        match purpose {
            PathPurpose::Open => files.open(path),
            PathPurpose::Check(check) => files.check(check, ProgramOutput::File(path)),
            PathPurpose::Save(save) => {
                let kind = JobKind::Save(save.tab);
                match save.in_format_of(&path) {
                    Ok(save) => files.save(save, Some(Destination::agreed(path)), tabs, prompts),
                    Err(error) => self.report_failure(JobFailure { kind, error }),
                }
            }
            PathPurpose::Export(export) => files.export(*export, path),
            PathPurpose::Handout(handout) => files.hand_out(*handout, path),
            PathPurpose::Course(input, _) => files.read_for_course(input, path),
            PathPurpose::Program(assignment) => {
                self.request_marking(MarkingRequest::Begin(path, assignment));
            }
            PathPurpose::Rule(file) => files.write_rule(file, path),
            PathPurpose::Sample => events.push(Event::ChoseSample(path)),
            PathPurpose::LibraryFolder if storage::is_folder(&path) => {
                events.push(Event::ChoseFolder(path));
            }
            PathPurpose::LibraryFolder => {
                let name = file_name(&path);
                prompts.tell(Notice::problem(msg!("library-not-a-folder", name)));
            }
        }
    }

    /// Begins to close the window. [`Event::MayClose`] follows once nothing would be lost.
    pub fn quit(&mut self) {
        self.closing.begin(CloseScope::Window, &mut self.prompts);
        self.advance_closing();
    }

    /// Closes a tab once its work has ended, after asking about any unsaved changes.
    pub fn close_tab(&mut self, id: TabId) {
        self.closing.begin(CloseScope::Tab(id), &mut self.prompts);
        self.advance_closing();
    }

    fn advance_closing(&mut self) {
        if self.closing.advance(&mut self.tabs, self.files.jobs(), &mut self.prompts) {
            self.recovery.close(&self.tabs);
            self.events.push(Event::MayClose);
        }
    }

    /// Writes all unsaved work to recovery files, for a window that is closed without a question,
    /// as when the user logs out.
    pub fn prepare_for_forced_exit(&mut self) {
        self.closing.cancel();
        let began = Instant::now();
        while self.tabs.all().iter().any(Tab::is_editing) && began.elapsed() < FORCED_EXIT_WAIT {
            threads::sleep(FORCED_EXIT_TICK);
            self.poll();
        }
        self.recovery.write_everything(&self.tabs);
    }
}
