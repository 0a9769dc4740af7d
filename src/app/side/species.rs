//! The ecosystem's palette and brush.

use egui::{Button, ScrollArea, Ui};

use crate::app::form::{Field, Form};
use crate::app::{App, Notice, theme};
use crate::ecosystem::{MAX_LIFE, Species, SpeciesId, SpeciesTable};
use crate::world::Edit;

const ROW_HEIGHT: f32 = 24.0;

impl App {
    pub(super) fn species_section(&mut self, ui: &mut Ui) {
        let Some(table) = self.tabs[self.model as usize].document.world().ecosystem().map(|cells| cells.table()) else {
            return;
        };
        theme::section(ui, "Species");
        let (brush, count) = (&mut self.panel.brush, table.list().len());
        brush.species = brush.species.min(count as SpeciesId - 1);
        let (mut form, mut change) = (Form::default(), None);

        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (title, width) in [("Brush", 70.0), ("Name", 116.0), ("Weight", 50.0)] {
                let used = ui.label(egui::RichText::new(title).small().weak()).rect.width();
                ui.add_space(width - used);
            }
        });
        // Only the rows in view are built, for there may be 65,535.
        ScrollArea::vertical().id_salt("species").max_height(6.5 * (ROW_HEIGHT + 6.0)).show_rows(
            ui,
            ROW_HEIGHT,
            count,
            |ui, rows| {
                for id in rows {
                    let row =
                        ui.horizontal(|ui| species_row(ui, &mut form, table, id as SpeciesId, &mut brush.species));
                    change = row.inner.or(change.take());
                }
            },
        );
        form.show_problems(ui);
        form.row(ui, "Brush life", |form, ui| {
            let mut life = brush.life.into();
            form.whole(ui, Field::live("Brush life", 70.0), &mut life, 0..=MAX_LIFE.into());
            brush.life = life as u32;
            if ui.button("Add species").clicked() {
                let name = (count + 1..).map(|number| format!("s{number}")).find(|name| table.find(name).is_none());
                (brush.species, change) =
                    (count as SpeciesId, name.map(|name| ("new species", Edit::AddSpecies(name))));
            }
        });

        match change {
            // Dragging in the colour picker is one gesture, which ends when the button is released.
            Some((RECOLOUR, edit)) => {
                let result = self.tab_mut().document.edit_in_gesture(RECOLOUR, edit);
                self.report(result);
            }
            Some((name, Edit::RemoveSpecies(id))) => {
                let (gone, heir) = (table.name(id), table.name((id == 0).into()));
                let notice = Notice::info(format!("Removed {gone}: its cells are now {heir}. Undo brings it back."));
                self.edit(name, Edit::RemoveSpecies(id));
                self.notice.get_or_insert(notice);
            }
            Some((name, edit)) => self.edit(name, edit),
            None => {}
        }
    }
}

const RECOLOUR: &str = "change of colour";

fn species_row(
    ui: &mut Ui,
    form: &mut Form,
    table: &SpeciesTable,
    id: SpeciesId,
    brush: &mut SpeciesId,
) -> Option<(&'static str, Edit)> {
    let species = &table.list()[usize::from(id)];
    let updated = |name, species| Some((name, Edit::UpdateSpecies(id, species)));
    let (mut change, mut colour, mut weight) = (None, species.colour, species.weight.into());

    ui.radio_value(brush, id, "").accessible_name(format!("Paint with {}", species.name));
    if ui.color_edit_button_srgb(&mut colour).accessible_name(format!("Colour of {}", species.name)).changed() {
        change = updated(RECOLOUR, Species { colour, ..species.clone() });
    }
    let parse = |typed: &str| match typed.trim() {
        name if name == species.name => Ok(name.to_owned()),
        name => table.check_new_name(name).map(|()| name.to_owned()),
    };
    if let Some(name) =
        form.field(ui, Field::new(&format!("Name of species {}", u32::from(id) + 1), 110.0), &species.name, parse)
    {
        change = updated("renaming", Species { name, ..species.clone() });
    }
    if form.whole(ui, Field::new(&format!("Weight of species {}", u32::from(id) + 1), 44.0), &mut weight, 0..=1_000_000)
    {
        change = updated("change of weight", Species { weight: weight as u32, ..species.clone() });
    }
    let remove =
        ui.add_enabled(table.list().len() > 1, Button::new("×")).accessible_name(format!("Remove {}", species.name));
    if remove.on_hover_text("Remove this species; its cells go to the first that remains").clicked() {
        change = Some(("removal of a species", Edit::RemoveSpecies(id)));
    }
    change
}
