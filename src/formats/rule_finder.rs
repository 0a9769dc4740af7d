//! Finds the rule that a name stands for, in a file's own rules, in folders, and among the built-in
//! ones.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::decode::Lines;
use crate::error::{Error, Result};
use crate::life::{Rule, RuleFile, is_file_name};
use crate::support::text::{excerpt, quoted};
use crate::system::places;
use crate::words::{Value, msg};

/// A rule file's text, which is compiled only if a pattern asks for it.
#[derive(Clone, Debug)]
pub struct RuleText {
    pub name: String,
    pub text: String,
    /// For messages: the file that it stands in, and from which line.
    pub source: String,
    pub first_line: u64,
}

impl RuleText {
    /// A whole file, whose rule goes by `name`.
    pub fn read(name: &str, source: &str, input: impl Read) -> Result<Self> {
        let mut lines = Lines::new(source, input, u64::MAX)?;
        lines.limit_lines_to(RuleFile::MAX_BYTES);
        Self::begun(name, String::new(), 1, &mut lines)
    }

    fn read_path(name: &str, path: &Path) -> Result<Self> {
        let source = path.display().to_string();
        Self::read(name, &source, File::open(path).map_err(|error| Error::reading(&source, error))?)
    }

    /// From the current line, which is the `@RULE` that gives its name, to the end.
    pub fn read_named(lines: &mut Lines) -> Result<Self> {
        let name = RuleFile::name_in(lines.text()).unwrap_or_default().to_owned();
        Self::begun(&name, format!("{}\n", lines.text()), lines.number(), lines)
    }

    fn begun(name: &str, text: String, first_line: u64, lines: &mut Lines) -> Result<Self> {
        let mut rule = Self { name: name.into(), text, source: lines.name().into(), first_line };
        while lines.advance()? {
            rule.add_line(lines, lines.text())?;
        }
        Ok(rule)
    }

    /// `line` is the part of the current line that belongs to the rule.
    pub fn add_line(&mut self, lines: &Lines, line: &str) -> Result<()> {
        if self.text.len() + line.len() >= RuleFile::MAX_BYTES {
            return Err(
                lines.error(msg!("rule-file-too-long", mebibytes = RuleFile::MAX_BYTES >> 20))
            );
        }
        self.text.extend([line, "\n"]);
        Ok(())
    }

    /// Golly's users also keep files that only give a rule other colours.
    pub fn has_transitions(&self) -> bool {
        self.has("@TABLE") || self.has("@TREE")
    }

    fn has(&self, section: &str) -> bool {
        self.text.lines().any(|line| {
            line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(section))
        })
    }

    pub fn rule(&self) -> Result<Rule> {
        Rule::of_file(&self.name, &self.text, &self.source, self.first_line)
    }
}

/// The rule files that came in a zip or a project, by their names in lower case.
#[derive(Debug, Default)]
pub struct CarriedRules(FxHashMap<String, CarriedRule>);

#[derive(Debug)]
struct CarriedRule {
    text: RuleText,
    has_transitions: bool,
    /// Thousands of patterns may name one long file.
    compiled: OnceLock<Rule>,
}

impl CarriedRules {
    /// Of two with one name, the first that has transitions counts.
    pub fn add(&mut self, text: RuleText) {
        let key = text.name.to_lowercase();
        if !self.0.get(&key).is_some_and(|known| known.has_transitions) {
            let has_transitions = text.has_transitions();
            self.0.insert(key, CarriedRule { text, has_transitions, compiled: OnceLock::new() });
        }
    }

    fn get(&self, name: &str) -> Option<&CarriedRule> {
        self.0.get(&name.to_lowercase())
    }
}

/// A carried rule comes first, then one in use, `folders`, the user's own folder, the built-in
/// rules and Golly's folder.
#[derive(Clone, Debug, Default)]
pub struct RuleFinder {
    pub carried: Arc<CarriedRules>,
    pub folders: Vec<PathBuf>,
    /// For a pattern that names none.
    pub usual: Rule,
    /// For our own patterns, which no file of the user's may change.
    pub is_built_in_only: bool,
    /// The rule files of a document, whose names mean those very tables.
    pub in_use: Vec<Rule>,
}

