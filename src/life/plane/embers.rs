//! Steps only those parts of a board where something still goes on.
//!
//! A soup soon leaves mostly ash, whose period is 1, 2 or 4. So the board is cut into tiles, and
//! taken a *round* of four turns on at a time. A tile's next round depends only on its window,
//! which is four cells wider all round. If no cell of the window changed in the last round, the
//! next would give the same again, and the tile is left alone.

use std::sync::Mutex;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::pages::prefetch;
use super::square::Square;
use crate::geometry::{Pos, pos};
use crate::life::Board;
use crate::life::law::{CompiledRule, Form, Turn};
use crate::support::threads;

pub const ROUND: u64 = 4;
/// A tile's window begins at a multiple of this, which is a whole number of bytes, and the tile
/// four cells further in.
pub const TILE: i64 = 24;
const MARGIN: usize = ROUND as usize;
const WINDOW: usize = 32;
/// The kernel steps this many cells in the time that one tile takes.
const CELLS_PER_TILE: u128 = 2000;
/// Fewer are not worth handing to another thread.
const TILES_A_THREAD: usize = 64;
/// Of a window's row: the tile's cells, and those of them that the windows to the left and to the
/// right can see.
pub const OWN: u32 = 0x0fff_fff0;
pub const LEFT_RIM: u32 = 0x0000_00f0;
pub const RIGHT_RIM: u32 = 0x0f00_0000;
const _: () = assert!(cfg!(target_endian = "little"), "rows of words are read as bytes");

/// The tiles whose windows changed in the last round, by column and row. Every live cell must stay
/// a window clear of the board's edges, where no whole window fits.
pub struct Embers {
    glowing: Vec<Pos>,
    /// One for each thread, under a rule whose rounds take much longer than a lookup.
    memos: Vec<Mutex<Memo>>,
}

/// What a round does to a tile.
#[derive(Clone, Copy, Default)]
struct Change {
    /// The cells of each row.
    flipped: [u32; TILE as usize],
    /// A bit for each of the nine tiles around it, in reading order, whose window holds one of
    /// those cells.
    wakes: u32,
}

type Window = [u32; WINDOW];

/// Windows that were met lately, each with its change. What still goes on in ash mostly repeats
/// itself.
type Memo = Vec<(Window, Change)>;
/// They take 3.7 MB.
const REMEMBERED: usize = 1 << 14;

/// For the hash of a window: a multiplier for each row, the powers of an odd number.
const FACTORS: [u64; WINDOW] = {
    let (mut factors, mut row) = ([0x9e37_79b9_7f4a_7c15u64; WINDOW], 1);
    while row < WINDOW {
        factors[row] = factors[row - 1].wrapping_mul(factors[0]);
        row += 1;
    }
    factors
};

/// How many windows fit across, and down.
fn tiles_of(board: &Board) -> Pos {
    let fitting = |side: i64| (side - 2 * MARGIN as i64) / TILE;
    pos(fitting(board.area().right), fitting(board.area().bottom))
}

impl Embers {
    /// From one board, and the same a round later.
    pub fn between(before: &Board, now: &Board, law: &CompiledRule, earlier: Option<Self>) -> Self {
        let tiles = tiles_of(now);
        let mut glowing = Vec::new();
        let mut changed = vec![0; now.stride()];
        for y in 0..tiles.y {
            changed.fill(0);
            for row in (0..WINDOW).map(|row| (y * TILE) as usize + row) {
                changed
                    .iter_mut()
                    .zip(before.row(row))
                    .zip(now.row(row))
                    .for_each(|((any, old), new)| *any |= old ^ new);
            }
            let bytes: &[u8] = bytemuck::cast_slice(&changed);
            glowing.extend(
                (0..tiles.x)
                    .filter(|x| window_row(bytes, (x * TILE / 8) as usize) != 0)
                    .map(|x| pos(x, y)),
            );
        }
        let threads =
            if matches!(law.form, Form::Lookup(_)) { rayon::current_num_threads() } else { 0 };
        let memos = earlier.map_or_else(
            || (0..threads).map(|_| Mutex::default()).collect(),
            |earlier| earlier.memos,
        );
        Self { glowing, memos }
    }

    /// Whether stepping them is quicker than stepping the whole board.
    pub fn are_few_on(&self, board: &Board) -> bool {
        self.count() as u128
            * if self.memos.is_empty() { CELLS_PER_TILE } else { CELLS_PER_TILE / 2 }
            < board.size().cells()
    }

    fn count(&self) -> usize {
        self.glowing.len()
    }

    /// For a board whose cells have moved by `offset`, a multiple of [`TILE`].
    pub fn follow(&mut self, offset: Pos, board: &Board) {
        let tiles = tiles_of(board);
        self.glowing
            .iter_mut()
            .for_each(|tile| *tile = *tile + pos(offset.x / TILE, offset.y / TILE));
        self.glowing
            .retain(|tile| (0..tiles.x).contains(&tile.x) && (0..tiles.y).contains(&tile.y));
    }

    pub fn advance(&mut self, board: &mut Board, turn: Turn, rounds: u64) {
        threads::within_pool_if(self.count() >= 2 * TILES_A_THREAD, || {
            self.take_rounds(board, turn, rounds)
        });
    }

