//! Draws the cells of a plain picture as squares or hexagons, one line of pixels at a time. An
//! ecosystem's lives are written in the squares where they fit.

use super::figure::DigitBitmaps;
use super::options::PictureOptions;
use super::sampler::Side;
use crate::ecosystem::Ecosystem;
use crate::error::Result;
use crate::geometry::{Lattice, Pos, Rect, Size, Viewport, pos, size};
use crate::render::{Colouring, Look, Palette, Rgb, ink_on, mix};
use crate::support::progress::Progress;
use crate::world::Model;

/// A cell of fewer pixels has no room for its life.
const MIN_LABELLED_CELL: usize = 24;
/// A digit of fewer pixels cannot be read.
const MIN_DIGIT_WIDTH: usize = 5;
/// A cell of fewer pixels has no room for a hexagon's corners, and stays a square.
const MIN_HEXAGON: u64 = 4;
/// How many cells are rendered at a time.
const BAND_CELLS: u64 = 1 << 20;

/// How an area of a board is turned into pixels.
pub struct Raster {
    pub area: Rect,
    /// The width of a cell, in pixels.
    pub cell: usize,
    /// The shape in which cells are drawn.
    pub lattice: Lattice,
    pub palette: Palette,
    colouring: Colouring,
    /// The size of the whole picture.
    pub pixels: Size,
}

impl Raster {
    /// Plans a picture with cells `cell` pixels wide. Hexagons that are too small become squares.
    pub fn new(area: Rect, cell: u64, lattice: Lattice, options: PictureOptions) -> Self {
        let PictureOptions { palette, colouring, .. } = options;
        let lattice = if cell < MIN_HEXAGON { Lattice::Square } else { lattice };
        let cells = area.size();
        let [width, height] = match lattice {
            Lattice::Square => [cells.width, cells.height].map(|side| side.saturating_mul(cell)),
            Lattice::Hexagonal => {
                lattice.page_size(cells).map(|side| (side * cell as f64).ceil() as u64)
            }
        };
        Self { area, cell: cell as usize, lattice, palette, colouring, pixels: size(width, height) }
    }

    /// Gives `emit` each line of pixels, from the top. `pixel` turns a colour into whatever the
    /// caller stores.
    pub fn scan<P: Copy>(
        &self,
        side: &Side,
        pixel: impl Fn(Rgb) -> P,
        progress: &Progress,
        emit: impl FnMut(&[P]) -> Result<()>,
    ) -> Result<()> {
        match self.lattice {
            Lattice::Square => self.scan_squares(side, pixel, progress, emit),
            Lattice::Hexagonal => self.scan_hexagons(side, pixel, progress, emit),
        }
    }

