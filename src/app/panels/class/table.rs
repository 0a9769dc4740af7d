//! A class's table. The rows that need a look stand first, and each group is sorted by the column
//! that was clicked last.

use std::cmp::Reverse;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Rect, ScrollArea, Sense, Ui, pos2, vec2};
use lucide_icons::Icon;
use strum::VariantArray;

use crate::app::action::{Action, Actions};
use crate::app::panels::verdict;
use crate::app::widgets::{self, Say};
use crate::course::{Column, Gradebook, MarkScheme, Row};
use crate::words::{Language, Message, msg};
use crate::workspace::{ClassRequest, OpenClass};

/// A row has room for two lines of text.
const ROW_HEIGHT: f32 = 34.0;
const PADDING: f32 = 6.0;
/// A narrower table leaves out the tests that were passed, and the mistake.
const ROOMY_WIDTH: f32 = 520.0;

enum TableLine {
    Title(Message),
    /// A student's index in the class, and their name.
    Student(usize, String),
}

#[derive(Default)]
pub struct ClassTable {
    /// The column whose heading was clicked last.
    sorted_by: Column,
    /// Whether a second click has reversed the order.
    is_reversed: bool,
    lines: Vec<TableLine>,
    /// The version of the class, the language and the order that `lines` were made for.
    made_for: Option<(u64, Language, Column, bool)>,
    /// The student whose row was last scrolled into view.
    revealed: Option<usize>,
}

/// Divides a row's rectangle among the columns that it has room for.
fn cells(row: Rect) -> impl Iterator<Item = (Column, Rect)> {
    let is_roomy = row.width() >= ROOMY_WIDTH;
    let verdict = (row.width() * 0.32).min(118.0);
    let mark = (row.width() * 0.25).min(58.0);
    let passed = if is_roomy { 76.0 } else { 0.0 };
    let rest = row.width() - verdict - mark - passed;
    let mistake = if is_roomy { rest * 0.5 } else { 0.0 };
    let widths = [rest - mistake, verdict, passed, mark, mistake];
    let shown = Column::VARIANTS.iter().copied().zip(widths).filter(|&(_, width)| width > 0.0);
    let mut right = row.left();
    shown.map(move |(column, width)| {
        right += width;
        (column, Rect::from_x_y_ranges(right - width..=right, row.y_range()))
    })
}

/// Paints at most two lines of text in a cell. Returns the x at which the text ends.
fn paint(ui: &Ui, cell: Rect, text: String, font: FontId, colour: Color32) -> f32 {
    let mut job = LayoutJob::simple_singleline(text, font, colour);
    let max_width = cell.width() - 1.5 * PADDING;
    job.wrap = TextWrapping { max_width, max_rows: 2, ..TextWrapping::default() };
    let galley = ui.painter().layout_job(job);
    let size = galley.size();
    let corner = cell.left_center() + vec2(PADDING, -size.y / 2.0);
    ui.painter().galley(corner, galley, colour);
    corner.x + size.x
}

impl ClassTable {
    /// Returns the student so many `steps` below the `chosen` one, or the first if none is chosen.
    pub fn neighbour(&self, chosen: Option<usize>, steps: isize) -> Option<usize> {
        let students: Vec<usize> = self.lines.iter().filter_map(TableLine::student).collect();
        let place = students.iter().position(|&index| Some(index) == chosen);
        students.get(place.map_or(Some(0), |place| place.checked_add_signed(steps))?).copied()
    }

