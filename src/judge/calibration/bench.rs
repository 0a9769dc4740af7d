//! Runs the trials of one program within a budget, and asks the questions that take several runs.

use std::rc::Rc;
use std::time::Duration;

use super::own_turns::follow_as_in;
use super::probe::Probe;
use super::trial::{Merit, Trial};
use crate::check::{DueRun, Finding, Mistake, OutputStyle};
use crate::error::Result;
use crate::geometry::Size;
use crate::judge::exercise::TestInput;
use crate::judge::exercise::template::Placeholder;
use crate::judge::exercise::way::{Feed, OutputPlace, Way};
use crate::judge::runner::{Limits, Runner, Transcript};
use crate::judge::sandbox::{ResourceLimits, RunEnding};
use crate::life::Board;
use crate::support::clock::Instant;

/// The most runs of one calibration.
pub const MAX_RUNS: usize = 300;
/// So many of them are kept for the questions that follow the search.
const CLOSING_RUNS: usize = 40;
/// The runs of a search that time out may take this many times the limit of one test.
const TIMEOUTS_AFFORDED: u32 = 2;
/// A run of the search gets this many times as long as the program takes to print anything, and
/// `SPARE_TIME` and `TIME_PER_CELL` more. Most wrong ways leave a program waiting for ever.
const START_UP_FACTOR: u32 = 4;
const SPARE_TIME: Duration = Duration::from_millis(100);
const TIME_PER_CELL: Duration = Duration::from_micros(30);
/// Until one of its runs has ended, a program is tried for this many times the limit of one test.
const PATIENCE: u32 = 3;
/// Two runs are compared by this much of their output.
const COMPARED_BYTES: usize = 16 << 10;
/// What is typed after the last board, to see whether a program is still asking.
const LATE_REPLIES: [&str; 3] = ["", "1", "y"];
/// How many of the files that a program writes are each tried as its output.
const MAX_OUTPUT_FILES: usize = 3;

struct PastRun {
    feed: Feed,
    has_ended: bool,
    /// Whether there was something to read on standard input, and the program left it.
    ignored_input: bool,
}

impl PastRun {
    /// Whether `feed` could only give the same run again.
    fn covers(&self, feed: &Feed) -> bool {
        let own = &self.feed;
        (&own.text, &own.arguments, &own.files) == (&feed.text, &feed.arguments, &feed.files)
            && (self.ignored_input || own.standard_input() == feed.standard_input())
    }
}

pub struct Bench<'a> {
    runner: Runner<'a>,
    limits: Limits,
    time_lost: Duration,
    /// How long the program takes to start. It is unknown before the first run.
    start_up: Option<Duration>,
    began: Instant,
    history: Vec<PastRun>,
    /// The first trial whose boards were not seen to depend on ours.
    pub first_with_boards: Option<Trial>,
    pub has_seen_boards: bool,
    /// Whether some list of cells has yielded right turns from another start. That shows only that
    /// the program numbers its cells otherwise.
    pub has_misplaced_cells: bool,
    /// Whether some run has printed a right turn, and has then ended by itself.
    can_end: bool,
}

impl<'a> Bench<'a> {
    pub fn new(runner: Runner<'a>, limits: Limits) -> Self {
        Self {
            runner,
            limits,
            time_lost: Duration::ZERO,
            start_up: None,
            began: Instant::now(),
            history: Vec::new(),
            first_with_boards: None,
            has_seen_boards: false,
            has_misplaced_cells: false,
            can_end: false,
        }
    }

    pub fn runs(&self) -> usize {
        self.history.len()
    }

    /// Tries the way that the user gave, with all the time of a test.
    pub fn first_trial(&mut self, way: &Way, probe: &Rc<Probe>) -> Result<Trial> {
        let transcript = self.run(way, probe, &probe.input)?;
        self.start_up = Some(transcript.first_output.unwrap_or(self.limits.time / 16));
        self.assess(way, probe, transcript, Merit::default())
    }

