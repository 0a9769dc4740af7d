//! Where the command line's words go: results to standard output or a file, all else to standard
//! error.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::error::{OrWriteError, Result};
use crate::export::{self, Destination};
use crate::support::progress::Progress;
use crate::support::threads;
use crate::words::{Language, Message, msg};
use crate::world::fresh_seed;

/// The exit status of anything refused.
const REFUSED: u8 = 2;
const BAR_STEPS: u64 = 1000;
/// How often the progress bar is drawn. Work that takes less time shows no bar.
const BAR_INTERVAL: Duration = Duration::from_millis(400);

/// Returns the path of a file argument, unless the argument is `-`.
pub fn file_path(argument: Option<&Path>) -> Option<&Path> {
    argument.filter(|&path| path != Path::new("-"))
}

/// Whether a file argument is missing or `-`, and so means standard input or output.
pub fn is_standard_stream(argument: Option<&Path>) -> bool {
    file_path(argument).is_none()
}

/// Refuses an `-o` that cannot be written, before the work that would fill it.
pub fn check_output(path: Option<&Path>) -> Result<()> {
    file_path(path).map_or(Ok(()), |path| Destination::agreed(path).check())
}

/// Prints a line on standard error. `eprintln!` would panic if that is closed.
fn print_to_stderr(language: Language, message: Message) {
    if let Err(error) = writeln!(io::stderr(), "{}", language.say(message)) {
        log::debug!("cannot write to standard error: {error}");
    }
}

/// Prints a note on standard error, where there is no [`Console`].
pub fn print_note(language: Language, note: Message) {
    print_to_stderr(language, msg!("cli-note", note));
}

/// Prints why something is refused, and returns the exit status for that.
pub fn refuse(language: Language, problem: Message) -> ExitCode {
    print_to_stderr(language, msg!("cli-error", problem));
    ExitCode::from(REFUSED)
}

/// Returns `record` as one line of JSON, with its line break.
pub fn json_line(record: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(record).map(|json| json + "\n").map_err(io::Error::from).or_write_error()
}

/// What a subcommand prints through, and reports its progress to.
pub struct Console {
    pub language: Language,
    pub progress: Arc<Progress>,
    bar: ProgressBar,
    /// Whether results are going to the terminal, where a bar would garble them.
    is_printing: AtomicBool,
}

impl Console {
    /// Runs `work`. If standard error is a terminal and the work lasts, a bar shows its progress.
    pub fn run<T>(language: Language, work: impl FnOnce(&Self) -> T) -> T {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_bar} {percent}%");
        let bar = ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"));
        let console = &Self { language, progress: Arc::default(), bar, is_printing: false.into() };
        if !io::stderr().is_terminal() {
            return work(console);
        }
        threads::scope(|scope| {
            // The sender is dropped when the work ends, even by a panic, and that ends the bar.
            let (_working, finished) = mpsc::channel();
            scope.spawn(|| console.show_bar_until(finished));
            work(console)
        })
    }

    /// Redraws the progress bar until the sender of `finished` is dropped, and then clears the bar.
    fn show_bar_until(&self, finished: mpsc::Receiver<()>) {
        while finished.recv_timeout(BAR_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if let Some(fraction) = self.progress.fraction()
                && !self.is_printing.load(Relaxed)
            {
                self.bar.set_position((fraction * BAR_STEPS as f32) as u64);
                self.bar.tick();
            }
        }
        self.bar.finish_and_clear();
    }

    /// Returns a message in the user's language, with a line break.
    pub fn line(&self, words: Message) -> String {
        self.language.say(words) + "\n"
    }

    /// Prints a note on standard error, clear of the progress bar.
    pub fn note(&self, note: Message) {
        let print = || print_note(self.language, note);
        if self.bar.position() > 0 { self.bar.suspend(print) } else { print() }
    }

    /// Prints each message as a note.
    pub fn note_all(&self, notes: &[Message]) {
        for note in notes {
            self.note(note.clone());
        }
    }

    /// Prints a result on standard output.
    pub fn print(&self, text: impl AsRef<[u8]>) -> Result<()> {
        self.output(None, |out| out.write_all(text.as_ref()).or_write_error())
    }

    /// Prints a verdict. A closed pipe is no error, so the exit status still tells the verdict.
    pub fn print_verdict(&self, text: &str) -> Result<()> {
        match self.print(text) {
            Err(error) if error.is_closed_pipe() => Ok(()),
            written => written,
        }
    }

    /// Makes Ctrl+C cancel the work instead of ending the program. This is for work that has
    /// results to keep, or processes and folders to clear away.
    pub fn cancel_on_interrupt(&self) {
        let progress = self.progress.clone();
        if let Err(error) = ctrlc::set_handler(move || progress.cancel()) {
            log::warn!("Ctrl+C will end the program at once: {error}");
        }
    }

    /// Fails, with a note that the results are incomplete, if an experiment was cancelled.
    pub fn check_not_stopped(&self) -> Result<()> {
        self.progress.check().inspect_err(|_| self.note(msg!("lab-stopped")))
    }

    /// Returns the seed that was given, or a new seed, which a note reports.
    pub fn seed(&self, given: Option<u64>) -> u64 {
        given.unwrap_or_else(|| {
            let seed = fresh_seed();
            self.note(msg!("cli-seed", seed = seed.to_string()));
            seed
        })
    }

    /// Sends what `write` writes to the file at `path`, or to standard output.
    pub fn output(
        &self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.output_until_cancelled(&self.progress, path, write)
    }

    /// Writes as [`Self::output`] does, for results that are to be kept after a cancel.
    pub fn output_even_if_cancelled(
        &self,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.output_until_cancelled(&Progress::default(), path, write)
    }

    /// Writes as `output` does, until `progress` is cancelled. A file at `path` is replaced without
    /// asking, and printing to a terminal ends the progress bar.
    fn output_until_cancelled(
        &self,
        progress: &Progress,
        path: Option<&Path>,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        if let Some(path) = file_path(path) {
            return Destination::agreed(path).write(progress, write);
        }
        if io::stdout().is_terminal() {
            self.is_printing.store(true, Relaxed);
            self.bar.finish_and_clear();
        }
        export::buffered(&mut io::stdout().lock(), progress, write)
    }
}
