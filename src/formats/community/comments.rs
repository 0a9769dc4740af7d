//! The comment lines of the community's formats, to and from an [`About`].

use std::io::Write;

use crate::error::{Result, Written};
use crate::formats::about::{About, check_comment_size, printable};
use crate::formats::decode::Lines;

#[derive(Clone, Copy)]
enum Part {
    Name,
    Author,
    Comment,
}

/// Gathers the comments of a file, within their limits.
#[derive(Default)]
pub struct Comments {
    pub about: About,
    bytes: usize,
}

impl Comments {
    pub fn add_plain(&mut self, lines: &Lines, text: &str) -> Result<()> {
        self.add(lines, Part::Comment, text)
    }

    /// A line without its comment mark, in which `Name:` and `Author:` are understood.
    pub fn add_labelled(&mut self, lines: &Lines, text: &str) -> Result<()> {
        match text.trim_start().split_once(':') {
            Some(("Name", name)) => self.add(lines, Part::Name, name),
            Some(("Author", author)) => self.add(lines, Part::Author, author),
            _ => self.add_plain(lines, text),
        }
    }

    /// A line of RLE or macrocell after its `#`.
    pub fn add_hashed(&mut self, lines: &Lines, line: &str) -> Result<()> {
        match line.split_at_checked(1) {
            Some(("N", name)) => self.add(lines, Part::Name, name),
            Some(("O", author)) => self.add(lines, Part::Author, author),
            Some(("C" | "c" | "D", text)) => self.add_plain(lines, text),
            _ => self.add_plain(lines, line),
        }
    }

    fn add(&mut self, lines: &Lines, part: Part, text: &str) -> Result<()> {
        let text = text.strip_prefix(' ').unwrap_or(text);
        self.bytes += text.len();
        check_comment_size(self.about.comments.len() + 1, self.bytes)
            .map_err(|limit| lines.error(limit))?;
        let mut text = printable(text);
        text.truncate(text.trim_end().len());
        let place = match part {
            Part::Name => Some(&mut self.about.name),
            Part::Author => Some(&mut self.about.author),
            Part::Comment => None,
        };
        match place {
            Some(place @ None) if !text.is_empty() => *place = Some(text.trim_start().to_owned()),
            _ => self.about.comments.push(text),
        }
        Ok(())
    }
}

/// `marks` begin the lines of the name, the author and the comments.
pub fn write(out: &mut dyn Write, about: &About, marks: [&str; 3]) -> Result<()> {
    let name = about.name.iter().map(|name| (marks[0], name));
    let author = about.author.iter().map(|author| (marks[1], author));
    let comments = about.comments.iter().map(|comment| (marks[2], comment));
    for (mark, text) in name.chain(author).chain(comments) {
        // What does not fit behind the name or the author goes on as a comment.
        for (mark, line) in
            [mark].into_iter().chain(std::iter::repeat(marks[2])).zip(short_lines(&printable(text)))
        {
            writeln!(out, "{}", format!("{mark} {line}").trim_end()).written()?;
        }
    }
    Ok(())
}

/// Golly reads a line in pieces, and would take the rest of a very long comment for cells.
fn short_lines(text: &str) -> impl Iterator<Item = &str> {
    const LONGEST: usize = 1000;
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        if text.len() <= LONGEST {
            return Some(text);
        }
        let most = text.floor_char_boundary(LONGEST);
        let (line, after) =
            text.split_at(text[..most].rfind(' ').filter(|&space| space > 0).unwrap_or(most));
        rest = Some(after.trim_start());
        Some(line)
    })
}
