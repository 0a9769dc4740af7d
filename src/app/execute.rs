//! Carries out each [`Command`], with one exhaustive match for each group.

// A command without an arm must not compile.
#![deny(clippy::wildcard_enum_match_arm)]

use egui::ViewportCommand;

use super::action::{Action, LinkOrder};
use super::canvas::TimeStep;
use super::commands::names::*;
use super::commands::{
    CaseCommand, Command, DrawingCommand, EditCommand, FileCommand, RunCommand, StudyCommand,
    TeachCommand, ViewCommand,
};
use super::controls::{LARGEST_BRUSH, RunLength, Tool};
use super::dialogs::{
    CheckDialog, CompareDialog, Dialog, ExerciseDialog, ExerciseGoal, ExportDialog, LibraryDialog,
    NotesDialog, PaletteDialog, RulesDialog, RulesPage, SiteDialog, order_of_one_loop,
};
use super::exercise::{Audience, ExerciseSettings};
use super::scene::Scene;
use super::settings::{MIN_WINDOW_SIZE, SCALES, Theme};
use super::{App, chart, theme};
use crate::document::{CaseSelection, Operation, TurnSpan, UndoDirection, UndoStepName};
use crate::error::{Error, Result};
use crate::export::PictureOptions;
use crate::formats::Format;
use crate::geometry::{Pos, Transform, pos};
use crate::render::Colouring;
use crate::words::msg;
use crate::workspace::{
    ClassRequest, CourseInput, Enrolment, ExportOrder, Handout, HandoutContent, LabPage,
    LabRequest, LinkForm, MarkingRequest, MarkingScope, Notice, PathKind, Request, SaveKind,
    Travel, offer_of_a_parent,
};
use crate::world::PasteMode;

impl App {
    /// Carries out `command`, or says why the scene does not allow it. A command that does not keep the tab's review
    /// ends the review first, and a command that moves the camera switches following off.
    pub(super) fn execute(&mut self, command: Command) -> Result<()> {
        if !command.keeps_review() {
            let was_reviewing = self.workspace.tabs.current_mut().review.take().is_some();
            if was_reviewing && command == View(Cancel) {
                return Ok(());
            }
        }
        // The scene reads the tab's canvas, which is made on first use.
        self.canvas();
        if let Some(reason) = self.scene().obstacle_to(command) {
            let command = self.language().say(command.label()).trim_end_matches('…').to_owned();
            self.workspace.prompts.tell(Notice::news(msg!("unavailable", command, reason)));
            return Ok(());
        }
        if command.moves_camera() {
            self.store.settings.follow = false;
        }
        match command {
            File(command) => self.execute_file(command),
            Edit(command) => self.execute_edit(command)?,
            Case(command) => self.execute_case(command),
            ChooseTool(tool) => {
                self.controls.tool = tool;
                self.store.settings.labels |= tool == Tool::PlaceLabel;
                self.canvas().change_tool(tool);
            }
            Drawing(command) => self.execute_drawing(command),
            Run(command) => self.execute_run(command),
            Study(command) => self.execute_study(command)?,
            Teach(command) => self.execute_teach(command),
            View(command) => self.execute_view(command)?,
        }
        Ok(())
    }

    fn execute_file(&mut self, command: FileCommand) {
        match command {
            New => self.workspace.files.open_blank(self.workspace.tabs.current()),
            Open => self.workspace.ask_what_to_open(),
            Library => {
                let model = self.workspace.tabs.current().model_kind();
                let dialog = LibraryDialog::new(model, self.language(), self.wake.clone());
                self.dialogs.open(Dialog::Library(Box::new(dialog)));
            }
            Save => self.workspace.request(Request::Save(SaveKind::InPlace)),
            SaveAs => self.workspace.request(Request::Save(SaveKind::As)),
            SaveAsProject => self.workspace.request(Request::Save(SaveKind::AsProject)),
            SaveTurn => self.workspace.request(Request::Save(SaveKind::ThisTurn)),
            Export => self.open_export_dialog(Format::Pdf),
            ExportPng => self.open_export_dialog(Format::Png),
            ExportGif => self.open_export_dialog(Format::Gif),
            ExportHistory => {
                let span = TurnSpan::Whole { turns: self.controls.turns };
                let options = PictureOptions::default();
                let order = ExportOrder {
                    format: None,
                    span,
                    cases: CaseSelection::All,
                    options,
                    has_twin: false,
                    has_labels: false,
                };
                self.workspace.request(Request::Export(Box::new(order)));
            }
            ExportLoop => {
                let order = order_of_one_loop(&self.scene(), &self.ctx);
                self.workspace.request(Request::Export(Box::new(order)));
            }
            ExportPlotSvg => self.export_plot(Format::Svg),
            ExportPlotPng => self.export_plot(Format::Png),
            CopyLink => self.dispatch(Action::CopyLink(LinkOrder::World(LinkForm::Address))),
            CopyFrame => self.dispatch(Action::CopyLink(LinkOrder::World(LinkForm::Frame))),
            SetSite => {
                let dialog = SiteDialog::new(self.store.settings.site.as_ref(), None);
                self.dialogs.open(Dialog::Site(dialog));
            }
            TypePaths => self.store.settings.type_paths ^= true,
            CloseTab => self.workspace.close_tab(self.workspace.tabs.current().id),
            NextTab => self.workspace.tabs.show_neighbour(1, &mut self.workspace.prompts),
            PreviousTab => self.workspace.tabs.show_neighbour(-1, &mut self.workspace.prompts),
            Quit => self.workspace.quit(),
        }
    }

