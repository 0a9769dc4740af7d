//! The one way to write a file. It replaces one only if the user has agreed to that, or if nothing
//! in it is lost.
//!
//! What a format cannot keep of a document is a [`Loss`](crate::formats::Loss), which is settled
//! before a file is named.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::atomic::{cannot_replace, check_writable, write_file};
use super::stamp::{LONGEST_READ, stamp_of, stamp_of_written};
use crate::error::{Error, Result, Written};
use crate::formats::{
    Format, MAX_LAID_OUT_BYTES, Misfit, ReadOptions, RuleFinder, SaveTarget, Stamp, WorldFile,
    in_own_layout, read_path, unzipped, write_project,
};
use crate::support::progress::Progress;

/// A path, with the reason why it may be written to.
#[derive(Clone, Debug)]
pub struct Destination {
    path: PathBuf,
    leave: Leave,
}

#[derive(Clone, Copy, Debug)]
enum Leave {
    /// Whatever is there may go.
    Agreed,
    /// It is the document's own file, as long as it has this stamp and keeps all that it holds
    /// besides the boards.
    OwnFile(Option<Stamp>),
}

/// Why a document was not saved. The old file is untouched, and another name may do.
#[derive(Debug)]
pub enum Objection {
    ChangedOnDisk,
    OtherLayout(Misfit),
    CannotReplace(Error),
}

/// What is to be written over an old file.
enum Text {
    Plain,
    LaidOut(Vec<u8>),
}

impl Destination {
    /// For a path that follows `-o`, one that is free or that the user was asked about, and the
    /// program's own files.
    pub fn agreed(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), leave: Leave::Agreed }
    }

    pub fn back_to(home: &SaveTarget) -> Self {
        Self { path: home.path.clone(), leave: Leave::OwnFile(home.stamp) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Refuses, before any long work, a place that cannot be written to.
    pub fn check(&self) -> Result<()> {
        check_writable(&self.path)
    }

    /// For anything but a document, which alone has a file of its own.
    pub fn write(
        &self,
        progress: &Progress,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        write_file(&self.path, progress, write)
    }

    /// `format` is that of the file's style, or the project's. Returns the stamp of what was
    /// written.
    pub fn save(
        &self,
        file: &WorldFile,
        format: Format,
        progress: &Progress,
    ) -> Result<Result<Option<Stamp>, Objection>> {
        let text = match (self.leave, stamp_of(&self.path)) {
            (Leave::Agreed, _) | (_, None) => Ok(Text::Plain),
            (Leave::OwnFile(Some(known)), Some(now)) if now != known => {
                return Ok(Err(Objection::ChangedOnDisk));
            }
            _ if format == Format::Project => Ok(Text::Plain),
            _ => self.text_that_loses_nothing(file, progress).unwrap_or(Err(Misfit::NoWay)),
        };
        progress.check()?;
        let text = match text {
            Ok(text) => text,
            Err(misfit) => return Ok(Err(Objection::OtherLayout(misfit))),
        };
        let written = self.write(progress, |out| match text {
            Text::LaidOut(bytes) => out.write_all(&bytes).written(),
            Text::Plain if format == Format::Project => write_project(out, file),
            Text::Plain => file.write(out),
        });
        match written {
            Ok(()) => Ok(Ok(stamp_of(&self.path))),
            Err(error) if cannot_replace(&error) => Ok(Err(Objection::CannotReplace(error))),
            Err(error) => Err(error),
        }
    }

    /// There is no answer if the old file cannot be read whole.
    fn text_that_loses_nothing(
        &self,
        new: &WorldFile,
        progress: &Progress,
    ) -> Option<Result<Text, Misfit>> {
        let rules = RuleFinder::default().knowing(new.cases[0].world.rule());
        let old = read_path(&self.path, ReadOptions { rules, ..ReadOptions::default() }, progress)
            .ok()?;
        let contents = || Ok(unzipped(Box::new(File::open(&self.path)?))?.take(LONGEST_READ));
        let copy = |out: &mut dyn Write| {
            contents().and_then(|mut old| io::copy(&mut old, out)).map(drop).written()
        };
        let is_plain =
            stamp_of_written(copy).ok()? == stamp_of_written(|out| old.write(out)).ok()?;
        // A carried rule file may have no other copy.
        let carries_a_rule =
            old.cases[0].world.rule().is_some_and(|rule| rule.file_to_carry().is_some());
        let keeps_its_rule =
            !carries_a_rule || old.cases[0].world.rule() == new.cases[0].world.rule();
        if is_plain && keeps_its_rule {
            return Some(Ok(Text::Plain));
        }
        let mut bytes = Vec::new();
        contents().ok()?.take(MAX_LAID_OUT_BYTES + 1).read_to_end(&mut bytes).ok()?;
        if bytes.len() as u64 > MAX_LAID_OUT_BYTES {
            return None;
        }
        Some(in_own_layout(&bytes, &old, new).map(Text::LaidOut))
    }
}
