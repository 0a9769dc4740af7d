//! The Fluent files, built into the program. A language's files are parsed when it is first used.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use strum::VariantArray;

use super::Language;

/// The text of all the Fluent files in the folder of a language code.
macro_rules! files {
    ($code:literal) => {
        files!($code:
            "check" "cli" "commands" "compare" "core" "course" "driving" "ecosystem" "experiments"
            "export" "figures" "finding" "formats" "identity" "judge" "labels" "library" "links"
            "objects" "papers" "printing" "project" "rules" "search" "states" "testing"
            "window" "workspace"
        )
    };
    ($code:literal: $($area:literal)*) => {
        concat!($(
            include_str!(concat!("../../assets/locales/", $code, "/", $area, ".ftl")), "\n"
        ),*)
    };
}

/// All the Fluent text of a language.
pub fn source(language: Language) -> &'static str {
    match language {
        Language::English => files!("en"),
        Language::Spanish => files!("es"),
        Language::Catalan => files!("ca"),
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::VARIANTS.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that isolate a value's direction would reach terminals and files.
        bundle.set_use_isolating(false);
        // The tests reject a syntax error, so none is reported here.
        let resource = FluentResource::try_new(source(language).into())
            .unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        bundle
    })
}

/// Words a message. The tests ensure that every id has a wording; an id without one is shown as it
/// is.
pub fn format(language: Language, id: &str, arguments: &FluentArgs) -> String {
    let bundle = bundle(language);
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => {
            bundle.get_message(id).and_then(|found| Some(found.get_attribute(attribute)?.value()))
        }
        None => bundle.get_message(id).and_then(|found| found.value()),
    };
    let mut faults = Vec::new();
    let text = pattern
        .map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut faults).into_owned());
    debug_assert!(text.is_some() && faults.is_empty(), "{id} in {}: {faults:?}", language.code());
    text.unwrap_or_else(|| id.into())
}
