//! Worlds come into tabs. One never takes the place of anything that would be missed.

use std::path::PathBuf;

use super::disk::file_name;
use super::folders::Folders;
use super::jobs::JobKind;
use super::notice::{Notice, Offer};
use super::opened::Opened;
use super::question::{Question, Source};
use super::session::{self, Restored};
use super::tab::Tab;
use super::{Event, Workspace};
use crate::export::stamp_of;
use crate::formats::{Case, FileArgument, Readings, WorldFile, readings_of_path};
use crate::life::Rule;
use crate::words::{Message, Value, msg};
use crate::world::Edit;
use crate::world::ModelKind;

fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

impl Workspace {
    pub fn open(&mut self, path: PathBuf) {
        let path = absolute(path);
        let read = move |progress: &_| {
            let stamp = stamp_of(&path);
            Ok((readings_of_path(&path, None, progress)?, path, stamp))
        };
        self.start_job(JobKind::Open, read, |workspace, (readings, path, stamp)| {
            match readings {
                Readings::One(file) => {
                    workspace.show_or_install(Opened::from_disk(file, Some(&path), stamp))
                }
                Readings::Several { choices, .. } => {
                    workspace.questions.push_back(Question::WhichReading {
                        choices,
                        source: Source::File(path.clone()),
                    });
                }
            }
            workspace.events.push(Event::UsedWorld(path));
        });
    }

    fn show_or_install(&mut self, opened: Opened) {
        let Some(tab) = self.tabs.iter().find(|tab| tab.home.is_some() && tab.home == opened.home)
        else {
            return self.install(opened);
        };
        let (id, name, was_recovered) = (tab.id, tab.name(), tab.saved.is_none());
        self.show_tab(id);
        if !was_recovered || self.notice.is_none() {
            self.tell(Notice::news(msg!("notice-already-open", name)));
        }
    }

    /// A file that was named on the command line, with the flags that came with it.
    pub fn open_argument(&mut self, argument: FileArgument) {
        let FileArgument { path, sets_rule, has_flags, rule_folders, read } = argument;
        if let Some(path) = path.clone().filter(|_| !has_flags) {
            return self.open(path);
        }
        let path = path.map(absolute);
        let read = move |progress: &_| Opened::read(path.as_deref(), || read(progress));
        self.start_job(JobKind::Open, read, move |workspace, opened| {
            workspace
                .events
                .extend(opened.home.as_ref().map(|home| Event::UsedWorld(home.path.clone())));
            let recovered = |tab: &&Tab| {
                tab.home.is_some() && tab.home == opened.home && tab.has_unsaved_work()
            };
            match workspace.tabs.iter().find(recovered) {
                Some(tab) => workspace.show_tab(tab.id),
                None => workspace.install(Opened {
                    states_rule: opened.states_rule || sets_rule,
                    rule_folders,
                    ..opened
                }),
            }
        });
    }

    /// A world of the library, or one that was pasted.
    pub fn open_world(&mut self, file: WorldFile) {
        self.install(Opened::of(file));
    }

    /// An empty world like the one on show.
    pub fn open_blank(&mut self) {
        let mut file = self.tab().document.shown_as_file();
        file.style.about = Default::default();
        file.setup.random = self.tab().random.clone();
        let empty = move |_: &_| {
            file.cases[0] = Case::spelled(file.cases[0].world.emptied()?, file.cases[0].symbols);
            Ok(file)
        };
        self.start_job(JobKind::Open, empty, |workspace, file| {
            workspace.add_tab(Tab::new(file, None, &workspace.wake))
        });
    }

    /// The nearest tab of that model, or else its example.
    pub fn show_model(&mut self, model: ModelKind) {
        let of_model = self.tabs.iter().enumerate().filter(|(_, tab)| tab.model() == model);
        match of_model.min_by_key(|(index, _)| index.abs_diff(self.current)) {
            Some((_, tab)) => self.show_tab(tab.id),
            None => self.put_tab(Tab::example(model, &self.wake)),
        }
    }

