//! The census of an ecosystem: a table of its regions.

use egui::{Button, Label, ScrollArea, Ui, UiBuilder, vec2};

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::experiment::{Region, Regions};
use crate::words::msg;
use crate::workspace::LabRequest;

const ROW_HEIGHT: f32 = 28.0;
/// A longer list would be too tall to scroll exactly, and its end is all lone cells.
const MOST_ROWS: usize = 10_000;

/// Shows the regions, the largest first. A click on a row outlines its region, or stops doing so.
pub fn ui(ui: &mut Ui, scene: &Scene, regions: &Regions, actions: &mut Actions) {
    ui.add(Label::new(widgets::strong(ui.sentence(regions.message()))).wrap());
    widgets::remark(ui, msg!("regions-about"));
    if regions.list.len() > MOST_ROWS {
        widgets::remark(ui, msg!("regions-only-largest", count = MOST_ROWS));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    let outlined = scene.workspace.lab.outlined().map(|outlined| outlined.rank);
    let list = ScrollArea::vertical().id_salt("regions").auto_shrink(false);
    list.show_rows(ui, ROW_HEIGHT, regions.list.len().min(MOST_ROWS), |ui, ranks| {
        for rank in ranks {
            let is_on = outlined == Some(rank);
            if ui.push_id(rank, |ui| row(ui, &regions.list[rank], rank, is_on)).inner {
                actions.push(Action::Lab(LabRequest::Outline((!is_on).then_some(rank))));
            }
        }
    });
}

/// Shows one row, and returns whether it was clicked.
fn row(ui: &mut Ui, region: &Region, rank: usize, is_on: bool) -> bool {
    let button = Button::selectable(is_on, "").min_size(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui
        .add(button)
        .accessible_name(ui.say(msg!("region-name", number = rank + 1)))
        .on_hover_text(ui.sentence(msg!("region-outline")));
    let inside = UiBuilder::new().max_rect(response.rect.shrink2(vec2(8.0, 0.0)));
    let ui = &mut ui.new_child(inside.layout(egui::Layout::left_to_right(egui::Align::Center)));
    let cells = ui.label(widgets::strong(ui.say(msg!("region-cells", count = region.cells))));
    ui.add_space((84.0 - cells.rect.width()).max(8.0));
    ui.add(Label::new(ui.say(region.fate())).truncate().show_tooltip_when_elided(false));
    response.clicked()
}
