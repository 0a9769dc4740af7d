//! Testing a program or marking a class, in the background. A program is a class of one, which is
//! tested again when saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::disk::file_name;
use super::tab::TabId;
use crate::error::{Error, Result};
use crate::judge::report::Report;
use crate::judge::{
    Class, ExerciseSpec, Judge, Limits, MissingProtection, Program, Row, RunOptions,
};
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::threads;
use crate::words::{Language, Message, msg};

/// How often a tested program's files are read again, to see whether they were saved.
const WATCH_INTERVAL: Duration = Duration::from_millis(300);

/// The exercise, and the limits of each run.
#[derive(Clone, Debug, Default)]
pub struct JudgeConfig {
    pub brief: ExerciseSpec,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Program,
    Class,
}

pub enum Stage {
    /// This system cannot confine a program, and the user has not yet agreed to run it anyway.
    NeedsConsent,
    Running {
        task: Task<()>,
        news: Receiver<News>,
    },
    Finished,
    /// It was cancelled or refused. The rows so far stay.
    Stopped(Message),
}

pub enum News {
    Read(Program),
    Remarks(Vec<Message>),
    Row(usize, Row),
}

pub struct Testing {
    pub subject: Subject,
    pub path: PathBuf,
    pub stage: Stage,
    /// By their place in the order of names.
    pub rows: BTreeMap<usize, Row>,
    /// The place of the row whose failing board is on show.
    pub chosen: Option<usize>,
    pub remarks: Vec<Message>,
    pub gaps: Vec<MissingProtection>,
    pub(super) terms: JudgeConfig,
    /// The tab that shows failing boards, so that each takes the place of the last.
    pub(super) tab: Option<TabId>,
    /// The program as it was when it was last tested.
    read: Option<Program>,
    /// Ends when the program is no longer that.
    watch: Option<Task<()>>,
}

impl Testing {
    pub(super) fn new(
        subject: Subject,
        path: PathBuf,
        terms: JudgeConfig,
        gaps: Vec<MissingProtection>,
        wake: &Waker,
    ) -> Self {
        let mut testing = Self {
            subject,
            path,
            stage: Stage::NeedsConsent,
            rows: BTreeMap::new(),
            chosen: None,
            remarks: Vec::new(),
            gaps,
            terms,
            tab: None,
            read: None,
            watch: None,
        };
        if !testing.gaps.contains(&MissingProtection::Files) {
            testing.start(wake);
        }
        testing
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    pub fn progress(&self) -> Option<&Progress> {
        if let Stage::Running { task, .. } = &self.stage { Some(task.progress()) } else { None }
    }

    pub fn chosen_row(&self) -> Option<&Row> {
        self.rows.get(&self.chosen?)
    }

    pub(super) fn start(&mut self, wake: &Waker) {
        let (sender, news) = mpsc::channel();
        let woken = wake.clone();
        let tell = move |news| sender.send(news).map_or((), |()| woken());
        let (subject, path, terms) = (self.subject, self.path.clone(), self.terms.clone());
        let task = Task::spawn(wake.clone(), move |progress| match subject {
            Subject::Program => test(&path, &terms, progress, tell),
            Subject::Class => mark(&path, &terms, progress, tell),
        });
        self.stage = Stage::Running { task, news };
        self.rows.clear();
        self.chosen = None;
        self.remarks.clear();
        self.read = None;
        self.watch = None;
    }

    /// Tells whether a run has just ended.
    pub(super) fn poll(&mut self, wake: &Waker) -> bool {
        if self.watch.as_ref().is_some_and(|watch| watch.finished().is_some()) {
            self.start(wake);
        }
        let Stage::Running { task, news } = &self.stage else { return false };
        // Asked first, so that no news can come between the last one taken and the end.
        let ending = task.finished();
        for news in news.try_iter() {
            match news {
                News::Read(program) => self.read = Some(program),
                News::Remarks(remarks) => self.remarks.extend(remarks),
                News::Row(place, row) => drop(self.rows.insert(place, row)),
            }
        }
        self.stage = match ending {
            None => return false,
            Some(Ok(())) => Stage::Finished,
            Some(Err(Error::Cancelled)) => Stage::Stopped(match self.subject {
                Subject::Program => msg!("testing-cancelled"),
                Subject::Class => msg!("testing-unfinished"),
            }),
            Some(Err(error)) => Stage::Stopped(error.message()),
        };
        if self.subject == Subject::Program {
            let (path, read) = (self.path.clone(), self.read.take());
            self.watch =
                Some(Task::spawn(wake.clone(), move |progress| until_saved(&path, read, progress)));
        }
        true
    }

    pub(super) fn report(&self, language: Language) -> Report {
        let unfinished =
            (!matches!(self.stage, Stage::Finished)).then(|| msg!("testing-unfinished"));
        Report {
            title: self.name(),
            rows: self.rows.values().cloned().collect(),
            remarks: unfinished.into_iter().chain(self.remarks.iter().cloned()).collect(),
            gaps: self.gaps.clone(),
            language,
        }
    }

    /// For a window that goes: its processes and their folders go first.
    pub(super) fn wind_up(self) {
        if let Stage::Running { task, .. } = self.stage {
            task.progress().cancel();
            drop(task.wait());
        }
    }
}

fn test(path: &Path, terms: &JudgeConfig, progress: &Progress, tell: impl Fn(News)) -> Result<()> {
    let program = Program::at(path, progress)?;
    tell(News::Read(program.clone()));
    let judge = Judge::new(&terms.brief, terms.limits, progress)?;
    tell(News::Remarks(judge.exercise.remarks.clone()));
    let manner = RunOptions {
        jobs: threads::cores(),
        progress,
        tell: &|done, total| progress.report(done, total),
    };
    let (outcome, _) = judge.test(&program, manner)?;
    tell(News::Row(0, Row { name: file_name(path), outcome }));
    Ok(())
}

fn mark(
    path: &Path,
    terms: &JudgeConfig,
    progress: &Progress,
    tell: impl Fn(News) + Sync,
) -> Result<()> {
    let class = Class::open(path, progress)?;
    let judge = Judge::new(&terms.brief, terms.limits, progress)?;
    tell(News::Remarks([&class.remarks[..], &judge.exercise.remarks].concat()));
    class.mark(&judge, threads::cores(), progress, |place, row| tell(News::Row(place, row)))
}

/// Editors save in steps, so a program counts as saved once it has been the same twice.
fn until_saved(path: &Path, tested: Option<Program>, progress: &Progress) -> Result<()> {
    let mut before = None;
    loop {
        threads::sleep(WATCH_INTERVAL);
        progress.check()?;
        let now = Program::at(path, progress).ok();
        if now.is_some() && now != tested && now == before {
            return Ok(());
        }
        before = now;
    }
}
