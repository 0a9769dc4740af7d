//! The document's species. A click anywhere on a row puts that species on the brush.

use egui::accesskit::Role;
use egui::{
    Label, Popup, PopupCloseBehavior, RichText, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use super::swatch::{self, ROW_HEIGHT};
use crate::app::action::{Action, Actions};
use crate::app::controls::Brush;
use crate::app::scene::Scene;
use crate::app::theme;
use crate::app::widgets::{self, Field, Form, Say};
use crate::document::{Operation, StepName};
use crate::ecosystem::{MAX_LIFE, SWATCHES, Species};
use crate::support::text::excerpt;
use crate::words::msg;

const MAX_WEIGHT: u64 = 1_000_000;

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let (table, brush) = (scene.document().species(), &scene.controls.brush);
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.label(widgets::strong(ui.say(msg!("species"))).small().weak());
        widgets::from_the_right(ui, 28.0, |ui| {
            if widgets::named_icon(ui, Icon::Plus, msg!("species-add")).clicked() {
                let unused = (table.list().len() + 1..)
                    .map(|number| format!("s{number}"))
                    .find(|name| table.find(name).is_none());
                let name = unused.unwrap_or_default();
                actions.push(Action::SetBrush(Brush { species: name.clone(), ..brush.clone() }));
                actions.push(Action::operate(StepName::NewSpecies, Operation::AddSpecies(name)));
            }
            ui.label(RichText::new(ui.say(msg!("species-weight"))).small().weak());
        });
    });
    let on_brush = brush.cell_in(scene.document()).map(|cell| cell.e);
    let total_weight: u64 = table.list().iter().map(|species| u64::from(species.weight)).sum();
    ui.add_space(-4.0);
    ui.spacing_mut().item_spacing.y = 1.0;
    // Only the rows in view are built, for there may be 65,535.
    let list = swatch::list("species", scene);
    let mut listed: Vec<&Species> = table.list().iter().collect();
    // Those that only other cases have come last.
    if let Some(own) = scene.world().species().filter(|_| scene.document().case_count() > 1) {
        listed.sort_by_cached_key(|species| own.find(&species.name).is_none());
    }
    list.show_rows(ui, ROW_HEIGHT, listed.len(), |ui, rows| {
        for &species in &listed[rows] {
            let share =
                (f64::from(species.weight) * 100.0 / total_weight.max(1) as f64).round() as u64;
            row(ui, scene, species, share, Some(&species.name) == on_brush.as_ref(), actions);
        }
    });
    ui.spacing_mut().item_spacing.y = 6.0;
    ui.add_space(5.0);
    Form::default().row(ui, msg!("species-brush-life"), |form, ui| {
        let field = Field::new(msg!("species-brush-life"), ui.available_width()).centred().live();
        let life = form.whole(ui, field, brush.life.into(), 0..=MAX_LIFE.into());
        actions.extend(
            life.map(|life| Action::SetBrush(Brush { life: life as u32, ..brush.clone() })),
        );
    });
}

fn row(
    ui: &mut Ui,
    scene: &Scene,
    species: &Species,
    share: u64,
    is_on_brush: bool,
    actions: &mut Actions,
) {
    let name = excerpt(&species.name, 40);
    let response = swatch::row(ui, &name, species.colour, is_on_brush);
    let colour = swatch::colour_of(response.rect);
    let on_swatch = response.clicked()
        && response.interact_pointer_pos().is_some_and(|point| colour.expand(4.0).contains(point));
    if response.clicked() {
        swatch::take_up(
            Brush { species: species.name.clone(), ..scene.controls.brush.clone() },
            scene,
            actions,
        );
    }
    let inner = UiBuilder::new().id_salt(&species.name).max_rect(swatch::words_of(response.rect));
    let ui = &mut ui.new_child(inner.layout(egui::Layout::right_to_left(egui::Align::Center)));
    let more = widgets::named_icon(ui, Icon::Ellipsis, msg!("species-change", name = &name));
    let toggled = (more.clicked() || on_swatch || response.secondary_clicked())
        .then_some(egui::SetOpenCommand::Toggle);
    let popup = Popup::from_response(&more)
        .open_memory(toggled)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.accessible_name(&name).show(|ui| editor(ui, scene, species, actions));
    ui.label(RichText::new(format!("{} · {share}%", ui.say(species.weight))).small().weak());
    widgets::rest_from_the_left(ui, |ui| {
        ui.add(Label::new(name).truncate().show_tooltip_when_elided(false))
    });
}

fn editor(ui: &mut Ui, scene: &Scene, species: &Species, actions: &mut Actions) {
    let (table, name) = (scene.document().species(), species.name.clone());
    ui.set_width(220.0);
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    ui.horizontal_wrapped(|ui| {
        for (index, colour) in SWATCHES.into_iter().enumerate() {
            let (rect, response) = ui.allocate_exact_size(vec2(30.0, 28.0), Sense::click());
            let is_current = colour == species.colour;
            let spoken = ui.say(msg!("species-colour", number = index + 1));
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &spoken));
            let rim = if is_current || response.hovered() || response.has_focus() {
                Stroke::new(2.0, ui.visuals().text_color())
            } else {
                Stroke::NONE
            };
            ui.painter().rect(
                rect.shrink(2.0),
                7.0,
                theme::colour(colour),
                rim,
                egui::StrokeKind::Outside,
            );
            if response.clicked() && !is_current {
                actions.push(Action::operate(
                    StepName::Colour,
                    Operation::Recolour(name.clone(), colour),
                ));
            }
        }
    });
    let mut form = Form::default();
    let weight = form.row(ui, msg!("species-weight"), |form, ui| {
        form.whole(
            ui,
            Field::new(msg!("species-weight"), ui.available_width()),
            species.weight.into(),
            0..=MAX_WEIGHT,
        )
    });
    actions.extend(weight.map(|weight| {
        Action::operate(StepName::Weight, Operation::Reweigh(name.clone(), weight as u32))
    }));
    widgets::remark(ui, msg!("species-weight.tip"));
    let parse = |typed: &str| match typed.trim() {
        same if same == name => Ok(None),
        new => table.check_new_name(new).map(|()| Some(new.to_owned())),
    };
    let renamed = form.row(ui, msg!("species-name"), |form, ui| {
        form.field(ui, Field::new(msg!("species-name"), ui.available_width()), &name, parse)
    });
    if let Some(new) = renamed.flatten() {
        actions
            .push(Action::SetBrush(Brush { species: new.clone(), ..scene.controls.brush.clone() }));
        actions.push(Action::operate(
            StepName::Renaming,
            Operation::RenameSpecies { old: name.clone(), new },
        ));
    }
    let Some(heir) = table.list().iter().find(|other| other.name != name) else { return };
    ui.separator();
    let label = ui.say(msg!("species-remove"));
    if ui
        .add(widgets::labelled_button(Some(Icon::Trash2), label.clone()))
        .accessible_name(label)
        .clicked()
    {
        actions.push(Action::operate(StepName::SpeciesRemoval, Operation::RemoveSpecies(name)));
        ui.close();
    }
    widgets::remark(ui, msg!("species-remove.tip", heir = excerpt(&heir.name, 30)));
}
