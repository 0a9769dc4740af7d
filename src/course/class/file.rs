//! The class's file: a line of JSON for the class, and then one for each student.
//!
//! The first line counts the others, so a file that is cut short is never taken for a smaller class.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Gradebook;
use super::findings::Findings;
use super::student::{Student, TeacherNotes};
use super::worded::Worded;
use crate::course::assignment::Assignment;
use crate::error::{Error, OrWriteError, Result};
use crate::export::stamp_of;
use crate::formats::{SaveTarget, Stamp};
use crate::judge::{
    MissingProtection, SourceFile, SourceLanguage, SourceProgram, open_file, shown_path,
};
use crate::support::progress::Progress;
use crate::support::text::{excerpt, quoted};
use crate::system;
use crate::words::{Language, Message, msg};

/// The version of the class's file that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
const MAX_BYTES: u64 = 1 << 30;
const MAX_REASON_CHARS: usize = 200;
/// Every class's file begins so.
const MAGIC: &[u8] = br#"{"vivarium_class""#;

#[derive(Deserialize)]
struct VersionRecord {
    vivarium_class: u64,
}

#[derive(Serialize, Deserialize)]
struct ClassRecord {
    vivarium_class: u64,
    students: usize,
    title: String,
    date: String,
    /// The text of the exercise's file, which has the seed.
    exercise: String,
    remarks: Vec<Worded>,
    unconfined: Vec<MissingProtection>,
    /// The path, and the length and the checksum of the file there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    belongs_to: Option<(PathBuf, Option<(u64, u32)>)>,
}

#[derive(Serialize, Deserialize)]
struct StudentRecord {
    submission: String,
    id: Option<u64>,
    teacher: TeacherNotes,
    findings: Findings,
    program: Option<ProgramRecord>,
}

#[derive(Serialize, Deserialize)]
struct ProgramRecord {
    language: SourceLanguage,
    was_chosen: bool,
    main: FileRecord,
    others: Vec<FileRecord>,
    data: Vec<FileRecord>,
}

#[derive(Serialize, Deserialize)]
struct FileRecord {
    path: String,
    #[serde(flatten)]
    contents: ContentsRecord,
}

/// A file keeps its very bytes, since a compiler may treat another encoding otherwise.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ContentsRecord {
    Text(String),
    Base64(String),
}

impl FileRecord {
    fn of(file: &SourceFile) -> Self {
        let parts: Vec<_> = file.path.iter().map(|part| part.to_string_lossy()).collect();
        let contents = match str::from_utf8(&file.bytes) {
            Ok(text) => ContentsRecord::Text(text.into()),
            Err(_) => ContentsRecord::Base64(BASE64_STANDARD.encode(&file.bytes)),
        };
        Self { path: parts.join("/"), contents }
    }

    /// Refuses a path that would lead out of the folder in which the program is built.
    fn into_file(self) -> Result<SourceFile, Message> {
        let path: PathBuf = Path::new(&self.path).components().collect();
        let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
        if !stays_inside || path.file_name().is_none() {
            return Err(msg!("file-name-outside", found = quoted(&self.path)));
        }
        let bytes = match self.contents {
            ContentsRecord::Text(text) => text.into_bytes(),
            ContentsRecord::Base64(code) => BASE64_STANDARD.decode(code).map_err(damaged)?,
        };
        Ok(SourceFile { path, bytes })
    }
}

impl StudentRecord {
    fn of(student: &Student) -> Self {
        let program = student.program.as_ref().map(|program| ProgramRecord {
            language: program.language,
            was_chosen: program.was_chosen,
            main: FileRecord::of(&program.main),
            others: program.others.iter().map(FileRecord::of).collect(),
            data: program.data.iter().map(FileRecord::of).collect(),
        });
        let Student { submission, id, findings, notes, .. } = student.clone();
        Self { submission, id, teacher: notes, findings: Findings::clone(&findings), program }
    }

    fn into_student(self, top_mark: f64) -> Result<Student, Message> {
        if let Some(mark) = self.teacher.mark.filter(|mark| !(0.0..=top_mark).contains(mark)) {
            let found = quoted(&mark.to_string());
            return Err(msg!("mark-not-a-number", found, least = 0, most = top_mark));
        }
        let files = |records: Vec<FileRecord>| -> Result<Vec<_>, Message> {
            records.into_iter().map(FileRecord::into_file).collect()
        };
        let program = match self.program {
            None => None,
            Some(record) => Some(Arc::new(SourceProgram {
                language: record.language,
                main: record.main.into_file()?,
                others: files(record.others)?,
                data: files(record.data)?,
                was_chosen: record.was_chosen,
            })),
        };
        let Self { submission, id, teacher, findings, .. } = self;
        Ok(Student { submission, id, program, findings: findings.into(), notes: teacher })
    }
}

fn damaged(reason: impl ToString) -> Message {
    msg!("assignment-damaged", reason = excerpt(&reason.to_string(), MAX_REASON_CHARS))
}

fn too_large() -> Error {
    Error::Limit(msg!("class-file-too-large", mebibytes = MAX_BYTES >> 20))
}

