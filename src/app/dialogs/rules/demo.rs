//! A small world that shows what a rule does, over and over.

use std::time::Duration;

use egui::Ui;

use crate::app::canvas;
use crate::error::Result;
use crate::formats::{self, ReadOptions, RuleFinder};
use crate::geometry::{Rect, Size, size};
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::world::{Clip, Edit, RandomFill, Stepper, World};

const SIZE: Size = size(36, 24);
const FRAME: Duration = Duration::from_millis(140);
/// The turn at which a demo starts again. By then most rules have filled the world or come to rest.
const TURNS: u64 = 48;

/// A rule that reaches further stands still, because one of its turns would hold up the window.
const WIDEST_REACH: usize = 50;

/// An animated thumbnail of a rule.
pub struct Demo {
    /// The rule on show.
    pub rule: Rule,
    /// The side of the random square that the demo starts from.
    soup: u64,
    /// The rows of an RLE to start from, in place of the random square.
    sample: Option<&'static str>,
    /// The turn on show, once the demo has been painted.
    world: Option<World>,
    /// Computes the next turn.
    stepper: Stepper,
    /// When the demo last moved, in seconds of egui's time.
    stepped_at: f64,
}

impl Demo {
    /// A demo that starts from `sample` if there is one, or else from a random square of side
    /// `soup`.
    pub fn new(rule: Rule, soup: u64, sample: Option<&'static str>) -> Self {
        let stepper = Stepper::default();
        Self { rule, soup, sample, world: None, stepper, stepped_at: f64::NEG_INFINITY }
    }

    /// Returns the demo's first world, which holds the sample or else a random soup.
    fn first_world(&self) -> Result<World> {
        let cells = match self.sample {
            Some(rows) => self.paste_sample(rows)?,
            None => self.soup_edit(),
        };
        let mut world = World::seeded_life(SIZE, 0.0, 0)?;
        world.apply(&Edit::Several(vec![Edit::Rule(self.rule), cells]))?;
        Ok(world)
    }

    fn paste_sample(&self, rows: &str) -> Result<Edit> {
        let rules = RuleFinder { usual: self.rule, ..RuleFinder::default() };
        let rle = format!("x = 0, y = 0\n{rows}");
        let file = formats::read("", rle.as_bytes(), ReadOptions { rules, ..Default::default() })?;
        let clip = Clip::of(&file.cases[0].world)?;
        Ok(Edit::Paste { at: SIZE.half() - clip.size().half(), clip })
    }

    /// Returns the edit that fills the starting square at random, with the same seed every time. A
    /// square of side 1 or 2 is filled completely.
    fn soup_edit(&self) -> Edit {
        let square = size(self.soup, self.soup);
        let mut corner = SIZE.half() - square.half();
        // A rule of one dimension writes its turns downwards, so its seed goes at the top.
        if !self.rule.is_birth_and_survival() && self.soup <= 1 {
            corner.y = 0;
        }
        let area = Rect::new(corner, square).intersection(Rect::at_origin(SIZE));
        let fill = RandomFill::Life { probability: if self.soup <= 2 { 1.0 } else { 0.5 } };
        Edit::RandomFill { area: area.unwrap_or_default(), fill, seed: 2 }
    }

    /// Returns the world for the next frame, which is the start again after `TURNS` turns. Under a
    /// rule that reaches beyond `WIDEST_REACH`, the world stays at its start.
    fn next_world(&mut self) -> Result<World> {
        match &self.world {
            Some(world) if self.rule.reach() > WIDEST_REACH => Ok(world.clone()),
            // Every other turn is left out where the whole world would flash.
            Some(world) if world.turn() < TURNS => {
                self.stepper.peek(world, 1 + u64::from(self.rule.strobes()), &Progress::default())
            }
            _ => self.first_world(),
        }
    }

    /// Paints the demo, and steps it when a step is due. A demo that is not painted stands still.
    pub fn paint(&mut self, ui: &Ui, rect: egui::Rect) {
        let now = ui.input(|input| input.time);
        if now - self.stepped_at >= FRAME.as_secs_f64() * 0.8 {
            self.world = self.next_world().inspect_err(|error| log::debug!("demo: {error}")).ok();
            self.stepped_at = now;
        }
        ui.ctx().request_repaint_after(FRAME);
        if let Some(world) = &self.world {
            canvas::thumbnail(ui, rect, world);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_well_known_rule_has_something_to_show() {
        let is_dull = |named: &&crate::life::Named| {
            let start = Demo::new(named.rule, named.soup_side, named.sample).first_world().unwrap();
            let later =
                |turns| Stepper::default().peek(&start, turns, &Progress::default()).unwrap();
            later(20).population() == Some(0) || later(5).repeat_offset(&later(4)).is_some()
        };
        let dull: Vec<_> =
            crate::life::NAMED.iter().filter(is_dull).map(|named| named.names[0]).collect();
        assert!(dull.is_empty(), "{dull:?}");
    }
}
