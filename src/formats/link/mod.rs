//! A link that holds a whole project or exercise behind its `#`, which no server is sent.
//!
//! The fragment is `KIND.VERSION.DATA`, and the data is a gzipped file in the base64 of URLs. Gzip's
//! checksum shows a link that was cut or changed. Its trailer also ends the link in a letter, so no
//! chat program takes the last character for punctuation.

#[cfg(test)]
mod tests;

use std::fmt;
use std::io::{self, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use strum::VariantArray;

use super::limits::write_at_most;
use super::project::write_project;
use super::{Lines, WorldFile};
use crate::error::{Error, OrWriteError, Result};
use crate::support::text::{binary_size, quoted};
use crate::words::{Message, msg};

/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;
/// The most characters of data. Firefox takes no address of more than about a million.
const MAX_DATA_CHARS: usize = 500_000;
/// The most that the data may unpack to.
const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_SITE_CHARS: usize = 2000;
/// How every gzipped file begins, in base64.
const GZIP_START: &str = "H4sI";

/// Which file a link holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum LinkKind {
    /// A project file.
    World,
    /// An exercise's file.
    Exercise,
}

/// The address at which the browser's version of Vivarium is served.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Site(String);

impl Site {
    /// Reads a typed address. Any query or fragment is dropped, so a whole link will do.
    pub fn parse(typed: &str) -> Result<Self> {
        let typed = typed.trim();
        let address = typed.split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let is_web = ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known));
        let is_unfit = |c: char| c.is_whitespace() || c.is_control() || "\"<>".contains(c);
        let has_host = !rest.is_empty() && !rest.starts_with('/');
        if !is_web || !has_host || address.contains(is_unfit) || address.len() > MAX_SITE_CHARS {
            return Err(Error::Invalid(msg!("link-bad-site", text = quoted(typed))));
        }
        Ok(Self(address.into()))
    }
}

impl TryFrom<String> for Site {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse(&text)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The part of a link behind its `#`, which is also how it is displayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub kind: LinkKind,
    data: String,
}

