//! A sparse pattern that is stepped turn by turn and counted at each, which HashLife cannot do
//! cheaply.
//!
//! The tiles, windows and rounds are those of [`super::embers`], but tiles are made where they are
//! needed, so ships may fly as far apart as they like. A tile that sleeps goes on giving the counts
//! of its last round.

use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use rustc_hash::FxHashMap;

use super::embers::{LEFT_RIM, OWN, RIGHT_RIM, ROUND, TILE};
use super::square::Square;
use crate::geometry::{Pos, Rect, pos};
use crate::life::law::CompiledRule;
use crate::life::rule::Table;

const TURNS: usize = ROUND as usize;
/// The index of a tile that stands for all those that have not been made. It stays empty.
const NOTHING: u32 = 0;

/// A number for each lane of a [`Square`]. A lane holds four rows, which is as deep as the rim.
type Bands = [u32; 8];

#[derive(Clone, Default)]
struct Tile {
    /// Only its own cells, in the middle of a window.
    cells: Square,
    at: Pos,
    /// The nine tiles of its window, in reading order.
    around: [u32; 9],
    /// A byte for each turn of its last round.
    populations: Bands,
    is_awake: bool,
}

pub struct Field {
    law: CompiledRule,
    tiles: Vec<Tile>,
    index: FxHashMap<Pos, u32>,
    awake: Vec<u32>,
    changed: Vec<(u32, Square, Bands)>,
    populations: [u32; TURNS],
    /// Ships leave empty tiles behind them, which are dropped when there are this many in all.
    next_tidying: usize,
}

impl Field {
    /// For even turns and odd ones. Neither gives birth in empty space.
    pub fn new(tables: [Table; 2]) -> Self {
        let (tiles, index, awake, changed, populations) = Default::default();
        Self {
            law: CompiledRule::of(tables),
            tiles,
            index,
            awake,
            changed,
            populations,
            next_tidying: 0,
        }
    }

    /// Begins again from these cells, at an even turn.
    pub fn sow(&mut self, cells: &[Pos]) {
        self.tiles.clear();
        self.tiles.push(Tile::default());
        self.index.clear();
        self.awake.clear();
        self.populations = [0; TURNS];
        for cell in cells {
            let tile = self.tile_at(pos(cell.x.div_euclid(TILE), cell.y.div_euclid(TILE)));
            let [x, y] = [cell.x, cell.y].map(|along| along.rem_euclid(TILE) as usize + TURNS);
            let cells = &mut self.tiles[tile as usize].cells;
            cells.set_row(y, cells.row(y) | (1 << x));
        }
        for tile in 1..self.tiles.len() {
            self.wake_around(tile as u32, &bands_of(&self.tiles[tile].cells));
        }
        self.next_tidying = 4 * self.tiles.len() + 1024;
    }

    fn tile_at(&mut self, at: Pos) -> u32 {
        let new = self.tiles.len() as u32;
        let tile = *self.index.entry(at).or_insert(new);
        if tile == new {
            self.tiles.push(Tile { at, ..Tile::default() });
            for (side, step) in Rect::AROUND.cells().enumerate() {
                if let Some(&near) = self.index.get(&(at + step)) {
                    self.tiles[new as usize].around[side] = near;
                    self.tiles[near as usize].around[8 - side] = new;
                }
            }
        }
        tile
    }

    /// Wakes every tile whose window holds one of the `flipped` cells of this one.
    #[inline(always)]
    fn wake_around(&mut self, tile: u32, flipped: &Bands) {
        let any = flipped.iter().fold(0, |any, band| any | band);
        for (down, columns) in [flipped[1], any, flipped[6]].into_iter().enumerate() {
            for (across, seen) in [LEFT_RIM, OWN, RIGHT_RIM].into_iter().enumerate() {
                if columns & seen == 0 {
                    continue;
                }
                let Tile { around, at, .. } = &self.tiles[tile as usize];
                let near = match around[3 * down + across] {
                    NOTHING => self.tile_at(*at + pos(across as i64 - 1, down as i64 - 1)),
                    near => near,
                };
                if !std::mem::replace(&mut self.tiles[near as usize].is_awake, true) {
                    self.awake.push(near);
                }
            }
        }
    }

    pub fn tiles(&self) -> usize {
        self.tiles.len()
    }

