//! Words that a class's file keeps in every language, since the ids of messages may change from one
//! release to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::words::{Language, Message};

/// A text, or anything else that depends on the language, by the language's code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Worded<T = String>(BTreeMap<String, T>);

impl<T: Clone + Default> Worded<T> {
    pub fn by(word: impl Fn(Language) -> T) -> Self {
        Self(Language::VARIANTS.iter().map(|&one| (one.code().into(), word(one))).collect())
    }

    /// Returns the wording in `language`, or in English if the file is older than that language.
    pub fn in_language(&self, language: Language) -> T {
        let wording = self.0.get(language.code()).or(self.0.get(Language::English.code()));
        wording.cloned().unwrap_or_default()
    }
}

impl Worded {
    /// Words `message` with a capital first letter.
    pub fn sentence(message: Message) -> Self {
        Self::by(|language| language.sentence(&message))
    }
}
