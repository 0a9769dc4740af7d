//! The rule files that a project carries, so that it opens on a machine that lacks them.

use super::records::{self, Text};
use crate::error::{Error, Result};
use crate::formats::rule_finder::{RuleFinder, RuleText};
use crate::life::Rule;
use crate::words::msg;

/// Each has a number, for two of them may have one name: a user may edit a file between two cases.
#[derive(Default)]
pub struct Gathered(Vec<Rule>);

impl Gathered {
    /// Counted from 1. A rule that is no file has none.
    pub fn number_of(&mut self, rule: Rule) -> Option<usize> {
        rule.file()?;
        if !self.0.contains(&rule) {
            self.0.push(rule);
        }
        self.0.iter().position(|&known| known == rule).map(|index| index + 1)
    }

    pub fn records(&self) -> Vec<records::RuleFile> {
        let files = self.0.iter().filter_map(|rule| rule.file());
        files.map(|file| records::RuleFile { name: file.name().into(), lines: Text(file.text().into()) }).collect()
    }
}

pub struct Carried(Vec<RuleText>);

impl Carried {
    pub fn of(records: Vec<records::RuleFile>) -> Self {
        let text = |record: records::RuleFile| RuleText {
            source: format!("{}.rule", record.name),
            name: record.name,
            text: record.lines.0.into(),
            first_line: 1,
        };
        Self(records.into_iter().map(text).collect())
    }

    /// For a board or an edit that gives that number.
    pub fn finder(&self, number: Option<usize>) -> Result<RuleFinder> {
        let file = |number: usize| {
            let found = number.checked_sub(1).and_then(|index| self.0.get(index));
            found.cloned().ok_or_else(|| Error::Invalid(msg!("project-no-such-rule-file", number)))
        };
        Ok(RuleFinder { carried: number.map(file).transpose()?.into_iter().collect(), ..RuleFinder::default() })
    }
}
