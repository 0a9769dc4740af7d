//! The engines for two-state rules over the nearest cells. They hold a bit for each cell, and all
//! work out a turn with the same [`logic`].

mod active_tiles;
mod compiled_rule;
mod growing_box;
mod kernel;
mod leaves;
pub mod logic;
mod ranges;
mod small_worlds;
mod square;
mod tube;
mod twisted_edges;

pub use active_tiles::ActiveTiles;
pub use compiled_rule::CompiledRule;
pub use growing_box::GrowingBox;
pub use kernel::BitKernel;
pub use small_worlds::SmallWorlds;
pub use tube::TubeEngine;
pub use twisted_edges::TwistedEdges;
