//! A sweep as CSV.

use std::io::Write;

use super::{Row, Settings, Summary, Sweep};
use crate::ecosystem::SpeciesTable;
use crate::error::{Result, Written};
use crate::export::{csv_cause, csv_text};
use crate::life::{EdgesWish, Surface};
use crate::timeline::Ending;

pub struct SweepTable<'a> {
    sweep: &'a Sweep,
    writer: csv::Writer<&'a mut dyn Write>,
    /// The first cells of the last row, with its combination.
    settings: Option<(u64, Vec<String>)>,
}

/// As `--species` takes it.
pub fn spelled_species(table: &SpeciesTable) -> String {
    let entries = table.list().iter().map(|species| match species.weight {
        1 if !species.name.contains(':') => species.name.clone(),
        weight => format!("{}:{weight}", species.name),
    });
    entries.collect::<Vec<_>>().join(",")
}

/// As `--edges` takes it.
pub fn spelled_edges(EdgesWish { edges, size }: EdgesWish) -> String {
    size.map_or_else(|| edges.name().into(), |size| Surface { edges, size }.to_string())
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl<'a> SweepTable<'a> {
    pub fn of_rows(sweep: &'a Sweep, out: &'a mut dyn Write) -> Result<Self> {
        let kind = sweep.is_of_life().then_some("kind");
        let measures = sweep.measures().iter().map(|measure| measure.name());
        Self::new(sweep, out, ["seed"].into_iter().chain(kind).chain(measures).map(String::from))
    }

    pub fn of_summaries(sweep: &'a Sweep, out: &'a mut dyn Write) -> Result<Self> {
        let means = sweep
            .measures()
            .iter()
            .flat_map(|measure| ["mean", "ci95"].map(|what| format!("{what}_{}", measure.name())));
        let shares = Ending::ALL
            .iter()
            .filter(|_| sweep.is_of_life())
            .map(|ending| format!("share_{}", ending.name()));
        Self::new(sweep, out, ["runs".into()].into_iter().chain(means).chain(shares))
    }

    fn new(
        sweep: &'a Sweep,
        out: &'a mut dyn Write,
        results: impl Iterator<Item = String>,
    ) -> Result<Self> {
        let settings: &[&str] = if sweep.is_of_life() {
            &["probability", "rule", "edges"]
        } else {
            &["species", "lives"]
        };
        let mut writer = csv::Writer::from_writer(out);
        let header =
            ["width", "height"].iter().chain(settings).map(|&name| name.into()).chain(results);
        writer.write_record(header).map_err(csv_cause).written()?;
        Ok(Self { sweep, writer, settings: None })
    }

    fn write(&mut self, combination: u64, results: impl Iterator<Item = String>) -> Result<()> {
        self.settings.take_if(|(known, _)| *known != combination);
        let (_, settings) = self.settings.get_or_insert_with(|| {
            let [size, first, second, third] = self.sweep.choice(combination);
            let own = match &self.sweep.settings {
                Settings::Life { probabilities, rules, edges, .. } => {
                    vec![
                        probabilities[first].to_string(),
                        rules[second].to_string(),
                        spelled_edges(edges[third]),
                    ]
                }
                Settings::Ecosystem { species, lives } => {
                    vec![
                        spelled_species(&species[first]),
                        format!("{}..{}", lives[second].start(), lives[second].end()),
                    ]
                }
            };
            let size = self.sweep.sizes[size];
            let sides = [size.width, size.height].map(|side| side.to_string());
            (combination, sides.into_iter().chain(own.iter().map(|text| csv_text(text))).collect())
        });
        let cells = settings.iter().try_for_each(|cell| self.writer.write_field(cell));
        cells.and_then(|()| self.writer.write_record(results)).map_err(csv_cause).written()
    }

    pub fn add_rows(&mut self, rows: &[Row]) -> Result<()> {
        for row in rows {
            let kind = self.sweep.is_of_life().then(|| row.ending.name().into());
            let values = row.values.into_iter().take(self.sweep.measures().len()).map(or_empty);
            self.write(
                row.combination,
                [row.seed.to_string()].into_iter().chain(kind).chain(values),
            )?;
        }
        self.writer.flush().written()
    }

    pub fn add_summaries(&mut self, summaries: &[Summary]) -> Result<()> {
        for summary in summaries {
            let means = summary
                .means
                .iter()
                .take(self.sweep.measures().len())
                .flat_map(|mean| [mean.value(), mean.margin()]);
            let counts = if self.sweep.is_of_life() { &summary.endings[..] } else { &[] };
            let shares = counts.iter().map(|&count| Some(count as f64 / summary.runs as f64));
            let numbers = means
                .chain(shares)
                .map(|number| or_empty(number.map(|number| format!("{number:.4}"))));
            self.write(summary.combination, [summary.runs.to_string()].into_iter().chain(numbers))?;
        }
        self.writer.flush().written()
    }
}
