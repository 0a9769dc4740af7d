//! Steps only those parts of the plane where something still goes on.
//!
//! A soup soon leaves mostly ash, whose period is 1, 2 or 4. So the plane is cut into tiles, and
//! taken a *round* of four turns on at a time. A tile's next round depends only on its *window*,
//! which is four cells wider all round. If no cell of the window changed in the last round, the
//! next would give the same again, and the tile sleeps. Tiles are made where they are needed, so
//! ships may fly as far apart as they like.
//!
//! A round can also count the population at each of its turns, which HashLife cannot do cheaply. A
//! tile that sleeps goes on giving the counts of its last round.

use std::sync::Mutex;

use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::compiled_rule::{CompiledRule, LogicForm};
use super::square::BitSquare;
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos, size};
use crate::life::engine::hashlife::pages::prefetch;
use crate::life::engine::{Engine, Turns};
use crate::life::{Board, Life, Plane, RuleTable, bits_at};
use crate::support::progress::Progress;
use crate::support::threads;

const ROUND: u64 = ActiveTiles::ROUND;
/// How far a window reaches beyond its tile.
const RIM: usize = ROUND as usize;
/// The side of a tile. With its rim it fills a [`BitSquare`].
const SIDE: i64 = 24;
/// In a row of a window: the tile's own cells, and those of them that the windows to the left and
/// to the right can see.
const OWN: u32 = 0x0fff_fff0;
const SEEN_FROM_LEFT: u32 = 0x0000_00f0;
const SEEN_FROM_RIGHT: u32 = 0x0f00_0000;
/// The tile's own cells in each vector of a window.
const OWN_BANDS: Bands = [0, OWN, OWN, OWN, OWN, OWN, OWN, 0];
/// The bounded kernel steps this many cells in the time that one tile takes.
const CELLS_PER_TILE: u128 = 2000;
/// Fewer tiles are not worth handing to another thread.
const TILES_PER_TASK: usize = 64;
/// The index of a tile that stands for all those that have not been made. It stays empty.
const NO_TILE: u32 = 0;
/// The entries of a [`Memo`], which take 4 MiB.
const MEMO_ENTRIES: usize = 1 << 14;

/// A number for each lane of a [`BitSquare`]. A lane holds a band of four rows, as deep as the rim.
type Bands = [u32; 8];

/// Windows that were met lately, each with what a round makes of it. What still goes on in ash
/// mostly repeats itself.
type Memo = Vec<[BitSquare; 2]>;

#[derive(Clone, Default)]
struct Tile {
    /// Only the tile's own cells, in the middle of a window.
    cells: BitSquare,
    /// The tile's column and row among the tiles.
    at: Pos,
    /// The indices of the nine tiles of its window, in reading order.
    around: [u32; 9],
    /// The population of each band, with a byte for each turn of the last counted round.
    populations: Bands,
    is_awake: bool,
}

/// What a round does to one tile.
struct TileChange {
    tile: u32,
    cells: BitSquare,
    /// The columns in which a cell of each band has changed.
    flipped: Bands,
}

/// A two-state pattern on the plane, held as tiles that sleep while nothing near them changes.
pub struct ActiveTiles {
    rule: CompiledRule,
    level: Level,
    /// Whether rounds begin at odd turns, under a rule for which that matters.
    is_odd: bool,
    tiles: Vec<Tile>,
    index: FxHashMap<Pos, u32>,
    /// The tiles that the next round will step.
    awake: Vec<u32>,
    /// A buffer for the changes of a counted round.
    changes: Vec<TileChange>,
    /// The population after each turn of the last counted round.
    populations: [u32; ROUND as usize],
    /// Ships leave empty tiles behind them, which are dropped when there are this many in all.
    next_tidying: usize,
    /// A memo for each thread, if the rule [needs them](Self::uses_memos).
    memos: Vec<Mutex<Memo>>,
}

/// Loading and reading out the cells.
impl ActiveTiles {
    /// Turns in a round.
    pub const ROUND: u64 = 4;

