//! Cells as squares of pixels, one line at a time. An ecosystem's lives are written in them where they fit.

use crate::error::Result;
use crate::geometry::{Rect, Viewport, pos};
use crate::progress::Progress;
use crate::render::{Palette, Rgb, ink_on};
use crate::world::World;

/// Five columns by seven rows; the highest of the five bits is the left column.
const DIGITS: [[u8; 7]; 10] = [
    [14, 17, 17, 17, 17, 17, 14],
    [4, 12, 4, 4, 4, 4, 14],
    [14, 17, 1, 2, 4, 8, 31],
    [30, 1, 1, 14, 1, 1, 30],
    [2, 6, 10, 18, 31, 2, 2],
    [31, 16, 30, 1, 1, 17, 14],
    [6, 8, 16, 30, 17, 17, 14],
    [31, 1, 2, 4, 8, 8, 8],
    [14, 17, 17, 14, 17, 17, 14],
    [14, 17, 17, 15, 1, 2, 12],
];
/// A digit and the space after it.
const ADVANCE: usize = 6;
const LEAST_CELL_FOR_LIVES: usize = 24;
/// Cells rendered at a time.
const BAND: u64 = 1 << 20;

/// Gives `emit` each line of pixels of `area`, from the top. `pixel` turns a colour into whatever the caller stores.
pub fn scan<P: Copy>(
    (world, area, cell): (&World, Rect, usize),
    palette: Palette,
    pixel: impl Fn(Rgb) -> P,
    progress: &Progress,
    mut emit: impl FnMut(&[P]) -> Result<()>,
) -> Result<()> {
    // One size of digit for the whole board, and for the whole run, since the ceiling stays.
    let labelled = world.ecosystem().filter(|_| cell >= LEAST_CELL_FOR_LIVES).and_then(|ecosystem| {
        let scale = (cell / 20).min((cell - 2) / (ecosystem.ceiling().to_string().len() * ADVANCE));
        (scale > 0).then(|| (ecosystem, scale, [[0; 3], [255; 3]].map(&pixel)))
    });
    let band_rows = (BAND / area.size().width).max(1);
    for top in (area.top..area.bottom).step_by(band_rows as usize) {
        progress.check()?;
        let view = Viewport::over(Rect { top, bottom: area.bottom.min(top + band_rows as i64), ..area }, 0);
        for (row, y) in palette.render(world, view, &pixel).chunks(view.columns()).zip(top..) {
            let plain: Vec<P> = row.iter().flat_map(|&colour| std::iter::repeat_n(colour, cell)).collect();
            let Some((ecosystem, scale, inks)) = labelled else {
                (0..cell).try_for_each(|_| emit(&plain))?;
                continue;
            };
            let labels = (area.left..area.right).map(|x| {
                let found = ecosystem.get(pos(x, y))?;
                let ground = palette.of_life(
                    ecosystem.table().list()[usize::from(found.species)].colour,
                    found.life,
                    ecosystem.ceiling(),
                );
                Some((found.life.to_string(), inks[usize::from(ink_on(ground) != [0; 3])]))
            });
            let labels: Vec<_> = labels.collect();
            for offset in 0..cell {
                let mut line = plain.clone();
                let glyph_row =
                    offset.checked_sub((cell - 7 * scale) / 2).map(|down| down / scale).filter(|&row| row < 7);
                for (square, label) in line.chunks_mut(cell).zip(&labels) {
                    if let Some((glyph_row, (digits, ink))) = glyph_row.zip(label.as_ref()) {
                        write_digits(square, digits, glyph_row, scale, *ink);
                    }
                }
                emit(&line)?;
            }
        }
    }
    Ok(())
}

/// One row of a number, centred in one line of a cell.
fn write_digits<P: Copy>(square: &mut [P], digits: &str, glyph_row: usize, scale: usize, ink: P) {
    let left = (square.len() - (digits.len() * ADVANCE - 1) * scale) / 2;
    for (index, digit) in digits.bytes().enumerate() {
        for column in (0..5).filter(|column| DIGITS[usize::from(digit - b'0')][glyph_row] & 16 >> column != 0) {
            square[left + (index * ADVANCE + column) * scale..][..scale].fill(ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_life_is_written_in_the_middle_of_a_large_cell_only() {
        let ink = |cell| {
            let (board, mut lines) = (crate::testing::world("1 1\na 1"), Vec::new());
            let emit = |line: &[bool]| {
                lines.push((0..cell).filter(|&x| line[x]).collect::<Vec<_>>());
                Ok(())
            };
            scan(
                (&board, board.extent(), cell),
                Palette::LIGHT,
                |colour| colour == [255; 3],
                &Progress::default(),
                emit,
            )
            .unwrap();
            lines
        };
        assert!(ink(23).concat().is_empty());
        assert_eq!(ink(25)[8..17], [&[][..], &[12], &[11, 12], &[12], &[12], &[12], &[12], &[11, 12, 13], &[]]);
    }
}
