//! One line that says what has happened, perhaps with one thing to do about it.

use super::errand::PathRequest;
use crate::formats::Format;
use crate::geometry::Size;
use crate::life::Rule;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Success,
    Problem,
}

pub struct Notice {
    pub message: Message,
    pub tone: Tone,
    pub offer: Option<Offer>,
}

pub enum Offer {
    /// Headerless rows can still be read as this format.
    OtherReading(Format),
    /// A rectangle of dots can be a world of that size.
    DrawnSize(Size),
    ConwaysRule,
    /// The rule can still be had, without the cells whose states it lacks.
    FewerStates(Rule),
    SaveAsProject,
    /// A file dialog that fails looks just like one that was cancelled.
    TypePath(Box<PathRequest>),
}

impl Notice {
    pub fn news(message: impl Into<Message>) -> Self {
        Self { message: message.into(), tone: Tone::News, offer: None }
    }

    pub fn success(message: impl Into<Message>) -> Self {
        Self { tone: Tone::Success, ..Self::news(message) }
    }

    pub fn problem(message: impl Into<Message>) -> Self {
        Self { tone: Tone::Problem, ..Self::news(message) }
    }

    pub(super) fn offering(self, offer: Option<Offer>) -> Self {
        Self { offer, ..self }
    }
}

impl Offer {
    pub fn label(&self) -> Message {
        match self {
            Self::FewerStates(_) => msg!("offer-fewer-states"),
            Self::OtherReading(Format::Grid) => msg!("offer-keep-ring"),
            Self::OtherReading(_) => msg!("offer-drop-ring"),
            Self::DrawnSize(size) => msg!("offer-drawn-size", size = *size),
            Self::ConwaysRule => msg!("offer-conway"),
            Self::SaveAsProject => msg!("answer-project"),
            Self::TypePath(_) => msg!("offer-type-path"),
        }
    }
}
