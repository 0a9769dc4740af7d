//! A run as a table, with a row for each turn.

use std::io::Write;

use crate::ecosystem::SpeciesTable;
use crate::error::{Error, Result, Written};
use crate::progress::Progress;
use crate::timeline::Run;
use crate::words::msg;
use crate::world::{Census, World};

const MAX_ROWS: u64 = 100_000_000;

pub fn check_length(run: &Run) -> Result<()> {
    if run.least_boards() > MAX_ROWS {
        return Err(Error::Limit(msg!("csv-too-long", rows = MAX_ROWS)));
    }
    Ok(())
}

/// Every species of the run. Only edits can bring new ones, so only then is the run gone through beforehand.
fn species_of(run: &Run, progress: &Progress) -> Result<SpeciesTable> {
    let (mut all, mut boards) = (SpeciesTable::default(), run.clone().boards(progress));
    while let Some(ecosystem) = boards.next_board()?.and_then(World::ecosystem) {
        ecosystem.table().list().iter().try_for_each(|species| all.intern(&species.name).map(drop))?;
        if !boards.has_edits_ahead() {
            break;
        }
    }
    Ok(all)
}

pub fn write(out: &mut dyn Write, mut run: Run, progress: &Progress) -> Result<()> {
    check_length(&run)?;
    let (first, is_life) = (run.first, run.replay.world().life().is_some());
    let species = if is_life { SpeciesTable::default() } else { species_of(&run, progress)? };
    // Each heading begins with our words, so no name can be taken for a formula or a number.
    let headings = species.list().iter().map(|species| species.name.replace('"', "\"\""));
    let headings: String =
        headings.map(|name| format!(",\"cells of {name}\",\"total life of {name}\",\"mean life of {name}\"")).collect();
    writeln!(out, "turn,{}{headings}", if is_life { "population,births,deaths" } else { "total_life" }).written()?;

    // The first row's births and deaths come from the turn before it.
    run.first -= u64::from(is_life && run.replay.world().turn() < first);
    let (mut boards, mut before) = (run.boards(progress), None);
    while let Some(world) = boards.next_board()? {
        match (world.census(before.as_ref()), world.ecosystem()) {
            (Census::Life { .. }, _) if world.turn() < first => {}
            (Census::Life { population, births, deaths }, _) => {
                writeln!(out, "{},{population},{births},{deaths}", world.turn()).written()?
            }
            (Census::Ecosystem(figures), ecosystem) => {
                write!(out, "{},{}", world.turn(), world.tally()).written()?;
                for column in species.list() {
                    let id = ecosystem.and_then(|ecosystem| ecosystem.table().find(&column.name));
                    let figures = id.map(|id| figures[usize::from(id)]).unwrap_or_default();
                    let mean = figures.mean_life().map(|mean| format!("{mean:.3}")).unwrap_or_default();
                    write!(out, ",{},{},{mean}", figures.cells, figures.total_life).written()?;
                }
                writeln!(out).written()?;
            }
        }
        before = is_life.then(|| world.clone());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::Boards;

    fn table(text: &str, turns: Option<u64>, boards: Boards) -> String {
        let (progress, mut out) = (Progress::default(), Vec::new());
        write(
            &mut out,
            Run::plan(crate::testing::world(text), turns, boards, &progress, &mut drop).unwrap(),
            &progress,
        )
        .unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn life_has_births_and_deaths_even_in_a_last_row_alone() {
        assert_eq!(table("4o!", Some(2), Boards::All), "turn,population,births,deaths\n0,4,0,0\n1,6,4,2\n2,6,2,2\n");
        assert_eq!(table("4o!", Some(1), Boards::Final), "turn,population,births,deaths\n1,6,4,2\n");
    }

    #[test]
    fn species_names_stay_text() {
        let headings = r#""cells of =1","total life of =1","mean life of =1","cells of a,""b","total life of a,""b","mean life of a,""b""#;
        let expected = format!("turn,total_life,{headings}\n0,9,1,4,4.000,1,5,5.000\n1,8,1,4,4.000,1,4,4.000\n");
        assert_eq!(table("1 2\n=1 4 a,\"b 5", None, Boards::All), expected);
    }
}
