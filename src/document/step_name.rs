//! What an undo step is called.

use crate::words::{Message, msg};

/// The name of an undo step, as in "Undo paste".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoStepName {
    /// All the strokes with the same `gesture` are one step, however many turns pass between them.
    Drawing {
        gesture: u64,
    },
    Line,
    Rectangle,
    Flood,
    Clear,
    RandomFill,
    Cut,
    Paste,
    Move,
    Advance,
    Rewind,
    Rotation,
    Flip,
    TypedCell,
    Rule,
    RuleFile,
    Resize,
    Edges,
    NewStart,
    EarlierStart,
    /// Reading the outer ring of a file's rows the other way: as cells, or as a frame.
    OtherReading,
    NewCase,
    CaseDeletion,
    CaseOrder,
    NewSpecies,
    Colour,
    Weight,
    Renaming,
    SpeciesRemoval,
    Format,
    Notes,
    Label,
}

impl UndoStepName {
    /// The name in words.
    pub fn message(self) -> Message {
        match self {
            Self::Drawing { .. } => msg!("step-drawing"),
            Self::Line => msg!("step-line"),
            Self::Rectangle => msg!("step-rectangle"),
            Self::Flood => msg!("step-flood"),
            Self::Clear => msg!("step-clear"),
            Self::RandomFill => msg!("step-random-fill"),
            Self::Cut => msg!("step-cut"),
            Self::Paste => msg!("step-paste"),
            Self::Move => msg!("step-move"),
            Self::Advance => msg!("step-advance"),
            Self::Rewind => msg!("step-rewind"),
            Self::Rotation => msg!("step-rotation"),
            Self::Flip => msg!("step-flip"),
            Self::TypedCell => msg!("step-typed-cell"),
            Self::Rule => msg!("step-rule"),
            Self::RuleFile => msg!("step-rule-file"),
            Self::Resize => msg!("step-resize"),
            Self::Edges => msg!("step-edges"),
            Self::NewStart => msg!("step-new-start"),
            Self::EarlierStart => msg!("step-earlier-start"),
            Self::OtherReading => msg!("step-other-reading"),
            Self::NewCase => msg!("step-new-case"),
            Self::CaseDeletion => msg!("step-case-deletion"),
            Self::CaseOrder => msg!("step-case-order"),
            Self::NewSpecies => msg!("step-new-species"),
            Self::Colour => msg!("step-colour"),
            Self::Weight => msg!("step-weight"),
            Self::Renaming => msg!("step-renaming"),
            Self::SpeciesRemoval => msg!("step-species-removal"),
            Self::Format => msg!("step-format"),
            Self::Notes => msg!("step-notes"),
            Self::Label => msg!("step-label"),
        }
    }
}
