//! The open tabs, and which of them is on show. A new tab never takes the place of anything that
//! would be missed.

pub mod editing;
mod opened;
mod practising;
mod request;
mod review;
mod rule_watch;
mod tab;

pub use opened::Opened;
pub use practising::Practising;
pub use request::{CheckOrder, ExportOrder, LinkForm, ProgramOutput, Request, SaveKind, Travel};
pub use review::Review;
pub use rule_watch::RuleSource;
pub use tab::{Subject, Tab, TabId, TabSnapshot, example_file};

use super::prompts::{Notice, Prompts};
use super::storage::file_name;
use crate::course::{Gradebook, Practice};
use crate::formats::{SaveTarget, WorldFile};
use crate::support::task::Waker;
use crate::words::{Language, msg};
use crate::world::ModelKind;

/// The tabs of one window. Methods that change the tab on show dismiss the notice, which was about
/// the tab before.
pub struct Tabs {
    /// The tabs from left to right. There is always at least one.
    list: Vec<Tab>,
    /// The index of the tab on show.
    current: usize,
    wake: Waker,
}

impl Tabs {
    pub(super) fn new(wake: &Waker) -> Self {
        Self { list: vec![Tab::example(ModelKind::Life, wake)], current: 0, wake: wake.clone() }
    }

    pub fn all(&self) -> &[Tab] {
        &self.list
    }

