//! Puts a new file in an old file's place, with the old file's group, mode and access list. If that
//! fails, it leaves no trace.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::error::{OrWriteError, Result};
use crate::system::files::{self, names_a_stream};

/// How many symbolic links are followed in a row, as on Linux.
const MAX_LINKS: usize = 40;

/// What a path leads to.
enum PathTarget {
    /// The file behind any symbolic links, which are left as they are.
    File(PathBuf),
    /// A pipe, a device or an open descriptor, which cannot be replaced.
    Stream,
}

/// Follows `path` to its target, and refuses a file that may not be written to.
fn resolve(path: &Path) -> io::Result<PathTarget> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if names_a_stream(&path) {
            return Ok(PathTarget::Stream);
        }
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => {
                path = path.parent().unwrap_or(&path).join(fs::read_link(&path)?)
            }
            Ok(found) if !found.is_file() => return Ok(PathTarget::Stream),
            // Replacing needs only the folder's permission, so the file's own is asked for here.
            Ok(_) => {
                return OpenOptions::new().write(true).open(&path).map(|_| PathTarget::File(path));
            }
            Err(error) if names_a_folder(&path) => return Err(error),
            Err(_) => return Ok(PathTarget::File(path)),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Whether a path such as `absent/` can only be a folder. `Path::file_name` ignores that ending.
fn names_a_folder(path: &Path) -> bool {
    let bytes = path.as_os_str().as_encoded_bytes();
    path.file_name().is_none_or(|name| !bytes.ends_with(name.as_encoded_bytes()))
}

/// Replaces the file at `path` with what `fill` writes, or appends to a pipe or a device.
pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    match resolve(path).or_write_error()? {
        PathTarget::Stream => {
            let mut stream = OpenOptions::new().append(true).open(path).or_write_error()?;
            fill(&mut stream)
        }
        PathTarget::File(real) => {
            let mut replacement = Replacement::begin(real).or_write_error()?;
            fill(&mut replacement.file)?;
            replacement.commit().or_write_error()
        }
    }
}

/// Fails as [`replace`] would before its first byte, and leaves nothing behind.
pub fn check(path: &Path) -> io::Result<()> {
    match resolve(path)? {
        PathTarget::Stream if path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        // Opening a pipe would wait for its reader, and closing it would end that reader's input.
        PathTarget::Stream => Ok(()),
        PathTarget::File(real) => Replacement::begin(real).map(drop),
    }
}

/// Marks an I/O error: the file may be written to, but no new file with the same rights may take
/// its place.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Irreplaceable(io::Error);

/// Whether a [`Replacement`] failed because the old file may be written to but not replaced.
pub fn is_irreplaceable(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|inner| inner.is::<Irreplaceable>())
}

/// Marks a refusal as [`Irreplaceable`] if there is an old file.
fn classify(error: io::Error, had_file: bool) -> io::Error {
    match error.kind() {
        kind @ (ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) if had_file => {
            io::Error::new(kind, Irreplaceable(error))
        }
        _ => error,
    }
}

/// A file that is being written, and does not yet have its name.
struct Replacement {
    file: AtomicWriteFile,
    path: PathBuf,
    /// Whether there was a file at `path` to begin with.
    had_file: bool,
}

impl Replacement {
    /// Opens an empty file with the rights of the file at `path`, if there is such a file.
    fn begin(path: PathBuf) -> io::Result<Self> {
        let had_file = path.exists();
        let file = AtomicWriteFile::open(&path).map_err(|error| classify(error, had_file))?;
        if had_file {
            files::inherit_rights(&file, &path, folder_of(&path))
                .map_err(|error| classify(error, true))?;
        }
        Ok(Self { file, path, had_file })
    }

    /// Puts the new file in the old file's place, in one step.
    fn commit(self) -> io::Result<()> {
        let new = self.file.metadata()?;
        self.file.commit().map_err(|error| {
            files::remove_stray(&new, &self.path, folder_of(&self.path));
            classify(error, self.had_file)
        })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
