//! What a difference says about its cause, and when that is enough to name a mistake.

use super::mistakes::{Misplaced, Mistake};
use super::rules::RuleClues;

/// A mistake need not explain every one of many differences. Kept fractions depend on the order of
/// a sum, and cells that touch cannot always be parted.
const ONE_EXCEPTION_IN: usize = 8;

#[derive(Debug, Default)]
pub struct Findings {
    pub suspects: Vec<Mistake>,
    pub rules: Option<RuleClues>,
    /// Most bugs could give this output, so it can rule a mistake out but never name one.
    pub is_commonplace: bool,
    /// Some mistake was too costly to run, so nothing follows from the suspects.
    pub is_incomplete: bool,
    pub misplaced: Vec<Misplaced>,
    pub is_last_board: bool,
    /// For JSON's `mistakes`.
    pub phrases: Vec<&'static str>,
}

impl Findings {
    pub fn decide<'a>(all: impl Iterator<Item = &'a Self>) -> Option<Mistake> {
        let all: Vec<&Self> = all.filter(|findings| !findings.is_incomplete).collect();
        let telling = all.iter().filter(|findings| !findings.is_commonplace);
        telling.clone().next()?;
        let mut suspects: Vec<Mistake> =
            telling.flat_map(|findings| &findings.suspects).copied().collect();
        suspects.retain(|suspect| !matches!(suspect, Mistake::OtherRule(_)));
        suspects.sort_by_key(|suspect| suspect.id());
        suspects.dedup();
        let explained = |suspect: &Mistake| {
            all.iter().filter(|findings| findings.suspects.contains(suspect)).count()
        };
        let most = suspects.iter().map(explained).max().unwrap_or(0);
        if all.len() - most <= all.len() / ONE_EXCEPTION_IN {
            suspects.retain(|suspect| explained(suspect) == most);
            return suspects.pop().filter(|_| suspects.is_empty());
        }
        let (first, others) = all.split_first()?;
        let clues = others.iter().try_fold(first.rules.clone()?, |clues, other| {
            Some(clues.and(other.rules.as_ref()?))
        })?;
        clues.likeliest().filter(|_| clues.are_convincing()).map(Mistake::OtherRule)
    }
}