    fn execute_edit(&mut self, command: EditCommand) -> Result<()> {
        let world = self.workspace.tabs.current().shown_world().clone();
        let selection = self.canvas().facts().selection;
        match command {
            Undo => self.undo_or_redo(UndoDirection::Undo),
            Redo => self.undo_or_redo(UndoDirection::Redo),
            Cut => {
                if let Some(area) = selection {
                    self.workspace.request(Request::Cut(area));
                }
            }
            Copy => self.workspace.request(Request::Copy(selection)),
            Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Place => self.canvas().place_floating(),
            OpenPasted => {
                if let Some(file) = self.canvas().take_pasted_file() {
                    self.workspace.tabs.open_world(file, &mut self.workspace.prompts);
                }
            }
            PasteOr => self.controls.paste_mode = Some(PasteMode::Or),
            PasteCopy => self.controls.paste_mode = Some(PasteMode::Copy),
            PasteXor => self.controls.paste_mode = Some(PasteMode::Xor),
            PasteAnd => self.controls.paste_mode = Some(PasteMode::And),
            NextPasteMode => {
                self.controls.paste_mode = Some(match self.scene().paste_mode() {
                    PasteMode::Or => PasteMode::Copy,
                    PasteMode::Copy => PasteMode::Xor,
                    PasteMode::Xor => PasteMode::And,
                    PasteMode::And => PasteMode::Or,
                });
            }
            SelectAll => {
                self.canvas().select(world.content_bounds());
                self.controls.tool = Tool::Select;
            }
            ShrinkSelection => self.canvas().shrink_selection(&world)?,
            AdvanceSelection => self.step_selection(TimeStep::Forward)?,
            RewindSelection => self.step_selection(TimeStep::Back)?,
            RotateClockwise => self.transform(Transform::Clockwise)?,
            RotateAnticlockwise => self.transform(Transform::Anticlockwise)?,
            FlipLeftRight => self.transform(Transform::FlipLeftRight)?,
            FlipTopBottom => self.transform(Transform::FlipTopBottom)?,
            Clear => self.workspace.request(Request::Clear(selection)),
            FillAtRandom => self.workspace.request(Request::FillAtRandom(selection)),
            MakeStart => {
                let restart = Request::Operate(UndoStepName::NewStart, Operation::Restart(None));
                self.workspace.request(restart);
            }
            Notes => {
                let dialog = NotesDialog::new(self.workspace.tabs.current().document.about());
                self.dialogs.open(Dialog::Notes(dialog));
            }
            Rules => self.open_rules_dialog(RulesPage::WellKnown),
            EditShapes => self.open_rules_dialog(RulesPage::Shapes),
        }
        Ok(())
    }

    /// Requests a change to the cases, or another case to show. The scene must allow `command`,
    /// since the first case has no case before it.
    fn execute_case(&mut self, command: CaseCommand) {
        let case = self.workspace.tabs.current().document.current_case();
        self.workspace.request(match command {
            AddCase => Request::Operate(UndoStepName::NewCase, Operation::AddCase),
            DuplicateCase => Request::Operate(UndoStepName::NewCase, Operation::DuplicateCase),
            DeleteCase => Request::Operate(UndoStepName::CaseDeletion, Operation::DeleteCase),
            MoveCaseEarlier => {
                Request::Operate(UndoStepName::CaseOrder, Operation::MoveCase(case - 1))
            }
            MoveCaseLater => {
                Request::Operate(UndoStepName::CaseOrder, Operation::MoveCase(case + 1))
            }
            PreviousCase => Request::ShowCase(case - 1),
            NextCase => Request::ShowCase(case + 1),
        });
    }

