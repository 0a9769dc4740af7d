//! A world with a byte for each cell, inside a rim that holds what lies beyond its edges.

use crate::error::{Error, Result, reserve};
use crate::geometry::{Pos, Rect, Size, pos};
use crate::life::layers::{gather, spread_row};
use crate::life::{Board, Edges};
use crate::system;
use crate::words::msg;

/// The limit for each of the two buffers. It is twice what the largest square board needs, and
/// stops only very thin boards.
const MAX_BYTES: u128 = system::limit(1 << 29, 1 << 27);

/// The states of a rectangle of cells at two turns in a row.
#[derive(Default)]
pub struct ByteGrid {
    /// Rows of `pitch` bytes, the rim's among them.
    pub now: Vec<u8>,
    /// The turn before, or zeros before the first.
    pub before: Vec<u8>,
    pub layout: GridLayout,
    /// The edges, if they are joined. Beyond dead edges the rim stays empty.
    joins: Option<Edges>,
}

/// Where the cells lie in a grid's buffers.
#[derive(Clone, Copy, Default)]
pub struct GridLayout {
    /// The size without the rim.
    pub size: Size,
    /// The width of the rim, in cells.
    pub rim: usize,
    /// The bytes from one row to the next.
    pub pitch: usize,
}

impl GridLayout {
    /// Returns the place in a buffer of a cell, which may lie in the rim.
    pub fn index(self, at: Pos) -> usize {
        (at.y + self.rim as i64) as usize * self.pitch + (at.x + self.rim as i64) as usize
    }

    pub fn area(self) -> Rect {
        Rect::at_origin(self.size)
    }
}

impl ByteGrid {
    /// Unpacks the layers of a world whose cells see as far as `reach`.
    pub fn load(&mut self, boards: &[Board], edges: Edges, reach: usize) -> Result<()> {
        let size = boards[0].size();
        let rim = if edges.is_joined() { reach } else { 1 };
        let pitch = boards[0].stride() * 64 + 2 * rim;
        let bytes = pitch as u128 * (u128::from(size.height) + 2 * rim as u128);
        if bytes > MAX_BYTES {
            return Err(Error::Limit(msg!("states-piece-too-large", size)));
        }
        for buffer in [&mut self.now, &mut self.before] {
            buffer.clear();
            reserve(buffer, bytes as usize)?;
            buffer.resize(bytes as usize, 0);
        }
        self.layout = GridLayout { size, rim, pitch };
        self.joins = edges.is_joined().then_some(edges);
        for y in 0..size.height as usize {
            spread_row(boards, y, &mut self.now[self.layout.index(pos(0, y as i64))..]);
        }
        Ok(())
    }

    pub fn is_joined(&self) -> bool {
        self.joins.is_some()
    }

    /// Copies the joined cells into the rim.
    pub fn fill_rim(&mut self) {
        let Some(edges) = self.joins else { return };
        let layout = self.layout;
        let area = layout.area();
        let whole = area.grown(layout.rim as i64);
        if edges == Edges::Wrap && layout.rim as u64 <= layout.size.width.min(layout.size.height) {
            return self.wrap_rim();
        }
        let above_and_below = [Rect { bottom: 0, ..whole }, Rect { top: area.bottom, ..whole }];
        let sides = [
            Rect { left: whole.left, right: 0, ..area },
            Rect { left: area.right, right: whole.right, ..area },
        ];
        for at in above_and_below.into_iter().chain(sides).flat_map(Rect::cells) {
            self.now[layout.index(at)] =
                edges.cell_at(area, at).map_or(0, |inside| self.now[layout.index(inside)]);
        }
    }

    /// Fills the rim of a torus that is no narrower than the rim, with whole rows at a time.
    fn wrap_rim(&mut self) {
        let GridLayout { size, rim, pitch } = self.layout;
        let width = size.width as usize;
        let height = size.height as usize;
        for row in self.now.chunks_exact_mut(pitch).skip(rim).take(height) {
            for x in 0..rim {
                row[x] = row[width + x];
                row[rim + width + x] = row[rim + x];
            }
        }
        self.now.copy_within(height * pitch..(height + rim) * pitch, 0);
        self.now.copy_within(rim * pitch..2 * rim * pitch, (rim + height) * pitch);
    }

    /// Ends a turn that has been written over `before`.
    pub fn swap(&mut self) {
        std::mem::swap(&mut self.now, &mut self.before);
    }

    /// Packs the cells into so many layers.
    pub fn to_boards(&self, layers: usize) -> Vec<Board> {
        let width = self.layout.size.width as usize;
        let height = self.layout.size.height as usize;
        let stride = width.div_ceil(64);
        let mut words = vec![vec![0; stride * height]; layers];
        for y in 0..height {
            let row = &self.now[self.layout.index(pos(0, y as i64))..][..stride * 64];
            let runs = row.as_chunks::<64>().0.iter().enumerate();
            for (x, cells) in runs.filter(|(_, cells)| **cells != [0; 64]) {
                let eights: [u64; 8] = bytemuck::cast(*cells);
                // What follows the last cell is the rim.
                let mask = u64::MAX >> (64 * (x + 1)).saturating_sub(width);
                for (layer, words) in words.iter_mut().enumerate() {
                    words[y * stride + x] =
                        u64::from_le_bytes(eights.map(|eight| gather(eight, layer))) & mask;
                }
            }
        }
        words.into_iter().map(|words| Board::from_words(width, words)).collect()
    }
}
