//! Learns how to drive a Life program and how it prints, before it is tested.
//!
//! The program is run on a telling board in the way that the user gave. If that yields no board that
//! depends on ours, or no clean end, then `ways` lists others that differ a little from the best so
//! far. Each `trial` that does better is taken, until one does all that is asked. If none yields a
//! board, `giving_up` says why.

mod bench;
mod clues;
mod giving_up;
mod own_turns;
mod probe;
#[cfg(test)]
mod tests;
mod trial;
mod ways;

use std::rc::Rc;

use bench::Bench;
use clues::Clues;
use probe::Probe;
use trial::Trial;

use super::exercise::template::Placeholder;
use super::exercise::way::Way;
use super::exercise::{Exercise, Spread};
use super::outcome::NotJudged;
use super::program::SourceProgram;
use super::runner::{Limits, Runner};
use crate::check::OutputStyle;
use crate::error::{Error, Result};
use crate::words::{Message, msg};

/// Of the names under which the board was offered, this many are tried alone.
const MAX_LONE_NAMES: usize = 24;

/// How to test one program.
pub struct Driving {
    pub way: Way,
    pub style: OutputStyle,
    /// The width and the height of the only boards that it takes.
    pub fixed_size: Option<(usize, usize)>,
    /// Whether it printed all the boards that were due, and then went on.
    pub outruns: bool,
    /// Whether it takes the dead ring of the sample for part of its world.
    pub is_unframed: bool,
    /// Whether it cannot be given a board with no live cell.
    pub needs_a_live_cell: bool,
    /// Whether it got the telling board right.
    is_right: bool,
    /// Whether it failed to print a board of another size that it was given.
    fails_other_sizes: bool,
}

pub struct Calibration {
    /// How often the program was run.
    pub runs: usize,
    pub result: Result<Driving, NotJudged>,
}

impl Driving {
    /// Says how this differs from the `given` way, if it does.
    pub fn describe(&self, given: &Way) -> Option<Message> {
        ways::describe(self, given)
    }

    /// Returns the exercise as this program takes it, if that needs other inputs.
    pub fn own_exercise(&self, exercise: &Exercise) -> Option<Exercise> {
        let mut own = exercise.unframed.as_deref().filter(|_| self.is_unframed).cloned();
        if let Some(size) = self.fixed_size {
            own = Some(own.as_ref().unwrap_or(exercise).with_fixed_size(size));
        }
        if self.needs_a_live_cell {
            own = Some(own.as_ref().unwrap_or(exercise).without_empty_boards());
        }
        own
    }

    fn new(way: Way, style: OutputStyle) -> Self {
        Self {
            way,
            style,
            fixed_size: None,
            outruns: false,
            is_unframed: false,
            needs_a_live_cell: false,
            is_right: false,
            fails_other_sizes: false,
        }
    }

    fn is_sound(&self) -> bool {
        self.is_right && !self.fails_other_sizes
    }
}

pub fn calibrate(
    runner: Runner,
    exercise: &Exercise,
    limits: Limits,
    source: Option<&SourceProgram>,
) -> Result<Calibration> {
    let mut search =
        Search { bench: Bench::new(runner, limits), exercise, clues: Clues::of(source) };
    let mut result = search.run()?;
    let is_doubtful = match &result {
        Ok(driving) => !driving.is_sound(),
        Err(_) => search.bench.has_seen_boards,
    };
    if let Some(unframed) = exercise.unframed.as_deref().filter(|_| is_doubtful) {
        search.exercise = unframed;
        if let Ok(driving) = search.run()?
            && (driving.is_sound() || result.is_err())
        {
            result = Ok(Driving { is_unframed: true, ..driving });
        }
    }
    Ok(Calibration { runs: search.bench.runs(), result })
}

