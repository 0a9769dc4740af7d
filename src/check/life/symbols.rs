//! What a program draws its dead and its live cells with.

use std::rc::Rc;

use crate::formats::printed::{SymbolBias, leaning};

/// Single marks that people draw live cells with, and dead ones only beside another mark.
const USUALLY_LIVE: &str = "*#XxOo@+";

/// Dead, then live. A board of one colour leaves the other to be learned later.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Symbols(pub [Option<Rc<str>>; 2]);

/// The mark that a wide cell such as `[*]` or `██` is drawn with.
fn core(symbol: &str) -> &str {
    let inner = symbol.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
    let symbol = inner.filter(|inner| !inner.is_empty()).unwrap_or(symbol);
    match symbol.chars().next() {
        Some(first) if symbol.chars().count() < 4 && symbol.chars().all(|c| c == first) => {
            &symbol[..first.len_utf8()]
        }
        _ => symbol,
    }
}

/// Whether it is well known as a cell, whichever program prints it.
pub fn is_usual(symbol: &str) -> bool {
    symbol.len() == 1 && USUALLY_LIVE.contains(symbol)
        || ["⬛", "⬜"].contains(&symbol)
        || leaning(symbol) != SymbolBias::Mark && symbol != "no" && symbol != "yes"
}

/// Whether it could be a cell at all. On a tiny board, any word of a menu would otherwise pass for
/// a row.
pub fn is_believable(symbol: &str, cells: usize) -> bool {
    let mark = core(symbol);
    let is_never_a_cell = |c: char| c.is_control() || c.is_ascii_digit() || ":?=─━═".contains(c);
    let is_short = mark.chars().count() == 1
        || mark.chars().count() == 2 && !mark.contains(char::is_alphanumeric);
    is_usual(mark)
        || !mark.contains(is_never_a_cell)
            && (is_short || cells > 8 && mark.chars().all(char::is_alphabetic))
}

impl Symbols {
    pub fn state(&self, symbol: &str) -> Option<bool> {
        self.0.iter().position(|known| known.as_deref() == Some(symbol)).map(|index| index == 1)
    }

    pub fn has_mark(&self, mark: char) -> bool {
        self.0.iter().flatten().any(|symbol| core(symbol).chars().eq([mark]))
    }

    pub fn are_complete(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    pub fn dead_is_blank(&self) -> bool {
        self.state(" ") == Some(false)
    }

    pub fn are_digits(&self) -> bool {
        self.state("0").or(self.state("1")).is_some()
    }

    /// Whether nothing but spaces has been seen.
    pub fn are_invisible(&self) -> bool {
        self.dead_is_blank() && self.0[1].is_none()
    }

    /// Takes a new symbol for the `likely` state if that has none, or else for the other.
    pub fn learn(&mut self, symbol: &str, likely: bool) -> Option<bool> {
        let alive =
            [likely, !likely].into_iter().find(|&alive| self.0[usize::from(alive)].is_none())?;
        self.0[usize::from(alive)] = Some(symbol.into());
        Some(alive)
    }

    /// Whether a person would read them this way round, having seen the `earlier` ones in another
    /// case.
    pub fn are_plausible(&self, earlier: &Self) -> bool {
        let agrees =
            |alive: bool| Some(earlier.state(self.0[usize::from(alive)].as_deref()?)? == alive);
        let agreement = [agrees(false), agrees(true)];
        if agreement.contains(&Some(false)) {
            return false;
        }
        match self.0.each_ref().map(|symbol| symbol.as_deref().map(core)) {
            [Some(dead), Some(live)] => {
                let suits_a_one = live != "1" || leaning(dead) < SymbolBias::Mark;
                live != " " && leaning(dead) <= leaning(live) && suits_a_one
            }
            _ if agreement.contains(&Some(true)) => true,
            [Some(dead), None] => leaning(dead) < SymbolBias::Alive && !USUALLY_LIVE.contains(dead),
            [None, Some(live)] => leaning(live) >= SymbolBias::Mark,
            [None, None] => true,
        }
    }
}
