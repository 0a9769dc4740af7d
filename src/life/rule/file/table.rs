//! Reads a `@TABLE`, and expands its variables and its symmetry into a plain list of transitions.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Neighbourhood;
use super::sections::{RuleLine, RuleSection};
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::layers::MAX_STATES;
use crate::life::rule::shapes::CLOCKWISE;
use crate::support::text::quoted;
use crate::words::{Value, msg};

/// The limit on transitions, after bound variables and symmetries are expanded.
const MAX_TRANSITIONS: usize = 1 << 20;

const N: Pos = pos(0, -1);
const E: Pos = pos(1, 0);
const S: Pos = pos(0, 1);
const W: Pos = pos(-1, 0);

/// A neighbourhood, the order of its cells in a line, and the symmetries that it allows.
type TableLayout = (Neighbourhood, &'static [Pos], &'static [&'static str]);

/// The layout for each value of `neighborhood`.
#[rustfmt::skip]
const LAYOUTS: [(&str, TableLayout); 4] = [
    ("vonNeumann", (Neighbourhood::VonNeumann, &[N, E, S, W], &[
        "none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute",
    ])),
    ("Moore", (Neighbourhood::Moore, &CLOCKWISE, &[
        "none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal",
        "permute",
    ])),
    ("hexagonal", (Neighbourhood::Hexagonal, &[N, E, pos(1, 1), S, W, pos(-1, -1)], &[
        "none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute",
    ])),
    ("oneDimensional", (Neighbourhood::VonNeumann, &[W, E], &["none", "reflect", "permute"])),
];

/// A set of states, with one bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct StateSet([u64; 4]);

impl StateSet {
    fn of(states: impl IntoIterator<Item = u8>) -> Self {
        let mut set = Self::default();
        for state in states {
            set.0[usize::from(state / 64)] |= 1 << (state % 64);
        }
        set
    }

    pub fn states(self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |&state| self.contains(state))
    }

    /// The states that are also in `other`, and the states that are not. An empty part is left out.
    pub fn split(self, other: Self) -> impl Iterator<Item = Self> {
        let inside = Self(std::array::from_fn(|word| self.0[word] & other.0[word]));
        let outside = Self(std::array::from_fn(|word| self.0[word] & !other.0[word]));
        [inside, outside].into_iter().filter(|part| *part != Self::default())
    }

    pub fn contains(&self, state: u8) -> bool {
        (self.0[usize::from(state / 64)] >> (state % 64)) & 1 == 1
    }
}

/// One case of a table: the states that each cell may have, and the next state that follows.
pub struct Transition {
    /// Indices into [`Transitions::sets`], for the cell and then for its neighbours. Unused entries
    /// are 0.
    pub inputs: [u32; 9],
    pub next: u8,
    /// The index of the line that this came from. `None` marks the fallback that leaves a cell as
    /// it is when no line matches.
    pub line: Option<u32>,
}

/// A table with its variables and its symmetry expanded.
pub struct Transitions {
    /// The number of states.
    pub states: usize,
    pub neighbourhood: Neighbourhood,
    /// The offset of each input: the cell itself, then its neighbours.
    pub order: Vec<Pos>,
    /// Whether the neighbours may come in any order. This symmetry is not expanded, because there
    /// are up to 40,320 orders.
    pub is_permuted: bool,
    /// Every distinct set of states that an input uses. The first set holds every state.
    pub sets: Vec<StateSet>,
    /// The first transition that matches a cell decides its next state.
    pub list: Vec<Transition>,
}

struct TableReader<'a> {
    table: Transitions,
    /// For each rotation or reflection of a line, which of its neighbours stands in each place.
    images: Vec<Vec<usize>>,
    variables: FxHashMap<&'a str, Vec<u8>>,
    /// The index of each set in [`Transitions::sets`].
    set_indices: FxHashMap<StateSet, u32>,
}

