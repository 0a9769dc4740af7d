//! Puts cells into the tiles, and reads them out.

use fearless_simd::{dispatch, prelude::*};

use super::round::{seen_by, window};
use super::{ActiveTiles, RIM, ROUND, SIDE, Tile};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::life::engine::bits::square::{
    self, BitSquare, MIDDLE_COLUMNS, SquareVectors, differences,
};
use crate::life::{Board, bits_at};

impl ActiveTiles {
    /// Begins again from these live cells at that turn, with every tile awake.
    pub fn load_cells(&mut self, cells: &[Pos], turn: u64) {
        self.clear(turn);
        self.flip_cells(cells);
        self.next_tidying = 4 * self.tiles.len() + 1024;
    }

    /// Makes the dead ones among these cells live, and the live ones dead.
    pub fn flip_cells(&mut self, cells: &[Pos]) {
        let mut rest = cells;
        while let Some(first) = rest.first() {
            let index = self.tile_at(pos(first.x.div_euclid(SIDE), first.y.div_euclid(SIDE)));
            let area = self.tiles[index as usize].area();
            let corner = area.grown(RIM as i64).top_left();
            let mut flipped = BitSquare::default();
            while let [cell, later @ ..] = rest
                && area.contains(*cell)
            {
                let Pos { x, y } = *cell - corner;
                flipped.set_row(y as usize, flipped.row(y as usize) | (1 << x));
                rest = later;
            }
            dispatch!(self.level, simd => self.flip_within(index, flipped.load(simd)));
        }
    }

    /// Flips cells of one tile, and keeps its newest count right.
    #[inline(always)]
    fn flip_within<S: Simd>(&mut self, index: u32, flipped: SquareVectors<S>) {
        let tile = &mut self.tiles[index as usize];
        let [even, odd] = differences(flipped, &tile.cells);
        tile.cells = BitSquare::of([even, odd]);
        let population = (even.count_ones() + odd.count_ones()).reduce_sum();
        let [.., total] = &mut self.populations;
        *total = *total + u64::from(population) - u64::from(tile.population());
        tile.populations.set_last(population as u16);
        self.wake_around(even.token(), index, seen_by(flipped));
    }

    /// Begins again from a board at that turn, with only its [`changed_windows`] awake. The rounds
    /// that follow cannot be counted.
    pub(in crate::life::engine) fn load_board(&mut self, board: &Board, awake: &[Pos], turn: u64) {
        self.clear(turn);
        let band_words = SIDE as usize * board.stride();
        for (band, y) in board.words().chunks(band_words).zip(0..) {
            let rows = band.chunks_exact(board.stride());
            let mut columns = vec![0; board.stride()];
            for row in rows.clone() {
                for (any, word) in columns.iter_mut().zip(row) {
                    *any |= word;
                }
            }
            for x in 0..=board.area().right / SIDE {
                let own_bits =
                    |row: &[u64]| (bits_at(row, x * SIDE) << RIM) as u32 & MIDDLE_COLUMNS;
                if own_bits(&columns) != 0 {
                    let tile = self.tile_at(pos(x, y));
                    let cells = &mut self.tiles[tile as usize].cells;
                    for (row, place) in rows.clone().zip(RIM..) {
                        cells.set_row(place, own_bits(row));
                    }
                }
            }
        }
        for &at in awake {
            let tile = self.tile_at(at);
            self.awake[tile as usize] = 1;
        }
    }

    /// Returns the live cells, in no order.
    pub fn cells(&self) -> Vec<Pos> {
        let mut cells = Vec::with_capacity(self.populations[ROUND as usize - 1] as usize);
        for tile in self.occupied_tiles() {
            list_cells(&tile.cells, tile, &mut cells);
        }
        cells
    }

    /// Returns the dead cells that the next round brings to life before its last turn, in no order.
    pub fn next_births(&self) -> Vec<Pos> {
        let tiles = &self.tiles[1..];
        let mut births = Vec::new();
        dispatch!(self.level, simd => {
            let mut windows = Vec::with_capacity(tiles.len());
            for tile in tiles {
                windows.push(BitSquare::of(window(simd, &self.tiles, tile)));
            }
            let mut ever = windows.clone();
            for turn in 0..ROUND - 1 {
                square::step_all(self.level, self.phase().after(turn), 1, &mut windows, &mut []);
                for (ever, now) in ever.iter_mut().zip(&windows) {
                    let [[even, odd], now] = [ever.load(simd), now.load(simd)];
                    *ever = BitSquare::of([even | now[0], odd | now[1]]);
                }
            }
            for (tile, ever) in tiles.iter().zip(&ever) {
                let born = differences(square::middle(ever.load(simd)), &tile.cells);
                list_cells(&BitSquare::of(born), tile, &mut births);
            }
        });
        births
    }