struct Search<'a> {
    bench: Bench<'a>,
    exercise: &'a Exercise,
    clues: Clues,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Result<Driving, NotJudged>> {
        let exercise = self.exercise;
        let probe = Probe::new(exercise, exercise.probe_size(), Spread::Everywhere)?;
        let probe = probe.ok_or_else(|| Error::Invalid(msg!("exercise-no-legal-input")))?;
        let first = self.bench.first_trial(&exercise.way, &probe)?;
        self.clues.read_menu(&first.transcript.printed);
        let mut best = first.clone();
        if !best.merit.is_driven {
            best = self.at_its_own_size(&first, &first)?.unwrap_or(best);
        }
        // The way may be right, and the program fail on this one board.
        let square = exercise.other_probe_sizes(probe.size()).pop();
        let others = [Some((probe.size(), Spread::Inland)), square.zip(Some(Spread::Everywhere))];
        for (size, spread) in others.into_iter().flatten() {
            if !best.merit.is_driven
                && !self.bench.has_misplaced_cells
                && let Some(probe) = Probe::new(exercise, size, spread)?
            {
                self.try_to_beat(&mut best, &exercise.way, &probe)?;
            }
        }
        let is_as_told = best.merit.is_driven;
        // On a square, a way works whichever side the program takes first.
        if !is_as_told
            && !exercise.allows_a_fixed_size()
            && let (width, height) = probe.size()
            && let Some(square) = exercise.square_of(width.min(height)).filter(|_| width != height)
        {
            best.probe = Probe::new(exercise, square, Spread::Everywhere)?.unwrap_or(best.probe);
        }
        let mut last_clean = None;
        while !best.merit.is_settled() {
            let before = best.clone();
            if !self.improve(&mut best, is_as_told)? {
                break;
            }
            last_clean = before.merit.ends_cleanly.then_some(before).or(last_clean);
        }
        // A program must not be failed for what a way of our own making has done to it.
        if let Some(clean) = last_clean
            && !best.merit.ends_cleanly
            && !self.bench.asks_for_more(&best)?
        {
            best = clean;
        }
        let may_be_misread = self.bench.has_misplaced_cells && !best.merit.is_proven;
        let is_only_misshapen = !is_as_told && !best.merit.is_right && first.is_misshapen();
        if !best.merit.is_driven || may_be_misread || is_only_misshapen {
            return self.give_up(&first);
        }
        self.keep_one_name(&mut best)?;
        let driving = self.finish(&best)?;
        Ok(self.objection_to(&best, &driving)?.map_or(Ok(driving), Err))
    }

    /// Tries a `way`, and makes it the `best` if it is better. Returns whether it was.
    fn try_to_beat(&mut self, best: &mut Trial, way: &Way, probe: &Rc<Probe>) -> Result<bool> {
        let Some(mut trial) = self.bench.trial(way, probe, best.merit)? else { return Ok(false) };
        if !trial.merit.is_driven
            && let Some(resized) = self.at_its_own_size(&trial, best)?
        {
            trial = resized;
        }
        let is_better = trial.merit > best.merit;
        if is_better {
            *best = trial;
        }
        Ok(is_better)
    }

    /// Tries again with a board of the size that the program has printed, if that may be its own.
    fn at_its_own_size(&mut self, trial: &Trial, best: &Trial) -> Result<Option<Trial>> {
        let Some(strays) = trial.strays.as_ref().filter(|_| self.exercise.allows_a_fixed_size())
        else {
            return Ok(None);
        };
        let size = strays.size();
        // A border may have been read as cells.
        for (sides, ends) in [(0, 0), (2, 2), (0, 2)] {
            let size = (size.width as usize - sides, size.height as usize - ends);
            if let Some(probe) = Probe::of_fixed_size(self.exercise, size)?
                && let Some(resized) = self.bench.trial(&trial.way, &probe, best.merit)?
                && resized.merit.is_proven
            {
                return Ok(Some(resized));
            }
        }
        Ok(None)
    }

    /// Tries the ways near the `best`, up to the first that is better. Returns whether one was.
    fn improve(&mut self, best: &mut Trial, is_as_told: bool) -> Result<bool> {
        let probe = best.probe.clone();
        for way in ways::near(best, is_as_told, self.exercise, &self.clues) {
            if self.try_to_beat(best, &way, &probe)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds which of the names under which the board was offered is needed, if any is.
    fn keep_one_name(&mut self, best: &mut Trial) -> Result<()> {
        let names = best.way.other_files.clone();
        let lone = names.iter().take(MAX_LONE_NAMES).map(|name| vec![name.clone()]);
        for other_files in std::iter::once(Vec::new()).chain(lone).filter(|few| *few != names) {
            let way = Way { other_files, ..best.way.clone() };
            if let Some(trial) = self.bench.trial(&way, &best.probe, Default::default())?
                && trial.merit >= best.merit
            {
                *best = trial;
                break;
            }
        }
        Ok(())
    }

    /// Settles what the `best` trial has left open: the end of the program, and other sizes.
    fn finish(&mut self, best: &Trial) -> Result<Driving> {
        let Some(lesson) = &best.lesson else {
            unreachable!("a driven program has taught a style")
        };
        let mut way = best.way.clone();
        way.conventions.is_width_first &= self.exercise.states_size_in(&way);
        way.keeps_asking = !best.merit.ends_cleanly && self.bench.asks_for_more(best)?;
        let outruns = best.merit.is_right && !best.merit.has_no_surplus && !way.goes_on();
        let fixed_size = best.probe.is_fixed.then(|| best.probe.size());
        let is_right = best.merit.is_right;
        let mut driving =
            Driving { fixed_size, outruns, is_right, ..Driving::new(way, lesson.style.clone()) };
        driving.needs_a_live_cell = driving.way.needs_a_live_cell()
            || driving.way.has(Placeholder::Cells)
                && self.bench.fills_an_empty_board(&driving.way, best)?;
        if fixed_size.is_none() && !self.exercise.way.asks_for_a_random_world() {
            self.try_other_sizes(&mut driving, best)?;
        }
        Ok(driving)
    }

    /// Finds out whether the program takes its width first, or takes boards of only one size.
    fn try_other_sizes(&mut self, driving: &mut Driving, best: &Trial) -> Result<()> {
        let sizes = self.exercise.other_probe_sizes(best.probe.size());
        for &size in &sizes {
            let Some(probe) = Probe::new(self.exercise, size, Spread::Everywhere)? else {
                return Ok(());
            };
            let mut swapped = driving.way.clone();
            swapped.conventions.is_width_first ^= true;
            for way in [driving.way.clone(), swapped] {
                if self.bench.copes(&way, &probe, best)? {
                    driving.way = way;
                    return Ok(());
                }
            }
            if !self.exercise.allows_a_fixed_size() {
                driving.fails_other_sizes = true;
                return Ok(());
            }
        }
        driving.fixed_size = (!sizes.is_empty()).then(|| best.probe.size());
        Ok(())
    }
}
