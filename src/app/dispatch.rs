//! The one place where a click or a key becomes a change.

use egui::ViewportCommand;

use super::action::Action;
use super::commands::Command::{self, *};
use super::controls::{LARGEST_BRUSH, Length, PASTE_MODES, Tool, paste_mode_of};
use super::dialogs::{
    CheckDialog, Dialog, ExerciseDialog, ExerciseGoal, ExportDialog, LibraryDialog, NotesDialog,
    PaletteDialog, RulesDialog, RulesPage, order_of_one_loop,
};
use super::scene::{Room, Scene};
use super::settings::{LEAST_ROOM, SCALES, Theme};
use super::widgets::Say;
use super::{App, chart, theme};
use crate::document::{Cases, Direction, Operation, Span, StepName};
use crate::error::{Error, Result};
use crate::export::Look;
use crate::formats::Format;
use crate::geometry::{Pos, Transform, pos};
use crate::judge::SourceLanguage;
use crate::words::msg;
use crate::workspace::{
    ExportOrder, LabPage, LabRequest, Notice, Request, SaveKind, Subject, TestRequest, Travel,
};
use crate::world::Clip;

impl App {
    pub(super) fn dispatch(&mut self, action: Action) {
        if let Err(error) = self.try_dispatch(action) {
            self.workspace.tell(Notice::problem(error));
        }
    }

    fn try_dispatch(&mut self, action: Action) -> Result<()> {
        let workspace = &mut self.workspace;
        match action {
            Action::Command(command) => return self.execute(command),
            Action::Request(request) => workspace.request(request),
            Action::ShowTab(tab) => workspace.show_tab(tab),
            Action::CloseTab(tab) => workspace.close_tab(tab),
            Action::ShowModel(model) => workspace.show_model(model),
            Action::Open(path) => workspace.open(path),
            Action::Drop(path) if SourceLanguage::of(&path).is_some() => {
                let terms = self.storage.settings.exercise.terms()?;
                workspace.request_test(TestRequest::Begin(Subject::Program, path, terms));
            }
            Action::Drop(path) => workspace.open(path),
            Action::Test(request) => workspace.request_test(request),
            Action::SetExercise(exercise) => self.storage.settings.exercise = exercise,
            Action::Lab(request) => workspace.request_of_lab(request),
            Action::AddFolder => workspace.ask_for_a_library_folder(),
            Action::ForgetFolder(folder) => {
                self.storage.settings.library.retain(|own| *own != folder)
            }
            Action::CopyText(text, notice) => {
                self.ctx.copy_text(text);
                workspace.tell(Notice::success(notice));
            }
            Action::OpenWorld(file) => workspace.open_world(*file),
            Action::Stamp(file) => self.canvas().float(Clip::of(&file.cases[0].world)?, None),
            Action::Paste(text) => workspace.paste(text),
            Action::CopyFigure(order) => workspace.copy_figure(&order),
            Action::Answer(answer) => workspace.answer(answer),
            Action::AcceptOffer => workspace.accept_offer(),
            Action::DismissNotice => workspace.dismiss_notice(),
            Action::GivePath(Some(path)) => workspace.give_path(path),
            Action::GivePath(None) => workspace.decline_path(),
            Action::TypeThePath => workspace.type_the_path(),
            Action::Complain(problem) => workspace.tell(Notice::problem(problem)),
            Action::SetRandom(random) => workspace.tab_mut().random = random,
            Action::SetBrush(brush) => self.controls.brush = brush,
            Action::SetPace(pace) => self.controls.pace = pace,
            Action::SetPalette(palette) => {
                self.storage.settings.palette = palette;
                self.apply_settings();
            }
            Action::SetLanguage(language) => {
                self.storage.settings.language = language;
                self.apply_settings();
            }
        }
        Ok(())
    }

    fn execute(&mut self, command: Command) -> Result<()> {
        // Anything but a look around leads back from a checked output to the user's own world.
        if !command.only_looks()
            && self.workspace.tab_mut().review.take().is_some()
            && command == Cancel
        {
            return Ok(());
        }
        let board = self.canvas().facts();
        let room = self.room();
        let scene = Scene {
            workspace: &self.workspace,
            settings: &self.storage.settings,
            controls: &self.controls,
            board,
            room,
            shows_plot: self.panels.shows_plot(self.workspace.tab(), false),
        };
        if !scene.allows(command) {
            return Ok(());
        }
        if let Some(dialog) = dialog_for(command, &scene, &self.ctx) {
            self.dialogs.open(dialog);
        } else if let Some(request) = request_for(command, &scene, &self.ctx) {
            if matches!(request, Request::Step(_)) {
                self.canvas().let_go();
            }
            self.workspace.request(request);
        } else if command == NextPasteMode {
            let after = PASTE_MODES
                .iter()
                .cycle()
                .skip_while(|(_, mode)| *mode != scene.paste_mode())
                .nth(1);
            self.controls.paste_mode = after.map(|&(_, mode)| mode);
        } else {
            self.storage.settings.follow &= !command.moves_camera();
            return self.change_the_window(command, room);
        }
        Ok(())
    }

