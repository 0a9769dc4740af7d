//! Cuts a pattern into groups that never come near each other, and a periodic group into parts that
//! do not need each other.
//!
//! Parts are found in two steps. First the cells fall into islands: cells are in one island if they
//! together bring a cell to life or keep it alive. Islands can still need each other, because one
//! may prevent a birth that another would cause alone. So a search then joins as few islands as it
//! can, until no part alone would cause such a birth.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::universe::{Universe, bounds};
use crate::error::Result;
use crate::experiment::disjoint_sets::DisjointSets;
use crate::geometry::Pos;
use crate::life::Patch;
use crate::support::progress::Progress;

/// How many choices the search tries for one cluster of islands. After that, it joins each part
/// with the first part that it could need.
const MAX_CHOICES: u32 = 200;

/// Live cells, each with the index of a starting cell that it descends from.
type Descendants = Vec<(Pos, u32)>;

/// The cells after `lead` turns, in groups. Cells are in one group if their ancestors or
/// descendants ever affect the same place, during the lead or in `turns` more turns. The lead ties
/// a fading spark to the object that threw it. The first turn must be even, and so must both
/// numbers if the tables alternate. Returns `None` if the pattern grows fourfold meanwhile.
pub fn groups(
    universe: &Universe,
    cells: &[Pos],
    [lead, turns]: [u64; 2],
    progress: &Progress,
) -> Result<Option<Vec<Vec<Pos>>>> {
    let mut sets = DisjointSets::new(cells.len());
    let mut live: Descendants = cells.iter().copied().zip(0..).collect();
    let mut seen =
        FxHashMap::<Pos, (Patch, u32)>::with_capacity_and_hasher(5 * cells.len(), <_>::default());
    let mut grouped = Vec::new();
    for turn in 0..lead + turns {
        progress.check()?;
        if turn == lead {
            grouped.clone_from(&live);
        }
        if live.len() > 4 * cells.len() + 1000 {
            return Ok(None);
        }
        for (cell, ancestor) in live.drain(..) {
            universe.for_each_affected(cell, |place, alone| {
                let (patch, first) = seen.entry(place).or_insert((alone, ancestor));
                *patch |= alone;
                if *first != ancestor {
                    sets.join(*first, ancestor);
                }
            });
        }
        let survivors = seen.drain().filter(|(_, (patch, _))| universe.lives(*patch, turn));
        live.extend(survivors.map(|(place, (_, ancestor))| (place, sets.find(ancestor))));
    }
    Ok(Some(sets.group(grouped)))
}

/// Like [`groups`] with no lead, but far quicker, given the `births` that come in those turns. It
/// also joins cells that affect the same place at different turns. Returns `None` if the pattern is
/// so wide that a cell's row, column and index do not fit one word.
pub fn distant_groups(cells: &[Pos], births: &[Pos]) -> Option<Vec<Vec<Pos>>> {
    const COLUMN: u64 = 1 << 24;
    const ROW: u64 = COLUMN << 20;
    // Births lie within three cells of the others, and each cell looks two further.
    let area = bounds(cells).grown(5);
    let count = cells.len() + births.len();
    if area.size().width.max(area.size().height) >= ROW / COLUMN || count as u64 >= COLUMN {
        return None;
    }
    let key_of = |(at, index): (&Pos, u64)| {
        (at.y - area.top) as u64 * ROW + (at.x - area.left) as u64 * COLUMN + index
    };
    let mut keys = Vec::from_iter(cells.iter().chain(births).zip(0..).map(key_of));
    keys.sort_unstable();
    let mut sets = DisjointSets::new(count);
    // For this row and the two above, the first cell that is not too far to the left.
    let mut firsts = [0; 3];
    for &key in &keys {
        let index = key % COLUMN;
        for (first, up) in firsts.iter_mut().zip(0..) {
            let leftmost = key - index - up * ROW - 2 * COLUMN;
            let end = key.min(leftmost + 5 * COLUMN);
            while keys[*first] < leftmost {
                *first += 1;
            }
            for near in keys[*first..].iter().take_while(|&&near| near < end) {
                sets.join(index as u32, (near % COLUMN) as u32);
            }
        }
    }
    Some(sets.group(cells.iter().copied().zip(0..)))
}

/// A place that several islands affect, and that is dead at the next turn. It must also stay dead
/// beside any one part alone.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct SharedPlace {
    /// For each live cell around the place, its island and the patch that it makes alone.
    seen: Vec<(u32, Patch)>,
    is_odd_turn: bool,
}

impl SharedPlace {
    fn islands(&self) -> impl Iterator<Item = u32> {
        self.seen.iter().map(|&(island, _)| island)
    }

    fn first_island(&self) -> u32 {
        self.seen[0].0
    }

    fn renumber_islands(&mut self, mut new_number: impl FnMut(u32) -> u32) {
        for (island, _) in &mut self.seen {
            *island = new_number(*island);
        }
    }
}

