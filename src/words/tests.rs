//! Compares the Fluent files with each other and with the source: no message is missing or unused,
//! and each has the same arguments everywhere.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

/// The names of a message's arguments.
type Names<'a> = BTreeSet<&'a str>;

/// Each id, or `id.attribute`, with the arguments that its wording uses.
fn entries(language: Language) -> BTreeMap<String, Names<'static>> {
    let source = catalogue::source(language);
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, faults)| {
        panic!("{language:?}: {:.200}", &source[faults[0].pos.start..])
    });
    let mut entries = BTreeMap::new();
    let mut add = |id: String, names| {
        assert!(entries.insert(id.clone(), names).is_none(), "{id} is there twice in {language:?}");
    };
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        add(id.into(), message.value.as_ref().map(names_in_pattern).unwrap_or_default());
        for attribute in message.attributes {
            add(format!("{id}.{}", attribute.id.name), names_in_pattern(&attribute.value));
        }
    }
    entries
}

fn names_in_pattern<'a>(pattern: &Pattern<&'a str>) -> Names<'a> {
    let mut names = Names::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => names.extend([id.name]),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("these tests cannot find the arguments of {other:?}"),
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| names_in_pattern(&variant.value)));
        }
    }
    names
}

/// The crate's source, without its comment lines and without this file.
fn source_code() -> String {
    let mut code = String::new();
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let path = entry.unwrap().into_path();
        if path.is_file() && !path.ends_with("words/tests.rs") {
            code += &std::fs::read_to_string(path).unwrap();
        }
    }
    code.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The id and the arguments of each call of `msg!`.
fn calls(code: &str) -> Vec<(&str, Names<'_>)> {
    let after_macro = code.split("msg!(").skip(1);
    let calls = after_macro.filter_map(|call| call.trim_start().strip_prefix('"')?.split_once('"'));
    calls.map(|(id, rest)| (id, names_given(rest))).collect()
}

/// The arguments of a call of `msg!`, from the text after its id.
fn names_given(rest: &str) -> Names<'_> {
    let mut names = Names::new();
    let mut depth = 0;
    let mut in_string = false;
    for (index, c) in rest.char_indices() {
        let before = &rest[..index];
        let is_escaped = before.ends_with('\\') || !in_string && before.ends_with('\'');
        match c {
            '"' if !is_escaped => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let after = rest[index + 1..].trim_start();
                names.extend(after.split(|c: char| !c.is_alphanumeric() && c != '_').next());
            }
            _ => {}
        }
    }
    // A trailing comma is followed by no name.
    names.remove("");
    names
}

#[test]
fn a_call_is_read_across_lines() {
    let code = "msg!(\n  \"id\",\n  rows,\n  found =\n    f(a, \"),\"),\n), other)";
    assert_eq!(calls(code), [("id", Names::from(["rows", "found"]))]);
}

#[test]
fn every_language_has_the_same_messages_with_the_same_values() {
    let english = entries(Language::English);
    for &language in Language::VARIANTS {
        let other = entries(language);
        let ids = english.keys().chain(other.keys());
        let differing: Vec<_> = ids.filter(|id| english.get(*id) != other.get(*id)).collect();
        assert!(differing.is_empty(), "{language:?} differs from English in {differing:?}");
    }
}

#[test]
fn every_message_that_is_said_exists_and_is_given_its_values() {
    let english = entries(Language::English);
    let code = source_code();
    let mut wrong = calls(&code);
    wrong.retain(|(id, names)| english.get(*id) != Some(names));
    assert!(wrong.is_empty(), "missing, or said with other values: {wrong:?}");
}

#[test]
fn every_message_is_said_somewhere() {
    let code = source_code();
    let is_quoted = |id: &str| code.contains(&format!("\"{id}\""));
    let mut unused: Vec<_> = entries(Language::English).into_keys().collect();
    // The id of an attribute may be put together from its message's id.
    unused.retain(|id| !is_quoted(id) && !is_quoted(id.split('.').next().unwrap()));
    assert!(unused.is_empty(), "never said: {unused:?}");
}

#[test]
fn numbers_lists_and_locales() {
    let numbers = Value::all_of([Value::from(u64::MAX), Value::from(-1234), Value::from(0.5)]);
    let english = Language::English.say(numbers.clone());
    assert_eq!(english, "18,446,744,073,709,551,615, -1,234 and 0.5");
    assert_eq!(Language::Catalan.say(numbers), "18.446.744.073.709.551.615, -1.234 i 0,5");
    let languages = ["ca-ES", "es_MX.UTF-8", "est"].map(Language::of_locale);
    assert_eq!(languages, [Some(Language::Catalan), Some(Language::Spanish), None]);
}
