//! Starts a command where nothing can confine it. Only its time and its output are limited.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::{Allowance, Gap, Usage};

pub fn gaps() -> Vec<Gap> {
    vec![Gap::Files, Gap::Tcp, Gap::Signals]
}

/// Dropping it ends the command.
pub struct Running(Child);

impl Running {
    pub fn start(mut command: Command, _: &Path, _: &[PathBuf], _: Allowance) -> io::Result<Self> {
        command.spawn().map(Self)
    }

    pub fn wait(&mut self, longest: Duration) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        while self.0.try_wait()?.is_none() && started.elapsed() < longest {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.0.try_wait()
    }

    pub fn usage(&self) -> Usage {
        Usage::default()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        drop(self.0.kill());
        drop(self.0.wait());
    }
}
