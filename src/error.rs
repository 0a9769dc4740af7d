//! The one error type. Every message names its cause.

use crate::text::excerpt;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something was refused or did not finish.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A line of a file is not what its format requires.
    #[error("{file}, line {line}: {problem}")]
    #[non_exhaustive]
    Syntax {
        /// The name of the file.
        file: String,
        /// The line, counted from 1.
        line: u64,
        /// What was found there, and what was expected.
        problem: String,
        /// The start of the line, safe to print.
        text: String,
    },
    /// A value or a request that makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// Something is larger than Vivarium allows. The message names the limit.
    #[error("{0}")]
    Limit(String),
    /// The operating system refused to read or write.
    #[error("{action}: {source}")]
    #[non_exhaustive]
    Io {
        /// What was being done, with the file's name.
        action: String,
        /// The system's reason.
        source: std::io::Error,
    },
    /// The work was stopped on request.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    /// Whoever was reading the output has gone, as `head` does.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Io { source, .. } if source.kind() == std::io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn io(action: &str, name: &str, source: std::io::Error) -> Self {
        Self::Io { action: format!("cannot {action} {}", excerpt(name, 300)), source }
    }
}

/// Readers name their file themselves, so a bare I/O error comes from a writer.
pub(crate) trait Written<T> {
    fn written(self) -> Result<T>;
}

impl<T> Written<T> for std::io::Result<T> {
    fn written(self) -> Result<T> {
        self.map_err(|source| Error::io("write", "the output", source))
    }
}

/// Makes room in a buffer whose size a user chose, so that a full memory is a message and not an abort.
pub(crate) fn reserve<T>(buffer: &mut Vec<T>, more: usize) -> Result<()> {
    buffer.try_reserve(more).or_else(|_| buffer.try_reserve_exact(more)).map_err(|_| {
        let mebibytes = (buffer.len().saturating_add(more).saturating_mul(size_of::<T>())) >> 20;
        Error::Limit(format!("not enough memory: {mebibytes} MiB are needed in one piece"))
    })
}
