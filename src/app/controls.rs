//! Choices that belong to the window and to no document: the tool, the brush and how a run goes.

pub use super::commands::Tool;
use super::commands::{Command, EditCommand};
use crate::document::{Document, Speed};
use crate::ecosystem::Casella;
use crate::geometry::Pos;
use crate::life::Rule;
use crate::words::{Language, Message, msg};
use crate::world::{Ink, PasteMode, World};

pub const LARGEST_BRUSH: u64 = 32;

/// The command that chooses a paste mode. Its label is the mode's name.
pub fn command_for(mode: PasteMode) -> Command {
    Command::Edit(match mode {
        PasteMode::Or => EditCommand::PasteOr,
        PasteMode::Copy => EditCommand::PasteCopy,
        PasteMode::Xor => EditCommand::PasteXor,
        PasteMode::And => EditCommand::PasteAnd,
    })
}

pub struct Controls {
    pub tool: Tool,
    pub brush: Brush,
    pub pace: Pace,
    /// Until one is chosen, each clip has the mode that suits it.
    pub paste_mode: Option<PasteMode>,
    /// Full screen, with only the board and the transport.
    pub is_presenting: bool,
    /// The system's.
    pub usual_language: Language,
}

impl Controls {
    pub fn new(usual_language: Language) -> Self {
        let brush = Brush { side: 1, species: String::new(), life: 50, state: 1 };
        Self {
            tool: Tool::Draw,
            brush,
            pace: Pace::default(),
            paste_mode: None,
            is_presenting: false,
            usual_language,
        }
    }
}

impl Tool {
    pub fn has_brush(self) -> bool {
        matches!(self, Self::Draw | Self::Line | Self::Rectangle)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    /// In cells.
    pub side: u64,
    /// A document that has no species of this name is painted with its board's first.
    pub species: String,
    pub life: u32,
    /// For a rule with a palette.
    pub state: u8,
}

impl Brush {
    /// A rule that lacks its state is painted in state 1.
    pub fn state_under(&self, rule: Rule) -> u8 {
        if rule.check_state(self.state).is_ok() { self.state } else { 1 }
    }

    /// For a gesture that begins at that cell. On a cell that it would leave as it is, it erases.
    pub fn ink_from(&self, at: Pos, document: &Document) -> Ink {
        let world = document.world();
        let state = world.palette().map_or(1, |rule| self.state_under(rule));
        let state = if world.value(at) == u32::from(state) { 0 } else { state };
        self.cell_in(document).map_or(Ink::State(state), Ink::Ecosystem)
    }

    /// What it paints in `document`, if that has species.
    pub fn cell_in(&self, document: &Document) -> Option<Casella> {
        let on_the_board = document.world().species()?.list().first();
        let species = document.species().get(&self.species).or(on_the_board)?;
        Some(Casella { e: species.name.clone(), v: self.life as i32 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    UntilPaused,
    StepByStep,
    ResultOnly,
}

/// How the Run button runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Doublings of the rate: 0 is a turn a second.
    pub notch: f64,
    pub length: Length,
    /// For a run of a set length, and for exporting a world that has not run.
    pub turns: u64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { notch: 2.0, length: Length::UntilPaused, turns: 5 }
    }
}

impl Pace {
    pub const SLOWEST: f64 = -1.0;
    /// The last speed of a bounded world. On the plane the speeds go on, into ever longer steps.
    pub const FLAT_OUT: f64 = 11.0;
    const LONGEST_STEPS: f64 = 59.0;

    pub fn fastest(world: &World) -> f64 {
        if world.takes_long_steps() { Self::LONGEST_STEPS } else { Self::FLAT_OUT }
    }

    pub fn speed(self, world: &World) -> Speed {
        if self.notch >= Self::FLAT_OUT && !world.takes_long_steps() {
            Speed::FlatOut
        } else {
            Speed::TurnsPerSecond(self.notch.exp2())
        }
    }

    pub fn in_words(self, world: &World) -> Message {
        match self.speed(world) {
            Speed::FlatOut => msg!("speed-flat-out"),
            // The worker takes 32 steps a second.
            Speed::TurnsPerSecond(_) if self.notch >= Self::FLAT_OUT => {
                msg!("speed-long-steps", power = self.notch as u64 - 5)
            }
            Speed::TurnsPerSecond(rate) => rate_in_words(rate),
        }
    }

    /// Long steps suit one pattern. Another world would be gone before it was seen.
    pub fn leave_long_steps(&mut self) {
        if self.notch > Self::FLAT_OUT {
            self.notch = Self::default().notch;
        }
    }

    pub fn nudge(&mut self, doublings: f64, world: &World) {
        let fastest = Self::fastest(world);
        self.notch = (self.notch.min(fastest) + doublings).round().clamp(Self::SLOWEST, fastest);
    }
}

pub fn rate_in_words(rate: f64) -> Message {
    match (rate * 10.0).round() / 10.0 {
        slow if slow < 10.0 && slow.fract() != 0.0 => msg!("speed-rate", rate = slow),
        _ => msg!("speed-rate", rate = rate.round() as u128),
    }
}
