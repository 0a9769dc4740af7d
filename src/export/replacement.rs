//! A new file that takes an old file's place, with the old file's group, mode and access list. If
//! it is dropped before that, it leaves no trace.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::system::files;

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
pub struct Replacement {
    pub file: AtomicWriteFile,
    path: PathBuf,
    /// Whether there was a file at `path` to begin with.
    had_file: bool,
}

impl Replacement {
    /// Opens an empty file with the rights of the file at `path`, if there is such a file.
    pub fn begin(path: PathBuf) -> io::Result<Self> {
        let had_file = path.exists();
        let file = AtomicWriteFile::open(&path).map_err(|error| classify(error, had_file))?;
        if had_file {
            files::inherit_rights(&file, &path, folder_of(&path))
                .map_err(|error| classify(error, true))?;
        }
        Ok(Self { file, path, had_file })
    }

    /// Puts the new file in the old file's place, in one step.
    pub fn commit(self) -> io::Result<()> {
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
