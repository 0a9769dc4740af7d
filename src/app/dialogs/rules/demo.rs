//! A small world that shows what a rule does, over and over.

use std::time::Duration;

use egui::Ui;

use crate::app::{canvas, theme};
use crate::error::Result;
use crate::formats::{self, ReadOptions, RuleFinder};
use crate::geometry::{Rect, Size, pos, size};
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::world::{Clip, Edit, Scatter, Stepper, World};

const SIZE: Size = size(36, 24);
const FRAME: Duration = Duration::from_millis(140);
/// By then most have filled their world, or have come to rest.
const TURNS: u64 = 48;

const WIDEST_REACH: usize = 50;

pub struct Demo {
    rule: Rule,
    soup: u64,
    sample: Option<&'static str>,
    world: Option<World>,
    stepper: Stepper,
    /// When it last moved.
    stepped_at: f64,
}

impl Demo {
    /// `soup` is the side of the random square that it starts from, unless it has the rows of an
    /// RLE as a `sample`.
    pub fn new(rule: Rule, soup: u64, sample: Option<&'static str>) -> Self {
        Self {
            rule,
            soup,
            sample,
            world: None,
            stepper: Stepper::default(),
            stepped_at: f64::NEG_INFINITY,
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    fn start(&self) -> Result<World> {
        let mut world = World::seeded_life(SIZE, 0.0, 0)?;
        if let Some(rows) = self.sample {
            let rules = RuleFinder { usual: self.rule, ..RuleFinder::default() };
            let file = formats::read(
                "",
                format!("x = 0, y = 0\n{rows}").as_bytes(),
                ReadOptions { rules, ..ReadOptions::default() },
            )?;
            let clip = Clip::of(&file.cases[0].world)?;
            let paste = Edit::Paste { at: SIZE.half() - clip.size().half(), clip };
            return world.apply(&Edit::Several(vec![Edit::Rule(self.rule), paste])).map(|()| world);
        }
        let side = size(self.soup, self.soup);
        let corner = SIZE.half() - side.half();
        // A rule of one dimension writes its turns downwards.
        let corner =
            if self.rule.has_shapes() || self.soup > 1 { corner } else { pos(corner.x, 0) };
        let area = Rect::new(corner, side).intersection(Rect::at_origin(SIZE)).unwrap_or_default();
        let scatter = Scatter::Life { probability: if self.soup <= 2 { 1.0 } else { 0.5 } };
        world
            .apply(&Edit::Several(vec![
                Edit::Rule(self.rule),
                Edit::Scatter { area, scatter, seed: 2 },
            ]))
            .map(|()| world)
    }

    fn next_world(&mut self) -> Result<World> {
        match &self.world {
            // A turn of a very wide neighbourhood would hold up the window.
            Some(world) if self.rule.reach() > WIDEST_REACH => Ok(world.clone()),
            // Every other turn is left out where the whole world would flash.
            Some(world) if world.turn() < TURNS => {
                self.stepper.peek(world, 1 + u64::from(self.rule.strobes()), &Progress::default())
            }
            _ => self.start(),
        }
    }

    /// It moves only while it is painted.
    pub fn paint(&mut self, ui: &Ui, rect: egui::Rect) {
        let now = ui.input(|input| input.time);
        if now - self.stepped_at >= FRAME.as_secs_f64() * 0.8 {
            self.world = self.next_world().ok();
            self.stepped_at = now;
        }
        ui.ctx().request_repaint_after(FRAME);
        self.world
            .iter()
            .for_each(|world| canvas::framed_thumbnail(ui, rect, world, theme::of(ui.ctx()).board));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_well_known_rule_has_something_to_show() {
        let is_dull = |named: &&crate::life::Named| {
            let start = Demo::new(named.rule, named.soup, named.sample).start().unwrap();
            let later =
                |turns| Stepper::default().peek(&start, turns, &Progress::default()).unwrap();
            later(20).population() == Some(0) || later(5).repeats(&later(4)).is_some()
        };
        let dull: Vec<_> =
            crate::life::NAMED.iter().filter(is_dull).map(|named| named.names[0]).collect();
        assert!(dull.is_empty(), "{dull:?}");
    }
}
