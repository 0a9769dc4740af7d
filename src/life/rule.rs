//! Which neighbour counts give birth and survival, and the ways to spell that.

use std::fmt;

use crate::error::{Error, Result};
use crate::text::quoted;
use crate::words::{Message, Value, msg};

/// A Life rule: the numbers of live neighbours with which a cell is born, and with which it survives.
///
/// It parses from `3,2,3`, `B36/S23`, `b3s23`, `S23/B3`, `23/3` or `Life`, and prints as `B3/S23`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    born: Counts,
    survive: Counts,
}

/// A set of neighbour counts, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts(u16);

impl Counts {
    const fn of(digits: &str) -> Option<Self> {
        let (mut set, mut rest) = (0, digits.as_bytes());
        while let [digit @ b'0'..=b'8', tail @ ..] = rest {
            set |= 1 << (*digit - b'0');
            rest = tail;
        }
        if rest.is_empty() { Some(Self(set)) } else { None }
    }

    fn contains(self, count: u8) -> bool {
        self.0 >> count & 1 == 1
    }

    fn iter(self) -> impl Iterator<Item = u8> {
        (0..=8).filter(move |&count| self.contains(count))
    }

    /// The least and the greatest, if every count between them is there too.
    fn as_range(self) -> Option<(u8, u8)> {
        let (low, high) = (self.iter().next()?, self.iter().last()?);
        (self.0.count_ones() == u32::from(high - low) + 1).then_some((low, high))
    }

    /// `exactly 3`, `2 or 3`, `1 to 5`; nothing for the empty set.
    pub fn in_words(self) -> Option<Message> {
        self.iter().next()?;
        Some(match self.as_range() {
            Some((count, high)) if count == high => msg!("life-counts-exactly", count),
            Some((low, high)) if high - low > 1 => msg!("life-counts-range", low, high),
            _ => Message::verbatim(Value::any_of(self.iter())),
        })
    }
}

impl Rule {
    /// Conway's Life: `3,2,3`, or `B3/S23`.
    pub const CONWAY: Self = Self::known("3", "23");

    const WITHOUT_DEATH: Self = Self::known("3", "012345678");

