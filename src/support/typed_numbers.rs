//! Reads numbers as people type them.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::words::msg;

/// Reads a whole number within `range`. Thousands may be grouped, as the window shows them in any
/// of its languages.
pub fn parse_whole(typed: &str, range: RangeInclusive<u64>) -> Result<u64> {
    // Beside a comma, or behind four digits, a dot can only be a decimal point.
    let dotted = typed.trim().find('.').is_some_and(|place| place <= 3);
    let separators: &[char] = if dotted { &['.'] } else { &[',', '_', ' ', '\u{a0}'] };
    let mut groups = typed.trim().split(separators);
    let mut digits = groups.next().unwrap_or_default().to_owned();
    let is_well_grouped = groups.all(|group| {
        let has_leading_digit = !digits.is_empty() && !digits.starts_with('0');
        digits.push_str(group);
        has_leading_digit && group.len() == 3
    });
    let number = digits.parse().ok().filter(|number| range.contains(number));
    if is_well_grouped && let Some(number) = number {
        return Ok(number);
    }
    let found = quoted(typed);
    let (low, high) = range.into_inner();
    // A huge upper limit only clutters the message, unless the number is long enough to pass it.
    if high >= u64::MAX / 2 && digits.len() < 19 {
        Err(Error::Invalid(msg!("typed-not-whole-from", found, low)))
    } else {
        Err(Error::Invalid(msg!("typed-not-whole-between", found, low, high)))
    }
}

/// Reads a time in seconds, such as `2`, `0.5` or `0,5`, from a hundredth to `most`.
pub fn parse_seconds(typed: &str, most: Duration) -> Result<Duration> {
    let most = most.as_secs_f64();
    match typed.trim().replace(',', ".").parse() {
        Ok(seconds) if (0.01..=most).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(Error::Invalid(msg!("typed-not-seconds", found = quoted(typed), most))),
    }
}

/// Reads a probability: `0.3`, `0,3` or `30%`.
pub fn parse_probability(typed: &str) -> Result<f64> {
    probability(typed)
        .ok_or_else(|| Error::Invalid(msg!("typed-not-a-probability", found = quoted(typed))))
}

/// Reads a probability from a field that shows percentages. A bare number is a percentage, unless
/// it is less than 1.
pub fn parse_percentage(typed: &str) -> Result<f64> {
    let is_bare_percentage =
        typed.trim().replace(',', ".").parse::<f64>().is_ok_and(|number| number >= 1.0);
    let read =
        if is_bare_percentage { probability(&format!("{typed}%")) } else { probability(typed) };
    read.ok_or_else(|| Error::Invalid(msg!("typed-not-a-percentage", found = quoted(typed))))
}

/// Reads `0.3`, `0,3` or `30%`. Returns `None` for anything but a number from 0 to 1.
fn probability(typed: &str) -> Option<f64> {
    let mut plain = typed.trim().replace(',', ".");
    // Moving the exponent keeps `30%` and `0.3` the very same number, which dividing by 100 would
    // not.
    if let Some(percent) = plain.strip_suffix('%') {
        plain = format!("{}e-2", percent.trim_end());
    }
    plain.parse().ok().filter(|probability| (0.0..=1.0).contains(probability))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::words::Language;

    #[test]
    fn whole_numbers_are_read_as_every_language_shows_them() {
        for language in Language::VARIANTS {
            for number in [0, 999, 1000, 12_345, 1_234_567, u64::MAX] {
                assert_eq!(parse_whole(&language.say(number), 0..=u64::MAX).unwrap(), number);
            }
        }
        for decimal in ["1.5", "0.500", "1.000,000", "1,000.000", "1234.567", ".100", "1."] {
            assert!(parse_whole(decimal, 0..=u64::MAX).is_err(), "{decimal}");
        }
    }

    #[test]
    fn percentages() {
        for same in ["30", " 30 ", "0,3", "0.3", "30%", "30 %"] {
            assert_eq!(parse_percentage(same).unwrap(), 0.3, "{same}");
        }
        let whole = [("1", 0.01), ("100", 1.0), ("0", 0.0)];
        let decimal = [("12,5%", 0.125), ("12,5", 0.125), ("0,5%", 0.005)];
        for (typed, value) in [whole, decimal].concat() {
            assert_eq!(parse_percentage(typed).unwrap(), value, "{typed}");
        }
        for wrong in ["101", "-1", "", "NaN", "inf", "30%%"] {
            assert!(parse_percentage(wrong).is_err(), "{wrong}");
        }
    }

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
}
