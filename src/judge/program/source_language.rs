//! The programming languages, and the names of their files.

use std::path::Path;

/// The file that names a Rust package, its edition and its crates.
pub const CARGO_MANIFEST: &str = "Cargo.toml";

/// A programming language that submissions can be written in.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::EnumCount,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum SourceLanguage {
    C,
    Cpp,
    Python,
    Java,
    Pascal,
    Rust,
}

fn lowercase_extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// Whether `path` names a file that serves a source, and is no source itself.
pub fn is_header(path: &Path) -> bool {
    let extension = lowercase_extension(path);
    matches!(extension.as_deref(), Some("h" | "hh" | "hpp" | "hxx" | "inc" | "ipp" | "tpp"))
        || path.ends_with(CARGO_MANIFEST)
}

impl SourceLanguage {
    /// Returns the language of a source file, going by its extension. A header has none.
    pub fn of(path: &Path) -> Option<Self> {
        match lowercase_extension(path)?.as_str() {
            // To gcc, a capital C has always meant C++.
            "c" if path.extension()? == "C" => Some(Self::Cpp),
            "c" => Some(Self::C),
            "cc" | "cpp" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "pas" | "pp" | "lpr" | "dpr" => Some(Self::Pascal),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// Whether the file at `path` can be part of a program in this language.
    pub fn can_use(self, path: &Path) -> bool {
        match Self::of(path) {
            Some(language) => language == self || (self, language) == (Self::Cpp, Self::C),
            None if path.ends_with(CARGO_MANIFEST) => self == Self::Rust,
            None => is_header(path) && matches!(self, Self::C | Self::Cpp | Self::Pascal),
        }
    }
}
