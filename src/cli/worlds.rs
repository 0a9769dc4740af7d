//! The subcommands that make worlds: `run`, `convert`, `link` and `random`.

use std::sync::Arc;

use super::args::{InputArgs, OutputFlags, RandomArgs, RuleFlags, TurnFlags};
use super::console::{Console, is_standard_stream};
use crate::error::{Error, Result};
use crate::export::Export;
use crate::formats::{Case, FileStyle, Format, Link, Loss, Site, WorldFile};
use crate::timeline::{BoardSelection, PlannedRun, Replay};
use crate::words::msg;
use crate::world::{ModelKind, Symmetry, World, fresh_seed};

/// Runs each case of the input, and writes its history or its last board.
pub fn run(
    console: &Console,
    input: &InputArgs,
    turn_flags: &TurnFlags,
    bare: bool,
    output: &OutputFlags,
) -> Result<()> {
    output.refuse_csv_over_input(input)?;
    let mut file = input.load(console)?;
    let format = output.format(&file)?;
    let boards = turn_flags.boards();
    let is_final = boards == BoardSelection::Final && !bare;
    if format == Format::Project && !is_final {
        return Err(Error::Invalid(msg!("cli-project-is-no-history")));
    }
    // Life's last board is written as a file that opens again. An ecosystem's is printed as the
    // judge prints a history.
    let saves_a_file = match file.cases[0].world.kind() {
        ModelKind::Life => is_final && !format.is_export(),
        ModelKind::Ecosystem => format == Format::Project,
    };
    let mut losses_by_case = file.cases.iter().map(|case| format.losses_of(&case.world));
    let losses = losses_by_case.find(|losses| !losses.is_empty()).unwrap_or_default();
    let options = output.picture_options(console, &file);
    let species_style = if format.is_export() { Some(Arc::new(file.species())) } else { None };

    let mut note = |text| console.note(text);
    let mut runs = Vec::new();
    for case in std::mem::take(&mut file.cases) {
        let mut replay = Replay::new(case.world, &case.log.edits);
        if let Some(species) = &species_style {
            replay.apply_species_style(species.clone());
        }
        let run = PlannedRun::plan(replay, turn_flags.turns, boards, &console.progress, &mut note)?;
        runs.push((run, case.symbols));
    }
    if saves_a_file {
        for (run, symbols) in runs {
            file.cases.push(Case::with_symbols(run.into_first(&console.progress)?, symbols));
        }
        // The user has chosen the turn, and need not be told that the file forgets it.
        return output.save(console, file, |loss| !matches!(loss, Loss::Turn(_)));
    }
    let path = output.path.as_deref();
    let export = Export { options, ..Export::new(runs, FileStyle { format, ..file.style }, bare) };
    console.output(path, |out| export.write(out, &console.progress, &mut note))?;
    // A history that is only printed is not a file to be opened again.
    if !is_standard_stream(path)
        && let Some(note) = Loss::note(&losses, format)
    {
        console.note(note);
    }
    Ok(())
}

/// Writes the input's starting boards, as the flags have changed them.
pub fn convert(console: &Console, input: &InputArgs, output: &OutputFlags) -> Result<()> {
    output.refuse_csv_over_input(input)?;
    let mut file = input.load(console)?;
    let rule_flags = &input.reading.rule_flags;
    if rule_flags.rule.is_some() || rule_flags.edges.is_some() {
        output.keep_rule_and_edges(console, &mut file);
    }
    output.save(console, file, |_| true)
}

/// Prints a link to the input, or the HTML of a frame that shows it.
pub fn link(console: &Console, input: &InputArgs, site: &Site, is_framed: bool) -> Result<()> {
    let link = Link::of_world(input.load(console)?)?;
    console.print(if is_framed { link.frame_at(site) } else { link.at(site) } + "\n")
}

/// Writes a random world, and reports its seed unless the user gave the seed.
pub fn random(console: &Console, args: RandomArgs) -> Result<()> {
    let (RandomArgs::Life { common, .. } | RandomArgs::Ecosystem { common, .. }) = &args;
    let seed = common.seed.unwrap_or_else(fresh_seed);
    let file = match &args {
        RandomArgs::Life { probability, symmetry, rule_flags, .. } => {
            let world = World::symmetric_life(common.size, *probability, seed, *symmetry)?;
            let mut file = WorldFile::new(Format::Framed, vec![Case::of(world)]);
            file.setup.random.probability = *probability;
            rule_flags.resolve(ModelKind::Life)?.apply(&mut file, None)?;
            common.output.keep_rule_and_edges(console, &mut file);
            // A project's seed must give its board again, and a project stores no symmetry.
            file.cases[0].log.seed = if *symmetry == Symmetry::C1 { Some(seed) } else { None };
            file
        }
        RandomArgs::Ecosystem { species, lives, rule_flags, .. } => {
            let world = World::seeded_ecosystem(common.size, species.clone(), lives.clone(), seed)?;
            let mut file = WorldFile::new(Format::Ecosystem, vec![Case::of(world)]);
            file.setup.random.lives = lives.clone();
            file.setup.species = species.clone();
            file.setup.species.colour_by_name();
            RuleFlags::from(rule_flags.clone())
                .resolve(ModelKind::Ecosystem)?
                .apply(&mut file, None)?;
            common.output.keep_rule_and_edges(console, &mut file);
            file.cases[0].log.seed = Some(seed);
            file
        }
    };
    console.note_all(&file.remarks);
    if common.seed.is_none() {
        console.note(msg!("cli-seed", seed = seed.to_string()));
    }
    common.output.save(console, file, |_| true)
}