    /// Takes the tables for even turns and for odd ones. Neither may give birth in empty space.
    pub fn new(tables: [RuleTable; 2]) -> Self {
        Self::at_level(CompiledRule::of(tables), Level::new())
    }

    pub(in crate::life::engine) fn at_level(rule: CompiledRule, level: Level) -> Self {
        Self {
            rule,
            level,
            is_odd: false,
            tiles: Vec::new(),
            index: FxHashMap::default(),
            awake: Vec::new(),
            changes: Vec::new(),
            populations: Default::default(),
            next_tidying: 0,
            memos: Vec::new(),
        }
    }

    /// Drops all cells, ready for a pattern at `turn`. The memos are kept, unless rounds will begin
    /// in the rule's other phase.
    fn clear(&mut self, turn: u64) {
        self.tiles.clear();
        self.tiles.push(Tile::default());
        self.index.clear();
        self.awake.clear();
        self.populations = Default::default();
        let is_odd = self.rule.at_turn(turn).is_odd;
        if is_odd != self.is_odd {
            self.is_odd = is_odd;
            self.memos.clear();
        }
    }

    /// Begins again from these live cells at that turn, with every tile awake.
    pub fn load_cells(&mut self, cells: &[Pos], turn: u64) {
        self.clear(turn);
        for cell in cells {
            let tile = self.tile_at(pos(cell.x.div_euclid(SIDE), cell.y.div_euclid(SIDE)));
            let [x, y] = [cell.x, cell.y].map(|along| along.rem_euclid(SIDE) as usize + RIM);
            let cells = &mut self.tiles[tile as usize].cells;
            cells.set_row(y, cells.row(y) | (1 << x));
        }
        self.wake_all();
        self.next_tidying = 4 * self.tiles.len() + 1024;
    }

    /// Begins again from a board at that turn, with only its [`changed_windows`] awake. The rounds
    /// that follow cannot be counted.
    pub(super) fn load_board(&mut self, board: &Board, awake: &[Pos], turn: u64) {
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
                let own_cells = |row: &[u64]| (bits_at(row, x * SIDE) << RIM) as u32 & OWN;
                if own_cells(&columns) != 0 {
                    let tile = self.tile_at(pos(x, y));
                    let cells = &mut self.tiles[tile as usize].cells;
                    for (row, place) in rows.clone().zip(RIM..) {
                        cells.set_row(place, own_cells(row));
                    }
                }
            }
        }
        for &at in awake {
            let tile = self.tile_at(at);
            self.wake(tile);
        }
    }

    /// Returns the live cells, in no order.
    pub fn cells(&self) -> Vec<Pos> {
        let mut cells = Vec::new();
        for tile in self.occupied_tiles() {
            for y in 0..SIDE {
                let mut row = tile.cells.row(y as usize + RIM) >> RIM;
                while row != 0 {
                    let x = i64::from(row.trailing_zeros());
                    cells.push(pos(tile.at.x * SIDE + x, tile.at.y * SIDE + y));
                    row &= row - 1;
                }
            }
        }
        cells
    }

    /// Returns a board that holds all the live cells, and the position of its first cell.
    pub(super) fn to_board(&self) -> Result<(Board, Pos)> {
        let area_of = |tile: &Tile| {
            Rect::new(pos(tile.at.x * SIDE, tile.at.y * SIDE), size(SIDE as u64, SIDE as u64))
        };
        let area = self.occupied_tiles().map(area_of).reduce(Rect::union);
        let area = area.unwrap_or(Rect::cell(Pos::default()));
        let mut board = Board::new(area.size())?;
        let pitch = board.stride() * size_of::<u64>();
        const { assert!(cfg!(target_endian = "little"), "rows of words are written as bytes") };
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(board.words_mut());
        for tile in self.occupied_tiles() {
            // A row of a tile is three whole bytes.
            let corner = area_of(tile).top_left() - area.top_left();
            let start = corner.y as usize * pitch + corner.x as usize / 8;
            for y in 0..SIDE as usize {
                let row = (tile.cells.row(y + RIM) >> RIM).to_le_bytes();
                bytes[start + y * pitch..][..3].copy_from_slice(&row[..3]);
            }
        }
        Ok((board, area.top_left()))
    }

    fn occupied_tiles(&self) -> impl Iterator<Item = &Tile> {
        self.tiles.iter().filter(|tile| occupied_columns(&tile.cells) != [0; 8])
    }

    /// Returns how many tiles there are, awake or asleep.
    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// Returns how many tiles the next round will step.
    pub fn awake_count(&self) -> usize {
        self.awake.len()
    }

    /// Returns how many cells the bounded kernel steps in the time that so many tiles take.
    pub(super) fn cost_in_cells(&self, tiles: usize) -> u128 {
        tiles as u128 * if self.uses_memos() { CELLS_PER_TILE / 2 } else { CELLS_PER_TILE }
    }

    /// Whether the rule's logic is so slow that a round takes much longer than looking it up.
    fn uses_memos(&self) -> bool {
        matches!(self.rule.form, LogicForm::Lookup(_))
    }
}

