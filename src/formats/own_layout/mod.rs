//! Writes a document back in the layout of the file that it came from, with that file's title,
//! spacing and encoding.
//!
//! Nothing about a layout is remembered: the old text is the template. Each way of filling it in is
//! only a proposal, which counts if it reads back, with no rule file at hand, as the document's
//! plain text does.

mod pattern;
mod saved_text;
mod table;
#[cfg(test)]
mod tests;

use saved_text::SavedText;

use super::{CellSpelling, Format, ReadOptions, RuleFinder, WorldFile, read};

/// The largest file that is used as a template. A template takes many times the room of its text.
pub const MAX_LAID_OUT_BYTES: u64 = 16 << 20;

/// Why a document cannot be written in the layout of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutMisfit {
    /// The file carries a rule for which the document has no use.
    DropsRule,
    /// The text would open as something else.
    Misread,
    /// There is no way to keep all that the file holds around the new boards.
    NoWay,
}

/// Returns the bytes of `new` in the layout of the file `old_bytes`, which was read as `old`.
pub fn in_own_layout(
    old_bytes: &[u8],
    old: &WorldFile,
    new: &WorldFile,
) -> Result<Vec<u8>, LayoutMisfit> {
    if !old.can_be_written_back() || old.is_project {
        return Err(LayoutMisfit::NoWay);
    }
    let saved = SavedText::of(old_bytes, old.encoding).ok_or(LayoutMisfit::NoWay)?;
    let (title, body) = saved.split_at_line(old.title_lines);
    if pattern::would_drop_its_rule(body, old, new) {
        return Err(LayoutMisfit::DropsRule);
    }
    let plain = new.to_text().or(Err(LayoutMisfit::NoWay))?;
    let expected = meaning_of(plain.as_bytes()).ok_or(LayoutMisfit::NoWay)?;
    let mut misfit = LayoutMisfit::NoWay;
    for body in proposals(body, old, new, &plain) {
        match saved.encode(&format!("{title}{body}")) {
            Some(bytes) if meaning_of(&bytes).as_ref() == Some(&expected) => return Ok(bytes),
            // With changed notes, the cause may be that the layout has no place for them.
            Some(_) if old.style.about == new.style.about => misfit = LayoutMisfit::Misread,
            _ => {}
        }
    }
    Err(misfit)
}

/// Returns the texts that may replace `body`, the most faithful first. `plain` is the text of `new`
/// as Vivarium lays it out.
fn proposals(body: &str, old: &WorldFile, new: &WorldFile, plain: &str) -> Vec<String> {
    let mut proposals = Vec::new();
    if old.style.format == new.style.format {
        match (&old.spelling, old.style.format) {
            (CellSpelling::Found { dead, live }, _) => {
                proposals.extend(table::refill_found(body, [dead, live], old, new))
            }
            (_, Format::Ecosystem | Format::Framed | Format::Grid) => {
                proposals.extend(table::refill(body, old, new))
            }
            (_, Format::Cells) => proposals.extend(pattern::refill_cells(body, old, new)),
            (_, Format::Rle) => proposals.extend(pattern::refill_rle(body, plain)),
            // Other formats are only ever written plainly.
            _ => {}
        }
    }
    if holds_nothing_more(body, old) {
        proposals.push(plain.into());
    }
    proposals
}

/// Whether `body` has nothing that the plain text of `old` lacks.
fn holds_nothing_more(body: &str, old: &WorldFile) -> bool {
    fn filled(text: &str) -> impl Iterator<Item = &str> {
        text.lines().map(str::trim_end).filter(|line| !line.is_empty())
    }
    match old.style.format {
        Format::Rle | Format::Macrocell | Format::Life106 | Format::Cells => {
            pattern::is_fully_read(body, old)
        }
        _ => old.to_text().is_ok_and(|plain| filled(&plain).eq(filled(body))),
    }
}

/// Returns the plain text of what the bytes open as, in a folder with nothing else in it.
fn meaning_of(bytes: &[u8]) -> Option<String> {
    let rules = RuleFinder { is_built_in_only: true, ..RuleFinder::default() };
    let file = read("", bytes, ReadOptions { rules, ..ReadOptions::default() }).ok()?;
    if file.is_history { None } else { file.to_text().ok() }
}
