//! What a document holds that a file in some format would not give back. The window and the command
//! line share it.

use std::borrow::Borrow;
use std::mem::discriminant;

use super::format::Feature;
use super::{About, Format};
use crate::ecosystem::EcosystemRule;
use crate::life::{Edges, Rule};
use crate::words::{Message, Value, msg};
use crate::world::{Model, World};

/// Something that a format does not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// All but the first case.
    Cases,
    /// The states of this rule beyond dead and alive.
    States(Rule),
    Rule(Rule),
    EcosystemRule(EcosystemRule),
    Edges(Edges),
    /// The number of the turn at which the document starts.
    Turn(u64),
    /// The name, the author and the comments.
    Notes,
    /// The colours and weights that were chosen for species.
    Colours,
    LaterEdits,
}

/// The parts of a document that decide whether a format can keep all of it.
pub struct DocumentContents<'a, Starts> {
    /// The starting world of each case.
    pub starts: Starts,
    pub about: &'a About,
    pub has_chosen_colours: bool,
    pub has_later_edits: bool,
}

impl<Starts: ExactSizeIterator<Item: Borrow<World>>> DocumentContents<'_, Starts> {
    /// Returns what a file in `format` would not give back. A picture or a table is not meant to be
    /// opened again, and so loses nothing.
    pub fn lost_in(self, format: Format) -> Vec<Loss> {
        if format == Format::Project || format.is_export() {
            return Vec::new();
        }
        let mut losses = Vec::new();
        if self.starts.len() > 1 && !format.holds_several_cases() {
            losses.push(Loss::Cases);
        }
        for start in self.starts {
            let start: &World = start.borrow();
            let mut of_start = format.losses_of(start);
            if start.turn() > 0 && !format.keeps_rule() {
                of_start.push(Loss::Turn(start.turn()));
            }
            // One loss of each kind makes the point, however many cases there are.
            of_start.retain(|new| losses.iter().all(|old| discriminant(old) != discriminant(new)));
            losses.extend(of_start);
        }
        if *self.about != About::default() && !format.has(Feature::Notes) {
            losses.push(Loss::Notes);
        }
        if self.has_chosen_colours {
            losses.push(Loss::Colours);
        }
        if self.has_later_edits {
            losses.push(Loss::LaterEdits);
        }
        losses
    }
}

impl Format {
    /// Returns what a file in this format would not give back of one world.
    pub(crate) fn losses_of(self, world: &World) -> Vec<Loss> {
        let mut losses = Vec::new();
        if self.is_export() || self.keeps_rule() {
            return losses;
        }
        let opens_with = match world.model() {
            Model::Life(life) => {
                if self.lacks_states_of(world) {
                    losses.push(Loss::States(life.rule()));
                }
                if life.rule() != Rule::CONWAY {
                    losses.push(Loss::Rule(life.rule()));
                }
                if self.has(Feature::Bounded) { Edges::Dead } else { Edges::Open }
            }
            Model::Ecosystem(cells) => {
                if cells.rule() != EcosystemRule::JUDGE {
                    losses.push(Loss::EcosystemRule(cells.rule()));
                }
                Edges::Dead
            }
        };
        if world.edges() != opens_with {
            losses.push(Loss::Edges(world.edges()));
        }
        losses
    }
}

impl Loss {
    /// Whether the boards themselves cannot be written.
    pub fn prevents_writing(self) -> bool {
        matches!(self, Self::Cases | Self::States(_))
    }

    /// Lists the losses for the window, where a rule is shown as the three numbers typed for it.
    pub fn in_plain_words(losses: &[Self]) -> Value {
        let spell = |rule: Rule| {
            rule.as_xyz().map_or_else(|| rule.short_name(), |[x, y, z]| format!("{x},{y},{z}"))
        };
        Value::none_of(losses.iter().map(|loss| loss.description(spell)))
    }

    /// Words the losses for the command line and for exports, and names a format that has none.
    pub fn note(losses: &[Self], format: Format) -> Option<Message> {
        let is_kept_by_project =
            |loss: &Self| matches!(loss, Self::Cases | Self::Colours | Self::LaterEdits);
        let needs_project = losses.iter().any(is_kept_by_project);
        let rle_suffices = !needs_project && format != Format::Ecosystem;
        let better = if rle_suffices { Format::Rle } else { Format::Project };
        let things = Value::none_of(losses.iter().map(|loss| loss.description(Rule::short_name)));
        if losses.is_empty() { None } else { Some(msg!("loss-note", format, things, better)) }
    }

    /// Names what is lost. `spell` gives the text by which a lost rule is shown.
    fn description(self, spell: impl Fn(Rule) -> String) -> Message {
        match self {
            Self::Cases => msg!("loss-cases"),
            Self::States(rule) => msg!("loss-states", states = rule.states()),
            Self::Rule(rule) => msg!("loss-rule", rule = spell(rule)),
            Self::EcosystemRule(rule) => msg!("loss-ecosystem-rule", rule = rule.message()),
            Self::Edges(edges) => msg!("loss-edges", edges = edges.message()),
            Self::Turn(turn) => msg!("loss-turn", turn),
            Self::Notes => msg!("loss-notes"),
            Self::Colours => msg!("loss-colours"),
            Self::LaterEdits => msg!("loss-later-edits"),
        }
    }
}
