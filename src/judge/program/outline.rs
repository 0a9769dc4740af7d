//! What can be learned from a source file without compiling it. Comments and strings never count as
//! code.

use std::collections::BTreeSet;

use super::source_language::SourceLanguage;
use super::tokens::{Token, TokenKind, closing_parentheses, is_in_name, tokens};

/// The words that may stand before parentheses and a block without naming a function.
const STATEMENTS: [&str; 5] = ["if", "for", "while", "switch", "catch"];
const OPENERS: &str =
    "open fopen freopen ifstream File FileReader FileInputStream assign AssignFile read_to_string";

#[derive(Debug, Default)]
pub struct Outline {
    /// Whether a program can begin in this file.
    pub has_entry_point: bool,
    /// Every name in the code. Pascal's are in lower case.
    pub names: BTreeSet<String>,
    /// The strings and characters, as they are spelled.
    pub literals: Vec<String>,
    /// The strings that it seems to open as files.
    pub opened: Vec<String>,
    /// The files that it includes, as it spells their paths.
    pub includes: BTreeSet<String>,
    /// The names in its statements `import`, `mod` and `uses`.
    pub imports: BTreeSet<String>,
    /// The first names of the paths in Rust's statements `use` and `extern crate`.
    pub path_roots: BTreeSet<String>,
    /// Whether it has Python's `from . import`, and so must be run as part of its package.
    pub has_relative_import: bool,
    /// The functions of C and C++ that have a body here, or Java's outermost classes.
    pub defines: BTreeSet<String>,
    /// The functions of C and C++ that are declared outside any block.
    pub declares: BTreeSet<String>,
    /// The parts of its Java package's name.
    pub package: Vec<String>,
    /// The Java class that the file must be named after. Moodle renames files.
    pub public_class: Option<String>,
    /// The Java class that has `main`, without its package.
    pub main_class: Option<String>,
    /// How often it makes a Java `Scanner` of standard input.
    pub scanners: usize,
}

fn is_name(code: &str) -> bool {
    code.starts_with(is_in_name)
}

/// Lists the strings that follow one of the `OPENERS` closely, as in `ifstream file("world")`.
fn opened_files(tokens: &[Token]) -> Vec<String> {
    let opens =
        |token: &Token| OPENERS.split(' ').any(|name| name.eq_ignore_ascii_case(token.code()));
    let calls = (0..tokens.len()).filter(|&index| opens(&tokens[index]));
    let names = calls.filter_map(|index| {
        let mut near = tokens[index..].iter().take(5);
        near.find(|token| token.kind == TokenKind::Literal).filter(|name| name.text.len() > 2)
    });
    names.map(|name| name.text.into()).collect()
}

impl Outline {
    pub fn of(language: SourceLanguage, source: &str) -> Self {
        let lowercase;
        let mut tokens = tokens(language, source);
        let literals = tokens.iter().filter(|token| token.kind == TokenKind::Literal);
        let literals = literals.map(|token| token.text.into()).collect();
        let opened = opened_files(&tokens);
        if language == SourceLanguage::Pascal {
            lowercase = source.to_ascii_lowercase();
            tokens = self::tokens(language, &lowercase);
        }
        let code: Vec<&str> = tokens.iter().map(Token::code).collect();
        let names = code.iter().filter(|code| is_name(code)).map(|&name| name.into()).collect();
        let mut outline = Self { names, literals, opened, ..Self::default() };
        match language {
            SourceLanguage::C | SourceLanguage::Cpp => outline.read_c(source, &tokens, &code),
            SourceLanguage::Python => outline.read_python(source, &tokens),
            SourceLanguage::Java => outline.read_java(&code),
            SourceLanguage::Pascal => outline.read_pascal(&tokens, &code),
            SourceLanguage::Rust => outline.read_rust(&code),
        }
        outline
    }

    fn read_c(&mut self, source: &str, tokens: &[Token], code: &[&str]) {
        let closings = closing_parentheses(code);
        let mut depth = 0;
        for index in 0..code.len() {
            match code[index..] {
                ["{", ..] => depth += 1,
                ["}", ..] => depth -= 1,
                ["#", "include", "", ..] => _ = self.includes.insert(tokens[index + 2].text.into()),
                ["#", "include", "<", ..] => {
                    let path = source[tokens[index + 2].start + 1..].split(['>', '<', '\n']).next();
                    self.includes.extend(path.map(String::from));
                }
                [name, "(", ..] if is_name(name) && !STATEMENTS.contains(&name) => {
                    let after = closings[index + 1].map_or(&[][..], |closing| &code[closing + 1..]);
                    match after {
                        ["{", ..] | ["const" | "noexcept" | "override", "{", ..] => {
                            self.defines.insert(name.into());
                        }
                        [";", ..] if depth == 0 => _ = self.declares.insert(name.into()),
                        _ => {}
                    }
                    self.has_entry_point |= name == "main" && after.first() != Some(&";");
                }
                _ => {}
            }
        }
    }

    fn read_python(&mut self, source: &str, tokens: &[Token]) {
        let mut is_importing = false;
        let mut depth = 0;
        for (index, token) in tokens.iter().enumerate() {
            let before = source[..token.start].trim_end_matches([' ', '\t']);
            let begins_line = depth == 0 && (before.is_empty() || before.ends_with('\n'));
            let next = tokens.get(index + 1).map_or("", Token::code);
            is_importing &= !begins_line && token.code() != ";";
            match token.code() {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                "import" => is_importing = true,
                "from" if begins_line => {
                    is_importing = true;
                    self.has_relative_import |= next == ".";
                }
                "__import__" | "import_module" => {
                    let module = tokens.get(index + 2).map_or("", |module| module.text);
                    self.imports.extend(module.split('.').map(String::from));
                }
                name if is_importing && is_name(name) => _ = self.imports.insert(name.into()),
                _ => {}
            }
            // A module only imports, defines and assigns.
            let is_outermost = begins_line && before.len() == token.start;
            let is_passive = is_importing || ["def", "class", "async"].contains(&token.code());
            self.has_entry_point |=
                is_outermost && is_name(token.code()) && !is_passive && next != "=";
        }
    }

