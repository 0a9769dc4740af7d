//! Reads the arguments. Clap's own messages are English, but ours follow `--language` here too.

use std::error::Error as _;
use std::process::ExitCode;

use clap::error::ContextKind;
use clap::{Parser, ValueEnum};

use super::args::Cli;
use super::console::refuse;
use crate::error::Error;
use crate::support::text::excerpt;
use crate::words::{Language, msg};

/// Parses this process's arguments. After a mistake it has printed the reason, and either exits or
/// returns the exit status.
pub fn arguments() -> Result<Cli, ExitCode> {
    Cli::try_parse().map_err(|fault| {
        let ours = fault.source().and_then(|source| source.downcast_ref::<Error>());
        let language = language_asked_for().filter(|&language| language != Language::English);
        match (ours, language, fault.get(ContextKind::InvalidArg)) {
            (Some(problem), Some(language), Some(flag)) => {
                let flag = excerpt(&flag.to_string(), 60);
                refuse(language, msg!("cli-wrong-value", flag, problem = problem.message()))
            }
            _ => fault.exit(),
        }
    })
}

/// Finds `--language` by hand, since clap stops at the first wrong value, which may stand before
/// it.
fn language_asked_for() -> Option<Language> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut from_flag =
        words.take_while(|word| word != "--").skip_while(|word| !word.starts_with("--language"));
    let flag = from_flag.next()?;
    match flag.strip_prefix("--language=") {
        Some(code) => Language::from_str(code, false).ok(),
        None => Language::from_str(&from_flag.next()?, false).ok(),
    }
}
