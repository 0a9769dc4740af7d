//! The census of a world with edges, which is taken once the whole board has reached its cycle.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::catalogue::{Catalogue, Object, ObjectKind, move_to_origin};
use super::motion::Motion;
use super::parts::parts;
use super::universe::{Universe, bounds, sort_in_reading_order};
use super::{Remains, live_cells};
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::Edges;
use crate::support::progress::Progress;
use crate::timeline::Outcome;
use crate::world::World;

/// How much further than a part's own size [`unfold`] looks for its cells.
const SEARCH_MARGIN: i64 = 32;

/// The objects of a world that is at the start of its `cycle`.
pub fn remains(
    world: &World,
    universe: &Universe,
    cycle: Outcome,
    progress: &Progress,
) -> Result<Remains> {
    let mut catalogue = Catalogue::new(universe.rule);
    let mut objects = Vec::new();
    for part in parts(universe, &live_cells(world)?, cycle.period, cycle.shift, progress)? {
        let mut cells = unfold(universe, &part, part[0]);
        let at = move_to_origin(&mut cells);
        let step = |cells: &[Pos], turn| step_unfolded(universe, cells, at, turn);
        let motion = Motion::follow(universe, cells.clone(), 2 * cycle.period, progress, step)?;
        let Some(motion) = motion else { continue };
        match catalogue.group(cells, motion.period(), progress)? {
            Some((group, _)) if *group.motion == motion => {
                catalogue.add_objects(&group, at, &mut objects, progress)?;
            }
            // The part leans on an edge or reaches round the world, so it is not the object of the
            // plane that it may look like.
            _ => {
                let mut kind = ObjectKind::new(universe, Arc::new(motion), progress)?;
                kind.name = None;
                objects.push(Object { kind: Arc::new(kind), at });
            }
        }
    }
    Ok(Remains { lifespan: cycle.start, objects, turn: cycle.start, universe: Box::new(*universe) })
}

/// Steps unfolded cells within the edges, and unfolds the result. Both are relative to `origin`.
fn step_unfolded(universe: &Universe, cells: &[Pos], origin: Pos, turn: u64) -> Vec<Pos> {
    let folded: Vec<_> = cells.iter().filter_map(|&cell| universe.inside(cell + origin)).collect();
    let next = unfold(universe, &universe.step(&folded, turn), bounds(cells).centre() + origin);
    next.into_iter().map(|cell| cell - origin).collect()
}

/// Lays cells out on the plane around `middle`, so that those across a joined edge lie beside the
/// rest. The result is in reading order.
fn unfold(universe: &Universe, cells: &[Pos], middle: Pos) -> Vec<Pos> {
    let mut flat = cells.to_vec();
    let whole = bounds(cells);
    let is_in_place = whole.grown(2).contains(middle) && !universe.may_straddle(whole);
    let may_be_folded = universe.edges != Edges::Dead && !is_in_place && !cells.is_empty();
    if may_be_folded
        && let Some(nearest) = nearest_images(universe, cells, middle)
        && (!whole.contains(middle)
            || bounds(&nearest).size().cell_count() < whole.size().cell_count())
    {
        flat = nearest;
    }
    sort_in_reading_order(&mut flat);
    flat
}

/// For each cell, the place nearest to `middle` that stands for it. The search goes outwards in
/// square rings, and returns `None` if some cell is too far away.
fn nearest_images(universe: &Universe, cells: &[Pos], middle: Pos) -> Option<Vec<Pos>> {
    let size = bounds(cells).size();
    let mut missing: FxHashSet<Pos> = cells.iter().copied().collect();
    let mut found = Vec::new();
    for ring in 0..size.width.max(size.height) as i64 + SEARCH_MARGIN {
        for along in -ring..=ring {
            for step in [pos(along, -ring), pos(along, ring), pos(-ring, along), pos(ring, along)] {
                if universe.inside(middle + step).is_some_and(|cell| missing.remove(&cell)) {
                    found.push(middle + step);
                }
            }
        }
        if missing.is_empty() {
            return Some(found);
        }
    }
    None
}
