//! Rows of a new board that two threads fill from opposite ends, each taking more as it gets there.

use std::slice::ChunksExactMut;
use std::sync::{Mutex, PoisonError};

/// The rows of the new board that one pair of threads fills.
pub struct Band<'a> {
    top: usize,
    rows: usize,
    stride: usize,
    unclaimed: Mutex<&'a mut [u64]>,
}

impl<'a> Band<'a> {
    /// `words` are the rows from `top` on.
    pub fn new(top: usize, words: &'a mut [u64], stride: usize) -> Self {
        Self { top, rows: words.len() / stride, stride, unclaimed: Mutex::new(words) }
    }

    pub fn downwards(&self) -> BandWalk<'_, 'a> {
        BandWalk { band: self, upwards: false }
    }

    pub fn upwards(&self) -> BandWalk<'_, 'a> {
        BandWalk { band: self, upwards: true }
    }
}

/// One thread's way through a band. Going upwards, it sees the board upside down.
#[derive(Clone, Copy)]
pub struct BandWalk<'band, 'a> {
    band: &'band Band<'a>,
    upwards: bool,
}

impl<'a> BandWalk<'_, 'a> {
    pub fn is_upside_down(self) -> bool {
        self.upwards
    }

    /// Returns how many rows this walk would fill if it were alone.
    pub fn rows(self) -> usize {
        self.band.rows
    }

    /// Returns how many of the board's rows lie before this walk's first.
    pub fn rows_behind(self, height: usize) -> usize {
        if self.upwards { height - self.band.top - self.band.rows } else { self.band.top }
    }

    /// Turns the number of a row as this walk sees it into its number on the board.
    pub fn board_row(self, seen: usize, height: usize) -> usize {
        if self.upwards { height - 1 - seen } else { seen }
    }

    /// Takes up to `rows` rows from this walk's end of the band, or `None` once the two walks have
    /// met.
    pub fn claim(self, rows: usize) -> Option<ChunksExactMut<'a, u64>> {
        let mut unclaimed = self.band.unclaimed.lock().unwrap_or_else(PoisonError::into_inner);
        let left = unclaimed.len();
        if left == 0 {
            return None;
        }
        let words = left.min(rows * self.band.stride);
        let claimed = if self.upwards {
            unclaimed.split_off_mut(left - words..)
        } else {
            unclaimed.split_off_mut(..words)
        };
        Some(claimed?.chunks_exact_mut(self.band.stride))
    }

    /// Returns the next of the claimed rows, in this walk's direction.
    pub fn next_of(self, claimed: &mut ChunksExactMut<'a, u64>) -> Option<&'a mut [u64]> {
        if self.upwards { claimed.next_back() } else { claimed.next() }
    }
}
