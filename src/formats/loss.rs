//! What a document holds that a file in some format would not give back. The window and the command
//! line share it.

use std::borrow::Borrow;

use super::{About, Format};
use crate::life::{Edges, Rule};
use crate::words::{Message, Value, msg};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// All but the first case.
    Cases,
    /// The states of this rule beyond dead and alive.
    States(Rule),
    Rule(Rule),
    Edges(Edges),
    /// The number of the turn at which the document starts.
    Turn(u64),
    /// The name, the author and the comments.
    Notes,
    /// The colours and weights that were chosen for species.
    Colours,
    LaterEdits,
}

/// What decides whether a format can keep a document.
pub struct Holdings<'a, Starts> {
    /// The starting world of each case.
    pub starts: Starts,
    pub about: &'a About,
    pub has_chosen_colours: bool,
    pub has_later_edits: bool,
}

impl<Starts: ExactSizeIterator<Item: Borrow<World>>> Holdings<'_, Starts> {
    /// A picture or a table is not meant to be opened again, and so loses nothing.
    pub fn lost_in(self, format: Format) -> Vec<Loss> {
        if format == Format::Project || !format.is_readable() {
            return Vec::new();
        }
        let keeps_notes = !matches!(format, Format::Ecosystem | Format::Framed | Format::Grid);
        let mut losses = Vec::new();
        if self.starts.len() > 1 && !format.holds_several_cases() {
            losses.push(Loss::Cases);
        }
        let losses_of = |start: &World| {
            let loses_turn = start.turn() > 0 && !format.keeps_rule();
            format
                .losses_of(start)
                .into_iter()
                .chain(loses_turn.then_some(Loss::Turn(start.turn())))
        };
        for loss in self.starts.flat_map(|start| losses_of(start.borrow())) {
            // One loss of each kind makes the point, however many cases there are.
            if losses
                .iter()
                .all(|known| std::mem::discriminant(known) != std::mem::discriminant(&loss))
            {
                losses.push(loss);
            }
        }
        losses.extend((*self.about != About::default() && !keeps_notes).then_some(Loss::Notes));
        losses.extend(self.has_chosen_colours.then_some(Loss::Colours));
        losses.extend(self.has_later_edits.then_some(Loss::LaterEdits));
        losses
    }
}

impl Format {
    /// What a file in this format would not give back of one world.
    pub(crate) fn losses_of(self, world: &World) -> Vec<Loss> {
        let Some((rule, edges)) = world.rule().zip(world.edges()) else { return Vec::new() };
        if !self.is_readable() || self.keeps_rule() {
            return Vec::new();
        }
        let opens_with =
            if matches!(self, Self::Framed | Self::Grid) { Edges::Dead } else { Edges::Open };
        let mut losses = Vec::new();
        losses.extend(self.lacks_states_of(world).then_some(Loss::States(rule)));
        losses.extend((rule != Rule::CONWAY).then_some(Loss::Rule(rule)));
        losses.extend((edges != opens_with).then_some(Loss::Edges(edges)));
        losses
    }
}

impl Loss {
    /// Whether the boards themselves cannot be written.
    pub fn prevents_writing(self) -> bool {
        matches!(self, Self::Cases | Self::States(_))
    }

    /// For the window, where a rule is shown as the three numbers that were typed for it.
    pub fn in_plain_words(losses: &[Self]) -> Value {
        let spell = |rule: Rule| {
            rule.as_xyz().map_or_else(|| rule.short_name(), |[x, y, z]| format!("{x},{y},{z}"))
        };
        Value::none_of(losses.iter().map(|loss| loss.thing(spell)))
    }

    /// For the command line and for exports, where formats are chosen by their names.
    pub fn note(losses: &[Self], format: Format) -> Option<Message> {
        let needs_project = losses
            .iter()
            .any(|loss| matches!(loss, Self::Cases | Self::Colours | Self::LaterEdits));
        let is_too_narrow = needs_project || format == Format::Ecosystem;
        let better = if is_too_narrow { Format::Project } else { Format::Rle };
        let things = Value::none_of(losses.iter().map(|loss| loss.thing(Rule::short_name)));
        (!losses.is_empty()).then(|| msg!("loss-note", format, things, better))
    }

    fn thing(self, spell: impl Fn(Rule) -> String) -> Message {
        match self {
            Self::Cases => msg!("loss-cases"),
            Self::States(rule) => msg!("loss-states", states = rule.states()),
            Self::Rule(rule) => msg!("loss-rule", rule = spell(rule)),
            Self::Edges(edges) => msg!("loss-edges", edges = edges.message()),
            Self::Turn(turn) => msg!("loss-turn", turn),
            Self::Notes => msg!("loss-notes"),
            Self::Colours => msg!("loss-colours"),
            Self::LaterEdits => msg!("loss-later-edits"),
        }
    }
}
