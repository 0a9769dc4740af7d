//! A student's program: found among their files, built once, and then ready to run.

mod commands;
mod source;
mod source_language;
mod toolchain;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub use source::{SourceFile, SourceProgram};
pub use source_language::{JavaNames, SourceLanguage};
pub use toolchain::Toolchains;

use super::file_tree::{FileTree, is_zip};
use super::files::{read_error, shown_path};
use super::sandbox::{FinishedRun, Invocation, ResourceLimits, RunEnding, ScratchFolder};
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::text::first_lines;
use crate::words::{Message, msg};

const COMPILER_LIMITS: ResourceLimits = ResourceLimits {
    time: Duration::from_secs(60),
    memory_bytes: 2 << 30,
    output_bytes: 1 << 20,
    tasks: 128,
};
/// How many of the first lines of a compiler's complaint are kept.
const COMPILER_LINES: usize = 30;
/// A stand-in for Pascal's `crt` unit, which would otherwise need a terminal.
const CRT_UNIT: &[u8] = include_bytes!("../../../assets/testing/crt.pas");

/// A program to test. Two values are equal if the program has not changed between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    Source(SourceProgram),
    /// The path of an executable, and the time at which it was last modified.
    Executable(PathBuf, Option<SystemTime>),
}

/// A program that is ready to run.
pub struct BuiltProgram {
    pub invocation: Invocation,
    /// The folder with the copy of the source, and with what the compiler made of it.
    folder: Option<ScratchFolder>,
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
            let files = SourceFile::read_all(&FileTree::open(path, progress)?)?;
            return SourceProgram::among(files).map(Self::Source);
        }
        if let Some(language) = SourceLanguage::of(path)
            && metadata.is_file()
        {
            return SourceProgram::of_file(path, language).map(Self::Source);
        }
        let Ok(executable) = which::which(Path::new(".").join(path)) else {
            return Err(Error::Invalid(msg!("source-unknown", name = shown_path(path))));
        };
        let real = dunce::canonicalize(executable).map_err(|error| read_error(path, error))?;
        Ok(Self::Executable(real, metadata.modified().ok()))
    }

    /// Compiles the program in the sandbox, to be run within `mebibytes` of memory.
    pub fn build(
        &self,
        toolchains: &Toolchains,
        mebibytes: u64,
        progress: &Progress,
    ) -> Result<BuildResult> {
        let source = match self {
            Self::Source(source) => source,
            Self::Executable(path, _) => {
                let readable = vec![path.clone()];
                let invocation =
                    Invocation { program: path.clone(), readable, ..Default::default() };
                return Ok(BuildResult::Built(BuiltProgram { invocation, folder: None }));
            }
        };
        let tool = toolchains.find(source.language)?;
        let folder = ScratchFolder::new()?;
        let names = copy_sources(source, &folder)?;
        let arguments = commands::compiler_arguments(source, &names);
        let compiler = Invocation { arguments, ..tool.clone() };
        let compiled = compiler.run(folder.path(), b"", COMPILER_LIMITS, progress)?;
        let mut invocation =
            commands::run_command(source, tool, folder.path(), &names[0], mebibytes);
        invocation.readable.push(folder.path().into());
        Ok(BuiltProgram { invocation, folder: Some(folder) }.unless_failed(&compiled))
    }
}

impl BuiltProgram {
    /// Removes the scratch folder from the paths in `text`, so that files are called as the student
    /// knows them.
    pub fn strip_folder(&self, text: &str) -> String {
        let Some(folder) = &self.folder else { return text.into() };
        text.replace(&folder.path().join("").display().to_string(), "")
    }

    /// Returns this program if its compiler's run succeeded, and otherwise the reason for failing.
    fn unless_failed(self, compiled: &FinishedRun) -> BuildResult {
        let reason = match compiled.ending {
            RunEnding::Exited(status) if status.success() => return BuildResult::Built(self),
            RunEnding::Exited(_) => msg!("build-refused"),
            _ => {
                let seconds = COMPILER_LIMITS.time.as_secs();
                msg!("build-past-limit", seconds, gibibytes = COMPILER_LIMITS.memory_bytes >> 30)
            }
        };
        // Free Pascal complains on standard output.
        let text =
            String::from_utf8_lossy(&compiled.output).into_owned() + &compiled.first_errors();
        let compiler_output = first_lines(&self.strip_folder(&text), COMPILER_LINES);
        BuildResult::Failed { reason, compiler_output }
    }
}

/// Copies the files of `source` into `folder`. Returns the names of the copies, with the main
/// file's first.
fn copy_sources(source: &SourceProgram, folder: &ScratchFolder) -> Result<Vec<PathBuf>> {
    if source.language == SourceLanguage::Pascal {
        folder.put(Path::new(".units/crt.pas"), CRT_UNIT)?;
    }
    let mut names = Vec::new();
    for file in source.files() {
        let text = file.text();
        let mut name = match source.language {
            SourceLanguage::Java if let Some(class) = JavaNames::of(&text).public_class => {
                file.path.with_file_name(class + ".java")
            }
            SourceLanguage::Java => file.path.with_extension("java"),
            _ => file.path.clone(),
        };
        // A compiler would take such a name for a flag, or for a file of flags.
        if name.to_string_lossy().starts_with(['-', '@']) {
            name = Path::new(".").join(name);
        }
        let bytes = if source.language.reads_bytes() { &file.bytes } else { text.as_bytes() };
        folder.put(&name, bytes)?;
        names.push(name);
    }
    Ok(names)
}
