//! The library's dialog: one search over the built-in patterns and the files of some folders.

mod card;
mod folders;

use egui::{RichText, Ui};
use folders::FolderPage;

use super::frame::{self, DialogEnd};
use super::has_every_word;
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::error::Error;
use crate::formats::{self, ReadOptions, RuleFinder, WorldFile, apgcode};
use crate::library::{LIBRARY, LibraryEntry};
use crate::support::task::Waker;
use crate::support::text::{excerpt, searchable};
use crate::words::{Language, msg};
use crate::workspace::storage;
use crate::world::ModelKind;

/// The dialog for finding a pattern, to open or to stamp.
pub struct LibraryDialog {
    /// What the search field holds.
    search: String,
    /// Whether the search field has yet to take the focus.
    is_new: bool,
    /// Whether the user chose the page of files. A search that only one page matches overrides
    /// this.
    shows_files: bool,
    /// Every built-in pattern.
    built_in: Vec<BuiltIn>,
    /// The page of files.
    files: FolderPage,
    wake: Waker,
}

/// A built-in pattern, ready to be shown.
struct BuiltIn {
    /// The pattern's kind, author and description.
    entry: &'static LibraryEntry,
    /// The pattern, with its name and description in the window's language.
    file: WorldFile,
    /// The name in the window's language.
    name: String,
    /// The text that a search looks in. English names count in every language.
    words: String,
}

/// Returns the action that opens `file` in a tab.
fn opening(file: &WorldFile) -> Action {
    Action::OpenWorld(Box::new(file.clone()))
}

impl BuiltIn {
    /// Reads a built-in pattern, and names and describes it in `language`. A pattern that cannot be
    /// read is logged and gives `None`.
    fn of(entry: &'static LibraryEntry, language: Language) -> Option<Self> {
        let mut file = entry
            .translated_file(language)
            .inspect_err(|error| log::warn!("{}: {error}", entry.name()))
            .ok()?;
        let name = language.say(entry.name());
        let species = file.species();
        file.cases[0].world.apply_species_style(&species);
        let said =
            [entry.name(), entry.description(), entry.category.title(), entry.fact.message()]
                .map(|words| language.say(words));
        let author = entry.author().unwrap_or_default();
        let words = searchable(&format!("{} {} {author}", said.join(" "), entry.name()));
        Some(Self { entry, file, name, words })
    }

    /// Shows the pattern's card. Returns the action of the button that was clicked.
    fn ui(&self, ui: &mut Ui, scene: &Scene) -> Option<Action> {
        let details = |ui: &mut Ui| {
            widgets::remark(ui, self.entry.description());
            let mut fact = self.entry.fact.message();
            if let Some(author) = self.entry.author() {
                fact = msg!("library-found-by", fact, author);
            }
            ui.label(RichText::new(ui.say(fact)).small().color(ui.visuals().hyperlink_color));
        };
        card::ui(ui, scene, &self.name, Some(&self.file), details, || opening(&self.file))
    }
}

impl LibraryDialog {
    /// A dialog that lists the patterns of `model` first.
    pub fn new(model: ModelKind, language: Language, wake: Waker) -> Self {
        let mut built_in: Vec<_> =
            LIBRARY.iter().filter_map(|entry| BuiltIn::of(entry, language)).collect();
        built_in.sort_by_key(|card| card.file.cases[0].world.kind() != model);
        let files = FolderPage::default();
        Self { search: String::new(), is_new: true, shows_files: false, built_in, files, wake }
    }

    /// Shows the dialog. Enter in the search field opens the first match.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> Option<DialogEnd> {
        self.files.poll(&scene.settings.library, &self.wake);
        let mut form = InputForm::default();
        frame::heading(ui, msg!("library-title"));
        let field =
            TextField::new(msg!("library-search"), f32::INFINITY).hint(msg!("library-search.tip"));
        form.text(ui, field.focus_if(std::mem::take(&mut self.is_new)), &mut self.search);

        let wanted = searchable(self.search.trim());
        let mut patterns: Vec<_> =
            self.built_in.iter().filter(|card| has_every_word(&card.words, &wanted)).collect();
        patterns.sort_by_key(|card| !searchable(&card.name).contains(&wanted));
        let files = self.files.matches(&wanted);
        let only_one_page_matches = !wanted.is_empty() && patterns.is_empty() != files.is_empty();
        let shows_files =
            if only_one_page_matches { patterns.is_empty() } else { self.shows_files };
        let pages = [
            (false, msg!("library-built-in", count = patterns.len())),
            (true, msg!("library-folders", count = files.len())),
        ];
        if storage::HAS_FOLDERS {
            let chosen = widgets::segmented(ui, shows_files, &pages);
            self.shows_files = chosen.unwrap_or(self.shows_files);
        }

        let height = (frame::body_height(ui) - 72.0).clamp(50.0, 590.0);
        let list = widgets::scroll_area(height).auto_shrink(false);
        let is_entered = form.submitted && !wanted.is_empty();
        let chosen = if apgcode::is_code(&self.search) {
            list.show(ui, |ui| apgcode_card(ui, scene, self.search.trim(), is_entered)).inner
        } else if shows_files {
            match self.files.ui(ui, scene, &files, list, &self.wake) {
                None if is_entered => files.first().map(|&first| self.files.open(first)),
                clicked => clicked,
            }
        } else {
            match list.show(ui, |ui| built_in_cards(ui, scene, &patterns)).inner {
                None if is_entered => patterns.first().map(|first| opening(&first.file)),
                clicked => clicked,
            }
        };
        let is_done = chosen.is_some();
        actions.extend(chosen);
        let closed = frame::close_button(ui, |ui| {
            if storage::HAS_FOLDERS {
                actions.extend(self.files.own_folders(ui, &scene.settings.library));
            }
        });
        if is_done { Some(DialogEnd::Confirmed) } else { closed }
    }
}

/// Shows the matching patterns under the titles of their kinds.
fn built_in_cards(ui: &mut Ui, scene: &Scene, matches: &[&BuiltIn]) -> Option<Action> {
    if matches.is_empty() {
        ui.weak(ui.say(msg!("library-no-match")));
    }
    let mut chosen = None;
    for group in matches.chunk_by(|one, next| one.entry.category == next.entry.category) {
        widgets::section(ui, group[0].entry.category.title());
        for card in group {
            chosen = card.ui(ui, scene).or(chosen);
        }
    }
    chosen
}

/// Shows the object of a typed apgcode, under the rule on show if that rule has two states.
fn apgcode_card(ui: &mut Ui, scene: &Scene, code: &str, is_entered: bool) -> Option<Action> {
    let usual = scene.world().rule().filter(|rule| rule.is_two_state_table()).unwrap_or_default();
    let rules = RuleFinder { usual, ..RuleFinder::default() };
    let options = ReadOptions { rules, ..ReadOptions::default() };
    match formats::read("", code.as_bytes(), options) {
        Ok(file) => {
            let details = |ui: &mut Ui| widgets::remark(ui, msg!("library-typed-code"));
            let name = excerpt(code, 80);
            let clicked = card::ui(ui, scene, &name, Some(&file), details, || opening(&file));
            return if is_entered && clicked.is_none() { Some(opening(&file)) } else { clicked };
        }
        Err(Error::Syntax { problem, .. }) => widgets::warning(ui, problem),
        Err(error) => widgets::warning(ui, error.message()),
    }
    None
}