    /// Offers each lone cluster of at most `most` cells that has just changed, and removes those
    /// that `take` takes. A cluster is lone if it fits a window, and the window's nine tiles hold
    /// nothing else. The last round must have been counted.
    pub fn take_lone_clusters(
        &mut self,
        most: u16,
        mut take: impl FnMut(Vec<Pos>) -> Result<bool>,
    ) -> Result<()> {
        for place in 0..self.stepped.len() {
            let tile = &self.tiles[self.stepped[place] as usize];
            if !(1..=most).contains(&tile.population()) {
                continue;
            }
            let total: u16 =
                tile.around.iter().map(|&near| self.tiles[near as usize].population()).sum();
            if total > most {
                continue;
            }
            let mut cells = Vec::new();
            let seen =
                dispatch!(self.level, simd => BitSquare::of(window(simd, &self.tiles, tile)));
            list_cells(&seen, tile, &mut cells);
            if cells.len() == usize::from(total) && take(cells.clone())? {
                self.flip_cells(&cells);
            }
        }
        Ok(())
    }

    /// Returns rectangles that together hold every live cell. The last round must have been counted.
    pub fn occupied_areas(&self) -> impl Iterator<Item = Rect> {
        self.tiles.iter().filter(|tile| tile.population() > 0).map(Tile::area)
    }

    /// Returns a board that holds all the live cells, and the position of its first cell.
    pub(in crate::life::engine) fn to_board(&self) -> Result<(Board, Pos)> {
        let area = self.occupied_tiles().map(Tile::area).reduce(Rect::union);
        let area = area.unwrap_or(Rect::cell(Pos::default()));
        let mut board = Board::new(area.size())?;
        let pitch = board.stride() * size_of::<u64>();
        const { assert!(cfg!(target_endian = "little"), "rows of words are written as bytes") };
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(board.words_mut());
        for tile in self.occupied_tiles() {
            // A row of a tile is three whole bytes.
            let corner = tile.area().top_left() - area.top_left();
            let start = corner.y as usize * pitch + corner.x as usize / 8;
            for y in 0..SIDE as usize {
                let row = (tile.cells.row(y + RIM) >> RIM).to_le_bytes();
                bytes[start + y * pitch..][..3].copy_from_slice(&row[..3]);
            }
        }
        Ok((board, area.top_left()))
    }

    fn occupied_tiles(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().filter(|tile| tile.is_occupied())
    }
}

/// Adds to `cells` the live cells of a square that lies where the window of `tile` does.
fn list_cells(square: &BitSquare, tile: &Tile, cells: &mut Vec<Pos>) {
    let corner = tile.area().grown(RIM as i64).top_left();
    let mut rows = (0..32).fold(0u32, |rows, y| rows | (u32::from(square.row(y) != 0) << y));
    while rows != 0 {
        let y = rows.trailing_zeros();
        let mut row = square.row(y as usize);
        while row != 0 {
            cells.push(corner + pos(row.trailing_zeros().into(), y.into()));
            row &= row - 1;
        }
        rows &= rows - 1;
    }
}

/// Returns the tiles whose windows differ between a board and the same board a round later.
pub fn changed_windows(before: &Board, now: &Board) -> Vec<Pos> {
    let Rect { right, bottom, .. } = now.area();
    let rim = RIM as i64;
    let mut tiles = Vec::new();
    let mut changed = vec![0; now.stride()];
    for y in -1..=(bottom + rim) / SIDE {
        changed.fill(0);
        for row in (y * SIDE - rim).max(0)..((y + 1) * SIDE + rim).min(bottom) {
            let words = before.row(row as usize).iter().zip(now.row(row as usize));
            for (any, (old, new)) in changed.iter_mut().zip(words) {
                *any |= old ^ new;
            }
        }
        let has_changed = |x: &i64| bits_at(&changed, x * SIDE - rim) as u32 != 0;
        tiles.extend((-1..=(right + rim) / SIDE).filter(has_changed).map(|x| pos(x, y)));
    }
    tiles
}
