//! Golly's `.rule` files: a table or a tree of transitions, and the states' colours and names.

mod compile;
mod sections;
mod styles;
mod table;
#[cfg(test)]
mod tests;
mod tree;

use std::borrow::Cow;

use sections::SectionFinder;
use styles::StateStyles;
use table::Transitions;
pub use tree::RuleTree;

use super::Neighbourhood;
use crate::error::Result;
use crate::geometry::Pos;
use crate::support::text::{excerpt, quoted};
use crate::words::msg;

/// A rule file that has been read and compiled.
pub struct RuleFile {
    name: String,
    /// The whole text, which projects and patterns store.
    text: String,
    neighbourhood: Neighbourhood,
    tree: RuleTree,
    /// The table that the tree was compiled from, unless the file gave a tree.
    transitions: Option<Transitions>,
    styles: StateStyles,
}

/// The line of a table that decides a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableLine {
    /// Counted from 1 at the start of the rule's text.
    pub number: u64,
    /// The line without its comment, safe to print.
    pub text: String,
}

/// Whether a rule's name is safe as a file name on every system, and cannot lead out of a folder.
pub fn is_file_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || "-_+.".contains(c);
    (1..=250).contains(&name.len()) && name.chars().all(is_plain) && !name.starts_with('.')
}

impl RuleFile {
    pub const MAX_BYTES: usize = 16 << 20;

    /// The name on an `@RULE` line, or `None` for any other line.
    pub fn name_in(line: &str) -> Option<&str> {
        // A line of cells is one long word, so it is turned away at its first letter.
        let mut words = line.trim_start().starts_with('@').then(|| line.split_whitespace())?;
        let is_header = words.next()?.eq_ignore_ascii_case("@RULE");
        is_header.then(|| words.next().unwrap_or_default())
    }

    /// Compiles a rule file. Errors name the file `source`, in which the text begins at line
    /// `first_line`. The rule is called `name` whatever its text says, because a rule is looked up
    /// by its file's name, and people rename files.
    pub fn read(name: &str, text: &str, source: &str, first_line: u64) -> Result<Self> {
        let sections = SectionFinder::of(text, source, first_line);
        if !is_file_name(name) {
            return Err(sections.error_at_start(msg!("rule-file-name", found = quoted(name))));
        } else if text.len() > Self::MAX_BYTES {
            let mebibytes = Self::MAX_BYTES >> 20;
            return Err(sections.error_at_start(msg!("rule-file-too-long", mebibytes)));
        }
        let Some(section) = sections.first_section(&["@TABLE", "@TREE"]) else {
            return Err(sections.error_at_start(msg!("rule-file-no-table")));
        };
        let (tree, neighbourhood, transitions) = if section.title == "@TABLE" {
            let table = Transitions::read(&section)?;
            let tree = compile::compile_tree(&table).map_err(|why| section.heading.error(why))?;
            (tree, table.neighbourhood, Some(table))
        } else {
            let (tree, neighbourhood) = RuleTree::read(&section)?;
            (tree, neighbourhood, None)
        };
        let styles = StateStyles::read(&sections, tree.states)?;
        Ok(Self { name: name.into(), text: text.into(), neighbourhood, tree, transitions, styles })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text as a pattern includes it: under an `@RULE` line with the rule's name.
    pub fn text_with_header(&self) -> Cow<'_, str> {
        match self.text.lines().next().and_then(Self::name_in) {
            Some(name) if name == self.name => Cow::Borrowed(&self.text),
            _ => Cow::Owned(format!("@RULE {}\n{}", self.name, self.text)),
        }
    }

    pub fn tree(&self) -> &RuleTree {
        &self.tree
    }

    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    /// Whether the file gave a table, whose lines can explain a cell.
    pub fn has_table(&self) -> bool {
        self.transitions.is_some()
    }

    /// The colour that `@COLORS` gives to a state.
    pub fn colour(&self, state: u8) -> Option<[u8; 3]> {
        *self.styles.colours.get(usize::from(state))?
    }

    /// The name that `@NAMES` gives to a state, safe to print.
    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.styles.names.get(usize::from(state))?.as_deref()
    }

    /// The first line of the table that matches a cell. `state_at` gives the state at each offset
    /// from that cell.
    pub fn line_for(&self, state_at: impl Fn(Pos) -> u8) -> Option<TableLine> {
        let states: Vec<u8> = self.tree.order.iter().map(|&step| state_at(step)).collect();
        let index = compile::first_match(self.transitions.as_ref()?, &states)?;
        let text = self.text.lines().nth(index)?.split('#').next()?.trim();
        Some(TableLine { number: index as u64 + 1, text: excerpt(text, 60) })
    }
}
