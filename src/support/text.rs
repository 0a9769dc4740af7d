//! Prepares sizes and untrusted text for messages and for searching.

use icu_normalizer::DecomposingNormalizer;

use crate::words::{Message, Value, msg};

/// Words a number of bytes for people, such as `12 MB`.
pub fn byte_size(bytes: u128) -> Message {
    let units =
        [(1_000_000_000_000, "TB"), (1_000_000_000, "GB"), (1_000_000, "MB"), (1_000, "kB")];
    match units.into_iter().find(|(unit, _)| bytes >= 2 * unit) {
        Some((unit, name)) => {
            Message::verbatim(Value::Joined(vec![(bytes / unit).into(), name.into()], " "))
        }
        None => msg!("size-in-bytes", bytes),
    }
}

/// Words a limit that is a whole number of mebibytes.
pub fn binary_size(bytes: u64) -> String {
    match bytes >> 20 {
        mebibytes @ ..1024 => format!("{mebibytes} MiB"),
        mebibytes => format!("{} GiB", mebibytes >> 10),
    }
}

/// Whether a character would move a terminal's cursor, break a line or reverse the text after it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The first `limit` characters of untrusted text, with control characters spelled out.
pub fn excerpt(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate() {
        match c {
            _ if index == limit => return shown + "…",
            '\t' => shown.push(' '),
            _ if is_unprintable(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

/// The first `count` lines of another program's output, safe to print.
pub fn first_lines(text: &str, count: usize) -> String {
    let lines = text.trim_end().lines().take(count);
    lines.map(|line| excerpt(line, 300)).collect::<Vec<_>>().join("\n")
}

/// The last `count` lines of another program's output, safe to print. `count` must not be 0.
pub fn last_lines(text: &str, count: usize) -> String {
    let text = text.trim_end();
    let start = text.rmatch_indices('\n').nth(count - 1).map_or(0, |(place, _)| place + 1);
    first_lines(&text[start..], count)
}

/// The text as a search compares it: in lower case and without accents.
pub fn searchable(text: &str) -> String {
    let is_accent = |c| ('\u{300}'..='\u{36f}').contains(&c);
    DecomposingNormalizer::new_nfkd().normalize(text).replace(is_accent, "").to_lowercase()
}

/// A short [`excerpt`] of untrusted text in quotation marks, for use inside a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shown_text() {
        let sizes = [1, 1999, 12_345_678].map(|bytes| byte_size(bytes).to_string());
        assert_eq!(sizes, ["1 byte", "1,999 bytes", "12 MB"]);
        assert_eq!(excerpt("a\x1b[2Jbcd", 5), "a\\u{1b}[2J…");
    }
}
