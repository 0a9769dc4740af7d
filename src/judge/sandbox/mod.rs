//! Runs one command that nobody has vouched for, within limits, and leaves nothing of it running.
//!
//! Its streams are files, so no thread has to drain them, and its verdict cannot depend on a full
//! pipe.

#[cfg(target_os = "linux")]
mod confinement;
mod death;
#[cfg(any(test, not(target_os = "linux")))]
mod portable;
mod scratch;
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
pub use confinement::gaps;
pub use death::cause_of_death;
#[cfg(not(target_os = "linux"))]
use portable::Running;
#[cfg(not(target_os = "linux"))]
pub use portable::gaps;
pub use scratch::Scratch;
#[cfg(target_os = "linux")]
use supervisor::Running;

use crate::error::{Error, Result};
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::system::tools;
use crate::words::{Message, msg};

const WATCH_INTERVAL: Duration = Duration::from_millis(10);
/// Time spent waiting for a busy processor is not charged, up to this many times the limit.
const PATIENCE: u32 = 4;

/// What this system cannot keep a program from doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub enum MissingProtection {
    Files,
    Truncation,
    Tcp,
    Signals,
}

impl MissingProtection {
    /// As JSON gives it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Files => "files",
            Self::Truncation => "truncation",
            Self::Tcp => "tcp",
            Self::Signals => "signals",
        }
    }

    /// One sentence for all of them, if there are any.
    pub fn warning(gaps: &[Self]) -> Option<Message> {
        let in_words = |gap: &Self| match gap {
            Self::Files => msg!("gap-files"),
            Self::Truncation => msg!("gap-truncation"),
            Self::Tcp => msg!("gap-tcp"),
            Self::Signals => msg!("gap-signals"),
        };
        (!gaps.is_empty())
            .then(|| msg!("gaps", gaps = crate::words::Value::any_of(gaps.iter().map(in_words))))
    }
}

/// A command, and what it needs of the machine beyond the system's own folders.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub readable: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// Processes and threads together.
    pub tasks: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooManyTasks,
    TooMuchOutput,
}

/// What a command and all its descendants hold just now.
#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    memory_bytes: u64,
    tasks: u64,
    waited_for_processor: Duration,
}

pub struct Ran {
    pub ending: Ending,
    /// No longer than the allowance.
    pub output: Vec<u8>,
    errors: File,
}

/// How much of standard error is kept.
const ERROR_BYTES: u64 = 1 << 14;

impl Ran {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    /// Where a compiler names the first fault.
    pub fn first_errors(&self) -> String {
        self.errors_from(0)
    }

    /// Where a program says why it ended.
    pub fn last_errors(&self) -> String {
        self.errors_from(length_of(&self.errors).saturating_sub(ERROR_BYTES))
    }

    fn errors_from(&self, start: u64) -> String {
        String::from_utf8_lossy(&read_part(&self.errors, start, ERROR_BYTES).unwrap_or_default())
            .into_owned()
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
    /// `folder` is its working folder, its home, and the only place where it may write.
    pub fn run(
        &self,
        folder: &Path,
        input: &[u8],
        allowance: Allowance,
        progress: &Progress,
    ) -> Result<Ran> {
        progress.check()?;
        let failed = |source| {
            let name = excerpt(&self.program.display().to_string(), 300);
            Error::Io { action: msg!("program-cannot-start", name), source }
        };
        let (command, output, errors) = self.command(folder, input).map_err(failed)?;
        let mut running =
            Running::start(command, folder, &self.readable, allowance).map_err(failed)?;
        let started = Instant::now();
        let mut waited = Duration::ZERO;
        let ending = loop {
            let status = running.wait(WATCH_INTERVAL).map_err(failed)?;
            progress.check()?;
            if length_of(&output) > allowance.output_bytes {
                break Ending::TooMuchOutput;
            }
            if let Some(status) = status {
                break Ending::Exited(status);
            }
            let usage = running.usage();
            waited = waited.max(usage.waited_for_processor).min(allowance.time * (PATIENCE - 1));
            if usage.tasks > allowance.tasks {
                break Ending::TooManyTasks;
            } else if usage.memory_bytes > allowance.memory_bytes {
                break Ending::OutOfMemory;
            } else if started.elapsed() > allowance.time + waited {
                break Ending::OutOfTime;
            }
        };
        drop(running);
        Ok(Ran {
            ending,
            output: read_part(&output, 0, allowance.output_bytes).map_err(failed)?,
            errors,
        })
    }

    /// Also returns the files that take standard output and standard error.
    fn command(&self, folder: &Path, input: &[u8]) -> io::Result<(Command, File, File)> {
        let mut given = tempfile::tempfile_in(folder)?;
        given.write_all(input)?;
        given.rewind()?;
        let output = tempfile::tempfile_in(folder)?;
        let errors = tempfile::tempfile_in(folder)?;
        let mut command = Command::new(&self.program);
        tools::clear_environment(command.args(&self.arguments).current_dir(folder));
        command.envs(["HOME", "TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        command.envs(self.environment.iter().map(|(name, value)| (name, value)));
        command.stdin(given).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        Ok((command, output, errors))
    }
}
