//! The figures of a run as lines, for the window's plot and for its export.

use super::theme::{Colours, rgb};
use crate::document::Document;
use crate::export::{Across, Chart, ChartLine};
use crate::support::text::excerpt;
use crate::timeline::Sample;
use crate::words::{Language, msg};

pub fn of(document: &Document, language: Language, colours: &Colours) -> Chart {
    document.timeline(|timeline| {
        let line = |name, colour, value: &dyn Fn(&Sample) -> Option<f64>| {
            let points =
                timeline.samples().iter().filter_map(|sample| Some((sample.turn, value(sample)?)));
            ChartLine { name, colour, points: points.collect(), margins: Vec::new() }
        };
        match (document.world().species(), document.world().palette()) {
            (None, Some(rule)) => {
                let lines = (1..rule.states())
                    .take(Sample::MAX_LINES)
                    .map(|state| state as u8)
                    .map(|state| {
                        let name = excerpt(&language.say(rule.state_name(state)), 40);
                        line(name, colours.board.of_state(rule, state), &|sample| {
                            sample.cells_in_state(state)
                        })
                    });
                Chart {
                    title: msg!("plot-cells"),
                    across: Across::Turns,
                    lines: lines.filter(|line| !line.points.is_empty()).collect(),
                }
            }
            (None, None) => {
                let figures = [
                    (msg!("plot-population"), colours.accent),
                    (msg!("plot-births"), colours.rising),
                    (msg!("plot-deaths"), colours.falling),
                ];
                let lines = figures.into_iter().enumerate().map(|(index, (name, colour))| {
                    line(language.say(name), rgb(colour), &|sample| sample.value(index))
                });
                Chart { title: msg!("plot-cells"), across: Across::Turns, lines: lines.collect() }
            }
            (Some(present), _) => {
                let lines = present.list().iter().take(Sample::MAX_LINES).map(|species| {
                    line(excerpt(&species.name, 16), species.colour, &|sample| {
                        sample.mean_life_of(&species.name)
                    })
                });
                Chart {
                    title: msg!("plot-mean-life"),
                    across: Across::Turns,
                    lines: lines.filter(|line| !line.points.is_empty()).collect(),
                }
            }
        }
    })
}
