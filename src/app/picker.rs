//! Shows the system's file dialog for the path that the workspace wants, on a thread so that the
//! window goes on.

use std::path::PathBuf;
use std::time::Duration;

use super::settings::Settings;
use crate::support::clock::Instant;
use crate::support::task::{Task, Waker};
use crate::words::Language;
use crate::workspace::{PathRequest, Workspace, storage};

/// A missing dialog answers just as Cancel does, but faster than any person.
/// A slower failure is taken for Cancel, after which the path field is offered.
const TOO_QUICK: Duration = Duration::from_millis(400);

enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// The system's file dialog, while it is open.
pub struct Picker {
    /// The id of the request, and its dialog.
    open: Option<(u64, Task<Reply>)>,
    wake: Waker,
}

impl Picker {
    pub fn new(wake: Waker) -> Self {
        Self { open: None, wake }
    }

    /// Opens or closes the dialog as the workspace needs, and hands over the answer.
    pub fn poll(&mut self, workspace: &mut Workspace, settings: &Settings, language: Language) {
        if settings.type_paths {
            workspace.prompts.use_path_field();
        }
        let request = workspace.prompts.path_request().filter(|request| !request.is_typed);
        self.open.take_if(|(id, _)| request.is_none_or(|request| request.id != *id));
        let Some(request) = request else { return };
        let (_, task) = self.open.get_or_insert_with(|| {
            (request.id, ask(request, settings.folder_for(request), language, &self.wake))
        });
        match task.take_result() {
            None => return,
            Some(Ok(Reply::Chosen(path))) => workspace.give_path(path),
            Some(Ok(Reply::Cancelled)) => workspace.decline_path(),
            Some(Ok(Reply::NoDialog) | Err(_)) => workspace.prompts.use_path_field(),
        }
        self.open = None;
    }
}

/// Opens the system's dialog for `request` in `folder`, on a thread of its own. A dialog that gives
/// no path within `TOO_QUICK` is taken to be missing.
fn ask(request: &PathRequest, folder: PathBuf, language: Language, wake: &Waker) -> Task<Reply> {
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
