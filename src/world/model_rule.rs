//! A rule of either model, for the places that take whichever the user types.

use std::fmt;

use super::{Model, ModelKind, World};
use crate::ecosystem::EcosystemRule;
use crate::error::{Error, Result};
use crate::life::{Edges, Rule};
use crate::words::{Message, Value, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModelRule {
    Life(Rule),
    Ecosystem(EcosystemRule),
}

impl ModelRule {
    /// Reads a rule of either model, the `expected` first. If it is neither, the refusal is that of
    /// the `expected` model. `read_life` reads a Life rule.
    pub(crate) fn read(
        typed: &str,
        expected: ModelKind,
        read_life: impl FnOnce(&str) -> Result<Rule>,
    ) -> Result<Self> {
        let of_life = read_life(typed).map(Self::Life);
        let of_ecosystem = EcosystemRule::read(typed).map(Self::Ecosystem);
        let [first, second] = match expected {
            ModelKind::Life if !EcosystemRule::is_list_of_words(typed) => [of_life, of_ecosystem],
            ModelKind::Life | ModelKind::Ecosystem => [of_ecosystem, of_life],
        };
        first.or_else(|refusal| second.or(Err(refusal)))
    }

    /// Returns the Life rule, and refuses an ecosystem's.
    pub fn for_life(self) -> Result<Rule> {
        match self {
            Self::Life(rule) => Ok(rule),
            Self::Ecosystem(rule) => {
                Err(Error::Invalid(msg!("rule-is-for-ecosystem", rule = rule.to_string())))
            }
        }
    }

    /// Returns the ecosystem's rule, and refuses Life's.
    pub fn for_ecosystem(self) -> Result<EcosystemRule> {
        match self {
            Self::Life(rule) => {
                Err(Error::Invalid(msg!("rule-is-for-life", rule = rule.short_name())))
            }
            Self::Ecosystem(rule) => Ok(rule),
        }
    }

    /// Names the rule for a caption.
    pub fn message(self) -> Message {
        match self {
            Self::Life(rule) => match rule.as_xyz().map(|numbers| Value::joined(numbers, ",")) {
                Some(xyz) => msg!("figure-rule-xyz", rule = rule.to_string(), xyz),
                None => msg!("figure-rule", rule = rule.short_name()),
            },
            Self::Ecosystem(rule) => rule.message(),
        }
    }
}

impl fmt::Display for ModelRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Life(rule) => rule.fmt(out),
            Self::Ecosystem(rule) => rule.fmt(out),
        }
    }
}

/// Tells whether `edges` join an ecosystem's opposite edges, and refuses any that it cannot have.
pub fn ecosystem_wraps(edges: Edges) -> Result<bool> {
    match edges {
        Edges::Dead => Ok(false),
        Edges::Wrap => Ok(true),
        _ => Err(Error::Invalid(msg!("ecosystem-edges-refused", found = edges.name()))),
    }
}

impl World {
    pub(crate) fn model_rule(&self) -> ModelRule {
        match &self.model {
            Model::Life(life) => ModelRule::Life(life.rule()),
            Model::Ecosystem(ecosystem) => ModelRule::Ecosystem(ecosystem.rule()),
        }
    }
}
