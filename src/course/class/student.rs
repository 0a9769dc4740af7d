//! One row of a class: what a student handed in, what its testing showed, and what the teacher added.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::findings::Findings;
use crate::course::scheme::MarkScheme;
use crate::course::typed_way::TypedWay;
use crate::judge::{MOODLE_MARK, SourceProgram};
use crate::support::text::excerpt;
use crate::words::{Message, msg};

/// How many characters of the name of a student or a class are shown.
pub const MAX_NAME_CHARS: usize = 200;
pub const MAX_COMMENT_CHARS: usize = 4000;
/// A program that lacks more has several faults, or one that no input could isolate.
const MOST_SKILLS_OF_ONE_FAULT: usize = 2;

/// It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// The name of the submission's folder or file, which no other row of the class has.
    pub submission: String,
    /// The number by which Moodle knows the student in this assignment.
    pub id: Option<u64>,
    pub program: Option<Arc<SourceProgram>>,
    pub findings: Arc<Findings>,
    pub notes: TeacherNotes,
}

/// What the teacher has decided about one student. No marking changes it, except to set
/// `is_mark_outdated`. The names of the fields are keys of the class's file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TeacherNotes {
    /// It stands in place of the mark that the skills give.
    pub mark: Option<f64>,
    /// Whether the student has handed in other work since that mark was given.
    pub is_mark_outdated: bool,
    pub comment: String,
    /// The student's own way into each part, by the part's index.
    pub ways: BTreeMap<usize, TypedWay>,
}

/// Splits Moodle's name for a submission into the student's name and number.
pub fn moodle_name(submission: &str) -> Option<(&str, u64)> {
    let (name, id) = submission.split_once(MOODLE_MARK)?.0.rsplit_once('_')?;
    Some((name, id.parse().ok()?))
}

impl Student {
    /// Returns the student's name, without what Moodle adds to it.
    pub fn name(&self) -> &str {
        moodle_name(&self.submission).map_or(&self.submission, |(name, _)| name)
    }

    /// Returns the name, safe to print, with the number if another student has the same name.
    pub fn shown_name(&self, is_ambiguous: bool) -> String {
        let name = excerpt(self.name(), MAX_NAME_CHARS);
        match self.id {
            Some(id) if is_ambiguous => format!("{name} {id}"),
            _ => name,
        }
    }

    /// Returns the teacher's mark, or else that of the skills.
    pub fn mark(&self, scheme: &MarkScheme) -> Option<f64> {
        self.notes.mark.or_else(|| self.mark_of_skills(scheme))
    }

    /// A program that is not judged has none.
    pub fn mark_of_skills(&self, scheme: &MarkScheme) -> Option<f64> {
        scheme.mark(&self.findings.skills).filter(|_| self.findings.reason.is_none())
    }

    /// Says why the teacher should check the mark that the row has, if there is a reason.
    pub fn doubt(&self, scheme: &MarkScheme) -> Option<Message> {
        if self.notes.mark.is_some() {
            return self.notes.is_mark_outdated.then(|| msg!("class-mark-outdated"));
        }
        let scores = scheme.scores(&self.findings.skills);
        let count = scores.iter().filter(|score| score.has == Some(false)).count();
        let has_run = self.findings.tests_run > 0 && self.mark_of_skills(scheme).is_some();
        (has_run && count > MOST_SKILLS_OF_ONE_FAULT).then(|| msg!("class-lacks-many", count))
    }

    pub fn needs_a_look(&self, scheme: &MarkScheme) -> bool {
        self.mark(scheme).is_none() || self.doubt(scheme).is_some()
    }
}
