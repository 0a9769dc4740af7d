//! A two-state rule in the form that steps fastest. It is worked out once, and every engine for
//! such rules reads it.

use super::logic::{LookupTables, Polynomial};
use super::ranges::Ranges;
use crate::life::{Counts, Neighbourhood, Patch, Rule, RuleTable};

/// A rule's tables for even and for odd turns, as vector logic.
#[derive(Clone)]
pub struct CompiledRule {
    pub form: LogicForm,
    /// Whether a cell can be born far from any other.
    pub fills_empty_space: bool,
    /// Whether odd turns differ from even ones.
    pub alternates: bool,
}

/// The kinds of [`logic`](super::logic), the fastest first. Each pair is for even turns, then odd
/// ones.
#[derive(Clone)]
pub enum LogicForm {
    Conway,
    Counts([CountingRule; 2]),
    /// The second pair is for a board that is seen upside down.
    Lookup(Box<[[LookupTables; 2]; 2]>),
}

/// A rule that only counts the eight neighbours.
#[derive(Clone, Copy)]
pub struct CountingRule {
    pub polynomial: Polynomial,
    /// The same rule in a quicker form, if it can be written as `x,y,z`.
    pub ranges: Option<Ranges>,
}

impl CountingRule {
    fn of(counts: [Counts; 2]) -> Self {
        Self { polynomial: Polynomial::of(counts), ranges: Ranges::of(counts) }
    }
}

impl CompiledRule {
    /// Compiles the tables for even turns and for odd ones.
    pub fn of(tables: [RuleTable; 2]) -> Self {
        let form = match tables.map(|table| table.counts(Neighbourhood::Moore)) {
            _ if tables == [Rule::CONWAY.table(); 2] => LogicForm::Conway,
            [Some(even), Some(odd)] => LogicForm::Counts([even, odd].map(CountingRule::of)),
            _ => {
                let upside_down =
                    tables.map(|table| RuleTable::from_fn(|patch| table.next(patch.upside_down())));
                LogicForm::Lookup(
                    [tables, upside_down].map(|pair| pair.map(LookupTables::of)).into(),
                )
            }
        };
        let fills_empty_space = tables.iter().any(|table| table.next(Patch::EMPTY));
        Self { form, fills_empty_space, alternates: tables[0] != tables[1] }
    }

    /// Returns the rule as it applies to a board at that turn.
    pub fn at_turn(&self, turn: u64) -> RulePhase<'_> {
        RulePhase { rule: self, is_odd: false }.after(turn)
    }
}

/// A rule, and which of its two tables comes next.
#[derive(Clone, Copy)]
pub struct RulePhase<'a> {
    pub rule: &'a CompiledRule,
    /// Always false under a rule that does not alternate.
    pub is_odd: bool,
}

impl RulePhase<'_> {
    /// Returns the phase so many turns later.
    pub fn after(self, turns: u64) -> Self {
        Self { is_odd: self.rule.alternates && self.is_odd != (turns % 2 == 1), ..self }
    }
}
