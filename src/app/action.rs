//! Everything that a click or a key can ask for.

use std::path::PathBuf;

use super::commands::Command;
use super::controls::{Brush, Pace};
use super::exercise::ExerciseSettings;
use super::scene::Scene;
use super::settings::BoardPalette;
use crate::course::Assignment;
use crate::document::{Operation, UndoStepName};
use crate::formats::{About, Label, RandomSettings, Site, ViewerScript, WorldFile};
use crate::words::{Language, Message};
use crate::workspace::{
    Answer, BenchRequest, ClassRequest, CourseInput, ExportOrder, Handout, LabRequest, LinkForm,
    MarkingRequest, PathKind, Practising, Request, TabId,
};
use crate::world::Edit;
use crate::world::ModelKind;

/// A change that a panel asks for. `dispatch.rs` carries it out after the frame.
pub enum Action {
    Command(Command),
    /// A request to the tab on show.
    Request(Request),
    ShowTab(TabId),
    CloseTab(TabId),
    ShowModel(ModelKind),
    Open(PathBuf),
    /// A file was dropped on the window. A program is tested. Any other file is opened, or is taken
    /// for the output in an exercise's tab.
    Drop(PathBuf),
    Test(Box<MarkingRequest>),
    SetExercise(Box<ExerciseSettings>),
    /// Asks for a file of a course, and reads it.
    AskFor(CourseInput, PathKind),
    /// Reads a file of a course that needs no asking for.
    Read(CourseInput, PathBuf),
    HandOut(Box<Handout>),
    SetClassExercise(TabId, Box<Assignment>),
    /// Opens the dialog for the way into the program of the student at that index.
    EditWay(usize),
    /// Opens the dialog for the label with that index, or for a new label.
    EditLabel(Option<usize>, Label),
    /// Opens a failing board that a class keeps, as the text of a project, in a tab of that name.
    Explore {
        project: String,
        name: String,
    },
    Lab(LabRequest),
    AddLibraryFolder,
    ForgetLibraryFolder(PathBuf),
    /// Copies the text, and shows the message as a notice.
    CopyText(String, Message),
    /// Copies a link, after asking for the site if that is not known.
    CopyLink(LinkOrder),
    SetSite(Site),
    /// Shows another input of an exercise.
    Practise(Practising),
    OpenWorld(Box<WorldFile>),
    /// Floats a pattern under the pointer, until a click places it.
    Stamp(Box<WorldFile>),
    Paste(String),
    CopyFigure(Box<ExportOrder>),
    Answer(Answer),
    AcceptOffer,
    DismissNotice,
    /// Answers the question for a path. `None` cancels it.
    GivePath(Option<PathBuf>),
    /// Asks for the path in a field, in place of the system's dialog.
    TypeThePath,
    ShowProblem(Message),
    SetRandom(RandomSettings),
    SetBrush(Brush),
    SetPace(Pace),
    SetPalette(BoardPalette),
    /// `None` chooses the system's language.
    SetLanguage(Option<Language>),
}

/// What a link should hold.
#[derive(Clone)]
pub enum LinkOrder {
    /// The project on show.
    World(LinkForm),
    Exercise(Box<Assignment>),
}

pub type Actions = Vec<Action>;

impl Action {
    pub fn command(command: impl Into<Command>) -> Self {
        Self::Command(command.into())
    }

    pub fn class(request: ClassRequest) -> Self {
        Self::Request(Request::Class(request))
    }

    pub fn bench(request: BenchRequest) -> Self {
        Self::Lab(LabRequest::Bench(request))
    }

    pub fn operate(name: UndoStepName, operation: Operation) -> Self {
        Self::Request(Request::Operate(name, operation))
    }

    /// Gives the document on show the labels of `script`.
    pub fn set_labels(script: ViewerScript, scene: &Scene) -> Self {
        let about = About { script, ..scene.document().about().clone() };
        Self::operate(UndoStepName::Label, Operation::SetAbout(about))
    }

    pub fn edit(name: UndoStepName, edit: Edit) -> Self {
        Self::Request(Request::edit(name, edit))
    }
}
