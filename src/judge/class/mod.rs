//! A class's submissions, as a folder or Moodle's zip holds them.

mod submission;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

pub use submission::MOODLE_MARK;
use submission::submissions_in;

use super::file_tree::FileTree;
use super::files::{short_list, shown_path};
use super::program::Program;
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::task::catch_panic;
use crate::system;
use crate::words::{Message, msg};

/// The most bytes of sources and data that a class may have, all of which are kept in memory.
const MAX_PROGRAM_BYTES: usize = 256 << 20;

/// The submissions of a class.
#[derive(Clone, Debug)]
pub struct Class {
    /// The name of the class's folder or zip.
    pub name: String,
    /// The name of each submission, with its program or the reason why its files cannot be read.
    pub programs: Vec<(String, Result<Program, Message>)>,
    /// Which files were left out, and why.
    pub remarks: Vec<Message>,
}

impl Class {
    /// Reads the submissions in the folder or the zip at `path`, and refuses it if there are none.
    pub fn open(path: &Path, progress: &Progress) -> Result<Self> {
        system::require_a_desktop()?;
        let absolute = path.canonicalize().unwrap_or_else(|_| path.into());
        let name = absolute.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let class = Self::of_tree(name, &FileTree::open(path, progress)?, progress)?;
        if class.programs.is_empty() {
            return Err(Error::Invalid(msg!("class-empty", name = shown_path(path))));
        }
        Ok(class)
    }

    /// Counts the programs in a zip, for the fuzzer.
    #[cfg(feature = "internals")]
    pub fn programs_in(zip: Vec<u8>) -> Result<usize> {
        let tree = FileTree::of_zip("class.zip".as_ref(), std::io::Cursor::new(zip))?;
        Ok(Self::of_tree(String::new(), &tree, &Progress::default())?.programs.len())
    }

    /// Reads the submissions at the top of `tree`, or inside its only folder if that wraps the
    /// whole class. What was left out or refused is named in the remarks.
    fn of_tree(name: String, tree: &FileTree, progress: &Progress) -> Result<Self> {
        let folder = class_folder(tree);
        let (submissions, mut left_out) = submissions_in(tree, &folder);
        for outer in folder.ancestors().skip(1) {
            left_out.extend(submissions_in(tree, outer).1);
        }
        let mut remarks = Vec::new();
        if !left_out.is_empty() {
            remarks.push(msg!("class-left-out", names = short_list(&left_out)));
        }
        if !tree.refused.is_empty() {
            remarks.push(msg!("class-refused", names = short_list(&tree.refused)));
        }
        let mut programs = Vec::new();
        let mut bytes = 0;
        for submission in submissions {
            progress.check()?;
            let program = catch_panic(|| Program::found(submission.program(tree)));
            if let Ok(Program::Source(source)) = &program {
                bytes +=
                    source.files().chain(&source.data).map(|file| file.bytes.len()).sum::<usize>();
            }
            if bytes > MAX_PROGRAM_BYTES {
                let mebibytes = MAX_PROGRAM_BYTES >> 20;
                return Err(Error::Limit(msg!("class-too-large", mebibytes)));
            }
            programs.push((submission.name, program.map_err(Message::from)));
        }
        Ok(Self { name, programs, remarks })
    }
}

/// Returns the folder of `tree` whose entries are the students. Zipping a folder puts the whole
/// class into that one folder, and perhaps into another, but a class may also have one student.
fn class_folder(tree: &FileTree) -> PathBuf {
    let mut folder = PathBuf::new();
    loop {
        let (entries, _) = submissions_in(tree, &folder);
        let is_of_moodle = entries.iter().any(|entry| entry.name.contains(MOODLE_MARK));
        match &entries[..] {
            _ if is_of_moodle => return folder,
            [only] => folder.push(&only.name),
            _ => {
                let students = entries.iter().filter(|entry| !entry.is_part_of_a_project(tree));
                let is_a_class = 2 * students.count() > entries.len();
                return if is_a_class { folder } else { PathBuf::new() };
            }
        }
    }
}
