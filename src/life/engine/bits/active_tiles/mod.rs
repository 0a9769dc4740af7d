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

mod cells;
mod memo;
mod round;

use std::sync::Mutex;

pub use cells::changed_windows;
use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use rustc_hash::FxHashMap;

use self::memo::Memo;
use super::compiled_rule::{CompiledRule, LogicForm, RulePhase};
use super::square::{BitSquare, FourCounts, MIDDLE_COLUMNS, Tally};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos, size};
use crate::life::engine::{Engine, Turns};
use crate::life::{Life, Plane, RuleTable};
use crate::support::progress::Progress;

const ROUND: u64 = ActiveTiles::ROUND;
/// How far a window reaches beyond its tile.
const RIM: usize = ROUND as usize;
/// The side of a tile. With its rim it fills a [`BitSquare`].
const SIDE: i64 = 24;
/// In a row of a window, the own cells that the windows to the left, in the same column and to the
/// right can see.
const SEEN_COLUMNS: [u32; 3] = [0x0000_00f0, MIDDLE_COLUMNS, 0x0f00_0000];
/// The same for the windows above, in the same row and below, with a bit for each pair of rows.
const SEEN_ROWS: [u16; 3] = [0x000c, 0x3ffc, 0x3000];
/// The bounded kernel steps this many cells in the time that one tile takes.
const CELLS_PER_TILE: u128 = 2000;
/// The index of a tile that stands for all those that have not been made. It stays empty.
const NO_TILE: u32 = 0;

/// So many tiles are stepped together. Their windows stay in the first-level cache.
const BATCH: usize = 64;
/// So many tiles are found awake or asleep with one comparison.
const FLAGS_AT_ONCE: usize = 64;

/// Some of the nine tiles of a window, with a bit for each in reading order.
type Sides = u16;

#[derive(Clone, Default)]
struct Tile {
    /// Only the tile's own cells, in the middle of a window.
    cells: BitSquare,
    /// The indices of the nine tiles of its window, in reading order.
    around: [u32; 9],
    /// Which of those have been made.
    made: Sides,
    /// The tile's column and row among the tiles.
    at: Pos,
    /// The population after each turn of the last counted round.
    populations: FourCounts,
}

impl Tile {
    fn area(&self) -> Rect {
        Rect::new(pos(self.at.x * SIDE, self.at.y * SIDE), size(SIDE as u64, SIDE as u64))
    }

    /// Returns how many cells are alive now, if the last round was counted.
    fn population(&self) -> u16 {
        self.populations.after(ROUND as usize - 1)
    }

    fn is_occupied(&self) -> bool {
        self.cells.0.as_flattened().iter().fold(0, |any, row| any | row) != 0
    }
}

/// A two-state pattern on the plane, held as tiles that sleep while nothing near them changes.
pub struct ActiveTiles {
    rule: CompiledRule,
    level: Level,
    /// Whether rounds begin at odd turns, under a rule for which that matters.
    is_odd: bool,
    tiles: Vec<Tile>,
    index: FxHashMap<Pos, u32>,
    /// For each tile, 1 if the next round will step it, and otherwise 0. The length is a multiple of
    /// [`FLAGS_AT_ONCE`].
    awake: Vec<u8>,
    /// The tiles that the last round stepped.
    stepped: Vec<u32>,
    /// The window of each of those tiles.
    windows: Vec<BitSquare>,
    /// For each of them, the tiles that can see a cell that has changed.
    changes: Vec<Sides>,
    /// A buffer with an entry for each tile of a batch.
    tallies: Vec<Tally>,
    /// The population after each turn of the last counted round.
    populations: [u64; ROUND as usize],
    /// Ships leave empty tiles behind them, which are dropped when there are this many in all.
    next_tidying: usize,
    /// A memo for each thread, if the rule [needs them](Self::uses_memos).
    memos: Vec<Mutex<Memo>>,
}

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
            stepped: Vec::new(),
            windows: Vec::new(),
            tallies: vec![Tally::default(); BATCH],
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
        self.awake.resize(FLAGS_AT_ONCE, 0);
        self.stepped.clear();
        self.populations = Default::default();
        let is_odd = self.rule.at_turn(turn).is_odd;
        if is_odd != self.is_odd {
            self.is_odd = is_odd;
            self.memos.clear();
        }
    }

    /// Returns the rule as it is when a round begins.
    fn phase(&self) -> RulePhase<'_> {
        self.rule.at_turn(self.is_odd.into())
    }

    /// Returns how many tiles there are, awake or asleep.
    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// Returns how many tiles the next round will step.
    pub(super) fn awake_count(&self) -> usize {
        self.awake.iter().skip(1).map(|&flag| usize::from(flag)).sum()
    }

    /// Returns how many tiles the last round stepped.
    pub fn stepped_count(&self) -> usize {
        self.stepped.len()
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
            self.awake.resize(self.tiles.len().next_multiple_of(FLAGS_AT_ONCE), 0);
            for side in 0..9 {
                if let Some(&near) = self.index.get(&(at + step_to(side))) {
                    for (from, side, to) in [(new, side, near), (near, 8 - side, new)] {
                        self.tiles[from as usize].around[side] = to;
                        self.tiles[from as usize].made |= 1 << side;
                    }
                }
            }
        }
        tile
    }

    /// Wakes every tile whose window holds a live cell.
    pub fn wake_all(&mut self) {
        for tile in 1..self.tiles.len() {
            dispatch!(self.level, simd => {
                let sides = round::seen_by(self.tiles[tile].cells.load(simd));
                self.wake_around(simd, tile as u32, sides);
            });
        }
    }

    /// Wakes some of the tiles around `tile`, and makes them if need be.
    #[inline(always)]
    fn wake_around<S: Simd>(&mut self, simd: S, tile: u32, sides: Sides) {
        let missing = sides & !self.tiles[tile as usize].made;
        if missing != 0 {
            self.make_around(tile, missing);
        }
        // A branch on each side could not be predicted. So `NO_TILE` is woken in place of the others.
        let [first @ .., last] = &self.tiles[tile as usize].around;
        let bits = u32x8::from_slice(simd, &[1, 2, 4, 8, 16, 32, 64, 128]);
        let is_wanted = (bits & u32::from(sides)).simd_eq(bits);
        let first = is_wanted.select(u32x8::from_slice(simd, first), u32x8::splat(simd, NO_TILE));
        let awake = &mut self.awake[..];
        awake[(last * u32::from(sides >> 8)) as usize] = 1;
        for near in first.to_array() {
            awake[near as usize] = 1;
        }
    }

    #[cold]
    fn make_around(&mut self, tile: u32, sides: Sides) {
        for side in (0..9).filter(|side| (sides >> side) & 1 == 1) {
            self.tile_at(self.tiles[tile as usize].at + step_to(side));
        }
    }
}

/// Returns the step from a tile to one of the nine of its window.
fn step_to(side: usize) -> Pos {
    pos(side as i64 % 3 - 1, side as i64 / 3 - 1)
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
