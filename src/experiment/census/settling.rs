//! Runs a pattern on the plane until it is proved to have settled.
//!
//! A population that repeats is only a hint. The proof is that the cells fall into groups, that
//! each group alone comes back, and that no two of them will ever come near each other. Their
//! populations are then known for all time, and the pattern cannot have settled before the real
//! ones agree.

use rustc_hash::FxHashMap;

use super::catalogue::{Catalogue, Object, PlacedGroup};
use super::departures::Departures;
use super::motion::{Motion, Trajectory, least_common_multiple};
use super::parts::{distant_groups, groups};
use crate::error::Result;
use crate::geometry::Pos;
use crate::life::{ActiveTiles, Rule};
use crate::support::progress::Progress;

/// A proof follows no more cells than this, summed over its turns, unless it needs only four turns.
const LARGEST_PROOF: u64 = 1 << 23;
const MAX_TILES: usize = 1 << 19;
/// The populations of this many turns take 128 MiB.
const MAX_TURNS: usize = 1 << 24;
/// Turns are taken this many at a time.
const ROUND: u64 = ActiveTiles::ROUND;

/// How much a run may cost before it is given up.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most live cells.
    pub population: u64,
    /// The most tiles of 24 × 24 cells that are taken four turns on, each in a few hundredths of a
    /// microsecond.
    pub work: u64,
    /// From this turn on a proof is now and then tried without a hint, for many oscillators
    /// together may take ages to repeat. Such a try costs as much as hundreds of soups.
    pub first_unhinted: u64,
}

impl Effort {
    /// The effort for each soup of a search.
    pub const SOUP: Self = Self { population: 20_000, work: 1 << 20, first_unhinted: 1 << 15 };
    /// The effort for a census that nobody has asked for.
    pub const GLANCE: Self = Self { population: 30_000, work: 1 << 22, first_unhinted: 1 << 12 };
    /// The effort for a census that the user has asked for.
    pub const FULL: Self = Self { population: 4_000_000, work: 1 << 27, ..Self::GLANCE };
}

/// What a run has come to. Turns count from the run's first.
pub enum SettlingStatus {
    /// The objects are as they are at the turn that the run has reached.
    Settled {
        /// From this turn on, the population is that of the objects.
        periodic_from: u64,
        objects: Vec<Object>,
    },
    /// Lately the population has gained in each such period what it gained in the one before.
    Gaining {
        period: u64,
    },
    StillGoing,
    TooLarge,
}

/// Runs patterns until they settle, one after another, and remembers the objects that it has met.
pub struct Settler {
    pub catalogue: Catalogue,
    tiles: ActiveTiles,
    departures: Departures,
    /// The population at every turn so far.
    pub populations: Vec<u64>,
    /// Before this turn, every turn of a round is given the population at the round's end.
    counted_from: u64,
    /// What the run has cost, in the unit of [`Effort::work`].
    work: u64,
    /// The turn from which the next proof without a hint is due.
    next_unhinted: u64,
}

impl Settler {
    pub fn new(rule: Rule) -> Self {
        let catalogue = Catalogue::new(rule);
        let tiles = ActiveTiles::new(catalogue.universe.tables);
        Self {
            catalogue,
            tiles,
            departures: Departures::default(),
            populations: Vec::new(),
            counted_from: 0,
            work: 0,
            next_unhinted: 0,
        }
    }

    /// Makes a quicker settler, which tells whether a pattern has settled by the turn `last` and into
    /// what. It does not tell how much earlier that was, nor how the pattern grows.
    pub fn for_objects_only(rule: Rule, last: u64) -> Self {
        Self { counted_from: last.saturating_sub(2 * ROUND), ..Self::new(rule) }
    }

    /// Begins a run from these live cells. `turn` says only whether their turn is odd.
    pub fn begin(&mut self, cells: &[Pos], turn: u64) {
        self.departures = Departures::default();
        self.populations.clear();
        self.populations.push(cells.len() as u64);
        if self.catalogue.universe.alternates() && turn % 2 == 1 {
            let even = self.catalogue.universe.step(cells, turn);
            self.populations.push(even.len() as u64);
            self.tiles.load_cells(&even, 0);
        } else {
            self.tiles.load_cells(cells, 0);
        }
        self.work = 0;
        self.next_unhinted = 0;
    }