    fn execute_drawing(&mut self, command: DrawingCommand) {
        let world = self.workspace.tabs.current().shown_world().clone();
        let brush = &mut self.controls.brush;
        match command {
            LargerBrush => brush.side = (brush.side + 1).min(LARGEST_BRUSH),
            SmallerBrush => brush.side = (brush.side - 1).max(1),
            KeyboardCursor => self.canvas().toggle_cursor(&world),
            UseTool => self.canvas().click_at_cursor(),
        }
    }

    fn execute_run(&mut self, command: RunCommand) {
        let tab = self.workspace.tabs.current_mut();
        let pace = self.controls.pace(tab);
        match command {
            PlayPause if tab.document.is_playing() => self.travel(Travel::Pause),
            PlayPause if pace.length == RunLength::UntilPaused => self.travel(Travel::Play(None)),
            PlayPause | RunTurns => self.travel(match pace.length {
                RunLength::UntilPaused | RunLength::StepByStep => Travel::Play(Some(pace.turns)),
                RunLength::ResultOnly => Travel::By(pace.turns as i64),
            }),
            Step => self.travel(Travel::By(1)),
            LongStep => {
                let turns = pace.step(tab) as i64;
                self.travel(Travel::By(turns));
            }
            StepBack if tab.is_at_start() => self.workspace.prompts.tell(offer_of_a_parent()),
            StepBack => self.travel(Travel::By(-1)),
            FindParent => self.workspace.request(Request::FindStart(None)),
            Rewind => self.travel(Travel::Rewind),
            Reset => self.travel(Travel::To(0)),
            ToEnd => self.travel(Travel::ToEnd),
            GoTo => self.panels.transport.focus_turn(),
            Faster => self.controls.set_pace(pace.nudged(1.0, tab.shown_world()), tab),
            Slower => self.controls.set_pace(pace.nudged(-1.0, tab.shown_world()), tab),
            PauseAtOutcome => self.store.settings.pause_at_outcome ^= true,
        }
    }

    fn execute_study(&mut self, command: StudyCommand) -> Result<()> {
        match command {
            Identify => self.identify(),
            Census => self.workspace.request_lab(LabRequest::Show(Some(LabPage::Census))),
            SearchSoups => self.workspace.request_lab(LabRequest::Show(Some(LabPage::Soups))),
            Sweep => self.workspace.request_lab(LabRequest::Show(Some(LabPage::Sweep))),
            Search => self.workspace.request_lab(LabRequest::Show(Some(LabPage::Search))),
            Compare => {
                self.dialogs.open(Dialog::Compare(Box::new(CompareDialog::new(&self.scene()))))
            }
            StopComparing => self.workspace.request(Request::Compare(None)),
            Check if self.workspace.tabs.current().practising.is_some() => {
                self.workspace.check_practice(None);
            }
            Check => self.dialogs.open(Dialog::Check(CheckDialog::recall(&self.ctx))),
            TestProgram => {
                let assignment = self.proposed_exercise(Audience::OneProgram).to_assignment()?;
                self.workspace.request_marking(MarkingRequest::ChooseProgram(assignment));
            }
            Exercise => self.open_exercise_dialog(ExerciseGoal::Revise),
        }
        Ok(())
    }