impl Transitions {
    /// Reads a table's variables and transitions. A last transition is added for each state, so
    /// that a cell which no line matches stays as it is.
    pub(super) fn read(section: &RuleSection) -> Result<Self> {
        let mut reader = TableReader::new(section)?;
        for &line in section.body(':') {
            match line.text().strip_prefix("var") {
                Some(rest) if rest.starts_with(char::is_whitespace) => reader.define(line, rest)?,
                _ => reader.add_line(line)?,
            }
        }
        for state in (0..=u8::MAX).take(reader.table.states) {
            let mut inputs = [0; 9];
            inputs[0] = reader.index_of([state]);
            reader.table.list.push(Transition { inputs, next: state, line: None });
        }
        Ok(reader.table)
    }
}

/// The line and the value of the setting that has one of these keys, in any letter case.
fn setting<'a>(section: &RuleSection<'a>, keys: &[&str]) -> Result<(RuleLine<'a>, &'a str)> {
    section.setting(':', keys[0], |found| keys.iter().any(|key| key.eq_ignore_ascii_case(found)))
}

/// The index in `options` of a setting's value, in any letter case.
fn choice(section: &RuleSection, keys: &[&str], options: &[&str]) -> Result<usize> {
    let (line, value) = setting(section, keys)?;
    options.iter().position(|option| option.eq_ignore_ascii_case(value)).ok_or_else(|| {
        let expected = Value::any_of(options.iter().copied());
        line.error(msg!("found-expected", found = quoted(value), expected))
    })
}

/// Every rotation and reflection that a symmetry makes of a ring of `count` neighbours.
fn images(symmetry: &str, count: usize) -> Vec<Vec<usize>> {
    let rotations = match symmetry {
        // In one dimension, a reflection is the same as half a turn.
        "rotate2" | "reflect" => 2,
        "rotate3" => 3,
        "rotate4" | "rotate4reflect" => 4,
        "rotate6" | "rotate6reflect" => 6,
        "rotate8" | "rotate8reflect" => 8,
        _ => 1,
    };
    let rotated = |turn| (0..count).map(move |place| (place + turn * count / rotations) % count);
    let reflected = |turn| rotated(turn).map(|place| (count - place) % count);
    let mut images: Vec<_> = (0..rotations).map(|turn| rotated(turn).collect()).collect();
    if symmetry.contains("reflect") && symmetry != "reflect" {
        images.extend((0..rotations).map(|turn| reflected(turn).collect()));
    }
    images
}

impl<'a> TableReader<'a> {
    /// Reads the settings at the top of the section.
    fn new(section: &RuleSection) -> Result<Self> {
        let (line, states) = setting(section, &["n_states"])?;
        let states = line.number_in(states, 2..=MAX_STATES.into())?;
        let names = LAYOUTS.map(|(name, _)| name);
        let layout = choice(section, &["neighborhood", "neighbourhood"], &names)?;
        let (_, (neighbourhood, neighbours, symmetries)) = LAYOUTS[layout];
        let symmetry = symmetries[choice(section, &["symmetries"], symmetries)?];
        let table = Transitions {
            states,
            neighbourhood,
            order: [&[Pos::default()], neighbours].concat(),
            is_permuted: symmetry == "permute",
            sets: Vec::new(),
            list: Vec::new(),
        };
        let images = images(symmetry, neighbours.len());
        let mut reader =
            Self { table, images, variables: Default::default(), set_indices: Default::default() };
        reader.index_of((0..=u8::MAX).take(states));
        Ok(reader)
    }

    /// The index in [`Transitions::sets`] of the set of these states, which is added if it is new.
    fn index_of(&mut self, states: impl IntoIterator<Item = u8>) -> u32 {
        let set = StateSet::of(states);
        *self.set_indices.entry(set).or_insert_with(|| {
            self.table.sets.push(set);
            self.table.sets.len() as u32 - 1
        })
    }

