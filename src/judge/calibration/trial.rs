//! One run of a program on a telling board, and how well it went.

use std::rc::Rc;

use super::probe::Probe;
use crate::check::{Finding, Lesson, OutputStyle, StrayBoards};
use crate::error::Result;
use crate::judge::exercise::way::Way;
use crate::judge::runner::Transcript;

/// A board that lacks up to this many rows and columns was meant to be ours.
const MOST_MISSING_LINES: u64 = 2;

/// How well a way has worked, the weightiest part first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    /// Whether a board came out that depends on the one that went in.
    pub is_driven: bool,
    /// Whether one of those boards was right.
    pub is_proven: bool,
    pub right_boards: usize,
    /// Whether none was right, but a known mistake gives them.
    pub is_explained: bool,
    /// Whether every board that was due came out right.
    pub is_right: bool,
    /// Whether as many boards came out as were due, right or not.
    pub is_complete: bool,
    pub has_start: bool,
    pub has_no_surplus: bool,
    pub ends_cleanly: bool,
}

impl Merit {
    /// Whether no other way could do better.
    pub fn is_settled(self) -> bool {
        self.is_right
            && self.is_proven
            && self.is_complete
            && self.has_no_surplus
            && self.ends_cleanly
    }
}

#[derive(Clone)]
pub struct Trial {
    /// The way that was tried, with the place in which its boards were found.
    pub way: Way,
    pub probe: Rc<Probe>,
    pub transcript: Rc<Transcript>,
    pub lesson: Option<Lesson>,
    /// The boards of an output that has none of the right size.
    pub strays: Option<StrayBoards>,
    pub merit: Merit,
}

impl Trial {
    /// Whether its boards are the given ones turned over, or with a few lines missing.
    pub fn is_misshapen(&self) -> bool {
        let Some(size) = self.strays.as_ref().map(StrayBoards::size) else { return false };
        let given = self.probe.run.size();
        let lacks_few = |side: u64, due: u64| side <= due && due - side <= MOST_MISSING_LINES;
        let is_short = lacks_few(size.width, given.width) && lacks_few(size.height, given.height);
        size != given && (is_short || (size.height, size.width) == (given.width, given.height))
    }

    /// Reads the output of one run in the place that `way` names.
    pub fn of(mut way: Way, probe: &Rc<Probe>, transcript: &Rc<Transcript>) -> Result<Self> {
        let output = transcript.output(&way.output);
        let size = probe.run.size();
        let lesson = if probe.is_random() {
            Lesson::of_own_start(&output, size, |start| probe.run_from(start))?
        } else {
            Lesson::of(&output, &probe.run)?
        };
        // What was typed beyond the board may have been taken for a row of it.
        let is_as_told = way.typed == probe.exercise.way.typed;
        let lesson = lesson.filter(|lesson| is_as_told || !lesson.style.has_a_row_too_many());
        let mut merit = Merit::default();
        if let Some(lesson) = &lesson {
            let boards = lesson.style.boards_in(&output, size)?;
            let own_run = boards.first().filter(|_| probe.is_random());
            let own_run = own_run.map(|start| probe.run_from(start)).transpose()?;
            let runs = std::slice::from_ref(own_run.as_ref().unwrap_or(&probe.run));
            let is_right = |may_go_on| {
                let finding = lesson.style.judge(&output, runs, may_go_on);
                finding.map(|finding| matches!(finding, Finding::Right))
            };
            let due = runs[0].computed.len() + usize::from(lesson.style.shows_start());
            // A lone board may be the end of a random world, and pass for a start that stands still.
            let is_lone = probe.is_random() && boards.len() == 1 && due > 1;
            let has_right = !is_lone && is_right(true)?;
            let is_complete = has_right || boards.len() >= due.min(OutputStyle::MAX_LISTED_BOARDS);
            way.ignores_status = is_complete
                && !transcript.ending.is_success()
                && transcript.has_ended_by_choice()
                && !way.goes_on();
            merit = Merit {
                is_driven: lesson.is_proof(),
                is_proven: lesson.is_proof(),
                right_boards: lesson.right_boards,
                is_explained: false,
                is_right: has_right,
                is_complete,
                has_start: lesson.has_start,
                has_no_surplus: !has_right || is_right(way.goes_on())?,
                ends_cleanly: transcript.ending.is_success()
                    || way.ignores_status
                    || is_complete && way.goes_on(),
            };
        }
        let has_boards =
            merit.is_proven || lesson.as_ref().is_some_and(|lesson| lesson.has_whole_rows);
        let strays = if has_boards { None } else { StrayBoards::in_output(&output)? };
        drop(output);
        Ok(Self {
            way,
            probe: probe.clone(),
            transcript: transcript.clone(),
            lesson,
            strays,
            merit,
        })
    }
}