    fn execute_teach(&mut self, command: TeachCommand) {
        let language = self.language();
        let tab = self.workspace.tabs.current();
        let late = CourseInput::Submissions(Enrolment::Into(tab.id));
        let book = tab.class.as_ref().map(|class| class.book.clone());
        let workspace = &mut self.workspace;
        match (command, book) {
            (SetExercise, _) => self.open_exercise_dialog(ExerciseGoal::Set),
            (OpenExercise, _) => {
                workspace.ask_for_course_input(CourseInput::Exercise, PathKind::File)
            }
            (Statement, _) => self.open_exercise_dialog(ExerciseGoal::Statement),
            (WriteCases, _) => self.open_exercise_dialog(ExerciseGoal::Cases),
            (LinkExercise, _) => self.open_exercise_dialog(ExerciseGoal::Link),
            (MarkClass, _) => self.open_exercise_dialog(ExerciseGoal::MarkAClass),
            (Exam, _) => self.open_exercise_dialog(ExerciseGoal::Exam),
            (AddLateZip, _) => workspace.ask_for_course_input(late, PathKind::File),
            (AddLateFolder, _) => workspace.ask_for_course_input(late, PathKind::Folder),
            (MarkAgain, _) => {
                workspace.request(Request::Class(ClassRequest::MarkAgain(MarkingScope::Everyone)));
            }
            (ClassExercise, Some(book)) => {
                let goal = ExerciseGoal::OfClass(workspace.tabs.current().id);
                let dialog =
                    ExerciseDialog::new(goal, ExerciseSettings::of(&book.assignment), &self.ctx);
                self.dialogs.open(Dialog::Exercise(Box::new(dialog)));
            }
            (FillWorksheet, Some(book)) => {
                let input = CourseInput::Worksheet(book.into(), language);
                workspace.ask_for_course_input(input, PathKind::File);
            }
            (Feedback, Some(book)) => {
                workspace.ask_where_to_hand_out(Handout {
                    content: HandoutContent::Feedback(book),
                    language,
                });
            }
            (Report, Some(book)) => {
                workspace.ask_where_to_hand_out(Handout {
                    content: HandoutContent::Report(book),
                    language,
                });
            }
            (ClassExercise | FillWorksheet | Feedback | Report, None) => {}
        }
    }

    fn execute_view(&mut self, command: ViewCommand) -> Result<()> {
        let is_narrow = self.shape().is_narrow;
        let settings = &mut self.store.settings;
        let scale = settings.scale;
        match command {
            Cancel => self.cancel(),
            ZoomIn => self.canvas().camera.zoom_by(2.0),
            ZoomOut => self.canvas().camera.zoom_by(0.5),
            Fit => self.canvas().camera.fitting = true,
            Follow => settings.follow ^= true,
            Present => self.present(!self.controls.is_presenting),
            Explain => settings.explain ^= true,
            MarkChanged => settings.mark_changed ^= true,
            MarkComing => settings.mark_coming ^= true,
            ShowLabels => settings.labels ^= true,
            Ages => settings.ages ^= true,
            MarkDifferences => settings.mark_differences ^= true,
            ColourBySpecies => settings.colouring = Colouring::Species,
            ColourByLife => settings.colouring = Colouring::Life,
            ColourByChange => settings.colouring = Colouring::Change,
            NextColouring => {
                settings.colouring = match settings.colouring {
                    Colouring::Species => Colouring::Life,
                    Colouring::Life => Colouring::Change,
                    Colouring::Change => Colouring::Species,
                }
            }
            PlotExtremes | PlotHistogram => {
                settings.plot_extremes ^= command == PlotExtremes;
                settings.plot_histogram ^= command == PlotHistogram;
                self.panels.plot.unfold(self.workspace.tabs.current().id);
            }
            ShowPlot => settings.plot = self.panels.plot.toggle(self.workspace.tabs.current().id),
            ShowPanel if is_narrow => self.panels.toggle_drawer(),
            ShowPanel => settings.side_panel ^= true,
            SystemTheme => self.set_theme(Theme::System),
            LightTheme => self.set_theme(Theme::Light),
            DarkTheme => self.set_theme(Theme::Dark),
            HighContrast => self.set_theme(Theme::HighContrast),
            EnlargeInterface => self.rescale(scale + 0.1)?,
            ShrinkInterface => self.rescale(scale - 0.1)?,
            NormalSize => self.rescale(1.0)?,
            Palette => self.dialogs.open(Dialog::Palette(PaletteDialog::default())),
            Help => self.dialogs.open(Dialog::Shortcuts),
            Left => self.arrow(pos(-1, 0))?,
            Right => self.arrow(pos(1, 0))?,
            Up => self.arrow(pos(0, -1))?,
            Down => self.arrow(pos(0, 1))?,
        }
        Ok(())
    }

