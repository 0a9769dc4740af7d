//! Where the command line's words go: results to standard output or a file, all else to standard
//! error.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{Result, Written};
use crate::export::{self, Destination};
use crate::support::progress::Progress;
use crate::support::threads;

use crate::words::{Language, Message, msg};
use crate::world::fresh_seed;

/// No path, or `-`.
pub fn is_standard_stream(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

/// Refuses an `-o` that cannot be written, before the work that would fill it.
pub fn check_output(path: Option<&Path>) -> Result<()> {
    path.filter(|_| !is_standard_stream(path))
        .map_or(Ok(()), |path| Destination::agreed(path).check())
}

pub fn print_note(language: Language, note: Message) {
    drop(writeln!(io::stderr(), "{}", language.say(msg!("cli-note", note))));
}

/// Says why, and gives the exit status of anything refused.
pub fn refuse(language: Language, problem: Message) -> ExitCode {
    drop(writeln!(io::stderr(), "{}", language.say(msg!("cli-error", problem))));
    ExitCode::from(2)
}

pub fn json_line(record: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(record).map(|json| json + "\n").map_err(io::Error::from).written()
}

pub struct Console {
    pub language: Language,
    pub progress: Arc<Progress>,
    bar: ProgressBar,
    /// Results are going to the terminal, where a bar would garble them.
    printing: AtomicBool,
}

impl Console {
    /// Runs `work`. If standard error is a terminal and the work lasts, a bar shows its progress.
    pub fn run<T>(language: Language, work: impl FnOnce(&Self) -> T) -> T {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_bar} {percent}%")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let console = Self {
            language,
            progress: Arc::default(),
            bar: ProgressBar::new(1000).with_style(style),
            printing: false.into(),
        };
        if !io::stderr().is_terminal() {
            return work(&console);
        }
        let (finished, wait) = mpsc::channel::<()>();
        let console = &console;
        threads::scope(|scope| {
            scope.spawn(move || {
                while wait.recv_timeout(Duration::from_millis(400))
                    == Err(mpsc::RecvTimeoutError::Timeout)
                {
                    if let Some(fraction) =
                        console.progress.fraction().filter(|_| !console.printing.load(Relaxed))
                    {
                        console.bar.set_position((fraction * 1000.0) as u64);
                        console.bar.tick();
                    }
                }
                console.bar.finish_and_clear();
            });
            let _finished = finished;
            work(console)
        })
    }

    pub fn line(&self, words: Message) -> String {
        self.language.say(words) + "\n"
    }

    pub fn note(&self, note: Message) {
        let print = || print_note(self.language, note);
        if self.bar.position() > 0 { self.bar.suspend(print) } else { print() }
    }

    /// Prints a verdict, which stands even if nobody reads it.
    pub fn answer(&self, text: &str) -> Result<()> {
        match self.output(None, |out| out.write_all(text.as_bytes()).written()) {
            Err(error) if error.is_closed_pipe() => Ok(()),
            written => written,
        }
    }

    /// For work that has results to keep, or processes and folders to clear away. If this fails,
    /// Ctrl+C just ends the program as usual.
    pub fn cancel_on_interrupt(&self) {
        let progress = self.progress.clone();
        drop(ctrlc::set_handler(move || progress.cancel()));
    }

    /// The one that was given, or a new one, which is reported.
    pub fn seed(&self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| {
            let seed = fresh_seed();
            self.note(msg!("cli-seed", seed = seed.to_string()));
            seed
        })
    }

    pub fn output(
        &self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.output_until(&self.progress, path, write)
    }

    /// For results that are to be kept after a cancel.
    pub fn output_regardless(
        &self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.output_until(&Progress::default(), path, write)
    }

    fn output_until(
        &self,
        progress: &Progress,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        if let Some(path) = path.filter(|_| !is_standard_stream(path)) {
            return Destination::agreed(path).write(progress, write);
        }
        if io::stdout().is_terminal() {
            self.printing.store(true, Relaxed);
            self.bar.finish_and_clear();
        }
        export::buffered(&mut io::stdout().lock(), progress, write)
    }
}
