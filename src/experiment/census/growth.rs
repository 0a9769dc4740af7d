//! Tells whether a steady gain in population lasts for ever, and finds the true period of the gun
//! or puffer that makes it.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::catalogue::{Catalogue, move_to_origin};
use super::live_cells;
use super::parts::groups;
use super::universe::bounds;
use crate::error::Result;
use crate::support::progress::Progress;
use crate::world::{Stepper, World};

/// The gain must hold after 1, 2, 4… periods, for as long as two parts would need to cross the
/// whole pattern if they closed in by one cell in this many turns.
const SLOWEST_APPROACH: u64 = 4096;
/// No gain is tested further ahead than this many turns.
const MAX_LOOKAHEAD: u64 = 1 << 50;
/// The fingerprint of a working part includes the cells within this distance of it.
const SURROUNDINGS: i64 = 24;
/// A group that repeats within this many turns is something that a gun makes or rests on. Every
/// other group is a working part.
const SHORT_PERIOD: u64 = 16;

/// A population that gains `cells` in every `period` turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub period: u64,
    /// If the gain depends on the phase at which it is measured, this is the smallest.
    pub cells: u64,
}

/// A world whose population has lately followed a rising trend. The trend's period can be a
/// fraction or a multiple of the true period: the two halves of a gun may take turns, and its
/// spaceships may swell and shrink.
pub struct GrowthCandidate<'a> {
    pub world: World,
    pub trend: Growth,
    /// The population at every turn up to the world's.
    pub populations: &'a [u64],
}

impl GrowthCandidate<'_> {
    /// A number of turns after which the trend no longer holds, or `None` if it seems to hold for
    /// ever.
    pub fn ends_within(&self, stepper: &mut Stepper, progress: &Progress) -> Result<Option<u64>> {
        let period = self.trend.period;
        let (width, height) = self.world.size();
        let lookahead = (width.max(height) + period).saturating_mul(SLOWEST_APPROACH);
        let mut later = self.world.clone();
        let mut turns = 0;
        while turns < lookahead.min(MAX_LOOKAHEAD) {
            let leap = turns.max(period);
            stepper.advance(&mut later, leap, progress)?;
            turns += leap;
            if later.population_or_life() != self.predict(turns) {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// The population `turns` turns after the world's, if the trend holds.
    fn predict(&self, turns: u64) -> u128 {
        let rounds = turns.div_ceil(self.trend.period);
        let turns_ago = (rounds * self.trend.period - turns) as usize;
        let known = self.populations[self.populations.len() - 1 - turns_ago];
        u128::from(known) + u128::from(rounds) * u128::from(self.trend.cells)
    }

    /// The growth over the shortest period after which the working parts look the same. A pattern
    /// that grows in one piece has no such period.
    pub fn growth(
        &self,
        catalogue: &mut Catalogue,
        stepper: &mut Stepper,
        progress: &Progress,
    ) -> Result<Option<Growth>> {
        let trend_period = self.trend.period;
        // Where the tables alternate, only turns of the same parity can be compared.
        let stride = 1 + u64::from(catalogue.universe.alternates());
        // After so many turns, a puffer's trail reaches beyond the surroundings.
        let warm_up = 4 * trend_period + 16 * SURROUNDINGS as u64;
        let mut world = stepper.peek(&self.world, warm_up, progress)?;
        let mut parts = working_parts(&world, catalogue, progress)?;
        for _ in 0..trend_period {
            if !parts.is_empty() {
                break;
            }
            stepper.advance(&mut world, stride, progress)?;
            parts = working_parts(&world, catalogue, progress)?;
        }
        if parts.is_empty() {
            return Ok(None);
        }
        let mut repeats_after = |turns| -> Result<bool> {
            let later = stepper.peek(&world, turns, progress)?;
            Ok(working_parts(&later, catalogue, progress)? == parts)
        };
        // The likely periods are simple fractions and small multiples of the trend's period.
        for period in 1..=12 * trend_period {
            let is_likely = (120 * trend_period).is_multiple_of(period) && period % stride == 0;
            if is_likely && repeats_after(period)? && repeats_after(2 * period)? {
                return Ok(Some(Growth { period, cells: self.smallest_gain(period) }));
            }
        }
        Ok(None)
    }

    /// The smallest gain over `period` turns, from any phase of the trend.
    fn smallest_gain(&self, period: u64) -> u64 {
        let gain = |turns| self.predict(turns + period).saturating_sub(self.predict(turns));
        (0..self.trend.period).map(gain).min().unwrap_or(0) as u64
    }
}

/// A fingerprint of each working part with its surroundings, which does not depend on its place.
fn working_parts(
    world: &World,
    catalogue: &mut Catalogue,
    progress: &Progress,
) -> Result<BTreeSet<u64>> {
    let cells = live_cells(world)?;
    let mut fingerprints = BTreeSet::new();
    for group in groups(&catalogue.universe, &cells, [0, 2], progress)?.unwrap_or_default() {
        let area = bounds(&group).grown(SURROUNDINGS);
        if catalogue.group(group, SHORT_PERIOD, progress)?.is_none() {
            let from_top = &cells[cells.partition_point(|at| at.y < area.top)..];
            let rows = from_top.iter().copied().take_while(|at| at.y < area.bottom);
            let mut around: Vec<_> = rows.filter(|&at| area.contains(at)).collect();
            move_to_origin(&mut around);
            fingerprints.insert(FxBuildHasher.hash_one(around));
        }
    }
    Ok(fingerprints)
}
