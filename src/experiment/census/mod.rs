//! The census: what a pattern becomes. It finds when the pattern settles and into which objects, or
//! how it grows.
//!
//! On the plane, `settling` runs the pattern until it is proved to have settled, and `growth`
//! examines a pattern that keeps gaining cells. Other worlds go to `within_edges`. In both cases
//! `parts` cuts the cells into separate objects, and `catalogue` identifies them.

mod catalogue;
mod departures;
mod growth;
mod motion;
mod names;
mod parts;
mod rewinding;
mod settling;
#[cfg(test)]
mod tests;
mod universe;
mod within_edges;
mod workings;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use catalogue::{Object, ObjectClass, ObjectKind};
pub use growth::Growth;
use growth::GrowthCandidate;
use motion::least_common_multiple;
pub use rewinding::rewound;
pub use settling::{Effort, Settler, SettlingStatus};
pub use universe::{Orientation, Universe};
use universe::{is_isotropic, sort_in_reading_order};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, pos, size};
use crate::life::{Edges, Life, Rule};
use crate::support::progress::Progress;
use crate::timeline::Outcome;
use crate::words::{Message, msg};
use crate::world::{MAX_TURN, Model, Stepper, World};

/// How many turns a census looks ahead unless it is told otherwise.
pub const DEFAULT_TURNS: u64 = 100_000;

/// The result of a census.
pub enum Fate {
    /// Only still lifes, oscillators and spaceships that never meet are left.
    Settles(Remains),
    /// The pattern is a gun or a puffer.
    Grows(Growth),
    /// The population rises steadily for ever, but no gun or puffer with a period of its own was
    /// found.
    Spreads,
    /// The pattern has not settled within this many turns.
    Unsettled(u64),
    /// The pattern was too large to follow beyond this turn.
    TooLarge(u64),
}

/// The objects into which a pattern has settled.
pub struct Remains {
    /// The first turn at which only the final objects are left.
    pub lifespan: u64,
    pub objects: Vec<Object>,
    /// The turn at which the objects are in their first phase.
    turn: u64,
    universe: Box<Universe>,
}

impl Fate {
    pub fn remains(&self) -> Option<&Remains> {
        if let Self::Settles(remains) = self { Some(remains) } else { None }
    }

    /// Sums up the census in a sentence.
    pub fn message(&self) -> Message {
        match self {
            Self::Settles(remains) if remains.objects.is_empty() => {
                msg!("census-dies", turn = remains.lifespan)
            }
            Self::Settles(remains) => {
                let objects = remains.objects.len();
                let settling = msg!("census-settles", turn = remains.lifespan, objects);
                match remains.cycle() {
                    Some((_, period)) => msg!("census-cycles", period, settling),
                    None => settling,
                }
            }
            Self::Grows(Growth { period, cells, .. }) => {
                msg!("census-grows", period = *period, cells = *cells)
            }
            Self::Spreads => msg!("census-spreads"),
            Self::Unsettled(turns) => msg!("census-unsettled", turns = *turns),
            Self::TooLarge(turn) => msg!("census-too-large", turn = *turn),
        }
    }
}

impl Remains {
    /// If all objects have the same velocity, a period after which the whole pattern repeats, and how
    /// far it has then moved.
    pub fn motion(&self) -> Option<(u64, Pos)> {
        let mut motions = self.objects.iter().map(|object| &object.kind.motion);
        let period = motions.clone().map(|motion| motion.period()).fold(1, least_common_multiple);
        let Some(first) = motions.next() else { return Some((period, Pos::default())) };
        let rounds = i64::try_from(period / first.period()).unwrap_or(i64::MAX);
        let shift = pos(first.shift.x.saturating_mul(rounds), first.shift.y.saturating_mul(rounds));
        motions.all(|other| first.keeps_pace_with(other)).then_some((period, shift))
    }

    /// If the whole pattern oscillates in place, a turn from which it does so, and its period.
    pub fn cycle(&self) -> Option<(u64, u64)> {
        let (period, shift) = self.motion()?;
        let is_cycle = shift == Pos::default() && (2..=MAX_TURN - self.turn).contains(&period);
        is_cycle.then_some((self.turn, period))
    }

    /// Each kind of object with its count, the commonest first.
    pub fn kinds(&self) -> Vec<(Arc<ObjectKind>, u64)> {
        let mut counts = BTreeMap::new();
        for Object { kind, .. } in &self.objects {
            counts.entry(&kind.apgcode).or_insert((kind.clone(), 0)).1 += 1;
        }
        let mut kinds: Vec<_> = counts.into_values().collect();
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        kinds
    }

    /// The smallest object whose bounding box contains that cell at that turn.
    pub fn object_at(&self, at: Pos, turn: u64) -> Option<&Object> {
        let around = self.objects.iter().filter_map(|object| {
            Some((self.bounds_at(object, turn).filter(|area| area.contains(at))?, object))
        });
        around.min_by_key(|(area, _)| area.size().cell_count()).map(|(_, object)| object)
    }

