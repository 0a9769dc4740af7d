//! What a difference says about its cause, and when that is enough to name a mistake.

use super::mistake::{MisplacedBoard, Mistake};
use super::rule_clues::RuleClues;

/// A mistake is still named if it fails to explain one in this many differences. Kept fractions
/// depend on the order of a sum, and cells that touch cannot always be split.
const ONE_EXCEPTION_IN: usize = 8;

/// The possible causes of one difference.
#[derive(Debug, Default)]
pub struct Diagnosis {
    /// Every mistake that reproduces the output up to the difference.
    pub suspects: Vec<Mistake>,
    /// Which other Life rules would give the output, if any would.
    pub rule_clues: Option<RuleClues>,
    /// Whether most bugs could give this output, so that it can rule a mistake out but name none.
    pub is_commonplace: bool,
    /// Whether some mistake was too costly to simulate, so that nothing follows from the suspects.
    pub is_incomplete: bool,
    /// Set if the wrong board is the right board of another turn.
    pub misplaced: Option<MisplacedBoard>,
    /// Whether the output begins with the board that the run ends with.
    pub is_last_board: bool,
}

impl Diagnosis {
    /// Returns the only mistake that explains nearly all of the `diagnoses`. If no mistake does, it
    /// looks for another rule that explains them all.
    pub fn decide<'a>(diagnoses: impl Iterator<Item = &'a Self>) -> Option<Mistake> {
        let complete: Vec<&Self> = diagnoses.filter(|diagnosis| !diagnosis.is_incomplete).collect();
        if complete.iter().all(|diagnosis| diagnosis.is_commonplace) {
            return None;
        }
        let telling = complete.iter().filter(|diagnosis| !diagnosis.is_commonplace);
        let mut suspects: Vec<Mistake> =
            telling.flat_map(|diagnosis| &diagnosis.suspects).copied().collect();
        suspects.retain(|suspect| !matches!(suspect, Mistake::OtherRule(_)));
        suspects.sort_by_key(|suspect| suspect.id());
        suspects.dedup();
        let explained_by = |suspect: &Mistake| {
            complete.iter().filter(|diagnosis| diagnosis.suspects.contains(suspect)).count()
        };
        let most_explained = suspects.iter().map(explained_by).max().unwrap_or(0);
        if complete.len() - most_explained > complete.len() / ONE_EXCEPTION_IN {
            return Self::common_rule(&complete);
        }
        suspects.retain(|suspect| explained_by(suspect) == most_explained);
        if let [only] = suspects[..] { Some(only) } else { None }
    }

    /// Returns another Life rule that explains every one of `diagnoses`, if their clues together
    /// are convincing.
    fn common_rule(diagnoses: &[&Self]) -> Option<Mistake> {
        let (first, others) = diagnoses.split_first()?;
        let mut clues = first.rule_clues.clone()?;
        for other in others {
            clues = clues.combined_with(other.rule_clues.as_ref()?);
        }
        if clues.are_convincing() { clues.likeliest_rule().map(Mistake::OtherRule) } else { None }
    }
}
