//! What Vivarium writes into its own PNG, since pixels cannot tell one large cell from several
//! small ones.

use serde::{Deserialize, Serialize};

/// The note in a PNG's text chunk, as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureNote {
    /// The picture's width and height. A picture that was cropped or scaled since is read like any
    /// other.
    pub pixels: [u64; 2],
    /// The side of a cell, in pixels. Hexagons have none.
    pub cell: Option<usize>,
    /// The colour of dead cells.
    pub ground: [u8; 3],
}

impl PictureNote {
    /// The keyword of the PNG's text chunk.
    pub const KEYWORD: &str = "Vivarium";

    pub fn to_text(self) -> String {
        serde_json::json!(self).to_string()
    }

    /// Returns the picture's note, if it has one that matches its size.
    pub(super) fn of(picture: &png::Info) -> Option<Self> {
        let chunk =
            picture.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == Self::KEYWORD)?;
        let note: Self = serde_json::from_str(&chunk.text).ok()?;
        (note.pixels == [picture.width, picture.height].map(u64::from)).then_some(note)
    }
}
