//! What can be asked of a tab.

use std::path::PathBuf;

use crate::check::Expectation;
use crate::document::{Cases, Direction, Document, Operation, Span, StepName};
use crate::export::{Export, Look};
use crate::formats::{Format, Style};
use crate::geometry::{Rect, Size};
use crate::life::{Edges, Rule};
use crate::world::Edit;

#[derive(Clone, Debug)]
pub enum Request {
    Operate(StepName, Operation),
    /// These two take an area, or else start the run again from a whole new board.
    Clear(Option<Rect>),
    FillAtRandom(Option<Rect>),
    Reshape {
        edges: Option<Edges>,
        size: Option<Size>,
    },
    /// If cells are in states that it lacks, the user is offered to clear them.
    Rule(Rule),
    Step(Direction),
    ShowCase(usize),
    Travel(Travel),
    Copy(Option<Rect>),
    Cut(Rect),
    Save(SaveKind),
    Export(Box<ExportOrder>),
    /// Without the output, its file is asked for.
    Check(CheckOrder, Option<Printed>),
}

/// A move through time.
#[derive(Clone, Copy, Debug)]
pub enum Travel {
    /// Show every turn, for this many or until paused.
    Play(Option<u64>),
    Rewind,
    Pause,
    By(i64),
    To(u64),
    ToEnd,
}

impl Request {
    pub fn edit(name: StepName, edit: Edit) -> Self {
        Self::Operate(name, Operation::Edit(edit))
    }

    /// The others need only the content, and so do not wait for a replay after an undo.
    pub(super) fn needs_the_board_on_show(&self) -> bool {
        match self {
            Self::Step(_) | Self::ShowCase(_) | Self::Export(_) | Self::Check(..) => false,
            Self::Travel(travel) => matches!(travel, Travel::Play(_) | Travel::Rewind),
            Self::Save(kind) => *kind == SaveKind::ThisTurn,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    InPlace,
    As,
    AsProject,
    /// The board on show, as a new file that the tab has nothing more to do with.
    ThisTurn,
}

#[derive(Clone, Debug)]
pub struct ExportOrder {
    /// Without one, a history in the document's own format.
    pub format: Option<Format>,
    pub span: Span,
    pub cases: Cases,
    pub look: Look,
}

impl ExportOrder {
    pub fn export_of(&self, document: &Document) -> Export {
        let format = self.format.unwrap_or(document.format().suiting(document.world()));
        let is_picture = !format.is_readable() && format != Format::Csv;
        let runs = if is_picture {
            document.coloured_runs(self.span, self.cases)
        } else {
            document.runs(self.span, self.cases)
        };
        let mut style = Style::of(format);
        style.about.name.clone_from(&document.about().name);
        let seed = document.seed().filter(|_| runs.len() == 1);
        Export { look: Look { seed, ..self.look }, ..Export::new(runs, style, false) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CheckOrder {
    pub expectation: Expectation,
    pub cases: Cases,
}

#[derive(Clone, Debug)]
pub enum Printed {
    File(PathBuf),
    Text(String),
}
