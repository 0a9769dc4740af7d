//! A cursor over the lines of a file. Every reader, and pasted text, goes through here.
//!
//! The lines are clean: `decode` has undone gzip and the encoding, and this file undoes CR, CRLF
//! and the odd spaces of web pages. Only the current line, and those peeked at, are in memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::iter;
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_8};

use super::decode::{BUFFER_BYTES, CountingReader, OUTPUT_REACH, Utf8Reader, unzipped};
use super::limits::{MAX_LINE_BYTES, SHOWN_NAME_LENGTH, file_too_large, make_room};
use crate::error::{Error, Result};
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

/// A message shows this many characters of a line.
pub const SHOWN_LINE_LENGTH: usize = 120;
/// A longer line gives back its spare room, and is never copied to replace its faulty bytes.
const LONG_LINE_BYTES: usize = 64 << 20;
const DOS_END_OF_FILE: u8 = 0x1a;

fn line_too_long(limit: usize) -> Message {
    msg!("line-too-long", mebibytes = limit >> 20)
}

fn read_error(name: &str, error: io::Error) -> Error {
    match error.downcast::<Error>() {
        Ok(ours) => ours,
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => file_too_large(name),
        Err(error) => Error::reading(name, error),
    }
}

/// The place of a line that has been read, kept for an error that shows only later.
pub struct LinePlace {
    file: String,
    line: u64,
    text: String,
}

impl LinePlace {
    pub fn error(self, problem: impl Into<Message>) -> Error {
        Error::Syntax { file: self.file, line: self.line, problem: problem.into(), text: self.text }
    }
}

/// A cursor over the lines of one input.
pub struct Lines<'a> {
    name: String,
    input: BufReader<Utf8Reader<'a>>,
    /// The last line read ended in CR, so an LF that follows belongs to that ending.
    after_cr: bool,
    /// The lines that were peeked at.
    ahead: VecDeque<String>,
    /// The lines after those, as far as they have been taken from the input already.
    taken: Box<dyn Iterator<Item = String>>,
    current: String,
    /// The number of the current line, from 1. It is 0 before the first line.
    number: u64,
    peeked_bytes: usize,
    line_limit: usize,
    /// The number of the first line in which U+FFFD stands for a byte that could not be decoded.
    first_undecodable: Option<u64>,
    /// A NUL is kept and ends its line, so that a program's output can show it as a difference.
    keeps_nul: bool,
    /// While set, the input seems to end before the first line for which `fence(previous, line)`
    /// holds.
    pub fence: Option<fn(&str, &str) -> bool>,
}

impl<'a> Lines<'a> {
    /// Opens `input`, which messages call `name`. `limit` counts its bytes after unzipping.
    pub fn new(name: &str, input: impl Read + 'a, limit: u64) -> Result<Self> {
        Self::decoding(name, input, limit, 0)
    }

    /// Opens what a program printed, which may be of any length.
    pub fn of_output(name: &str, output: impl Read + 'a) -> Result<Self> {
        Ok(Self { keeps_nul: true, ..Self::decoding(name, output, u64::MAX, OUTPUT_REACH)? })
    }

    fn decoding(name: &str, input: impl Read + 'a, limit: u64, reach: usize) -> Result<Self> {
        let input = unzipped(Box::new(input)).map_err(|error| read_error(name, error))?;
        let text = Utf8Reader::new(CountingReader::limited(input, limit), reach);
        Ok(Self::over(name, BufReader::with_capacity(BUFFER_BYTES, text)))
    }

    /// Refuses longer lines from now on.
    pub fn limit_lines_to(&mut self, bytes: usize) {
        self.line_limit = bytes.min(MAX_LINE_BYTES);
    }

    /// Returns the total length of the lines that were peeked at.
    pub fn peeked_bytes(&self) -> usize {
        self.peeked_bytes
    }

    fn over(name: &str, input: BufReader<Utf8Reader<'a>>) -> Self {
        Self {
            name: excerpt(name, SHOWN_NAME_LENGTH),
            input,
            after_cr: false,
            ahead: VecDeque::new(),
            taken: Box::new(iter::empty()),
            current: String::new(),
            number: 0,
            peeked_bytes: 0,
            line_limit: MAX_LINE_BYTES,
            first_undecodable: None,
            keeps_nul: false,
            fence: None,
        }
    }

