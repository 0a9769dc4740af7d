//! What a difference says about its cause, and when that is enough to name a mistake.

use super::mistakes::{Misplaced, Mistake};
use super::rules::RuleClues;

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
        let telling = all.iter().find(|findings| !findings.is_commonplace)?;
        let mut common = telling.suspects.iter().filter(|suspect| {
            !matches!(suspect, Mistake::OtherRule(_)) && all.iter().all(|findings| findings.suspects.contains(suspect))
        });
        if let Some(&mistake) = common.next() {
            return common.next().is_none().then_some(mistake);
        }
        let (first, others) = all.split_first()?;
        let clues =
            others.iter().try_fold(first.rules.clone()?, |clues, other| Some(clues.and(other.rules.as_ref()?)))?;
        clues.likeliest().filter(|_| clues.are_convincing()).map(Mistake::OtherRule)
    }
}
