//! The command line: the window's core, for scripts.

mod args;
mod console;
mod load;
mod report;
mod verdict;

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use args::{Cli, Command, Input, Output, Random, Span};
use clap::{CommandFactory, Parser};
use console::Console;

use crate::error::{Error, Result, Written};
use crate::export::{Export, Look, write_boards};
use crate::formats::{Case, FileArgument, Format, WorldFile};
use crate::timeline::{Boards, Run};
use crate::world::{World, fresh_seed};

/// Runs the subcommand, or calls `open_window` if there is none.
pub fn main(open_window: impl FnOnce(Option<FileArgument>) -> Result<()>) -> ExitCode {
    let Cli { command, file, reading, threads } = Cli::parse();
    let pool = threads.map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads as usize).build_global());
    let result = match (command, pool) {
        (_, Some(Err(error))) => Err(Error::Invalid(format!("cannot start the threads: {error}").into())),
        (Some(command), _) => Console::run(|console| execute(console, command)),
        (None, _) => open_window(file.map(|path| reading.for_the_window(path))).map(|()| ExitCode::SUCCESS),
    };
    result.unwrap_or_else(|error| match error {
        error if error.is_closed_pipe() => ExitCode::SUCCESS,
        error => {
            drop(writeln!(std::io::stderr(), "error: {error}"));
            ExitCode::from(2)
        }
    })
}

fn execute(console: &Console, command: Command) -> Result<ExitCode> {
    match command {
        Command::Run { input, span, bare, output } => run(console, load(console, &input)?, &span, bare, &output),
        Command::Random(model) => random(console, model),
        Command::Convert { input, output } => save(console, load(console, &input)?, &output),
        Command::Info { input, turns, json } => report::info(console, &input, turns, json),
        Command::Identify { input, turns, json } => report::identify(console, &input, turns, json),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "vivarium", &mut script);
            console.output(None, |out| out.write_all(&script).written())
        }
        Command::Check { file, output, reading, span, json } => {
            return verdict::check(console, &Input { file: Some(file), reading }, &output, &span, json);
        }
    }
    .map(|()| ExitCode::SUCCESS)
}

fn load(console: &Console, input: &Input) -> Result<WorldFile> {
    let file = input.reading.load(input.file.as_deref(), &console.progress)?;
    file.remarks.iter().for_each(|remark| console.note(remark));
    Ok(file)
}

impl Output {
    fn format(&self, of_input: Format) -> Result<Format> {
        match self.to.or_else(|| Format::of_path(self.path.as_deref()?)).unwrap_or(of_input.for_writing()) {
            format @ (Format::Png | Format::Gif) if self.path.is_none() && std::io::stdout().is_terminal() => Err(
                Error::Invalid(format!("a {format} picture cannot be shown in a terminal; name a file with -o").into()),
            ),
            format => Ok(format),
        }
    }

    fn look(&self) -> Look {
        Look { cell_size: self.cell_size, ..Look::default() }
    }
}

fn save(console: &Console, mut file: WorldFile, output: &Output) -> Result<()> {
    file.style.format = output.format(file.style.format)?;
    console.output(output.path.as_deref(), |out| write_boards(out, &file, output.look(), &console.progress))?;
    file.loses().inspect(|loss| console.note(loss.message()));
    Ok(())
}

fn run(console: &Console, mut file: WorldFile, span: &Span, bare: bool, output: &Output) -> Result<()> {
    file.style.format = output.format(file.style.format)?;
    let is_life_as_text = file.cases[0].world.life().is_some() && file.style.format.is_readable();
    let mut note = |text| console.note(text);
    let mut plan = |case: Case| {
        Ok((Run::plan(case.world, span.turns, span.boards(), &console.progress, &mut note)?, case.symbols))
    };
    let runs = std::mem::take(&mut file.cases).into_iter().map(&mut plan).collect::<Result<Vec<_>>>()?;
    if span.boards() == Boards::Final && !bare && is_life_as_text {
        for (run, symbols) in runs {
            file.cases.push(Case::spelled(run.into_first(&console.progress)?, symbols));
        }
        return save(console, file, output);
    }
    let export = Export { look: output.look(), ..Export::new(runs, file.style, bare) };
    console.output(output.path.as_deref(), |out| export.write(out, &console.progress, &mut note))
}

fn random(console: &Console, model: Random) -> Result<()> {
    let (Random::Life { common, .. } | Random::Ecosystem { common, .. }) = &model;
    let seed = common.seed.unwrap_or_else(fresh_seed);
    let mut file = match &model {
        Random::Life { probability, physics, .. } => {
            let mut file =
                WorldFile::new(Format::Framed, vec![Case::of(World::seeded_life(common.size, *probability, seed)?)]);
            physics.apply(&mut file, None)?;
            file
        }
        Random::Ecosystem { species, lives, .. } => {
            let world = World::seeded_ecosystem(common.size, species.clone(), lives.clone(), seed)?;
            WorldFile::new(Format::Ecosystem, vec![Case::of(world)])
        }
    };
    file.remarks.extend(common.seed.is_none().then(|| format!("seed {seed}").into()));
    file.remarks.iter().for_each(|remark| console.note(remark));
    save(console, file, &common.output)
}
