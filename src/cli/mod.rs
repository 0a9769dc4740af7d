//! The command line: the window's core, for scripts.

mod args;
mod census;
mod console;
mod judging;
mod load;
mod manual;
mod output;
mod parse;
mod physics;
mod report;
mod sweep;
mod verdict;
mod worlds;

use std::process::ExitCode;

use args::{Cli, Command, Input};
use clap::CommandFactory;
use console::Console;

use crate::error::{Error, Result, Written};
use crate::formats::Launch;
use crate::support::threads;
use crate::words::msg;

/// Runs the subcommand, or calls `open_window` if there is none.
pub fn main(open_window: impl FnOnce(Launch) -> Result<()>) -> ExitCode {
    let cli = match parse::arguments() {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let language = cli.language.unwrap_or_default();
    start(cli, open_window).unwrap_or_else(|error| match error {
        error if error.is_closed_pipe() => ExitCode::SUCCESS,
        // As a shell reports a command that Ctrl+C has ended.
        Error::Cancelled => ExitCode::from(130),
        error => console::refuse(language, error.message()),
    })
}

fn start(cli: Cli, open_window: impl FnOnce(Launch) -> Result<()>) -> Result<ExitCode> {
    let Cli { command, files, reading, threads, language } = cli;
    if let Some(threads) = threads {
        threads::set_pool_size(threads as usize)?;
    }
    let Some(command) = command else {
        let files = files
            .into_iter()
            .map(|path| reading.for_the_window(path, language.unwrap_or_default()))
            .collect();
        return open_window(Launch { files, language }).map(|()| ExitCode::SUCCESS);
    };
    if let Some(misplaced) = reading.first_flag().or(files.first().map(|_| "FILE")) {
        return Err(Error::Invalid(msg!("cli-before-subcommand", flag = misplaced)));
    }
    Console::run(language.unwrap_or_default(), |console| execute(console, command))
}

fn execute(console: &Console, command: Command) -> Result<ExitCode> {
    match command {
        Command::Run { input, span, bare, output } => {
            worlds::run(console, &input, &span, bare, &output)
        }
        Command::Random(model) => worlds::random(console, model),
        Command::Convert { input, output } => worlds::convert(console, &input, &output),
        Command::Info { input, turns, json } => report::info(console, &input, turns, json.voice()),
        Command::Identify { input, turns, json } => {
            report::identify(console, &input, turns, json.voice())
        }
        Command::Census(census) => census.run(console),
        Command::Sweep(sweep) => sweep.run(console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "vivarium", &mut script);
            console.output(None, |out| out.write_all(&script).written())
        }
        Command::Manual => console.output(None, |out| manual::write(out).written()),
        Command::Test(test) => return test.run(console),
        Command::Grade(grade) => return grade.run(console),
        Command::Cases(cases) => return cases.run(console),
        Command::Check { file, output, reading, span, json } => {
            return verdict::check(
                console,
                &Input { file: Some(file), reading },
                &output,
                &span,
                json.voice(),
            );
        }
    }
    .map(|()| ExitCode::SUCCESS)
}
