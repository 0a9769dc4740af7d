//! Small helpers that any layer may use. None of them knows about worlds.

pub mod clock;
pub mod progress;
pub mod simd;
pub mod task;
pub mod text;
pub mod threads;
pub mod typed_numbers;
