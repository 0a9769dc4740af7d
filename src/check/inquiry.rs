//! Finds the mistakes that reproduce a difference. Each is really run from the starting board.

use std::collections::HashMap;

use super::difference::{Difference, Instead, Kind};
use super::faulty::{Ending, Program, affordable_turns, values_of};
use super::findings::Findings;
use super::mistakes::{Misplaced, Mistake};
use super::rules::RuleClues;
use crate::error::Result;
use crate::geometry::pos;
use crate::support::progress::Progress;
use crate::timeline::Boards;
use crate::world::{Stepper, World};

/// An earlier ecosystem of the same output, whose boards were all right.
pub struct Solved {
    pub start: World,
    pub boards: u64,
}

pub struct Inquiry<'a> {
    pub start: &'a World,
    pub difference: &'a Difference,
    pub boards: Boards,
    /// The turn at which the run was to end, unless stable sooner.
    pub last: u64,
    pub earlier_cases: usize,
    pub solved: &'a [Solved],
    pub progress: &'a Progress,
}

impl Inquiry<'_> {
    pub fn findings(&self) -> Result<Findings> {
        let Difference { kind, instead, transposed, .. } = self.difference;
        let mut findings = Findings::default();
        match (kind, instead) {
            _ if *transposed => {
                findings.suspects.extend((self.turns() > 0).then_some(Mistake::Transposed))
            }
            (Kind::Cell, _) => self.wrong_board(&mut findings)?,
            (Kind::Missing, _) => self.missing_board(&mut findings)?,
            (_, Some(Instead::Prompt)) => findings.suspects.push(Mistake::Prompts),
            (_, Some(Instead::LastBoardAgain)) if self.is_stable()? => {
                findings.suspects.push(Mistake::StableTwice)
            }
            (_, Some(Instead::Board(found)))
                if self.boards == Boards::All && self.difference.turn <= self.last =>
            {
                self.run_programs(found, &mut findings)?;
            }
            _ => {}
        }
        Ok(findings)
    }

    fn turns(&self) -> u64 {
        self.difference.turn - self.start.turn()
    }

    fn right_after(&self, world: &World, turns: u64) -> Result<Vec<u32>> {
        let mut later = world.clone();
        Stepper::default().leap(&mut later, turns, self.progress)?;
        Ok(values_of(&later))
    }

    fn is_stable(&self) -> Result<bool> {
        Ok(self.right_after(&self.difference.board, 1)? == values_of(&self.difference.board))
    }

    fn missing_board(&self, findings: &mut Findings) -> Result<()> {
        let case_ends = self.difference.instead == Some(Instead::EndOfCase);
        let is_first_board = self.turns() == 0 || self.boards != Boards::All;
        match (is_first_board, case_ends, self.earlier_cases) {
            (true, true, _) if self.boards == Boards::All && self.is_stable()? => {
                findings.suspects.push(Mistake::NoStart);
            }
            (true, false, 1) => findings.suspects.push(Mistake::OneCase),
            (true, true, _) | (true, false, 0) => {
                findings.suspects.push(Mistake::StopsEarly);
                findings.is_commonplace = true;
            }
            (false, true, _) => {
                // A program also stops here if its own next board is the same again.
                self.run_programs(&self.right_after(self.start, self.turns() - 1)?, findings)?;
                findings.suspects.push(Mistake::StopsEarly);
            }
            (_, false, _) => findings.suspects.push(Mistake::StopsEarly),
        }
        Ok(())
    }

    fn wrong_board(&self, findings: &mut Findings) -> Result<()> {
        if affordable_turns(self.start) == 0 {
            findings.is_incomplete = true;
            return Ok(());
        }
        if self.is_transposed()? {
            findings.suspects.push(Mistake::Transposed);
        }
        let Some(found) = self.difference.printed_values() else { return Ok(()) };
        if self.boards == Boards::All {
            self.find_misplaced(&found, findings)?;
        }
        if self.start.settles()
            && self.turns() == 0
            && findings.misplaced.contains(&Misplaced::Next)
        {
            findings.suspects.push(Mistake::NoStart);
        }
        findings.phrases = findings.misplaced.iter().map(|misplaced| misplaced.phrase()).collect();
        self.run_programs(&found, findings)?;
        let wrong_cells = self.difference.cells.len();
        if self.turns() > 0 {
            findings.rules = RuleClues::gather(
                self.start,
                self.turns(),
                self.boards,
                &found,
                wrong_cells,
                self.progress,
            )?;
        }
        findings
            .suspects
            .extend(findings.rules.as_ref().and_then(RuleClues::likeliest).map(Mistake::OtherRule));
        findings.is_commonplace = found.iter().all(|&value| value == 0)
            || self.start.life().is_some() && found.iter().all(|&value| value == 1);
        if findings.is_commonplace {
            findings.phrases.clear();
            findings.misplaced.clear();
        }
        Ok(())
    }

    fn find_misplaced(&self, found: &[u32], findings: &mut Findings) -> Result<()> {
        if self.right_after(&self.difference.board, 1)? == found {
            findings.misplaced.push(Misplaced::Next);
        }
        if self.difference.before.as_ref().is_some_and(|before| values_of(before) == found) {
            findings.misplaced.push(Misplaced::Previous);
        }
        let whole_run = self.last - self.start.turn();
        if self.turns() == 0 && (whole_run <= affordable_turns(self.start) || self.start.settles())
        {
            findings.is_last_board = self.right_after(self.start, whole_run)? == found;
        }
        if findings.is_last_board && findings.misplaced.is_empty() {
            findings.misplaced.push(Misplaced::Last);
        }
        Ok(())
    }

    /// Whether a square board is the right one mirrored, and any that were printed since the start
    /// mirror themselves.
    fn is_transposed(&self) -> Result<bool> {
        let Difference { board, cells, .. } = self.difference;
        let area = board.extent();
        if area.right != area.bottom || !(1..=affordable_turns(board)).contains(&self.turns()) {
            return Ok(false);
        }
        let cell = |world: &World, x, y| (world.value(pos(x, y)), world.casella(x, y));
        let wrong: HashMap<_, _> =
            cells.iter().map(|cell| ((cell.at.x, cell.at.y), &cell.found)).collect();
        let is_mirrored = area.cells().all(|at| match wrong.get(&(at.x, at.y)) {
            None => cell(board, at.x, at.y) == cell(board, at.y, at.x),
            Some(Ok(value)) => *value == i64::from(board.value(pos(at.y, at.x))),
            Some(Err(text)) => {
                board.casella(at.y, at.x).is_some_and(|mirrored| mirrored.to_string() == *text)
            }
        });
        if !is_mirrored || self.boards != Boards::All {
            return Ok(is_mirrored);
        }
        let mut earlier = self.start.clone();
        let mut stepper = Stepper::default();
        for _ in 1..self.turns() {
            stepper.advance(&mut earlier, 1, self.progress)?;
            if area.cells().any(|at| cell(&earlier, at.x, at.y) != cell(&earlier, at.y, at.x)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn run_programs(&self, found: &[u32], findings: &mut Findings) -> Result<()> {
        // A program that prints only its result runs until its own board is stable, which is not
        // when the right one is.
        let settles_unseen = self.boards != Boards::All && self.start.settles();
        let turns = if settles_unseen { self.last - self.start.turn() } else { self.turns() };
        for program in Program::all_for(self.start) {
            match program.run(turns, self.boards, self.progress)? {
                Ending::Board(values) if values == found => {
                    findings.phrases.extend(program.mistake().phrase());
                    if self.solves_earlier_cases(program.mistake())? {
                        findings.suspects.push(program.mistake());
                    }
                }
                Ending::TooCostly => findings.is_incomplete = true,
                _ => {}
            }
        }
        Ok(())
    }

    fn solves_earlier_cases(&self, mistake: Mistake) -> Result<bool> {
        for Solved { start, boards } in self.solved {
            let ending = Program::new(mistake, start).run(*boards, Boards::All, self.progress)?;
            if ending != Ending::Board(self.right_after(start, *boards)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
