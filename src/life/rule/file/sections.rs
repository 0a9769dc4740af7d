//! Cuts a rule file into its `@` sections. Each line knows its number, so that it can make an
//! error.

use std::ops::RangeInclusive;

use crate::error::Error;
use crate::support::text::{excerpt, quoted};
use crate::words::{Message, msg};

/// One line of a rule file.
#[derive(Clone, Copy)]
pub struct RuleLine<'a> {
    /// The name of the file that holds the rule, which may be a pattern or a project.
    source: &'a str,
    /// The line's number in that file.
    number: u64,
    /// Counted from 0 at the start of the rule.
    pub index: usize,
    /// The line with its comment.
    pub whole: &'a str,
}

impl<'a> RuleLine<'a> {
    /// The line without its comment and its outer spaces.
    pub fn text(self) -> &'a str {
        self.whole.split('#').next().unwrap_or_default().trim()
    }

    /// An error that points at this line.
    pub fn error(self, problem: Message) -> Error {
        let file = excerpt(self.source, 300);
        Error::Syntax { file, line: self.number, problem, text: excerpt(self.whole, 120) }
    }

    /// Parses a word of this line as a number within `range`.
    pub fn number_in(self, word: &str, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let (least, most) = range.into_inner();
        let word = word.trim();
        match word.parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            _ => Err(self.error(msg!("rule-file-number", found = quoted(word), least, most))),
        }
    }
}

/// The text of a rule file, in which sections can be looked up.
pub struct SectionFinder<'a> {
    text: &'a str,
    start: RuleLine<'a>,
}

/// The lines from a title such as `@TABLE` up to the next title.
pub struct RuleSection<'a> {
    pub title: &'static str,
    /// The line with the title.
    pub heading: RuleLine<'a>,
    /// The lines after the heading, without those that are blank or only a comment.
    pub lines: Vec<RuleLine<'a>>,
}

impl<'a> SectionFinder<'a> {
    pub fn of(text: &'a str, source: &'a str, first_line: u64) -> Self {
        let whole = text.lines().next().unwrap_or_default();
        Self { text, start: RuleLine { source, number: first_line, index: 0, whole } }
    }

    pub fn error_at_start(&self, problem: Message) -> Error {
        self.start.error(problem)
    }

    /// The first section with one of these titles. Later ones are ignored, as they are by Golly.
    pub fn first_section(&self, titles: &[&'static str]) -> Option<RuleSection<'a>> {
        let lines = self.text.lines().enumerate().map(|(index, whole)| {
            let number = self.start.number + index as u64;
            RuleLine { number, index, whole, ..self.start }
        });
        let mut lines = lines.filter(|line| !line.text().is_empty());
        let (heading, title) = lines.find_map(|line| {
            let word = line.text().split_whitespace().next()?;
            titles.iter().find(|title| title.eq_ignore_ascii_case(word)).map(|&title| (line, title))
        })?;
        let lines = lines.take_while(|line| !line.text().starts_with('@')).collect();
        Some(RuleSection { title, heading, lines })
    }
}

impl<'a> RuleSection<'a> {
    /// The lines after the settings. A section starts with its settings, each of which is a key,
    /// the `separator` and a value.
    pub fn body(&self, separator: char) -> &[RuleLine<'a>] {
        let settings = self.lines.iter().take_while(|line| line.text().contains(separator));
        &self.lines[settings.count()..]
    }

    /// The line and the value of the first setting whose key `is_wanted`. If there is none, the
    /// error says that `key` is missing.
    pub fn setting(
        &self,
        separator: char,
        key: &str,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<(RuleLine<'a>, &'a str), Error> {
        for &line in &self.lines {
            match line.text().split_once(separator) {
                Some((found, value)) if is_wanted(found.trim()) => return Ok((line, value.trim())),
                Some(_) => {}
                None => break,
            }
        }
        Err(self.heading.error(msg!("rule-file-lacks", key)))
    }
}
