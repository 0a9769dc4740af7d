//! What lies beyond the last row and column: nothing, or the cells of another edge.

use crate::error::{Error, Result};
use crate::geometry::{Axis, Pos, Rect, Size, pos};
use crate::words::{Message, msg};

use super::plane::EVERYWHERE;

/// The widest tube. A stretch of it must fit a bounded board.
const MAX_BREADTH: u64 = 1 << 20;

/// How a world ends. An axis stands for the pair of edges that run along it: `X` for the top and
/// the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// Every cell beyond the edges is dead.
    Dead,
    /// A torus.
    Wrap,
    /// There are none: the unbounded plane.
    Open,
    /// A torus on which whatever crosses that pair of edges comes back so many cells along.
    Shifted {
        along: Axis,
        by: i64,
    },
    /// A Klein bottle. The `twisted` pair is joined in reverse, and perhaps one cell along. The
    /// other pair is joined as on a torus.
    Klein {
        twisted: Axis,
        is_shifted: bool,
    },
    /// A cross-surface: both pairs are joined in reverse.
    Cross,
    /// The top is joined to the left, and the bottom to the right.
    Sphere,
    Tube(Tube),
}

/// A world that ends in only one direction. Its cells are numbered as on the plane, with the origin
/// in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tube {
    pub endless: Axis,
    /// Whether its two edges are joined. Otherwise it is a flat strip between dead edges.
    pub wraps: bool,
    /// The number of cells from one edge to the other.
    pub breadth: u64,
}

impl Tube {
    /// Returns the tube's whole breadth, from `start` to before `end` of its length.
    pub fn part(self, start: i64, end: i64) -> Rect {
        let first = -((self.breadth / 2) as i64);
        let across =
            Rect { left: start, right: end, top: first, bottom: first + self.breadth as i64 };
        if self.endless == Axis::X { across } else { across.transposed() }
    }

    /// Returns the tube as far as the plane reaches.
    pub fn whole(self) -> Rect {
        self.part(EVERYWHERE.left, EVERYWHERE.right)
    }

    /// Returns the tube's size, with 0 for the endless side.
    pub fn size(self) -> Size {
        self.part(0, 0).size()
    }
}

/// Returns how far along a Klein bottle's twisted edges are joined. Golly shifts them backwards,
/// although the diagrams in its Help show the mirror image of that.
pub fn klein_shift(is_shifted: bool) -> i64 {
    -i64::from(is_shifted)
}

impl Edges {
    /// Returns a tube whose breadth is left to [`Self::fitted`].
    pub const fn tube(endless: Axis, wraps: bool) -> Self {
        Self::Tube(Tube { endless, wraps, breadth: 0 })
    }

    pub fn is_endless(self) -> bool {
        matches!(self, Self::Open | Self::Tube(_))
    }

    pub fn is_joined(self) -> bool {
        !matches!(self, Self::Dead | Self::Open | Self::Tube(Tube { wraps: false, .. }))
    }

    /// Returns these edges around a world of that size, in the one form that equal edges then have,
    /// or refuses a size that they cannot have.
    pub fn for_size(self, size: Size) -> Result<Self> {
        Ok(match self {
            Self::Shifted { along, by } => match by.checked_rem(size.along(along) as i64) {
                None | Some(0) => Self::Wrap,
                Some(by) => Self::Shifted { along, by },
            },
            // With an odd side, a shift only renumbers the cells.
            Self::Klein { twisted, is_shifted } => Self::Klein {
                twisted,
                is_shifted: is_shifted && size.along(twisted).is_multiple_of(2),
            },
            Self::Sphere if size.width != size.height => {
                return Err(Error::Invalid(msg!("edges-sphere-not-square", size)));
            }
            Self::Tube(tube) => match size.along(tube.endless.other()) {
                breadth @ 1..=MAX_BREADTH => Self::Tube(Tube { breadth, ..tube }),
                _ => return Err(Error::Limit(msg!("edges-tube-breadth", limit = MAX_BREADTH))),
            },
            other => other,
        })
    }

