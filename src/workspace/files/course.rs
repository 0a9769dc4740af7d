//! Reading and writing the files of a course in the background, and taking in what comes of that.

use std::path::{Path, PathBuf};

use super::handout::{Handout, HandoutContent};
use crate::course::{Assignment, Gradebook, Worksheet};
use crate::error::Result;
use crate::formats::SaveTarget;
use crate::judge::Class;
use crate::support::progress::Progress;
use crate::words::{Language, Message};
use crate::workspace::storage::file_name;
use crate::workspace::tabs::TabId;
use crate::world::fresh_seed;

/// The class that some submissions are for.
pub enum Enrolment {
    New(Box<Assignment>),
    /// They are late submissions to the class in that tab.
    Into(TabId),
}

/// A file of a course that is to be read.
pub enum CourseInput {
    Class,
    Exercise,
    Submissions(Enrolment),
    Worksheet(Box<Gradebook>, Language),
}

/// The result of a job on a course's files.
pub enum CourseResult {
    Class(Gradebook, SaveTarget),
    Exercise(Assignment),
    /// A class without students yet, and its submissions.
    NewClass(Gradebook, Class),
    Late(TabId, Class),
    ExerciseOf(TabId, Assignment),
    /// A handout is ready to be given a path, near the file that it was made from.
    Ready(Handout, PathBuf),
    /// A handout was written there, with these remarks. Another may follow it.
    Written(PathBuf, Vec<Message>, Option<Handout>),
}

impl CourseInput {
    /// Tells whether a file that is being opened belongs to a course, and is no world.
    pub fn of_file(path: &Path) -> Option<Self> {
        if Assignment::is_named(path) {
            return Some(Self::Exercise);
        }
        Gradebook::is_at(path).then_some(Self::Class)
    }

    /// Reads the file at `path`. It runs no program.
    pub fn read(self, path: PathBuf, progress: &Progress) -> Result<CourseResult> {
        Ok(match self {
            Self::Class => {
                let (book, target) = Gradebook::open_own(&path, progress)?;
                CourseResult::Class(book, target)
            }
            Self::Exercise => CourseResult::Exercise(Assignment::open(&path)?),
            Self::Submissions(Enrolment::New(assignment)) => {
                let class = Class::open(&path, progress)?;
                // The students may have the exercise's file, and with it the tests of its seed.
                let assignment = assignment.with_seed(fresh_seed()).with_samples(progress)?;
                CourseResult::NewClass(Gradebook::new(class.name.clone(), assignment), class)
            }
            Self::Submissions(Enrolment::Into(tab)) => {
                CourseResult::Late(tab, Class::open(&path, progress)?)
            }
            Self::Worksheet(book, language) => {
                let sheet = Worksheet::open(&path)?;
                // A sheet of another class is refused before a name is asked for.
                sheet.write_filled(&mut std::io::sink(), &book, language)?;
                let content = HandoutContent::Worksheet(*book, sheet, file_name(&path));
                CourseResult::Ready(Handout { content, language }, path)
            }
        })
    }
}
