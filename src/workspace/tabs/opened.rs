//! A world on its way into a tab, and the file that it may be saved back to.

use std::path::{Path, PathBuf};

use super::request::Request;
use super::tab::Tab;
use crate::document::{Operation, UndoStepName};
use crate::error::Result;
use crate::export::stamp_of;
use crate::formats::{Format, SaveTarget, Stamp, WorldFile};
use crate::geometry::pos;
use crate::life::{Edges, Rule};
use crate::support::task::Waker;
use crate::words::{Message, Value, msg};
use crate::workspace::prompts::{Notice, Offer};
use crate::world::{Edit, ModelRule};

/// A file that has been read.
pub struct Opened {
    pub file: WorldFile,
    pub save_target: Option<SaveTarget>,
    /// The file, or a flag that came with it, says which rule is meant.
    pub names_its_rule: bool,
    /// Where the file came from, even if it cannot be saved there.
    source: Option<PathBuf>,
    /// The folders that `--rule-path` named.
    pub rule_folders: Vec<PathBuf>,
}

impl Opened {
    /// For a world that is in no file on disk.
    pub(super) fn of(file: WorldFile) -> Self {
        let names_its_rule = file.is_project || file.style.format.keeps_rule();
        Self { file, save_target: None, names_its_rule, source: None, rule_folders: Vec::new() }
    }

    /// For the reading that the user chose among several. The file at `path` does not record that
    /// choice, so it is no place to save the world to.
    pub fn ambiguous(file: WorldFile, path: PathBuf) -> Self {
        Self { source: Some(path), ..Self::of(file) }
    }

    /// Calls `read`, which reads the file at `path` if there is a path.
    pub fn read(path: Option<&Path>, read: impl FnOnce() -> Result<WorldFile>) -> Result<Self> {
        let Some(path) = path else { return read().map(Self::of) };
        // The stamp is taken first, so that a change during the reading counts as one after it.
        let stamp = stamp_of(path);
        Ok(Self::from_disk(read()?, path, stamp))
    }

    /// For a file that had that stamp before it was read from `path`.
    pub fn from_disk(file: WorldFile, path: &Path, stamp: Option<Stamp>) -> Self {
        let mut opened = Self { source: Some(path.into()), ..Self::of(file) };
        if opened.file.can_be_written_back() && stamp.is_some() {
            let is_project = opened.file.is_project;
            opened.save_target = Some(SaveTarget { path: path.into(), is_project, stamp });
        }
        opened
    }

    /// Makes the tab, and a notice of anything remarkable in how the file was read. The rule and
    /// the random settings that the file does not state are those of the `current` tab.
    pub(super) fn into_tab(self, current: &Tab, wake: &Waker) -> (Tab, Option<Notice>) {
        let Self { mut file, save_target, names_its_rule, source, rule_folders } = self;
        let mut remarks = std::mem::take(&mut file.remarks);
        let mut offer = file.other_reading.map(Offer::OtherReading);
        if let Some(size) = file.drawn_size
            && file.cases[0].world.bounded_area().is_none()
        {
            remarks.push(msg!("notice-on-the-plane"));
            let edit = Edit::Reshape { edges: Edges::Dead, size, offset: pos(0, 0) };
            let reread = Operation::Reread(edit, Format::Cells);
            let request = Request::Operate(UndoStepName::OtherReading, reread);
            offer = Some(Offer::request(msg!("offer-drawn-size", size), request));
        }
        if let Some(rule) = current.document.world().rule()
            && !names_its_rule
            && rule != Rule::CONWAY
            && rule.is_two_state_table()
            && file.cases.iter_mut().all(|case| case.world.apply(&Edit::Rule(rule)).is_ok())
        {
            remarks.insert(0, msg!("notice-rule-kept", rule = rule.to_string()));
            let request = Request::Operate(
                UndoStepName::Rule,
                Operation::RuleThroughout(ModelRule::Life(Rule::CONWAY)),
            );
            offer.get_or_insert(Offer::request(msg!("offer-conway"), request));
        }
        if !file.is_project {
            file.setup.random = current.random.clone();
            if file.cases.len() > 1 {
                remarks.push(msg!("notice-several-cases", cases = file.cases.len()));
            }
        }
        let mut tab = Tab::new(file, save_target, wake);
        tab.source = source;
        tab.rule_folders = rule_folders;
        if remarks.is_empty() {
            return (tab, None);
        }
        let notice = Notice::news(Message::verbatim(Value::joined(remarks, "; ")));
        (tab, Some(notice.offering(offer)))
    }
}
