//! Reads a file and applies the flags that change its worlds.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{InputArgs, ReadFlags};
use super::console::{Console, file_path, is_standard_stream, print_note};
use crate::error::{Error, Result};
use crate::formats::{self, FileArgument, ReadOptions, RuleFinder, WorldFile};
use crate::support::progress::Progress;
use crate::system::console::END_OF_INPUT;
use crate::words::{Language, msg};
use crate::world::ModelKind;

impl InputArgs {
    /// Reads the worlds as the flags say, and prints the reader's remarks as notes.
    pub fn load(&self, console: &Console) -> Result<WorldFile> {
        let file = self.reading.load(self.file.as_deref(), console.language, &console.progress)?;
        console.note_all(&file.remarks);
        Ok(file)
    }

    /// Returns the number of the first case that is loaded.
    pub fn first_case(&self) -> usize {
        self.reading.case.unwrap_or(1)
    }
}

impl ReadFlags {
    /// Reads the file at `path`, or standard input if the path is missing or `-`, and applies the
    /// flags that choose a case and change its worlds. Any save target in the file is dropped.
    fn load(
        &self,
        path: Option<&Path>,
        language: Language,
        progress: &Progress,
    ) -> Result<WorldFile> {
        let path = file_path(path);
        let finder = self.rule_flags.finder(path)?;
        // The rule of `--rule` is looked up twice. Before reading, it lends its states to a pattern
        // that names no rule. After reading, a rule file that the input carries takes precedence.
        let mut file = match self.rule_flags.resolve_with(&finder, ModelKind::Life) {
            Ok(overrides) => {
                let rules = RuleFinder { usual: overrides.rule_for_reading(), ..finder.clone() };
                self.read(path, rules, language, progress)?
            }
            // The input may yet carry the rule. If it cannot be read, the rule is blamed first.
            Err(unknown_rule) => {
                self.read(path, finder.clone(), language, progress).or(Err(unknown_rule))?
            }
        };
        file.setup.save_target = None;
        let own_rules = file.cases.iter().filter_map(|case| case.world.rule());
        let finder = finder.with_rules_in_use(own_rules);
        let overrides = self.rule_flags.resolve_with(&finder, file.cases[0].world.kind())?;
        if let Some(case) = self.case {
            keep_only(&mut file, case)?;
        }
        overrides.apply(&mut file, self.size)?;
        Ok(file)
    }

    /// Reads the file at `path`, or standard input if there is no path.
    fn read(
        &self,
        path: Option<&Path>,
        rules: RuleFinder,
        language: Language,
        progress: &Progress,
    ) -> Result<WorldFile> {
        let options =
            ReadOptions { from: self.from, alive: self.alive.clone(), size: self.size, rules };
        if let Some(path) = path {
            return formats::read_path(path, options, progress);
        }
        if io::stdin().is_terminal() {
            print_note(language, msg!("cli-type-the-board", keys = END_OF_INPUT));
        }
        formats::read(&language.say(msg!("cli-standard-input")), io::stdin().lock(), options)
    }

    /// Packs a file and these flags for the window, which reads the file in the background.
    pub fn for_the_window(&self, path: PathBuf, language: Language) -> FileArgument {
        // Saving one case over its file would lose the others.
        let can_be_saved_back = self.case.is_none() && !is_standard_stream(Some(&path));
        let reading = self.clone();
        FileArgument {
            path: can_be_saved_back.then(|| path.clone()),
            sets_rule: self.rule_flags.rule.is_some(),
            has_flags: self.first_flag().is_some(),
            rule_folders: self.rule_flags.rule_path.clone(),
            read: Box::new(move |progress| reading.load(Some(&path), language, progress)),
        }
    }
}

/// Drops every case but the given case, which is counted from 1.
fn keep_only(file: &mut WorldFile, case: usize) -> Result<()> {
    if !(1..=file.cases.len()).contains(&case) {
        return Err(Error::Invalid(msg!("cli-no-such-case", case, cases = file.cases.len())));
    }
    // A species has one colour in all cases, so the colours are settled before cases are dropped.
    file.setup.species = file.species();
    file.cases = vec![file.cases.swap_remove(case - 1)];
    // The saved camera belongs to the case that was on show.
    if file.setup.view.case != case - 1 {
        file.setup.view.camera = None;
    }
    file.setup.view.case = 0;
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::cli::args::Cli;
    use crate::words::Language;

    #[test]
    fn the_window_gets_every_file_and_saves_back_only_to_those_that_it_holds_whole() {
        let opened = |arguments: &str| {
            let Cli { files, reading, .. } = Cli::parse_from(arguments.split(' '));
            let files =
                files.into_iter().map(|path| reading.for_the_window(path, Language::English));
            files.map(|file| (file.path, file.sets_rule)).collect::<Vec<_>>()
        };
        let expected = [(Some("a".into()), false), (None, false), (Some("c".into()), false)];
        assert_eq!(opened("vivarium a - c"), expected);
        assert_eq!(opened("vivarium a --case 2 --rule 3,2,3"), [(None, true)]);
    }
}
