//! The rule browser: well-known rules to search, and an editor for the shapes of any other.

mod demo;
mod shapes;

use demo::Demo;
use egui::accesskit::Role;
use egui::{Label, ScrollArea, Sense, Ui, vec2};
use shapes::ShapeEditor;

use super::frame::{self, DialogEnd};
use super::has_every_word;
use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::error::Result;
use crate::formats::RuleFinder;
use crate::life::{NAMED, Named, Rule};
use crate::words::{Language, msg};
use crate::workspace::Request;

const SIDE_WIDTH: f32 = 236.0;
const CARD_HEIGHT: f32 = 64.0;
/// The side of the demo's random square, for a rule that is not well known.
const USUAL_SOUP: u64 = 14;

/// The two ways to choose a rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RulesPage {
    WellKnown,
    Shapes,
}

/// A well-known rule in the list.
struct Card {
    /// The rule, with its names and description.
    named: &'static Named,
    /// The text that a search looks in, in lower case.
    words: String,
    /// The card's thumbnail.
    demo: Demo,
}

/// The dialog for choosing a Life world's rule.
pub struct RulesDialog {
    /// The page on show.
    page: RulesPage,
    /// The world's rule.
    before: Rule,
    /// The rule that would take its place.
    chosen: Rule,
    /// What the search field holds.
    search: String,
    /// The rule that the search spells or names. It is kept, because looking for a rule's file is
    /// too slow for every frame.
    typed: Option<Result<Rule>>,
    /// Finds rule files by name.
    finder: RuleFinder,
    /// Whether the search field has yet to take the focus.
    is_new: bool,
    /// Every well-known rule.
    cards: Vec<Card>,
    /// The page of shapes.
    editor: ShapeEditor,
    /// The large demo of the chosen rule.
    demo: Demo,
}

/// Returns a demo of `rule`, with the start that suits the rule if it is well known.
fn demo_of(rule: Rule) -> Demo {
    let named = NAMED.iter().find(|named| {
        named.rule == rule || rule.file().is_some() && Some(named.title()) == rule.title()
    });
    match named {
        Some(named) => Demo::new(rule, named.soup_side, named.sample),
        None => Demo::new(rule, USUAL_SOUP, None),
    }
}

impl RulesDialog {
    /// A dialog that opens on `page`, with the world's `rule` chosen.
    pub fn new(rule: Rule, page: RulesPage, finder: RuleFinder, language: Language) -> Self {
        Self {
            page,
            before: rule,
            chosen: rule,
            search: String::new(),
            typed: None,
            finder,
            is_new: true,
            cards: NAMED.iter().map(|named| Card::new(named, language)).collect(),
            editor: ShapeEditor::default(),
            demo: demo_of(rule),
        }
    }

    /// Shows the dialog. The world's rule changes only when the dialog is confirmed.
    pub fn ui(&mut self, ui: &mut Ui, actions: &mut Actions) -> Option<DialogEnd> {
        let mut form = InputForm::default();
        frame::heading(ui, msg!("rules-title"));
        let height = frame::body_height(ui).min(540.0);
        let has_room = ui.available_width() > 640.0;
        let width = ui.available_width() - if has_room { SIDE_WIDTH + 14.0 } else { 0.0 };
        ui.horizontal_top(|ui| {
            widgets::column(ui, vec2(width, height), |ui| {
                ui.set_min_size(vec2(width, height));
                self.pages(ui, &mut form);
            });
            if has_room {
                ui.add_space(8.0);
                widgets::column(ui, vec2(SIDE_WIDTH, height), |ui| self.chosen_rule(ui, &mut form));
            }
        });
        let result = frame::buttons(ui, &form, msg!("rules-use"), |_| ());
        if result == Some(DialogEnd::Confirmed) && self.chosen != self.before {
            actions.push(Action::Request(Request::Rule(self.chosen)));
        }
        result
    }

    /// Shows the switch between the well-known rules and the editor of shapes, and the chosen page.
    fn pages(&mut self, ui: &mut Ui, form: &mut InputForm) {
        let pages = [
            (RulesPage::WellKnown, msg!("rule-presets")),
            (RulesPage::Shapes, msg!("rules-shapes")),
        ];
        self.page = widgets::segmented(ui, self.page, &pages).unwrap_or(self.page);
        match self.page {
            RulesPage::WellKnown => self.list(ui, form),
            RulesPage::Shapes => self.shapes(ui),
        }
    }

    /// Shows the editor of shapes for the chosen rule's two-state base, and applies any change to
    /// the chosen rule.
    fn shapes(&mut self, ui: &mut Ui) {
        let base = self.chosen.base().unwrap_or(self.chosen);
        let area = ScrollArea::vertical().id_salt("shapes").auto_shrink(false);
        let edited = area.show(ui, |ui| self.editor.ui(ui, base)).inner;
        if edited != base {
            self.chosen = self.chosen.with_base(edited);
        }
    }

