//! Tests one program: builds it, runs every input, shrinks a failing input, and names the mistake.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use super::comparison::Comparison;
use super::exercise::{Exercise, ExerciseSpec, TestInput};
use super::job_pool::run_jobs;
use super::outcome::{Conclusion, Failure, TestOutcome};
use super::program::{BuildResult, Program, Toolchains};
use super::runner::{Limits, Runner};
use super::sandbox::FinishedRun;
use super::shrink::{Attempt, shrink};
use super::verdict::{Fault, Verdict};
use crate::check::{Mistake, Retelling};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::text::last_lines;

/// A program is given no more inputs after this many time-outs in a row.
const MAX_TIMEOUTS_IN_A_ROW: usize = 3;
/// A program is given no more inputs after this many time-outs in all. Shrinking has as many again.
const MAX_TIMEOUTS: usize = 8;
/// How many of the last lines of standard error are kept.
const ERROR_LINES: usize = 12;
/// A wrong cell teaches more than other faults, so it is worth an input this many times as large.
const WRONG_CELL_WORTH: usize = 4;

/// An exercise with its inputs, on which any number of programs can be tested.
pub struct Judge {
    pub exercise: Exercise,
    inputs: Vec<TestInput>,
    limits: Limits,
    toolchains: Toolchains,
}

/// How the testing of one program is carried out.
#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    /// How many inputs may be run at once.
    pub jobs: usize,
    /// Cancels the testing. Nothing is reported to it.
    pub progress: &'a Progress,
    /// Is called after each input, with the number of inputs run and their total.
    pub on_progress: &'a (dyn Fn(u64, u64) + Sync),
}

/// The right output and the program's for the smallest failing input, both uncut.
#[derive(Default)]
pub struct FullOutputs {
    pub expected: String,
    pub found: Vec<u8>,
}

/// An input on which the program failed.
struct FailedTest<'a> {
    input: &'a TestInput,
    fault: Fault,
    /// Thousands of inputs may fail, so only the simplest so far keep their evidence.
    evidence: Option<Evidence>,
}

/// The inputs that have been run, by their index. An input that passed has `None`.
type TestResults<'a> = BTreeMap<usize, Option<FailedTest<'a>>>;

/// What a failing run printed.
struct Evidence {
    output: Vec<u8>,
    errors: String,
}

impl Judge {
    /// Makes the exercise that `spec` describes, and all its inputs.
    pub fn new(spec: &ExerciseSpec, limits: Limits, progress: &Progress) -> Result<Self> {
        let exercise = Exercise::new(spec, progress)?;
        let inputs = exercise.inputs(progress)?;
        Ok(Self { exercise, inputs, limits, toolchains: Toolchains::default() })
    }

    pub fn input_count(&self) -> usize {
        self.inputs.len()
    }

    /// Builds and tests `program`. The outputs are empty unless an input fails.
    pub fn test(
        &self,
        program: &Program,
        options: RunOptions,
    ) -> Result<(TestOutcome, FullOutputs)> {
        let Self { exercise, limits, toolchains, .. } = self;
        let tests = self.inputs.len();
        let progress = options.progress;
        let program = match program.build(toolchains, limits.mebibytes, progress)? {
            BuildResult::Built(program) => program,
            BuildResult::Failed { reason, compiler_output } => {
                let outcome = TestOutcome::unbuilt(tests, reason, compiler_output);
                return Ok((outcome, FullOutputs::default()));
            }
        };
        let runner = Runner { program: &program, exercise, limits: *limits, progress };
        let results = self.run_all(&runner, options)?;
        let tests_run = results.len();
        let failed: Vec<FailedTest> = results.into_values().flatten().collect();
        let passed = tests_run - failed.len();
        let mut outcome =
            TestOutcome { tests, tests_run, passed, conclusion: Conclusion::Accepted };
        if failed.is_empty() {
            return Ok((outcome, FullOutputs::default()));
        }
        let (failure, outputs) = explain(&runner, failed)?;
        outcome.conclusion = Conclusion::Failed(failure.into());
        Ok((outcome, outputs))
    }

