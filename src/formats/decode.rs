//! Turns the bytes of a file into UTF-8: undoes gzip, and then the file's encoding.
//!
//! Each file has one encoding. A byte order mark names it, and otherwise `chardetng` guesses it.
//! ASCII reads alike in every encoding that can be guessed, so the guess waits for the first other
//! byte, however late that comes, and the file still streams.

use std::borrow::Cow;
use std::io::{self, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::error::{Error, Result};
use crate::support::progress::Progress;

pub const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
pub const BUFFER_BYTES: usize = 1 << 16;

/// The guess sees this many bytes, from the first that is not ASCII, which is enough to tell UTF-8.
///
/// A longer sample guesses worse. The detector expects prose and adds up a score for each letter,
/// but a board repeats a few words: a herd of `ñu` becomes Chinese, and a row of `·` Korean.
const SAMPLE_BYTES: usize = 3;
/// The detector sees this letter before the sample, and so expects the Latin alphabet. Without it,
/// a word that begins with two accented letters, such as `ñú`, passes for Hebrew.
const LATIN_LETTER: &[u8] = b"a";
/// How far into a program's output the sample may lie. Two DOS blocks side by side can pass for one
/// letter of UTF-8, and a program may print such blocks below a heading that is UTF-8.
pub const OUTPUT_REACH: usize = 1 << 14;
/// Spain's top-level domain, which makes the detector prefer Windows-1252.
const REGION_HINT: &[u8] = b"es";

pub type ByteStream<'a> = Box<dyn Read + 'a>;

/// Returns the encoding of a file, given the `rest` of it from its first byte that is not ASCII.
/// A byte order mark counts only if no ASCII came before it. The sample moves on to the first byte
/// that is not UTF-8, if there is one within `reach`.
fn encoding_of(rest: &[u8], follows_ascii: bool, reach: usize) -> &'static Encoding {
    if !follows_ascii && let Some((marked, _)) = Encoding::for_bom(rest) {
        return marked;
    }
    let valid = Encoding::utf8_valid_up_to(rest);
    let sample = if valid < reach && valid < rest.len() { &rest[valid..] } else { rest };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(LATIN_LETTER, false);
    let ends_here = sample.len() < SAMPLE_BYTES;
    detector.feed(&sample[..sample.len().min(SAMPLE_BYTES)], ends_here);
    detector.guess(Some(REGION_HINT), Utf8Detection::Allow)
}

/// Decodes a whole text in the encoding that reading it as a file would use. A byte that cannot be
/// decoded becomes U+FFFD, so the result is for showing and searching, and not for making worlds.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let (ascii, rest) = bytes.split_at(Encoding::ascii_valid_up_to(bytes));
    encoding_of(rest, !ascii.is_empty(), 0).decode(bytes).0
}

/// Reads a stream of text as UTF-8.
///
/// A stream in UTF-8 passes unchecked, so that its reader can tell a faulty byte from a real
/// U+FFFD. In any other encoding, a faulty byte becomes U+FFFD.
pub struct Utf8Reader<'a> {
    input: ByteStream<'a>,
    /// `None` while every byte has been ASCII.
    encoding: Option<&'static Encoding>,
    begins_with_ascii: bool,
    /// How many bytes, from the first that is not ASCII, are searched for the guess's sample.
    reach: usize,
}

impl<'a> Utf8Reader<'a> {
    pub fn new(input: impl Read + 'a, reach: usize) -> Self {
        Self { input: Box::new(input), encoding: None, begins_with_ascii: false, reach }
    }

    /// Returns the encoding of what has been read so far. ASCII counts as UTF-8.
    pub fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or(UTF_8)
    }

    /// Chooses the encoding, and puts back `taken`, the bytes read from the first beyond ASCII on.
    fn start_decoding(&mut self, mut taken: Vec<u8>) -> io::Result<()> {
        let missing = (self.reach + SAMPLE_BYTES).saturating_sub(taken.len());
        self.input.by_ref().take(missing as u64).read_to_end(&mut taken)?;
        let encoding = encoding_of(&taken, self.begins_with_ascii, self.reach);
        let rest =
            Cursor::new(taken).chain(std::mem::replace(&mut self.input, Box::new(io::empty())));
        self.input = if encoding == UTF_8 {
            Box::new(rest)
        } else {
            Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(rest))
        };
        self.encoding = Some(encoding);
        Ok(())
    }
}

impl Read for Utf8Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        if self.encoding.is_some() {
            return Ok(length);
        }
        let (ascii, rest) =
            buffer[..length].split_at(Encoding::ascii_valid_up_to(&buffer[..length]));
        self.begins_with_ascii |= !ascii.is_empty();
        if !rest.is_empty() {
            self.start_decoding(rest.to_vec())?;
            // To return no bytes would signal the end of the stream.
            if ascii.is_empty() {
                return self.input.read(buffer);
            }
        }
        Ok(ascii.len())
    }
}

/// A reader that counts bytes, either against a limit or for a progress bar that can cancel it.
pub struct CountingReader<'a, R> {
    input: R,
    count: u64,
    limit: u64,
    /// The progress bar, and the number of bytes that fills it.
    report: Option<(&'a Progress, u64)>,
}

impl<'a, R> CountingReader<'a, R> {
    pub fn reporting(input: R, progress: &'a Progress, total: u64) -> Self {
        Self { input, count: 0, limit: u64::MAX, report: Some((progress, total)) }
    }

    /// Makes a reader that fails with `FileTooLarge` after more than `limit` bytes.
    pub fn limited(input: R, limit: u64) -> Self {
        Self { input, count: 0, limit, report: None }
    }
}

impl<R: Read> Read for CountingReader<'_, R> {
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

/// Reads the input into memory, up to `limit` bytes. Messages call it `name`.
pub fn read_at_most(name: &str, input: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(limit).read_to_end(&mut bytes).map_err(|error| Error::reading(name, error))?;
    Ok(bytes)
}

/// Unzips the input if it is gzip, and otherwise returns the same bytes.
pub fn unzipped(mut input: ByteStream<'_>) -> io::Result<ByteStream<'_>> {
    let mut start = Vec::new();
    input.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut start)?;
    let is_gzip = start == GZIP_MAGIC;
    let input = Cursor::new(start).chain(input);
    Ok(if is_gzip { Box::new(MultiGzDecoder::new(input)) } else { Box::new(input) })
}

/// Counts the bytes of the input, unzipped if it is gzip. Counting stops just past `limit`, or at a
/// fault, which reading will report. It is many times faster than reading, and keeps nothing.
pub fn unzipped_length(input: impl Read, limit: u64) -> u64 {
    let Ok(input) = unzipped(Box::new(input)) else { return 0 };
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input.take(limit + 1));
    if let Err(error) = io::copy(&mut input, &mut io::sink()) {
        log::debug!("stopped measuring a file: {error}");
    }
    limit + 1 - input.get_ref().limit()
}
