//! Decides the skills that one part of an exercise asks for, each on inputs that isolate it.

use super::fitting::{explains_inside, explains_later_turns, explains_wholly, habit_behind};
use super::habit::{Grid, Habit, Values};
use super::sighting::{Patience, Sighting};
use super::{Skill, Skills};
use crate::error::Result;
use crate::judge::examiner::Examiner;
use crate::judge::exercise::{Focus, InputDraft, MAX_BOARDS, TestInput};
use crate::judge::verdict::{Fault, Verdict};
use crate::timeline::BoardSelection;
use crate::world::ModelKind;

/// After this many runs out of time, a program is taken to print nothing more.
const MAX_LATE_RUNS: usize = 2;
/// The first inputs of a random world have the extreme probabilities, on the largest board.
const RANDOM_INPUTS: usize = 6;

/// What has been learned of one program, which a later part of the exercise builds on.
#[derive(Default)]
pub struct Learned {
    /// `None` until a part has shown a habit that is known.
    habit: Option<Habit>,
    /// Whether it has changed any board. Until it does, it has no skill that concerns the turns.
    works_out: bool,
    late_runs: usize,
}

/// The runs of one program on one part.
pub struct SkillTrial<'a> {
    pub examiner: &'a Examiner<'a>,
    /// The verdict of the part's own tests.
    pub verdict: Verdict,
    pub learned: &'a mut Learned,
    /// The inputs that have been run.
    pub tried: Vec<TestInput>,
}

/// Whether the `sightings` all pass the `test`. Nobody can tell if none could be read.
fn all_pass(sightings: &[Sighting], test: impl Fn(&Sighting) -> bool) -> Option<bool> {
    let mut read = sightings.iter().filter(|seen| !seen.is_unread).peekable();
    (sightings.is_empty() || read.peek().is_some()).then(|| read.all(test))
}

/// A program that need not print its start shows that it has read it by printing what follows.
fn has_start(sightings: &[Sighting]) -> Option<bool> {
    let starts: Vec<bool> = sightings.iter().filter_map(|seen| seen.has_right_start).collect();
    if !starts.is_empty() {
        return Some(!starts.contains(&false));
    }
    let has_read = sightings.iter().any(|seen| !seen.boards.is_empty());
    all_pass(sightings, |_| has_read)
}