    /// Returns the cell that stands at a place in `area` or just beyond it, if any does.
    pub fn cell_at(self, area: Rect, at: Pos) -> Option<Pos> {
        if area.contains(at) {
            return Some(at);
        }
        let right = area.right - 1;
        let bottom = area.bottom - 1;
        // This is 1 or -1 if a pair of edges has been crossed, by the direction.
        let crossed = |pair: Axis| match pair {
            Axis::X => i64::from(at.y > bottom) - i64::from(at.y < area.top),
            Axis::Y => i64::from(at.x > right) - i64::from(at.x < area.left),
        };
        let is_corner = crossed(Axis::X) != 0 && crossed(Axis::Y) != 0;
        let reversed = |pair: Axis, shift: i64| match pair {
            _ if crossed(pair) == 0 => at,
            Axis::X => pos(right - at.x + shift, at.y),
            Axis::Y => pos(at.x, bottom - at.y + shift),
        };
        Some(match self {
            Self::Dead | Self::Open | Self::Tube(Tube { wraps: false, .. }) => return None,
            Self::Tube(tube) if crossed(tube.endless.other()) != 0 => return None,
            Self::Tube(tube) => {
                let length = at.along(tube.endless);
                tube.part(length, length + 1).wrapped(at)
            }
            Self::Wrap => area.wrapped(at),
            Self::Shifted { along, by } => area.wrapped(at + along.step(crossed(along) * by)),
            Self::Klein { twisted, is_shifted } => {
                area.wrapped(reversed(twisted, klein_shift(is_shifted)))
            }
            Self::Cross | Self::Sphere if is_corner => {
                pos(at.x.clamp(0, right), at.y.clamp(0, bottom))
            }
            Self::Cross => {
                area.wrapped(reversed(if crossed(Axis::X) != 0 { Axis::X } else { Axis::Y }, 0))
            }
            Self::Sphere => pos(at.y.clamp(0, right), at.x.clamp(0, bottom)),
        })
    }

    /// Names the edges for people: "dead edges", "a Klein bottle", "the open plane".
    pub fn message(self) -> Message {
        match self {
            Self::Dead => msg!("life-edges-dead"),
            Self::Wrap => msg!("life-edges-wrap"),
            Self::Open => msg!("life-edges-open"),
            Self::Shifted { by, .. } => msg!("life-edges-shifted", by),
            Self::Klein { .. } => msg!("life-edges-klein"),
            Self::Cross => msg!("life-edges-cross"),
            Self::Sphere => msg!("life-edges-sphere"),
            Self::Tube(Tube { wraps: true, breadth, .. }) => msg!("life-edges-tube", breadth),
            Self::Tube(Tube { breadth, .. }) => msg!("life-edges-strip", breadth),
        }
    }

    /// Names the kind of edges, as flags and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dead => "dead",
            Self::Wrap | Self::Shifted { .. } => "wrap",
            Self::Open => "open",
            Self::Klein { .. } => "klein",
            Self::Cross => "cross",
            Self::Sphere => "sphere",
            Self::Tube(_) => "tube",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Surface;

    /// The ring around a world whose cells are lettered in reading order.
    fn ringed(typed: &str) -> String {
        let Surface { edges, size } = Surface::read(typed).unwrap();
        let area = Rect::at_origin(size);
        let letter_of = |at: Pos| char::from(b'A' + (at.y * area.right + at.x) as u8);
        let letter = |at| edges.cell_at(area, at).map_or('0', letter_of);
        let rows = (-1..=area.bottom)
            .map(|y| (-1..=area.right).map(|x| letter(pos(x, y))).collect::<String>());
        rows.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn edges_join_as_in_golly() {
        let diagrams = [
            ("P4,3", "000000 0ABCD0 0EFGH0 0IJKL0 000000"),
            ("T4,3", "LIJKLI DABCDA HEFGHE LIJKLI DABCDA"),
            ("T4+1,3", "KLIJKL DABCDA HEFGHE LIJKLI ABCDAB"),
            ("T4,3+1", "HIJKLA LABCDE DEFGHI HIJKLA LABCDE"),
            ("K4*,3", "ILKJIL DABCDA HEFGHE LIJKLI ADCBAD"),
            ("K4,3*", "DIJKLA LABCDI HEFGHE DIJKLA LABCDI"),
            ("K4*+1,3", "LKJILK DABCDA HEFGHE LIJKLI DCBADC"),
            ("K3,4*+1", "LJKLJ IABCG FDEFD CGHIA LJKLJ IABCG"),
            ("C4,3", "ALKJID LABCDI HEFGHE DIJKLA IDCBAL"),
            ("S3", "AADGC AABCG BDEFH CGHII GCFII"),
        ];
        for (typed, diagram) in diagrams {
            assert_eq!(ringed(typed), diagram, "{typed}");
        }
    }
}
