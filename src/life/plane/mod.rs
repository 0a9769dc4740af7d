//! The unbounded plane: a pattern as an immutable quadtree, and the engines that step it.
//!
//! A pattern is apart from any engine's cache, so snapshots are cheap, can be drawn while the
//! worker steps, and never stop the cache from being collected.

mod algebra;
mod builder;
mod cache;
mod embers;
mod engine;
mod field;
mod hashlife;
mod jump;
mod leaves;
mod pages;
pub mod pattern;
mod pattern_builder;
mod scan;
mod square;
mod store;
#[cfg(test)]
mod tests;
pub mod tree;

use std::sync::{Arc, OnceLock};

pub use algebra::SetOperation;
pub use builder::PlaneBuilder;
pub use cache::Cache;
pub use engine::PlaneEngine;
pub use field::Field;
pub use hashlife::HashLife;
pub use leaves::Leaves;
pub use pattern::Pattern;
pub use pattern_builder::PatternBuilder;
pub use store::{Id, Slot, Store};
use tree::{Fold, LEAF_LEVEL, Node, Tree, branch, children};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, pos};
use crate::words::msg;

/// No coordinate is further from 0.
pub const REACH: i64 = 1 << 62;
/// Every cell within reach.
pub const EVERYWHERE: Rect =
    Rect { left: -REACH, top: -REACH, right: REACH + 1, bottom: REACH + 1 };
const MIN_LEVEL: u32 = LEAF_LEVEL + 1;
pub const MAX_LEVEL: u32 = 64;
/// About 600 MB while it is built, and over twice what the largest bounded soup takes.
pub const MAX_NODES: usize = 3_000_000;

pub fn too_intricate() -> Error {
    Error::Limit(msg!("pattern-too-intricate", limit = MAX_NODES))
}

pub fn out_of_reach() -> Error {
    Error::Limit(msg!("plane-out-of-reach"))
}

/// The live cells of the plane. The root is centred on the origin and as small as it can be.
#[derive(Clone, Debug)]
pub struct Plane {
    root: Tree,
    level: u32,
    nodes: Arc<OnceLock<usize>>,
}

impl Default for Plane {
    fn default() -> Self {
        Self::trimmed(None, MIN_LEVEL)
    }
}

impl Plane {
    /// `root` is centred on the origin, and of level 5 to 64.
    pub fn from_tree(root: Tree, level: u32) -> Result<Self> {
        let half = 1u64 << (level - 1);
        let within = |node: &Arc<Node>| {
            node.span.as_flattened().iter().all(|offset| offset.abs_diff(half) <= REACH as u64)
        };
        if root.as_ref().is_none_or(within) {
            Ok(Self::trimmed(root, level))
        } else {
            Err(out_of_reach())
        }
    }

    fn trimmed(mut root: Tree, mut level: u32) -> Self {
        let central = |node: &Arc<Node>, level: u32| {
            node.span.as_flattened().iter().all(|offset| matches!(offset >> (level - 2), 1 | 2))
        };
        while level > MIN_LEVEL && root.as_ref().is_none_or(|node| central(node, level)) {
            level -= 1;
            root = branch(
                std::array::from_fn(|quadrant| {
                    children(&children(&root)[quadrant])[3 - quadrant].clone()
                }),
                level,
            );
        }
        Self { root, level, nodes: Arc::default() }
    }

    /// The same cells in a root of at least `level`.
    fn padded(&self, level: u32) -> Tree {
        tree::padded(self.root.clone(), self.level, level)
    }

    /// The least level whose centred square holds `area`.
    fn level_for(area: Rect) -> u32 {
        let bits = |coordinate: i64| 65 - (coordinate ^ (coordinate >> 63)).leading_zeros();
        [area.left, area.top, area.right - 1, area.bottom - 1]
            .map(bits)
            .into_iter()
            .fold(MIN_LEVEL, u32::max)
    }

    /// Where the corner of a centred root of `level` lies, on both axes.
    fn corner(level: u32) -> Pos {
        pos(i64::MIN >> (64 - level), i64::MIN >> (64 - level))
    }

