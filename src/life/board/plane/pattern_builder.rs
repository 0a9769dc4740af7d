//! Makes a pattern from runs of cells in any state. It is fastest when they come in reading order.

use super::pattern::Pattern;
use super::{EVERYWHERE, MAX_NODES, PlaneBuilder, out_of_reach, too_intricate};
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::layers::{MAX_LAYERS, bits_of, has_layer};

/// A pattern that is being made. No two of its runs may cover one cell.
#[derive(Default)]
pub struct PatternBuilder {
    layers: [PlaneBuilder; MAX_LAYERS],
    /// Where the leaf's row that is being filled begins.
    start: Pos,
    /// That row's cells so far in each layer. Short runs meet here before any table is searched.
    row: [u16; MAX_LAYERS],
}

impl PatternBuilder {
    /// Adds `length` cells in that state, from `start` to the right.
    #[inline]
    pub fn add_run(&mut self, start: Pos, length: u64, state: u8) -> Result<()> {
        let offset = (start.x & 15) as u64;
        if length > 16 - offset {
            for (index, layer) in self.layers.iter_mut().enumerate() {
                if has_layer(state, index) {
                    layer.add_run(start, length)?;
                }
            }
            return self.check_size();
        }
        if !EVERYWHERE.contains(start) || !EVERYWHERE.contains(start + pos(length as i64 - 1, 0)) {
            return Err(out_of_reach());
        }
        if pos(start.x & !15, start.y) != self.start {
            self.flush()?;
            self.start = pos(start.x & !15, start.y);
        }
        let cells = (((1u32 << length) - 1) << offset) as u16;
        for (layer, row) in self.row.iter_mut().enumerate() {
            *row |= cells * ((bits_of(state) >> layer) & 1);
        }
        Ok(())
    }

    /// Adds, in state 1, those of the 64 cells from `start` on that are set in `cells`.
    pub fn add_word(&mut self, start: Pos, cells: u64) -> Result<()> {
        if cells == 0 {
            return Ok(());
        }
        let ends = [cells.trailing_zeros(), cells.ilog2()].map(|x| start + pos(x.into(), 0));
        if !ends.into_iter().all(|end| EVERYWHERE.contains(end)) {
            return Err(out_of_reach());
        }
        let cells = u128::from(cells) << (start.x & 15);
        for offset in [0, 16, 32, 48, 64] {
            let row = (cells >> offset) as u16;
            if row != 0 {
                self.layers[0].add_to_leaf(pos((start.x & !15) + offset, start.y), row)?;
            }
        }
        self.check_size()
    }

    /// Hands the pending row of a leaf to the layers' builders, and checks the pattern's size.
    fn flush(&mut self) -> Result<()> {
        for (layer, cells) in self.layers.iter_mut().zip(std::mem::take(&mut self.row)) {
            if cells != 0 {
                layer.add_to_leaf(self.start, cells)?;
            }
        }
        self.check_size()
    }

    /// Refuses a pattern whose layers together have too many nodes.
    fn check_size(&self) -> Result<()> {
        let nodes: usize = self.layers.iter().map(PlaneBuilder::nodes).sum();
        if nodes > MAX_NODES { Err(too_intricate()) } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Pattern> {
        self.flush()?;
        self.layers.into_iter().map(PlaneBuilder::finish).collect()
    }
}
