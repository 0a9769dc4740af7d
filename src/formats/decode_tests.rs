//! Files in each encoding, through each way in.

use std::io::{Cursor, Read, Write};

use encoding_rs::WINDOWS_1252;

use super::*;
use crate::test_support::world;

fn windows(text: &str) -> Vec<u8> {
    WINDOWS_1252.encode(text).0.into()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn opened(input: impl Read) -> Result<World> {
    Ok(read("f", input, None)?.cases.remove(0).world)
}

/// A pipe that gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

#[test]
fn every_encoding_opens_from_a_pipe_a_gzip_and_a_zip() {
    for name in ["ñu", "ñú", "ñúes", "lleó", "pingüí", "ÁGUILA", "col·libri", "leão", "ÿþ"]
    {
        // A detector that saw the whole of such a herd would take `ñu` for Chinese.
        let text = format!("20 20\n{}", format!("{name} 7 ").repeat(400));
        let marked = format!("\u{feff}{text}");
        for bytes in [text.clone().into(), windows(&text), utf16(&marked), marked.into()] {
            let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
            gzip.write_all(&bytes).unwrap();
            let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
            zip.start_file("a.txt", zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
            assert_eq!(decode_text(&bytes), text);
            for file in [bytes, gzip.finish().unwrap(), zip.finish().unwrap().into_inner()] {
                assert_eq!(opened(&file[..]).unwrap(), world(&text), "{name}");
                assert_eq!(opened(Trickle(&file)).unwrap(), world(&text), "{name}");
            }
        }
    }
}

#[test]
fn the_first_accent_may_come_late_or_last() {
    let late = format!("1000 1000\n{}lleó 1\n", "gat 12345\n".repeat(999_999));
    for text in [late.as_str(), "·#··\n····\n##·#\n"] {
        assert!(opened(&windows(text)[..]).unwrap() == world(text));
    }
    let file = read("f", &windows("3o!\n#C lleó")[..], None).unwrap();
    assert_eq!(file.style.about.comments, ["lleó"]);
}

#[test]
fn an_undecodable_byte_is_refused_where_it_could_change_a_cell() {
    let lone_surrogate = [&utf16("\u{feff}1 1\na")[..], b"\x00\xd8", &utf16(" 5\n")].concat();
    for (bytes, line) in [
        (&b"3 1\nlle\xc3\xb3 1\nlle\xf3 2\nlle\xf2 3\n"[..], 3),
        (b"\xef\xbb\xbf\na\xf3 1 a\xf2 2\n", 2),
        (b"\xef\xbb\xbf-\xfe--\n--\xff-\n-\xfe\xfe-\n", 1),
        (b"#C \xc3\xb3\nx = 2, y = 1\no\xffo!\n", 3),
        (&lone_surrogate, 2),
    ] {
        let message = opened(bytes).unwrap_err().to_string();
        assert!(message.contains(&format!("line {line}: found a byte that is no")), "{message}");
    }
}

#[test]
fn an_undecodable_comment_and_a_real_replacement_character_open() {
    assert_eq!(opened(&b"#C \xc3\xb3\n#C \xf3\n3o!\n"[..]).unwrap(), world("3o!"));
    assert_eq!(world("1 1\na\u{fffd} 5").casella(0, 0).unwrap().e, "a\u{fffd}");
}

#[test]
fn utf16_without_its_mark_is_refused_by_name() {
    let message = opened(&utf16("1 1\na 5\n")[..]).unwrap_err().to_string();
    assert!(message.contains("line 1") && message.contains("byte order mark"), "{message}");
}
