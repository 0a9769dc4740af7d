//! What each command does, and when it can.

use egui::ViewportCommand;

use super::canvas::{LARGEST_BRUSH, Tool};
use super::commands::Command::{self, *};
use super::dialogs::{CellForm, Dialog};
use super::export_form::ExportForm;
use super::files::Purpose;
use super::intent::Intent;
use super::library::LibraryForm;
use super::settings::{SCALES, Theme};
use super::side::RunMode;
use super::{App, Notice, theme};
use crate::document::{Activity, Direction};
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::geometry::{Rect, Transform, pos, size};
use crate::world::{Edit, Scatter, fresh_seed};

/// Enlarging stops before the window has fewer points than its controls need.
const LEAST_ROOM: egui::Vec2 = egui::vec2(700.0, 440.0);

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let (document, canvas) = (&self.tab().document, &self.tab().canvas);
        match command {
            Undo => document.next_step(Direction::Undo).is_some(),
            Redo => document.next_step(Direction::Redo).is_some(),
            Cut => canvas.selection.is_some(),
            RotateClockwise | RotateAnticlockwise | FlipLeftRight | FlipTopBottom => {
                canvas.selection.is_some() || canvas.floating.is_some()
            }
            SetCell => document.world().ecosystem().is_some(),
            Reset | StepBack | Rewind => document.cursor() > document.timeline(|timeline| timeline.start()),
            ToEnd => document.cursor() < document.timeline(|timeline| timeline.end()),
            Follow => document.world().area().is_none(),
            Check => document.world().area().is_some(),
            _ => true,
        }
    }

    pub(super) fn execute(&mut self, command: Command) {
        // Anything but a look around leads back from a checked output to the user's own world.
        if self.tab().review.is_some() && !command.only_looks() {
            self.tab_mut().set_review(None);
        }
        if self.is_enabled(command) {
            self.settings.follow &= !command.moves_camera();
            let result = self.try_execute(command);
            self.report(result);
        }
    }

    fn try_execute(&mut self, command: Command) -> Result<()> {
        let tab = &mut self.tabs[self.model as usize];
        let (document, canvas) = (&mut tab.document, &mut tab.canvas);
        let centre = canvas.camera.screen.center();
        match command {
            New => self.guard(Intent::New),
            Open => self.pick(Purpose::Open),
            Library => self.dialog = Some(Dialog::Library(LibraryForm::new(self.model))),
            Save => self.save(None),
            SaveAs => self.pick(Purpose::Save { then: None }),
            ExportHistory => self.offer_export(&self.export_form(None)),
            ExportRange => self.dialog = Some(Dialog::Export(self.export_form(None))),
            ExportPng => self.dialog = Some(Dialog::Export(self.export_form(Some(Format::Png)))),
            ExportGif => self.dialog = Some(Dialog::Export(self.export_form(Some(Format::Gif)))),
            ExportCsv => self.dialog = Some(Dialog::Export(self.export_form(Some(Format::Csv)))),
            Quit => self.guard(Intent::Quit),

            Undo | Redo => {
                (canvas.gesture, canvas.selection, self.notice) = (None, None, None);
                document.cross(if command == Undo { Direction::Undo } else { Direction::Redo });
            }
            Cut | Copy => self.copy(command == Cut),
            Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            SelectAll => {
                (canvas.selection, self.tool) =
                    (Some(document.world().extent()).filter(|all| all.size().cells() > 0), Tool::Select)
            }
            RotateClockwise => self.transform(Transform::Clockwise)?,
            RotateAnticlockwise => self.transform(Transform::Anticlockwise)?,
            FlipLeftRight => self.transform(Transform::LeftRight)?,
            FlipTopBottom => self.transform(Transform::TopBottom)?,
            Clear => {
                let (whole, ink) = (document.world().extent(), document.world().blank_ink());
                self.edit_selection_or("clear", whole, |area| Edit::Paint { areas: vec![area], ink })?;
            }
            FillAtRandom => self.fill_at_random()?,
            SetCell => {
                self.dialog = CellForm::new(document.world(), canvas.cursor.unwrap_or_default()).map(Dialog::Cell)
            }

            Draw | Line | Rectangle | Fill | Pick | Select | Pan => {
                (self.tool, canvas.gesture, self.notice) = (Tool::of(command).unwrap_or(self.tool), None, None);
            }
            LargerBrush => self.brush_size = (self.brush_size + 1).min(LARGEST_BRUSH),
            SmallerBrush => self.brush_size = (self.brush_size - 1).max(1),
            KeyboardCursor => {
                let middle = document
                    .world()
                    .room_for(size(1, 1), canvas.hovered.unwrap_or(canvas.camera.world_from_screen(centre)));
                (canvas.cursor, canvas.gesture, self.notice) = (middle.filter(|_| canvas.cursor.is_none()), None, None);
            }
            UseTool => self.use_tool_at_cursor(),

            PlayPause if document.is_playing() => document.pause(),
            PlayPause => document.play(None),
            Rewind => document.rewind(),
            Step => document.seek(document.cursor() + 1),
            StepBack => document.seek(document.cursor() - 1),
            RunTurns => {
                let until = document.world().turn_after(self.panel.turns)?;
                match self.panel.mode {
                    RunMode::StepByStep => document.play(Some(until)),
                    RunMode::ResultOnly => document.seek(until),
                }
            }
            Reset => document.seek(0),
            ToEnd => document.seek(document.timeline(|timeline| timeline.end())),
            GoTo => self.go_to_wants_focus = true,
            Faster => self.throttle.nudge(1.0),
            Slower => self.throttle.nudge(-1.0),
            Check => self.dialog = Some(Dialog::Check(tab.check_form)),
            Cancel => self.cancel(),

            ZoomIn => canvas.camera.zoom_about(centre, 2.0),
            ZoomOut => canvas.camera.zoom_about(centre, 0.5),
            Fit => canvas.camera.fitting = true,
            Left => self.arrow(pos(-1, 0)),
            Right => self.arrow(pos(1, 0)),
            Up => self.arrow(pos(0, -1)),
            Down => self.arrow(pos(0, 1)),
            Follow | PauseAtOutcome | Explain | MarkChanged | MarkComing | ShowPlot | ShowPanel => {
                self.settings.switch(command).into_iter().for_each(|on| *on = !*on);
            }
            SystemTheme | LightTheme | DarkTheme => {
                self.settings.theme = Theme::of(command).unwrap_or(Theme::System);
                self.apply_settings();
            }
            Enlarge => self.rescale(self.settings.scale + 0.1)?,
            Shrink => self.rescale(self.settings.scale - 0.1)?,
            NormalSize => self.rescale(1.0)?,
            Help => self.dialog = Some(Dialog::Shortcuts),
        }
        Ok(())
    }

    fn export_form(&self, format: Option<Format>) -> ExportForm {
        ExportForm::new(
            &self.tab().document,
            format,
            self.panel.turns,
            theme::colours(self.ctx.theme() == egui::Theme::Dark).board,
        )
    }

    /// Ends one thing at a time, the most pressing first.
    fn cancel(&mut self) {
        let tab = &mut self.tabs[self.model as usize];
        if !self.jobs.is_empty() {
            self.jobs[0].task.progress().cancel();
        } else if matches!(tab.document.activity(), Activity::Seeking { .. } | Activity::Applying { .. }) {
            tab.document.pause();
        } else if tab.canvas.gesture.take().is_none()
            && tab.canvas.floating.take().is_none()
            && tab.canvas.selection.take().is_none()
        {
            tab.document.pause();
            (tab.canvas.cursor, self.notice) = (None, None);
        }
    }

    fn rescale(&mut self, scale: f32) -> Result<()> {
        let scale = ((scale * 10.0).round() / 10.0).clamp(*SCALES.start(), *SCALES.end());
        let room = self.ctx.content_rect().size() * self.ctx.zoom_factor() / scale;
        if scale > self.settings.scale.max(1.0) && (room - LEAST_ROOM).min_elem() < 0.0 {
            return Err(Error::Invalid("make the window larger to enlarge further".into()));
        }
        self.settings.scale = scale;
        self.apply_settings();
        Ok(())
    }

    /// An edit of the whole world is a new beginning, so the run starts again from it.
    fn edit_selection_or(&mut self, name: &str, whole: Rect, edit: impl FnOnce(Rect) -> Edit) -> Result<()> {
        let tab = self.tab_mut();
        match tab.canvas.selection {
            Some(area) => tab.document.edit(name, edit(area)),
            None => tab.document.restart_with(name, edit(whole)),
        }
    }

    fn fill_at_random(&mut self) -> Result<()> {
        let (world, seed) = (self.tab().document.world(), self.panel.seed.unwrap_or_else(fresh_seed));
        let scatter = match world.life() {
            Some(_) => Scatter::Life { probability: self.panel.probability },
            None => Scatter::Ecosystem { lives: self.panel.lives.clone() },
        };
        let whole =
            world.area().unwrap_or(world.extent().union(Rect::new(world.extent().centre(), size(0, 0)).grown(16)));
        self.edit_selection_or("random fill", whole, |area| Edit::Scatter { area, scatter, seed })?;
        self.notice = Some(Notice::info(format!("Filled with seed {seed}. The same seed gives the same cells again.")));
        Ok(())
    }
}
