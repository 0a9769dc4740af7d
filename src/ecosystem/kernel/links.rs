//! Which neighbours count for each cell. Species never change, so this is worked out once.
//!
//! Links never cross an edge, which lets the board be one flat array. A board with joined edges
//! gets a ring of *ghosts* instead: cells without links, each of which copies the cell at the
//! opposite edge after every turn.

use std::ops::Range;
use std::sync::Arc;

use super::lanes::RECIPROCALS;
use crate::ecosystem::{Ecosystem, EcosystemRule, SpeciesId};
use crate::support::simd::vectorized;

/// The places in a block, which is the unit that is stepped or skipped.
pub const BLOCK: usize = 512;

/// The bits of [`Links::sides`].
const ABOVE: u8 = 1;
const LEFT: u8 = 2;
const RIGHT: u8 = 4;
const BELOW: u8 = 8;
/// The bits of [`Links::corners`].
const ABOVE_LEFT: u8 = 1;
const ABOVE_RIGHT: u8 = 2;
const BELOW_LEFT: u8 = 4;
const BELOW_RIGHT: u8 = 8;
/// From this bit on, [`Links::sides`] holds the number of cells in the mean, the cell included.
pub const COUNT_SHIFT: u8 = 4;
/// The entry of [`Links::sides`] for a cell that no neighbour counts for.
pub const ALONE: u8 = 1 << COUNT_SHIFT;

/// The links of one board. A *place* is an index into the flat array, which has the ghosts too.
#[derive(Default)]
pub struct Links {
    /// The species, width, rule and edges of the board that the links were made for.
    species: Arc<Vec<SpeciesId>>,
    width: usize,
    rule: EcosystemRule,
    wraps: bool,
    /// For each place, which side neighbours count and how many cells are in its mean.
    pub sides: Vec<u8>,
    /// For each place, which corner neighbours count. It is empty unless the rule has diagonals.
    pub corners: Vec<u8>,
    /// For each place, its entry of [`RECIPROCALS`].
    pub reciprocals: Vec<u16>,
    /// The place of each ghost, and of the cell that it copies.
    pub ghosts: Vec<(u32, u32)>,
}

impl Links {
    /// The distance from a place to the place below it.
    pub fn stride(&self) -> usize {
        self.width + 2 * usize::from(self.wraps)
    }

    /// How many blocks away a place's neighbours can lie.
    pub fn reach(&self) -> usize {
        (self.stride() + 1).div_ceil(BLOCK)
    }

    /// The places that a buffer has before and after the board. They let the first and last rows
    /// load neighbours, which their links then mask.
    pub fn margin(&self) -> usize {
        self.reach() * BLOCK
    }

    /// The length of a buffer: whole blocks for the board, and a margin at each end.
    pub fn buffer_length(&self) -> usize {
        self.sides.len().next_multiple_of(BLOCK) + 2 * self.margin()
    }

    /// Lists the stretches of cells that no ghost interrupts, each with the place of its first cell.
    pub fn stretches(&self) -> impl Iterator<Item = (Range<usize>, usize)> {
        let cells = self.species.len();
        let length = if self.wraps { self.width } else { cells };
        (0..cells / length).map(move |row| {
            let place = if self.wraps { (row + 1) * self.stride() + 1 } else { 0 };
            (row * length..(row + 1) * length, place)
        })
    }

    /// Works the links out, unless they were made for this board already.
    pub fn update(&mut self, ecosystem: &Ecosystem) {
        let Ecosystem { ref species, width, rule, wraps, .. } = *ecosystem;
        if Arc::ptr_eq(&self.species, species)
            && (self.width, self.rule, self.wraps) == (width, rule, wraps)
        {
            return;
        }
        self.species = species.clone();
        self.width = width;
        self.rule = rule;
        self.wraps = wraps;
        self.ghosts.clear();
        let ringed = wraps.then(|| self.add_ghosts());
        vectorized(
            #[inline(always)]
            || {
                self.link(ringed.as_ref().unwrap_or(species));
                self.count();
            },
        );
    }

    /// Lists the ghosts, and returns the species of every place.
    fn add_ghosts(&mut self) -> Vec<SpeciesId> {
        let width = self.width;
        let height = self.species.len() / width;
        let stride = self.stride();
        let mut ringed = vec![0; stride * (height + 2)];
        for (cells, place) in self.stretches() {
            ringed[place..][..width].copy_from_slice(&self.species[cells]);
        }
        let of_rows = [0, height + 1].into_iter().flat_map(|y| (0..stride).map(move |x| (x, y)));
        let of_columns = (1..=height).flat_map(|y| [(0, y), (width + 1, y)]);
        for (x, y) in of_rows.chain(of_columns) {
            let ghost = y * stride + x;
            let source = ((y + height - 1) % height + 1) * stride + (x + width - 1) % width + 1;
            ringed[ghost] = ringed[source];
            self.ghosts.push((ghost as u32, source as u32));
        }
        ringed
    }

    /// Sets the bits of the neighbours that count. `species` has an entry for every place.
    #[inline(always)]
    fn link(&mut self, species: &[SpeciesId]) {
        let stride = self.stride();
        let Self { sides, corners, ghosts, rule, .. } = self;
        let link_pairs = |links: &mut [u8], distance: usize, [back, forward]: [u8; 2]| {
            let Some(later) = species.get(distance..) else { return };
            for (first, bit) in [(0, forward), (distance, back)] {
                let counts = species.iter().zip(later).map(|(a, b)| (a != b) | rule.same_species);
                for (links, counts) in links[first..].iter_mut().zip(counts) {
                    *links |= u8::from(counts) * bit;
                }
            }
        };
        // In the flat array, the end of a row touches the start of the next.
        let cut_edges = |links: &mut [u8], [leftwards, rightwards]: [u8; 2]| {
            for row in links.chunks_exact_mut(stride) {
                row[0] &= !leftwards;
                row[stride - 1] &= !rightwards;
            }
            for &(ghost, _) in ghosts.iter() {
                links[ghost as usize] = 0;
            }
        };
        sides.clear();
        sides.resize(species.len(), 0);
        link_pairs(sides, stride, [ABOVE, BELOW]);
        link_pairs(sides, 1, [LEFT, RIGHT]);
        cut_edges(sides, [LEFT, RIGHT]);
        corners.clear();
        if rule.diagonals {
            corners.resize(species.len(), 0);
            link_pairs(corners, stride + 1, [ABOVE_LEFT, BELOW_RIGHT]);
            link_pairs(corners, stride - 1, [ABOVE_RIGHT, BELOW_LEFT]);
            cut_edges(corners, [ABOVE_LEFT | BELOW_LEFT, ABOVE_RIGHT | BELOW_RIGHT]);
        }
    }

    /// Counts the cells in each mean, and looks up the reciprocals of the counts.
    #[inline(always)]
    fn count(&mut self) {
        for sides in &mut self.sides {
            *sides += (1 + sides.count_ones() as u8) << COUNT_SHIFT;
        }
        for (sides, corners) in self.sides.iter_mut().zip(&self.corners) {
            *sides += (corners.count_ones() as u8) << COUNT_SHIFT;
        }
        let reciprocal = |sides: &u8| RECIPROCALS[usize::from(sides >> COUNT_SHIFT)];
        self.reciprocals.clear();
        self.reciprocals.extend(self.sides.iter().map(reciprocal));
    }
}
