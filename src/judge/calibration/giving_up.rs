//! Says why a program cannot be judged, when no way has yielded a board that depends on ours.

use super::own_turns::whether_they_follow;
use super::trial::Trial;
use super::{Driving, Search};
use crate::check::{Finding, shape_in_words};
use crate::error::Result;
use crate::judge::outcome::{NotJudged, Reason, RunExcerpt};
use crate::judge::sandbox::RunEnding;
use crate::words::{Message, msg};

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
            let cause = msg!("unjudged-no-board", runs = self.bench.runs());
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
                whether_they_follow(&boards, self.exercise.rule(), style.has_two_marks())?,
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
        if best.probe.is_random() {
            // Without whole rows, only a right turn shows where a world that nobody knows lies.
            let is_placed =
                lesson.has_whole_rows || best.merit.is_proven || best.probe.run.computed.is_empty();
            let (cause, advice) = (msg!("unjudged-unplaced"), vec![msg!("advice-dead-symbol")]);
            return Ok((!is_placed).then(|| not_judged(Reason::NoBoard, cause, advice, best)));
        }
        if best.merit.is_right {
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
}

fn not_judged(reason: Reason, cause: Message, advice: Vec<Message>, trial: &Trial) -> NotJudged {
    let run = Some(RunExcerpt::of(&trial.transcript, &trial.way.output));
    NotJudged { reason, cause, advice, run }
}
