//! What every panel may look at during a frame.

use egui::Vec2;

use super::commands::Command::{self, *};
use super::controls::{Controls, Tool, paste_mode_of};
use super::settings::{Settings, Theme};
use crate::document::{Direction, Document};
use crate::geometry::{Pos, Rect};
use crate::workspace::{Tab, Workspace};
use crate::world::{PasteMode, World};

pub struct Scene<'a> {
    pub workspace: &'a Workspace,
    pub settings: &'a Settings,
    pub controls: &'a Controls,
    pub board: BoardFacts,
    pub room: Room,
    pub shows_plot: bool,
}

/// What the canvas lets others know.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardFacts {
    /// The cell being typed in, or at the keyboard cursor, or else under the pointer.
    pub pointed: Option<Pos>,
    pub selection: Option<Rect>,
    /// The selection, or the one being dragged out, or what floats, with how far it has been
    /// dragged or nudged.
    pub outlined: Option<(Rect, Pos)>,
    /// That which suits what floats.
    pub paste_mode: Option<PasteMode>,
    pub doing: Doing,
    pub has_cursor: bool,
    /// Points to a cell.
    pub zoom: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doing {
    #[default]
    Nothing,
    Dragging,
    Typing,
    Stamping,
    /// What floats can still be opened as a world instead.
    Pasting,
}

/// How much the window can show, in points: a small screen and a large scale come to the same.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The side panel would take the board's place, so it slides over it on request.
    pub is_narrow: bool,
    /// The line under the board joins the status bar.
    pub is_low: bool,
    /// The plot unfolds by itself once there is a run.
    pub is_tall: bool,
}

impl Room {
    pub fn of(size: Vec2) -> Self {
        Self { is_narrow: size.x < 780.0, is_low: size.y < 470.0, is_tall: size.y >= 660.0 }
    }
}

impl Scene<'_> {
    pub fn tab(&self) -> &Tab {
        self.workspace.tab()
    }

    pub fn document(&self) -> &Document {
        &self.tab().document
    }

    pub fn world(&self) -> &World {
        self.document().world()
    }

    /// The tool in hand, as far as this world has a use for it.
    pub fn tool(&self) -> Tool {
        match self.controls.tool {
            Tool::Type if !self.allows(TypeLives) => Tool::Draw,
            tool => tool,
        }
    }

    /// A first turn and the period of a cycle that stays in place, and so loops without a seam.
    pub fn cycle(&self) -> Option<(u64, u64)> {
        match self.document().timeline(|timeline| timeline.outcome()) {
            Some(outcome) => {
                (outcome.period > 1 && !outcome.moves()).then_some((outcome.start, outcome.period))
            }
            None => self.workspace.lab().fate()?.remains()?.cycle(),
        }
    }

    pub fn paste_mode(&self) -> PasteMode {
        self.controls.paste_mode.or(self.board.paste_mode).unwrap_or(PasteMode::Or)
    }

    /// Whether the cell pointed at is explained just now.
    pub fn explains(&self) -> bool {
        self.settings.explain
            && self.board.doing == Doing::Nothing
            && !matches!(self.tool(), Tool::Select | Tool::Pan)
    }

    pub fn allows(&self, command: Command) -> bool {
        let document = self.document();
        let (start, end) = document.timeline(|timeline| (timeline.start(), timeline.end()));
        // What is still being made can be undone as soon as it is asked for.
        let has_step =
            |direction| document.next_step(direction).is_some() || !self.tab().is_settled();
        match command {
            Undo => has_step(Direction::Undo),
            Redo => has_step(Direction::Redo),
            Cut => self.board.selection.is_some(),
            ShrinkSelection => self.board.selection.is_some() && self.world().rule().is_some(),
            RotateClockwise | RotateAnticlockwise | FlipLeftRight | FlipTopBottom
            | AdvanceSelection => {
                self.board.selection.is_some()
                    || matches!(self.board.doing, Doing::Stamping | Doing::Pasting)
            }
            OpenPasted => self.board.doing == Doing::Pasting,
            TypeLives => self.world().species().is_some(),
            Rules | EditShapes | Census | SearchSoups | PasteOr | PasteCopy | PasteXor
            | PasteAnd | NextPasteMode => self.world().rule().is_some(),
            Ages => self.world().has_births() && self.world().palette().is_none(),
            Reset | StepBack | Rewind | MakeStart => document.cursor() > start,
            ToEnd => document.cursor() < end,
            ExportLoop => self.cycle().is_some(),
            ExportPlotSvg | ExportPlotPng => end > start,
            DeleteCase | NextCase | PreviousCase if document.case_count() == 1 => false,
            MoveCaseBack | PreviousCase => document.current_case() > 0,
            MoveCaseOn | NextCase => document.current_case() + 1 < document.case_count(),
            Follow => self.world().area().is_none(),
            Check => {
                self.world().area().is_some()
                    && self.world().rule().is_none_or(|rule| rule.is_plain())
            }
            Exercise => self.workspace.testing().is_some(),
            _ => true,
        }
    }

    /// Whether what the command chooses is chosen, for one that is a switch.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            KeyboardCursor => Some(self.board.has_cursor),
            ShowPlot => Some(self.shows_plot),
            Present => Some(self.controls.is_presenting),
            _ if let Some(tool) = Tool::of(command) => Some(tool == self.tool()),
            _ if let Some(mode) = paste_mode_of(command) => Some(mode == self.paste_mode()),
            _ if let Some(theme) = Theme::of(command) => Some(theme == self.settings.theme),
            _ => self.settings.is_on(command),
        }
    }
}
