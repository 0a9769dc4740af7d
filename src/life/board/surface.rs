//! Golly's notation for edges and a size, which follows the colon of a rule: `T30+5,20`.

use std::fmt;

use super::bit_board::Board;
use super::edges::{Edges, Tube};
use crate::error::{Error, Result};
use crate::geometry::{Axis, Size, size};
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};

/// A world's edges and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    pub edges: Edges,
    /// A side of 0 is endless.
    pub size: Size,
}

/// One side as it is written: `30*+1`.
#[derive(Clone, Copy, Default)]
struct WrittenSide {
    length: u64,
    is_twisted: bool,
    shift: i64,
}

impl WrittenSide {
    fn read(text: &str) -> Option<Self> {
        let (rest, shift) = text.find(['+', '-']).map_or((text, "0"), |place| text.split_at(place));
        let digits = rest.strip_suffix('*').unwrap_or(rest);
        let length = if digits.is_empty() { 0 } else { digits.parse().ok()? };
        Some(Self { length, is_twisted: digits != rest, shift: shift.parse().ok()? })
    }
}

impl Surface {
    pub const PLANE: Self = Self { edges: Edges::Open, size: size(0, 0) };

    /// Reads Golly's notation, with or without its colon.
    pub fn read(typed: &str) -> Result<Self> {
        let text: String = typed.trim().trim_start_matches(':').split_whitespace().collect();
        let refuse = |reason| {
            Error::Invalid(msg!("topology-refused", topology = quoted(&format!(":{text}")), reason))
        };
        let Self { edges, size } = Self::spelled(&text.to_ascii_lowercase()).map_err(refuse)?;
        if !edges.is_endless() {
            Board::check_size(size)?;
        }
        Ok(Self { edges: edges.for_size(size)?, size })
    }

    /// Reads the notation in lower case and without spaces. The error is the reason for refusing
    /// it.
    fn spelled(text: &str) -> Result<Self, Message> {
        let Some(letter) = text.chars().next() else { return Ok(Self::PLANE) };
        let sides = &text[letter.len_utf8()..];
        let (first, second) = sides.split_once([',', 'x']).unwrap_or((sides, ""));
        let across = WrittenSide::read(first);
        let down = if second.is_empty() {
            across.map(|side| WrittenSide { length: side.length, ..WrittenSide::default() })
        } else {
            WrittenSide::read(second)
        };
        let (Some(across), Some(down), 'p' | 't' | 'k' | 'c' | 's') = (across, down, letter) else {
            return Err(msg!("topology-unknown"));
        };
        let size = size(across.length, down.length);
        let sides = [(Axis::X, across), (Axis::Y, down)].into_iter();
        let endless: Vec<_> = sides.clone().filter(|(_, side)| side.length == 0).collect();
        let twists: Vec<_> = sides.clone().filter(|(_, side)| side.is_twisted).collect();
        let shifts: Vec<_> = sides.filter(|(_, side)| side.shift != 0).collect();
        let edges = match (letter, &endless[..], &twists[..], &shifts[..]) {
            ('k', _, [_, _], _) | ('p' | 't' | 'c' | 's', _, [_, ..], _) => {
                return Err(msg!("topology-twist"));
            }
            ('k' | 'c' | 's', [_, ..], ..) => return Err(msg!("topology-endless")),
            ('p' | 't', [_, _], _, []) => Edges::Open,
            ('p' | 't', &[(endless, _)], _, []) => Edges::tube(endless, letter == 't'),
            ('p', .., []) => Edges::Dead,
            ('t', .., []) => Edges::Wrap,
            ('t', [], _, &[(along, side)]) => Edges::Shifted { along, by: side.shift },
            ('c', .., []) => Edges::Cross,
            ('s', .., []) => Edges::Sphere,
            ('k', ..) => {
                let twisted = if across.is_twisted { Axis::X } else { Axis::Y };
                if shifts.iter().any(|&(along, _)| along != twisted) {
                    return Err(msg!("topology-shift"));
                }
                let is_shifted =
                    shifts.iter().any(|(_, side)| side.shift.unsigned_abs() % side.length != 0);
                Edges::Klein { twisted, is_shifted }
            }
            _ => return Err(msg!("topology-shift")),
        };
        Ok(Self { edges, size })
    }
}

