//! Finds the habit that explains what a program has printed.

use super::habit::{Grid, Habit};
use super::sighting::Sighting;
use crate::geometry::Pos;
use crate::judge::exercise::Exercise;
use crate::life::{Counts, Neighbourhood, Rule};
use crate::timeline::BoardSelection;
use crate::world::ModelKind;

/// Whether two boards of `seen` agree in the `cells`.
fn agree(seen: &Sighting, one: &[i64], other: &[i64], cells: &[Pos]) -> bool {
    let grid = Grid::of(&seen.input);
    cells.iter().all(|&at| one[grid.index(at)] == other[grid.index(at)])
}

/// Whether `habit` gives these `cells` of the first board of `seen`.
fn explains(habit: Habit, seen: &Sighting, cells: &[Pos]) -> bool {
    seen.first_board().is_some_and(|board| {
        let predicted = habit.after(&seen.input, &Grid::of(&seen.input).start(), seen.first_turn);
        agree(seen, &predicted, &board, cells)
    })
}

pub fn explains_inside(habit: Habit, seen: &Sighting) -> bool {
    explains(habit, seen, &Grid::of(&seen.input).inside(seen.first_turn))
}

pub fn explains_wholly(habit: Habit, seen: &Sighting) -> bool {
    explains(habit, seen, &Grid::of(&seen.input).cells())
}

/// Whether each later board of `seen` follows by `habit` from the board before it.
pub fn explains_later_turns(habit: Habit, seen: &Sighting) -> bool {
    let inside = Grid::of(&seen.input).inside(1);
    let mut steps = seen.boards[..seen.sure_boards].array_windows();
    steps.all(|[before, after]| agree(seen, &habit.step(&seen.input, before), after, &inside))
}

/// Returns the Life rule that gives every turn of the `sightings` inside their boards, if some rule
/// does and it heeds the neighbours. What they do not show of it is taken to be right.
fn rule_behind(sightings: &[&Sighting], usual: [Counts; 2]) -> Option<Rule> {
    let mut outcomes = [[None; 9]; 2];
    for seen in sightings.iter().filter(|seen| seen.first_turn == 1) {
        let grid = Grid::of(&seen.input);
        let boards = [&[grid.start()], &seen.boards[..seen.sure_boards]].concat();
        for [before, after] in boards.array_windows() {
            for at in grid.inside(1) {
                let patch = grid.patch(before, at);
                let count = usize::from(Neighbourhood::Moore.count(patch));
                outcomes[usize::from(patch.is_alive())][count] = Some(after[grid.index(at)] > 0);
            }
        }
    }
    let heeds = |row: &[Option<bool>; 9]| row.contains(&Some(true)) && row.contains(&Some(false));
    let counts = [0, 1].map(|state| {
        let row = outcomes[state];
        Counts::from_fn(|count| row[usize::from(count)].unwrap_or(usual[state].contains(count)))
    });
    outcomes.iter().any(heeds).then(|| Rule::of_counts(counts, Neighbourhood::Moore))
}

/// Lists the rules that differ from the `usual` one in their births or in their survivals, and have
/// one range of counts there, or none.
fn rules_near(usual: [Counts; 2]) -> impl Iterator<Item = Rule> {
    let ranges = (0..=8).flat_map(|low| (low..=8).map(move |high| Counts::between(low, high)));
    let sets = ranges.chain([Counts::default()]);
    let pairs = sets.flat_map(move |set| [[set, usual[1]], [usual[0], set]]);
    pairs.map(|counts| Rule::of_counts(counts, Neighbourhood::Moore))
}

/// Returns the likeliest habit that gives the inside of all the `sightings`. The boards that try the
/// `edges` settle a tie, since only a mean at the edges can end in a half.
pub fn habit_behind(
    sightings: &[&Sighting],
    edges: &[Sighting],
    exercise: &Exercise,
) -> Option<Habit> {
    let mut candidates = Habit::candidates(
        exercise.ecosystem_rule(),
        exercise.printed_boards() == BoardSelection::All,
    );
    if let (ModelKind::Life, Some(usual)) = (exercise.kind(), exercise.rule().life_like_counts()) {
        // A result after several turns does not show the rule cell by cell.
        let rules = rule_behind(sightings, usual).into_iter().chain(rules_near(usual));
        candidates.extend(rules.map(Habit::of_rule));
    }
    let fits = |&habit: &Habit| sightings.iter().all(|seen| explains_inside(habit, seen));
    let mut habits =
        candidates.into_iter().chain(Habit::slips(exercise.ecosystem_rule())).filter(fits);
    let likeliest = habits.next()?;
    let fits_edges = |&habit: &Habit| edges.iter().all(|seen| explains_wholly(habit, seen));
    let is_settled = likeliest.has_right_turn() || fits_edges(&likeliest);
    Some(if is_settled { likeliest } else { habits.find(fits_edges).unwrap_or(likeliest) })
}
