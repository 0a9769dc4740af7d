//! Rows of a new board that two threads fill from opposite ends, each taking more as it gets there.

use std::slice::ChunksExactMut;
use std::sync::{Mutex, PoisonError};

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

    pub fn downwards(&self) -> Sweep<'_, 'a> {
        Sweep { band: self, upwards: false }
    }

    pub fn upwards(&self) -> Sweep<'_, 'a> {
        Sweep { band: self, upwards: true }
    }
}

/// One thread's way through a band. Going upwards, it sees the board upside down.
#[derive(Clone, Copy)]
pub struct Sweep<'band, 'a> {
    band: &'band Band<'a>,
    upwards: bool,
}

impl<'a> Sweep<'_, 'a> {
    pub fn is_upside_down(self) -> bool {
        self.upwards
    }

    /// As many as it would fill alone.
    pub fn rows(self) -> usize {
        self.band.rows
    }

    /// How many of the board's rows lie before its first.
    pub fn rows_behind(self, height: usize) -> usize {
        if self.upwards { height - self.band.top - self.band.rows } else { self.band.top }
    }

    pub fn board_row(self, seen: usize, height: usize) -> usize {
        if self.upwards { height - 1 - seen } else { seen }
    }

    /// Up to `rows` rows from its own end, or `None` once the two sweeps have met.
    pub fn claim(self, rows: usize) -> Option<ChunksExactMut<'a, u64>> {
        let mut unclaimed = self.band.unclaimed.lock().unwrap_or_else(PoisonError::into_inner);
        let left = Some(unclaimed.len()).filter(|&left| left > 0)?;
        let words = left.min(rows * self.band.stride);
        let claimed = if self.upwards {
            unclaimed.split_off_mut(left - words..)
        } else {
            unclaimed.split_off_mut(..words)
        };
        Some(claimed?.chunks_exact_mut(self.band.stride))
    }

    pub fn next_of(self, claimed: &mut ChunksExactMut<'a, u64>) -> Option<&'a mut [u64]> {
        if self.upwards { claimed.next_back() } else { claimed.next() }
    }
}