    /// Returns how many turns the run has taken.
    pub fn turn(&self) -> u64 {
        self.populations.len() as u64 - 1
    }

    fn population(&self) -> u64 {
        self.populations[self.populations.len() - 1]
    }

    /// Runs to the next status. A population that repeats only after `last` does not count.
    pub fn run(
        &mut self,
        last: u64,
        effort: Effort,
        progress: &Progress,
    ) -> Result<SettlingStatus> {
        loop {
            let next_look = (self.turn() + (self.turn() / 16).max(32)).min(last);
            while self.turn() < next_look {
                progress.check()?;
                if self.is_beyond(effort) {
                    return Ok(SettlingStatus::TooLarge);
                }
                self.take_round();
                // A ship that is out of the tiles counts as the two that it would keep awake.
                self.work += (self.tiles.stepped_count() + 2 * self.departures.count()) as u64;
            }
            if let Some(status) = self.examine(last, effort, progress)? {
                return Ok(status);
            }
            let turn = self.turn();
            self.departures.take_from(&mut self.tiles, turn, &mut self.catalogue, progress)?;
        }
    }

    fn take_round(&mut self) {
        let turn = self.turn();
        let counts_all = turn >= self.counted_from;
        if counts_all && turn < self.counted_from + ROUND {
            self.tiles.wake_all();
        }
        self.departures.put_back_if_near(&mut self.tiles, turn);
        let mut counts = self.tiles.take_counted_round(counts_all);
        for (count, in_ships) in counts.iter_mut().zip(self.departures.populations()) {
            *count += in_ships;
        }
        let [.., last] = counts;
        self.populations.extend(if counts_all { counts } else { [last; ROUND as usize] });
    }

    fn is_beyond(&self, effort: Effort) -> bool {
        self.work > effort.work
            || self.population() > effort.population
            || self.populations.len() > MAX_TURNS
            || self.tiles.tile_count() > MAX_TILES
    }

    /// Looks at the populations so far, and tries a proof if they hint at a period or one is due.
    fn examine(
        &mut self,
        last: u64,
        effort: Effort,
        progress: &Progress,
    ) -> Result<Option<SettlingStatus>> {
        let is_last = self.turn() >= last;
        let is_due = is_last || self.turn() >= self.next_unhinted.max(effort.first_unhinted);
        if is_due {
            self.next_unhinted = 4 * self.turn();
        }
        let shortest = match self.trend() {
            Some((period, 0)) => least_common_multiple(period, ROUND),
            Some((period, _)) => return Ok(Some(SettlingStatus::Gaining { period })),
            None if is_due => ROUND,
            None => return Ok(None),
        };
        let longest = if is_last {
            self.turn().max(1024)
        } else if is_due {
            // The proof then takes about as long as the run so far.
            (self.turn() / 4).min(4 * self.work / (self.population() + 1))
        } else {
            shortest
        };
        let Some(groups) = self.prove(shortest, longest.max(shortest), progress)? else {
            return Ok(is_last.then_some(SettlingStatus::StillGoing));
        };
        let periodic_from = self.periodic_from(&groups);
        let mut objects = Vec::new();
        for (group, at) in &groups {
            self.catalogue.add_objects(group, *at, &mut objects, progress)?;
        }
        if periodic_from > last {
            return Ok(Some(SettlingStatus::StillGoing));
        }
        Ok(Some(SettlingStatus::Settled { periodic_from, objects }))
    }