    /// By the names that can be typed. People are shown their [titles](Self::title).
    pub(crate) const PRESETS: [(&'static str, Self); 9] = [
        ("Conway's Life", Self::CONWAY),
        ("HighLife", Self::known("36", "23")),
        ("Day & Night", Self::known("3678", "34678")),
        ("Seeds", Self::known("2", "")),
        ("Maze", Self::known("3", "12345")),
        ("Life without death", Self::WITHOUT_DEATH),
        ("2x2", Self::known("36", "125")),
        ("Diamoeba", Self::known("35678", "5678")),
        ("Replicator", Self::known("1357", "1357")),
    ];

    /// Only for constants, where a wrong digit stops the build.
    const fn known(born: &str, survive: &str) -> Self {
        Self { born: Counts::of(born).unwrap(), survive: Counts::of(survive).unwrap() }
    }

    /// Born with exactly `x` live neighbours, surviving with `y` to `z`.
    pub(crate) fn from_xyz(numbers: [u8; 3]) -> Result<Self> {
        Self::from_numbers(numbers).map_err(|refusal| Error::Invalid(refusal.message()))
    }

    fn from_numbers([x, y, z]: [u8; 3]) -> Result<Self, Refusal> {
        if x.max(y).max(z) > 8 {
            Err(Refusal::NumberPastEight)
        } else if y > z {
            Err(Refusal::BackwardRange)
        } else {
            Ok(Self { born: Counts(1 << x), survive: Counts((2 << z) - (1 << y)) })
        }
    }

    pub(crate) fn as_xyz(self) -> Option<[u8; 3]> {
        let ((x, last), (y, z)) = (self.born.as_range()?, self.survive.as_range()?);
        (x == last).then_some([x, y, z])
    }

    /// The counts that leave a cell alive, by whether it is alive now.
    pub(crate) fn counts_for(self, alive: bool) -> Counts {
        if alive { self.survive } else { self.born }
    }

    /// The rule itself. Kernels and explanations all derive from this.
    pub(crate) fn next(self, alive: bool, live_neighbours: u8) -> bool {
        self.counts_for(alive).contains(live_neighbours)
    }

    /// With B0, empty space comes alive.
    pub(crate) fn has_b0(self) -> bool {
        self.next(false, 0)
    }

    /// The name of a preset, for people.
    pub(crate) fn title(self) -> Option<Message> {
        match self {
            Self::CONWAY => Some(msg!("life-rule-conway")),
            Self::WITHOUT_DEATH => Some(msg!("life-rule-without-death")),
            _ => Self::PRESETS.iter().find(|(_, rule)| *rule == self).map(|(name, _)| Message::verbatim(*name)),
        }
    }

    /// Two sentences: birth, then survival.
    pub(crate) fn in_words(self) -> Message {
        let birth = match self.born.in_words() {
            Some(_) if self.born.as_range() == Some((1, 1)) => msg!("life-birth-with-one"),
            Some(counts) => msg!("life-birth", counts),
            None => msg!("life-birth-never"),
        };
        let survival = match self.survive.in_words() {
            Some(counts) => msg!("life-survival", counts),
            None => msg!("life-survival-never"),
        };
        Message::verbatim(Value::joined([birth, survival], " "))
    }

    /// For those who give Conway's numbers in the order in which books tell them.
    pub(crate) fn hint(self) -> Option<Message> {
        (self.as_xyz() == Some([2, 3, 3])).then(|| msg!("life-rule-order-hint"))
    }

    fn from_letters(text: &str) -> Option<Self> {
        let parts = |first: char, second: char| {
            let rest = text.strip_prefix(first)?;
            // Golly takes `B3/23` too.
            let (one, other) = rest.split_once(second).or(rest.split_once('/')).unwrap_or((rest, ""));
            Some((one.strip_suffix(['/', '_']).unwrap_or(one), other))
        };
        let (born, survive) = parts('b', 's')
            .or_else(|| parts('s', 'b').or(text.split_once('/')).map(|(survive, born)| (born, survive)))?;
        Some(Self { born: Counts::of(born)?, survive: Counts::of(survive)? })
    }
}

/// Why a text is no rule here. Most are families of rules that other programs run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    NumberPastEight,
    DigitPastEight,
    BackwardRange,
    WithEdges,
    HistoryStates,
    Generations,
    OtherNeighbourhood,
    NonTotalistic,
    LargerThanLife,
    Unrecognised,
}

impl Refusal {
    /// `text` is in lower case and has no spaces.
    fn of_letters(text: &str) -> Self {
        let counts_first = text.trim_start_matches(['b', 's', '/']).starts_with(|c: char| c.is_ascii_digit());
        if text.contains(':') {
            Self::WithEdges
        } else if text.ends_with("history") || text.ends_with("super") {
            Self::HistoryStates
        } else if counts_first && (text.matches('/').count() == 2 || text.contains(['g'])) {
            Self::Generations
        } else if counts_first && text.ends_with(['h', 'v']) {
            Self::OtherNeighbourhood
        } else if text.starts_with("map") || counts_first && text.contains(|c| "cekainyqjrtwz".contains(c)) {
            Self::NonTotalistic
        } else if text.starts_with('r') && text.contains(",c") {
            Self::LargerThanLife
        } else if counts_first && text.contains('9') {
            Self::DigitPastEight
        } else {
            Self::Unrecognised
        }
    }

