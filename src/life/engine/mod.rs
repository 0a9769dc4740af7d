//! Everything that steps a Life world.
//!
//! Each way of stepping is an [`Engine`], and [`select()`] chooses one for a rule and a surface.
//! All engines give the same cells, so the choice shows only in the speed.
//!
//! | Module | Its engines |
//! |---|---|
//! | [`bits`] | Two-state rules over the nearest cells, with a bit for each cell |
//! | [`bytes`] | Every other rule, with a byte for each cell |
//! | [`hashlife`] | HashLife, for cells of either kind |
//! | [`adaptive`] | HashLife or a dense engine on the plane, as the pattern changes |
//!
//! `docs/architecture.md` has the steps for adding an engine.

mod adaptive;
mod bits;
mod bytes;
#[cfg(test)]
mod conformance_tests;
mod hashlife;
mod select;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use bits::ActiveTiles;
use fearless_simd::Level;
use select::{EngineKind, select};

use super::{Life, Rule};
use crate::error::Result;
use crate::support::progress::Progress;

/// A step, from the turn that the cells are at to the turn that they are to reach.
type Turns = Range<u64>;

/// A way of stepping worlds under one rule. An engine keeps buffers and caches between calls, but
/// its results never depend on them.
trait Engine: Send {
    /// Takes `life` through these turns. The world has the rule that the
    /// engine was made for, and a surface that the engine suits. After an error, discard the world.
    fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()>;

    /// Tells how a run of `turns` turns from `life` ends, if the engine has a quicker way to find
    /// out than being advanced a turn at a time.
    fn run_to_end(&mut self, _life: &Life, _turns: u64) -> Option<RunResult> {
        None
    }
}

/// How a run of a given length ends. Turns count from the run's first.
#[derive(Debug, PartialEq, Eq)]
pub struct RunResult {
    /// The first turn whose board comes again, and the period, if the board comes again no later
    /// than one turn after the last.
    pub cycle: Option<(u64, u64)>,
    /// The population at the last turn.
    pub population: u64,
}

/// How many turns a world is best taken at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// A step costs in proportion to its turns, once it has at least `least` of them.
    Batches { least: u64 },
    /// Every step has a large cost of its own, so longer steps are better.
    LongSteps,
    /// A long step can cost far less than its turns would, above all if it is a power of two.
    Jumps,
}

/// The engine that was last used, kept for as long as the same one is selected for the same rule.
#[derive(Default)]
pub struct EngineCache(Option<(EngineKind, Rule, Box<dyn Engine>)>);

impl EngineCache {
    /// Takes `life` through these turns. After an error, discard the world.
    pub fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()> {
        if turns.is_empty() {
            return Ok(());
        }
        life.rule.check_edges(life.edges)?;
        self.engine_for(life).advance(life, turns, progress)
    }

    /// Tells how a run of `turns` turns from `life` ends, if there is a quick way to find out.
    pub fn run_to_end(&mut self, life: &Life, turns: u64) -> Option<RunResult> {
        self.engine_for(life).run_to_end(life, turns)
    }

    fn engine_for(&mut self, life: &Life) -> &mut dyn Engine {
        let kind = select(life.rule, life.surface());
        self.0.take_if(|(old_kind, old_rule, _)| *old_kind != kind || *old_rule != life.rule);
        let build = || (kind, life.rule, kind.build(life.rule, Level::new()));
        self.0.get_or_insert_with(build).2.as_mut()
    }
}

impl Life {
    /// Returns how many turns this world is best taken at a time.
    pub fn pacing(&self) -> Pacing {
        select(self.rule, self.surface()).pacing()
    }
}
