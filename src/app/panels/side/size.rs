//! The world's size, as two steppers that can be linked.

use egui::{Ui, vec2};
use lucide_icons::Icon;

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::geometry::{Size, size};
use crate::life::Tube;
use crate::support::typed_numbers::parse_whole;
use crate::words::msg;
use crate::workspace::{Request, TabId};

const LONGEST_SIDE: u64 = 1 << 28;

#[derive(Default)]
pub struct SizeSteppers {
    /// A square world stays square, except in the tab where the user has parted its sides.
    unlinked: Option<TabId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Width,
    Height,
}

impl SizeSteppers {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        widgets::section(ui, msg!("size"));
        let old = scene.world().area().map(|area| area.size());
        let is_tube = scene.world().tube().is_some();
        let is_linked = !is_tube
            && old.is_none_or(|old| old.width == old.height)
            && self.unlinked != Some(scene.tab().id);
        let mut form = Form::default();
        let mut new = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.spacing_mut().button_padding.x = 5.0;
            new = stepper(ui, &mut form, scene, Side::Width, is_linked);
            ui.add_space(1.0);
            let (icon, name) = if is_linked {
                (Icon::Link2, msg!("size-unlink"))
            } else {
                (Icon::X, msg!("size-link"))
            };
            let name = ui.say(name);
            let link = egui::Button::new(widgets::icon(icon).size(14.0).weak())
                .frame_when_inactive(false)
                .min_size(vec2(26.0, 28.0));
            if ui.add_enabled(!is_tube, link).accessible_name(&name).on_hover_text(name).clicked() {
                self.unlinked = is_linked.then_some(scene.tab().id);
                new = old
                    .filter(|_| !is_linked)
                    .map(|old| old.width.max(old.height))
                    .map(|side| size(side, side));
            }
            ui.add_space(1.0);
            new = stepper(ui, &mut form, scene, Side::Height, is_linked).or(new);
        });
        form.show_problems(ui);
        actions.extend(
            new.filter(|&new| Some(new) != old)
                .map(|new| Action::Request(Request::Reshape { edges: None, size: Some(new) })),
        );
    }
}

fn stepper(
    ui: &mut Ui,
    form: &mut Form,
    scene: &Scene,
    side: Side,
    is_linked: bool,
) -> Option<Size> {
    // The endless side of a tube is 0.
    let tube = scene.world().tube();
    let old = scene.world().area().map(|area| area.size()).or(tube.map(Tube::size));
    let length = old
        .map(|old| if side == Side::Width { old.width } else { old.height })
        .filter(|&length| length > 0);
    let with = |length: u64| match (old.filter(|_| !is_linked), side) {
        (Some(old), Side::Width) => size(length, old.height),
        (Some(old), Side::Height) => size(old.width, length),
        (None, _) => size(length, length),
    };
    let (name, less, more) = match side {
        Side::Width => (msg!("size-width"), msg!("size-narrower"), msg!("size-wider")),
        Side::Height => (msg!("size-height"), msg!("size-shorter"), msg!("size-taller")),
    };
    let step = |ui: &mut Ui, icon, name, to: Option<u64>| {
        let button = egui::Button::new(widgets::icon(icon).size(13.0)).min_size(vec2(24.0, 28.0));
        let name = ui.say(name);
        let response =
            ui.add_enabled(to.is_some(), button).accessible_name(&name).on_hover_text(name);
        to.filter(|_| response.clicked()).map(with)
    };
    let smaller =
        step(ui, Icon::Minus, less, length.filter(|&length| length > 1).map(|length| length - 1));
    // `12x8` in either field sets both sides.
    let parse = |typed: &str| {
        let typed = parse_whole(typed, 1..=LONGEST_SIDE)
            .map(with)
            .or_else(|error| typed.parse().or(Err(error)))?;
        let stays_a_tube = tube.is_some_and(|tube| typed.along(tube.endless) == 0);
        if stays_a_tube { Ok(typed) } else { scene.world().check_size(typed).map(|()| typed) }
    };
    let field = Field::new(name, 50.0).centred().hint(msg!("size-endless"));
    let typed =
        form.field(ui, field, &length.map(|length| length.to_string()).unwrap_or_default(), parse);
    let larger = step(ui, Icon::Plus, more, length.map(|length| length + 1));
    typed.or(smaller).or(larger)
}
