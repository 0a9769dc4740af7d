//! Carries out each [`Action`]. With `execute.rs`, it is the only place where a click or a key
//! becomes a change.

#![deny(clippy::wildcard_enum_match_arm)]

use super::App;
use super::action::{Action, LinkOrder};
use super::commands::{Command, StudyCommand};
use super::dialogs::{Dialog, LabelDialog, SiteDialog, WayDialog};
use super::exercise::Audience;
use crate::error::Result;
use crate::formats::read_text;
use crate::judge::SourceLanguage;
use crate::workspace::{MarkingRequest, Notice, ProgramOutput, Request};
use crate::world::Clip;

impl App {
    /// Carries out `action`, and shows any error as a notice.
    pub(super) fn dispatch(&mut self, action: Action) {
        if let Err(error) = self.try_dispatch(action) {
            self.workspace.prompts.tell(Notice::problem(error));
        }
    }

    fn try_dispatch(&mut self, action: Action) -> Result<()> {
        let can_test_programs = Command::Study(StudyCommand::TestProgram).is_on_this_system();
        let workspace = &mut self.workspace;
        match action {
            Action::Command(command) => return self.execute(command),
            Action::Request(request) => workspace.request(request),
            Action::ShowTab(tab) => workspace.tabs.show(tab, &mut workspace.prompts),
            Action::CloseTab(tab) => workspace.close_tab(tab),
            Action::ShowModel(model) => workspace.tabs.show_model(model, &mut workspace.prompts),
            Action::Open(path) => workspace.files.open(path),
            Action::Drop(path) if SourceLanguage::of(&path).is_some() && can_test_programs => {
                let assignment = self.proposed_exercise(Audience::OneProgram).to_assignment()?;
                self.workspace.request_marking(MarkingRequest::Begin(path, assignment));
            }
            Action::Drop(path) if workspace.tabs.current().practising.is_some() => {
                workspace.check_practice(Some(ProgramOutput::File(path)));
            }
            Action::Drop(path) => workspace.files.open(path),
            Action::Test(request) => workspace.request_marking(*request),
            Action::SetExercise(exercise) => self.store.settings.exercise = *exercise,
            Action::AskFor(input, kind) => workspace.ask_for_course_input(input, kind),
            Action::Read(input, path) => workspace.files.read_for_course(input, path),
            Action::HandOut(handout) => workspace.ask_where_to_hand_out(*handout),
            Action::SetClassExercise(tab, new) => workspace.files.set_class_exercise(tab, *new),
            Action::EditWay(index) => {
                if let Some(class) = &workspace.tabs.current().class {
                    self.dialogs.open(Dialog::Way(WayDialog::new(&class.book, index)));
                }
            }
            Action::EditLabel(index, label) => {
                self.dialogs.open(Dialog::Label(LabelDialog::new(index, label)))
            }
            Action::Explore { project, name } => {
                let mut file = read_text(&name, &project)?;
                file.style.about.name = Some(name);
                workspace.tabs.open_world(file, &mut workspace.prompts);
            }
            Action::Lab(request) => workspace.request_lab(request),
            Action::AddLibraryFolder => workspace.ask_for_a_library_folder(),
            Action::ForgetLibraryFolder(folder) => {
                self.store.settings.library.retain(|own| *own != folder)
            }
            Action::CopyText(text, notice) => {
                self.ctx.copy_text(text);
                workspace.prompts.tell(Notice::success(notice));
            }
            Action::CopyLink(order) => match (self.store.settings.site.clone(), order) {
                (None, order) => {
                    self.dialogs.open(Dialog::Site(SiteDialog::new(None, Some(order))))
                }
                (Some(site), LinkOrder::World(form)) => {
                    workspace.request(Request::CopyLink(site, form));
                }
                (Some(site), LinkOrder::Exercise(assignment)) => {
                    workspace.clipboard.copy_exercise_link(*assignment, site);
                }
            },
            Action::SetSite(site) => self.store.settings.site = Some(site),
            Action::Practise(practising) => {
                workspace.tabs.show_practice(practising, &mut workspace.prompts);
            }
            Action::OpenWorld(file) => workspace.tabs.open_world(*file, &mut workspace.prompts),
            Action::Stamp(file) => self.canvas().float_clip(Clip::of(&file.cases[0].world)?, None),
            Action::Paste(text) => workspace.paste(text),
            Action::CopyFigure(order) => {
                workspace.clipboard.copy_figure(workspace.tabs.current(), &order)
            }
            Action::Answer(answer) => workspace.answer(answer),
            Action::AcceptOffer => workspace.accept_offer(),
            Action::DismissNotice => workspace.prompts.dismiss_notice(),
            Action::GivePath(Some(path)) => workspace.give_path(path),
            Action::GivePath(None) => workspace.decline_path(),
            Action::TypeThePath => workspace.prompts.use_path_field(),
            Action::ShowProblem(problem) => workspace.prompts.tell(Notice::problem(problem)),
            Action::SetRandom(random) => workspace.tabs.current_mut().random = random,
            Action::SetBrush(brush) => self.controls.brush = brush,
            Action::SetPace(pace) => self.controls.set_pace(pace, workspace.tabs.current_mut()),
            Action::SetPalette(palette) => {
                self.store.settings.palette = palette;
                self.apply_settings();
            }
            Action::SetLanguage(language) => {
                self.store.settings.language = language;
                self.apply_settings();
            }
        }
        Ok(())
    }
}
