//! The subcommands that describe a world, in words or as JSON.

use std::io::Write;

use serde_json::{Value, json};

use super::args::Input;
use super::console::Console;
use crate::error::{Result, Written};
use crate::formats::Style;
use crate::text::{counted, grouped};
use crate::timeline::Outcome;
use crate::world::{Model, Stepper, World};

/// What is said about one case.
struct Report {
    words: String,
    json: Value,
}

/// One line for each case. Every case is worked out first, so that a refusal prints nothing.
fn for_each_case(
    console: &Console,
    input: &Input,
    as_json: bool,
    mut report: impl FnMut(World, &Style) -> Result<Report>,
) -> Result<()> {
    let file = super::load(console, input)?;
    let several = file.cases.len() > 1;
    let mut lines = Vec::new();
    for (case, number) in file.cases.into_iter().zip(input.reading.case.unwrap_or(1)..) {
        let Report { words, mut json } = report(case.world, &file.style)?;
        json["case"] = number.into();
        match as_json {
            true => writeln!(lines, "{json}"),
            false if several => writeln!(lines, "case {number}: {words}"),
            false => writeln!(lines, "{words}"),
        }
        .written()?;
    }
    console.output(None, |out| out.write_all(&lines).written())
}

pub fn info(console: &Console, input: &Input, turns: u64, as_json: bool) -> Result<()> {
    let mut stepper = Stepper::default();
    for_each_case(console, input, as_json, |mut world, Style { format, about, .. }| {
        stepper.leap(&mut world, turns, &console.progress)?;
        let (size, turn) = (world.extent().size(), world.turn());
        let mut json = json!({ "format": format.name(), "width": size.width, "height": size.height, "turn": turn });
        let mut words = match world.model() {
            Model::Life(life) => {
                let (rule, edges, population) = (life.rule(), life.edges().name(), life.population());
                json["model"] = "life".into();
                json["rule"] = rule.to_string().into();
                json["edges"] = edges.into();
                json["population"] = json!(population);
                format!(
                    "Life ({format}), {size}, {rule}, {edges} edges, turn {}, {} alive",
                    grouped(turn),
                    grouped(population)
                )
            }
            Model::Ecosystem(ecosystem) => {
                let (species, total) = (ecosystem.table().list().len(), ecosystem.total_life());
                json["model"] = "ecosystem".into();
                json["species"] = species.into();
                json["total_life"] = total.into();
                format!("ecosystem, {size}, {species} species, turn {}, total life {}", grouped(turn), grouped(total))
            }
        };
        for (key, text) in [("name", &about.name), ("author", &about.author)] {
            if let Some(text) = text {
                json[key] = text.as_str().into();
                words += &format!("\n{key}: {text}");
            }
        }
        if !about.comments.is_empty() {
            json["comments"] = about.comments.clone().into();
            words += &format!("\n{}", about.comments.join("\n"));
        }
        Ok(Report { words, json })
    })
}

pub fn identify(console: &Console, input: &Input, turns: u64, as_json: bool) -> Result<()> {
    for_each_case(console, input, as_json, |world, _| {
        let outcome = Outcome::identify(&world, turns, &console.progress)?;
        let kind = match outcome {
            None => "unknown",
            Some(outcome) if outcome.extinct => "extinct",
            Some(outcome) if outcome.moves() => "spaceship",
            Some(Outcome { period: 1, .. }) => "stable",
            Some(_) => "cycle",
        };
        let (start, period, shift) =
            (outcome.map(|end| end.start), outcome.map(|end| end.period), outcome.map(|end| end.shift));
        Ok(Report {
            words: outcome
                .map_or_else(|| format!("unknown after {}", counted(turns, "turn")), |outcome| outcome.to_string()),
            json: json!({ "kind": kind, "start": start, "period": period, "dx": shift.map(|by| by.x), "dy": shift.map(|by| by.y) }),
        })
    })
}
