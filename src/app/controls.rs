//! Choices that belong to the window and to no document: the tool, the brush and how a run goes.

pub use super::commands::Tool;
use super::commands::{Command, EditCommand};
use crate::document::{Document, Speed};
use crate::ecosystem::Casella;
use crate::geometry::Pos;
use crate::life::Rule;
use crate::words::{Language, Message, msg};
use crate::workspace::Tab;
use crate::world::{Ink, PasteMode, World};

/// The side of the largest brush, in cells.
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
    pub length: RunLength,
    /// The turns in a run of a set length, and in the export of a world that has not run.
    pub turns: u64,
    /// The mode that the user chose. Until then, each clip is pasted in the mode that suits it.
    pub paste_mode: Option<PasteMode>,
    /// Full screen, with only the board and the transport.
    pub is_presenting: bool,
    /// A frame within someone else's page, with only the board and the transport.
    pub is_embedded: bool,
    /// The window speaks this language until the user chooses another.
    pub system_language: Language,
}

impl Controls {
    pub fn new(system_language: Language) -> Self {
        let brush = Brush {
            side: 1,
            species: String::new(),
            life: 50,
            target: BrushTarget::Both,
            state: 1,
        };
        Self {
            tool: Tool::Draw,
            brush,
            length: RunLength::UntilPaused,
            turns: 5,
            paste_mode: None,
            is_presenting: false,
            is_embedded: false,
            system_language,
        }
    }

    /// Whether the menus, the tools, the panels and the status bar are hidden.
    pub fn shows_only_the_board(&self) -> bool {
        self.is_presenting || self.is_embedded
    }

    /// How the Run button runs in `tab`, which has a speed of its own.
    pub fn pace(&self, tab: &Tab) -> Pace {
        let notch = tab.speed.map_or(Pace::USUAL, f64::log2);
        let notch = notch.clamp(Pace::SLOWEST, Pace::LONGEST_STEPS);
        Pace { notch, length: self.length, turns: self.turns }
    }

    pub fn set_pace(&mut self, pace: Pace, tab: &mut Tab) {
        if pace.notch != self.pace(tab).notch {
            tab.speed = Some(pace.notch.exp2());
        }
        self.length = pace.length;
        self.turns = pace.turns;
    }
}

impl Tool {
    pub fn has_brush(self) -> bool {
        matches!(self, Self::Draw | Self::Line | Self::Rectangle)
    }
}

/// What the brush sets in an ecosystem's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrushTarget {
    Species,
    Life,
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    /// The side of the square that is painted, in cells.
    pub side: u64,
    /// The species to paint. A document that lacks it is painted with its board's first species.
    pub species: String,
    pub life: u32,
    pub target: BrushTarget,
    /// The state to paint under a rule of more than two states.
    pub state: u8,
}

impl Brush {
    /// The state that the brush paints under `rule`: its own, or 1 if the rule lacks that state.
    pub fn state_under(&self, rule: Rule) -> u8 {
        if rule.check_state(self.state).is_ok() { self.state } else { 1 }
    }

    /// The ink of a stroke that begins at `at`. In Life, a stroke that begins on a cell of the
    /// brush's own state erases.
    pub fn ink_from(&self, at: Pos, document: &Document) -> Ink {
        if let Some(cell) = self.cell_in(document) {
            return match self.target {
                BrushTarget::Species => Ink::OnlySpecies(cell.e),
                BrushTarget::Life => Ink::OnlyLife(self.life),
                BrushTarget::Both => Ink::Ecosystem(cell),
            };
        }
        let world = document.world();
        let state = world.multistate_rule().map_or(1, |rule| self.state_under(rule));
        Ink::State(if world.cell_value(at) == u32::from(state) { 0 } else { state })
    }

    /// The cell that the brush paints, if the document has species.
    pub fn cell_in(&self, document: &Document) -> Option<Casella> {
        let on_the_board = document.world().species()?.list().first();
        let species = document.species().get(&self.species).or(on_the_board)?;
        Some(Casella { e: species.name.clone(), v: self.life as i32 })
    }
}

/// How far the Run button goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunLength {
    UntilPaused,
    /// A set number of turns, each of which is shown.
    StepByStep,
    /// A set number of turns, of which only the last is shown.
    ResultOnly,
}

/// How the Run button runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// The place of the speed slider. 0 is a turn a second, and each notch doubles the speed.
    pub notch: f64,
    pub length: RunLength,
    pub turns: u64,
}

impl Pace {
    pub const SLOWEST: f64 = -1.0;
    const USUAL: f64 = 2.0;
    /// The notch that means as fast as possible. For a world that can take long steps, the notches
    /// go on into ever longer ones.
    pub const FLAT_OUT: f64 = 11.0;
    const LONGEST_STEPS: f64 = 59.0;

    /// The last notch that the slider has for this world.
    pub fn fastest(world: &World) -> f64 {
        if world.has_cheap_long_steps() { Self::LONGEST_STEPS } else { Self::FLAT_OUT }
    }

    pub fn speed(self, world: &World) -> Speed {
        if self.notch >= Self::FLAT_OUT && !world.has_cheap_long_steps() {
            Speed::Unlimited
        } else {
            Speed::TurnsPerSecond(self.notch.exp2())
        }
    }

    /// Describes the speed at which `world` runs at this pace.
    pub fn speed_in_words(self, world: &World) -> Message {
        match self.speed(world) {
            Speed::Unlimited => msg!("speed-flat-out"),
            // The worker takes 32 steps a second, so a step is 2^(notch - 5) turns.
            Speed::TurnsPerSecond(_) if self.notch >= Self::FLAT_OUT => {
                msg!("speed-long-steps", power = self.notch as u64 - 5)
            }
            Speed::TurnsPerSecond(rate) => rate_in_words(rate),
        }
    }

    /// The number of turns from one picture to the next in `tab`. The worker shows up to 32
    /// pictures a second. A pattern's own step holds for as long as its own speed does.
    pub fn step(self, tab: &Tab) -> u64 {
        let script = &tab.document.about().script;
        let notch = self.notch.min(Self::fastest(tab.document.world()));
        let own = script.step().filter(|_| script.speed() == tab.speed);
        own.unwrap_or(1 << (notch as u32).saturating_sub(5))
    }

    /// This pace with its speed doubled so many times.
    pub fn nudged(self, doublings: f64, world: &World) -> Self {
        let fastest = Self::fastest(world);
        let notch = (self.notch.min(fastest) + doublings).round().clamp(Self::SLOWEST, fastest);
        Self { notch, ..self }
    }
}

pub fn rate_in_words(rate: f64) -> Message {
    match (rate * 10.0).round() / 10.0 {
        slow if slow < 10.0 && slow.fract() != 0.0 => msg!("speed-rate", rate = slow),
        _ => msg!("speed-rate", rate = rate.round() as u128),
    }
}
