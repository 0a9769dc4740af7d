//! Patterns from patterns: unions, cuts, moves and mirrors. None of them looks at cells one by one.

use rustc_hash::FxHashMap;

use super::tree::{
    Address, Fold, LEAF_LEVEL, Leaf, Quadtree, address, branch, children, leaf, leaf_window,
    quadrant_offset, reaching_window, rows,
};
use super::{EVERYWHERE, MAX_LEVEL, MAX_NODES, Plane, out_of_reach, too_intricate};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, Transform, pos, size};

/// A way to combine two sets of live cells. `Without` keeps those of the first that the second
/// lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetOperation {
    Union,
    Intersection,
    Without,
}

impl Plane {
    pub fn combine(&self, operation: SetOperation, other: &Self) -> Self {
        let level = self.level.max(other.level);
        let roots = [&self.padded(level), &other.padded(level)];
        Self::trimmed(combine(operation, roots, level, &mut FxHashMap::default()), level)
    }

    /// Returns a plane on which every cell of `area` is alive.
    pub fn solid(area: Rect) -> Result<Self> {
        if area.size().cell_count() == 0 {
            return Ok(Self::default());
        } else if !EVERYWHERE.covers(area) {
            return Err(out_of_reach());
        }
        let level = Self::level_for(area);
        let offset = |coordinate: i64| coordinate.abs_diff(Self::corner(level).x);
        let span =
            [[area.left, area.top].map(offset), [area.right - 1, area.bottom - 1].map(offset)];
        Ok(Self::trimmed(solid(span, level, &mut FxHashMap::default()), level))
    }

    /// Combines the plane with a solid `area`, to keep only what lies in it or only what does not.
    pub fn masked(&self, operation: SetOperation, area: Rect) -> Self {
        let solid = area.intersection(EVERYWHERE).and_then(|area| Self::solid(area).ok());
        self.combine(operation, &solid.unwrap_or_default())
    }

    /// Turns or mirrors a pattern that lies in a rectangle of `old` size at the origin, and leaves
    /// it at the origin.
    pub fn transformed(&self, transform: Transform, old: Size) -> Result<Self> {
        // About the origin, a tree's quadrants change places just as the cells of its leaves do.
        let source = |x: usize, y: usize, side: u64| {
            let from = transform.source_of(pos(x as i64, y as i64), size(side, side));
            (from.x as usize, from.y as usize)
        };
        let mut of_leaf = |rows: &Leaf| {
            let mut turned = Leaf::default();
            for (y, row) in turned.iter_mut().enumerate() {
                for x in 0..16 {
                    let (from_x, from_y) = source(x, y, 16);
                    *row |= ((rows[from_y] >> from_x) & 1) << x;
                }
            }
            leaf(turned)
        };
        let mut of_branch = |parts: [Quadtree; 4], level| {
            let sources = [0, 1, 2, 3].map(|quadrant| source(quadrant % 2, quadrant / 2, 2));
            branch(sources.map(|(x, y)| parts[y * 2 + x].clone()), level)
        };
        let root = Fold::new(None, &mut of_leaf, &mut of_branch).of(&self.root, self.level);
        let turned = Self::from_tree(root, self.level)?;
        let [width, height] = [old.width, old.height].map(|side| side.min(i64::MAX as u64) as i64);
        turned.moved(match transform {
            Transform::Clockwise => pos(height, 0),
            Transform::Anticlockwise => pos(0, width),
            Transform::FlipLeftRight => pos(width, 0),
            Transform::FlipTopBottom => pos(0, height),
        })
    }

    /// Returns the same cells, moved.
    pub fn moved(&self, by: Pos) -> Result<Self> {
        let target = match self.bounds() {
            Some(live) if by != Pos::default() => live.moved(by),
            _ => return Ok(self.clone()),
        };
        if !EVERYWHERE.covers(target) {
            return Err(out_of_reach());
        }
        // The root holds the pattern both before and after, so it can be treated as a torus and
        // scrolled.
        self.scrolled_as_a_torus(self.level.max(Self::level_for(target)), by)
    }

    /// Moves a centred root by a few cells, and returns it with its new level. Unlike a plane, the
    /// root may pass the plane's reach, before and after.
    pub fn nudged_tree(root: Quadtree, level: u32, by: Pos) -> Result<(Quadtree, u32)> {
        let moved =
            Self::trimmed(root, level).scrolled_as_a_torus((level + 1).min(MAX_LEVEL), by)?;
        Ok((moved.root, moved.level))
    }

