//! A class's submissions, as a folder or Moodle's zip holds them, and the marking of them all.

mod store;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use store::{Entry, Store, is_zip};

use super::job_pool;
use super::outcome::Outcome;
use super::program::tongue::SourceLanguage;
use super::program::{MOST_SOURCE_FILES, Program, Source, SourceFile};
use super::trial::{Judge, RunOptions};
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::task::guarded;
use crate::support::text::{excerpt, quoted};
use crate::words::{Message, Value, msg};

/// Moodle puts this behind a student's name and number, and then `file` or `onlinetext`.
const MOODLE: &str = "_assignsubmission_";
/// In a download without folders, the student's own name for the file follows.
const MOODLE_FILE: &str = "_assignsubmission_file_";

pub struct Class {
    /// Of its folder or zip.
    pub name: String,
    store: Store,
    /// In order of their names.
    submissions: Vec<Submission>,
    /// What was left out, and why.
    pub remarks: Vec<Message>,
}

struct Submission {
    name: String,
    /// Each with the path that it has within the submission.
    files: Vec<(PathBuf, Entry)>,
}

/// One submission's result.
#[derive(Clone, Debug)]
pub struct Row {
    pub name: String,
    pub outcome: Outcome,
}

impl Row {
    /// Without the words that Moodle adds to every name. Safe to print.
    pub fn short_name(&self) -> String {
        excerpt(
            self.name.split(MOODLE).next().filter(|own| !own.is_empty()).unwrap_or(&self.name),
            200,
        )
    }
}

impl Program {
    /// A source file, an executable, or a folder or a zip with one program in it.
    pub fn at(path: &Path, progress: &Progress) -> Result<Self> {
        let name = path.display().to_string();
        let metadata = path.metadata().map_err(|error| Error::reading(&name, error))?;
        if metadata.is_dir() || is_zip(path) {
            let store = Store::open(path, progress)?;
            return Source::among(sources_of_whole(&store)?).map(Self::Source);
        }
        match (SourceLanguage::of(path), which::which(Path::new(".").join(path))) {
            (Some(tongue), _) if metadata.is_file() => {
                Source::of_file(path, tongue).map(Self::Source)
            }
            (_, Ok(executable)) => {
                let real = dunce::canonicalize(executable)
                    .map_err(|error| Error::reading(&name, error))?;
                Ok(Self::Executable(real, metadata.modified().ok()))
            }
            _ => Err(Error::Invalid(msg!("source-unknown", name = excerpt(&name, 300)))),
        }
    }
}

fn sources_of_whole(store: &Store) -> Result<Vec<SourceFile>> {
    let files = store.entries.iter().filter(|entry| !entry.is_folder);
    sources(store, &files.map(|entry| (entry.path.clone(), entry.clone())).collect::<Vec<_>>())
}

fn sources(store: &Store, files: &[(PathBuf, Entry)]) -> Result<Vec<SourceFile>> {
    let files: Vec<_> = files.iter().filter(|(path, _)| SourceFile::could_be(path)).collect();
    if files.len() > MOST_SOURCE_FILES {
        return Err(Error::Limit(msg!("source-too-many", limit = MOST_SOURCE_FILES)));
    }
    files
        .into_iter()
        .map(|(path, entry)| store.read(entry, |from| SourceFile::read(path.clone(), from)))
        .collect()
}

impl Submission {
    fn program(&self, store: &Store) -> Result<Program> {
        let mut files = sources(store, &self.files)?;
        // Students zip their work. Beside loose sources, a zip is more likely a copy of them.
        if files.is_empty() {
            for (_, entry) in self.files.iter().filter(|(path, _)| is_zip(path)).take(4) {
                files.extend(sources_of_whole(&store.inner_zip(entry)?)?);
            }
        }
        Source::among(files).map(Program::Source)
    }

    fn could_hold_a_program(&self) -> bool {
        self.files.iter().any(|(path, _)| SourceLanguage::of(path).is_some() || is_zip(path))
    }
}

impl Class {
    pub fn open(path: &Path, progress: &Progress) -> Result<Self> {
        let whole = path.canonicalize().unwrap_or_else(|_| path.into());
        let name = whole.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let class = Self::in_store(name, Store::open(path, progress)?);
        if class.submissions.is_empty() {
            return Err(Error::Invalid(msg!(
                "class-empty",
                name = excerpt(&path.display().to_string(), 300)
            )));
        }
        Ok(class)
    }

    /// For the fuzzer: how many programs a zip holds.
    #[cfg(feature = "internals")]
    pub fn programs_in(zip: Vec<u8>) -> Result<usize> {
        let class =
            Self::in_store(String::new(), Store::of_zip("class.zip", std::io::Cursor::new(zip))?);
        Ok(class
            .submissions
            .iter()
            .filter(|submission| submission.program(&class.store).is_ok())
            .count())
    }

