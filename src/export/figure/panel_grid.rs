//! Chooses how many panels stand in a row, and how large their cells are.

use super::colours::face_share;
use super::medium::{CONTENT_WIDTH, Medium, Resolution};
use super::survey::Survey;
use crate::export::options::PictureOptions;
use crate::world::ModelKind;

/// The height of the line above a panel that names its turn.
pub const LABEL_HEIGHT: f32 = 20.0;
pub const ROW_GAP: f32 = 18.0;
const COLUMN_GAP: f32 = 24.0;
/// The most panels in a row, unless the user asks for more.
const MAX_DEFAULT_COLUMNS: u64 = 6;
/// The most panels in a row of a PDF.
pub const MAX_PAGE_COLUMNS: u64 = 24;
/// Outside a PDF, a panel grows to this side before its cells become too small for their text.
const MAX_PANEL_SIDE: f32 = 2400.0;
/// A layout whose last row is full counts as if its cells were this much larger.
const FULL_ROWS_BONUS: f32 = 1.2;
/// Cells may shrink to this share of their size, if every page then holds one more row.
const SHRINK_FOR_A_ROW: f32 = 0.85;

/// The space that a run's panels get.
#[derive(Clone, Copy, Debug)]
pub enum PanelSpace {
    Unbounded,
    /// Pages with this height below the header, which other runs share.
    SharedPages(f32),
    /// Pages with this height below the header, for one run alone, whose panels grow to fill them.
    OwnPages(f32),
}

/// The arrangement of a run's panels.
#[derive(Clone, Copy, Debug)]
pub struct PanelGrid {
    pub columns: u64,
    /// The side of a cell.
    pub cell: f32,
    pub panel_width: f32,
    /// The height of a panel with its label.
    pub panel_height: f32,
    pub column_gap: f32,
}

/// Returns the least side at which a cell is easy to read, or to fill in by hand.
pub fn comfortable_cell(survey: &Survey, options: PictureOptions) -> f32 {
    match survey.kind {
        ModelKind::Life if survey.has_blanks => 15.0,
        ModelKind::Life => (330.0 / survey.panel_span()[0]).clamp(3.0, 10.0),
        ModelKind::Ecosystem => {
            // Lives are wanted at size 10 and names at size 8, but a very long name is shortened.
            let name_width = (survey.widest_name() * 8.0).min(110.0);
            let text_width = (survey.widest_life() * 10.0).max(name_width);
            let least = if survey.has_blanks { 44.0 } else { 38.0 };
            (text_width / 0.78 / face_share(options)).max(least).ceil()
        }
    }
}

/// What a run's panels need. Its methods try out numbers of columns and sizes of cells.
struct PanelNeeds {
    panels: u64,
    cells_across: f32,
    cells_down: f32,
    label_width: f32,
    comfortable_cell: f32,
    largest_cell: f32,
}

/// Returns the gap between the columns of a page, which narrows when there are many columns.
fn page_column_gap(columns: u64) -> f32 {
    COLUMN_GAP.min((CONTENT_WIDTH / columns as f32 / 5.0).floor())
}

impl PanelNeeds {
    fn cell_to_fill_width(&self, columns: u64) -> f32 {
        let gap = page_column_gap(columns);
        ((CONTENT_WIDTH + gap) / columns as f32 - gap) / self.cells_across
    }

    fn cell_to_fill_height(&self, rows: u64, height: f32) -> f32 {
        ((height + ROW_GAP) / rows as f32 - ROW_GAP - LABEL_HEIGHT - 1.0) / self.cells_down
    }

    /// Returns the largest cell with which all panels fit one page, if that cell is comfortable.
    fn cell_on_one_page(&self, columns: u64, height: f32) -> Option<f32> {
        let by_height = self.cell_to_fill_height(self.panels.div_ceil(columns), height);
        let cell = self.cell_to_fill_width(columns).min(by_height).min(self.largest_cell);
        (cell >= self.comfortable_cell).then_some(cell)
    }

    /// Chooses the number of columns: that with the largest cells if all panels can stand on one
    /// page, and otherwise as many as fit, evened out over the rows.
    fn choose_columns(&self, space: PanelSpace) -> u64 {
        let panel_width = (self.cells_across * self.comfortable_cell).max(self.label_width);
        let fitting = ((CONTENT_WIDTH + COLUMN_GAP) / (panel_width + COLUMN_GAP)) as u64;
        let most = fitting.clamp(1, MAX_DEFAULT_COLUMNS).min(self.panels);
        let evened = self.panels.div_ceil(self.panels.div_ceil(most));
        let PanelSpace::OwnPages(height) = space else { return evened };
        let scored = (1..=most).filter_map(|columns| {
            let bonus = if self.panels.is_multiple_of(columns) { FULL_ROWS_BONUS } else { 1.0 };
            let score = (self.cell_on_one_page(columns, height)? * bonus) as u64;
            Some((score, columns))
        });
        scored.max().map_or(evened, |(_, columns)| columns)
    }

