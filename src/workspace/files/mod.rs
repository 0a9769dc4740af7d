//! The work on the user's files: opening, saving, exporting, and checking a program's output.

mod check;
mod course;
mod export;
mod handout;
mod rules;
mod save;

use std::path::PathBuf;

pub use check::PendingCheck;
use course::CourseResult;
pub use course::{CourseInput, Enrolment};
pub use export::PendingExport;
pub use handout::{ExamFile, Handout, HandoutContent};
pub use save::Save;

use super::Event;
use super::classes::ClassRequest;
use super::closing::CloseFlow;
use super::jobs::{JobFailure, JobKind, Jobs};
use super::prompts::{Notice, Offer, PathPurpose, Prompts, Question, TextSource};
use super::storage::{self, file_name};
use super::tabs::{Opened, ProgramOutput, Request, Review, SaveKind, Tab, TabId, Tabs};
use crate::check::CheckReport;
use crate::course::{Assignment, Practice};
use crate::error::{Error, Result};
use crate::export::{Destination, Objection, stamp_of};
use crate::formats::{
    Case, FileArgument, Link, LinkKind, Loss, ReadOptions, Readings, RuleFinder, SaveTarget, Stamp,
    WorldFile, read_link, readings_of_path,
};
use crate::life::Rule;
use crate::support::task::Waker;
use crate::system::places;
use crate::words::{Message, Value, msg};

/// The result of a job of [`Files`].
pub enum FileResult {
    /// A file was read. The stamp is from before the reading.
    Read(PathBuf, Readings, Option<Stamp>),
    /// A file that was named on the command line was read with its flags.
    ReadArgument(Opened),
    MadeBlank(WorldFile),
    ReadWorldLink(WorldFile),
    ReadExerciseLink(Practice),
    BadLink(Error),
    /// A world was made at random, with this probability of a live cell if it is a Life world.
    Generated(WorldFile, Option<f64>),
    Saved(Save, SaveTarget),
    /// A save stopped at a question, and left the old file untouched.
    SaveStopped(Question),
    /// An export was written, with these remarks for the user.
    Exported(PathBuf, Vec<Message>),
    Checked(TabId, CheckReport),
    Course(Box<CourseResult>),
    /// A rule's file was written to this path.
    KeptRule(PathBuf),
}

/// The reading and writing that is under way in the background.
pub struct Files {
    jobs: Jobs<FileResult>,
    /// The rule files that have been pasted, the latest first.
    pasted_rules: Vec<Rule>,
    /// The folder in which the user keeps rule files.
    pub own_rules: Option<PathBuf>,
}

impl Files {
    pub(super) fn new(wake: &Waker) -> Self {
        Self { jobs: Jobs::new(wake), pasted_rules: Vec::new(), own_rules: places::own_rules() }
    }

    pub(super) fn jobs(&self) -> &Jobs<FileResult> {
        &self.jobs
    }

    /// Opens a file in a new tab, or shows the tab that already has it.
    pub fn open(&mut self, path: PathBuf) {
        let path = storage::absolute(path);
        let rules = self.with_pasted_rules(RuleFinder::default());
        let options = ReadOptions { rules, ..ReadOptions::default() };
        self.jobs.start(JobKind::Open, move |progress| {
            if let Some(input) = CourseInput::of_file(&path) {
                return Ok(FileResult::Course(input.read(path, progress)?.into()));
            }
            let stamp = stamp_of(&path);
            let readings = readings_of_path(&path, options, progress)?;
            Ok(FileResult::Read(path, readings, stamp))
        });
    }

    /// Opens the world or the exercise of the link that `text` begins with, in a new tab.
    pub fn open_link(&mut self, text: String) {
        self.jobs.start(JobKind::Open, move |progress| {
            let read = Link::parse(&text).and_then(|link| match link.kind {
                LinkKind::World => read_link(&link).map(FileResult::ReadWorldLink),
                LinkKind::Exercise => {
                    Practice::of(link, progress).map(FileResult::ReadExerciseLink)
                }
            });
            progress.check()?;
            Ok(read.unwrap_or_else(FileResult::BadLink))
        });
    }

