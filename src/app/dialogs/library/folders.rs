//! The library's page of files: those in the user's folders and in an installed Golly's.

use std::path::{Path, PathBuf};

use egui::{Label, ScrollArea, Ui};
use lucide_icons::Icon;
use rustc_hash::FxHashMap;

use super::card::{self, PICTURE};
use crate::app::action::Action;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::formats::WorldFile;
use crate::library::folders::{self, Listed, MAX_FILES};
use crate::support::task::{Task, Waker};
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};
use crate::workspace::file_name;

/// Then those that are out of sight are forgotten.
const MOST_PREVIEWS: usize = 32;

#[derive(Default)]
pub struct FolderPage {
    /// Those that the listing is of.
    folders: Option<Vec<PathBuf>>,
    listing: Vec<Listed>,
    walking: Option<Task<Vec<Listed>>>,
    previews: FxHashMap<PathBuf, Result<WorldFile, Message>>,
    reading: Option<(PathBuf, Task<WorldFile>)>,
}

impl FolderPage {
    pub fn poll(&mut self, own: &[PathBuf], wake: &Waker) {
        if self.folders.as_deref() != Some(own) {
            let folders = self.folders.insert(own.into()).clone();
            self.walking =
                Some(Task::spawn(wake.clone(), move |progress| folders::list(folders, progress)));
        }
        if let Some(listing) = self.walking.as_ref().and_then(Task::finished) {
            (self.listing, self.walking) = (listing.unwrap_or_default(), None);
        }
        if let Some((path, read)) =
            self.reading.as_ref().and_then(|(path, task)| Some((path.clone(), task.finished()?)))
        {
            self.previews.insert(path, read.map_err(Message::from));
            self.reading = None;
        }
    }

    /// `wanted` is [searchable](crate::support::text::searchable).
    pub fn matches(&self, wanted: &str) -> Vec<usize> {
        let fits =
            |listed: &Listed| wanted.split_whitespace().all(|word| listed.words.contains(word));
        (0..self.listing.len()).filter(|&index| fits(&self.listing[index])).collect()
    }

    pub fn open(&self, index: usize) -> Action {
        Action::Open(self.listing[index].path.clone())
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        matches: &[usize],
        list: ScrollArea,
        wake: &Waker,
    ) -> Option<Action> {
        let (mut chosen, mut in_sight) = (None, Vec::new());
        list.id_salt("files").show_rows(ui, PICTURE.y, matches.len(), |ui, rows| {
            if matches.is_empty() {
                ui.weak(ui.say(match (&self.walking, self.listing.is_empty()) {
                    (Some(_), _) => msg!("library-looking"),
                    (None, true) => msg!("library-no-files"),
                    (None, false) => msg!("library-no-match"),
                }));
            }
            for &index in &matches[rows] {
                let (listed, name) = (&self.listing[index], file_name(&self.listing[index].path));
                let preview = self.previews.get(&listed.path);
                let file = preview.and_then(|preview| preview.as_ref().ok());
                let details = |ui: &mut Ui| {
                    let about =
                        preview.map(|read| read.as_ref().map_or_else(Value::from, in_brief));
                    for line in [
                        excerpt(&listed.place, 200),
                        about.map(|about| ui.sentence(about)).unwrap_or_default(),
                    ] {
                        ui.add(Label::new(egui::RichText::new(line).small().weak()).truncate());
                    }
                };
                chosen = ui
                    .push_id(index, |ui| {
                        card::ui(ui, scene, &name, file, details, || self.open(index))
                    })
                    .inner
                    .or(chosen.take());
                in_sight.push(listed.path.clone());
            }
        });
        self.read_next(&in_sight, wake);
        chosen
    }

    fn read_next(&mut self, in_sight: &[PathBuf], wake: &Waker) {
        self.reading.take_if(|(path, _)| !in_sight.contains(path));
        if self.previews.len() > MOST_PREVIEWS {
            self.previews.retain(|path, _| in_sight.contains(path));
        }
        if let Some(path) = in_sight
            .iter()
            .find(|path| !self.previews.contains_key(*path))
            .filter(|_| self.reading.is_none())
        {
            let own = path.clone();
            self.reading = Some((
                path.clone(),
                Task::spawn(wake.clone(), move |progress| folders::preview(&own, progress)),
            ));
        }
    }

    /// The user's folders, each of which can be taken off the list, and the button that adds one.
    pub fn own_folders(&self, ui: &mut Ui, own: &[PathBuf]) -> Option<Action> {
        let mut asked =
            ui.button(ui.say(msg!("library-add-folder"))).clicked().then_some(Action::AddFolder);
        if !own.is_empty() {
            ui.menu_button(ui.say(msg!("library-remove-folder")), |ui| {
                for folder in own {
                    let label = excerpt(&Path::to_string_lossy(folder), 80);
                    if ui
                        .add(widgets::labelled_button(Some(Icon::X), label.clone()))
                        .accessible_name(label)
                        .clicked()
                    {
                        asked = Some(Action::ForgetFolder(folder.clone()));
                    }
                }
            });
        }
        if self.listing.len() == MAX_FILES {
            widgets::remark(ui, msg!("library-too-many", limit = MAX_FILES));
        }
        asked
    }
}

fn in_brief(file: &WorldFile) -> Value {
    let (world, about) = (&file.cases[0].world, &file.style.about);
    let rule = world.rule().map(|rule| excerpt(&rule.to_string(), 30));
    let said = about.name.iter().chain(&about.comments).take(1).map(|text| excerpt(text, 200));
    Value::joined(
        [world.extent().size().into()]
            .into_iter()
            .chain(rule.into_iter().chain(said).map(Value::from)),
        " · ",
    )
}
