//! Finds any command by a few letters of its name.

use egui::{Button, Key, Modifiers, ScrollArea, Ui, vec2};

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::commands::{Command, ViewCommand};
use crate::app::panels::MENUS;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::support::text::searchable;
use crate::words::{Language, msg};

#[derive(Default)]
pub struct PaletteDialog {
    search: String,
    /// Among the matches.
    chosen: usize,
}

/// Those that can be given now come first, and of those the ones with the words in their own name.
fn matches(search: &str, scene: &Scene, language: Language) -> Vec<Command> {
    let wanted = searchable(search);
    let rank = |command: Command| {
        let name = searchable(&language.say(command.label()));
        let menu = MENUS
            .iter()
            .find(|menu| menu.commands().contains(&command))
            .and_then(|menu| menu.title());
        let others: Vec<_> =
            command.tip().into_iter().chain(menu).map(|words| language.say(words)).collect();
        let all = searchable(&format!("{name} {} {}", command.label(), others.join(" ")));
        let has_all = |text: &str| wanted.split_whitespace().all(|word| text.contains(word));
        has_all(&all)
            .then(|| (!scene.allows(command), !has_all(&name), !name.starts_with(wanted.trim())))
    };
    let commands = Command::ALL.iter().filter(|&&command| command != ViewCommand::Palette.into());
    let mut ranked: Vec<_> =
        commands.filter_map(|&command| Some((rank(command)?, command))).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, command)| command).collect()
}

impl PaletteDialog {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> Option<Ending> {
        let [up, down] = [Key::ArrowUp, Key::ArrowDown]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        // The field keeps the focus, which the arrows would otherwise take to the list.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        let (mut form, before) = (Form::default(), self.search.clone());
        form.text(
            ui,
            Field::new(msg!("palette-search"), f32::INFINITY)
                .hint(msg!("palette-search"))
                .focus_if(true),
            &mut self.search,
        );
        let found = matches(&self.search, scene, ui.language());
        let has_moved = up + down > 0 || self.search != before;
        let from = if self.search == before { self.chosen } else { 0 };
        self.chosen = (from + down).saturating_sub(up).min(found.len().saturating_sub(1));

        let mut given = found
            .get(self.chosen)
            .copied()
            .filter(|&command| form.submitted && scene.allows(command));
        let height = (frame::body_height(ui) - 30.0).clamp(60.0, 340.0);
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if found.is_empty() {
                    ui.weak(ui.say(msg!("library-no-match")));
                }
                for (index, &command) in found.iter().enumerate() {
                    let label = ui.say(command.label());
                    let button = Button::selectable(
                        index == self.chosen,
                        (widgets::tick(scene.is_on(command)), label.as_str()),
                    );
                    let button = button
                        .shortcut_text(command.shortcut_text(ui.ctx()))
                        .min_size(vec2(ui.available_width() - 8.0, 28.0));
                    let response =
                        ui.add_enabled(scene.allows(command), button).accessible_name(label);
                    if index == self.chosen && has_moved {
                        response.scroll_to_me(None);
                    }
                    given = given.or(response.clicked().then_some(command));
                }
            });
        let tip = found
            .get(self.chosen)
            .and_then(|command| command.tip())
            .unwrap_or(msg!("palette-keys"));
        ui.add(egui::Label::new(egui::RichText::new(ui.sentence(tip)).small().weak()).truncate());
        actions.extend(given.map(Action::Command));
        given.map(|_| Ending::Done)
    }
}
