//! Writes an exam's papers and its key as PDF.

use std::io::Write;

use super::paper::{Paper, Values};
use super::{Exam, any_of};
use crate::course::pages::{Pages, Panel, PanelGrid, PanelKind};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::words::{Language, Message, msg};
use crate::world::ModelKind;

/// The greatest height of the right boards of one paper in the key.
const KEY_RUN_HEIGHT: f32 = 520.0;
/// The height of a paper's number in the key, with the space around it.
const KEY_HEADING_HEIGHT: f32 = 45.0;

/// The sides of the cells on each kind of page.
struct CellSizes {
    /// The largest cell on a paper.
    on_paper: f32,
    /// The largest cell of a right board in the key.
    right: f32,
    /// The cell of a wrong board in the key.
    wrong: f32,
}

impl CellSizes {
    fn of(kind: ModelKind) -> Self {
        match kind {
            ModelKind::Life => Self { on_paper: 40.0, right: 16.0, wrong: 10.0 },
            ModelKind::Ecosystem => Self { on_paper: 64.0, right: 30.0, wrong: 16.0 },
        }
    }
}

impl Exam {
    /// Writes a page for each student.
    pub fn write_papers(
        &self,
        out: &mut dyn Write,
        language: Language,
        progress: &Progress,
    ) -> Result<()> {
        let title = self.title(language);
        let mut pages = Pages::new(&title, language);
        let max_cell = CellSizes::of(self.kind()).on_paper;
        self.for_each_paper(progress, |number, paper| {
            if number > 1 {
                pages.next_page();
            }
            pages.title_with_label(&title, paper_name(number));
            pages.blank_line(msg!("exam-student-name"));
            pages.subheading(msg!("rule-words-heading"));
            for paragraph in self.rule() {
                pages.paragraph(paragraph);
            }
            pages.subheading(msg!("exam-task-heading"));
            pages.paragraph(self.task());
            let mut panels = run_panels(paper);
            for panel in &mut panels[1..] {
                panel.values = None;
            }
            let grid = PanelGrid::filling(&paper.start, panels.len(), pages.room(), max_cell);
            pages.panels(&panels, grid);
        })?;
        pages.finish(out)
    }

    /// Writes the right boards of each paper, and the answer that each mistake would give.
    pub fn write_key(
        &self,
        out: &mut dyn Write,
        language: Language,
        progress: &Progress,
    ) -> Result<()> {
        let title = language.sentence(msg!("exam-key-title", title = self.title(language)));
        let mut pages = Pages::new(&title, language).numbered();
        pages.title(&title);
        pages.paragraph(self.about_key());
        for remark in &self.remarks {
            pages.paragraph([msg!("exam-key-remark", remark)]);
        }
        let cells = CellSizes::of(self.kind());
        self.for_each_paper(progress, |number, paper| {
            let right = run_panels(paper);
            let right_grid =
                PanelGrid::filling(&paper.start, right.len(), KEY_RUN_HEIGHT, cells.right);
            let wrong = mistake_panels(paper);
            let wrong_grid = PanelGrid::with_long_captions(&paper.start, cells.wrong);
            // The first paper stays under the title, even if it then runs on to the next page.
            if number > 1 {
                let height =
                    right_grid.height(&right, language) + wrong_grid.height(&wrong, language);
                pages.keep_together(KEY_HEADING_HEIGHT + height);
            }
            pages.heading(paper_name(number));
            pages.panels(&right, right_grid);
            for row in wrong.chunks(wrong_grid.columns) {
                if wrong_grid.height(row, language) > pages.room() {
                    pages.next_page();
                    pages.heading(msg!("exam-key-continued", paper = paper_name(number)));
                }
                pages.panels(row, wrong_grid);
            }
        })?;
        pages.finish(out)
    }

    fn task(&self) -> Vec<Message> {
        let turns = self.question.turns;
        let how = match self.kind() {
            ModelKind::Life => msg!("exam-mark-live-cells"),
            ModelKind::Ecosystem => msg!("exam-write-lives"),
        };
        let mut sentences = vec![msg!("exam-task", turns), how];
        if turns > 1 {
            sentences.push(msg!("exam-grids-on-the-way"));
        }
        sentences
    }

    fn about_key(&self) -> Vec<Message> {
        let mut sentences = vec![msg!(
            "exam-key-settings",
            copies = self.papers.len(),
            size = self.question.size,
            turns = self.question.turns,
            seed = self.seed.to_string(),
        )];
        if !self.question.mistakes.is_empty() {
            sentences.push(msg!("exam-key-legend"));
        }
        sentences
    }
}

fn paper_name(number: usize) -> Message {
    msg!("exam-paper", number = number.to_string())
}

/// Returns a panel for each turn, of which the last is the answer.
fn run_panels(paper: &Paper) -> Vec<Panel<'_>> {
    let mut panels = Vec::new();
    for (turn, values) in paper.run.iter().enumerate() {
        let mut panel = Panel::new(msg!("figure-turn", turn), &paper.start, Some(values));
        if turn + 1 == paper.run.len() {
            panel.caption = msg!("exam-answer", turn);
            panel.kind = PanelKind::Answer;
        }
        panels.push(panel);
    }
    panels
}

/// Returns a panel for each answer that mistakes give, with its wrong cells shaded.
fn mistake_panels(paper: &Paper) -> Vec<Panel<'_>> {
    let right = paper.right_answer();
    let mut panels = Vec::new();
    for (answer, mistakes) in paper.mistakes_by(|answer: &Values| answer) {
        let mistakes = any_of(&mistakes);
        let caption = if answer == right {
            msg!("exam-key-right-by-luck", mistakes)
        } else {
            Message::verbatim(mistakes)
        };
        panels.push(Panel {
            shaded: (0..answer.len()).filter(|&index| answer[index] != right[index]).collect(),
            kind: PanelKind::ValuesOnly,
            ..Panel::new(caption, &paper.start, Some(answer))
        });
    }
    panels
}
