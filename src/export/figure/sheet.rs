//! Runs laid out on pages: a header for each, then its panels in rows.

use super::board::Painter;
use super::canvas;
use super::colours::{Paper, board_palette};
use super::drawing::{Anchor, Drawing, Point, TextStyle};
use super::grid::{Grid, LABEL_HEIGHT, LABEL_SIZE, ROW_GAP, Room, comfortable_cell};
use super::header::Header;
use super::medium::{Grain, MEASURE, Medium, PAGE_HEIGHT, PAGE_MARGIN, PAGE_WIDTH};
use super::survey::{Load, Survey};
use crate::error::Result;
use crate::export::look::Look;
use crate::export::shots::Shots;
use crate::geometry::Size;
use crate::support::progress::Progress;
use crate::timeline::Run;
use crate::words::{Language, msg};

const SHEET_MARGIN: f32 = 24.0;
/// Enough for a caption.
const LEAST_WIDTH: f32 = 340.0;
const SECTION_GAP: f32 = 36.0;
const PAGE_BOTTOM: f32 = PAGE_HEIGHT - PAGE_MARGIN - 12.0;

/// One run.
struct Section {
    shots: Shots,
    panels: u64,
    header: Header,
    grid: Grid,
    painter: Painter,
}

/// A section's header and some of its rows.
#[derive(Clone, Copy)]
struct Block {
    section: usize,
    top: f32,
    rows: u64,
}

/// A figure that is laid out and within its limits, but not yet drawn.
pub struct Sheets {
    pub title: String,
    pub panels: u64,
    medium: Medium,
    grain: Grain,
    paper: Paper,
    language: Language,
    sections: Vec<Section>,
    pages: Vec<Vec<Block>>,
    width: f32,
    height: f32,
    pages_drawn: usize,
    panels_drawn: u64,
}

fn label(turn: u64, language: Language) -> String {
    language.sentence(msg!("figure-turn", turn))
}

fn margin(medium: Medium) -> f32 {
    if medium == Medium::Pages { PAGE_MARGIN } else { SHEET_MARGIN }
}

/// Pixels are doubled where that is affordable, and more where chosen cells would dwarf the
/// caption.
fn grain_for(medium: Medium, survey: &Survey, look: Look) -> Grain {
    let size = survey.frame.size();
    let area = size.cells() as f32 * survey.panels as f32 * comfortable_cell(survey, look).powi(2);
    match look.cell_size.map(|cell| cell.saturating_mul(size.width)) {
        _ if !medium.has_pixels() => Grain::FINE,
        Some(3000..) => Grain::of_pixels(4.0),
        Some(1000..) => Grain::of_pixels(2.0),
        None if medium == Medium::Bitmap && area < 4e6 => Grain::of_pixels(2.0),
        _ => Grain::of_pixels(1.0),
    }
}

impl Sheets {
    /// `runs` is not empty.
    pub fn new(
        runs: Vec<Run>,
        name: Option<&str>,
        look: Look,
        medium: Medium,
        progress: &Progress,
    ) -> Result<Self> {
        let mut load = Load::default();
        let mut surveyed = Vec::new();
        for run in runs {
            let mut shots = Shots::new(run, look.every);
            let survey = Survey::of(&mut shots, look, load, progress)?;
            load = load.with(survey.panels, survey.frame.size())?;
            surveyed.push((shots, survey));
        }
        let first = &surveyed[0].1;
        let model = if first.is_ecosystem() {
            msg!("figure-title-ecosystem")
        } else {
            msg!("figure-title-life")
        };
        let mut sheets = Self {
            title: name.map_or_else(|| look.language.sentence(model), str::to_owned),
            panels: load.panels,
            medium,
            grain: grain_for(medium, first, look),
            paper: if medium == Medium::Pages {
                Paper::WHITE
            } else {
                Paper::around(board_palette(look))
            },
            language: look.language,
            sections: Vec::new(),
            pages: Vec::new(),
            width: PAGE_WIDTH,
            height: PAGE_HEIGHT,
            pages_drawn: 0,
            panels_drawn: 0,
        };
        let cases = surveyed.len();
        for (index, (shots, survey)) in surveyed.into_iter().enumerate() {
            let section = sheets.section(shots, &survey, look, (cases > 1).then_some(index + 1));
            sheets.sections.push(section);
        }
        sheets.paginate();
        Ok(sheets)
    }

