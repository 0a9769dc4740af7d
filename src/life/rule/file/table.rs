//! Reads a `@TABLE`, and spells out what its variables and its symmetry stand for.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::sections::{Line, Section};
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::Neighbourhood;
use crate::life::layers::MAX_STATES;
use crate::support::text::quoted;
use crate::words::{Value, msg};

/// After bound variables and symmetries are spelled out.
const MAX_TRANSITIONS: usize = 1 << 20;

const N: Pos = pos(0, -1);
const E: Pos = pos(1, 0);
const S: Pos = pos(0, 1);
const W: Pos = pos(-1, 0);

/// A name, the neighbours in the order of a line, and each symmetry with its turns and whether it
/// also mirrors.
type Layout = (&'static str, Neighbourhood, &'static [Pos], &'static [(&'static str, usize, bool)]);

#[rustfmt::skip]
const LAYOUTS: [Layout; 4] = [
    ("vonNeumann", Neighbourhood::VonNeumann, &[N, E, S, W],
        &[("none", 1, false), ("rotate4", 4, false), ("rotate4reflect", 4, true), ("reflect_horizontal", 1, true)]),
    ("Moore", Neighbourhood::Moore, &[N, pos(1, -1), E, pos(1, 1), S, pos(-1, 1), W, pos(-1, -1)],
        &[("none", 1, false), ("rotate4", 4, false), ("rotate8", 8, false), ("rotate4reflect", 4, true), ("rotate8reflect", 8, true), ("reflect_horizontal", 1, true)]),
    ("hexagonal", Neighbourhood::Hexagonal, &[N, E, pos(1, 1), S, W, pos(-1, -1)],
        &[("none", 1, false), ("rotate2", 2, false), ("rotate3", 3, false), ("rotate6", 6, false), ("rotate6reflect", 6, true)]),
    ("oneDimensional", Neighbourhood::VonNeumann, &[W, E], &[("none", 1, false), ("reflect", 2, false)]),
];

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct StateSet([u64; 4]);

impl StateSet {
    fn of(states: impl IntoIterator<Item = u8>) -> Self {
        let mut set = Self::default();
        states.into_iter().for_each(|state| set.0[usize::from(state / 64)] |= 1 << (state % 64));
        set
    }

    pub fn states(self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |&state| self.contains(state))
    }

    /// The part within `other` and the part outside it, unless they are empty.
    pub fn split(self, other: Self) -> impl Iterator<Item = Self> {
        let parts = [0, u64::MAX]
            .map(|flip| Self(std::array::from_fn(|word| self.0[word] & (other.0[word] ^ flip))));
        parts.into_iter().filter(|part| *part != Self::default())
    }

    pub fn contains(&self, state: u8) -> bool {
        (self.0[usize::from(state / 64)] >> (state % 64)) & 1 == 1
    }
}

pub struct Transition {
    /// Places in [`Transitions::sets`]: the cell's own, then its neighbours'. Those beyond the
    /// neighbourhood are 0.
    pub inputs: [u32; 9],
    pub next: u8,
    /// The index of its line. The one that leaves a cell as it is, when no line fits, has none.
    pub line: Option<u32>,
}

pub struct Transitions {
    pub states: usize,
    pub neighbourhood: Neighbourhood,
    /// The cell, then its neighbours.
    pub order: Vec<Pos>,
    /// The neighbours may come in any order. That is not spelled out, for there are up to 40,320.
    pub is_permuted: bool,
    /// The first holds every state.
    pub sets: Vec<StateSet>,
    /// The first that fits decides.
    pub list: Vec<Transition>,
}

struct Reader<'a> {
    table: Transitions,
    /// For each image of a line, which of its neighbours stands in each place.
    images: Vec<Vec<usize>>,
    variables: FxHashMap<&'a str, Vec<u8>>,
    places: FxHashMap<StateSet, u32>,
}

impl Transitions {
    pub(super) fn read(section: &Section) -> Result<Self> {
        let is_setting = |line: &&Line| line.text().contains(':');
        let (heading, body) =
            section.lines.split_at(section.lines.iter().take_while(is_setting).count());
        let mut reader = Reader::new(section, heading)?;
        for &line in body {
            match line
                .text()
                .strip_prefix("var")
                .filter(|rest| rest.starts_with(char::is_whitespace))
            {
                Some(definition) => reader.define(line, definition)?,
                None => reader.add_line(line)?,
            }
        }
        for state in (0..=u8::MAX).take(reader.table.states) {
            let mut inputs = [0; 9];
            inputs[0] = reader.place_of(StateSet::of([state]));
            reader.table.list.push(Transition { inputs, next: state, line: None });
        }
        Ok(reader.table)
    }
}