    /// Tries a `way`, unless it has been tried or the budget is spent. No run is spent on a trial
    /// that could not reach the merit `to_beat`.
    pub fn trial(&mut self, way: &Way, probe: &Rc<Probe>, to_beat: Merit) -> Result<Option<Trial>> {
        let never_ends = !self.history.iter().any(|run| run.has_ended);
        let is_spent = self.runs() + CLOSING_RUNS >= MAX_RUNS
            || self.time_lost >= self.limits.time * TIMEOUTS_AFFORDED
            || never_ends && self.began.elapsed() >= self.limits.time * PATIENCE;
        let feed = probe.exercise.feed(&probe.input, way)?;
        if is_spent || self.history.iter().any(|run| run.covers(&feed)) {
            return Ok(None);
        }
        let transcript = self.run(way, probe, &probe.input)?;
        self.assess(way, probe, transcript, to_beat).map(Some)
    }

    fn run(&mut self, way: &Way, probe: &Probe, input: &TestInput) -> Result<Transcript> {
        let usual = self.limits.for_short_run(input, way);
        let needed =
            |start_up| START_UP_FACTOR * start_up + SPARE_TIME + TIME_PER_CELL * input.work as u32;
        let time = self.start_up.map_or(usual.time, |start_up| usual.time.min(needed(start_up)));
        let limits = ResourceLimits { time, ..usual };
        let feed = probe.exercise.feed(input, way)?;
        let transcript = self.runner.run(feed, &way.output, limits, None)?;
        if transcript.ending == RunEnding::OutOfTime && self.start_up.is_some() {
            self.time_lost += time;
        }
        self.history.push(PastRun {
            feed: transcript.feed.clone(),
            has_ended: matches!(transcript.ending, RunEnding::Exited(_)),
            ignored_input: !transcript.has_read_input
                && !transcript.feed.standard_input().is_empty(),
        });
        Ok(transcript)
    }

    /// Finds the best boards of a run, wherever the program put them.
    fn assess(
        &mut self,
        way: &Way,
        probe: &Rc<Probe>,
        transcript: Transcript,
        to_beat: Merit,
    ) -> Result<Trial> {
        let transcript = Rc::new(transcript);
        let mut trials = Vec::new();
        for output in places(&way.output, &transcript) {
            trials.push(Trial::of(Way { output, ..way.clone() }, probe, &transcript)?);
        }
        // The first of the best is taken, which is the given place if that will do.
        let promise = |trial: &Trial| (trial.merit, trial.lesson.is_some(), trial.strays.is_some());
        let Some(mut trial) = trials.into_iter().rev().max_by_key(promise) else {
            unreachable!("the given place is always tried")
        };
        if trial.lesson.is_some() && !trial.merit.is_proven {
            let could_win = Merit { is_driven: true, is_explained: true, ..trial.merit } > to_beat;
            trial.merit.is_driven = could_win && self.is_convincing(&mut trial)?;
        }
        let has_boards = trial.lesson.is_some() || trial.strays.is_some();
        self.has_seen_boards |= has_boards;
        self.can_end |= trial.merit.right_boards > 0 && transcript.ending.is_success();
        if !trial.merit.is_driven {
            trial.merit = Merit::default();
            if has_boards {
                self.first_with_boards.get_or_insert_with(|| trial.clone());
            }
        }
        Ok(trial)
    }

