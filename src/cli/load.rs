//! Reads a file and applies the flags that change its worlds.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Physics, Reading};
use crate::error::{Error, Result};
use crate::formats::{self, FileArgument, WorldFile};
use crate::geometry::Size;
use crate::life::{Edges, Rule};
use crate::progress::Progress;
use crate::text::counted;
use crate::world::{Edit, World};

pub fn is_standard_input(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

impl Reading {
    pub fn load(&self, path: Option<&Path>, progress: &Progress) -> Result<WorldFile> {
        let mut file = match path.filter(|_| !is_standard_input(path)) {
            Some(path) => formats::read_path(path, self.from, progress)?,
            None => {
                if io::stdin().is_terminal() {
                    eprintln!("note: no FILE was given, so type the board here and end it with Ctrl+D");
                }
                formats::read("standard input", io::stdin().lock(), self.from)?
            }
        };
        if let Some(case) = self.case {
            if !(1..=file.cases.len()).contains(&case) {
                let cases = counted(file.cases.len(), "case");
                return Err(Error::Invalid(
                    format!("there is no case {case}: the file has {cases}, counted from 1").into(),
                ));
            }
            file.cases = vec![file.cases.swap_remove(case - 1)];
        }
        self.physics.apply(&mut file, self.size)?;
        Ok(file)
    }

    pub fn for_the_window(self, path: PathBuf) -> FileArgument {
        // Saving one case over its file would lose the others.
        let can_be_saved_back = self.case.is_none() && !is_standard_input(Some(&path));
        (can_be_saved_back.then(|| path.clone()), Box::new(move |progress| self.load(Some(&path), progress)))
    }
}

impl Physics {
    pub fn apply(&self, file: &mut WorldFile, size: Option<Size>) -> Result<()> {
        file.remarks.extend(self.rule.and_then(|rule| rule.hint()));
        file.cases.iter_mut().try_for_each(|case| self.apply_to(&mut case.world, size))
    }

    fn apply_to(&self, world: &mut World, size: Option<Size>) -> Result<()> {
        if self.rule.is_none() && self.edges.is_none() && size.is_none() {
            return Ok(());
        }
        if world.ecosystem().is_some() {
            return Err(Error::Invalid("--rule, --edges and --size are for Life, and this is an ecosystem".into()));
        }
        if self.edges == Some(Edges::Open) && size.is_some() {
            return Err(Error::Invalid("the open plane has no size; leave out --size or --edges open".into()));
        }
        // The plane refuses B0, so neither the old rule nor the new one may be in force there on the way.
        let rule = self.rule.or(world.rule()).unwrap_or_default();
        world.apply(&Edit::Rule(Rule::CONWAY))?;
        let reshape = world.reshaping(self.edges, size)?;
        if let Some(live) = reshape.cuts {
            return Err(Error::Invalid(format!("{} would cut live cells: they span {live}", reshape.size).into()));
        }
        world.apply(&reshape.edit())?;
        world.apply(&Edit::Rule(rule))
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use crate::cli::args::Cli;

    #[test]
    fn the_window_saves_back_only_to_a_file_that_it_holds_whole() {
        let save_path = |args: &[&str]| {
            let Cli { file, reading, .. } = Cli::parse_from(["vivarium"].iter().chain(args));
            reading.for_the_window(file.unwrap()).0
        };
        assert_eq!(save_path(&["cases.txt"]), Some("cases.txt".into()));
        assert_eq!(save_path(&["cases.txt", "--case", "2"]), None);
        assert_eq!(save_path(&["-"]), None);
    }
}
