//! An exercise's title and rule in words, for a student who has nothing else to go by.

use crate::ecosystem::{EcosystemRule, Rounding};
use crate::judge::Exercise;
use crate::life::{Edges, Neighbourhood, Rule};
use crate::words::{Language, Message, msg};
use crate::world::ModelKind;

/// The sentences of one paragraph.
pub type Paragraph = Vec<Message>;

/// Returns an assignment's `title`, or the name of its model if that is empty.
pub fn title_of(title: &str, kind: ModelKind, language: Language) -> String {
    match (title.trim(), kind) {
        ("", ModelKind::Life) => language.sentence(msg!("figure-title-life")),
        ("", ModelKind::Ecosystem) => language.sentence(msg!("figure-title-ecosystem")),
        (title, _) => title.into(),
    }
}

/// Words the exercise's own rule, for boards whose shortest side may be `least_side`.
pub fn rule_in_words(exercise: &Exercise, least_side: usize) -> Vec<Paragraph> {
    match exercise.ecosystem_rule() {
        Some(rule) => vec![ecosystem_in_words(exercise, rule, least_side), mean_in_words(rule)],
        None => vec![life_board_in_words(exercise, least_side), fates(exercise.rule())],
    }
}

/// Says what an ecosystem's board holds, and which cells are neighbours.
fn ecosystem_in_words(exercise: &Exercise, rule: EcosystemRule, least_side: usize) -> Paragraph {
    let neighbours = if rule.diagonals {
        msg!("rule-words-sides-and-corners")
    } else {
        msg!("rule-words-sides")
    };
    let mut sentences = vec![msg!("rule-words-individual"), neighbours];
    if exercise.edges() != Edges::Wrap {
        sentences.push(msg!("rule-words-nothing-beyond"));
        return sentences;
    }
    sentences.push(msg!("rule-words-joined-edges"));
    if least_side < 3 {
        sentences.push(msg!("rule-words-narrow-ecosystem"));
    }
    sentences
}

fn mean_in_words(rule: EcosystemRule) -> Paragraph {
    let rounded = rule.rounding.message();
    let mean = if rule.same_species {
        msg!("rule-words-mean-of-all", rounded)
    } else {
        msg!("rule-words-mean-of-rivals", rounded)
    };
    let mut sentences = vec![msg!("rule-words-lives-at-once"), mean];
    if rule.rounding == Rounding::Nearest {
        sentences.push(msg!("rule-words-halves"));
    }
    sentences
}

/// Says what a Life board holds, and which cells are neighbours.
pub fn life_board_in_words(exercise: &Exercise, least_side: usize) -> Paragraph {
    let neighbours = match exercise.rule().neighbourhood() {
        Neighbourhood::Moore => msg!("rule-words-eight-neighbours"),
        Neighbourhood::Hexagonal => msg!("rule-words-six-neighbours"),
        Neighbourhood::VonNeumann => msg!("rule-words-four-neighbours"),
    };
    let mut sentences = vec![msg!("rule-words-cells"), neighbours];
    if exercise.edges() != Edges::Wrap {
        sentences.push(msg!("rule-words-dead-edges"));
        return sentences;
    }
    sentences.push(msg!("rule-words-joined-edges"));
    if least_side < 3 {
        sentences.push(msg!("rule-words-narrow-board"));
    }
    sentences
}

/// Says which cells live at the next turn. A rule that does more than count has too many cases to
/// list, so it is named.
fn fates(rule: Rule) -> Paragraph {
    let ending = match rule.counts() {
        Some(_) => msg!("rule-words-others-dead"),
        None => msg!("rule-words-notation", rule = rule.to_string()),
    };
    vec![msg!("rule-words-at-once"), rule.in_words(), ending]
}
