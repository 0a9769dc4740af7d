//! Controls that know nothing of worlds. They take their colours from egui's style, where the link
//! colour is the accent.

mod field;
mod input;
mod say;
mod slider;
mod styled;

pub use field::{InputForm, TextField, parse_optional};
pub use input::{dropped_files, pasted_text, shorten_huge_pastes};
pub use say::{Say, set_language};
pub use slider::Slider;
pub use styled::*;