/// Making and waking tiles.
impl ActiveTiles {
    /// Returns the index of a tile, which is made and linked to its neighbours if it is new.
    fn tile_at(&mut self, at: Pos) -> u32 {
        let new = self.tiles.len() as u32;
        let tile = *self.index.entry(at).or_insert(new);
        if tile == new {
            self.tiles.push(Tile { at, ..Tile::default() });
            for (side, step) in Rect::AROUND_ORIGIN.cells().enumerate() {
                if let Some(&near) = self.index.get(&(at + step)) {
                    self.tiles[new as usize].around[side] = near;
                    self.tiles[near as usize].around[8 - side] = new;
                }
            }
        }
        tile
    }

    #[inline(always)]
    fn wake(&mut self, tile: u32) {
        if !std::mem::replace(&mut self.tiles[tile as usize].is_awake, true) {
            self.awake.push(tile);
        }
    }

    /// Wakes every tile whose window holds a live cell.
    fn wake_all(&mut self) {
        for tile in 1..self.tiles.len() {
            self.wake_around(tile as u32, &occupied_columns(&self.tiles[tile].cells));
        }
    }

    /// Wakes every tile whose window holds one of the `flipped` cells of `tile`.
    #[inline(always)]
    fn wake_around(&mut self, tile: u32, flipped: &Bands) {
        let any = flipped.iter().fold(0, |any, band| any | band);
        for (down, columns) in [flipped[1], any, flipped[6]].into_iter().enumerate() {
            for (across, seen) in [SEEN_FROM_LEFT, OWN, SEEN_FROM_RIGHT].into_iter().enumerate() {
                if columns & seen == 0 {
                    continue;
                }
                let Tile { around, at, .. } = &self.tiles[tile as usize];
                let near = match around[3 * down + across] {
                    NO_TILE => self.tile_at(*at + pos(across as i64 - 1, down as i64 - 1)),
                    near => near,
                };
                self.wake(near);
            }
        }
    }

    /// Ends a round. No tile may be written until every window has been read.
    #[inline(always)]
    fn apply<'a>(&mut self, changes: impl IntoIterator<Item = &'a TileChange>) {
        for tile in self.awake.drain(..) {
            self.tiles[tile as usize].is_awake = false;
        }
        for change in changes {
            self.tiles[change.tile as usize].cells = change.cells;
            self.wake_around(change.tile, &change.flipped);
        }
    }
}

/// Stepping.
impl ActiveTiles {
    /// Takes a round, and returns the population after each of its turns.
    pub fn take_counted_round(&mut self) -> [u64; ROUND as usize] {
        if self.tiles.len() > self.next_tidying {
            self.load_cells(&self.cells(), self.is_odd.into());
        }
        dispatch!(self.level, simd => self.step_and_count(simd));
        self.populations.map(u64::from)
    }