    /// Returns the largest cell with which one row fits a page.
    fn cell_limit(&self, columns: u64, space: PanelSpace) -> f32 {
        match space {
            PanelSpace::Unbounded => f32::INFINITY,
            PanelSpace::SharedPages(height) | PanelSpace::OwnPages(height) => {
                self.cell_to_fill_width(columns).min(self.cell_to_fill_height(1, height))
            }
        }
    }

    /// Chooses the side of a cell for rows of `columns` panels, starting from the side that fills
    /// the width. On a run's own pages, cells may shrink so that all panels, or one more row, fit a
    /// page; in unbounded space, a row may grow wider to keep its cells readable.
    fn choose_cell(&self, columns: u64, space: PanelSpace) -> f32 {
        let filling = self.cell_to_fill_width(columns).min(self.largest_cell);
        match space {
            PanelSpace::OwnPages(height) => {
                self.cell_on_one_page(columns, height).unwrap_or_else(|| {
                    let row_height = filling * self.cells_down + LABEL_HEIGHT + ROW_GAP;
                    let rows = ((height + ROW_GAP) / row_height).ceil();
                    let tighter = self.cell_to_fill_height(rows as u64, height);
                    let is_worth_it =
                        tighter >= SHRINK_FOR_A_ROW * filling.min(self.comfortable_cell);
                    if is_worth_it { tighter.min(filling) } else { filling }
                })
            }
            PanelSpace::SharedPages(_) => filling,
            PanelSpace::Unbounded => {
                let longer_side = self.cells_across.max(self.cells_down);
                let least = self.comfortable_cell.min(MAX_PANEL_SIDE / longer_side);
                filling.min(CONTENT_WIDTH / self.cells_down).max(least)
            }
        }
    }
}

impl PanelGrid {
    /// Chooses whatever the options leave open. `label_width` is the width of the widest label.
    pub fn choose(
        survey: &Survey,
        options: PictureOptions,
        medium: Medium,
        resolution: Resolution,
        space: PanelSpace,
        label_width: f32,
    ) -> Self {
        // A chosen size counts the pixels of the file, if the file has pixels.
        let zoom = if medium.has_pixels() { resolution.zoom } else { 1.0 };
        let chosen_cell = options.cell_size.map(|side| side as f32 / zoom);
        let comfortable_cell = chosen_cell.unwrap_or(comfortable_cell(survey, options));
        let large_enough = match survey.kind {
            ModelKind::Life => 32.0,
            ModelKind::Ecosystem => 64.0,
        };
        let [cells_across, cells_down] = survey.panel_span();
        let needs = PanelNeeds {
            panels: if medium == Medium::Gif { 1 } else { survey.panels },
            cells_across,
            cells_down,
            label_width,
            comfortable_cell,
            largest_cell: chosen_cell.unwrap_or(comfortable_cell.max(large_enough)),
        };
        let columns = options.columns.unwrap_or_else(|| needs.choose_columns(space));
        let columns = columns.clamp(1, needs.panels);
        let cell = chosen_cell.unwrap_or_else(|| needs.choose_cell(columns, space));
        let mut cell = cell.min(needs.cell_limit(columns, space));
        if medium != Medium::Pdf {
            // On a screen, cells of whole pixels stay sharp.
            cell = (cell * zoom).floor().max(1.0) / zoom;
        }
        let mut panel_width = (cell * cells_across).max(label_width.ceil());
        let mut column_gap = COLUMN_GAP;
        if medium == Medium::Pdf {
            panel_width = panel_width.min(needs.cell_to_fill_width(columns) * cells_across);
            column_gap = page_column_gap(columns);
        }
        if let PanelSpace::OwnPages(_) = space {
            // Panels that the page's height holds back spread across its width.
            let spare = CONTENT_WIDTH - columns as f32 * panel_width;
            column_gap = (spare / (columns - 1).max(1) as f32).clamp(column_gap, 3.0 * COLUMN_GAP);
        }
        let panel_height = LABEL_HEIGHT + cell * cells_down;
        Self { columns, cell, panel_width, panel_height, column_gap }
    }

    /// Returns the width of a full row.
    pub fn width(self) -> f32 {
        self.columns as f32 * (self.panel_width + self.column_gap) - self.column_gap
    }

    /// Returns the height of so many rows.
    pub fn height(self, rows: u64) -> f32 {
        rows as f32 * (self.panel_height + ROW_GAP) - ROW_GAP
    }

    /// Returns how many rows fit in `height`.
    pub fn rows_within(self, height: f32) -> u64 {
        ((height + ROW_GAP) / (self.panel_height + ROW_GAP)) as u64
    }
}
