//! Templates of what is typed into a program that has a menu.

use strum::VariantArray;

use super::draft::InputDraft;
use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::words::{Value, msg};

/// The name that `{file}` stands for. It is short enough for a Pascal program that expects a DOS
/// name.
pub const BOARD_FILE: &str = "board.txt";
/// The menu of the Life practical: load a file, simulate, step by step, and quit.
pub const PRACTICAL_MENU: &str = r"3\n{file}\n2\n{turns}\n{x}\n{y}\n{z}\n1\n0\n";
const MAX_BYTES: usize = 4096;

/// A part of a template that is filled in for each input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", prefix = "{", suffix = "}")]
pub enum Placeholder {
    File,
    Board,
    Rows,
    Columns,
    Turns,
    X,
    Y,
    Z,
}

impl Placeholder {
    /// The placeholders for the size of a board.
    pub const SIZE: [Self; 2] = [Self::Rows, Self::Columns];
    /// The placeholders for the three numbers of the practical's rule.
    pub const RULE: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// Returns the placeholder as it is typed, such as `{file}`.
    fn name(self) -> &'static str {
        self.into()
    }

    fn names() -> impl Iterator<Item = &'static str> {
        Self::VARIANTS.iter().map(|placeholder| placeholder.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TemplatePiece {
    Literal(char),
    Placeholder(Placeholder),
}

/// The keys to type into a program's menu, with placeholders for what depends on the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuTemplate(Vec<TemplatePiece>);

impl MenuTemplate {
    /// Parses a template as the user types it, and refuses one that never gives the board.
    pub fn parse(typed: &str) -> Result<Self> {
        if typed.len() > MAX_BYTES {
            return Err(Error::Limit(msg!("template-too-long", bytes = MAX_BYTES)));
        }
        let mut pieces = Vec::new();
        let mut rest = typed;
        while let Some(first) = rest.chars().next() {
            let (piece, length) = match first {
                '\\' => (TemplatePiece::Literal(escaped(rest)?), 2),
                '{' | '}' => {
                    let placeholder = leading_placeholder(rest)?;
                    (TemplatePiece::Placeholder(placeholder), placeholder.name().len())
                }
                _ => (TemplatePiece::Literal(first), first.len_utf8()),
            };
            pieces.push(piece);
            rest = &rest[length..];
        }
        let template = Self(pieces);
        if !template.has(Placeholder::File) && !template.has(Placeholder::Board) {
            let problem = msg!("template-without-board", file = "{file}", board = "{board}");
            return Err(Error::Invalid(problem));
        }
        Ok(template)
    }

    /// Lists every placeholder, for a message.
    pub fn placeholder_list() -> Value {
        Value::joined(Placeholder::names(), " ")
    }

    pub fn has(&self, placeholder: Placeholder) -> bool {
        self.0.contains(&TemplatePiece::Placeholder(placeholder))
    }

    /// Returns what is typed for `draft`, whose cases are written as `board`. The last line is
    /// always ended, as a person would end it.
    pub fn fill(&self, draft: &InputDraft, board: &str) -> String {
        let [x, y, z] = draft.rule.as_xyz().unwrap_or_default();
        let mut typed = String::new();
        for (index, piece) in self.0.iter().enumerate() {
            let ends_line = self.0.get(index + 1) == Some(&TemplatePiece::Literal('\n'));
            typed += &match piece {
                TemplatePiece::Literal(character) => character.to_string(),
                TemplatePiece::Placeholder(placeholder) => match placeholder {
                    Placeholder::File => BOARD_FILE.into(),
                    // An empty line would be taken for the answer to the next question.
                    Placeholder::Board if ends_line => {
                        board.strip_suffix('\n').unwrap_or(board).into()
                    }
                    Placeholder::Board => board.into(),
                    Placeholder::Rows => draft.cases[0].height().to_string(),
                    Placeholder::Columns => draft.cases[0].width.to_string(),
                    Placeholder::Turns => draft.turns.unwrap_or_default().to_string(),
                    Placeholder::X => x.to_string(),
                    Placeholder::Y => y.to_string(),
                    Placeholder::Z => z.to_string(),
                },
            };
        }
        if typed.ends_with('\n') { typed } else { typed + "\n" }
    }
}

/// Returns the character that the backslash at the start of `rest` stands for.
fn escaped(rest: &str) -> Result<char> {
    match rest.as_bytes().get(1) {
        Some(b'n') => Ok('\n'),
        Some(b't') => Ok('\t'),
        Some(&same @ (b'\\' | b'{' | b'}')) => Ok(same.into()),
        _ => {
            let found = quoted(&rest.chars().take(2).collect::<String>());
            Err(Error::Invalid(msg!("template-unknown-escape", found)))
        }
    }
}

/// Returns the placeholder that `rest` begins with, or an error that lists the known placeholders.
fn leading_placeholder(rest: &str) -> Result<Placeholder> {
    if let Some(known) = Placeholder::VARIANTS.iter().find(|known| rest.starts_with(known.name())) {
        return Ok(*known);
    }
    // The refusal quotes up to the closing brace, or up to the next escape if that comes sooner.
    let braced = rest.split_inclusive('}').next().unwrap_or(rest);
    let found = quoted(braced.split('\\').next().unwrap_or(braced));
    let blanks = Value::any_of(Placeholder::names());
    Err(Error::Invalid(msg!("template-unknown-blank", found, blanks)))
}

#[cfg(test)]
mod tests {
    use super::super::draft::{DraftBoard, DraftCell};
    use super::*;

    fn filled(template: &str) -> String {
        let cases = vec![DraftBoard::from_fn(3, 2, |_, _| DraftCell::of_life(true))];
        let draft = InputDraft { cases, rule: "4,1,5".parse().unwrap(), turns: Some(7) };
        MenuTemplate::parse(template)
            .map_or_else(|error| error.to_string(), |read| read.fill(&draft, "111\n111\n"))
    }

    #[test]
    fn every_blank_is_filled_and_the_board_ends_in_one_line_end() {
        assert_eq!(filled(PRACTICAL_MENU), "3\nboard.txt\n2\n7\n4\n1\n5\n1\n0\n");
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
