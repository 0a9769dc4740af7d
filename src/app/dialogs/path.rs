//! A field for a file's path, which stands in for the system's dialog.

use std::path::PathBuf;

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::settings::Settings;
use crate::app::widgets::{self, Field, Form};
use crate::words::{Value, msg};
use crate::workspace::PathRequest;

pub struct PathDialog {
    pub request: u64,
    typed: String,
    is_new: bool,
}

impl PathDialog {
    pub fn new(request: &PathRequest, settings: &Settings) -> Self {
        let proposed =
            settings.folder_for(request).join(request.name.as_deref().unwrap_or_default());
        Self { request: request.id, typed: proposed.to_string_lossy().into(), is_new: true }
    }

    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or(typed.into(), |(rest, home)| home.join(rest))
    }

    pub fn show(&mut self, ctx: &egui::Context, request: &PathRequest, actions: &mut Actions) {
        let ending = frame::modal(ctx, "path", 560.0, |ui| {
            let mut form = Form::default();
            frame::heading(ui, request.title());
            let field =
                Field::new(msg!("path"), f32::INFINITY).focus_if(std::mem::take(&mut self.is_new));
            form.text(ui, field, &mut self.typed);
            form.show_problems(ui);
            let extensions: Vec<String> =
                request.extensions().iter().map(|(_, extension)| format!(".{extension}")).collect();
            widgets::remark(
                ui,
                match extensions.is_empty() {
                    true if request.wants_a_folder() => msg!("path-type-folder"),
                    true => msg!("path-type-it"),
                    false => msg!("path-extensions", extensions = Value::any_of(extensions)),
                },
            );
            frame::buttons(ui, &form, msg!("path-ok"), |_| ())
        });
        actions.extend(
            ending.map(|ending| Action::GivePath((ending == Ending::Done).then(|| self.path()))),
        );
    }
}
