//! Writes a project. What the reader would refuse is refused here, while the work is still in
//! memory.

use std::io::{self, Write};

use super::budget::ProjectBudget;
use super::records::{self, FIRST_VERSION, FORMAT, JoinedLines};
use super::rule_files::RuleFileNumbers;
use super::{board, edits, settings};
use crate::error::{Error, OrWriteError, Result};
use crate::formats::limits::{MAX_FILE_BYTES, write_at_most};
use crate::formats::{Case, Symbols, WorldFile};
use crate::support::text::binary_size;
use crate::words::msg;

/// Writes the file as a project, whatever the format of its style.
pub fn write_project(out: &mut dyn Write, file: &WorldFile) -> Result<()> {
    let project = project(file)?;
    let refusal = msg!("project-size-limit", size = binary_size(MAX_FILE_BYTES));
    write_at_most(out, MAX_FILE_BYTES, refusal, |out| {
        let written = serde_json::to_writer_pretty(&mut *out, &project).map_err(io::Error::from);
        match written.and_then(|()| writeln!(out)).map_err(io::Error::downcast::<Error>) {
            Ok(()) => Ok(()),
            Err(Ok(ours)) => Err(ours),
            Err(Err(other)) => Err(other).or_write_error(),
        }
    })
}

/// Makes the records of a whole file, or fails if the reader would refuse them.
fn project(file: &WorldFile) -> Result<records::Project> {
    let Some(first) = file.cases.first() else {
        return Err(Error::Invalid(msg!("project-no-cases")));
    };
    if file.cases.iter().any(|case| case.world.kind() != first.world.kind()) {
        return Err(Error::Invalid(msg!("project-mixed-models")));
    }
    let about = file.style.about.clone().cleaned();
    about.check()?;
    let mut budget = ProjectBudget::default();
    let mut rule_files = RuleFileNumbers::default();
    let cases = file.cases.iter().map(|each| case(each, &mut budget, &mut rule_files));
    let cases = cases.collect::<Result<Vec<_>>>()?;
    Ok(records::Project {
        format: FORMAT.into(),
        version: cases.iter().map(records::Case::version).fold(FIRST_VERSION, u64::max),
        text_format: Some(settings::text_format(file.style.format, &file.cases).name().into()),
        end_mark: file.style.end_mark,
        comments: JoinedLines::of(
            &about.comments_with_script(|| settings::script_frame(&file.cases)),
        ),
        name: about.name,
        author: about.author,
        species: settings::species_records(&file.species()),
        random: Some(settings::random_record(&file.setup.random)),
        view: Some(settings::view_record(&file.setup.view, file.cases.len())),
        home: file.setup.save_target.as_ref().map(settings::save_target_record),
        cases,
        rule_files: rule_files.records(),
    })
}

/// Makes the record of a case, and charges it to `budget`. Edits up to the starting turn are
/// applied to the recorded start, and only later edits are listed.
fn case(
    case: &Case,
    budget: &mut ProjectBudget,
    rule_files: &mut RuleFileNumbers,
) -> Result<records::Case> {
    let Case { world, symbols, log } = case;
    let (at_start, later) =
        log.edits.split_at(log.edits.partition_point(|entry| entry.turn <= world.turn()));
    let mut start = world.clone();
    at_start.iter().try_for_each(|entry| start.apply_change(&entry.change))?;
    budget.add_start(&start)?;
    later.iter().try_for_each(|entry| budget.add_edit(&entry.change))?;
    Ok(records::Case {
        turn: start.turn(),
        shown: log.shown,
        furthest: log.furthest,
        seed: log.seed,
        symbols: (*symbols != Symbols::DIGITS)
            .then(|| String::from_iter([symbols.dead, symbols.live].map(char::from))),
        start: board::record(&start, rule_files)?,
        edits: later.iter().map(|entry| edits::record(entry, rule_files)).collect::<Result<_>>()?,
    })
}
