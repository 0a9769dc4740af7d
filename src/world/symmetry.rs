//! Random worlds that look the same when turned or mirrored.

use clap::ValueEnum;

use super::World;
use crate::error::{Error, Result};
use crate::geometry::{Pos, Size, pos, size};
use crate::life::Life;
use crate::words::{Message, Value, msg};

/// The side of the random square from which a soup is made.
const SOUP_SIDE: i64 = 16;

// The symmetry of a random world, by the name of its group. The doc comments are `--help` text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "UPPER")]
pub enum Symmetry {
    /// None
    #[default]
    C1,
    /// A half turn
    C2,
    /// A quarter turn
    C4,
    /// Left and right mirror each other
    D2,
    /// So do top and bottom
    D4,
    /// So do the diagonals
    D8,
    /// Catagolue's half turn about a cell, 31 × 31
    #[value(name = "C2_1")]
    C2AboutCell,
    /// Catagolue's half turn about the side of a cell, 32 × 31
    #[value(name = "C2_2")]
    C2AboutSide,
    /// Catagolue's half turn about a corner, 32 × 32
    #[value(name = "C2_4")]
    C2AboutCorner,
    /// Catagolue's quarter turn about a cell, 31 × 31
    #[value(name = "C4_1")]
    C4AboutCell,
    /// Catagolue's quarter turn about a corner, 32 × 32
    #[value(name = "C4_4")]
    C4AboutCorner,
    /// Catagolue's mirror along a row, 16 × 31
    #[value(name = "D2_+1")]
    D2AlongRow,
    /// Catagolue's mirror between two rows, 16 × 32
    #[value(name = "D2_+2")]
    D2BetweenRows,
    /// Catagolue's mirror along a diagonal, 16 × 16
    #[value(name = "D2_x")]
    D2Diagonal,
    /// Catagolue's two upright mirrors through a cell, 31 × 31
    #[value(name = "D4_+1")]
    D4AboutCell,
    /// Catagolue's two upright mirrors through the side of a cell, 32 × 31
    #[value(name = "D4_+2")]
    D4AboutSide,
    /// Catagolue's two upright mirrors through a corner, 32 × 32
    #[value(name = "D4_+4")]
    D4AboutCorner,
    /// Catagolue's two diagonal mirrors through a cell, 31 × 31
    #[value(name = "D4_x1")]
    D4DiagonalAboutCell,
    /// Catagolue's two diagonal mirrors through a corner, 32 × 32
    #[value(name = "D4_x4")]
    D4DiagonalAboutCorner,
    /// Catagolue's four mirrors through a cell, 31 × 31
    #[value(name = "D8_1")]
    D8AboutCell,
    /// Catagolue's four mirrors through a corner, 32 × 32
    #[value(name = "D8_4")]
    D8AboutCorner,
}

/// The turns and mirrors of a symmetry, wherever their centre lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    None,
    HalfTurn,
    QuarterTurn,
    LeftAndRight,
    TopAndBottom,
    Diagonal,
    TwoUpright,
    TwoDiagonals,
    FourMirrors,
}

impl Symmetry {
    /// The symmetries that do not ask whether a side is odd or even.
    pub const FOR_ANY_BOX: [Self; 7] =
        [Self::C1, Self::C2, Self::C4, Self::D2, Self::D2Diagonal, Self::D4, Self::D8];

