//! Writes a project. What the reader would refuse is refused here, while the work is still in
//! memory.

use std::io::{self, Write};

use super::budget::Budget;
use super::records::{self, FORMAT, Text, VERSION};
use super::rule_files::Gathered;
use super::{board, edits, settings};
use crate::error::{Error, Result, Written};
use crate::formats::decode::MAX_FILE_BYTES;
use crate::formats::{Case, Symbols, WorldFile};
use crate::words::msg;

pub fn write_project(out: &mut dyn Write, file: &WorldFile) -> Result<()> {
    let project = project(file)?;
    let mut limited = Limited { out, room: MAX_FILE_BYTES };
    let written = serde_json::to_writer_pretty(&mut limited, &project).map_err(io::Error::from);
    match written.and_then(|()| writeln!(limited)).map_err(io::Error::downcast::<Error>) {
        Ok(()) => Ok(()),
        Err(Ok(ours)) => Err(ours),
        Err(Err(other)) => Err(other).written(),
    }
}

fn project(file: &WorldFile) -> Result<records::Project> {
    let Some(first) = file.cases.first() else {
        return Err(Error::Invalid(msg!("project-no-cases")));
    };
    if file.cases.iter().any(|case| !case.world.is_same_model(&first.world)) {
        return Err(Error::Invalid(msg!("project-mixed-models")));
    }
    let about = file.style.about.clone().cleaned();
    about.check()?;
    let mut budget = Budget::default();
    let mut rule_files = Gathered::default();
    Ok(records::Project {
        format: FORMAT.into(),
        version: VERSION,
        text_format: Some(settings::text_format(file.style.format, &file.cases).name().into()),
        end_mark: file.style.end_mark,
        comments: Text::of(&about.comments),
        name: about.name,
        author: about.author,
        species: settings::species_records(&file.species()),
        random: Some(settings::random_record(&file.setup.random)),
        view: Some(settings::view_record(&file.setup.view, file.cases.len())),
        home: file.setup.home.as_ref().map(settings::home_record),
        cases: file
            .cases
            .iter()
            .map(|each| case(each, &mut budget, &mut rule_files))
            .collect::<Result<_>>()?,
        rule_files: rule_files.records(),
    })
}

fn case(case: &Case, budget: &mut Budget, rule_files: &mut Gathered) -> Result<records::Case> {
    let Case { world, symbols, course } = case;
    let (at_start, later) =
        course.edits.split_at(course.edits.partition_point(|entry| entry.turn <= world.turn()));
    let mut start = world.clone();
    at_start.iter().try_for_each(|entry| start.undergo(&entry.change))?;
    budget.add_start(&start)?;
    later.iter().try_for_each(|entry| budget.add_edit(&entry.change))?;
    Ok(records::Case {
        turn: start.turn(),
        shown: course.shown,
        furthest: course.furthest,
        seed: course.seed,
        symbols: (*symbols != Symbols::DIGITS)
            .then(|| String::from_iter([symbols.dead, symbols.live].map(char::from))),
        start: board::record(&start, rule_files)?,
        edits: later.iter().map(|entry| edits::record(entry, rule_files)).collect::<Result<_>>()?,
    })
}

struct Limited<'a> {
    out: &'a mut dyn Write,
    room: u64,
}

impl Write for Limited<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let too_large = || io::Error::other(Error::Limit(msg!("project-size-limit")));
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
