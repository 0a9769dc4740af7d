//! What defines a case: a starting world and a log of changes. It is a value that is cheap to
//! clone, so undo and saves keep a copy.
//!
//! "The world at turn t" always includes the changes made at t.

use std::sync::Arc;

use crate::error::Result;
use crate::life::Rule;
use crate::world::{Edit, LogEntry, World, WorldChange};

/// A starting world of up to this many bytes is copied for each edit, so that it never needs its
/// edits replayed.
const SMALL_START_BYTES: usize = 1 << 16;

/// A starting world, and the changes that were made to it at each turn.
#[derive(Clone, Debug)]
pub struct EditLog {
    origin: Arc<World>,
    /// The changes in order of turn. Only a large world has entries at its first turn, because a
    /// copy of it for each stroke would cost too much.
    entries: Vec<LogEntry>,
}

fn bytes_of<'a>(entries: impl IntoIterator<Item = &'a LogEntry>) -> usize {
    entries.into_iter().map(|entry| entry.change.bytes()).sum()
}

impl EditLog {
    pub fn new(origin: World, entries: Vec<LogEntry>) -> Self {
        Self { origin: Arc::new(origin), entries }
    }

    /// The world before any entry of the log.
    pub fn origin(&self) -> &World {
        &self.origin
    }

    /// Every logged change, in order of turn.
    pub fn entries(&self) -> &[LogEntry] {
        &self.entries
    }

    /// The first turn.
    pub fn start(&self) -> u64 {
        self.origin.turn()
    }

    /// The turn of the last edit, or the first turn if the log is empty.
    pub fn last_edit(&self) -> u64 {
        self.entries.last().map_or(self.start(), |entry| entry.turn)
    }

    /// The entries of the turns after `turn`.
    pub fn entries_after(&self, turn: u64) -> &[LogEntry] {
        &self.entries[self.entries.partition_point(|entry| entry.turn <= turn)..]
    }

    /// The entries of the turns after the first.
    pub fn later_entries(&self) -> &[LogEntry] {
        self.entries_after(self.start())
    }

    fn entries_at_start(&self) -> &[LogEntry] {
        &self.entries[..self.entries.len() - self.later_entries().len()]
    }

    /// The world at the first turn, if no change has to be applied to get it.
    pub fn first_world_if_at_hand(&self) -> Option<&World> {
        self.entries_at_start().is_empty().then(|| self.origin())
    }

    /// The world at the first turn. For a large world this may take longer than a frame.
    pub fn first_world(&self) -> Result<World> {
        let mut world = self.origin().clone();
        self.entries_at_start().iter().try_for_each(|entry| world.apply_change(&entry.change))?;
        Ok(world)
    }

    /// The world at the first turn, quickly. Its rule, edges and size are right, but a large world
    /// may lack its latest strokes.
    pub fn approximate_start(&self) -> World {
        let mut world = self.origin().clone();
        for entry in self.entries_at_start() {
            // Rules are cheap to apply. They suit these edges, but perhaps not the old cells.
            if matches!(*entry.change, WorldChange::Rule(_))
                && let Err(error) = world.apply_change(&entry.change)
            {
                log::debug!("a logged rule does not suit the unedited start: {error}");
            }
        }
        world
    }

    /// Logs the change that gave `after`, and cuts off the entries of later turns. Once the entries
    /// of a turn would take more memory than its board, the board replaces them.
    pub fn record(&mut self, change: WorldChange, after: &World) {
        let turn = after.turn();
        self.entries.truncate(self.entries.len() - self.entries_after(turn).len());
        let first_of_turn = self.entries.partition_point(|entry| entry.turn < turn);
        let is_board = |change: &WorldChange| matches!(change, WorldChange::Board(_));
        let partial = self.entries[first_of_turn..].iter().filter(|entry| !is_board(&entry.change));
        let is_smaller_than_board = bytes_of(partial) + change.bytes() < after.bytes();
        let is_small_start = turn == self.start() && after.bytes() <= SMALL_START_BYTES;
        if is_smaller_than_board && !is_board(&change) && !is_small_start {
            return self.entries.push(LogEntry { turn, change: Arc::new(change) });
        }
        self.entries.truncate(first_of_turn);
        if turn == self.start() {
            self.origin = Arc::new(after.clone());
        } else {
            self.entries
                .push(LogEntry { turn, change: Arc::new(WorldChange::Board(after.clone())) });
        }
    }

    /// The same log, had the species `old` been `new` all along.
    pub fn with_species_replaced(&self, old: &str, new: &str) -> Result<Self> {
        let mut replaced = Self::new(self.origin().clone(), self.entries.clone());
        Arc::make_mut(&mut replaced.origin).replace_species(old, new)?;
        for entry in &mut replaced.entries {
            entry.change = Arc::new(entry.change.with_species_replaced(old, new)?);
        }
        Ok(replaced)
    }

    /// Whether `rule` is in force at any turn.
    pub fn has_rule(&self, rule: Rule) -> bool {
        self.origin.rule() == Some(rule)
            || self.entries.iter().any(|entry| entry.change.rule() == Some(rule))
    }

    /// The same log, had the rule `old` been `new` all along. The new rule is refused if it lacks a
    /// state that was drawn under the old rule.
    pub fn with_rule_replaced(&self, old: Rule, new: Rule) -> Result<Self> {
        let mut in_force = self.origin.rule();
        let mut replaced = Self::new(self.origin().clone(), self.entries.clone());
        if in_force == Some(old) {
            Arc::make_mut(&mut replaced.origin).apply(&Edit::Rule(new))?;
        }
        for entry in &mut replaced.entries {
            in_force = entry.change.rule().or(in_force);
            if in_force == Some(old) {
                entry.change = Arc::new(entry.change.with_rule(new)?);
            }
        }
        Ok(replaced)
    }

    /// How many entries the two logs begin with in common, or `None` if their origins differ.
    fn shared_entries(&self, other: &Self) -> Option<usize> {
        let same =
            |(ours, theirs): &(&LogEntry, &LogEntry)| Arc::ptr_eq(&ours.change, &theirs.change);
        let is_same_origin = Arc::ptr_eq(&self.origin, &other.origin);
        is_same_origin.then(|| self.entries.iter().zip(&other.entries).take_while(same).count())
    }

    /// The first turn at which the two logs may give different worlds, or `None` if they are the
    /// same.
    pub fn first_difference(&self, other: &Self) -> Option<u64> {
        let Some(shared) = self.shared_entries(other) else {
            return Some(self.start().min(other.start()));
        };
        let unshared = self.entries.get(shared).into_iter().chain(other.entries.get(shared));
        unshared.map(|entry| entry.turn).min()
    }

    /// The memory that the entries take.
    pub fn log_bytes(&self) -> usize {
        bytes_of(&self.entries)
    }

    /// The memory that keeping this log takes, when `other` is kept anyway.
    pub fn unshared_bytes(&self, other: Option<&Self>) -> usize {
        let own = match other.and_then(|other| self.shared_entries(other)) {
            Some(shared) => bytes_of(&self.entries[shared..]),
            None => self.origin.bytes() + self.log_bytes(),
        };
        own + size_of_val(self.entries())
    }
}