    /// Returns the least period over which the population has lately repeated or gained steadily,
    /// and the latest gain. The gain may depend on the phase, since ships swell and shrink.
    fn trend(&self) -> Option<(u64, u64)> {
        let counts = &self.populations;
        let now = self.populations.len() - 1;
        // This quick test of three counts leaves few periods for the full one.
        let is_in_line =
            |&period: &usize| counts[now] + counts[now - 2 * period] == 2 * counts[now - period];
        // If some rounds were counted only at their end, only the ends can be compared.
        let stride = if self.counted_from > 0 { ROUND as usize } else { 1 };
        let back_to = |first: usize| (first..now + 1).rev().step_by(stride);
        (stride..now / 3 + 1).step_by(stride).filter(is_in_line).find_map(|period| {
            let gain = counts[now].checked_sub(counts[now - period])?;
            // A gain must have lasted longer than a repeat, which is only a hint for a proof.
            let least_turns = 2 * period + if gain == 0 { 12 } else { 200 };
            let first = now.checked_sub(least_turns).filter(|&first| first >= period)?;
            let gain_at = |turn: usize| counts[turn].checked_sub(counts[turn - period]);
            let is_steady = if gain == 0 {
                back_to(first).all(|turn| gain_at(turn) == Some(0))
            } else {
                let repeats =
                    |turn| gain_at(turn) > Some(0) && gain_at(turn) == gain_at(turn - period);
                back_to(first + period).all(repeats)
            };
            is_steady.then_some((period as u64, gain))
        })
    }

    /// Tries for groups whose periods are within `turns`, and then within four times as many, up to
    /// `longest`.
    fn prove(
        &mut self,
        mut turns: u64,
        longest: u64,
        progress: &Progress,
    ) -> Result<Option<Vec<PlacedGroup>>> {
        let turn = self.turn();
        self.departures.put_back(&mut self.tiles, turn);
        let affordable = LARGEST_PROOF / (self.population() + 1);
        let longest = longest.min(affordable).max(ROUND).next_multiple_of(ROUND);
        loop {
            turns = turns.min(longest);
            let proof = self.prove_within(turns, progress)?;
            if proof.is_some() || turns == longest {
                return Ok(proof);
            }
            turns *= 4;
        }
    }

    /// Returns the groups of the cells, if each comes back within `turns` and no two will ever meet.
    fn prove_within(
        &mut self,
        turns: u64,
        progress: &Progress,
    ) -> Result<Option<Vec<PlacedGroup>>> {
        // Nearly every soup is proved in four turns, and no common object throws a spark so far.
        let lead = if turns > ROUND { turns } else { 0 };
        let cells = self.tiles.cells();
        let groups = if lead == 0
            && let Some(groups) = distant_groups(&cells, &self.tiles.next_births())
        {
            Some(groups)
        } else {
            groups(&self.catalogue.universe, &cells, [lead, turns], progress)?
        };
        let Some(groups) = groups else { return Ok(None) };
        let groups = groups.into_iter().map(|cells| self.catalogue.group(cells, turns, progress));
        let Some(groups) = groups.collect::<Result<Option<Vec<_>>>>()? else { return Ok(None) };
        // Groups that stay, and have been through whole periods, are already known not to meet each
        // other.
        let paths = groups.iter().map(|(group, at)| Trajectory::new(&group.motion, *at));
        let is_calm = |motion: &Motion| !motion.moves() && turns.is_multiple_of(motion.period());
        let (calm, restless): (Vec<_>, Vec<_>) = paths.partition(|path| is_calm(path.motion));
        for (index, path) in restless.iter().enumerate() {
            progress.check()?;
            if restless[..index].iter().chain(&calm).any(|other| path.may_meet(other)) {
                return Ok(None);
            }
        }
        for _ in 0..lead / ROUND {
            self.take_round();
        }
        Ok(Some(groups))
    }

    /// Returns the turn from which the population has been just what the groups give.
    fn periodic_from(&self, groups: &[PlacedGroup]) -> u64 {
        let mut by_period = FxHashMap::<u64, Vec<u64>>::default();
        for phases in groups.iter().map(|(group, _)| &group.motion.phases) {
            let sums =
                by_period.entry(phases.len() as u64).or_insert_with(|| vec![0; phases.len()]);
            for (sum, phase) in sums.iter_mut().zip(phases) {
                *sum += phase.len() as u64;
            }
        }
        let foretold = |turn: u64| {
            let ago = self.turn() - turn;
            let phase = |period: u64| ((period - ago % period) % period) as usize;
            by_period.iter().map(|(&period, sums)| sums[phase(period)]).sum::<u64>()
        };
        let differs = |&turn: &u64| self.populations[turn as usize] != foretold(turn);
        (0..self.turn()).rfind(differs).map_or(0, |turn| turn + 1)
    }
}
