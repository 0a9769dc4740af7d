//! Undo and redo. A step is the other version of the content, and the place where the two differ.

use std::collections::VecDeque;

use super::content::{CaseId, Content};
use super::step_name::StepName;
use crate::formats::Format;
use crate::timeline::Future;
use crate::world::World;

pub struct Step {
    pub name: StepName,
    pub content: Content,
    /// What that content takes beside its neighbour in the history.
    pub content_bytes: usize,
    /// The case to show with that content, and the one to show on coming back.
    pub case: CaseId,
    pub case_after: CaseId,
    /// Where the boards differ, if they do.
    pub moment: Option<Moment>,
}

pub struct Moment {
    /// The turn to show with the step's content, and the one to show on coming back.
    pub turn: u64,
    pub turn_after: u64,
    /// The world at `turn`, which saves a replay while there is room for it.
    pub world: Option<World>,
    pub future: Future,
}

impl Step {
    fn bytes(&self) -> usize {
        let moment =
            |moment: &Moment| moment.future.bytes() + moment.world.as_ref().map_or(0, World::bytes);
        size_of::<Self>() + self.content_bytes + self.moment.as_ref().map_or(0, moment)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// In both stacks the next step is at the back.
#[derive(Default)]
pub struct UndoStack {
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
    bytes: usize,
}

impl UndoStack {
    /// As of the last [trimming](Self::trim).
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// `now` is the content that the step has led to.
    pub fn push(&mut self, step: Step, now: &Content) {
        let goes_on = self.undone.is_empty() && matches!(step.name, StepName::Drawing { .. });
        match self
            .done
            .back_mut()
            .filter(|last| goes_on && last.name == step.name && last.case == step.case)
        {
            Some(last) => {
                last.content_bytes = last.content.bytes_beside(now);
                last.moment
                    .iter_mut()
                    .zip(&step.moment)
                    .for_each(|(first, next)| first.turn_after = next.turn_after);
            }
            None => {
                self.undone.clear();
                self.done.push_back(step);
            }
        }
    }

    pub fn next_name(&self, direction: Direction) -> Option<StepName> {
        let stack = if direction == Direction::Undo { &self.done } else { &self.undone };
        stack.back().map(|step| step.name)
    }

    pub fn take(&mut self, direction: Direction) -> Option<Step> {
        if direction == Direction::Undo { self.done.pop_back() } else { self.undone.pop_back() }
    }

    /// Keeps the step that reverses the one just taken in `direction`.
    pub fn keep_reverse(&mut self, direction: Direction, step: Step) {
        if direction == Direction::Undo { &mut self.undone } else { &mut self.done }
            .push_back(step);
    }

    pub fn set_format(&mut self, format: Format) {
        self.done.iter_mut().chain(&mut self.undone).for_each(|step| step.content.format = format);
    }

    #[cfg(test)]
    pub fn drop_worlds(&mut self) {
        let moments =
            self.done.iter_mut().chain(&mut self.undone).filter_map(|step| step.moment.as_mut());
        moments.for_each(|moment| moment.world = None);
    }

    /// The farthest steps lose their worlds first, and are forgotten only if that is not enough.
    pub fn trim(&mut self, budget: usize) {
        self.bytes = self.done.iter().chain(&self.undone).map(Step::bytes).sum();
        let moments =
            self.undone.iter_mut().chain(&mut self.done).filter_map(|step| step.moment.as_mut());
        for moment in moments {
            if self.bytes > budget {
                self.bytes -= moment.world.take().map_or(0, |world| world.bytes());
            }
        }
        for stack in [&mut self.done, &mut self.undone] {
            while self.bytes > budget && stack.len() > 1 {
                self.bytes -= stack.pop_front().map_or(0, |step| step.bytes());
            }
        }
    }
}
