//! From bytes as people saved them to lines of clean text. Every reader, and pasted text, goes
//! through here.
//!
//! It undoes gzip, UTF-16, Windows-1252, byte order marks, CR and CRLF, and the odd spaces of web
//! pages. It streams: only the current line, and those that were peeked at, are in memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::limits::{MAX_LINE_BYTES, MAX_WINDOWS_LINE_BYTES, make_room};
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

pub const MAX_FILE_BYTES: u64 = 1 << 30;
pub const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub fn too_large(name: &str) -> Error {
    Error::Limit(msg!("file-too-large", name = excerpt(name, 300)))
}

fn line_too_long(limit: usize) -> Message {
    msg!("line-too-long", mebibytes = limit >> 20)
}

type Input<'a> = Box<dyn Read + 'a>;

/// Counts bytes, for a progress bar or against a limit, and stops when cancelled.
pub struct Metered<'a, R> {
    input: R,
    count: u64,
    limit: u64,
    report: Option<(&'a Progress, u64)>,
}

impl<'a, R> Metered<'a, R> {
    pub fn reporting(input: R, progress: &'a Progress, total: u64) -> Self {
        Self { input, count: 0, limit: u64::MAX, report: Some((progress, total)) }
    }
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.input.read(buffer)?;
        self.count += read as u64;
        if let Some((progress, total)) = self.report {
            progress.check().map_err(io::Error::other)?;
            progress.report(self.count, total);
        }
        if self.count > self.limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(read) }
    }
}

fn first_bytes(mut input: Input<'_>) -> io::Result<(Vec<u8>, Input<'_>)> {
    let mut first = Vec::new();
    input.by_ref().take(4).read_to_end(&mut first)?;
    Ok((first.clone(), Box::new(Cursor::new(first).chain(input))))
}

/// How many bytes the input comes to, unzipped if it is gzip. Counting stops just past `limit`, and
/// at a fault, which reading will report. It is many times faster than reading, and keeps nothing.
pub fn unzipped_length(input: impl Read, limit: u64) -> u64 {
    let Ok(input) = unzipped(Box::new(input)) else { return 0 };
    let mut input = BufReader::with_capacity(1 << 16, input.take(limit + 1));
    drop(io::copy(&mut input, &mut io::sink()));
    limit + 1 - input.get_ref().limit()
}

/// The input itself, unless it is gzip.
pub fn unzipped(input: Input<'_>) -> io::Result<Input<'_>> {
    let (first, input) = first_bytes(input)?;
    Ok(if first.starts_with(&GZIP_MAGIC) { Box::new(MultiGzDecoder::new(input)) } else { input })
}

fn unpack(input: Input<'_>, limit: u64) -> io::Result<Input<'_>> {
    let input = unzipped(input)?;
    let (first, input) = first_bytes(Box::new(Metered { input, count: 0, limit, report: None }))?;
    let utf16 = match first[..] {
        [0xff, 0xfe, ..] | [1..128, 0, 1..128, 0] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..128, 0, 1..128] => UTF_16BE,
        _ => return Ok(input),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(utf16)).build(input)))
}

fn read_error(name: &str, error: io::Error) -> Error {
    match error.downcast::<Error>() {
        Ok(ours) => ours,
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => too_large(name),
        Err(error) => Error::reading(name, error),
    }
}

/// A line that has been read, for an error that shows only later.
pub struct Place {
    file: String,
    line: u64,
    text: String,
}

impl Place {
    pub fn error(self, problem: impl Into<Message>) -> Error {
        Error::Syntax { file: self.file, line: self.line, problem: problem.into(), text: self.text }
    }
}

/// A cursor over the lines of one input.
pub struct Lines<'a> {
    name: String,
    input: BufReader<Input<'a>>,
    after_cr: bool,
    ahead: VecDeque<String>,
    current: String,
    number: u64,
    peeked_bytes: usize,
    line_limit: usize,
    /// In a program's output, a NUL is kept and ends its line, so that it can be shown as a
    /// difference.
    keeps_nul: bool,
    /// While set, the input seems to end before the first line that this accepts, given the line
    /// before it.
    pub fence: Option<fn(&str, &str) -> bool>,
}

impl<'a> Lines<'a> {
    /// `limit` counts bytes after unzipping.
    pub fn new(name: &str, input: impl Read + 'a, limit: u64) -> Result<Self> {
        let input = unpack(Box::new(input), limit).map_err(|error| read_error(name, error))?;
        Ok(Self::over(name, BufReader::with_capacity(1 << 16, input)))
    }

    /// What a program printed, of any length.
    pub fn of_output(name: &str, output: impl Read + 'a) -> Result<Self> {
        Ok(Self { keeps_nul: true, ..Self::new(name, output, u64::MAX)? })
    }

