//! What a pattern becomes: when it settles and into which objects, or how it grows.

mod catalogue;
mod ground;
mod growth;
mod motion;
mod names;
mod parts;
mod sets;
mod settling;
#[cfg(test)]
mod tests;
mod within_edges;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use catalogue::{Kind, Object};
use ground::{Ground, in_reading_order, is_isotropic};
use growth::Gain;
pub use growth::Growth;
use motion::least_common_multiple;
pub use settling::{Effort, Finding, Settler};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, size};
use crate::life::{Edges, Rule};
use crate::support::progress::Progress;
use crate::timeline::Outcome;
use crate::words::{Message, msg};
use crate::world::{MAX_TURN, Stepper, World};

pub const DEFAULT_TURNS: u64 = 100_000;

pub enum Fate {
    Settles(Remains),
    Grows(Growth),
    /// Its population rises steadily for ever, but it is no gun or puffer with a period of its own.
    Spreads,
    /// Within so many turns.
    Unsettled(u64),
    /// It was given up at that turn.
    TooLarge(u64),
}

pub struct Remains {
    /// The first turn at which only the final objects are left.
    pub lifespan: u64,
    pub objects: Vec<Object>,
    /// When the objects are in their first phase.
    turn: u64,
    ground: Box<Ground>,
}

impl Fate {
    pub fn remains(&self) -> Option<&Remains> {
        if let Self::Settles(remains) = self { Some(remains) } else { None }
    }
    pub fn message(&self) -> Message {
        match self {
            Self::Settles(remains) if remains.objects.is_empty() => {
                msg!("census-dies", turn = remains.lifespan)
            }
            Self::Settles(remains) => {
                let settling = msg!(
                    "census-settles",
                    turn = remains.lifespan,
                    objects = remains.objects.len()
                );
                remains
                    .cycle()
                    .map_or(settling.clone(), |(_, period)| msg!("census-cycles", period, settling))
            }
            Self::Grows(Growth { period, cells }) => {
                msg!("census-grows", period = *period, cells = *cells)
            }
            Self::Spreads => msg!("census-spreads"),
            Self::Unsettled(turns) => msg!("census-unsettled", turns = *turns),
            Self::TooLarge(turn) => msg!("census-too-large", turn = *turn),
        }
    }
}

impl Remains {
    /// If the whole repeats in place and is not still, a turn from which it does, and its period.
    pub fn cycle(&self) -> Option<(u64, u64)> {
        let mut motions = self.objects.iter().map(|object| &object.kind.motion);
        let period = motions.try_fold(1, |all, motion| {
            (!motion.moves()).then(|| least_common_multiple(all, motion.period()))
        })?;
        (2..=MAX_TURN - self.turn).contains(&period).then_some((self.turn, period))
    }

    /// One of each kind and how many there are, the commonest first.
    pub fn kinds(&self) -> Vec<(Arc<Kind>, u64)> {
        let mut counts = BTreeMap::new();
        for Object { kind, .. } in &self.objects {
            counts.entry(&kind.apgcode).or_insert((kind.clone(), 0)).1 += 1;
        }
        let mut kinds: Vec<_> = counts.into_values().collect();
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        kinds
    }

    /// The smallest of those whose box has that cell at that turn.
    pub fn object_at(&self, at: Pos, turn: u64) -> Option<&Object> {
        let around = self.objects.iter().filter_map(|object| {
            Some((self.place(object, turn).filter(|area| area.contains(at))?, object))
        });
        around.min_by_key(|(area, _)| area.size().cells()).map(|(_, object)| object)
    }

    /// The box around an object at a turn from the lifespan on. A ship is not followed over a
    /// twisted seam.
    pub fn place(&self, object: &Object, turn: u64) -> Option<Rect> {
        let motion = &object.kind.motion;
        let area = motion.bounds_after(turn as i64 - self.turn as i64).moved(object.at);
        let middle = match self.ground.edges {
            Edges::Wrap | Edges::Tube(_) => self.ground.inside(area.centre()),
            _ => self
                .ground
                .inside(area.centre())
                .filter(|&middle| middle == area.centre() || !motion.moves()),
        };
        middle.filter(|_| turn >= self.lifespan).map(|middle| area.moved(middle - area.centre()))
    }
}

