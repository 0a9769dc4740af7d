//! The programming languages, and what can be told of a source file without compiling it.

use std::path::Path;

/// A programming language. `Language` is what people speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Python,
    Java,
    Pascal,
    Rust,
}

const EXTENSIONS: [(&str, SourceLanguage); 11] = [
    ("c", SourceLanguage::C),
    ("cc", SourceLanguage::Cpp),
    ("cpp", SourceLanguage::Cpp),
    ("cxx", SourceLanguage::Cpp),
    ("c++", SourceLanguage::Cpp),
    ("py", SourceLanguage::Python),
    ("java", SourceLanguage::Java),
    ("pas", SourceLanguage::Pascal),
    ("pp", SourceLanguage::Pascal),
    ("lpr", SourceLanguage::Pascal),
    ("rs", SourceLanguage::Rust),
];

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// A file that is only ever included by another.
pub fn is_header(path: &Path) -> bool {
    ["h", "hh", "hpp", "hxx", "inc"].iter().any(|extension| has_extension(path, extension))
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<Self> {
        // To gcc, a capital C has always meant C++.
        let is_old_cpp = path.extension() == Some("C".as_ref());
        let found = EXTENSIONS.into_iter().find(|(extension, _)| has_extension(path, extension));
        found.map(|(_, tongue)| if is_old_cpp { Self::Cpp } else { tongue })
    }

    /// Its compiler takes text as bytes, and a string means what its bytes mean.
    pub fn reads_bytes(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Pascal)
    }

    /// Whether a program can begin in this file. Any file of Python can.
    pub fn has_entry(self, text: &str) -> bool {
        let words = self.words(text);
        match self {
            Self::C | Self::Cpp => words.windows(2).any(|pair| pair == ["main", "("]),
            Self::Java => words.windows(3).any(|three| three == ["void", "main", "("]),
            Self::Rust => words.windows(2).any(|pair| pair == ["fn", "main"]),
            Self::Pascal => words.first().is_some_and(|first| !first.eq_ignore_ascii_case("unit")),
            Self::Python => !words.is_empty(),
        }
    }

    /// Whether the text brings in the file of that name, or one that goes with it.
    pub fn uses(self, text: &str, file: &Path) -> bool {
        let Some(stem) = file.file_stem().and_then(|stem| stem.to_str()) else { return false };
        let in_line_of = |keyword: &str| {
            let pieces = |line| str::split(line, |c: char| !is_in_name(c) && c != '-');
            text.lines().any(|line| {
                pieces(line).any(|piece| piece == keyword)
                    && pieces(line).any(|piece| piece == stem)
            })
        };
        match self {
            Self::C | Self::Cpp => in_line_of("include"),
            Self::Python => in_line_of("import"),
            Self::Rust => in_line_of("mod"),
            Self::Java => self.words(text).contains(&stem),
            Self::Pascal => self.words(text).iter().any(|word| word.eq_ignore_ascii_case(stem)),
        }
    }

    /// Names and single signs, without comments and strings.
    pub fn words(self, text: &str) -> Vec<&str> {
        let skipped: &[(&str, &str)] = match self {
            Self::Pascal => &[("//", "\n"), ("(*", "*)"), ("{", "}"), ("'", "'")],
            Self::Python => &[("#", "\n")],
            // An apostrophe may also begin a lifetime, or part digits.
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
        let mut words = Vec::new();
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            if let Some((inside, end)) =
                skipped.iter().find_map(|(start, end)| Some((rest.strip_prefix(start)?, end)))
            {
                rest = if *end == "\"" {
                    behind_string(inside)
                } else {
                    inside.split_once(end).map_or("", |parts| parts.1)
                };
            } else {
                let length =
                    rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()).max(first.len_utf8());
                words.push(&rest[..length]);
                rest = &rest[length..];
            }
            rest = rest.trim_start();
        }
        words
    }
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn behind_string(inside: &str) -> &str {
    let mut is_escaped = false;
    let end = inside.split_once(|c| {
        let ends = c == '\n' || c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    });
    end.map_or("", |(_, behind)| behind)
}

/// The names that Java insists on.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct JavaNames {
    /// The file must be called after it, and Moodle renames files.
    pub public_class: Option<String>,
    /// With its package.
    pub main_class: Option<String>,
}

impl JavaNames {
    pub fn of(text: &str) -> Self {
        let words = SourceLanguage::Java.words(text);
        let mut names = Self::default();
        let mut package = String::new();
        let mut class = "";
        let mut is_public = false;
        let mut depth = 0;
        for index in 0..words.len() {
            match words[index..] {
                ["{", ..] => depth += 1,
                ["}", ..] => depth -= 1,
                ["package", ref rest @ ..] if index == 0 => {
                    package =
                        rest.iter().copied().take_while(|&word| word != ";").collect::<String>()
                            + ".";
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
        for (tongue, text, has_entry) in cases {
            assert_eq!(tongue.has_entry(text), has_entry, "{text}");
        }
    }

    #[test]
    fn the_main_class_is_the_outer_one_around_main() {
        let text = "// class No\npackage es.vida; class A { char c = '{'; } public final class Juego {\n\
            static class Casella {} public static void main(String[] a) {} }";
        let names = JavaNames {
            public_class: Some("Juego".into()),
            main_class: Some("es.vida.Juego".into()),
        };
        assert_eq!(JavaNames::of(text), names);
    }
}
