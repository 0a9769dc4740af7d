//! Hands a world to the engine for its rule and its edges.

use super::kernel::Kernel;
use super::law::CompiledRule;
use super::plane::{Pattern, PlaneEngine};
use super::space::Space;
use super::states::StateEngine;
use super::{Edges, Life, Rule, seams, tube};
use crate::error::Result;
use crate::support::progress::Progress;

/// The buffers and caches of every kind of rule and space.
#[derive(Default)]
pub struct Engine {
    kernel: Kernel,
    plane: Option<PlaneEngine>,
    /// With the rule that it was made from, and whether for endless space.
    law: Option<((Rule, bool), CompiledRule)>,
    states: Option<Box<StateEngine>>,
}

impl Life {
    /// `first` is the number of the turn that the cells are at.
    pub fn advance(
        &mut self,
        engine: &mut Engine,
        first: u64,
        turns: u64,
        progress: &Progress,
    ) -> Result<()> {
        if turns == 0 {
            Ok(())
        } else if self.rule.is_plain() {
            self.advance_bits(engine, first, turns, progress)
        } else {
            self.advance_states(engine, first, turns, progress)
        }
    }

    fn advance_bits(
        &mut self,
        engine: &mut Engine,
        first: u64,
        turns: u64,
        progress: &Progress,
    ) -> Result<()> {
        let Engine { kernel, plane: plane_engine, law, .. } = engine;
        let wanted = (self.rule, self.edges.is_endless());
        law.take_if(|(known, _)| *known != wanted);
        let (_, law) = law.get_or_insert_with(|| (wanted, CompiledRule::of(self.tables())));
        let turn = law.at_turn(first);
        match (&mut self.layers[0], self.edges) {
            (Space::Bounded(board), Edges::Dead | Edges::Wrap) => {
                kernel.advance(board, turn, self.edges == Edges::Wrap, turns, progress)
            }
            (Space::Bounded(board), edges) => {
                seams::advance(kernel, board, edges, law, turns, progress)
            }
            (Space::Open(plane), Edges::Tube(tube)) => {
                tube::advance(kernel, plane, tube, turn, turns, progress)
                    .map(|later| *plane = later)
            }
            (Space::Open(plane), _) => {
                let later = plane_engine
                    .get_or_insert_default()
                    .advance(kernel, plane, turn, turns, progress);
                later.map(|later| *plane = later)
            }
        }
    }

    fn advance_states(
        &mut self,
        engine: &mut Engine,
        first: u64,
        turns: u64,
        progress: &Progress,
    ) -> Result<()> {
        self.rule.check_edges(self.edges)?;
        engine.states.take_if(|known| known.rule() != self.rule);
        let engine = engine.states.get_or_insert_with(|| Box::new(StateEngine::new(self.rule)));
        if self.area().is_some() {
            let later = engine.advance_within(&self.boards(), self.edges, turns, progress)?;
            self.layers = later.into_iter().map(Space::Bounded).collect();
        } else {
            let later: Pattern = engine.advance_endless(
                self.planes(),
                self.tube(),
                first..first + turns,
                progress,
            )?;
            self.layers = self.with_cells(&later).layers;
        }
        Ok(())
    }
}