impl RuleFinder {
    /// With the folder of that file.
    pub fn beside(mut self, file: Option<&Path>) -> Self {
        let folder = file
            .and_then(Path::parent)
            .map(|folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
        self.folders.extend(
            folder
                .filter(|folder| !self.folders.iter().any(|known| known == folder))
                .map(Path::to_owned),
        );
        self
    }

    /// With the files of the rules that are in use, which may be in no folder.
    pub fn knowing(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        Self {
            in_use: rules.into_iter().filter(|rule| rule.file_to_carry().is_some()).collect(),
            ..self
        }
    }

    pub fn rule(&self, typed: &str) -> Result<Rule> {
        let typed = typed.trim().strip_suffix(".rule").unwrap_or(typed);
        if let Some(carried) =
            self.carried.get(typed.trim()).filter(|carried| carried.has_transitions)
        {
            if let Some(&rule) = carried.compiled.get() {
                return Ok(rule);
            }
            let rule = self.compile(carried.text.clone())?;
            return Ok(*carried.compiled.get_or_init(|| rule));
        }
        let Some(name) = Rule::file_named(typed).filter(|_| !self.is_built_in_only) else {
            return Rule::read(typed);
        };
        let is_named =
            |rule: &&Rule| rule.file().is_some_and(|file| file.name().eq_ignore_ascii_case(name));
        if let Some(&rule) = self.in_use.iter().find(is_named) {
            return Ok(rule);
        }
        let mut without_table = self.carried.get(name).map(|carried| carried.text.clone());
        for path in self.files_called(name) {
            let found = RuleText::read_path(name, &path)?;
            if found.has_transitions() {
                return self.compile(found);
            }
            without_table.get_or_insert(found);
        }
        Rule::read(typed).or_else(|problem| {
            let folders = self.folders_for(name);
            let places =
                Value::any_of(folders.iter().map(|folder| excerpt(&folder.to_string_lossy(), 200)));
            let missing = || {
                Error::Invalid(msg!(
                    "rule-file-missing",
                    problem,
                    file = quoted(&format!("{name}.rule")),
                    places
                ))
            };
            without_table.map_or_else(|| Err(missing()), |found| found.rule())
        })
    }

    /// The rule in the first of `paths` that has transitions, and which that is.
    pub fn first_rule_in(&self, name: &str, paths: &[PathBuf]) -> Result<Option<(PathBuf, Rule)>> {
        for path in paths {
            let text = RuleText::read_path(name, path)?;
            if text.has_transitions() {
                return Ok(Some((path.clone(), self.compile(text)?)));
            }
        }
        Ok(None)
    }

    /// A rule without colours takes them from the file that its family shares, as in Golly.
    fn compile(&self, mut found: RuleText) -> Result<Rule> {
        if let Some((family, _)) = found.name.rsplit_once('-').filter(|_| !found.has("@COLORS"))
            && let Some(shared) = self.first_text_called(&format!("{family}-shared"))
            && !found.text.ends_with(&shared.text)
        {
            // Of two sections with one title, the first counts.
            found.text.extend(["@RULE\n", &shared.text]);
        }
        found.rule()
    }

    fn first_text_called(&self, name: &str) -> Option<RuleText> {
        match self.carried.get(name) {
            Some(carried) => Some(carried.text.clone()),
            None => RuleText::read_path(name, self.files_called(name).first()?).ok(),
        }
    }

    fn folders_for(&self, name: &str) -> Vec<PathBuf> {
        let mut folders = self.folders.clone();
        folders.extend(places::own_rules());
        // Golly 3.3 swaps WireWorld's head and tail, so what is installed must not change a
        // built-in rule.
        if Rule::read(name).is_err() {
            folders.extend(places::of_golly("Rules"));
        }
        folders
    }

    /// In the order in which they count.
    pub fn files_called(&self, name: &str) -> Vec<PathBuf> {
        // Any other name could lead out of a folder.
        if !is_file_name(name) {
            return Vec::new();
        }
        let paths =
            self.folders_for(name).into_iter().map(|folder| folder.join(format!("{name}.rule")));
        paths.filter(|path| path.is_file()).collect()
    }
}
