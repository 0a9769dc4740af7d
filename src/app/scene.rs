//! What every panel may look at during a frame.

use egui::Vec2;

use super::commands::{Command, names::*};
use super::controls::{Controls, Tool, command_for};
use super::settings::{Settings, Theme};
use crate::document::{Document, UndoDirection};
use crate::geometry::{Pos, Rect};
use crate::workspace::{Tab, Workspace};
use crate::world::{Model, PasteMode, World};

/// A read-only view of the window's state.
pub struct Scene<'a> {
    pub workspace: &'a Workspace,
    pub settings: &'a Settings,
    pub controls: &'a Controls,
    pub board: BoardFacts,
    pub shape: WindowShape,
    pub shows_plot: bool,
}

/// What the panels may know of the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardFacts {
    /// The cell being typed in, or at the keyboard cursor, or else under the pointer.
    pub pointed: Option<Pos>,
    pub selection: Option<Rect>,
    /// The outline of the selection or of the floating clip, and how far it has been moved.
    pub outlined: Option<(Rect, Pos)>,
    /// The paste mode that suits the floating clip.
    pub paste_mode: Option<PasteMode>,
    pub activity: BoardActivity,
    /// Whether the keyboard cursor is on the board.
    pub has_cursor: bool,
    /// The side of a cell, in points.
    pub zoom: f64,
}

/// What the user is in the middle of doing on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardActivity {
    #[default]
    Nothing,
    Dragging,
    Typing,
    /// A clip floats under the pointer.
    Stamping,
    /// A pasted clip floats under the pointer, and can still be opened as a world of its own.
    Pasting,
}

/// Which layout fits the window. Sizes are in points, so a large scale acts as a small screen does.
#[derive(Clone, Copy, Debug)]
pub struct WindowShape {
    /// The side panel would take the board's place, so it slides over it on request.
    pub is_narrow: bool,
    /// The line under the board joins the status bar.
    pub is_low: bool,
    /// The plot unfolds by itself once there is a run.
    pub is_tall: bool,
}

impl WindowShape {
    pub fn of(size: Vec2) -> Self {
        Self { is_narrow: size.x < 780.0, is_low: size.y < 470.0, is_tall: size.y >= 660.0 }
    }
}

impl Scene<'_> {
    pub fn tab(&self) -> &Tab {
        self.workspace.tabs.current()
    }

    pub fn document(&self) -> &Document {
        &self.tab().document
    }

    pub fn world(&self) -> &World {
        self.document().world()
    }

    /// The chosen tool, or the pencil if this world has no use for the chosen one.
    pub fn tool(&self) -> Tool {
        match self.controls.tool {
            Tool::TypeLives if !self.allows(TypeLives) => Tool::Draw,
            tool => tool,
        }
    }

    /// The first turn and the period of the run's cycle, if that stays in place and so can loop.
    pub fn cycle(&self) -> Option<(u64, u64)> {
        match self.document().timeline(|timeline| timeline.outcome()) {
            Some(outcome) if outcome.period > 1 && !outcome.moves() => {
                Some((outcome.start, outcome.period))
            }
            Some(_) => None,
            None => self.workspace.lab.fate()?.remains()?.cycle(),
        }
    }

    pub fn paste_mode(&self) -> PasteMode {
        self.controls.paste_mode.or(self.board.paste_mode).unwrap_or(PasteMode::Or)
    }

    /// Whether the cell pointed at is explained just now.
    pub fn explains(&self) -> bool {
        self.settings.explain
            && self.board.activity == BoardActivity::Nothing
            && !matches!(self.tool(), Tool::Select | Tool::Pan)
    }

    /// Whether the command can be given now. Its buttons are greyed out while it cannot.
    pub fn allows(&self, command: impl Into<Command>) -> bool {
        let command = command.into();
        match &self.tab().class {
            Some(class) if class.run.is_some() && command.needs_a_class() => return false,
            Some(_) if !command.suits_a_class() => return false,
            None if command.needs_a_class() => return false,
            _ => {}
        }
        let document = self.document();
        let (start, end) = document.timeline(|timeline| (timeline.start(), timeline.end()));
        // An edit that is still being made can be undone as soon as it is asked for.
        let has_step =
            |direction| self.tab().next_step_name(direction).is_some() || !self.tab().is_settled();
        let has_floating_clip =
            matches!(self.board.activity, BoardActivity::Stamping | BoardActivity::Pasting);
        let allowed_now = match command {
            Edit(Undo) => has_step(UndoDirection::Undo),
            Edit(Redo) => has_step(UndoDirection::Redo),
            Edit(Cut | ShrinkSelection) => self.board.selection.is_some(),
            Edit(RotateClockwise | RotateAnticlockwise | FlipLeftRight | FlipTopBottom)
            | Edit(AdvanceSelection) => self.board.selection.is_some() || has_floating_clip,
            Edit(OpenPasted) => self.board.activity == BoardActivity::Pasting,
            Run(Reset | StepBack | Rewind) | Edit(MakeStart) => document.target_turn() > start,
            Run(ToEnd) => document.target_turn() < end,
            File(ExportLoop) => self.cycle().is_some(),
            File(ExportPlotSvg | ExportPlotPng) => end > start,
            Case(DeleteCase) => document.case_count() > 1,
            Case(MoveCaseEarlier | PreviousCase) => document.current_case() > 0,
            Case(MoveCaseLater | NextCase) => document.current_case() + 1 < document.case_count(),
            View(Follow) => self.world().bounded_area().is_none(),
            Study(Check) => self.world().bounded_area().is_some(),
            Study(Exercise) => self.workspace.marking.run().is_some(),
            _ => true,
        };
        allowed_now && self.suits_the_model(command)
    }

    /// Whether `command` makes sense for the world's model and, in Life, for its rule.
    fn suits_the_model(&self, command: Command) -> bool {
        match self.world().model() {
            Model::Life(life) => match command {
                ChooseTool(TypeLives) => false,
                View(Ages) => life.rule().states() <= 2,
                Study(Check) => life.rule().is_two_state_table(),
                _ => true,
            },
            Model::Ecosystem(_) => !matches!(
                command,
                Edit(Rules | EditShapes | ShrinkSelection)
                    | Edit(PasteOr | PasteCopy | PasteXor | PasteAnd | NextPasteMode)
                    | Study(SearchSoups)
                    | View(Ages)
            ),
        }
    }

    /// Whether the command is shown as ticked or lit. Only a switch or a choice ever is.
    pub fn is_on(&self, command: Command) -> bool {
        let settings = self.settings;
        match command {
            ChooseTool(tool) => tool == self.tool(),
            Drawing(KeyboardCursor) => self.board.has_cursor,
            File(TypePaths) => settings.type_paths,
            Run(PauseAtOutcome) => settings.pause_at_outcome,
            View(ShowPlot) => self.shows_plot,
            View(ShowPanel) => settings.side_panel,
            View(Present) => self.controls.is_presenting,
            View(Explain) => settings.explain,
            View(MarkChanged) => settings.mark_changed,
            View(MarkComing) => settings.mark_coming,
            View(Ages) => settings.ages,
            View(Follow) => settings.follow,
            View(SystemTheme) => settings.theme == Theme::System,
            View(LightTheme) => settings.theme == Theme::Light,
            View(DarkTheme) => settings.theme == Theme::Dark,
            View(HighContrast) => settings.theme == Theme::HighContrast,
            _ => command == command_for(self.paste_mode()),
        }
    }
}
