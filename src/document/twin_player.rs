//! Steps the twin of a comparison, on the worker's thread.

use super::link::Link;
use super::twin_track::TwinFrame;
use crate::compare::Twin;
use crate::error::Result;
use crate::world::{Stepper, World};

#[derive(Default)]
pub struct TwinPlayer {
    stepper: Stepper,
}

impl TwinPlayer {
    /// Returns the twin at `turn`, or where its run has ended. There is none without a comparison,
    /// or if the variation does not suit the start.
    pub fn twin_at(&mut self, turn: u64, link: &Link) -> Result<Option<Twin>> {
        let mut state = link.lock()?;
        let Some(track) = state.twin_track() else { return Ok(None) };
        let checkpoint = track.checkpoint_for(turn);
        let comparison = track.comparison().clone();
        drop(state);
        let mut twin = match checkpoint.map_or_else(|| comparison.twin(), Ok) {
            Ok(twin) => twin,
            Err(refusal) => {
                // The search for the first difference tells the user.
                log::debug!("the case has no twin: {refusal}");
                return Ok(None);
            }
        };
        for stop in [comparison.edit_log.start(), turn] {
            twin.go_to(stop, &mut self.stepper, &link.progress)?;
            if let Some(track) = link.lock()?.twin_track() {
                track.keep(twin.clone());
            }
        }
        Ok(Some(twin))
    }

    /// Returns the twin of `world`, and adds the count of their differences to the plot.
    pub fn frame_for(
        &mut self,
        world: &World,
        looks_back: bool,
        link: &Link,
    ) -> Result<Option<TwinFrame>> {
        let turn = world.turn();
        let has_turn_before = looks_back && turn > link.lock()?.timeline.start();
        let before = if has_turn_before { self.twin_at(turn - 1, link)? } else { None };
        let before = before.map(|twin| twin.shown_at(turn - 1, &link.progress)).transpose()?;
        let Some(twin) = self.twin_at(turn, link)? else { return Ok(None) };
        let last_new_turn = twin.world().turn();
        let twin = twin.shown_at(turn, &link.progress)?;
        let differences = world.differences(twin.world())?;
        let count = differences.population();
        if let Some(track) = link.lock()?.twin_track() {
            track.count(turn, count);
        }
        let before = before.map(|twin| twin.world().clone());
        Ok(Some(TwinFrame {
            world: twin.world().clone(),
            twin,
            last_new_turn,
            before,
            differences,
            count,
        }))
    }
}
