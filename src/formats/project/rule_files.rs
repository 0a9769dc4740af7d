//! The rule files that a project carries, so that it opens on a machine that lacks them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::records::{self, Text};
use crate::error::{Error, Result};
use crate::formats::rule_finder::{CarriedRules, RuleFinder, RuleText};
use crate::life::Rule;
use crate::words::msg;

/// Each has a number, for two of them may have one name: a user may edit a file between two cases.
#[derive(Default)]
pub struct Gathered {
    in_order: Vec<Rule>,
    numbers: FxHashMap<Rule, usize>,
}

impl Gathered {
    /// Counted from 1. A rule that is no file has none.
    pub fn number_of(&mut self, rule: Rule) -> Option<usize> {
        rule.file()?;
        Some(*self.numbers.entry(rule).or_insert_with(|| {
            self.in_order.push(rule);
            self.in_order.len()
        }))
    }

    pub fn records(&self) -> Vec<records::RuleFile> {
        let files = self.in_order.iter().filter_map(|rule| rule.file());
        files
            .map(|file| records::RuleFile {
                name: file.name().into(),
                lines: Text(file.text().into()),
            })
            .collect()
    }
}

/// Each file by itself, since its number and not its name tells it from the others.
pub struct Carried(Vec<Arc<CarriedRules>>);

impl Carried {
    pub fn of(records: Vec<records::RuleFile>) -> Self {
        let alone = |record: records::RuleFile| {
            let source = format!("{}.rule", record.name);
            let mut rules = CarriedRules::default();
            rules.add(RuleText { source, name: record.name, text: record.lines.0, first_line: 1 });
            Arc::new(rules)
        };
        Self(records.into_iter().map(alone).collect())
    }

    /// For a board or an edit that gives that number.
    pub fn finder(&self, number: Option<usize>) -> Result<RuleFinder> {
        let file = |number: usize| {
            let found = number.checked_sub(1).and_then(|index| self.0.get(index));
            found.cloned().ok_or_else(|| Error::Invalid(msg!("project-no-such-rule-file", number)))
        };
        Ok(RuleFinder {
            carried: number.map(file).transpose()?.unwrap_or_default(),
            ..RuleFinder::default()
        })
    }
}
