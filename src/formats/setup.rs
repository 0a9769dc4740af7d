//! What only a project file keeps: edits at their turns, the species' colours, the random settings
//! and the view.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::ecosystem::SpeciesTable;
use crate::geometry::Pos;
use crate::world::Entry;

/// What became of a case after its start. A turn before the start stands for the start.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// In order of turn, all after the start, which holds its own edits already.
    pub edits: Vec<Entry>,
    pub shown: u64,
    pub furthest: u64,
    /// The seed that made the start, unless that has been drawn on since.
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Order, colours and weights. It is empty for a text file, and may name species that have no
    /// cell.
    pub species: SpeciesTable,
    pub random: RandomSettings,
    pub view: View,
    /// Only a recovery file has one. Whoever opens it as a project must ignore it.
    pub home: Option<SaveTarget>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RandomSettings {
    pub probability: f64,
    pub lives: RangeInclusive<u32>,
    /// Without one, every fill takes a new seed.
    pub seed: Option<u64>,
}

impl Default for RandomSettings {
    fn default() -> Self {
        Self { probability: 0.3, lives: 0..=99, seed: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// Counted from 0.
    pub case: usize,
    /// Without one, the whole board is in view.
    pub camera: Option<CameraPlace>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CameraPlace {
    /// The middle of the view is this cell's corner plus `fraction`, so that it is exact at any
    /// distance.
    pub centre: Pos,
    pub fraction: [f64; 2],
    /// Points to a cell.
    pub zoom: f64,
}

/// The file to which a document is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveTarget {
    pub path: PathBuf,
    pub is_project: bool,
    /// What the file held when it was last read or written, if that is known.
    pub stamp: Option<Stamp>,
}

/// Tells whether a file's bytes have changed, whatever its dates say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub length: u64,
    pub crc: u32,
}
