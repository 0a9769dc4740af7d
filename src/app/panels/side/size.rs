//! The world's size, as two steppers that can be linked.

use egui::{Ui, vec2};
use lucide_icons::Icon;

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::geometry::{Axis, Size, size};
use crate::life::Tube;
use crate::support::typed_numbers::parse_whole;
use crate::words::{Message, msg};
use crate::workspace::{Request, TabId};

const LONGEST_SIDE: u64 = 1 << 28;

/// The steppers for the width and the height. While they are linked, a square world stays square.
#[derive(Default)]
pub struct SizeSteppers {
    /// The tab in which the user has unlinked the sides.
    unlinked: Option<TabId>,
}

impl SizeSteppers {
    /// Shows the two steppers, with the button that links them in between.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.add_space(8.0);
        let titles = [msg!("size-columns"), msg!("size-rows")];
        widgets::halves(ui, 15.0, titles.map(|title| widgets::subheading(ui.say(title))));
        let old = scene.world().bounded_area().map(|area| area.size());
        let is_tube = scene.world().tube().is_some();
        let is_linked = !is_tube
            && old.is_none_or(|old| old.width == old.height)
            && self.unlinked != Some(scene.tab().id);
        let mut form = InputForm::default();
        let mut new = None;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.spacing_mut().button_padding.x = 5.0;
            new = stepper(ui, &mut form, scene, Axis::X, is_linked);
            ui.add_space(1.0);
            if link_button(ui, is_linked, !is_tube).clicked() {
                self.unlinked = is_linked.then_some(scene.tab().id);
                let longer = old.map(|old| old.width.max(old.height));
                new = if is_linked { None } else { longer.map(|side| size(side, side)) };
            }
            ui.add_space(1.0);
            new = stepper(ui, &mut form, scene, Axis::Y, is_linked).or(new);
        });
        form.show_problems(ui);
        if new.is_some() && new != old {
            actions.push(Action::Request(Request::Reshape { edges: None, size: new }));
        }
    }
}

fn link_button(ui: &mut Ui, is_linked: bool, is_enabled: bool) -> egui::Response {
    let name = ui.say(if is_linked { msg!("size-unlink") } else { msg!("size-link") });
    let icon = widgets::icon(if is_linked { Icon::Link2 } else { Icon::X }).size(14.0).weak();
    let button = egui::Button::new(icon).frame_when_inactive(false).min_size(vec2(26.0, 28.0));
    ui.add_enabled(is_enabled, button).accessible_name(&name).on_hover_text(name)
}

/// Adds the field for the side along `axis`, between its two buttons. Returns the size asked for.
fn stepper(
    ui: &mut Ui,
    form: &mut InputForm,
    scene: &Scene,
    axis: Axis,
    is_linked: bool,
) -> Option<Size> {
    // The endless side of a tube is 0.
    let tube = scene.world().tube();
    let old = scene.world().bounded_area().map(|area| area.size()).or(tube.map(Tube::size));
    let length = old.map(|old| old.along(axis)).filter(|&length| length > 0);
    let resized = |length: u64| match (old, axis) {
        (Some(old), Axis::X) if !is_linked => size(length, old.height),
        (Some(old), Axis::Y) if !is_linked => size(old.width, length),
        _ => size(length, length),
    };
    let (name, less, more) = match axis {
        Axis::X => (msg!("size-columns"), msg!("size-narrower"), msg!("size-wider")),
        Axis::Y => (msg!("size-rows"), msg!("size-shorter"), msg!("size-taller")),
    };
    // `12x8` in either field sets both sides.
    let parse = |typed: &str| {
        let new = match parse_whole(typed, 1..=LONGEST_SIDE) {
            Ok(length) => resized(length),
            Err(error) => typed.parse().or(Err(error))?,
        };
        let stays_a_tube = tube.is_some_and(|tube| new.along(tube.endless) == 0);
        if stays_a_tube { Ok(new) } else { scene.world().check_size(new).map(|()| new) }
    };
    let one_less = length.filter(|&length| length > 1).map(|length| length - 1);
    let smaller = step_button(ui, Icon::Minus, less, one_less);
    let field = TextField::new(name, 50.0).centred().hint(msg!("size-endless"));
    let shown = length.map(|length| length.to_string()).unwrap_or_default();
    let typed = form.field(ui, field, &shown, parse);
    let larger = step_button(ui, Icon::Plus, more, length.map(|length| length + 1));
    typed.or(smaller.or(larger).map(resized))
}

/// Adds a button that returns `length` when clicked, and is disabled without one.
fn step_button(ui: &mut Ui, icon: Icon, name: Message, length: Option<u64>) -> Option<u64> {
    let button = egui::Button::new(widgets::icon(icon).size(13.0)).min_size(vec2(24.0, 28.0));
    let name = ui.say(name);
    let response = ui.add_enabled(length.is_some(), button).accessible_name(&name);
    if response.on_hover_text(name).clicked() { length } else { None }
}
