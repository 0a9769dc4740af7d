//! Asks for a path with the system's dialog, on a thread so that the window goes on.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::files::Purpose;
use crate::document::{Task, Waker};

/// A missing dialog answers just as Cancel does, but faster than any person.
const TOO_QUICK: Duration = Duration::from_millis(400);

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

#[derive(Default)]
pub struct Picker {
    pub has_no_dialog: bool,
    open: Option<(Purpose, Task<Answer>)>,
}

impl Picker {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// `suggestion` is a folder for opening, and a file in it for writing.
    pub fn ask(&mut self, purpose: Purpose, suggestion: PathBuf, wake: Waker) {
        let (title, writing) = (purpose.title(), purpose.writes());
        let task = Task::spawn(wake, move |_| {
            let mut dialog = rfd::FileDialog::new().set_title(title);
            let folder = if writing { suggestion.parent() } else { Some(suggestion.as_path()) };
            if let Some(folder) = folder.filter(|folder| Path::is_dir(folder)) {
                dialog = dialog.set_directory(folder);
            }
            let asked = Instant::now();
            let chosen = match suggestion.file_name().filter(|_| writing) {
                Some(name) => dialog.set_file_name(name.to_string_lossy()).save_file(),
                None => dialog.pick_file(),
            };
            Ok(chosen
                .map_or(if asked.elapsed() < TOO_QUICK { Answer::NoDialog } else { Answer::Cancelled }, Answer::Chosen))
        });
        self.open = Some((purpose, task));
    }

    pub fn answer(&mut self) -> Option<(Purpose, Answer)> {
        let answer = self.open.as_ref()?.1.finished()?.unwrap_or(Answer::NoDialog);
        self.has_no_dialog = matches!(answer, Answer::NoDialog);
        self.open.take().map(|(purpose, _)| (purpose, answer))
    }
}
