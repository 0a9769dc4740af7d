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

/// `None` is an empty square of any level.
pub type Tree = Option<Arc<Node>>;

#[derive(Debug)]
pub enum Content {
    Leaf(Leaf),
    /// North-west, north-east, south-west, south-east.
    Branch([Tree; 4]),
}

#[derive(Debug)]
pub struct Node {
    pub content: Content,
    pub population: u128,
    /// The first live column and row, then the last, counted from the node's corner.
    pub span: [[u64; 2]; 2],
}

/// Tells nodes apart in memos. It is valid only while the tree is kept alive.
pub type Address = usize;

pub fn address(tree: &Tree) -> Address {
    tree.as_ref().map_or(0, |node| Arc::as_ptr(node) as Address)
}

/// How far a quadrant's corner lies from its parent's.
pub fn quadrant_offset(quadrant: usize, level: u32) -> [u64; 2] {
    [quadrant as u64 % 2, quadrant as u64 / 2].map(|half| half << (level - 1))
}

pub fn leaf(rows: Leaf) -> Tree {
    let (top, bottom) =
        (rows.iter().position(|&row| row != 0)?, rows.iter().rposition(|&row| row != 0)?);
    let columns = rows.iter().fold(0, |any, row| any | row);
    let span =
        [[columns.trailing_zeros().into(), top as u64], [columns.ilog2().into(), bottom as u64]];
    let population =
        bytemuck::cast::<Leaf, [u64; 4]>(rows).map(u64::count_ones).iter().sum::<u32>().into();
    Some(Arc::new(Node { content: Content::Leaf(rows), population, span }))
}

pub fn branch(children: [Tree; 4], level: u32) -> Tree {
    let (mut population, mut span) = (0u128, [[u64::MAX; 2], [0; 2]]);
    for (quadrant, child) in children.iter().enumerate() {
        let (Some(child), offset) = (child, quadrant_offset(quadrant, level)) else { continue };
        population = population.saturating_add(child.population);
        for axis in 0..2 {
            span[0][axis] = span[0][axis].min(child.span[0][axis] + offset[axis]);
            span[1][axis] = span[1][axis].max(child.span[1][axis] + offset[axis]);
        }
    }
    (population > 0)
        .then(|| Arc::new(Node { content: Content::Branch(children), population, span }))
}

/// The same cells, centred in a square of a higher level.
pub fn padded(root: Tree, level: u32, wanted: u32) -> Tree {
    (level..wanted).fold(root, |root, level| {
        let around = |quadrant: usize| {
            branch(
                std::array::from_fn(|inner| {
                    children(&root)[quadrant].clone().filter(|_| inner == 3 - quadrant)
                }),
                level,
            )
        };
        branch(std::array::from_fn(around), level + 1)
    })
}

pub fn children(tree: &Tree) -> &[Tree; 4] {
    static EMPTY: [Tree; 4] = [None, None, None, None];
    match tree.as_deref() {
        Some(Node { content: Content::Branch(children), .. }) => children,
        _ => &EMPTY,
    }
}

pub fn rows(tree: &Tree) -> Leaf {
    match tree.as_deref() {
        Some(Node { content: Content::Leaf(rows), .. }) => *rows,
        _ => [0; 16],
    }
}

/// Of a square of four trees, those whose live cells reach into the square of one tree's size that
/// lies `offset` into it.
pub fn reaching_window(four: [&Tree; 4], offset: [u64; 2]) -> [&Tree; 4] {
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

/// The 16 × 16 cells that lie `[x, y]` into a square of four leaves.
pub fn leaf_window(four: [Leaf; 4], [x, y]: [u64; 2]) -> Leaf {
    std::array::from_fn(|row| {
        let (west, row) = ((row + y as usize) / 16 * 2, (row + y as usize) % 16);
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
    pub fn new(
        empty: T,
        of_leaf: &'a mut dyn FnMut(&Leaf) -> T,
        of_branch: &'a mut dyn FnMut([T; 4], u32) -> T,
    ) -> Self {
        Self { memo: FxHashMap::default(), empty, of_leaf, of_branch }
    }

    pub fn of(&mut self, tree: &Tree, level: u32) -> T {
        let Some(node) = tree else { return self.empty.clone() };
        // A node that nothing else holds cannot be met twice.
        let shared = Arc::strong_count(node) > 1;
        if let Some(known) = shared.then(|| self.memo.get(&address(tree))).flatten() {
            return known.clone();
        }
        let value = match &node.content {
            Content::Leaf(rows) => (self.of_leaf)(rows),
            Content::Branch(children) => {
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