    pub fn population(&self) -> u128 {
        self.root.as_ref().map_or(0, |root| root.population)
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        self.root.as_deref().map(|root| live_area(root, Self::corner(self.level)))
    }

    pub fn get(&self, at: Pos) -> bool {
        if !self.bounds().is_some_and(|bounds| bounds.contains(at)) {
            return false;
        }
        let [x, y] = [at.x, at.y].map(|coordinate| coordinate.abs_diff(Self::corner(self.level).x));
        let descend = |tree, level: u32| {
            &children(tree)[(((y >> level) & 1) * 2 + ((x >> level) & 1)) as usize]
        };
        (tree::rows((LEAF_LEVEL..self.level).rev().fold(&self.root, descend))[y as usize % 16]
            >> (x % 16))
            & 1
            == 1
    }

    /// The distinct nodes, which measure how intricate the pattern is.
    pub fn nodes(&self) -> usize {
        *self.nodes.get_or_init(|| {
            let (mut leaves, mut branches) = (0, 0);
            Fold::new((), &mut |_| leaves += 1, &mut |_, _| branches += 1)
                .of(&self.root, self.level);
            leaves + branches
        })
    }

    pub fn bytes(&self) -> usize {
        self.nodes() * (size_of::<Node>() + 32)
    }

    /// The same for a pattern wherever it lies: the sum of a^x · b^y over the live cells, modulo a
    /// prime, with x and y counted so that the pattern's corner always has the same ones.
    pub fn fingerprint(&self) -> u64 {
        const PRIME: u64 = (1 << 61) - 1;
        fn times(a: u64, b: u64) -> u64 {
            let product = u128::from(a) * u128::from(b);
            ((product as u64 & PRIME) + (product >> 61) as u64) % PRIME
        }
        /// For each axis, the base to the powers 1, 2, 4, 8…
        static DOUBLINGS: OnceLock<[[u64; 64]; 2]> = OnceLock::new();
        let doublings = DOUBLINGS.get_or_init(|| {
            [0x0b50_4f33_3f9d_e649, 0x1bb6_7ae8_584c_aa73].map(|mut power| {
                std::array::from_fn(|_| {
                    let squared = times(power, power);
                    std::mem::replace(&mut power, squared)
                })
            })
        });
        let power = |axis: usize, exponent: u64| {
            (0..64)
                .filter(|bit| (exponent >> bit) & 1 == 1)
                .fold(1, |p, bit| times(p, doublings[axis][bit]))
        };
        let Some(root) = &self.root else { return 0 };
        let in_leaf: [[u64; 16]; 2] =
            [0, 1].map(|axis| std::array::from_fn(|exponent| power(axis, exponent as u64)));

        let mut of_leaf = |rows: &tree::Leaf| {
            let live = |row: u16| {
                std::iter::successors(Some(row), |rest| Some(rest & rest.wrapping_sub(1)))
                    .take_while(|&rest| rest != 0)
            };
            let of_row = |row: u16| {
                live(row)
                    .fold(0, |sum, rest| (sum + in_leaf[0][rest.trailing_zeros() as usize]) % PRIME)
            };
            rows.iter()
                .zip(in_leaf[1])
                .filter(|(row, _)| **row != 0)
                .fold(0, |sum, (&row, power)| (sum + times(of_row(row), power)) % PRIME)
        };
        let mut of_branch = |[nw, ne, sw, se]: [u64; 4], level: u32| {
            let beside = |first: u64, second: u64, axis: usize| {
                (first + times(second, doublings[axis][level as usize - 1])) % PRIME
            };
            beside(beside(nw, ne, 0), beside(sw, se, 0), 1)
        };
        let sum = Fold::new(0, &mut of_leaf, &mut of_branch).of(&self.root, self.level);
        (0..2).fold(sum, |sum, axis| times(sum, power(axis, u64::MAX - root.span[0][axis])))
    }
}

/// The rectangle around the live cells of a node whose corner is at `corner`.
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
