//! A student's program: found among their files, built once, and then ready to run.

mod building;
mod casella;
mod choice;
mod commands;
mod dependencies;
mod neighbourhood;
mod outline;
mod source;
mod source_language;
mod stand_ins;
pub mod symptoms;
#[cfg(test)]
mod tests;
mod tokens;
mod toolchain;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use building::Builder;
pub use source::{SourceFile, SourceProgram};
pub use source_language::SourceLanguage;
pub use toolchain::Toolchains;

use super::file_tree::{FileTree, is_zip};
use super::files::{read_error, shown_path};
use super::sandbox::{Invocation, ScratchFolder};
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::ModelKind;

/// A program to test. Two values are equal if the program has not changed between them.
#[derive(Clone, Debug, PartialEq)]
pub enum Program {
    Source(SourceProgram),
    /// The path of an executable, and the time at which it was last modified.
    Executable(PathBuf, Option<SystemTime>),
    /// What was handed in holds no program, or no single one, for this reason.
    Absent(Message),
}

/// A program that is ready to run.
pub struct BuiltProgram {
    pub invocation: Invocation,
    /// The folder with the copy of the source, and with what the compiler made of it.
    folder: Option<ScratchFolder>,
    /// The files to put into each run's folder: its data, and a script that looks for files beside
    /// itself and so is run from there.
    pub companions: Vec<SourceFile>,
}

/// What came of building a program.
pub enum BuildResult {
    Built(BuiltProgram),
    Failed { reason: Message, compiler_output: String },
}

impl Program {
    /// Reads a source file, an executable, or a folder or a zip with one program in it.
    pub fn at(path: &Path, progress: &Progress) -> Result<Self> {
        let metadata = path.metadata().map_err(|error| read_error(path, error))?;
        if metadata.is_dir() || is_zip(path) {
            return Self::found(FileTree::open(path, progress).and_then(|tree| {
                let names: Vec<_> =
                    tree.files().map(|file| file.path.display().to_string()).collect();
                let program = SourceProgram::among(SourceFile::read_all(&tree)?, &names)?;
                Ok(program.with_data(&tree, tree.files().map(|entry| (&entry.path, entry))))
            }));
        }
        if let Some(language) = SourceLanguage::of(path)
            && metadata.is_file()
        {
            return Self::found(SourceProgram::of_file(path, language));
        }
        let Ok(executable) = which::which(Path::new(".").join(path)) else {
            return Ok(Self::Absent(msg!("source-unknown", name = shown_path(path))));
        };
        let real = dunce::canonicalize(executable).map_err(|error| read_error(path, error))?;
        Ok(Self::Executable(real, metadata.modified().ok()))
    }

    /// Takes the result of a search for a program. A refusal only means that there is none.
    pub fn found(search: Result<SourceProgram>) -> Result<Self> {
        match search {
            Ok(source) => Ok(Self::Source(source)),
            Err(Error::Invalid(reason) | Error::Limit(reason)) => Ok(Self::Absent(reason)),
            Err(error) => Err(error),
        }
    }

    pub fn source(&self) -> Option<&SourceProgram> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    /// Scans `text` in every way that a source is ever scanned, for the fuzzer.
    #[cfg(feature = "internals")]
    pub fn scan_source(text: &str) {
        for &language in <SourceLanguage as strum::VariantArray>::VARIANTS {
            std::hint::black_box(outline::Outline::of(language, text));
        }
        std::hint::black_box(stand_ins::without_sleeps(text));
    }
}

impl BuiltProgram {
    /// Takes an executable as it is.
    pub fn of_executable(path: &Path, model: ModelKind) -> Self {
        let invocation = Invocation {
            program: path.into(),
            readable: vec![path.into()],
            skips_pauses: model == ModelKind::Life,
            ..Invocation::default()
        };
        Self { invocation, folder: None, companions: Vec::new() }
    }

    /// Removes the scratch folder from the paths in `text`, so that files are called as the student
    /// knows them.
    pub fn strip_folder(&self, text: &str) -> String {
        self.folder.as_ref().map_or(text.into(), |folder| folder.hide_in(text))
    }
}