    /// Takes the awake tiles one round on, and updates `populations` for each turn of the round.
    #[inline(always)]
    fn step_and_count<S: Simd>(&mut self, simd: S) {
        let mut changes = std::mem::take(&mut self.changes);
        let own = u32x8::from_slice(simd, &OWN_BANDS);
        let zero = u32x8::splat(simd, 0);
        let first_turn = self.rule.at_turn(self.is_odd.into());
        let phases = [first_turn, first_turn.after(1)];
        let mut gains = [zero; ROUND as usize];
        for &index in &self.awake {
            let mut window = self.window(simd, index);
            let tile = &mut self.tiles[index as usize];
            let old_counts = u32x8::from_slice(simd, &tile.populations);
            let mut counts = zero;
            for (turn, gain) in (0u32..).zip(&mut gains) {
                window = window.after(simd, phases[turn as usize % 2], 1);
                let mut count = zero;
                for rows in &window.0 {
                    count += (u32x8::from_slice(simd, rows) & own).count_ones();
                }
                *gain += count - ((old_counts >> (8 * turn)) & 0xff);
                counts |= count << (8 * turn);
            }
            tile.populations = counts.into();
            self.note_change(simd, index, window, &mut changes);
        }
        for (population, gain) in self.populations.iter_mut().zip(gains) {
            *population = population.wrapping_add(gain.reduce_sum());
        }
        self.apply(&changes);
        changes.clear();
        self.changes = changes;
    }

    /// Takes turns without counting. Unless they are whole rounds, the cells must be loaded again
    /// before any more are taken.
    pub(super) fn take_turns(&mut self, turns: u64) {
        if self.uses_memos() {
            self.memos.resize_with(rayon::current_num_threads(), Mutex::default);
        }
        threads::within_pool_if(self.awake.len() >= 2 * TILES_PER_TASK, || {
            for _ in 0..turns / ROUND {
                self.take_round(ROUND);
            }
            if !turns.is_multiple_of(ROUND) {
                // A sleeping tile is the same only after a whole round.
                self.wake_all();
                self.take_round(turns % ROUND);
            }
        });
    }

    /// Takes up to a round of turns, on several threads if many tiles are awake.
    fn take_round(&mut self, turns: u64) {
        let changes_of =
            |tiles: &[u32]| dispatch!(self.level, simd => self.step(simd, tiles, turns));
        let changes: Vec<_> = if self.awake.len() >= 2 * TILES_PER_TASK {
            self.awake.par_chunks(TILES_PER_TASK).map(changes_of).collect()
        } else {
            vec![changes_of(&self.awake)]
        };
        self.apply(changes.iter().flatten());
    }

    /// Returns what up to a round of turns does to these tiles.
    #[inline(always)]
    fn step<S: Simd>(&self, simd: S, tiles: &[u32], turns: u64) -> Vec<TileChange> {
        let phase = self.rule.at_turn(self.is_odd.into());
        let mut changes = Vec::with_capacity(tiles.len());
        let own_memo = self.memos.get(rayon::current_thread_index().unwrap_or(0));
        let mut memo = match own_memo.map(Mutex::lock) {
            Some(Ok(memo)) if turns == ROUND => memo,
            _ => {
                for &tile in tiles {
                    let later = self.window(simd, tile).after(simd, phase, turns as u32);
                    self.note_change(simd, tile, later, &mut changes);
                }
                return changes;
            }
        };
        memo.resize(MEMO_ENTRIES, Default::default());
        // All entries are asked for before any is read, so that the waits for memory overlap.
        let mut windows = Vec::with_capacity(tiles.len());
        for &tile in tiles {
            let window = self.window(simd, tile);
            let place = place_in_memo(&window);
            let entry = memo[place].each_ref().map(|square| &square.0);
            for vectors in entry {
                prefetch(vectors, 0);
                prefetch(vectors, 2);
            }
            windows.push((window, place));
        }
        for (&tile, (window, place)) in tiles.iter().zip(&windows) {
            let [known, later] = &mut memo[*place];
            if known != window {
                *known = *window;
                *later = window.after(simd, phase, ROUND as u32);
            }
            self.note_change(simd, tile, *later, &mut changes);
        }
        changes
    }

