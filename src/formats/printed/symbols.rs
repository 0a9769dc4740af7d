//! Which of two symbols is the live one.

/// What a symbol stands for when nothing else is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SymbolBias {
    /// Nobody draws a live cell with it.
    Blank,
    /// Dead beside a mark, but it may be the live one among blanks, as `0` among spaces.
    Hollow,
    Mark,
    Alive,
}

const BLANK_MARKS: [&str; 11] = [" ", ".", "-", "_", "·", "∙", "⋅", "–", "—", "~", "░"];
const DEAD_WORDS: [&str; 6] = ["false", "dead", "muerta", "muerto", "morta", "no"];
const HOLLOW_MARKS: [&str; 7] = ["0", "□", "◻", "◻\u{fe0f}", "▫", "☐", "○"];
const LIVE_MARKS: [&str; 9] = ["1", "█", "■", "◼", "◼\u{fe0f}", "▪", "●", "▓", "•"];
const LIVE_WORDS: [&str; 6] = ["true", "alive", "live", "viva", "vivo", "yes"];

pub fn leaning(symbol: &str) -> SymbolBias {
    let is_in = |list: &[&str]| {
        list.iter().any(|known| known.eq_ignore_ascii_case(symbol.trim()) || *known == symbol)
    };
    if is_in(&BLANK_MARKS) || is_in(&DEAD_WORDS) {
        SymbolBias::Blank
    } else if is_in(&HOLLOW_MARKS) {
        SymbolBias::Hollow
    } else if is_in(&LIVE_MARKS) || is_in(&LIVE_WORDS) {
        SymbolBias::Alive
    } else {
        SymbolBias::Mark
    }
}

/// Its index, unless people use the pair both ways round, as they do `X` with `O`, `⬛` with `⬜` and
/// a space with `0`.
pub fn which_is_alive(symbols: [&str; 2]) -> Option<usize> {
    let leanings = symbols.map(leaning);
    let livelier = usize::from(leanings[1] > leanings[0]);
    match (leanings[1 - livelier], leanings[livelier]) {
        (SymbolBias::Blank, SymbolBias::Blank) if symbols.contains(&" ") => None,
        (SymbolBias::Blank, SymbolBias::Hollow) => None,
        (dead, live) => (dead < live).then_some(livelier),
    }
}

/// One spelling for what is the same to a reader: `1`, `1.`, `1,0` and `1.000e+00`; `True` and
/// `TRUE`.
pub fn normalised(word: &str) -> &str {
    if word.len() == 1 {
        return word;
    }
    let is_word = |truth: &&str| truth.eq_ignore_ascii_case(word);
    if let Some(truth) = ["true", "false"].into_iter().find(is_word) {
        return truth;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_pairs_are_decided() {
        let with_blanks = [["-", "x"], ["_", "#"], [" ", "*"], [".", "o"], ["false", "true"]];
        let with_hollows = [["0", "1"], ["□", "■"], ["0", "X"]];
        for [dead, live] in with_blanks.into_iter().chain(with_hollows) {
            assert_eq!(which_is_alive([dead, live]), Some(1), "{dead} {live}");
            assert_eq!(which_is_alive([live, dead]), Some(0), "{live} {dead}");
        }
        for pair in [["X", "O"], ["⬛", "⬜"], [" ", "0"], [".", "0"], [" ", "."]] {
            assert_eq!(which_is_alive(pair), None, "{pair:?}");
        }
    }

    #[test]
    fn numbers_are_normalised_only_if_they_are_0_or_1() {
        let words = ["1.", "0,00", "1.0E+00", "1.5", "1.0e+01", "10", "FALSE"];
        assert_eq!(words.map(normalised), ["1", "0", "1", "1.5", "1.0e+01", "10", "false"]);
    }
}
