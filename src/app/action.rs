//! Everything that a click or a key can ask for.

use std::path::PathBuf;

use super::commands::Command;
use super::controls::{Brush, Pace};
use super::exercise::ExerciseSettings;
use super::settings::BoardPalette;
use crate::document::{Operation, StepName};
use crate::formats::{RandomSettings, WorldFile};
use crate::words::{Language, Message};
use crate::workspace::{Answer, ExportOrder, LabRequest, Request, TabId, TestRequest};
use crate::world::Edit;
use crate::world::ModelKind;

pub enum Action {
    Command(Command),
    /// For the tab on show.
    Request(Request),
    ShowTab(TabId),
    CloseTab(TabId),
    ShowModel(ModelKind),
    Open(PathBuf),
    /// A program is tested, and anything else opened.
    Drop(PathBuf),
    Test(TestRequest),
    SetExercise(ExerciseSettings),
    Lab(LabRequest),
    /// These two are about the library's folders.
    AddFolder,
    ForgetFolder(PathBuf),
    /// With the notice that tells of it.
    CopyText(String, Message),
    OpenWorld(Box<WorldFile>),
    Stamp(Box<WorldFile>),
    Paste(String),
    CopyFigure(Box<ExportOrder>),
    Answer(Answer),
    AcceptOffer,
    DismissNotice,
    /// Without a path, the question for one was cancelled.
    GivePath(Option<PathBuf>),
    TypeThePath,
    Complain(Message),
    SetRandom(RandomSettings),
    SetBrush(Brush),
    SetPace(Pace),
    SetPalette(BoardPalette),
    /// Without one, the system's.
    SetLanguage(Option<Language>),
}

pub type Actions = Vec<Action>;

impl Action {
    pub fn command(command: impl Into<Command>) -> Self {
        Self::Command(command.into())
    }

    pub fn operate(name: StepName, operation: Operation) -> Self {
        Self::Request(Request::Operate(name, operation))
    }

    pub fn edit(name: StepName, edit: Edit) -> Self {
        Self::Request(Request::edit(name, edit))
    }
}
