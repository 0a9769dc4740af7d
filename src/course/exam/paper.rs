//! One student's board, with its right answer and the answer of each classic mistake.

use crate::check::Mistake;
use crate::judge::DraftBoard;

/// The lives or states of a board, row by row.
pub type Values = Vec<u32>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paper {
    pub start: DraftBoard,
    /// The right board of each turn, from the start to the answer.
    pub run: Vec<Values>,
    pub mistakes: Vec<Mistake>,
    /// The right answer, and then the answer of each of the `mistakes`.
    pub answers: Vec<Values>,
}

impl Paper {
    pub fn right_answer(&self) -> &Values {
        &self.answers[0]
    }

    /// Returns each mistake with its answer.
    pub fn mistaken_answers(&self) -> impl Iterator<Item = (Mistake, &Values)> {
        self.mistakes.iter().copied().zip(&self.answers[1..])
    }

    /// Whether `mistake` leads to the right answer.
    pub fn hides(&self, mistake: Mistake) -> bool {
        self.mistaken_answers().any(|pair| pair == (mistake, self.right_answer()))
    }

    /// Whether `mistake` has an answer of its own.
    pub fn singles_out(&self, mistake: Mistake) -> bool {
        let groups = self.mistakes_by(|answer| answer);
        !self.hides(mistake) && groups.iter().any(|(_, mistakes)| *mistakes == [mistake])
    }

    /// Groups the mistakes by one `aspect` of their answers, such as the value of a cell.
    pub fn mistakes_by<'a, T: PartialEq>(
        &'a self,
        aspect: impl Fn(&'a Values) -> T,
    ) -> Vec<(T, Vec<Mistake>)> {
        let mut groups: Vec<(T, Vec<Mistake>)> = Vec::new();
        for (mistake, answer) in self.mistaken_answers() {
            let aspect = aspect(answer);
            match groups.iter_mut().find(|(known, _)| *known == aspect) {
                Some((_, mistakes)) => mistakes.push(mistake),
                None => groups.push((aspect, vec![mistake])),
            }
        }
        groups
    }
}