    /// Returns a second cursor, over only the lines that were peeked at.
    pub fn fork(&self) -> Lines<'static> {
        let nothing = BufReader::with_capacity(0, Utf8Reader::new(io::empty(), 0));
        Lines {
            ahead: self.ahead.clone(),
            number: self.number,
            peeked_bytes: self.peeked_bytes,
            fence: self.fence,
            ..Lines::over(&self.name, nothing)
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the current line, without its ending.
    pub fn text(&self) -> &str {
        &self.current
    }

    /// Returns the number of the current line, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool> {
        if self.peek(0)?.is_none() {
            return Ok(false);
        }
        self.current = self.ahead.pop_front().unwrap_or_default();
        self.peeked_bytes -= self.current.len();
        self.number += 1;
        Ok(true)
    }

    /// Moves to the next line that holds more than white space and separators, if there is one.
    pub fn advance_to_content(&mut self) -> Result<bool> {
        self.skip_blank()?;
        self.advance()
    }

    /// Skips blank lines, and tells whether another line follows.
    pub fn skip_blank(&mut self) -> Result<bool> {
        while self.peek(0)?.is_some_and(is_blank) {
            self.advance()?;
        }
        Ok(self.peek(0)?.is_some())
    }

    /// Returns a later line without moving. The next line is at `distance` 0. Peek in order, so
    /// that no fence is jumped.
    pub fn peek(&mut self, distance: usize) -> Result<Option<&str>> {
        while self.ahead.len() <= distance {
            let Some(line) = self.read_line()? else { return Ok(None) };
            self.peeked_bytes += line.len();
            self.ahead.push_back(line);
        }
        let previous = if distance == 0 { &self.current } else { &self.ahead[distance - 1] };
        let line = self.ahead[distance].as_str();
        let is_fenced_off = self.fence.is_some_and(|fence| fence(previous, line));
        Ok(if is_fenced_off { None } else { Some(line) })
    }

    /// Returns the next `count` lines, which must have been peeked at.
    pub fn peeked(&self, count: usize) -> impl Iterator<Item = &str> {
        self.ahead.iter().take(count).map(String::as_str)
    }

    /// Returns all later lines as one text without moving, unless one of them `is_unwanted`. The
    /// cursor then reads from that same text, so the file is in memory only once.
    pub fn peek_all(
        &mut self,
        mut is_unwanted: impl FnMut(&str) -> bool,
    ) -> Result<Option<Rc<String>>> {
        let place = (self.number, std::mem::take(&mut self.current));
        let mut text = String::new();
        while let Some(line) = self.peek(0)?
            && !is_unwanted(line)
        {
            text.extend([line, "\n"]);
            self.advance()?;
        }
        let text = Rc::new(text);
        let whole = self.ahead.is_empty().then(|| text.clone());
        let mut used = 0;
        let in_text = iter::from_fn(move || {
            let length = memchr::memchr(b'\n', &text.as_bytes()[used..])?;
            let line = text[used..][..length].to_owned();
            used += length + 1;
            Some(line)
        });
        let later = std::mem::replace(&mut self.taken, Box::new(iter::empty()));
        self.taken = Box::new(in_text.chain(std::mem::take(&mut self.ahead)).chain(later));
        self.peeked_bytes = 0;
        (self.number, self.current) = place;
        Ok(whole)
    }

