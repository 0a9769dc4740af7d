//! The statement of an assignment, as a PDF for the students.
//!
//! Every sentence comes from the `Exercise` that tests the programs, so the statement asks for
//! just what is tested.

mod input;
mod output;
mod rule;
mod samples;
#[cfg(test)]
mod tests;

use std::io::Write;

pub use samples::given_texts;

use super::Assignment;
use super::pages::Pages;
use super::rule_words::title_of;
use crate::error::Result;
use crate::judge::{Skill, skills_of};
use crate::support::progress::Progress;
use crate::words::{Language, msg};

const CASELLA: &str = "struct Casella { string e; int v; };";

/// Writes the rule with a worked cell, each part's input, output and samples, the limits and the
/// marks.
pub fn write_statement(
    out: &mut dyn Write,
    assignment: &Assignment,
    language: Language,
    progress: &Progress,
) -> Result<()> {
    let exercises = assignment.exercises(progress)?;
    let title = title_of(&assignment.title, exercises[0].kind(), language);
    let mut pages = Pages::new(&title, language).numbered();
    pages.title(&title);

    let has_one_rule = exercises.array_windows().all(|[a, b]| rule::words(a) == rule::words(b));
    if has_one_rule {
        pages.heading(msg!("rule-words-heading"));
        rule::write(&mut pages, &exercises[0])?;
    }
    pages.heading(msg!("statement-program-heading"));
    write_program(&mut pages, assignment);
    let points = assignment.scheme.points(&skills_of(&exercises));
    if points.iter().any(|&(skill, _)| skill == Skill::Struct) {
        pages.listing(msg!("statement-casella"), CASELLA);
        pages.paragraph([msg!("statement-marks-without-casella")]);
    }

    let has_one_part = exercises.len() == 1;
    for (index, (part, exercise)) in std::iter::zip(&assignment.parts, &exercises).enumerate() {
        progress.check()?;
        progress.report(index as u64, exercises.len() as u64);
        if !has_one_part {
            pages.heading(msg!("statement-part", number = index + 1, title = part.title()));
        }
        if !has_one_rule {
            pages.subheading(msg!("rule-words-heading"));
            rule::write(&mut pages, exercise)?;
        }
        input::write(&mut pages, exercise);
        output::write(&mut pages, exercise);
        // A second sample for each of several parts would only lengthen the statement.
        samples::write(&mut pages, exercise, if has_one_part { 2 } else { 1 }, progress)?;
    }
    write_marks(&mut pages, &points, assignment.scheme.top_mark);
    pages.finish(out)
}

/// Says what holds for the program in every part.
fn write_program(pages: &mut Pages, assignment: &Assignment) {
    let task = match assignment.parts.len() {
        1 => msg!("statement-task"),
        parts => msg!("statement-task-in-parts", parts),
    };
    let seconds = assignment.limits.time.as_millis() as f64 / 1000.0;
    pages.paragraph([
        task,
        msg!("statement-limits", seconds, mebibytes = assignment.limits.mebibytes),
    ]);
    if is_the_practicals_menu(assignment) {
        pages.paragraph([msg!("statement-practical-menu")]);
    }
}

/// Whether the parts type just what the built-in practical types, whose keys have known meanings.
fn is_the_practicals_menu(assignment: &Assignment) -> bool {
    let practical = Assignment::practical();
    let is_known = |typed| practical.parts.iter().any(|part| part.spec.way.typed.as_ref() == typed);
    assignment.parts.iter().all(|part| is_known(part.spec.way.typed.as_ref()))
}

fn write_marks(pages: &mut Pages, points: &[(Skill, f64)], top_mark: f64) {
    let mut rows =
        Vec::from_iter(points.iter().map(|&(skill, points)| (skill.title(), points.into())));
    rows.push((msg!("statement-top-mark"), top_mark.into()));
    pages.table_with_total(msg!("statement-marks-heading"), &rows);
}
