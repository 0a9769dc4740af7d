//! Cuts a pattern into groups that never come near each other, and a group into parts that do not
//! need each other.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ground::Ground;
use super::sets::Sets;
use crate::error::Result;
use crate::geometry::Pos;
use crate::life::Patch;
use crate::support::progress::Progress;

/// Choices that are tried for one cluster of islands. After that, each is joined with the first
/// that it could need.
const MOST_CHOICES: u32 = 200;

/// Each cell has the number of a first cell that it descends from.
type Descendants = Vec<(Pos, u32)>;

/// The cells after `lead` turns. They are in one group if, until then or for `turns` more, their
/// ancestors or descendants are ever seen from the same place. A lead ties a spark that will fade
/// to the object that threw it. The first turn is even, and so are both numbers. A pattern that
/// grows fourfold meanwhile has no groups.
pub fn groups(
    ground: &Ground,
    cells: &[Pos],
    [lead, turns]: [u64; 2],
    progress: &Progress,
) -> Result<Option<Vec<Vec<Pos>>>> {
    let mut sets = Sets::new(cells.len());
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
            ground.for_each_watcher(cell, |place, alone| {
                let (patch, first) = seen.entry(place).or_insert((alone, ancestor));
                *patch |= alone;
                if *first != ancestor {
                    sets.join(*first, ancestor);
                }
            });
        }
        let survivors = seen.drain().filter(|(_, (patch, _))| ground.lives(*patch, turn));
        live.extend(survivors.map(|(place, (_, ancestor))| (place, sets.find(ancestor))));
    }
    Ok(Some(sets.group(grouped)))
}

/// A place that stays dead, and what it sees of each island. It must stay dead beside any one part
/// too.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Lull {
    seen: Vec<(u32, Patch)>,
    is_odd_turn: bool,
}

/// The most parts that each go through the cycle alone just as they do together. After `period`,
/// the cells are back, moved by `shift`.
pub fn parts(
    ground: &Ground,
    cells: &[Pos],
    period: u64,
    shift: Pos,
    progress: &Progress,
) -> Result<Vec<Vec<Pos>>> {
    let (mut islands, lulls) = islands(ground, cells, period, shift, progress)?;
    let mut clusters = islands.clone();
    lulls.iter().for_each(|lull| {
        lull.seen.iter().for_each(|(island, _)| clusters.join(lull.seen[0].0, *island))
    });
    let mut by_cluster: Vec<_> =
        lulls.into_iter().map(|lull| (clusters.find(lull.seen[0].0), lull)).collect();
    by_cluster.sort_unstable();
    for cluster in by_cluster.chunk_by(|one, next| one.0 == next.0) {
        progress.check()?;
        let mut members: Vec<_> =
            cluster.iter().flat_map(|(_, lull)| &lull.seen).map(|(island, _)| *island).collect();
        members.sort_unstable();
        members.dedup();
        let renumbered = |(_, lull): &(u32, Lull)| {
            let local =
                |&(island, patch)| (members.partition_point(|&other| other < island) as u32, patch);
            Lull { seen: lull.seen.iter().map(local).collect(), ..*lull }
        };
        let lulls: Vec<_> = cluster.iter().map(renumbered).collect();
        let mut search = Search { ground, lulls: &lulls, choices_left: MOST_CHOICES };
        let mut best = search.finest(Sets::new(members.len()));
        (0..)
            .zip(&members)
            .for_each(|(local, &island)| islands.join(island, members[best.find(local) as usize]));
    }
    Ok(islands.group(cells.iter().copied().zip(0..)))
}

/// An island is the cells that bring each other about, or keep each other alive.
fn islands(
    ground: &Ground,
    cells: &[Pos],
    period: u64,
    shift: Pos,
    progress: &Progress,
) -> Result<(Sets, Vec<Lull>)> {
    let (mut sets, mut lulls) = (Sets::new(cells.len()), FxHashSet::default());
    let mut live: Descendants = cells.iter().copied().zip(0..).collect();
    let neighbourhood = ground.rule.neighbourhood();
    let mut sightings = Vec::new();
    for turn in 0..period {
        progress.check()?;
        for (cell, ancestor) in live.drain(..) {
            let island = sets.find(ancestor);
            ground.for_each_watcher(cell, |place, alone| {
                if alone.is_alive() || neighbourhood.count(alone) > 0 {
                    sightings.push((place, island, alone));
                }
            });
        }
        sightings.sort_unstable_by_key(|&(place, island, _)| (place.y, place.x, island));
        for here in sightings.chunk_by(|one, next| one.0 == next.0) {
            let (place, first, _) = here[0];
            if ground.lives(here.iter().map(|sighting| sighting.2).collect(), turn) {
                here.iter().for_each(|sighting| sets.join(first, sighting.1));
                live.push((place, first));
            } else if here.iter().any(|sighting| sighting.1 != first) {
                let seen = here.iter().map(|&(_, island, alone)| (island, alone)).collect();
                lulls.insert(Lull { seen, is_odd_turn: turn % 2 == 1 });
            }
        }
        sightings.clear();
    }
    let first_at: FxHashMap<Pos, u32> = cells.iter().copied().zip(0..).collect();
    for (cell, ancestor) in live {
        first_at.get(&(cell - shift)).into_iter().for_each(|&first| sets.join(first, ancestor));
    }
    let mut lulls: Vec<_> = lulls.into_iter().collect();
    lulls
        .iter_mut()
        .flat_map(|lull| &mut lull.seen)
        .for_each(|(island, _)| *island = sets.find(*island));
    lulls.retain(|lull| lull.seen.iter().any(|(island, _)| *island != lull.seen[0].0));
    Ok((sets, lulls))
}

struct Search<'a> {
    ground: &'a Ground,
    lulls: &'a [Lull],
    choices_left: u32,
}

impl Search<'_> {
    /// A part that would bring this place to life alone, and the others that could stop it.
    fn breach(&self, lull: &Lull, parts: &mut Sets) -> Option<(u32, Vec<u32>)> {
        let mut seen: Vec<_> =
            lull.seen.iter().map(|&(island, patch)| (parts.find(island), patch)).collect();
        seen.sort_unstable();
        let of_parts = || seen.chunk_by(|one, next| one.0 == next.0);
        let lives = |own: &&[(u32, Patch)]| {
            self.ground.lives(own.iter().map(|seen| seen.1).collect(), lull.is_odd_turn.into())
        };
        let culprit = of_parts().find(lives)?[0].0;
        Some((culprit, of_parts().map(|own| own[0].0).filter(|&part| part != culprit).collect()))
    }

    fn finest(&mut self, mut parts: Sets) -> Sets {
        let (culprit, helpers) = loop {
            let (before, mut open) = (parts.count(), None);
            for lull in self.lulls {
                match self.breach(lull, &mut parts) {
                    Some((culprit, helpers)) if helpers.len() == 1 || self.choices_left == 0 => {
                        helpers.first().into_iter().for_each(|&helper| parts.join(culprit, helper));
                    }
                    breach => open = open.or(breach),
                }
            }
            match open {
                _ if parts.count() < before => {}
                Some(choice) => break choice,
                None => return parts,
            }
        };
        self.choices_left -= 1;
        let joined = helpers.into_iter().map(|helper| {
            let mut parts = parts.clone();
            parts.join(culprit, helper);
            self.finest(parts)
        });
        joined.max_by_key(Sets::count).unwrap_or(parts)
    }
}
