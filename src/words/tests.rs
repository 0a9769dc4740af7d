//! The catalogue against the source: nothing missing, nothing unused, and the same values
//! everywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;

type Names = BTreeSet<String>;

fn name_at_start(text: &str) -> String {
    text.trim_start().chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect()
}

/// Each id, or `id.attribute`, with the values that its words use.
fn entries(language: Language) -> BTreeMap<String, Names> {
    let source = catalogue::source(language);
    if let Err((_, faults)) = fluent_bundle::FluentResource::try_new(source.into()) {
        panic!("{}: {:.200}", language.code(), &source[faults[0].pos.start..]);
    }
    let mut entries = BTreeMap::<String, Names>::new();
    let (mut message, mut id) = (String::new(), String::new());
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        let head = line.split_once(" =").map(|(head, _)| head).unwrap_or_default();
        let is_message = head.starts_with(|c: char| c.is_ascii_lowercase());
        if is_message {
            message = head.into();
        }
        if is_message || head.trim_start().starts_with('.') {
            id = if is_message {
                message.clone()
            } else {
                format!("{message}{}", head.trim_start())
            };
            assert!(
                entries.insert(id.clone(), Names::new()).is_none(),
                "{id} is there twice in {}",
                language.code()
            );
        }
        if let Some(names) = entries.get_mut(&id) {
            names.extend(line.split("{ $").skip(1).map(name_at_start));
        }
    }
    entries
}

fn source_code(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text_of = |path: &Path| {
        if path.is_dir() { source_code(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    let all: String =
        paths.filter(|path| !path.ends_with("words/tests.rs")).map(|path| text_of(&path)).collect();
    all.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The names given in a call of `msg!`, from the text behind its id.
fn names_given(rest: &str) -> Names {
    let (mut depth, mut names, mut in_string) = (0, Names::new(), false);
    for (index, c) in rest.char_indices() {
        match c {
            '"' if !rest[..index].ends_with(['\\', '\''])
                || in_string && !rest[..index].ends_with('\\') =>
            {
                in_string ^= true
            }
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => names
                .extend(Some(name_at_start(&rest[index + 1..])).filter(|name| !name.is_empty())),
            _ => {}
        }
    }
    names
}

#[test]
fn every_language_has_the_same_messages_with_the_same_values() {
    let english = entries(Language::English);
    for language in Language::ALL {
        let other = entries(language);
        let differing: Vec<_> = english
            .keys()
            .chain(other.keys())
            .filter(|id| english.get(*id) != other.get(*id))
            .collect();
        assert!(differing.is_empty(), "{} differs from English in {differing:?}", language.code());
    }
}

#[test]
fn every_message_that_is_said_exists_and_is_given_its_values() {
    let (english, code) = (
        entries(Language::English),
        source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")),
    );
    let calls = code
        .split("msg!(")
        .skip(1)
        .filter_map(|call| call.trim_start().strip_prefix('"')?.split_once('"'));
    let wrong: Vec<_> = calls
        .filter(|(id, rest)| english.get(*id) != Some(&names_given(rest)))
        .map(|(id, _)| id)
        .collect();
    assert!(wrong.is_empty(), "missing, or said with other values: {wrong:?}");
}

#[test]
fn every_message_is_said_somewhere() {
    let code = source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let is_used = |id: &String| {
        [id, id.split('.').next().unwrap()].iter().any(|id| code.contains(&format!("\"{id}\"")))
    };
    let unused: Vec<_> = entries(Language::English).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "never said: {unused:?}");
}

#[test]
fn numbers_lists_and_locales() {
    let numbers = Value::all_of([Value::from(u64::MAX), Value::from(-1234), Value::from(0.5)]);
    assert_eq!(
        Language::English.say(numbers.clone()),
        "18,446,744,073,709,551,615, -1,234 and 0.5"
    );
    assert_eq!(Language::Catalan.say(numbers), "18.446.744.073.709.551.615, -1.234 i 0,5");
    assert_eq!(
        ["ca-ES", "es_MX.UTF-8", "est"].map(Language::of_locale),
        [Some(Language::Catalan), Some(Language::Spanish), None]
    );
}
