//! The desktop's file dialog.

use std::path::PathBuf;
use std::time::Duration;

use super::Reply;
use crate::support::clock::Instant;
use crate::support::task::{Task, Waker};
use crate::words::Language;
use crate::workspace::{PathRequest, storage};

/// A missing dialog answers just as Cancel does, but faster than any person.
/// A slower failure is taken for Cancel, after which the path field is offered.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// Opens the system's dialog for `request` in `folder`, on a thread of its own. A dialog that gives
/// no path within `TOO_QUICK` is taken to be missing.
pub fn ask(
    request: &PathRequest,
    folder: PathBuf,
    language: Language,
    wake: &Waker,
) -> Task<Reply> {
    let title = language.say(request.title());
    let name = request.name.clone();
    let filters = request.extensions();
    let wants_a_folder = request.wants_a_folder();
    Task::spawn(wake.clone(), move |_| {
        let mut dialog = rfd::FileDialog::new().set_title(title);
        // A folder that has gone would make the dialog fail.
        if storage::is_folder(&folder) {
            dialog = dialog.set_directory(folder);
        }
        for (description, extension) in filters {
            dialog = dialog.add_filter(language.say(description), &[extension]);
        }
        let asked = Instant::now();
        let chosen = match name {
            Some(name) => dialog.set_file_name(name).save_file(),
            None if wants_a_folder => dialog.pick_folder(),
            None => dialog.pick_file(),
        };
        Ok(match chosen {
            Some(path) => Reply::Chosen(path),
            None if asked.elapsed() < TOO_QUICK => Reply::NoDialog,
            None => Reply::Cancelled,
        })
    })
}