    /// Opens a file that was named on the command line, with the flags that came with it.
    pub fn open_argument(&mut self, argument: FileArgument) {
        let FileArgument { path, sets_rule, has_flags, rule_folders, read } = argument;
        let path = match path {
            Some(path) if !has_flags => return self.open(path),
            path => path.map(storage::absolute),
        };
        self.jobs.start(JobKind::Open, move |progress| {
            let mut opened = Opened::read(path.as_deref(), || read(progress))?;
            opened.names_its_rule |= sets_rule;
            opened.rule_folders = rule_folders;
            Ok(FileResult::ReadArgument(opened))
        });
    }

    /// Opens an empty world with the rule, the edges and the size of the world in `like`.
    pub fn open_blank(&mut self, like: &Tab) {
        let mut file = like.document.shown_as_file();
        file.style.about = Default::default();
        file.setup.random = like.random.clone();
        self.jobs.start(JobKind::Open, move |_| {
            file.cases[0] =
                Case::with_symbols(file.cases[0].world.emptied()?, file.cases[0].symbols);
            Ok(FileResult::MadeBlank(file))
        });
    }

    /// Opens the random world that `generate` makes. Its tab takes `probability` for later fills.
    pub(super) fn open_generated(
        &mut self,
        probability: Option<f64>,
        generate: impl FnOnce() -> Result<WorldFile> + Send + 'static,
    ) {
        self.jobs
            .start(JobKind::Open, move |_| Ok(FileResult::Generated(generate()?, probability)));
    }

    /// Takes a save one step further: asks about new losses, else asks for a missing destination,
    /// else writes.
    pub(super) fn save(
        &mut self,
        save: Save,
        destination: Option<Destination>,
        tabs: &Tabs,
        prompts: &mut Prompts,
    ) {
        let losses = save.losses();
        if !save.accepts(&losses) {
            return prompts.ask(Question::TextLoses { save, destination, losses });
        }
        match destination {
            Some(destination) => self.write(save, destination),
            None => prompts.ask_for_path(PathPurpose::Save(save), tabs.current().path()),
        }
    }

    /// Writes a save whose losses the user has accepted.
    pub(super) fn write(&mut self, save: Save, destination: Destination) {
        self.jobs.start(JobKind::Save(save.tab), move |progress| {
            let path = destination.path().to_owned();
            let question = match save.write(&destination, progress)? {
                Ok(target) => return Ok(FileResult::Saved(save, target)),
                Err(Objection::ChangedOnDisk) => Question::ChangedOnDisk { save, path },
                Err(Objection::OtherLayout(misfit)) => Question::OtherLayout { save, path, misfit },
                Err(Objection::CannotReplace(error)) => Question::CannotReplace { save, error },
            };
            Ok(FileResult::SaveStopped(question))
        });
    }

    /// Writes an export, in place of any file at `path`.
    pub(super) fn export(&mut self, export: PendingExport, path: PathBuf) {
        self.jobs.start(JobKind::Export, move |progress| {
            let remarks = export.write(&Destination::agreed(&path), progress)?;
            Ok(FileResult::Exported(path, remarks))
        });
    }

    /// Reads a file of a course, and goes on with what it is for.
    pub fn read_for_course(&mut self, input: CourseInput, path: PathBuf) {
        self.jobs.start(JobKind::Open, move |progress| {
            Ok(FileResult::Course(input.read(path, progress)?.into()))
        });
    }

    /// Reads the samples of a new exercise, and then gives it to the class in that `tab`.
    pub fn set_class_exercise(&mut self, tab: TabId, new: Assignment) {
        self.jobs.start(JobKind::Open, move |progress| {
            Ok(FileResult::Course(
                CourseResult::ExerciseOf(tab, new.with_samples(progress)?).into(),
            ))
        });
    }

    /// Writes a handout, in place of any file at `path`.
    pub(super) fn hand_out(&mut self, handout: Handout, path: PathBuf) {
        self.jobs.start(JobKind::Export, move |progress| {
            let (path, remarks) = handout.write(path, progress)?;
            Ok(FileResult::Course(CourseResult::Written(path, remarks, handout.companion()).into()))
        });
    }

    /// Checks a program's output, and then shows the first difference in the check's tab.
    pub(super) fn check(&mut self, check: PendingCheck, output: ProgramOutput) {
        self.jobs.start(JobKind::Check, move |progress| {
            Ok(FileResult::Checked(check.tab, check.run(&output, progress)?))
        });
    }

