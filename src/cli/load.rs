//! Reads a file and applies the flags that change its worlds.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Input, Reading};
use super::console::{Console, is_standard_stream, print_note};
use crate::error::{Error, Result};
use crate::formats::{self, FileArgument, ReadOptions, RuleFinder, WorldFile};
use crate::support::progress::Progress;
use crate::words::{Language, msg};

impl Input {
    pub fn load(&self, console: &Console) -> Result<WorldFile> {
        let file = self.reading.load(self.file.as_deref(), console.language, &console.progress)?;
        file.remarks.iter().for_each(|remark| console.note(remark.clone()));
        Ok(file)
    }

    /// The number of the first case that is loaded.
    pub fn first_case(&self) -> usize {
        self.reading.case.unwrap_or(1)
    }
}

impl Reading {
    fn load(
        &self,
        path: Option<&Path>,
        language: Language,
        progress: &Progress,
    ) -> Result<WorldFile> {
        let path = path.filter(|_| !is_standard_stream(path));
        let finder = self.physics.finder(path)?;
        let mut file = match self.physics.laws_among(finder.clone()) {
            Ok(laws) => self.read(path, laws.finder, language, progress)?,
            // The file itself may carry the rule that `--rule` names.
            Err(unknown_rule) => {
                self.read(path, finder.clone(), language, progress).or(Err(unknown_rule))?
            }
        };
        file.setup.home = None;
        let own_rules = file.cases.iter().filter_map(|case| case.world.rule());
        let laws = self.physics.laws_among(finder.knowing(own_rules))?;
        if let Some(case) = self.case {
            keep_only(&mut file, case)?;
        }
        laws.apply(&mut file, self.size)?;
        Ok(file)
    }

    /// Without a path, it reads standard input.
    fn read(
        &self,
        path: Option<&Path>,
        rules: RuleFinder,
        language: Language,
        progress: &Progress,
    ) -> Result<WorldFile> {
        let options = ReadOptions { from: self.from, alive: self.alive.clone(), rules };
        if let Some(path) = path {
            return formats::read_path(path, options, progress);
        }
        if io::stdin().is_terminal() {
            print_note(
                language,
                msg!("cli-type-the-board", keys = crate::system::console::END_OF_INPUT),
            );
        }
        formats::read(&language.say(msg!("cli-standard-input")), io::stdin().lock(), options)
    }

    pub fn for_the_window(&self, path: PathBuf, language: Language) -> FileArgument {
        // Saving one case over its file would lose the others.
        let can_be_saved_back = self.case.is_none() && !is_standard_stream(Some(&path));
        let reading = self.clone();
        FileArgument {
            path: can_be_saved_back.then(|| path.clone()),
            sets_rule: self.physics.rule.is_some(),
            has_flags: self.first_flag().is_some(),
            rule_folders: self.physics.rule_path.clone(),
            read: Box::new(move |progress| reading.load(Some(&path), language, progress)),
        }
    }
}

fn keep_only(file: &mut WorldFile, case: usize) -> Result<()> {
    if !(1..=file.cases.len()).contains(&case) {
        return Err(Error::Invalid(msg!("cli-no-such-case", case, cases = file.cases.len())));
    }
    // A species has one colour in all cases, so the others have their say before they go.
    file.setup.species = file.species();
    file.cases = vec![file.cases.swap_remove(case - 1)];
    if std::mem::take(&mut file.setup.view.case) != case - 1 {
        file.setup.view.camera = None;
    }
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
        assert_eq!(
            opened("vivarium a - c"),
            [(Some("a".into()), false), (None, false), (Some("c".into()), false)]
        );
        assert_eq!(opened("vivarium a --case 2 --rule 3,2,3"), [(None, true)]);
    }
}
