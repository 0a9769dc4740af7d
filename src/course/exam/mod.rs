//! Exams: a different small board for each student, on which each classic mistake gives an answer
//! of its own.
//!
//! `question` works out one board's right and wrong answers, and `search` finds boards that keep
//! them apart. `printing` writes the papers and the key, and `quiz` writes them for Moodle.

mod paper;
mod printing;
mod question;
mod quiz;
mod search;
#[cfg(test)]
mod tests;

use paper::Paper;
use question::Question;

use super::Assignment;
use super::rule_words::{Paragraph, rule_in_words, title_of};
use crate::check::Mistake;
use crate::error::{Error, Result};
use crate::geometry::{Size, size};
use crate::judge::Exercise;
use crate::support::progress::Progress;
use crate::words::{Language, Message, Value, msg};
use crate::world::ModelKind;

/// The fields follow the flags of `vivarium exam`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExamOptions {
    /// The size of every board. With `None`, it is the model's default.
    pub size: Option<Size>,
    pub copies: u64,
    pub turns: u64,
    pub seed: u64,
}

impl ExamOptions {
    pub const MAX_COPIES: u64 = 1000;
    /// With the most turns and the longest sides, one page still has room to write in every cell.
    pub const MAX_TURNS: u64 = 5;
    pub const MAX_SIDE: u64 = 10;

    /// Returns a size that is quick to do by hand, and on which all the classic mistakes can show.
    fn default_size(kind: ModelKind) -> Size {
        match kind {
            ModelKind::Life => size(5, 5),
            ModelKind::Ecosystem => size(4, 3),
        }
    }

    fn check(self) -> Result<()> {
        let is_side = |side| (1..=Self::MAX_SIDE).contains(&side);
        let problem = match self.size {
            Some(size) if !is_side(size.width) || !is_side(size.height) => {
                msg!("exam-size-limit", size, limit = Self::MAX_SIDE)
            }
            _ if !(1..=Self::MAX_COPIES).contains(&self.copies) => {
                msg!("exam-copies-limit", limit = Self::MAX_COPIES)
            }
            _ if !(1..=Self::MAX_TURNS).contains(&self.turns) => {
                msg!("exam-turns-limit", limit = Self::MAX_TURNS)
            }
            _ => return Ok(()),
        };
        Err(Error::Limit(problem))
    }
}

/// The papers of one exam, with their answers.
pub struct Exam {
    /// The assignment's title, which may be empty.
    title: String,
    question: Question,
    seed: u64,
    papers: Vec<Paper>,
    /// Which mistakes these papers do not show or do not tell apart.
    pub remarks: Vec<Message>,
}

impl Exam {
    /// Makes the papers, from the first part of `assignment` that is given a board.
    pub fn new(assignment: &Assignment, options: ExamOptions, progress: &Progress) -> Result<Self> {
        options.check()?;
        let mut parts = assignment.parts.iter();
        let with_board = parts.find(|part| !part.spec.way.asks_for_a_random_world());
        // A part that makes up its world still has a rule and edges.
        let part = with_board.unwrap_or(&assignment.parts[0]);
        let exercise = Exercise::new(&part.spec, progress)?;
        let size = options.size.unwrap_or(ExamOptions::default_size(exercise.kind()));
        let question = Question::new(exercise, size, options.turns)?;
        let papers =
            search::find_papers(&question, options.copies as usize, options.seed, progress)?;
        let remarks = remarks_on(&question, &papers);
        Ok(Self { title: assignment.title.clone(), question, seed: options.seed, papers, remarks })
    }

    /// Returns each paper's board, written as an input of the exercise.
    pub fn inputs(&self) -> Result<Vec<String>> {
        self.papers.iter().map(|paper| self.question.exercise.text_of(&paper.start)).collect()
    }

    /// Goes through the papers with their numbers, and reports how far it has come.
    fn for_each_paper(
        &self,
        progress: &Progress,
        mut visit: impl FnMut(usize, &Paper),
    ) -> Result<()> {
        for (index, paper) in self.papers.iter().enumerate() {
            progress.check()?;
            progress.report(index as u64, self.papers.len() as u64);
            visit(index + 1, paper);
        }
        Ok(())
    }

    fn kind(&self) -> ModelKind {
        self.question.exercise.kind()
    }

    fn title(&self, language: Language) -> String {
        title_of(&self.title, self.kind(), language)
    }

    fn rule(&self) -> Vec<Paragraph> {
        let Size { width, height } = self.question.size;
        rule_in_words(&self.question.exercise, width.min(height) as usize)
    }
}

/// Lists mistakes as alternatives, to follow "a solution that".
fn any_of(mistakes: &[Mistake]) -> Value {
    Value::any_of(mistakes.iter().map(|mistake| mistake.message()))
}

/// Names every mistake that lacks an answer of its own on any of the `papers`.
fn remarks_on(question: &Question, papers: &[Paper]) -> Vec<Message> {
    if question.mistakes.is_empty() {
        return vec![msg!(
            "exam-no-classic-mistakes",
            rule = question.exercise.rule().short_name()
        )];
    }
    let mut hidden = Vec::new();
    let mut shared = Vec::new();
    for &mistake in &question.mistakes {
        if papers.iter().all(|paper| paper.hides(mistake)) {
            hidden.push(mistake);
        } else if !papers.iter().all(|paper| paper.singles_out(mistake)) {
            shared.push(mistake);
        }
    }
    let mut remarks = Vec::new();
    if !question.later_mistakes.is_empty() {
        remarks.push(msg!("exam-needs-two-turns", mistakes = any_of(&question.later_mistakes)));
    }
    if !hidden.is_empty() {
        remarks.push(msg!("exam-hidden-mistakes", mistakes = any_of(&hidden)));
    }
    if !shared.is_empty() {
        remarks.push(msg!("exam-shared-answers", mistakes = any_of(&shared)));
    }
    remarks
}
