//! The subcommands that make worlds: `run`, `convert` and `random`.

use std::sync::Arc;

use super::args::{Input, Output, Random, Span};
use super::console::{Console, is_standard_stream};
use crate::error::{Error, Result};
use crate::export::Export;
use crate::formats::{Case, Format, Loss, Style, WorldFile};
use crate::timeline::{Boards, Replay, Run};
use crate::words::msg;
use crate::world::{Symmetry, World, fresh_seed};

pub fn run(
    console: &Console,
    input: &Input,
    span: &Span,
    bare: bool,
    output: &Output,
) -> Result<()> {
    output.refuse_csv_over_input(input)?;
    let mut file = input.load(console)?;
    let format = output.format(&file)?;
    let is_final_file = span.boards() == Boards::Final && !bare;
    if format == Format::Project && !is_final_file {
        return Err(Error::Invalid(msg!("cli-project-is-no-history")));
    }
    let is_life_as_text = !file.cases[0].world.settles() && format.is_readable();
    let losses = file
        .cases
        .iter()
        .map(|case| format.losses_of(&case.world))
        .find(|losses| !losses.is_empty());
    let look = output.look(console, &file);
    let colours = (!format.is_readable()).then(|| Arc::new(file.species()));

    let mut note = |text| console.note(text);
    let plan = |case: Case| {
        let mut replay = Replay::new(case.world, &case.course.edits);
        colours.iter().for_each(|species| replay.apply_species_style(species.clone()));
        Ok((
            Run::plan(replay, span.turns, span.boards(), &console.progress, &mut note)?,
            case.symbols,
        ))
    };
    let runs = std::mem::take(&mut file.cases).into_iter().map(plan).collect::<Result<Vec<_>>>()?;
    if is_final_file && (is_life_as_text || format == Format::Project) {
        for (run, symbols) in runs {
            file.cases.push(Case::spelled(run.into_first(&console.progress)?, symbols));
        }
        return output.save_final(console, file);
    }
    let export = Export { look, ..Export::new(runs, Style { format, ..file.style }, bare) };
    console
        .output(output.path.as_deref(), |out| export.write(out, &console.progress, &mut note))?;
    // A history that is only printed is not a file to be opened again.
    if let Some(note) = Loss::note(&losses.unwrap_or_default(), format)
        && !is_standard_stream(output.path.as_deref())
    {
        console.note(note);
    }
    Ok(())
}

pub fn convert(console: &Console, input: &Input, output: &Output) -> Result<()> {
    output.refuse_csv_over_input(input)?;
    let mut file = input.load(console)?;
    let physics = &input.reading.physics;
    if physics.rule.is_some() || physics.edges.is_some() {
        output.keep_laws(&mut file);
    }
    output.save(console, file)
}

pub fn random(console: &Console, model: Random) -> Result<()> {
    let (Random::Life { common, .. } | Random::Ecosystem { common, .. }) = &model;
    let seed = common.seed.unwrap_or_else(fresh_seed);
    let mut file = match &model {
        Random::Life { probability, symmetry, physics, .. } => {
            let world = World::symmetric_life(common.size, *probability, seed, *symmetry)?;
            let mut file = WorldFile::new(Format::Framed, vec![Case::of(world)]);
            file.setup.random.probability = *probability;
            physics.laws()?.apply(&mut file, None)?;
            common.output.keep_laws(&mut file);
            file
        }
        Random::Ecosystem { species, lives, .. } => {
            let world = World::seeded_ecosystem(common.size, species.clone(), lives.clone(), seed)?;
            let mut file = WorldFile::new(Format::Ecosystem, vec![Case::of(world)]);
            file.setup.random.lives = lives.clone();
            file.setup.species = species.clone();
            file.setup.species.colour_by_name();
            file
        }
    };
    // A project's seed must give its board again, and knows of no symmetry.
    let is_symmetric = matches!(model, Random::Life { symmetry, .. } if symmetry != Symmetry::C1);
    file.cases[0].course.seed = Some(seed).filter(|_| !is_symmetric);
    file.remarks.extend(common.seed.is_none().then(|| msg!("cli-seed", seed = seed.to_string())));
    file.remarks.iter().for_each(|remark| console.note(remark.clone()));
    common.output.save(console, file)
}