    /// How many tiles the next round will step.
    pub fn work(&self) -> u64 {
        self.awake.len() as u64
    }

    /// Takes a round, and gives the population after each of its turns.
    pub fn advance(&mut self) -> [u64; TURNS] {
        if self.tiles.len() > self.next_tidying {
            self.sow(&self.cells());
        }
        dispatch!(Level::new(), simd => self.take_round(simd));
        self.populations.map(u64::from)
    }

    #[inline(always)]
    fn take_round<S: Simd>(&mut self, simd: S) {
        let mut changed = std::mem::take(&mut self.changed);
        let own = u32x8::from_slice(simd, &[0, OWN, OWN, OWN, OWN, OWN, OWN, 0]);
        let zero = u32x8::splat(simd, 0);
        let mut gains = [zero; TURNS];
        for &index in &self.awake {
            let mut window = self.window(simd, index);
            let tile = &mut self.tiles[index as usize];
            let (counted, mut counts) = (u32x8::from_slice(simd, &tile.populations), zero);
            for (turn, gain) in (0..).zip(&mut gains) {
                window = window.after(simd, self.law.at_turn(turn.into()), 1);
                let mut count = zero;
                for rows in &window.0 {
                    count += (u32x8::from_slice(simd, rows) & own).count_ones();
                }
                *gain += count - ((counted >> (8 * turn)) & 0xff);
                counts |= count << (8 * turn);
            }
            (tile.populations, tile.is_awake) = (counts.into(), false);
            let mut flipped = zero;
            for (new, old) in window.0.iter_mut().zip(&tile.cells.0) {
                let cells = u32x8::from_slice(simd, new) & own;
                flipped |= cells ^ u32x8::from_slice(simd, old);
                *new = cells.into();
            }
            if !flipped.simd_eq(zero).all_true() {
                changed.push((index, window, flipped.into()));
            }
        }
        for (population, gain) in self.populations.iter_mut().zip(gains) {
            *population = population.wrapping_add(gain.reduce_sum());
        }
        self.awake.clear();
        // Nothing is written until every window has been read.
        for (index, cells, flipped) in &changed {
            self.tiles[*index as usize].cells = *cells;
            self.wake_around(*index, flipped);
        }
        changed.clear();
        self.changed = changed;
    }

    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, tile: u32) -> Square {
        let mut around = [&self.tiles[0].cells; 9];
        for (cells, &near) in around.iter_mut().zip(&self.tiles[tile as usize].around) {
            *cells = &self.tiles[near as usize].cells;
        }
        let top = u32x8::from_slice(simd, &[!0, 0, 0, 0, 0, 0, 0, 0]);
        let mut window = Square::default();
        for (vector, rows) in window.0.iter_mut().enumerate() {
            let above = side_by_side(simd, &around[..3], vector).rotate_elements_right::<2>();
            let below = side_by_side(simd, &around[6..], vector).rotate_elements_left::<2>();
            *rows =
                (above & top | side_by_side(simd, &around[3..6], vector) | below & top.reverse())
                    .into();
        }
        window
    }

    /// In no order.
    pub fn cells(&self) -> Vec<Pos> {
        let mut cells = Vec::new();
        for tile in self.tiles.iter().filter(|tile| bands_of(&tile.cells) != [0; 8]) {
            for y in 0..TILE {
                let mut row = tile.cells.row(y as usize + TURNS) >> TURNS;
                while row != 0 {
                    cells.push(pos(
                        tile.at.x * TILE + i64::from(row.trailing_zeros()),
                        tile.at.y * TILE + y,
                    ));
                    row &= row - 1;
                }
            }
        }
        cells
    }
}

/// The middle one of three tiles, with the rims that the other two give it.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, three: &[&Square], vector: usize) -> u32x8<S> {
    (u32x8::from_slice(simd, &three[0].0[vector]) >> TILE as u32)
        | u32x8::from_slice(simd, &three[1].0[vector])
        | (u32x8::from_slice(simd, &three[2].0[vector]) << TILE as u32)
}

/// The columns in which each band has a cell.
fn bands_of(Square([first, rest @ ..]): &Square) -> Bands {
    rest.iter().fold(*first, |any, rows| std::array::from_fn(|band| any[band] | rows[band]))
}
