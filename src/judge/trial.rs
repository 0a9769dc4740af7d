//! Tests one program: build, run every input, shrink a failing one, and name the mistake.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use super::comparison::Comparison;
use super::exercise::{Exercise, ExerciseSpec, Input};
use super::job_pool;
use super::outcome::{Failure, Finding, Outcome};
use super::program::{Built, COMPILER, Program, Toolchains};
use super::runner::{Limits, Runner, fault_of};
use super::sandbox::Ran;
use super::shrink::{Attempt, shrink};
use super::verdict::{Fault, Verdict};
use crate::check::Mistake;
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::text::{first_lines, last_lines};
use crate::words::msg;

/// A program that runs out of time so often in a row, or so often in all, is given no more inputs.
const COSTLY_IN_A_ROW: usize = 3;
const COSTLY_IN_ALL: usize = 8;
const COMPILER_LINES: usize = 30;
const ERROR_LINES: usize = 12;

/// An exercise with its inputs, on which any number of programs can be tested.
pub struct Judge {
    pub exercise: Exercise,
    inputs: Vec<Input>,
    limits: Limits,
    toolchains: Toolchains,
}

/// How one test is carried out.
#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    /// How many inputs may be run at once.
    pub jobs: usize,
    /// Only ever asked whether to stop.
    pub progress: &'a Progress,
    /// Is told how many inputs have been run, and of how many.
    pub tell: &'a (dyn Fn(u64, u64) + Sync),
}

/// Both outputs, whole.
#[derive(Default)]
pub struct Outputs {
    pub expected: String,
    pub found: Vec<u8>,
}

