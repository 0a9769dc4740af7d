//! The document's species. A click anywhere on a row puts that species on the brush.

use egui::accesskit::Role;
use egui::{Label, Popup, PopupCloseBehavior, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};
use lucide_icons::Icon;

use super::swatch::{self, ROW_HEIGHT};
use crate::app::action::{Action, Actions};
use crate::app::controls::{Brush, BrushTarget};
use crate::app::scene::Scene;
use crate::app::theme;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::document::{Operation, UndoStepName};
use crate::ecosystem::{SWATCHES, Species};
use crate::support::text::excerpt;
use crate::words::msg;

const MAX_WEIGHT: u64 = 1_000_000;

/// The list of species.
#[derive(Default)]
pub struct SpeciesList {
    naming: Naming,
}

/// How far the user is in naming a new species.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Naming {
    #[default]
    No,
    /// The field takes the focus in the next frame. In this one, the click would take it back.
    Asked,
    Typing,
}

impl SpeciesList {
    /// Shows the list under its heading, which has the button that adds a species.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.add_space(2.0);
        let adds = ui.horizontal(heading).inner;
        ui.add_space(-4.0);
        if self.naming != Naming::No {
            self.name_field(ui, scene, actions);
        }
        if adds {
            self.naming = Naming::Asked;
            ui.ctx().request_repaint();
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        list(ui, scene, actions);
    }

    /// Asks for the name of a new species, which is then added and put on the brush.
    fn name_field(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let is_new = std::mem::replace(&mut self.naming, Naming::Typing) == Naming::Asked;
        let field = TextField::new(msg!("species-new-name"), ui.available_width());
        let field = field.hint(msg!("species-new-name.hint")).focus_if(is_new);
        let check = |typed: &str| {
            let name = typed.trim();
            scene.document().species().check_new_name(name).map(|()| name.to_owned())
        };
        let mut form = InputForm::default();
        let name = form.field(ui, field, "", check);
        form.show_problems(ui);
        if name.is_some() || ui.memory(|memory| memory.focused().is_none()) {
            self.naming = Naming::No;
            ui.ctx().request_repaint();
        }
        if let Some(name) = name {
            swatch::set_brush(brush_with(&name, scene), scene, actions);
            actions.push(Action::operate(UndoStepName::NewSpecies, Operation::AddSpecies(name)));
        }
    }
}

/// Returns the brush in hand, with the species called `name` on it. A brush that set only lives
/// then sets only the species.
fn brush_with(name: &str, scene: &Scene) -> Brush {
    let brush = scene.controls.brush.clone();
    let target =
        if brush.target == BrushTarget::Life { BrushTarget::Species } else { brush.target };
    Brush { species: name.into(), target, ..brush }
}

/// Shows the list's heading. Returns whether its button was clicked.
fn heading(ui: &mut Ui) -> bool {
    ui.label(widgets::subheading(ui.say(msg!("species"))));
    widgets::from_the_right(ui, 28.0, |ui| {
        let add = widgets::named_icon(ui, Icon::Plus, msg!("species-add"));
        ui.label(widgets::fine_print(ui.say(msg!("species-weight"))))
            .on_hover_text(ui.say(msg!("species-weight.tip")));
        add.clicked()
    })
}

fn list(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let mut listed: Vec<&Species> = scene.document().species().list().iter().collect();
    // Species that only other cases have come last.
    if scene.document().case_count() > 1
        && let Some(own) = scene.world().species()
    {
        listed.sort_by_cached_key(|species| own.find(&species.name).is_none());
    }
    let total_weight: u64 = listed.iter().map(|species| u64::from(species.weight)).sum();
    // Only the rows in view are built, for there may be 65,535.
    swatch::list("species", scene).show_rows(ui, ROW_HEIGHT, listed.len(), |ui, rows| {
        for &species in &listed[rows] {
            row(ui, scene, species, total_weight, actions);
        }
    });
}

