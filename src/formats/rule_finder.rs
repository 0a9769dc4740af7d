//! Finds the rule that a name stands for: among a file's own rules, in folders, or built in.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::lines::Lines;
use crate::error::{Error, Result};
use crate::life::{Rule, RuleFile, is_file_name};
use crate::support::text::{excerpt, quoted};
use crate::system::{disk, places};
use crate::words::{Value, msg};

/// A rule file's text, which is compiled only if a pattern asks for it.
#[derive(Clone, Debug)]
pub struct RuleText {
    pub name: String,
    pub text: String,
    /// What messages call the file that the text stands in.
    pub source: String,
    /// The line of that file at which the text begins.
    pub first_line: u64,
}

impl RuleText {
    /// Reads a whole file, whose rule goes by `name`.
    pub fn read(name: &str, source: &str, input: impl Read) -> Result<Self> {
        let mut lines = Lines::new(source, input, u64::MAX)?;
        lines.limit_lines_to(RuleFile::MAX_BYTES);
        Self::read_rest(name, String::new(), 1, &mut lines)
    }

    fn read_path(name: &str, path: &Path) -> Result<Self> {
        let source = disk::name_for_user(path);
        Self::read(name, &source, disk::open(path).map_err(|error| Error::reading(&source, error))?)
    }

    /// Reads from the current line, which is the `@RULE` that gives the name, to the end.
    pub fn read_named(lines: &mut Lines) -> Result<Self> {
        let name = RuleFile::name_in(lines.text()).unwrap_or_default().to_owned();
        Self::read_rest(&name, format!("{}\n", lines.text()), lines.number(), lines)
    }

    fn read_rest(name: &str, text: String, first_line: u64, lines: &mut Lines) -> Result<Self> {
        let mut rule = Self { name: name.into(), text, source: lines.name().into(), first_line };
        while lines.advance()? {
            rule.add_line(lines, lines.text())?;
        }
        Ok(rule)
    }

    /// Adds `line`, the part of the current line that belongs to the rule.
    pub fn add_line(&mut self, lines: &Lines, line: &str) -> Result<()> {
        lines.check_decoded()?;
        if self.text.len() + line.len() >= RuleFile::MAX_BYTES {
            let mebibytes = RuleFile::MAX_BYTES >> 20;
            return Err(lines.error(msg!("rule-file-too-long", mebibytes)));
        }
        self.text.extend([line, "\n"]);
        Ok(())
    }

    /// Whether the text defines a rule. Golly's users also keep files that only give a rule other
    /// colours.
    pub fn has_transitions(&self) -> bool {
        self.has_section("@TABLE") || self.has_section("@TREE")
    }

    fn has_section(&self, section: &str) -> bool {
        self.text.lines().any(|line| {
            line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(section))
        })
    }

    /// Compiles the text.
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
    /// The rule is compiled once, since thousands of patterns may name one long file.
    compiled: OnceLock<Rule>,
}

impl CarriedRules {
    /// Adds a rule file. Of two files with one name, the first that has transitions counts.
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

/// The places in which to look for a rule by its name. A carried rule comes first, then a rule in
/// use, `folders`, a pasted rule, the user's own folder, the built-in rules and Golly's folder.
#[derive(Clone, Debug, Default)]
pub struct RuleFinder {
    /// The rule files that came in the same zip or project.
    pub carried: Arc<CarriedRules>,
    pub folders: Vec<PathBuf>,
    /// The rule of a pattern that names none.
    pub usual: Rule,
    /// No folder is searched, so that a user's file cannot change Vivarium's own patterns.
    pub is_built_in_only: bool,
    /// The rule files of a document, whose names mean those very tables.
    pub in_use: Vec<Rule>,
    /// The rule files that have been pasted into the window, the latest first.
    pub pasted: Vec<Rule>,
}

impl RuleFinder {
    /// Adds the folder of `file` to those that are searched.
    pub fn beside(mut self, file: Option<&Path>) -> Self {
        if let Some(parent) = file.and_then(Path::parent) {
            let folder = if parent.as_os_str().is_empty() { Path::new(".") } else { parent };
            if !self.folders.iter().any(|known| known == folder) {
                self.folders.push(folder.to_owned());
            }
        }
        self
    }

