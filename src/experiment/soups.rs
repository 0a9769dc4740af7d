//! Runs random soups on the plane, and counts what they leave.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::batches::{self, seed_of};
use super::census::{Effort, Finding, Kind, Object, Settler, check_rule};
use crate::error::Result;
use crate::geometry::{Rect, Size, size};
use crate::life::{Edges, Rule};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{Symmetry, World};

pub const MAX_SOUPS: u64 = 1_000_000_000;
const SIZE: Size = size(16, 16);

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub rule: Rule,
    pub symmetry: Symmetry,
    pub seed: u64,
    pub soups: u64,
    /// A soup that has not settled by then is given up.
    pub turns: u64,
}

#[derive(Clone)]
pub struct Find {
    pub kind: Arc<Kind>,
    pub count: u64,
    /// The number of the first soup that made one.
    pub soup: u64,
}

/// What the soups so far have left.
#[derive(Default)]
pub struct SoupTotals {
    pub soups: u64,
    pub unsettled: u64,
    finds: FxHashMap<String, Find>,
}

impl SoupTotals {
    /// What each of the next soups left, if it settled.
    pub fn add(&mut self, batch: Vec<Option<Vec<Object>>>) {
        for objects in batch {
            self.unsettled += u64::from(objects.is_none());
            for Object { kind, .. } in objects.into_iter().flatten() {
                match self.finds.get_mut(&kind.apgcode) {
                    Some(find) => find.count += 1,
                    None => {
                        drop(self.finds.insert(
                            kind.apgcode.clone(),
                            Find { kind, count: 1, soup: self.soups },
                        ))
                    }
                }
            }
            self.soups += 1;
        }
    }

    pub fn message(&self) -> Message {
        msg!(
            "soups-tally",
            soups = self.soups,
            unsettled = self.unsettled,
            kinds = self.finds.len()
        )
    }

    /// The commonest first. Of those that are as common, the larger are taken for the rarer.
    pub fn finds(&self) -> Vec<Find> {
        let mut finds: Vec<_> = self.finds.values().cloned().collect();
        finds.sort_by(|one, other| {
            let [ours, theirs] =
                [one, other].map(|find| (find.kind.apgcode.len(), &find.kind.apgcode));
            other.count.cmp(&one.count).then(ours.cmp(&theirs))
        });
        finds
    }
}

impl Search {
    fn square(&self, number: u64) -> Result<World> {
        World::symmetric_life(SIZE, 0.5, seed_of(self.seed, number), self.symmetry)
    }

    pub fn soup(&self, number: u64) -> Result<World> {
        let mut world = self.square(number)?;
        world.impose(Some(self.rule), Some(Edges::Open), None).map(|()| world)
    }

    /// `take` gets batches for [`SoupTotals::add`].
    pub fn run(
        &self,
        progress: &Progress,
        mut take: impl FnMut(Vec<Option<Vec<Object>>>),
    ) -> Result<()> {
        check_rule(self.rule)?;
        let one = |settler: &mut Settler, number| {
            let square = self.square(number)?;
            settler.begin(
                &Vec::from_iter(
                    Rect::at_origin(SIZE).cells().filter(|at| square.is_alive(at.x, at.y)),
                ),
                0,
            );
            loop {
                match settler.run(self.turns, Effort::SOUP, progress)? {
                    Finding::Settled { objects, .. } => return Ok(Some(objects)),
                    Finding::Gaining { .. } if settler.turn() < self.turns => {}
                    _ => return Ok(None),
                }
            }
        };
        let take = |batch| {
            take(batch);
            Ok(())
        };
        batches::run(self.soups, progress, || Settler::new(self.rule), one, take)
    }
}
