//! Tries smaller and more symmetric boxes before a hard one.
//!
//! Whatever they hold, the whole box holds too, and the solver has far fewer cells to guess. Most
//! known oscillators and spaceships have a symmetry. Only the whole box can prove that there is none.

use super::object::ObjectSearch;
use super::sat::{Limits, Verdict};
use crate::error::Result;
use crate::geometry::size;
use crate::world::{Symmetry, World};

/// The conflicts spent on each narrower search, and on a first look at the whole one.
const PATIENCE: u64 = 20_000;
const SIDES: std::ops::RangeInclusive<u64> = 4..=32;
/// One of each group, the most symmetric first.
const SYMMETRIES: [Symmetry; 9] = {
    use Symmetry::*;
    [D8, C4, D4, D2, D2AlongRow, D2BetweenRows, D2Diagonal, C2, C1]
};

/// Solves the `whole` search, perhaps by way of a narrower one.
pub fn solve(whole: &ObjectSearch, seed: u64, limits: Limits) -> Result<Verdict<World>> {
    // Pinned cells would tie a smaller box to one place.
    if whole.pins.is_empty() {
        let first_look = whole.solve(seed, PATIENCE, limits)?;
        if !matches!(first_look, Verdict::Undecided) {
            return Ok(first_look);
        }
        if let Some(found) = in_growing_boxes(whole, seed, limits)? {
            return Ok(Verdict::Solved(found));
        }
    }
    whole.solve(seed, u64::MAX, limits)
}

/// Lets the box grow under each symmetry, until it is too hard under that one.
fn in_growing_boxes(whole: &ObjectSearch, seed: u64, limits: Limits) -> Result<Option<World>> {
    let is_free = whole.symmetry == Symmetry::C1;
    let mut hopeful = if is_free { SYMMETRIES.to_vec() } else { vec![whole.symmetry] };
    let room = whole.size;
    for side in SIDES.take_while(|&side| side <= room.width.max(room.height)) {
        let size = size(side.min(room.width), side.min(room.height));
        // A symmetry that was asked for is about the middle of the whole box.
        let has_same_middle =
            size.width % 2 == room.width % 2 && size.height % 2 == room.height % 2;
        for symmetry in hopeful.clone() {
            let is_narrower = (size, symmetry) != (room, whole.symmetry);
            if !(is_narrower && (is_free || has_same_middle) && symmetry.check_size(size).is_ok()) {
                continue;
            }
            match (ObjectSearch { size, symmetry, ..whole.clone() })
                .solve(seed, PATIENCE, limits)?
            {
                Verdict::Solved(found) => return Ok(Some(found)),
                Verdict::Undecided => hopeful.retain(|&other| other != symmetry),
                Verdict::Impossible => {}
            }
        }
    }
    Ok(None)
}
