//! Small boards with captions, in greys that survive a photocopier.

use super::wrapping::wrap;
use super::{INK, SOFT_INK};
use crate::export::figure::{
    Anchor, CAP_HEIGHT, CONTENT_WIDTH, Drawing, PageRect, Point, TextStyle,
};
use crate::judge::DraftBoard;
use crate::render::Rgb;
use crate::words::{Language, Message};

const GAP: f32 = 16.0;
const CAPTION_GAP: f32 = 3.0;
/// The height of a line of a caption, in ems.
const CAPTION_SPACING: f32 = 1.25;
const GRID_INK: Rgb = [0x80; 3];
const SHADE: Rgb = [0xd0; 3];

/// A board with its caption.
pub struct Panel<'a> {
    pub caption: Message,
    /// The board that gives the size and the species.
    pub board: &'a DraftBoard,
    /// The lives or states, row by row. Without them the board is a grid to fill in.
    pub values: Option<&'a [u32]>,
    /// The indices of the cells that are shaded.
    pub shaded: Vec<usize>,
    pub kind: PanelKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelKind {
    Plain,
    /// The board that is asked for, which has a heavy frame.
    Answer,
    /// A board to compare with another, which leaves out the species.
    ValuesOnly,
}

impl<'a> Panel<'a> {
    pub fn new(caption: Message, board: &'a DraftBoard, values: Option<&'a [u32]>) -> Self {
        Self { caption, board, values, shaded: Vec::new(), kind: PanelKind::Plain }
    }

    fn draw(&self, page: &mut Drawing, [left, top]: Point, cell: f32) {
        let (width, height) = self.board.sides();
        let rect_of = |index: usize| {
            let corner =
                [left + (index % width) as f32 * cell, top + (index / width) as f32 * cell];
            PageRect::new(corner, cell, cell)
        };
        page.boxes(self.shaded.iter().copied().map(rect_of).collect(), 0.0, SHADE);
        let mut live_cells = Vec::new();
        for (index, individual) in self.board.cells.iter().enumerate() {
            let value = self.values.map(|values| values[index]);
            if !individual.species.is_empty() {
                self.draw_individual(page, rect_of(index), &individual.species, value);
            } else if value == Some(1) {
                live_cells.push(rect_of(index).inset(0.22 * cell));
            }
        }
        page.boxes(live_cells, 0.12 * cell, INK);

        let right = left + width as f32 * cell;
        let bottom = top + height as f32 * cell;
        let columns = (1..width).map(|x| left + x as f32 * cell).map(|x| [[x, top], [x, bottom]]);
        let rows = (1..height).map(|y| top + y as f32 * cell).map(|y| [[left, y], [right, y]]);
        page.lines(columns.chain(rows).collect(), 0.6, GRID_INK);
        // The frame goes on past its start, so that every corner is a join.
        let frame = [[left, top], [right, top], [right, bottom], [left, bottom]];
        let thickness = if self.kind == PanelKind::Answer { 2.4 } else { 0.9 };
        page.polyline(&[&frame[..], &frame[..2]].concat(), thickness, INK);
    }

    /// Draws an ecosystem's cell, with the species above the life.
    fn draw_individual(
        &self,
        page: &mut Drawing,
        rect: PageRect,
        species: &str,
        life: Option<u32>,
    ) {
        let middle = rect.x + rect.width / 2.0;
        let mut life_size = 0.56 * rect.height;
        let mut life_centre = rect.y + 0.5 * rect.height;
        if self.kind != PanelKind::ValuesOnly {
            let size = (0.29 * rect.height).min(12.5);
            let style = TextStyle::regular(size, SOFT_INK).anchored(Anchor::Middle);
            page.text(style.apply(species.into()), [middle, rect.y + 1.1 * size]);
            life_size = (0.42 * rect.height).min(22.0);
            life_centre += 0.5 * size;
        }
        if let Some(life) = life {
            let style = TextStyle::regular(life_size, INK).anchored(Anchor::Middle);
            let baseline = life_centre + life_size * CAP_HEIGHT / 2.0;
            page.text(style.apply(life.to_string()), [middle, baseline]);
        }
    }
}

/// How panels of one size share the width of a page.
#[derive(Clone, Copy, Debug)]
pub struct PanelGrid {
    /// The number of panels in a row.
    pub columns: usize,
    /// The side of a cell.
    cell: f32,
    /// The width of a panel with its caption.
    panel_width: f32,
    caption_size: f32,
}