    fn scrolled_as_a_torus(&self, level: u32, by: Pos) -> Result<Self> {
        let root = self.padded(level);
        let offset = [by.x, by.y].map(|along| along.wrapping_neg() as u64);
        Ok(Self::trimmed(window([&root; 4], offset, level, &mut FxHashMap::default())?, level))
    }
}

/// Applies `operation` to two trees of the same `level`. `memo` holds results by the trees'
/// addresses, so it must serve only one operation.
fn combine(
    operation: SetOperation,
    pair: [&Quadtree; 2],
    level: u32,
    memo: &mut FxHashMap<[Address; 2], Quadtree>,
) -> Quadtree {
    let key = pair.map(address);
    match (operation, key) {
        (SetOperation::Union, [0, _]) => return pair[1].clone(),
        (SetOperation::Union | SetOperation::Without, [_, 0]) => return pair[0].clone(),
        (_, [0, _] | [_, 0]) => return None,
        (_, [one, other]) if one == other => {
            return if operation == SetOperation::Without { None } else { pair[0].clone() };
        }
        _ => {}
    }
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let result = if level == LEAF_LEVEL {
        let [one, other] = pair.map(rows);
        leaf(std::array::from_fn(|y| match operation {
            SetOperation::Union => one[y] | other[y],
            SetOperation::Intersection => one[y] & other[y],
            SetOperation::Without => one[y] & !other[y],
        }))
    } else {
        let part = |quadrant: usize| {
            combine(operation, pair.map(|tree| &children(tree)[quadrant]), level - 1, memo)
        };
        branch(std::array::from_fn(part), level)
    };
    memo.insert(key, result.clone());
    result
}

/// A rectangle within a square: its first column and row, then its last.
type CellSpan = [[u64; 2]; 2];

/// Returns a square of `level` in which the cells of `span` are alive.
fn solid(span: CellSpan, level: u32, memo: &mut FxHashMap<(CellSpan, u32), Quadtree>) -> Quadtree {
    let [first, last] = span;
    if let Some(known) = memo.get(&(span, level)) {
        return known.clone();
    }
    let result = if level == LEAF_LEVEL {
        let row = (u16::MAX << first[0]) & (u16::MAX >> (15 - last[0]));
        let mut rows = Leaf::default();
        rows[first[1] as usize..=last[1] as usize].fill(row);
        leaf(rows)
    } else {
        let quadrant = |quadrant| {
            let offset = quadrant_offset(quadrant, level);
            let far = (1 << (level - 1)) - 1;
            let from = [0, 1].map(|axis| first[axis].saturating_sub(offset[axis]));
            let end = |axis: usize| last[axis].checked_sub(offset[axis]).map(|end| end.min(far));
            let to = [end(0)?, end(1)?];
            if from[0] <= far && from[1] <= far { solid([from, to], level - 1, memo) } else { None }
        };
        branch(std::array::from_fn(quadrant), level)
    };
    memo.insert((span, level), result.clone());
    result
}

/// Returns the square of `level` that lies `offset`, modulo its side, into a square of four such
/// trees.
fn window(
    four: [&Quadtree; 4],
    offset: [u64; 2],
    level: u32,
    memo: &mut FxHashMap<[Address; 4], Quadtree>,
) -> Result<Quadtree> {
    let offset = offset.map(|along| along & (u64::MAX >> (64 - level)));
    // Leaving out what the window misses keeps empty windows, most of a sparse pattern's, from
    // counting as nodes.
    let four = reaching_window(four, offset);
    let key = four.map(address);
    if key == [0; 4] || offset == [0, 0] {
        return Ok(four[0].clone());
    } else if let Some(known) = memo.get(&key) {
        return Ok(known.clone());
    } else if memo.len() + MAX_LEVEL as usize > MAX_NODES {
        return Err(too_intricate());
    }
    let result = if level == LEAF_LEVEL {
        leaf(leaf_window(four.map(rows), offset))
    } else {
        let [first_x, first_y] = offset.map(|along| (along >> (level - 1)) as usize);
        let sixteenth = |x: usize, y: usize| &children(four[y / 2 * 2 + x / 2])[y % 2 * 2 + x % 2];
        let mut parts = [None, None, None, None];
        for (quadrant, part) in parts.iter_mut().enumerate() {
            let x = first_x + quadrant % 2;
            let y = first_y + quadrant / 2;
            let around = std::array::from_fn(|inner| sixteenth(x + inner % 2, y + inner / 2));
            *part = window(around, offset, level - 1, memo)?;
        }
        branch(parts, level)
    };
    memo.insert(key, result.clone());
    Ok(result)
}