    fn section(&self, shots: Shots, survey: &Survey, look: Look, case: Option<usize>) -> Section {
        let title = match case {
            Some(case) => self.language.say(msg!("figure-title-case", title = &self.title, case)),
            None => self.title.clone(),
        };
        let header_within = |width| Header::new(&title, survey, look, self.paper, width);
        let page_room = || PAGE_BOTTOM - PAGE_MARGIN - header_within(MEASURE).height();
        let room = match (self.medium, case) {
            (Medium::Pages, None) => Room::OwnPages(page_room()),
            (Medium::Pages, Some(_)) => Room::SharedPages(page_room()),
            _ => Room::Unbounded,
        };
        // Digits differ in width, so an earlier label can be a little wider than the last.
        let label_width = self.label_style().width(&label(survey.last_turn, self.language)) + 4.0;
        let grid = Grid::choose(survey, look, (self.medium, self.grain), room, label_width);
        let header = header_within(if self.medium == Medium::Pages {
            MEASURE
        } else {
            grid.width().max(LEAST_WIDTH)
        });
        let painter = Painter::new(survey, look, grid.cell, self.grain);
        Section { shots, panels: survey.panels, header, grid, painter }
    }

    fn label_style(&self) -> TextStyle {
        TextStyle::bold(LABEL_SIZE, self.paper.ink)
    }

    fn paginate(&mut self) {
        let margin = margin(self.medium);
        let mut page = Vec::new();
        let mut top = margin;
        for (section, Section { panels, header, grid, .. }) in self.sections.iter().enumerate() {
            let mut rows_left = panels.div_ceil(grid.columns);
            while rows_left > 0 {
                let fitting = match self.medium {
                    Medium::Pages => grid.rows_within(PAGE_BOTTOM - top - header.height()),
                    Medium::Frames => u64::from(page.is_empty()),
                    Medium::Sheet | Medium::Bitmap => rows_left,
                };
                if fitting == 0 && !page.is_empty() {
                    self.pages.push(std::mem::take(&mut page));
                    top = margin;
                    continue;
                }
                let rows = fitting.clamp(1, rows_left);
                page.push(Block { section, top, rows });
                rows_left -= rows;
                top += (header.height() + grid.height(rows) + SECTION_GAP).ceil();
            }
        }
        self.pages.push(page);
        if self.medium != Medium::Pages {
            let widest = self
                .sections
                .iter()
                .map(|section| section.grid.width())
                .fold(LEAST_WIDTH, f32::max);
            self.width = widest.ceil() + 2.0 * margin;
            self.height = top - SECTION_GAP + margin;
        }
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn zoom(&self) -> f32 {
        self.grain.zoom
    }

    pub fn pixels(&self) -> Size {
        canvas::pixels(self.width, self.height, self.grain.zoom)
    }

    /// Draws the pages in order. Call it no more often than there are pages.
    pub fn next_page(&mut self, progress: &Progress) -> Result<Drawing> {
        let mut drawing = Drawing::new(self.width, self.height, self.paper.ground);
        for block in std::mem::take(&mut self.pages[self.pages_drawn]) {
            self.draw_block(&mut drawing, block, progress)?;
        }
        self.pages_drawn += 1;
        if self.medium == Medium::Pages && self.pages.len() > 1 {
            let number = self.language.sentence(msg!(
                "figure-page",
                page = self.pages_drawn,
                pages = self.pages.len()
            ));
            let style = TextStyle::regular(10.0, self.paper.soft_ink).anchored(Anchor::Middle);
            drawing.text(style.of(number), [PAGE_WIDTH / 2.0, PAGE_HEIGHT - PAGE_MARGIN + 12.0]);
        }
        Ok(drawing)
    }

    fn draw_block(
        &mut self,
        drawing: &mut Drawing,
        block: Block,
        progress: &Progress,
    ) -> Result<()> {
        let style = self.label_style();
        let left = margin(self.medium);
        let Section { shots, header, grid, painter, .. } = &mut self.sections[block.section];
        header.draw(drawing, [left, block.top]);
        for index in 0..block.rows * grid.columns {
            let Some(world) = shots.next_board(progress)? else { break };
            let [x, y]: Point = [
                left + (index % grid.columns) as f32 * (grid.panel_width + grid.gap),
                block.top
                    + header.height()
                    + (index / grid.columns) as f32 * (grid.panel_height + ROW_GAP),
            ];
            drawing.text(
                style.fit(&label(world.turn(), self.language), grid.panel_width, 0.0),
                [x, y + 13.0],
            );
            painter.draw(drawing, world, [x, y + LABEL_HEIGHT]);
            self.panels_drawn += 1;
            progress.report(self.panels_drawn, self.panels);
        }
        Ok(())
    }
}