/// Shows a species' colour, name and share of `total_weight`, and the button that opens its editor.
fn row(ui: &mut Ui, scene: &Scene, species: &Species, total_weight: u64, actions: &mut Actions) {
    let name = excerpt(&species.name, 40);
    let on_brush = scene.controls.brush.cell_in(scene.document());
    let is_on_brush = on_brush.is_some_and(|cell| cell.e == species.name)
        && scene.controls.brush.target != BrushTarget::Life;
    let response = swatch::row(ui, &name, species.colour, is_on_brush);
    let colour = swatch::colour_rect(response.rect).expand(4.0);
    let is_colour_clicked =
        response.clicked() && response.interact_pointer_pos().is_some_and(|at| colour.contains(at));
    if response.clicked() {
        swatch::set_brush(brush_with(&species.name, scene), scene, actions);
    }
    let inner = UiBuilder::new().id_salt(&species.name).max_rect(swatch::text_rect(response.rect));
    let ui = &mut ui.new_child(inner.layout(egui::Layout::right_to_left(egui::Align::Center)));
    let more = widgets::named_icon(ui, Icon::Ellipsis, msg!("species-change", name = &name));
    let toggled = (more.clicked() || is_colour_clicked || response.secondary_clicked())
        .then_some(egui::SetOpenCommand::Toggle);
    let popup = Popup::from_response(&more)
        .open_memory(toggled)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.accessible_name(&name).show(|ui| editor(ui, scene, species, actions));
    let share = (f64::from(species.weight) * 100.0 / total_weight.max(1) as f64).round() as u64;
    ui.label(widgets::fine_print(format!("{} · {share}%", ui.say(species.weight))));
    widgets::rest_from_the_left(ui, |ui| {
        ui.add(Label::new(name).truncate().show_tooltip_when_elided(false))
    });
}

/// The popup in which a species is recoloured, reweighed, renamed or removed.
fn editor(ui: &mut Ui, scene: &Scene, species: &Species, actions: &mut Actions) {
    let table = scene.document().species();
    let name = &species.name;
    ui.set_width(220.0);
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    ui.horizontal_wrapped(|ui| colour_buttons(ui, species, actions));
    let mut form = InputForm::default();
    form.field_row(ui, msg!("species-weight"), |form, ui, field| {
        if let Some(weight) = form.whole(ui, field, species.weight.into(), 0..=MAX_WEIGHT) {
            let reweigh = Operation::SetWeight(name.clone(), weight as u32);
            actions.push(Action::operate(UndoStepName::Weight, reweigh));
        }
    });
    widgets::remark(ui, msg!("species-weight.tip"));
    let parse = |typed: &str| match typed.trim() {
        same if same == name => Ok(None),
        new => table.check_new_name(new).map(|()| Some(new.to_owned())),
    };
    form.field_row(ui, msg!("species-name"), |form, ui, field| {
        if let Some(new) = form.field(ui, field, name, parse).flatten() {
            actions.push(Action::SetBrush(brush_with(&new, scene)));
            let rename = Operation::RenameSpecies { old: name.clone(), new };
            actions.push(Action::operate(UndoStepName::Renaming, rename));
        }
    });
    // A removed species leaves its cells to another, so the last species cannot be removed.
    let Some(heir) = table.list().iter().find(|other| other.name != *name) else { return };
    ui.separator();
    let label = ui.say(msg!("species-remove"));
    let button = widgets::labelled_button(Some(Icon::Trash2), label.clone());
    if ui.add(button).accessible_name(label).clicked() {
        let remove = Operation::RemoveSpecies(name.clone());
        actions.push(Action::operate(UndoStepName::SpeciesRemoval, remove));
        ui.close();
    }
    widgets::remark(ui, msg!("species-remove.tip", heir = excerpt(&heir.name, 30)));
}

fn colour_buttons(ui: &mut Ui, species: &Species, actions: &mut Actions) {
    for (index, colour) in SWATCHES.into_iter().enumerate() {
        let (rect, response) = ui.allocate_exact_size(vec2(30.0, 28.0), Sense::click());
        let is_current = colour == species.colour;
        let name = ui.say(msg!("species-colour", number = index + 1));
        widgets::describe_choice(&response, Role::Button, is_current, &name);
        let has_rim = is_current || widgets::is_hovered_or_focused(&response);
        let rim = if has_rim { Stroke::new(2.0, ui.visuals().text_color()) } else { Stroke::NONE };
        ui.painter().rect(rect.shrink(2.0), 7.0, theme::colour(colour), rim, StrokeKind::Outside);
        if response.clicked() && !is_current {
            let set_visuals = Operation::Recolour(species.name.clone(), colour);
            actions.push(Action::operate(UndoStepName::Colour, set_visuals));
        }
    }
}
