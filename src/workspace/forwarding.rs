// TEMPORARY: callers should call the parts, as each body here does. Then delete this file.

use std::path::PathBuf;

use super::lab::Lab;
use super::{ExportOrder, Notice, PathRequest, Question, Tab, TabId, Testing, Workspace};
use crate::formats::{FileArgument, WorldFile};
use crate::world::ModelKind;

impl Workspace {
    pub fn tabs(&self) -> &[Tab] {
        self.tabs.all()
    }

    pub fn tab(&self) -> &Tab {
        self.tabs.current()
    }

    pub fn tab_mut(&mut self) -> &mut Tab {
        self.tabs.current_mut()
    }

    pub fn show_tab(&mut self, id: TabId) {
        self.tabs.show(id, &mut self.prompts);
    }

    pub fn show_neighbour(&mut self, steps: isize) {
        self.tabs.show_neighbour(steps, &mut self.prompts);
    }

    pub fn show_model(&mut self, kind: ModelKind) {
        self.tabs.show_model(kind, &mut self.prompts);
    }

    pub fn open_world(&mut self, file: WorldFile) {
        self.tabs.open_world(file, &mut self.prompts);
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.prompts.notice()
    }

    pub fn tell(&mut self, notice: Notice) {
        self.prompts.tell(notice);
    }

    pub fn dismiss_notice(&mut self) {
        self.prompts.dismiss_notice();
    }

    pub fn question(&self) -> Option<&Question> {
        self.prompts.question()
    }

    pub fn wanted_path(&self) -> Option<&PathRequest> {
        self.prompts.path_request()
    }

    pub fn type_the_path(&mut self) {
        self.prompts.use_path_field();
    }

    pub fn open(&mut self, path: PathBuf) {
        self.files.open(path);
    }

    pub fn open_argument(&mut self, argument: FileArgument) {
        self.files.open_argument(argument);
    }

    pub fn open_blank(&mut self) {
        self.files.open_blank(self.tabs.current());
    }

    pub fn paste(&mut self, text: String) {
        self.clipboard.paste(self.tabs.current(), text);
    }

    pub fn copy_figure(&mut self, order: &ExportOrder) {
        self.clipboard.copy_figure(self.tabs.current(), order);
    }

    pub fn testing(&self) -> Option<&Testing> {
        self.marking.run()
    }

    pub fn lab(&self) -> &Lab {
        &self.lab
    }
}
