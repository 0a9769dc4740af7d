//! Looks for the definition that the ecosystem's statement requires of a program in C++.

use super::source::SourceProgram;
use super::source_language::SourceLanguage;
use super::tokens::{Token, tokens};

impl SourceProgram {
    /// Tells whether it defines `struct Casella { string e; int v; }` and uses it. Only C++ must.
    pub fn has_casella(&self) -> Option<bool> {
        if self.language != SourceLanguage::Cpp {
            return None;
        }
        let texts: Vec<_> = self.files().map(|file| file.text()).collect();
        let all_tokens = texts.iter().flat_map(|text| tokens(self.language, text));
        let code: Vec<&str> = all_tokens.map(|token| Token::code(&token)).collect();
        let is_used = code.iter().filter(|&&name| name == "Casella").count() > 1;
        let is_defined = (0..code.len()).any(|at| match &code[at..] {
            ["struct", "Casella", "{", body @ ..] => after_both_fields(body).is_some(),
            ["typedef", "struct", "{", body @ ..] => after_both_fields(body) == Some("Casella"),
            _ => false,
        });
        Some(is_used && is_defined)
    }
}

/// Returns the token that follows the `body` of a struct, if it declares `string e` and `int v`. It
/// may have functions besides.
fn after_both_fields<'a>(body: &[&'a str]) -> Option<&'a str> {
    let mut rest = body.iter().copied();
    let mut depth = 0;
    let mut members = Vec::new();
    for token in rest.by_ref() {
        match token {
            "}" | ")" if depth == 0 => break,
            "{" | "(" => depth += 1,
            "}" | ")" => depth -= 1,
            _ if depth == 0 => members.push(token),
            _ => {}
        }
    }
    let declares = |field| members.array_windows().any(|pair| *pair == field);
    rest.next().filter(|_| declares(["string", "e"]) && declares(["int", "v"]))
}

#[cfg(test)]
mod tests {
    use super::super::SourceFile;
    use super::*;

    #[test]
    fn only_the_statements_struct_counts_and_only_if_it_is_used() {
        let has_casella = |name: &str, source: &str| {
            let file = SourceFile { path: name.into(), bytes: source.into() };
            SourceProgram::among(vec![file], &[]).unwrap().has_casella()
        };
        for (definition, counts) in [
            ("struct Casella { string e; int v; };", true),
            ("struct Casella\n{\n  std::string e; // name\n  int v = 0;\n  void f() {}\n};", true),
            ("typedef struct { string e; int v; } Casella;", true),
            ("typedef struct { string e; int v; } Cell; using Casella = int;", false),
            ("struct Casella { string especie; int vida; };", false),
            ("struct Casella { string e; long v; Casella(int v) {} };", false),
            ("/* struct Casella { string e; int v; }; */ using Casella = int;", false),
        ] {
            let source = format!("{definition} int main() {{ Casella c; }}");
            assert_eq!(has_casella("a.cc", &source), Some(counts), "{definition}");
        }
        let unused = "struct Casella { string e; int v; }; int main() {}";
        assert_eq!([has_casella("a.cc", unused), has_casella("a.c", unused)], [Some(false), None]);
    }
}
