//! Starts a command on macOS or Windows, where nothing confines it. Only its time and its output
//! are limited.
//!
//! Its descendants share its job object on Windows, and elsewhere its process group, which they are
//! free to leave.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use process_wrap::std::{self as wrap, ChildWrapper, CommandWrap};

use super::{MissingProtection, ResourceLimits, ResourceUsage};
use crate::support::clock::Instant;
use crate::support::threads;

/// Lists what this system cannot keep a program from doing.
pub fn missing_protections() -> Vec<MissingProtection> {
    vec![MissingProtection::Files, MissingProtection::Tcp, MissingProtection::Signals]
}

/// A running command. Dropping this ends the command and its descendants.
pub struct UnconfinedCommand(Box<dyn ChildWrapper>);

impl UnconfinedCommand {
    /// Starts `command`. The other arguments are those of Linux's supervisor, and are not used.
    pub fn start(command: Command, _: &Path, _: &[PathBuf], _: ResourceLimits) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        // With `KillOnDrop` the system ends the job even if Vivarium is killed.
        #[cfg(windows)]
        command
            .wrap(wrap::CreationFlags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW))
            .wrap(wrap::KillOnDrop)
            .wrap(wrap::JobObject);
        #[cfg(unix)]
        command.wrap(wrap::ProcessGroup::leader());
        command.spawn().map(Self)
    }

    /// Waits up to `timeout` for the command itself to end, and not for what it leaves running.
    pub fn wait(&mut self, timeout: Duration) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        let leader = self.0.inner_mut();
        while leader.try_wait()?.is_none() && started.elapsed() < timeout {
            threads::sleep(Duration::from_millis(1));
        }
        leader.try_wait()
    }

    /// Returns no usage, because nothing is measured here.
    pub fn usage(&self) -> ResourceUsage {
        ResourceUsage::default()
    }
}

impl Drop for UnconfinedCommand {
    fn drop(&mut self) {
        // This fails harmlessly if all the processes have already ended.
        if let Err(error) = self.0.kill() {
            log::debug!("cannot end a tested program: {error}");
        }
    }
}
