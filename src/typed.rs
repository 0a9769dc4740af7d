//! Numbers as people type them.

use std::ops::RangeInclusive;

use crate::error::{Error, Result};
use crate::text::{grouped, quoted};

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
}
