//! Numbers and foreign text, as messages show them and as people type them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::error::{Error, Result};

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
pub fn byte_size(bytes: u128) -> String {
    let units = [(1_000_000_000_000, "TB"), (1_000_000_000, "GB"), (1_000_000, "MB"), (1_000, "kB")];
    match units.into_iter().find(|(unit, _)| bytes >= 2 * unit) {
        Some((unit, name)) => format!("{} {name}", grouped(bytes / unit)),
        None => counted(bytes, "byte"),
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

/// A typed whole number. Thousands may be grouped, as the window shows them.
pub fn parse_whole(typed: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let mut groups = typed.trim().split([',', '_', ' ', '\u{a0}']);
    let mut digits = groups.next().unwrap_or_default().to_owned();
    let well_grouped = groups.all(|group| {
        let leads = !digits.is_empty() && !digits.starts_with('0');
        digits.push_str(group);
        leads && group.len() == 3
    });
    digits.parse().ok().filter(|number| well_grouped && range.contains(number)).ok_or_else(|| {
        // An upper end that nobody meant to reach only clutters the message.
        let unbounded = *range.end() >= u64::MAX / 2 && digits.len() < 19;
        let (low, high) =
            (grouped(range.start()), if unbounded { "up".into() } else { format!("to {}", grouped(range.end())) });
        Error::Invalid(format!("found {}, expected a whole number from {low} {high}", quoted(typed)).into())
    })
}

/// A typed probability: `0.3`, `0,3` or `30%`.
pub fn parse_probability(typed: &str) -> Result<f64> {
    let plain = typed.trim().replace(',', ".");
    // Moving the exponent keeps `30%` and `0.3` the very same number, which dividing by 100 would not.
    let plain = plain.strip_suffix('%').map_or(plain.clone(), |percent| format!("{}e-2", percent.trim_end()));
    plain.parse().ok().filter(|probability| (0.0..=1.0).contains(probability)).ok_or_else(|| {
        Error::Invalid(format!("found {}, expected a probability from 0 to 1, or 0% to 100%", quoted(typed)).into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_numbers() {
        assert_eq!(parse_whole(" 1,000,000 ", 0..=u64::MAX).unwrap(), 1_000_000);
        for wrong in ["2,5", "0,500", "-1", "", "1.5", ",100", "1001"] {
            assert!(parse_whole(wrong, 0..=1000).is_err(), "{wrong}");
        }
        for same in ["0.07", "0,07", "7%", "7 %", "7,0%"] {
            assert_eq!(parse_probability(same).unwrap(), 0.07);
        }
        for wrong in ["1.5", "30", "NaN", "-1%", "%"] {
            assert!(parse_probability(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn shown_text() {
        assert_eq!(grouped(-1_234_567), "-1,234,567");
        assert_eq!(counted(1, "turn"), "1 turn");
        assert_eq!(excerpt("a\x1b[2Jbcd", 5), "a\\u{1b}[2J…");
    }
}
