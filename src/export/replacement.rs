//! A new file that takes an old one's place, with its group and mode, or goes without a trace.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Marks an I/O error: the file may be written to, but its folder will not have it replaced.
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
        #[cfg(unix)]
        if let Some(old) = &old {
            unix::succeed(&file, old, folder_of(&path)).map_err(|error| marked(error, Some(old)))?;
        }
        Ok(Self { file, path, old })
    }

    pub fn commit(self) -> io::Result<()> {
        let new = self.file.metadata()?;
        self.file.commit().map_err(|error| {
            #[cfg(unix)]
            unix::remove_stray(&new, &self.path, folder_of(&self.path));
            marked(error, self.old.as_ref())
        })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, File, Metadata};
    use std::io::{self, ErrorKind};
    use std::os::unix::fs::{DirEntryExt, MetadataExt, fchown};
    use std::path::Path;

    const STICKY: u32 = 0o1000;

    /// Gives `new` what it can of the old file's rights, and refuses at once what would fail after all the writing.
    pub fn succeed(new: &File, old: &Metadata, folder: &Path) -> io::Result<()> {
        let folder = fs::metadata(folder)?;
        let owner = new.metadata()?.uid();
        if folder.mode() & STICKY != 0 && ![old.uid(), folder.uid()].contains(&owner) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // Only a member can hand a file to a group, and doing so clears the set-id bits.
        if new.metadata()?.gid() != old.gid() && fchown(new, None, Some(old.gid())).is_ok() {
            new.set_permissions(old.permissions())?;
        }
        Ok(())
    }

    /// A refused renaming leaves the new file under a name that only the crate knows.
    pub fn remove_stray(new: &Metadata, path: &Path, folder: &Path) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for stray in entries.filter(|entry| entry.ino() == new.ino() && Some(&*entry.file_name()) != path.file_name()) {
            drop(fs::remove_file(stray.path()));
        }
    }
}
