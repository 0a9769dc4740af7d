//! Tells whether a steady gain lasts for ever, and the true period of the gun or puffer that makes
//! it.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::catalogue::{Catalogue, move_to_origin};
use super::ground::bounds;
use super::live_cells;
use super::parts::groups;
use crate::error::Result;
use crate::geometry::Pos;
use crate::support::progress::Progress;
use crate::world::{Stepper, World};

/// The gain must hold after 1, 2, 4… periods, for as long as two parts need to cross the whole
/// pattern if they close in by only a cell in this many turns.
const SLOWEST_APPROACH: u64 = 4096;
/// How much of what surrounds a working part belongs to its look.
const SURROUNDINGS: i64 = 24;
/// A group that comes back this soon is what a gun makes or rests on, and is no working part.
const SHORT_PERIOD: u64 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub period: u64,
    /// Where what it makes has phases of different sizes, the least.
    pub cells: u64,
}

/// A world, and what its population has lately done. The period of that can be a part or a multiple
/// of the true one: the two halves of a gun may take turns, and its ships may swell and shrink.
pub struct Gain<'a> {
    pub world: World,
    pub trend: Growth,
    /// Up to that world's turn.
    pub populations: &'a [u64],
}

impl Gain<'_> {
    /// So many turns from now by which the gain has broken down, if it does.
    pub fn ends_within(&self, stepper: &mut Stepper, progress: &Progress) -> Result<Option<u64>> {
        let (mut later, Growth { period, .. }) = (self.world.clone(), self.trend);
        let mut turns = 0;
        let (width, height) = self.world.size();
        while turns < (width.max(height) + period).saturating_mul(SLOWEST_APPROACH).min(1 << 50) {
            let leap = turns.max(period);
            stepper.advance(&mut later, leap, progress)?;
            turns += leap;
            if later.tally() != self.foretold(turns) {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    fn foretold(&self, turns: u64) -> u128 {
        let rounds = turns.div_ceil(self.trend.period);
        let known = self.populations
            [self.populations.len() - 1 - (rounds * self.trend.period - turns) as usize];
        u128::from(known) + u128::from(rounds) * u128::from(self.trend.cells)
    }

    /// The least period after which the working parts look the same. A pattern that grows in one
    /// piece has none.
    pub fn growth(
        &self,
        catalogue: &mut Catalogue,
        stepper: &mut Stepper,
        progress: &Progress,
    ) -> Result<Option<Growth>> {
        let counted = self.trend.period;
        let stride = 1 + u64::from(catalogue.ground.alternates());
        // By then the trail is longer than the surroundings.
        let mut world =
            stepper.peek(&self.world, 4 * counted + 16 * SURROUNDINGS as u64, progress)?;
        let mut now = looks(&world, catalogue, progress)?;
        for _ in 0..counted {
            if !now.is_empty() {
                break;
            }
            stepper.advance(&mut world, stride, progress)?;
            now = looks(&world, catalogue, progress)?;
        }
        for period in (1..=12 * counted)
            .filter(|period| (120 * counted).is_multiple_of(*period) && period % stride == 0)
        {
            let mut is_back = |turns| {
                Ok(looks(&stepper.peek(&world, turns, progress)?, catalogue, progress)? == now)
            };
            if !now.is_empty() && is_back(period)? && is_back(2 * period)? {
                let gains = (0..counted).map(|turns| {
                    self.foretold(turns + period).saturating_sub(self.foretold(turns))
                });
                return Ok(Some(Growth { period, cells: gains.min().unwrap_or(0) as u64 }));
            }
        }
        Ok(None)
    }
}

/// A fingerprint of each working part with its surroundings, wherever it is.
fn looks(world: &World, catalogue: &mut Catalogue, progress: &Progress) -> Result<BTreeSet<u64>> {
    let (cells, mut looks) = (live_cells(world)?, BTreeSet::new());
    for group in groups(&catalogue.ground, &cells, [0, 2], progress)?.unwrap_or_default() {
        let area = bounds(&group).grown(SURROUNDINGS);
        if catalogue.group(group, SHORT_PERIOD, progress)?.is_none() {
            let rows = cells.partition_point(|at| at.y < area.top)
                ..cells.partition_point(|at| at.y < area.bottom);
            let mut around: Vec<Pos> =
                cells[rows].iter().copied().filter(|&at| area.contains(at)).collect();
            move_to_origin(&mut around);
            looks.insert(FxBuildHasher.hash_one(around));
        }
    }
    Ok(looks)
}
