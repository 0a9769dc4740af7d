//! Random ways to print boards, for the property tests of opening and of checking. It shares no
//! code with the reader.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub type Cells = Vec<Vec<bool>>;

const MARKS: &str = "0101..**##XxOo@+-_~^%&$=2578VMab·█░▓■□●○⬛⬜🟩🦠";
const WORDS: [[&str; 2]; 6] = [
    ["False", "True"],
    ["FALSO", "VERDADERO"],
    ["0.0", "1.0"],
    ["muerta", "viva"],
    ["agua", "tierra"],
    ["0", "255"],
];
/// A terminal's codes for colours, each with its name.
const INKS: [(&str, &str); 5] = [
    ("31", "red"),
    ("1;32", "bold green"),
    ("90", "bright black"),
    ("38;5;208", "colour 208"),
    ("38;2;0;128;255", "#0080ff"),
];
const PAPERS: [(&str, &str); 5] = [
    ("0", "plain"),
    ("40", "on black"),
    ("42", "on green"),
    ("7", "reverse"),
    ("48;5;231", "on colour 231"),
];

/// What stands around the cells of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dress {
    Plain,
    /// The spaces at the ends of lines are cut off.
    Stripped,
    /// The separator also follows the last cell.
    Terminated,
    Labelled,
    /// Rows and columns are both labelled.
    Indexed,
    /// A ring of dead cells.
    Ringed,
    Boxed,
    Bordered,
    Ruled,
    /// A list on each line.
    Bracketed,
    /// A list of lists on one line.
    Listed,
    /// A list of lists with a line for each cell.
    Indented,
}

/// A way to print a board.
#[derive(Clone, Debug)]
pub struct Style {
    /// The dead and the live cell, without colours.
    pub symbols: [String; 2],
    codes: Option<[&'static str; 2]>,
    /// What `--alive` calls the live cell.
    pub alive: String,
    pub between: &'static str,
    pub dress: Dress,
}

pub fn random(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Returns how many rounds a property test runs: `usual`, or else as `VIVARIUM_ROUNDS` says.
pub fn rounds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("VIVARIUM_ROUNDS").map_or(usual, |rounds| rounds.parse().unwrap())
}

pub fn pick<T: Copy>(random: &mut ChaCha8Rng, choices: &[T]) -> T {
    *choices.choose(random).unwrap()
}

fn pick_two<T: Copy + PartialEq>(random: &mut ChaCha8Rng, choices: &[T]) -> [T; 2] {
    let first = pick(random, choices);
    let second = std::iter::repeat_with(|| pick(random, choices)).find(|other| *other != first);
    [first, second.unwrap()]
}

pub fn random_cells(random: &mut ChaCha8Rng, width: usize, height: usize) -> Cells {
    let density = pick(random, &[0.0, 0.1, 0.2, 0.3, 0.5, 0.5, 0.8, 1.0]);
    (0..height).map(|_| (0..width).map(|_| random.random_bool(density)).collect()).collect()
}

pub fn shows_both_states(boards: &[Cells]) -> bool {
    [false, true].iter().all(|state| boards.iter().flatten().any(|row| row.contains(state)))
}

/// Returns the text of a `grid` file.
pub fn as_grid(cells: &Cells) -> String {
    let row = |row: &Vec<bool>| row.iter().map(|&alive| ['0', '1'][usize::from(alive)]).collect();
    let rows: Vec<String> = cells.iter().map(row).collect();
    format!("{} {}\n{}\n", cells.len(), cells[0].len(), rows.join("\n"))
}

pub fn assert_none_of(failures: &[String]) {
    let mut failures: Vec<&String> = failures.iter().collect();
    failures.sort_by_key(|failure| failure.len());
    let shortest: Vec<&str> = failures.iter().take(14).map(|failure| failure.as_str()).collect();
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), shortest.join("\n"));
}

