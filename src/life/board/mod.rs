//! How cells are held. Nothing here knows a rule or takes a turn.
//!
//! A world has one [`Layer`] of bits for two states, and [more](layers) for more states. Within
//! [`Edges`] a layer is a [`Board`]. On the plane and in a [`Tube`] it is a [`plane::Plane`].

mod bit_board;
mod edges;
mod layer;
pub mod layers;
pub mod plane;
mod surface;

pub use bit_board::{Board, MAX_SIDE, bits_at, low_bits};
pub use edges::{Edges, Tube, klein_shift};
pub use layer::Layer;
pub use surface::{RequestedEdges, Surface};