    /// The commands that are neither a dialog nor a request to the tab.
    fn change_the_window(&mut self, command: Command, room: Room) -> Result<()> {
        let world = self.workspace.tab().shown_world().clone();
        match command {
            New => self.workspace.open_blank(),
            Open => self.workspace.ask_what_to_open(),
            CloseTab => self.workspace.close_tab(self.workspace.tab().id),
            NextTab => self.workspace.show_neighbour(1),
            PreviousTab => self.workspace.show_neighbour(-1),
            Quit => self.workspace.quit(),

            TestProgram => self
                .workspace
                .request_test(TestRequest::ChooseProgram(self.storage.settings.exercise.terms()?)),
            ExportPlotSvg => self.export_plot(Format::Svg),
            ExportPlotPng => self.export_plot(Format::Png),
            Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            OpenPasted => self
                .canvas()
                .take_pasted_file()
                .into_iter()
                .for_each(|file| self.workspace.open_world(file)),
            SelectAll => {
                self.canvas().select(world.extent());
                self.controls.tool = Tool::Select;
            }
            ShrinkSelection => self.canvas().shrink_selection(&world)?,
            AdvanceSelection => self
                .canvas()
                .advance(&world)?
                .into_iter()
                .for_each(|request| self.workspace.request(request)),
            Census => self.workspace.request_of_lab(LabRequest::Show(Some(LabPage::Census))),
            SearchSoups => self.workspace.request_of_lab(LabRequest::Show(Some(LabPage::Soups))),
            Sweep => self.workspace.request_of_lab(LabRequest::Show(Some(LabPage::Sweep))),
            RotateClockwise => self.transform(Transform::Clockwise)?,
            RotateAnticlockwise => self.transform(Transform::Anticlockwise)?,
            FlipLeftRight => self.transform(Transform::LeftRight)?,
            FlipTopBottom => self.transform(Transform::TopBottom)?,
            LargerBrush => {
                self.controls.brush.side = (self.controls.brush.side + 1).min(LARGEST_BRUSH)
            }
            SmallerBrush => self.controls.brush.side = (self.controls.brush.side - 1).max(1),
            KeyboardCursor => self.canvas().toggle_cursor(&world),
            UseTool => self.canvas().click_at_cursor(),
            Left => self.arrow(pos(-1, 0))?,
            Right => self.arrow(pos(1, 0))?,
            Up => self.arrow(pos(0, -1))?,
            Down => self.arrow(pos(0, 1))?,
            GoTo => self.panels.focus_turn(),
            Faster => self.controls.pace.nudge(1.0, &world),
            Slower => self.controls.pace.nudge(-1.0, &world),
            Cancel => self.cancel(),
            ZoomIn => self.canvas().camera.zoom_by(2.0),
            ZoomOut => self.canvas().camera.zoom_by(0.5),
            Fit => self.canvas().camera.fitting = true,
            Present => self.present(!self.controls.is_presenting),
            ShowPanel if room.is_narrow => self.panels.toggle_drawer(),
            ShowPlot => {
                self.storage.settings.plot = self.panels.toggle_plot(self.workspace.tab().id)
            }
            Enlarge => self.rescale(self.storage.settings.scale + 0.1)?,
            Shrink => self.rescale(self.storage.settings.scale - 0.1)?,
            NormalSize => self.rescale(1.0)?,
            _ if let Some(tool) = Tool::of(command) => {
                self.controls.tool = tool;
                self.canvas().change_tool(tool);
            }
            _ if let Some(mode) = paste_mode_of(command) => self.controls.paste_mode = Some(mode),
            _ if let Some(theme) = Theme::of(command) => {
                self.storage.settings.theme = theme;
                self.apply_settings();
            }
            _ => self.storage.settings.toggle(command),
        }
        Ok(())
    }

    fn export_plot(&mut self, format: Format) {
        let chart = chart::of(
            &self.workspace.tab().document,
            self.language(),
            &theme::Colours::for_paper(),
        );
        self.workspace.export_chart(chart, format, self.language());
    }

    fn arrow(&mut self, step: Pos) -> Result<()> {
        let world = self.workspace.tab().shown_world().clone();
        if self.workspace.tab().review.is_some() {
            self.canvas().pan_towards(step);
        } else if let Some(request) = self.canvas().arrow(step, &world)? {
            self.workspace.request(request);
        }
        Ok(())
    }

    fn transform(&mut self, transform: Transform) -> Result<()> {
        let world = self.workspace.tab().document.world().clone();
        let request = self.canvas().transform(transform, &world)?;
        request.into_iter().for_each(|request| self.workspace.request(request));
        Ok(())
    }