    /// Returns the group, and the size of a soup.
    fn group_and_size(self) -> (Group, Size) {
        let (group, width, height) = match self {
            Self::C1 => (Group::None, 16, 16),
            Self::C2 => (Group::HalfTurn, 16, 16),
            Self::C4 => (Group::QuarterTurn, 16, 16),
            Self::D2 => (Group::LeftAndRight, 16, 16),
            Self::D4 => (Group::TwoUpright, 16, 16),
            Self::D8 => (Group::FourMirrors, 16, 16),
            Self::C2AboutCell => (Group::HalfTurn, 31, 31),
            Self::C2AboutSide => (Group::HalfTurn, 32, 31),
            Self::C2AboutCorner => (Group::HalfTurn, 32, 32),
            Self::C4AboutCell => (Group::QuarterTurn, 31, 31),
            Self::C4AboutCorner => (Group::QuarterTurn, 32, 32),
            Self::D2AlongRow => (Group::TopAndBottom, 16, 31),
            Self::D2BetweenRows => (Group::TopAndBottom, 16, 32),
            Self::D2Diagonal => (Group::Diagonal, 16, 16),
            Self::D4AboutCell => (Group::TwoUpright, 31, 31),
            Self::D4AboutSide => (Group::TwoUpright, 32, 31),
            Self::D4AboutCorner => (Group::TwoUpright, 32, 32),
            Self::D4DiagonalAboutCell => (Group::TwoDiagonals, 31, 31),
            Self::D4DiagonalAboutCorner => (Group::TwoDiagonals, 32, 32),
            Self::D8AboutCell => (Group::FourMirrors, 31, 31),
            Self::D8AboutCorner => (Group::FourMirrors, 32, 32),
        };
        (group, size(width, height))
    }

    pub fn soup_size(self) -> Size {
        self.group_and_size().1
    }

    /// Whether a soup can have a live cell `at`. Catagolue's half turns have only a square at the
    /// top right and its image.
    pub fn is_in_soup(self, at: Pos) -> bool {
        let (group, soup) = self.group_and_size();
        let is_in_square = |at: Pos| at.x >= soup.width as i64 - SOUP_SIDE && at.y < SOUP_SIDE;
        let image = pos(soup.width as i64 - 1, soup.height as i64 - 1) - at;
        group != Group::HalfTurn || is_in_square(at) || is_in_square(image)
    }

    /// The name that the command line takes.
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// The symmetry's name in the window, with the size of its soups.
    pub fn message(self) -> Message {
        msg!("symmetry-named", name = self.name(), moves = self.moves(), size = self.soup_size())
    }

    /// The symmetry's name in the window, where the size is another's choice.
    pub fn short_message(self) -> Message {
        Message::verbatim(Value::Joined(vec![self.name().into(), self.moves().into()], ", "))
    }

    fn moves(self) -> Message {
        match self.group_and_size().0 {
            Group::None => msg!("symmetry-none"),
            Group::HalfTurn => msg!("symmetry-half-turn"),
            Group::QuarterTurn => msg!("symmetry-quarter-turn"),
            Group::LeftAndRight | Group::TopAndBottom | Group::Diagonal => msg!("symmetry-mirror"),
            Group::TwoUpright | Group::TwoDiagonals => msg!("symmetry-two-mirrors"),
            Group::FourMirrors => msg!("symmetry-four-mirrors"),
        }
    }

    /// Refuses a size that cannot have the symmetry. Catagolue's names also say whether the centre
    /// is a cell, which depends on whether the sides are odd.
    pub fn check_size(self, size: Size) -> Result<()> {
        let (group, soup) = self.group_and_size();
        let symmetry = self.name();
        let swaps_sides = matches!(
            group,
            Group::QuarterTurn | Group::Diagonal | Group::TwoDiagonals | Group::FourMirrors
        );
        if swaps_sides && size.width != size.height {
            return Err(Error::Invalid(msg!("symmetry-needs-square", symmetry, size)));
        }
        let odd_sides = |size: Size| match group {
            Group::TopAndBottom => size.height % 2,
            _ => size.width % 2 + size.height % 2,
        };
        if soup.height > SOUP_SIDE as u64 && odd_sides(size) != odd_sides(soup) {
            return Err(Error::Invalid(msg!("symmetry-needs-parity", symmetry, size, soup)));
        }
        Ok(())
    }

