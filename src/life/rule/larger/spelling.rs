//! The three notations of Larger than Life: `R5,C0,M1,S34..58,B34..45,NM`, `R2,C2,S6-9,B7-8` and
//! `5,34,45,34,58`.

use super::region::{FORMS, Form, Region, Tiling};
use super::{Larger, Stretches};
use crate::life::layers::MAX_STATES;
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// More stretches of counts would make each turn crawl.
const MOST_STRETCHES: usize = 1000;

/// `text` is in lower case and has no spaces. It is `None` for a rule of another family.
pub fn read(text: &str) -> Option<Result<Larger, Message>> {
    let numbers: Option<Vec<u32>> = text.split(',').take(6).map(|part| part.parse().ok()).collect();
    if let Some([range, b_low, b_high, s_low, s_high]) = numbers.as_deref() {
        return Some(parts(&format!("{range},c0,m1,s{s_low}..{s_high},b{b_low}..{b_high},nm")));
    }
    let rest = text
        .strip_prefix('r')
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains(','))?;
    Some(parts(rest))
}

fn parts(text: &str) -> Result<Larger, Message> {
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
    let (region, state_weights) = region(region_text, range)?;
    if !(1..=region.greatest_range()).contains(&range) {
        return Err(msg!("larger-range", most = region.greatest_range()));
    } else if !state_weights.is_empty() && state_weights.len() != usize::from(states) {
        return Err(msg!("larger-state-weights", states));
    }
    let typed = [stretches(born)?, stretches(survive)?];
    let spelled = spell(range, states, middle, &typed, region_text);
    let mut rule =
        Larger { range, states, counts: typed, region, state_weights, total: 0, spelled };
    let neighbours = rule.neighbours(false);
    rule.total = neighbours.iter().map(|&(_, weight)| weight).sum();
    // With weights, they alone say whether a cell counts for itself.
    let own = i32::from(
        middle == Some(true)
            && !matches!(&rule.region, Region::Drawn(..) if region_text.starts_with('w')),
    );
    let heaviest = rule.state_weights.iter().max().map_or(1, |&weight| i32::from(weight));
    let most = neighbours.iter().map(|&(_, weight)| weight.max(0)).sum::<i32>() * heaviest
        + i32::from(middle == Some(true));
    if let Some(&(_, count)) = rule.counts.iter().flatten().find(|&&(_, last)| last > most) {
        return Err(msg!("larger-count", count, most));
    }
    rule.counts[1].iter_mut().for_each(|stretch| *stretch = (stretch.0 - own, stretch.1 - own));
    Ok(rule)
}

fn stretches(list: &str) -> Result<Stretches, Message> {
    let stretch = |text: &str| {
        let (first, last) =
            text.split_once("..").or_else(|| text.split_once('-')).unwrap_or((text, text));
        let ends = first.parse::<i32>().ok().zip(last.parse::<i32>().ok());
        ends.filter(|&(first, last)| (0..=last).contains(&first) && last < i32::MAX)
            .ok_or_else(|| msg!("larger-stretch", found = quoted(text)))
    };
    let mut all = list
        .split(',')
        .filter(|part| !part.is_empty())
        .map(stretch)
        .collect::<Result<Stretches, _>>()?;
    all.sort_unstable();
    all.dedup_by(|next, kept| {
        let is_joined = next.0 <= kept.1 + 1;
        kept.1 = if is_joined { kept.1.max(next.1) } else { kept.1 };
        is_joined
    });
    if all.len() > MOST_STRETCHES {
        Err(msg!("larger-many-stretches", most = MOST_STRETCHES))
    } else {
        Ok(all)
    }
}

/// With the weights of the states, if it gives any.
fn region(text: &str, range: u16) -> Result<(Region, Vec<u8>), Message> {
    let unknown =
        || msg!("larger-neighbourhood", found = quoted(&format!("N{}", text.to_uppercase())));
    if let Some(&(_, form)) = FORMS.iter().find(|(letter, _)| text.chars().eq([*letter])) {
        return Ok((Region::Named(form), Vec::new()));
    }
    let (kind, rest) = text
        .split_at_checked(1)
        .filter(|(kind, _)| matches!(*kind, "w" | "@"))
        .ok_or_else(unknown)?;
    let tilings = [('h', Tiling::Hexagons), ('l', Tiling::Triangles)];
    let suffixed =
        tilings.into_iter().find_map(|(letter, tiling)| Some((rest.strip_suffix(letter)?, tiling)));
    let (rest, tiling) = suffixed.unwrap_or((rest, Tiling::Squares));
    let (cells, states) = rest.split_once(',').filter(|_| kind == "w").unwrap_or((rest, ""));
    let digits = |text: &str| {
        text.chars().map(|c| c.to_digit(16).map(|digit| digit as u8)).collect::<Option<Vec<u8>>>()
    };
    let (cells, states) = digits(cells).zip(digits(states)).ok_or_else(unknown)?;
    let side = 2 * usize::from(range) + 1;
    let signed =
        |bits: u8, sign: u8| if bits & sign == 0 { bits as i8 } else { -((bits ^ sign) as i8) };
    let weights: Vec<i8> = match kind {
        "w" if cells.len() == side * side => cells.iter().map(|&digit| signed(digit, 8)).collect(),
        "w" if cells.len() == 2 * side * side => {
            cells.chunks(2).map(|pair| signed((pair[0] << 4) | pair[1], 128)).collect()
        }
        "@" if cells.len() == side * side / 4 => {
            let mut bits: Vec<i8> = cells
                .iter()
                .flat_map(|digit| [3, 2, 1, 0].map(|bit| ((digit >> bit) & 1) as i8))
                .collect();
            bits.insert(side * side / 2, 0);

            bits
        }
        _ => {
            return Err(msg!(
                "larger-digits",
                wanted = if kind == "w" { side * side } else { side * side / 4 },
                found = cells.len()
            ));
        }
    };
    Ok((Region::Drawn(weights, tiling), states))
}

fn spell(
    range: u16,
    states: u16,
    middle: Option<bool>,
    [born, survive]: &[Stretches; 2],
    region: &str,
) -> String {
    let list = |counts: &Stretches| {
        let stretch = |&(first, last): &(i32, i32)| match middle {
            Some(_) => format!("{first}..{last}"),
            None if first == last => first.to_string(),
            None => format!("{first}-{last}"),
        };
        counts.iter().map(stretch).collect::<Vec<_>>().join(",")
    };
    let is_moore =
        FORMS.iter().any(|&(letter, form)| form == Form::Moore && region.chars().eq([letter]));
    let region = if is_moore && middle.is_none() {
        String::new()
    } else {
        format!(",N{}", region.to_uppercase())
    };
    let middle = middle.map(|counts| format!(",M{}", u8::from(counts))).unwrap_or_default();
    format!(
        "R{range},C{}{middle},S{},B{}{region}",
        if states == 2 { 0 } else { states },
        list(survive),
        list(born)
    )
}
