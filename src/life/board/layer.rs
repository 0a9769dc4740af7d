//! One bit for each cell of a world: within edges, or on the plane.

use std::hash::BuildHasher;

use super::bit_board::Board;
use super::plane::{Plane, SetOperation};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, Viewport};

/// One of the [`layers`](super::layers) of a world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layer {
    Bounded(Board),
    /// The plane, or a tube, outside which it has no cells.
    Open(Plane),
}

impl Layer {
    /// Returns an empty layer of the same kind and size.
    pub fn emptied(&self) -> Result<Self> {
        Ok(match self {
            Self::Bounded(board) => Self::Bounded(Board::new(board.size())?),
            Self::Open(_) => Self::Open(Plane::default()),
        })
    }

    pub fn board(&self) -> Option<&Board> {
        if let Self::Bounded(board) = self { Some(board) } else { None }
    }

    pub fn plane(&self) -> Option<&Plane> {
        if let Self::Open(plane) = self { Some(plane) } else { None }
    }

    /// Returns the cells as a plane, moved by `offset`.
    pub fn to_plane(&self, offset: Pos) -> Result<Plane> {
        match self {
            Self::Bounded(board) => Plane::from_board(board, offset),
            Self::Open(plane) => plane.moved(offset),
        }
    }

    /// Returns a board of that size, on which every cell lies `offset` from where it was.
    pub fn placed(&self, size: Size, offset: Pos) -> Result<Board> {
        match self {
            Self::Bounded(board) if size == board.size() && offset == Pos::default() => {
                Ok(board.clone())
            }
            Self::Bounded(board) => board.placed(size, offset),
            Self::Open(plane) => plane.to_board(Rect::new(-offset, size)),
        }
    }

    /// Returns the cells of `area`, moved so that its corner is at the origin.
    pub fn cells_in(&self, area: Rect) -> Result<Plane> {
        match self {
            Self::Bounded(board) => {
                Plane::from_board(&board.placed(area.size(), -area.top_left())?, Pos::default())
            }
            Self::Open(plane) => {
                plane.masked(SetOperation::Intersection, area).moved(-area.top_left())
            }
        }
    }

    pub fn get(&self, at: Pos) -> bool {
        match self {
            Self::Bounded(board) => board.get(at),
            Self::Open(plane) => plane.get(at),
        }
    }

    /// Gives `bit` to the cells that are set in `cells`.
    pub fn overlay(&mut self, cells: &Plane, bit: bool) {
        match self {
            Self::Bounded(board) => cells.stamp(board, Pos::default(), bit),
            Self::Open(plane) => {
                let operation = if bit { SetOperation::Union } else { SetOperation::Without };
                *plane = plane.combine(operation, cells);
            }
        }
    }

    pub fn population(&self) -> u128 {
        match self {
            Self::Bounded(board) => board.population().into(),
            Self::Open(plane) => plane.population(),
        }
    }

    /// Counts the cells that are set in both layers, if the two have the same area.
    pub fn overlap(&self, other: &Self) -> Option<u128> {
        match (self, other) {
            (Self::Bounded(board), Self::Bounded(other)) if board.size() == other.size() => {
                Some(board.overlap(other).into())
            }
            (Self::Open(plane), Self::Open(other)) => {
                Some(plane.combine(SetOperation::Intersection, other).population())
            }
            _ => None,
        }
    }

    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Bounded(board) => board.bounds(),
            Self::Open(plane) => plane.bounds(),
        }
    }

    /// Hashes the cells. On the plane, the hash is the same wherever they lie.
    pub fn fingerprint(&self) -> u64 {
        match self {
            Self::Bounded(board) => rustc_hash::FxBuildHasher.hash_one(board.words()),
            Self::Open(plane) => plane.fingerprint(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Bounded(board) => size_of_val(board.words()),
            Self::Open(plane) => plane.bytes(),
        }
    }

    pub fn sample(&self, view: Viewport, density: &mut [u8]) {
        match self {
            Self::Bounded(board) => board.sample(view, density),
            Self::Open(plane) => plane.sample(view, density),
        }
    }
}
