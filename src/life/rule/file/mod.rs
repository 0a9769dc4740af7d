//! Golly's `.rule` files: a table or a tree of transitions, and the states' colours and names.

mod compile;
mod looks;
mod sections;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::borrow::Cow;

use looks::Looks;
use sections::Sections;
use table::Transitions;
pub use tree::Tree;

use super::Neighbourhood;
use super::interned::{Interned, Interner};
use crate::error::Result;
use crate::geometry::Pos;
use crate::support::text::{excerpt, quoted};
use crate::words::msg;

pub struct RuleFile {
    name: String,
    /// All of it, for a project to keep.
    text: String,
    neighbourhood: Neighbourhood,
    tree: Tree,
    /// If the tree was made from a table.
    transitions: Option<Transitions>,
    looks: Looks,
}

/// The line of a table that decides a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableLine {
    pub number: u64,
    /// Safe to print.
    pub text: String,
}

/// Whether a rule's name is that of one file, in whichever folder and on whichever system it is
/// looked for.
pub fn is_file_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "-_+.".contains(c);
    (1..=250).contains(&name.len()) && name.chars().all(is_plain) && !name.starts_with('.')
}

impl RuleFile {
    pub const MAX_BYTES: usize = 16 << 20;

    /// The name on a file's first line.
    pub fn name_in(line: &str) -> Option<&str> {
        let mut words = line.split_whitespace();
        words
            .next()
            .filter(|first| first.eq_ignore_ascii_case("@RULE"))
            .map(|_| words.next().unwrap_or_default())
    }

    /// `source` is for messages, and the text begins at its line `first_line`. The rule goes by
    /// `name`, whatever its text calls it: a file is found by its own name, and people rename
    /// theirs.
    pub(super) fn interned(
        name: &str,
        text: &str,
        source: &str,
        first_line: u64,
    ) -> Result<Interned<Self>> {
        static KNOWN: Interner<RuleFile> = Interner::new();
        KNOWN.get_or_make(format!("{name}\n{text}"), || Self::read(name, text, source, first_line))
    }

    pub fn read(name: &str, text: &str, source: &str, first_line: u64) -> Result<Self> {
        let sections = Sections::of(text, source, first_line);
        if !is_file_name(name) {
            return Err(sections.error_at_start(msg!("rule-file-name", found = quoted(name))));
        } else if text.len() > Self::MAX_BYTES {
            return Err(sections
                .error_at_start(msg!("rule-file-too-long", mebibytes = Self::MAX_BYTES >> 20)));
        }
        let (tree, neighbourhood, transitions) = match sections.first_of(&["@TABLE", "@TREE"]) {
            Some(section) if section.title == "@TABLE" => {
                let transitions = Transitions::read(&section)?;
                let tree = compile::tree_of(&transitions)
                    .map_err(|problem| section.heading.error(problem))?;
                (tree, transitions.neighbourhood, Some(transitions))
            }
            Some(section) => {
                let tree = Tree::read(&section)?;
                let neighbourhood = if tree.order.len() == 5 {
                    Neighbourhood::VonNeumann
                } else {
                    Neighbourhood::Moore
                };
                (tree, neighbourhood, None)
            }
            None => return Err(sections.error_at_start(msg!("rule-file-no-table"))),
        };
        let looks = Looks::read(&sections, tree.states)?;
        Ok(Self { name: name.into(), text: text.into(), neighbourhood, tree, transitions, looks })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its text under a first line that gives its name, which is how a pattern carries it.
    pub fn headed_text(&self) -> Cow<'_, str> {
        match self.text.lines().next().and_then(Self::name_in) {
            Some(name) if name == self.name => Cow::Borrowed(&self.text),
            _ => Cow::Owned(format!("@RULE {}\n{}", self.name, self.text)),
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    pub fn has_table(&self) -> bool {
        self.transitions.is_some()
    }

    pub fn colour(&self, state: u8) -> Option<[u8; 3]> {
        *self.looks.colours.get(usize::from(state))?
    }

    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.looks.names.get(usize::from(state))?.as_deref()
    }

    /// The first line that fits a cell, given the state at each step from it.
    pub fn line_for(&self, state_at: impl Fn(Pos) -> u8) -> Option<TableLine> {
        let states: Vec<u8> = self.tree.order.iter().map(|&step| state_at(step)).collect();
        let index = compile::first_match(self.transitions.as_ref()?, &states)?;
        let text = self.text.lines().nth(index)?.split('#').next()?.trim();
        Some(TableLine { number: index as u64 + 1, text: excerpt(text, 60) })
    }
}
