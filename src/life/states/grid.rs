//! A world with a byte for each cell, inside a rim that holds what lies beyond its edges.

use crate::error::{Error, Result, reserve};
use crate::geometry::{Pos, Rect, Size, pos};
use crate::life::layers::{gather, spread_row};
use crate::life::{Board, Edges};
use crate::words::msg;

/// Of one of the two buffers. It is twice what the largest square board needs, and stops only very
/// thin ones.
const MAX_BYTES: u128 = 1 << 29;

#[derive(Default)]
pub struct Grid {
    /// Rows of `pitch` bytes, the rim's among them.
    pub now: Vec<u8>,
    /// The turn before, or zeros before the first.
    pub before: Vec<u8>,
    pub shape: Shape,
    /// Beyond dead edges there is none, and the rim stays empty.
    joins: Option<Edges>,
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub size: Size,
    pub rim: usize,
    pub pitch: usize,
}

impl Shape {
    pub fn index(self, at: Pos) -> usize {
        (at.y + self.rim as i64) as usize * self.pitch + (at.x + self.rim as i64) as usize
    }

    pub fn area(self) -> Rect {
        Rect::at_origin(self.size)
    }
}

impl Grid {
    /// `reach` is how far a cell sees.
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
        self.shape = Shape { size, rim, pitch };
        self.joins = edges.is_joined().then_some(edges);
        for y in 0..size.height as usize {
            spread_row(boards, y, &mut self.now[self.shape.index(pos(0, y as i64))..]);
        }
        Ok(())
    }

    pub fn is_joined(&self) -> bool {
        self.joins.is_some()
    }

    /// Copies the joined cells into the rim.
    pub fn fill_rim(&mut self) {
        let (Some(edges), shape) = (self.joins, self.shape) else { return };
        let area = shape.area();
        let whole = area.grown(shape.rim as i64);
        if edges == Edges::Wrap && shape.rim as u64 <= shape.size.width.min(shape.size.height) {
            return self.wrap_rim();
        }
        let level = [Rect { bottom: 0, ..whole }, Rect { top: area.bottom, ..whole }];
        let upright = [
            Rect { left: whole.left, right: 0, ..area },
            Rect { left: area.right, right: whole.right, ..area },
        ];
        for at in level.into_iter().chain(upright).flat_map(Rect::cells) {
            self.now[shape.index(at)] =
                edges.inside(area, at).map_or(0, |inside| self.now[shape.index(inside)]);
        }
    }

    fn wrap_rim(&mut self) {
        let Shape { size, rim, pitch } = self.shape;
        let (width, height) = (size.width as usize, size.height as usize);
        for row in self.now.chunks_exact_mut(pitch).skip(rim).take(height) {
            for x in 0..rim {
                row[x] = row[width + x];
                row[rim + width + x] = row[rim + x];
            }
        }
        self.now.copy_within(height * pitch..(height + rim) * pitch, 0);
        self.now.copy_within(rim * pitch..2 * rim * pitch, (rim + height) * pitch);
    }

    pub fn swap(&mut self) {
        std::mem::swap(&mut self.now, &mut self.before);
    }

    pub fn to_boards(&self, layers: usize) -> Vec<Board> {
        let (width, height) = (self.shape.size.width as usize, self.shape.size.height as usize);
        let stride = width.div_ceil(64);
        let mut words = vec![vec![0; stride * height]; layers];
        for y in 0..height {
            let row = &self.now[self.shape.index(pos(0, y as i64))..][..stride * 64];
            for (x, cells) in
                row.as_chunks::<64>().0.iter().enumerate().filter(|(_, cells)| **cells != [0; 64])
            {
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
