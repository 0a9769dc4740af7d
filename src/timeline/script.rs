//! The truth about a case: a starting world and a log of changes. It is a value, so undo and saves
//! just keep a copy.
//!
//! "The world at turn t" always includes the changes made at t.

use std::sync::Arc;

use crate::error::Result;
use crate::life::Rule;
use crate::world::{Change, Edit, Entry, World};

/// In bytes. A start up to this size is copied for each edit, and so is always at hand as it is.
const SMALL_START: usize = 1 << 16;

#[derive(Clone, Debug)]
pub struct Script {
    origin: Arc<World>,
    /// In order of turn. Only a large world has entries at its first turn, where a copy for each
    /// stroke would cost too much.
    log: Vec<Entry>,
}

fn bytes_of(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| entry.change.bytes()).sum()
}

impl Script {
    pub fn new(origin: World, log: Vec<Entry>) -> Self {
        Self { origin: Arc::new(origin), log }
    }

    /// The world before any entry of the log.
    pub fn origin(&self) -> &World {
        &self.origin
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn start(&self) -> u64 {
        self.origin.turn()
    }

    /// The turn from which the world runs undisturbed.
    pub fn last_edit(&self) -> u64 {
        self.log.last().map_or(self.start(), |entry| entry.turn)
    }

    pub fn entries_after(&self, turn: u64) -> &[Entry] {
        &self.log[self.log.partition_point(|entry| entry.turn <= turn)..]
    }

    pub fn later_entries(&self) -> &[Entry] {
        self.entries_after(self.start())
    }

    /// The world at the first turn. For a large one this may take longer than a frame.
    pub fn first_world(&self) -> Result<World> {
        let mut world = self.origin().clone();
        let at_start = &self.log[..self.log.len() - self.later_entries().len()];
        at_start.iter().try_for_each(|entry| world.undergo(&entry.change)).map(|()| world)
    }

    /// The first world's rule, edges and size, without the cost of its latest strokes.
    pub fn start_outline(&self) -> World {
        let mut world = self.origin().clone();
        let at_start = self.log.iter().take_while(|entry| entry.turn == self.start());
        for entry in at_start.filter(|entry| matches!(*entry.change, Change::Rule(_))) {
            // It was made once already, on a world with these edges.
            drop(world.undergo(&entry.change));
        }
        world
    }

    /// Logs the change that gave `after`, and cuts off the entries of later turns.
    /// Once the entries of a turn take more room than its board, the board stands for them.
    pub fn record(&mut self, change: Change, after: &World) {
        let turn = after.turn();
        self.log.truncate(self.log.len() - self.entries_after(turn).len());
        let earlier = self.log.partition_point(|entry| entry.turn < turn);
        let is_board = |change: &Change| matches!(change, Change::Board(_));
        let light = self.log[earlier..].iter().filter(|entry| !is_board(&entry.change));
        let light_bytes: usize = light.map(|entry| entry.change.bytes()).sum();
        let is_small_start = turn == self.start() && after.bytes() <= SMALL_START;
        if !is_small_start && !is_board(&change) && light_bytes + change.bytes() < after.bytes() {
            return self.log.push(Entry { turn, change: Arc::new(change) });
        }
        self.log.truncate(earlier);
        if turn == self.start() {
            self.origin = Arc::new(after.clone());
        } else {
            self.log.push(Entry { turn, change: Arc::new(Change::Board(after.clone())) });
        }
    }

    pub fn with_species_replaced(&self, old: &str, new: &str) -> Result<Self> {
        let mut origin = self.origin().clone();
        origin.replace_species(old, new)?;
        let replaced = |entry: &Entry| {
            Ok(Entry {
                turn: entry.turn,
                change: Arc::new(entry.change.with_species_replaced(old, new)?),
            })
        };
        Ok(Self::new(origin, self.log.iter().map(replaced).collect::<Result<_>>()?))
    }

    pub fn has_rule(&self, rule: Rule) -> bool {
        self.origin.rule() == Some(rule)
            || self.log.iter().any(|entry| entry.change.rule() == Some(rule))
    }

    /// Refuses a new rule that lacks a state which was drawn under the old one.
    pub fn with_rule_replaced(&self, old: Rule, new: Rule) -> Result<Self> {
        let mut in_force = self.origin.rule();
        let mut replaced = Self::new(self.origin().clone(), self.log.clone());
        if in_force == Some(old) {
            Arc::make_mut(&mut replaced.origin).apply(&Edit::Rule(new))?;
        }
        for entry in &mut replaced.log {
            in_force = entry.change.rule().or(in_force);
            if in_force == Some(old) {
                entry.change = Arc::new(entry.change.under_rule(new)?);
            }
        }
        Ok(replaced)
    }

    /// How many entries the two have in common, if they have the same origin.
    fn shared_entries(&self, other: &Self) -> Option<usize> {
        let same = |(ours, theirs): &(&Entry, &Entry)| Arc::ptr_eq(&ours.change, &theirs.change);
        Arc::ptr_eq(&self.origin, &other.origin)
            .then(|| self.log.iter().zip(&other.log).take_while(same).count())
    }

    /// The first turn at which the two may show different worlds.
    pub fn parts_from(&self, other: &Self) -> Option<u64> {
        let Some(shared) = self.shared_entries(other) else {
            return Some(self.start().min(other.start()));
        };
        [self, other].into_iter().filter_map(|script| Some(script.log.get(shared)?.turn)).min()
    }

    pub fn log_bytes(&self) -> usize {
        bytes_of(&self.log)
    }

    /// The memory that keeping this one takes, when `other` is kept anyway.
    pub fn bytes_beside(&self, other: Option<&Self>) -> usize {
        let own = match other.and_then(|other| self.shared_entries(other)) {
            Some(shared) => bytes_of(&self.log[shared..]),
            None => self.origin.bytes() + self.log_bytes(),
        };
        own + size_of_val(self.log())
    }
}
