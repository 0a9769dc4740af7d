//! What every panel may look at during a frame.

mod obstacles;

use egui::Vec2;

use super::commands::{Command, names::*};
use super::controls::{Controls, Pace, Tool, command_for};
use super::settings::{MIN_WINDOW_SIZE, Settings, Theme};
use crate::document::{Comparing, Document};
use crate::experiment::Fate;
use crate::export::{Loop, LoopKind};
use crate::formats::Label;
use crate::geometry::{Pos, Rect};
use crate::life::Rule;
use crate::render::{Colouring, Look};
use crate::workspace::{Tab, Workspace};
use crate::world::{ModelKind, PasteMode, World};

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
    /// The window is as narrow as a phone held upright, so what would stand side by side is stacked.
    pub is_slim: bool,
    /// The line under the board joins the status bar.
    pub is_low: bool,
    /// The plot unfolds by itself once there is a run.
    pub is_tall: bool,
}

impl WindowShape {
    pub fn of(size: Vec2) -> Self {
        Self {
            is_narrow: size.x < 780.0,
            is_slim: size.x < MIN_WINDOW_SIZE[0],
            is_low: size.y < 470.0,
            is_tall: size.y >= 660.0,
        }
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
            tool @ (Tool::TypeLives | Tool::PlaceLabel) if !self.allows(tool) => Tool::Draw,
            tool => tool,
        }
    }

    pub fn pace(&self) -> Pace {
        self.controls.pace(self.tab())
    }

    /// The labels to show on the board.
    pub fn labels(&self) -> &[Label] {
        let is_shown = self.settings.labels && self.tab().review.is_none();
        if is_shown { self.document().about().script.labels() } else { &[] }
    }

    /// What an animation can loop over, as far as the run or its census has shown.
    pub fn looping(&self) -> Option<Loop> {
        let (outcome, last_edit) = self.document().timeline(|run| (run.outcome(), run.last_edit()));
        let (start, period, kind) = match (outcome, self.workspace.lab.fate()) {
            (Some(end), _) if end.moves() => (end.start, end.period, LoopKind::Ship(end.shift)),
            (Some(end), _) if end.period > 1 => (end.start, end.period, LoopKind::InPlace),
            (None, Some(Fate::Grows(growth))) => {
                (last_edit, growth.period, LoopKind::Grows(growth.shift?))
            }
            (None, Some(Fate::Settles(remains))) => {
                let has_trail = self.world().rule().is_some_and(Rule::has_marks);
                let (period, shift) = remains.motion().filter(|&(period, _)| period < 1 << 32)?;
                match remains.cycle() {
                    // A trail is complete only after a whole period.
                    Some((start, _)) if has_trail => (start + period, period, LoopKind::InPlace),
                    Some((start, _)) => (start, period, LoopKind::InPlace),
                    None if shift == Pos::default() || !self.world().is_on_plane() => return None,
                    None if has_trail => (remains.lifespan, period, LoopKind::Grows(shift)),
                    None => (remains.lifespan, period, LoopKind::Ship(shift)),
                }
            }
            _ => return None,
        };
        Some(Loop { start, period, kind })
    }

    pub fn paste_mode(&self) -> PasteMode {
        self.controls.paste_mode.or(self.board.paste_mode).unwrap_or(PasteMode::Or)
    }

    /// Whether the cell pointed at is explained just now.
    pub fn explains(&self) -> bool {
        self.settings.explain
            && self.board.activity == BoardActivity::Nothing
            && !matches!(self.tool(), Tool::Select | Tool::Pan | Tool::PlaceLabel)
    }

    /// The comparison on show. A checked output hides it.
    pub fn comparing(&self) -> Option<&Comparing> {
        self.document().comparing().filter(|_| self.tab().review.is_none())
    }

    /// What the colours of the board tell. Life has only its own colours.
    pub fn colouring(&self) -> Colouring {
        match self.world().kind() {
            ModelKind::Life => Colouring::Species,
            ModelKind::Ecosystem => self.settings.colouring,
        }
    }

    /// The look of a board on show that follows `before`. Compared boards share one scale.
    pub fn look<'w>(&self, before: Option<&'w World>) -> Look<'w> {
        let mut look = Look::of(self.tab().shown_world(), self.colouring(), before);
        let twin = self.comparing().and(self.document().frame().twin.as_ref());
        if let Some([least, greatest]) = twin.and_then(|twin| twin.world.life_scale()) {
            look.lives = [look.lives[0].min(least), look.lives[1].max(greatest)];
        }
        look
    }

    /// Whether the command can be given now. Its buttons are greyed out while it cannot.
    pub fn allows(&self, command: impl Into<Command>) -> bool {
        self.obstacle_to(command.into()).is_none()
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
            View(ShowLabels) => settings.labels,
            View(MarkDifferences) => settings.mark_differences,
            View(ColourBySpecies) => self.colouring() == Colouring::Species,
            View(ColourByLife) => self.colouring() == Colouring::Life,
            View(ColourByChange) => self.colouring() == Colouring::Change,
            View(PlotExtremes) => settings.plot_extremes,
            View(PlotHistogram) => settings.plot_histogram,
            View(Follow) => settings.follow,
            View(SystemTheme) => settings.theme == Theme::System,
            View(LightTheme) => settings.theme == Theme::Light,
            View(DarkTheme) => settings.theme == Theme::Dark,
            View(HighContrast) => settings.theme == Theme::HighContrast,
            _ => command == command_for(self.paste_mode()),
        }
    }
}
