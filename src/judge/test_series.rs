//! Examines a program on every input, shrinks a failing input, and names the mistake.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use super::comparison::Comparison;
use super::examiner::{Examination, Examiner};
use super::exercise::TestInput;
use super::job_pool::run_jobs;
use super::outcome::{Conclusion, Failure, NotJudged, Reason, RunExcerpt, TestOutcome};
use super::program::symptoms;
use super::runner::Transcript;
use super::shrink::{Attempt, shrink};
use super::size_advice::advice_on_sizes;
use super::verdict::{Fault, Verdict};
use crate::check::{Mistake, Retelling};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::words::msg;

/// A program is given no more inputs after this many runs in a row that fail and do not end.
const MAX_SLOW_IN_A_ROW: usize = 3;
/// A program is given no more inputs after this many such runs in all. Shrinking has as many again.
const MAX_SLOW: usize = 8;
/// A wrong cell teaches more than other faults, so it is worth an input this many times as large.
const WRONG_CELL_WORTH: usize = 4;

/// How the testing of one program is carried out.
#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    /// How many inputs may be run at once.
    pub jobs: usize,
    /// Whether the program's skills are decided too, as a mark needs.
    pub tries_skills: bool,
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
    /// Whether the run took all its time or all its output.
    is_slow: bool,
    /// Thousands of inputs may fail, so only the simplest so far keep their evidence.
    evidence: Option<Evidence>,
}

/// The inputs that have been run, by their index. An input that passed has `None`.
type TestResults<'a> = BTreeMap<usize, Option<FailedTest<'a>>>;

/// A failing run, and the random world that the program made in it.
struct Evidence {
    transcript: Transcript,
    own_start: Option<TestInput>,
}

/// Tests a program on the `inputs`. The outputs are empty unless one of them fails.
pub fn run_series(
    examiner: &Examiner,
    inputs: &[TestInput],
    options: RunOptions,
) -> Result<(TestOutcome, FullOutputs)> {
    let results = run_all(examiner, inputs, options)?;
    let mut outcome = TestOutcome::untested(inputs.len(), Conclusion::Accepted);
    outcome.tests_run = results.len();
    outcome.tests_given_up = inputs.len() - results.len();
    outcome.passed = results.values().filter(|failed| failed.is_none()).count();
    if examiner.style.is_some() && outcome.tests_run == outcome.tests {
        let passes = results.values().map(Option::is_none);
        outcome.notes.extend(advice_on_sizes(&inputs.iter().zip(passes).collect::<Vec<_>>()));
    }
    let passes = results.iter().filter(|(_, failed)| failed.is_none());
    let passed: Vec<&TestInput> = passes.map(|(&index, _)| &inputs[index]).collect();
    let failed: Vec<FailedTest> = results.into_values().flatten().collect();
    let unread = failed.iter().filter(|test| test.fault.verdict() == Verdict::NotJudged).count();
    let mistake = match mistake_in(&failed) {
        Some(Mistake::OtherRule(rule)) if examiner.rules_out(rule, &passed)? => None,
        mistake => mistake,
    };
    let Some(example) = best_example(failed) else { return Ok((outcome, FullOutputs::default())) };
    if let (Verdict::NotJudged, Some(evidence)) = (example.fault.verdict(), &example.evidence) {
        let (cause, advice) = match example.fault {
            Fault::Edgeless => (msg!("unjudged-no-edges"), Some(msg!("advice-edges"))),
            _ => {
                let cause = msg!("unjudged-some-unread", unread, tests = inputs.len());
                (cause, outcome.notes.is_empty().then(|| msg!("advice-sides")))
            }
        };
        let advice = Vec::from_iter(advice);
        let run = Some(RunExcerpt::of(&evidence.transcript, &examiner.way.output));
        let why = NotJudged { reason: Reason::NoBoard, cause, advice, run };
        outcome.conclusion = Conclusion::NotJudged(why.into());
        return Ok((outcome, FullOutputs::default()));
    }
    // A program that never ends would only keep the user waiting on smaller inputs too.
    let may_shrink = outcome.passed > 0 || !example.is_slow;
    let (failure, outputs) = explain(examiner, example, mistake, may_shrink)?;
    outcome.notes.extend(symptoms::advice_on(&failure.run.errors));
    outcome.conclusion = Conclusion::Failed(failure.into());
    Ok((outcome, outputs))
}

