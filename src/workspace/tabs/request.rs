//! What can be asked of a tab.

use std::path::PathBuf;

use crate::check::Expectation;
use crate::compare::Variation;
use crate::document::{CaseSelection, Document, Operation, TurnSpan, UndoDirection, UndoStepName};
use crate::ecosystem::EcosystemRule;
use crate::export::{Export, PictureOptions};
use crate::formats::Site;
use crate::formats::{FileStyle, Format};
use crate::geometry::{Rect, Size};
use crate::life::{Edges, Rule};
use crate::search::Search;
use crate::workspace::classes::ClassRequest;
use crate::world::Edit;

/// One thing to do to a tab. A tab's requests are carried out in the order of their arrival.
#[derive(Clone, Debug)]
pub enum Request {
    Operate(UndoStepName, Operation),
    /// Clears an area. Without an area, the run starts again from an empty board.
    Clear(Option<Rect>),
    /// Fills an area. Without an area, the run starts again from a random board.
    FillAtRandom(Option<Rect>),
    /// Changes the edges, the size or both.
    Reshape {
        edges: Option<Edges>,
        size: Option<Size>,
    },
    /// Changes the rule. If cells are in states that the rule lacks, a notice offers to clear them.
    Rule(Rule),
    /// Changes the rule of the case on show. A notice offers to do so for every case.
    EcosystemRule(EcosystemRule),
    /// Writes the file of a rule to the user's own rules.
    KeepRule(Rule),
    /// Undoes or redoes one step.
    Step(UndoDirection),
    ShowCase(usize),
    Travel(Travel),
    /// Looks for a board before the start, which then becomes the start. It may hold a search that
    /// goes on from the last one.
    FindStart(Option<Box<Search>>),
    /// Shows a twin beside the board, or stops doing so. It is no edit.
    Compare(Option<Variation>),
    /// Copies an area, or else the whole board.
    Copy(Option<Rect>),
    Cut(Rect),
    /// Copies a link that opens the project at that site.
    CopyLink(Site, LinkForm),
    Save(SaveKind),
    Export(Box<ExportOrder>),
    /// Checks a program's output. Without the output, its file is asked for.
    Check(CheckOrder, Option<ProgramOutput>),
    Class(ClassRequest),
}

/// A move through time.
#[derive(Clone, Copy, Debug)]
pub enum Travel {
    /// Shows every turn, for this many turns or until paused.
    Play(Option<u64>),
    Rewind,
    Pause,
    By(i64),
    To(u64),
    ToEnd,
}

impl Request {
    pub fn edit(name: UndoStepName, edit: Edit) -> Self {
        Self::Operate(name, Operation::Edit(edit))
    }

    /// Whether the request uses the board on show. The other requests need only the document's
    /// content, and so do not wait for the replay after an undo.
    pub(super) fn needs_the_board_on_show(&self) -> bool {
        match self {
            Self::Step(_)
            | Self::ShowCase(_)
            | Self::Export(_)
            | Self::Check(..)
            | Self::Compare(_) => false,
            Self::Travel(travel) => matches!(travel, Travel::Play(_) | Travel::Rewind),
            Self::Save(kind) => *kind == SaveKind::ThisTurn,
            _ => true,
        }
    }
}

/// How a link is copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkForm {
    Address,
    /// The HTML of a frame that shows the link's world inside another page.
    Frame,
}

/// Which of the Save commands was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    InPlace,
    As,
    AsProject,
    /// Saves the board on show as a new file, which does not become the tab's file.
    ThisTurn,
}

/// Which turns and cases to export, and how.
#[derive(Clone, Debug)]
pub struct ExportOrder {
    /// Without a format, the export is a history in the document's own format.
    pub format: Option<Format>,
    pub span: TurnSpan,
    pub cases: CaseSelection,
    pub options: PictureOptions,
    /// Whether a figure shows the twin too, if the document is being compared.
    pub has_twin: bool,
    /// Whether a figure or an animation shows the labels.
    pub has_labels: bool,
}

impl ExportOrder {
    /// Applies the order to a document.
    pub fn export_of(&self, document: &Document) -> Export {
        let format = self.format.unwrap_or(document.format().or_rle_for(document.world()));
        let is_picture = format.is_export() && format != Format::Csv;
        let runs = if is_picture {
            document.coloured_runs(self.span, self.cases)
        } else {
            document.runs(self.span, self.cases)
        };
        let mut style = FileStyle::of(format);
        style.about.name.clone_from(&document.about().name);
        if is_picture && self.has_labels {
            style.about.script = document.about().script.clone();
        }
        let seed = if runs.len() == 1 { document.seed() } else { None };
        let options = PictureOptions { seed, ..self.options };
        let comparison = if self.has_twin { document.comparison() } else { None };
        Export { options, comparison, ..Export::new(runs, style, false) }
    }
}

/// What a program's output should hold, and for which cases.
#[derive(Clone, Copy, Debug)]
pub struct CheckOrder {
    pub expectation: Expectation,
    pub cases: CaseSelection,
}

/// The output of a program, as the user hands it in for checking.
#[derive(Clone, Debug)]
pub enum ProgramOutput {
    File(PathBuf),
    Text(String),
}
