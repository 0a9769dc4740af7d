//! Text for people to read. The core makes a [`Message`], which is an id with its values, and the
//! window or the command line words it in a [`Language`].
//!
//! The wording is in `assets/locales/`, as Fluent files. Nothing here knows about worlds.

mod catalogue;
#[cfg(test)]
mod tests;

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use num_format::{Locale, ToFormattedString};
use strum::VariantArray;

/// Makes a [`Message`], as in `msg!("id", rows, found = quoted(text))`. A bare name passes the
/// variable of that name.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new($id, vec![
            $((stringify!($name), $crate::words::msg!(@value $name $($value)?))),*
        ])
    };
    (@value $name:ident) => { $crate::words::Value::from($name) };
    (@value $name:ident $value:expr) => { $crate::words::Value::from($value) };
}
pub(crate) use msg;

/// A language that Vivarium speaks. Flags and stored settings name it by its code.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    VariantArray,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
    strum::IntoStaticStr,
)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[value(name = "es")]
    #[serde(rename = "es")]
    #[strum(serialize = "es")]
    Spanish,
    #[value(name = "ca")]
    #[serde(rename = "ca")]
    #[strum(serialize = "ca")]
    Catalan,
}

impl Language {
    /// The two-letter code, such as `ca`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The name of the language in that language.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::Catalan => "Català",
        }
    }

    /// The language of a locale such as `ca-ES` or `es_MX.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::VARIANTS.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    fn number_locale(self) -> Locale {
        match self {
            Self::English => Locale::en,
            Self::Spanish => Locale::es,
            Self::Catalan => Locale::ca,
        }
    }

    /// Words a message or any other value in this language.
    pub fn say(self, words: impl Into<Value>) -> String {
        match words.into() {
            Value::Text(text) => text,
            Value::Count(count) => count.to_formatted_string(&self.number_locale()),
            Value::Signed(number) => number.to_formatted_string(&self.number_locale()),
            Value::Decimal(number) => {
                number.to_string().replace('.', self.number_locale().decimal())
            }
            Value::Message(message) => self.format(&message),
            Value::Joined(parts, between) => {
                parts.into_iter().map(|part| self.say(part)).collect::<Vec<_>>().join(between)
            }
        }
    }

    /// Like [`Self::say`], but with a capital first letter. Most messages begin in lower case, so
    /// that other messages can include them.
    pub fn sentence(self, words: impl Into<Value>) -> String {
        let text = self.say(words);
        let mut characters = text.chars();
        let Some(first) = characters.next() else { return text };
        first.to_uppercase().chain(characters).collect()
    }

    /// Words a message in this language, with its arguments filled in.
    fn format(self, message: &Message) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &message.arguments {
            // Fluent needs a number to choose a plural, but it neither groups digits nor holds more
            // than 53 bits.
            let value = match value {
                Value::Count(small @ ..1000) => FluentValue::from(*small),
                other => FluentValue::from(self.say(other.clone())),
            };
            arguments.set(*name, value);
        }
        catalogue::format(self, message.id, &arguments)
    }
}

/// Something to say, not yet in any language. `Display` words it in English.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The id of a Fluent message, or `message.attribute`.
    id: &'static str,
    arguments: Vec<(&'static str, Value)>,
}

impl Message {
    /// Prefer [`msg!`], whose calls a test compares with the catalogue.
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Value)>) -> Self {
        Self { id, arguments }
    }

    /// A message that is just `text`, such as words from the system or the user, which are not
    /// translated.
    pub fn verbatim(text: impl Into<Value>) -> Self {
        msg!("verbatim", text = text.into())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Language::English.format(self))
    }
}

/// An argument of a message. Whole numbers get their digits grouped, so pass a seed as text.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Count(u128),
    Signed(i128),
    /// All the digits are shown, so round the number first.
    Decimal(f64),
    Message(Message),
    /// Parts with a separator between them that is the same in every language.
    Joined(Vec<Value>, &'static str),
}

impl Value {
    /// Joins the parts with a separator that is the same in every language.
    pub fn joined<T: Into<Self>>(
        parts: impl IntoIterator<Item = T>,
        between: &'static str,
    ) -> Self {
        Self::Joined(parts.into_iter().map(Into::into).collect(), between)
    }

    /// Lists the parts as `a, b and c`.
    pub fn all_of<T: Into<Self>>(parts: impl IntoIterator<Item = T>) -> Self {
        Self::listed(parts, |others, last| msg!("list-and", others, last))
    }

    /// Lists the parts as `a, b or c`.
    pub fn any_of<T: Into<Self>>(parts: impl IntoIterator<Item = T>) -> Self {
        Self::listed(parts, |others, last| msg!("list-or", others, last))
    }

    /// Lists the parts as `a, b or c` after a negation, where some languages use another word.
    pub fn none_of<T: Into<Self>>(parts: impl IntoIterator<Item = T>) -> Self {
        Self::listed(parts, |others, last| msg!("list-nor", others, last))
    }

    /// Joins the parts with commas, and lets `end` attach the last. A single part is returned as it
    /// is, and no parts give an empty text.
    fn listed<T: Into<Self>>(
        parts: impl IntoIterator<Item = T>,
        end: fn(Self, Self) -> Message,
    ) -> Self {
        let mut parts: Vec<Self> = parts.into_iter().map(Into::into).collect();
        match parts.pop() {
            Some(last) if !parts.is_empty() => end(Self::Joined(parts, ", "), last).into(),
            only => only.unwrap_or(Self::Text(String::new())),
        }
    }
}

macro_rules! values_from {
    ($($source:ty),* => |$value:ident| $made:expr) => {
        $(impl From<$source> for Value {
            fn from($value: $source) -> Self {
                $made
            }
        })*
    };
}

values_from!(String => |text| Self::Text(text));
values_from!(&String, &str, char => |text| Self::Text(text.into()));
values_from!(u8, u16, u32, u64 => |count| Self::Count(count.into()));
values_from!(u128 => |count| Self::Count(count));
values_from!(usize => |count| Self::Count(count as u128));
values_from!(i32, i64 => |number| {
    u128::try_from(number).map_or(Self::Signed(number.into()), Self::Count)
});
values_from!(f64 => |number| Self::Decimal(number));
values_from!(Message => |message| Self::Message(message));
values_from!(&Message => |message| Self::Message(message.clone()));
