//! Cells as squares of pixels, one line at a time. An ecosystem's lives are written in them where
//! they fit.

use super::figure::Digits;
use crate::error::Result;
use crate::geometry::{Lattice, Pos, Rect, Size, Viewport, pos, size};
use crate::render::{Palette, Rgb, ink_on, mix};
use crate::support::progress::Progress;
use crate::world::World;

const LEAST_CELL_FOR_LIVES: usize = 24;
const LEAST_DIGIT_WIDTH: usize = 5;
/// Cells rendered at a time.
const BAND: u64 = 1 << 20;

struct Label {
    digits: String,
    ground: Rgb,
    ink: Rgb,
}

/// Smaller cells have no room for a hexagon's corners, and stay squares.
const LEAST_HEXAGON: u64 = 4;

/// The size of a picture of hexagons, if `cell` is large enough for one.
pub fn hexagonal_size(cells: Size, cell: u64) -> Option<Size> {
    let [width, height] =
        Lattice::Hexagonal.span(cells).map(|side| (side * cell as f64).ceil() as u64);
    (cell >= LEAST_HEXAGON).then_some(size(width, height))
}

/// Like [`scan`], for a picture of [`hexagonal_size`].
pub fn scan_hexagons<P: Copy>(
    (world, area, cell): (&World, Rect, usize),
    palette: Palette,
    pixel: impl Fn(Rgb) -> P,
    progress: &Progress,
    mut emit: impl FnMut(&[P]) -> Result<()>,
) -> Result<()> {
    let (lattice, cells) = (Lattice::Hexagonal, Rect::at_origin(area.size()));
    let pixels = hexagonal_size(area.size(), cell as u64).unwrap_or(size(0, 0));
    let [first_x, first_y] = lattice.middle_of(pos(0, 0), area.size());
    let mut band = (Rect::default(), Vec::new());
    for y in 0..pixels.height {
        progress.check()?;
        let cell_at = |x: u64| {
            let page = [
                (x as f64 + 0.5) / cell as f64 - first_x,
                (y as f64 + 0.5) / cell as f64 - first_y,
            ];
            lattice.cell_at(lattice.cells_from_page(page).map(|part| part + 0.5))
        };
        // A line of pixels crosses two rows at most.
        let row = cell_at(0).y;
        let wanted = Rect { top: row - 1, bottom: row + 2, ..cells };
        if band.0 != wanted {
            band = (
                wanted,
                palette.render(world, Viewport::over(wanted.moved(area.corner()), 0), &pixel),
            );
        }
        let colour = |at: Pos| match cells.contains(at) {
            true => band.1[((at.y - wanted.top) * cells.right + at.x) as usize],
            false => pixel(palette.ground),
        };
        emit(&(0..pixels.width).map(cell_at).map(colour).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// Gives `emit` each line of pixels of `area`, from the top. `pixel` turns a colour into whatever
/// the caller stores.
pub fn scan<P: Copy>(
    (world, area, cell): (&World, Rect, usize),
    palette: Palette,
    pixel: impl Fn(Rgb) -> P,
    progress: &Progress,
    mut emit: impl FnMut(&[P]) -> Result<()>,
) -> Result<()> {
    // One size of digit for the whole board, and for the whole run, since the ceiling stays.
    let labelled =
        world.ecosystem().filter(|_| cell >= LEAST_CELL_FOR_LIVES).and_then(|ecosystem| {
            let width = (cell / 4).min((cell - cell / 12) / ecosystem.ceiling().to_string().len());
            (width >= LEAST_DIGIT_WIDTH).then(|| (ecosystem, Digits::new(width)))
        });
    let band_rows = (BAND / area.size().width).max(1);
    for top in (area.top..area.bottom).step_by(band_rows as usize) {
        progress.check()?;
        let view = Viewport::over(
            Rect { top, bottom: area.bottom.min(top + band_rows as i64), ..area },
            0,
        );
        for (row, y) in palette.render(world, view, &pixel).chunks(view.columns()).zip(top..) {
            let plain: Vec<P> =
                row.iter().flat_map(|&colour| std::iter::repeat_n(colour, cell)).collect();
            let Some((ecosystem, font)) = &labelled else {
                (0..cell).try_for_each(|_| emit(&plain))?;
                continue;
            };
            let label_at = |x| {
                let found = ecosystem.get(pos(x, y))?;
                let colour = ecosystem.table().list()[usize::from(found.species)].colour;
                let ground = palette.of_life(colour, found.life, ecosystem.ceiling());
                Some(Label { digits: found.life.to_string(), ground, ink: ink_on(ground) })
            };
            let labels: Vec<_> = (area.left..area.right).map(label_at).collect();
            for offset in 0..cell {
                let Some(row) =
                    offset.checked_sub((cell - font.height) / 2).filter(|&row| row < font.height)
                else {
                    emit(&plain)?;
                    continue;
                };
                let mut line = plain.clone();
                for (square, label) in line.chunks_mut(cell).zip(&labels) {
                    label.iter().for_each(|label| label.write_row(square, font, row, &pixel));
                }
                emit(&line)?;
            }
        }
    }
    Ok(())
}

impl Label {
    /// One row of the number, centred in one line of a cell.
    fn write_row<P>(&self, square: &mut [P], font: &Digits, row: usize, pixel: impl Fn(Rgb) -> P) {
        let left = square.len().saturating_sub(self.digits.len() * font.width) / 2;
        let coverage = self.digits.bytes().flat_map(|digit| font.coverage(digit - b'0', row));
        for (place, &share) in
            square[left..].iter_mut().zip(coverage).filter(|(_, share)| **share > 0)
        {
            *place = pixel(mix(self.ground, self.ink, share));
        }
    }
}
