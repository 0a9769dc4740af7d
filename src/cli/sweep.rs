//! `vivarium sweep`: rows, a summary or a chart. After Ctrl+C the output still has the runs so far.

use std::io::Write;

use super::args::{RuleFlags, SweepArgs, SweepCommon};
use super::console::Console;
use crate::error::{Error, Result};
use crate::experiment::{Summary, Sweep, SweepPart, SweepSettings, SweepTable};
use crate::formats::Format;
use crate::support::progress::Progress;
use crate::words::msg;

impl SweepArgs {
    /// Runs the sweep, and writes its table or chart.
    pub fn run(self, console: &Console) -> Result<()> {
        let (common, settings) = self.into_settings(console)?;
        let chart_format = common.chart_format()?;
        let SweepCommon { size, runs, seed, summary, part, path, measure } = common;
        let sweep = Sweep::new(size, settings, runs, console.seed(seed))?;
        let part = part.unwrap_or(SweepPart::WHOLE);
        let measure = sweep.measure_index(measure)?;
        let Console { progress, language, .. } = console;
        console.cancel_on_interrupt();
        console.output_even_if_cancelled(path.as_deref(), |out| {
            let ended = match chart_format {
                Some(format) => {
                    let mut summaries = Vec::new();
                    let ended = sweep.summaries(part, progress, |latest| {
                        Summary::merge(&mut summaries, latest);
                        Ok(())
                    });
                    let chart = sweep.chart(&summaries, measure, *language).chart;
                    chart.write(out, format, *language).and(ended)
                }
                None if summary => write_summaries(out, &sweep, part, runs, progress),
                None => {
                    let mut table = SweepTable::of_rows(&sweep, out)?;
                    sweep.rows(part, progress, |rows| table.add_rows(&rows))
                }
            };
            match ended {
                Err(Error::Cancelled) => Ok(()),
                other => other,
            }
        })?;
        console.check_not_stopped()
    }

    /// Separates the flags that both models take from the settings of the chosen model.
    fn into_settings(self, console: &Console) -> Result<(SweepCommon, SweepSettings)> {
        Ok(match self {
            Self::Life { common, probability, rule, rule_path, edges, turns } => {
                let finder = RuleFlags { rule_path, ..RuleFlags::default() }.finder(None)?;
                let rules =
                    rule.iter().map(|typed| finder.rule(typed)).collect::<Result<Vec<_>>>()?;
                for hint in rules.iter().filter_map(|rule| rule.order_hint()) {
                    console.note(hint);
                }
                let probabilities = probability.into_iter().flat_map(|range| range.0).collect();
                (common, SweepSettings::Life { probabilities, rules, edges, turns })
            }
            Self::Ecosystem { common, species, lives, rule, edges } => {
                (common, SweepSettings::Ecosystem { species, lives, rules: rule, edges })
            }
        })
    }
}

impl SweepCommon {
    /// Returns the format of the chart that `-o` asks for, or `None` if the output is a table.
    fn chart_format(&self) -> Result<Option<Format>> {
        match self.path.as_deref().and_then(Format::of_path) {
            Some(format @ (Format::Svg | Format::Png)) => Ok(Some(format)),
            Some(format @ (Format::Pdf | Format::Gif)) => {
                Err(Error::Invalid(msg!("chart-format", format = format.name())))
            }
            _ if self.measure.is_some() => Err(Error::Invalid(msg!("sweep-measure-needs-chart"))),
            _ => Ok(None),
        }
    }
}

/// Writes a row for each combination once it has all its `runs`. If the sweep stops early, the
/// unfinished combination gets a row too.
fn write_summaries(
    out: &mut dyn Write,
    sweep: &Sweep,
    part: SweepPart,
    runs: u64,
    progress: &Progress,
) -> Result<()> {
    let mut table = SweepTable::of_summaries(sweep, out)?;
    let mut unfinished = Vec::new();
    let ended = sweep.summaries(part, progress, |latest| {
        let finished = latest.partition_point(|summary| summary.runs == runs);
        unfinished = latest[finished..].to_vec();
        table.add_summaries(&latest[..finished])
    });
    table.add_summaries(&unfinished).and(ended)
}
