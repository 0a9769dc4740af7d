//! A field for a file's path, which stands in for the system's dialog.

use std::path::PathBuf;

use super::frame::{self, DialogEnd};
use crate::app::action::{Action, Actions};
use crate::app::settings::Settings;
use crate::app::widgets::{self, InputForm, TextField};
use crate::words::{Message, Value, msg};
use crate::workspace::{PathRequest, storage};

/// The dialog in which a path is typed.
pub struct PathDialog {
    /// The id of the workspace's request that this dialog answers.
    pub request_id: u64,
    /// What the field holds.
    typed: String,
    /// Whether the field has yet to take the focus.
    is_new: bool,
}

impl PathDialog {
    /// A dialog that proposes the usual folder, and the request's file name.
    pub fn new(request: &PathRequest, settings: &Settings) -> Self {
        let folder = if storage::HAS_FOLDERS { settings.folder_for(request) } else { "".into() };
        let proposed = folder.join(request.name.as_deref().unwrap_or_default());
        Self { request_id: request.id, typed: proposed.to_string_lossy().into(), is_new: true }
    }

    /// Returns the typed path, without quotes around it and with `~/` expanded.
    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => typed.into(),
        }
    }

    /// Shows the dialog, and answers `request` when the user closes it.
    pub fn show(&mut self, ctx: &egui::Context, request: &PathRequest, actions: &mut Actions) {
        let result = frame::modal(ctx, "path", 560.0, |ui| {
            let mut form = InputForm::default();
            frame::heading(ui, request.title());
            let field = TextField::new(msg!("path"), f32::INFINITY)
                .focus_if(std::mem::take(&mut self.is_new));
            form.text(ui, field, &mut self.typed);
            form.show_problems(ui);
            widgets::remark(ui, advice(request));
            frame::buttons(ui, &form, msg!("path-ok"), |_| ())
        });
        match result {
            Some(DialogEnd::Confirmed) => actions.push(Action::GivePath(Some(self.path()))),
            Some(DialogEnd::Cancelled) => actions.push(Action::GivePath(None)),
            None => {}
        }
    }
}

/// Says what kind of path is wanted.
fn advice(request: &PathRequest) -> Message {
    let extensions: Vec<String> =
        request.extensions().iter().map(|(_, extension)| format!(".{extension}")).collect();
    if !extensions.is_empty() {
        return msg!("path-extensions", extensions = Value::any_of(extensions));
    }
    if request.wants_a_folder() { msg!("path-type-folder") } else { msg!("path-type-it") }
}
