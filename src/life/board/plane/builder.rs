//! Makes a pattern from runs of live cells in any order, sharing its equal parts.

use rustc_hash::FxHashMap;

use super::tree::{Address, Fold, LEAF_LEVEL, Leaf, Quadtree, address, branch, leaf};
use super::{EVERYWHERE, MAX_NODES, Plane, SetOperation, out_of_reach, too_intricate};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos, size};
use crate::life::MAX_SIDE;

/// So many leaves are gathered before they become a tree.
const BATCH: usize = 1 << 17;
/// From this length a run is added as a shared tree, whose size does not depend on the length.
const LONG_RUN: u64 = 1 << 12;

impl Plane {
    /// Makes a plane on which just these cells are alive.
    pub fn of_cells(cells: &[Pos]) -> Result<Self> {
        let mut builder = PlaneBuilder::default();
        for &cell in cells {
            builder.add_run(cell, 1)?;
        }
        builder.finish()
    }

    /// Whether the pattern cannot reach [`MAX_NODES`], wherever it is put and however little is
    /// shared when it is built again.
    pub fn is_far_within_limit(&self) -> bool {
        let unshared = || {
            let mut of_branch =
                |parts: [usize; 4], _| parts.into_iter().fold(1, usize::saturating_add);
            Fold::new(0, &mut |_| 1, &mut of_branch).of(&self.root, self.level)
        };
        self.bounds().is_none_or(|live| live.size().width.max(live.size().height) <= MAX_SIDE)
            || unshared() < BATCH
    }
}

/// A plane that is being made.
#[derive(Default)]
pub struct PlaneBuilder {
    /// Finished parts, each the union of 2^rank pieces. Joining only equals keeps many pieces from
    /// costing their square.
    parts: Vec<(Plane, u32)>,
    /// The leaves that are not yet in a part, by their column and row among the leaves.
    gathered: FxHashMap<Pos, Leaf>,
    /// The leaves and the branches made so far, so that an equal one is shared and not made again.
    leaves: FxHashMap<Leaf, Quadtree>,
    branches: FxHashMap<[Address; 4], Quadtree>,
    /// How many nodes have been made.
    nodes: usize,
}

impl PlaneBuilder {
    /// Adds `length` live cells from `start` to the right.
    pub fn add_run(&mut self, start: Pos, length: u64) -> Result<()> {
        let run = Rect::new(start, size(length, 1));
        if !EVERYWHERE.covers(run) {
            return Err(out_of_reach());
        } else if length >= LONG_RUN {
            let line = Plane::solid(run)?;
            self.count(line.node_count())?;
            return self.add_part(line);
        }
        for column in run.left >> LEAF_LEVEL..=(run.right - 1) >> LEAF_LEVEL {
            let from = (run.left - column * 16).max(0);
            let to = (run.right - column * 16).min(16);
            *self.leaf_row(pos(column * 16, start.y)) |= ((1u32 << to) - (1 << from)) as u16;
        }
        if self.gathered.len() >= BATCH { self.flush() } else { Ok(()) }
    }

    /// Returns the row of a gathered leaf that holds the cell `at`.
    fn leaf_row(&mut self, at: Pos) -> &mut u16 {
        let leaf = self.gathered.entry(pos(at.x >> LEAF_LEVEL, at.y >> LEAF_LEVEL)).or_default();
        &mut leaf[at.y as usize % 16]
    }

    /// Adds the live ones among the 16 cells from `start`, which is the first of a leaf's row.
    pub(super) fn add_to_leaf(&mut self, start: Pos, cells: u16) -> Result<()> {
        *self.leaf_row(start) |= cells;
        if self.gathered.len() >= BATCH { self.flush() } else { Ok(()) }
    }

    pub(super) fn nodes(&self) -> usize {
        self.nodes
    }

    pub fn finish(mut self) -> Result<Plane> {
        self.flush()?;
        let parts = self.parts.iter().rev();
        Ok(parts.fold(Plane::default(), |all, (part, _)| all.combine(SetOperation::Union, part)))
    }

    /// Adds a finished part, and merges parts of equal rank as a binary counter carries. Fails if a
    /// large merge leaves too many nodes.
    fn add_part(&mut self, mut part: Plane) -> Result<()> {
        let mut rank = 0;
        while let Some((equal, _)) = self.parts.pop_if(|(_, other)| *other == rank) {
            part = part.combine(SetOperation::Union, &equal);
            rank += 1;
        }
        // A union can have more nodes than its pieces together.
        let all_nodes = || self.parts.iter().map(|(part, _)| part.node_count()).sum::<usize>();
        if rank > 8 && all_nodes() + part.node_count() > MAX_NODES {
            return Err(too_intricate());
        }
        self.parts.push((part, rank));
        Ok(())
    }

    fn count(&mut self, more: usize) -> Result<()> {
        self.nodes += more;
        if self.nodes > MAX_NODES { Err(too_intricate()) } else { Ok(()) }
    }

    /// Turns the gathered leaves into a part.
    fn flush(&mut self) -> Result<()> {
        let mut gathered: Vec<(Pos, Leaf)> = self.gathered.drain().collect();
        let area_of = |at: Pos| Rect::new(pos(at.x * 16, at.y * 16), size(16, 16));
        let cells = gathered.iter().map(|&(at, _)| area_of(at)).reduce(Rect::union);
        let Some(level) = cells.map(Plane::level_for) else { return Ok(()) };
        let corner = Plane::corner(level).x >> LEAF_LEVEL;
        for (at, _) in &mut gathered {
            *at = *at - pos(corner, corner);
        }
        let root = self.assemble(&mut gathered, level)?;
        self.add_part(Plane::trimmed(root, level))?;
        // The tables only find repeats, so forgetting them bounds their memory at the price of a
        // little sharing.
        if self.leaves.len() + self.branches.len() > 4 * BATCH {
            (self.leaves, self.branches) = Default::default();
        }
        Ok(())
    }

    /// Makes a tree of `level` from leaves whose places count from the root's corner.
    fn assemble(&mut self, leaves: &mut [(Pos, Leaf)], level: u32) -> Result<Quadtree> {
        let Some(&(_, rows)) = leaves.first() else { return Ok(None) };
        let known = self.leaves.len() + self.branches.len();
        if level == LEAF_LEVEL {
            let tree = self.leaves.entry(rows).or_insert_with(|| leaf(rows)).clone();
            self.count(self.leaves.len() + self.branches.len() - known)?;
            return Ok(tree);
        }
        let bit = level - 1 - LEAF_LEVEL;
        let quadrant =
            |(at, _): &(Pos, Leaf)| (((at.y >> bit) & 1) * 2 + ((at.x >> bit) & 1)) as usize;
        leaves.sort_unstable_by_key(quadrant);
        let mut parts = [None, None, None, None];
        for group in leaves.chunk_by_mut(|one, next| quadrant(one) == quadrant(next)) {
            parts[quadrant(&group[0])] = self.assemble(group, level - 1)?;
        }
        let key = parts.each_ref().map(address);
        self.count(usize::from(!self.branches.contains_key(&key)))?;
        Ok(self.branches.entry(key).or_insert_with(|| branch(parts, level)).clone())
    }
}
