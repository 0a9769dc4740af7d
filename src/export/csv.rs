//! Writes a run as a CSV table, with a row for each turn.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use crate::ecosystem::{Species, SpeciesTable};
use crate::error::{Error, OrWriteError, Result};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::timeline::PlannedRun;
use crate::words::msg;
use crate::world::{Model, ModelKind, TurnStats, World};

const MAX_ROWS: u64 = 100_000_000;
/// The longest text in a cell, in characters.
const MAX_TEXT_LENGTH: usize = 2000;

/// Makes `text` safe for a cell: one line, with an apostrophe wherever a spreadsheet could begin a
/// formula. A spreadsheet that splits cells at semicolons does so inside quotes too.
pub fn as_text(text: &str) -> String {
    let line = excerpt(&text.lines().collect::<Vec<_>>().join(" "), MAX_TEXT_LENGTH);
    let mut safe = String::new();
    for piece in line.split_inclusive([';', ',']) {
        if piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            safe.push('\'');
        }
        safe.push_str(piece);
    }
    safe
}

/// Refuses a run that is sure to have too many rows.
pub fn check_length(run: &PlannedRun) -> Result<()> {
    if run.min_board_count() > MAX_ROWS {
        return Err(Error::Limit(msg!("csv-too-long", rows = MAX_ROWS)));
    }
    Ok(())
}

/// The species and the states that have columns of their own.
#[derive(Default)]
struct ExtraColumns {
    species: SpeciesTable,
    /// The number of states but 0 in the largest palette. A rule of two states has no palette.
    states: usize,
}

impl ExtraColumns {
    /// Finds the columns of a run. Only an edit can bring new columns, so the run is gone through
    /// only as far as its last edit.
    fn of(run: &PlannedRun, progress: &Progress) -> Result<Self> {
        let mut columns = Self::default();
        if run.replay.last_edit() == run.replay.world().turn() {
            columns.add(run.replay.world())?;
            return Ok(columns);
        }
        let mut boards = run.clone().boards(progress);
        while let Some(world) = boards.next_board()? {
            columns.add(world)?;
            if !boards.has_edits_ahead() {
                break;
            }
        }
        Ok(columns)
    }

    /// Adds the columns that the states or the species of `world` need, unless they are there
    /// already.
    fn add(&mut self, world: &World) -> Result<()> {
        match world.model() {
            Model::Life(_) => {
                let states =
                    world.multistate_rule().map_or(0, |rule| usize::from(rule.states()) - 1);
                self.states = self.states.max(states);
            }
            Model::Ecosystem(ecosystem) => {
                for species in ecosystem.table().list() {
                    self.species.intern(&species.name)?;
                }
            }
        }
        Ok(())
    }
}

/// Writes the headings, and then a row of figures for each turn of the run.
pub fn write(out: &mut dyn Write, mut run: PlannedRun, progress: &Progress) -> Result<()> {
    check_length(&run)?;
    let first_turn = run.first;
    let columns = ExtraColumns::of(&run, progress)?;
    let counts_births = match run.replay.world().kind() {
        ModelKind::Life => {
            write_life_headings(out, columns.states)?;
            true
        }
        ModelKind::Ecosystem => {
            write_ecosystem_headings(out, &columns.species)?;
            false
        }
    };
    let mut table = WriterBuilder::new().has_headers(false).from_writer(out);

    // The first row's births and deaths come from the turn before it.
    if counts_births && run.replay.world().turn() < first_turn {
        run.first -= 1;
    }
    let mut boards = run.boards(progress);
    let mut before = None;
    while let Some(world) = boards.next_board()? {
        let row_written = match world.stats(before.as_ref()) {
            TurnStats::Life { .. } if world.turn() < first_turn => Ok(()),
            TurnStats::Life { population, turnover, mut states } => {
                let (births, deaths) = match turnover {
                    Some(known) => (Some(known.births), Some(known.deaths)),
                    None if before.is_none() => (Some(0), Some(0)),
                    // Across a change of size the figures are not known.
                    None => (None, None),
                };
                // Under a rule of two states, every live cell is in state 1.
                if states.is_empty() {
                    states.push(population);
                }
                states.resize(columns.states, 0);
                table.serialize((world.turn(), population, births, deaths, states))
            }
            TurnStats::Ecosystem(figures) => {
                let present = world.species();
                let fields = columns.species.list().iter().map(|species| {
                    let id = present.and_then(|present| present.find(&species.name));
                    let figures = id.map(|id| figures[usize::from(id)]).unwrap_or_default();
                    let mean_life = figures.mean_life().map(|mean| format!("{mean:.3}"));
                    (figures.cells, figures.total_life, mean_life)
                });
                let fields: Vec<_> = fields.collect();
                table.serialize((world.turn(), world.population_or_life(), fields))
            }
        };
        row_written.map_err(cause).or_write_error()?;
        if counts_births {
            before = Some(world.clone());
        }
    }
    table.flush().or_write_error()
}

