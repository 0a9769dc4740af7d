//! Temporary folders in which programs are built and run.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::judge::files::write_error;
use crate::system::files;

/// A private folder, which is deleted with all that it holds when this is dropped.
pub struct ScratchFolder(PathBuf);

impl ScratchFolder {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        files::make_private(&mut builder);
        match builder.prefix("vivarium-").tempdir() {
            Ok(folder) => Ok(Self(folder.keep())),
            Err(error) => Err(write_error(&std::env::temp_dir(), error)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a file. `name` is relative, and may lie in folders that do not exist yet.
    pub fn put(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        let path = self.0.join(name);
        if let Some(folder) = path.parent().filter(|&folder| folder != self.0) {
            fs::create_dir_all(folder).map_err(|error| write_error(&path, error))?;
        }
        fs::write(&path, bytes).map_err(|error| write_error(&path, error))
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        if fs::remove_dir(&self.0).or_else(|_| fs::remove_dir_all(&self.0)).is_err() {
            // The program may have taken the rights away from its own files.
            files::make_removable(&self.0);
            if let Err(error) = fs::remove_dir_all(&self.0) {
                log::warn!("cannot delete {}: {error}", self.0.display());
            }
        }
    }
}
