//! Immutable quadtrees whose equal parts may be shared.
//!
//! A tree of level `n` is a square of 2^`n` cells a side. Sharing makes a tree a graph, in which a
//! few thousand nodes can stand for 10^30 cells, so every walk over a whole tree must remember the
//! nodes that it has seen.

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub const LEAF_LEVEL: u32 = 4;

/// 16 rows of 16 cells; cell `x` is bit `x`.
pub type Leaf = [u16; 16];

/// A square of cells. `None` is an empty square of any level.
pub type Quadtree = Option<Arc<Node>>;

#[derive(Debug)]
pub enum NodeContent {
    Leaf(Leaf),
    /// North-west, north-east, south-west, south-east.
    Branch([Quadtree; 4]),
}

/// A square that has at least one live cell.
#[derive(Debug)]
pub struct Node {
    pub content: NodeContent,
    pub population: u128,
    /// The first live column and row, then the last, counted from the node's corner.
    pub span: [[u64; 2]; 2],
}

impl Node {
    /// Returns a quadrant of a branch, unless it is empty.
    pub fn quadrant(&self, quadrant: usize) -> Option<&Self> {
        let NodeContent::Branch(children) = &self.content else { return None };
        children[quadrant].as_deref()
    }
}

/// What tells nodes apart in memos. It is valid only while the tree is kept alive.
pub type Address = usize;

pub fn address(tree: &Quadtree) -> Address {
    tree.as_ref().map_or(0, |node| Arc::as_ptr(node) as Address)
}

/// Returns how far a quadrant's corner lies from that of its parent, which is of `level`.
pub fn quadrant_offset(quadrant: usize, level: u32) -> [u64; 2] {
    [quadrant as u64 % 2, quadrant as u64 / 2].map(|half| half << (level - 1))
}

/// Makes a tree of one leaf.
pub fn leaf(rows: Leaf) -> Quadtree {
    let top = rows.iter().position(|&row| row != 0)?;
    let bottom = rows.iter().rposition(|&row| row != 0)?;
    let columns = rows.iter().fold(0, |any, row| any | row);
    let span =
        [[columns.trailing_zeros().into(), top as u64], [columns.ilog2().into(), bottom as u64]];
    let population =
        bytemuck::cast::<Leaf, [u64; 4]>(rows).map(u64::count_ones).iter().sum::<u32>().into();
    Some(Arc::new(Node { content: NodeContent::Leaf(rows), population, span }))
}

/// Makes a tree of `level` from its four quadrants.
pub fn branch(children: [Quadtree; 4], level: u32) -> Quadtree {
    let mut population = 0u128;
    let mut span = [[u64::MAX; 2], [0; 2]];
    for (quadrant, child) in children.iter().enumerate() {
        let Some(child) = child else { continue };
        let offset = quadrant_offset(quadrant, level);
        population = population.saturating_add(child.population);
        for axis in 0..2 {
            span[0][axis] = span[0][axis].min(child.span[0][axis] + offset[axis]);
            span[1][axis] = span[1][axis].max(child.span[1][axis] + offset[axis]);
        }
    }
    if population == 0 {
        return None;
    }
    Some(Arc::new(Node { content: NodeContent::Branch(children), population, span }))
}

/// Returns the same cells, centred in a square of the `wanted` level.
pub fn padded(mut root: Quadtree, level: u32, wanted: u32) -> Quadtree {
    for level in level..wanted {
        let around = |quadrant: usize| {
            let mut parts = [None, None, None, None];
            parts[3 - quadrant] = children(&root)[quadrant].clone();
            branch(parts, level)
        };
        root = branch(std::array::from_fn(around), level + 1);
    }
    root
}

/// Returns the quadrants of a branch. Those of an empty square are empty.
pub fn children(tree: &Quadtree) -> &[Quadtree; 4] {
    static EMPTY: [Quadtree; 4] = [None, None, None, None];
    match tree.as_deref() {
        Some(Node { content: NodeContent::Branch(children), .. }) => children,
        _ => &EMPTY,
    }
}

/// Returns the cells of a leaf. Those of an empty square are dead.
pub fn rows(tree: &Quadtree) -> Leaf {
    match tree.as_deref() {
        Some(Node { content: NodeContent::Leaf(rows), .. }) => *rows,
        _ => [0; 16],
    }
}

/// Takes a square of four trees, and a window of one tree's size that lies `offset` into it.
/// Returns the four, with those emptied whose live cells do not reach into the window.
pub fn reaching_window(four: [&Quadtree; 4], offset: [u64; 2]) -> [&Quadtree; 4] {
    std::array::from_fn(|quadrant| {
        let reaches = |node: &Arc<Node>| {
            [quadrant % 2, quadrant / 2].into_iter().enumerate().all(|(axis, half)| match half {
                0 => node.span[1][axis] >= offset[axis],
                _ => node.span[0][axis] < offset[axis],
            })
        };
        if four[quadrant].as_ref().is_some_and(reaches) { four[quadrant] } else { &None }
    })
}

/// Returns the 16 × 16 cells that lie `[x, y]` into a square of four leaves.
pub fn leaf_window(four: [Leaf; 4], [x, y]: [u64; 2]) -> Leaf {
    std::array::from_fn(|row| {
        let west = (row + y as usize) / 16 * 2;
        let row = (row + y as usize) % 16;
        (((u32::from(four[west + 1][row]) << 16) | u32::from(four[west][row])) >> x) as u16
    })
}

/// Works out a value for each distinct node once, children first.
pub struct Fold<'a, T> {
    memo: FxHashMap<Address, T>,
    empty: T,
    of_leaf: &'a mut dyn FnMut(&Leaf) -> T,
    of_branch: &'a mut dyn FnMut([T; 4], u32) -> T,
}

impl<'a, T: Clone> Fold<'a, T> {
    /// Takes the value of an empty square, and the ways to work out those of a leaf and a branch.
    /// `of_branch` gets the values of the quadrants and the branch's level.
    pub fn new(
        empty: T,
        of_leaf: &'a mut dyn FnMut(&Leaf) -> T,
        of_branch: &'a mut dyn FnMut([T; 4], u32) -> T,
    ) -> Self {
        Self { memo: FxHashMap::default(), empty, of_leaf, of_branch }
    }

    /// Returns the value of `tree`. Shared nodes are remembered by address, so every tree given
    /// must stay alive for as long as the fold is used.
    pub fn of(&mut self, tree: &Quadtree, level: u32) -> T {
        let Some(node) = tree else { return self.empty.clone() };
        // A node that nothing else holds cannot be met twice.
        let shared = Arc::strong_count(node) > 1;
        if shared && let Some(known) = self.memo.get(&address(tree)) {
            return known.clone();
        }
        let value = match &node.content {
            NodeContent::Leaf(rows) => (self.of_leaf)(rows),
            NodeContent::Branch(children) => {
                let values = children.each_ref().map(|child| self.of(child, level - 1));
                (self.of_branch)(values, level)
            }
        };
        if shared {
            self.memo.insert(address(tree), value.clone());
        }
        value
    }
}