    fn sorted_lines(&self, book: &Gradebook, language: Language) -> Vec<TableLine> {
        let scheme = &book.assignment.scheme;
        let mut rows = book.rows(language);
        match self.sorted_by {
            // The rows are in the order of their names already.
            Column::Name => {}
            Column::Verdict => rows.sort_by_key(|row| Reverse(row.student.findings.verdict)),
            Column::Passed => rows.sort_by_key(|row| row.student.findings.passed),
            Column::Mark => rows.sort_by(|one, other| {
                let [one, other] = [one, other].map(|row| row.student.mark(scheme).unwrap_or(-1.0));
                one.total_cmp(&other)
            }),
            Column::Mistake => rows.sort_by_key(|row| {
                let id = row.student.findings.mistake.as_ref().map(|mistake| &mistake.id);
                (id.is_none(), id)
            }),
        }
        if self.is_reversed {
            rows.reverse();
        }
        let (mut open, marked): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|row| row.student.needs_a_look(scheme));
        open.sort_by_key(|row| row.student.mark(scheme).is_some());
        let groups = [
            (msg!("class-to-look-at", count = open.len()), open),
            (msg!("class-marked", count = marked.len()), marked),
        ];
        let mut lines = Vec::new();
        for (title, rows) in groups.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            lines.push(TableLine::Title(title));
            lines.extend(rows.into_iter().map(|row| TableLine::Student(row.index, row.name)));
        }
        lines
    }

    /// Shows the headings and the rows in view. A click on a row shows that student.
    pub fn ui(&mut self, ui: &mut Ui, class: &OpenClass, actions: &mut Actions) {
        self.headings(ui);
        let book = &class.book;
        let wanted = Some((class.version(), ui.language(), self.sorted_by, self.is_reversed));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            self.lines = self.sorted_lines(book, ui.language());
        }
        let is_newly_chosen = std::mem::replace(&mut self.revealed, class.chosen) != class.chosen;
        let is_chosen =
            |line: &TableLine| line.student().is_some() && line.student() == class.chosen;
        let to_reveal = self.lines.iter().position(is_chosen).filter(|_| is_newly_chosen);
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().id_salt("rows").auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, self.lines.len(), |ui, shown| {
            if let Some(place) = to_reveal {
                let below = (place as f32 - shown.start as f32) * ROW_HEIGHT;
                let corner = ui.cursor().min + vec2(0.0, below);
                ui.scroll_to_rect(Rect::from_min_size(corner, vec2(1.0, ROW_HEIGHT)), None);
            }
            for line in &self.lines[shown] {
                match line {
                    TableLine::Title(title) => widgets::from_the_right(ui, ROW_HEIGHT, |ui| {
                        widgets::rest_from_the_left(ui, |ui| {
                            ui.add_space(PADDING);
                            ui.label(widgets::strong(ui.say(title)));
                        });
                    }),
                    &TableLine::Student(index, ref name) => {
                        let row = Row { index, name: name.clone(), student: &book.students[index] };
                        if show_row(ui, &row, &book.assignment.scheme, is_chosen(line)) {
                            actions.push(Action::class(ClassRequest::Choose(index)));
                        }
                    }
                }
            }
        });
    }

    /// Shows the columns' headings. A click sorts by that column, and another click reverses the
    /// order.
    fn headings(&mut self, ui: &mut Ui) {
        let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
        let line = ui.visuals().widgets.noninteractive.bg_stroke;
        ui.painter().hline(whole.x_range(), whole.bottom(), line);
        for (column, cell) in cells(whole) {
            let heading = ui.sentence(column.heading());
            let response = ui.interact(cell, ui.scope_id().with(&heading), Sense::click());
            widgets::describe(&response, Role::Button, &heading);
            widgets::highlight_row(ui, cell, &response, 4.0, false);
            let colour = ui.visuals().weak_text_color();
            let end = paint(ui, cell, heading, widgets::strong_font(12.0), colour);
            if response.clicked() {
                self.is_reversed = self.sorted_by == column && !self.is_reversed;
                self.sorted_by = column;
            }
            if self.sorted_by == column {
                let arrow = if self.is_reversed { Icon::ChevronUp } else { Icon::ChevronDown };
                let at = pos2(end + 2.0, cell.center().y);
                let font = widgets::icon_font(12.0);
                ui.painter().text(at, Align2::LEFT_CENTER, arrow.unicode(), font, colour);
            }
        }
    }
}

impl TableLine {
    fn student(&self) -> Option<usize> {
        if let Self::Student(index, _) = self { Some(*index) } else { None }
    }
}

/// Shows a student's row, and returns whether it was clicked. The teacher's own marks are bold.
fn show_row(ui: &mut Ui, row: &Row, scheme: &MarkScheme, is_chosen: bool) -> bool {
    let (whole, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let text_of = |column: &Column| column.text(row, scheme, ui.language());
    let texts = Column::VARIANTS.iter().map(text_of).filter(|text| !text.is_empty());
    let spoken = texts.collect::<Vec<_>>().join(", ");
    widgets::describe_choice(&response, Role::Button, is_chosen, &spoken);
    widgets::highlight_row(ui, whole, &response, 4.0, is_chosen);
    for (column, cell) in cells(whole) {
        let colour = match column {
            Column::Verdict => verdict::colour(ui, row.student.findings.verdict),
            _ => ui.visuals().text_color(),
        };
        let is_own = column == Column::Mark && row.student.notes.mark.is_some();
        let font = if is_own { widgets::strong_font(12.5) } else { FontId::proportional(12.5) };
        paint(ui, cell, text_of(&column), font, colour);
    }
    response.on_hover_text(spoken).clicked()
}
