//! The rule browser: well-known rules to search, and an editor for the shapes of any other.

mod demo;
mod shapes;

use demo::Demo;
use egui::accesskit::Role;
use egui::{Label, RichText, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use shapes::ShapeEditor;

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, Field, Form, Say};
use crate::error::Result;
use crate::formats::RuleFinder;
use crate::life::{NAMED, Named, Rule};
use crate::words::{Language, msg};
use crate::workspace::Request;

const SIDE_WIDTH: f32 = 236.0;
const CARD_HEIGHT: f32 = 64.0;
/// For a rule that has no name, and so no soup of its own.
const USUAL_SOUP: u64 = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RulesPage {
    WellKnown,
    Shapes,
}

struct Card {
    named: &'static Named,
    /// All that a search may find it by, in lower case.
    words: String,
    demo: Demo,
}

pub struct RulesDialog {
    page: RulesPage,
    /// The world's own, and the one that would take its place.
    before: Rule,
    chosen: Rule,
    search: String,
    /// What the search spells or names. Looking for a file is too slow for every frame.
    typed: Option<Result<Rule>>,
    finder: RuleFinder,
    is_new: bool,
    cards: Vec<Card>,
    editor: ShapeEditor,
    demo: Demo,
}

fn demo_of(rule: Rule) -> Demo {
    let named = NAMED.iter().find(|named| {
        named.rule == rule || rule.file().is_some() && Some(named.title()) == rule.title()
    });
    Demo::new(
        rule,
        named.map_or(USUAL_SOUP, |named| named.soup),
        named.and_then(|named| named.sample),
    )
}