    /// The states that a word stands for: one state, or all those of a variable.
    fn states_of(&self, line: RuleLine, word: &str) -> Result<Vec<u8>> {
        match self.variables.get(word) {
            Some(states) => Ok(states.clone()),
            None if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
                line.number_in(word, 0..=self.table.states - 1).map(|state| vec![state as u8])
            }
            None => Err(line.error(msg!("rule-file-unknown-variable", name = quoted(word)))),
        }
    }

    /// Reads what follows `var`, such as `a={1,2}`.
    fn define(&mut self, line: RuleLine, definition: &'a str) -> Result<()> {
        let mut words =
            definition.split([' ', '\t', '=', '{', '}', ',']).filter(|word| !word.is_empty());
        let name = words.next().unwrap_or_default();
        let mut states = Vec::new();
        let mut seen = FxHashSet::default();
        for word in words {
            let more = self.states_of(line, word)?;
            states.extend(more.into_iter().filter(|&state| seen.insert(state)));
        }
        if states.is_empty() {
            return Err(line.error(msg!("rule-file-variable")));
        }
        self.variables.insert(name, states);
        Ok(())
    }

    /// Adds the transitions of a line. A variable that occurs more than once is bound: it stands
    /// for the same state everywhere, so each of its states needs a transition of its own.
    fn add_line(&mut self, line: RuleLine<'a>) -> Result<()> {
        let text = line.text();
        let is_packed = self.table.states <= 10 && text.bytes().all(|byte| byte.is_ascii_digit());
        let words: Vec<&str> = if is_packed {
            (0..text.len()).map(|place| &text[place..=place]).collect()
        } else {
            text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect()
        };
        let wanted = self.table.order.len() + 1;
        if words.len() != wanted {
            return Err(line.error(msg!("rule-file-transition", wanted, found = words.len())));
        }
        let choices: Vec<_> =
            words.iter().map(|word| self.states_of(line, word)).collect::<Result<_>>()?;
        // The variables are in the order of their names and the first changes fastest, which is how
        // Golly settles a tie.
        let mut bound = BTreeMap::new();
        for (index, word) in words.iter().enumerate() {
            if self.variables.contains_key(word) && words[..index].contains(word) {
                bound.insert(*word, &choices[index]);
            }
        }
        let output = words[wanted - 1];
        if choices[wanted - 1].len() > 1 && !bound.contains_key(output) {
            return Err(line.error(msg!("rule-file-free-output", name = quoted(output))));
        }
        let bindings = bound.values().map(|states| states.len()).fold(1, usize::saturating_mul);
        let room = MAX_TRANSITIONS.saturating_sub(self.table.list.len());
        if bindings.saturating_mul(self.images.len()) > room {
            return Err(line.error(msg!("rule-file-too-many-transitions", limit = MAX_TRANSITIONS)));
        }
        let mut inputs: Vec<u32> =
            choices.iter().map(|states| self.index_of(states.iter().copied())).collect();
        let mut next = choices[wanted - 1][0];
        for mut binding in 0..bindings {
            for (&name, states) in &bound {
                let state = states[binding % states.len()];
                binding /= states.len();
                let set = self.index_of([state]);
                for place in (0..wanted).filter(|&place| words[place] == name) {
                    inputs[place] = set;
                }
                if name == output {
                    next = state;
                }
            }
            self.add_images(&inputs, next, line.index as u32);
        }
        Ok(())
    }

    /// Adds a transition for each distinct rotation and reflection of the inputs as written.
    fn add_images(&mut self, written: &[u32], next: u8, line: u32) {
        let first = self.table.list.len();
        for image in &self.images {
            let mut inputs = [0; 9];
            inputs[0] = written[0];
            for (input, place) in inputs[1..].iter_mut().zip(image) {
                *input = written[place + 1];
            }
            if self.table.is_permuted {
                inputs[1..=image.len()].sort_unstable();
            }
            if self.table.list[first..].iter().all(|other| other.inputs != inputs) {
                self.table.list.push(Transition { inputs, next, line: Some(line) });
            }
        }
    }
}