pub fn check_rule(rule: Rule) -> Result<()> {
    let refusal = match rule {
        _ if !rule.is_plain() => msg!("census-needs-plain-rule", rule = rule.short_name()),
        _ if !is_isotropic(rule) => msg!("census-needs-isotropy", rule = rule.short_name()),
        _ => return Ok(()),
    };
    Err(Error::Invalid(refusal))
}

/// In reading order.
pub(super) fn live_cells(world: &World) -> Result<Vec<Pos>> {
    let mut cells = Vec::new();
    if let Some(life) = world.life() {
        life.to_pattern(Pos::default())?.layer(0).for_each_run(&mut |start, length| {
            cells.extend(Rect::new(start, size(length, 1)).cells());
            Ok(())
        })?;
    }
    Ok(cells)
}

/// Where the objects' cells were so many turns before their first phase, had each been alone. In
/// reading order.
fn cells_of(objects: &[Object], turns_ago: u64) -> Vec<Pos> {
    let mut cells = Vec::new();
    for object in objects {
        cells.extend(
            object.kind.motion.cells_after(-(turns_ago as i64)).map(|cell| cell + object.at),
        );
    }
    in_reading_order(&mut cells);
    cells
}

/// Looks so many turns ahead.
pub fn census(world: &World, turns: u64, effort: Effort, progress: &Progress) -> Result<Fate> {
    let life = world.life().ok_or_else(|| Error::Invalid(msg!("census-needs-life")))?;
    check_rule(life.rule())?;
    if world.is_on_plane() {
        return on_the_plane(world, life.rule(), turns, effort, progress);
    } else if life.rule().has_b0() {
        return Err(Error::Invalid(msg!(
            "census-b0-within-edges",
            rule = life.rule().short_name()
        )));
    }
    let Some(cycle) = Outcome::identify(world, turns, progress)? else {
        return Ok(Fate::Unsettled(turns));
    };
    if Stepper::default().peek(world, cycle.start - world.turn(), progress)?.tally()
        > effort.population.into()
    {
        return Ok(Fate::TooLarge(cycle.start));
    }
    within_edges::remains(world, &Ground::of(life), cycle, progress).map(Fate::Settles)
}

fn on_the_plane(
    world: &World,
    rule: Rule,
    turns: u64,
    effort: Effort,
    progress: &Progress,
) -> Result<Fate> {
    let first = world.turn();
    if world.tally() > effort.population.into() {
        return Ok(Fate::TooLarge(first));
    }
    let (mut settler, mut stepper) = (Settler::new(rule), Stepper::default());
    settler.begin(&live_cells(world)?, first);
    // A gain that is known to end after this turn need not be tested again before it.
    let mut doubted_until = 0;
    loop {
        match settler.run(turns, effort, progress)? {
            Finding::Settled { periodic_from, objects } => {
                let (turn, ground) = (first + settler.turn(), Box::new(settler.catalogue.ground));
                let mut world = stepper.peek(world, periodic_from, progress)?;
                // A spark may still be dying while the population already repeats.
                while world.turn() < turn
                    && live_cells(&world)? != cells_of(&objects, turn - world.turn())
                {
                    stepper.advance(&mut world, 1, progress)?;
                }
                if world.turn() - first > turns {
                    return Ok(Fate::Unsettled(turns));
                }
                return Ok(Fate::Settles(Remains {
                    lifespan: world.turn(),
                    objects,
                    turn,
                    ground,
                }));
            }
            Finding::Gaining { period, cells } if settler.turn() >= doubted_until => {
                let world = stepper.peek(world, settler.turn(), progress)?;
                let gain = Gain {
                    world,
                    trend: Growth { period, cells },
                    populations: &settler.populations,
                };
                let Some(lasts) = gain.ends_within(&mut stepper, progress)? else {
                    return Ok(gain
                        .growth(&mut settler.catalogue, &mut stepper, progress)?
                        .map_or(Fate::Spreads, Fate::Grows));
                };
                doubted_until = settler.turn() + lasts / 2;
            }
            Finding::Gaining { .. } | Finding::StillGoing => {}
            Finding::TooLarge => return Ok(Fate::TooLarge(first + settler.turn())),
        }
        if settler.turn() >= turns {
            return Ok(Fate::Unsettled(turns));
        }
    }
}
