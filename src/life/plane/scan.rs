//! Between a tree and flat cells: boards, rows and samples.

use super::tree::{Content, LEAF_LEVEL, Leaf, Node, Tree, branch, children, leaf, quadrant_offset};
use super::{EVERYWHERE, Plane, live_area, offset_by, out_of_reach};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Viewport, pos, size};
use crate::life::{Board, bits_at};

impl Plane {
    /// The board's cells, with its first at `corner`.
    pub fn from_board(board: &Board, corner: Pos) -> Result<Self> {
        fn gather(board: &Board, live: Rect, at: Pos, level: u32) -> Tree {
            if level == LEAF_LEVEL {
                let row = |y: i64| {
                    if (live.top..live.bottom).contains(&y) {
                        bits_at(board.row(y as usize), at.x) as u16
                    } else {
                        0
                    }
                };
                return leaf(std::array::from_fn(|y| row(at.y + y as i64)));
            }
            let side = 1 << (level - 1);
            let quadrant = |quadrant| {
                let at = offset_by(at, quadrant_offset(quadrant, level));
                Rect::new(at, size(side, side))
                    .intersection(live)
                    .and_then(|_| gather(board, live, at, level - 1))
            };
            branch(std::array::from_fn(quadrant), level)
        }
        let Some(live) = board.bounds() else { return Ok(Self::default()) };
        if !EVERYWHERE.covers(live.moved(corner)) {
            return Err(out_of_reach());
        }
        // Built around the origin and then moved by whole leaves, which keeps all this arithmetic
        // small.
        let (near, level) =
            (pos(corner.x & 15, corner.y & 15), Self::level_for(live.moved(pos(16, 16))));
        if corner.x.abs().max(corner.y.abs()) > 1 << 40 {
            return Self::trimmed(gather(board, live, Self::corner(level) - near, level), level)
                .moved(corner - near);
        }
        let level = Self::level_for(live.moved(corner));
        Ok(Self::trimmed(gather(board, live, Self::corner(level) - corner, level), level))
    }

    /// Calls `visit` with each node that has live cells in `area`, its corner and its level, from
    /// the root down for as long as it returns true.
    fn descend(&self, area: Rect, visit: &mut impl FnMut(&Node, Pos, u32) -> bool) {
        fn go(
            tree: &Tree,
            corner: Pos,
            level: u32,
            area: Rect,
            visit: &mut impl FnMut(&Node, Pos, u32) -> bool,
        ) {
            let Some(node) =
                tree.as_deref().filter(|node| live_area(node, corner).intersection(area).is_some())
            else {
                return;
            };
            if visit(node, corner, level) && level > LEAF_LEVEL {
                for (quadrant, child) in children(tree).iter().enumerate() {
                    go(
                        child,
                        offset_by(corner, quadrant_offset(quadrant, level)),
                        level - 1,
                        area,
                        visit,
                    );
                }
            }
        }
        go(&self.root, Self::corner(self.level), self.level, area, visit);
    }

    /// Sets, on a board whose first cell is at `corner`, the cells that are alive here.
    pub fn stamp(&self, board: &mut Board, corner: Pos, alive: bool) {
        self.descend(board.area().moved(corner), &mut |node, at, _| {
            if let Content::Leaf(rows) = &node.content {
                let at = at - corner;
                board.rewrite(Rect::new(at, size(16, 16)), |start, _, old| {
                    let bits = u64::from(rows[(start.y - at.y) as usize]) >> (start.x - at.x);
                    if alive { old | bits } else { old & !bits }
                });
            }
            true
        });
    }

    pub fn to_board(&self, area: Rect) -> Result<Board> {
        let mut board = Board::new(area.size())?;
        self.stamp(&mut board, area.corner(), true);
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
            Content::Branch(_) => true,
            Content::Leaf(rows) => {
                let side = 1 << shift;
                for (band, y) in rows
                    .chunks(side)
                    .zip((0..).step_by(side))
                    .filter(|(band, _)| band.iter().any(|&row| row != 0))
                {
                    for x in (0..16).step_by(side) {
                        let population: u32 = band
                            .iter()
                            .map(|row| ((row >> x) & ((1 << side) - 1)).count_ones())
                            .sum();
                        set(corner + pos(x, y), population.into());
                    }
                }
                false
            }
        });
    }

    /// Calls `visit` with the start and the length of each run of live cells, in reading order.
    pub fn for_each_run(&self, visit: &mut dyn FnMut(Pos, u64) -> Result<()>) -> Result<()> {
        let corner = Self::corner(self.level);
        scan_band(
            self.root.as_deref().map(|root| (corner.x, root)).as_slice(),
            corner.y,
            self.level,
            visit,
        )
    }
}

/// `band` holds the nodes that lie side by side at `top`, each with its left edge.
fn scan_band(
    band: &[(i64, &Node)],
    top: i64,
    level: u32,
    visit: &mut dyn FnMut(Pos, u64) -> Result<()>,
) -> Result<()> {
    if band.is_empty() {
        return Ok(());
    } else if level == LEAF_LEVEL {
        return (0..16).try_for_each(|y| scan_row(band, y, top + y as i64, visit));
    }
    for half in [0, 2] {
        let mut narrower = Vec::new();
        for &(left, node) in band {
            let Content::Branch(parts) = &node.content else { continue };
            for quadrant in [half, half + 1] {
                narrower.extend(parts[quadrant].as_deref().map(|part| {
                    (left.wrapping_add_unsigned(quadrant_offset(quadrant, level)[0]), part)
                }));
            }
        }
        scan_band(
            &narrower,
            top.wrapping_add_unsigned(quadrant_offset(half, level)[1]),
            level - 1,
            visit,
        )?;
    }
    Ok(())
}

fn scan_row(
    leaves: &[(i64, &Node)],
    row: usize,
    y: i64,
    visit: &mut dyn FnMut(Pos, u64) -> Result<()>,
) -> Result<()> {
    let mut open: Option<(i64, i64)> = None;
    for &(left, node) in leaves {
        let rows: &Leaf = if let Content::Leaf(rows) = &node.content { rows } else { continue };
        let mut bits = u32::from(rows[row]);
        while bits != 0 {
            let (gap, length) =
                (bits.trailing_zeros(), (bits >> bits.trailing_zeros()).trailing_ones());
            bits &= u32::MAX << (gap + length);
            let (start, end) = (left + i64::from(gap), left + i64::from(gap + length));
            match open.replace((start, end)) {
                Some((first, last)) if last == start => open = Some((first, end)),
                Some((first, last)) => visit(pos(first, y), last.abs_diff(first))?,
                None => {}
            }
        }
    }
    open.map_or(Ok(()), |(first, last)| visit(pos(first, y), last.abs_diff(first)))
}
