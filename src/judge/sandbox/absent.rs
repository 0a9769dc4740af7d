//! A browser runs no other programs. The window leaves out every command that would ask for one.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::{Invocation, MissingProtection, ResourceLimits, ResourceUsage};

pub fn missing_protections() -> Vec<MissingProtection> {
    Vec::new()
}

/// It has no values, since no command can be started.
pub enum RunningCommand {}

impl RunningCommand {
    pub fn start(_: Command, _: &Path, _: &Invocation, _: ResourceLimits) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn wait(&mut self, _: Duration) -> io::Result<Option<ExitStatus>> {
        match *self {}
    }

    pub fn usage(&self) -> ResourceUsage {
        match *self {}
    }
}

impl Drop for RunningCommand {
    /// On other systems this ends the command, and the caller relies on that.
    fn drop(&mut self) {}
}