    /// Takes in the jobs that have ended, up to the first that failed. New tabs wait while the tabs
    /// of the last start are being restored, so that they come after those.
    pub(super) fn finish_jobs(
        &mut self,
        is_restoring: bool,
        tabs: &mut Tabs,
        prompts: &mut Prompts,
        closing: &mut CloseFlow,
        events: &mut Vec<Event>,
    ) -> Result<(), JobFailure> {
        while let Some(result) = self.jobs.take_finished(is_restoring.then_some(JobKind::Open))? {
            match result {
                FileResult::Read(path, Readings::One(file), stamp) => {
                    // Without folders no pattern can find this rule beside it.
                    if !storage::HAS_FOLDERS
                        && file.is_only_a_rule()
                        && let Some(rule) = file.cases[0].world.rule()
                    {
                        self.remember_pasted(rule);
                    }
                    finish_open(Opened::from_disk(file, &path, stamp), tabs, prompts);
                    events.push(Event::UsedWorld(path));
                }
                FileResult::Read(path, Readings::Several { choices, .. }, _) => {
                    events.push(Event::UsedWorld(path.clone()));
                    prompts.ask(Question::WhichReading { choices, source: TextSource::File(path) });
                }
                FileResult::ReadArgument(opened) => {
                    if let Some(target) = &opened.save_target {
                        events.push(Event::UsedWorld(target.path.clone()));
                    }
                    finish_open_argument(opened, tabs, prompts);
                }
                FileResult::MadeBlank(file) => tabs.append(file, prompts),
                FileResult::ReadWorldLink(file) => tabs.open_world(file, prompts),
                FileResult::ReadExerciseLink(practice) => tabs.open_practice(practice, prompts),
                FileResult::BadLink(error) => {
                    prompts.ask(Question::Failure { title: msg!("link-failed"), error });
                }
                FileResult::Generated(file, probability) => {
                    tabs.open_world(file, prompts);
                    if let Some(probability) = probability {
                        tabs.current_mut().random.probability = probability;
                    }
                }
                FileResult::Saved(save, target) => {
                    events.push(Event::UsedWorld(target.path.clone()));
                    finish_save(&save, target, tabs, prompts, closing);
                }
                FileResult::KeptRule(path) => {
                    let path = path.display().to_string();
                    prompts.tell(Notice::success(msg!("notice-rule-kept-in", path)));
                }
                FileResult::SaveStopped(question) => prompts.ask(question),
                FileResult::Exported(path, remarks) => {
                    prompts.tell(export_notice(file_name(&path), remarks));
                    events.push(Event::Exported(path));
                }
                FileResult::Checked(tab, report) => finish_check(tab, report, tabs, prompts),
                FileResult::Course(result) => finish_course(*result, tabs, prompts, events),
            }
        }
        Ok(())
    }
}

/// Opens a tab for a file that has been read. If a tab has that version of the file already, that
/// tab is shown instead.
fn finish_open(opened: Opened, tabs: &mut Tabs, prompts: &mut Prompts) {
    if !show_if_open(opened.save_target.as_ref(), tabs, prompts) {
        tabs.open(opened, prompts);
    }
}

/// Shows the tab that has that version of a file, and tells whether there is one.
fn show_if_open(target: Option<&SaveTarget>, tabs: &mut Tabs, prompts: &mut Prompts) -> bool {
    let Some(tab) = tabs.saved_to(target).next() else { return false };
    let notice = Notice::news(msg!("notice-already-open", name = tab.name()));
    let was_recovered = tab.saved_version().is_none();
    tabs.show(tab.id, prompts);
    // The notice that the work was recovered matters more.
    if was_recovered {
        prompts.tell_if_silent(notice)
    } else {
        prompts.tell(notice)
    }
    true
}

