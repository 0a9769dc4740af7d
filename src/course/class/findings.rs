//! All that the testing of one program has shown, in the form that a class keeps and its reports show.

use serde::{Deserialize, Serialize};

use super::worded::Worded;
use crate::check::Difference;
use crate::formats::write_project;
use crate::geometry::{Pos, pos};
use crate::judge::report::CircumstancesRecord;
use crate::judge::{
    Conclusion, Extract, Failure, Reason, RunExcerpt, Skills, TestOutcome, Verdict,
};
use crate::support::text::excerpt;
use crate::words::{Message, msg};
use crate::world::World;

/// A larger board is not drawn, and is shown only as the text of its input.
const MAX_DRAWN_CELLS: u128 = 400;
/// How many cases of a failing input are drawn.
const MAX_DRAWN_CASES: usize = 4;
const MAX_SPECIES_CHARS: usize = 20;

/// The names of the fields, here and below, are keys of the class's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub verdict: Verdict,
    /// Why the program is not judged.
    pub reason: Option<Reason>,
    pub tests: usize,
    pub tests_run: usize,
    pub passed: usize,
    pub skills: Skills,
    pub mistake: Option<NamedMistake>,
    /// The mistake, or what kept the program from being tested, for a cell of a table.
    pub cause: Worded,
    /// The verdict and the tally, as one line.
    pub summary: Worded,
    /// How the failing input fails. The first line is a headline.
    pub explanation: Vec<Worded>,
    pub remarks: Vec<Worded>,
    pub boards: Vec<DrawnBoard>,
    pub panes: Vec<Pane>,
    /// The failing input, as the text of a project file.
    pub project: Option<String>,
    /// The whole explanation, for JSON and CSV.
    pub message: Worded,
    /// The keys of JSON that tell how the program was tested.
    pub circumstances: Worded<serde_json::Map<String, serde_json::Value>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedMistake {
    pub id: String,
    pub title: Worded,
    pub remedy: Worded,
}

/// A right board, with the cells that the program got wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawnBoard {
    pub turn: u64,
    pub rows: Vec<Vec<DrawnCell>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawnCell {
    /// A Life cell has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    pub value: u32,
    /// What the program printed instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong: Option<Worded>,
}

/// An input or an output under its title.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pane {
    pub title: Worded,
    pub text: Extract,
}

impl DrawnCell {
    fn of(world: &World, at: Pos, difference: Option<&Difference>) -> Self {
        let wrong = difference.and_then(|difference| {
            let wrong = difference.cells.iter().find(|cell| cell.at == at)?;
            Some(Worded::sentence(difference.contrast(wrong)))
        });
        let species = world.casella(at.x, at.y).map(|cell| excerpt(&cell.e, MAX_SPECIES_CHARS));
        Self { species, value: world.cell_value(at), wrong }
    }

    pub fn is_alive(&self) -> bool {
        self.species.is_none() && self.value > 0
    }
}

impl DrawnBoard {
    fn of(world: &World, difference: Option<&Difference>) -> Option<Self> {
        let area = world.content_bounds();
        let row =
            |y| (0..area.right).map(|x| DrawnCell::of(world, pos(x, y), difference)).collect();
        (area.size().cell_count() <= MAX_DRAWN_CELLS)
            .then(|| Self { turn: world.turn(), rows: (0..area.bottom).map(row).collect() })
    }

    pub fn caption(&self) -> Message {
        msg!("page-board", turn = self.turn)
    }
}

/// Draws the board that is wrong after the one before it, or else the failing input.
fn boards_of(failure: &Failure) -> Vec<DrawnBoard> {
    let Some(difference) = failure.fault.difference() else {
        let starts = failure.input.worlds.iter().take(MAX_DRAWN_CASES);
        return starts.filter_map(|start| DrawnBoard::of(start, None)).collect();
    };
    let before = difference.before.as_ref().and_then(|before| DrawnBoard::of(before, None));
    before.into_iter().chain(DrawnBoard::of(&difference.board, Some(difference))).collect()
}

fn panes_of(conclusion: &Conclusion) -> Vec<Pane> {
    let texts = |parts: Vec<(Message, String)>| {
        let filled = parts.into_iter().filter(|(_, text)| !text.is_empty());
        filled.map(|(title, text)| (title, Extract::of(&text))).collect::<Vec<_>>()
    };
    let panes = match conclusion {
        Conclusion::Accepted => Vec::new(),
        Conclusion::NotJudged(why) => texts(why.run.iter().flat_map(RunExcerpt::parts).collect()),
        Conclusion::Unbuilt { compiler_output, .. } => {
            texts(vec![(msg!("report-compiler"), compiler_output.clone())])
        }
        Conclusion::Failed(failure) => [
            texts(vec![(failure.input_title(), failure.input_text().into())]),
            texts(failure.run.commands()),
            vec![
                (msg!("report-expected"), failure.comparison.expected.clone()),
                (msg!("report-found"), failure.comparison.found.clone()),
            ],
            texts(vec![(msg!("report-errors"), failure.run.errors.clone())]),
        ]
        .concat(),
    };
    panes.into_iter().map(|(title, text)| Pane { title: Worded::sentence(title), text }).collect()
}

fn project_of(failure: &Failure) -> Option<String> {
    let mut project = Vec::new();
    let written = write_project(&mut project, &failure.file);
    written.inspect_err(|error| log::warn!("a failing board is not kept: {error}")).ok()?;
    String::from_utf8(project).ok()
}

impl Findings {
    pub fn of(outcome: &TestOutcome) -> Self {
        let sentences = |lines: Vec<Message>| lines.into_iter().map(Worded::sentence).collect();
        let failure = outcome.failure().map(|failure| &**failure);
        let mistake = outcome.mistake().map(|mistake| NamedMistake {
            id: mistake.id().into(),
            title: Worded::sentence(msg!("page-mistake", mistake = mistake.message())),
            remedy: Worded::sentence(msg!("check-remedy", remedy = mistake.remedy())),
        });
        Self {
            verdict: outcome.verdict(),
            reason: outcome.not_judged().map(|why| why.reason),
            tests: outcome.tests,
            tests_run: outcome.tests_run,
            passed: outcome.passed,
            skills: outcome.skills.clone(),
            mistake,
            cause: outcome.short_cause().map(Worded::sentence).unwrap_or_default(),
            summary: Worded::sentence(outcome.summary()),
            explanation: sentences(failure.map(Failure::explanation).unwrap_or_default()),
            remarks: sentences(outcome.remarks()),
            boards: failure.map(boards_of).unwrap_or_default(),
            panes: panes_of(&outcome.conclusion),
            project: failure.and_then(project_of),
            message: Worded::by(|language| outcome.explanation(language)),
            circumstances: Worded::by(|language| {
                let record = serde_json::json!(CircumstancesRecord::of(outcome, language));
                record.as_object().cloned().unwrap_or_default()
            }),
        }
    }

    /// Returns what stands for a program until it has been tested.
    pub fn unmarked() -> Self {
        let why = Conclusion::not_judged(Reason::Unmarked, msg!("class-unmarked"), None);
        Self::of(&TestOutcome::untested(0, why))
    }

    pub fn is_unmarked(&self) -> bool {
        self.reason == Some(Reason::Unmarked)
    }

    /// Whether testing the program again, as it is, may give another result.
    pub fn is_pending(&self) -> bool {
        matches!(self.reason, Some(Reason::Unmarked | Reason::Machine))
    }
}
