//! One line that says what has happened, perhaps with one thing to do about it.

use super::path::PathRequest;
use crate::formats::Format;
use crate::words::{Message, msg};
use crate::workspace::tabs::Request;

/// Whether a notice is neutral, good or bad news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Success,
    Problem,
}

/// A message in the status bar.
pub struct Notice {
    pub message: Message,
    pub tone: Tone,
    pub offer: Option<Offer>,
}

/// What the button beside a notice does.
pub enum Offer {
    /// Reads headerless rows as this format instead.
    OtherReading(Format),
    /// Makes a request of the current tab.
    Request { label: Message, request: Box<Request> },
    /// Asks for a declined path again, in the path field.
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

    pub fn offering(self, offer: Option<Offer>) -> Self {
        Self { offer, ..self }
    }
}

impl Offer {
    pub fn request(label: Message, request: Request) -> Self {
        Self::Request { label, request: Box::new(request) }
    }

    pub fn label(&self) -> Message {
        match self {
            Self::OtherReading(Format::Grid) => msg!("offer-keep-ring"),
            Self::OtherReading(_) => msg!("offer-drop-ring"),
            Self::Request { label, .. } => label.clone(),
            Self::TypePath(_) => msg!("offer-type-path"),
        }
    }
}
