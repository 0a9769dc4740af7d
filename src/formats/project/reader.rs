//! Makes a file's worlds from a project's records, and checks that they make sense together.

use std::sync::Arc;

use super::budget::Budget;
use super::rule_files::Carried;
use super::{board, edits, json, records, settings};
use crate::error::{Error, Result};
use crate::formats::decode::Lines;
use crate::formats::rows::LIVE_LETTERS;
use crate::formats::{
    About, Case, Course, Format, MAX_COMMENT_LINES, Setup, Style, Symbols, WorldFile,
};
use crate::support::text::quoted;
use crate::words::{Message, msg};
use crate::world::{Change, Entry, MAX_TURN, World};

pub fn read_project(lines: &mut Lines) -> Result<WorldFile> {
    let project = json::parse(lines)?;
    file(project).map_err(within(|problem| msg!("project-in-file", file = lines.name(), problem)))
}

/// Names the place of a fault, and keeps its kind.
fn within(place: impl FnOnce(Message) -> Message) -> impl FnOnce(Error) -> Error {
    |error| match error {
        Error::Invalid(problem) => Error::Invalid(place(problem)),
        Error::Limit(problem) => Error::Limit(place(problem)),
        other => other,
    }
}

fn file(project: records::Project) -> Result<WorldFile> {
    let cases = cases(project.cases, &Carried::of(project.rule_files))?;
    let setup = Setup {
        species: settings::species(project.species)?,
        random: project.random.map(settings::random).transpose()?.unwrap_or_default(),
        view: project
            .view
            .map(|view| settings::view(view, cases.len()))
            .transpose()?
            .unwrap_or_default(),
        home: project.home.map(settings::home),
    };
    let comments =
        project.comments.0.lines().take(MAX_COMMENT_LINES + 1).map(String::from).collect();
    let about = About { name: project.name, author: project.author, comments };
    about.check()?;
    let format =
        project.text_format.as_deref().map(Format::named).transpose()?.unwrap_or(Format::Project);
    let format = settings::text_format(format, &cases);
    let style = Style { format, end_mark: project.end_mark, about: about.cleaned() };

    let mut file = WorldFile { style, is_project: true, setup, ..WorldFile::new(format, cases) };

    let species = file.species();
    file.cases.iter_mut().for_each(|case| case.world.apply_species_style(&species));
    Ok(file)
}

fn cases(records: Vec<records::Case>, rule_files: &Carried) -> Result<Vec<Case>> {
    if records.is_empty() {
        return Err(Error::Invalid(msg!("project-no-cases")));
    }
    let mut budget = Budget::default();
    let mut cases = Vec::<Case>::new();
    for (record, number) in records.into_iter().zip(1usize..) {
        let fits = |case: Case| match cases.first() {
            Some(first) if !first.world.is_same_model(&case.world) => {
                Err(Error::Invalid(msg!("project-mixed-models")))
            }
            _ => Ok(case),
        };
        let read = case(record, &mut budget, rule_files).and_then(fits);
        cases
            .push(read.map_err(within(|problem| msg!("project-in-case", case = number, problem)))?);
    }
    Ok(cases)
}

fn case(record: records::Case, budget: &mut Budget, rule_files: &Carried) -> Result<Case> {
    let course = Course {
        edits: Vec::new(),
        shown: turn(record.shown)?,
        furthest: turn(record.furthest)?,
        seed: record.seed,
    };
    let symbols = record.symbols.as_deref().map_or(Ok(Symbols::DIGITS), symbols)?;
    let mut case = Case {
        world: board::world(*record.start, turn(record.turn)?, rule_files)?,
        symbols,
        course,
    };
    let mut stage = case.world.clone();
    for (edit, number) in record.edits.into_iter().zip(1usize..) {
        add_edit(&mut case, edit, &mut stage, budget, rule_files)
            .map_err(within(|problem| msg!("project-in-edit", edit = number, problem)))?;
    }
    budget.add_start(&case.world)?;
    Ok(case)
}

/// `stage` is the latest whole board, whose size and edges hold until the next one.
fn add_edit(
    case: &mut Case,
    record: records::Edit,
    stage: &mut World,
    budget: &mut Budget,
    rule_files: &Carried,
) -> Result<()> {
    let turn = turn(record.turn)?;
    let earliest = case.course.edits.last().map_or(case.world.turn(), |entry| entry.turn);
    if turn < earliest {
        return Err(Error::Invalid(msg!("project-edit-out-of-order", turn, earliest)));
    }
    let change = edits::change(record, stage, rule_files)?;
    budget.add_edit(&change)?;
    if let Change::Board(board) = &change {
        *stage = board.clone();
    }
    if turn == case.world.turn() {
        return redraw(&mut case.world, &change, budget);
    }
    case.course.edits.push(Entry { turn, change: Arc::new(change) });
    Ok(())
}

fn redraw(start: &mut World, change: &Change, budget: &mut Budget) -> Result<()> {
    let mut undergo =
        |change: &Change| budget.add_redrawing(start).and_then(|()| start.undergo(change));
    match change {
        Change::Paint { areas, ink } => areas
            .iter()
            .try_for_each(|area| undergo(&Change::Paint { areas: vec![*area], ink: ink.clone() })),
        whole => undergo(whole),
    }
}

fn turn(turn: u64) -> Result<u64> {
    if turn <= MAX_TURN { Ok(turn) } else { Err(Error::Limit(msg!("project-turn-limit", turn))) }
}

fn symbols(text: &str) -> Result<Symbols> {
    match *text.as_bytes() {
        [b'0', b'1'] => Ok(Symbols::DIGITS),
        [dead @ b'.', live] if LIVE_LETTERS.contains(&live) => Ok(Symbols { dead, live }),
        _ => Err(Error::Invalid(msg!("project-wrong-symbols", found = quoted(text)))),
    }
}
