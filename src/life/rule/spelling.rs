//! Reads a rule in any of its notations, and writes it as Golly does.

use std::fmt;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::named::Named;
use super::shapes::Shape;
use super::table::{Neighbourhood, Patch, Table};
use super::{Family, Larger, Notation, Rule, is_file_name};
use crate::error::{Error, Result};
use crate::geometry::pos;
use crate::life::layers::MAX_STATES;
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::RequireNone)
        .with_decode_allow_trailing_bits(true),
);

impl Rule {
    pub(crate) fn read(typed: &str) -> Result<Self> {
        // A colon with no surface behind it means the plane, and so says nothing.
        let text = typed.trim().trim_end_matches(':');
        let read = Named::called(text).map_or_else(|| Self::spelled(text), |named| Ok(named.rule));
        read.map_err(|why| {
            Error::Invalid(msg!("life-rule-refused", rule = quoted(typed.trim()), why))
        })
    }

    /// The name of the file that `typed` asks for, unless it spells a rule. A well-known name may
    /// be a file's too.
    pub(crate) fn file_named(typed: &str) -> Option<&str> {
        let name = typed.trim().trim_end_matches(':');
        let lower = name.to_ascii_lowercase();
        let is_misspelled = lower.starts_with("map") && name.len() > 24;
        Some(name)
            .filter(|name| is_file_name(name) && !is_misspelled && Self::spelled(name).is_err())
    }

    /// Any notation but a name.
    pub(super) fn spelled(typed: &str) -> Result<Self, Message> {
        let numbers =
            typed.trim_matches(['(', ')']).split([',', ';', ' ']).filter(|part| !part.is_empty());
        let numbers: Option<Vec<u8>> = numbers.map(|part| part.parse::<u8>().ok()).collect();
        if let Some(&[x, y, z]) = numbers.as_deref() {
            return Self::from_numbers([x, y, z]);
        }
        let exact: String = typed.split_whitespace().collect();
        let text = exact.to_ascii_lowercase();
        if text.contains(':') {
            return Err(msg!("life-refusal-edges"));
        }
        if let Some(larger) = Larger::read(&text) {
            return larger.map(|larger| Self { family: Family::Larger(larger), ..Self::CONWAY });
        }
        if text.starts_with('w') && (text.contains('/') || text.ends_with("history")) {
            return Err(msg!("life-refusal-unrecognised"));
        }
        let (base, family) = match text.strip_suffix("history") {
            Some(base) => (exact[..base.len()].to_owned(), Family::History),
            None => without_states(&exact)?,
        };
        let named = (family == Family::History)
            .then(|| Named::among_two_state(&base))
            .flatten()
            .map(|named| named.rule)
            .filter(|rule| rule.has_shapes());
        let base = named
            .map_or_else(|| two_state(&base), Ok)
            .map_err(|fault| other_family(&text).unwrap_or(fault))?;
        match family {
            Family::TwoState | Family::Generations(2) => Ok(base),
            _ if base.has_b0() => Err(msg!("life-refusal-b0-with-states")),
            _ => Ok(Self { family, ..base }),
        }
    }
}

fn two_state(exact: &str) -> Result<Rule, Message> {
    let text = exact.to_ascii_lowercase();
    match text.strip_prefix('w').filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit())) {
        Some(digits) => wolfram(digits),
        None if text.starts_with("map") => map(&exact[3..]),
        None => birth_and_survival(&text),
    }
}

/// Takes the number of states out of `345/2/4`, `B2/S/C3H`, `B2a/S3/G4`, `g3b2s23` or `MAP…/3`.
fn without_states(exact: &str) -> Result<(String, Family), Message> {
    let text = exact.to_ascii_lowercase();
    let is_digit = |c: char| c.is_ascii_digit();
    let parts = if text.starts_with("map") {
        // A slash and digits are also base64.
        let parts = exact
            .rsplit_once('/')
            .filter(|(_, states)| map(&exact[3..]).is_err() && states.chars().all(is_digit));
        parts.map(|(base, states)| (base.to_owned(), states))
    } else if let Some(rest) = text.strip_prefix('g').filter(|rest| rest.starts_with(is_digit)) {
        let base = rest.trim_start_matches(is_digit);
        Some((base.trim_start_matches('/').to_owned(), &rest[..rest.len() - base.len()]))
    } else {
        text.rsplit_once(['/', '_']).filter(|(base, _)| base.contains(['/', '_'])).map(
            |(base, last)| {
                let states = last.trim_end_matches(['h', 'v']);
                (format!("{base}{}", &last[states.len()..]), states.trim_start_matches(['c', 'g']))
            },
        )
    };
    let Some((base, states)) = parts else { return Ok((exact.into(), Family::TwoState)) };
    let states = states.parse().ok().filter(|states| (2..=MAX_STATES).contains(states));
    Ok((base, Family::Generations(states.ok_or_else(|| msg!("states-count", most = MAX_STATES))?)))
}

