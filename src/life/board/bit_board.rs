//! A bounded rectangle of Life cells, one bit each.

use std::sync::Arc;

use crate::error::{Result, reserve};
use crate::geometry::{Pos, Rect, Size, Viewport, pos, size};
use crate::support::simd::vectorized;
use crate::system;
use crate::words::msg;

/// The side of the largest square board.
pub const MAX_SIDE: u64 = system::limit(16_384, 4096);

/// A rectangle of cells as rows of words. Cell `x` is bit `x % 64` of word `x / 64`, and the bits
/// past the width are zero. Clones share the words until one of them is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: usize,
    height: usize,
    words: Arc<Vec<u64>>,
}

/// Returns a mask of the lowest `count` bits, for a count of 1 to 64.
pub fn low_bits(count: usize) -> u64 {
    u64::MAX >> (64 - count)
}

/// Returns the 64 cells of `row` from `x` on. Beyond its ends they are dead.
pub fn bits_at(row: &[u64], x: i64) -> u64 {
    let word = |index: i64| {
        usize::try_from(index).ok().and_then(|index| row.get(index)).copied().unwrap_or(0)
    };
    (((u128::from(word((x >> 6) + 1)) << 64) | u128::from(word(x >> 6))) >> (x & 63)) as u64
}

impl Board {
    /// Refuses a size that a board cannot have.
    pub fn check_size(size: Size) -> Result<()> {
        size.check_cell_limit(MAX_SIDE, msg!("size-for-bounded-life"))
    }

    pub fn new(size: Size) -> Result<Self> {
        Self::check_size(size)?;
        Self::of_any_size(size)
    }

    fn of_any_size(size: Size) -> Result<Self> {
        let count = size.width.div_ceil(64) as usize * size.height as usize;
        let mut words = Vec::new();
        reserve(&mut words, count)?;
        words.resize(count, 0);
        Ok(Self::from_words(size.width as usize, words))
    }

    /// Makes a board from whole rows of words. The size is not checked, because a framed file is a
    /// ring larger than its world.
    pub fn from_words(width: usize, words: Vec<u64>) -> Self {
        Self { width, height: words.len() / width.div_ceil(64), words: Arc::new(words) }
    }

    /// Makes a board by asking `is_alive` of every cell, row by row.
    pub fn from_fn(size: Size, mut is_alive: impl FnMut(Pos) -> bool) -> Result<Self> {
        let mut board = Self::new(size)?;
        board.rewrite(board.area(), |at, count, _| {
            (0..count as i64)
                .fold(0, |bits, bit| bits | (u64::from(is_alive(at + pos(bit, 0))) << bit))
        });
        Ok(board)
    }

    pub fn size(&self) -> Size {
        size(self.width as u64, self.height as u64)
    }

    pub fn area(&self) -> Rect {
        Rect::at_origin(self.size())
    }

    /// Returns the number of words in a row.
    pub fn stride(&self) -> usize {
        self.width.div_ceil(64)
    }

    /// Returns the bits of a row's last word that are cells.
    pub fn last_word_mask(&self) -> u64 {
        low_bits((self.width - 1) % 64 + 1)
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        Arc::make_mut(&mut self.words).as_mut_slice()
    }