/// Opens or changes the tab that a course's file is for, or goes on with a handout.
fn finish_course(
    result: CourseResult,
    tabs: &mut Tabs,
    prompts: &mut Prompts,
    events: &mut Vec<Event>,
) {
    let mut ask_class = |tab, request| tabs.enqueue_first(tab, Request::Class(request));
    match result {
        CourseResult::Late(tab, class) => ask_class(tab, ClassRequest::Enrol(class.into())),
        CourseResult::ExerciseOf(tab, new) => ask_class(tab, ClassRequest::SetExercise(new.into())),
        CourseResult::Class(book, target) => {
            events.push(Event::UsedWorld(target.path.clone()));
            if !show_if_open(Some(&target), tabs, prompts) {
                tabs.open_class(book, Some(target), prompts);
            }
        }
        CourseResult::NewClass(book, class) => {
            tabs.open_class(book, None, prompts);
            tabs.current_mut().enqueue(Request::Class(ClassRequest::Enrol(class.into())));
        }
        CourseResult::Exercise(assignment) => events.push(Event::OpenedExercise(assignment.into())),
        CourseResult::Ready(handout, beside) => {
            prompts.ask_for_path(PathPurpose::Handout(handout.into()), Some(&beside));
        }
        CourseResult::Written(path, remarks, next) => {
            let title = msg!("notice-exported", name = file_name(&path));
            if let Some(next) = next {
                prompts.ask_for_path(PathPurpose::Handout(next.into()), Some(&path));
            } else if remarks.is_empty() {
                prompts.tell(Notice::success(title));
            } else {
                prompts.ask(Question::Remarks { title, remarks });
            }
            events.push(Event::Exported(path));
        }
    }
}

/// The flags may change the world, so the file is opened anew unless its tab has unsaved work.
fn finish_open_argument(opened: Opened, tabs: &mut Tabs, prompts: &mut Prompts) {
    let recovered = tabs.saved_to(opened.save_target.as_ref()).find(|tab| tab.has_unsaved_work());
    match recovered {
        Some(tab) => tabs.show(tab.id, prompts),
        None => tabs.open(opened, prompts),
    }
}

/// Tells the user that the file is written and what it leaves out, and records the save in its tab
/// if the tab is still open.
fn finish_save(
    save: &Save,
    target: SaveTarget,
    tabs: &mut Tabs,
    prompts: &mut Prompts,
    closing: &mut CloseFlow,
) {
    let name = file_name(&target.path);
    let losses = save.losses();
    if losses.is_empty() {
        prompts.tell(Notice::success(msg!("notice-saved", name)));
    } else {
        let losses = Loss::in_plain_words(&losses);
        let mut notice = Notice::problem(msg!("notice-saved-with-losses", name, losses));
        if let Some(version) = save.document_version() {
            // The user has just accepted these losses, so closing does not ask about them again.
            closing.discard(version);
            // An offer applies to the tab on show.
            if save.tab == tabs.current().id {
                let request = Request::Save(SaveKind::AsProject);
                notice.offer = Some(Offer::request(msg!("answer-project"), request));
            }
        }
        prompts.tell(notice);
    }
    if let Some(tab) = tabs.find_mut(save.tab) {
        save.record_in(tab, target, losses);
    }
}

fn export_notice(name: String, remarks: Vec<Message>) -> Notice {
    if remarks.is_empty() {
        return Notice::success(msg!("notice-exported", name));
    }
    let remarks = Value::joined(remarks, "; ");
    Notice::success(msg!("notice-exported-with-remarks", name, remarks))
}

/// Shows the checked tab and tells the result. The tab is paused, and its review is replaced by the
/// difference found, or ended if there is none.
fn finish_check(id: TabId, report: CheckReport, tabs: &mut Tabs, prompts: &mut Prompts) {
    tabs.show(id, prompts);
    let with_layout = |news: Message| {
        Message::verbatim(Value::joined([news].into_iter().chain(report.read_as()), "; "))
    };
    if report.difference.is_none() {
        let boards = report.boards_compared;
        prompts.tell(Notice::success(with_layout(msg!(
            "notice-correct",
            boards,
            cases = report.cases
        ))));
    } else {
        prompts.tell(Notice::news(with_layout(report.tally())));
    }
    if let Some(tab) = tabs.find_mut(id) {
        tab.document.suspend();
        if let Some(practising) = &mut tab.practising {
            practising.record(report.difference.is_none());
        }
        tab.review = report.difference.map(|difference| Review::Output(Box::new(difference)));
    }
}