/// The lines of a class's file, one at a time.
struct Records<'a, R> {
    name: &'a str,
    input: io::Take<R>,
    line: Vec<u8>,
    number: u64,
}

impl<R: BufRead> Records<'_, R> {
    /// Moves to the next line that is not blank, and tells whether there is one.
    fn advance(&mut self) -> Result<bool> {
        loop {
            self.line.clear();
            self.number += 1;
            let read = self.input.read_until(b'\n', &mut self.line);
            let length = read.map_err(|error| Error::reading(self.name, error))?;
            if self.input.limit() == 0 {
                return Err(too_large());
            }
            if length == 0 || !self.line.trim_ascii().is_empty() {
                return Ok(length > 0);
            }
        }
    }

    fn error(&self, problem: Message) -> Error {
        Error::Syntax { file: self.name.into(), line: self.number, problem, text: String::new() }
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let line = self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line);
        serde_json::from_slice(line).map_err(|error| {
            // The parser counts lines within this one.
            let reason = error.to_string().replace("line 1 column", "column");
            self.error(if error.is_eof() { msg!("class-file-cut") } else { damaged(reason) })
        })
    }
}

impl Gradebook {
    pub const EXTENSION: &str = "marks";

    /// Whether the file at `path` is a class's, by its extension or by how it begins.
    pub fn is_at(path: &Path) -> bool {
        let mut start = [0; MAGIC.len()];
        let begins_so = system::disk::is_file(path)
            && open_file(path).is_ok_and(|mut file| file.read_exact(&mut start).is_ok())
            && start == MAGIC;
        begins_so || Self::is_named(path) && !path.is_dir()
    }

    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(Self::EXTENSION))
    }

    pub fn open(path: &Path, progress: &Progress) -> Result<Self> {
        system::require_a_desktop()?;
        Self::read(&shown_path(path), BufReader::new(open_file(path)?), progress)
    }

    /// Opens a class that is to be saved back to its file, and notes which version of it was read.
    pub fn open_own(path: &Path, progress: &Progress) -> Result<(Self, SaveTarget)> {
        let target = SaveTarget { path: path.into(), is_project: false, stamp: stamp_of(path) };
        Ok((Self { save_target: None, ..Self::open(path, progress)? }, target))
    }

    /// Reads a class's file, which messages call `name`. It runs nothing.
    pub fn read(name: &str, input: impl BufRead, progress: &Progress) -> Result<Self> {
        let input = input.take(MAX_BYTES + 1);
        let mut records = Records { name, input, line: Vec::new(), number: 0 };
        records.advance()?;
        let VersionRecord { vivarium_class: found } = records.parse()?;
        if found > VERSION {
            return Err(records.error(msg!("assignment-newer", found, known = VERSION)));
        }
        let class: ClassRecord = records.parse()?;
        let assignment = Assignment::of_toml("exercise", &class.exercise)
            .map_err(|error| records.error(error.message()))?;
        let mut students = Vec::new();
        let mut names = BTreeSet::new();
        while records.advance()? {
            progress.check()?;
            progress.report(students.len() as u64, class.students as u64);
            let record: StudentRecord = records.parse()?;
            if students.len() == class.students || !names.insert(record.submission.clone()) {
                return Err(records.error(msg!("class-file-extra-row")));
            }
            let student = record.into_student(assignment.scheme.top_mark);
            students.push(Arc::new(student.map_err(|problem| records.error(problem))?));
        }
        if students.len() < class.students {
            return Err(records.error(msg!("class-file-cut")));
        }
        let save_target = class.belongs_to.map(|(path, stamp)| {
            let stamp = stamp.map(|(length, crc)| Stamp { length, crc });
            SaveTarget { path, is_project: false, stamp }
        });
        let ClassRecord { title, date, remarks, unconfined: missing_protections, .. } = class;
        let assignment = assignment.into();
        Ok(Self { title, date, assignment, remarks, missing_protections, students, save_target })
    }

    /// Writes the class's file, and refuses one that would be too large to open again.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        system::require_a_desktop()?;
        let mut room = MAX_BYTES;
        let mut write_line = |line: serde_json::Result<Vec<u8>>| {
            let line = line.map_err(io::Error::from).or_write_error()?;
            room = room.checked_sub(line.len() as u64 + 1).ok_or_else(too_large)?;
            out.write_all(&line).and_then(|()| writeln!(out)).or_write_error()
        };
        let belongs_to = self.save_target.as_ref().map(|target| {
            (target.path.clone(), target.stamp.map(|stamp| (stamp.length, stamp.crc)))
        });
        write_line(serde_json::to_vec(&ClassRecord {
            vivarium_class: VERSION,
            students: self.students.len(),
            title: self.title.clone(),
            date: self.date.clone(),
            exercise: self.assignment.to_toml(Language::English)?,
            remarks: self.remarks.clone(),
            unconfined: self.missing_protections.clone(),
            belongs_to,
        }))?;
        self.students
            .iter()
            .try_for_each(|row| write_line(serde_json::to_vec(&StudentRecord::of(row))))
    }
}
