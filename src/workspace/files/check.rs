//! One check of a program's output against a tab's starting boards.

use std::io::Read;

use crate::check::{CheckReport, Checker, Expectation};
use crate::document::{CaseSelection, TurnSpan};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::system::desktop::PASTE_KEYS;
use crate::system::disk;
use crate::timeline::{PlannedRun, RunEnd};
use crate::workspace::storage;
use crate::workspace::tabs::{CheckOrder, ProgramOutput, Tab, TabId};
use crate::world::World;

/// A check that waits for the output.
pub struct PendingCheck {
    pub(super) tab: TabId,
    starts: Starts,
    /// The number of the first checked case in the document, counting from 1.
    first_case: usize,
    expectation: Expectation,
}

/// The starting board of each case.
enum Starts {
    /// Each is given by a run of no turns.
    OfDocument(Vec<PlannedRun>),
    /// They are those of the input that the student has copied, whatever was drawn since.
    OfExercise(Vec<World>),
}

impl PendingCheck {
    pub fn of(tab: &Tab, order: CheckOrder) -> Self {
        if let Some(practising) = &tab.practising {
            let starts = Starts::OfExercise(practising.input().starts.clone());
            return Self { tab: tab.id, starts, first_case: 1, expectation: order.expectation };
        }
        let start = TurnSpan::Turns { first: 0, last: RunEnd::At(0) };
        let runs = tab.document.coloured_runs(start, order.cases);
        let starts = Starts::OfDocument(runs.into_iter().map(|(run, _)| run).collect());
        let shown_case = tab.document.current_case() + 1;
        let first_case = if order.cases == CaseSelection::All { 1 } else { shown_case };
        Self { tab: tab.id, starts, first_case, expectation: order.expectation }
    }

    /// Compares `output` with the boards that should follow from each case's start. Output that
    /// differs gives a report and not an error.
    pub(super) fn run(self, output: &ProgramOutput, progress: &Progress) -> Result<CheckReport> {
        let starts = match self.starts {
            Starts::OfDocument(runs) => {
                runs.into_iter().map(|run| run.into_first(progress)).collect::<Result<_>>()?
            }
            Starts::OfExercise(starts) => starts,
        };
        let (name, input): (String, Box<dyn Read>) = match output {
            ProgramOutput::Text(text) => (PASTE_KEYS.into(), Box::new(text.as_bytes())),
            ProgramOutput::File(path) => {
                (disk::name_for_user(path), Box::new(storage::open(path)?))
            }
        };
        Checker::new(&name, input, self.expectation, progress)?.check_all(&starts, self.first_case)
    }
}
