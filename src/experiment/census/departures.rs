//! Takes spaceships that have flown clear out of the tiles, and puts them back before anything can
//! reach them.
//!
//! Half of a soup's work would otherwise go on its gliders. Nothing is guessed: no influence travels
//! faster than a cell a turn, so the distance from a ship to all other cells says how long it may
//! stay out.

use std::sync::Arc;

use super::catalogue::{Catalogue, PeriodicGroup};
use super::motion::Trajectory;
use crate::error::Result;
use crate::geometry::{Pos, Rect};
use crate::life::ActiveTiles;
use crate::support::progress::Progress;

const ROUND: u64 = ActiveTiles::ROUND;
/// Larger clusters are seldom ships, and finding that out takes time.
const MOST_CELLS: u16 = 9;
/// Each ship is compared with every other and with every tile, so a gun's are not all taken.
const MOST_SHIPS: usize = 64;
/// Cells that are nearer than this may affect the same place.
const CLEARANCE: u64 = 3;
/// A ship that has just been taken out is found safe for at most so many turns.
const FIRST_LOOK_AHEAD: u64 = 32;

/// A spaceship whose period divides a round.
struct Ship {
    group: Arc<PeriodicGroup>,
    /// Where the ship was at the turn `since`.
    at: Pos,
    since: u64,
    /// The area that it covered in the round from then on.
    first_area: Rect,
    /// Nothing can have touched the ship before this turn.
    safe_until: u64,
}

impl Ship {
    fn cells(&self, turn: u64) -> Vec<Pos> {
        let cells = self.group.motion.cells_after((turn - self.since) as i64);
        cells.map(|cell| cell + self.at).collect()
    }

    /// Returns the way that the ship goes from `turn` on, which must begin a round.
    fn trajectory(&self, turn: u64) -> Trajectory<'_> {
        let motion = &self.group.motion;
        Trajectory::new(motion, self.at + motion.after((turn - self.since) as i64).1)
    }

    /// Returns the area that the ship covers in the round that begins at `turn`.
    fn area(&self, turn: u64) -> Rect {
        self.first_area.moved(self.group.motion.after((turn - self.since) as i64).1)
    }

    /// Returns for how many turns from `turn` on nothing in the tiles can reach the ship.
    fn safe_turns(&self, turn: u64, tiles: &ActiveTiles) -> u64 {
        // A ship that has flown for long is far from the rest, so it is worth looking further ahead.
        let ahead = (FIRST_LOOK_AHEAD + (turn - self.since) / 2).next_multiple_of(ROUND);
        let way = self.area(turn).union(self.area(turn + ahead));
        let distances = tiles.occupied_areas().map(|area| way.distance_to(area));
        distances.fold(ahead + CLEARANCE, u64::min).saturating_sub(CLEARANCE) / ROUND * ROUND
    }
}

/// The ships that are out of the tiles. No two of them will ever meet.
#[derive(Default)]
pub struct Departures {
    ships: Vec<Ship>,
    /// The population of all ships after each turn of a round.
    populations: [u64; ROUND as usize],
}

impl Departures {
    pub fn count(&self) -> usize {
        self.ships.len()
    }

    /// Takes out of `tiles`, which are at `turn`, the ships that fly alone.
    pub fn take_from(
        &mut self,
        tiles: &mut ActiveTiles,
        turn: u64,
        catalogue: &mut Catalogue,
        progress: &Progress,
    ) -> Result<()> {
        tiles.take_lone_clusters(MOST_CELLS, |cells| {
            if self.ships.len() == MOST_SHIPS {
                return Ok(false);
            }
            let Some((group, at)) = catalogue.group(cells, ROUND, progress)? else {
                return Ok(false);
            };
            if !group.motion.moves() || !ROUND.is_multiple_of(group.motion.period()) {
                return Ok(false);
            }
            let areas = (0..ROUND as i64).map(|later| group.motion.bounds_after(later).moved(at));
            let first_area = areas.reduce(Rect::union).unwrap_or_default();
            let ship = Ship { group, at, since: turn, first_area, safe_until: turn };
            let way = ship.trajectory(turn);
            if self.ships.iter().any(|other| way.may_meet(&other.trajectory(turn))) {
                return Ok(false);
            }
            self.ships.push(ship);
            self.count_cells();
            Ok(true)
        })
    }

    /// Puts every ship back into `tiles`, which are at `turn`.
    pub fn put_back(&mut self, tiles: &mut ActiveTiles, turn: u64) {
        for ship in self.ships.drain(..) {
            tiles.flip_cells(&ship.cells(turn));
        }
        self.count_cells();
    }

    /// Returns the population of all ships after each turn of a round.
    pub fn populations(&self) -> [u64; ROUND as usize] {
        self.populations
    }

    /// Puts back into `tiles`, which are at `turn`, any ship that could be reached in the next round.
    pub fn put_back_if_near(&mut self, tiles: &mut ActiveTiles, turn: u64) {
        if self.ships.iter().all(|ship| ship.safe_until > turn) {
            return;
        }
        self.ships.retain_mut(|ship| {
            if ship.safe_until == turn {
                ship.safe_until += ship.safe_turns(turn, tiles);
            }
            if ship.safe_until == turn {
                tiles.flip_cells(&ship.cells(turn));
            }
            ship.safe_until > turn
        });
        self.count_cells();
    }

    fn count_cells(&mut self) {
        for (population, turn) in self.populations.iter_mut().zip(1..) {
            let phases = self.ships.iter().map(|ship| &ship.group.motion.phases);
            *population = phases.map(|phases| phases[turn % phases.len()].len() as u64).sum();
        }
    }
}
