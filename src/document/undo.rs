//! Undo and redo. A step holds another version of the content, and says where the two versions
//! differ.

use std::collections::VecDeque;

use super::Bookmark;
use super::content::{CaseId, DocumentContent};
use super::step_name::UndoStepName;
use crate::formats::Format;
use crate::world::World;

/// One step of undo or redo.
pub struct UndoStep {
    pub name: UndoStepName,
    /// The content that taking the step puts in place.
    pub content: DocumentContent,
    /// The memory that `content` does not share with its neighbour in the history.
    pub content_bytes: usize,
    /// The case to show with `content`.
    pub case: CaseId,
    /// The case to show when the step is reversed.
    pub case_after: CaseId,
    /// The turns at which the boards differ, if they do.
    pub turns: Option<StepTurns>,
}

/// Where in time a step that changes the boards was made.
pub struct StepTurns {
    /// The place to show with the step's content. Its world is kept while there is room.
    pub(super) bookmark: Bookmark,
    /// The turn to show when the step is reversed.
    pub turn_after: u64,
}

impl UndoStep {
    fn bytes(&self) -> usize {
        let bookmark = self.turns.as_ref().map_or(0, |StepTurns { bookmark, .. }| {
            bookmark.summary.bytes() + bookmark.world.as_ref().map_or(0, World::bytes)
        });
        size_of::<Self>() + self.content_bytes + bookmark
    }
}

/// Whether a step is undone or redone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

/// The steps that can be undone and redone. In both queues the next step is at the back.
#[derive(Default)]
pub struct UndoStack {
    done: VecDeque<UndoStep>,
    undone: VecDeque<UndoStep>,
    bytes: usize,
}

impl UndoStack {
    /// The memory that the steps took at the last [trimming](Self::trim).
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Adds the step that undoes an operation, which has led to the content `now`. Strokes of one
    /// gesture are merged into one step.
    pub fn push(&mut self, step: UndoStep, now: &DocumentContent) {
        let can_merge = self.undone.is_empty() && matches!(step.name, UndoStepName::Drawing { .. });
        match self.done.back_mut() {
            Some(last) if can_merge && last.name == step.name && last.case == step.case => {
                last.content_bytes = last.content.unshared_bytes(now);
                if let (Some(first), Some(next)) = (&mut last.turns, &step.turns) {
                    first.turn_after = next.turn_after;
                }
            }
            _ => {
                self.undone.clear();
                self.done.push_back(step);
            }
        }
    }

    /// The name of the next step in `direction`, if there is a step.
    pub fn next_name(&self, direction: UndoDirection) -> Option<UndoStepName> {
        let stack = if direction == UndoDirection::Undo { &self.done } else { &self.undone };
        stack.back().map(|step| step.name)
    }

    /// Removes the next step in `direction`.
    pub fn take(&mut self, direction: UndoDirection) -> Option<UndoStep> {
        match direction {
            UndoDirection::Undo => self.done.pop_back(),
            UndoDirection::Redo => self.undone.pop_back(),
        }
    }

    /// Keeps the step that reverses the step just taken in `direction`.
    pub fn keep_reverse(&mut self, direction: UndoDirection, step: UndoStep) {
        match direction {
            UndoDirection::Undo => self.undone.push_back(step),
            UndoDirection::Redo => self.done.push_back(step),
        }
    }

    /// Sets the format of every version in the history.
    pub fn set_format(&mut self, format: Format) {
        for step in self.done.iter_mut().chain(&mut self.undone) {
            step.content.format = format;
        }
    }

    #[cfg(test)]
    pub fn drop_worlds(&mut self) {
        let steps = self.done.iter_mut().chain(&mut self.undone);
        for turns in steps.filter_map(|step| step.turns.as_mut()) {
            turns.bookmark.world = None;
        }
    }

    /// Shrinks the history to `budget` bytes. The farthest steps lose their worlds first, and are
    /// forgotten only if that is not enough.
    pub fn trim(&mut self, budget: usize) {
        self.bytes = self.done.iter().chain(&self.undone).map(UndoStep::bytes).sum();
        let steps = self.undone.iter_mut().chain(&mut self.done);
        for turns in steps.filter_map(|step| step.turns.as_mut()) {
            if self.bytes > budget {
                self.bytes -= turns.bookmark.world.take().map_or(0, |world| world.bytes());
            }
        }
        for stack in [&mut self.done, &mut self.undone] {
            while self.bytes > budget && stack.len() > 1 {
                self.bytes -= stack.pop_front().map_or(0, |step| step.bytes());
            }
        }
    }
}
