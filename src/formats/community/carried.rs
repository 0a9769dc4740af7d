//! The rule file that travels with a pattern, so that the pattern opens where there is no such
//! file.
//!
//! An RLE has it after its `!`, as Golly and LifeViewer expect. Where nothing but comments may
//! follow the cells, as in a macrocell file or between the boards of a history, each of its lines
//! stands behind [`COMMENT_MARK`].

use std::io::Write;

use crate::error::{OrWriteError, Result};
use crate::life::Rule;

pub const COMMENT_MARK: &str = "#@";

/// Writes the rule's file after an empty line, if the rule has a file to carry.
pub fn write_plainly(out: &mut dyn Write, rule: Rule) -> Result<()> {
    let Some(file) = rule.file_to_carry() else { return Ok(()) };
    write!(out, "\n{}", file.text_with_header()).or_write_error()
}

/// Writes the rule's file as comments, if the rule has a file to carry.
pub fn write_as_comments(out: &mut dyn Write, rule: Rule) -> Result<()> {
    let Some(file) = rule.file_to_carry() else { return Ok(()) };
    let text = file.text_with_header();
    text.lines().try_for_each(|line| writeln!(out, "{COMMENT_MARK}{line}")).or_write_error()
}
