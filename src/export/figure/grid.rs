//! How many panels stand in a row, and how large their cells are.

use super::colours::face_share;
use super::medium::{Grain, MEASURE, Medium};
use super::survey::Survey;
use crate::export::look::Look;

pub const LABEL_SIZE: f32 = 12.0;
pub const LABEL_HEIGHT: f32 = 20.0;
pub const ROW_GAP: f32 = 18.0;
const COLUMN_GAP: f32 = 24.0;
const USUAL_COLUMNS: u64 = 6;
pub const MOST_COLUMNS_ON_A_PAGE: u64 = 24;
/// Off paper a panel grows to this side before its cells become too small for their text.
const LONGEST_PANEL: f32 = 2400.0;

/// The space that a run's panels get.
#[derive(Clone, Copy, Debug)]
pub enum Room {
    Unbounded,
    /// Pages of this height, below the caption, with other runs on them.
    SharedPages(f32),
    /// The same for one run alone, whose panels grow to fill a page.
    OwnPages(f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub columns: u64,
    pub cell: f32,
    pub panel_width: f32,
    /// With the label.
    pub panel_height: f32,
    pub gap: f32,
}

/// The least side at which a cell is easy to read, or to fill in by hand.
pub fn comfortable_cell(survey: &Survey, look: Look) -> f32 {
    if !survey.is_ecosystem() {
        let [side, _] = survey.span();
        return if survey.has_blanks { 15.0 } else { (330.0 / side).clamp(3.0, 10.0) };
    }
    let text = (survey.widest_life() * 10.0).max((survey.widest_name() * 8.0).min(110.0));
    (text / 0.78 / face_share(look)).max(if survey.has_blanks { 44.0 } else { 38.0 }).ceil()
}

struct Needs {
    panels: u64,
    across: f32,
    down: f32,
    label_width: f32,
    comfortable: f32,
    largest: f32,
}

fn gap_between(columns: u64) -> f32 {
    COLUMN_GAP.min((MEASURE / columns as f32 / 5.0).floor())
}

impl Needs {
    fn cell_to_fill_width(&self, columns: u64) -> f32 {
        let gap = gap_between(columns);
        ((MEASURE + gap) / columns as f32 - gap) / self.across
    }

    fn cell_to_fill_height(&self, rows: u64, height: f32) -> f32 {
        ((height + ROW_GAP) / rows as f32 - ROW_GAP - LABEL_HEIGHT - 1.0) / self.down
    }

    fn cell_on_one_page(&self, columns: u64, height: f32) -> f32 {
        let rows = self.panels.div_ceil(columns);
        self.cell_to_fill_width(columns)
            .min(self.cell_to_fill_height(rows, height))
            .min(self.largest)
    }

    fn columns(&self, room: Room) -> u64 {
        let panel = (self.across * self.comfortable).max(self.label_width);
        let fitting = ((MEASURE + COLUMN_GAP) / (panel + COLUMN_GAP)) as u64;
        let most = fitting.clamp(1, USUAL_COLUMNS).min(self.panels);
        let even = self.panels.div_ceil(self.panels.div_ceil(most));
        let Room::OwnPages(height) = room else { return even };
        let merit = |&columns: &u64| {
            let is_full = self.panels.is_multiple_of(columns);
            (
                (self.cell_on_one_page(columns, height) * if is_full { 1.2 } else { 1.0 }) as u64,
                columns,
            )
        };
        let on_one_page = (1..=most)
            .filter(|&columns| self.cell_on_one_page(columns, height) >= self.comfortable);
        on_one_page.max_by_key(merit).unwrap_or(even)
    }

    /// The largest cell with which a row fits a page.
    fn cell_limit(&self, columns: u64, room: Room) -> f32 {
        match room {
            Room::Unbounded => f32::INFINITY,
            Room::SharedPages(height) | Room::OwnPages(height) => {
                self.cell_to_fill_width(columns).min(self.cell_to_fill_height(1, height))
            }
        }
    }

    fn cell(&self, columns: u64, room: Room) -> f32 {
        let filling = self.cell_to_fill_width(columns).min(self.largest);
        match room {
            Room::OwnPages(height)
                if self.cell_on_one_page(columns, height) >= self.comfortable =>
            {
                self.cell_on_one_page(columns, height)
            }
            Room::OwnPages(height) => {
                // Slightly smaller cells are a fair price for one more row on every page.
                let rows =
                    ((height + ROW_GAP) / (filling * self.down + LABEL_HEIGHT + ROW_GAP)).ceil();
                let tighter = self.cell_to_fill_height(rows as u64, height);
                if tighter >= 0.85 * filling.min(self.comfortable) {
                    tighter.min(filling)
                } else {
                    filling
                }
            }
            Room::SharedPages(_) => filling,
            Room::Unbounded => {
                let least = self.comfortable.min(LONGEST_PANEL / self.across.max(self.down));
                filling.min(MEASURE / self.down).max(least)
            }
        }
    }
}

impl Grid {
    /// `label_width` is that of the widest label.
    pub fn choose(
        survey: &Survey,
        look: Look,
        (medium, grain): (Medium, Grain),
        room: Room,
        label_width: f32,
    ) -> Self {
        let chosen_cell = look
            .cell_size
            .map(|side| side as f32 / if medium.has_pixels() { grain.zoom } else { 1.0 });
        let comfortable = chosen_cell.unwrap_or(comfortable_cell(survey, look));
        let needs = Needs {
            panels: if medium == Medium::Frames { 1 } else { survey.panels },
            across: survey.span()[0],
            down: survey.span()[1],
            label_width,
            comfortable,
            largest: chosen_cell.unwrap_or(comfortable.max(if survey.is_ecosystem() {
                64.0
            } else {
                32.0
            })),
        };
        let columns = look.columns.unwrap_or_else(|| needs.columns(room)).clamp(1, needs.panels);
        let cell = chosen_cell
            .unwrap_or_else(|| needs.cell(columns, room))
            .min(needs.cell_limit(columns, room));
        let (cell, gap, widest) = match medium {
            Medium::Pages => {
                (cell, gap_between(columns), needs.cell_to_fill_width(columns) * needs.across)
            }
            Medium::Sheet => (cell.floor().max(1.0), COLUMN_GAP, f32::INFINITY),
            _ => ((cell * grain.zoom).floor().max(1.0) / grain.zoom, COLUMN_GAP, f32::INFINITY),
        };
        let panel_width = (cell * needs.across).max(label_width.ceil()).min(widest);
        // Panels that the page's height holds back spread across its width.
        let spread = (MEASURE - columns as f32 * panel_width) / (columns - 1).max(1) as f32;
        let gap = if matches!(room, Room::OwnPages(_)) {
            spread.min(3.0 * COLUMN_GAP).max(gap)
        } else {
            gap
        };
        Self { columns, cell, panel_width, panel_height: LABEL_HEIGHT + cell * needs.down, gap }
    }

    pub fn width(self) -> f32 {
        self.columns as f32 * (self.panel_width + self.gap) - self.gap
    }

    pub fn height(self, rows: u64) -> f32 {
        rows as f32 * (self.panel_height + ROW_GAP) - ROW_GAP
    }

    pub fn rows_within(self, height: f32) -> u64 {
        ((height + ROW_GAP) / (self.panel_height + ROW_GAP)) as u64
    }
}
