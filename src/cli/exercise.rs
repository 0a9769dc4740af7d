//! Makes an exercise from its flags, and `vivarium exercise` and `cases`, which write one out.

use std::path::Path;

use super::args::{CasesArgs, ExerciseArgs, ExerciseFlags, LimitFlags, RuleFlags};
use super::console::{Console, file_path};
use crate::course::{Assignment, write_cases, write_statement};
use crate::error::{Error, OrWriteError, Result};
use crate::judge::{ExerciseSpec, OutputPlace, SampleSource, shown_path};
use crate::timeline::BoardSelection;
use crate::words::msg;

impl ExerciseFlags {
    /// Returns the exercise that `--exercise` names, or else `usual`, as the other flags change it.
    pub fn assignment(&self, usual: Assignment, limits: &LimitFlags) -> Result<Assignment> {
        let mut assignment = self.exercise.as_deref().map_or(Ok(usual), Assignment::named)?;
        if assignment.parts.len() > 1 && self.tells_parts_apart() {
            return Err(Error::Invalid(msg!("cli-flag-for-one-part")));
        }
        for part in &mut assignment.parts {
            self.change(&mut part.spec)?;
        }
        let own = &mut assignment.limits;
        own.time = limits.time_limit.unwrap_or(own.time);
        own.mebibytes = limits.memory_limit.unwrap_or(own.mebibytes);
        Ok(assignment)
    }

    /// Whether a flag sets what makes one part differ from the next.
    fn tells_parts_apart(&self) -> bool {
        self.way.input.is_some()
            || self.way.args.is_some()
            || self.turn_flags.boards() != BoardSelection::All
    }

    fn change(&self, spec: &mut ExerciseSpec) -> Result<()> {
        if let Some(path) = &self.like {
            spec.like = SampleSource::File(path.clone());
            spec.from = None;
            spec.alive = None;
        }
        if self.turn_flags.boards() != BoardSelection::All {
            spec.boards = self.turn_flags.boards();
        }
        spec.turns = self.turn_flags.turns.or(spec.turns);
        spec.bare |= self.bare;
        self.rule_flags.change(spec)?;
        spec.from = self.from.or(spec.from);
        spec.alive = self.alive.clone().or(spec.alive.take());
        spec.sides = self.sides.or(spec.sides);
        spec.is_square |= self.square;
        spec.count = self.count.unwrap_or(spec.count);
        spec.seed = self.seed.unwrap_or(spec.seed);
        let way = &mut spec.way;
        way.typed = self.way.input.clone().or(way.typed.take());
        way.arguments = self.way.args.clone().or(way.arguments.take());
        way.input_file = self.way.input_file.clone().or(way.input_file.take());
        if let Some(name) = &self.way.output_file {
            way.output = OutputPlace::File(name.clone());
        }
        way.is_endless |= self.way.endless;
        Ok(())
    }
}

impl RuleFlags {
    /// Gives `spec` the rule and the edges that were given.
    pub fn change(&self, spec: &mut ExerciseSpec) -> Result<()> {
        spec.rule = self.resolve(spec.like.likely_model())?.rule.or(spec.rule);
        spec.edges = self.edges.map(|choice| choice.edges).or(spec.edges);
        Ok(())
    }
}

impl ExerciseArgs {
    /// Writes the exercise's file, its statement or its link.
    pub fn run(self, console: &Console) -> Result<()> {
        let mut assignment = self.exercise.assignment(Assignment::default(), &self.limits)?;
        assignment.title = self.title.unwrap_or(assignment.title);
        let Console { language, progress, .. } = console;
        for exercise in assignment.exercises(progress)? {
            console.note_all(&exercise.remarks);
        }
        if let Some(site) = &self.site {
            return console.print(assignment.to_link(progress)?.at(site) + "\n");
        }
        let path = file_path(self.path.as_deref());
        let extension = path.map(|path| path.extension().unwrap_or_default().to_ascii_lowercase());
        match extension.as_ref().map(|extension| extension.to_string_lossy()).as_deref() {
            None | Some(Assignment::EXTENSION) => {
                let text = assignment.to_toml(*language)?;
                console.output(path, |out| out.write_all(text.as_bytes()).or_write_error())
            }
            Some("pdf") => {
                console.output(path, |out| write_statement(out, &assignment, *language, progress))
            }
            Some(_) => {
                let name = shown_path(path.unwrap_or(Path::new("")));
                Err(Error::Invalid(msg!("cli-exercise-extension", name)))
            }
        }
    }
}

impl CasesArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let assignment = self.exercise.assignment(Assignment::default(), &LimitFlags::default())?;
        console.note_all(&write_cases(&assignment, &self.folder, &console.progress)?);
        Ok(())
    }
}
