//! How a board is printed, as a value that can be shown, stored and given to the parser.

use serde::{Deserialize, Serialize};

use super::cutting::Cutting;
use super::symbol::{Symbol, SymbolBias, normalised};
use super::terminal::Colours;
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};

/// How the numbers or letters before the rows count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowLabels {
    Up,
    /// As `Up`, with a space more after a label of one digit.
    UpLeftAligned,
    /// As `Up`, with the label again after the row.
    UpOnBothSides,
    Down,
}

/// What the numbers above a board say of its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SizeHeading {
    RowsFirst,
    WidthFirst,
    OneSide,
}

/// How a board of any size is printed. A row is its label, `left`, its cells and `right`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The dead and the live symbol. A board of one state leaves the other to be learned.
    pub symbols: [Option<Symbol>; 2],
    /// Several marks that all stand for the same state, which only a user can know.
    pub synonyms: String,
    /// Whether the colours of marks count. The background of a blank always does.
    pub by_colour: bool,
    pub cutting: Cutting,
    /// Whether dead cells are blank, and a row may end at its last live cell.
    pub is_stripped: bool,
    pub labels: Option<RowLabels>,
    /// The marks before and after the cells of a row, without any spaces among them.
    pub left: String,
    pub right: String,
    /// Whether words may stand to the right of a row, such as a count of live cells.
    pub has_notes: bool,
    /// Whether a ring of cells surrounds the board, and is no part of it.
    pub has_ring: bool,
    /// Whether a ruled or empty line parts each row from the next.
    pub is_spaced: bool,
    /// The mark between the rows, if they all stand on one line.
    pub row_separator: Option<char>,
    pub heading: Option<SizeHeading>,
}

impl Layout {
    /// Lists the symbols that are known, the dead one first.
    pub fn known(&self) -> impl Iterator<Item = &Symbol> {
        self.symbols.iter().flatten()
    }

    pub fn has_both_symbols(&self) -> bool {
        self.known().count() == 2
    }

    /// Whether both symbols are known, and neither is made of spaces.
    pub fn has_two_marks(&self) -> bool {
        self.known().filter(|symbol| !symbol.text.is_empty()).count() == 2
    }

    /// Returns how many cells a ring adds on each side of the board.
    pub fn ring_cells(&self) -> usize {
        self.has_ring.into()
    }

    /// Whether the same stands around the cells of a row in both layouts.
    pub fn is_framed_like(&self, other: &Self) -> bool {
        (self.labels, &self.left, &self.right) == (other.labels, &other.left, &other.right)
    }

    /// Whether nothing shows of the second symbol, or of the first.
    pub fn is_blank(&self, is_second: bool) -> bool {
        self.symbols[usize::from(is_second)].as_ref().is_some_and(Symbol::is_blank)
    }

    /// Whether nothing but colours tells the symbols apart.
    pub fn differs_by_colour(&self) -> bool {
        let is_coloured = self.known().any(|symbol| symbol.colours != Colours::default());
        is_coloured && self.known().all(|one| self.known().all(|other| one.text == other.text))
    }

    /// Whether a whole cell's worth of spaces, or more, is taken for a margin.
    pub fn is_indented(&self) -> bool {
        let after_label = usize::from(self.labels.is_some());
        matches!(self.cutting, Cutting::Columns { margin, pitch, .. } if margin >= pitch + after_label)
    }

    pub fn has_blank(&self) -> bool {
        self.known().any(Symbol::is_blank)
    }

    /// Whether anything shows of the cells.
    pub fn has_ink(&self) -> bool {
        self.known().any(|symbol| !symbol.is_blank())
    }

    /// Whether a symbol is drawn with `mark`.
    pub fn draws_with(&self, mark: char) -> bool {
        self.known().any(|symbol| symbol.text.contains(mark))
    }

    /// Whether a side of the rows is drawn with one of the symbols. A label's own dot is no side.
    pub fn has_symbol_for_side(&self) -> bool {
        let left = self.left.chars().skip(self.labels.is_some().into());
        let is_symbol = |mark| self.known().any(|symbol| symbol.core().contains(mark));
        left.chain(self.right.chars()).any(is_symbol)
    }

    /// Returns which symbol `--alive` names: as a whole, by its colours, or as one of its marks.
    pub fn named_symbol(&self, alive: &str) -> Option<usize> {
        let by_colour = self.differs_by_colour();
        let is_word = alive.len() > 1 && SymbolBias::of(alive.trim()) != SymbolBias::Unknown;
        let is_named = |symbol: &Symbol| match symbol.core() {
            "" => alive.trim().is_empty(),
            core if symbol.is_mark() && !is_word => alive.contains(core),
            core => normalised(core).eq_ignore_ascii_case(normalised(alive.trim())),
        };
        let exact = self.known().position(|symbol| symbol.name(by_colour) == alive);
        if by_colour { exact } else { exact.or(self.known().position(is_named)) }
    }

    /// Says in one sentence how a board is printed.
    pub fn describe(&self) -> Message {
        let symbols = match self.symbols.each_ref().map(|symbol| symbol.as_ref()) {
            [Some(dead), Some(live)] => {
                msg!("layout-symbols", live = live.message(), dead = dead.message())
            }
            [Some(dead), None] => msg!("layout-only-dead", dead = dead.message()),
            [None, Some(live)] => msg!("layout-only-live", live = live.message()),
            [None, None] => msg!("layout-any-symbols"),
        };
        let mut parts = vec![symbols];
        match self.cutting {
            Cutting::Marks(_) | Cutting::Columns { pitch: 1, .. } => {}
            Cutting::Columns { pitch, .. } => parts.push(msg!("layout-pitch", pitch)),
            Cutting::Words => parts.push(msg!("layout-spaces")),
            Cutting::Fields('\t') => parts.push(msg!("layout-tabs")),
            Cutting::Fields(mark) => {
                parts.push(msg!("layout-separator", mark = quoted(&mark.to_string())));
            }
        }
        if self.labels.is_some() {
            parts.push(msg!("layout-labels"));
        }
        match [&self.left, &self.right].map(|side| (!side.is_empty()).then(|| quoted(side))) {
            [Some(left), Some(right)] => parts.push(msg!("layout-sides", left, right)),
            [Some(left), None] => parts.push(msg!("layout-left", left)),
            [None, Some(right)] => parts.push(msg!("layout-right", right)),
            [None, None] => {}
        }
        parts.extend(self.has_notes.then(|| msg!("layout-notes")));
        parts.extend(self.has_ring.then(|| msg!("layout-ring")));
        parts.extend(self.is_spaced.then(|| msg!("layout-spaced")));
        if self.row_separator.is_some_and(|mark| mark != '\n') {
            parts.push(msg!("layout-one-line"));
        }
        parts.extend(self.heading.map(|heading| match heading {
            SizeHeading::RowsFirst => msg!("layout-rows-first"),
            SizeHeading::WidthFirst => msg!("layout-width-first"),
            SizeHeading::OneSide => msg!("layout-one-side"),
        }));
        Message::verbatim(Value::joined(parts, ", "))
    }
}