impl<'a> Reader<'a> {
    fn new(section: &Section, heading: &[Line<'a>]) -> Result<Self> {
        let setting = |keys: &[&str]| {
            let value = |&line: &Line<'a>| {
                let (key, value) = line.text().split_once(':')?;
                keys.iter()
                    .any(|wanted| wanted.eq_ignore_ascii_case(key.trim()))
                    .then_some((line, value.trim()))
            };
            heading
                .iter()
                .find_map(value)
                .ok_or_else(|| section.heading.error(msg!("rule-file-lacks", key = keys[0])))
        };
        let unknown = |(line, found): (Line, &str), known: Vec<&str>| {
            line.error(msg!(
                "found-expected",
                found = quoted(found),
                expected = Value::any_of(known)
            ))
        };
        let (line, states) = setting(&["n_states"])?;
        let states = line.number_in(states, 2..=MAX_STATES.into())?;
        let named = setting(&["neighborhood", "neighbourhood"])?;
        let layout = LAYOUTS.iter().find(|layout| layout.0.eq_ignore_ascii_case(named.1));
        let &(_, neighbourhood, around, symmetries) =
            layout.ok_or_else(|| unknown(named, LAYOUTS.map(|layout| layout.0).into()))?;
        let named = setting(&["symmetries"])?;
        let is_permuted = named.1.eq_ignore_ascii_case("permute");
        let symmetry = symmetries
            .iter()
            .find(|symmetry| is_permuted || symmetry.0.eq_ignore_ascii_case(named.1));
        let known = || symmetries.iter().map(|symmetry| symmetry.0).chain(["permute"]).collect();
        let &(_, turns, mirrors) = symmetry.ok_or_else(|| unknown(named, known()))?;
        let count = around.len();
        let mut images: Vec<Vec<usize>> = (0..turns)
            .map(|turn| (0..count).map(|place| (place + turn * count / turns) % count).collect())
            .collect();
        if mirrors {
            images.extend(
                images
                    .clone()
                    .iter()
                    .map(|image| image.iter().map(|place| (count - place) % count).collect()),
            );
        }
        let order = [&[Pos::default()], around].concat();
        let table = Transitions {
            states,
            neighbourhood,
            order,
            is_permuted,
            sets: Vec::new(),
            list: Vec::new(),
        };
        let mut reader =
            Self { table, images, variables: FxHashMap::default(), places: FxHashMap::default() };
        reader.place_of(StateSet::of((0..=u8::MAX).take(states)));
        Ok(reader)
    }

    fn place_of(&mut self, set: StateSet) -> u32 {
        *self.places.entry(set).or_insert_with(|| {
            self.table.sets.push(set);
            self.table.sets.len() as u32 - 1
        })
    }

    fn states_of(&self, line: Line, word: &str) -> Result<Vec<u8>> {
        match self.variables.get(word) {
            Some(states) => Ok(states.clone()),
            None if word.starts_with(|c: char| c.is_ascii_digit() || c == '-') => {
                line.number_in(word, 0..=self.table.states - 1).map(|state| vec![state as u8])
            }
            None => Err(line.error(msg!("rule-file-unknown-variable", name = quoted(word)))),
        }
    }

    fn define(&mut self, line: Line, definition: &'a str) -> Result<()> {
        let mut words =
            definition.split([' ', '\t', '=', '{', '}', ',']).filter(|word| !word.is_empty());
        let name = words.next().unwrap_or_default();
        let mut states = Vec::new();
        let mut seen = BTreeSet::new();
        for word in words {
            states.extend(
                self.states_of(line, word)?.into_iter().filter(|&state| seen.insert(state)),
            );
        }
        if states.is_empty() {
            return Err(line.error(msg!("rule-file-variable")));
        }
        self.variables.insert(name, states);
        Ok(())
    }

    fn add_line(&mut self, line: Line<'a>) -> Result<()> {
        let (text, wanted) = (line.text(), self.table.order.len() + 1);
        let is_packed = self.table.states <= 10 && text.bytes().all(|byte| byte.is_ascii_digit());
        let words: Vec<&str> = match is_packed {
            true => (0..text.len()).map(|place| &text[place..=place]).collect(),
            false => text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect(),
        };
        if words.len() != wanted {
            return Err(line.error(msg!("rule-file-transition", wanted, found = words.len())));
        }
        let choices =
            words.iter().map(|word| self.states_of(line, word)).collect::<Result<Vec<_>>>()?;
        let is_bound = |word: &str| {
            self.variables.contains_key(word)
                && words.iter().filter(|other| **other == word).count() > 1
        };
        // In the order of their names, the first changing fastest, which is how Golly settles a
        // tie.
        let bound: BTreeMap<&str, &Vec<u8>> =
            words.iter().copied().zip(&choices).filter(|(word, _)| is_bound(word)).collect();
        let output = words[wanted - 1];
        if choices[wanted - 1].len() > 1 && !bound.contains_key(output) {
            return Err(line.error(msg!("rule-file-free-output", name = quoted(output))));
        }
        let bindings = bound.values().fold(1usize, |all, states| all.saturating_mul(states.len()));
        if bindings.saturating_mul(self.images.len())
            > MAX_TRANSITIONS.saturating_sub(self.table.list.len())
        {
            return Err(line.error(msg!("rule-file-too-many-transitions", limit = MAX_TRANSITIONS)));
        }
        let mut inputs: Vec<u32> = choices
            .iter()
            .map(|states| self.place_of(StateSet::of(states.iter().copied())))
            .collect();
        for mut binding in 0..bindings {
            let mut next = choices[wanted - 1][0];
            for (name, states) in &bound {
                let state = states[binding % states.len()];
                binding /= states.len();
                let set = self.place_of(StateSet::of([state]));
                inputs
                    .iter_mut()
                    .zip(&words)
                    .filter(|(_, word)| *word == name)
                    .for_each(|(input, _)| *input = set);
                next = if *name == output { state } else { next };
            }
            self.add_images(&inputs, next, line.index as u32);
        }
        Ok(())
    }

    fn add_images(&mut self, written: &[u32], next: u8, line: u32) {
        let first = self.table.list.len();
        for image in &self.images {
            let mut inputs = [0; 9];
            inputs[0] = written[0];
            inputs[1..]
                .iter_mut()
                .zip(image)
                .for_each(|(input, place)| *input = written[place + 1]);
            if self.table.is_permuted {
                inputs[1..=image.len()].sort_unstable();
            }
            if self.table.list[first..].iter().all(|other| other.inputs != inputs) {
                self.table.list.push(Transition { inputs, next, line: Some(line) });
            }
        }
    }
}
