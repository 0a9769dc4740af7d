//! The command line. `args` holds the grammar, and [`execute`] leads to each subcommand's code.

mod args;
mod census;
mod check;
mod compare;
mod console;
mod exam;
mod exercise;
mod grade;
mod identify;
mod judging;
mod load;
mod manual;
mod output;
mod overrides;
mod parse;
mod report;
mod search;
mod sweep;
mod worlds;

use std::process::ExitCode;

use args::{Cli, CliCommand, InputArgs};
use clap::CommandFactory;
use console::Console;

use crate::error::{Error, OrWriteError, Result};
use crate::formats::Launch;
use crate::support::threads;
use crate::words::msg;

/// The exit status by which a shell reports a command that Ctrl+C has ended.
const INTERRUPTED: u8 = 130;

/// Runs the subcommand, or calls `open_window` if there is none.
pub fn main(open_window: impl FnOnce(Launch) -> Result<()>) -> ExitCode {
    let cli = match parse::arguments() {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let language = cli.language.unwrap_or_default();
    match start(cli, open_window) {
        Ok(status) => status,
        Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
        Err(Error::Cancelled) => ExitCode::from(INTERRUPTED),
        Err(error) => console::refuse(language, error.message()),
    }
}

/// Runs the subcommand, or calls `open_window` if there is none.
fn start(cli: Cli, open_window: impl FnOnce(Launch) -> Result<()>) -> Result<ExitCode> {
    if let Some(threads) = cli.threads {
        threads::set_pool_size(threads as usize)?;
    }
    let language = cli.language.unwrap_or_default();
    let Some(command) = cli.command else {
        let files = cli.files.into_iter().map(|path| cli.reading.for_the_window(path, language));
        open_window(Launch { files: files.collect(), language: cli.language })?;
        return Ok(ExitCode::SUCCESS);
    };
    // Files and reading flags before a subcommand would be for the window.
    if let Some(flag) = cli.reading.first_flag().or(cli.files.first().map(|_| "FILE")) {
        return Err(Error::Invalid(msg!("cli-before-subcommand", flag)));
    }
    Console::run(language, |console| execute(console, command))
}

/// Runs a subcommand. Only the subcommands that judge programs or search choose their own exit status.
fn execute(console: &Console, command: CliCommand) -> Result<ExitCode> {
    match command {
        CliCommand::Run { input, turn_flags, bare, output } => {
            worlds::run(console, &input, &turn_flags, bare, &output)?;
        }
        CliCommand::Random(args) => worlds::random(console, args)?,
        CliCommand::Convert { input, output } => worlds::convert(console, &input, &output)?,
        CliCommand::Link { input, site, embed } => worlds::link(console, &input, &site, embed)?,
        CliCommand::Info { input, turns, json } => {
            report::info(console, &input, turns, json.style())?;
        }
        CliCommand::Identify { input, turns, post, json } => {
            identify::run(console, &input, turns, json.style(), post)?;
        }
        CliCommand::Census(census) => census.run(console)?,
        CliCommand::Compare(census) => census.run(console)?,
        CliCommand::Sweep(sweep) => sweep.run(console)?,
        CliCommand::Exam(exam) => exam.run(console)?,
        CliCommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "vivarium", &mut script);
            console.print(script)?;
        }
        CliCommand::Manual => console.output(None, |out| manual::write(out).or_write_error())?,
        CliCommand::Search(search) => return search.run(console),
        CliCommand::Test(test) => return test.run(console),
        CliCommand::Grade(grade) => return grade.run(console),
        CliCommand::Exercise(exercise) => exercise.run(console)?,
        CliCommand::Cases(cases) => cases.run(console)?,
        CliCommand::Check { file, output, reading, turn_flags, json } => {
            let input = InputArgs { file: Some(file), reading };
            return check::check(console, &input, &output, &turn_flags, json.style());
        }
    }
    Ok(ExitCode::SUCCESS)
}
