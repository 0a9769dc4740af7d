//! The rule files that a project carries, so that it opens on a machine that lacks them.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::records::{self, JoinedLines};
use crate::error::{Error, Result};
use crate::formats::rule_finder::{CarriedRules, RuleFinder, RuleText};
use crate::life::Rule;
use crate::words::msg;

/// Numbers the rule files of a project that is being written. Names would not do, because a user
/// may edit a file between two cases.
#[derive(Default)]
pub struct RuleFileNumbers {
    in_order: Vec<Rule>,
    numbers: FxHashMap<Rule, usize>,
}

impl RuleFileNumbers {
    /// Returns the number of the rule's file, from 1, or `None` for a rule that is no file.
    pub fn number_of(&mut self, rule: Rule) -> Option<usize> {
        rule.file()?;
        Some(*self.numbers.entry(rule).or_insert_with(|| {
            self.in_order.push(rule);
            self.in_order.len()
        }))
    }

    /// Returns the files, in the order of their numbers.
    pub fn records(&self) -> Vec<records::RuleFile> {
        let files = self.in_order.iter().filter_map(|rule| rule.file());
        let records = files.map(|file| records::RuleFile {
            name: file.name().into(),
            lines: JoinedLines(file.text().into()),
        });
        records.collect()
    }
}

/// The rule files of a project that is being read. Each is kept by itself, since its number and not
/// its name tells it from the others.
pub struct ProjectRuleFiles(Vec<Arc<CarriedRules>>);

impl ProjectRuleFiles {
    pub fn of(records: Vec<records::RuleFile>) -> Self {
        let alone = |record: records::RuleFile| {
            let source = format!("{}.rule", record.name);
            let mut rules = CarriedRules::default();
            rules.add(RuleText { source, name: record.name, text: record.lines.0, first_line: 1 });
            Arc::new(rules)
        };
        Self(records.into_iter().map(alone).collect())
    }

    /// Returns the finder for a board or an edit that gives this number of a rule file.
    pub fn finder(&self, number: Option<usize>) -> Result<RuleFinder> {
        let Some(number) = number else { return Ok(RuleFinder::default()) };
        match number.checked_sub(1).and_then(|index| self.0.get(index)) {
            Some(file) => Ok(RuleFinder { carried: Arc::clone(file), ..RuleFinder::default() }),
            None => Err(Error::Invalid(msg!("project-no-such-rule-file", number))),
        }
    }
}
