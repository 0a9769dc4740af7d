//! Finds the boards of an exam, by drawing boards and keeping those whose answers differ.
//!
//! On a very small board, or under an odd rule, some answers always or nearly always coincide. So a
//! *survey* first settles which pairs of answers every paper must keep apart. The survey has a seed
//! of its own, so the demands depend only on the question. The search then takes papers from
//! numbered streams of dice, in order, so that neither the threads nor the copies change a paper.

use rustc_hash::FxHashSet;

use super::paper::{Paper, Values};
use super::question::{Demand, PaperMaker, Question};
use crate::error::{Error, Result};
use crate::judge::Dice;
use crate::support::progress::Progress;
use crate::support::threads::map_in_parallel;
use crate::words::msg;

const SURVEY_SEED: u64 = 0;
/// The survey draws as many boards as have this many cells over all their turns. That bounds how
/// rare the papers can be, and so the time of the search.
const SURVEY_CELLS: usize = 2_000_000;
const MAX_SURVEY_BOARDS: usize = 16_384;
/// A demand is made only if this many boards of the survey meet it and all earlier demands.
const MIN_WITNESSES: usize = 16;
/// How many boards the threads share at a time, in the survey.
const BOARDS_PER_ROUND: usize = 256;

/// How many streams the threads share at a time, in the search.
const STREAMS_PER_ROUND: usize = 64;
const DRAWS_PER_STREAM: usize = 32;
/// The search gives up after this many streams in a row without a new paper.
const MAX_FRUITLESS_STREAMS: usize = 4096;

/// Returns `copies` papers with different boards, or says how many could be found.
pub fn find_papers(
    question: &Question,
    copies: usize,
    seed: u64,
    progress: &Progress,
) -> Result<Vec<Paper>> {
    let demands = survey(question, progress)?;
    let mut papers = Vec::new();
    let mut starts = FxHashSet::default();
    let mut fruitless_streams = 0;
    let mut next_stream = 0;
    loop {
        progress.report(papers.len() as u64, copies as u64);
        let streams = next_stream..next_stream + STREAMS_PER_ROUND;
        next_stream += STREAMS_PER_ROUND;
        let found = map_in_parallel(streams, |stream| {
            let mut maker = PaperMaker::new(question, progress);
            first_paper(&mut maker, &demands, Dice::for_input(seed, stream))
        });
        for paper in found.into_iter().collect::<Result<Vec<_>>>()? {
            fruitless_streams += 1;
            if let Some(paper) = paper
                && starts.insert(paper.start.clone())
            {
                papers.push(paper);
                fruitless_streams = 0;
            }
            if papers.len() == copies {
                return Ok(papers);
            }
            if fruitless_streams == MAX_FRUITLESS_STREAMS {
                let size = question.size;
                let found = papers.len();
                return Err(Error::Invalid(msg!("exam-too-few-boards", size, found, copies)));
            }
        }
    }
}

/// Returns the first paper from `dice` that meets the `demands`, if one comes soon enough.
fn first_paper(
    maker: &mut PaperMaker,
    demands: &[Demand],
    mut dice: Dice,
) -> Result<Option<Paper>> {
    for _ in 0..DRAWS_PER_STREAM {
        let paper = maker.draw(&mut dice, demands)?;
        if paper.is_some() {
            return Ok(paper);
        }
    }
    Ok(None)
}

/// Finds what can be demanded of the papers, and refuses a question that has only dull boards.
fn survey(question: &Question, progress: &Progress) -> Result<Vec<Demand>> {
    let cells_per_board = question.size.cell_count() as usize * question.turns as usize;
    let boards = (SURVEY_CELLS / cells_per_board).min(MAX_SURVEY_BOARDS);
    let mut surveyed = Vec::new();
    let mut starts = FxHashSet::default();
    let mut flawless = 0;
    for first in (0..boards).step_by(BOARDS_PER_ROUND) {
        let drawn = map_in_parallel(first..first + BOARDS_PER_ROUND, |index| {
            PaperMaker::new(question, progress).draw(&mut Dice::for_input(SURVEY_SEED, index), &[])
        });
        for paper in drawn.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten() {
            if starts.insert(paper.start.clone()) {
                flawless += usize::from(are_all_different(&paper.answers));
                surveyed.push(paper);
            }
        }
        if flawless >= MIN_WITNESSES {
            break;
        }
    }
    if surveyed.is_empty() {
        let Question { size, turns, .. } = *question;
        return Err(Error::Invalid(msg!("exam-only-dull-boards", size, turns)));
    }
    Ok(demands_met_by(&surveyed, question.mistakes.len() + 1))
}

/// Demands every difference that enough of the `surveyed` papers have, with the first answers
/// counting most. The hardest demands are listed first, so that a board fails early.
fn demands_met_by(surveyed: &[Paper], answer_count: usize) -> Vec<Demand> {
    let meets =
        |paper: &Paper, [first, second]: Demand| paper.answers[first] != paper.answers[second];
    let needed = MIN_WITNESSES.min(surveyed.len());
    let mut witnesses = Vec::from_iter(surveyed);
    let mut demands = Vec::new();
    for later in 1..answer_count {
        for demand in (0..later).map(|earlier| [earlier, later]) {
            if witnesses.iter().filter(|paper| meets(paper, demand)).count() >= needed {
                witnesses.retain(|paper| meets(paper, demand));
                demands.push(demand);
            }
        }
    }
    demands
        .sort_by_cached_key(|&demand| surveyed.iter().filter(|paper| meets(paper, demand)).count());
    demands
}

fn are_all_different(answers: &[Values]) -> bool {
    (1..answers.len()).all(|later| !answers[..later].contains(&answers[later]))
}