    /// Swaps in the next turn's words, and gives back the old buffer unless a snapshot still holds
    /// it.
    pub fn replace_words(&mut self, words: Vec<u64>) -> Vec<u64> {
        Arc::into_inner(std::mem::replace(&mut self.words, Arc::new(words))).unwrap_or_default()
    }

    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.stride()..][..self.stride()]
    }

    pub fn get(&self, at: Pos) -> bool {
        self.area().contains(at)
            && (self.row(at.y as usize)[at.x as usize / 64] >> (at.x % 64)) & 1 == 1
    }

    /// Rewrites the part of `area` that is on the board, a word at a time, left to right and top to
    /// bottom. `cells(start, count, old)` gives the new state of the `count` cells from `start` on,
    /// in its low bits.
    pub fn rewrite(&mut self, area: Rect, mut cells: impl FnMut(Pos, usize, u64) -> u64) {
        let Some(area) = area.intersection(self.area()) else { return };
        let stride = self.stride();
        let words = Arc::make_mut(&mut self.words);
        for y in area.top..area.bottom {
            let mut x = area.left;
            while x < area.right {
                let offset = x % 64;
                let word = &mut words[y as usize * stride + x as usize / 64];
                let count = (64 - offset).min(area.right - x);
                let mask = low_bits(count as usize) << offset;
                let new = cells(pos(x, y), count as usize, *word >> offset) << offset;
                *word = (*word & !mask) | (new & mask);
                x += count;
            }
        }
    }

    pub fn fill(&mut self, area: Rect, alive: bool) {
        self.rewrite(area, |_, _, _| if alive { u64::MAX } else { 0 });
    }

    /// Gives the second cell of each pair the state of the first. All must be on the board.
    pub fn copy_cells(&mut self, pairs: impl Iterator<Item = (Pos, Pos)>) {
        let stride = self.stride();
        let words = Arc::make_mut(&mut self.words);
        let place = |at: Pos| (at.y as usize * stride + at.x as usize / 64, at.x as usize % 64);
        pairs.for_each(|(from, to)| {
            let (source, source_bit) = place(from);
            let (target, bit) = place(to);
            words[target] =
                words[target] & !(1 << bit) | (((words[source] >> source_bit) & 1) << bit);
        });
    }

    /// Returns the board inside a ring of dead cells, which even the largest board may have.
    pub fn with_ring(&self) -> Result<Self> {
        Ok(self.placed_on(Self::of_any_size(self.area().grown(1).size())?, pos(1, 1)))
    }

    /// Returns a board of another size, on which every cell lies `offset` from where it was. What
    /// falls outside is cut.
    pub fn placed(&self, size: Size, offset: Pos) -> Result<Self> {
        Ok(self.placed_on(Self::new(size)?, offset))
    }

    fn placed_on(&self, mut placed: Self, offset: Pos) -> Self {
        placed.rewrite(self.area().moved(offset), |at, _, _| {
            bits_at(self.row((at.y - offset.y) as usize), at.x - offset.x)
        });
        placed
    }

    pub fn population(&self) -> u64 {
        vectorized(
            #[inline(always)]
            || self.words.iter().map(|word| u64::from(word.count_ones())).sum(),
        )
    }

    /// Whether it has both live and dead cells.
    pub fn is_mixed(&self) -> bool {
        (1..self.size().cell_count()).contains(&self.population().into())
    }

    /// Counts the cells that are alive both here and on `other`, which has the same size.
    pub fn overlap(&self, other: &Self) -> u64 {
        let pairs = self.words.iter().zip(other.words());
        vectorized(
            #[inline(always)]
            || pairs.map(|(ours, theirs)| u64::from((ours & theirs).count_ones())).sum(),
        )
    }

    /// Returns the smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        let rows = self.words.chunks_exact(self.stride()).zip(0..);
        let spans = rows.filter_map(|(row, y)| {
            let first = row.iter().position(|&word| word != 0)?;
            let last = row.iter().rposition(|&word| word != 0)?;
            let left = first as i64 * 64 + i64::from(row[first].trailing_zeros());
            let right = (last as i64 + 1) * 64 - i64::from(row[last].leading_zeros());
            Some(Rect { left, top: y, right, bottom: y + 1 })
        });
        spans.reduce(Rect::union)
    }

    /// Sets `density` to 0 for an empty block, and otherwise to between 1 and 255 for a full one.
    pub fn sample(&self, view: Viewport, density: &mut [u8]) {
        let covered = Viewport::covering(self.area(), view.shift).blocks;
        let Some(blocks) = view.blocks.intersection(covered) else { return };
        let side = 1usize << view.shift.min(30);
        let first_word = blocks.left as usize * side / 64;
        let words = first_word..(blocks.right as usize * side).div_ceil(64).min(self.stride());
        let mut any = vec![0; words.len()];
        for y in blocks.top..blocks.bottom {
            // Every row counts for whether a block is empty, but its first row alone for how full
            // it looks.
            let rows = y as usize * side..((y as usize + 1) * side).min(self.height);
            let probe = &self.row(rows.start)[words.clone()];
            let line =
                &mut density[view.index(pos(blocks.left, y))..][..blocks.size().width as usize];
            vectorized(
                #[inline(always)]
                || {
                    any.fill(0);
                    for row in rows {
                        for (any, word) in any.iter_mut().zip(&self.row(row)[words.clone()]) {
                            *any |= word;
                        }
                    }
                    sample_line(&any, probe, blocks.left as usize * side % 64, side, line);
                },
            );
        }
    }
}

/// Fills one line of densities, for blocks of `side` cells from `first_bit` on. `any` has the
/// columns in which a block has a live cell, and `probe` is the block's first row.
#[inline(always)]
fn sample_line(any: &[u64], probe: &[u64], first_bit: usize, side: usize, line: &mut [u8]) {
    let mask = low_bits(side.min(64));
    let scale = side.min(64).ilog2();
    for (index, density) in line.iter_mut().enumerate() {
        let word = (first_bit + index * side) / 64;
        let bit = (first_bit + index * side) % 64;
        let occupied = match side {
            ..=64 => (any[word] >> bit) & mask != 0,
            _ => any[word..].iter().take(side / 64).any(|&word| word != 0),
        };
        let alive = ((probe[word] >> bit) & mask).count_ones();
        *density = u8::from(occupied) + ((alive * 254) >> scale) as u8;
    }
}
