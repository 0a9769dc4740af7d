//! The error that the library's users get.

use crate::error::Error as InternalError;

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
    /// Words an internal error in English. `From` would make the internal type public.
    pub(super) fn in_english(error: InternalError) -> Self {
        match error {
            InternalError::Syntax { file, line, problem, text } => {
                Self::Syntax { file, line, problem: problem.to_string(), text }
            }
            InternalError::Invalid(message) => Self::Invalid(message.to_string()),
            InternalError::Limit(message) => Self::Limit(message.to_string()),
            InternalError::Io { action, source } => Self::Io { action: action.to_string(), source },
            InternalError::Cancelled => Self::Cancelled,
        }
    }
}
