//! A run as a table, with a row for each turn.

use std::io::{self, Write};

use csv::{QuoteStyle, WriterBuilder};

use crate::ecosystem::{Species, SpeciesTable};
use crate::error::{Error, Result, Written};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::timeline::Run;
use crate::words::msg;
use crate::world::{Census, World};

const MAX_ROWS: u64 = 100_000_000;

/// On one line, with an apostrophe wherever a spreadsheet could begin a formula. One that parts
/// cells at semicolons does so inside quotes too.
pub fn as_text(text: &str) -> String {
    let line = excerpt(&text.lines().collect::<Vec<_>>().join(" "), 2000);
    let defused = |piece: &str| match piece
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@'])
    {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    line.split_inclusive([';', ',']).map(defused).collect()
}

pub fn check_length(run: &Run) -> Result<()> {
    if run.least_boards() > MAX_ROWS {
        return Err(Error::Limit(msg!("csv-too-long", rows = MAX_ROWS)));
    }
    Ok(())
}

/// What has columns of its own.
#[derive(Default)]
struct Columns {
    species: SpeciesTable,
    /// Of the largest palette, without state 0.
    states: usize,
}

impl Columns {
    /// Only edits can bring new ones, so only then is the run gone through beforehand.
    fn of(run: &Run, progress: &Progress) -> Result<Self> {
        let mut columns = Self::default();
        if run.replay.last_edit() == run.replay.world().turn() {
            return columns.add(run.replay.world()).map(|()| columns);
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

    fn add(&mut self, world: &World) -> Result<()> {
        self.states =
            self.states.max(world.palette().map_or(0, |rule| usize::from(rule.states()) - 1));
        let mut species = world.species().into_iter().flat_map(SpeciesTable::list);
        species.try_for_each(|species| self.species.intern(&species.name).map(drop))
    }
}

pub fn write(out: &mut dyn Write, mut run: Run, progress: &Progress) -> Result<()> {
    check_length(&run)?;
    let (first, is_life) = (run.first, run.replay.world().has_births());
    let Columns { species, states: state_columns } = Columns::of(&run, progress)?;
    write_headings(out, &species, state_columns)?;
    let mut table = WriterBuilder::new().has_headers(false).from_writer(out);

    // The first row's births and deaths come from the turn before it.
    run.first -= u64::from(is_life && run.replay.world().turn() < first);
    let (mut boards, mut before) = (run.boards(progress), None);
    while let Some(world) = boards.next_board()? {
        match (world.census(before.as_ref()), world.species()) {
            (Census::Life { .. }, _) if world.turn() < first => {}
            (Census::Life { population, turnover, mut states }, _) => {
                // Nothing is born at the start. Across a change of size the figures are not known.
                let at_start = before.is_none().then_some((0, 0));
                let (births, deaths) =
                    turnover.map(|known| (known.births, known.deaths)).or(at_start).unzip();
                states.extend(states.is_empty().then_some(population));
                states.resize(state_columns, 0);
                table
                    .serialize((world.turn(), population, births, deaths, states))
                    .map_err(cause)
                    .written()?
            }
            (Census::Ecosystem(figures), present) => {
                let of_species = |column: &Species| {
                    let id = present.and_then(|present| present.find(&column.name));
                    let figures = id.map(|id| figures[usize::from(id)]).unwrap_or_default();
                    (
                        figures.cells,
                        figures.total_life,
                        figures.mean_life().map(|mean| format!("{mean:.3}")),
                    )
                };
                let columns: Vec<_> = species.list().iter().map(of_species).collect();
                table.serialize((world.turn(), world.tally(), columns)).map_err(cause).written()?;
            }
        }
        before = is_life.then(|| world.clone());
    }
    table.flush().written()
}

/// Life has no species.
fn write_headings(out: &mut dyn Write, species: &SpeciesTable, states: usize) -> Result<()> {
    if species.list().is_empty() {
        let states: String = (1..=states).map(|state| format!(",state_{state}")).collect();
        return writeln!(out, "turn,population,births,deaths{states}").written();
    }
    write!(out, "turn,total_life,").written()?;
    // Our words come first and all is quoted, so no name becomes a formula, whichever separator a
    // spreadsheet expects.
    let of_species = |species: &Species| {
        ["cells", "total life", "mean life"].map(|what| format!("{what} of {}", species.name))
    };
    let mut headings = WriterBuilder::new().quote_style(QuoteStyle::Always).from_writer(out);
    headings.write_record(species.list().iter().flat_map(of_species)).map_err(cause).written()?;
    headings.flush().written()
}

/// The crate's own conversion hides the kind, by which a closed pipe is known.
pub fn cause(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(source) => source,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::Boards;

    fn table(text: &str, turns: Option<u64>, boards: Boards) -> String {
        let (progress, mut out) = (Progress::default(), Vec::new());
        write(
            &mut out,
            Run::plan(crate::test_support::world(text), turns, boards, &progress, &mut drop)
                .unwrap(),
            &progress,
        )
        .unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn life_has_births_and_deaths_even_in_a_last_row_alone() {
        assert_eq!(
            table("4o!", Some(2), Boards::All),
            "turn,population,births,deaths\n0,4,0,0\n1,6,4,2\n2,6,2,2\n"
        );
        assert_eq!(
            table("4o!", Some(1), Boards::Final),
            "turn,population,births,deaths\n1,6,4,2\n"
        );
    }

    #[test]
    fn the_limit_counts_the_turns_that_an_ecosystem_really_has() {
        assert_eq!(table("1 2\na 1 b 0", Some(1 << 40), Boards::All).lines().count(), 3);
        let life = Run::plan(
            crate::test_support::world("o!"),
            Some(MAX_ROWS),
            Boards::All,
            &Progress::default(),
            &mut drop,
        );
        assert!(matches!(check_length(&life.unwrap()), Err(Error::Limit(_))));
    }

    #[test]
    fn species_names_stay_text() {
        let headings = r#""cells of =1","total life of =1","mean life of =1","cells of a,""b","total life of a,""b","mean life of a,""b""#;
        let expected = format!(
            "turn,total_life,{headings}\n0,9,1,4,4.000,1,5,5.000\n1,8,1,4,4.000,1,4,4.000\n"
        );
        assert_eq!(table("1 2\n=1 4 a,\"b 5", None, Boards::All), expected);
    }
}
