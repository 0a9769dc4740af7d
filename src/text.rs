//! Numbers and foreign text, as messages show them.

use std::fmt::Display;

use crate::words::{Message, Value, msg};

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let digits = plain.trim_start_matches('-');
    let mut text = plain[..plain.len() - digits.len()].to_owned();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 turn`, `2 turns`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A size for people: `12 MB`.
pub fn byte_size(bytes: u128) -> Message {
    let units = [(1_000_000_000_000, "TB"), (1_000_000_000, "GB"), (1_000_000, "MB"), (1_000, "kB")];
    match units.into_iter().find(|(unit, _)| bytes >= 2 * unit) {
        Some((unit, name)) => Message::verbatim(Value::Joined(vec![(bytes / unit).into(), name.into()], " ")),
        None => msg!("size-in-bytes", bytes),
    }
}

/// Characters that move a terminal's cursor, break a line or reverse the text after them.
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

/// Untrusted text inside a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shown_text() {
        assert_eq!(grouped(-1_234_567), "-1,234,567");
        assert_eq!(counted(1, "turn"), "1 turn");
        assert_eq!([1, 1999, 12_345_678].map(|bytes| byte_size(bytes).to_string()), ["1 byte", "1,999 bytes", "12 MB"]);
        assert_eq!(excerpt("a\x1b[2Jbcd", 5), "a\\u{1b}[2J…");
    }
}
