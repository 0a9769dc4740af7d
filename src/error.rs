//! The error type inside the crate. Every message names its cause, in no language yet.

use std::fmt;

use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The library's users get [`crate::Error`], which is this in English.
#[derive(Debug)]
pub enum Error {
    /// A line of a file is not what its format requires. `text` is the start of that line, safe to
    /// print.
    Syntax {
        file: String,
        line: u64,
        problem: Message,
        text: String,
    },
    Invalid(Message),
    /// The message names the limit.
    Limit(Message),
    Io {
        action: Message,
        source: std::io::Error,
    },
    Cancelled,
}

impl Error {
    /// Whoever was reading the output has gone, as `head` does.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io { source, .. } if source.kind() == std::io::ErrorKind::BrokenPipe)
    }

    pub fn reading(name: &str, source: std::io::Error) -> Self {
        Self::Io { action: msg!("error-cannot-read", name = excerpt(name, 300)), source }
    }

    pub fn writing(name: &str, source: std::io::Error) -> Self {
        Self::Io { action: msg!("error-cannot-write", name = excerpt(name, 300)), source }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Syntax { file, line, problem, .. } => {
                msg!("error-at-line", file, line = line.to_string(), problem)
            }
            Self::Invalid(message) | Self::Limit(message) => message.clone(),
            Self::Io { action, source } => {
                Message::verbatim(Value::Joined(vec![action.into(), cause(source)], ": "))
            }
            Self::Cancelled => msg!("error-cancelled"),
        }
    }
}

/// The system speaks English, so its commonest complaints are put in the user's language.
fn cause(source: &std::io::Error) -> Value {
    use std::io::ErrorKind::{NotFound, PermissionDenied, StorageFull};
    match source.raw_os_error().map(|_| source.kind()) {
        Some(NotFound) => msg!("error-not-found").into(),
        Some(PermissionDenied) => msg!("error-not-allowed").into(),
        Some(StorageFull) => msg!("error-disk-full").into(),
        _ => source.to_string().into(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for Error {}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.message()
    }
}

impl From<Error> for Value {
    fn from(error: Error) -> Self {
        error.message().into()
    }
}

/// Readers name their file themselves, so a bare I/O error comes from a writer.
pub trait Written<T> {
    fn written(self) -> Result<T>;
}

impl<T> Written<T> for std::io::Result<T> {
    fn written(self) -> Result<T> {
        self.map_err(|source| Error::Io { action: msg!("error-cannot-write-output"), source })
    }
}

/// Makes room in a buffer whose size a user chose, so that a full memory is a message and not an
/// abort.
pub fn reserve<T>(buffer: &mut Vec<T>, more: usize) -> Result<()> {
    buffer.try_reserve(more).or_else(|_| buffer.try_reserve_exact(more)).map_err(|_| {
        let mebibytes = (buffer.len().saturating_add(more).saturating_mul(size_of::<T>())) >> 20;
        Error::Limit(msg!("error-memory", mebibytes))
    })
}
