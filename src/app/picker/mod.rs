//! Shows the system's file dialog for the path that the workspace wants, on a thread so that the
//! window goes on.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

use std::path::PathBuf;

#[cfg(target_family = "wasm")]
use browser::ask;
#[cfg(not(target_family = "wasm"))]
use native::ask;

use super::settings::Settings;
use crate::support::task::{Task, Waker};
use crate::words::Language;
use crate::workspace::Workspace;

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
