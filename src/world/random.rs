//! Seeded random cells.
//!
//! One seed must give one world for ever. So the key is spelled out here, and cells come from raw
//! 64-bit draws, one per Life cell and two per ecosystem cell, in reading order: library sampling
//! has changed between versions.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::World;
use crate::ecosystem::{Ecosystem, Individual, MAX_LIFE, SpeciesTable};
use crate::error::{Error, Result};
use crate::geometry::{Rect, Size};
use crate::life::{Board, Life};
use crate::support::text::quoted;
use crate::support::typed_numbers::parse_whole;
use crate::words::msg;

/// A Life cell is decided by this many of its draw's highest bits, as many as an `f64` holds.
const PROBABILITY_BITS: u32 = 53;

/// How a random fill chooses each cell.
#[derive(Clone, Debug)]
pub enum RandomFill {
    /// Each cell is alive with this probability.
    Life { probability: f64 },
    /// Species are drawn by their weights, and lives evenly from the range.
    Ecosystem { species: SpeciesTable, lives: RangeInclusive<u32> },
}

/// A random seed that is short enough to write on a blackboard.
pub fn fresh_seed() -> u64 {
    rand::random_range(0..1_000_000)
}

/// Parses a list such as `gos,gat:2`: names, each with an optional weight.
pub fn parse_species(typed: &str) -> Result<SpeciesTable> {
    let mut table = SpeciesTable::default();
    for entry in typed.split(',') {
        let (name, weight) = entry.trim().rsplit_once(':').unwrap_or((entry.trim(), "1"));
        let weight = parse_whole(weight, 0..=u32::MAX.into())? as u32;
        table.check_new_name(name)?;
        let id = table.intern(name)?;
        table.modify(id, |species| species.weight = weight)?;
    }
    Ok(table)
}

/// Parses `MIN..MAX`, both included, or a single life.
pub fn parse_lives(typed: &str) -> Result<RangeInclusive<u32>> {
    let (least, greatest) = typed.split_once("..").unwrap_or((typed, typed));
    let life = |text| parse_whole(text, 0..=MAX_LIFE.into()).map(|life| life as u32);
    let lives = life(least)?..=life(greatest)?;
    if lives.is_empty() {
        return Err(Error::Invalid(msg!("typed-lives-backwards", found = quoted(typed))));
    }
    Ok(lives)
}

/// Scales a raw 64-bit draw to a number in `0..count`.
pub fn draw_below(draw: u64, count: u64) -> u64 {
    ((u128::from(draw) * u128::from(count)) >> 64) as u64
}

impl World {
    /// A world of dead cells under Conway's rule, within dead edges.
    pub(crate) fn empty_life(size: Size) -> Result<Self> {
        Ok(Self::from_life(Life::bounded(Board::new(size)?)))
    }

    /// A random world under Conway's rule, within dead edges.
    pub(crate) fn seeded_life(size: Size, probability: f64, seed: u64) -> Result<Self> {
        let mut world = Self::empty_life(size)?;
        world.fill_randomly(Rect::at_origin(size), &RandomFill::Life { probability }, seed)?;
        Ok(world)
    }

    /// A random ecosystem.
    pub(crate) fn seeded_ecosystem(
        size: Size,
        species: SpeciesTable,
        lives: RangeInclusive<u32>,
        seed: u64,
    ) -> Result<Self> {
        let mut world = Self::from_ecosystem(Ecosystem::new(size, species.clone())?);
        let fill = RandomFill::Ecosystem { species, lives };
        world.fill_randomly(Rect::at_origin(size), &fill, seed)?;
        Ok(world)
    }

    /// Fills `area` with the cells that `seed` gives.
    pub(super) fn fill_randomly(&mut self, area: Rect, fill: &RandomFill, seed: u64) -> Result<()> {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut draws = ChaCha8Rng::from_seed(key);
        match fill {
            RandomFill::Life { probability } => {
                let threshold = (probability * (1u64 << PROBABILITY_BITS) as f64) as u64;
                let is_alive = || (draws.next_u64() >> (64 - PROBABILITY_BITS)) < threshold;
                self.life_mut()?.fill_with(area, is_alive)
            }
            RandomFill::Ecosystem { species, lives } => {
                let ecosystem = self.ecosystem_mut()?;
                // The table is changed as a copy, so that a refusal leaves the world as it was.
                let mut table = ecosystem.table().clone();
                if species.list().iter().all(|entry| entry.weight == 0) {
                    return Err(Error::Invalid(msg!("ecosystem-no-weights")));
                }
                // Each species holds as many tickets as its weight. This lists where they end.
                let mut ticket_ends = Vec::new();
                let mut tickets = 0;
                for entry in species.list() {
                    tickets += u64::from(entry.weight);
                    ticket_ends.push((tickets, table.intern(&entry.name)?));
                }
                *ecosystem.table_mut() = table;
                let life_count = u64::from(lives.end().saturating_sub(*lives.start())) + 1;
                ecosystem.rewrite(area, |_, _| {
                    let ticket = draw_below(draws.next_u64(), tickets);
                    let holder = ticket_ends.partition_point(|&(end, _)| end <= ticket);
                    let life = lives.start() + draw_below(draws.next_u64(), life_count) as u32;
                    Individual { species: ticket_ends[holder].1, life }
                });
                Ok(())
            }
        }
    }
}
