//! Opens a file whose board is printed in none of the formats.
//!
//! The formats' own readers go first, so a clean file keeps its speed and its meaning. A text is
//! searched only if they refuse it, or if `doubt` sees something that they overlook. `search` ranks
//! its readings, `unread` strikes out those that leave part of a board unread, `rivals` finds those
//! that are as good as the best, and `choices` opens the best or asks.

mod candidate;
mod choices;
mod doubt;
mod fault;
mod rivals;
mod search;
mod sizes;
mod unread;

use std::rc::Rc;

use candidate::Candidate;
use doubt::{Doubt, doubt_about, has_alive, is_coordinates, is_piece_of_ecosystem, is_plaintext};
use search::Search;
pub use search::find_known_board;

use crate::error::{Error, Result};
use crate::formats::detect::{TextLayout, declares_format, detect};
use crate::formats::limits::MAX_FILE_BYTES;
use crate::formats::lines::Lines;
use crate::formats::{Format, ReadOptions, Readings, WorldFile};
use crate::words::{Message, msg};

const MAX_BYTES: usize = 8 << 20;
const MAX_LINES: usize = 1 << 20;

/// Returns all that is left of the input, which stays unread, unless it is past the limit or says
/// what its format is.
pub fn text_to_search(lines: &mut Lines, options: &ReadOptions) -> Result<Option<Rc<String>>> {
    let may_be_drawn = matches!(options.from, None | Some(Format::Grid | Format::Framed));
    if !may_be_drawn && options.alive.is_none() {
        return Ok(None);
    }
    let mut count = 0;
    let mut bytes = 0;
    lines.peek_all(|line| {
        count += 1;
        bytes += line.len() + 1;
        bytes > MAX_BYTES || count > MAX_LINES || declares_format(line)
    })
}

/// Weighs what the formats' own readers made of a text against the board that is printed in it.
pub fn reconsider(
    name: &str,
    text: Option<&str>,
    strict: Result<Readings>,
    options: &ReadOptions,
) -> Result<Readings> {
    let alive = options.alive.as_deref();
    let disobeys = |file: &WorldFile| alive.is_some_and(|alive| !has_alive(file, text, alive));
    let not_drawn =
        || Error::Invalid(msg!("finding-alive-unused", file = name, mebibytes = MAX_BYTES >> 20));
    match (strict, text) {
        (Ok(Readings::One(file)), Some(text)) if disobeys(&file) => {
            open(name, text, options, |_| true).unwrap_or_else(|| Err(not_drawn()))
        }
        (Ok(Readings::One(file)), None) if disobeys(&file) => Err(not_drawn()),
        (Ok(Readings::One(mut file)), Some(text)) => {
            match doubt_about(&file, text, options) {
                Some(Doubt::Untenable) => {
                    let refusal = || Err(in_file(name, msg!("finding-no-board")));
                    return open(name, text, options, |_| true).unwrap_or_else(refusal);
                }
                Some(doubt) => {
                    if let Some(found) = open(name, text, options, |best| doubt.is_borne_out(best))
                    {
                        return found.map(|found| choices::beside_stored(name, text, file, found));
                    }
                }
                None => {}
            }
            if file.style.format == Format::Ecosystem && is_coordinates(text) {
                file.remarks.push(msg!("finding-also-coordinates"));
            }
            Ok(Readings::One(file))
        }
        (Err(refusal @ Error::Syntax { .. }), Some(text)) => {
            instead_of(refusal, name, text, options)
        }
        (strict, _) => strict,
    }
}

fn in_file(name: &str, problem: Message) -> Error {
    Error::Invalid(msg!("finding-in-file", file = name, problem))
}

/// Opens the board of `text` or says what is wrong with it, if its best reading `is_wanted`.
fn open(
    name: &str,
    text: &str,
    options: &ReadOptions,
    is_wanted: impl Fn(&Candidate) -> bool,
) -> Option<Result<Readings>> {
    let mut search = Search::of(text, options.alive.as_deref()).ok()?;
    let best = search.best().filter(is_wanted)?;
    Some(match &best.fault {
        Some(fault) => Err(fault.error(name)),
        None => choices::readings(name, &mut search, best, options),
    })
}

/// Searches a text that the formats' readers have refused.
fn instead_of(refusal: Error, name: &str, text: &str, options: &ReadOptions) -> Result<Readings> {
    let is_wanted = |best: &Candidate| {
        let lacks_frame = options.from == Some(Format::Framed) && !best.has_border();
        // A `cells` file begins with comments, and only a box has a side that looks like them.
        let is_damaged_pattern = is_plaintext(text) && best.reading.layout.right.is_empty();
        let is_only_a_size = best.fault.is_some() && best.may_be_size;
        let is_damaged =
            is_damaged_pattern || options.from.is_none() && is_piece_of_ecosystem(best, text);
        !is_only_a_size && !lacks_frame && (!is_damaged || options.alive.is_some())
    };
    match open(name, text, options, is_wanted) {
        None | Some(Err(Error::Syntax { .. }))
            if options.from.is_none() && is_coordinates(text) =>
        {
            choices::coordinates(name, text)
        }
        Some(Err(fault @ Error::Syntax { .. })) if !is_clearer(&fault, &refusal, text) => {
            Err(refusal)
        }
        found => found.unwrap_or(Err(refusal)),
    }
}

/// Whether the search's `fault` says more than a strict reader's `refusal`. The reader that came
/// further knows better. On the same line, the readers of plain rows do, since they know the
/// column.
fn is_clearer(fault: &Error, refusal: &Error, text: &str) -> bool {
    let line_of = |error: &Error| if let Error::Syntax { line, .. } = error { *line } else { 0 };
    let lines = Lines::new("", text.as_bytes(), MAX_FILE_BYTES);
    let layout = lines.and_then(|mut lines| Ok(detect(&mut lines, None)?.layouts[0]));
    match layout {
        Ok(TextLayout::Grid | TextLayout::Rows) => line_of(fault) > line_of(refusal),
        _ => line_of(fault) >= line_of(refusal),
    }
}
