//! Follows the `.rule` file of the world on show, so that editing the file changes the world.
//!
//! A rule that a document carries may differ from the file of its name. That file is then only
//! offered.

use std::path::{Path, PathBuf};

use super::Workspace;
use super::disk::file_name;
use super::notice::Notice;
use super::request::Request;
use super::rule_watch::{RuleWatch, Search};
use super::tab::Tab;
use crate::document::{Operation, StepName};
use crate::life::{Rule, RuleFile};
use crate::support::task::Waker;
use crate::words::msg;

/// Where the table of the rule on show comes from.
#[derive(Debug, PartialEq)]
pub enum RuleSource<'a> {
    BuiltIn,
    File(&'a Path),
    /// It came with the document, or its file has since changed or gone.
    Document,
}

impl Tab {
    /// Only a rule file has one, once the folders have been looked through.
    pub fn rule_source(&self) -> Option<RuleSource<'_>> {
        let (watch, rule) = self.watch_of_shown_rule()?;
        Some(match &watch.found {
            Some((path, found)) if found.is_like(rule) => RuleSource::File(path),
            _ if rule.file_to_carry().is_none() => RuleSource::BuiltIn,
            _ => RuleSource::Document,
        })
    }

    /// A file with the name of the rule on show and another table, and the request that puts it in
    /// that rule's place.
    pub fn other_rule_file(&self) -> Option<(&Path, Request)> {
        let (watch, old) = self.watch_of_shown_rule()?;
        let (path, new) = watch.found.as_ref().filter(|(_, found)| !found.is_like(old))?;
        Some((path, replacing(old, *new)))
    }

    fn watch_of_shown_rule(&self) -> Option<(&RuleWatch, Rule)> {
        let watch = self.rule_watch.as_ref().filter(|watch| watch.has_looked)?;
        Some((watch, self.document.world().rule().filter(|&rule| rule == watch.used)?))
    }

    /// A watch goes on while another kind of rule is on show, because earlier turns may still have
    /// its rule.
    fn watch_shown_rule(&mut self, wake: &Waker) {
        let Some(used) = self.document.world().rule() else { return };
        let Some(name) = used.file().map(RuleFile::name) else { return };
        let is_rule_file = |path: &PathBuf| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case("rule"))
        };
        let has_opened_it =
            self.first_rule.and_then(Rule::file).is_some_and(|first| first.name() == name);
        let opened = self.source.clone().filter(|path| has_opened_it && is_rule_file(path));
        let search = Search { name, folders: self.rule_finder().folders, opened };
        match &mut self.rule_watch {
            Some(watch) if watch.search == search => watch.used = used,
            _ => self.rule_watch = Some(RuleWatch::new(search, used, wake)),
        }
    }
}

fn replacing(old: Rule, new: Rule) -> Request {
    Request::Operate(StepName::RuleFile, Operation::ReplaceRule { old, new })
}

impl Workspace {
    pub(super) fn follow_rule_file(&mut self) {
        let tab = &mut self.tabs[self.current];
        if !tab.waiting.is_empty() || !tab.document.is_ready() {
            return;
        }
        tab.watch_shown_rule(&self.wake);
        let Some(watch) = &mut tab.rule_watch else { return };
        match watch.poll(&self.wake) {
            Ok(None) => {}
            _ if !tab.document.has_rule(watch.used) => {}
            Ok(Some((path, new))) => {
                tab.waiting.push_back(replacing(watch.used, new));
                self.tell(Notice::news(msg!("notice-rule-file-read", name = file_name(&path))));
                self.serve(self.current);
            }
            Err(problem) => self.tell(Notice::problem(msg!("notice-rule-file-faulty", problem))),
        }
    }
}
