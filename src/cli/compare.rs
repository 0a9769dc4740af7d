//! `vivarium compare`, which runs a world beside its twin.

use std::sync::Arc;

use serde::Serialize;

use super::args::CompareArgs;
use super::console::Console;
use super::report::{CaseReport, report_each_case};
use crate::compare::{Comparison, FirstDifference, Variation};
use crate::error::{Error, Result};
use crate::export::{Export, PictureOptions};
use crate::formats::{FileStyle, Format, SpelledVariation};
use crate::timeline::{BoardSelection, DEFAULT_HORIZON, EditLog, PlannedRun, Replay};
use crate::words::msg;

/// The JSON for one case. `differs` is null if nothing was found within the turns.
#[derive(Serialize)]
struct CompareRecord {
    differs: Option<bool>,
    turn: Option<u64>,
    cells: Option<u128>,
}

impl CompareArgs {
    /// Tells when each case first differs from its twin, or draws the two as a figure.
    pub fn run(&self, console: &Console) -> Result<()> {
        if self.output.is_given() {
            return self.draw(console);
        }
        report_each_case(console, &self.input, self.json.style(), |replay, _, _| {
            let turns = self.turns.unwrap_or(DEFAULT_HORIZON);
            let found =
                self.comparison(replay.edit_log())?.first_difference(turns, &console.progress)?;
            let (differs, turn, cells) = match found {
                FirstDifference::At { turn, cells } => (Some(true), Some(turn), Some(cells)),
                FirstDifference::Never => (Some(false), None, None),
                FirstDifference::NotUpTo(_) => (None, None, None),
            };
            Ok(CaseReport {
                words: found.message(),
                record: CompareRecord { differs, turn, cells },
            })
        })
    }

    fn comparison(&self, edit_log: EditLog) -> Result<Comparison> {
        let twin = &self.twin;
        let spelled = match (&twin.with_rule, &twin.with_mistake, twin.with_cell) {
            (Some(rule), ..) => SpelledVariation::Rule(rule.clone()),
            (_, Some(id), _) => SpelledVariation::Mistake(id.clone()),
            (.., cell) => {
                let [x, y] = cell.unwrap_or_default();
                SpelledVariation::Cell { x, y, life: self.with_life.map(|life| life as u32) }
            }
        };
        let finder = self.input.reading.rule_flags.finder(self.input.file.as_deref())?;
        let variation = Variation::read(&spelled, edit_log.origin(), &finder)?;
        Ok(Comparison { edit_log, variation })
    }

    /// Writes the figure of the only case.
    fn draw(&self, console: &Console) -> Result<()> {
        let mut file = self.input.load(console)?;
        let format = self.output.as_figure().format(&file)?;
        if !format.is_export() || format == Format::Csv {
            return Err(Error::Invalid(msg!("compare-needs-figure", format = format.name())));
        }
        if let count @ 2.. = file.cases.len() {
            return Err(Error::Invalid(msg!("compare-one-case", count)));
        }
        let options =
            PictureOptions { figure: true, ..self.output.picture_options(console, &file) };
        let species = Arc::new(file.species());
        let case = file.cases.remove(0);
        let mut replay = Replay::new(case.world, &case.log.edits);
        replay.apply_species_style(species);
        let comparison = Some(self.comparison(replay.edit_log())?);
        let mut note = |text| console.note(text);
        let progress = &console.progress;
        let run = PlannedRun::plan(replay, self.turns, BoardSelection::All, progress, &mut note)?;
        let style = FileStyle { format, ..file.style };
        let export =
            Export { options, comparison, ..Export::new(vec![(run, case.symbols)], style, false) };
        console.output(self.output.path.as_deref(), |out| export.write(out, progress, &mut note))
    }
}
