//! Replaces a document or quits, after asking about any unsaved work.

use std::path::PathBuf;

use egui::ViewportCommand;

use super::dialogs::Dialog;
use super::recovery::Recovered;
use super::{App, ModelKind, Notice, Tab};
use crate::formats::WorldFile;
use crate::text::grouped;

/// Something that would discard a document.
pub enum Intent {
    New,
    Replace(Box<WorldFile>, Option<PathBuf>),
    Recover(Box<Recovered>),
    Quit,
    /// Quit, with the work in the model that is not on show given up already.
    QuitWithoutOther,
}

impl App {
    /// Carries `intent` out, after asking about any unsaved work that it would discard.
    pub(super) fn guard(&mut self, intent: Intent) {
        let unsaved = |model: &ModelKind| self.tabs[*model as usize].document.has_unsaved_work();
        let at_risk = match &intent {
            Intent::New | Intent::QuitWithoutOther => Some(self.model).filter(unsaved),
            Intent::Replace(file, _) => Some(ModelKind::of(&file.cases[0].world)).filter(unsaved),
            Intent::Recover(found) => Some(ModelKind::of(&found.file.cases[0].world)).filter(unsaved),
            Intent::Quit => [self.model].into_iter().chain(ModelKind::BOTH).find(unsaved),
        };
        match at_risk {
            Some(model) => {
                self.show_model(model);
                self.dialog = Some(Dialog::Discard(intent));
            }
            None => self.carry_out(intent),
        }
    }

    pub(super) fn discard_and(&mut self, intent: Intent) {
        // Quitting discards the other model's world too, and that question may still be cancelled.
        let other = ModelKind::BOTH[1 - self.model as usize];
        if matches!(intent, Intent::Quit) && self.tabs[other as usize].document.has_unsaved_work() {
            self.show_model(other);
            self.dialog = Some(Dialog::Discard(Intent::QuitWithoutOther));
        } else {
            self.carry_out(intent);
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        // A save that is still being written belongs to the document that is about to go.
        if self.is_saving() {
            return self.notice = Some(Notice::problem("A save is still being written. Try again when it is done."));
        }
        match intent {
            Intent::New => {
                let mut file = self.tab().document.current_to_file();
                file.style.about = Default::default();
                let emptied = file.cases[0].world.emptied().map(|blank| file.cases[0].world = blank);
                self.install(file, None);
                self.report(emptied);
            }
            Intent::Replace(file, path) => self.install(*file, path),
            Intent::Recover(found) => self.install_recovered(*found),
            Intent::Quit | Intent::QuitWithoutOther => {
                self.quitting = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn install(&mut self, file: WorldFile, path: Option<PathBuf>) {
        self.show_model(ModelKind::of(&file.cases[0].world));
        let mut remarks: Vec<String> = file.remarks.iter().map(|remark| super::capitalised(remark) + ".").collect();
        if file.cases.len() > 1 {
            remarks.push(format!("This file has {} cases: choose one in the side panel.", grouped(file.cases.len())));
        }
        self.notice = (!remarks.is_empty()).then(|| Notice::info(remarks.join(" ")));
        // Saving over a history would replace all its boards with one, and some formats are only read.
        let path = path.filter(|_| !file.is_history && file.style.format.for_writing() == file.style.format);
        super::form::forget_drafts(&self.ctx);
        self.throttle.leave_long_steps();
        self.tab_mut().safeguard.discard();
        *self.tab_mut() = Tab::new(file, path, &self.wake);
    }
}
