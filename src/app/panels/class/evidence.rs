//! What the testing of a student's program has shown: its failing board, its skills and its output.

use egui::accesskit::Role;
use egui::{
    Align2, FontId, Label, Rect, RichText, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use lucide_icons::Icon;

use crate::app::action::{Action, Actions};
use crate::app::panels::{outputs, verdict};
use crate::app::theme;
use crate::app::widgets::{self, Say};
use crate::course::{DrawnBoard, DrawnCell, Findings, MarkScheme, Student};
use crate::words::{Message, msg};

/// The sides of an ecosystem's cell, and the greatest side of a Life cell, in points.
const CASELLA_SIZE: Vec2 = vec2(62.0, 32.0);
const LIFE_CELL_SIDE: f32 = 20.0;

pub fn ui(ui: &mut Ui, student: &Student, scheme: &MarkScheme, actions: &mut Actions) {
    let findings = &student.findings;
    let language = ui.language();
    let summary = widgets::strong(findings.summary.in_language(language));
    ui.label(summary.color(verdict::colour(ui, findings.verdict)));
    ScrollArea::horizontal().id_salt("boards").show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for drawn in &findings.boards {
                ui.vertical(|ui| board(ui, drawn));
            }
        });
    });
    for line in findings.explanation.iter().chain(&findings.remarks) {
        ui.label(line.in_language(language));
    }
    if let Some(project) = &findings.project
        && ui.button(ui.say(msg!("review-explore"))).clicked()
    {
        actions.push(Action::Explore { project: project.clone(), name: student.shown_name(false) });
    }
    if findings.skills.values().any(Option::is_some) {
        widgets::section(ui, Message::verbatim(ui.sentence(msg!("class-skills"))));
        skills(ui, findings, scheme);
    }
    for (index, pane) in findings.panes.iter().enumerate() {
        ui.add_space(4.0);
        ui.label(widgets::subheading(pane.title.in_language(language)));
        widgets::code_frame(ui).inner_margin(6).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::horizontal().id_salt(index).auto_shrink([false, true]);
            area.show(ui, |ui| outputs::show_lines(ui, &pane.text, 1));
        });
    }
}

fn skills(ui: &mut Ui, findings: &Findings, scheme: &MarkScheme) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for score in scheme.scores(&findings.skills) {
            let (icon, colour) = match score.has {
                Some(true) => (Icon::Check, ui.visuals().hyperlink_color),
                Some(false) => (Icon::X, ui.visuals().error_fg_color),
                None => (Icon::CircleQuestionMark, ui.visuals().warn_fg_color),
            };
            widgets::from_the_right(ui, 21.0, |ui| {
                ui.label(RichText::new(ui.say(score.message())).weak());
                widgets::rest_from_the_left(ui, |ui| {
                    ui.label(widgets::icon(icon).color(colour));
                    ui.add(Label::new(ui.sentence(score.skill.title())).truncate());
                });
            });
        }
    });
}

/// Draws a right board. A cell that the program got wrong has a rim, and a tooltip that says how.
fn board(ui: &mut Ui, drawn: &DrawnBoard) {
    let caption = ui.sentence(drawn.caption());
    ui.add(Label::new(widgets::fine_print(&caption)).extend());
    let columns = drawn.rows.iter().map(Vec::len).max().unwrap_or(0) as f32;
    let is_ecosystem = drawn.rows.iter().flatten().any(|cell| cell.species.is_some());
    let life_side = (140.0 / columns).clamp(8.0, LIFE_CELL_SIDE).floor();
    let cell_size = if is_ecosystem { CASELLA_SIZE } else { Vec2::splat(life_side) };
    let size = cell_size * vec2(columns, drawn.rows.len() as f32);
    let (whole, response) = ui.allocate_exact_size(size, Sense::hover());
    widgets::describe(&response, Role::Image, &caption);
    let mut tip = None;
    for (y, row) in drawn.rows.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            let rect =
                Rect::from_min_size(whole.min + cell_size * vec2(x as f32, y as f32), cell_size);
            paint_cell(ui, rect, cell);
            if response.hover_pos().is_some_and(|at| rect.contains(at)) {
                tip = cell.wrong.as_ref();
            }
        }
    }
    if let Some(tip) = tip {
        response.on_hover_text(tip.in_language(ui.language()));
    }
}

fn paint_cell(ui: &Ui, rect: Rect, cell: &DrawnCell) {
    let colours = theme::of(ui.ctx());
    let fill =
        theme::colour(if cell.is_alive() { colours.board.live } else { colours.board.ground });
    let painter = ui.painter().with_clip_rect(rect.intersect(ui.clip_rect()));
    let usual_rim = Stroke::new(0.5, ui.visuals().window_stroke.color);
    let rim = if cell.wrong.is_some() { Stroke::new(2.0, colours.wrong) } else { usual_rim };
    painter.rect(rect, 0.0, fill, rim, StrokeKind::Inside);
    if let Some(species) = &cell.species {
        let visuals = ui.visuals();
        let small = FontId::proportional(10.0);
        painter.text(
            rect.center(),
            Align2::CENTER_BOTTOM,
            species,
            small,
            visuals.weak_text_color(),
        );
        let font = FontId::proportional(12.0);
        painter.text(rect.center(), Align2::CENTER_TOP, cell.value, font, visuals.text_color());
    }
}
