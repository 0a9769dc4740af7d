//! A sweep as a chart: one setting runs along the axis, and every combination of the others has a
//! line.

use std::collections::BTreeMap;

use super::table::{spelled_edges, spelled_species};
use super::{Measure, Settings, Summary, Sweep};
use crate::error::{Error, Result};
use crate::export::{Across, Chart, ChartLine};
use crate::render::Rgb;
use crate::support::text::excerpt;
use crate::words::{Language, Message, Value, msg};

/// Apart for the colour-blind too, on white and on black.
const COLOURS: [Rgb; 7] = [
    [0, 158, 115],
    [213, 94, 0],
    [42, 127, 214],
    [204, 121, 167],
    [201, 152, 0],
    [86, 180, 233],
    [128, 128, 128],
];
/// The place of the probability in a Life sweep's choice.
const PROBABILITY: usize = 1;

pub struct SweepChart {
    pub chart: Chart,
    /// For each point of each line.
    pub combinations: Vec<Vec<u64>>,
}

impl Sweep {
    fn setting_name(&self, setting: usize) -> Message {
        match (setting, self.is_of_life()) {
            (0, _) => msg!("sweep-size"),
            (1, true) => msg!("sweep-probability"),
            (2, true) => msg!("sweep-rule"),
            (_, true) => msg!("sweep-edges"),
            (1, false) => msg!("sweep-species"),
            (_, false) => msg!("sweep-lives"),
        }
    }

    fn setting_value(&self, setting: usize, place: usize) -> Value {
        match (setting, &self.settings) {
            (0, _) => self.sizes[place].into(),
            (1, Settings::Life { probabilities, .. }) => probabilities[place].into(),
            (2, Settings::Life { rules, .. }) => rules[place]
                .title()
                .map_or_else(|| excerpt(&rules[place].to_string(), 40).into(), Value::from),
            (_, Settings::Life { edges, .. }) if edges[place].size.is_none() => {
                edges[place].edges.message().into()
            }
            (_, Settings::Life { edges, .. }) => spelled_edges(edges[place]).into(),
            (1, Settings::Ecosystem { species, .. }) => {
                excerpt(&spelled_species(&species[place]), 40).into()
            }
            (_, Settings::Ecosystem { lives, .. }) => {
                Value::joined([*lives[place].start(), *lives[place].end()], "–")
            }
        }
    }

    /// All its settings.
    pub fn describe(&self, combination: u64) -> Value {
        let choice =
            self.choice(combination).into_iter().take(if self.is_of_life() { 4 } else { 3 });
        Value::joined(
            choice.enumerate().map(|(setting, place)| self.setting_value(setting, place)),
            " · ",
        )
    }

    /// Its place among [`Self::measures`]. Without a wish, the usual one.
    pub fn place_of(&self, wish: Option<Measure>) -> Result<usize> {
        let measures = self.measures();
        let Some(wish) = wish else { return Ok(measures.len() - 1) };
        measures.iter().position(|&measure| measure == wish).ok_or_else(|| {
            let others = Value::any_of(measures.iter().map(|measure| measure.name()));
            Error::Invalid(msg!("sweep-no-such-measure", measure = wish.name(), others))
        })
    }

    pub fn chart(&self, summaries: &[Summary], measure: usize, language: Language) -> SweepChart {
        let lengths = self.lengths();
        let order = if self.is_of_life() { [PROBABILITY, 0, 2, 3] } else { [2, 0, 1, 3] };
        let along = order.into_iter().find(|&setting| lengths[setting] > 1).unwrap_or(order[0]);
        let probabilities = match &self.settings {
            Settings::Life { probabilities, .. } if along == PROBABILITY && lengths[along] > 1 => {
                Some(probabilities)
            }
            _ => None,
        };
        let x_of =
            |place: usize| probabilities.map_or(place as u64, |all| Across::share(all[place]));
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for summary in summaries {
            let mut others = self.choice(summary.combination);
            let place = std::mem::take(&mut others[along]);
            lines.entry(others).or_default().push((x_of(place), summary));
        }
        let name = self.setting_name(along);
        let across = match probabilities {
            Some(_) => Across::Shares(name, (0..lengths[along]).map(x_of).collect()),
            None => Across::Names(
                name,
                (0..lengths[along])
                    .map(|place| language.say(self.setting_value(along, place)))
                    .collect(),
            ),
        };
        // A run that has not settled has no start and no period, and a sweep may have been stopped.
        let counts =
            summaries.iter().map(|summary| summary.means[measure].count).filter(|&count| count > 0);
        let (least, runs) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
        let shown = self.measures()[measure].message();
        let title = match least == runs {
            true => msg!("sweep-title", measure = shown, runs),
            false => msg!("sweep-title-uneven", measure = shown, least, runs),
        };
        let mut drawn = SweepChart {
            chart: Chart { title, across, lines: Vec::new() },
            combinations: Vec::new(),
        };
        for ((others, mut points), &colour) in lines.into_iter().zip(COLOURS.iter().cycle()) {
            points.sort_by_key(|&(x, _)| x);
            let shown =
                (0..if self.is_of_life() { 4 } else { 3 }).filter(|&setting| setting != along);
            let name = Value::joined(
                shown.map(|setting| self.setting_value(setting, others[setting])),
                " · ",
            );
            let means = points.iter().map(|(x, summary)| (*x, summary.means[measure]));
            drawn.chart.lines.push(ChartLine {
                name: language.say(name),
                colour,
                points: means
                    .clone()
                    .map(|(x, mean)| (x, mean.value().unwrap_or(f64::NAN)))
                    .collect(),
                margins: means.map(|(_, mean)| mean.margin().unwrap_or(0.0)).collect(),
            });
            drawn
                .combinations
                .push(points.iter().map(|(_, summary)| summary.combination).collect());
        }
        drawn
    }
}
