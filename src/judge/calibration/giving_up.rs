//! Says why a program cannot be judged, when no way has yielded a board that depends on ours.

use super::trial::Trial;
use super::{Driving, Search};
use crate::check::{Finding, board_of, shape_in_words};
use crate::error::Result;
use crate::geometry::pos;
use crate::judge::exercise::DraftBoard;
use crate::judge::outcome::{NotJudged, Reason, RunExcerpt};
use crate::judge::sandbox::RunEnding;
use crate::life::{Board, Edges, Rule};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::Stepper;

/// How far from the edges a border, and the cells beside it, can lie.
const EDGE_CELLS: i64 = 2;

impl Search<'_> {
    /// Concludes a search whose `first` trial was the given way. A program may yet be driven, if it
    /// only prints its boards in the wrong shape.
    pub(super) fn give_up(&mut self, first: &Trial) -> Result<Result<Driving, NotJudged>> {
        let Some(trial) = self.bench.first_with_boards.take() else {
            let mut advice = Vec::new();
            if matches!(first.transcript.ending, RunEnding::OutOfTime | RunEnding::TooMuchOutput) {
                advice.push(msg!("advice-never-ends"));
            }
            advice.push(msg!("advice-say-how"));
            let cause = msg!("unjudged-no-board", runs = self.bench.runs);
            return Ok(Err(not_judged(Reason::NoBoard, cause, advice, first)));
        };
        let given = trial.probe.run.size();
        let (style, size) = match (&trial.strays, &trial.lesson) {
            (Some(strays), _) => (&strays.style, strays.size()),
            (None, Some(lesson)) => (&lesson.style, given),
            (None, None) => unreachable!("the trial was kept for its boards"),
        };
        let Trial { way, probe, transcript, .. } = &trial;
        let is_as_told =
            way.typed == self.exercise.way.typed && way.arguments == self.exercise.way.arguments;
        let driving = || Driving::new(way.clone(), style.clone());
        if probe.is_random() && is_as_told {
            return Ok(Ok(driving()));
        }
        if !self.bench.depends(way, probe, transcript, style, size)? {
            let boards = style.boards_in(&transcript.output(&way.output), size)?;
            let advice = vec![
                self.whether_they_follow(&boards, style.has_two_marks())?,
                msg!("advice-own-board"),
            ];
            return Ok(Err(not_judged(
                Reason::OwnBoard,
                msg!("unjudged-own-board"),
                advice,
                &trial,
            )));
        }
        if is_as_told && trial.is_misshapen() {
            return Ok(Ok(driving()));
        }
        let cause = if size == given {
            msg!("unjudged-misread")
        } else {
            let [found, given] = [size, given].map(shape_in_words);
            msg!("unjudged-other-size", found, given)
        };
        Ok(Err(not_judged(
            Reason::NoBoard,
            cause,
            vec![msg!("advice-sides"), msg!("advice-say-how")],
            &trial,
        )))
    }

    /// Says why a program that has read its board cannot be judged, if its later boards cannot be
    /// read, or its world is not that board.
    pub(super) fn objection_to(
        &self,
        best: &Trial,
        driving: &Driving,
    ) -> Result<Option<NotJudged>> {
        let Some(lesson) = &best.lesson else { return Ok(None) };
        if best.merit.is_right || best.probe.is_random() {
            return Ok(None);
        }
        let Trial { way, probe, transcript, .. } = best;
        let output = transcript.output(&way.output);
        // A start that moves with its size has been put in the middle of a larger world.
        let is_centred =
            driving.fails_other_sizes && lesson.has_start && lesson.style.has_moving_start();
        let is_larger = is_centred || lesson.style.shows_no_edges(&output, &probe.run)?;
        let (cause, advice) =
            match lesson.style.judge(&output, std::slice::from_ref(&probe.run), true)? {
                _ if is_larger && !self.exercise.states_edges() => {
                    (msg!("unjudged-no-edges"), msg!("advice-edges"))
                }
                Finding::Unread if best.merit.right_boards == 0 => {
                    (msg!("unjudged-later-boards"), msg!("advice-two-symbols"))
                }
                Finding::Unread | Finding::Right | Finding::Wrong { .. } => return Ok(None),
            };
        Ok(Some(not_judged(Reason::NoBoard, cause, vec![advice], best)))
    }

    /// Says whether each of a program's own `boards` follows from the one before. A board of blanks
    /// may have been cut wrongly, so only one that `is_surely_read` is said not to follow.
    fn whether_they_follow(&self, boards: &[Board], is_surely_read: bool) -> Result<Message> {
        let mut boards = boards.to_vec();
        boards.dedup();
        // A program may show its board before it fills it.
        let skipped = boards.iter().take_while(|board| !board.is_mixed()).count();
        let boards = &boards[skipped..];
        if boards.len() < 2 {
            return Ok(msg!("own-turns-unknown"));
        }
        let inverse = boards.iter().map(|board| Board::from_fn(board.size(), |at| !board.get(at)));
        let readings = [boards.to_vec(), inverse.collect::<Result<_>>()?];
        let rule = self.exercise.rule();
        let turns = boards.len() - 1;
        let longest = |edges, margin| -> Result<usize> {
            let counts = readings.iter().map(|boards| following_turns(boards, rule, edges, margin));
            Ok(counts.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or(0))
        };
        let has_an_inside =
            boards[0].size().width.min(boards[0].size().height) > 3 * EDGE_CELLS as u64;
        let inland = longest(Edges::Dead, if has_an_inside { EDGE_CELLS } else { 1 })?;
        Ok(if longest(Edges::Dead, 0)? == turns {
            msg!("own-turns-follow", turns, rule = rule.to_string())
        } else if longest(Edges::Wrap, 0)? == turns {
            msg!("own-turns-follow-wrapping", turns, rule = rule.to_string())
        } else if inland == turns {
            msg!("own-turns-follow-inland", turns, rule = rule.to_string())
        } else if is_surely_read {
            msg!("own-turns-do-not-follow", turn = inland + 1, rule = rule.to_string())
        } else {
            msg!("own-turns-unknown")
        })
    }
}

fn not_judged(reason: Reason, cause: Message, advice: Vec<Message>, trial: &Trial) -> NotJudged {
    let run = Some(RunExcerpt::of(&trial.transcript, &trial.way.output));
    NotJudged { reason, cause, advice, run }
}

/// Counts how many of the first turns among `boards` follow under `rule`, apart from a `margin`.
fn following_turns(boards: &[Board], rule: Rule, edges: Edges, margin: i64) -> Result<usize> {
    for (turn, pair) in boards.windows(2).enumerate() {
        let mut world = DraftBoard::of_board(&pair[0]).to_life(rule, edges)?;
        Stepper::default().advance(&mut world, 1, &Progress::default())?;
        let right = board_of(&world)?;
        let area = right.area();
        let is_inside = |&at: &_| {
            area.contains(at + pos(margin, margin)) && area.contains(at + pos(-margin, -margin))
        };
        if area.cells().filter(is_inside).any(|at| right.get(at) != pair[1].get(at)) {
            return Ok(turn);
        }
    }
    Ok(boards.len() - 1)
}
