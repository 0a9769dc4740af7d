//! The language of the window, kept where every control can reach it.

use egui::{Context, Id, Ui};

use crate::words::{Language, Value};

pub fn speak(ctx: &Context, language: Language) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, language));
}

/// It locks the context, so it would deadlock in a closure that egui calls under that lock, such as
/// `widget_info`'s.
pub trait Say {
    fn language(&self) -> Language;

    fn say(&self, words: impl Into<Value>) -> String {
        self.language().say(words)
    }

    /// With a capital letter.
    fn sentence(&self, words: impl Into<Value>) -> String {
        self.language().sentence(words)
    }
}

impl Say for Context {
    fn language(&self) -> Language {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

impl Say for Ui {
    fn language(&self) -> Language {
        self.ctx().language()
    }
}
