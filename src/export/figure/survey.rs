//! What a figure must know of a run before it can be laid out, and the limits on that.

use std::collections::BTreeMap;

use super::font::{self, Weight};
use crate::error::{Error, Result};
use crate::export::look::Look;
use crate::export::shots::{Framing, Shots};
use crate::geometry::{Lattice, Rect, Size, Viewport};
use crate::life::{Edges, Rule};
use crate::render::Rgb;
use crate::support::progress::Progress;
use crate::words::msg;
use crate::world::World;

const MAX_CELLS: u128 = 1 << 20;
const MAX_PANELS: u64 = 2000;

/// How much a figure holds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Load {
    pub panels: u64,
    pub cells: u128,
}

impl Load {
    /// With `panels` more of this size, unless that is too much.
    pub fn with(self, panels: u64, size: Size) -> Result<Self> {
        let cells = size.cells().saturating_mul(panels.into()).saturating_add(self.cells);
        let panels = panels.saturating_add(self.panels);
        if panels > MAX_PANELS {
            return Err(Error::Limit(msg!("figure-too-many-panels", most = MAX_PANELS)));
        }
        if cells > MAX_CELLS {
            return Err(Error::Limit(msg!("figure-too-many-cells", cells, most = MAX_CELLS)));
        }
        Ok(Self { panels, cells })
    }
}

/// What a caption says of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Facts {
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    pub edges: Option<Edges>,
}

impl Facts {
    fn of(world: &World) -> Self {
        Self { size: world.area().map(Rect::size), rule: world.rule(), edges: world.edges() }
    }
}

#[derive(Default)]
pub struct Survey {
    /// It holds every panel's cells.
    pub frame: Rect,
    /// Hexagonal if any panel is, since hexagons need the more room.
    pub lattice: Lattice,
    pub panels: u64,
    pub last_turn: u64,
    /// Those of the first panel, then of each one where they change, with its turn.
    pub facts: Vec<(u64, Facts)>,
    /// The species in view. It is empty for Life.
    pub species: BTreeMap<String, Rgb>,
    /// The states in view, if their rule has a palette, each with the first rule that it was seen
    /// under.
    pub states: BTreeMap<u8, Rule>,
    /// The life that fills a bar, if any life is shown.
    pub ceiling: Option<u32>,
    pub has_blanks: bool,
}

impl Survey {
    /// A panel's width and height, in cells.
    pub fn span(&self) -> [f32; 2] {
        let [width, height] = self.lattice.span(self.frame.size());
        let has_squares = self
            .facts
            .iter()
            .any(|(_, facts)| facts.rule.is_none_or(|rule| rule.lattice() == Lattice::Square));
        [
            width as f32,
            height.max(if has_squares { self.frame.size().height as f64 } else { 0.0 }) as f32,
        ]
    }

    /// `load` is what the figure holds already.
    pub fn of(shots: &mut Shots, look: Look, load: Load, progress: &Progress) -> Result<Self> {
        let mut survey = Self::default();
        let mut framing = Framing::new(look.crop);
        let mut given = (shots.world().turn(), shots.world().extent());
        // The way to the first panel may be long, so a board that is too large is refused before
        // it.
        if shots.keeps_its_size() {
            framing.add(shots.world(), given.1);
            load.with(shots.least_count(), framing.so_far().size())?;
        }
        let mut rehearsal = shots.rehearsal(progress)?;
        while let Some(world) = rehearsal.next_board(progress)? {
            let is_blank = look.blanks(world.turn());
            if !is_blank {
                given = (world.turn(), world.extent());
            }
            framing.add(world, within_reach(given.1, world.turn() - given.0));
            survey.panels += 1;
            load.with(shots.least_count().max(survey.panels), framing.so_far().size())?;
            survey.last_turn = world.turn();
            survey.lattice = survey.lattice.max(world.lattice());
            survey.has_blanks |= is_blank;
            survey.note_species(world, look.crop);
            survey.note_states(world, framing.so_far());
            survey.ceiling = survey
                .ceiling
                .max(world.ecosystem().filter(|_| !is_blank).map(|cells| cells.ceiling()));
            if survey.facts.last().is_none_or(|(_, before)| *before != Facts::of(world)) {
                survey.facts.push((world.turn(), Facts::of(world)));
            }
        }
        Ok(Self { frame: framing.finish()?, ..survey })
    }

    fn note_states(&mut self, world: &World, frame: Rect) {
        let Some((rule, in_view)) = world.palette().zip(frame.intersection(world.extent())) else {
            return;
        };
        for state in
            world.states_in(Viewport::over(in_view, 0)).into_iter().filter(|&state| state > 0)
        {
            self.states.entry(state).or_insert(rule);
        }
    }

    fn note_species(&mut self, world: &World, crop: Option<Rect>) {
        let Some(ecosystem) = world.ecosystem() else { return };
        let in_view = ecosystem.area().intersection(crop.unwrap_or(ecosystem.area()));
        for individual in
            in_view.into_iter().flat_map(Rect::cells).filter_map(|at| ecosystem.get(at))
        {
            let species = &ecosystem.table().list()[usize::from(individual.species)];
            if !self.species.contains_key(&species.name) {
                self.species.insert(species.name.clone(), species.colour);
            }
        }
    }

    /// In ems.
    pub fn widest_name(&self) -> f32 {
        self.species.keys().map(|name| font::width(name, Weight::Regular)).fold(0.0, f32::max)
    }

    /// In ems: no life in view is wider.
    pub fn widest_life(&self) -> f32 {
        self.ceiling.unwrap_or(0).to_string().len() as f32 * font::digit_width(Weight::Bold)
    }

    pub fn is_ecosystem(&self) -> bool {
        !self.species.is_empty()
    }
}

/// Wherever a pattern could be after `turns`, whatever its rule, so that the frame says nothing
/// about where it goes. One that is shown still gets a ring of dead cells.
fn within_reach(pattern: Rect, turns: u64) -> Rect {
    if pattern.size().cells() == 0 {
        pattern
    } else {
        pattern.grown(turns.clamp(1, 1 << 32) as i64)
    }
}
