//! How a state is spread over layers of one bit each.
//!
//! The first layer says whether a cell is in any state but 0. The others hold the bits of that
//! state less one, from the lowest. So a world of two states is its first layer alone, and whatever
//! asks only where the cells are, such as the population or the bounds, need never look at another.

use super::bit_board::{Board, bits_at};
use crate::geometry::{Pos, Rect, Viewport, pos};

pub const MAX_STATES: u16 = 256;
pub const MAX_LAYERS: usize = 9;

/// The lowest bit of each of eight bytes.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Returns how many layers a rule of so many states needs.
pub fn layers_for(states: u16) -> usize {
    1 + (states.max(2) - 1).next_power_of_two().ilog2() as usize
}

/// Returns a state's bit in every layer: bit `n` is that of layer `n`.
pub fn bits_of(state: u8) -> u16 {
    state.checked_sub(1).map_or(0, |rest| (u16::from(rest) << 1) | 1)
}

/// Whether a cell in that state is set in that layer.
pub fn has_layer(state: u8, layer: usize) -> bool {
    (bits_of(state) >> layer) & 1 == 1
}

/// Returns the state of a cell, given its bit in each layer in turn.
pub fn state_of(bits: impl Iterator<Item = bool>) -> u8 {
    bits.enumerate()
        .fold(0, |state, (layer, bit)| state + (u8::from(bit) << layer.saturating_sub(1)))
}

/// Returns what eight cells of one layer add to their eight states, which are a byte each.
#[inline(always)]
pub fn spread(cells: u8, layer: usize) -> u64 {
    let apart = (u64::from(cells) * LOW_BITS) & 0x8040_2010_0804_0201;
    (((apart + 0x7f * LOW_BITS) >> 7) & LOW_BITS) << layer.saturating_sub(1)
}

/// Returns the bits that eight states, of a byte each, have in one layer.
#[inline(always)]
pub fn gather(states: u64, layer: usize) -> u8 {
    let occupied = ((((states & (0x7f * LOW_BITS)) + 0x7f * LOW_BITS) | states) >> 7) & LOW_BITS;
    let bits = if layer == 0 { occupied } else { ((states - occupied) >> (layer - 1)) & LOW_BITS };
    (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Adds the states of row `y` to `states`, which has room for whole words of cells.
pub fn spread_row(boards: &[Board], y: usize, states: &mut [u8]) {
    for (layer, board) in boards.iter().enumerate() {
        let words = board.row(y).iter().zip(states.as_chunks_mut::<64>().0);
        for (&word, cells) in words.filter(|(word, _)| **word != 0) {
            for (byte, eight) in word.to_le_bytes().into_iter().zip(cells.as_chunks_mut().0) {
                *eight = (u64::from_le_bytes(*eight) + spread(byte, layer)).to_le_bytes();
            }
        }
    }
}

/// Adds to `counts` how many cells are in each state but 0.
pub fn count_states(boards: &[Board], counts: &mut [u128]) {
    let mut row = vec![0; boards[0].stride() * 64];
    for y in 0..boards[0].size().height as usize {
        row.fill(0);
        spread_row(boards, y, &mut row);
        let occupied = row.as_chunks::<8>().0.iter().filter(|eight| **eight != [0; 8]).flatten();
        occupied.for_each(|&state| counts[usize::from(state)] += u128::from(state > 0));
    }
}

/// Gives each block that is not empty the state of its first such cell.
pub fn sample_states(boards: &[Board], view: Viewport, states: &mut [u8]) {
    let occupied = &boards[0];
    occupied.sample(view, states);
    for (block, state) in view.blocks.cells().zip(states).filter(|(_, density)| **density > 0) {
        let cells = Viewport { blocks: Rect::cell(block), ..view }.cells();
        let cells = cells.intersection(occupied.area()).unwrap_or_default();
        let first = first_live_cell(occupied, cells).unwrap_or_default();
        *state = state_of(boards.iter().map(|board| board.get(first)));
    }
}

/// Finds the first live cell of `area` in reading order. The area must lie on the board.
fn first_live_cell(board: &Board, area: Rect) -> Option<Pos> {
    for y in area.top..area.bottom {
        for x in (area.left..area.right).step_by(64) {
            let gap = i64::from(bits_at(board.row(y as usize), x).trailing_zeros());
            if gap < 64 && x + gap < area.right {
                return Some(pos(x + gap, y));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_state_comes_back_from_its_layers() {
        for state in 0..=u8::MAX {
            let layers = layers_for(u16::from(state) + 1);
            assert_eq!(state_of((0..layers).map(|layer| has_layer(state, layer))), state);
            let eight = u64::from_le_bytes([0, state, 1, 255, state, 0, 128, state]);
            let parts = (0..MAX_LAYERS).map(|layer| spread(gather(eight, layer), layer));
            assert_eq!(parts.sum::<u64>(), eight);
        }
        assert_eq!([2, 3, 4, 5, 6, 256].map(layers_for), [1, 2, 3, 3, 4, 9]);
    }
}
