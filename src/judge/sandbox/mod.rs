//! Runs one untrusted command within limits, and leaves none of its processes running.
//!
//! On Linux, `supervisor` starts it, and `confinement` and `system_calls` restrict it. Elsewhere,
//! `portable` starts it. Its streams are files, so no thread has to drain them, and its verdict
//! cannot depend on a full pipe.

#[cfg(target_family = "wasm")]
mod absent;
#[cfg(target_os = "linux")]
mod confinement;
mod exit_status;
#[cfg(windows)]
mod job_object;
#[cfg(any(test, not(any(target_os = "linux", target_family = "wasm"))))]
mod portable;
mod scratch_folder;
#[cfg(target_os = "linux")]
mod supervisor;
#[cfg(target_os = "linux")]
mod system_calls;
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

#[cfg(target_family = "wasm")]
use absent::RunningCommand;
#[cfg(target_family = "wasm")]
pub use absent::missing_protections;
pub use exit_status::{explain_exit, is_crash};
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
use portable::UnconfinedCommand as RunningCommand;
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
pub use portable::missing_protections;
pub use scratch_folder::ScratchFolder;
#[cfg(target_os = "linux")]
use supervisor::SupervisedCommand as RunningCommand;
#[cfg(target_os = "linux")]
pub use supervisor::missing_protections;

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
/// Taking memory takes time. A run that is out of time is watched for up to this much longer while
/// it is on course to pass the limit on memory, so that the true cause is named.
const TIME_TO_FILL_MEMORY: Duration = Duration::from_secs(4);
/// How much a command may keep on the disk, beside its standard output.
pub const MAX_DISK_BYTES: u64 = 64 << 20;
/// How much of standard error is kept.
const ERROR_BYTES: u64 = 1 << 14;

/// Something that this system cannot keep a program from doing. The names, in lower case, are the
/// values of `unconfined` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum MissingProtection {
    /// Reading and changing the user's files.
    Files,
    /// Emptying the user's files, and changing their modes and dates.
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
    /// The working folder, as a path within the command's own folder.
    pub working_folder: PathBuf,
    /// Whether a request to sleep returns at once. Only Linux sees to this.
    pub skips_pauses: bool,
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

/// How a command ended: by itself, because it had printed enough, or because it passed a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnding {
    Exited(ExitStatus),
    Stopped,
    OutOfTime,
    OutOfMemory,
    TooManyTasks,
    TooMuchOutput,
    TooMuchOnDisk,
}

impl RunEnding {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// Tells from a command's standard output so far whether the command may be stopped.
pub type StopTest<'a> = &'a dyn Fn(&[u8]) -> bool;

/// What a command and all its descendants are using at one moment.
#[derive(Clone, Copy, Debug, Default)]
struct ResourceUsage {
    memory_bytes: u64,
    tasks: u64,
    /// The room taken by files that are open but have no name, other than the standard streams.
    nameless_file_bytes: u64,
    /// The longest that any one task has waited for a busy processor.
    waited_for_processor: Duration,
}

/// How a command ended, and what it printed.
pub struct FinishedRun {
    pub ending: RunEnding,
    /// Standard output, cut at the limit on output.
    pub output: Vec<u8>,
    /// How long the command took to print anything.
    pub first_output: Option<Duration>,
    /// Whether it has read anything of its standard input.
    pub has_read_input: bool,
    errors: File,
}

/// The files behind a command's standard streams.
struct Streams {
    input: File,
    output: File,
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
    /// Makes `folder` the first of those that the environment's `variable` lists.
    pub fn put_first_on(&mut self, variable: &'static str, folder: PathBuf) {
        let old = self.environment.iter().rfind(|(name, _)| *name == variable);
        let others = old.into_iter().flat_map(|(_, folders)| std::env::split_paths(folders));
        // Only a folder whose name holds the separator cannot be listed.
        let all = std::env::join_paths(std::iter::once(folder).chain(others));
        self.environment.extend(all.map(|all| (variable, all)));
    }

    /// Runs the command on `input` until it ends or passes a limit. `folder` is its home, and the
    /// only place where it may write.
    pub fn run(
        &self,
        folder: &ScratchFolder,
        input: &[u8],
        limits: ResourceLimits,
        progress: &Progress,
    ) -> Result<FinishedRun> {
        self.run_until(None, folder, input, limits, progress)
    }

    /// Runs like [`Self::run`], and also stops the command once it has printed enough.
    pub fn run_until(
        &self,
        is_enough: Option<StopTest>,
        folder: &ScratchFolder,
        input: &[u8],
        limits: ResourceLimits,
        progress: &Progress,
    ) -> Result<FinishedRun> {
        progress.check()?;
        let failed = |source| {
            let name = shown_path(&self.program);
            Error::Io { action: msg!("program-cannot-start", name), source }
        };
        let (command, streams) = self.command(folder.path(), input).map_err(failed)?;
        let Streams { mut input, output, errors } = streams;
        let mut running =
            RunningCommand::start(command, folder.path(), self, limits).map_err(failed)?;
        let started = Instant::now();
        let mut waited = Duration::ZERO;
        let mut first_output = None;
        let mut is_overdue = false;
        let ending = loop {
            let status = running.wait(WATCH_INTERVAL).map_err(failed)?;
            let elapsed = started.elapsed();
            progress.check()?;
            let printed = length_of(&output);
            if printed > 0 {
                first_output.get_or_insert(elapsed);
            }
            let usage = running.usage();
            waited =
                waited.max(usage.waited_for_processor).min(limits.time * (MAX_TIME_FACTOR - 1));
            let on_disk = folder.bytes_used() + usage.nameless_file_bytes + length_of(&errors);
            if printed > limits.output_bytes {
                break RunEnding::TooMuchOutput;
            } else if on_disk > MAX_DISK_BYTES {
                break RunEnding::TooMuchOnDisk;
            } else if usage.tasks > limits.tasks {
                break RunEnding::TooManyTasks;
            } else if usage.memory_bytes > limits.memory_bytes {
                break RunEnding::OutOfMemory;
            } else if let Some(status) = status {
                break if is_overdue { RunEnding::OutOfTime } else { RunEnding::Exited(status) };
            } else if is_overdue || elapsed > limits.time + waited {
                is_overdue = true;
                let filled = usage.memory_bytes as f64 / limits.memory_bytes as f64;
                if elapsed > (limits.time + waited + TIME_TO_FILL_MEMORY).mul_f64(filled) {
                    break RunEnding::OutOfTime;
                }
            } else if let Some(is_enough) = is_enough
                && is_enough(&read_part(&output, 0, printed).map_err(failed)?)
            {
                break RunEnding::Stopped;
            }
        };
        drop(running);
        let output = read_part(&output, 0, limits.output_bytes).map_err(failed)?;
        let has_read_input = input.stream_position().map_err(failed)? > 0;
        Ok(FinishedRun { ending, output, first_output, has_read_input, errors })
    }

    /// Prepares the command, and the files of its streams.
    fn command(&self, folder: &Path, input: &[u8]) -> io::Result<(Command, Streams)> {
        let mut stdin = tempfile::tempfile_in(folder)?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        // The output is read while it is written. The two share a position, so the writes append.
        let output = tempfile::Builder::new().append(true).tempfile_in(folder)?.into_file();
        let errors = tempfile::tempfile_in(folder)?;
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(folder.join(&self.working_folder));
        tools::clear_environment(&mut command);
        command.envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        command.stdin(stdin.try_clone()?).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        Ok((command, Streams { input: stdin, output, errors }))
    }
}
