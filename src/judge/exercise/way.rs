//! How a program is given its input, and where its answer is found.

use std::path::{Component, Path, PathBuf};

use super::draft::{DraftBoard, InputDraft};
use super::template::{Placeholder, Template};
use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::words::msg;

/// The name that `{file}` stands for. It is short enough for a Pascal program that expects a DOS
/// name.
pub const BOARD_FILE: &str = "board.txt";
const MAX_NAME_BYTES: usize = 200;
/// A program that asks at every turn gets this many answers more than it has turns.
const SPARE_REPLIES: u64 = 4;

/// Reads the name of a file inside a run's folder.
pub fn parse_file_name(typed: &str) -> Result<PathBuf> {
    let parts = Path::new(typed).components().filter(|&part| part != Component::CurDir);
    let name: PathBuf = parts.collect();
    let stays_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
    let is_a_file = name.file_name().is_some() && !typed.ends_with('/');
    if stays_inside
        && is_a_file
        && typed.len() <= MAX_NAME_BYTES
        && !typed.contains(char::is_control)
    {
        return Ok(name);
    }
    Err(Error::Invalid(msg!("file-name-outside", found = quoted(typed))))
}

/// Where a program's boards are looked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum OutputPlace {
    #[default]
    Standard,
    File(PathBuf),
    /// All the files that it writes, one after another.
    WrittenFiles,
}

/// How a board, its sides and the places of its cells are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub is_width_first: bool,
    pub is_column_first: bool,
    pub counts_from_one: bool,
    pub cell_form: CellForm,
    /// Whether each word of the cells is an argument of its own.
    pub splits_cells: bool,
    /// Whether the board's text ends without a line break.
    pub lacks_last_break: bool,
}

/// How the places of the live cells are spelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum CellForm {
    /// A line `3 4` for each.
    #[default]
    Spaced,
    /// Each number on a line of its own.
    Lines,
    /// A line `3,4` for each.
    Comma,
    /// A line `3, 4` for each.
    CommaAndSpace,
    /// One line `3,4 5,6` for all.
    OneLine,
}

/// A key that a program wants along with each live cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellKey {
    /// It chooses to add a cell.
    Before(String),
    /// It does so on the cell's own line, as in `a 3 4`.
    Leading(String),
    /// It says that another cell follows, so there must be a first one.
    Between(String),
}

/// One way to drive a program. The user gives the first five parts, and calibration may find any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Way {
    /// What is typed. With `None`, that is the board, unless the program gets it otherwise.
    pub typed: Option<Template>,
    pub arguments: Option<Template>,
    /// The board's file, in place of `BOARD_FILE`.
    pub input_file: Option<PathBuf>,
    pub output: OutputPlace,
    /// Whether the program may go on after the boards that are due.
    pub is_endless: bool,
    /// Other paths at which the board is put. They may begin with `..`.
    pub other_files: Vec<PathBuf>,
    /// What the board's file holds, if that is more than the board.
    pub file_text: Option<Template>,
    pub conventions: Conventions,
    pub cell_key: Option<CellKey>,
    /// What is typed last, again and again, for a program that asks before each turn.
    pub reply: Option<String>,
    /// Whether the program asks for more than is typed, so that it has no proper end.
    pub keeps_asking: bool,
    /// Whether the program's exit status means nothing, as after C's `void main`.
    pub ignores_status: bool,
}

/// All that one run of a program is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Feed {
    /// The cases, written in the exercise's format or as the program's file must be.
    pub text: String,
    /// What is typed in place of `text`.
    pub typed: Option<String>,
    pub arguments: Vec<String>,
    /// The files that hold `text`.
    pub files: Vec<PathBuf>,
}

impl Feed {
    pub fn standard_input(&self) -> &str {
        self.typed.as_ref().unwrap_or(&self.text)
    }
}

impl Way {
    /// Whether any template has the `placeholder`.
    pub fn has(&self, placeholder: Placeholder) -> bool {
        let mut templates = [&self.typed, &self.arguments, &self.file_text].into_iter().flatten();
        templates.any(|template| template.has(placeholder))
    }

