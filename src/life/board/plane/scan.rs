//! Copies cells between a quadtree and flat forms: boards, runs and samples.

use super::tree::{
    LEAF_LEVEL, Leaf, Node, NodeContent, Quadtree, branch, children, leaf, quadrant_offset,
};
use super::{EVERYWHERE, Plane, live_area, offset_by, out_of_reach};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Viewport, pos, size};
use crate::life::{Board, bits_at};

impl Plane {
    /// Makes a plane of a board's cells, with its first cell at `corner`.
    pub fn from_board(board: &Board, corner: Pos) -> Result<Self> {
        let Some(live) = board.bounds() else { return Ok(Self::default()) };
        if !EVERYWHERE.covers(live.moved(corner)) {
            return Err(out_of_reach());
        }
        // A far pattern is built around the origin and then moved by whole leaves, which keeps the
        // arithmetic small.
        if corner.x.abs().max(corner.y.abs()) > 1 << 40 {
            let near = pos(corner.x & 15, corner.y & 15);
            return Self::from_board(board, near)?.moved(corner - near);
        }
        let level = Self::level_for(live.moved(corner));
        Ok(Self::trimmed(tree_of(board, live, Self::corner(level) - corner, level), level))
    }

    /// Calls `visit` with each node that has live cells in `area`, its corner and its level, from
    /// the root down for as long as it returns true.
    fn descend(&self, area: Rect, visit: &mut impl FnMut(&Node, Pos, u32) -> bool) {
        descend(&self.root, Self::corner(self.level), self.level, area, visit);
    }

    /// Makes the cells that are alive here `alive` or dead on a board whose first cell is at
    /// `corner`.
    pub fn stamp(&self, board: &mut Board, corner: Pos, alive: bool) {
        self.descend(board.area().moved(corner), &mut |node, at, _| {
            if let NodeContent::Leaf(rows) = &node.content {
                let at = at - corner;
                board.rewrite(Rect::new(at, size(16, 16)), |start, _, old| {
                    let bits = u64::from(rows[(start.y - at.y) as usize]) >> (start.x - at.x);
                    if alive { old | bits } else { old & !bits }
                });
            }
            true
        });
    }

    /// Returns the cells of `area` as a board.
    pub fn to_board(&self, area: Rect) -> Result<Board> {
        let mut board = Board::new(area.size())?;
        self.stamp(&mut board, area.top_left(), true);
        Ok(board)
    }

    /// Sets `density` to 0 for an empty block, and otherwise to between 1 and 255 for a full one.
    pub fn sample(&self, view: Viewport, density: &mut [u8]) {
        let shift = view.shift;
        let mut set = |at: Pos, population: u128| {
            let block = pos(at.x >> shift, at.y >> shift);
            if population > 0 && view.blocks.contains(block) {
                let share =
                    (population as u64 as f32 * 254.0 / (1u128 << (2 * shift)) as f32) as u8;
                density[view.index(block)] = 1 + if population >> 64 > 0 { 254 } else { share };
            }
        };
        self.descend(view.cells(), &mut |node, corner, level| match &node.content {
            // The root alone may straddle blocks, for it is centred.
            _ if level <= shift && level < self.level => {
                set(corner, node.population);
                false
            }
            NodeContent::Branch(_) => true,
            NodeContent::Leaf(rows) => {
                let side = 1 << shift;
                let bands = rows.chunks(side).zip((0..).step_by(side));
                for (band, y) in bands.filter(|(band, _)| band.iter().any(|&row| row != 0)) {
                    for x in (0..16).step_by(side) {
                        let in_block = |row: &u16| ((row >> x) & ((1 << side) - 1)).count_ones();
                        let population: u32 = band.iter().map(in_block).sum();
                        set(corner + pos(x, y), population.into());
                    }
                }
                false
            }
        });
    }

