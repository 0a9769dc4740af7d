//! The library's page of files: those in the user's folders and in an installed Golly's.

use std::path::PathBuf;

use egui::{Label, ScrollArea, Ui};
use lucide_icons::Icon;
use rustc_hash::FxHashMap;

use super::card::{self, PICTURE};
use crate::app::action::Action;
use crate::app::dialogs::has_every_word;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::formats::WorldFile;
use crate::library::folders::{self, MAX_FILES, PatternFile};
use crate::support::task::{Task, Waker};
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};
use crate::workspace::file_name;

/// With more previews than this, those out of sight are forgotten.
const MOST_PREVIEWS: usize = 32;

/// The list of files. Folders are walked and files are read on other threads.
#[derive(Default)]
pub struct FolderPage {
    /// The user's folders when the listing was last started.
    folders: Option<Vec<PathBuf>>,
    /// The files that were found.
    listing: Vec<PatternFile>,
    /// The task that makes the next listing.
    walking: Option<Task<Vec<PatternFile>>>,
    /// The files that have been read for their thumbnails, or why they could not be read.
    previews: FxHashMap<PathBuf, Result<WorldFile, Message>>,
    /// The one file that is being read, and its task.
    reading: Option<(PathBuf, Task<WorldFile>)>,
}

impl FolderPage {
    /// Takes the results of finished tasks, and lists again if the user's folders, `own`, have
    /// changed.
    pub fn poll(&mut self, own: &[PathBuf], wake: &Waker) {
        if self.folders.as_deref() != Some(own) {
            let folders = self.folders.insert(own.into()).clone();
            self.walking =
                Some(Task::spawn(wake.clone(), move |progress| folders::list(folders, progress)));
        }
        if let Some(listing) = self.walking.as_ref().and_then(Task::take_result) {
            self.walking = None;
            self.listing = listing.unwrap_or_else(|error| {
                log::warn!("the library's folders could not be listed: {error}");
                Vec::new()
            });
        }
        if let Some((path, task)) = &self.reading
            && let Some(read) = task.take_result()
        {
            self.previews.insert(path.clone(), read.map_err(Message::from));
            self.reading = None;
        }
    }

    /// Returns the indices of the files that have every word of `wanted`, which must be
    /// [searchable](crate::support::text::searchable).
    pub fn matches(&self, wanted: &str) -> Vec<usize> {
        let is_match = |&index: &usize| has_every_word(&self.listing[index].search_text, wanted);
        (0..self.listing.len()).filter(is_match).collect()
    }

    /// Returns the action that opens the file at `index`.
    pub fn open(&self, index: usize) -> Action {
        Action::Open(self.listing[index].path.clone())
    }

    /// Shows the files at the indices `matches` in `list`, and returns what the user chose.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        matches: &[usize],
        list: ScrollArea,
        wake: &Waker,
    ) -> Option<Action> {
        let mut chosen = None;
        let mut in_sight = Vec::new();
        list.id_salt("files").show_rows(ui, PICTURE.y, matches.len(), |ui, rows| {
            if matches.is_empty() {
                ui.weak(ui.say(match (&self.walking, self.listing.is_empty()) {
                    (Some(_), _) => msg!("library-looking"),
                    (None, true) => msg!("library-no-files"),
                    (None, false) => msg!("library-no-match"),
                }));
            }
            for &index in &matches[rows] {
                if let Some(action) = ui.push_id(index, |ui| self.card(ui, scene, index)).inner {
                    chosen = Some(action);
                }
                in_sight.push(self.listing[index].path.clone());
            }
        });
        self.read_next(&in_sight, wake);
        chosen
    }

    /// Shows the card of the file at `index` in the listing. Returns the action of the button that
    /// was clicked.
    fn card(&self, ui: &mut Ui, scene: &Scene, index: usize) -> Option<Action> {
        let listed = &self.listing[index];
        let (file, about) = match self.previews.get(&listed.path) {
            Some(Ok(file)) => (Some(file), ui.sentence(in_brief(file))),
            Some(Err(problem)) => (None, ui.sentence(problem)),
            None => (None, String::new()),
        };
        let details = |ui: &mut Ui| {
            ui.add(Label::new(widgets::fine_print(excerpt(&listed.folder, 200))).truncate());
            ui.add(Label::new(widgets::fine_print(about)).truncate());
        };
        card::ui(ui, scene, &file_name(&listed.path), file, details, || self.open(index))
    }

    /// Starts to read the first file in sight that has no preview, unless a file in sight is being
    /// read already.
    fn read_next(&mut self, in_sight: &[PathBuf], wake: &Waker) {
        self.reading.take_if(|(path, _)| !in_sight.contains(path));
        if self.previews.len() > MOST_PREVIEWS {
            self.previews.retain(|path, _| in_sight.contains(path));
        }
        let unread = in_sight.iter().find(|path| !self.previews.contains_key(*path));
        if self.reading.is_none()
            && let Some(path) = unread
        {
            let own = path.clone();
            let task = Task::spawn(wake.clone(), move |progress| folders::preview(&own, progress));
            self.reading = Some((path.clone(), task));
        }
    }

    /// Adds the button that adds a folder, and a menu that takes one of `own` off the list.
    pub fn own_folders(&self, ui: &mut Ui, own: &[PathBuf]) -> Option<Action> {
        let mut asked = None;
        if ui.button(ui.say(msg!("library-add-folder"))).clicked() {
            asked = Some(Action::AddLibraryFolder);
        }
        if !own.is_empty() {
            ui.menu_button(ui.say(msg!("library-remove-folder")), |ui| {
                for folder in own {
                    let label = excerpt(&folder.to_string_lossy(), 80);
                    let button = widgets::labelled_button(Some(Icon::X), label.clone());
                    if ui.add(button).accessible_name(label).clicked() {
                        asked = Some(Action::ForgetLibraryFolder(folder.clone()));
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

/// Describes a file by its size, its rule, and its name or else its first comment.
fn in_brief(file: &WorldFile) -> Value {
    let world = &file.cases[0].world;
    let about = &file.style.about;
    let mut parts = vec![Value::from(world.content_bounds().size())];
    if let Some(rule) = world.rule() {
        parts.push(excerpt(&rule.to_string(), 30).into());
    }
    if let Some(text) = about.name.as_ref().or(about.comments.first()) {
        parts.push(excerpt(text, 200).into());
    }
    Value::joined(parts, " · ")
}
