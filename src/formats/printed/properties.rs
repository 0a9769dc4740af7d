//! Random boards in random styles, as files.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::generator::*;
use super::opening::find_known_board;
use super::surroundings::{column_labels, is_rule};
use super::{Extent, Imitation, Layout, parse};
use crate::formats::{Format, ReadOptions, Readings, WorldFile, readings};
use crate::geometry::size;
use crate::life::Board;

/// In a heading, `H` and `W` stand for the height and the width.
const HEADINGS: [&str; 8] =
    ["", "", "", "H W\n", "H\nW\n", "H W 25\n", "My colony\nH W\n", "My colony\n"];
const ENDINGS: [&str; 5] = ["", "", "\nIt settles after a while\n", "25\n", "\n"];

/// A board, and a file that prints it.
struct Sample {
    cells: Cells,
    style: Style,
    heading: &'static str,
    ending: &'static str,
}

impl Sample {
    /// Makes a sample whose text holds all that is needed to tell its board.
    fn random(random: &mut ChaCha8Rng) -> Self {
        loop {
            let [width, height] = [0; 2].map(|_| random.random_range(2..=13));
            let cells = random_cells(random, width, height);
            let style = Style::random(random);
            let heading = pick(random, &HEADINGS);
            let ending = pick(random, &ENDINGS);
            let is_sized = heading.contains('H');
            let ends_in_ink = cells.iter().any(|row| row[width - 1]);
            let spans_its_rows = cells[0].contains(&true) && cells[height - 1].contains(&true);
            let is_lost = match style.dress {
                // A file's ring of dead cells is cells, and so is a sheet's empty last column.
                Dress::Ringed => true,
                Dress::Terminated => style.has_blanks() && !is_sized,
                Dress::Stripped => !(is_sized || ends_in_ink && spans_its_rows),
                _ => false,
            };
            // Each character of `0011` or `..##` is a cell in the formats that have those symbols.
            let is_a_format = style
                .symbols
                .iter()
                .all(|symbol| symbol.len() > 1 && symbol.chars().all(|c| "01.XxOo*# ".contains(c)));
            // Rows of numbers may also be the cases of an ecosystem.
            let is_a_format = is_a_format
                || style.symbols.iter().all(|symbol| symbol.parse::<u32>().is_ok())
                    && style.symbols != ["0", "1"];
            // One or two wide cells are as well a block or a blinker.
            let mut rows = cells.clone();
            rows.dedup();
            let count = |state| rows.iter().flatten().filter(|&&cell| cell == state).count();
            let is_wide = style.symbols.iter().any(|symbol| symbol.len() > 1 && symbol.is_ascii());
            let is_lost = is_lost || is_wide && count(true).min(count(false)) < 3;
            if shows_both_states(std::slice::from_ref(&cells)) && !is_lost && !is_a_format {
                return Self { cells, style, heading, ending };
            }
        }
    }

    fn print(&self, cells: &Cells) -> String {
        let [height, width] = [cells.len(), cells[0].len()].map(|side| side.to_string());
        self.heading.replace('H', &height).replace('W', &width)
            + &self.style.print(cells)
            + self.ending
    }
}

fn board_of(cells: &Cells) -> Board {
    let size = size(cells[0].len() as u64, cells.len() as u64);
    Board::from_fn(size, |at| cells[at.y as usize][at.x as usize]).unwrap()
}

/// Whether the file has the `cells`, each where its format puts it.
fn holds(file: &WorldFile, cells: &Cells) -> bool {
    let world = &file.cases[0].world;
    let board = board_of(cells);
    let ring = i64::from(file.style.format == Format::Framed);
    let (width, height) = world.size();
    let drawn = size(width + 2 * ring as u64, height + 2 * ring as u64);
    (file.style.format == Format::Cells || drawn == board.size())
        && world.population() == Some(board.population().into())
        && board.area().cells().all(|at| world.is_alive(at.x - ring, at.y - ring) == board.get(at))
}

#[test]
fn a_board_opens_exactly_or_is_refused() {
    let mut failures = Vec::new();
    let mut refusals = Vec::new();
    for seed in rounds(600) {
        let sample = Sample::random(&mut random(seed));
        let text = sample.print(&sample.cells);
        let inverse: Cells =
            sample.cells.iter().map(|row| row.iter().map(|cell| !cell).collect()).collect();
        for alive in [Some(sample.style.alive.clone()), None] {
            // Unless it is named, the live symbol is the one that custom says.
            let is_right = |file: &WorldFile| {
                holds(file, &sample.cells) || alive.is_none() && holds(file, &inverse)
            };
            let options = ReadOptions { alive: alive.clone(), ..ReadOptions::default() };
            match readings("f", text.as_bytes(), options) {
                Ok(Readings::One(file)) if is_right(&file) => {}
                Ok(Readings::One(file)) => failures.push(format!(
                    "{seed}: {:?} with {alive:?} from {text:?}",
                    file.to_text().unwrap()
                )),
                Ok(Readings::Several { choices, .. })
                    if choices.iter().any(|(_, file)| is_right(file)) => {}
                Ok(Readings::Several { refusal, .. }) | Err(refusal) => {
                    refusals.extend(alive.map(|_| format!("{seed}: {refusal} in {text:?}")));
                }
            }
        }
    }
    assert_none_of(&failures);
    // To refuse everything would be no way to pass.
    if refusals.len() * 50 > rounds(600).count() {
        assert_none_of(&refusals);
    }
}

#[test]
fn a_stored_layout_reads_and_a_sample_prints_other_boards() {
    let mut failures = Vec::new();
    for seed in rounds(600) {
        let mut random = random(seed);
        let sample = Sample::random(&mut random);
        let other = Sample::random(&mut random).cells;
        let [text, other_text] = [&sample.cells, &other].map(|cells| sample.print(cells));
        let shows_its_layout = sample.cells[0].len() > 3
            && sample.cells.len() > 2
            && sample
                .cells
                .iter()
                .filter(|row| row.windows(3).any(|cells| cells == [true, true, false]))
                .count()
                > 1;
        if text.contains('\x1b') || !shows_its_layout {
            continue;
        }
        let board = board_of(&sample.cells);
        let Some((mut page, reading)) = find_known_board(&text, &board) else {
            failures.push(format!("{seed}: not found in {text:?}"));
            continue;
        };
        let stored = serde_json::to_string(&reading.layout).unwrap();
        let layout: Layout = serde_json::from_str(&stored).unwrap();
        let again =
            parse(&mut page, reading.start, &layout, Extent::Exactly(board.size())).unwrap();
        assert!(
            board
                .area()
                .cells()
                .all(|at| again.cell(at.x as usize, at.y as usize) == board.get(at))
        );
        assert_eq!(again.layout, reading.layout);

        let imitated = Imitation::of_sample(&text, &board).unwrap().print(&board_of(&other));
        // No program reads rules, and one sample does not show how columns count past 9.
        let rows = |text: &str| {
            text.lines()
                .filter(|line| !is_rule(line) && column_labels(line).is_none())
                .map(|line| line.trim_end().to_owned())
                .collect::<Vec<_>>()
        };
        if rows(&imitated) != rows(&other_text) {
            failures.push(format!("{seed}: {other_text:?} is printed as {imitated:?}"));
        }
    }
    assert_none_of(&failures);
}
