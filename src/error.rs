//! The error type inside the crate. It holds messages, which get their language only when shown.

use std::fmt;

use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// How many characters of a file's name a message shows.
const MAX_NAME_LENGTH: usize = 300;

/// Why something was refused or did not finish. The library's users get [`crate::Error`], which is
/// this error in English.
#[derive(Debug)]
pub enum Error {
    /// A line of a file is not what its format requires. `text` is the start of that line, safe to
    /// print.
    Syntax { file: String, line: u64, problem: Message, text: String },
    /// A value or a request makes no sense.
    Invalid(Message),
    /// Something is larger than Vivarium allows. The message names the limit.
    Limit(Message),
    /// The operating system refused `action`.
    Io { action: Message, source: std::io::Error },
    /// The work was stopped on request.
    Cancelled,
}

impl Error {
    /// Whether the reader of the output has gone, as `head` does.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io { source, .. } if source.kind() == std::io::ErrorKind::BrokenPipe)
    }

    /// Makes the error for a failure to read the file called `name`.
    pub fn reading(name: &str, source: std::io::Error) -> Self {
        let name = excerpt(name, MAX_NAME_LENGTH);
        Self::Io { action: msg!("error-cannot-read", name), source }
    }

    /// Makes the error for a failure to write the file called `name`.
    pub fn writing(name: &str, source: std::io::Error) -> Self {
        let name = excerpt(name, MAX_NAME_LENGTH);
        Self::Io { action: msg!("error-cannot-write", name), source }
    }

    /// Returns what to tell the user.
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

/// Words the reason for an I/O error. The operating system's text is English, so its commonest
/// errors have messages of our own.
fn cause(source: &std::io::Error) -> Value {
    use std::io::ErrorKind::{NotFound, PermissionDenied, StorageFull};
    if let Some(own) = source.get_ref().and_then(|inner| inner.downcast_ref::<Error>()) {
        return own.message().into();
    }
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

/// Converts the result of writing to a stream. Readers use [`Error::reading`], which names a file.
pub trait OrWriteError<T> {
    /// Turns an I/O error into the error "cannot write the output".
    fn or_write_error(self) -> Result<T>;
}

impl<T> OrWriteError<T> for std::io::Result<T> {
    fn or_write_error(self) -> Result<T> {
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