    fn read_java(&mut self, code: &[&str]) {
        let mut class = "";
        let mut is_public = false;
        let mut depth = 0;
        let mut statement = "";
        for index in 0..code.len() {
            match code[index..] {
                ["{", ..] => depth += 1,
                ["}", ..] => depth -= 1,
                [";", ..] => statement = "",
                [word @ ("package" | "import"), ..] => statement = word,
                [name, ..] if statement == "package" && is_name(name) => {
                    self.package.push(name.into());
                }
                [name, ..] if statement == "import" => _ = self.imports.insert(name.into()),
                ["public", ..] if depth == 0 => is_public = true,
                ["class" | "enum" | "interface" | "record", name, ..]
                    if depth == 0 && is_name(name) =>
                {
                    class = name;
                    self.defines.insert(name.into());
                    if std::mem::take(&mut is_public) {
                        self.public_class.get_or_insert_with(|| name.into());
                    }
                }
                ["void", "main", "(", ..] => {
                    self.has_entry_point = true;
                    if depth == 1 {
                        self.main_class.get_or_insert_with(|| class.into());
                    }
                }
                ["Scanner", "(", "System", ".", "in", ..] => self.scanners += 1,
                _ => {}
            }
        }
    }

    fn read_pascal(&mut self, tokens: &[Token], code: &[&str]) {
        let first = code.iter().find(|code| !code.is_empty());
        let has_end = code.windows(2).any(|pair| pair == ["end", "."]);
        self.has_entry_point = first == Some(&"program") || has_end && first != Some(&"unit");
        for statement in code.split(|&token| token == ";") {
            let units = statement.iter().skip_while(|&&token| token != "uses").skip(1);
            self.imports.extend(units.map(|&unit| unit.into()));
        }
        for directive in tokens.iter().filter(|token| token.kind == TokenKind::Directive) {
            if let Some(("i" | "include", path)) = directive.text.split_once(' ') {
                self.includes.insert(path.trim().trim_matches('\'').into());
            }
        }
    }

    fn read_rust(&mut self, code: &[&str]) {
        self.has_entry_point = code.windows(2).any(|pair| pair == ["fn", "main"]);
        for three in code.windows(3) {
            match *three {
                ["mod", name, ";"] => _ = self.imports.insert(name.into()),
                ["use", root, ":"] | ["extern", "crate", root] => {
                    self.path_roots.insert(root.into());
                }
                _ => {}
            }
        }
    }

    /// Whether the code has any of the `names`, which are parted by spaces.
    pub fn has_any_of(&self, names: &str) -> bool {
        names.split_whitespace().any(|name| self.names.contains(name))
    }

    /// Returns the first of the `libraries`, parted by spaces, that the file includes or imports.
    pub fn first_used_of<'a>(&self, libraries: &'a str) -> Option<&'a str> {
        let parts = self.includes.iter().flat_map(|path| path.split(['/', '.']));
        let used: BTreeSet<&str> = parts.chain(self.imports.iter().map(String::as_str)).collect();
        libraries.split_whitespace().find(|library| used.contains(library))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_in_a_comment_or_a_string_is_none() {
        use SourceLanguage::*;
        let cases = [
            (Cpp, "int main () {}", true),
            (C, "/* called by main() */ // main()\nchar *s = \"\\\"main(\";", false),
            (C, "char quote = '\"'; int main(void) {}", true),
            (C, "int main(void);", false),
            (Pascal, "{ unit } (* unit *) begin end.", true),
            (Pascal, "{ program }\nUNIT tablero; end.", false),
            (Pascal, "procedure included; begin end;", false),
            (Rust, "fn f<'a>(s: &'a str) {} fn main() {}", true),
            (Python, "# nothing yet\n", false),
            (Python, "'''Usage:\nrun()\n'''\nimport os\nN = f(\nx)\ndef run():\n  go()", false),
            (Python, "def run(): pass\nrun()", true),
        ];
        for (language, text, has_entry_point) in cases {
            assert_eq!(Outline::of(language, text).has_entry_point, has_entry_point, "{text}");
        }
    }

    #[test]
    fn what_a_file_uses_is_read_from_its_code_alone() {
        let python = "# import no\nimport a.b, c\nfrom d import (e,\n f)\ng = 'import h'\n";
        let imports = Outline::of(SourceLanguage::Python, python).imports;
        assert_eq!(Vec::from_iter(imports), ["a", "b", "c", "d", "e", "f"]);
        let c = "#include <a/b.h>\n//#include \"no.h\"\n#include \"../c.h\"\n\
            int d(int); void e() { if (f()) {} g(); }";
        let Outline { includes, defines, declares, .. } = Outline::of(SourceLanguage::C, c);
        let lists = [includes, defines, declares].map(|set| Vec::from_iter(set).join(" "));
        assert_eq!(lists, ["../c.h a/b.h", "e", "d"]);
    }

    #[test]
    fn the_main_class_is_the_outer_one_around_main() {
        let text = "// class No\npackage es.vida; class A { char c = '{'; } \
            public final class Juego {\nstatic class Casella {} \
            public static void main(String[] a) {} }";
        let outline = Outline::of(SourceLanguage::Java, text);
        assert_eq!(outline.package, ["es", "vida"]);
        assert_eq!(
            [outline.public_class, outline.main_class],
            [(); 2].map(|()| Some("Juego".into()))
        );
    }
}