impl Style {
    pub fn random(random: &mut ChaCha8Rng) -> Self {
        use Dress::*;
        let marks: Vec<char> = MARKS.chars().collect();
        let [dead, live] = pick_two(random, &marks).map(String::from);
        let width = pick(random, &[1, 1, 1, 1, 2, 2, 3]);
        let mut colours = None;
        let symbols = match random.random_range(0..10) {
            0 => pick(random, &WORDS).map(String::from),
            1 => ["0".into(), "1".into()],
            2 | 3 => [" ".repeat(width), live.repeat(width)],
            4 => {
                colours = Some(pick_two(random, &INKS));
                [live.repeat(width), live.repeat(width)]
            }
            5 => {
                colours = Some(pick_two(random, &PAPERS));
                [" ".repeat(width), " ".repeat(width)]
            }
            _ => [dead.repeat(width), live.repeat(width)],
        };
        let are_words = WORDS.iter().any(|pair| symbols == *pair);
        let is_blank = symbols[0].trim().is_empty();
        let mut style = Self {
            alive: colours.map_or(symbols[1].clone(), |[_, (_, name)]| name.into()),
            codes: colours.map(|pair| pair.map(|(code, _)| code)),
            symbols,
            between: pick(random, &["", "", "", " ", " ", "  ", ",", ", ", ";", "\t", "|", " | "]),
            dress: pick(
                random,
                &[
                    Plain, Plain, Plain, Stripped, Terminated, Labelled, Indexed, Ringed, Boxed,
                    Bordered, Ruled, Bracketed, Listed, Indented,
                ],
            ),
        };
        match style.dress {
            Stripped if !is_blank || colours.is_some() => style.dress = Plain,
            Stripped if style.between.contains([',', ';', '\t', '|']) => style.between = "",
            Listed | Indented | Bracketed => style.between = ", ",
            Ruled => style.between = " | ",
            _ => {}
        }
        if are_words && style.between.is_empty() {
            style.between = " ";
        }
        // `--alive` names a cell among blanks with the spaces that pad it.
        if is_blank && colours.is_none() && style.between.trim_matches(' ').is_empty() {
            style.alive += style.between;
        }
        // Colours may also be mere ornament.
        if colours.is_none() && !is_blank && random.random_bool(0.1) {
            style.codes = Some(pick_two(random, &INKS).map(|(code, _)| code));
        }
        style
    }

    /// Whether its symbols are words that mean nothing to the reader.
    pub fn has_odd_words(&self) -> bool {
        self.symbols[0] == "agua"
    }

    /// Whether the dead cells show nothing.
    pub fn has_blanks(&self) -> bool {
        self.symbols[0].trim().is_empty() && self.codes.is_none_or(|codes| codes.contains(&"0"))
    }

    fn cell(&self, is_alive: bool) -> String {
        let symbol = &self.symbols[usize::from(is_alive)];
        let is_listed = matches!(self.dress, Dress::Listed | Dress::Indented | Dress::Bracketed);
        let quote = if is_listed && self.symbols.iter().any(|symbol| symbol.parse::<f64>().is_err())
        {
            "'"
        } else {
            ""
        };
        match self.codes {
            Some(codes) => {
                format!("{quote}\x1b[{}m{symbol}\x1b[0m{quote}", codes[usize::from(is_alive)])
            }
            None => format!("{quote}{symbol}{quote}"),
        }
    }

    fn row(&self, row: &[bool], between: &str) -> String {
        row.iter().map(|&alive| self.cell(alive)).collect::<Vec<_>>().join(between)
    }

    pub fn print(&self, cells: &Cells) -> String {
        let between = self.between;
        let width = cells.first().map_or(0, Vec::len);
        let pitch = self.symbols[1].chars().count() + between.len();
        let length = (width * pitch).saturating_sub(between.len());
        let each = |line: &dyn Fn(usize, String) -> String| -> String {
            cells
                .iter()
                .enumerate()
                .map(|(y, row)| line(y, self.row(row, between)) + "\n")
                .collect()
        };
        match self.dress {
            Dress::Plain => each(&|_, row| row),
            Dress::Stripped => each(&|_, row| row.trim_end().into()),
            Dress::Terminated => each(&|_, row| row + between),
            Dress::Labelled => each(&|y, row| format!("Row {y}: {row}")),
            Dress::Indexed => {
                let labels: Vec<String> = (0..width).map(|x| (x % 10).to_string()).collect();
                format!("   {}\n", labels.join(&" ".repeat(pitch - 1)))
                    + &each(&|y, row| format!("{y:2}|{row}|"))
            }
            Dress::Ringed => {
                let rim = self.row(&vec![false; width + 2], between) + "\n";
                let side = self.cell(false);
                format!("{rim}{}{rim}", each(&|_, row| [&*side, &row, &side].join(between)))
            }
            Dress::Boxed => {
                let rule = format!("+{}+\n", "-".repeat(length));
                format!("{rule}{}{rule}", each(&|_, row| format!("|{row}|")))
            }
            Dress::Bordered => {
                let rule = "#".repeat(length + 2) + "\n";
                format!("{rule}{}{rule}", each(&|_, row| format!("#{row}#")))
            }
            Dress::Ruled => {
                let rule = format!("+{}", "-".repeat(pitch - 1)).repeat(width) + "+";
                format!("{rule}\n{}", each(&|_, row| format!("| {row} |\n{rule}")))
            }
            Dress::Bracketed => each(&|_, row| format!("[{row}]")),
            Dress::Listed => {
                format!("[{}]\n", each(&|_, row| format!("[{row}]")).trim_end().replace('\n', ", "))
            }
            Dress::Indented => {
                let rows =
                    cells.iter().map(|row| format!("  [\n    {}\n  ]", self.row(row, ",\n    ")));
                format!("[\n{}\n]\n", rows.collect::<Vec<_>>().join(",\n"))
            }
        }
    }
}
