//! A set of numbers of live neighbours.

use crate::words::{Message, Value, msg};

/// A set of neighbour counts, with one bit for each of 0 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts(u16);

impl Counts {
    /// The counts from `low` to `high`, inclusive.
    pub const fn between(low: u8, high: u8) -> Self {
        Self((2 << high) - (1 << low))
    }

    /// The counts for which `is_in` holds.
    pub fn from_fn(is_in: impl Fn(u8) -> bool) -> Self {
        Self((0..=8).map(|count| u16::from(is_in(count)) << count).sum())
    }

    pub const fn contains(self, count: u8) -> bool {
        (self.0 >> count) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..=8).filter(move |&count| self.contains(count))
    }

    /// The lowest and the highest count, if the set also has every count between them.
    pub fn as_range(self) -> Option<(u8, u8)> {
        let low = self.iter().next()?;
        let high = self.iter().last()?;
        (self == Self::between(low, high)).then_some((low, high))
    }

    /// Words such as `exactly 3`, `2 or 3` or `1 to 5`, or `None` for the empty set.
    pub fn in_words(self) -> Option<Message> {
        self.iter().next()?;
        Some(match self.as_range() {
            Some((count, high)) if count == high => msg!("life-counts-exactly", count),
            Some((low, high)) if high - low > 1 => msg!("life-counts-range", low, high),
            _ => Message::verbatim(Value::any_of(self.iter())),
        })
    }
}
