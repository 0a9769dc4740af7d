//! The workspace as a window would use it.
//!
//! Work on other threads takes effect only in `poll`. So whatever a test asks for before it waits
//! finds that work still in flight, however fast the machine is.

mod classes;
mod closing;
mod editing;
mod harness;
mod marking;
mod model;
mod plotting;
mod recovery;
mod round_trip;
mod rule_files;
mod saving;
mod watch;