    /// The scene as the commands before this one have left it.
    fn scene(&self) -> Scene<'_> {
        let tab = self.workspace.tabs.current();
        Scene {
            workspace: &self.workspace,
            settings: &self.store.settings,
            controls: &self.controls,
            board: self.canvases.get(&tab.id).map(|canvas| canvas.facts()).unwrap_or_default(),
            shape: self.shape(),
            // Only the drawing of the window depends on this.
            shows_plot: false,
        }
    }

    fn travel(&mut self, travel: Travel) {
        self.workspace.request(Request::Travel(travel));
    }

    fn undo_or_redo(&mut self, direction: UndoDirection) {
        self.canvas().end_editing();
        self.workspace.request(Request::Step(direction));
    }

    fn set_theme(&mut self, theme: Theme) {
        self.store.settings.theme = theme;
        self.apply_settings();
    }

    fn open_export_dialog(&mut self, format: Format) {
        let dialog = ExportDialog::new(&self.scene(), format, self.wake.clone());
        self.dialogs.open(Dialog::Export(Box::new(dialog)));
    }

    /// Returns the exercise for a new test. Until the user sets one, it suits the tab on show.
    pub(super) fn proposed_exercise(&mut self, audience: Audience) -> &ExerciseSettings {
        self.store
            .settings
            .exercise
            .propose(self.workspace.tabs.current().document.world(), audience);
        &self.store.settings.exercise
    }

    fn open_exercise_dialog(&mut self, goal: ExerciseGoal) {
        let mut exercise = self.store.settings.exercise.clone();
        let tab = self.workspace.tabs.current();
        match &tab.class {
            _ if goal == ExerciseGoal::Revise => {}
            Some(class) if !exercise.is_chosen => {
                // The class's seed is left out, because a handout would reveal its tests.
                let of_class = ExerciseSettings::of(&class.book.assignment);
                exercise = ExerciseSettings { seed: exercise.seed, ..of_class };
            }
            _ => exercise.propose(tab.document.world(), Audience::AClass),
        }
        let dialog = ExerciseDialog::new(goal, exercise, &self.ctx);
        self.dialogs.open(Dialog::Exercise(Box::new(dialog)));
    }

    fn open_rules_dialog(&mut self, page: RulesPage) {
        let tab = self.workspace.tabs.current();
        if let Some(rule) = tab.document.world().rule() {
            let dialog =
                RulesDialog::new(rule, page, self.workspace.rule_finder(), self.language());
            self.dialogs.open(Dialog::Rules(Box::new(dialog)));
        }
    }

    fn export_plot(&mut self, format: Format) {
        let chart = chart::of(&self.scene(), self.language(), &theme::Colours::for_paper());
        self.workspace.export_chart(chart, format, self.language());
    }

    /// An arrow key goes to another student of a class, and pans a checked output. Otherwise the
    /// canvas decides what it moves.
    fn arrow(&mut self, step: Pos) -> Result<()> {
        let world = self.workspace.tabs.current().shown_world().clone();
        if let Some(class) = &self.workspace.tabs.current().class {
            if let Some(index) = self.panels.class.neighbour(class, step.y as isize) {
                self.workspace.request(Request::Class(ClassRequest::Choose(index)));
            }
        } else if self.workspace.tabs.current().review.is_some() {
            self.canvas().pan_towards(step);
        } else if let Some(request) = self.canvas().handle_arrow_key(step, &world)? {
            self.workspace.request(request);
        }
        Ok(())
    }

    fn transform(&mut self, transform: Transform) -> Result<()> {
        let world = self.workspace.tabs.current().document.world().clone();
        if let Some(request) = self.canvas().tools.transform(transform, &world)? {
            self.workspace.request(request);
        }
        Ok(())
    }

    fn step_selection(&mut self, step: TimeStep) -> Result<()> {
        let world = self.workspace.tabs.current().document.world().clone();
        if let Some(request) = self.canvas().tools.step(step, &world)? {
            self.workspace.request(request);
        }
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
        if self.controls.is_presenting {
            self.present(false);
        } else {
            self.travel(Travel::Pause);
        }
        self.workspace.prompts.dismiss_notice();
        self.workspace.request_lab(LabRequest::Unmark);
    }

    /// Sets the size of text and controls, unless they would no longer fit in the window.
    fn rescale(&mut self, scale: f32) -> Result<()> {
        let scale = ((scale * 10.0).round() / 10.0).clamp(*SCALES.start(), *SCALES.end());
        let room = self.ctx.content_rect().size() * self.ctx.zoom_factor() / scale;
        let is_too_small = (room - egui::Vec2::from(MIN_WINDOW_SIZE)).min_elem() < 0.0;
        if is_too_small && scale > self.store.settings.scale.max(1.0) {
            return Err(Error::Invalid(msg!("window-too-small-to-enlarge")));
        }
        self.store.settings.scale = scale;
        self.apply_settings();
        Ok(())
    }
}