    /// Takes the next line past any that were peeked at, and returns it without its ending. Returns
    /// `None` at the end of the input.
    fn read_line(&mut self) -> Result<Option<String>> {
        if let Some(line) = self.taken.next() {
            return Ok(Some(line));
        }
        let mut bytes = Vec::new();
        loop {
            let chunk = self.input.fill_buf().map_err(|error| read_error(&self.name, error))?;
            if std::mem::take(&mut self.after_cr) && chunk.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, chunk);
            let length = end.unwrap_or(chunk.len());
            let ending = end.map(|end| chunk[end]);
            if bytes.len() + length > self.line_limit {
                return Err(self.error_ahead(line_too_long(self.line_limit)));
            }
            make_room(&mut bytes, length)?;
            bytes.extend_from_slice(&chunk[..length]);
            self.input.consume(length + usize::from(end.is_some()));
            self.after_cr = ending == Some(b'\r');
            match ending {
                Some(0) if self.keeps_nul => {
                    bytes.push(0);
                    break;
                }
                Some(0) => return Err(self.error_ahead(msg!("found-binary"))),
                None if length > 0 => {}
                None if bytes.is_empty() => return Ok(None),
                _ => break,
            }
        }
        bytes.pop_if(|last| *last == DOS_END_OF_FILE);
        Ok(Some(with_plain_spaces(self.line_of(bytes)?)))
    }

    /// Makes text of the line that is being read, and notes whether all of it could be decoded.
    fn line_of(&mut self, mut bytes: Vec<u8>) -> Result<String> {
        let is_long = bytes.len() > LONG_LINE_BYTES;
        if is_long {
            bytes.shrink_to_fit();
        }
        let line = match String::from_utf8(bytes) {
            Ok(line) if self.encoding() == UTF_8 || !line.contains('\u{fffd}') => return Ok(line),
            Ok(line) => line,
            Err(_) if is_long => return Err(self.error_ahead(self.undecodable())),
            Err(error) => String::from_utf8_lossy(error.as_bytes()).into_owned(),
        };
        self.first_undecodable.get_or_insert(self.number_ahead());
        Ok(line)
    }

    /// Returns the encoding of the lines that have been read.
    pub fn encoding(&self) -> &'static Encoding {
        self.input.get_ref().encoding()
    }

    /// Refuses the input if a line so far had a byte that could not be decoded. All such bytes read
    /// as U+FFFD, so two names or symbols that differ in the file could look alike.
    pub fn check_decoded(&self) -> Result<()> {
        match self.first_undecodable {
            Some(line) => Err(self.error_at(line, self.undecodable())),
            None => Ok(()),
        }
    }

    fn undecodable(&self) -> Message {
        msg!("found-undecodable", encoding = self.encoding().name())
    }

    /// Returns the number of the line that is being read, beyond those that were peeked at.
    fn number_ahead(&self) -> u64 {
        self.number + self.ahead.len() as u64 + 1
    }

    fn error_ahead(&self, problem: Message) -> Error {
        self.error_at(self.number_ahead(), problem)
    }

    /// Returns an error at a line whose text is not at hand.
    pub fn error_at(&self, line: u64, problem: Message) -> Error {
        Error::Syntax { file: self.name.clone(), line, problem, text: String::new() }
    }

    /// Refuses a current line of more than `limit` bytes, before a reader makes copies of it.
    pub fn check_length(&self, limit: usize) -> Result<()> {
        if self.current.len() > limit { Err(self.error(line_too_long(limit))) } else { Ok(()) }
    }

    /// Returns an error at the current line.
    pub fn error(&self, problem: impl Into<Message>) -> Error {
        self.place().error(problem)
    }

    /// Returns the place of the current line.
    pub fn place(&self) -> LinePlace {
        let text = excerpt(&self.current, SHOWN_LINE_LENGTH);
        LinePlace { file: self.name.clone(), line: self.number.max(1), text }
    }

    /// Returns the error "found …, expected …" at the current line.
    pub fn unexpected(&self, found: impl Into<Value>, expected: impl Into<Value>) -> Error {
        self.error(msg!("found-expected", found = found.into(), expected = expected.into()))
    }
}

/// Drops invisible characters, and turns odd spaces into plain ones. ASCII is left as it is.
fn with_plain_spaces(line: String) -> String {
    let is_odd = |c: char| is_invisible(c) || c.is_whitespace() && !c.is_ascii();
    if line.is_ascii() || !line.contains(is_odd) {
        return line;
    }
    let visible = line.chars().filter(|&c| !is_invisible(c));
    let mut plain = String::with_capacity(line.len());
    plain.extend(visible.map(|c| if is_odd(c) { ' ' } else { c }));
    plain
}

/// Whether `c` is a byte order mark or a zero-width space, which editors and web pages leave
/// behind.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}')
}

/// Whether `c` may stand between the cells of a row.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '"' | '\x0c')
}

/// Whether the line is empty, or a spreadsheet's row of empty fields.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// Returns the parts of a line between separators.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

/// Whether the text is one or more digits, and nothing else.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
