//! A folder for a program to use, which goes with all that it holds.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::system::files;

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        files::make_private(&mut builder);
        let made = builder.prefix("vivarium-").tempdir();
        made.map(|folder| Self(folder.keep()))
            .map_err(|error| unwritable(&std::env::temp_dir(), error))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// `name` is relative, and may lie in folders that do not exist yet.
    pub fn put(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        let path = self.0.join(name);
        let folder = path.parent().filter(|&folder| folder != self.0);
        let written =
            folder.map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.map_err(|error| unwritable(&path, error))
    }
}

fn unwritable(path: &Path, error: std::io::Error) -> Error {
    Error::writing(&path.display().to_string(), error)
}

impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir(&self.0).or_else(|_| fs::remove_dir_all(&self.0)).is_err() {
            files::unlock(&self.0);
            drop(fs::remove_dir_all(&self.0));
        }
    }
}
