//! The cases of a document: a strip to choose from and to drag into order, and buttons to add and
//! delete.

use egui::accesskit::Role;
use egui::{Align2, FontId, ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::app::action::{Action, Actions};
use crate::app::commands::names::*;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::app::{buttons, canvas, theme};
use crate::document::{Operation, StepName};
use crate::words::msg;
use crate::workspace::{Request, TabId};

const CARD: egui::Vec2 = vec2(43.0, 56.0);
const PITCH: f32 = CARD.x + 4.0;

#[derive(Default)]
pub struct CaseList {
    /// The one that was last scrolled into view.
    revealed: Option<(TabId, usize)>,
}

/// Back, the number, and on.
pub fn picker(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let (count, case) =
        (scene.document().case_count() as u64, scene.document().current_case() as u64);
    ui.label(widgets::strong(ui.say(msg!("cases-case"))).small().weak());
    buttons::icon(ui, scene, Case(PreviousCase), actions);
    let mut form = Form::default();
    let width = ui.say(count).len() as f32 * 9.0 + 22.0;
    let typed =
        form.whole(ui, Field::new(msg!("cases-case"), width).centred(), case + 1, 1..=count);
    actions.extend(typed.map(|number| Action::Request(Request::ShowCase(number as usize - 1))));
    actions.extend(form.problem().filter(|_| form.submitted).cloned().map(Action::Complain));
    buttons::icon(ui, scene, Case(NextCase), actions);
    ui.weak(ui.say(msg!("cases-of", count)));
}

impl CaseList {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.spacing_mut().item_spacing = vec2(2.0, 4.0);
        ui.spacing_mut().button_padding.x = 6.0;
        ui.add_space(4.0);
        if scene.document().case_count() as f32 * PITCH > ui.available_width() + 4.0 {
            ui.horizontal(|ui| picker(ui, scene, actions));
        }
        self.strip(ui, scene, actions);
        ui.horizontal(|ui| {
            ui.label(widgets::strong(ui.say(msg!("menu-cases"))).small().weak());
            widgets::from_the_right(ui, 28.0, |ui| {
                for command in [
                    Case(DeleteCase),
                    Case(MoveCaseOn),
                    Case(MoveCaseBack),
                    Case(DuplicateCase),
                    Case(AddCase),
                ] {
                    buttons::icon(ui, scene, command, actions);
                }
            });
        });
    }

    /// Only the cards in view are built, for there may be very many.
    fn strip(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let (count, current) = (scene.document().case_count(), scene.document().current_case());
        ui.style_mut().always_scroll_the_only_direction = true;
        ScrollArea::horizontal().id_salt("cases").show_viewport(ui, |ui, viewport| {
            let (whole, _) =
                ui.allocate_exact_size(vec2(count as f32 * PITCH - 4.0, CARD.y), Sense::hover());
            let place_of = |index: usize| {
                egui::Rect::from_min_size(whole.min + vec2(index as f32 * PITCH, 0.0), CARD)
            };
            if self.revealed.replace((scene.tab().id, current)) != Some((scene.tab().id, current)) {
                ui.scroll_to_rect(place_of(current), None);
            }
            for index in (viewport.left() / PITCH) as usize
                ..count.min((viewport.right() / PITCH) as usize + 1)
            {
                let response = card(ui, scene, index, place_of(index));
                if response.clicked() || response.drag_started() {
                    actions.push(Action::Request(Request::ShowCase(index)));
                }
                let target = response
                    .interact_pointer_pos()
                    .map(|point| (((point.x - whole.left()) / PITCH) as usize).min(count - 1));
                match target.filter(|&target| target != index) {
                    Some(target) if response.drag_stopped() => actions
                        .push(Action::operate(StepName::CaseOrder, Operation::MoveCase(target))),
                    Some(target) if response.dragged() => {
                        let x = if target < index {
                            place_of(target).left()
                        } else {
                            place_of(target).right()
                        };
                        ui.painter().vline(
                            x,
                            whole.y_range(),
                            Stroke::new(3.0, ui.visuals().hyperlink_color),
                        );
                    }
                    _ => {}
                }
            }
        });
    }
}

fn card(ui: &Ui, scene: &Scene, index: usize, rect: egui::Rect) -> egui::Response {
    let document = scene.document();
    let is_current = index == document.current_case();
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::click_and_drag());
    let spoken = ui.say(msg!("cases-numbered", number = index + 1));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &spoken));
    let (style, selection) = (ui.style().interact(&response), ui.visuals().selection);
    ui.painter().rect(
        rect,
        7.0,
        if is_current { selection.bg_fill } else { style.weak_bg_fill },
        style.bg_stroke,
        egui::StrokeKind::Inside,
    );
    let mut world = document.case_outline(index).clone();
    world.apply_species_style(document.species());
    let picture = egui::Rect::from_min_size(rect.min, vec2(CARD.x, CARD.y - 14.0)).shrink(3.0);
    canvas::framed_thumbnail(ui, picture, &world, theme::of(ui.ctx()).board);
    let ink = if is_current { selection.stroke.color } else { style.text_color() };
    ui.painter().text(
        rect.center_bottom() - vec2(0.0, 9.0),
        Align2::CENTER_CENTER,
        index + 1,
        FontId::proportional(11.0),
        ink,
    );
    response
}
