//! A sweep as a chart: one setting runs along the axis, and every combination of the others has a
//! line.

use std::collections::BTreeMap;

use super::table::{spelled_edges, spelled_species};
use super::{Choice, Measure, Summary, Sweep, SweepSettings};
use crate::error::{Error, Result};
use crate::export::{Chart, ChartLine, XAxis};
use crate::render::Rgb;
use crate::support::text::excerpt;
use crate::words::{Language, Message, Value, msg};

/// Colours that colour-blind people can also tell apart, on white and on black.
const COLOURS: [Rgb; 7] = [
    [0, 158, 115],
    [213, 94, 0],
    [42, 127, 214],
    [204, 121, 167],
    [201, 152, 0],
    [86, 180, 233],
    [128, 128, 128],
];

/// A sweep's chart, with what each point stands for.
pub struct SweepChart {
    pub chart: Chart,
    /// The combination of settings of each point of each line.
    pub combinations: Vec<Vec<u64>>,
}

impl Sweep {
    /// The name and the value of each setting, in the order of a [`Choice`].
    fn settings_in_words(&self, choice: Choice) -> Vec<(Message, Value)> {
        let [size, first, second, third, fourth] = choice;
        let size = (msg!("sweep-size"), self.sizes[size].into());
        match &self.settings {
            SweepSettings::Life { probabilities, rules, edges, .. } => {
                let rule = match rules[second].title() {
                    Some(title) => title.into(),
                    None => excerpt(&rules[second].to_string(), 40).into(),
                };
                let edges = match edges[third].size {
                    Some(_) => spelled_edges(edges[third]).into(),
                    None => edges[third].edges.message().into(),
                };
                let probability = (msg!("sweep-probability"), probabilities[first].into());
                vec![size, probability, (msg!("sweep-rule"), rule), (msg!("sweep-edges"), edges)]
            }
            SweepSettings::Ecosystem { species, lives, rules, edges } => {
                let species = excerpt(&spelled_species(&species[first]), 40).into();
                let lives = Value::joined([*lives[second].start(), *lives[second].end()], "–");
                let mut settings =
                    vec![size, (msg!("sweep-species"), species), (msg!("sweep-lives"), lives)];
                // The rule keeps its place in the list if only the edges were given.
                if !rules.is_empty() || !edges.is_empty() {
                    let rule = rules.get(third).copied().unwrap_or_default();
                    settings.push((msg!("sweep-rule"), rule.short_words()));
                }
                if let Some(wish) = edges.get(fourth) {
                    settings.push((msg!("sweep-edges"), wish.edges.message().into()));
                }
                settings
            }
        }
    }

    /// Lists the values of a combination's settings.
    pub fn describe(&self, combination: u64) -> Value {
        listed(self.settings_in_words(self.choice(combination)))
    }

    /// The index of a measure among [`Self::measures`], or of the default measure for `None`.
    pub fn measure_index(&self, wanted: Option<Measure>) -> Result<usize> {
        let measures = self.measures();
        let Some(wanted) = wanted else { return Ok(measures.len() - 1) };
        measures.iter().position(|&measure| measure == wanted).ok_or_else(|| {
            let others = Value::any_of(measures.iter().map(|measure| measure.name()));
            Error::Invalid(msg!("sweep-no-such-measure", measure = wanted.name(), others))
        })
    }

    /// Chooses the setting that runs along the axis. Returns its index in a [`Choice`], the axis,
    /// and the position on the axis of each of the setting's values.
    fn axis(&self, language: Language) -> (usize, XAxis, Vec<u64>) {
        // The probability or the lives suit the axis best, and then the size.
        let preferred: &[usize] = match &self.settings {
            SweepSettings::Life { probabilities, .. } if probabilities.len() > 1 => {
                let xs: Vec<_> =
                    probabilities.iter().map(|&share| XAxis::place_of_share(share)).collect();
                return (1, XAxis::Shares(msg!("sweep-probability"), xs.clone()), xs);
            }
            SweepSettings::Life { .. } => &[1, 0, 2, 3],
            SweepSettings::Ecosystem { .. } => &[2, 0, 1, 3, 4],
        };
        let lengths = self.lengths();
        let along = *preferred.iter().find(|&&index| lengths[index] > 1).unwrap_or(&preferred[0]);
        let (name, _) = self.settings_in_words(Choice::default()).remove(along);
        let labels = (0..lengths[along]).map(|index| {
            let mut choice = Choice::default();
            choice[along] = index;
            let (_, value) = self.settings_in_words(choice).remove(along);
            language.say(value)
        });
        (along, XAxis::Names(name, labels.collect()), (0..lengths[along] as u64).collect())
    }

    /// Charts the means of the measure with that index among [`Self::measures`].
    pub fn chart(&self, summaries: &[Summary], measure: usize, language: Language) -> SweepChart {
        let (along, x_axis, xs) = self.axis(language);
        let mut by_line = BTreeMap::<Choice, Vec<_>>::new();
        for summary in summaries {
            let mut others = self.choice(summary.combination);
            let x = xs[std::mem::take(&mut others[along])];
            by_line.entry(others).or_default().push((x, summary));
        }
        let mut lines = Vec::new();
        let mut combinations = Vec::new();
        for ((others, mut points), &colour) in by_line.into_iter().zip(COLOURS.iter().cycle()) {
            points.sort_by_key(|&(x, _)| x);
            let mut settings = self.settings_in_words(others);
            settings.remove(along);
            let means = points.iter().map(|(x, summary)| (*x, summary.means[measure]));
            let margins = means.clone().map(|(_, mean)| mean.margin().unwrap_or(0.0)).collect();
            combinations.push(points.iter().map(|(_, summary)| summary.combination).collect());
            let points = means.map(|(x, mean)| (x, mean.value().unwrap_or(f64::NAN))).collect();
            lines.push(ChartLine { name: language.say(listed(settings)), colour, points, margins });
        }
        let title = self.chart_title(summaries, measure);
        SweepChart { chart: Chart { title, x_axis, lines }, combinations }
    }

    /// Names the measure and the number of runs behind each point. That number can vary: a run that
    /// has not settled has no start and no period, and a sweep may have been stopped.
    fn chart_title(&self, summaries: &[Summary], measure: usize) -> Message {
        let counts = summaries.iter().map(|summary| summary.means[measure].count);
        let least = counts.clone().filter(|&count| count > 0).min().unwrap_or(0);
        let runs = counts.max().unwrap_or(0);
        let measure = self.measures()[measure].message();
        if least == runs {
            msg!("sweep-title", measure, runs)
        } else {
            msg!("sweep-title-uneven", measure, least, runs)
        }
    }
}

fn listed(settings: Vec<(Message, Value)>) -> Value {
    Value::joined(settings.into_iter().map(|(_, value)| value), " · ")
}