fn write_life_headings(out: &mut dyn Write, states: usize) -> Result<()> {
    let states: String = (1..=states).map(|state| format!(",state_{state}")).collect();
    writeln!(out, "turn,population,births,deaths{states}").or_write_error()
}

/// Writes the whole row of headings for an ecosystem, with three columns for each species.
fn write_ecosystem_headings(out: &mut dyn Write, species: &SpeciesTable) -> Result<()> {
    write!(out, "turn,total_life,").or_write_error()?;
    // Each species' heading is quoted and starts with fixed words, so no name becomes a formula,
    // whichever separator a spreadsheet expects.
    let of_species = |species: &Species| {
        ["cells", "total life", "mean life"].map(|what| format!("{what} of {}", species.name))
    };
    let mut headings = WriterBuilder::new().quote_style(QuoteStyle::Always).from_writer(out);
    let names = species.list().iter().flat_map(of_species);
    headings.write_record(names).map_err(cause).or_write_error()?;
    headings.flush().or_write_error()
}

/// Returns the I/O error behind a CSV error. The `csv` crate's own conversion hides the error's
/// kind, by which a closed pipe is recognised.
pub fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(source) => source,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::world;
    use crate::timeline::BoardSelection;

    fn plan(text: &str, turns: Option<u64>, boards: BoardSelection) -> PlannedRun {
        PlannedRun::plan(world(text), turns, boards, &Progress::default(), &mut drop).unwrap()
    }

    fn table(text: &str, turns: Option<u64>, boards: BoardSelection) -> String {
        let mut out = Vec::new();
        write(&mut out, plan(text, turns, boards), &Progress::default()).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn life_has_births_and_deaths_even_in_a_last_row_alone() {
        let all = table("4o!", Some(2), BoardSelection::All);
        assert_eq!(all, "turn,population,births,deaths\n0,4,0,0\n1,6,4,2\n2,6,2,2\n");
        let last = table("4o!", Some(1), BoardSelection::Final);
        assert_eq!(last, "turn,population,births,deaths\n1,6,4,2\n");
    }

    #[test]
    fn the_limit_counts_the_turns_that_an_ecosystem_really_has() {
        assert_eq!(table("1 2\na 1 b 0", Some(1 << 40), BoardSelection::All).lines().count(), 3);
        let life = plan("o!", Some(MAX_ROWS), BoardSelection::All);
        assert!(matches!(check_length(&life), Err(Error::Limit(_))));
    }

    #[test]
    fn species_names_stay_text() {
        let of =
            |name| format!(r#""cells of {name}","total life of {name}","mean life of {name}""#);
        let headings = [of("=1"), of(r#"a,""b"#)].join(",");
        let expected = format!(
            "turn,total_life,{headings}\n0,9,1,4,4.000,1,5,5.000\n1,8,1,4,4.000,1,4,4.000\n"
        );
        assert_eq!(table("1 2\n=1 4 a,\"b 5", None, BoardSelection::All), expected);
    }
}
