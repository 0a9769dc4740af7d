//! The cases of a document: a strip to choose from and to drag into order, and buttons to add and
//! delete.

use egui::accesskit::Role;
use egui::{Align2, FontId, ScrollArea, Sense, Stroke, Ui, vec2};

use crate::app::action::{Action, Actions};
use crate::app::commands::names::*;
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::app::{buttons, canvas};
use crate::document::{Operation, UndoStepName};
use crate::words::msg;
use crate::workspace::{Request, TabId};

/// The size of a case's card, in points.
const CARD: egui::Vec2 = vec2(43.0, 56.0);
/// The distance from one card to the next.
const PITCH: f32 = CARD.x + 4.0;

/// The side panel's section for a document with several cases.
#[derive(Default)]
pub struct CaseList {
    /// The tab and the case that were last scrolled into view.
    revealed: Option<(TabId, usize)>,
}

/// Adds a field for the number of the case on show, between buttons for the previous and the next.
pub fn picker(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let count = scene.document().case_count() as u64;
    let number = scene.document().current_case() as u64 + 1;
    ui.label(widgets::subheading(ui.say(msg!("cases-case"))));
    buttons::icon(ui, scene, PreviousCase, actions);
    let mut form = InputForm::default();
    let field =
        TextField::new(msg!("cases-case"), ui.say(count).len() as f32 * 9.0 + 22.0).centred();
    if let Some(number) = form.whole(ui, field, number, 1..=count) {
        actions.push(Action::Request(Request::ShowCase(number as usize - 1)));
    }
    actions.extend(form.problem_on_enter().map(Action::ShowProblem));
    buttons::icon(ui, scene, NextCase, actions);
    ui.weak(ui.say(msg!("cases-of", count)));
}

impl CaseList {
    /// Shows the strip and its buttons, and a picker if the strip is too long to be seen whole.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.spacing_mut().item_spacing = vec2(2.0, 4.0);
        ui.spacing_mut().button_padding.x = 6.0;
        ui.add_space(4.0);
        if scene.document().case_count() as f32 * PITCH > ui.available_width() + 4.0 {
            ui.horizontal(|ui| picker(ui, scene, actions));
        }
        self.strip(ui, scene, actions);
        ui.horizontal(|ui| {
            ui.label(widgets::subheading(ui.say(msg!("menu-cases"))));
            widgets::from_the_right(ui, 28.0, |ui| {
                for command in [DeleteCase, MoveCaseLater, MoveCaseEarlier, DuplicateCase, AddCase]
                {
                    buttons::icon(ui, scene, command, actions);
                }
            });
        });
    }

    /// Shows a card for each case. Only the cards in view are built, for there may be very many.
    fn strip(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let count = scene.document().case_count();
        let current = scene.document().current_case();
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().id_salt("cases").show_viewport(ui, |ui, viewport| {
            let (whole, _) =
                ui.allocate_exact_size(vec2(count as f32 * PITCH - 4.0, CARD.y), Sense::hover());
            let shown = Some((scene.tab().id, current));
            if self.revealed != shown {
                self.revealed = shown;
                ui.scroll_to_rect(card_rect(whole, current), None);
            }
            let first = (viewport.left() / PITCH) as usize;
            let end = count.min((viewport.right() / PITCH) as usize + 1);
            for index in first..end {
                let response = card(ui, scene, index, card_rect(whole, index));
                if response.clicked() || response.drag_started() {
                    actions.push(Action::Request(Request::ShowCase(index)));
                }
                let Some(pointer) = response.interact_pointer_pos() else { continue };
                let target = (((pointer.x - whole.left()) / PITCH) as usize).min(count - 1);
                if target != index && response.drag_stopped() {
                    let move_case = Operation::MoveCase(target);
                    actions.push(Action::operate(UndoStepName::CaseOrder, move_case));
                } else if target != index && response.dragged() {
                    // A line shows where the card would land.
                    let place = card_rect(whole, target);
                    let x = if target < index { place.left() } else { place.right() };
                    let stroke = Stroke::new(3.0, ui.visuals().hyperlink_color);
                    ui.painter().vline(x, whole.y_range(), stroke);
                }
            }
        });
    }
}

fn card_rect(strip: egui::Rect, index: usize) -> egui::Rect {
    egui::Rect::from_min_size(strip.min + vec2(index as f32 * PITCH, 0.0), CARD)
}

/// Shows the thumbnail and the number of the case at `index`.
fn card(ui: &Ui, scene: &Scene, index: usize, rect: egui::Rect) -> egui::Response {
    let document = scene.document();
    let is_current = index == document.current_case();
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::click_and_drag());
    let spoken = ui.say(msg!("cases-numbered", number = index + 1));
    widgets::describe_choice(&response, Role::Button, is_current, &spoken);
    let style = ui.style().interact(&response);
    let selection = ui.visuals().selection;
    let fill = if is_current { selection.bg_fill } else { style.weak_bg_fill };
    ui.painter().rect(rect, 7.0, fill, style.bg_stroke, egui::StrokeKind::Inside);
    let mut world = document.approximate_start(index).clone();
    world.apply_species_style(document.species());
    let picture = egui::Rect::from_min_size(rect.min, vec2(CARD.x, CARD.y - 14.0)).shrink(3.0);
    canvas::thumbnail(ui, picture, &world);
    let ink = if is_current { selection.stroke.color } else { style.text_color() };
    let at = rect.center_bottom() - vec2(0.0, 9.0);
    ui.painter().text(at, Align2::CENTER_CENTER, index + 1, FontId::proportional(11.0), ink);
    response
}