/// Splits cells into the most parts that each go through their cycle alone just as they do
/// together. The cells must repeat after `period` turns, moved by `shift`.
pub fn parts(
    universe: &Universe,
    cells: &[Pos],
    period: u64,
    shift: Pos,
    progress: &Progress,
) -> Result<Vec<Vec<Pos>>> {
    let (mut islands, shared) = islands(universe, cells, period, shift, progress)?;
    // Islands that are linked by shared places form a cluster, and each cluster is searched alone.
    let mut clusters = islands.clone();
    for place in &shared {
        for island in place.islands() {
            clusters.join(place.first_island(), island);
        }
    }
    let mut by_cluster = BTreeMap::<u32, Vec<SharedPlace>>::new();
    for place in shared {
        by_cluster.entry(clusters.find(place.first_island())).or_default().push(place);
    }
    for mut places in by_cluster.into_values() {
        progress.check()?;
        places.sort_unstable();
        let mut members: Vec<_> = places.iter().flat_map(SharedPlace::islands).collect();
        members.sort_unstable();
        members.dedup();
        for place in &mut places {
            place.renumber_islands(|island| members.partition_point(|&low| low < island) as u32);
        }
        let mut search = PartSearch { universe, places, choices_left: MAX_CHOICES };
        let mut best = search.finest(DisjointSets::new(members.len()));
        for (index, &island) in (0..).zip(&members) {
            islands.join(island, members[best.find(index) as usize]);
        }
    }
    Ok(islands.group(cells.iter().copied().zip(0..)))
}

/// Follows the cells through one period. Returns their islands, as sets of indices into `cells`,
/// and the places that islands share.
fn islands(
    universe: &Universe,
    cells: &[Pos],
    period: u64,
    shift: Pos,
    progress: &Progress,
) -> Result<(DisjointSets, Vec<SharedPlace>)> {
    let mut sets = DisjointSets::new(cells.len());
    let mut shared = FxHashSet::default();
    let mut live: Descendants = cells.iter().copied().zip(0..).collect();
    let neighbourhood = universe.rule.neighbourhood();
    let mut sightings = Vec::new();
    for turn in 0..period {
        progress.check()?;
        for (cell, ancestor) in live.drain(..) {
            let island = sets.find(ancestor);
            universe.for_each_affected(cell, |place, alone| {
                if alone.is_alive() || neighbourhood.count(alone) > 0 {
                    sightings.push((place, island, alone));
                }
            });
        }
        sightings.sort_unstable_by_key(|&(place, island, _)| (place.y, place.x, island));
        for here in sightings.chunk_by(|one, next| one.0 == next.0) {
            let (place, first, _) = here[0];
            if universe.lives(here.iter().map(|&(_, _, alone)| alone).collect(), turn) {
                for &(_, island, _) in here {
                    sets.join(first, island);
                }
                live.push((place, first));
            } else if here.iter().any(|&(_, island, _)| island != first) {
                let seen = here.iter().map(|&(_, island, alone)| (island, alone)).collect();
                shared.insert(SharedPlace { seen, is_odd_turn: turn % 2 == 1 });
            }
        }
        sightings.clear();
    }
    // The cycle closes: each cell is now one of the starting cells again.
    let index_at: FxHashMap<Pos, u32> = cells.iter().copied().zip(0..).collect();
    for (cell, ancestor) in live {
        if let Some(&index) = index_at.get(&(cell - shift)) {
            sets.join(index, ancestor);
        }
    }
    let mut shared = Vec::from_iter(shared);
    shared.retain_mut(|place| {
        place.renumber_islands(|island| sets.find(island));
        place.islands().any(|island| island != place.first_island())
    });
    Ok((sets, shared))
}

/// The search for the finest parts within one cluster of islands.
struct PartSearch<'a> {
    universe: &'a Universe,
    places: Vec<SharedPlace>,
    choices_left: u32,
}

/// A part that would bring a shared place to life if it were alone, and the other parts around that
/// place. The part must be joined with at least one of them.
type Conflict = (u32, Vec<u32>);

impl PartSearch<'_> {
    /// Joins parts until no conflict is left, and keeps as many parts as it can.
    fn finest(&mut self, mut parts: DisjointSets) -> DisjointSets {
        let Some((part, others)) = self.make_forced_joins(&mut parts) else { return parts };
        self.choices_left -= 1;
        let results = others.into_iter().map(|other| {
            let mut parts = parts.clone();
            parts.join(part, other);
            self.finest(parts)
        });
        results.max_by_key(DisjointSets::count).unwrap_or(parts)
    }

    /// Resolves every conflict that leaves no choice, and returns the first of those that remain.
    fn make_forced_joins(&self, parts: &mut DisjointSets) -> Option<Conflict> {
        loop {
            let count_before = parts.count();
            let mut unresolved = None;
            for place in &self.places {
                let Some((part, others)) = self.conflict_at(place, parts) else { continue };
                if others.len() != 1 && self.choices_left > 0 {
                    unresolved.get_or_insert((part, others));
                } else if let Some(&other) = others.first() {
                    parts.join(part, other);
                }
            }
            if parts.count() == count_before {
                return unresolved;
            }
        }
    }

    /// Returns the conflict at `place`, or `None` if no part alone would bring the place to life.
    fn conflict_at(&self, place: &SharedPlace, parts: &mut DisjointSets) -> Option<Conflict> {
        let mut patches = BTreeMap::<u32, Patch>::new();
        for &(island, patch) in &place.seen {
            *patches.entry(parts.find(island)).or_default() |= patch;
        }
        let turn = place.is_odd_turn.into();
        let (&part, _) = patches.iter().find(|&(_, &patch)| self.universe.lives(patch, turn))?;
        Some((part, patches.into_keys().filter(|&other| other != part).collect()))
    }
}