    /// Whether the boards of `trial`, of which none is right, are the program's answer to ours.
    ///
    /// Whatever is made of a board that was misread depends on it too. So a known mistake must
    /// explain the boards, or else the user must have given the way, the run must have gone smoothly,
    /// and an empty board must come out right.
    fn is_convincing(&mut self, trial: &mut Trial) -> Result<bool> {
        let Trial { way, probe, transcript, lesson: Some(lesson), merit, .. } = trial else {
            return Ok(false);
        };
        let size = probe.run.size();
        if !probe.is_random() && !self.depends(way, probe, transcript, &lesson.style, size)? {
            return Ok(false);
        }
        let is_as_told = *way == probe.exercise.way;
        let (boards, due) = self.answer_to_nothing(way, probe, &lesson.style)?;
        let is_full = |board: &Board| u128::from(2 * board.population()) > size.cell_count();
        if !lesson.is_oriented && boards.last().is_some_and(|last| is_full(last) != is_full(&due)) {
            lesson.style.invert();
        }
        if probe.is_random() {
            return Ok(is_as_told || !boards.first().is_some_and(Board::is_mixed));
        }
        let runs = std::slice::from_ref(&probe.run);
        let output = transcript.output(&way.output);
        if way.has(Placeholder::Cells)
            && follow_as_in(&probe.run.start.world, lesson.style.boards_in(&output, size)?)?
        {
            self.has_misplaced_cells = true;
            return Ok(false);
        }
        merit.is_explained = match lesson.style.judge(&output, runs, true)? {
            Finding::Wrong { difference, .. } => {
                let may_take_columns_first =
                    way.has(Placeholder::Cells) && difference.is_explained_by(Mistake::Transposed);
                difference.has_a_suspect() && !may_take_columns_first
            }
            Finding::Right | Finding::Unread => false,
        };
        let is_smooth = lesson.has_whole_rows && merit.ends_cleanly;
        let reads_nothing_rightly = due.is_mixed() || !boards.last().is_some_and(Board::is_mixed);
        Ok(merit.is_explained || is_as_told && is_smooth && reads_nothing_rightly)
    }

    /// Runs the program on `probe` without its live cells. Returns the boards that it prints, and
    /// the last that is due.
    fn answer_to_nothing(
        &mut self,
        way: &Way,
        probe: &Probe,
        style: &OutputStyle,
    ) -> Result<(Vec<Board>, Board)> {
        let Some(empty) = probe.exercise.emptied(&probe.input)? else {
            return Ok((Vec::new(), probe.run.start.cells.clone()));
        };
        let run = DueRun::new(&empty.worlds[0], probe.exercise.expectation(&empty))?;
        let answer = self.run(way, probe, &empty)?;
        Ok((style.boards_in(&answer.output(&way.output), run.size())?, run.last().cells.clone()))
    }

    /// Whether the boards of this `size` in `first` come again for the same board, and change for
    /// another. The other comes between, so that a seed from the clock cannot pass for both.
    pub fn depends(
        &mut self,
        way: &Way,
        probe: &Probe,
        first: &Transcript,
        style: &OutputStyle,
        size: Size,
    ) -> Result<bool> {
        let Some(other) = probe.exercise.turned_round(&probe.input)? else { return Ok(false) };
        let boards_of = |run: &Transcript| style.boards_in(&run.output(&way.output), size);
        let boards = boards_of(first)?;
        // A program that never ends is not always stopped at the same board.
        let are_same = |others: Vec<Board>| {
            !others.is_empty() && others.iter().zip(&boards).all(|(other, board)| other == board)
        };
        Ok(!are_same(boards_of(&self.run(way, probe, &other)?)?)
            && are_same(boards_of(&self.run(way, probe, &probe.input)?)?))
    }

    /// Whether a `way` gives boards of the size of another `probe`, and is seen to read it if it was
    /// seen to read the board of the `best` trial.
    pub fn copes(&mut self, way: &Way, probe: &Rc<Probe>, best: &Trial) -> Result<bool> {
        let feed = probe.exercise.feed(&probe.input, way)?;
        let Some(lesson) = best.lesson.as_ref() else { return Ok(false) };
        if self.history.last().is_some_and(|last| last.covers(&feed)) {
            return Ok(false);
        }
        let transcript = self.run(way, probe, &probe.input)?;
        let output = transcript.output(&way.output);
        let boards = lesson.style.boards_in(&output, probe.run.size())?;
        let finding = lesson.style.judge(&output, std::slice::from_ref(&probe.run), true)?;
        // Rows without their trailing blanks fit a board of any width.
        let must_be_right = best.merit.is_right && !lesson.has_whole_rows;
        let lacks_start = lesson.style.shows_start()
            && lesson.has_start
            && !boards.contains(&probe.run.start.cells);
        Ok(matches!(finding, Finding::Right)
            || !(boards.is_empty() || must_be_right || lacks_start))
    }

