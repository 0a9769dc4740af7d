//! One opaque world over both models: its edits, seeded fills and stepping.

mod abilities;
mod census;
mod change;
mod clip;
mod cycle_detector;
mod edit;
mod flood;
mod random;
mod reshape;
mod stepper;
mod symmetry;
mod why;

pub use census::Census;
pub use change::{Change, Entry};
pub use clip::{Clip, PasteMode};
pub use cycle_detector::CycleDetector;
pub use edit::{Edit, Ink};
pub use random::{Scatter, below, fresh_seed, parse_lives, parse_species};
pub use stepper::{MAX_TURN, Stepper};
pub use symmetry::Symmetry;
pub use why::Why;

use crate::ecosystem::{Casella, Ecosystem, SpeciesTable};
use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, pos};
use crate::life::{Life, Rule};
use crate::words::msg;

/// A Life world or an ecosystem at one turn. Cloning is cheap: clones share their cells until one
/// changes.
///
/// Column `x` and row `y` count from 0 at the top left of a bounded world.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    turn: u64,
    model: Model,
}

/// Which model a world is. Match it exhaustively, so that a new model shows every place to extend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ModelKind {
    Life,
    Ecosystem,
}

/// A world's cells and rule. Match this in place of [`ModelKind`] where the cells are needed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Model {
    Life(Life),
    Ecosystem(Ecosystem),
}

impl World {
    /// The turn that this world has reached.
    pub fn turn(&self) -> u64 {
        self.turn
    }

    /// Width and height of the playable area; on the open plane, of the rectangle around the live
    /// cells.
    pub fn size(&self) -> (u64, u64) {
        let size = self.extent().size();
        (size.width, size.height)
    }

    /// The rule of a Life world.
    pub fn rule(&self) -> Option<Rule> {
        self.life().map(Life::rule)
    }

    /// The number of live cells of a Life world. Under a rule of more than two states, those in any
    /// state but 0.
    pub fn population(&self) -> Option<u128> {
        self.life().map(Life::population)
    }

    /// Whether a Life world has a live cell there.
    pub fn is_alive(&self, x: i64, y: i64) -> bool {
        self.life().is_some_and(|life| life.get(pos(x, y)))
    }

    /// The state of a cell of a Life world. It is 0 for a dead one, and for a place outside the
    /// world.
    pub fn state(&self, x: i64, y: i64) -> Option<u8> {
        self.life().map(|life| life.state(pos(x, y)))
    }

    /// A cell of an ecosystem.
    pub fn casella(&self, x: i64, y: i64) -> Option<Casella> {
        self.ecosystem()?.casella(pos(x, y))
    }
}

impl World {
    pub(crate) fn of_life(life: Life) -> Self {
        Self { turn: 0, model: Model::Life(life) }
    }

    pub(crate) fn of_ecosystem(ecosystem: Ecosystem) -> Self {
        Self { turn: 0, model: Model::Ecosystem(ecosystem) }
    }

    pub(crate) fn set_turn(&mut self, turn: u64) {
        self.turn = turn;
    }

    /// Goes to `turn` with the same future. Where that depends on whether the turn is odd, it stays
    /// odd or even.
    pub(crate) fn renumber(&mut self, turn: u64) {
        self.turn = if self.life().is_some_and(Life::alternates) {
            turn & !1 | self.turn & 1
        } else {
            turn
        };
    }

    pub(crate) fn kind(&self) -> ModelKind {
        match self.model {
            Model::Life(_) => ModelKind::Life,
            Model::Ecosystem(_) => ModelKind::Ecosystem,
        }
    }

    pub(crate) fn model(&self) -> &Model {
        &self.model
    }

    pub(crate) fn life(&self) -> Option<&Life> {
        if let Model::Life(life) = &self.model { Some(life) } else { None }
    }

    pub(crate) fn ecosystem(&self) -> Option<&Ecosystem> {
        if let Model::Ecosystem(ecosystem) = &self.model { Some(ecosystem) } else { None }
    }

    fn life_mut(&mut self) -> Result<&mut Life> {
        match &mut self.model {
            Model::Life(life) => Ok(life),
            Model::Ecosystem(_) => Err(Error::Invalid(msg!("world-not-life"))),
        }
    }

    fn ecosystem_mut(&mut self) -> Result<&mut Ecosystem> {
        match &mut self.model {
            Model::Ecosystem(ecosystem) => Ok(ecosystem),
            Model::Life(_) => Err(Error::Invalid(msg!("world-not-ecosystem"))),
        }
    }

    /// Takes the colours and weights of a document's species.
    pub(crate) fn apply_species_style(&mut self, species: &SpeciesTable) {
        if let Model::Ecosystem(ecosystem) = &mut self.model {
            ecosystem.apply_species_style(species);
        }
    }

    /// Renames a species or, if `new` is there already, hands its cells over.
    pub(crate) fn replace_species(&mut self, old: &str, new: &str) -> Result<()> {
        self.ecosystem_mut()?.replace_species(old, new)
    }

    pub(crate) fn set_cell(&mut self, at: Pos, ink: &Ink) -> Result<()> {
        if self.contains(at) {
            return self.paint(&[Rect::cell(at)], ink);
        }
        Err(Error::Invalid(msg!("world-cell-outside", x = at.x.to_string(), y = at.y.to_string())))
    }

    /// Refuses a rule that this world cannot have, whatever its cells.
    pub(crate) fn check_edges_suit(&self, rule: Rule) -> Result<()> {
        rule.check_edges(self.edges().ok_or_else(|| Error::Invalid(msg!("world-not-life")))?)
    }

    /// Refuses a size that this model cannot have.
    pub(crate) fn check_size(&self, size: Size) -> Result<()> {
        match &self.model {
            Model::Life(_) => crate::life::Board::check_size(size),
            Model::Ecosystem(_) => Ecosystem::check_size(size),
        }
    }

    /// How far this world lies from `earlier`, if it holds the same cells.
    pub(crate) fn repeats(&self, earlier: &Self) -> Option<Pos> {
        match self.life().zip(earlier.life()) {
            Some((now, _)) if now.alternates() && self.turn % 2 != earlier.turn % 2 => None,
            Some((now, then)) => now.repeats(then),
            None => (self.model == earlier.model).then(Pos::default),
        }
    }

    /// Life worlds that [repeat](Self::repeats) each other have equal ones.
    pub(crate) fn fingerprint(&self) -> Option<u64> {
        self.life()
            .map(|life| life.fingerprint() ^ u64::from(life.alternates() && self.turn % 2 == 1))
    }

    /// The one number that sums a board up: live cells, or total life.
    pub(crate) fn tally(&self) -> u128 {
        match &self.model {
            Model::Life(life) => life.population(),
            Model::Ecosystem(ecosystem) => ecosystem.total_life().into(),
        }
    }

    /// About how much memory a snapshot holds on to.
    pub(crate) fn bytes(&self) -> usize {
        256 + match &self.model {
            Model::Life(life) => life.bytes(),
            Model::Ecosystem(ecosystem) => ecosystem.bytes(),
        }
    }
}
