//! The census of an ecosystem: its regions, which are the groups of cells that exchange life.
//!
//! Species never change, so neither do the regions, and each levels out as if it were alone. One
//! run of the whole board therefore tells the fate of them all.

use std::cmp::Reverse;

use super::disjoint_sets::DisjointSets;
use crate::ecosystem::{Ecosystem, EcosystemKernel};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, pos, size};
use crate::life::Board;
use crate::support::progress::Progress;
use crate::words::{Message, Value, msg};

/// One group of cells that exchange life, or a cell that exchanges with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub cells: u32,
    /// The least and the greatest life on the last board.
    pub lives: [u32; 2],
    /// The turn of the last change, or the first turn if there was none. It is `None` if the region
    /// still changes where the run ends.
    pub settled: Option<u64>,
    /// The index of the region's first cell, in reading order.
    first: u32,
}

impl Region {
    /// The one life that all the cells end with, if they do.
    pub fn life(&self) -> Option<u32> {
        let [least, greatest] = self.lives;
        (least == greatest && self.settled.is_some()).then_some(least)
    }

    /// The last life, or the range of the last lives.
    pub fn lives_in_words(&self) -> Value {
        let [least, greatest] = self.lives.map(|life| life.to_string());
        if least == greatest { least.into() } else { Value::joined([least, greatest], "–") }
    }

    /// Says what becomes of the region.
    pub fn fate(&self) -> Message {
        let life = self.lives_in_words();
        match (self.settled, self.life()) {
            (None, _) => msg!("region-unsettled", life),
            (Some(turn), Some(_)) => msg!("region-level", life, turn),
            (Some(turn), None) => msg!("region-uneven", life, turn),
        }
    }
}

/// All the regions of one board.
pub struct Regions {
    /// The largest come first, and those of one size in reading order.
    pub list: Vec<Region>,
    /// For each cell, the number that it shares with the other cells of its region.
    labels: Vec<u32>,
    size: Size,
    /// The turn of the last board.
    last_turn: u64,
    /// Whether the run was cut off before its end.
    is_cut_off: bool,
}

impl Regions {
    /// Finds the regions of `start`, which is the board of `first_turn`, and runs it for up to
    /// `turns` turns.
    pub fn of(start: &Ecosystem, first_turn: u64, turns: u64, progress: &Progress) -> Result<Self> {
        let sets = join_neighbours(start, progress)?;
        let mut last_changes = vec![0; sets.count()];
        let labels = sets.into_labels();
        let mut kernel = EcosystemKernel::default();
        let mut last = start.clone();
        let taken = kernel.advance_watching(&mut last, turns, progress, |cell, turn| {
            let latest = &mut last_changes[labels[cell] as usize];
            *latest = turn.max(*latest);
        })?;

        let mut list = Vec::<Region>::with_capacity(last_changes.len());
        for (cell, (&label, &life)) in labels.iter().zip(last.lives()).enumerate() {
            match list.get_mut(label as usize) {
                Some(region) => {
                    region.cells += 1;
                    region.lives = [region.lives[0].min(life), region.lives[1].max(life)];
                }
                None => {
                    let settled = Some(first_turn + last_changes[label as usize]);
                    list.push(Region { cells: 1, lives: [life; 2], settled, first: cell as u32 });
                }
            }
        }
        let is_cut_off = taken == turns && kernel.advance(&mut last.clone(), 1, progress)? > 0;
        if is_cut_off || last.rule().can_cycle() {
            let mut next = last.clone();
            next.begin_run();
            kernel.advance(&mut next, 1, progress)?;
            for (&label, (now, next)) in labels.iter().zip(last.lives().iter().zip(next.lives())) {
                if now != next {
                    list[label as usize].settled = None;
                }
            }
        }
        // Lone cells may be millions, and are in order already.
        let mut groups = Vec::from_iter(list.extract_if(.., |region| region.cells > 1));
        groups.sort_unstable_by_key(|region| (Reverse(region.cells), region.first));
        list.splice(..0, groups);
        Ok(Self { list, labels, size: start.size(), last_turn: first_turn + taken, is_cut_off })
    }

    /// Counts the regions, and says when the last of them settles.
    pub fn message(&self) -> Message {
        let count = self.list.len();
        let changing = self.list.iter().filter(|region| region.settled.is_none()).count();
        match changing {
            0 => msg!("regions-settle", count, turn = self.last_turn),
            _ if self.is_cut_off => msg!("regions-cut-off", count, changing, turn = self.last_turn),
            _ => msg!("regions-cycle", count, changing),
        }
    }

    /// The first cell of `region`, in reading order.
    pub fn first_cell(&self, region: &Region) -> Pos {
        let index = u64::from(region.first);
        pos((index % self.size.width) as i64, (index / self.size.width) as i64)
    }