    pub(super) fn install(&mut self, opened: Opened) {
        let Opened { mut file, home, states_rule, source, rule_folders } = opened;
        let mut remarks = std::mem::take(&mut file.remarks);
        let mut offer = file.other_reading.map(Offer::OtherReading);
        if let Some(drawn) = file.drawn_size.filter(|_| file.cases[0].world.area().is_none()) {
            remarks.push(msg!("notice-on-the-plane"));
            offer = Some(Offer::DrawnSize(drawn));
        }
        let own_rule = self
            .tab()
            .document
            .world()
            .rule()
            .filter(|&rule| !states_rule && rule != Rule::CONWAY && rule.is_plain());
        if let Some(rule) = own_rule
            && file.cases.iter_mut().all(|case| case.world.apply(&Edit::Rule(rule)).is_ok())
        {
            remarks.insert(0, msg!("notice-rule-kept", rule = rule.to_string()));
            offer.get_or_insert(Offer::ConwaysRule);
        }
        if !file.is_project {
            file.setup.random = self.tab().random.clone();
        }
        remarks.extend(
            (file.cases.len() > 1 && !file.is_project)
                .then(|| msg!("notice-several-cases", cases = file.cases.len())),
        );
        self.put_tab(Tab { source, rule_folders, ..Tab::new(file, home, &self.wake) });
        self.notice = (!remarks.is_empty())
            .then(|| Notice::news(Message::verbatim(Value::joined(remarks, "; "))).offering(offer));
    }

    /// In place of an unchanged tab of the same file, or of an example on show that was never
    /// touched.
    fn put_tab(&mut self, tab: Tab) {
        let path = |tab: &Tab| tab.home.as_ref().map(|home| home.path.clone());
        let is_outdated = |old: &Tab| {
            old.home.is_some()
                && path(old) == path(&tab)
                && old.is_settled()
                && !old.has_unsaved_work()
        };
        match self
            .tabs
            .iter()
            .position(is_outdated)
            .or(self.tab().is_spare().then_some(self.current))
        {
            Some(index) => {
                let id = tab.id;
                self.tabs[index] = tab;
                self.show_tab(id);
                self.notice = None;
            }
            None => self.add_tab(tab),
        }
    }

    fn add_tab(&mut self, tab: Tab) {
        let id = tab.id;
        self.tabs.push(tab);
        self.show_tab(id);
    }

    pub(super) fn restore(&mut self, folders: Folders) {
        self.start_job(
            JobKind::Restore,
            move |progress| session::restore(&folders, progress),
            Self::finish_restoring,
        );
    }

    fn finish_restoring(&mut self, restored: Restored) {
        let spare = Some(self.tab())
            .filter(|tab| tab.is_spare() && !restored.tabs.is_empty())
            .map(|tab| tab.id);
        let mut recovered = Vec::new();
        let mut shown = None;
        for found in restored.tabs {
            let mut tab = Tab::new(found.file, found.home, &self.wake);
            tab.is_example = found.is_example;
            tab.saved = tab.saved.filter(|_| !found.is_unsaved);
            recovered.extend(found.is_unsaved.then(|| tab.name()));
            if found.was_shown || shown.is_none() {
                shown = Some(tab.id);
            }
            self.keeper
                .iter_mut()
                .zip(found.copy)
                .for_each(|(keeper, copy)| keeper.adopt(&tab, copy));
            tab.document.rest();
            self.tabs.push(tab);
        }
        self.keeper
            .iter_mut()
            .zip([restored.sessions])
            .for_each(|(keeper, sessions)| keeper.supersede(sessions));
        if let Some((spare, shown)) = spare.zip(shown) {
            self.tabs.retain(|tab| tab.id != spare);
            self.current = self.index_of(shown).unwrap_or(0);
        }
        if !recovered.is_empty() {
            self.tell(Notice::success(msg!("notice-recovered", names = Value::all_of(recovered))));
        } else if !restored.missing.is_empty() {
            let names = Value::all_of(restored.missing.iter().map(|path| file_name(path)));
            self.tell(Notice::news(msg!("notice-not-reopened", names)));
        }
        restored.failures.into_iter().for_each(|error| self.fail(JobKind::Restore, error));
    }
}