    /// Returns the name of the first of the `placeholders` that a template has.
    pub fn first_of(&self, placeholders: &[Placeholder]) -> Option<&'static str> {
        placeholders.iter().find(|&&placeholder| self.has(placeholder)).map(Into::into)
    }

    /// Whether a template or a file gives the program its board.
    pub fn names_the_board(&self) -> bool {
        self.first_of(&Placeholder::BOARD).is_some() || self.input_file.is_some()
    }

    /// Whether the program is to make up its own world, with a given probability of life.
    pub fn asks_for_a_random_world(&self) -> bool {
        self.has(Placeholder::Probability)
    }

    /// Whether the program gets the board as text, and not only as numbers.
    pub fn gives_text(&self) -> bool {
        let is_listed = self.has(Placeholder::Cells) || self.asks_for_a_random_world();
        !is_listed || self.has(Placeholder::Board) || self.board_file().is_some()
    }

    /// Returns the file that holds the board, if there is one.
    pub fn board_file(&self) -> Option<&Path> {
        self.input_file.as_deref().or(self.has(Placeholder::File).then(|| BOARD_FILE.as_ref()))
    }

    /// Whether a board without a live cell cannot be given in this way.
    pub fn needs_a_live_cell(&self) -> bool {
        matches!(self.cell_key, Some(CellKey::Between(_)))
            || self.conventions.cell_form == CellForm::OneLine
            || self.conventions.splits_cells
    }

    /// Whether the program is stopped once it has printed the boards that are due.
    pub fn goes_on(&self) -> bool {
        self.is_endless || self.keeps_asking || self.reply.is_some()
    }

    /// Returns the template of what is typed, even if the user has given none.
    pub fn typed_or_default(&self) -> Template {
        let is_given = self.names_the_board() || self.asks_for_a_random_world();
        let default = if is_given { "" } else { Placeholder::Board.name() };
        self.typed.clone().unwrap_or_else(|| Template::parse(default).unwrap_or_default())
    }

    /// Returns what a program is given for `draft`, whose cases are written as `text`, and whose
    /// longest run has so many `boards`.
    pub(super) fn feed(&self, draft: &InputDraft, text: String, boards: u64) -> Feed {
        let value = |placeholder| self.value_of(placeholder, draft, &text);
        let mut typed = self.typed_or_default().fill(value);
        // A person ends the last line too.
        if !typed.is_empty() && !typed.ends_with('\n') {
            typed.push('\n');
        }
        if let Some(reply) = &self.reply {
            typed += &format!("{reply}\n").repeat((boards + SPARE_REPLIES) as usize);
        }
        let mut arguments = Vec::new();
        for word in self.arguments.iter().flat_map(Template::words) {
            let filled = word.fill(value);
            if self.conventions.splits_cells && word.has(Placeholder::Cells) {
                arguments.extend(filled.split_whitespace().map(String::from));
            } else {
                arguments.push(filled.trim_end_matches('\n').into());
            }
        }
        let own_file = self.board_file().map(Path::to_owned);
        let files = own_file.into_iter().chain(self.other_files.iter().cloned()).collect();
        let typed = (self.typed.is_some() || typed != text).then_some(typed);
        let mut text =
            self.file_text.as_ref().map_or(text.clone(), |template| template.fill(value));
        if self.conventions.lacks_last_break {
            text.truncate(text.trim_end_matches('\n').len());
        }
        Feed { text, typed, arguments, files }
    }

    fn value_of(&self, placeholder: Placeholder, draft: &InputDraft, text: &str) -> String {
        let board = &draft.cases[0];
        let mut sides = [board.height(), board.width];
        if self.conventions.is_width_first {
            sides.reverse();
        }
        let [x, y, z] = draft.rule.as_xyz().unwrap_or_default();
        match placeholder {
            Placeholder::File => self.board_file().unwrap_or(Path::new("")).display().to_string(),
            Placeholder::Board => text.into(),
            Placeholder::Rows => sides[0].to_string(),
            Placeholder::Columns => sides[1].to_string(),
            Placeholder::Count => board.population().to_string(),
            Placeholder::Cells => self.live_cells(board),
            Placeholder::Probability => draft.probability().unwrap_or_default().to_string(),
            Placeholder::Turns => draft.turns.unwrap_or_default().to_string(),
            Placeholder::X => x.to_string(),
            Placeholder::Y => y.to_string(),
            Placeholder::Z => z.to_string(),
        }
    }

    /// Spells the places of the live cells of `board`, in whole lines.
    fn live_cells(&self, board: &DraftBoard) -> String {
        let Conventions { is_column_first, counts_from_one, cell_form, .. } = self.conventions;
        let (within, between) = match cell_form {
            CellForm::Spaced => (" ", "\n"),
            CellForm::Lines => ("\n", "\n"),
            CellForm::Comma => (",", "\n"),
            CellForm::CommaAndSpace => (", ", "\n"),
            CellForm::OneLine => (",", " "),
        };
        let (before, between) = match &self.cell_key {
            None => (String::new(), between.into()),
            Some(CellKey::Before(key)) => (format!("{key}\n"), between.into()),
            Some(CellKey::Leading(key)) => (format!("{key} "), between.into()),
            Some(CellKey::Between(key)) => (String::new(), format!("\n{key}\n")),
        };
        let mut places = Vec::new();
        for index in (0..board.cells.len()).filter(|&index| board.cells[index].value > 0) {
            let mut place = [index / board.width, index % board.width];
            if is_column_first {
                place.reverse();
            }
            let [first, second] = place.map(|at| at + usize::from(counts_from_one));
            places.push(format!("{before}{first}{within}{second}"));
        }
        if places.is_empty() { String::new() } else { places.join(&between) + "\n" }
    }
}

