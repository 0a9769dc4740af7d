//! The programming languages, and what can be learned from a source file without compiling it.

use std::path::Path;

/// A programming language that submissions can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount, strum::VariantArray)]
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

/// Whether `path` names a file that is only ever included by another.
pub fn is_header(path: &Path) -> bool {
    matches!(lowercase_extension(path).as_deref(), Some("h" | "hh" | "hpp" | "hxx" | "inc"))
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
            "pas" | "pp" | "lpr" => Some(Self::Pascal),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// Whether the compiler takes a source as plain bytes, so that the source must not be recoded.
    pub fn reads_bytes(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Pascal)
    }

    /// Whether a program can begin in `text`. In Python, any file with code can.
    pub fn has_entry_point(self, text: &str) -> bool {
        let tokens = self.tokens(text);
        match self {
            Self::C | Self::Cpp => tokens.windows(2).any(|pair| pair == ["main", "("]),
            Self::Java => tokens.windows(3).any(|three| three == ["void", "main", "("]),
            Self::Rust => tokens.windows(2).any(|pair| pair == ["fn", "main"]),
            Self::Pascal => tokens.first().is_some_and(|first| !first.eq_ignore_ascii_case("unit")),
            Self::Python => !tokens.is_empty(),
        }
    }

    /// Whether `text` includes or imports `file`. Only the stem is compared, so including
    /// `board.h` also uses `board.c`.
    pub fn uses(self, text: &str, file: &Path) -> bool {
        let Some(stem) = file.file_stem().and_then(|stem| stem.to_str()) else { return false };
        match self {
            Self::C | Self::Cpp => has_line_with(text, ["include", stem]),
            Self::Python => has_line_with(text, ["import", stem]),
            Self::Rust => has_line_with(text, ["mod", stem]),
            Self::Java => self.tokens(text).contains(&stem),
            Self::Pascal => self.tokens(text).iter().any(|word| word.eq_ignore_ascii_case(stem)),
        }
    }

    /// Splits `text` into names and single signs, and leaves out comments and strings.
    fn tokens(self, text: &str) -> Vec<&str> {
        // Each pair is the start and the end of something to skip.
        let skipped: &[(&str, &str)] = match self {
            Self::Pascal => &[("//", "\n"), ("(*", "*)"), ("{", "}"), ("'", "'")],
            Self::Python => &[("#", "\n")],
            // An apostrophe may also begin a lifetime or separate digits, so only the character
            // literals that could mislead are skipped.
            _ => &[
                ("//", "\n"),
                ("/*", "*/"),
                ("'\"'", ""),
                ("'\\\"'", ""),
                ("'{'", ""),
                ("'}'", ""),
                ("\"", "\""),
            ],
        };
        let mut tokens = Vec::new();
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            if let Some((inside, end)) =
                skipped.iter().find_map(|(start, end)| Some((rest.strip_prefix(start)?, end)))
            {
                rest = if *end == "\"" {
                    after_string(inside)
                } else {
                    inside.split_once(end).map_or("", |(_, after)| after)
                };
            } else {
                let length =
                    rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()).max(first.len_utf8());
                tokens.push(&rest[..length]);
                rest = &rest[length..];
            }
            rest = rest.trim_start();
        }
        tokens
    }
}

/// Whether some line of `text` has both of the `words`.
fn has_line_with(text: &str, words: [&str; 2]) -> bool {
    text.lines().any(|line| {
        let pieces = line.split(|c| !is_in_name(c) && c != '-');
        words.iter().all(|word| pieces.clone().any(|piece| piece == *word))
    })
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Returns what follows a string literal, given the text after its opening quote.
fn after_string(inside: &str) -> &str {
    let mut is_escaped = false;
    let end = inside.split_once(|c| {
        let ends = c == '\n' || (c == '"' && !is_escaped);
        is_escaped = c == '\\' && !is_escaped;
        ends
    });
    end.map_or("", |(_, after)| after)
}

/// The names in a Java source that are needed to compile it and to run it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct JavaNames {
    /// The class that the file must be named after. Moodle renames files.
    pub public_class: Option<String>,
    /// The class that has `main`, with its package.
    pub main_class: Option<String>,
}

impl JavaNames {
    /// Finds the names among the outermost classes of `text`.
    pub fn of(text: &str) -> Self {
        let tokens = SourceLanguage::Java.tokens(text);
        let mut names = Self::default();
        let mut package = String::new();
        let mut class = "";
        let mut is_public = false;
        let mut depth = 0;
        for index in 0..tokens.len() {
            match tokens[index..] {
                ["{", ..] => depth += 1,
                ["}", ..] => depth -= 1,
                ["package", ref rest @ ..] if index == 0 => {
                    package.extend(rest.iter().copied().take_while(|&token| token != ";"));
                    package.push('.');
                }
                ["public", ..] if depth == 0 => is_public = true,
                ["class" | "enum" | "interface" | "record", name, ..]
                    if depth == 0 && name.chars().all(is_in_name) =>
                {
                    class = name;
                    if std::mem::take(&mut is_public) {
                        names.public_class.get_or_insert_with(|| name.into());
                    }
                }
                ["void", "main", "(", ..] if depth == 1 => {
                    names.main_class.get_or_insert_with(|| format!("{package}{class}"));
                }
                _ => {}
            }
        }
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_in_a_comment_or_a_string_is_none() {
        let cases = [
            (SourceLanguage::Cpp, "int main () {}", true),
            (
                SourceLanguage::C,
                "/* called by main() */ // main()\nchar *s = \"\\\"main(\";",
                false,
            ),
            (SourceLanguage::C, "char quote = '\"'; int main(void) {}", true),
            (SourceLanguage::Pascal, "{ unit } (* unit *) begin end.", true),
            (SourceLanguage::Pascal, "{ program }\nUNIT tablero;", false),
            (SourceLanguage::Rust, "fn f<'a>(s: &'a str) {} fn main() {}", true),
            (SourceLanguage::Python, "# nothing yet\n", false),
        ];
        for (language, text, has_entry_point) in cases {
            assert_eq!(language.has_entry_point(text), has_entry_point, "{text}");
        }
    }

    #[test]
    fn the_main_class_is_the_outer_one_around_main() {
        let text = "// class No\npackage es.vida; class A { char c = '{'; } \
            public final class Juego {\nstatic class Casella {} \
            public static void main(String[] a) {} }";
        let names = JavaNames {
            public_class: Some("Juego".into()),
            main_class: Some("es.vida.Juego".into()),
        };
        assert_eq!(JavaNames::of(text), names);
    }
}
