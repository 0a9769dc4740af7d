//! The subcommands that describe a world, in words or as JSON.

use serde::Serialize;

use super::args::{Input, Voice};
use super::console::{Console, json_line};
use crate::error::{Result, Written};
use crate::formats::{About, Format};
use crate::life::Edges;
use crate::timeline::{Ending, Replay};
use crate::words::{Message, Value, msg};
use crate::world::{Model, Stepper, World};

/// What is said about one case.
pub struct Report<R> {
    pub words: Message,
    pub record: R,
}

#[derive(Serialize)]
struct Numbered<R> {
    #[serde(flatten)]
    record: R,
    case: usize,
}

/// One line for each case. Every case is worked out first, so that a refusal prints nothing.
pub fn for_each_case<R: Serialize>(
    console: &Console,
    input: &Input,
    voice: Voice,
    mut report: impl FnMut(Replay, Format, &About) -> Result<Report<R>>,
) -> Result<()> {
    let file = input.load(console)?;
    let format = if file.is_project { Format::Project } else { file.style.format };
    let several = file.cases.len() > 1;
    let mut lines = String::new();
    for (case, number) in file.cases.into_iter().zip(input.first_case()..) {
        let Report { words, record } =
            report(Replay::new(case.world, &case.course.edits), format, &file.style.about)?;
        lines += &match voice {
            Voice::Json => json_line(&Numbered { record, case: number })?,
            Voice::Words if several => {
                console.line(msg!("cli-of-case", case = number.to_string(), words))
            }
            Voice::Words => console.line(words),
        };
    }
    console.output(None, |out| out.write_all(lines.as_bytes()).written())
}

#[derive(Serialize)]
struct Info {
    format: &'static str,
    width: u64,
    height: u64,
    turn: u64,
    #[serde(flatten)]
    model: ModelInfo,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
}

#[derive(Serialize)]
#[serde(tag = "model", rename_all = "lowercase")]
enum ModelInfo {
    Life {
        rule: String,
        edges: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        surface: Option<String>,
        states: u16,
        population: u128,
    },
    Ecosystem {
        species: usize,
        total_life: u64,
    },
}

pub fn info(console: &Console, input: &Input, turns: u64, voice: Voice) -> Result<()> {
    let mut stepper = Stepper::default();
    let mut is_first = true;
    for_each_case(console, input, voice, |mut replay, format, about| {
        replay.go_to(replay.world().turn_after(turns)?, &mut stepper, &console.progress)?;
        // The notes belong to the file, and with every case they could outgrow any memory.
        let about = if std::mem::take(&mut is_first) { about.clone() } else { About::default() };
        Ok(describe(replay.world(), format, about))
    })
}

fn describe(world: &World, format: Format, about: About) -> Report<Info> {
    let size = world.extent().size();
    let turn = world.turn();
    let format = format.name();
    let (summary, model) = match world.model() {
        Model::Life(life) => {
            let rule = life.rule().to_string();
            let population = life.population();
            let edges = life.edges();
            let is_plain = matches!(edges, Edges::Dead | Edges::Wrap | Edges::Open);
            let surface = (!is_plain).then(|| life.surface().to_string());
            let summary = msg!(
                "cli-info-life",
                format,
                size,
                rule = &rule,
                edges = edges.message(),
                turn,
                population
            );
            (
                summary,
                ModelInfo::Life {
                    rule,
                    edges: edges.name(),
                    surface,
                    states: life.rule().states(),
                    population,
                },
            )
        }
        Model::Ecosystem(ecosystem) => {
            let species = ecosystem.table().list().len();
            let total_life = ecosystem.total_life();
            (
                msg!("cli-info-ecosystem", size, species, turn, total_life),
                ModelInfo::Ecosystem { species, total_life },
            )
        }
    };
    let About { name, author, comments } = about;
    let mut lines = vec![Value::from(summary)];
    lines.extend(name.iter().map(|name| msg!("cli-info-name", name).into()));
    lines.extend(author.iter().map(|author| msg!("cli-info-author", author).into()));
    lines.extend((!comments.is_empty()).then(|| comments.join("\n").into()));
    Report {
        words: Message::verbatim(Value::Joined(lines, "\n")),
        record: Info {
            format,
            width: size.width,
            height: size.height,
            turn,
            model,
            name,
            author,
            comments,
        },
    }
}

#[derive(Serialize)]
struct Identified {
    kind: &'static str,
    start: Option<u64>,
    period: Option<u64>,
    dx: Option<i64>,
    dy: Option<i64>,
}

pub fn identify(console: &Console, input: &Input, turns: u64, voice: Voice) -> Result<()> {
    for_each_case(console, input, voice, |replay, _, _| {
        let outcome = replay.identify(turns, &console.progress)?;

        Ok(Report {
            words: outcome
                .map_or_else(|| msg!("cli-outcome-unknown", turns), |outcome| outcome.message()),
            record: Identified {
                kind: Ending::of(outcome).name(),
                start: outcome.map(|end| end.start),
                period: outcome.map(|end| end.period),
                dx: outcome.map(|end| end.shift.x),
                dy: outcome.map(|end| end.shift.y),
            },
        })
    })
}