impl RulesDialog {
    pub fn new(rule: Rule, page: RulesPage, finder: RuleFinder, language: Language) -> Self {
        let card = |named: &'static Named| {
            let said = [named.title(), named.about.clone(), named.rule.in_words()]
                .map(|words| language.say(words));
            let words = format!("{} {} {}", said.join(" "), named.names.join(" "), named.rule)
                .to_lowercase();
            Card { named, words, demo: demo_of(named.rule) }
        };
        Self {
            page,
            before: rule,
            chosen: rule,
            search: String::new(),
            typed: None,
            finder,
            is_new: true,
            cards: NAMED.iter().map(card).collect(),
            editor: ShapeEditor::default(),
            demo: demo_of(rule),
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, actions: &mut Actions) -> Option<Ending> {
        let mut form = Form::default();
        frame::heading(ui, msg!("rules-title"));
        let height = frame::body_height(ui).min(460.0);
        let has_room = ui.available_width() > 640.0;
        let width = ui.available_width() - if has_room { SIDE_WIDTH + 14.0 } else { 0.0 };
        let downwards = egui::Layout::top_down(egui::Align::Min);
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(width, height), downwards, |ui| {
                ui.set_min_size(vec2(width, height));
                let pages = [
                    (RulesPage::WellKnown, msg!("rule-presets")),
                    (RulesPage::Shapes, msg!("rules-shapes")),
                ];
                self.page = widgets::segmented(ui, self.page, &pages).unwrap_or(self.page);
                match self.page {
                    RulesPage::WellKnown => self.list(ui, &mut form),
                    RulesPage::Shapes => {
                        ScrollArea::vertical().id_salt("shapes").auto_shrink(false).show(
                            ui,
                            |ui| {
                                let base = self.chosen.base().unwrap_or(self.chosen);
                                let edited = self.editor.ui(ui, base);
                                self.chosen = if edited == base {
                                    self.chosen
                                } else {
                                    self.chosen.on_base(edited)
                                };
                            },
                        );
                    }
                }
            });
            if has_room {
                ui.add_space(8.0);
                ui.allocate_ui_with_layout(vec2(SIDE_WIDTH, height), downwards, |ui| {
                    self.chosen_rule(ui, &mut form)
                });
            }
        });
        let ending = frame::buttons(ui, &form, msg!("rules-use"), |_| ());
        if ending == Some(Ending::Done) && self.chosen != self.before {
            actions.push(Action::Request(Request::Rule(self.chosen)));
        }
        ending
    }

    /// A search chooses its first match, so that Enter takes it.
    fn list(&mut self, ui: &mut Ui, form: &mut Form) {
        let earlier = self.search.clone();
        let field = Field::new(msg!("rules-search"), f32::INFINITY).hint(msg!("rules-search.tip"));
        form.text(ui, field.focus_if(std::mem::take(&mut self.is_new)), &mut self.search);
        let wanted = self.search.trim().to_lowercase();
        self.typed.take_if(|_| self.search != earlier);
        let read = &*self.typed.get_or_insert_with(|| self.finder.rule(&self.search));
        let typed = read.as_ref().ok().copied();
        let is_match = |card: &&mut Card| {
            Some(card.named.rule) == typed
                || wanted.split_whitespace().all(|word| card.words.contains(word))
        };
        let mut matches: Vec<_> = self.cards.iter_mut().filter(is_match).collect();
        matches.sort_by_key(|card| {
            (
                Some(card.named.rule) != typed,
                !ui.say(card.named.title()).to_lowercase().contains(&wanted),
            )
        });
        if self.search != earlier && !wanted.is_empty() {
            self.chosen =
                typed.or(matches.first().map(|card| card.named.rule)).unwrap_or(self.chosen);
        }
        if let (true, Err(fault)) = (matches.is_empty(), read) {
            form.refuse(
                if wanted.contains(['/', ',']) || Rule::file_named(&self.search).is_some() {
                    fault.message()
                } else {
                    msg!("rules-no-match")
                },
            );
            form.show_problems(ui);
        }
        ScrollArea::vertical().id_salt("named").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if matches.is_empty() && typed.is_some() {
                ui.weak(ui.say(msg!("rules-unnamed")));
            }
            for card in matches {
                if show_card(ui, card, card.named.rule == self.chosen) {
                    self.chosen = card.named.rule;
                }
            }
        });
    }

    fn chosen_rule(&mut self, ui: &mut Ui, form: &mut Form) {
        if self.demo.rule() != self.chosen {
            self.demo = demo_of(self.chosen);
        }
        let (picture, _) = ui.allocate_exact_size(vec2(SIDE_WIDTH, 156.0), Sense::hover());
        self.demo.paint(ui, picture);
        ui.label(widgets::strong(ui.say(self.chosen.title().unwrap_or(msg!("rule-own")))));
        let field = Field::new(msg!("rules-spelled"), SIDE_WIDTH - 14.0).live();
        self.chosen = form
            .field(ui, field, &self.chosen.to_string(), |typed| self.finder.rule(typed))
            .unwrap_or(self.chosen);
        form.show_problems(ui);
        widgets::remark(ui, self.chosen.in_words());
    }
}

/// Tells whether it was clicked.
fn show_card(ui: &mut Ui, card: &mut Card, is_chosen: bool) -> bool {
    let (whole, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CARD_HEIGHT), Sense::click());
    let title = ui.say(card.named.title());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &title));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(whole) {
        if is_chosen {
            ui.painter().rect_filled(whole, 6.0, ui.visuals().selection.bg_fill);
        } else if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(whole, 6.0, ui.style().interact(&response).weak_bg_fill);
        }
        let picture =
            egui::Rect::from_min_size(whole.min + vec2(4.0, 4.0), vec2(80.0, CARD_HEIGHT - 8.0));
        card.demo.paint(ui, picture);
        let mut words = ui.new_child(
            egui::UiBuilder::new().max_rect(whole.with_min_x(picture.right() + 4.0).shrink(6.0)),
        );
        words.spacing_mut().interact_size.y = 16.0;
        words.horizontal(|ui| {
            ui.label(widgets::strong(title));
            ui.add(
                Label::new(RichText::new(card.named.rule.short_name()).small().weak()).truncate(),
            );
        });
        widgets::remark(&mut words, &card.named.about);
    }
    response.clicked()
}
