//! A search and its result, in words.

use super::impossible::ImpossibleCells;
use super::{AncestorSearch, Goal, ObjectSearch, Proof, Search, SearchResult};
use crate::words::{Message, Value, msg};
use crate::world::Symmetry;

impl Goal {
    /// Names what is looked for, without an article.
    pub fn name(&self) -> Message {
        match self {
            Self::Ancestor(search) => msg!("search-ancestor", turns = search.turns),
            Self::Object(search) => search.motion.message(),
        }
    }
}

impl Search {
    /// Says what this search's `result` means.
    pub fn describe(&self, result: &SearchResult) -> Message {
        match (&self.goal, result) {
            (_, SearchResult::Unknown) => {
                msg!("search-unknown", seconds = self.time_limit.as_secs_f64())
            }
            (Goal::Ancestor(search), SearchResult::Found(world)) => {
                let cells = world.population().unwrap_or(0);
                msg!("search-found-ancestor", cells, turns = search.turns)
            }
            (Goal::Ancestor(search), SearchResult::None(proof)) => search.describe(proof),
            (Goal::Object(search), SearchResult::Found(world)) => {
                let cells = world.population().unwrap_or(0);
                msg!("search-found-object", object = search.motion.message(), cells)
            }
            (Goal::Object(search), SearchResult::None(_)) => search.describe_absence(),
        }
    }
}

impl AncestorSearch {
    fn describe(&self, proof: &Proof) -> Message {
        let turns = self.turns;
        match proof {
            Proof::Exhausted => msg!("search-no-other"),
            &Proof::Margin(margin) if self.known.is_empty() => {
                msg!("search-none-in-margin", margin, turns)
            }
            &Proof::Margin(margin) => msg!("search-no-other-in-margin", margin),
            Proof::Cells(ImpossibleCells { turns, cells }) => {
                let (turns, cells) = (*turns, cells.len());
                let edges = self.world.edges().message();
                match (turns, self.world.is_on_plane()) {
                    (1, true) => msg!("search-garden", cells),
                    (1, false) => msg!("search-garden-within", cells, edges),
                    (_, true) => msg!("search-no-ancestor", cells, turns),
                    (_, false) => msg!("search-no-ancestor-within", cells, turns, edges),
                }
            }
        }
    }
}

impl ObjectSearch {
    fn describe_absence(&self) -> Message {
        let mut terms =
            vec![msg!("search-in-box", size = self.size, rule = self.rule.short_name())];
        if self.symmetry != Symmetry::C1 {
            terms.push(msg!("search-with-symmetry", symmetry = self.symmetry.name()));
        }
        if !self.pins.is_empty() {
            terms.push(msg!("search-with-pins"));
        }
        msg!("search-no-object", object = self.motion.message(), terms = Value::joined(terms, ", "))
    }
}
