//! Counts a project's records while its lines are read, so that a flood is refused as soon as it
//! passes a limit.

use super::budget::ProjectBudget;
use crate::error::{Error, Result};
use crate::geometry::Rect;
use crate::words::msg;
use crate::world::WorldChange;

/// A record takes several times the room of its text. The longest log of edits stays below both
/// limits.
const MAX_OBJECTS: usize = 3_000_000;
const MAX_ARRAYS: usize = 8_000_000;
/// The brackets that are open inside an edit: the project, its cases, one case, its edits, and the
/// edit.
const IN_AN_EDIT: &[u8] = b"{[{[{";
const IN_A_PAINTED_AREA: &[u8] = b"{[{[{[[";

/// Counts the objects and arrays of JSON, without parsing it.
#[derive(Default)]
pub struct RecordCounter {
    objects: usize,
    arrays: usize,
    /// The brackets that are open.
    open: Vec<u8>,
    /// The least that the edits so far will take.
    budget: ProjectBudget,
}

impl RecordCounter {
    /// Counts one line. In JSON, no string goes on in the next line.
    pub fn count(&mut self, line: &str) -> Result<()> {
        let mut rest = line.as_bytes();
        while let Some((&byte, after)) = rest.split_first() {
            rest = after;
            match byte {
                b'"' => rest = after_string(rest),
                b'{' | b'[' => self.enter(byte)?,
                b'}' | b']' => drop(self.open.pop()),
                _ => {}
            }
        }
        Ok(())
    }

    /// Counts an opening bracket. One that begins an edit or a painted area is also charged to the
    /// budget.
    fn enter(&mut self, bracket: u8) -> Result<()> {
        self.open.push(bracket);
        self.objects += usize::from(bracket == b'{');
        self.arrays += usize::from(bracket == b'[');
        if self.objects > MAX_OBJECTS || self.arrays > MAX_ARRAYS {
            let limit =
                msg!("project-too-many-records", objects = MAX_OBJECTS, arrays = MAX_ARRAYS);
            return Err(Error::Limit(limit));
        }
        match self.open.as_slice() {
            IN_AN_EDIT => self.budget.add_edit_bytes(WorldChange::MIN_BYTES),
            IN_A_PAINTED_AREA => self.budget.add_edit_bytes(size_of::<Rect>()),
            _ => Ok(()),
        }
    }
}

/// Returns what follows a string. `text` begins just after the string's opening quote.
fn after_string(mut text: &[u8]) -> &[u8] {
    while let Some(index) = memchr::memchr2(b'"', b'\\', text) {
        if text[index] == b'"' {
            return &text[index + 1..];
        }
        text = text.get(index + 2..).unwrap_or_default();
    }
    &[]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_edits_is_refused_at_the_edit_that_passes_the_limit() {
        let mut counter = RecordCounter::default();
        counter.count(r#"{"name": "{[\"{[", "cases": [{"edits": ["#).unwrap();
        let edit = r#"{"turn": 1, "kind": "paint", "areas": [[0, 0, 1, 1]], "alive": true},"#;
        let taken = (0..MAX_OBJECTS).take_while(|_| counter.count(edit).is_ok()).count();
        assert_eq!(taken, (192 << 20) / 160);
    }
}