/// Why rules that other programs run are refused. `text` is in lower case and has no spaces.
fn other_family(text: &str) -> Option<Message> {
    let has_suffix = ["super", "investigator"].iter().any(|suffix| text.ends_with(suffix));
    (has_suffix || ["jvn29", "nobili32", "hutton32"].contains(&text))
        .then(|| msg!("life-refusal-golly-only"))
}

/// A live cell stays so, and the row below it is the next generation of the one-dimensional rule.
fn wolfram(digits: &str) -> Result<Rule, Message> {
    let number = digits.parse::<u8>().ok().filter(|number| number.is_multiple_of(2));
    let number = number.ok_or_else(|| msg!("life-refusal-wolfram"))?;
    let above =
        |patch: Patch| (-1..=1).fold(0, |bits, x| (bits << 1) | u8::from(patch.has(pos(x, -1))));
    let table = Table::from_fn(|patch| patch.is_alive() || (number >> above(patch)) & 1 == 1);
    Ok(Rule::of_table(table, Neighbourhood::Moore, Notation::Wolfram(number)))
}

fn map_bytes(neighbourhood: Neighbourhood) -> usize {
    (2 << neighbourhood.size()) / 8
}

fn map(code: &str) -> Result<Rule, Message> {
    let code = code.trim_end_matches('=');
    if let Some(stray) = code.chars().find(|&c| !c.is_ascii_alphanumeric() && c != '+' && c != '/')
    {
        return Err(msg!("life-refusal-map-character", found = quoted(&stray.to_string())));
    }
    let bytes = BASE64.decode(code).unwrap_or_default();
    let neighbourhood = Neighbourhood::ALL
        .into_iter()
        .find(|&neighbourhood| map_bytes(neighbourhood) == bytes.len());
    let neighbourhood =
        neighbourhood.ok_or_else(|| msg!("life-refusal-map-length", length = code.len()))?;
    let table = Table::from_fn(|patch| {
        let place = neighbourhood.place_in_map(patch);
        (bytes[place / 8] << (place % 8)) & 0x80 != 0
    });
    Ok(Rule::of_table(table, neighbourhood, Notation::Map))
}

fn birth_and_survival(text: &str) -> Result<Rule, Message> {
    let suffixed = |neighbourhood| {
        Some((text.strip_suffix(&suffix(neighbourhood).to_lowercase())?, neighbourhood))
    };
    let (text, neighbourhood) = Neighbourhood::ALL
        .into_iter()
        .rev()
        .find_map(suffixed)
        .unwrap_or((text, Neighbourhood::Moore));
    let is_a_list = |part: &&str| part.is_empty() || part.starts_with(|c: char| c.is_ascii_digit());
    let halves = halves(text).filter(|halves| halves.iter().all(is_a_list));
    let [born, survive] = halves.ok_or_else(|| msg!("life-refusal-unrecognised"))?;
    let wanted = [terms(born, neighbourhood)?, terms(survive, neighbourhood)?];
    let table = Table::from_fn(|patch| {
        let term = &wanted[usize::from(patch.is_alive())][usize::from(neighbourhood.count(patch))];
        term.as_ref().is_some_and(|term| term.takes(Shape::of(patch)))
    });
    Ok(Rule::of_table(table, neighbourhood, Notation::BirthAndSurvival))
}

/// Birth, then survival. One letter is enough to tell them apart, and without any, survival comes
/// first.
fn halves(text: &str) -> Option<[&str; 2]> {
    let second_letter =
        text.get(1..).and_then(|rest| rest.find(['b', 's'])).map(|place| text.split_at(place + 1));
    let lone = text.starts_with(['b', 's']).then_some((text, ""));
    let (first, second) = text.split_once(['/', '_']).or(second_letter).or(lone)?;
    let is_birth_first = first.starts_with('b') || second.starts_with('s');
    let [born, survive] = if is_birth_first { [first, second] } else { [second, first] };
    Some([born.strip_prefix('b').unwrap_or(born), survive.strip_prefix('s').unwrap_or(survive)])
}

/// What follows one count.
#[derive(Default)]
struct Term {
    letters: String,
    is_negated: bool,
}

