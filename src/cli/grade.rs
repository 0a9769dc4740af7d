//! `vivarium grade`, which marks a class, keeps it in a file, and reports on it.

use std::path::Path;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use super::args::GradeArgs;
use super::console::{Console, check_output, file_path};
use crate::course::{
    Assignment, Gradebook, Handed, ReportFormat, Worksheet, class_table, mark, parse_mark,
};
use crate::error::{Error, Result};
use crate::export::{Destination, Objection, stamp_of};
use crate::judge::{Class, MissingProtection, Reason, Verdict, missing_protections, shown_path};
use crate::support::text::quoted;
use crate::support::threads;
use crate::words::msg;

/// What `-o` asks for.
enum Output {
    Class,
    Report(ReportFormat),
    Worksheet(Worksheet),
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

impl GradeArgs {
    /// Marks what is to be marked, prints the results, and writes what was asked for.
    pub fn run(self, console: &Console) -> Result<ExitCode> {
        console.cancel_on_interrupt();
        let is_class_file = Gradebook::is_at(&self.class);
        let own_file = if is_class_file { Some(&*self.class) } else { self.into.as_deref() };
        self.check_flags(is_class_file)?;
        // What cannot be written is refused before any time is spent on marking.
        let output = self.output(own_file, console)?;
        let stored =
            own_file.map(|path| Gradebook::open_own(path, &console.progress)).transpose()?;
        let before = stored.as_ref().map(|(book, _)| book.clone());
        let (mut book, handed) = self.prepare(before, is_class_file, console)?;
        let has_run = !is_class_file || self.again;
        if has_run {
            check_output(own_file)?;
            book = self.mark(book, &handed, console)?;
        }
        // The results are printed first, so that they are not lost if writing fails.
        let mut printed = Vec::new();
        if self.json {
            ReportFormat::Json.write(&mut printed, &book, console.language)?;
        } else {
            printed = class_table(&book, console.language).into_bytes();
        }
        console.print_verdict(&String::from_utf8_lossy(&printed))?;
        // A worksheet's own remarks name them.
        if self.worksheet.is_none() {
            console.note_all(book.doubts(console.language).as_slice());
        }
        if let Some((_, target)) = stored.filter(|(before, _)| *before != book) {
            let destination = Destination::back_to(&target);
            match destination.save_with(&console.progress, |out| book.write(out))? {
                Ok(_) => {}
                Err(Objection::CannotReplace(error)) => return Err(error),
                Err(_) => {
                    let name = shown_path(&target.path);
                    return Err(Error::Invalid(msg!("cli-class-changed", name)));
                }
            }
        }
        if let Some(output) = output {
            self.write(output, &book, console)?;
        }
        Ok(if has_run { exit_status(&book) } else { ExitCode::SUCCESS })
    }

    fn check_flags(&self, is_class_file: bool) -> Result<()> {
        if is_class_file && self.into.is_some() {
            return Err(Error::Invalid(msg!("cli-into-needs-submissions")));
        }
        if !is_class_file && (self.again || self.student.is_some()) {
            return Err(Error::Invalid(msg!("cli-needs-class-file")));
        }
        Ok(())
    }

    /// Works out what `-o` asks for, and refuses to write over what the user would miss.
    fn output(&self, own_file: Option<&Path>, console: &Console) -> Result<Option<Output>> {
        let Some(path) = file_path(self.report.as_deref()) else {
            let refusal = Error::Invalid(msg!("cli-worksheet-needs-output"));
            return if self.worksheet.is_some() { Err(refusal) } else { Ok(None) };
        };
        check_output(Some(path))?;
        let name = shown_path(path);
        let is_own = own_file.is_some_and(|own| is_same_file(own, path));
        let output = match (&self.worksheet, Gradebook::is_named(path)) {
            (None, true) => Output::Class,
            (None, false) => Output::Report(ReportFormat::of_path(path)?),
            (Some(sheet), _) if ReportFormat::of_path(path).ok() == Some(ReportFormat::Csv) => {
                Output::Worksheet(Worksheet::open(sheet)?)
            }
            (Some(_), _) => return Err(Error::Invalid(msg!("cli-worksheet-needs-output"))),
        };
        if let Output::Class = output {
            let is_other_class = !is_own && stamp_of(path).is_some_and(|stamp| stamp.length > 0);
            if is_other_class && Gradebook::open(path, &console.progress)?.has_teacher_notes() {
                return Err(Error::Invalid(msg!("cli-class-has-notes", name)));
            }
        } else if is_own || is_same_file(&self.class, path) {
            return Err(Error::Invalid(msg!("cli-report-over-class", name)));
        }
        Ok(Some(output))
    }

