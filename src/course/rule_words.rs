//! An exercise's title and rule in words, for a student who has nothing else to go by.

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
    match exercise.kind() {
        ModelKind::Ecosystem => {
            vec![vec![msg!("rule-words-individuals")], vec![msg!("rule-words-mean")]]
        }
        ModelKind::Life => vec![life_board_in_words(exercise, least_side), fates(exercise.rule())],
    }
}

/// Says what a Life board holds, and which cells are neighbours.
pub fn life_board_in_words(exercise: &Exercise, least_side: usize) -> Paragraph {
    let neighbours = match exercise.rule().neighbourhood() {
        Neighbourhood::Moore => msg!("rule-words-eight-neighbours"),
        Neighbourhood::Hexagonal => msg!("rule-words-six-neighbours"),
        Neighbourhood::VonNeumann => msg!("rule-words-four-neighbours"),
    };
    let mut sentences = vec![msg!("rule-words-cells"), neighbours];
    if exercise.edges() != Some(Edges::Wrap) {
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
