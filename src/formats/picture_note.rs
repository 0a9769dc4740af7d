//! What Vivarium writes into its own PNG, since pixels cannot tell one large cell from several
//! small ones.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PictureNote {
    /// The width and the height. A picture that was cropped or scaled since is read like any other.
    pub pixels: [u64; 2],
    /// The side of a cell. Hexagons have none.
    pub cell: Option<usize>,
    /// The colour of dead cells.
    pub ground: [u8; 3],
}

impl PictureNote {
    /// That of the PNG's text chunk.
    pub const KEYWORD: &str = "Vivarium";

    pub fn to_text(self) -> String {
        serde_json::json!(self).to_string()
    }

    pub(super) fn of(picture: &png::Info) -> Option<Self> {
        let chunk =
            picture.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == Self::KEYWORD)?;
        let note: Self = serde_json::from_str(&chunk.text).ok()?;
        (note.pixels == [picture.width, picture.height].map(u64::from)).then_some(note)
    }
}