    /// Returns the class as it is before any marking, and the work that is to be marked.
    fn prepare(
        &self,
        stored: Option<Gradebook>,
        is_class_file: bool,
        console: &Console,
    ) -> Result<(Gradebook, Vec<Handed>)> {
        let submissions = (!is_class_file).then(|| Class::open(&self.class, &console.progress));
        let submissions = submissions.transpose()?;
        let usual = stored.as_ref().map(|book| Assignment::clone(&book.assignment));
        let assignment = self.exercise.assignment(usual.unwrap_or_default(), &self.limits)?;
        let assignment = assignment.with_samples(&console.progress)?;
        let mut book = match stored {
            None => {
                let title = submissions.as_ref().map(|class| class.name.clone());
                Gradebook::new(title.unwrap_or_default(), assignment)
            }
            Some(book) if *book.assignment == assignment => book,
            Some(mut book) if self.again && self.student.is_none() => {
                book.set_assignment(assignment);
                book
            }
            Some(_) => return Err(Error::Invalid(msg!("cli-class-has-its-exercise"))),
        };
        let chosen = self.student.as_deref().map(|typed| find_student(&book, typed)).transpose()?;
        if let Some(index) = chosen {
            self.annotate(&mut book, index)?;
        }
        let handed = match submissions {
            Some(class) => {
                console.note_all(&class.remarks);
                book.enrol(class)
            }
            None => match chosen {
                Some(index) => Vec::from_iter(Handed::of(&book.students[index])),
                None => book.work_of(|_| true),
            },
        };
        Ok((book, handed))
    }

    /// Gives one student the mark and the comment of the flags.
    fn annotate(&self, book: &mut Gradebook, index: usize) -> Result<()> {
        let range = 0.0..=book.assignment.scheme.top_mark;
        let notes = book.notes_mut(index);
        if let Some(comment) = &self.comment {
            notes.comment.clone_from(comment);
        }
        if let Some(typed) = &self.mark {
            notes.mark = (!typed.is_empty()).then(|| parse_mark(typed, range)).transpose()?;
            notes.is_mark_outdated = false;
        }
        Ok(())
    }

    fn mark(&self, mut book: Gradebook, handed: &[Handed], console: &Console) -> Result<Gradebook> {
        let assignment = book.assignment.clone();
        let judge = assignment.judge(&console.progress)?;
        console.note_all(&judge.remarks());
        let missing = missing_protections();
        if missing.contains(&MissingProtection::Files) && !self.unconfined {
            return Err(Error::Invalid(msg!("cli-needs-unconfined")));
        }
        console.note_all(MissingProtection::warning(&missing).as_slice());
        book.missing_protections = missing;
        let book = Mutex::new(book);
        let jobs = self.jobs.map_or_else(threads::cores, |jobs| jobs as usize);
        mark(handed, (&assignment, &judge), jobs, &console.progress, |marked| {
            let kept = book.lock().unwrap_or_else(PoisonError::into_inner).record(&marked);
            console.note_all(kept.as_slice());
        })?;
        Ok(book.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn write(&self, output: Output, book: &Gradebook, console: &Console) -> Result<()> {
        let mut remarks = Vec::new();
        console.output(self.report.as_deref(), |out| match output {
            Output::Class => book.write(out),
            Output::Report(format) => format.write(out, book, console.language),
            Output::Worksheet(sheet) => {
                remarks = sheet.write_filled(out, book, console.language)?;
                Ok(())
            }
        })?;
        console.note_all(&remarks);
        Ok(())
    }
}

/// Returns the index of the one student whose number or name was `typed`.
fn find_student(book: &Gradebook, typed: &str) -> Result<usize> {
    let id = typed.parse().ok();
    let mut found = book.students.iter().enumerate().filter(|(_, student)| {
        id.is_some() && student.id == id || student.name() == typed || student.submission == typed
    });
    match (found.next(), found.next()) {
        (Some((index, _)), None) => Ok(index),
        _ => Err(Error::Invalid(msg!("cli-no-one-student", found = quoted(typed)))),
    }
}

/// Returns 0 if every program is accepted, 2 if this machine kept one from being judged, and
/// otherwise 1.
fn exit_status(book: &Gradebook) -> ExitCode {
    let statuses = book.students.iter().map(|student| match student.findings.reason {
        Some(Reason::Machine) => 2,
        _ => u8::from(student.findings.verdict != Verdict::Accepted),
    });
    ExitCode::from(statuses.max().unwrap_or(0))
}