impl Term {
    fn takes(&self, shape: Shape) -> bool {
        self.letters.is_empty()
            || shape.letter.is_some_and(|letter| self.letters.contains(letter)) != self.is_negated
    }
}

/// By count. `list` is empty or begins with a digit.
fn terms(list: &str, neighbourhood: Neighbourhood) -> Result<[Option<Term>; 9], Message> {
    let mut terms: [Option<Term>; 9] = Default::default();
    let mut count = 0;
    let mut follows_a_digit = false;
    for c in list.chars() {
        if let Some(digit) = c.to_digit(10) {
            count = digit as u8;
        }
        if count > neighbourhood.size() {
            return Err(msg!("life-refusal-count", count, neighbours = neighbourhood.size()));
        }
        let term = terms[usize::from(count)].get_or_insert_default();
        let letters = || Shape::with_count(count).filter_map(|shape| shape.letter);
        let found = || quoted(&format!("{count}{c}"));
        match c {
            '0'..='9' => {}
            '-' | 'a'..='z' if neighbourhood != Neighbourhood::Moore => {
                return Err(msg!("life-refusal-letters-elsewhere", found = found()));
            }
            '-' if follows_a_digit => term.is_negated = true,
            '-' => return Err(msg!("life-refusal-minus")),
            _ if letters().any(|letter| letter == c) => term.letters.push(c),
            'a'..='z' if letters().next().is_none() => {
                return Err(msg!("life-refusal-no-letters", found = found(), count));
            }
            'a'..='z' => {
                return Err(msg!(
                    "life-refusal-letter",
                    found = found(),
                    count,
                    letters = Value::any_of(letters())
                ));
            }
            _ => return Err(msg!("life-refusal-stray", found = quoted(&c.to_string()))),
        }
        follows_a_digit = c.is_ascii_digit();
    }
    Ok(terms)
}

fn suffix(neighbourhood: Neighbourhood) -> &'static str {
    match neighbourhood {
        Neighbourhood::Moore => "",
        Neighbourhood::Hexagonal => "H",
        Neighbourhood::VonNeumann => "V",
    }
}

impl Rule {
    /// How birth or survival is written for one count: `2-a`, or nothing if no shape of it leaves
    /// the cell alive.
    pub(crate) fn term(self, is_alive: bool, count: u8) -> Option<String> {
        let (taken, left): (Vec<_>, Vec<_>) = Shape::with_count(count)
            .partition(|shape| self.table.next(shape.example.with_middle(is_alive)));
        let letters =
            |shapes: &[Shape]| shapes.iter().filter_map(|shape| shape.letter).collect::<String>();
        match (taken.len(), left.len()) {
            (0, _) => None,
            (_, 0) => Some(count.to_string()),
            (with, without) if without + 1 < with => Some(format!("{count}-{}", letters(&left))),
            _ => Some(format!("{count}{}", letters(&taken))),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let base = self.base().unwrap_or_default();
        match self.family {
            Family::TwoState => self.spell_table(out),
            Family::Generations(states) if base.has_shapes() => {
                let [born, survive] = base.lists();
                write!(out, "{survive}/{born}/{states}{}", suffix(self.neighbourhood))
            }
            Family::Generations(states) => write!(out, "{base}/{states}"),
            Family::History if base == Self::CONWAY => out.write_str("LifeHistory"),
            Family::History => write!(out, "{base}History"),
            Family::Larger(larger) => out.write_str(larger.spelled()),
            Family::File(file) => out.write_str(file.name()),
        }
    }
}

impl Rule {
    /// What follows the B, and the S.
    fn lists(self) -> [String; 2] {
        match self.counts() {
            Some(counts) => {
                counts.map(|counts| counts.iter().map(|count| count.to_string()).collect())
            }
            None => [false, true]
                .map(|is_alive| (0..=8).filter_map(|count| self.term(is_alive, count)).collect()),
        }
    }

    fn spell_table(self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.notation {
            Notation::Wolfram(number) => write!(out, "W{number}"),
            Notation::Map => {
                let mut bytes = vec![0; map_bytes(self.neighbourhood)];
                for place in Patch::all()
                    .filter(|&patch| self.table.next(patch))
                    .map(|patch| self.neighbourhood.place_in_map(patch))
                {
                    bytes[place / 8] |= 0x80 >> (place % 8);
                }
                write!(out, "MAP{}", BASE64.encode(bytes))
            }
            Notation::BirthAndSurvival => {
                let [born, survive] = self.lists();
                write!(out, "B{born}/S{survive}{}", suffix(self.neighbourhood))
            }
        }
    }
}