    /// Returns the tab on show.
    pub fn current(&self) -> &Tab {
        &self.list[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Tab {
        &mut self.list[self.current]
    }

    pub(super) fn current_index(&self) -> usize {
        self.current
    }

    pub(super) fn at_mut(&mut self, index: usize) -> &mut Tab {
        &mut self.list[index]
    }

    fn index_of(&self, id: TabId) -> Option<usize> {
        self.list.iter().position(|tab| tab.id == id)
    }

    pub(super) fn find(&self, id: TabId) -> Option<&Tab> {
        self.list.iter().find(|tab| tab.id == id)
    }

    pub(super) fn find_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.list.iter_mut().find(|tab| tab.id == id)
    }

    /// Lists the tabs that are saved to the same version of the same file as `target`.
    pub(super) fn saved_to(&self, target: Option<&SaveTarget>) -> impl Iterator<Item = &Tab> {
        self.list.iter().filter(move |tab| target.is_some() && tab.save_target() == target)
    }

    /// Shows a tab, and pauses the one that was on show.
    pub fn show(&mut self, id: TabId, prompts: &mut Prompts) {
        if let Some(index) = self.index_of(id).filter(|&index| index != self.current) {
            self.current_mut().document.suspend();
            self.current = index;
            prompts.dismiss_notice();
        }
    }

    /// Shows the tab `steps` to the right, wrapping round at the ends.
    pub fn show_neighbour(&mut self, steps: isize, prompts: &mut Prompts) {
        let index = (self.current as isize + steps).rem_euclid(self.list.len() as isize);
        self.show(self.list[index as usize].id, prompts);
    }

    /// Shows the nearest tab of that model, or else opens the model's example.
    pub fn show_model(&mut self, kind: ModelKind, prompts: &mut Prompts) {
        let of_model = self
            .list
            .iter()
            .enumerate()
            .filter(|(_, tab)| tab.class.is_none() && tab.model_kind() == kind);
        match of_model.min_by_key(|(index, _)| index.abs_diff(self.current)) {
            Some((_, tab)) => self.show(tab.id, prompts),
            None => self.place(Tab::example(kind, &self.wake), prompts),
        }
    }

    /// Puts the species of the untouched examples into `language`.
    pub fn translate_examples(&mut self, language: Language) {
        for tab in &mut self.list {
            if let Err(error) = tab.translate_example(language, &self.wake) {
                log::warn!("an example keeps its species: {error}");
            }
        }
    }

    /// Opens a world that has no file, such as one from the library.
    pub fn open_world(&mut self, file: WorldFile, prompts: &mut Prompts) {
        self.open(Opened::of(file), prompts);
    }

    /// Shows a world in a new tab, with a notice of anything remarkable in how it was read.
    pub(super) fn open(&mut self, opened: Opened, prompts: &mut Prompts) {
        let (tab, notice) = opened.into_tab(self.current(), &self.wake);
        self.place(tab, prompts);
        if let Some(notice) = notice {
            prompts.tell(notice);
        }
    }

    pub(super) fn open_class(
        &mut self,
        book: Gradebook,
        target: Option<SaveTarget>,
        prompts: &mut Prompts,
    ) {
        self.place(Tab::of_class(book, target, &self.wake), prompts);
    }

    /// Shows the tab in which the student is already working on `practice`, or else its first input.
    pub(super) fn open_practice(&mut self, practice: Practice, prompts: &mut Prompts) {
        let is_of_it = |tab: &&Tab| {
            tab.practising.as_ref().is_some_and(|own| own.practice.link == practice.link)
        };
        match self.list.iter().find(is_of_it) {
            Some(tab) => self.show(tab.id, prompts),
            None => self.show_practice(Practising::new(practice), prompts),
        }
    }

    /// Shows an input of an exercise. It takes the place of the tab on show if that is an untouched
    /// example, or another input of the same exercise that the student has not drawn on.
    pub fn show_practice(&mut self, practising: Practising, prompts: &mut Prompts) {
        let shown = self.current_mut();
        let is_same = |old: &mut Practising| old.practice.link == practising.practice.link;
        let was_practising = shown.practising.take_if(is_same).is_some();
        let is_unchanged = shown.is_settled() && !shown.has_unsaved_work();
        let replaced = if was_practising && is_unchanged { Some(shown.id) } else { self.spare() };
        let mut tab = Tab::new(practising.input().file.clone(), None, &self.wake);
        tab.practising = Some(practising);
        self.insert(tab, replaced, prompts);
        prompts.dismiss_notice();
    }

    /// Shows a world exactly as it is, in a tab that replaces no other.
    pub(super) fn append(&mut self, file: WorldFile, prompts: &mut Prompts) {
        self.insert(Tab::new(file, None, &self.wake), None, prompts);
    }

    /// Shows a new tab. It replaces an unchanged tab of the same file, or else an untouched example
    /// that is on show.
    fn place(&mut self, tab: Tab, prompts: &mut Prompts) {
        let is_outdated = |old: &&Tab| {
            let is_same_file = old.path().is_some() && old.path() == tab.path();
            is_same_file && old.is_settled() && !old.has_unsaved_work()
        };
        let replaced = self.list.iter().find(is_outdated).map(|old| old.id).or(self.spare());
        self.insert(tab, replaced, prompts);
        prompts.dismiss_notice();
    }

    /// Returns the tab on show if it is an untouched example, which any other tab may replace.
    fn spare(&self) -> Option<TabId> {
        self.current().is_spare().then_some(self.current().id)
    }

    /// Shows a new tab in the place of `replaced`, or else at the right end.
    pub(super) fn insert(&mut self, tab: Tab, replaced: Option<TabId>, prompts: &mut Prompts) {
        let id = tab.id;
        match replaced.and_then(|old| self.index_of(old)) {
            Some(index) => self.list[index] = tab,
            None => self.list.push(tab),
        }
        self.show(id, prompts);
    }

    /// Adds the tabs of an earlier start. The tab `shown` comes on show only if the user has not
    /// begun to work meanwhile.
    pub(super) fn add_restored(&mut self, restored: Vec<Tab>, shown: Option<TabId>) {
        self.list.extend(restored);
        if let Some(shown) = shown
            && self.current().is_spare()
        {
            self.list.remove(self.current);
            self.current = self.index_of(shown).unwrap_or(0);
        }
    }

    /// Removes a tab without a question. The example takes the place of the last tab.
    pub(super) fn remove(&mut self, id: TabId, prompts: &mut Prompts) {
        let Some(index) = self.index_of(id) else { return };
        self.list.remove(index);
        if self.list.is_empty() {
            self.list.push(Tab::example(ModelKind::Life, &self.wake));
        }
        if index < self.current {
            self.current -= 1;
        }
        self.current = self.current.min(self.list.len() - 1);
        prompts.dismiss_notice();
    }

    /// Queues the request that follows from an answer, before those that waited for that answer.
    pub(super) fn enqueue_first(&mut self, id: TabId, request: Request) {
        if let Some(tab) = self.find_mut(id) {
            tab.queue.push_front(request);
        }
    }

    /// Pauses runs in hidden tabs. A run may have been queued behind a slow edit when its tab went
    /// out of sight.
    pub(super) fn pause_hidden(&mut self) {
        for (index, tab) in self.list.iter_mut().enumerate() {
            if index != self.current && tab.document.is_playing() {
                tab.document.suspend();
            }
        }
    }

    /// Gives each untitled tab the lowest free number, which it keeps while it is untitled.
    pub(super) fn number_untitled(&mut self) {
        for index in 0..self.list.len() {
            if !self.list[index].is_untitled() {
                self.list[index].number = None;
            } else if self.list[index].number.is_none() {
                let is_free = |&number: &_| self.list.iter().all(|tab| tab.number != Some(number));
                self.list[index].number = (1..).find(is_free);
            }
        }
    }

    /// Follows edits to the `.rule` file of the world on show. Returns whether a request to change
    /// the rule has been queued.
    pub(super) fn follow_rule_file(&mut self, prompts: &mut Prompts) -> bool {
        match self.list[self.current].poll_rule_file(&self.wake) {
            Ok(None) => {}
            Ok(Some(path)) => {
                prompts.tell(Notice::news(msg!("notice-rule-file-read", name = file_name(&path))));
                return true;
            }
            Err(problem) => prompts.tell(Notice::problem(msg!("notice-rule-file-faulty", problem))),
        }
        false
    }
}