    /// The cell that a cell copies: among the cells that the symmetry makes equal to it, the first
    /// in reading order.
    pub fn original_of(self, Pos { x, y }: Pos, size: Size) -> Pos {
        // The cell's distances from the right edge and from the bottom edge.
        let right = size.width as i64 - 1 - x;
        let down = size.height as i64 - 1 - y;
        let images: &[(i64, i64)] = match self.group_and_size().0 {
            Group::None => &[],
            Group::HalfTurn => &[(right, down)],
            Group::QuarterTurn => &[(right, down), (down, x), (y, right)],
            Group::LeftAndRight => &[(right, y)],
            Group::TopAndBottom => &[(x, down)],
            Group::Diagonal => &[(y, x)],
            Group::TwoUpright => &[(x.min(right), y.min(down))],
            Group::TwoDiagonals => &[(y, x), (right, down), (down, right)],
            Group::FourMirrors => &[(x.min(right), y.min(down)), (y.min(down), x.min(right))],
        };
        let (y, x) = images.iter().map(|&(x, y)| (y, x)).fold((y, x), Ord::min);
        pos(x, y)
    }
}

impl World {
    /// A random Life world with a symmetry. It starts as [`Self::seeded_life`], and each cell then
    /// copies the first of its images.
    pub(crate) fn symmetric_life(
        size: Size,
        probability: f64,
        seed: u64,
        symmetry: Symmetry,
    ) -> Result<Self> {
        symmetry.check_size(size)?;
        let mut world = Self::seeded_life(size, probability, seed)?;
        if symmetry != Symmetry::C1 {
            let life = world.life_mut()?;
            let mut board = life.to_board()?;
            board.copy_cells(board.area().cells().map(|at| (symmetry.original_of(at, size), at)));
            *life = Life::bounded(board);
        }
        Ok(world)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Transform;

    /// Spells the moves that leave a world the same: a half turn, a quarter turn, and the mirrors.
    fn kept_moves(world: &World) -> String {
        use Transform::{Clockwise, FlipLeftRight, FlipTopBottom};
        let area = world.content_bounds();
        let moves: [(char, &[Transform]); 6] = [
            ('h', &[FlipLeftRight, FlipTopBottom]),
            ('q', &[Clockwise]),
            ('|', &[FlipLeftRight]),
            ('-', &[FlipTopBottom]),
            ('/', &[Clockwise, FlipLeftRight]),
            ('\\', &[Clockwise, FlipTopBottom]),
        ];
        let is_alive = |at: Pos| world.is_alive(at.x, at.y);
        let keeps = |steps: &[Transform]| {
            let moved = |at| steps.iter().fold(at, |at, step| step.source_of(at, area.size()));
            area.cells().all(|at| is_alive(at) == is_alive(moved(at)))
        };
        moves.iter().filter(|(_, steps)| keeps(steps)).map(|(letter, _)| letter).collect()
    }

    #[test]
    fn each_symmetry_has_its_own_turns_and_mirrors_and_no_others() {
        for &symmetry in Symmetry::value_variants() {
            let name = symmetry.name();
            let expected = match name.trim_end_matches(['1', '2', '4']) {
                "C" if name == "C1" => "",
                _ if name.starts_with("C2") => "h",
                _ if name.starts_with("C4") => "hq",
                _ if name.starts_with("D8") => "hq|-/\\",
                "D2_+" => "-",
                "D2_x" => "\\",
                "D4_x" => "h/\\",
                _ if name == "D2" => "|",
                _ => "h|-",
            };
            let soup = symmetry.soup_size();
            for size in [soup, size(soup.width - 2, soup.height - 2)] {
                let world = World::symmetric_life(size, 0.5, 7, symmetry).unwrap();
                assert_eq!(kept_moves(&world), expected, "{name}");
            }
        }
    }

    #[test]
    fn a_size_that_cannot_have_the_symmetry_is_refused() {
        let refusal = |size, symmetry| World::symmetric_life(size, 0.5, 7, symmetry).unwrap_err();
        assert!(refusal(size(4, 5), Symmetry::C4).to_string().contains("square"));
        assert!(refusal(size(6, 6), Symmetry::D8AboutCell).to_string().contains("31"));
        assert!(World::symmetric_life(size(15, 15), 0.5, 7, Symmetry::D8).is_ok());
    }
}
