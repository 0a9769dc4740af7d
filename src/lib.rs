//! Two grid worlds: Life under any birth and survival rule, and a multi-species ecosystem.
//!
//! This is the core of the `vivarium` program: [`read`] worlds, [`World::advance`] them, and
//! [`write()`] them.
//!
//! ```
//! use vivarium::{Casella, Format};
//!
//! let mut worlds = vivarium::read("1 2\ngos 10 gat 5".as_bytes(), None)?;
//! worlds[0].advance(1)?;
//! assert_eq!(worlds[0].casella(0, 0), Some(Casella { e: "gos".into(), v: 7 }));
//!
//! let mut text = Vec::new();
//! vivarium::write(&mut text, &worlds, Format::Ecosystem)?;
//! assert_eq!(text, b"1 2\ngos 7 gat 7\n");
//! # Ok::<(), vivarium::Error>(())
//! ```

#![deny(unsafe_code)]
#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// Editing, undo and the library have no other user than the window, and a page has no command line.
#![cfg_attr(any(not(feature = "window"), target_family = "wasm"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "window")]
mod app;
mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod compare;
mod course;
#[cfg(feature = "window")]
mod document;
mod ecosystem;
mod error;
mod experiment;
mod export;
mod formats;
mod geometry;
mod judge;
mod library;
mod life;
mod render;
mod search;
mod support;
mod system;
#[cfg(test)]
mod test_support;
mod timeline;
mod words;
#[cfg(feature = "window")]
mod workspace;
mod world;

pub use api::{Error, read, write};
pub use ecosystem::Casella;
pub use formats::Format;
pub use life::Rule;
pub use world::World;

/// What this project's benchmarks and fuzz targets reach for. None of it is public API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "window")]
    pub use crate::app::App;
    pub use crate::check::{Checker, DueRun, Expectation, Finding, Lesson, StrayBoards};
    pub use crate::course::{Assignment, Gradebook, Practice, ReportFormat, Worksheet};
    #[cfg(feature = "window")]
    pub use crate::document::{Activity, Document};
    pub use crate::ecosystem::EcosystemRule;
    pub use crate::formats::{
        Link, LinkKind, WorldFile, in_own_layout, read, read_link, read_path, write_project,
    };
    pub use crate::judge::{Class, Program, Template};
    pub use crate::life::{RuleFile, Surface};
    pub use crate::support::progress::Progress;
    pub use crate::timeline::BoardSelection;
    pub use crate::words::Language;
}

/// The whole `vivarium` program, with the arguments of this process.
#[cfg(not(target_family = "wasm"))]
pub fn main() -> std::process::ExitCode {
    system::console::attach();
    #[cfg(feature = "window")]
    return cli::main(app::launch);
    #[cfg(not(feature = "window"))]
    cli::main(|_| Err(error::Error::Invalid(words::msg!("error-no-window"))))
}
