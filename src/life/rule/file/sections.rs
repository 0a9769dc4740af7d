//! A rule file cut into its `@` sections, as lines that know their place.

use std::ops::RangeInclusive;

use crate::error::Error;
use crate::support::text::{excerpt, quoted};
use crate::words::{Message, msg};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    source: &'a str,
    number: u64,
    /// Counted from 0 at the start of the rule.
    pub index: usize,
    pub whole: &'a str,
}

impl<'a> Line<'a> {
    /// Without its comment.
    pub fn text(self) -> &'a str {
        self.whole.split('#').next().unwrap_or_default().trim()
    }

    pub fn error(self, problem: Message) -> Error {
        Error::Syntax {
            file: excerpt(self.source, 300),
            line: self.number,
            problem,
            text: excerpt(self.whole, 120),
        }
    }

    pub fn number_in(self, word: &str, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let number = word.trim().parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| {
            self.error(msg!("rule-file-number", found = quoted(word.trim()), least, most))
        })
    }
}

pub struct Sections<'a> {
    text: &'a str,
    start: Line<'a>,
}

pub struct Section<'a> {
    pub title: &'static str,
    pub heading: Line<'a>,
    /// Those that hold more than a comment.
    pub lines: Vec<Line<'a>>,
}

impl<'a> Sections<'a> {
    pub fn of(text: &'a str, source: &'a str, first_line: u64) -> Self {
        Self {
            text,
            start: Line {
                source,
                number: first_line,
                index: 0,
                whole: text.lines().next().unwrap_or_default(),
            },
        }
    }

    pub fn error_at_start(&self, problem: Message) -> Error {
        self.start.error(problem)
    }

    /// Any later one with these titles is ignored, as it is by Golly.
    pub fn first_of(&self, titles: &[&'static str]) -> Option<Section<'a>> {
        let place = |(index, whole)| Line {
            number: self.start.number + index as u64,
            index,
            whole,
            ..self.start
        };
        let mut lines =
            self.text.lines().enumerate().map(place).filter(|line| !line.text().is_empty());
        let (heading, title) = lines.find_map(|line| {
            let word = line.text().split_whitespace().next()?;
            titles.iter().find(|title| title.eq_ignore_ascii_case(word)).map(|&title| (line, title))
        })?;
        Some(Section {
            title,
            heading,
            lines: lines.take_while(|line| !line.text().starts_with('@')).collect(),
        })
    }
}
