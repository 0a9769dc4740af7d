//! Gathers one program's skills over the parts of an exercise, and squares them with its verdict.

use super::trial::{Learned, SkillTrial};
use super::{Skill, Skills};
use crate::check::Mistake;
use crate::error::Result;
use crate::judge::examiner::Examiner;
use crate::judge::exercise::TestInput;
use crate::judge::outcome::TestOutcome;
use crate::judge::verdict::Verdict;

/// One program's skills so far.
#[derive(Default)]
pub struct Assessment {
    pub skills: Skills,
    learned: Learned,
}

/// Returns the skill that a program lacks if it makes this `mistake`.
fn skill_behind(mistake: Mistake) -> Skill {
    use Mistake::*;
    match mistake {
        InPlace | NotUpdating | FromStart | SharedRows | Transposed | Nearest(_)
        | RoundsDown(_) | RoundsUp(_) | HalfToEven | FractionKept(_) | Diagonals
        | WithoutItself | OwnNeighbour | FourNeighbours | JudgesRule => Skill::Turn,
        Wrapping | WrappingBackwards | NotWrapping | RowSpill | BorderSkipped | LastRow
        | LastColumn => Skill::Edges,
        SameSpecies | OtherSpeciesOnly => Skill::Species,
        OtherRule(_) => Skill::Rule,
        StopsEarly | MissesCycle | StableTwice => Skill::Stop,
        OneCase => Skill::Cases,
        NoStart => Skill::Start,
        Prompts => Skill::Layout,
    }
}

impl Assessment {
    /// Notes that nobody can tell the `asked` skills of a part that is not judged.
    pub fn add_undecided(&mut self, asked: &[Skill]) {
        self.add(asked.iter().map(|&skill| (skill, None)).collect());
    }

    /// A skill that several parts ask for must be there in each.
    fn add(&mut self, skills: Skills) {
        for (skill, has) in skills {
            let known = self.skills.entry(skill).or_insert(has);
            if *known == Some(true) || has == Some(false) {
                *known = has;
            }
        }
    }

    /// Tries the `asked` skills of a part, whose own tests have had this `outcome`. Returns the inputs
    /// that were run, if they show a fault that those tests have missed.
    pub fn try_part(
        &mut self,
        examiner: &Examiner,
        asked: &[Skill],
        outcome: &TestOutcome,
    ) -> Result<Vec<TestInput>> {
        let verdict = outcome.verdict();
        if verdict == Verdict::NotJudged {
            self.add_undecided(asked);
            return Ok(Vec::new());
        }
        let mut trial =
            SkillTrial { examiner, verdict, learned: &mut self.learned, tried: Vec::new() };
        let mut skills = trial.decide(asked)?;
        let tried = trial.tried;
        let lacks_any = |skills: &Skills| skills.values().any(|&has| has == Some(false));
        if verdict == Verdict::Accepted {
            // No skill is lost without an input on which the program can be shown to fail.
            let mut failing = Vec::new();
            for input in if lacks_any(&skills) { tried } else { Vec::new() } {
                if examiner
                    .examine(&input)?
                    .fault
                    .is_some_and(|fault| fault.verdict() != Verdict::NotJudged)
                {
                    failing.push(input);
                }
            }
            for has in skills.values_mut().filter(|has| has.is_none() || failing.is_empty()) {
                *has = Some(true);
            }
            self.add(skills);
            return Ok(failing);
        }
        self.add(skills);
        if !lacks_any(&self.skills) {
            let named = outcome.mistake().map(skill_behind).filter(|skill| asked.contains(skill));
            let other = if asked.contains(&Skill::Extremes) { Skill::Extremes } else { asked[0] };
            self.skills.insert(named.unwrap_or(other), Some(false));
        }
        Ok(Vec::new())
    }
}