    /// Adds to `changes` if the middle of the stepped `window` differs from the cells of `tile`.
    #[inline(always)]
    fn note_change<S: Simd>(
        &self,
        simd: S,
        tile: u32,
        mut window: BitSquare,
        changes: &mut Vec<TileChange>,
    ) {
        let zero = u32x8::splat(simd, 0);
        let mut flipped = zero;
        for (new, old) in window.0.iter_mut().zip(&self.tiles[tile as usize].cells.0) {
            let cells = u32x8::from_slice(simd, new) & u32x8::from_slice(simd, &OWN_BANDS);
            flipped |= cells ^ u32x8::from_slice(simd, old);
            *new = cells.into();
        }
        if !flipped.simd_eq(zero).all_true() {
            changes.push(TileChange { tile, cells: window, flipped: flipped.into() });
        }
    }

    /// Returns a tile's cells, inside the rim that its eight neighbours give it.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, tile: u32) -> BitSquare {
        let mut around = [&self.tiles[0].cells; 9];
        for (cells, &near) in around.iter_mut().zip(&self.tiles[tile as usize].around) {
            *cells = &self.tiles[near as usize].cells;
        }
        let top = u32x8::from_slice(simd, &[!0, 0, 0, 0, 0, 0, 0, 0]);
        let mut window = BitSquare::default();
        for (vector, rows) in window.0.iter_mut().enumerate() {
            let above = side_by_side(simd, &around[..3], vector).rotate_elements_right::<2>();
            let middle = side_by_side(simd, &around[3..6], vector);
            let below = side_by_side(simd, &around[6..], vector).rotate_elements_left::<2>();
            *rows = ((above & top) | middle | (below & top.reverse())).into();
        }
        window
    }
}

impl Engine for ActiveTiles {
    fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()> {
        let mut cells = Vec::new();
        life.planes().for_each_run(&mut |start, length, _| {
            cells.extend(Rect::new(start, size(length, 1)).cells());
            Ok(())
        })?;
        self.load_cells(&cells, turns.start);
        for first in turns.clone().step_by(ROUND as usize) {
            progress.check()?;
            self.take_turns(ROUND.min(turns.end - first));
        }
        life.set_planes(&Plane::of_cells(&self.cells())?.into());
        Ok(())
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

/// Hashes a window: each row is multiplied by its own power of an odd number.
#[inline(always)]
fn place_in_memo(window: &BitSquare) -> usize {
    const FACTORS: [u64; 32] = {
        let mut factors = [0x9e37_79b9_7f4a_7c15u64; 32];
        let mut row = 1;
        while row < factors.len() {
            factors[row] = factors[row - 1].wrapping_mul(factors[0]);
            row += 1;
        }
        factors
    };
    let mut hash = 0u64;
    for (&row, factor) in window.0.as_flattened().iter().zip(&FACTORS) {
        hash = hash.wrapping_add(u64::from(row).wrapping_mul(*factor));
    }
    (hash >> (u64::BITS - MEMO_ENTRIES.ilog2())) as usize
}

/// Returns one vector of the middle one of three tiles, with the rims that the other two give it.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, three: &[&BitSquare], vector: usize) -> u32x8<S> {
    (u32x8::from_slice(simd, &three[0].0[vector]) >> SIDE as u32)
        | u32x8::from_slice(simd, &three[1].0[vector])
        | (u32x8::from_slice(simd, &three[2].0[vector]) << SIDE as u32)
}

/// Returns the columns in which each band has a live cell.
fn occupied_columns(BitSquare([first, rest @ ..]): &BitSquare) -> Bands {
    rest.iter().fold(*first, |any, rows| std::array::from_fn(|band| any[band] | rows[band]))
}