    /// Runs the inputs in order, until the program has had too many time-outs. Which inputs are
    /// among the results does not depend on the number of jobs.
    fn run_all(&self, runner: &Runner, options: RunOptions) -> Result<TestResults<'_>> {
        let results = Mutex::new(TestResults::new());
        run_jobs(self.inputs.len(), options.jobs, |index| {
            let input = &self.inputs[index];
            let (fault, run) = runner.run(input)?;
            let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
            let is_timeout = fault.as_ref().is_some_and(Fault::is_timeout);
            let failed = fault.map(|fault| {
                let mut earlier = results.range(..index).flat_map(|(_, failed)| failed);
                let is_needless = earlier.any(|other| other.can_stand_for(input, &fault));
                let evidence = if is_needless { None } else { Some(Evidence::of(runner, run)) };
                FailedTest { input, fault, evidence }
            });
            results.insert(index, failed);
            (options.on_progress)(results.len() as u64, self.inputs.len() as u64);
            if is_timeout && last_worth_running(&results).is_some() {
                return Ok(ControlFlow::Break(()));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        if let Some(last) = last_worth_running(&results) {
            results.retain(|&index, _| index <= last);
        }
        Ok(results)
    }
}

impl FailedTest<'_> {
    /// Whether this test is as good an example as `input` with its `fault` would be.
    fn can_stand_for(&self, input: &TestInput, fault: &Fault) -> bool {
        self.evidence.is_some()
            && self.fault.can_stand_for(fault)
            && self.input.draft.complexity() <= input.draft.complexity()
    }
}

impl Evidence {
    fn of(runner: &Runner, run: FinishedRun) -> Self {
        let errors = runner.program.strip_folder(&run.last_errors());
        Self { output: run.output, errors: last_lines(&errors, ERROR_LINES) }
    }
}

/// Returns the index of the input with which the program reached too many time-outs. Only results
/// whose predecessors are all known are counted.
fn last_worth_running(results: &TestResults) -> Option<usize> {
    let mut in_a_row = 0;
    let mut in_all = 0;
    for index in 0..results.len() {
        if results.get(&index)?.as_ref().is_some_and(|failed| failed.fault.is_timeout()) {
            in_a_row += 1;
            in_all += 1;
        } else {
            in_a_row = 0;
        }
        if in_a_row == MAX_TIMEOUTS_IN_A_ROW || in_all == MAX_TIMEOUTS {
            return Some(index);
        }
    }
    None
}

/// Names the mistake behind the `failed` tests, and shrinks the best example among them.
fn explain(runner: &Runner, failed: Vec<FailedTest>) -> Result<(Failure, FullOutputs)> {
    let mistake = mistake_in(&failed);
    let Some(FailedTest { input, mut fault, evidence: Some(mut evidence) }) = best_example(failed)
    else {
        unreachable!("the first input with each verdict keeps its evidence")
    };
    let mut timeouts = 0;
    let input = shrink(runner.exercise, input.clone(), |candidate| {
        if timeouts == MAX_TIMEOUTS {
            return Ok(Attempt::GiveUp);
        }
        let (Some(new_fault), run) = runner.run(candidate)? else { return Ok(Attempt::Passes) };
        timeouts += usize::from(new_fault.is_timeout());
        if !new_fault.can_stand_for(&fault) {
            return Ok(Attempt::Passes);
        }
        fault = new_fault;
        evidence = Evidence::of(runner, run);
        Ok(Attempt::Fails)
    })?;
    let Evidence { output: found, errors } = evidence;
    let Retelling { expected, found: shown } = runner.exercise.beside(&input, &found)?;
    let comparison = Comparison::of(&expected, &shown, fault.difference());
    let file = runner.exercise.file_of(&input);
    let failure = Failure { input, file, fault, mistake, comparison, errors };
    Ok((failure, FullOutputs { expected, found }))
}

/// Chooses the simplest test that has the first failure's verdict and has kept its evidence.
fn best_example(mut failed: Vec<FailedTest>) -> Option<FailedTest> {
    // "Right values, printed wrongly" may be said only if nothing else is wrong.
    let mut verdicts = failed.iter().map(|test| test.fault.verdict());
    let verdict = verdicts.find(|&verdict| verdict != Verdict::Layout).unwrap_or(Verdict::Layout);
    failed.retain(|test| test.fault.verdict() == verdict && test.evidence.is_some());
    failed.into_iter().min_by_key(|test| {
        let weight = if test.fault.has_wrong_cells() { 1 } else { WRONG_CELL_WORTH };
        (weight * test.input.draft.cell_count(), test.input.draft.complexity())
    })
}

/// Decides the mistake from the wrong values, which are the harder fault to find, or from the wrong
/// layouts if there is nothing else.
fn mistake_in(failed: &[FailedTest]) -> Option<Mistake> {
    let differences = failed.iter().filter_map(|test| test.fault.difference());
    let (layouts, values): (Vec<_>, Vec<_>) =
        differences.partition(|difference| difference.is_only_layout());
    Mistake::decide(if values.is_empty() { layouts } else { values })
}
