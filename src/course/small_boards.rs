//! Random boards that are pleasant to work out by hand.

use crate::judge::{Dice, DraftBoard, DraftCell};
use crate::world::ModelKind;

/// The names are short, and no two begin alike.
const SPECIES: [&str; 3] = ["gos", "mona", "lleo"];
const MAX_LIFE: usize = 20;

/// Draws a board. A seed must keep giving the same exam, so no throw of the dice may be added,
/// removed or moved.
pub fn small_board(
    kind: ModelKind,
    (width, height): (usize, usize),
    dice: &mut Dice,
) -> DraftBoard {
    match kind {
        ModelKind::Life => {
            let percent_alive = dice.within(30..=55);
            DraftBoard::from_fn(width, height, |_, _| {
                DraftCell::of_life(dice.chance(percent_alive))
            })
        }
        ModelKind::Ecosystem => DraftBoard::from_fn(width, height, |_, _| DraftCell {
            species: dice.pick(&SPECIES).into(),
            value: dice.within(0..=MAX_LIFE) as u32,
        }),
    }
}
