//! The one way to write a file. An existing file is replaced only if the user has agreed to that,
//! or if nothing in the file is lost.
//!
//! What a format cannot keep of a document is a [`Loss`](crate::formats::Loss), which is settled
//! before a file is named.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::atomic::{cannot_replace, check_writable, write_file};
use super::stamp::{MAX_READ_BYTES, stamp_of, stamp_of_written};
use crate::error::{Error, OrWriteError, Result};
use crate::formats::{
    Format, LayoutMisfit, MAX_LAID_OUT_BYTES, ReadOptions, RuleFinder, SaveTarget, Stamp,
    WorldFile, in_own_layout, read_path, unzipped, write_project,
};
use crate::support::progress::Progress;
use crate::system::disk;

/// A path, with the reason why it may be written to.
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    permission: WritePermission,
}

#[derive(Clone, Copy, Debug)]
enum WritePermission {
    /// Whatever is at the path may be replaced.
    Agreed,
    /// The file is the document's own. It may be replaced as long as it has this stamp, and keeps
    /// all that it holds besides the boards.
    OwnFile(Option<Stamp>),
}

/// Why a document was not saved. The old file is untouched, and another name may do.
#[derive(Debug)]
pub enum Objection {
    /// The file has changed since the document was read or last saved.
    ChangedOnDisk,
    /// The file has a layout of its own, into which the document does not fit.
    OtherLayout(LayoutMisfit),
    /// No new file with the same rights may take the old file's place.
    CannotReplace(Error),
}

/// What a save writes.
enum NewContents {
    /// The document as its format usually spells it.
    Plain,
    /// The old file's text, with the new boards in place of the old.
    InOwnLayout(Vec<u8>),
}

impl Destination {
    /// Allows whatever is at `path` to be replaced. This is for a path that follows `-o`, a path
    /// that is free or that the user was asked about, and the program's own files.
    pub fn agreed(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), permission: WritePermission::Agreed }
    }

    /// Allows a document to be saved back to its own file, if that loses nothing.
    pub fn back_to(target: &SaveTarget) -> Self {
        Self { path: target.path.clone(), permission: WritePermission::OwnFile(target.stamp) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Refuses, before any long work, a place that cannot be written to.
    pub fn check(&self) -> Result<()> {
        check_writable(&self.path)
    }

    /// Replaces the file with what `write` writes. A document goes through [`Self::save`] instead.
    pub fn write(
        &self,
        progress: &Progress,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        write_file(&self.path, progress, write)
    }

    /// Saves a document, and returns the stamp of the new file or the reason for leaving the old
    /// file alone. `format` is the format of the file's style, or [`Format::Project`].
    pub fn save(
        &self,
        file: &WorldFile,
        format: Format,
        progress: &Progress,
    ) -> Result<Result<Option<Stamp>, Objection>> {
        if self.has_changed() {
            return Ok(Err(Objection::ChangedOnDisk));
        }
        let contents = match self.permission {
            WritePermission::Agreed => Ok(NewContents::Plain),
            _ if format == Format::Project || !disk::is_file(&self.path) => Ok(NewContents::Plain),
            _ => self.lossless_contents(file, progress).unwrap_or_else(|error| {
                log::debug!("cannot read {} before replacing it: {error}", self.path.display());
                Err(LayoutMisfit::NoWay)
            }),
        };
        progress.check()?;
        let contents = match contents {
            Ok(contents) => contents,
            Err(misfit) => return Ok(Err(Objection::OtherLayout(misfit))),
        };
        self.replace(progress, |out| match contents {
            NewContents::InOwnLayout(bytes) => out.write_all(&bytes).or_write_error(),
            NewContents::Plain if format == Format::Project => write_project(out, file),
            NewContents::Plain => file.write(out),
        })
    }

    /// Saves a document that is no world, as [`Self::save`] saves a world.
    pub fn save_with(
        &self,
        progress: &Progress,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<Result<Option<Stamp>, Objection>> {
        if self.has_changed() {
            Ok(Err(Objection::ChangedOnDisk))
        } else {
            self.replace(progress, write)
        }
    }

    /// Whether the file is the document's own, and has changed since it was read or saved.
    fn has_changed(&self) -> bool {
        let WritePermission::OwnFile(Some(known)) = self.permission else { return false };
        stamp_of(&self.path).is_some_and(|now| now != known)
    }

    fn replace(
        &self,
        progress: &Progress,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<Result<Option<Stamp>, Objection>> {
        match self.write(progress, write) {
            Ok(()) => Ok(Ok(stamp_of(&self.path))),
            Err(error) if cannot_replace(&error) => Ok(Err(Objection::CannotReplace(error))),
            Err(error) => Err(error),
        }
    }

    /// Returns contents for `new` that keep all that the old file holds besides its boards, or the
    /// reason why there are none. Fails if the old file cannot be read.
    fn lossless_contents(
        &self,
        new: &WorldFile,
        progress: &Progress,
    ) -> Result<Result<NewContents, LayoutMisfit>> {
        let new_rule = new.cases[0].world.rule();
        let rules = RuleFinder::default().with_rules_in_use(new_rule);
        let old = read_path(&self.path, ReadOptions { rules, ..ReadOptions::default() }, progress)?;
        let old_stamp = stamp_of_written(|out| self.copy_old_text(out, MAX_READ_BYTES))?;
        let is_plain = old_stamp == stamp_of_written(|out| old.write(out))?;
        // A carried rule file may have no other copy.
        let old_rule = old.cases[0].world.rule();
        let carries_a_rule = old_rule.is_some_and(|rule| rule.file_to_carry().is_some());
        if is_plain && (!carries_a_rule || old_rule == new_rule) {
            return Ok(Ok(NewContents::Plain));
        }
        let mut old_text = Vec::new();
        self.copy_old_text(&mut old_text, MAX_LAID_OUT_BYTES + 1)?;
        if old_text.len() as u64 > MAX_LAID_OUT_BYTES {
            return Ok(Err(LayoutMisfit::NoWay));
        }
        Ok(in_own_layout(&old_text, &old, new).map(NewContents::InOwnLayout))
    }

    /// Copies up to `limit` bytes of the old file, unzipped, to `out`.
    fn copy_old_text(&self, out: &mut dyn Write, limit: u64) -> Result<()> {
        let text = disk::open(&self.path).and_then(|file| unzipped(Box::new(file)));
        let copied = text.and_then(|text| io::copy(&mut text.take(limit), out));
        copied.map(drop).map_err(|error| Error::reading(&disk::name_for_user(&self.path), error))
    }
}