/// Writes the notation without its colon. The plane is written as nothing at all.
impl fmt::Display for Surface {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (letter, marked) = match self.edges {
            Edges::Open => return Ok(()),
            Edges::Sphere => return write!(out, "S{}", self.size.width),
            Edges::Dead | Edges::Tube(Tube { wraps: false, .. }) => ('P', None),
            Edges::Wrap | Edges::Tube(_) => ('T', None),
            Edges::Cross => ('C', None),
            Edges::Shifted { along, by } => ('T', Some((along, format!("{by:+}")))),
            Edges::Klein { twisted, is_shifted } => {
                ('K', Some((twisted, if is_shifted { "*+1" } else { "*" }.into())))
            }
        };
        let mark =
            |axis| marked.as_ref().filter(|(along, _)| *along == axis).map_or("", |(_, mark)| mark);
        let Size { width, height } = self.size;
        write!(out, "{letter}{width}{},{height}{}", mark(Axis::X), mark(Axis::Y))
    }
}

/// Edges as someone asks for them: by a word, or in Golly's notation, which gives a size too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RequestedEdges {
    pub edges: Edges,
    pub size: Option<Size>,
}

impl RequestedEdges {
    const WORDS: [Edges; 7] = [
        Edges::Dead,
        Edges::Wrap,
        Edges::Open,
        Edges::Klein { twisted: Axis::X, is_shifted: false },
        Edges::Cross,
        Edges::Sphere,
        Edges::tube(Axis::X, true),
    ];

    /// Reads edges as a user types them: a word, which gives no size, or Golly's notation. A Klein
    /// bottle's shift that would be rounded or dropped is refused.
    pub fn read(typed: &str) -> Result<Self> {
        let is_typed = |edges: &Edges| edges.name().eq_ignore_ascii_case(typed.trim());
        if let Some(edges) = Self::WORDS.into_iter().find(is_typed) {
            return Ok(Self { edges, size: None });
        }
        if !typed.contains(|c: char| c.is_ascii_digit() || c == ':') {
            let words = Value::joined(Self::WORDS.map(Edges::name), ", ");
            return Err(Error::Invalid(msg!("edges-unknown", found = quoted(typed), words)));
        }
        let Surface { edges, size } = Surface::read(typed)?;
        // A file's shift is rounded or dropped as Golly does it, but what was typed must be what
        // runs.
        if let Edges::Klein { is_shifted, .. } = edges
            && shift_in(typed) != Some(is_shifted.into())
        {
            let topology = quoted(typed.trim());
            let reason = msg!("topology-klein-shift");
            return Err(Error::Invalid(msg!("topology-refused", topology, reason)));
        }
        Ok(Self { edges, size: (edges != Edges::Open).then_some(size) })
    }
}

/// Returns the first shift that is written, or 0 if there is none.
fn shift_in(typed: &str) -> Option<i64> {
    let Some(sign) = typed.find(['+', '-']) else { return Some(0) };
    let shift: String = typed[sign..].split([',', 'x', 'X']).next()?.split_whitespace().collect();
    shift.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_is_written_back_as_golly_writes_it() {
        let spellings = [
            (":", ""),
            ("T0", ""),
            ("t10,", "T10,10"),
            ("T,10", "T0,10"),
            ("p5,0", "P5,0"),
            ("T10+0,10", "T10,10"),
            ("T10-12,8", "T10-2,8"),
            ("T10,8+8", "T10,8"),
            ("T10+1", "T10+1,10"),
            ("K10", "K10,10*"),
            ("K10*-3,8", "K10*+1,8"),
            ("K9*+1,8", "K9*,8"),
            ("C10", "C10,10"),
            ("S10", "S10"),
        ];
        for (typed, written) in spellings {
            assert_eq!(Surface::read(typed).unwrap().to_string(), written, "{typed}");
        }
    }

    #[test]
    fn a_typed_klein_shift_is_kept_or_refused() {
        for typed in ["K9*+1,8", "K8,9*+1", "K10*+3,8", "K10*-1,8"] {
            let message = RequestedEdges::read(typed).unwrap_err().to_string();
            assert!(message.contains("shift"), "{typed}");
        }
        for (typed, is_shifted) in
            [("K10*+1,9", true), ("k10* + 1 x 9", true), ("K9*+0,8", false), ("K9*,8", false)]
        {
            let edges = RequestedEdges::read(typed).unwrap().edges;
            assert_eq!(edges, Edges::Klein { twisted: Axis::X, is_shifted });
        }
    }

    #[test]
    fn refusals_name_the_cause() {
        let refusals = [
            ("T10+1,10+1", "shift"),
            ("T10+1,0", "shift"),
            ("P10+1,10", "shift"),
            ("K10*,10+1", "shift"),
            ("T10*,10", "twist"),
            ("K10*,10*", "twist"),
            ("K10*,0", "endless"),
            ("S10,12", "square"),
            ("T0,2000000000", "1,048,576"),
            ("T100000,100000", "limit"),
            ("X10", "T30,20"),
            ("T10,10,3", "T30,20"),
        ];
        for (typed, cause) in refusals {
            let message = Surface::read(typed).unwrap_err().to_string();
            assert!(message.contains(cause), "{typed}: {message}");
        }
    }
}
