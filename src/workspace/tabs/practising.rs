//! A tab that shows one input of an exercise, so that a student can check a program on it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::course::{Practice, PracticeInput};

/// Where a student is in an exercise.
#[derive(Clone)]
pub struct Practising {
    pub practice: Arc<Practice>,
    /// The index of the input on show.
    index: usize,
    /// The indices of the inputs whose latest output was right.
    pub solved: BTreeSet<usize>,
}

impl Practising {
    pub fn new(practice: Practice) -> Self {
        Self { practice: practice.into(), index: 0, solved: BTreeSet::new() }
    }

    /// Goes to the input at `index`, or to the last input.
    pub fn at(self, index: usize) -> Self {
        Self { index: index.min(self.practice.inputs.len() - 1), ..self }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn input(&self) -> &PracticeInput {
        &self.practice.inputs[self.index]
    }

    /// Records how the output for the input on show has done.
    pub fn record(&mut self, is_right: bool) {
        if is_right {
            self.solved.insert(self.index);
        } else {
            self.solved.remove(&self.index);
        }
    }
}