/// Runs the inputs in order, until the program has had too many slow failures. Which inputs are
/// among the results does not depend on the number of jobs.
fn run_all<'a>(
    examiner: &Examiner,
    inputs: &'a [TestInput],
    options: RunOptions,
) -> Result<TestResults<'a>> {
    let results = Mutex::new(TestResults::new());
    run_jobs(inputs.len(), options.jobs, |index| {
        let input = &inputs[index];
        let examination = examiner.examine(input)?;
        let is_slow = examination.is_slow_failure();
        let Examination { fault, transcript, own_start } = examination;
        let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
        let failed = fault.map(|fault| {
            let mut earlier = results.range(..index).flat_map(|(_, failed)| failed);
            let is_needless = earlier.any(|other| other.can_stand_for(input, &fault));
            let evidence = (!is_needless).then_some(Evidence { transcript, own_start });
            FailedTest { input, fault, is_slow, evidence }
        });
        results.insert(index, failed);
        (options.on_progress)(results.len() as u64, inputs.len() as u64);
        if is_slow && last_worth_running(&results).is_some() {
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

impl FailedTest<'_> {
    /// Whether this test is as good an example as `input` with its `fault` would be.
    fn can_stand_for(&self, input: &TestInput, fault: &Fault) -> bool {
        self.evidence.is_some()
            && self.fault.can_stand_for(fault)
            && self.input.draft.complexity() <= input.draft.complexity()
    }
}

/// Returns the index of the input with which the program reached too many slow failures. Only
/// results whose predecessors are all known are counted.
fn last_worth_running(results: &TestResults) -> Option<usize> {
    let mut in_a_row = 0;
    let mut in_all = 0;
    for index in 0..results.len() {
        if results.get(&index)?.as_ref().is_some_and(|failed| failed.is_slow) {
            in_a_row += 1;
            in_all += 1;
        } else {
            in_a_row = 0;
        }
        if in_a_row == MAX_SLOW_IN_A_ROW || in_all == MAX_SLOW {
            return Some(index);
        }
    }
    None
}

/// Shrinks the `example` if it `may_shrink`, and puts together all that is shown of it.
fn explain(
    examiner: &Examiner,
    example: FailedTest,
    mistake: Option<Mistake>,
    may_shrink: bool,
) -> Result<(Failure, FullOutputs)> {
    let FailedTest { input, mut fault, evidence: Some(mut evidence), .. } = example else {
        unreachable!("an example is chosen among the tests with evidence")
    };
    let mut slow_runs = 0;
    let input = shrink(examiner.exercise, input.clone(), |candidate| {
        if slow_runs == MAX_SLOW || !may_shrink {
            return Ok(Attempt::GiveUp);
        }
        let examination = examiner.examine(candidate)?;
        slow_runs += usize::from(examination.is_slow_failure());
        let Examination { fault: Some(new_fault), transcript, own_start } = examination else {
            return Ok(Attempt::Passes);
        };
        if !new_fault.can_stand_for(&fault) {
            return Ok(Attempt::Passes);
        }
        fault = new_fault;
        evidence = Evidence { transcript, own_start };
        Ok(Attempt::Fails)
    })?;
    let Evidence { transcript, own_start } = evidence;
    let input = own_start.unwrap_or(input);
    let found = transcript.output(&examiner.way.output).into_owned();
    let Retelling { expected, found: shown } = examiner.beside(&input, &found)?;
    let comparison = Comparison::of(&expected, &shown, fault.difference());
    let file = examiner.exercise.file_of(&input);
    let run = RunExcerpt::of(&transcript, &examiner.way.output);
    let failure = Failure { input, file, fault, mistake, comparison, run };
    Ok((failure, FullOutputs { expected, found }))
}

/// Chooses the simplest test that has the first failure's verdict and has kept its evidence.
fn best_example(mut failed: Vec<FailedTest>) -> Option<FailedTest> {
    // "Right values, printed wrongly" and "cannot tell" may be said only if nothing else is wrong.
    let is_mild = |verdict: &Verdict| matches!(verdict, Verdict::Layout | Verdict::NotJudged);
    let verdict = failed.iter().map(|test| test.fault.verdict()).min_by_key(is_mild)?;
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