    /// A board on which the cells of `region` are alive.
    pub fn cells_of(&self, region: &Region) -> Result<Board> {
        let label = self.labels[region.first as usize];
        let mut board = Board::new(self.size)?;
        for (row, y) in self.labels.chunks(self.size.width as usize).zip(0..) {
            let mut x = 0;
            for run in row.chunk_by(u32::eq) {
                if run[0] == label {
                    board.fill(Rect::new(pos(x, y), size(run.len() as u64, 1)), true);
                }
                x += run.len() as i64;
            }
        }
        Ok(board)
    }
}

/// Joins every two cells that count for each other.
fn join_neighbours(board: &Ecosystem, progress: &Progress) -> Result<DisjointSets> {
    let species = board.species_ids();
    let rule = board.rule();
    let area = board.area();
    let index = |at: Pos| (at.y * area.right + at.x) as usize;
    let mut sets = DisjointSets::new(species.len());
    // Each pair is met once, from its later cell.
    let steps_back: Vec<Pos> = rule.steps().filter(|step| (step.y, step.x) < (0, 0)).collect();
    let mut counting = vec![0; area.right as usize];
    for y in 0..area.bottom {
        progress.check()?;
        for &step in &steps_back {
            // Three stretches of the row have their neighbours in an unbroken stretch too.
            let last = area.right - 1;
            for columns in [0..1, 1..last, last.max(1)..area.right] {
                let first = pos(columns.start, y);
                let near = if board.wraps() { area.wrapped(first + step) } else { first + step };
                if columns.is_empty() || !area.contains(near) {
                    continue;
                }
                let [own, near] = [first, near].map(index);
                let pairs = species[own..].iter().zip(&species[near..]).take(columns.count());
                // Listing the pairs first spares a branch that a random board would mispredict.
                let mut count = 0;
                for (offset, (one, other)) in pairs.enumerate() {
                    counting[count] = offset;
                    count += usize::from((one != other) | rule.same_species);
                }
                for offset in &counting[..count] {
                    sets.join((own + offset) as u32, (near + offset) as u32);
                }
            }
        }
    }
    Ok(sets)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::test_support::{any_ecosystem_rule, naive_ecosystem, naive_run, seeded, world};
    use crate::world::{World, parse_species};

    /// The cells that exchange life with `first`, found by a search from it.
    fn region_around(board: &Ecosystem, first: Pos) -> Vec<Pos> {
        let mut found = vec![first];
        let mut searched = 0;
        while let Some(&at) = found.get(searched) {
            searched += 1;
            for (near, other) in board.neighbours(at) {
                if board.rule().counts(board.get(at).unwrap(), other) && !found.contains(&near) {
                    found.push(near);
                }
            }
        }
        found
    }

    proptest! {
        #![proptest_config(seeded(256))]
        #[test]
        fn regions_are_those_of_a_search_and_a_naive_run(
            width in 1..12u64, height in 1..9u64, rule in any_ecosystem_rule(), wraps: bool,
            greatest in prop::sample::select(&[1, 3, 500, 1 << 30][..]),
            turns in prop_oneof![Just(u64::MAX), 0..6u64], seed: u64,
        ) {
            let species = parse_species("a:4,b").unwrap();
            let drawn = World::seeded_ecosystem(size(width, height), species, 0..=greatest, seed);
            let start = drawn.unwrap().ecosystem().unwrap().under(rule, wraps);
            let run = naive_run(&start, turns);
            let last = &run[run.len() - 1];
            let regions = Regions::of(&start, 10, turns, &Progress::default()).unwrap();
            prop_assert!(regions.list.is_sorted_by_key(|region| Reverse(region.cells)));
            let all: u32 = regions.list.iter().map(|region| region.cells).sum();
            prop_assert_eq!(u64::from(all), width * height);
            for region in &regions.list {
                let cells = region_around(&start, regions.first_cell(region));
                let outlined = regions.cells_of(region).unwrap();
                prop_assert_eq!(region.cells as usize, cells.len());
                prop_assert!(start.area().cells().all(|at| outlined.get(at) == cells.contains(&at)));
                let lives = |board: &Ecosystem| {
                    Vec::from_iter(cells.iter().map(|&at| board.get(at).unwrap().life))
                };
                let changed = (1..run.len()).rfind(|&turn| lives(&run[turn]) != lives(&run[turn - 1]));
                let has_settled = lives(&naive_ecosystem(last)) == lives(last);
                let settled = has_settled.then_some(10 + changed.unwrap_or(0) as u64);
                prop_assert_eq!(region.settled, settled);
                let range = [lives(last).into_iter().min(), lives(last).into_iter().max()];
                prop_assert_eq!(region.lives.map(Some), range);
            }
        }
    }

    #[test]
    fn a_wall_parts_two_regions() {
        let board = world("1 6\na 9 b 0 b 5 b 7 a 1 b 100");
        let regions =
            Regions::of(board.ecosystem().unwrap(), 0, 999, &Progress::default()).unwrap();
        let found = Vec::from_iter(regions.list.iter().map(|region| (region.cells, region.life())));
        assert_eq!(found, [(3, Some(29)), (2, Some(4)), (1, Some(5))]);
        assert_eq!(regions.list[1].fate().to_string(), "life 4 from turn 1");
    }
}
