//! Seeded random cells.
//!
//! One seed must give one world for ever. So the key is spelled out here, and cells come from raw
//! 64-bit draws, one per Life cell and two per ecosystem cell, in reading order: library sampling
//! has changed between versions.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::World;
use crate::ecosystem::{Ecosystem, Individual, MAX_LIFE, Species, SpeciesTable};
use crate::error::{Error, Result};
use crate::geometry::{Rect, Size};
use crate::life::{Board, Life};
use crate::support::text::quoted;
use crate::support::typed_numbers::parse_whole;
use crate::words::msg;

#[derive(Clone, Debug)]
pub enum Scatter {
    Life {
        probability: f64,
    },
    /// Species are drawn by their weights.
    Ecosystem {
        species: SpeciesTable,
        lives: RangeInclusive<u32>,
    },
}

/// A seed short enough to write on a blackboard.
pub fn fresh_seed() -> u64 {
    rand::random_range(0..1_000_000)
}

/// `gos,gat:2`: names, each with an optional weight.
pub fn parse_species(typed: &str) -> Result<SpeciesTable> {
    let mut table = SpeciesTable::default();
    for entry in typed.split(',') {
        let (name, weight) = entry.trim().rsplit_once(':').unwrap_or((entry.trim(), "1"));
        let weight = parse_whole(weight, 0..=u32::MAX.into())? as u32;
        table.check_new_name(name)?;
        let id = table.intern(name)?;
        table.update(id, Species { weight, ..table.list()[usize::from(id)].clone() })?;
    }
    Ok(table)
}

/// `MIN..MAX`, both included, or one life.
pub fn parse_lives(typed: &str) -> Result<RangeInclusive<u32>> {
    let (least, greatest) = typed.split_once("..").unwrap_or((typed, typed));
    let life = |text| parse_whole(text, 0..=MAX_LIFE.into()).map(|life| life as u32);
    let lives = life(least)?..=life(greatest)?;
    if lives.is_empty() {
        return Err(Error::Invalid(msg!("typed-lives-backwards", found = quoted(typed))));
    }
    Ok(lives)
}

pub fn below(draw: u64, count: u64) -> u64 {
    ((u128::from(draw) * u128::from(count)) >> 64) as u64
}

impl World {
    pub(crate) fn empty_life(size: Size) -> Result<Self> {
        Ok(Self::of_life(Life::bounded(Board::new(size)?)))
    }

    pub(crate) fn seeded_life(size: Size, probability: f64, seed: u64) -> Result<Self> {
        let mut world = Self::empty_life(size)?;
        world.scatter(Rect::at_origin(size), &Scatter::Life { probability }, seed)?;
        Ok(world)
    }

    pub(crate) fn seeded_ecosystem(
        size: Size,
        species: SpeciesTable,
        lives: RangeInclusive<u32>,
        seed: u64,
    ) -> Result<Self> {
        let mut world = Self::of_ecosystem(Ecosystem::new(size, species.clone())?);
        world.scatter(Rect::at_origin(size), &Scatter::Ecosystem { species, lives }, seed)?;
        Ok(world)
    }

    pub(super) fn scatter(&mut self, area: Rect, scatter: &Scatter, seed: u64) -> Result<()> {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut draws = ChaCha8Rng::from_seed(key);
        match scatter {
            Scatter::Life { probability } => {
                let threshold = (probability * (1u64 << 53) as f64) as u64;
                self.life_mut()?.scatter(area, || draws.next_u64() >> 11 < threshold)
            }
            Scatter::Ecosystem { species, lives } => {
                let ecosystem = self.ecosystem_mut()?;
                let mut total = 0;
                let accumulate = |species: &Species| {
                    total += u64::from(species.weight);
                    total
                };
                let limits: Vec<u64> = species.list().iter().map(accumulate).collect();
                if total == 0 {
                    return Err(Error::Invalid(msg!("ecosystem-no-weights")));
                }
                let mut table = ecosystem.table().clone();
                let ids = species
                    .list()
                    .iter()
                    .map(|drawn| table.intern(&drawn.name))
                    .collect::<Result<Vec<_>>>()?;
                *ecosystem.table_mut() = table;
                let choices = u64::from(lives.end().saturating_sub(*lives.start())) + 1;
                ecosystem.rewrite(area, |_| {
                    let ticket = below(draws.next_u64(), total);
                    let species = ids[limits.partition_point(|&limit| limit <= ticket)];
                    Individual {
                        species,
                        life: lives.start() + below(draws.next_u64(), choices) as u32,
                    }
                });
                Ok(())
            }
        }
    }
}
