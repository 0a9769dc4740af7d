//! Everything that a window does, without the window: tabs, background jobs, saving, recovery,
//! questions and notices.
//!
//! What is asked of a tab goes through [`Workspace::request`] and is carried out in that order,
//! however slow a step is. Jobs carry a snapshot and the id of their tab, so nothing that happens
//! meanwhile can change what they do.

mod answering;
mod clipboard;
mod disk;
mod errand;
mod exporting;
mod folders;
mod jobs;
mod judging;
mod keeper;
mod lab;
mod leaving;
mod locked_file;
mod notice;
mod old_recovery;
mod opened;
mod opening;
mod paths;
mod question;
mod request;
mod review;
mod rule_reloading;
mod rule_watch;
mod save;
mod saving;
mod serving;
mod session;
mod tab;
mod testing;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

pub use clipboard::Pasted;
pub use disk::file_name;
pub use errand::{Bundle, PathRequest};
pub use folders::Folders;
use jobs::Job;
pub use judging::TestRequest;
use keeper::Autosave;
use lab::Lab;
pub use lab::{Forecast, LabPage, LabRequest, Running};
use leaving::CloseFlow;
pub use notice::{Notice, Tone};
pub use question::{Answer, Question};
pub use request::{CheckOrder, ExportOrder, Printed, Request, SaveKind, Travel};
pub use review::Review;
pub use rule_reloading::RuleSource;
pub use tab::{Tab, TabId};
pub use testing::{JudgeConfig, Stage, Subject, Testing};

use crate::document::Activity;
use crate::export::Image;
use crate::judge::{self, MissingProtection};
use crate::support::task::Waker;
use crate::words::{Message, msg};
use crate::world::ModelKind;

/// What only the window can carry out.
pub enum Event {
    CopyText(String),
    CopyPicture(Image),
    /// It should float under the pointer until it is placed.
    Pasted(TabId, Box<Pasted>),
    /// A world was opened from this file or saved to it.
    UsedWorld(PathBuf),
    Exported(PathBuf),
    /// For the exercise that programs are tested on.
    ChoseSample(PathBuf),
    /// For the library.
    ChoseFolder(PathBuf),
    /// Nothing stands in the way of closing the window any more.
    MayClose,
}

pub struct Workspace {
    /// Never empty.
    tabs: Vec<Tab>,
    current: usize,
    jobs: Vec<Job>,
    /// The first is the one being asked.
    questions: VecDeque<Question>,
    wanted_path: Option<PathRequest>,
    notice: Option<Notice>,
    leaving: Option<CloseFlow>,
    events: Vec<Event>,
    /// Without one, nothing outlasts the window.
    keeper: Option<Autosave>,
    testing: Option<Testing>,
    lab: Lab,
    /// What this system cannot keep a tested program from doing.
    gaps: fn() -> Vec<MissingProtection>,
    wake: Waker,
}

impl Drop for Workspace {
    fn drop(&mut self) {
        self.testing.take().into_iter().for_each(Testing::wind_up);
        self.jobs.drain(..).for_each(Job::wind_up);
    }
}

impl Workspace {
    /// It opens on an example, and brings back in the background whatever was left in `folders`.
    pub fn new(folders: Option<Folders>, wake: Waker) -> Self {
        let mut workspace = Self {
            tabs: vec![Tab::example(ModelKind::Life, &wake)],
            current: 0,
            jobs: Vec::new(),
            questions: VecDeque::new(),
            wanted_path: None,
            notice: None,
            leaving: None,
            events: Vec::new(),
            keeper: folders.clone().map(Autosave::new),
            testing: None,
            lab: Lab::default(),
            gaps: judge::gaps,
            wake,
        };
        folders.into_iter().for_each(|folders| workspace.restore(folders));
        workspace
    }

    pub fn tabs(&self) -> &[Tab] {
        &self.tabs
    }

    /// The one on show.
    pub fn tab(&self) -> &Tab {
        &self.tabs[self.current]
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.current]
    }

    fn index_of(&self, id: TabId) -> Option<usize> {
        self.tabs.iter().position(|tab| tab.id == id)
    }

    fn find_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }

    /// Only the tab on show runs.
    pub fn show_tab(&mut self, id: TabId) {
        if let Some(index) = self.index_of(id).filter(|&index| index != self.current) {
            self.tab_mut().document.rest();
            self.current = index;
            self.notice = None;
        }
    }

    /// The tab `steps` to the right, going round.
    pub fn show_neighbour(&mut self, steps: isize) {
        let index = (self.current as isize + steps).rem_euclid(self.tabs.len() as isize);
        self.show_tab(self.tabs[index as usize].id);
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// What the user is waiting for, and how far it has come.
    pub fn waiting_for(&self) -> Option<(Message, Option<f32>)> {
        let document = &self.tab().document;
        match (document.activity(), self.jobs.first()) {
            (Activity::Editing { name, .. }, _) => Some((name.message(), None)),
            (_, Some(job)) => Some((job.kind.doing(), job.task.progress().fraction())),
            (Activity::Seeking { turn, .. } | Activity::Restoring { turn }, _) => {
                Some((msg!("doing-seek", turn = *turn), document.progress()))
            }
            _ => None,
        }
    }

    /// Stops what [`Self::waiting_for`] names, and tells whether there was anything.
    pub fn cancel(&mut self) -> bool {
        let was_waiting = self.waiting_for().is_some();
        self.leaving = None;
        match self.jobs.first() {
            Some(job) if self.tab().document.is_settled() => job.task.progress().cancel(),
            _ if was_waiting => {
                self.tab_mut().drop_waiting_edits();
                self.tab_mut().document.pause();
            }
            _ => {}
        }
        was_waiting
    }

    /// Takes in what other threads have done, and goes on with whatever waited for it.
    /// They wake the window themselves; the time returned is for what only the clock will bring.
    pub fn poll(&mut self) -> Option<Duration> {
        self.finish_jobs();
        self.poll_testing();
        for index in 0..self.tabs.len() {
            if let Err(error) = self.tabs[index].document.poll() {
                self.tabs[index].drop_waiting_edits();
                self.tell(Notice::problem(error));
            }
            self.serve(index);
            // A run may have been waiting behind a slow edit when its tab went out of sight.
            if index != self.current && self.tabs[index].document.is_playing() {
                self.tabs[index].document.rest();
            }
        }
        self.follow_rule_file();
        self.number_untitled_tabs();
        self.go_on_leaving();
        [self.lab.poll(&self.tabs[self.current], &self.wake), self.keep()]
            .into_iter()
            .flatten()
            .min()
    }

    fn number_untitled_tabs(&mut self) {
        for index in 0..self.tabs.len() {
            let is_free = |number: &usize| self.tabs.iter().all(|tab| tab.number != Some(*number));
            let tab = &self.tabs[index];
            self.tabs[index].number =
                tab.is_untitled().then(|| tab.number.or_else(|| (1..).find(is_free))).flatten();
        }
    }

    fn keep(&mut self) -> Option<Duration> {
        // Until the old tabs are back, a session written now would not know of them.
        let is_restoring = self.jobs.iter().any(|job| job.kind == jobs::JobKind::Restore);
        let keeper = self.keeper.as_mut().filter(|_| !is_restoring)?;
        keeper.poll(&self.tabs, self.current, &self.wake).unwrap_or_else(|error| {
            self.notice = Some(Notice::problem(msg!("notice-no-recovery", error)));
            Some(Duration::ZERO)
        })
    }
}
