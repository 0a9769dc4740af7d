//! What each command does, and when it can.

use egui::{ViewportCommand, vec2};

use super::commands::Command;
use super::dialogs::{CellForm, Dialog};
use super::export_form::ExportForm;
use super::files::{Intent, Purpose};
use super::side::RunMode;
use super::{App, Notice};
use crate::document::Direction;
use crate::error::Result;
use crate::geometry::{Rect, size};
use crate::world::{Edit, Scatter, fresh_seed};

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let document = &self.tab().document;
        match command {
            Command::Undo => document.next_step(Direction::Undo).is_some(),
            Command::Redo => document.next_step(Direction::Redo).is_some(),
            Command::SetCell => document.world().ecosystem().is_some(),
            Command::Reset | Command::StepBack | Command::Rewind => {
                document.cursor() > document.timeline(|timeline| timeline.start())
            }
            Command::ToEnd => document.cursor() < document.timeline(|timeline| timeline.end()),
            Command::Follow => document.world().area().is_none(),
            Command::Check => document.world().area().is_some(),
            _ => true,
        }
    }

    pub(super) fn execute(&mut self, command: Command) {
        if self.is_enabled(command)
            && let Err(error) = self.try_execute(command)
        {
            self.notice = Some(Notice::problem(error));
        }
    }

    fn try_execute(&mut self, command: Command) -> Result<()> {
        let tab = &mut self.tabs[self.model as usize];
        // Anything but a look around leads back from a checked output to the user's own world.
        if tab.review.is_some() && !command.only_looks() {
            tab.set_review(None);
        }
        self.view.follow &= !command.moves_camera();
        let (document, camera) = (&mut tab.document, &mut tab.canvas.camera);
        match command {
            Command::New => self.guard(Intent::New),
            Command::Open => self.pick(Purpose::Open),
            Command::Save => self.save(None),
            Command::SaveAs => self.pick(Purpose::Save { then: None }),
            Command::ExportHistory => self.offer_export(ExportForm::new(&self.tab().document, self.panel.turns)),
            Command::ExportRange => self.dialog = Some(Dialog::Export(ExportForm::new(document, self.panel.turns))),
            Command::Quit => self.guard(Intent::Quit),

            Command::Undo => document.cross(Direction::Undo),
            Command::Redo => document.cross(Direction::Redo),
            Command::Copy => self.copy(),
            Command::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Clear => {
                let world = document.world();
                document.restart_with("clear", Edit::Paint { areas: vec![world.extent()], ink: world.blank_ink() })?;
            }
            Command::FillAtRandom => self.fill_at_random()?,
            Command::SetCell => self.dialog = CellForm::new(document.world(), Default::default()).map(Dialog::Cell),

            Command::PlayPause if document.is_playing() => document.pause(),
            Command::PlayPause => document.play(None),
            Command::Step => document.seek(document.cursor() + 1),
            Command::RunTurns => {
                let until = document.world().turn_after(self.panel.turns)?;
                match self.panel.mode {
                    RunMode::StepByStep => document.play(Some(until)),
                    RunMode::ResultOnly => document.seek(until),
                }
            }
            Command::Reset => document.seek(0),
            Command::StepBack => document.seek(document.cursor() - 1),
            Command::Rewind => document.rewind(),
            Command::ToEnd => document.seek(document.timeline(|timeline| timeline.end())),
            Command::GoTo => self.go_to_wants_focus = true,
            Command::Check => self.dialog = Some(Dialog::Check(tab.check_form)),
            Command::Follow
            | Command::PauseAtOutcome
            | Command::Explain
            | Command::MarkChanged
            | Command::MarkComing
            | Command::ShowPlot => {
                self.view.switch(command).into_iter().for_each(|on| *on = !*on);
            }
            Command::Faster => self.throttle.nudge(1.0),
            Command::Slower => self.throttle.nudge(-1.0),
            Command::Cancel => {
                document.pause();
                self.jobs.iter().for_each(|job| job.task.progress().cancel());
            }

            Command::ZoomIn => camera.zoom_about(camera.screen.center(), 2.0),
            Command::ZoomOut => camera.zoom_about(camera.screen.center(), 0.5),
            Command::Fit => camera.fitting = true,
            Command::Left => camera.pan(vec2(60.0, 0.0)),
            Command::Right => camera.pan(vec2(-60.0, 0.0)),
            Command::Up => camera.pan(vec2(0.0, 60.0)),
            Command::Down => camera.pan(vec2(0.0, -60.0)),
        }
        Ok(())
    }

    /// A fill of the whole board is a new beginning, so the run starts again from it.
    fn fill_at_random(&mut self) -> Result<()> {
        let (document, panel) = (&mut self.tabs[self.model as usize].document, &self.panel);
        let seed = panel.seed.unwrap_or_else(fresh_seed);
        let scatter = match document.world().life() {
            Some(_) => Scatter::Life { probability: panel.probability },
            None => Scatter::Ecosystem { lives: panel.lives.clone() },
        };
        let world = document.world();
        let area =
            world.area().unwrap_or(world.extent().union(Rect::new(world.extent().centre(), size(0, 0)).grown(16)));
        document.restart_with("random fill", Edit::Scatter { area, scatter, seed })?;
        self.notice = Some(Notice::info(format!("Filled with seed {seed}. The same seed gives the same world again.")));
        Ok(())
    }
}
