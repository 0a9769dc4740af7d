//! Controls that know nothing of worlds. They take their colours from egui's style, where the link
//! colour is the accent.

mod field;
mod input;
mod pieces;
mod say;

pub use field::{Field, Form};
pub use input::{dropped_files, pasted_text, shorten_huge_pastes};
pub use pieces::*;
pub use say::{Say, speak};