    fn message(self) -> Message {
        match self {
            Self::NumberPastEight => msg!("life-refusal-number"),
            Self::DigitPastEight => msg!("life-refusal-digit"),
            Self::BackwardRange => msg!("life-refusal-range"),
            Self::WithEdges => msg!("life-refusal-edges"),
            Self::HistoryStates => msg!("life-refusal-history"),
            Self::Generations => msg!("life-refusal-generations"),
            Self::OtherNeighbourhood => msg!("life-refusal-neighbourhood"),
            Self::NonTotalistic => msg!("life-refusal-non-totalistic"),
            Self::LargerThanLife => msg!("life-refusal-larger"),
            Self::Unrecognised => msg!("life-refusal-unrecognised"),
        }
    }
}

impl Rule {
    pub(crate) fn read(typed: &str) -> Result<Self> {
        let refuse =
            |why: Refusal| Error::Invalid(msg!("life-rule-refused", rule = quoted(typed.trim()), why = why.message()));
        let numbers = typed.trim().trim_matches(['(', ')']).split([',', ';', ' ']).filter(|part| !part.is_empty());
        let numbers: Option<Vec<u8>> = numbers.map(|part| part.parse().ok()).collect();
        if let Some(&[x, y, z]) = numbers.as_deref() {
            return Self::from_numbers([x, y, z]).map_err(refuse);
        }
        let squeezed = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
        let text = squeezed(typed);
        if ["life", "conway"].contains(&text.as_str()) {
            return Ok(Self::CONWAY);
        }
        let preset = Self::PRESETS.iter().find(|(name, _)| squeezed(name) == text).map(|(_, rule)| *rule);
        preset.or_else(|| Self::from_letters(&text)).ok_or_else(|| refuse(Refusal::of_letters(&text)))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let digits = |counts: Counts| counts.iter().map(|count| char::from(b'0' + count)).collect::<String>();
        write!(out, "B{}/S{}", digits(self.born), digits(self.survive))
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn spellings() {
        let spellings = [
            ("3,2,3", "B3/S23"),
            ("(3, 2, 3)", "B3/S23"),
            ("2,3,3", "B2/S3"),
            ("0,0,8", "B0/S012345678"),
            ("b3s23", "B3/S23"),
            ("S23/B36", "B36/S23"),
            ("23/36", "B36/S23"),
            ("/2", "B2/S"),
            ("B2/S", "B2/S"),
            ("B234", "B234/S"),
            ("Life", "B3/S23"),
            ("highlife", "B36/S23"),
        ];
        for (typed, rule) in spellings {
            assert_eq!(typed.parse::<Rule>().unwrap().to_string(), rule, "{typed}");
        }
    }

    #[test]
    fn refusals_name_the_rule_and_the_cause() {
        let refusals = [
            ("3,4,2", "greater"),
            ("9,2,3", "0 to 8"),
            ("B9/S23", "0 to 8"),
            ("banana", "expected"),
            ("", "expected"),
            ("345/2/4", "Generations"),
            ("B2/S/C3", "Generations"),
            ("B2c3c/S", "non-totalistic"),
            ("B2/S34H", "hexagonal"),
            ("LifeHistory", "history"),
        ];
        for (typed, cause) in refusals {
            let message = typed.parse::<Rule>().unwrap_err().to_string();
            assert!(message.contains(typed) && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn words() {
        let expected = "A dead cell is born with exactly 3 live neighbours. A live cell survives with 2 or 3.";
        assert_eq!(Rule::CONWAY.in_words().to_string(), expected);
        let counts = |digits| Counts::of(digits).unwrap().in_words().unwrap();
        assert_eq!(counts("3678").to_string(), "3, 6, 7 or 8");
        assert_eq!(Language::Spanish.say(counts("3678")), "3, 6, 7 u 8");
        assert_eq!(counts("12345").to_string(), "1 to 5");
        let lonely = "A dead cell is born with exactly 1 live neighbour. Every live cell dies.";
        assert_eq!(Rule::known("1", "").in_words().to_string(), lonely);
    }

    #[test]
    fn english_titles_are_the_names_that_can_be_typed() {
        for (name, rule) in Rule::PRESETS {
            assert_eq!(rule.title().unwrap().to_string(), name);
        }
        assert_eq!(Rule::known("1", "").title(), None);
    }
}
