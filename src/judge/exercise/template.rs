//! What is typed into a program with a menu.

use super::grid::Draft;
use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::words::{Value, msg};

/// What `{file}` stands for. It fits the eight and three letters of the oldest Pascal habits.
pub const BOARD_FILE: &str = "board.txt";
/// The menu of the Life practical: load a file, simulate, step by step, leave.
pub const PRACTICAL: &str = r"3\n{file}\n2\n{turns}\n{x}\n{y}\n{z}\n1\n0\n";
const MOST_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    File,
    Board,
    Rows,
    Columns,
    Turns,
    X,
    Y,
    Z,
}

const BLANKS: [(&str, Blank); 8] = [
    ("{file}", Blank::File),
    ("{board}", Blank::Board),
    ("{rows}", Blank::Rows),
    ("{columns}", Blank::Columns),
    ("{turns}", Blank::Turns),
    ("{x}", Blank::X),
    ("{y}", Blank::Y),
    ("{z}", Blank::Z),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    Typed(char),
    Blank(Blank),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template(Vec<Piece>);

impl Template {
    pub fn read(typed: &str) -> Result<Self> {
        if typed.len() > MOST_BYTES {
            return Err(Error::Limit(msg!("template-too-long", bytes = MOST_BYTES)));
        }
        let mut pieces = Vec::new();
        let mut rest = typed;
        while let Some(first) = rest.chars().next() {
            let (piece, length) = match first {
                '\\' => (Piece::Typed(escaped(rest)?), 2),
                '{' | '}' => {
                    blank_at(rest).map(|(name, blank)| (Piece::Blank(blank), name.len()))?
                }
                _ => (Piece::Typed(first), first.len_utf8()),
            };
            pieces.push(piece);
            rest = &rest[length..];
        }
        let template = Self(pieces);
        if !template.has(Blank::File) && !template.has(Blank::Board) {
            return Err(Error::Invalid(msg!(
                "template-without-board",
                file = "{file}",
                board = "{board}"
            )));
        }
        Ok(template)
    }

    /// All that can be filled in, for a message.
    pub fn blanks() -> Value {
        Value::joined(BLANKS.map(|(name, _)| name), " ")
    }

    pub fn has(&self, blank: Blank) -> bool {
        self.0.contains(&Piece::Blank(blank))
    }

    /// The name of the first of these that it has.
    pub fn first_of(&self, blanks: &[Blank]) -> Option<&'static str> {
        BLANKS
            .into_iter()
            .find(|&(_, blank)| blanks.contains(&blank) && self.has(blank))
            .map(|(name, _)| name)
    }

    /// The result ends its last line, as a person would.
    pub fn fill(&self, draft: &Draft, board: &str) -> String {
        let [x, y, z] = draft.rule.as_xyz().unwrap_or_default();
        let mut typed = String::new();
        for (index, piece) in self.0.iter().enumerate() {
            let ends_line = self.0.get(index + 1) == Some(&Piece::Typed('\n'));
            typed += &match piece {
                Piece::Typed(character) => character.to_string(),
                Piece::Blank(Blank::File) => BOARD_FILE.into(),
                // An empty line would be taken for the answer to the next question.
                Piece::Blank(Blank::Board) if ends_line => {
                    board.strip_suffix('\n').unwrap_or(board).into()
                }
                Piece::Blank(Blank::Board) => board.into(),
                Piece::Blank(Blank::Rows) => draft.cases[0].height().to_string(),
                Piece::Blank(Blank::Columns) => draft.cases[0].width.to_string(),
                Piece::Blank(Blank::Turns) => draft.turns.unwrap_or_default().to_string(),
                Piece::Blank(Blank::X) => x.to_string(),
                Piece::Blank(Blank::Y) => y.to_string(),
                Piece::Blank(Blank::Z) => z.to_string(),
            };
        }
        if typed.ends_with('\n') { typed } else { typed + "\n" }
    }
}

fn escaped(rest: &str) -> Result<char> {
    match rest.as_bytes().get(1) {
        Some(b'n') => Ok('\n'),
        Some(b't') => Ok('\t'),
        Some(&same @ (b'\\' | b'{' | b'}')) => Ok(same.into()),
        _ => Err(Error::Invalid(msg!(
            "template-unknown-escape",
            found = quoted(&rest.chars().take(2).collect::<String>())
        ))),
    }
}

fn blank_at(rest: &str) -> Result<(&'static str, Blank)> {
    BLANKS.into_iter().find(|(name, _)| rest.starts_with(name)).ok_or_else(|| {
        let found = quoted(
            rest.split_inclusive('}')
                .next()
                .and_then(|part| part.split('\\').next())
                .unwrap_or(rest),
        );
        Error::Invalid(msg!(
            "template-unknown-blank",
            found,
            blanks = Value::any_of(BLANKS.map(|(name, _)| name))
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::super::grid::{Cell, Grid};
    use super::*;

    fn filled(template: &str) -> String {
        let cases = vec![Grid::from_fn(3, 2, |_, _| Cell::of_life(true))];
        let draft = Draft { cases, rule: "4,1,5".parse().unwrap(), turns: Some(7) };
        Template::read(template)
            .map_or_else(|error| error.to_string(), |read| read.fill(&draft, "111\n111\n"))
    }

    #[test]
    fn every_blank_is_filled_and_the_board_ends_in_one_line_end() {
        assert_eq!(filled(PRACTICAL), "3\nboard.txt\n2\n7\n4\n1\n5\n1\n0\n");
        assert_eq!(filled(r"{rows} {columns}\n{board}\nq"), "2 3\n111\n111\nq\n");
        assert_eq!(filled("é\n{board}\\{\\\\"), "é\n111\n111\n{\\\n");
    }

    #[test]
    fn a_refusal_names_the_part_that_is_wrong() {
        let refusals = [
            (r"{file}\n{turn}\n", "\"{turn}\""),
            (r"{file\n2", "\"{file\""),
            (r"{file}}", "\"}\""),
            (r"{file}\é", "\"\\é\""),
            (r"{file}\", "\"\\\""),
            (r"1\n2\n", "{file} or {board}"),
        ];
        for (template, named) in refusals {
            assert!(filled(template).contains(named), "{}", filled(template));
        }
    }
}