impl Judge {
    pub fn new(brief: &ExerciseSpec, limits: Limits, progress: &Progress) -> Result<Self> {
        let exercise = Exercise::new(brief, progress)?;
        Ok(Self {
            inputs: exercise.inputs(progress)?,
            exercise,
            limits,
            toolchains: Toolchains::default(),
        })
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    pub fn test(&self, program: &Program, manner: RunOptions) -> Result<(Outcome, Outputs)> {
        let (built, refusal) =
            program.build(&self.toolchains, self.limits.mebibytes << 20, manner.progress)?;
        if let Some(compiled) = refusal {
            return Ok((self.unbuilt(&built, &compiled), Outputs::default()));
        }
        let runner = Runner {
            built: &built,
            exercise: &self.exercise,
            limits: self.limits,
            progress: manner.progress,
        };
        let results = self.run_all(&runner, manner)?;
        let mut outcome = Outcome {
            tests: self.inputs.len(),
            run: results.len(),
            passed: results.iter().filter(|result| result.is_none()).count(),
            finding: Finding::Accepted,
        };
        let verdicts = || results.iter().flatten().map(|(fault, _)| fault.verdict());
        // "Right values, printed wrongly" may be said only if nothing else is wrong.
        let Some(verdict) =
            verdicts().find(|&verdict| verdict != Verdict::Layout).or(verdicts().next())
        else {
            return Ok((outcome, Outputs::default()));
        };
        let mistake = mistake_in(results.iter().flatten().map(|(fault, _)| fault));
        let failing = results.into_iter().zip(&self.inputs).filter_map(|(result, input)| {
            let (fault, evidence) = result.filter(|(fault, _)| fault.verdict() == verdict)?;
            Some((input, (fault, evidence?)))
        });
        // A wrong cell teaches more than a board too many, and is worth a somewhat larger input.
        let burden = |(input, (fault, _)): &(&Input, (Fault, _))| {
            (
                input.draft.cells() * if fault.has_wrong_cells() { 1 } else { 4 },
                input.draft.intricacy(),
            )
        };
        let Some((input, evidence)) = failing.min_by_key(burden) else {
            unreachable!("the first input with each verdict keeps its evidence")
        };
        let (failure, outputs) = self.explain(&runner, input, evidence, mistake)?;
        outcome.finding = Finding::Failed(failure.into());
        Ok((outcome, outputs))
    }

    fn unbuilt(&self, built: &Built, compiled: &Ran) -> Outcome {
        let reason = match fault_of(compiled.ending, COMPILER) {
            None | Some(Fault::Died(_)) => msg!("build-refused"),
            Some(_) => {
                msg!(
                    "build-past-limit",
                    seconds = COMPILER.time.as_secs(),
                    gibibytes = COMPILER.memory_bytes >> 30
                )
            }
        };
        // Free Pascal complains on standard output.
        let said =
            String::from_utf8_lossy(&compiled.output).into_owned() + &compiled.first_errors();
        Outcome::unbuilt(
            self.inputs.len(),
            reason,
            first_lines(&built.without_folder(&said), COMPILER_LINES),
        )
    }

    /// What was wrong with each input that was run. Which those are does not depend on the number
    /// of jobs.
    fn run_all(&self, runner: &Runner, manner: RunOptions) -> Result<Vec<Tried>> {
        let results = Mutex::new(Vec::<(usize, Tried)>::new());
        job_pool::share(self.inputs.len(), manner.jobs, |index| {
            let (fault, ran) = runner.run(&self.inputs[index])?;
            let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
            let place = results.partition_point(|&(earlier, _)| earlier < index);
            let result = fault.map(|fault| {
                let own = self.inputs[index].draft.intricacy();
                let is_as_good = |(earlier, result): &(usize, Tried)| {
                    matches!(result, Some((other, Some(_))) if other.can_stand_for(&fault))
                        && self.inputs[*earlier].draft.intricacy() <= own
                };
                let evidence =
                    (!results[..place].iter().any(is_as_good)).then(|| Evidence::of(runner, ran));
                (fault, evidence)
            });
            let is_costly = is_costly(&result);
            results.insert(place, (index, result));
            (manner.tell)(results.len() as u64, self.inputs.len() as u64);
            Ok(if is_costly && enough(&results).is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        results.truncate(enough(&results).unwrap_or(usize::MAX));
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    fn explain(
        &self,
        runner: &Runner,
        input: &Input,
        mut latest: (Fault, Evidence),
        mistake: Option<Mistake>,
    ) -> Result<(Failure, Outputs)> {
        let mut costly = 0;
        let input = shrink(&self.exercise, input.clone(), |candidate| {
            if costly == COSTLY_IN_ALL {
                return Ok(Attempt::GiveUp);
            }
            let (Some(fault), ran) = runner.run(candidate)? else { return Ok(Attempt::Passes) };
            costly += usize::from(fault.verdict() == Verdict::Timeout);
            if !fault.can_stand_for(&latest.0) {
                return Ok(Attempt::Passes);
            }
            latest = (fault, Evidence::of(runner, ran));
            Ok(Attempt::Fails)
        })?;
        let (fault, Evidence { output, errors }) = latest;
        let outputs = Outputs { expected: self.exercise.right_output(&input)?, found: output };
        let comparison =
            Comparison::of(&outputs.expected, &outputs.found, fault.difference(), &self.exercise);
        let file = self.exercise.file_of(&input);
        Ok((Failure { input, file, fault, mistake, comparison, errors }, outputs))
    }
}

/// What a failing run printed.
struct Evidence {
    output: Vec<u8>,
    errors: String,
}

impl Evidence {
    fn of(runner: &Runner, ran: Ran) -> Self {
        Self {
            errors: last_lines(&runner.built.without_folder(&ran.last_errors()), ERROR_LINES),
            output: ran.output,
        }
    }
}

/// What was wrong with one input, if anything. Thousands may fail, so only the simplest so far keep
/// their evidence.
type Tried = Option<(Fault, Option<Evidence>)>;

fn is_costly(result: &Tried) -> bool {
    result.as_ref().is_some_and(|(fault, _)| fault.verdict() == Verdict::Timeout)
}

/// After how many results it was plain that more would only take time.
fn enough(results: &[(usize, Tried)]) -> Option<usize> {
    let mut in_a_row = 0;
    let mut in_all = 0;
    let unbroken = results.iter().enumerate().take_while(|(place, (index, _))| place == index);
    for (place, (_, result)) in unbroken {
        in_a_row = if is_costly(result) { in_a_row + 1 } else { 0 };
        in_all += usize::from(in_a_row > 0);
        if in_a_row == COSTLY_IN_A_ROW || in_all == COSTLY_IN_ALL {
            return Some(place + 1);
        }
    }
    None
}

/// Wrong values are the harder fault to find, so they decide if there are any.
fn mistake_in<'a>(faults: impl Iterator<Item = &'a Fault>) -> Option<Mistake> {
    let (layouts, wrong): (Vec<_>, Vec<_>) =
        faults.filter_map(Fault::difference).partition(|difference| difference.is_only_layout());
    Mistake::decide(if wrong.is_empty() { layouts } else { wrong })
}
