//! Looks for a still life, an oscillator or a spaceship that fits a box.

use super::MAX_NUMBER;
use super::answer::failed_check;
use super::layer::{Layer, link};
use super::sat::{Cell, Limits, Puzzle, Verdict, check_memory, race};
use super::tables::tables_of;
use super::thinning::thinned;
use crate::error::{Error, Result};
use crate::geometry::{Axis, Pos, Rect, Size, pos};
use crate::life::{Edges, Life, Plane, Rule};
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::words::{Message, msg};
use crate::world::{Stepper, Symmetry, World};

/// After how many turns an object is itself again, and how far it has then moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub period: u64,
    pub shift: Pos,
}

impl Motion {
    pub const STILL: Self = Self { period: 1, shift: pos(0, 0) };

    /// Refuses a spaceship that stays where it is.
    pub fn of_spaceship(period: u64, shift: Pos) -> Result<Self> {
        if shift == Pos::default() {
            return Err(Error::Invalid(msg!("search-ship-must-move")));
        }
        Ok(Self { period, shift })
    }

    /// Lists the quicker motions that would pass for this one when they are repeated.
    fn quicker(self) -> impl Iterator<Item = Self> {
        let Self { period, shift } = self;
        let divides =
            move |&times: &i64| [period as i64, shift.x, shift.y].iter().all(|n| n % times == 0);
        let part = move |times| Self {
            period: period / times as u64,
            shift: pos(shift.x / times, shift.y / times),
        };
        (2..=period as i64).filter(divides).map(part)
    }

    /// Names an object that moves so, without an article.
    pub(super) fn message(self) -> Message {
        let Self { period, shift } = self;
        if shift != Pos::default() {
            msg!("search-spaceship", period, x = shift.x.to_string(), y = shift.y.to_string())
        } else if period > 1 {
            msg!("search-oscillator", period)
        } else {
            msg!("search-still-life")
        }
    }
}

/// Reads how far a spaceship moves, such as `1,-1`.
pub fn parse_shift(typed: &str) -> Result<Pos> {
    let number =
        |typed: &str| typed.trim().parse().ok().filter(|n: &i64| n.unsigned_abs() <= MAX_NUMBER);
    let shift = typed.split_once(',').and_then(|(x, y)| Some(pos(number(x)?, number(y)?)));
    shift.ok_or_else(|| Error::Invalid(msg!("search-not-a-shift", found = quoted(typed))))
}

/// The question for an object on the plane.
#[derive(Clone, Debug)]
pub struct ObjectSearch {
    pub rule: Rule,
    /// The box, which stays where it is and holds each of the object's phases.
    pub size: Size,
    pub motion: Motion,
    /// The symmetry of every phase, about the middle of the box.
    pub symmetry: Symmetry,
    /// Cells of the box that must be alive, or dead, in the first phase.
    pub pins: Vec<(Pos, bool)>,
}

impl ObjectSearch {
    /// Pins the live cells of `life` alive, in the middle of the box.
    pub fn pin_in_middle(&mut self, life: &Life) -> Result<()> {
        let Some(live) = life.bounds() else {
            return Err(Error::Invalid(msg!("search-with-empty")));
        };
        let (room, own) = (self.size, live.size());
        let spare = room.width.checked_sub(own.width).zip(room.height.checked_sub(own.height));
        let too_large = || Error::Invalid(msg!("search-with-too-large", own, size = room));
        let (width, height) = spare.ok_or_else(too_large)?;
        self.check_memory()?;
        let offset = Size { width, height }.half() - live.top_left();
        self.pins = live.cells().filter(|&at| life.get(at)).map(|at| (at + offset, true)).collect();
        Ok(())
    }

    /// Refuses a box that is too large for the period.
    pub fn check_memory(&self) -> Result<()> {
        let [width, height] = [self.size.width, self.size.height].map(|side| u128::from(side) + 2);
        let links = width.saturating_mul(height).saturating_mul(self.motion.period.into());
        check_memory(links, &tables_of(self.rule, Edges::Open)?)
    }

    /// Refuses a search that is too large or makes no sense.
    pub(super) fn check(&self) -> Result<()> {
        self.check_memory()?;
        if self.size.cell_count() == 0 {
            return Err(Error::Invalid(msg!("search-empty-box", size = self.size)));
        }
        self.symmetry.check_size(self.size)?;
        if !self.can_repeat_after(self.motion.period) {
            return Err(Error::Invalid(msg!("search-odd-period", rule = self.rule.short_name())));
        }
        Ok(())
    }

