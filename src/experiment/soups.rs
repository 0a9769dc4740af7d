//! Runs random soups on the plane, and counts what they leave.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::batches::{self, run_seed};
use super::census::{
    Effort, Object, ObjectKind, Settler, SettlingStatus, check_census_rule, life_of,
};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::life::{Board, Edges, Life, Rule};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{ModelRule, Symmetry, World};

/// The most soups that one search may run.
pub const MAX_SOUPS: u64 = 1_000_000_000;
/// The most soups that are listed as not having settled.
const MAX_LISTED_UNSETTLED: usize = 1000;

/// The objects that a soup left, or `None` if it did not settle.
type SoupResult = Option<Vec<Object>>;

/// The settings of a soup search. The same settings always give the same soups.
#[derive(Clone, Copy, Debug)]
pub struct SoupSearch {
    pub rule: Rule,
    pub symmetry: Symmetry,
    pub seed: u64,
    /// How many soups to run.
    pub soups: u64,
    /// A soup that has not settled after this many turns is given up.
    pub turns: u64,
}

/// A kind of object that a search has found, and how often.
#[derive(Clone)]
pub struct SoupFind {
    pub kind: Arc<ObjectKind>,
    pub count: u64,
    /// The number of the first soup that left such an object.
    pub first_soup: u64,
}

/// What the soups so far have left.
#[derive(Default)]
pub struct SoupTotals {
    pub soups: u64,
    pub unsettled: u64,
    /// The numbers of the first soups that did not settle.
    pub unsettled_soups: Vec<u64>,
    /// By apgcode.
    finds: FxHashMap<String, SoupFind>,
}

impl SoupTotals {
    /// Adds the totals of the soups that come next.
    pub fn add(&mut self, later: Self) {
        self.soups += later.soups;
        self.unsettled += later.unsettled;
        self.unsettled_soups.extend(later.unsettled_soups);
        self.unsettled_soups.truncate(MAX_LISTED_UNSETTLED);
        for find in later.finds.into_values() {
            self.add_find(find);
        }
    }

    /// Adds the result of the next soup, which has that number.
    fn add_soup(&mut self, number: u64, result: SoupResult) {
        self.soups += 1;
        if result.is_none() {
            self.unsettled += 1;
            self.unsettled_soups.push(number);
        }
        for Object { kind, .. } in result.into_iter().flatten() {
            self.add_find(SoupFind { kind, count: 1, first_soup: number });
        }
    }

    fn add_find(&mut self, find: SoupFind) {
        if let Some(known) = self.finds.get_mut(&find.kind.apgcode) {
            known.count += find.count;
        } else {
            self.finds.insert(find.kind.apgcode.clone(), find);
        }
    }

    /// Sums up the search in a sentence.
    pub fn message(&self) -> Message {
        let kinds = self.finds.len();
        msg!("soups-tally", soups = self.soups, unsettled = self.unsettled, kinds)
    }

    /// Every kind found, the commonest first. Among equally common kinds, those with longer codes
    /// come later, because large objects tend to be rarer.
    pub fn finds(&self) -> Vec<SoupFind> {
        let mut finds: Vec<_> = self.finds.values().cloned().collect();
        finds.sort_by(|one, other| {
            let [ours, theirs] =
                [one, other].map(|find| (find.kind.apgcode.len(), &find.kind.apgcode));
            other.count.cmp(&one.count).then(ours.cmp(&theirs))
        });
        finds
    }
}

impl SoupSearch {
    /// The live cells of the soup with that number.
    fn cells(&self, number: u64) -> Result<Vec<Pos>> {
        let size = self.symmetry.soup_size();
        let filled = World::symmetric_life(size, 0.5, run_seed(self.seed, number), self.symmetry)?;
        let board = life_of(&filled)?.to_board()?;
        let mut cells = Vec::with_capacity(size.cell_count() as usize);
        // A row of a soup fits one word.
        for (&(mut row), y) in board.words().iter().zip(0..) {
            while row != 0 {
                cells.push(pos(row.trailing_zeros().into(), y));
                row &= row - 1;
            }
        }
        cells.retain(|&at| self.symmetry.is_in_soup(at));
        Ok(cells)
    }

    /// The soup with that number, on the plane and under the search's rule.
    pub fn soup(&self, number: u64) -> Result<World> {
        let mut board = Board::new(self.symmetry.soup_size())?;
        for at in self.cells(number)? {
            board.fill(Rect::cell(at), true);
        }
        let mut world = World::from_life(Life::bounded(board));
        world.set_rule_and_surface(Some(ModelRule::Life(self.rule)), Some(Edges::Open), None)?;
        Ok(world)
    }

    /// Runs all the soups. `take` gets the totals of each batch in order, for [`SoupTotals::add`].
    pub fn run(&self, progress: &Progress, mut take: impl FnMut(SoupTotals)) -> Result<()> {
        check_census_rule(self.rule)?;
        let new_settler = || Settler::for_objects_only(self.rule.of_live_cells(), self.turns);
        let work = |settler: &mut Settler, number, share: &mut SoupTotals| {
            share.add_soup(number, self.settle(settler, number, progress)?);
            Ok(())
        };
        batches::run(self.soups, progress, new_settler, work, |shares| {
            let mut batch = SoupTotals::default();
            for share in shares {
                batch.add(share);
            }
            take(batch);
            Ok(())
        })
    }

    /// Runs soup number `soup`, and returns the objects that it leaves. Returns `None` if the soup
    /// grows too large or does not settle in time.
    fn settle(&self, settler: &mut Settler, soup: u64, progress: &Progress) -> Result<SoupResult> {
        let cells = self.cells(soup)?;
        // A soup of several squares may cost as much as they would apart.
        let squares = self.symmetry.soup_size().cell_count().div_ceil(16 * 16) as u64;
        let effort = Effort { work: Effort::SOUP.work * squares, ..Effort::SOUP };
        // A proof at an early last turn costs as much as hundreds of soups. It is quicker to let the
        // soup settle, and to see when it did.
        let overrun = (self.turns < effort.first_unhinted).then_some(u64::MAX);
        for last in overrun.into_iter().chain([self.turns]) {
            settler.begin(&cells, 0);
            loop {
                match settler.run(last, effort, progress)? {
                    SettlingStatus::Settled { periodic_from, objects } => {
                        return Ok((periodic_from <= self.turns).then_some(objects));
                    }
                    SettlingStatus::Gaining { .. } if settler.turn() < self.turns => {}
                    _ if settler.turn() < self.turns => return Ok(None),
                    _ => break,
                }
            }
        }
        Ok(None)
    }
}
