//! The figures of a run as lines, for the window's plot and for its export.

use super::scene::Scene;
use super::theme::{Colours, rgb};
use crate::ecosystem::Ecosystem;
use crate::export::{Chart, ChartLine, XAxis};
use crate::life::Rule;
use crate::render::{Rgb, ink_on, mix};
use crate::support::text::excerpt;
use crate::timeline::PlotSample;
use crate::words::{Language, msg};
use crate::world::Model;

/// The chart of the run so far. A comparison charts only its differences.
pub fn of(scene: &Scene, language: Language, colours: &Colours) -> Chart {
    let document = scene.document();
    let differences = document.difference_counts(|samples| {
        line(samples, language.say(msg!("plot-different")), rgb(colours.wrong), |sample| {
            sample.value(0)
        })
    });
    if let Some(line) = differences {
        return Chart {
            title: msg!("plot-cells-compared"),
            x_axis: XAxis::Turns,
            lines: vec![line],
        };
    }
    document.timeline(|timeline| {
        let samples = timeline.samples();
        let (title, lines) = match document.world().model() {
            Model::Life(life) if life.rule().states() > 2 => {
                (msg!("plot-cells"), state_lines(samples, life.rule(), language, colours))
            }
            Model::Life(_) => (msg!("plot-cells"), population_lines(samples, language, colours)),
            Model::Ecosystem(cells) if scene.settings.plot_extremes => {
                let mut lines = extreme_lines(samples, language, colours);
                lines.extend(species_lines(samples, cells));
                (msg!("plot-life"), lines)
            }
            Model::Ecosystem(cells) => (msg!("plot-mean-life"), species_lines(samples, cells)),
        };
        Chart { title, x_axis: XAxis::Turns, lines }
    })
}

/// A line through the samples that have a `value`.
fn line(
    samples: &[PlotSample],
    name: String,
    colour: Rgb,
    value: impl Fn(&PlotSample) -> Option<f64>,
) -> ChartLine {
    let points = samples.iter().filter_map(|sample| Some((sample.turn, value(sample)?))).collect();
    ChartLine { name, colour, points, margins: Vec::new() }
}

/// Returns three lines: the population, the births and the deaths.
fn population_lines(
    samples: &[PlotSample],
    language: Language,
    colours: &Colours,
) -> Vec<ChartLine> {
    let figures = [
        (msg!("plot-population"), colours.accent),
        (msg!("plot-births"), colours.rising),
        (msg!("plot-deaths"), colours.falling),
    ];
    let lines = figures.into_iter().enumerate().map(|(index, (name, colour))| {
        line(samples, language.say(name), rgb(colour), |sample| sample.value(index))
    });
    lines.collect()
}

/// Returns a line of cell counts for each of the first `PlotSample::MAX_LINES` states after state
/// 0. A line without points is left out.
fn state_lines(
    samples: &[PlotSample],
    rule: Rule,
    language: Language,
    colours: &Colours,
) -> Vec<ChartLine> {
    let lines = (1..rule.states()).take(PlotSample::MAX_LINES).map(|state| {
        let state = state as u8;
        let name = excerpt(&language.say(rule.state_name(state)), 40);
        let colour = colours.board.of_state(rule, state);
        line(samples, name, colour, |sample| sample.cells_in_state(state))
    });
    lines.filter(|line| !line.points.is_empty()).collect()
}

/// Returns the lines of the greatest and the least life, in greys that no species has.
fn extreme_lines(samples: &[PlotSample], language: Language, colours: &Colours) -> Vec<ChartLine> {
    let ink = ink_on(rgb(colours.backdrop));
    let pale = mix(ink, rgb(colours.backdrop), 110);
    vec![
        line(samples, language.say(msg!("plot-greatest")), ink, |sample| {
            Some(sample.life_range?.1.into())
        }),
        line(samples, language.say(msg!("plot-least")), pale, |sample| {
            Some(sample.life_range?.0.into())
        }),
    ]
}

fn species_lines(samples: &[PlotSample], cells: &Ecosystem) -> Vec<ChartLine> {
    let lines = cells.table().list().iter().take(PlotSample::MAX_LINES).map(|species| {
        let name = excerpt(&species.name, 16);
        line(samples, name, species.colour, |sample| sample.mean_life_of(&species.name))
    });
    lines.filter(|line| !line.points.is_empty()).collect()
}
