//! The neighbourhoods of Larger than Life, as Golly's Help draws them.

use crate::geometry::Lattice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Moore,
    VonNeumann,
    Circular,
    Euclidean,
    Checkerboard,
    AlignedCheckerboard,
    Cross,
    Saltire,
    Star,
    Hash,
    Hexagonal,
    Asterisk,
    Tripod,
    Triangular,
    Gaussian,
}

/// Each with the character that follows the `N`.
pub const FORMS: [(char, Form); 15] = [
    ('m', Form::Moore),
    ('n', Form::VonNeumann),
    ('c', Form::Circular),
    ('2', Form::Euclidean),
    ('b', Form::Checkerboard),
    ('d', Form::AlignedCheckerboard),
    ('+', Form::Cross),
    ('x', Form::Saltire),
    ('*', Form::Star),
    ('#', Form::Hash),
    ('h', Form::Hexagonal),
    ('a', Form::Asterisk),
    ('3', Form::Tripod),
    ('l', Form::Triangular),
    ('g', Form::Gaussian),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tiling {
    Squares,
    Hexagons,
    Triangles,
}

pub enum Region {
    Named(Form),
    /// A weight for each cell of the square, in reading order.
    Drawn(Vec<i8>, Tiling),
}

impl Region {
    pub fn weight(&self, x: i64, y: i64, range: i64) -> i32 {
        let (across, down) = (x.abs(), y.abs());
        let is_in = match self {
            Self::Drawn(weights, _) => {
                return weights[((y + range) * (2 * range + 1) + x + range) as usize].into();
            }
            Self::Named(Form::Gaussian) => {
                return ((range + 1 - across) * (range + 1 - down)) as i32;
            }
            Self::Named(Form::Moore) => true,
            Self::Named(Form::VonNeumann) => across + down <= range,
            Self::Named(Form::Circular) => x * x + y * y <= range * range + range,
            Self::Named(Form::Euclidean) => x * x + y * y <= range * range,
            Self::Named(Form::Checkerboard) => (x ^ y) & 1 == 1,
            Self::Named(Form::AlignedCheckerboard) => (x ^ y) & 1 == 0,
            Self::Named(Form::Cross) => x == 0 || y == 0,
            Self::Named(Form::Saltire) => across == down,
            Self::Named(Form::Star) => x == 0 || y == 0 || across == down,
            Self::Named(Form::Hash) => across == 1 || down == 1,
            Self::Named(Form::Hexagonal) => (x - y).abs() <= range,
            Self::Named(Form::Asterisk) => x == 0 || y == 0 || x == y,
            Self::Named(Form::Tripod) => x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0,
            Self::Named(Form::Triangular) => across <= 2 * range - down + i64::from(y < 0),
        };
        i32::from(is_in && (x, y) != (0, 0))
    }

    pub fn is_twice_as_wide(&self) -> bool {
        matches!(self, Self::Named(Form::Triangular))
    }

    pub fn is_triangular(&self) -> bool {
        matches!(self, Self::Named(Form::Triangular) | Self::Drawn(_, Tiling::Triangles))
    }

    pub fn lattice(&self) -> Lattice {
        match self {
            Self::Named(Form::Hexagonal | Form::Asterisk | Form::Tripod)
            | Self::Drawn(_, Tiling::Hexagons) => Lattice::Hexagonal,
            _ => Lattice::Square,
        }
    }

    pub fn greatest_range(&self) -> u16 {
        match self {
            Self::Named(Form::Triangular) => 250,
            Self::Named(Form::Gaussian) => 50,
            _ => 500,
        }
    }
}
