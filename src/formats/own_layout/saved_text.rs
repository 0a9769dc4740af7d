//! A file's text with the encoding and the line ending that it was saved in, so that it can be
//! saved in them again.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

pub struct SavedText {
    /// Its lines end in a line feed.
    text: String,
    encoding: &'static Encoding,
    byte_order_mark: Vec<u8>,
    line_ending: &'static str,
}

impl SavedText {
    /// There is none if some byte is no character, since that byte could not be written back.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // Without the hint, a short Spanish text may be taken for Chinese.
        let (text, encoding, has_faults) =
            detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes);
        let mark_length = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
        let line_ending =
            ["\r\n", "\r"].into_iter().find(|ending| text.contains(ending)).unwrap_or("\n");
        (!has_faults).then(|| Self {
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            encoding,
            byte_order_mark: bytes[..mark_length].into(),
            line_ending,
        })
    }

    /// The first `count` lines, and the rest.
    pub fn split_at_line(&self, count: usize) -> (&str, &str) {
        self.text.split_at(self.text.split_inclusive('\n').take(count).map(str::len).sum())
    }

    /// There are no bytes if the encoding lacks one of the characters.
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
