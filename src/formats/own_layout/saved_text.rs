//! A file's text, with the encoding and the line ending in which to save it again.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The text of a file, and how it was saved.
pub struct SavedText {
    /// The text, with a line feed for each line ending.
    text: String,
    encoding: &'static Encoding,
    byte_order_mark: Vec<u8>,
    line_ending: &'static str,
}

impl SavedText {
    /// Decodes a file in the encoding that its reader used. Returns `None` if some byte is no
    /// character, since that byte could not be written back.
    pub fn of(bytes: &[u8], encoding: &'static Encoding) -> Option<Self> {
        let (mark, rest) = bytes.split_at(Encoding::for_bom(bytes).map_or(0, |(_, length)| length));
        let text = encoding.decode_without_bom_handling_and_without_replacement(rest)?;
        let line_ending =
            ["\r\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Some(Self { text, encoding, byte_order_mark: mark.into(), line_ending })
    }

    /// Returns the first `count` lines, and the rest.
    pub fn split_at_line(&self, count: usize) -> (&str, &str) {
        self.text.split_at(self.text.split_inclusive('\n').take(count).map(str::len).sum())
    }

    /// Encodes `text` as the file was saved. Returns `None` if the encoding lacks a character.
    pub fn encode(&self, text: &str) -> Option<Vec<u8>> {
        let text = text.replace('\n', self.line_ending);
        let mut bytes = self.byte_order_mark.clone();
        // The library writes every encoding but these two.
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            let (encoded, _, lacks_characters) = self.encoding.encode(&text);
            if lacks_characters {
                return None;
            }
            bytes.extend_from_slice(&encoded);
        }
        Some(bytes)
    }
}