    /// Sets the rules that are in use, whose files may be in no folder.
    pub fn with_rules_in_use(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        let in_use = rules.into_iter().filter(|rule| rule.file_to_carry().is_some()).collect();
        Self { in_use, ..self }
    }

    /// Returns the rule that `typed` spells out or names.
    pub fn rule(&self, typed: &str) -> Result<Rule> {
        let typed = typed.trim().strip_suffix(".rule").unwrap_or(typed);
        if let Some(carried) = self.carried.get(typed.trim())
            && carried.has_transitions
        {
            if let Some(&rule) = carried.compiled.get() {
                return Ok(rule);
            }
            let rule = self.compile(carried.text.clone())?;
            return Ok(*carried.compiled.get_or_init(|| rule));
        }
        let name = match Rule::file_name_in(typed) {
            Some(name) if !self.is_built_in_only => name,
            _ => return Rule::read(typed),
        };
        let is_named =
            |rule: &&Rule| rule.file().is_some_and(|file| file.name().eq_ignore_ascii_case(name));
        if let Some(&rule) = self.in_use.iter().find(is_named) {
            return Ok(rule);
        }
        if let Some(&rule) = self.pasted.iter().find(is_named)
            && !self
                .folders
                .iter()
                .any(|folder| disk::is_file(&folder.join(format!("{name}.rule"))))
        {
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
        match (Rule::read(typed), without_table) {
            (Ok(built_in), _) => Ok(built_in),
            (Err(_), Some(found)) => found.rule(),
            (Err(problem), None) if !disk::HAS_FOLDERS => {
                let file = quoted(&format!("{name}.rule"));
                Err(Error::Invalid(msg!("browser-rule-missing", problem, file)))
            }
            (Err(problem), None) => {
                let paths = self.paths_for(name);
                let folders = paths.iter().filter_map(|path| path.parent());
                let shown = folders.map(|folder| excerpt(&folder.to_string_lossy(), 200));
                let places = Value::any_of(shown);
                let file = quoted(&format!("{name}.rule"));
                Err(Error::Invalid(msg!("rule-file-missing", problem, file, places)))
            }
        }
    }

    /// Returns the first of `paths` that has transitions, with its rule.
    pub fn first_rule_in(&self, name: &str, paths: &[PathBuf]) -> Result<Option<(PathBuf, Rule)>> {
        for path in paths {
            let text = RuleText::read_path(name, path)?;
            if text.has_transitions() {
                return Ok(Some((path.clone(), self.compile(text)?)));
            }
        }
        Ok(None)
    }

    /// Compiles a rule file. A rule without colours takes them from the file that its family
    /// shares, as in Golly.
    fn compile(&self, mut found: RuleText) -> Result<Rule> {
        if let Some((family, _)) = found.name.rsplit_once('-')
            && !found.has_section("@COLORS")
            && let Some(shared) = self.first_text_called(&format!("{family}-shared"))
            && !found.text.ends_with(&shared.text)
        {
            // Of two sections with one title, the first counts.
            found.text.extend(["@RULE\n", &shared.text]);
        }
        found.rule()
    }

    /// Returns the text of the carried rule called `name`, or else of the first file so called. A
    /// file that cannot be read is logged, and gives `None`.
    fn first_text_called(&self, name: &str) -> Option<RuleText> {
        match self.carried.get(name) {
            Some(carried) => Some(carried.text.clone()),
            None => RuleText::read_path(name, self.files_called(name).first()?)
                .inspect_err(|error| log::warn!("passed over shared colours: {error}"))
                .ok(),
        }
    }

    /// Returns every path at which a rule of this name may lie, in the order in which they count.
    pub fn paths_for(&self, name: &str) -> Vec<PathBuf> {
        // Any other name could lead out of a folder.
        if !is_file_name(name) {
            return Vec::new();
        }
        let mut folders = self.folders.clone();
        folders.extend(places::own_rules());
        // Golly 3.3 swaps WireWorld's head and tail, so what is installed must not change a
        // built-in rule.
        if Rule::read(name).is_err() {
            folders.extend(places::golly_folders("Rules"));
        }
        folders.iter().map(|folder| folder.join(format!("{name}.rule"))).collect()
    }

    /// Returns those of [`Self::paths_for`] at which there is a file.
    pub fn files_called(&self, name: &str) -> Vec<PathBuf> {
        self.paths_for(name).into_iter().filter(|path| disk::is_file(path)).collect()
    }
}
