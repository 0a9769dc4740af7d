//! The census of a world with edges, which is taken once the whole board has reached its cycle.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::catalogue::{Catalogue, Kind, Object, move_to_origin};
use super::ground::{Ground, bounds, in_reading_order};
use super::motion::Motion;
use super::parts::parts;
use super::{Remains, live_cells};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::life::Edges;
use crate::support::progress::Progress;
use crate::timeline::Outcome;
use crate::world::{Stepper, World};

pub fn remains(
    origin: &World,
    ground: &Ground,
    cycle: Outcome,
    progress: &Progress,
) -> Result<Remains> {
    let world = Stepper::default().peek(origin, cycle.start - origin.turn(), progress)?;
    let (mut catalogue, mut objects) = (Catalogue::new(ground.rule), Vec::new());
    for part in parts(ground, &live_cells(&world)?, cycle.period, cycle.shift, progress)? {
        let mut cells = unfolded(ground, &part, part[0]);
        let at = move_to_origin(&mut cells);
        let step = |cells: &[Pos], turn| {
            let real: Vec<_> = cells.iter().filter_map(|&cell| ground.inside(cell + at)).collect();
            let next = unfolded(ground, &ground.step(&real, turn), bounds(cells).centre() + at);
            next.into_iter().map(|cell| cell - at).collect()
        };
        let Some(motion) = Motion::follow(ground, cells.clone(), 2 * cycle.period, progress, step)?
        else {
            continue;
        };
        match catalogue
            .group(cells, motion.period(), progress)?
            .filter(|(group, _)| *group.motion == motion)
        {
            Some((group, _)) => catalogue.add_objects(&group, at, &mut objects, progress)?,
            // It leans on an edge or reaches round the world, and so is not the object of the plane
            // that it may look like.
            None => {
                let kind = Kind { name: None, ..Kind::new(ground, Arc::new(motion), progress)? };
                objects.push(Object { kind: Arc::new(kind), at });
            }
        }
    }
    Ok(Remains { lifespan: cycle.start, objects, turn: cycle.start, ground: Box::new(*ground) })
}

/// The cells as they lie on the plane, with those across a seam laid beside the rest, in reading
/// order.
fn unfolded(ground: &Ground, cells: &[Pos], middle: Pos) -> Vec<Pos> {
    let mut flat = cells.to_vec();
    let whole = bounds(cells);
    let span = whole.size().width.max(whole.size().height) as i64;
    let is_in_place = whole.grown(2).contains(middle) && !ground.may_straddle(whole);
    if ground.edges != Edges::Dead && !is_in_place && !cells.is_empty() {
        let (mut left, mut found): (FxHashSet<Pos>, _) =
            (cells.iter().copied().collect(), Vec::new());
        for distance in 0..span + 32 {
            let sides = (-distance..=distance).flat_map(|along| {
                [
                    pos(along, -distance),
                    pos(along, distance),
                    pos(-distance, along),
                    pos(distance, along),
                ]
            });
            found.extend(
                sides
                    .map(|step| middle + step)
                    .filter(|&at| ground.inside(at).is_some_and(|cell| left.remove(&cell))),
            );
            if left.is_empty() {
                let area = |area: Rect| area.size().cells();
                if !whole.contains(middle) || area(bounds(&found)) < area(whole) {
                    flat = found;
                }
                break;
            }
        }
    }
    in_reading_order(&mut flat);
    flat
}
