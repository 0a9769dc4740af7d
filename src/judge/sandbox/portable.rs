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

use super::{Allowance, MissingProtection, Usage};
use crate::support::clock::Instant;
use crate::support::threads;

pub fn gaps() -> Vec<MissingProtection> {
    vec![MissingProtection::Files, MissingProtection::Tcp, MissingProtection::Signals]
}

/// Dropping it ends the command and its descendants.
pub struct Running(Box<dyn ChildWrapper>);

impl Running {
    pub fn start(command: Command, _: &Path, _: &[PathBuf], _: Allowance) -> io::Result<Self> {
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

    /// For the command itself, and not for what it leaves running.
    pub fn wait(&mut self, longest: Duration) -> io::Result<Option<ExitStatus>> {
        let (started, leader) = (Instant::now(), self.0.inner_mut());
        while leader.try_wait()?.is_none() && started.elapsed() < longest {
            threads::sleep(Duration::from_millis(1));
        }
        leader.try_wait()
    }

    pub fn usage(&self) -> Usage {
        Usage::default()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        drop(self.0.kill());
    }
}
