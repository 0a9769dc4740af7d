//! What a cell looks like, and which state people usually mean by it.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::page::{CLOSING, OPENING};
use super::terminal::Colours;
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// The most characters of a cell that is no word.
pub const WIDEST_CELL: usize = 5;
const FAINT: &str = ". - _ · ∙ ⋅ – — ~ ░ false falso fals falsch faux dead muerta muerto morta no";
const HOLLOW: &str = "0 □ ◻ ◻\u{fe0f} ▫ ☐ ○";
const SOLID: &str = "1 █ ■ ◼ ◼\u{fe0f} ▪ ● ▓ • true verdadero verdadeiro cert vero wahr vrai \
    alive live viva vivo yes";

/// The look of a cell: a run of characters, which is empty for a blank, and its colours.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbol {
    pub text: String,
    pub colours: Colours,
}

/// What a symbol stands for where no right board is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SymbolBias {
    /// Nobody draws a live cell with it.
    Faint,
    /// It is dead beside a mark, but may be alive among blanks, as `0` is among spaces.
    Hollow,
    Unknown,
    Solid,
}

impl SymbolBias {
    pub fn of(word: &str) -> Self {
        let word = normalised(word);
        let is_in = |list: &str| list.split(' ').any(|known| known.eq_ignore_ascii_case(word));
        match word {
            _ if word.is_empty() || is_in(FAINT) => Self::Faint,
            _ if is_in(HOLLOW) => Self::Hollow,
            _ if is_in(SOLID) => Self::Solid,
            _ => Self::Unknown,
        }
    }
}

impl Symbol {
    /// Whether nothing shows of it.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the mark or the word that it is drawn with, such as `*` for `[*]` and for `**`.
    pub fn core(&self) -> &str {
        let inner = self.text.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(CLOSING));
        let barred = self.text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let inner = inner.or(barred.filter(|mark| mark.chars().count() == 1));
        let text = inner.filter(|inner| !inner.is_empty()).unwrap_or(&self.text).trim();
        if text.len() < 2 {
            return text;
        }
        let first = text.graphemes(true).next().unwrap_or_default();
        if text.graphemes(true).all(|mark| mark == first) { first } else { text }
    }

    pub fn bias(&self) -> SymbolBias {
        let is_painted = self.text.is_empty() && !self.is_blank();
        if is_painted { SymbolBias::Unknown } else { SymbolBias::of(self.core()) }
    }

    /// Whether its core is no more than one character.
    pub fn is_mark(&self) -> bool {
        self.core().graphemes(true).nth(1).is_none()
    }

    pub fn is_word(&self) -> bool {
        !self.is_mark() && self.core().chars().all(char::is_alphabetic)
    }

    fn is_number(&self) -> bool {
        self.text.parse::<u8>().is_ok_and(|number| number.to_string() == self.text)
            || self.text == "-1"
            || self.text.contains(['.', ',']) && normalised(&self.text) != self.text
    }

    /// Whether anybody could print a cell so. Words and numbers need something between them.
    pub fn can_be_cell(&self, is_separated: bool) -> bool {
        let core = self.core();
        let length = self.text.graphemes(true).take(WIDEST_CELL + 1).count();
        if self.text.starts_with(' ') {
            return false;
        } else if self.is_mark() {
            let is_bracket = core.starts_with(OPENING) || core.starts_with(CLOSING);
            return length <= WIDEST_CELL && !is_bracket && !core.starts_with(char::is_control);
        }
        let is_figure = length <= 3 && !core.contains(|c: char| c.is_alphanumeric() || c == ' ');
        is_figure || is_separated && (self.is_word() || self.is_number())
    }

    /// Whether the two could be the states of one board. A word beside a number is a heading, and
    /// `.` beside `..` or `.*` is a row of narrower cells.
    pub fn can_pair_with(&self, other: &Self) -> bool {
        let both = [self, other];
        let [length, other_length] = both.map(|symbol| symbol.text.graphemes(true).count());
        if both.iter().any(|symbol| symbol.is_word()) {
            let is_known = both.iter().all(|symbol| symbol.bias() != SymbolBias::Unknown);
            both.iter().all(|symbol| symbol.text.chars().all(char::is_alphabetic))
                && (is_known || length.min(other_length) > 0)
        } else if self.text == other.text || length == 0 || other_length == 0 {
            true
        } else {
            both.iter().all(|symbol| symbol.is_number()) && self.core() != other.core()
                || !self.core().contains(|c| other.core().contains(c))
                    && (length == other_length || !self.is_mark() || !other.is_mark())
        }
    }

    /// Returns what `--alive` calls it.
    pub fn name(&self, by_colour: bool) -> String {
        match self.text.as_str() {
            _ if by_colour => self.colours.name(),
            "" => " ".into(),
            text => text.into(),
        }
    }

    pub fn message(&self) -> Message {
        let shape = match self.text.as_str() {
            "" => msg!("layout-blank"),
            text => Message::verbatim(quoted(text)),
        };
        if self.colours == Colours::default() {
            return shape;
        }
        msg!("layout-coloured", shape, colours = self.colours.name())
    }
}

/// Whether the second symbol is the live one by custom. There is no answer for a pair that people
/// use both ways round, as they do `X` with `O`, `⬛` with `⬜`, and a space with `0`.
pub fn is_second_alive(first: &Symbol, second: &Symbol) -> Option<bool> {
    let biases = [first.bias(), second.bias()];
    let is_faint_beside_hollow =
        biases.contains(&SymbolBias::Faint) && biases.contains(&SymbolBias::Hollow);
    (biases[0] != biases[1] && !is_faint_beside_hollow).then_some(biases[1] > biases[0])
}

/// Returns one spelling for what is the same to a reader: `1`, `1.`, `1,0` and `1.000e+00`; `True`
/// and `TRUE`.
pub fn normalised(word: &str) -> &str {
    let is_word = |truth: &&str| truth.eq_ignore_ascii_case(word);
    if let Some(truth) = ["true", "false"].into_iter().find(is_word) {
        return truth;
    }
    if word.ends_with(',') {
        return word;
    }
    let Some((whole @ ("0" | "1"), decimals)) = word.split_once(['.', ',']) else { return word };
    let exponent = decimals.trim_start_matches('0');
    let is_zero = |exponent: &str| exponent.parse() == Ok(0);
    if exponent.is_empty() || exponent.strip_prefix(['e', 'E']).is_some_and(is_zero) {
        whole
    } else {
        word
    }
}
