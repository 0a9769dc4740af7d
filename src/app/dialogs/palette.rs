//! Finds any command by a few letters of its name.

use egui::{Button, Key, Modifiers, Ui, vec2};

use super::frame::{self, DialogEnd};
use super::has_every_word;
use crate::app::action::{Action, Actions};
use crate::app::commands::{Command, ViewCommand};
use crate::app::panels::MENUS;
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::support::text::searchable;
use crate::words::{Language, msg};

/// The command palette.
#[derive(Default)]
pub struct PaletteDialog {
    /// What the search field holds.
    search: String,
    /// The index, among the matches, of the command that Enter gives.
    chosen: usize,
}

/// Returns the commands that match `search`. Commands that can be given now come first, and among
/// them the commands with the words in their own name.
fn matches(search: &str, scene: &Scene, language: Language) -> Vec<Command> {
    let wanted = searchable(search);
    let mut found = Vec::from_iter(Command::existing());
    found.retain(|&command| command != ViewCommand::Palette.into());
    found.retain(|&command| has_every_word(&keywords(command, language), &wanted));
    found.sort_by_cached_key(|&command| {
        let name = searchable(&language.say(command.label()));
        (!scene.allows(command), !has_every_word(&name, &wanted), !name.starts_with(wanted.trim()))
    });
    found
}

/// Returns the text that finds a command: its name, also in English, its tooltip and its menu.
fn keywords(command: Command, language: Language) -> String {
    let menu = MENUS.iter().find(|menu| menu.commands().contains(&command));
    let texts = [Some(command.label()), command.tip(), menu.and_then(|menu| menu.title())];
    let said: Vec<_> = texts.into_iter().flatten().map(|words| language.say(words)).collect();
    searchable(&format!("{} {}", said.join(" "), command.label()))
}

/// Adds a command's row, with its tick and its shortcut.
fn row(ui: &mut Ui, scene: &Scene, command: Command, is_chosen: bool) -> egui::Response {
    let label = ui.say(command.label());
    let button =
        Button::selectable(is_chosen, (widgets::tick(scene.is_on(command)), label.as_str()))
            .shortcut_text(command.shortcut_text(ui.ctx()))
            .min_size(vec2(ui.available_width() - 8.0, 28.0));
    ui.add_enabled(scene.allows(command), button).accessible_name(label)
}

impl PaletteDialog {
    /// Shows the dialog. The arrow keys choose a match, and Enter gives it.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> Option<DialogEnd> {
        let [up, down] = [Key::ArrowUp, Key::ArrowDown]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        // The field keeps the focus, which the arrows would otherwise take to the list.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        let mut form = InputForm::default();
        let before = self.search.clone();
        let field =
            TextField::new(msg!("palette-search"), f32::INFINITY).hint(msg!("palette-search"));
        form.text(ui, field.focus_if(true), &mut self.search);
        let found = matches(&self.search, scene, ui.language());
        let has_moved = up + down > 0 || self.search != before;
        let from = if self.search == before { self.chosen } else { 0 };
        self.chosen = (from + down).saturating_sub(up).min(found.len().saturating_sub(1));

        let chosen = found.get(self.chosen).copied();
        let mut given = chosen.filter(|&command| form.submitted && scene.allows(command));
        let height = (frame::body_height(ui) - 30.0).clamp(60.0, 340.0);
        widgets::scroll_area(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if found.is_empty() {
                ui.weak(ui.say(msg!("library-no-match")));
            }
            for (index, &command) in found.iter().enumerate() {
                let response = row(ui, scene, command, index == self.chosen);
                if index == self.chosen && has_moved {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    given.get_or_insert(command);
                }
            }
        });
        let tip = chosen.and_then(Command::tip).unwrap_or(msg!("palette-keys"));
        ui.add(egui::Label::new(widgets::fine_print(ui.sentence(tip))).truncate());
        actions.push(Action::Command(given?));
        Some(DialogEnd::Confirmed)
    }
}
