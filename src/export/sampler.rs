//! Picks the boards of a run that a picture shows, and finds the area that holds them all.

use super::options::PictureOptions;
use crate::compare::Twin;
use crate::error::{Error, Result};
use crate::geometry::{Rect, pos};
use crate::render::{Colouring, Look};
use crate::support::progress::Progress;
use crate::timeline::{PlannedRun, Replay};
use crate::words::msg;
use crate::world::{MAX_TURN, Stepper, World};

/// Goes through a run, stops at every so many turns, and leaps over the turns between.
pub struct BoardSampler {
    replay: Replay,
    stepper: Stepper,
    first_turn: u64,
    last_turn: u64,
    every: u64,
    /// How many boards there are sure to be. An ecosystem may be stable at once.
    pub min_boards: u64,
    /// The turn of the next board, or `None` after the last.
    next_turn: Option<u64>,
    /// Whether each board comes with the board of the turn before.
    looks_back: bool,
    /// The latest board, and in a comparison that of the twin.
    sides: Vec<Side>,
    twin: Option<Twin>,
    twin_stepper: Stepper,
}

/// A board to draw.
#[derive(Clone)]
pub struct Side {
    pub world: World,
    /// The board of the turn before, if the colouring needs it and there is one.
    pub before: Option<World>,
}

impl Side {
    /// Returns the look of this board alone.
    pub fn look(&self, colouring: Colouring) -> Look<'_> {
        Look::of(&self.world, colouring, self.before.as_ref())
    }
}

impl BoardSampler {
    /// Samples the run's first board, and then a board after every so many turns. With a `twin`, the
    /// boards go on until both runs have ended.
    pub fn new(run: PlannedRun, options: PictureOptions, twin: Option<Twin>) -> Self {
        let every = options.every.max(1);
        Self {
            stepper: Stepper::default(),
            first_turn: run.first,
            last_turn: run.last_turn().unwrap_or(MAX_TURN),
            every,
            min_boards: run.min_board_count().div_ceil(every),
            next_turn: Some(run.first),
            replay: run.replay,
            looks_back: options.colouring == Colouring::Change,
            sides: Vec::new(),
            twin,
            twin_stepper: Stepper::default(),
        }
    }

    /// Returns the latest board, which at first is the board that the replay starts from.
    pub fn world(&self) -> &World {
        self.replay.world()
    }

    /// Whether every board is sure to have the size of the present board.
    pub fn keeps_its_size(&self) -> bool {
        self.world().bounded_area().is_some() && self.replay.last_edit() <= self.world().turn()
    }

    /// Returns a second sampler of the same boards, to measure them before drawing. This sampler
    /// goes nearly to its first board before it is copied, so those turns are run only once.
    pub fn look_ahead(&mut self, progress: &Progress) -> Result<Self> {
        if self.looks_back && self.twin.is_none() {
            // A run that ends before its first turn shows its last board, whose turn is not yet known.
            let mut scout = self.replay.clone();
            scout.go_to(self.first_turn, &mut self.stepper, progress)?;
            self.first_turn = scout.world().turn();
            self.next_turn = Some(self.first_turn);
        }
        let turn = self.first_turn.saturating_sub(self.looks_back.into());
        self.replay.go_to(turn, &mut self.stepper, progress)?;
        Ok(Self {
            replay: self.replay.clone(),
            stepper: Stepper::default(),
            sides: Vec::new(),
            twin: self.twin.clone(),
            twin_stepper: Stepper::default(),
            ..*self
        })
    }

    /// Runs to the next turn that is shown, and returns its board, followed by the twin's if there
    /// is one. Returns `None` at the end of the run.
    pub fn next_boards(&mut self, progress: &Progress) -> Result<Option<&[Side]>> {
        progress.check()?;
        let Some(turn) = self.next_turn.take() else { return Ok(None) };
        // A board that nothing else holds is stepped in place.
        self.sides.clear();
        let mut before = Vec::new();
        if self.looks_back && self.world().turn() < turn {
            before = self.go_to(turn - 1, progress)?;
        }
        let mut before = before.into_iter();
        let worlds = self.go_to(turn, progress)?.into_iter();
        self.sides.extend(worlds.map(|world| Side { world, before: before.next() }));
        let reached = self.world().turn();
        if reached < turn {
            // The ecosystem's run ended sooner. Its last board is shown only if no other was.
            return Ok((turn == self.first_turn).then_some(&self.sides));
        }
        self.next_turn = reached.checked_add(self.every).filter(|&next| next <= self.last_turn);
        Ok(Some(&self.sides))
    }

    /// Goes to `turn`, or as far as the run lasts, and returns the board and any twin's.
    fn go_to(&mut self, turn: u64, progress: &Progress) -> Result<Vec<World>> {
        self.replay.go_to(turn, &mut self.stepper, progress)?;
        let Some(twin) = &mut self.twin else { return Ok(vec![self.world().clone()]) };
        twin.go_to(turn, &mut self.twin_stepper, progress)?;
        twin.keep_company(&mut self.replay, turn);
        let own = self.replay.world().clone();
        let mut other = twin.shown_at(own.turn(), progress)?.world().clone();
        if let Some(species) = own.species() {
            other.apply_species_style(species);
        }
        Ok(vec![own, other])
    }
}

/// The area that a picture must show, which grows as boards are added.
pub struct ShownArea {
    crop: Option<Rect>,
    bounds: Option<Rect>,
}

impl ShownArea {
    /// Starts with no boards. With a `crop`, no cell outside the crop is shown.
    pub fn new(crop: Option<Rect>) -> Self {
        Self { crop, bounds: None }
    }

    /// Adds the whole of a bounded board, or `pattern` for an unbounded board.
    pub fn add(&mut self, world: &World, pattern: Rect) {
        let wanted = match (world.bounded_area(), self.crop) {
            (Some(area), Some(crop)) => area.intersection(crop),
            (Some(only), None) | (None, Some(only)) => Some(only),
            (None, None) => Some(pattern),
        };
        if let Some(wanted) = wanted.filter(|area| area.size().cell_count() > 0) {
            self.bounds = Some(self.bounds.map_or(wanted, |bounds| bounds.union(wanted)));
        }
    }

    /// Returns the area around the boards so far. An empty plane gives one dead cell.
    pub fn so_far(&self) -> Rect {
        self.bounds.unwrap_or(Rect::cell(pos(0, 0)))
    }

    /// Returns the final area, and refuses a crop that misses every board.
    pub fn finish(&self) -> Result<Rect> {
        if self.crop.is_some() && self.bounds.is_none() {
            return Err(Error::Invalid(msg!("picture-crop-outside")));
        }
        Ok(self.so_far())
    }
}
