//! Tests one program from start to end: builds it, learns how to drive it, and has it examined on
//! each part of an exercise.

use std::sync::Arc;

use super::calibration::calibrate;
use super::examiner::Examiner;
use super::exercise::{Exercise, TestInput};
use super::outcome::{Conclusion, Reason, TestOutcome};
use super::program::{
    BuildResult, Builder, BuiltProgram, Program, SourceProgram, Toolchains, symptoms,
};
use super::runner::{Limits, Runner};
use super::sandbox::ScratchFolder;
use super::skills::{Assessment, Skill, skills_of, skills_of_part};
use super::test_series::{FullOutputs, RunOptions, run_series};
use super::verdict::Verdict;
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::task::catch_panic;
use crate::words::{Message, msg};
use crate::world::ModelKind;

/// An exercise with its inputs, on which any number of programs can be tested.
pub struct Judge {
    parts: Vec<PartTests>,
    /// The skills that the parts ask for.
    skills: Vec<Skill>,
    limits: Limits,
    toolchains: Toolchains,
}

struct PartTests {
    title: Message,
    exercise: Exercise,
    inputs: Vec<TestInput>,
    skills: Vec<Skill>,
}

/// One built program on its way through the parts.
struct Candidate<'a> {
    runner: Runner<'a>,
    source: Option<&'a SourceProgram>,
    /// Without one, no skill is tried.
    assessment: Option<Assessment>,
}

type Tested = (TestOutcome, FullOutputs);

fn untested(tests: usize, conclusion: Conclusion) -> Tested {
    (TestOutcome::untested(tests, conclusion), FullOutputs::default())
}

impl Judge {
    /// Makes all the inputs of the `parts`, each of which has its title. There must be at least one.
    pub fn new(
        parts: Vec<(Message, Exercise)>,
        limits: Limits,
        progress: &Progress,
    ) -> Result<Self> {
        let (titles, exercises): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let mut parts = Vec::new();
        for (title, exercise) in titles.into_iter().zip(&exercises) {
            let inputs = exercise.inputs(progress)?;
            let skills = skills_of_part(exercise, &exercises);
            parts.push(PartTests { title, exercise: exercise.clone(), inputs, skills });
        }
        Ok(Self { parts, skills: skills_of(&exercises), limits, toolchains: Toolchains::default() })
    }

    pub fn input_count(&self) -> usize {
        self.parts.iter().map(|part| part.inputs.len()).sum()
    }

    /// Says how the rule and the samples were understood, where there was a choice.
    pub fn remarks(&self) -> Vec<Message> {
        let mut remarks: Vec<_> =
            self.parts.iter().flat_map(|part| part.exercise.remarks.clone()).collect();
        remarks.dedup();
        remarks
    }

    fn model(&self) -> ModelKind {
        self.parts[0].exercise.kind()
    }

    /// Builds and tests `program`. The outputs are empty unless an input fails. The only error is
    /// that of cancelling: a fault of this machine, or of Vivarium, leaves the program not judged.
    pub fn test(&self, program: &Program, options: RunOptions) -> Result<Tested> {
        let (mut outcome, outputs) = match catch_panic(|| self.build_and_test(program, options)) {
            Ok(tested) => tested,
            Err(error) => {
                (TestOutcome::of_machine(self.input_count(), error)?, FullOutputs::default())
            }
        };
        if let Some(source) = program.source() {
            outcome.file = Some(source.main.path.clone());
            outcome.was_chosen = source.was_chosen;
            outcome.notes.extend(symptoms::notes_on(source, self.model()));
        }
        if options.tries_skills {
            self.complete_skills(&mut outcome, program.source());
        }
        Ok((outcome, outputs))
    }

    /// Adds the skills that no run has decided. A program that cannot be built has none.
    fn complete_skills(&self, outcome: &mut TestOutcome, source: Option<&SourceProgram>) {
        let is_unbuilt = outcome.verdict() == Verdict::BuildError;
        for &skill in self.skills.iter().filter(|&&skill| skill != Skill::Struct) {
            outcome.skills.entry(skill).or_insert(is_unbuilt.then_some(false));
        }
        outcome.skills.remove(&Skill::Struct);
        if self.skills.contains(&Skill::Struct)
            && let Some(has_casella) = source.and_then(SourceProgram::has_casella)
        {
            outcome.skills.insert(Skill::Struct, Some(has_casella && !is_unbuilt));
            outcome.notes.extend((!has_casella).then(|| msg!("note-no-casella")));
        }
    }

    fn build_and_test(&self, program: &Program, options: RunOptions) -> Result<Tested> {
        let model = self.model();
        let Self { toolchains, limits, .. } = self;
        let builder =
            Builder { toolchains, model, mebibytes: limits.mebibytes, progress: options.progress };
        let built = match program {
            Program::Absent(cause) => {
                let advice = Some(msg!("advice-no-program"));
                let conclusion = Conclusion::not_judged(Reason::NoProgram, cause.clone(), advice);
                return Ok(untested(self.input_count(), conclusion));
            }
            Program::Executable(path, _) => BuiltProgram::of_executable(path, model),
            Program::Source(source) => match builder.build(source)? {
                BuildResult::Built(built) => built,
                BuildResult::Failed { reason, compiler_output } => {
                    let conclusion = Conclusion::Unbuilt { reason, compiler_output };
                    return Ok(untested(self.input_count(), conclusion));
                }
            },
        };
        let candidate = Candidate {
            runner: Runner { program: &built, progress: options.progress },
            source: program.source(),
            assessment: options.tries_skills.then(Assessment::default),
        };
        let tested = self.test_parts(candidate, options)?;
        self.blame_machine(&tested.0, program.source(), builder)?;
        Ok(tested)
    }