    /// Whether a program takes a list of no live cells to ask for a board of its own.
    pub fn fills_an_empty_board(&mut self, way: &Way, best: &Trial) -> Result<bool> {
        let Trial { probe, lesson: Some(lesson), merit, .. } = best else { return Ok(false) };
        if !merit.is_right && !merit.has_start {
            return Ok(false);
        }
        let (boards, due) = self.answer_to_nothing(way, probe, &lesson.style)?;
        let filled = boards.iter().filter(|board| board.population() > 0).count();
        // A wrong rule may fill the later boards, but not the start.
        Ok(due.population() == 0 && filled > 0 && (merit.is_right || filled == boards.len()))
    }

    /// Whether typing more leaves the boards of the `best` trial as they are, and changes what comes
    /// after them. A program that takes all its input for the board does not count.
    pub fn asks_for_more(&mut self, best: &Trial) -> Result<bool> {
        let Trial { way, probe, transcript, lesson: Some(lesson), merit, .. } = best else {
            return Ok(false);
        };
        if !merit.is_complete && merit.right_boards == 0 {
            return Ok(false);
        }
        // A program that ends when something else is typed has only run on past the end of its input.
        if self.can_end && merit.is_right && !matches!(transcript.ending, RunEnding::Exited(_)) {
            return Ok(true);
        }
        let boards_of =
            |run: &Transcript| lesson.style.boards_in(&run.output(&way.output), probe.run.size());
        let mut boards = boards_of(transcript)?;
        boards.truncate(probe.run.computed.len() + 1);
        // Where a program that keeps printing boards is stopped depends on the clock, not on its input.
        let runs_on = !merit.has_no_surplus && !matches!(transcript.ending, RunEnding::Exited(_));
        let (printed, errors) = gist(transcript);
        let is_changed = |other: &Transcript| {
            let (other_printed, other_errors) = gist(other);
            let is_cut_elsewhere = runs_on
                && !matches!(other.ending, RunEnding::Exited(_))
                && printed.iter().zip(&other_printed).all(|(one, other)| one == other);
            errors != other_errors || printed != other_printed && !is_cut_elsewhere
        };
        for reply in LATE_REPLIES {
            let longer =
                self.run(&Way { reply: Some(reply.into()), ..way.clone() }, probe, &probe.input)?;
            if boards_of(&longer)?.starts_with(&boards) && is_changed(&longer) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Lists the places in which a run may have put its boards, beginning with the `given` place.
fn places(given: &OutputPlace, transcript: &Transcript) -> Vec<OutputPlace> {
    let written: Vec<_> = transcript.files.iter().filter(|file| file.is_written).collect();
    let mut others = vec![OutputPlace::Standard];
    let names = written.iter().take(MAX_OUTPUT_FILES).map(|file| file.name.clone());
    // A file's name may hold a date or a turn, and so differ in the next run.
    let steady = names.filter(|name| !name.to_string_lossy().contains(char::is_numeric));
    others.extend(steady.map(OutputPlace::File));
    others.extend((!written.is_empty()).then_some(OutputPlace::WrittenFiles));
    others.retain(|place| place != given);
    others.insert(0, given.clone());
    others
}

/// Returns what came of a run, without its spaces and the digits of any times that it prints.
fn gist(transcript: &Transcript) -> (Vec<u8>, Vec<u8>) {
    let words = |text: &[u8]| {
        let letters =
            text.iter().filter(|byte| !byte.is_ascii_digit() && !byte.is_ascii_whitespace());
        letters.take(COMPARED_BYTES).copied().collect()
    };
    (words(&transcript.printed), words(transcript.errors.as_bytes()))
}