impl Link {
    /// Packs the file that `write` writes, or refuses it as too large.
    pub fn pack(kind: LinkKind, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Self> {
        let mut zipped = GzEncoder::new(Vec::new(), Compression::best());
        write_at_most(&mut zipped, MAX_FILE_BYTES, too_large_to_make(), write)?;
        let data = URL_SAFE_NO_PAD.encode(zipped.finish().or_write_error()?);
        if data.len() > MAX_DATA_CHARS {
            return Err(Error::Limit(too_large_to_make()));
        }
        Ok(Self { kind, data })
    }

    /// Packs the project of `file`, without the path that a recovery file has.
    pub fn of_world(mut file: WorldFile) -> Result<Self> {
        file.setup.save_target = None;
        Self::pack(LinkKind::World, |out| write_project(out, &file))
    }

    /// Whether `text` begins with a link, however damaged. The first word must be an address or a
    /// fragment, so a link in a pattern's comments does not count.
    pub fn is_in(text: &str) -> bool {
        split_kind(text).is_some()
    }

    /// Returns `text` from its first link on, wherever that stands.
    pub fn find_in(text: &str) -> Option<&str> {
        let word = text.split_whitespace().find(|word| Self::is_in(word))?;
        text.find(word).map(|start| &text[start..])
    }

    /// Reads the link that `text` begins with. Mail may have broken it into lines and quoted them,
    /// and other text may follow it.
    pub fn parse(text: &str) -> Result<Self> {
        let (kind, rest) = split_kind(text).ok_or(Error::Invalid(msg!("link-unknown")))?;
        let (version, rest) = rest.split_once('.').ok_or_else(cut_short)?;
        match version.parse::<u64>() {
            Ok(1..=VERSION) => {}
            Ok(found @ 1..) => {
                return Err(Error::Invalid(msg!("link-newer", found, known = VERSION)));
            }
            _ => return Err(damaged()),
        }
        let lines = rest.lines().map(|line| line.trim_start_matches(['>', ' ']).trim());
        let is_data = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
        let data = lines.flat_map(str::chars).take_while(is_data);
        let data: String = data.take(MAX_DATA_CHARS + 1).collect();
        if data.len() > MAX_DATA_CHARS {
            return Err(too_large_to_open());
        }
        Ok(Self { kind, data })
    }

    /// Reads the link that a file begins with.
    pub(super) fn read(lines: &mut Lines) -> Result<Self> {
        let mut text = String::new();
        // This leaves room for the marks with which mail quotes each line.
        while text.len() < 2 * MAX_DATA_CHARS && lines.advance()? {
            text.extend([lines.text(), "\n"]);
        }
        Self::parse(&text)
    }

    /// Returns the file that the link holds.
    pub fn unpack(&self) -> Result<Vec<u8>> {
        // Zeros fill the last group of four, which may end in anything. Gzip ignores what follows it.
        let padded = self.data.clone() + &"A".repeat(self.data.len().wrapping_neg() % 4);
        let mut zipped = URL_SAFE_NO_PAD.decode(padded).map_err(|_| damaged())?;
        zipped.truncate(self.data.len() * 3 / 4);
        let mut unread = zipped.as_slice();
        let mut file = Vec::new();
        let read = GzDecoder::new(&mut unread).take(MAX_FILE_BYTES + 1).read_to_end(&mut file);
        match read {
            Ok(length) if length as u64 > MAX_FILE_BYTES => Err(too_large_to_open()),
            Ok(_) => Ok(file),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Err(cut_short()),
            Err(_) => Err(damaged()),
        }
    }

    /// Returns the whole link.
    pub fn at(&self, site: &Site) -> String {
        format!("{site}#{self}")
    }

    /// Returns the HTML of a frame that shows only the board and the transport.
    pub fn frame_at(&self, site: &Site) -> String {
        let address = format!("{site}?embed#{self}");
        let frame = maud::html! {
            iframe src=(address) title="Vivarium" width="640" height="480"
                style="border:0;max-width:100%" allow="clipboard-read; clipboard-write" {}
        };
        frame.into_string()
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{VERSION}.{}", <&str>::from(self.kind), self.data)
    }
}

/// Returns the kind of the link that `text` begins with, and all that follows the kind's dot.
fn split_kind(text: &str) -> Option<(LinkKind, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}>".contains(c));
    let text = text.strip_prefix("<iframe src=").unwrap_or(text);
    let first_word = text.split(char::is_whitespace).next()?;
    // Some mail filters escape the `#`.
    let marks = ["#", "%23"].into_iter().flat_map(|mark| first_word.match_indices(mark));
    let mut fragments = marks.map(|(at, mark)| (&text[..at], &text[at + mark.len()..]));
    fragments.find_map(|(address, fragment)| {
        let (name, rest) = fragment.split_once('.')?;
        let kind = LinkKind::VARIANTS.iter().find(|&&kind| name == <&str>::from(kind))?;
        // Without an address it could be a comment, such as `#world.1.rle`.
        let has_data = rest.split_once('.').is_some_and(|(_, data)| data.starts_with(GZIP_START));
        let is_link = address.contains("://") || has_data;
        is_link.then_some((*kind, rest))
    })
}

fn too_large_to_make() -> Message {
    msg!("link-too-large-to-make", limit = MAX_DATA_CHARS, size = binary_size(MAX_FILE_BYTES))
}

fn too_large_to_open() -> Error {
    let size = binary_size(MAX_FILE_BYTES);
    Error::Limit(msg!("link-too-large-to-open", limit = MAX_DATA_CHARS, size))
}

fn cut_short() -> Error {
    Error::Invalid(msg!("link-cut-short"))
}

fn damaged() -> Error {
    Error::Invalid(msg!("link-damaged"))
}
