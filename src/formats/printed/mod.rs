//! How people and their programs print a row of cells. Opening, pasting and `check` all read rows
//! through here.
//!
//! Nothing fixes such a print, so the method is general: take away what is not cells (colour codes,
//! labels, ruled lines, the brackets of a list), cut what is left in each of a few ways, and see
//! which way gives rows of just two symbols.

mod cutting;
mod decoration;
mod symbols;

pub use cutting::Cutting;
pub use decoration::{after_label, is_ruled, plain, rows_of_list};
pub use symbols::{SymbolBias, leaning, normalised, which_is_alive};
