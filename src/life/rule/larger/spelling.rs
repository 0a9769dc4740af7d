//! Reads and writes the three notations of Larger than Life: `R5,C0,M1,S34..58,B34..45,NM`,
//! `R2,C2,S6-9,B7-8` and `5,34,45,34,58`.
//!
//! The fields are the range (`R`), the number of states (`C`), whether the middle cell counts for
//! itself (`M`), the counts for survival (`S`) and birth (`B`), and the neighbourhood (`N`).

use super::region::{Region, Tiling};
use super::{CountRanges, LargerThanLife};
use crate::life::layers::MAX_STATES;
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// More ranges of counts than this would make each turn too slow.
const MAX_RANGES: usize = 1000;

/// Reads `text`, which is in lower case and has no spaces. Returns `None` for a rule of another
/// family.
pub fn read(text: &str) -> Option<Result<LargerThanLife, Message>> {
    let numbers: Option<Vec<u32>> = text.split(',').take(6).map(|part| part.parse().ok()).collect();
    if let Some([range, b_low, b_high, s_low, s_high]) = numbers.as_deref() {
        let fields = format!("{range},c0,m1,s{s_low}..{s_high},b{b_low}..{b_high},nm");
        return Some(read_fields(&fields));
    }
    let fields = text.strip_prefix('r')?;
    let is_larger = fields.starts_with(|c: char| c.is_ascii_digit()) && fields.contains(',');
    is_larger.then(|| read_fields(fields))
}

/// Reads what follows the `R`.
fn read_fields(text: &str) -> Result<LargerThanLife, Message> {
    let malformed = || msg!("larger-malformed");
    let (text, region_text) = text.split_once(",n").unwrap_or((text, "m"));
    let (text, born) = text.split_once(",b").ok_or_else(malformed)?;
    let (text, survive) = text.split_once(",s").ok_or_else(malformed)?;
    let (text, middle) = match text.split_once(",m") {
        Some((text, middle @ ("0" | "1"))) => (text, Some(middle == "1")),
        Some(_) => return Err(malformed()),
        None => (text, None),
    };
    let (range, states) = text.split_once(",c").ok_or_else(malformed)?;
    let states = states.parse::<u16>().ok().filter(|&states| states <= MAX_STATES);
    let states = states.ok_or_else(|| msg!("states-count", most = MAX_STATES))?.max(2);
    let range = range.parse::<u16>().map_err(|_| malformed())?;
    let (region, state_weights) = read_region(region_text, range)?;
    if !(1..=region.greatest_range()).contains(&range) {
        return Err(msg!("larger-range", most = region.greatest_range()));
    } else if !state_weights.is_empty() && state_weights.len() != usize::from(states) {
        return Err(msg!("larger-state-weights", states));
    }
    let counts = [read_counts(born)?, read_counts(survive)?];
    let spelling = spell(range, states, middle, &counts, region_text);
    let mut rule =
        LargerThanLife { range, states, counts, region, state_weights, total_weight: 0, spelling };
    let neighbours = rule.neighbours(false);
    rule.total_weight = neighbours.iter().map(|&(_, weight)| weight).sum();

    let counts_itself = middle == Some(true);
    let heaviest_state = rule.state_weights.iter().max().map_or(1, |&weight| i32::from(weight));
    let positive_weight: i32 = neighbours.iter().map(|&(_, weight)| weight.max(0)).sum();
    let most = positive_weight * heaviest_state + i32::from(counts_itself);
    if let Some(&(_, count)) = rule.counts.iter().flatten().find(|&&(_, last)| last > most) {
        return Err(msg!("larger-count", count, most));
    }
    // `M1` adds a live cell to its own count, unless `NW` gives the middle's weight itself.
    if counts_itself && !region_text.starts_with('w') {
        rule.counts[1] = rule.counts[1].iter().map(|(first, last)| (first - 1, last - 1)).collect();
    }
    Ok(rule)
}

