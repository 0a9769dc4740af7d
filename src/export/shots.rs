//! The boards of a run that a picture shows, and the frame that holds them all.

use crate::error::{Error, Result};
use crate::geometry::{Rect, pos};
use crate::support::progress::Progress;
use crate::timeline::{Replay, Run};
use crate::words::msg;
use crate::world::{MAX_TURN, Stepper, World};

/// Lends every so many boards of a run, and leaps over those between.
pub struct Shots {
    replay: Replay,
    stepper: Stepper,
    first: u64,
    last: u64,
    every: u64,
    least_count: u64,
    due: Option<u64>,
}

impl Shots {
    pub fn new(run: Run, every: u64) -> Self {
        let last = run.last_turn().unwrap_or(MAX_TURN);
        let every = every.max(1);
        let least_count = run.least_boards().div_ceil(every);
        let Run { replay, first, .. } = run;
        Self {
            replay,
            stepper: Stepper::default(),
            first,
            last,
            every,
            least_count,
            due: Some(first),
        }
    }

    /// The board lent most recently, or else the one that the run starts from.
    pub fn world(&self) -> &World {
        self.replay.world()
    }

    /// How many boards there are sure to be. An ecosystem may be stable at once.
    pub fn least_count(&self) -> u64 {
        self.least_count
    }

    /// Whether every board has the size of the present one.
    pub fn keeps_its_size(&self) -> bool {
        self.world().area().is_some() && self.replay.last_edit() <= self.world().turn()
    }

    /// The same boards, to look through beforehand. The way to the first is gone only once.
    pub fn rehearsal(&mut self, progress: &Progress) -> Result<Self> {
        self.replay.go_to(self.first, &mut self.stepper, progress)?;
        Ok(Self { replay: self.replay.clone(), stepper: Stepper::default(), ..*self })
    }

    pub fn next_board(&mut self, progress: &Progress) -> Result<Option<&World>> {
        progress.check()?;
        let Some(turn) = self.due.take() else { return Ok(None) };
        self.replay.go_to(turn, &mut self.stepper, progress)?;
        let reached = self.world().turn();
        if reached < turn {
            return Ok(Some(self.world()).filter(|_| turn == self.first));
        }
        self.due = reached.checked_add(self.every).filter(|&next| next <= self.last);
        Ok(Some(self.world()))
    }
}

/// Gathers the cells that a picture must show.
pub struct Framing {
    crop: Option<Rect>,
    seen: Option<Rect>,
}

impl Framing {
    pub fn new(crop: Option<Rect>) -> Self {
        Self { crop, seen: None }
    }

    /// On the plane `pattern` is wanted; elsewhere, the whole board.
    pub fn add(&mut self, world: &World, pattern: Rect) {
        let wanted = match (world.area(), self.crop) {
            (Some(area), Some(crop)) => area.intersection(crop),
            (area, crop) => area.or(crop).or(Some(pattern)),
        };
        self.seen = self
            .seen
            .into_iter()
            .chain(wanted.filter(|area| area.size().cells() > 0))
            .reduce(Rect::union);
    }

    /// An empty plane gives one dead cell.
    pub fn so_far(&self) -> Rect {
        self.seen.unwrap_or(Rect::cell(pos(0, 0)))
    }

    pub fn finish(&self) -> Result<Rect> {
        if self.crop.is_some() && self.seen.is_none() {
            return Err(Error::Invalid(msg!("picture-crop-outside")));
        }
        Ok(self.so_far())
    }
}
