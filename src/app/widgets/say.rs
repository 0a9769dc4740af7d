//! The language of the window, kept where every control can reach it.

use egui::{Context, Id, Ui};

use crate::words::{Language, Value};

/// Sets the language in which [`Say`] words messages.
pub fn set_language(ctx: &Context, language: Language) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, language));
}

/// Words messages in the window's language. Each method locks the context, and so would deadlock in
/// a closure that egui calls under that lock, such as the closure of `widget_info`.
pub trait Say {
    fn language(&self) -> Language;

    /// Returns `words` as text.
    fn say(&self, words: impl Into<Value>) -> String {
        self.language().say(words)
    }

    /// Returns `words` as text that begins with a capital letter.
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
