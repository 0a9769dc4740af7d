//! Shares a *leg* of several turns between threads, which then seldom wait for each other.
//!
//! The blocks are cut into bands. A band knows nothing of the next, so with each turn it leaves out
//! more blocks at the seam. The wedges that this leaves are filled in afterwards. No block is stepped
//! twice, and all that a wedge reads is still in the two buffers.

use std::ops::Range;

use fearless_simd::Level;

use super::band::Band;
use super::lanes::Lanes;
use super::links::{BLOCK, Links};
use super::turn::Turn;

/// Below this many cells, waking another thread costs more than it saves.
pub const PARALLEL_CELLS: usize = 1 << 17;
/// The most blocks in a band, which then stays in the cache for its whole leg.
const MAX_BAND: usize = 1024;
/// The wedges of a longer leg would cost more than the waiting that it saves.
const MAX_LEG: usize = 12;

/// Steps the whole board, with a margin of [`Links::reach`] blocks at each end.
pub struct Legs<'a, L: Lanes, const DIAGONALS: bool, const NEAREST: bool> {
    pub whole: Band<'a, L>,
    pub links: &'a Links,
    pub level: Level,
}

impl<L: Lanes, const DIAGONALS: bool, const NEAREST: bool> Legs<'_, L, DIAGONALS, NEAREST> {
    /// Takes the first few of `turns`. Returns how many it tried, and how many of those changed the
    /// board. A turn after one that changes nothing writes nothing.
    pub fn take(&mut self, turns: Range<usize>) -> [usize; 2] {
        let Self { ref mut whole, links, level } = *self;
        let (blocks, reach) = (whole.blocks().end, links.reach());
        let (bands, length) = plan(links, turns.len());
        let seam = |band: usize| band * blocks / bands;
        let half_wedge = (length + 1) * reach;

        // This returns a bit for each turn that changes something. `blocks_at` is told how far from
        // a seam the turn needs what lies beyond it.
        let step = |band: &mut Band<L>, blocks_at: &dyn Fn(usize) -> Range<usize>| {
            let changes = (0..length).map(|done| {
                let turn = Turn::<L, DIAGONALS, NEAREST>::of(band, links, turns.start + done);
                u32::from(turn.take(level, blocks_at((done + 1) * reach))) << done
            });
            changes.sum::<u32>()
        };
        let mut changes =
            whole.step_parts((0..bands).map(|band| seam(band)..seam(band + 1)), |band| {
                let Range { start, end } = band.blocks();
                step(band, &|inset| {
                    let before = if start == 0 { reach } else { inset };
                    let after = if end == blocks { reach } else { inset };
                    before..end - start - after
                })
            });
        let wedges = (1..bands).map(|band| seam(band) - half_wedge..seam(band) + half_wedge);
        changes |= whole.step_parts(wedges, |wedge| {
            step(wedge, &|inset| half_wedge - inset..half_wedge + inset)
        });
        let first_turn = Turn::<L, DIAGONALS, NEAREST>::of(whole, links, turns.start);
        changes |= u32::from(first_turn.copy_to_ghosts());
        [length, changes.trailing_ones() as usize]
    }
}

/// Returns the number of bands, and the length of a leg of at most `turns`.
fn plan(links: &Links, turns: usize) -> (usize, usize) {
    let (blocks, reach) = (links.buffer_length() / BLOCK, links.reach());
    let threads = if links.sides.len() < PARALLEL_CELLS { 1 } else { rayon::current_num_threads() };
    let bands = blocks.div_ceil(MAX_BAND).next_multiple_of(threads);
    // Ghosts tie the opposite edges together after every turn.
    let longest = if links.ghosts.is_empty() { MAX_LEG.min(turns) } else { 1 };
    let length = (blocks / bands / (4 * reach)).clamp(1, longest);
    // A band must have room for half a wedge at each end.
    (bands.min(blocks / (2 * (length + 1) * reach)).max(1), length)
}
