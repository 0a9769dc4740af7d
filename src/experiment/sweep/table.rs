//! Writes a sweep as CSV, with a row for each run or for each combination of settings.

use std::io::Write;

use strum::VariantArray;

use super::{Summary, Sweep, SweepRow, SweepSettings};
use crate::ecosystem::SpeciesTable;
use crate::error::{OrWriteError, Result};
use crate::export::{csv_cause, csv_text};
use crate::life::{RequestedEdges, Surface};
use crate::timeline::OutcomeKind;

/// The writer of a sweep's CSV. Every row starts with its settings, and its results follow.
pub struct SweepTable<'a> {
    sweep: &'a Sweep,
    writer: csv::Writer<&'a mut dyn Write>,
    /// The combination of the last row and its cells of settings, which the next row may share.
    settings: Option<(u64, Vec<String>)>,
}

/// Spells a species table as `--species` takes it.
pub fn spelled_species(table: &SpeciesTable) -> String {
    let entries = table.list().iter().map(|species| match species.weight {
        1 if !species.name.contains(':') => species.name.clone(),
        weight => format!("{}:{weight}", species.name),
    });
    entries.collect::<Vec<_>>().join(",")
}

/// Spells edges as `--edges` takes them.
pub fn spelled_edges(RequestedEdges { edges, size }: RequestedEdges) -> String {
    size.map_or_else(|| edges.name().into(), |size| Surface { edges, size }.to_string())
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl Sweep {
    /// The kinds of outcome that the table tells apart. There are none where all runs end alike.
    fn tabled_kinds(&self) -> &'static [OutcomeKind] {
        match &self.settings {
            SweepSettings::Life { .. } => OutcomeKind::VARIANTS,
            SweepSettings::Ecosystem { rules, .. } if rules.iter().any(|rule| rule.can_cycle()) => {
                &[OutcomeKind::Stable, OutcomeKind::Cycle]
            }
            SweepSettings::Ecosystem { .. } => &[],
        }
    }

    /// The header and the cell of each setting of a combination.
    fn setting_columns(&self, combination: u64) -> Vec<(&'static str, String)> {
        let [size, first, second, third, fourth] = self.choice(combination);
        let size = self.sizes[size];
        let mut columns =
            vec![("width", size.width.to_string()), ("height", size.height.to_string())];
        match &self.settings {
            SweepSettings::Life { probabilities, rules, edges, .. } => columns.extend([
                ("probability", probabilities[first].to_string()),
                ("rule", rules[second].to_string()),
                ("edges", spelled_edges(edges[third])),
            ]),
            SweepSettings::Ecosystem { species, lives, rules, edges } => {
                columns.extend([
                    ("species", spelled_species(&species[first])),
                    ("lives", format!("{}..{}", lives[second].start(), lives[second].end())),
                ]);
                columns.extend(rules.get(third).map(|rule| ("rule", rule.to_string())));
                columns.extend(edges.get(fourth).map(|&edges| ("edges", spelled_edges(edges))));
            }
        }
        columns
    }
}

impl<'a> SweepTable<'a> {
    /// Starts a table for [`Self::add_rows`].
    pub fn of_rows(sweep: &'a Sweep, out: &'a mut dyn Write) -> Result<Self> {
        let mut results = vec!["seed".into()];
        if !sweep.tabled_kinds().is_empty() {
            results.push("kind".into());
        }
        results.extend(sweep.measures().iter().map(|measure| measure.name().into()));
        Self::new(sweep, out, results)
    }

    /// Starts a table for [`Self::add_summaries`].
    pub fn of_summaries(sweep: &'a Sweep, out: &'a mut dyn Write) -> Result<Self> {
        let mut results = vec!["runs".into()];
        for measure in sweep.measures() {
            results.extend(["mean", "ci95"].map(|what| format!("{what}_{}", measure.name())));
        }
        results.extend(sweep.tabled_kinds().iter().map(|end| format!("share_{}", end.name())));
        Self::new(sweep, out, results)
    }

    /// Writes the header. `results` are the names of the columns after the settings.
    fn new(sweep: &'a Sweep, out: &'a mut dyn Write, results: Vec<String>) -> Result<Self> {
        let settings = sweep.setting_columns(0).into_iter().map(|(name, _)| name.into());
        let mut writer = csv::Writer::from_writer(out);
        writer.write_record(settings.chain(results)).map_err(csv_cause).or_write_error()?;
        Ok(Self { sweep, writer, settings: None })
    }

    /// Writes one CSV row: the settings of `combination`, and then `results`.
    fn write(&mut self, combination: u64, results: &[String]) -> Result<()> {
        self.settings.take_if(|(known, _)| *known != combination);
        let (_, settings) = self.settings.get_or_insert_with(|| {
            let columns = self.sweep.setting_columns(combination);
            (combination, columns.iter().map(|(_, cell)| csv_text(cell)).collect())
        });
        self.writer.write_record(settings.iter().chain(results)).map_err(csv_cause).or_write_error()
    }

    /// Writes a CSV row for each run, and flushes the output.
    pub fn add_rows(&mut self, rows: &[SweepRow]) -> Result<()> {
        for row in rows {
            let mut results = vec![row.seed.to_string()];
            if !self.sweep.tabled_kinds().is_empty() {
                results.push(row.kind.name().into());
            }
            results.extend(row.values.into_iter().take(self.sweep.measures().len()).map(or_empty));
            self.write(row.combination, &results)?;
        }
        self.writer.flush().or_write_error()
    }

    /// Writes a CSV row for each summary, and flushes the output. Each kind of outcome is given as
    /// a fraction of the runs.
    pub fn add_summaries(&mut self, summaries: &[Summary]) -> Result<()> {
        let decimal = |number: Option<f64>| or_empty(number.map(|number| format!("{number:.4}")));
        for summary in summaries {
            let mut results = vec![summary.runs.to_string()];
            for mean in &summary.means[..self.sweep.measures().len()] {
                results.extend([mean.value(), mean.margin()].map(decimal));
            }
            for &kind in self.sweep.tabled_kinds() {
                let count = summary.kind_counts[kind as usize];
                results.push(decimal(Some(count as f64 / summary.runs as f64)));
            }
            self.write(summary.combination, &results)?;
        }
        self.writer.flush().or_write_error()
    }
}