    /// Looks for the object, unless the time or the `patience`, in conflicts, runs out.
    pub(super) fn solve(&self, seed: u64, patience: u64, limits: Limits) -> Result<Verdict<World>> {
        let mut puzzle = Puzzle::new(tables_of(self.rule, Edges::Open)?);
        let phases: Vec<Layer> =
            (0..self.motion.period).map(|_| self.new_phase(&mut puzzle)).collect();
        self.add_rule(&phases, &mut puzzle);
        self.add_demands(&phases, &mut puzzle);
        let demanded = puzzle.differences.len();
        // An object that can slide might as well touch the side, which spares the solver its copies.
        for axis in [Axis::X, Axis::Y].into_iter().filter(|&axis| self.can_slide_along(axis)) {
            let cells = phases.iter().flat_map(Layer::placed_cells);
            let side = cells.filter(|(at, _)| at.along(axis) == 0).map(|(_, cell)| cell);
            puzzle.differences.push(any_alive(side));
        }
        race(&puzzle, seed, patience, limits)?.try_map(|solution| {
            puzzle.differences.truncate(demanded);
            let values = thinned(&puzzle, &phases[0].cells, solution, seed, limits.progress)?;
            self.checked_world(&phases[0].live_cells(&values), limits.progress)
        })
    }

    /// Empty space itself has period 2 under a rule that fills it at every other turn.
    fn can_repeat_after(&self, period: u64) -> bool {
        period.is_multiple_of(2) || !self.rule.strobes()
    }

    pub(super) fn area(&self) -> Rect {
        Rect::at_origin(self.size)
    }

    fn new_phase(&self, puzzle: &mut Puzzle) -> Layer {
        let original_of = |at| self.symmetry.original_of(at, self.size);
        let own_cell = |at| if original_of(at) == at { puzzle.new_cell(false) } else { Cell::DEAD };
        let originals = Layer::from_fn(self.area(), own_cell);
        Layer::from_fn(self.area(), |at| originals.at(original_of(at)))
    }

    /// Each phase leads to the next, and the last to the first in its new place.
    fn add_rule(&self, phases: &[Layer], puzzle: &mut Puzzle) {
        let reach = self.area().grown(1);
        for (turn, phase) in phases.iter().enumerate() {
            let (next, shift) = match phases.get(turn + 1) {
                Some(next) => (next, Pos::default()),
                None => (&phases[0], self.motion.shift),
            };
            let beyond_reach = self.area().moved(shift).cells().filter(|&at| !reach.contains(at));
            let link_at = |at| link(at, |near| phase.at(near), next.at(at - shift), turn % 2 == 1);
            puzzle.links.extend(reach.cells().chain(beyond_reach).map(link_at));
        }
    }

    fn add_demands(&self, phases: &[Layer], puzzle: &mut Puzzle) {
        let first = &phases[0];
        puzzle.differences.push(any_alive(first.cells.iter().copied()));
        for &(at, is_alive) in &self.pins {
            puzzle.differences.push(vec![(first.at(at), Cell::Known(!is_alive))]);
        }
        for Motion { period, shift } in self.motion.quicker() {
            if self.can_repeat_after(period) {
                let later = &phases[period as usize];
                let moved = first.placed_cells().map(|(at, cell)| (cell, later.at(at + shift)));
                let rest =
                    later.placed_cells().filter(|&(at, _)| !self.area().contains(at - shift));
                puzzle
                    .differences
                    .push(moved.chain(rest.map(|(_, cell)| (cell, Cell::DEAD))).collect());
            }
        }
    }

    /// Whether an object is still what was asked for when it is moved within the box.
    fn can_slide_along(&self, axis: Axis) -> bool {
        let stays =
            |at: Pos| self.symmetry.original_of(at, self.size).along(axis) == at.along(axis);
        self.pins.is_empty() && self.area().cells().all(stays)
    }

    /// Makes the world with those live cells, and runs it to see that it first repeats as asked.
    fn checked_world(&self, cells: &[Pos], progress: &Progress) -> Result<World> {
        let mut life = Life::open(Plane::of_cells(cells)?);
        life.set_rule(self.rule)?;
        let start = World::from_life(life);
        let has_pins =
            self.pins.iter().all(|&(at, is_alive)| start.is_alive(at.x, at.y) == is_alive);
        let mut stepper = Stepper::default();
        let mut world = start.clone();
        for period in 1..=self.motion.period {
            if !has_pins || !world.live_bounds().is_some_and(|live| self.area().covers(live)) {
                break;
            }
            stepper.advance(&mut world, 1, progress)?;
            match world.repeat_offset(&start) {
                Some(shift) if self.motion == (Motion { period, shift }) => return Ok(start),
                Some(_) => break,
                None => {}
            }
        }
        Err(failed_check())
    }
}

/// The difference that says that one of these cells is alive.
fn any_alive(cells: impl Iterator<Item = Cell>) -> Vec<(Cell, Cell)> {
    cells.map(|cell| (cell, Cell::DEAD)).collect()
}
