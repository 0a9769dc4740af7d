//! Parses a project's lines into records, and refuses what is wrong before any board is read.

use serde::Deserialize;
use serde_json::error::Category;

use super::record_counter::RecordCounter;
use super::records::{FIRST_VERSION, FORMAT, Project, VERSION};
use crate::error::{Error, Result, reserve};
use crate::formats::columns::HistoryRow;
use crate::formats::lines::{Lines, SHOWN_LINE_LENGTH};
use crate::support::text::excerpt;
use crate::words::{Message, msg};

/// Whether a file's first line opens a JSON object, and is not a row of species whose names begin
/// like one.
pub fn begins_project(line: &str) -> bool {
    let opens = line.trim_start().strip_prefix('{').map(str::trim_start);
    opens.is_some_and(|rest| {
        rest.is_empty() || rest.starts_with('"') && HistoryRow::parse(line).is_none()
    })
}

/// Parses all the remaining lines as a project. The format and the version are checked first, so
/// that a newer project is not reported as damaged.
pub fn parse(lines: &mut Lines) -> Result<Project> {
    let source = ProjectText::gather(lines)?;
    let in_file = |problem: Message| msg!("project-in-file", file = &source.name, problem);

    let heading: Heading = source.parse()?;
    match (heading.format.as_deref(), heading.version) {
        (Some(FORMAT), Some(FIRST_VERSION..=VERSION)) => {}
        (Some(FORMAT), Some(version)) if version > VERSION => {
            let newer = msg!("project-newer", version = version.to_string(), known = VERSION);
            return Err(Error::Invalid(in_file(newer)));
        }
        _ => return Err(Error::Invalid(in_file(msg!("project-not-one")))),
    }
    source.parse()
}

/// All that every version has in common.
#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    version: Option<u64>,
}

/// The whole text of a project.
struct ProjectText {
    name: String,
    /// The number of blank lines that came before `text`.
    skipped: u64,
    text: String,
}

impl ProjectText {
    /// Joins the remaining lines into one text, and fails as soon as they hold too many records.
    fn gather(lines: &mut Lines) -> Result<Self> {
        let skipped = lines.number();
        let mut bytes = Vec::new();
        let mut counter = RecordCounter::default();
        while lines.advance()? {
            let in_file = |problem: Error| {
                Error::Limit(msg!("project-in-file", file = lines.name(), problem))
            };
            counter.count(lines.text()).map_err(in_file)?;
            reserve(&mut bytes, lines.text().len() + 1)?;
            bytes.extend_from_slice(lines.text().as_bytes());
            bytes.push(b'\n');
        }
        bytes.pop();
        let text = String::from_utf8(bytes).expect("lines are text");
        Ok(Self { name: lines.name().into(), skipped, text })
    }

    fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        serde_json::from_str(&self.text).map_err(|fault| self.syntax_error(&fault))
    }

    /// Turns the JSON parser's fault into an error that gives the line and the column in the file.
    fn syntax_error(&self, fault: &serde_json::Error) -> Error {
        let line = self.text.lines().nth(fault.line().saturating_sub(1)).unwrap_or_default();
        let column =
            line.char_indices().take_while(|(index, _)| *index < fault.column()).count().max(1);
        let said = fault.to_string();
        let detail =
            excerpt(said.rsplit_once(" at line ").map_or(&said, |(detail, _)| detail), 160);
        let problem = match fault.classify() {
            Category::Eof => msg!("project-cut-short", column),
            Category::Data => msg!("project-wrong-value", column, detail),
            Category::Syntax | Category::Io => msg!("project-wrong-syntax", column, detail),
        };
        let number = self.skipped + fault.line().max(1) as u64;
        let text = excerpt(line, SHOWN_LINE_LENGTH);
        Error::Syntax { file: self.name.clone(), line: number, problem, text }
    }
}
