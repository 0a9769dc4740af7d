//! A rule in the form that steps fastest. It is worked out once, and then shared by the kernel and
//! HashLife.

use super::logic::{LookupTables, Polynomial};
use super::rule::{Neighbourhood, Patch, Rule, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompiledRule {
    pub form: Form,
    /// Whether a cell can be born far from any other.
    pub fills_empty_space: bool,
    /// Whether odd turns differ from even ones.
    pub alternates: bool,
}

/// Each pair is for even turns, then odd ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    Conway,
    Counts([Polynomial; 2]),
    /// The second pair is for a board that is seen upside down.
    Lookup(Box<[[LookupTables; 2]; 2]>),
}

impl CompiledRule {
    pub fn of(tables: [Table; 2]) -> Self {
        let form = match tables.map(|table| table.counts(Neighbourhood::Moore)) {
            _ if tables == [Rule::CONWAY.table(); 2] => Form::Conway,
            [Some(even), Some(odd)] => Form::Counts([even, odd].map(Polynomial::of)),
            _ => {
                let upside_down =
                    tables.map(|table| Table::from_fn(|patch| table.next(patch.upside_down())));
                Form::Lookup([tables, upside_down].map(|pair| pair.map(LookupTables::of)).into())
            }
        };
        Self {
            form,
            fills_empty_space: tables.iter().any(|table| table.next(Patch::EMPTY)),
            alternates: tables[0] != tables[1],
        }
    }

    pub fn at_turn(&self, turn: u64) -> Turn<'_> {
        Turn { law: self, is_odd: false }.after(turn)
    }
}

/// A law, and which of its two tables comes next.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub law: &'a CompiledRule,
    /// Never so under a law that does not alternate.
    pub is_odd: bool,
}

impl Turn<'_> {
    pub fn after(self, turns: u64) -> Self {
        Self { is_odd: self.law.alternates && self.is_odd != (turns % 2 == 1), ..self }
    }
}
