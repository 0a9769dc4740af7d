//! The library's dialog: one search over the built-in patterns and the files of some folders.

mod card;
mod folders;

use egui::{RichText, ScrollArea, Ui};
use folders::FolderPage;

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::formats::{self, ReadOptions, RuleFinder, WorldFile, apgcode};
use crate::library::{Entry, LIBRARY};
use crate::support::task::Waker;
use crate::support::text::{excerpt, searchable};
use crate::words::{Language, msg};
use crate::world::ModelKind;

pub struct LibraryDialog {
    search: String,
    is_new: bool,
    shows_files: bool,
    built_in: Vec<BuiltIn>,
    files: FolderPage,
}

struct BuiltIn {
    entry: &'static Entry,
    /// With its name and description in the window's language.
    file: WorldFile,
    name: String,
    /// All that a search may find it by. English names count in every language.
    words: String,
}

fn opening(file: &WorldFile) -> Action {
    Action::OpenWorld(Box::new(file.clone()))
}

impl BuiltIn {
    fn of(entry: &'static Entry, language: Language) -> Option<Self> {
        let mut file = entry.file().ok()?;
        let name = language.say(entry.name());
        file.style.about.name = Some(name.clone());
        file.style.about.comments = vec![language.say(entry.description())];
        let species = file.species();
        file.cases[0].world.apply_species_style(&species);
        let said = [entry.name(), entry.description(), entry.kind.title(), entry.fact.message()]
            .map(|words| language.say(words));
        let words = searchable(&format!(
            "{} {} {}",
            said.join(" "),
            entry.name(),
            entry.author().unwrap_or_default()
        ));
        Some(Self { entry, file, name, words })
    }

    fn ui(&self, ui: &mut Ui, scene: &Scene) -> Option<Action> {
        let details = |ui: &mut Ui| {
            widgets::remark(ui, self.entry.description());
            let fact = self.entry.fact.message();
            let fact = self
                .entry
                .author()
                .map_or(fact.clone(), |author| msg!("library-found-by", fact, author));
            ui.label(RichText::new(ui.say(fact)).small().color(ui.visuals().hyperlink_color));
        };
        card::ui(ui, scene, &self.name, Some(&self.file), details, || opening(&self.file))
    }
}

impl LibraryDialog {
    /// The entries of `model` come first.
    pub fn new(model: ModelKind, language: Language) -> Self {
        let mut built_in: Vec<_> =
            LIBRARY.iter().filter_map(|entry| BuiltIn::of(entry, language)).collect();
        built_in.sort_by_key(|card| card.file.cases[0].world.kind() != model);
        Self {
            search: String::new(),
            is_new: true,
            shows_files: false,
            built_in,
            files: FolderPage::default(),
        }
    }

    /// Enter in the search field opens the first match.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        wake: &Waker,
        actions: &mut Actions,
    ) -> Option<Ending> {
        self.files.poll(&scene.settings.library, wake);
        let mut form = Form::default();
        frame::heading(ui, msg!("library-title"));
        let field =
            Field::new(msg!("library-search"), f32::INFINITY).hint(msg!("library-search.tip"));
        form.text(ui, field.focus_if(std::mem::take(&mut self.is_new)), &mut self.search);

        let wanted = searchable(self.search.trim());
        let mut own: Vec<_> = self
            .built_in
            .iter()
            .filter(|card| wanted.split_whitespace().all(|word| card.words.contains(word)))
            .collect();
        own.sort_by_key(|card| !searchable(&card.name).contains(&wanted));
        let files = self.files.matches(&wanted);
        let shows_files = if own.is_empty() == files.is_empty() || wanted.is_empty() {
            self.shows_files
        } else {
            own.is_empty()
        };
        let pages = [
            (false, msg!("library-built-in", count = own.len())),
            (true, msg!("library-folders", count = files.len())),
        ];
        self.shows_files = widgets::segmented(ui, shows_files, &pages).unwrap_or(self.shows_files);

        let height = (frame::body_height(ui) - 72.0).clamp(50.0, 590.0);
        let list = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        let is_entered = form.submitted && !wanted.is_empty();
        let chosen = if apgcode::is_code(&self.search) {
            list.show(ui, |ui| typed_code(ui, scene, self.search.trim(), is_entered)).inner
        } else if shows_files {
            self.files
                .ui(ui, scene, &files, list, wake)
                .or(files.first().filter(|_| is_entered).map(|&first| self.files.open(first)))
        } else {
            list.show(ui, |ui| built_in(ui, scene, &own))
                .inner
                .or(own.first().filter(|_| is_entered).map(|first| opening(&first.file)))
        };
        let ending = chosen.as_ref().map(|_| Ending::Done);
        actions.extend(chosen);
        frame::close_button_beside(ui, |ui| {
            actions.extend(self.files.own_folders(ui, &scene.settings.library))
        })
        .or(ending)
    }
}

fn built_in(ui: &mut Ui, scene: &Scene, matches: &[&BuiltIn]) -> Option<Action> {
    if matches.is_empty() {
        ui.weak(ui.say(msg!("library-no-match")));
    }
    let mut chosen = None;
    for group in matches.chunk_by(|one, next| one.entry.kind == next.entry.kind) {
        widgets::section(ui, group[0].entry.kind.title());
        chosen = group.iter().fold(chosen, |chosen, card| card.ui(ui, scene).or(chosen));
    }
    chosen
}

/// It is under the rule on show, if that has two states.
fn typed_code(ui: &mut Ui, scene: &Scene, code: &str, is_entered: bool) -> Option<Action> {
    let usual = scene.world().rule().filter(|rule| rule.is_plain()).unwrap_or_default();
    let options = ReadOptions {
        rules: RuleFinder { usual, ..RuleFinder::default() },
        ..ReadOptions::default()
    };
    match formats::read("", code.as_bytes(), options) {
        Ok(file) => {
            let details = |ui: &mut Ui| widgets::remark(ui, msg!("library-typed-code"));
            card::ui(ui, scene, &excerpt(code, 80), Some(&file), details, || opening(&file))
                .or(is_entered.then(|| opening(&file)))
        }
        Err(error) => {
            let problem = if let crate::error::Error::Syntax { problem, .. } = error {
                problem
            } else {
                error.message()
            };
            ui.colored_label(ui.visuals().warn_fg_color, ui.sentence(problem));
            None
        }
    }
}
