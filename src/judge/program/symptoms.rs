//! Reads the cause of a failure from what a compiler or a language's runtime says.

use super::outline::Outline;
use super::source::SourceProgram;
use super::source_language::SourceLanguage;
use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::words::{Message, msg};
use crate::world::ModelKind;

/// The libraries of C and C++ whose headers a machine may have, though Vivarium links none of them.
const UNLINKED_LIBRARIES: &str =
    "ncurses curses pdcurses SDL SDL2 SFML GL GLUT graphics allegro raylib mpi boost fmt";
/// What stands before and after the name of something that a compiler or Python cannot find.
const NOT_FOUND: [(&str, &str); 8] = [
    ("fatal error: ", ": No such file"),
    ("fatal error: '", "' file not found"),
    ("error: package ", " does not exist"),
    ("Can't find unit ", " used by"),
    ("No module named '", "'"),
    ("unlinked crate `", "`"),
    ("undeclared crate or module `", "`"),
    ("can't find crate for `", "`"),
];
const STACK_WORDS: [&str; 5] = [
    "stack overflow",
    "RecursionError",
    "StackOverflowError",
    "Runtime error 202",
    "EStackOverflow",
];
const MEMORY_WORDS: [&str; 5] =
    ["MemoryError", "bad_alloc", "memory allocation of", "Runtime error 203", "EOutOfMemory"];
/// How Python, Java, Rust, Pascal and C++ begin to report an error that nobody handled.
const TRACEBACK_WORDS: [&str; 6] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "panicked at",
    "Runtime error",
    "An unhandled exception",
    "terminate called",
];

/// Whether a program's `errors` tell of an error that it did not handle.
pub fn is_traceback(errors: &str) -> bool {
    TRACEBACK_WORDS.iter().any(|words| errors.contains(words))
}

/// Whether a program's `errors` say that it asked for more than was typed.
pub fn is_end_of_input(errors: &str) -> bool {
    errors.contains("EOFError") || errors.contains("NoSuchElementException")
}

/// What a program ran out of, by its own account.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhausted {
    Stack,
    Memory,
}

impl Exhausted {
    /// Reads the `errors` of a program that has crashed.
    pub fn told_in(errors: &str) -> Option<Self> {
        let has_any = |words: &[&str]| words.iter().any(|word| errors.contains(word));
        if has_any(&STACK_WORDS) {
            Some(Self::Stack)
        } else {
            has_any(&MEMORY_WORDS).then_some(Self::Memory)
        }
    }
}

/// Fails if the program needs something that this machine does not give it, so that its failure to
/// build or to start says nothing about it. `said` is what the compiler or Python said.
pub fn check_libraries(source: &SourceProgram, said: &str) -> Result<()> {
    let outlines = source.outlines();
    // Java and Rust also take a slip in a name for a library, but no import has that name.
    let is_imported = |name: &&str| match source.language {
        SourceLanguage::Java => {
            let package = name.split('.').next().unwrap_or_default();
            package != "java" && outlines.iter().any(|file| file.imports.contains(package))
        }
        SourceLanguage::Rust => outlines.iter().any(|file| file.path_roots.contains(*name)),
        _ => true,
    };
    let name = if said.contains("Missing parentheses in call to 'print'") {
        Some("Python 2".into())
    } else {
        not_found(said)
            .find(is_imported)
            .map(String::from)
            .or_else(|| unlinked_library(source, &outlines))
    };
    match name {
        Some(name) => Err(Error::Invalid(msg!("library-missing", name = quoted(&name)))),
        None => Ok(()),
    }
}

/// Lists the headers, packages, units, modules and crates that, by what was `said`, could not be found.
fn not_found(said: &str) -> impl Iterator<Item = &str> {
    said.lines().flat_map(|line| {
        NOT_FOUND
            .iter()
            .filter_map(|(before, after)| Some(line.split_once(before)?.1.split_once(after)?.0))
    })
}

/// Returns a library of C or a crate of its manifest that the program uses. Neither is ever linked.
fn unlinked_library(source: &SourceProgram, outlines: &[Outline]) -> Option<String> {
    let is_own = |name| source.files().any(|file| file.path.with_extension("").ends_with(name));
    if matches!(source.language, SourceLanguage::C | SourceLanguage::Cpp) {
        let used = outlines.iter().find_map(|file| file.first_used_of(UNLINKED_LIBRARIES));
        return used.filter(|&name| !is_own(name)).map(String::from);
    }
    let manifest = source.manifest()?;
    let crates = manifest.get("dependencies")?.as_table()?.keys();
    let mut names = crates.map(|name| name.replace('-', "_"));
    names.find(|name| outlines.iter().any(|outline| outline.has_any_of(name)))
}

/// Returns what the student should know about `source`, whatever its verdict.
pub fn notes_on(source: &SourceProgram, model: ModelKind) -> Vec<Message> {
    let outlines = source.outlines();
    let mut notes = Vec::new();
    if let Some(class) = &outlines[0].main_class
        && (class != "Main" || !outlines[0].package.is_empty())
        && model == ModelKind::Ecosystem
    {
        notes.push(msg!("note-class-name", class = quoted(class)));
    }
    if outlines.iter().map(|outline| outline.scanners).sum::<usize>() > 1 {
        notes.push(msg!("note-second-scanner"));
    }
    notes
}

/// Returns advice for a program that failed with these `errors`.
pub fn advice_on(errors: &str) -> Option<Message> {
    // One `new Scanner` that is run twice does not show in the source.
    let has_lost_input = errors.contains("NoSuchElementException") && errors.contains("Scanner");
    has_lost_input.then(|| msg!("advice-scanner"))
}

#[cfg(test)]
mod tests {
    use super::super::SourceFile;
    use super::*;

    #[test]
    fn whatever_cannot_be_found_is_named_but_a_slip_is_no_library() {
        let cases = [
            (
                "a.cc",
                "",
                "a.cc:1:10: fatal error: grid.h: No such file or directory",
                Some("grid.h"),
            ),
            ("a.c", "#include <ncurses.h>", "undefined reference to `initscr'", Some("ncurses")),
            ("a.c", "#include <stdio.h>", "a.c:2:1: error: expected ';'", None),
            (
                "A.java",
                "import chn.util.*;",
                "error: package chn.util does not exist",
                Some("chn.util"),
            ),
            ("A.java", "import java.utl.*;", "error: package java.utl does not exist", None),
            ("A.java", "system.out.println();", "error: package system does not exist", None),
            ("a.pas", "uses graph;", "Fatal: Can't find unit graph used by a", Some("graph")),
            ("a.py", "import stddraw", "Error: No module named 'stddraw'", Some("stddraw")),
            (
                "a.rs",
                "use rand::Rng;",
                "use of unresolved module or unlinked crate `rand`",
                Some("rand"),
            ),
            ("a.rs", "io::stdin()", "use of unresolved module or unlinked crate `io`", None),
            ("a.rs", "mod game; use game::*;", "cannot find function `f` in module `game`", None),
        ];
        for (name, text, said, library) in cases {
            let language = SourceLanguage::of(name.as_ref()).unwrap();
            let main = SourceFile { path: name.into(), bytes: text.into() };
            let source =
                SourceProgram { language, main, others: vec![], data: vec![], was_chosen: false };
            let refusal = check_libraries(&source, said).err().map(|error| error.to_string());
            assert_eq!(refusal.is_some(), library.is_some(), "{said}");
            assert!(refusal.unwrap_or_default().contains(library.unwrap_or_default()), "{said}");
        }
    }
}
