//! A new file that takes an old one's place, with its group, mode and access list, or goes without
//! a trace.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::system::files;

/// Marks an I/O error: the file may be written to, but no new file with the same rights may take
/// its place.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Irreplaceable(io::Error);

pub fn is_irreplaceable(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|inner| inner.is::<Irreplaceable>())
}

fn marked(error: io::Error, old: Option<&Metadata>) -> io::Error {
    match error.kind() {
        kind @ (ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) if old.is_some() => {
            io::Error::new(kind, Irreplaceable(error))
        }
        _ => error,
    }
}

pub struct Replacement {
    pub file: AtomicWriteFile,
    path: PathBuf,
    old: Option<Metadata>,
}

impl Replacement {
    pub fn begin(path: PathBuf) -> io::Result<Self> {
        let old = fs::metadata(&path).ok();
        let file = AtomicWriteFile::open(&path).map_err(|error| marked(error, old.as_ref()))?;
        if let Some(old) = &old {
            files::succeed(&file, &path, folder_of(&path))
                .map_err(|error| marked(error, Some(old)))?;
        }
        Ok(Self { file, path, old })
    }

    pub fn commit(self) -> io::Result<()> {
        let new = self.file.metadata()?;
        self.file.commit().map_err(|error| {
            files::remove_stray(&new, &self.path, folder_of(&self.path));
            marked(error, self.old.as_ref())
        })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