    /// Refuses longer lines from now on.
    pub fn limit_lines_to(&mut self, bytes: usize) {
        self.line_limit = bytes.min(MAX_LINE_BYTES);
    }

    pub fn peeked_bytes(&self) -> usize {
        self.peeked_bytes
    }

    fn over(name: &str, input: BufReader<Input<'a>>) -> Self {
        let (ahead, current) = Default::default();
        Self {
            name: excerpt(name, 300),
            input,
            after_cr: false,
            ahead,
            current,
            number: 0,
            peeked_bytes: 0,
            line_limit: MAX_LINE_BYTES,
            keeps_nul: false,
            fence: None,
        }
    }

    /// A second cursor over only the lines that were peeked at.
    pub fn fork(&self) -> Lines<'static> {
        let nothing = BufReader::with_capacity(0, Box::new(io::empty()) as Input);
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

    /// The current line, without its ending.
    pub fn text(&self) -> &str {
        &self.current
    }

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

    /// Stops just before that line, and tells whether there is one.
    pub fn skip_blank(&mut self) -> Result<bool> {
        while self.peek(0)?.is_some_and(is_blank) {
            self.advance()?;
        }
        Ok(self.peek(0)?.is_some())
    }

    /// The line after the current one is at `distance` 0. Peek in order, so that no fence is
    /// jumped.
    pub fn peek(&mut self, distance: usize) -> Result<Option<&str>> {
        while self.ahead.len() <= distance {
            let Some(line) = self.read_line()? else { return Ok(None) };
            self.peeked_bytes += line.len();
            self.ahead.push_back(line);
        }
        let previous = distance.checked_sub(1).map_or(&self.current, |index| &self.ahead[index]);
        Ok(Some(self.ahead[distance].as_str())
            .filter(|line| !self.fence.is_some_and(|fence| fence(previous, line))))
    }

    /// The first `count` lines after the current one, which must have been peeked at.
    pub fn peeked(&self, count: usize) -> impl Iterator<Item = &str> {
        self.ahead.iter().take(count).map(String::as_str)
    }

    fn read_line(&mut self) -> Result<Option<String>> {
        let mut bytes = Vec::new();
        loop {
            let chunk = self.input.fill_buf().map_err(|error| read_error(&self.name, error))?;
            if std::mem::take(&mut self.after_cr) && chunk.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, chunk);
            let (length, ending) = (end.unwrap_or(chunk.len()), end.map(|end| chunk[end]));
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
        if bytes.len() > MAX_WINDOWS_LINE_BYTES {
            str::from_utf8(&bytes)
                .map_err(|_| self.error_ahead(line_too_long(MAX_WINDOWS_LINE_BYTES)))?;
            bytes.shrink_to_fit();
        }
        Ok(Some(clean(bytes)))
    }

    /// An error in the line that is being read, beyond those that were peeked at.
    fn error_ahead(&self, problem: Message) -> Error {
        let line = self.number + self.ahead.len() as u64 + 1;
        Error::Syntax { file: self.name.clone(), line, problem, text: String::new() }
    }

    /// Refuses a current line of more than `limit` bytes, before a reader makes copies of it.
    pub fn check_length(&self, limit: usize) -> Result<()> {
        if self.current.len() > limit { Err(self.error(line_too_long(limit))) } else { Ok(()) }
    }

    /// An error at the current line.
    pub fn error(&self, problem: impl Into<Message>) -> Error {
        self.place().error(problem)
    }

    pub fn place(&self) -> Place {
        Place {
            file: self.name.clone(),
            line: self.number.max(1),
            text: excerpt(&self.current, 120),
        }
    }

    pub fn unexpected(&self, found: impl Into<Value>, expected: impl Into<Value>) -> Error {
        self.error(msg!("found-expected", found = found.into(), expected = expected.into()))
    }
}

/// Lines are decoded one by one, because the first byte that is not UTF-8 may come anywhere in a
/// stream.
fn clean(mut bytes: Vec<u8>) -> String {
    // The end-of-file mark of DOS editors.
    bytes.pop_if(|last| *last == 0x1a);
    let text = String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into()
    });
    if text.is_ascii() || !text.contains(|c: char| is_invisible(c) || c.is_whitespace() && c != ' ')
    {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    plain.extend(
        text.chars().filter(|&c| !is_invisible(c)).map(|c| if c.is_whitespace() { ' ' } else { c }),
    );
    plain
}

/// What editors and web pages leave in text unseen. Reading drops it.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}')
}

/// What may stand between the cells of a row.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '"' | '\x0c')
}

/// Empty, or a spreadsheet's row of empty fields.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

/// The parts of a line between separators.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
