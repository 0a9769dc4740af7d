//! Tests the programs of a class, several at a time.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::findings::Findings;
use super::student::Student;
use crate::course::assignment::Assignment;
use crate::course::typed_way::TypedWay;
use crate::error::{Error, Result};
use crate::judge::{Judge, Program, RunOptions, SourceProgram, TestOutcome, run_jobs};
use crate::support::progress::Progress;
use crate::words::Message;

/// One student's work, on its way to be marked.
pub struct Handed {
    pub submission: String,
    pub id: Option<u64>,
    /// The error tells why the submission's files cannot be read.
    pub program: Result<Program, Message>,
    pub ways: BTreeMap<usize, TypedWay>,
}

/// The same work, once it is marked.
pub struct Marked {
    pub submission: String,
    pub id: Option<u64>,
    pub program: Option<Arc<SourceProgram>>,
    pub findings: Arc<Findings>,
    /// Why the program is not judged, if so.
    pub cause: Option<Message>,
}

impl Handed {
    /// Returns the work that a class keeps for `student`, if it has a program.
    pub fn of(student: &Student) -> Option<Self> {
        let program = Ok(Program::Source(SourceProgram::clone(student.program.as_ref()?)));
        let Student { submission, id, notes, .. } = student.clone();
        Some(Self { submission, id, program, ways: notes.ways })
    }

    /// Returns the `assignment` with this student's ways in place of its own, if there are any.
    fn own_assignment(&self, assignment: &Assignment) -> Result<Option<Assignment>> {
        let mut own = assignment.clone();
        for (index, part) in own.parts.iter_mut().enumerate() {
            if let Some(way) = self.ways.get(&index) {
                part.spec.way = way.to_way()?;
            }
        }
        Ok((own != *assignment).then_some(own))
    }

    fn test(
        &self,
        assignment: &Assignment,
        judge: &Judge,
        options: RunOptions,
    ) -> Result<TestOutcome> {
        let program = self.program.as_ref().map_err(|cause| Error::Invalid(cause.clone()))?;
        let own = self.own_assignment(assignment)?;
        let own_judge = own.map(|own| own.judge(&options.progress.unreported())).transpose()?;
        Ok(own_judge.as_ref().unwrap_or(judge).test(program, options)?.0)
    }
}

/// Marks the `handed` work with the `judge` of the `assignment`, `jobs` at a time. `on_marked` gets
/// each result as soon as it is ready.
pub fn mark(
    handed: &[Handed],
    (assignment, judge): (&Assignment, &Judge),
    jobs: usize,
    progress: &Progress,
    on_marked: impl Fn(Marked) + Sync,
) -> Result<()> {
    let done = AtomicU64::new(0);
    progress.report(0, handed.len() as u64);
    run_jobs(handed.len(), jobs, |index| {
        let work = &handed[index];
        let jobs = (jobs / handed.len()).max(1);
        let options = RunOptions { jobs, tries_skills: true, progress, on_progress: &|_, _| () };
        let outcome = work
            .test(assignment, judge, options)
            .or_else(|error| TestOutcome::of_machine(judge.input_count(), error))?;
        let source = work.program.as_ref().ok().and_then(Program::source);
        on_marked(Marked {
            submission: work.submission.clone(),
            id: work.id,
            program: source.cloned().map(Arc::new),
            findings: Findings::of(&outcome).into(),
            cause: outcome.not_judged().map(|why| why.cause.clone()),
        });
        progress.report(done.fetch_add(1, Relaxed) + 1, handed.len() as u64);
        Ok(ControlFlow::Continue(()))
    })
}
