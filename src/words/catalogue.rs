//! The Fluent files, built into the program. A language is parsed when it is first spoken.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

macro_rules! files {
    ($code:literal) => {
        files!($code: "check" "cli" "commands" "core" "experiments" "export" "figures" "finding" "formats" "judge" "library" "objects" "printing" "project" "rules" "states" "testing" "window" "workspace")
    };
    ($code:literal: $($area:literal)*) => {
        concat!($(include_str!(concat!("../../assets/locales/", $code, "/", $area, ".ftl")), "\n"),*)
    };
}

pub fn source(language: Language) -> &'static str {
    match language {
        Language::English => files!("en"),
        Language::Spanish => files!("es"),
        Language::Catalan => files!("ca"),
    }
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that isolate a value's direction would reach terminals and files.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).into())
            .unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        bundle
    })
}

/// The tests see to it that every id has words. One that had none would be shown itself.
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