#[cfg(test)]
mod tests {
    use super::super::draft::DraftCell;
    use super::super::template::PRACTICAL_MENU;
    use super::*;

    /// Feeds a board of two rows and three columns, whose first `live` cells are alive.
    fn fed(way: &Way, live: usize) -> Feed {
        let cases = vec![DraftBoard::from_fn(3, 2, |x, y| DraftCell::of_life(3 * y + x < live))];
        let rule = "4,1,5".parse().unwrap();
        let draft = InputDraft { cases, rule, turns: Some(7), tenths_alive: Some(3) };
        way.feed(&draft, "111\n111\n".into(), 1)
    }

    fn typing(template: &str) -> Way {
        Way { typed: Some(Template::parse(template).unwrap()), ..Way::default() }
    }

    #[test]
    fn every_blank_is_filled_and_lines_end_in_one_line_end() {
        let typed = |template, live| fed(&typing(template), live).typed.unwrap();
        assert_eq!(typed(PRACTICAL_MENU, 6), "3\nboard.txt\n2\n7\n4\n1\n5\n1\n0\n");
        assert_eq!(typed(r"{rows} {columns}\n{board}\nq", 6), "2 3\n111\n111\nq\n");
        assert_eq!(typed("é\n{board}\\{\\\\", 6), "é\n111\n111\n{\\\n");
        assert_eq!(typed(r"{count}\n{cells}\n-1", 2), "2\n0 0\n0 1\n-1\n");
        assert_eq!(typed(r"{count}\n{cells}\n-1", 0), "0\n-1\n");
        assert_eq!(typed("{probability}", 0), "0.3\n");
    }

    #[test]
    fn other_conventions_turn_sides_and_places_round() {
        let conventions = Conventions {
            is_width_first: true,
            is_column_first: true,
            counts_from_one: true,
            ..Conventions::default()
        };
        let way = Way { conventions, ..typing(r"{rows} {columns}\n{cells}") };
        assert_eq!(fed(&way, 2).standard_input(), "3 2\n1 1\n2 1\n");
        let conventions = Conventions { cell_form: CellForm::Lines, ..Conventions::default() };
        let cell_key = Some(CellKey::Between("y".into()));
        let way = Way { conventions, cell_key, ..typing(r"{cells}\nn") };
        assert_eq!(fed(&way, 2).standard_input(), "0\n0\ny\n0\n1\nn\n");
    }

    #[test]
    fn arguments_are_split_before_they_are_filled_in() {
        let arguments = Some(Template::parse("-f  {file} --turns={turns}").unwrap());
        let way = Way { arguments, input_file: Some("my board".into()), ..Way::default() };
        let feed = fed(&way, 6);
        assert_eq!(feed.arguments, ["-f", "my board", "--turns=7"]);
        assert_eq!((feed.standard_input(), &feed.files[..]), ("", &["my board".into()][..]));
        let only_turns = Way { arguments: Template::parse("{turns}").ok(), ..Way::default() };
        assert_eq!(fed(&only_turns, 6).standard_input(), "111\n111\n");
    }

    #[test]
    fn a_file_stays_inside_the_folder() {
        assert_eq!(parse_file_name("./data/in.txt").unwrap(), Path::new("data/in.txt"));
        for name in ["", ".", "../in.txt", "a/../../b", "/etc/passwd", "data/", "a\0b"] {
            assert!(parse_file_name(name).is_err(), "{name}");
        }
    }
}
