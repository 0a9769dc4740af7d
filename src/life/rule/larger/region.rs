//! The neighbourhoods of Larger than Life, as Golly's Help draws them.

use crate::geometry::Lattice;

/// A neighbourhood that has a name. It parses from the character after the `N`, in lower case.
#[derive(Clone, Copy, strum::EnumString)]
pub enum NamedRegion {
    #[strum(serialize = "m")]
    Moore,
    #[strum(serialize = "n")]
    VonNeumann,
    #[strum(serialize = "c")]
    Circular,
    #[strum(serialize = "2")]
    Euclidean,
    #[strum(serialize = "b")]
    Checkerboard,
    #[strum(serialize = "d")]
    AlignedCheckerboard,
    #[strum(serialize = "+")]
    Cross,
    #[strum(serialize = "x")]
    Saltire,
    #[strum(serialize = "*")]
    Star,
    #[strum(serialize = "#")]
    Hash,
    #[strum(serialize = "h")]
    Hexagonal,
    #[strum(serialize = "a")]
    Asterisk,
    #[strum(serialize = "3")]
    Tripod,
    #[strum(serialize = "l")]
    Triangular,
    #[strum(serialize = "g")]
    Gaussian,
}

/// The shape of the cells of a custom neighbourhood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tiling {
    Squares,
    Hexagons,
    Triangles,
}

/// The places that count as a cell's neighbours, each with a weight.
pub enum Region {
    Named(NamedRegion),
    /// A weight for each cell of the square around the middle, in reading order.
    Custom(Vec<i8>, Tiling),
}

impl NamedRegion {
    /// Returns the weight of the cell at offset `x`, `y`, which the caller must keep within the
    /// region's reach. Except in `Gaussian`, a neighbour weighs 1, and the middle and any other
    /// cell 0.
    fn weight(self, x: i64, y: i64, range: i64) -> i32 {
        let [across, down] = [x, y].map(i64::abs);
        let is_neighbour = match self {
            Self::Gaussian => return ((range + 1 - across) * (range + 1 - down)) as i32,
            Self::Moore => true,
            Self::VonNeumann => across + down <= range,
            Self::Circular => x * x + y * y <= range * range + range,
            Self::Euclidean => x * x + y * y <= range * range,
            Self::Checkerboard => (x ^ y) & 1 == 1,
            Self::AlignedCheckerboard => (x ^ y) & 1 == 0,
            Self::Cross => x == 0 || y == 0,
            Self::Saltire => across == down,
            Self::Star => x == 0 || y == 0 || across == down,
            Self::Hash => across == 1 || down == 1,
            Self::Hexagonal => (x - y).abs() <= range,
            Self::Asterisk => x == 0 || y == 0 || x == y,
            Self::Tripod => x == 0 && y < 0 || y == 0 && x < 0 || x == y && x > 0,
            Self::Triangular => across <= 2 * range - down + i64::from(y < 0),
        };
        i32::from(is_neighbour && (x, y) != (0, 0))
    }
}

impl Region {
    /// The weight of the cell at offset `x`, `y`, which must be within the rule's reach. It is 0
    /// for a cell that is no neighbour.
    pub fn weight(&self, x: i64, y: i64, range: i64) -> i32 {
        match self {
            Self::Named(named) => named.weight(x, y, range),
            Self::Custom(weights, _) => {
                weights[((y + range) * (2 * range + 1) + x + range) as usize].into()
            }
        }
    }

    /// Whether the region reaches twice its range along a row.
    pub fn is_twice_as_wide(&self) -> bool {
        matches!(self, Self::Named(NamedRegion::Triangular))
    }

    pub fn is_triangular(&self) -> bool {
        matches!(self, Self::Named(NamedRegion::Triangular) | Self::Custom(_, Tiling::Triangles))
    }

    pub fn lattice(&self) -> Lattice {
        match self {
            Self::Named(NamedRegion::Hexagonal | NamedRegion::Asterisk | NamedRegion::Tripod)
            | Self::Custom(_, Tiling::Hexagons) => Lattice::Hexagonal,
            _ => Lattice::Square,
        }
    }

    /// The largest range that a rule may have with this region.
    pub fn greatest_range(&self) -> u16 {
        match self {
            Self::Named(NamedRegion::Triangular) => 250,
            Self::Named(NamedRegion::Gaussian) => 50,
            _ => 500,
        }
    }
}
