//! A board that is written on one line, which does not say where its rows end.

use super::{Case, Format, ReadOptions, Readings, WorldFile};
use crate::error::{Error, Result};
use crate::geometry::{Size, size};
use crate::life::{Board, Life, bits_at};
use crate::words::msg;
use crate::world::{Model, World};

/// A longer line is more likely a whole board than one row.
pub const LONGEST_LONE_ROW: u64 = 200;
/// How many shapes the window offers for such a line, besides the one row.
const OFFERED_SHAPES: usize = 7;

/// Cuts a board of one row into the rows of `asked`, if that has as many cells, or else into a
/// square. Other boards are unchanged.
pub fn folded(board: Board, asked: Option<Size>) -> Board {
    let side = board.size().width.isqrt();
    let fits =
        |shape: &Size| board.size().height == 1 && shape.cell_count() == board.size().cell_count();
    let Some(shape) = asked.into_iter().chain([size(side, side)]).find(fits) else { return board };
    let words = vec![0; (shape.width.div_ceil(64) * shape.height) as usize];
    let mut rows = Board::from_words(shape.width as usize, words);
    rows.rewrite(rows.area(), |at, _, _| bits_at(board.row(0), at.y * shape.width as i64 + at.x));
    rows
}

/// Refuses a long row that nothing calls a row, and offers the shapes that it may have.
pub fn ask_for_size(name: &str, file: WorldFile, options: &ReadOptions) -> Result<Readings> {
    let (cells, height) = file.cases[0].world.size();
    // A frame says where a row ends, just as a size does.
    let is_lone = height == 1 && file.is_unsized && file.style.format != Format::Framed;
    let is_long = is_lone && cells > LONGEST_LONE_ROW;
    let is_meant = options.from.is_some() || options.size.is_some_and(|size| size.width >= cells);
    let row = match file.cases[0].world.model() {
        Model::Life(life) if is_long && !is_meant => life.to_board()?,
        Model::Life(_) | Model::Ecosystem(_) => return Ok(Readings::One(file)),
    };
    let heights = (2..=cells.isqrt()).rev().filter(|&height| cells.is_multiple_of(height));
    let shapes =
        heights.flat_map(|height| [size(cells / height, height), size(height, cells / height)]);
    let mut choices = Vec::new();
    for shape in shapes.take(OFFERED_SHAPES) {
        let case = Case::of(World::from_life(Life::bounded(folded(row.clone(), Some(shape)))));
        let file = WorldFile { is_foreign: true, ..WorldFile::new(Format::Grid, vec![case]) };
        choices.push((msg!("finding-choice-rows", rows = shape.height), file));
    }
    choices.push((msg!("finding-choice-rows", rows = 1), file));
    let problem = msg!("finding-lone-line", cells);
    Ok(Readings::Several {
        refusal: Error::Invalid(msg!("finding-in-file", file = name, problem)),
        choices,
    })
}
