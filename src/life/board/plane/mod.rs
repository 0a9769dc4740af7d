//! The unbounded plane: a pattern as an immutable quadtree.
//!
//! A pattern is apart from any engine's cache, so snapshots are cheap, can be drawn while the
//! worker steps, and never stop the cache from being collected.

mod algebra;
mod builder;
mod fingerprint;
pub mod pattern;
mod pattern_builder;
mod scan;
#[cfg(test)]
mod tests;
pub mod tree;

use std::sync::{Arc, OnceLock};

pub use algebra::SetOperation;
pub use builder::PlaneBuilder;
pub use pattern::Pattern;
pub use pattern_builder::PatternBuilder;
use tree::{Fold, LEAF_LEVEL, Node, Quadtree, branch, children};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, pos};
use crate::system;
use crate::words::msg;

/// No coordinate on the plane is further from 0.
pub const MAX_COORDINATE: i64 = 1 << 62;
/// Every cell of the plane.
pub const EVERYWHERE: Rect = Rect {
    left: -MAX_COORDINATE,
    top: -MAX_COORDINATE,
    right: MAX_COORDINATE + 1,
    bottom: MAX_COORDINATE + 1,
};
/// The level of the smallest root, which is a branch.
pub const MIN_LEVEL: u32 = LEAF_LEVEL + 1;
/// The level of a root that holds the whole plane.
pub const MAX_LEVEL: u32 = 64;
/// The most distinct nodes in a pattern. They take about 600 MB while it is built, and are over
/// twice what the largest bounded soup has.
pub const MAX_NODES: usize = system::limit(3_000_000, 750_000);

/// Returns the error for a pattern of more than [`MAX_NODES`].
pub fn too_intricate() -> Error {
    Error::Limit(msg!("pattern-too-intricate", limit = MAX_NODES))
}

/// Returns the error for a cell beyond [`EVERYWHERE`].
pub fn out_of_reach() -> Error {
    Error::Limit(msg!("plane-out-of-reach"))
}

/// The live cells of the plane. The root is centred on the origin and as small as it can be.
#[derive(Clone, Debug)]
pub struct Plane {
    root: Quadtree,
    level: u32,
    /// The number of distinct nodes, once any clone has counted them.
    nodes: Arc<OnceLock<usize>>,
}

impl Default for Plane {
    fn default() -> Self {
        Self::trimmed(None, MIN_LEVEL)
    }
}

impl Plane {
    /// Makes a plane from a root that is centred on the origin, and of level 5 to 64.
    pub fn from_tree(root: Quadtree, level: u32) -> Result<Self> {
        let half = 1u64 << (level - 1);
        let is_in_reach = |offset: &u64| offset.abs_diff(half) <= MAX_COORDINATE as u64;
        if root.as_ref().is_none_or(|node| node.span.as_flattened().iter().all(is_in_reach)) {
            Ok(Self::trimmed(root, level))
        } else {
            Err(out_of_reach())
        }
    }

    /// Makes a plane from a centred root, dropping the empty space around its middle.
    fn trimmed(mut root: Quadtree, mut level: u32) -> Self {
        let is_central = |node: &Arc<Node>, level: u32| {
            node.span.as_flattened().iter().all(|offset| matches!(offset >> (level - 2), 1 | 2))
        };
        while level > MIN_LEVEL && root.as_ref().is_none_or(|node| is_central(node, level)) {
            level -= 1;
            let innermost =
                |quadrant: usize| children(&children(&root)[quadrant])[3 - quadrant].clone();
            root = branch(std::array::from_fn(innermost), level);
        }
        Self { root, level, nodes: Arc::default() }
    }

    /// Returns the root, which is centred on the origin, and its level.
    pub fn root(&self) -> (&Quadtree, u32) {
        (&self.root, self.level)
    }

    /// Returns the same cells in a root of at least `level`.
    fn padded(&self, level: u32) -> Quadtree {
        tree::padded(self.root.clone(), self.level, level)
    }

    /// Returns the least level whose centred square holds `area`.
    fn level_for(area: Rect) -> u32 {
        let bits = |coordinate: i64| 65 - (coordinate ^ (coordinate >> 63)).leading_zeros();
        let extremes = [area.left, area.top, area.right - 1, area.bottom - 1];
        extremes.into_iter().map(bits).fold(MIN_LEVEL, u32::max)
    }

    /// Returns the top left corner of a centred root of `level`.
    fn corner(level: u32) -> Pos {
        pos(i64::MIN >> (64 - level), i64::MIN >> (64 - level))
    }

    pub fn population(&self) -> u128 {
        self.root.as_ref().map_or(0, |root| root.population)
    }

    /// Returns the smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        self.root.as_deref().map(|root| live_area(root, Self::corner(self.level)))
    }

    /// Whether the cell `at` is alive.
    pub fn get(&self, at: Pos) -> bool {
        if !self.bounds().is_some_and(|bounds| bounds.contains(at)) {
            return false;
        }
        let [x, y] = [at.x, at.y].map(|coordinate| coordinate.abs_diff(Self::corner(self.level).x));
        let mut tree = &self.root;
        for level in (LEAF_LEVEL..self.level).rev() {
            tree = &children(tree)[(((y >> level) & 1) * 2 + ((x >> level) & 1)) as usize];
        }
        (tree::rows(tree)[y as usize % 16] >> (x % 16)) & 1 == 1
    }

    /// Counts the distinct nodes, which measure how intricate the pattern is.
    pub fn node_count(&self) -> usize {
        *self.nodes.get_or_init(|| {
            let mut leaves = 0;
            let mut branches = 0;
            Fold::new((), &mut |_| leaves += 1, &mut |_, _| branches += 1)
                .of(&self.root, self.level);
            leaves + branches
        })
    }

    /// Returns about how much memory the nodes take, with their counters and the allocator's share.
    pub fn bytes(&self) -> usize {
        self.node_count() * (size_of::<Node>() + 32)
    }
}

/// Returns the rectangle around the live cells of a node whose corner is at `corner`.
fn live_area(node: &Node, corner: Pos) -> Rect {
    let [first, last] = node.span.map(|offset| offset_by(corner, offset));
    Rect { left: first.x, top: first.y, right: last.x + 1, bottom: last.y + 1 }
}

fn offset_by(corner: Pos, [x, y]: [u64; 2]) -> Pos {
    pos(corner.x.wrapping_add_unsigned(x), corner.y.wrapping_add_unsigned(y))
}

impl PartialEq for Plane {
    fn eq(&self, other: &Self) -> bool {
        (self.population(), self.bounds()) == (other.population(), other.bounds())
            && self.combine(SetOperation::Without, other).root.is_none()
    }
}

impl Eq for Plane {}
