//! Finds the rule that a name stands for, in a file's own rules, in folders, and among the built-in ones.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::decode::Lines;
use crate::error::{Error, Result};
use crate::life::{Rule, RuleFile};
use crate::system::places;
use crate::text::{excerpt, quoted};
use crate::words::{Value, msg};

/// A rule file's text, which is compiled only if a pattern asks for it.
#[derive(Clone, Debug)]
pub struct RuleText {
    pub name: String,
    pub text: Arc<str>,
    /// For messages: the file that it stands in, and from which line.
    pub source: String,
    pub first_line: u64,
}

impl RuleText {
    /// From the next line to the end.
    pub fn read(name: &str, lines: &mut Lines) -> Result<Self> {
        Self::begun(name, String::new(), lines.number() + 1, lines)
    }

    /// From the current line, which is the `@RULE` that gives its name, to the end.
    pub fn read_named(lines: &mut Lines) -> Result<Self> {
        let name = RuleFile::name_in(lines.text()).unwrap_or_default().to_owned();
        Self::begun(&name, format!("{}\n", lines.text()), lines.number(), lines)
    }

    fn begun(name: &str, mut text: String, first_line: u64, lines: &mut Lines) -> Result<Self> {
        while lines.advance()? {
            if text.len() + lines.text().len() >= RuleFile::MAX_BYTES {
                return Err(lines.error(msg!("rule-file-too-long", mebibytes = RuleFile::MAX_BYTES >> 20)));
            }
            text.extend([lines.text(), "\n"]);
        }
        Ok(Self { name: name.into(), text: text.into(), source: lines.name().into(), first_line })
    }

    fn has(&self, section: &str) -> bool {
        self.text
            .lines()
            .any(|line| line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(section)))
    }

    pub fn rule(&self) -> Result<Rule> {
        Rule::of_file(&self.name, &self.text, &self.source, self.first_line)
    }
}

/// The user's own folder and Golly's are always searched, after these.
#[derive(Clone, Debug, Default)]
pub struct RuleFinder {
    /// Those that came in a zip or a project.
    pub carried: Vec<RuleText>,
    pub folders: Vec<PathBuf>,
    /// For a pattern that names none.
    pub usual: Rule,
    /// For our own patterns, which no file of the user's may change.
    pub is_built_in_only: bool,
    /// For when no folder has a file of its name.
    pub last_resort: Option<Rule>,
}

impl RuleFinder {
    /// With the folder of that file.
    pub fn beside(mut self, file: Option<&Path>) -> Self {
        let folder = file
            .and_then(Path::parent)
            .map(|folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
        self.folders
            .extend(folder.filter(|folder| !self.folders.iter().any(|known| known == folder)).map(Path::to_owned));
        self
    }

    /// With the file of a rule that is in use, which may be in no folder.
    pub fn knowing(mut self, rule: Option<Rule>) -> Self {
        self.last_resort = rule.filter(|rule| rule.file().is_some());
        self
    }

    pub fn rule(&self, typed: &str) -> Result<Rule> {
        let typed = typed.trim().strip_suffix(".rule").unwrap_or(typed);
        let Some(name) = Rule::file_named(typed).filter(|_| !self.is_built_in_only) else { return Rule::read(typed) };
        let folders: Vec<_> =
            self.folders.iter().cloned().chain(places::own_rules()).chain(places::of_golly("Rules")).collect();
        let mut without_table = None;
        for found in self.texts_called(name, &folders) {
            let mut found = found?;
            // Golly's users keep files that only give a rule other colours.
            if !found.has("@TABLE") && !found.has("@TREE") {
                without_table.get_or_insert(found);
                continue;
            }
            let family =
                name.rsplit_once('-').filter(|_| !found.has("@COLORS")).map(|(family, _)| format!("{family}-shared"));
            if let Some(shared) = family.and_then(|family| self.texts_called(&family, &folders).next()?.ok()) {
                // Of two sections with one title, the first counts.
                found.text = format!("{}@RULE\n{}", found.text, shared.text).into();
            }
            return found.rule();
        }
        let known = self.last_resort.filter(|rule| rule.file().is_some_and(|file| file.name() == name));
        known.map_or_else(|| Rule::read(typed), Ok).or_else(|problem| {
            let places = Value::any_of(folders.iter().map(|folder| excerpt(&folder.to_string_lossy(), 200)));
            let missing =
                || Error::Invalid(msg!("rule-file-missing", problem, file = quoted(&format!("{name}.rule")), places));
            without_table.map_or_else(|| Err(missing()), |found| found.rule())
        })
    }

    /// `name` is that of one file, and so cannot lead out of a folder.
    fn texts_called<'a>(&'a self, name: &'a str, folders: &'a [PathBuf]) -> impl Iterator<Item = Result<RuleText>> {
        let carried = self.carried.iter().filter(move |text| text.name.eq_ignore_ascii_case(name)).cloned().map(Ok);
        let paths = folders.iter().map(move |folder| folder.join(format!("{name}.rule"))).filter(|path| path.is_file());
        carried.chain(paths.map(move |path| {
            let source = path.display().to_string();
            let file = File::open(&path).map_err(|error| Error::reading(&source, error))?;
            let mut lines = Lines::new(&source, file, u64::MAX)?;
            lines.limit_lines_to(RuleFile::MAX_BYTES);
            RuleText::read(name, &mut lines)
        }))
    }
}