    /// The bounding box of an object at a turn from the lifespan on. A spaceship is not followed
    /// across a twisted edge.
    pub fn bounds_at(&self, object: &Object, turn: u64) -> Option<Rect> {
        let motion = &object.kind.motion;
        let area = motion.bounds_after(turn as i64 - self.turn as i64).moved(object.at);
        let wrapping = self.universe.inside(area.centre())? - area.centre();
        let is_untwisted = matches!(self.universe.edges, Edges::Wrap | Edges::Tube(_));
        let is_known = is_untwisted || wrapping == Pos::default() || !motion.moves();
        (is_known && turn >= self.lifespan).then(|| area.moved(wrapping))
    }
}

/// Refuses a rule under which objects cannot be counted.
pub fn check_census_rule(rule: Rule) -> Result<()> {
    if rule.has_marks() {
        check_census_rule(rule.of_live_cells())
    } else if !rule.is_two_state_table() {
        Err(Error::Invalid(msg!("census-needs-plain-rule", rule = rule.short_name())))
    } else if !is_isotropic(rule) {
        Err(Error::Invalid(msg!("census-needs-isotropy", rule = rule.short_name())))
    } else {
        Ok(())
    }
}

pub fn life_of(world: &World) -> Result<&Life> {
    match world.model() {
        Model::Life(life) => Ok(life),
        Model::Ecosystem(_) => Err(Error::Invalid(msg!("census-needs-life"))),
    }
}

/// The live cells of a Life world, in reading order.
fn live_cells(world: &World) -> Result<Vec<Pos>> {
    let mut cells = Vec::new();
    life_of(world)?.to_pattern(Pos::default())?.layer(0).for_each_run(&mut |start, length| {
        cells.extend(Rect::new(start, size(length, 1)).cells());
        Ok(())
    })?;
    Ok(cells)
}

/// The cells that the objects would have had `turns_ago` turns before their first phase if each had
/// been alone, in reading order.
fn cells_of(objects: &[Object], turns_ago: u64) -> Vec<Pos> {
    let mut cells = Vec::new();
    for Object { kind, at } in objects {
        cells.extend(kind.motion.cells_after(-(turns_ago as i64)).map(|cell| cell + *at));
    }
    sort_in_reading_order(&mut cells);
    cells
}

/// Finds what the live cells of a world become within `turns` turns.
pub fn census(world: &World, turns: u64, effort: Effort, progress: &Progress) -> Result<Fate> {
    if life_of(world)?.has_boundary() {
        return Err(Error::Invalid(msg!("census-boundary")));
    }
    let world = &world.without_marks()?;
    let life = life_of(world)?;
    let rule = life.rule();
    check_census_rule(rule)?;
    if life.edges() == Edges::Open {
        return census_on_plane(world, turns, effort, progress);
    } else if rule.has_b0() {
        return Err(Error::Invalid(msg!("census-b0-within-edges", rule = rule.short_name())));
    }
    let Some(cycle) = Outcome::identify(world, turns, progress)? else {
        return Ok(Fate::Unsettled(turns));
    };
    let settled = Stepper::default().peek(world, cycle.start - world.turn(), progress)?;
    if settled.population_or_life() > effort.population.into() {
        return Ok(Fate::TooLarge(cycle.start));
    }
    within_edges::remains(&settled, &Universe::of(life), cycle, progress).map(Fate::Settles)
}

/// Runs a pattern on the open plane until it settles, is found to grow for good, becomes too large
/// for `effort`, or has had `turns` turns.
fn census_on_plane(world: &World, turns: u64, effort: Effort, progress: &Progress) -> Result<Fate> {
    let first_turn = world.turn();
    if world.population_or_life() > effort.population.into() {
        return Ok(Fate::TooLarge(first_turn));
    }
    let mut stepper = Stepper::default();
    let mut settler = Settler::new(life_of(world)?.rule());
    settler.begin(&live_cells(world)?, first_turn);
    // Growth that is known to end after this turn need not be tested again before it.
    let mut next_growth_test = 0;
    loop {
        match settler.run(turns, effort, progress)? {
            SettlingStatus::Settled { periodic_from, objects } => {
                let turn = first_turn + settler.turn();
                let mut world = stepper.peek(world, periodic_from, progress)?;
                // A spark may still be dying while the population already repeats.
                while world.turn() < turn
                    && live_cells(&world)? != cells_of(&objects, turn - world.turn())
                {
                    stepper.advance(&mut world, 1, progress)?;
                }
                let lifespan = world.turn();
                if lifespan - first_turn > turns {
                    return Ok(Fate::Unsettled(turns));
                }
                let universe = Box::new(settler.catalogue.universe);
                return Ok(Fate::Settles(Remains { lifespan, objects, turn, universe }));
            }
            SettlingStatus::Gaining { period } if settler.turn() >= next_growth_test => {
                let world = stepper.peek(world, settler.turn(), progress)?;
                let candidate =
                    GrowthCandidate { world, period, populations: &settler.populations };
                let Some(lasts) = candidate.ends_within(&mut stepper, progress)? else {
                    let growth =
                        candidate.growth(&mut settler.catalogue, &mut stepper, progress)?;
                    return Ok(growth.map_or(Fate::Spreads, Fate::Grows));
                };
                next_growth_test = settler.turn() + lasts / 2;
            }
            SettlingStatus::Gaining { .. } | SettlingStatus::StillGoing => {}
            SettlingStatus::TooLarge => return Ok(Fate::TooLarge(first_turn + settler.turn())),
        }
        if settler.turn() >= turns {
            return Ok(Fate::Unsettled(turns));
        }
    }
}