    /// Calls `visit` with the start and the length of each run of live cells, in reading order.
    pub fn for_each_run(&self, visit: &mut dyn FnMut(Pos, u64) -> Result<()>) -> Result<()> {
        let Some(root) = self.root.as_deref() else { return Ok(()) };
        let corner = Self::corner(self.level);
        let mut visit_leaves = |leaves: &[(i64, &Node)], top: i64| {
            (0..16).try_for_each(|row| scan_row(leaves, row, top + row as i64, visit))
        };
        scan_bands(&[(corner.x, root)], corner.y, self.level, Node::quadrant, &mut visit_leaves)
    }
}

/// Returns the square of `level` whose corner is `at` on a board. No cell is alive outside `live`.
fn tree_of(board: &Board, live: Rect, at: Pos, level: u32) -> Quadtree {
    if level == LEAF_LEVEL {
        let mut rows = Leaf::default();
        for y in at.y.max(live.top)..(at.y + 16).min(live.bottom) {
            rows[(y - at.y) as usize] = bits_at(board.row(y as usize), at.x) as u16;
        }
        return leaf(rows);
    }
    let side = 1 << (level - 1);
    let quadrant = |quadrant| {
        let at = offset_by(at, quadrant_offset(quadrant, level));
        Rect::new(at, size(side, side)).intersection(live)?;
        tree_of(board, live, at, level - 1)
    };
    branch(std::array::from_fn(quadrant), level)
}

/// Visits the nodes whose live bounds meet `area`, parents first, each with its corner and level.
/// If `visit` returns false, the node's children are skipped.
fn descend(
    tree: &Quadtree,
    corner: Pos,
    level: u32,
    area: Rect,
    visit: &mut impl FnMut(&Node, Pos, u32) -> bool,
) {
    let Some(node) = tree else { return };
    let is_in_area = live_area(node, corner).intersection(area).is_some();
    if is_in_area && visit(node, corner, level) && level > LEAF_LEVEL {
        for (quadrant, child) in children(tree).iter().enumerate() {
            let corner = offset_by(corner, quadrant_offset(quadrant, level));
            descend(child, corner, level - 1, area, visit);
        }
    }
}

/// Splits a band of squares that lie side by side at `top`, each given with its left edge, into
/// bands of leaves, and visits those from the top down. `quadrant` gives `None` for an empty one.
pub fn scan_bands<T: Copy>(
    band: &[(i64, T)],
    top: i64,
    level: u32,
    quadrant: fn(T, usize) -> Option<T>,
    visit: &mut impl FnMut(&[(i64, T)], i64) -> Result<()>,
) -> Result<()> {
    if band.is_empty() {
        return Ok(());
    } else if level == LEAF_LEVEL {
        return visit(band, top);
    }
    for half in [0, 2] {
        let mut narrower = Vec::new();
        for &(left, square) in band {
            for index in [half, half + 1] {
                if let Some(part) = quadrant(square, index) {
                    let left = left.wrapping_add_unsigned(quadrant_offset(index, level)[0]);
                    narrower.push((left, part));
                }
            }
        }
        let top = top.wrapping_add_unsigned(quadrant_offset(half, level)[1]);
        scan_bands(&narrower, top, level - 1, quadrant, visit)?;
    }
    Ok(())
}

/// Visits the runs in one `row` of leaves that lie side by side, each given with its left edge.
fn scan_row(
    leaves: &[(i64, &Node)],
    row: usize,
    y: i64,
    visit: &mut dyn FnMut(Pos, u64) -> Result<()>,
) -> Result<()> {
    // The start and the end of the run that may still grow.
    let mut open: Option<(i64, i64)> = None;
    for &(left, node) in leaves {
        let NodeContent::Leaf(rows) = &node.content else { continue };
        let mut bits = u32::from(rows[row]);
        while bits != 0 {
            let gap = bits.trailing_zeros();
            let length = (bits >> bits.trailing_zeros()).trailing_ones();
            bits &= u32::MAX << (gap + length);
            let start = left + i64::from(gap);
            let end = left + i64::from(gap + length);
            match open.replace((start, end)) {
                Some((first, last)) if last == start => open = Some((first, end)),
                Some((first, last)) => visit(pos(first, y), last.abs_diff(first))?,
                None => {}
            }
        }
    }
    open.map_or(Ok(()), |(first, last)| visit(pos(first, y), last.abs_diff(first)))
}
