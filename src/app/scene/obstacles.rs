//! Why a command cannot be given just now.

use super::{BoardActivity, Scene};
use crate::app::commands::{Command, names::*};
use crate::document::UndoDirection;
use crate::search::searchable;
use crate::words::{Message, msg};
use crate::world::Model;

impl Scene<'_> {
    /// Says what stands in the way of `command`, if anything does.
    pub fn obstacle_to(&self, command: Command) -> Option<Message> {
        match &self.tab().class {
            Some(class) if class.run.is_some() && command.needs_a_class() => {
                Some(msg!("obstacle-marking"))
            }
            Some(_) if !command.suits_a_class() => Some(msg!("obstacle-class")),
            None if command.needs_a_class() => Some(msg!("obstacle-no-class")),
            _ => self.obstacle_in_model(command).or_else(|| self.obstacle_for_now(command)),
        }
    }

    /// Says why `command` makes no sense for the world's model or, in Life, for its rule.
    fn obstacle_in_model(&self, command: Command) -> Option<Message> {
        Some(match (self.world().model(), command) {
            (
                Model::Life(_),
                ChooseTool(TypeLives)
                | View(ColourBySpecies | ColourByLife | ColourByChange | NextColouring)
                | View(PlotExtremes | PlotHistogram),
            ) => msg!("obstacle-for-ecosystem"),
            (_, Run(FindParent) | Study(Search)) => searchable(self.world()).err()?.message(),
            (Model::Life(life), View(Ages)) if life.rule().states() > 2 => msg!("obstacle-states"),
            (Model::Life(life), Study(Check)) if !life.rule().is_two_state_table() => {
                msg!("check-needs-plain-rule", rule = life.rule().short_name())
            }
            (
                Model::Ecosystem(_),
                Edit(Rules | EditShapes | ShrinkSelection | RewindSelection)
                | ChooseTool(PlaceLabel)
                | Edit(PasteOr | PasteCopy | PasteXor | PasteAnd | NextPasteMode)
                | Study(Identify | SearchSoups)
                | View(Ages | ShowLabels),
            ) => msg!("obstacle-for-life"),
            (Model::Life(_) | Model::Ecosystem(_), _) => return None,
        })
    }

    /// Says what `command` lacks in the present state of the tab.
    fn obstacle_for_now(&self, command: Command) -> Option<Message> {
        let document = self.document();
        let (start, end) = document.timeline(|timeline| (timeline.start(), timeline.end()));
        // An edit that is still being made can be undone as soon as it is asked for.
        let has_step =
            |direction| self.tab().next_step_name(direction).is_some() || !self.tab().is_settled();
        let has_selection = self.board.selection.is_some();
        let has_floating_clip =
            matches!(self.board.activity, BoardActivity::Stamping | BoardActivity::Pasting);
        let is_bounded = self.world().bounded_area().is_some();
        let case = document.current_case();
        Some(match command {
            Edit(Undo) if !has_step(UndoDirection::Undo) => msg!("obstacle-no-undo"),
            Edit(Redo) if !has_step(UndoDirection::Redo) => msg!("obstacle-no-redo"),
            Edit(Cut | ShrinkSelection) if !has_selection => msg!("obstacle-no-selection"),
            Edit(RotateClockwise | RotateAnticlockwise | FlipLeftRight | FlipTopBottom)
            | Edit(AdvanceSelection | RewindSelection)
                if !has_selection && !has_floating_clip =>
            {
                msg!("obstacle-no-selection")
            }
            Edit(Place) if !has_floating_clip => msg!("obstacle-not-pasting"),
            Edit(OpenPasted) if self.board.activity != BoardActivity::Pasting => {
                msg!("obstacle-not-pasting")
            }
            // From the first turn a step back offers a search, in the bar that a presentation hides.
            Run(StepBack) if self.allows(FindParent) && !self.controls.shows_only_the_board() => {
                return None;
            }
            Run(Reset | StepBack | Rewind) | Edit(MakeStart) if self.tab().is_at_start() => {
                msg!("obstacle-first-turn")
            }
            Run(FindParent) if !self.tab().is_at_start() => msg!("obstacle-not-first-turn"),
            Run(ToEnd) if document.target_turn() >= end => msg!("obstacle-last-turn"),
            File(ExportLoop) if self.looping().is_none() => msg!("obstacle-no-cycle"),
            File(ExportPlotSvg | ExportPlotPng) if end == start => msg!("obstacle-no-run"),
            Case(DeleteCase | MoveCaseEarlier | MoveCaseLater | PreviousCase | NextCase)
                if document.case_count() == 1 =>
            {
                msg!("obstacle-one-case")
            }
            Case(MoveCaseEarlier | PreviousCase) if case == 0 => msg!("obstacle-first-case"),
            Case(MoveCaseLater | NextCase) if case + 1 == document.case_count() => {
                msg!("obstacle-last-case")
            }
            View(Follow) if is_bounded => msg!("obstacle-bounded"),
            Study(Check) if !is_bounded => msg!("obstacle-endless"),
            Study(Exercise) if self.workspace.marking.run().is_none() => msg!("obstacle-no-test"),
            Study(StopComparing) | View(MarkDifferences) if document.comparing().is_none() => {
                msg!("obstacle-not-comparing")
            }
            _ => return None,
        })
    }
}
