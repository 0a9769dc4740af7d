//! Runs one untrusted command within limits, and leaves none of its processes running.
//!
//! On Linux, `supervisor` starts it and `confinement` restricts it. Elsewhere, `portable` starts
//! it. Its streams are files, so no thread has to drain them, and its verdict cannot depend on a
//! full pipe.

#[cfg(target_os = "linux")]
mod confinement;
mod exit_status;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
mod scratch_folder;
#[cfg(target_os = "linux")]
mod supervisor;
#[cfg(all(test, target_os = "linux"))]
mod tests;
#[cfg(target_os = "linux")]
mod usage;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use confinement::missing_protections;
pub use exit_status::explain_exit;
#[cfg(not(target_os = "linux"))]
use portable::UnconfinedCommand as RunningCommand;
#[cfg(not(target_os = "linux"))]
pub use portable::missing_protections;
pub use scratch_folder::ScratchFolder;
#[cfg(target_os = "linux")]
use supervisor::SupervisedCommand as RunningCommand;

use super::files::shown_path;
use crate::error::{Error, Result};
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::system::tools;
use crate::words::{Message, Value, msg};

/// How often a running command is checked against its limits.
const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// Time spent waiting for a busy processor is not charged, until the whole run has taken this many
/// times its limit.
const MAX_TIME_FACTOR: u32 = 4;
/// How much of standard error is kept.
const ERROR_BYTES: u64 = 1 << 14;

/// Something that this system cannot keep a program from doing. The names, in lower case, are the
/// values of `unconfined` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum MissingProtection {
    /// Reading and changing the user's files.
    Files,
    /// Emptying the user's files.
    Truncation,
    /// Using the network.
    Tcp,
    /// Sending signals to other programs.
    Signals,
}

impl MissingProtection {
    /// Returns one sentence that names all the `missing` protections, if there are any.
    pub fn warning(missing: &[Self]) -> Option<Message> {
        if missing.is_empty() {
            return None;
        }
        let clauses = missing.iter().map(|protection| match protection {
            Self::Files => msg!("gap-files"),
            Self::Truncation => msg!("gap-truncation"),
            Self::Tcp => msg!("gap-tcp"),
            Self::Signals => msg!("gap-signals"),
        });
        Some(msg!("gaps", gaps = Value::any_of(clauses)))
    }
}

/// A command, and what it needs of the machine beyond the system's own folders.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Variables to add to an almost empty environment.
    pub environment: Vec<(&'static str, OsString)>,
    /// Files and folders that the command may read and execute.
    pub readable: Vec<PathBuf>,
}

/// What a command and all its descendants may use between them.
#[derive(Clone, Copy, Debug)]
pub struct ResourceLimits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// The number of processes and threads together.
    pub tasks: u64,
}

/// How a command ended: by itself, or because it passed a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnding {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooManyTasks,
    TooMuchOutput,
}

/// What a command and all its descendants are using at one moment.
#[derive(Clone, Copy, Debug, Default)]
struct ResourceUsage {
    memory_bytes: u64,
    tasks: u64,
    /// The longest that any one task has waited for a busy processor.
    waited_for_processor: Duration,
}

/// How a command ended, and what it printed.
pub struct FinishedRun {
    pub ending: RunEnding,
    /// Standard output, cut at the limit on output.
    pub output: Vec<u8>,
    errors: File,
}

impl FinishedRun {
    /// Returns the start of standard error, where a compiler names the first fault.
    pub fn first_errors(&self) -> String {
        self.errors_from(0)
    }

    /// Returns the end of standard error, where a program says why it ended.
    pub fn last_errors(&self) -> String {
        self.errors_from(length_of(&self.errors).saturating_sub(ERROR_BYTES))
    }

    /// Returns up to `ERROR_BYTES` of standard error, from byte `start`. A failure to read is
    /// logged, and gives an empty text.
    fn errors_from(&self, start: u64) -> String {
        match read_part(&self.errors, start, ERROR_BYTES) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(error) => {
                log::warn!("cannot read a tested program's standard error: {error}");
                String::new()
            }
        }
    }
}

fn length_of(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn read_part(mut file: &File, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes).map(|_| bytes)
}

impl Invocation {
    /// Runs the command on `input` until it ends or passes a limit. `folder` is its working folder,
    /// its home, and the only place where it may write.
    pub fn run(
        &self,
        folder: &Path,
        input: &[u8],
        limits: ResourceLimits,
        progress: &Progress,
    ) -> Result<FinishedRun> {
        progress.check()?;
        let failed = |source| {
            let name = shown_path(&self.program);
            Error::Io { action: msg!("program-cannot-start", name), source }
        };
        let (command, output, errors) = self.command(folder, input).map_err(failed)?;
        let mut running =
            RunningCommand::start(command, folder, &self.readable, limits).map_err(failed)?;
        let started = Instant::now();
        let mut waited = Duration::ZERO;
        let ending = loop {
            let status = running.wait(WATCH_INTERVAL).map_err(failed)?;
            progress.check()?;
            if length_of(&output) > limits.output_bytes {
                break RunEnding::TooMuchOutput;
            }
            if let Some(status) = status {
                break RunEnding::Exited(status);
            }
            let usage = running.usage();
            waited =
                waited.max(usage.waited_for_processor).min(limits.time * (MAX_TIME_FACTOR - 1));
            if usage.tasks > limits.tasks {
                break RunEnding::TooManyTasks;
            } else if usage.memory_bytes > limits.memory_bytes {
                break RunEnding::OutOfMemory;
            } else if started.elapsed() > limits.time + waited {
                break RunEnding::OutOfTime;
            }
        };
        drop(running);
        let output = read_part(&output, 0, limits.output_bytes).map_err(failed)?;
        Ok(FinishedRun { ending, output, errors })
    }

    /// Prepares the command, and the files that take its standard output and its standard error.
    fn command(&self, folder: &Path, input: &[u8]) -> io::Result<(Command, File, File)> {
        let mut stdin = tempfile::tempfile_in(folder)?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let output = tempfile::tempfile_in(folder)?;
        let errors = tempfile::tempfile_in(folder)?;
        let mut command = Command::new(&self.program);
        tools::clear_environment(command.args(&self.arguments).current_dir(folder));
        command.envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        command.stdin(stdin).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        Ok((command, output, errors))
    }
}