    /// Shows the search field and its matches. A search chooses its first match, so that Enter
    /// takes that rule.
    fn list(&mut self, ui: &mut Ui, form: &mut InputForm) {
        let earlier = self.search.clone();
        let field =
            TextField::new(msg!("rules-search"), f32::INFINITY).hint(msg!("rules-search.tip"));
        form.text(ui, field.focus_if(std::mem::take(&mut self.is_new)), &mut self.search);
        let wanted = self.search.trim().to_lowercase();
        if self.search != earlier {
            self.typed = None;
        }
        let read = &*self.typed.get_or_insert_with(|| self.finder.rule(&self.search));
        let typed = read.as_ref().ok().copied();
        let is_typed = |card: &Card| Some(card.named.rule) == typed;
        let mut matches: Vec<_> = self.cards.iter_mut().collect();
        matches.retain(|card| is_typed(card) || has_every_word(&card.words, &wanted));
        matches.sort_by_key(|card| {
            let is_in_title = ui.say(card.named.title()).to_lowercase().contains(&wanted);
            (!is_typed(card), !is_in_title)
        });
        if self.search != earlier && !wanted.is_empty() {
            self.chosen =
                typed.or(matches.first().map(|card| card.named.rule)).unwrap_or(self.chosen);
        }
        if matches.is_empty()
            && let Err(fault) = read
        {
            let spells_a_rule =
                wanted.contains(['/', ',']) || Rule::file_name_in(&self.search).is_some();
            form.refuse(if spells_a_rule { fault.message() } else { msg!("rules-no-match") });
            form.show_problems(ui);
        }
        ScrollArea::vertical().id_salt("named").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            if matches.is_empty() && typed.is_some() {
                ui.weak(ui.say(msg!("rules-unnamed")));
            }
            for card in matches {
                if card.ui(ui, card.named.rule == self.chosen).clicked() {
                    self.chosen = card.named.rule;
                }
            }
        });
    }

    /// Shows the chosen rule's demo, name, spelling and description.
    fn chosen_rule(&mut self, ui: &mut Ui, form: &mut InputForm) {
        if self.demo.rule != self.chosen {
            self.demo = demo_of(self.chosen);
        }
        let (picture, _) = ui.allocate_exact_size(vec2(SIDE_WIDTH, 156.0), Sense::hover());
        self.demo.paint(ui, picture);
        ui.label(widgets::strong(ui.say(self.chosen.title().unwrap_or(msg!("rule-own")))));
        let field = TextField::new(msg!("rules-spelled"), SIDE_WIDTH - 14.0).live();
        let typed =
            form.field(ui, field, &self.chosen.to_string(), |typed| self.finder.rule(typed));
        self.chosen = typed.unwrap_or(self.chosen);
        form.show_problems(ui);
        widgets::remark(ui, self.chosen.in_words());
    }
}

impl Card {
    fn new(named: &'static Named, language: Language) -> Self {
        let texts = [named.title(), named.about.clone(), named.rule.in_words()];
        let said = texts.map(|words| language.say(words)).join(" ");
        let words = format!("{said} {} {}", named.names.join(" "), named.rule).to_lowercase();
        Self { named, words, demo: demo_of(named.rule) }
    }

    fn ui(&mut self, ui: &mut Ui, is_chosen: bool) -> egui::Response {
        // On a phone the description takes another line.
        let extra_line = if ui.available_width() < 380.0 { 16.0 } else { 0.0 };
        let size = vec2(ui.available_width(), CARD_HEIGHT + extra_line);
        let (whole, response) = ui.allocate_exact_size(size, Sense::click());
        let title = ui.say(self.named.title());
        widgets::describe_choice(&response, Role::Button, is_chosen, &title);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(whole) {
            return response;
        }
        widgets::highlight_row(ui, whole, &response, 6.0, is_chosen);
        let picture =
            egui::Rect::from_min_size(whole.min + vec2(4.0, 4.0), vec2(80.0, CARD_HEIGHT - 8.0));
        self.demo.paint(ui, picture);
        let beside_picture = whole.with_min_x(picture.right() + 4.0).shrink(6.0);
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(beside_picture));
        ui.spacing_mut().interact_size.y = 16.0;
        ui.horizontal(|ui| {
            ui.label(widgets::strong(title));
            ui.add(Label::new(widgets::fine_print(self.named.rule.short_name())).truncate());
        });
        widgets::remark(ui, &self.named.about);
        response
    }
}