    fn test_parts(&self, mut candidate: Candidate, options: RunOptions) -> Result<Tested> {
        let mut parts: Vec<&PartTests> = self.parts.iter().collect();
        // The other parts build on the habit that a given board shows.
        parts.sort_by_key(|part| !part.skills.contains(&Skill::Start));
        let total = self.input_count() as u64;
        let mut earlier = 0;
        let mut results = Vec::new();
        for part in parts {
            let on_progress = &|done, _| (options.on_progress)(earlier + done, total);
            let tested =
                self.test_part(part, &mut candidate, RunOptions { on_progress, ..options })?;
            earlier += part.inputs.len() as u64;
            let is_undriven = results.is_empty() && tested.0.tests_run == 0;
            results.push((part.title.clone(), tested));
            if is_undriven {
                break;
            }
        }
        let (mut outcome, outputs) = combined(results);
        outcome.tests += (total - earlier) as usize;
        outcome.skills = candidate.assessment.map(|done| done.skills).unwrap_or_default();
        Ok((outcome, outputs))
    }

    fn test_part(
        &self,
        part: &PartTests,
        candidate: &mut Candidate,
        options: RunOptions,
    ) -> Result<Tested> {
        let PartTests { exercise, inputs, .. } = part;
        let Candidate { runner, source, .. } = *candidate;
        let limits = self.limits;
        if self.model() == ModelKind::Ecosystem {
            let examiner = Examiner { runner, exercise, limits, way: &exercise.way, style: None };
            return candidate.examine(&examiner, inputs, &part.skills, options);
        }
        let calibration = calibrate(runner, exercise, limits, source)?;
        let (mut outcome, outputs) = match &calibration.result {
            Ok(driving) => {
                let own_exercise = driving.own_exercise(exercise);
                let own_inputs =
                    own_exercise.as_ref().map(|own| own.inputs(options.progress)).transpose()?;
                let examiner = Examiner {
                    runner,
                    exercise: own_exercise.as_ref().unwrap_or(exercise),
                    limits,
                    way: &driving.way,
                    style: Some(&driving.style),
                };
                let inputs = own_inputs.as_ref().unwrap_or(inputs);
                let (mut outcome, outputs) =
                    candidate.examine(&examiner, inputs, &part.skills, options)?;
                outcome.driven = driving.describe(&exercise.way);
                outcome.read_as = Some(driving.style.describe());
                if driving.outruns && outcome.verdict() != Verdict::Accepted {
                    outcome.notes.push(msg!("advice-endless"));
                }
                (outcome, outputs)
            }
            Err(why) => {
                if let Some(assessment) = &mut candidate.assessment {
                    assessment.add_undecided(&part.skills);
                }
                untested(inputs.len(), Conclusion::NotJudged(why.clone().into()))
            }
        };
        outcome.calibration_runs = calibration.runs;
        Ok((outcome, outputs))
    }

    /// Fails if this machine may be the cause of an `outcome` that is not accepted.
    fn blame_machine(
        &self,
        outcome: &TestOutcome,
        source: Option<&SourceProgram>,
        builder: Builder,
    ) -> Result<()> {
        if outcome.verdict() == Verdict::Accepted {
            return Ok(());
        }
        ScratchFolder::new()?.check_room()?;
        let Some(source) = source.filter(|_| outcome.passed == 0) else { return Ok(()) };
        let errors = outcome.run().map_or("", |run| &run.errors);
        if errors.contains("No module named") {
            symptoms::check_libraries(source, errors)?;
        }
        // A runtime that cannot start says so.
        if errors.is_empty() && outcome.verdict() != Verdict::Crash {
            Ok(())
        } else {
            builder.check_machine(source.language)
        }
    }
}

impl Candidate<'_> {
    /// Runs the `inputs` of one part, and then tries the `skills` that it asks for.
    fn examine(
        &mut self,
        examiner: &Examiner,
        inputs: &[TestInput],
        skills: &[Skill],
        options: RunOptions,
    ) -> Result<Tested> {
        let tested = run_series(examiner, inputs, options)?;
        let Some(assessment) = &mut self.assessment else { return Ok(tested) };
        let failing = assessment.try_part(examiner, skills, &tested.0)?;
        if failing.is_empty() {
            return Ok(tested);
        }
        // Few tests may miss a fault. The inputs that show it then count as further tests.
        let (mut outcome, outputs) =
            run_series(examiner, &failing, RunOptions { on_progress: &|_, _| (), ..options })?;
        outcome.add_counts(&tested.0);
        Ok((outcome, outputs))
    }
}

/// Returns the result of the first part that fails, or else of the first that is not judged, with the
/// counts of all. Where there are several parts, a note tells how each went.
fn combined(mut parts: Vec<(Message, Tested)>) -> Tested {
    let notes = parts
        .iter()
        .map(|(part, (outcome, _))| msg!("note-part", part, summary = outcome.summary()));
    let notes: Vec<Message> = notes.collect();
    let rank = |&index: &usize| {
        let verdict = parts[index].1.0.verdict();
        (verdict == Verdict::Accepted, verdict == Verdict::NotJudged)
    };
    let decisive = (0..parts.len()).min_by_key(rank).unwrap_or(0);
    let (part, (mut outcome, outputs)) = parts.remove(decisive);
    if let (Conclusion::NotJudged(why), false) = (&mut outcome.conclusion, parts.is_empty()) {
        Arc::make_mut(why).cause = msg!("cause-in-part", part, cause = why.cause.clone());
    }
    for (_, (other, _)) in &parts {
        outcome.add_counts(other);
    }
    if !parts.is_empty() && outcome.verdict() != Verdict::Accepted {
        outcome.notes.extend(notes);
    }
    (outcome, outputs)
}