    fn take_rounds(&mut self, board: &mut Board, turn: Turn, rounds: u64) {
        let (tiles, pitch) = (tiles_of(board), board.stride() * 8);
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(board.words_mut());
        let corner = |tile: Pos| (tile.y * TILE) as usize * pitch + (tile.x * TILE / 8) as usize;
        let mut is_woken = vec![false; (tiles.x * tiles.y) as usize];
        let index = |tile: Pos| (tile.y * tiles.x + tile.x) as usize;
        for _ in 0..rounds {
            // Nothing is written until every window has been read.
            let changes_in = |tiles: &[Pos]| {
                let memo = self.memos.get(rayon::current_thread_index().unwrap_or(0));
                let mut memo = memo.and_then(|memo| memo.lock().ok());
                let windows = tiles.iter().map(|&tile| (tile, &bytes[corner(tile)..]));
                dispatch!(Level::new(), simd => changes_of(simd, windows, pitch, turn, memo.as_deref_mut()))
            };
            let changes: Vec<_> = match self.count() >= 2 * TILES_A_THREAD {
                true => self.glowing.par_chunks(TILES_A_THREAD).map(changes_in).collect(),
                false => vec![changes_in(&self.glowing)],
            };
            self.glowing.drain(..).for_each(|tile| is_woken[index(tile)] = false);
            for (tile, change) in changes.iter().flatten() {
                let rows = bytes[corner(*tile) + MARGIN * pitch..].chunks_mut(pitch);
                for (row, flipped) in rows.zip(change.flipped) {
                    let cells = window_row(row, 0) ^ flipped;
                    row[..4].copy_from_slice(&cells.to_le_bytes());
                }
                let mut wakes = change.wakes;
                while wakes != 0 {
                    let side = i64::from(wakes.trailing_zeros());
                    wakes &= wakes - 1;
                    let near = *tile + pos(side % 3 - 1, side / 3 - 1);
                    let is_on_board =
                        (0..tiles.x).contains(&near.x) && (0..tiles.y).contains(&near.y);
                    if is_on_board && !std::mem::replace(&mut is_woken[index(near)], true) {
                        self.glowing.push(near);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn window_row(bytes: &[u8], place: usize) -> u32 {
    bytemuck::pod_read_unaligned(&bytes[place..place + 4])
}

/// Those of the tiles that have any. Each comes with the bytes from its window's corner on.
#[inline(always)]
fn changes_of<'a, S: Simd>(
    simd: S,
    tiles: impl ExactSizeIterator<Item = (Pos, &'a [u8])>,
    pitch: usize,
    turn: Turn,
    mut memo: Option<&mut Memo>,
) -> Vec<(Pos, Change)> {
    let mut windows = vec![(Pos::default(), [0; WINDOW], 0); tiles.len()];
    let mut changes = Vec::with_capacity(tiles.len());
    memo.iter_mut().for_each(|memo| memo.resize(REMEMBERED, Default::default()));
    for ((tile, bytes), (own, window, place)) in tiles.zip(&mut windows) {
        // The rows are hashed as they come: reading them back in wider words would wait for every
        // store.
        let mut hash = 0u64;
        for (y, (row, factor)) in window.iter_mut().zip(FACTORS).enumerate() {
            *row = window_row(bytes, y * pitch);
            hash = hash.wrapping_add(u64::from(*row).wrapping_mul(factor));
        }
        (*own, *place) = (tile, (hash >> (u64::BITS - REMEMBERED.ilog2())) as usize);
        if let Some(memo) = &memo {
            let (known, change) = &memo[*place];
            [0, 16].into_iter().for_each(|row| prefetch(known, row));
            [0, 16].into_iter().for_each(|row| prefetch(&change.flipped, row));
        }
    }
    for (tile, window, place) in &windows {
        let change = match memo.as_mut().map(|memo| &mut memo[*place]) {
            Some((known, change)) if known == window => *change,
            entry => {
                let change = change_of(simd, window, turn);
                entry.into_iter().for_each(|entry| *entry = (*window, change));
                change
            }
        };
        if change.wakes != 0 {
            changes.push((*tile, change));
        }
    }
    changes
}

#[inline(always)]
fn change_of<S: Simd>(simd: S, window: &Window, turn: Turn) -> Change {
    let mut square = Square::default();
    for (vector, rows) in square.0.iter_mut().enumerate() {
        rows.iter_mut().zip(window.as_chunks::<4>().0).for_each(|(row, band)| *row = band[vector]);
    }
    let later = square.after(simd, turn, ROUND as u32);
    let mut flipped = [0; TILE as usize];
    for (y, cells) in flipped.iter_mut().enumerate() {
        *cells = (window[MARGIN + y] ^ later.row(MARGIN + y)) & OWN;
    }
    let mut wakes = 0;
    for (down, rows) in [&flipped[..MARGIN], &flipped[..], &flipped[flipped.len() - MARGIN..]]
        .into_iter()
        .enumerate()
    {
        let columns = rows.iter().fold(0, |any, row| any | row);
        for (across, seen) in [LEFT_RIM, OWN, RIGHT_RIM].into_iter().enumerate() {
            wakes |= u32::from(columns & seen != 0) << (3 * down + across);
        }
    }
    Change { flipped, wakes }
}
