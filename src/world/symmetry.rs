//! Random worlds that look the same when turned or mirrored.

use super::World;
use crate::error::{Error, Result};
use crate::geometry::{Pos, Size, pos};
use crate::life::Life;
use crate::words::{Message, msg};

// The symmetry of a random world, by the name of its group. The doc comments are `--help` text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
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
}

impl Symmetry {
    /// The symmetry's name in the window.
    pub fn message(self) -> Message {
        match self {
            Self::C1 => msg!("symmetry-c1"),
            Self::C2 => msg!("symmetry-c2"),
            Self::C4 => msg!("symmetry-c4"),
            Self::D2 => msg!("symmetry-d2"),
            Self::D4 => msg!("symmetry-d4"),
            Self::D8 => msg!("symmetry-d8"),
        }
    }

    /// The cell that a cell copies: among the cells that the symmetry makes equal to it, the first
    /// in reading order.
    fn original_of(self, Pos { x, y }: Pos, size: Size) -> Pos {
        // The cell's distances from the right edge and from the bottom edge.
        let right = size.width as i64 - 1 - x;
        let down = size.height as i64 - 1 - y;
        let images: &[(i64, i64)] = match self {
            Self::C1 => &[],
            Self::C2 => &[(right, down)],
            Self::C4 => &[(right, down), (down, x), (y, right)],
            Self::D2 => &[(right, y)],
            Self::D4 => &[(x.min(right), y.min(down))],
            Self::D8 => &[(x.min(right), y.min(down)), (y.min(down), x.min(right))],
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
        if matches!(symmetry, Symmetry::C4 | Symmetry::D8) && size.width != size.height {
            let symmetry = format!("{symmetry:?}");
            return Err(Error::Invalid(msg!("symmetry-needs-square", symmetry, size)));
        }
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
    use clap::ValueEnum;

    use super::*;
    use crate::geometry::{Transform, size};

    #[test]
    fn each_symmetry_has_its_own_turns_and_mirrors_and_no_others() {
        use Transform::{Clockwise, FlipLeftRight, FlipTopBottom};
        let moves: [&[Transform]; 4] =
            [&[Clockwise, Clockwise], &[Clockwise], &[FlipLeftRight], &[FlipTopBottom]];
        let kept_moves = [0b0000, 0b1000, 0b1100, 0b0010, 0b1011, 0b1111];
        for (&symmetry, expected) in Symmetry::value_variants().iter().zip(kept_moves) {
            for side in [15, 16].map(|side| size(side, side)) {
                let world = World::symmetric_life(side, 0.5, 7, symmetry).unwrap();
                let is_alive = |at: Pos| world.is_alive(at.x, at.y);
                let keeps = |steps: &[Transform]| {
                    let moved = |at| steps.iter().fold(at, |at, step| step.source_of(at, side));
                    world.content_bounds().cells().all(|at| is_alive(at) == is_alive(moved(at)))
                };
                let kept = moves.iter().fold(0, |bits, steps| (bits << 1) | u8::from(keeps(steps)));
                assert_eq!(kept, expected);
            }
        }
        let refusal = World::symmetric_life(size(4, 5), 0.5, 7, Symmetry::C4).unwrap_err();
        assert!(refusal.to_string().contains("square"));
    }
}
