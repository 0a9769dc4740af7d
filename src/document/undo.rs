//! Undo and redo. A step is the branch of the timeline that would bring the other state back.

use std::collections::VecDeque;

use crate::timeline::{Branch, Timeline};
use crate::world::World;

const BUDGET: usize = 128 << 20;

pub struct Step {
    pub name: String,
    pub branch: Branch,
    /// The world at the branch's turn, which saves a replay while there is room for it.
    pub world: Option<World>,
    /// Random bits that the document's state is XORed with on each crossing of this step.
    pub mark: u64,
}

impl Step {
    fn bytes(&self) -> usize {
        self.branch.bytes() + self.world.as_ref().map_or(0, World::bytes)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// In both stacks the next step is at the back.
#[derive(Default)]
pub struct UndoStack {
    done: VecDeque<Step>,
    undone: VecDeque<Step>,
}

impl UndoStack {
    pub fn push(&mut self, step: Step) {
        self.undone.clear();
        self.done.push_back(step);
        self.trim();
    }

    pub fn last_mut(&mut self) -> Option<&mut Step> {
        self.done.back_mut()
    }

    pub fn next_name(&self, direction: Direction) -> Option<&str> {
        let stack = if direction == Direction::Undo { &self.done } else { &self.undone };
        stack.back().map(|step| step.name.as_str())
    }

    /// Switches the timeline, and returns the turn that changed, its world if that is at hand, and the step's mark.
    pub fn cross(
        &mut self,
        direction: Direction,
        timeline: &mut Timeline,
        shown: Option<&World>,
    ) -> Option<(u64, Option<World>, u64)> {
        let (from, to) = match direction {
            Direction::Undo => (&mut self.done, &mut self.undone),
            Direction::Redo => (&mut self.undone, &mut self.done),
        };
        let Step { name, branch, world, mark } = from.pop_back()?;
        let turn = branch.turn();
        let left = shown.filter(|shown| shown.turn() == turn).cloned();
        to.push_back(Step { name, branch: timeline.switch_to(branch), world: left, mark });
        self.trim();
        Some((turn, world, mark))
    }

    pub fn drop_worlds(&mut self) {
        self.done.iter_mut().chain(&mut self.undone).for_each(|step| step.world = None);
    }

    /// The farthest steps lose their worlds first, and are forgotten only if that is not enough.
    fn trim(&mut self) {
        let mut bytes: usize = self.done.iter().chain(&self.undone).map(Step::bytes).sum();
        for step in self.undone.iter_mut().chain(&mut self.done) {
            if bytes > BUDGET {
                bytes -= step.world.take().map_or(0, |world| world.bytes());
            }
        }
        while bytes > BUDGET && self.done.len() > 1 {
            bytes -= self.done.pop_front().map_or(0, |step| step.bytes());
        }
    }
}