    fn scan_hexagons<P: Copy>(
        &self,
        side: &Side,
        pixel: impl Fn(Rgb) -> P,
        progress: &Progress,
        mut emit: impl FnMut(&[P]) -> Result<()>,
    ) -> Result<()> {
        let Self { area, cell, palette, pixels, .. } = *self;
        let lattice = Lattice::Hexagonal;
        let cells = Rect::at_origin(area.size());
        let [first_x, first_y] = lattice.middle_of(pos(0, 0), area.size());
        let in_cells = |pixel: u64| (pixel as f64 + 0.5) / cell as f64;
        let mut band = Rect::default();
        let mut band_colours = Vec::new();
        for y in 0..pixels.height {
            progress.check()?;
            let cell_at = |x: u64| {
                let on_page = [in_cells(x) - first_x, in_cells(y) - first_y];
                lattice.cell_at(lattice.cells_from_page(on_page).map(|part| part + 0.5))
            };
            // A line of pixels crosses two rows at most.
            let row = cell_at(0).y;
            let needed = Rect { top: row - 1, bottom: row + 2, ..cells };
            if band != needed {
                band = needed;
                let view = Viewport::covering(band.moved(area.top_left()), 0);
                band_colours = palette.render(&side.world, view, &pixel);
            }
            let colour_of = |at: Pos| {
                if cells.contains(at) {
                    band_colours[((at.y - band.top) * cells.right + at.x) as usize]
                } else {
                    pixel(palette.ground)
                }
            };
            emit(&(0..pixels.width).map(cell_at).map(colour_of).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    fn scan_squares<P: Copy>(
        &self,
        side: &Side,
        pixel: impl Fn(Rgb) -> P,
        progress: &Progress,
        mut emit: impl FnMut(&[P]) -> Result<()>,
    ) -> Result<()> {
        let Self { area, cell, palette, .. } = *self;
        let look = side.look(self.colouring);
        let labelling = match side.world.model() {
            Model::Life(_) => None,
            Model::Ecosystem(ecosystem) => self.digits_for(ecosystem).map(|font| (ecosystem, font)),
        };
        let band_rows = (BAND_CELLS / area.size().width).max(1);
        for top in (area.top..area.bottom).step_by(band_rows as usize) {
            progress.check()?;
            let bottom = area.bottom.min(top + band_rows as i64);
            let view = Viewport::covering(Rect { top, bottom, ..area }, 0);
            let colours = palette.render_as(look, &side.world, view, &pixel);
            for (row, y) in colours.chunks(view.columns()).zip(top..) {
                let plain: Vec<P> =
                    row.iter().flat_map(|&colour| std::iter::repeat_n(colour, cell)).collect();
                let Some((ecosystem, font)) = &labelling else {
                    (0..cell).try_for_each(|_| emit(&plain))?;
                    continue;
                };
                let label_at = |x| LifeLabel::of(ecosystem, pos(x, y), look, palette);
                let labels: Vec<_> = (area.left..area.right).map(label_at).collect();
                let text_top = (cell - font.height) / 2;
                for offset in 0..cell {
                    if !(text_top..text_top + font.height).contains(&offset) {
                        emit(&plain)?;
                        continue;
                    }
                    let mut line = plain.clone();
                    for (square, label) in line.chunks_mut(cell).zip(&labels) {
                        if let Some(label) = label {
                            label.write_row(square, font, offset - text_top, &pixel);
                        }
                    }
                    emit(&line)?;
                }
            }
        }
        Ok(())
    }

    /// Returns digits with which every life fits in a cell, unless they would be too small. Their
    /// size is the same for a whole run, since the ceiling of an ecosystem stays.
    fn digits_for(&self, ecosystem: &Ecosystem) -> Option<DigitBitmaps> {
        if self.cell < MIN_LABELLED_CELL {
            return None;
        }
        let text_width = self.cell - self.cell / 12;
        let width = (self.cell / 4).min(text_width / ecosystem.life_ceiling().to_string().len());
        (width >= MIN_DIGIT_WIDTH).then(|| DigitBitmaps::new(width))
    }
}

/// The life that is written in one cell.
struct LifeLabel {
    digits: String,
    ground: Rgb,
    ink: Rgb,
}

impl LifeLabel {
    fn of(ecosystem: &Ecosystem, at: Pos, look: Look, palette: Palette) -> Option<Self> {
        let individual = ecosystem.get(at)?;
        let ground = look.colour_at(palette, ecosystem, at)?;
        Some(Self { digits: individual.life.to_string(), ground, ink: ink_on(ground) })
    }

    /// Paints one row of the number's pixels in the middle of `line`, which is one cell wide.
    fn write_row<P>(
        &self,
        line: &mut [P],
        font: &DigitBitmaps,
        row: usize,
        pixel: impl Fn(Rgb) -> P,
    ) {
        let left = line.len().saturating_sub(self.digits.len() * font.width) / 2;
        let coverage = self.digits.bytes().flat_map(|digit| font.coverage(digit - b'0', row));
        for (target, &share) in line[left..].iter_mut().zip(coverage) {
            if share > 0 {
                *target = pixel(mix(self.ground, self.ink, share));
            }
        }
    }
}
