//! Opens and reads files, with errors that name them.

use std::io::{self, Read};
use std::path::Path;

use crate::error::{Error, Result};
use crate::support::text::{excerpt, quoted};
use crate::system::disk;
use crate::words::{Value, msg};

/// How many characters of a path, or of another tool's complaint, a message quotes.
pub const MAX_QUOTED_CHARS: usize = 300;
/// How many files a message names.
const MAX_LISTED_NAMES: usize = 8;

/// Returns `path` as a message shows it: safe to print, and cut if it is very long.
pub fn shown_path(path: &Path) -> String {
    excerpt(&disk::name_for_user(path), MAX_QUOTED_CHARS)
}

/// Quotes the first few `names`, with an ellipsis if there are more.
pub fn short_list(names: &[String]) -> Value {
    let mut shown: Vec<_> = names.iter().take(MAX_LISTED_NAMES).map(|name| quoted(name)).collect();
    if names.len() > MAX_LISTED_NAMES {
        shown.push("…".into());
    }
    Value::joined(shown, ", ")
}

pub fn read_error(path: &Path, error: io::Error) -> Error {
    Error::reading(&disk::name_for_user(path), error)
}

pub fn write_error(path: &Path, error: io::Error) -> Error {
    Error::writing(&path.display().to_string(), error)
}

pub fn open(path: &Path) -> Result<disk::File> {
    disk::open(path).map_err(|error| read_error(path, error))
}

/// Reads all of `reader`, which holds the file `path`, and refuses more than `max_bytes`.
pub fn read_at_most(path: &Path, reader: impl Read, max_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(max_bytes + 1).read_to_end(&mut bytes).map_err(|error| read_error(path, error))?;
    if bytes.len() as u64 > max_bytes {
        let name = shown_path(path);
        return Err(Error::Limit(msg!("source-too-large", name, mebibytes = max_bytes >> 20)));
    }
    Ok(bytes)
}

/// Reads the whole file at `path`, and refuses more than `max_bytes`.
pub fn read_file(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    read_at_most(path, open(path)?, max_bytes)
}
