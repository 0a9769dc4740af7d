//! A class's results, sorted by the column that was clicked last.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, FontId, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::colour_of;
use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, Say};
use crate::judge::Row;
use crate::judge::report::Column;
use crate::workspace::{TestRequest, Testing};

/// For two lines.
const ROW_HEIGHT: f32 = 34.0;
const PADDING: f32 = 6.0;

#[derive(Default)]
pub struct ClassTable {
    sorted_by: Column,
    is_reversed: bool,
}

/// The cells of a row that fills `row`.
fn cells(row: Rect) -> impl Iterator<Item = (Column, Rect)> {
    let passed = (row.width() * 0.2).min(92.0);
    let verdict = (row.width() * 0.22).min(142.0);
    let rest = row.width() - passed - verdict;
    Column::ALL.into_iter().zip([rest * 0.45, verdict, passed, rest * 0.55]).scan(
        row.left(),
        move |left, (column, width)| {
            *left += width;
            Some((column, Rect::from_x_y_ranges(*left - width..=*left, row.y_range())))
        },
    )
}

/// Returns where the text ends.
fn paint(ui: &Ui, cell: Rect, text: String, font: FontId, colour: Color32) -> f32 {
    let mut job = LayoutJob::simple_singleline(text, font, colour);
    job.wrap = TextWrapping {
        max_width: cell.width() - 1.5 * PADDING,
        max_rows: 2,
        ..TextWrapping::default()
    };
    let galley = ui.painter().layout_job(job);
    let (corner, width) =
        (cell.left_center() + vec2(PADDING, -galley.size().y / 2.0), galley.size().x);
    ui.painter().galley(corner, galley, colour);
    corner.x + width
}

impl ClassTable {
    pub fn ui(&mut self, ui: &mut Ui, testing: &Testing, actions: &mut Actions) {
        self.headings(ui);
        let mut rows: Vec<(usize, &Row)> =
            testing.rows.iter().map(|(&place, row)| (place, row)).collect();
        match self.sorted_by {
            Column::Name => {}
            Column::Verdict => {
                rows.sort_by_key(|(_, row)| std::cmp::Reverse(row.outcome.verdict()))
            }
            Column::Passed => rows.sort_by_key(|(_, row)| row.outcome.passed),
            Column::Mistake => rows.sort_by_key(|(_, row)| {
                row.outcome.mistake().map(|mistake| mistake.id()).ok_or(())
            }),
        }
        if self.is_reversed {
            rows.reverse();
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("rows").auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            rows.len(),
            |ui, shown| {
                for &(place, row) in &rows[shown] {
                    if show_row(ui, row, testing.chosen == Some(place)) {
                        actions.push(Action::Test(TestRequest::Show(place)));
                    }
                }
            },
        );
    }

    fn headings(&mut self, ui: &mut Ui) {
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
        ui.painter().hline(
            whole.x_range(),
            whole.bottom(),
            ui.visuals().widgets.noninteractive.bg_stroke,
        );
        for (column, cell) in cells(whole) {
            let heading = ui.sentence(column.heading());
            let response = ui.interact(cell, ui.scope_id().with(&heading), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &heading));
            if response.hovered() || response.has_focus() {
                ui.painter().rect_filled(cell, 4.0, ui.style().interact(&response).weak_bg_fill);
            }
            let colour = ui.visuals().weak_text_color();
            let end = paint(ui, cell, heading, widgets::strong_font(12.0), colour);
            if response.clicked() {
                self.is_reversed = self.sorted_by == column && !self.is_reversed;
                self.sorted_by = column;
            }
            if self.sorted_by == column {
                let arrow = if self.is_reversed { Icon::ChevronUp } else { Icon::ChevronDown };
                let font = FontId::new(12.0, egui::FontFamily::Name(widgets::ICONS.into()));
                ui.painter().text(
                    egui::pos2(end + 2.0, cell.center().y),
                    egui::Align2::LEFT_CENTER,
                    arrow.unicode(),
                    font,
                    colour,
                );
            }
        }
    }
}

/// Tells whether it was clicked.
fn show_row(ui: &mut Ui, row: &Row, is_chosen: bool) -> bool {
    let (whole, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let texts = Column::ALL.map(|column| {
        if column == Column::Name { row.short_name() } else { column.of(row, ui.language()) }
    });
    let spoken =
        texts.iter().filter(|text| !text.is_empty()).cloned().collect::<Vec<_>>().join(", ");
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &spoken));
    if is_chosen {
        ui.painter().rect_filled(whole, 4.0, ui.visuals().selection.bg_fill);
    } else if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(whole, 4.0, ui.style().interact(&response).weak_bg_fill);
    }
    for ((column, cell), text) in cells(whole).zip(texts) {
        let colour = if column == Column::Verdict {
            colour_of(ui, row.outcome.verdict())
        } else {
            ui.visuals().text_color()
        };
        paint(ui, cell, text, FontId::proportional(12.5), colour);
    }
    response.on_hover_text(spoken).clicked()
}