    fn present(&mut self, is_presenting: bool) {
        self.controls.is_presenting = is_presenting;
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_presenting));
    }

    /// Ends one thing at a time, the most pressing first.
    fn cancel(&mut self) {
        if self.workspace.cancel() || self.panels.close_drawer() || self.canvas().cancel() {
            return;
        }
        match self.controls.is_presenting {
            true => self.present(false),
            false => self.workspace.request(Request::Travel(Travel::Pause)),
        }
        self.workspace.dismiss_notice();
    }

    fn rescale(&mut self, scale: f32) -> Result<()> {
        let scale = ((scale * 10.0).round() / 10.0).clamp(*SCALES.start(), *SCALES.end());
        let room = self.ctx.content_rect().size() * self.ctx.zoom_factor() / scale;
        if scale > self.storage.settings.scale.max(1.0)
            && (room - egui::Vec2::from(LEAST_ROOM)).min_elem() < 0.0
        {
            return Err(Error::Invalid(msg!("window-too-small-to-enlarge")));
        }
        self.storage.settings.scale = scale;
        self.apply_settings();
        Ok(())
    }
}

fn dialog_for(command: Command, scene: &Scene, ctx: &egui::Context) -> Option<Dialog> {
    Some(match command {
        Library => {
            Dialog::Library(Box::new(LibraryDialog::new(scene.tab().model(), ctx.language())))
        }
        Export => Dialog::Export(Box::new(ExportDialog::new(scene, Format::Pdf))),
        ExportPng => Dialog::Export(Box::new(ExportDialog::new(scene, Format::Png))),
        ExportGif => Dialog::Export(Box::new(ExportDialog::new(scene, Format::Gif))),
        Check => Dialog::Check(CheckDialog::recall(ctx)),
        MarkClass => {
            Dialog::Exercise(Box::new(ExerciseDialog::new(ExerciseGoal::MarkAClass, scene)))
        }
        Exercise => Dialog::Exercise(Box::new(ExerciseDialog::new(ExerciseGoal::Revise, scene))),
        Rules | EditShapes => {
            let page = if command == Rules { RulesPage::WellKnown } else { RulesPage::Shapes };
            Dialog::Rules(Box::new(RulesDialog::new(
                scene.world().rule()?,
                page,
                scene.tab().rule_finder(),
                ctx.language(),
            )))
        }
        Notes => Dialog::Notes(NotesDialog::new(scene.document().about())),
        Palette => Dialog::Palette(PaletteDialog::default()),
        Help => Dialog::Shortcuts,
        _ => return None,
    })
}

fn request_for(command: Command, scene: &Scene, ctx: &egui::Context) -> Option<Request> {
    let (document, selection, pace) =
        (scene.document(), scene.board.selection, scene.controls.pace);
    let case = document.current_case();
    Some(match command {
        Save => Request::Save(SaveKind::InPlace),
        SaveAs => Request::Save(SaveKind::As),
        SaveAsProject => Request::Save(SaveKind::AsProject),
        SaveTurn => Request::Save(SaveKind::ThisTurn),
        ExportHistory => {
            let span = Span::Whole { turns: pace.turns };
            Request::Export(Box::new(ExportOrder {
                format: None,
                span,
                cases: Cases::All,
                look: Look::default(),
            }))
        }
        ExportLoop => Request::Export(Box::new(order_of_one_loop(scene, ctx))),
        Undo => Request::Step(Direction::Undo),
        Redo => Request::Step(Direction::Redo),
        Cut => Request::Cut(selection?),
        Copy => Request::Copy(selection),
        Clear => Request::Clear(selection),
        FillAtRandom => Request::FillAtRandom(selection),
        MakeStart => Request::Operate(StepName::NewStart, Operation::Restart(None)),
        AddCase => Request::Operate(StepName::NewCase, Operation::AddCase),
        DuplicateCase => Request::Operate(StepName::NewCase, Operation::DuplicateCase),
        DeleteCase => Request::Operate(StepName::CaseDeletion, Operation::DeleteCase),
        MoveCaseBack => Request::Operate(StepName::CaseOrder, Operation::MoveCase(case - 1)),
        MoveCaseOn => Request::Operate(StepName::CaseOrder, Operation::MoveCase(case + 1)),
        PreviousCase => Request::ShowCase(case - 1),
        NextCase => Request::ShowCase(case + 1),
        PlayPause => Request::Travel(match pace.length {
            _ if document.is_playing() => Travel::Pause,
            Length::UntilPaused => Travel::Play(None),
            Length::StepByStep => Travel::Play(Some(pace.turns)),
            Length::ResultOnly => Travel::By(pace.turns as i64),
        }),
        RunTurns if pace.length == Length::ResultOnly => {
            Request::Travel(Travel::By(pace.turns as i64))
        }
        RunTurns => Request::Travel(Travel::Play(Some(pace.turns))),
        Rewind => Request::Travel(Travel::Rewind),
        Step => Request::Travel(Travel::By(1)),
        StepBack => Request::Travel(Travel::By(-1)),
        Reset => Request::Travel(Travel::To(0)),
        ToEnd => Request::Travel(Travel::ToEnd),
        _ => return None,
    })
}