impl PanelGrid {
    const SHORT_CAPTION_SIZE: f32 = 12.0;
    const LONG_CAPTION_SIZE: f32 = 9.0;
    /// The width that a caption of a few words needs.
    const SHORT_CAPTION_WIDTH: f32 = 115.0;
    const LONG_CAPTION_WIDTH: f32 = 125.0;

    /// Finds the largest cells, up to `max_cell`, with which `count` boards like `board` fit in
    /// `height`. Their captions must be short.
    pub fn filling(board: &DraftBoard, count: usize, height: f32, max_cell: f32) -> Self {
        let caption_size = Self::SHORT_CAPTION_SIZE;
        let beside_cells = caption_size * CAPTION_SPACING + CAPTION_GAP + GAP;
        let with_columns = |columns: usize| {
            let by_width = width_of_column(columns) / board.width as f32;
            let row_height = height / count.div_ceil(columns) as f32;
            let by_height = (row_height - beside_cells - 1.0) / board.height() as f32;
            let cell = by_width.min(by_height).min(max_cell);
            let panel_width = (cell * board.width as f32).max(Self::SHORT_CAPTION_WIDTH);
            Self { columns, cell, panel_width, caption_size }
        };
        let most_columns = count.min(columns_of_width(Self::SHORT_CAPTION_WIDTH));
        // Of grids with equal cells, the last has the fewest rows.
        let grids = (1..=most_columns).map(with_columns);
        grids.max_by(|a, b| a.cell.total_cmp(&b.cell)).unwrap_or_else(|| with_columns(1))
    }

    /// Makes a grid for boards like `board` with captions of several lines.
    pub fn with_long_captions(board: &DraftBoard, cell: f32) -> Self {
        let columns = columns_of_width((cell * board.width as f32).max(Self::LONG_CAPTION_WIDTH));
        let panel_width = width_of_column(columns);
        Self { columns, cell, panel_width, caption_size: Self::LONG_CAPTION_SIZE }
    }

    /// Returns the height of all the rows of `panels`.
    pub fn height(self, panels: &[Panel], language: Language) -> f32 {
        panels.chunks(self.columns).map(|row| self.row_height(row, language)).sum()
    }

    pub(super) fn row_height(self, row: &[Panel], language: Language) -> f32 {
        let cells = row.first().map_or(0, |panel| panel.board.height());
        self.captions_height(row, language) + cells as f32 * self.cell + GAP
    }

    /// Draws one row. Its boards are level, so that each of their rows is one line of a PDF's text.
    pub(super) fn draw_row(self, page: &mut Drawing, row: &[Panel], at: Point, language: Language) {
        let boards_top = at[1] + self.captions_height(row, language);
        for (column, panel) in row.iter().enumerate() {
            let left = at[0] + column as f32 * (self.panel_width + GAP);
            let lines = self.caption_lines(panel, language);
            let mut baseline = boards_top - CAPTION_GAP - (lines.len() as f32 - 0.75) * self.line();
            for line in lines {
                page.text(self.caption_style(panel).apply(line), [left, baseline]);
                baseline += self.line();
            }
            panel.draw(page, [left, boards_top], self.cell);
        }
    }

    fn captions_height(self, row: &[Panel], language: Language) -> f32 {
        let lines = row.iter().map(|panel| self.caption_lines(panel, language).len());
        lines.max().unwrap_or(0) as f32 * self.line() + CAPTION_GAP
    }

    fn caption_lines(self, panel: &Panel, language: Language) -> Vec<String> {
        wrap(&language.sentence(&panel.caption), self.caption_style(panel), self.panel_width)
    }

    fn caption_style(self, panel: &Panel) -> TextStyle {
        match panel.kind {
            PanelKind::Answer => TextStyle::bold(self.caption_size, INK),
            PanelKind::Plain | PanelKind::ValuesOnly => TextStyle::regular(self.caption_size, INK),
        }
    }

    /// Returns the height of a line of a caption.
    fn line(self) -> f32 {
        self.caption_size * CAPTION_SPACING
    }
}

fn width_of_column(columns: usize) -> f32 {
    (CONTENT_WIDTH + GAP) / columns as f32 - GAP
}

fn columns_of_width(width: f32) -> usize {
    (((CONTENT_WIDTH + GAP) / (width + GAP)) as usize).max(1)
}
