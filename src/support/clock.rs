//! All access to the clock, so that a system with another source of time changes only this file.

// Outside a browser this is the standard library's.
pub use web_time::Instant;

/// Returns the date where the user is, as in `2009-11-30`.
pub fn today() -> String {
    jiff::ZonedDateTime::now().date().to_string()
}
