//! The one place that decides how the runs of each model end.

use crate::world::{ModelKind, World};

/// Whether a run has a last turn of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    /// Every run comes to a board that it has had before, and ends with the turn before that.
    StopsBeforeRepeat,
    /// A run has as many turns as are asked for. Its outcome is found by watching for a board that
    /// repeats.
    Endless,
}

impl Termination {
    /// How a run from `world` ends.
    pub fn of(world: &World) -> Self {
        match world.kind() {
            ModelKind::Life => Self::Endless,
            ModelKind::Ecosystem => Self::StopsBeforeRepeat,
        }
    }
}