    /// For the fuzzer, whose zips seldom have their checksums right: all that is ever asked of a
    /// source's text.
    #[cfg(feature = "internals")]
    pub fn scan_source(text: &str) {
        for tongue in ["a.c", "a.py", "a.pas", "a.java", "a.rs"]
            .into_iter()
            .filter_map(|name| SourceLanguage::of(name.as_ref()))
        {
            std::hint::black_box((tongue.has_entry(text), tongue.uses(text, "a.h".as_ref())));
        }
        std::hint::black_box(super::program::tongue::JavaNames::of(text));
    }

    fn in_store(name: String, store: Store) -> Self {
        let (mut submissions, mut left_out) = submissions_among(&store.entries, Path::new(""));
        // Zipping a folder puts the whole class into that one folder.
        if let [only] = &submissions[..]
            && !only.name.contains(MOODLE)
            && only.program(&store).is_err()
            && let (inner, others) = submissions_among(&store.entries, Path::new(&only.name))
            && inner.iter().filter(|submission| submission.could_hold_a_program()).count() > 1
        {
            submissions = inner;
            left_out.extend(others);
        }
        let listed = |names: &[String]| {
            let shown = names.iter().take(8).map(|name| quoted(name));
            Value::joined(shown.chain((names.len() > 8).then(|| "…".into())), ", ")
        };
        let mut remarks = Vec::new();
        remarks.extend(
            (!left_out.is_empty()).then(|| msg!("class-left-out", names = listed(&left_out))),
        );
        remarks.extend(
            (!store.refused.is_empty())
                .then(|| msg!("class-refused", names = listed(&store.refused))),
        );
        Self { name, store, submissions, remarks }
    }

    pub fn size(&self) -> usize {
        self.submissions.len()
    }

    /// `take` gets each row when it is ready, with its place in the order of names.
    pub fn mark(
        &self,
        judge: &Judge,
        jobs: usize,
        progress: &Progress,
        take: impl Fn(usize, Row) + Sync,
    ) -> Result<()> {
        let done = AtomicU64::new(0);
        progress.report(0, self.size() as u64);
        job_pool::share(self.size(), jobs, |index| {
            let submission = &self.submissions[index];
            let manner =
                RunOptions { jobs: (jobs / self.size()).max(1), progress, tell: &|_, _| () };
            let outcome = match guarded(|| judge.test(&submission.program(&self.store)?, manner)) {
                Ok((outcome, _)) => outcome,
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(problem) => {
                    Outcome::unbuilt(judge.inputs().len(), problem.message(), String::new())
                }
            };
            take(index, Row { name: submission.name.clone(), outcome });
            progress.report(done.fetch_add(1, Relaxed) + 1, self.size() as u64);
            Ok(ControlFlow::Continue(()))
        })
    }
}

/// The submissions directly inside `root`, and the names of the files there that are none.
fn submissions_among(entries: &[Entry], root: &Path) -> (Vec<Submission>, Vec<String>) {
    let mut by_name = BTreeMap::<String, Vec<(PathBuf, Entry)>>::new();
    let mut left_out = Vec::new();
    for entry in entries {
        let Ok(mut parts) = entry.path.strip_prefix(root).map(Path::iter) else { continue };
        let Some(top) = parts.next() else { continue };
        let name = top.to_string_lossy();
        let (name, within) = match name.split_once(MOODLE_FILE) {
            _ if entry.is_folder || parts.clone().next().is_some() => {
                (name.to_string(), parts.as_path())
            }
            Some((student, own)) if Path::new(own).file_name().is_some() => {
                (format!("{student}{MOODLE_FILE}"), Path::new(own))
            }
            _ if SourceLanguage::of(top.as_ref()).is_some() || is_zip(top.as_ref()) => {
                (name.to_string(), top.as_ref())
            }
            _ => {
                left_out.push(name.into_owned());
                continue;
            }
        };
        by_name
            .entry(name)
            .or_default()
            .extend((!entry.is_folder).then(|| (within.to_owned(), entry.clone())));
    }
    // A text typed into Moodle is no second submission.
    let has_files = |student: &str| {
        by_name.keys().any(|name| name.starts_with(&format!("{student}{MOODLE}file")))
    };
    let is_remark = |name: &String| {
        name.split_once(MOODLE)
            .is_some_and(|(student, kind)| !kind.starts_with("file") && has_files(student))
    };
    let remarks: Vec<String> = by_name.keys().filter(|name| is_remark(name)).cloned().collect();
    by_name.retain(|name, _| !remarks.contains(name));

    let submission = |(name, files): (String, Vec<(PathBuf, Entry)>)| {
        // Without folders, a lone file keeps its whole name.
        let mut programs = files.iter().filter(|(path, entry)| {
            SourceLanguage::of(path).is_some() && entry.path.parent() == Some(root)
        });
        let lone = programs
            .next()
            .filter(|_| programs.next().is_none())
            .and_then(|(_, entry)| entry.path.file_name());
        Submission { name: lone.map_or(name, |name| name.to_string_lossy().into_owned()), files }
    };
    let mut submissions: Vec<_> = by_name.into_iter().map(submission).collect();
    submissions.sort_by(|one, other| one.name.cmp(&other.name));
    (submissions, left_out)
}
