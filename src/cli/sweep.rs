//! `vivarium sweep`: rows, a summary or a chart. After Ctrl+C the output still has the runs so far.

use std::io::Write;

use super::args::{self, Physics, SweepCommon};
use super::console::Console;
use crate::error::{Error, Result};
use crate::experiment::{Part, Settings, Summary, Sweep, SweepTable};
use crate::formats::Format;
use crate::words::msg;

impl args::Sweep {
    pub fn run(self, console: &Console) -> Result<()> {
        let (common, settings) = match self {
            Self::Life { common, probability, rule, rule_path, edges, turns } => {
                let finder = Physics { rule_path, ..Physics::default() }.finder(None)?;
                let rules =
                    rule.iter().map(|typed| finder.rule(typed)).collect::<Result<Vec<_>>>()?;
                rules.iter().filter_map(|rule| rule.hint()).for_each(|hint| console.note(hint));
                let probabilities = probability.into_iter().flat_map(|range| range.0).collect();
                (common, Settings::Life { probabilities, rules, edges, turns })
            }
            Self::Ecosystem { common, species, lives } => {
                (common, Settings::Ecosystem { species, lives })
            }
        };
        let SweepCommon { size, runs, seed, summary, part, path, measure } = common;
        let chart = match path.as_deref().and_then(Format::of_path) {
            Some(format @ (Format::Svg | Format::Png)) => Some(format),
            Some(format @ (Format::Pdf | Format::Gif)) => {
                return Err(Error::Invalid(msg!("chart-format", format = format.name())));
            }
            _ if measure.is_some() => {
                return Err(Error::Invalid(msg!("sweep-measure-needs-chart")));
            }
            _ => None,
        };
        let sweep = Sweep::new(size, settings, runs, console.seed(seed))?;
        let (part, measure) = (part.unwrap_or(Part::WHOLE), sweep.place_of(measure)?);
        console.cancel_on_interrupt();
        let write = |out: &mut dyn Write| {
            let mut summaries = Vec::new();
            let ended = match chart {
                Some(format) => {
                    let ended = sweep.summaries(part, &console.progress, |latest| {
                        Summary::merge(&mut summaries, latest);
                        Ok(())
                    });
                    sweep
                        .chart(&summaries, measure, console.language)
                        .chart
                        .write(out, format, console.language)
                        .and(ended)
                }
                None if summary => {
                    let mut table = SweepTable::of_summaries(&sweep, out)?;
                    let ended = sweep.summaries(part, &console.progress, |latest| {
                        let (whole, unfinished) =
                            latest.split_at(latest.partition_point(|summary| summary.runs == runs));
                        summaries = unfinished.into();
                        table.add_summaries(whole)
                    });
                    table.add_summaries(&summaries).and(ended)
                }
                None => {
                    let mut table = SweepTable::of_rows(&sweep, out)?;
                    sweep.rows(part, &console.progress, |rows| table.add_rows(&rows))
                }
            };
            ended.or_else(
                |error| if matches!(error, Error::Cancelled) { Ok(()) } else { Err(error) },
            )
        };
        console.output_regardless(path.as_deref(), write)?;
        console.progress.check().inspect_err(|_| console.note(msg!("lab-stopped")))
    }
}