/// Reads a list such as `2,6-9,34..58`, and joins the ranges that touch.
fn read_counts(list: &str) -> Result<CountRanges, Message> {
    let mut ranges = CountRanges::new();
    for text in list.split(',').filter(|part| !part.is_empty()) {
        ranges.push(read_range(text).ok_or_else(|| msg!("larger-stretch", found = quoted(text)))?);
    }
    ranges.sort_unstable();
    ranges.dedup_by(|(next_first, next_last), (_, last)| {
        let touches = *next_first <= *last + 1;
        if touches {
            *last = *next_last.max(last);
        }
        touches
    });
    if ranges.len() > MAX_RANGES {
        return Err(msg!("larger-many-stretches", most = MAX_RANGES));
    }
    Ok(ranges)
}

fn read_range(text: &str) -> Option<(i32, i32)> {
    let (first, last) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let ends = first.parse().ok().zip(last.parse().ok());
    ends.filter(|&(first, last)| (0..=last).contains(&first) && last < i32::MAX)
}

/// Reads what follows the `N`: the character of a named region, `w` and the cells' weights, or `@`
/// and a bit for each neighbour. Also returns the weights of the states, which `w` may give.
fn read_region(text: &str, range: u16) -> Result<(Region, Vec<u8>), Message> {
    if let Ok(named) = text.parse() {
        return Ok((Region::Named(named), Vec::new()));
    }
    let found = quoted(&format!("N{}", text.to_uppercase()));
    let unknown = msg!("larger-neighbourhood", found);
    let Some(rest) = text.strip_prefix(['w', '@']) else { return Err(unknown) };
    let is_weighted = text.starts_with('w');
    let tiling = match rest.chars().last() {
        Some('h') => Tiling::Hexagons,
        Some('l') => Tiling::Triangles,
        _ => Tiling::Squares,
    };
    let rest = rest.strip_suffix(['h', 'l']).unwrap_or(rest);
    let (digits, states) = match rest.split_once(',') {
        Some(halves) if is_weighted => halves,
        _ => (rest, ""),
    };
    let (digits, state_weights) = hex_digits(digits).zip(hex_digits(states)).ok_or(unknown)?;
    let cells = (2 * usize::from(range) + 1).pow(2);
    let wanted = if is_weighted { cells } else { cells / 4 };
    let weights = if is_weighted && digits.len() == wanted {
        digits.iter().map(|&digit| signed(digit, 0x8)).collect()
    } else if is_weighted && digits.len() == 2 * wanted {
        digits.chunks(2).map(|pair| signed((pair[0] << 4) | pair[1], 0x80)).collect()
    } else if digits.len() == wanted {
        let bits_of = |digit: u8| [3, 2, 1, 0].map(|bit| ((digit >> bit) & 1) as i8);
        let mut bits: Vec<i8> = digits.into_iter().flat_map(bits_of).collect();
        // The notation has no bit for the middle cell.
        bits.insert(cells / 2, 0);
        bits
    } else {
        return Err(msg!("larger-digits", wanted, found = digits.len()));
    };
    Ok((Region::Custom(weights, tiling), state_weights))
}

fn hex_digits(text: &str) -> Option<Vec<u8>> {
    text.chars().map(|c| c.to_digit(16).map(|digit| digit as u8)).collect()
}

/// Decodes a number that is written as a sign bit and a magnitude.
fn signed(bits: u8, sign_bit: u8) -> i8 {
    if bits & sign_bit == 0 { bits as i8 } else { -((bits ^ sign_bit) as i8) }
}

/// Writes a rule in the notation with an `M` field if `middle` is given, and otherwise without.
fn spell(
    range: u16,
    states: u16,
    middle: Option<bool>,
    counts: &[CountRanges; 2],
    region: &str,
) -> String {
    let [born, survive] = counts.each_ref().map(|ranges| {
        let parts = ranges.iter().map(|(first, last)| match middle {
            Some(_) => format!("{first}..{last}"),
            None if first == last => first.to_string(),
            None => format!("{first}-{last}"),
        });
        parts.collect::<Vec<_>>().join(",")
    });
    let is_implied = region == "m" && middle.is_none();
    let region = if is_implied { String::new() } else { format!(",N{}", region.to_uppercase()) };
    let middle = middle.map(|counts| format!(",M{}", u8::from(counts))).unwrap_or_default();
    let states = if states == 2 { 0 } else { states };
    format!("R{range},C{states}{middle},S{survive},B{born}{region}")
}