impl SkillTrial<'_> {
    /// Decides the `asked` skills, except `Struct`, which needs no run.
    pub fn decide(&mut self, asked: &[Skill]) -> Result<Skills> {
        let mut skills = if asked.contains(&Skill::Random) {
            self.of_random_world()?
        } else if asked.contains(&Skill::Result) {
            Skills::from([(Skill::Result, self.shows_result()?)])
        } else {
            self.of_given_world()?
        };
        skills.retain(|skill, _| asked.contains(skill));
        Ok(skills)
    }

    fn see(&mut self, input: TestInput, patience: Patience) -> Result<Sighting> {
        if self.learned.late_runs >= MAX_LATE_RUNS {
            return Ok(Sighting::blank(input));
        }
        self.tried.push(input.clone());
        let seen = Sighting::of(self.examiner, input, patience)?;
        self.learned.late_runs += usize::from(seen.is_out_of_time);
        Ok(seen)
    }

    fn see_all(&mut self, focus: Focus) -> Result<Vec<Sighting>> {
        let mut inputs = self.examiner.exercise.isolating_inputs(focus);
        let patience = match (focus, self.verdict) {
            (Focus::Stop, Verdict::Timeout | Verdict::OutputLimit) => Patience::FirstCase,
            (Focus::Stop, _) => Patience::WholeRun,
            _ => Patience::FirstBoards,
        };
        if focus == Focus::Stop {
            inputs.retain(|input| self.history(input).is_some());
        }
        inputs.into_iter().map(|input| self.see(input, patience)).collect()
    }

    /// Returns the habit to hold the program to. One that is not known excuses nothing.
    fn habit(&self) -> Habit {
        self.learned.habit.unwrap_or_default()
    }

    fn of_given_world(&mut self) -> Result<Skills> {
        let turns = self.see_all(Focus::Turn)?;
        let edges = self.see_all(Focus::Edges)?;
        let rules = self.see_all(Focus::Rule)?;
        let has_turn = self.learn_habit(&turns, &edges, &rules);
        let has_rule = self.has_rule(&rules);
        let extremes = self.see_all(Focus::Extremes)?;
        let stops = self.see_all(Focus::Stop)?;
        let habit = self.habit();
        // To stop at once is a fault in knowing when to stop.
        let copes = |seen: &Sighting| {
            explains_inside(habit, seen) || seen.boards.is_empty() && seen.first_board().is_some()
        };
        let mut skills = Skills::from([
            (Skill::Turn, has_turn),
            (Skill::Edges, all_pass(&edges, |seen| explains_wholly(habit, seen))),
            (Skill::Species, has_rule),
            (Skill::Rule, has_rule),
            (Skill::Stop, all_pass(&stops, |seen| self.stops_rightly(seen))),
            (Skill::Extremes, all_pass(&extremes, copes)),
        ]);
        if self.examiner.exercise.has_several_cases {
            skills.insert(Skill::Cases, self.takes_several_cases(&stops)?);
        }
        if !self.learned.works_out && self.examiner.exercise.fixed_turns() != Some(0) {
            // Nothing is known of a program that could not be read, and an idle one has earned nothing.
            skills = skills.into_keys().map(|skill| (skill, has_turn)).collect();
        }
        skills.insert(Skill::Start, has_start(&[&turns[..], &edges].concat()));
        let laid_out = [&turns[..], &stops, &extremes[..extremes.len().min(1)]].concat();
        let layouts: Vec<bool> = laid_out.iter().filter_map(|seen| seen.has_right_layout).collect();
        let has_layout = !layouts.is_empty() && !layouts.contains(&false);
        skills.insert(Skill::Layout, Some(has_layout && self.verdict != Verdict::Layout));
        Ok(skills)
    }

    /// Learns the program's habit from the sightings of its `turns`, and tells whether it is right.
    fn learn_habit(
        &mut self,
        turns: &[Sighting],
        edges: &[Sighting],
        rules: &[Sighting],
    ) -> Option<bool> {
        let exercise = self.examiner.exercise;
        let has_changed = |seen: &&Sighting| {
            seen.boards.first().is_some_and(|board| *board != Grid::of(&seen.input).start())
        };
        let mut changed: Vec<&Sighting> = turns.iter().filter(has_changed).collect();
        if changed.is_empty() {
            // A program that counts only its own species finds nothing to do among rivals.
            changed = rules.iter().filter(has_changed).collect();
        }
        self.learned.works_out = !changed.is_empty();
        let Some(&first) = changed.first() else { return all_pass(turns, |_| false) };
        let of_all = habit_behind(&changed, edges, exercise);
        // The first input keeps away from the edges even if the board is updated in place.
        self.learned.habit = of_all.or_else(|| habit_behind(&[first], edges, exercise));
        let follows = |habit: Habit| {
            changed.iter().all(|seen| !seen.has_fractions && explains_later_turns(habit, seen))
        };
        Some(of_all.is_some_and(|habit| habit.has_right_turn() && follows(habit)))
    }

    /// Decides whether the program heeds the species or the rule's numbers, and learns if it does not.
    fn has_rule(&mut self, rules: &[Sighting]) -> Option<bool> {
        let habit = self.habit();
        let is_shown = self.learned.habit.is_some() && habit.has_right_rule();
        let has_rule = all_pass(rules, |seen| explains_inside(habit, seen));
        let mistaken = habit.mistaking_species();
        if has_rule == Some(false) && rules.iter().all(|seen| explains_inside(mistaken, seen)) {
            self.learned.habit = Some(mistaken);
        }
        has_rule.map(|has| has && is_shown)
    }

    /// Lists the boards after the start that the program's habit gives for `input`, up to where it
    /// should stop. There is no such place if an ecosystem goes round in a circle that its rule
    /// cannot have.
    fn history(&self, input: &TestInput) -> Option<Vec<Values>> {
        let exercise = self.examiner.exercise;
        let turns = input.draft.turns;
        // The run ends if the next board is one of so many latest boards.
        let watched = match (exercise.kind(), turns) {
            (ModelKind::Ecosystem, _) => 1 + usize::from(exercise.can_end_in_cycle()),
            (ModelKind::Life, None) => usize::MAX,
            (ModelKind::Life, Some(_)) => 0,
        };
        let mut boards = vec![Grid::of(input).start()];
        for _ in 0..turns.unwrap_or(MAX_BOARDS).min(MAX_BOARDS) {
            let next = self.habit().step(input, &boards[boards.len() - 1]);
            let has_ended = boards.iter().rev().take(watched).any(|board| *board == next);
            if has_ended {
                return Some(boards.split_off(1));
            }
            boards.push(next);
        }
        turns.map(|_| boards.split_off(1))
    }

    /// Whether nothing shows that the program stops too soon or too late. Boards that part from
    /// its habit's show nothing.
    fn stops_rightly(&self, seen: &Sighting) -> bool {
        if !seen.is_closed || seen.miscounts || self.habit().extra_turns != 0 {
            return false;
        }
        let Some(due) = self.history(&seen.input) else { return true };
        let is_whole = seen.sure_boards == seen.boards.len();
        let is_lively = !due.array_windows().any(|[one, other]| one == other)
            && due.iter().all(|board| board.iter().any(|&value| value > 0));
        match (self.examiner.exercise.printed_boards(), &seen.boards[..]) {
            (BoardSelection::All, boards) => {
                let last = due.last().cloned().unwrap_or_else(|| Grid::of(&seen.input).start());
                let too_long = [&due[..], &[self.habit().step(&seen.input, &last)]].concat();
                let is_too_short = boards.len() < due.len() && due.starts_with(boards);
                !is_too_short && !boards.starts_with(&too_long) || !is_whole && !is_lively
            }
            (BoardSelection::Final, [result]) => {
                due.last() == Some(result) || !due.contains(result)
            }
            (BoardSelection::Final, boards) => boards.is_empty() && due.is_empty(),
            (BoardSelection::Cycle, _) => true,
        }
    }

    /// Whether the program prints for several cases just what it has printed for each of the
    /// `singles`, and then ends.
    fn takes_several_cases(&mut self, singles: &[Sighting]) -> Result<Option<bool>> {
        let Some(first) = singles.iter().rfind(|seen| seen.is_closed) else {
            return Ok(Some(false));
        };
        let draft = &first.input.draft;
        // Life's boards are listed at one size, and all its cases have the same number of turns.
        let goes_along = |seen: &&Sighting| {
            let other = &seen.input.draft;
            let is_ecosystem = self.examiner.style.is_none();
            seen.is_closed
                && other.turns == draft.turns
                && (is_ecosystem || other.cases[0].sides() == draft.cases[0].sides())
        };
        let mut chosen = vec![first];
        chosen.extend(singles.iter().filter(goes_along));
        for count in (2..=chosen.len()).rev() {
            let cases = chosen[..count].iter().map(|seen| seen.input.draft.cases[0].clone());
            let together = InputDraft { cases: cases.collect(), ..*draft };
            let Some(input) = self.examiner.exercise.legal_input(together) else { continue };
            if self.examiner.style.is_some() && self.examiner.examine(&input)?.fault.is_none() {
                return Ok(Some(true));
            }
            let seen = self.see(input, Patience::WholeRun)?;
            let listing: Values =
                chosen[..count].iter().flat_map(|one| one.listing.clone()).collect();
            return Ok(all_pass(&[seen], |seen| seen.has_ended && seen.listing == listing));
        }
        Ok(Some(true))
    }

    /// Whether the program prints just the board that its own turns lead to.
    fn shows_result(&mut self) -> Result<Option<bool>> {
        if self.verdict == Verdict::Accepted || !self.learned.works_out {
            return Ok(Some(self.learned.works_out));
        }
        let habit = self.habit();
        let stops = self.see_all(Focus::Stop)?;
        let is_its_own =
            |seen: &Sighting| self.learned.habit.is_none() || explains_inside(habit, seen);
        Ok(all_pass(&stops, |seen| self.stops_rightly(seen) && is_its_own(seen)))
    }

    /// Judges the random worlds by their starts alone, and the turns apart from those.
    fn of_random_world(&mut self) -> Result<Skills> {
        let mut has_random = Some(true);
        let mut has_turn = Some(true);
        let inputs = match self.verdict {
            Verdict::Accepted => Vec::new(),
            _ => self.examiner.exercise.inputs(self.examiner.runner.progress)?,
        };
        for input in inputs.iter().take(RANDOM_INPUTS) {
            let examination = self.examiner.examine(input)?;
            let has_start = examination.own_start.is_some();
            match examination.fault {
                None => {}
                Some(Fault::Unread | Fault::Edgeless) => has_random = None,
                Some(Fault::Density { .. }) => has_random = Some(false),
                Some(_) if has_start => has_turn = Some(false),
                Some(_) => has_random = Some(false),
            }
            if has_random != Some(true) {
                // The turns of a world that is wrong from its start are not compared.
                has_turn = has_turn.filter(|&has| !has).or(has_random);
                break;
            }
        }
        Ok(Skills::from([(Skill::Random, has_random), (Skill::Turn, has_turn)]))
    }
}
