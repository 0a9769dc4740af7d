//! Plain pictures, which are cells and nothing else: a board as PNG and a run as a looping GIF.

use std::io::Write;

use super::encode::{self, Animation};
use super::figure::Image;
use super::look::{Look, check_gif, check_png};
use super::raster;
use super::shots::{Framing, Shots};
use crate::error::Result;
use crate::formats::PictureNote;
use crate::geometry::{Lattice, Rect, Size, Viewport, size};
use crate::render::{Palette, Rgb};
use crate::support::progress::Progress;
use crate::timeline::Run;
use crate::world::World;

/// A plain picture that is within the limits.
pub struct Picture {
    shots: Shots,
    look: Look,
    area: Rect,
    boards: u64,
    /// That of the first board, for the whole run.
    lattice: Lattice,
}

/// A picture's size, and how its cells are drawn at that size.
fn layout(lattice: Lattice, cells: Size, cell: u64) -> (Size, Lattice) {
    let hexagonal = raster::hexagonal_size(cells, cell).filter(|_| lattice == Lattice::Hexagonal);
    let square = size(cells.width.saturating_mul(cell), cells.height.saturating_mul(cell));
    hexagonal.map_or((square, Lattice::Square), |pixels| (pixels, lattice))
}

fn scan<P: Copy>(
    lattice: Lattice,
    board: (&World, Rect, usize),
    palette: Palette,
    pixel: impl Fn(Rgb) -> P,
    progress: &Progress,
    emit: impl FnMut(&[P]) -> Result<()>,
) -> Result<()> {
    match lattice {
        Lattice::Square => raster::scan(board, palette, pixel, progress, emit),
        Lattice::Hexagonal => raster::scan_hexagons(board, palette, pixel, progress, emit),
    }
}

impl Picture {
    /// The last board of the run.
    pub fn still(run: Run, look: Look, progress: &Progress) -> Result<Self> {
        Self::survey(Shots::new(run.only_last(), 1), look, progress, |pixels, _| check_png(pixels))
    }

    pub fn moving(run: Run, look: Look, progress: &Progress) -> Result<Self> {
        Self::survey(Shots::new(run, look.every), look, progress, check_gif)
    }

    /// Goes through the run to find a frame that holds all of it, and to refuse an absurd one.
    fn survey(
        mut shots: Shots,
        look: Look,
        progress: &Progress,
        check: fn(Size, u64) -> Result<()>,
    ) -> Result<Self> {
        let mut rehearsal = shots.rehearsal(progress)?;
        let mut framing = Framing::new(look.crop);
        let mut boards = 0;
        let mut first_lattice = None;
        while let Some(world) = rehearsal.next_board(progress)? {
            framing.add(world, world.extent());
            boards += 1;
            let (lattice, cells) =
                (*first_lattice.get_or_insert(world.lattice()), framing.so_far().size());
            check(
                layout(lattice, cells, look.cell_size_for(cells)).0,
                shots.least_count().max(boards),
            )?;
        }
        Ok(Self {
            shots,
            look,
            area: framing.finish()?,
            boards,
            lattice: first_lattice.unwrap_or_default(),
        })
    }

    pub fn boards(&self) -> u64 {
        self.boards
    }

    fn cell(&self) -> usize {
        self.look.cell_size_for(self.area.size()) as usize
    }

    pub fn write_png(self, out: &mut dyn Write, progress: &Progress) -> Result<()> {
        let board = (self.shots.world(), self.area, self.cell());
        let (pixels, lattice) = layout(self.lattice, self.area.size(), self.cell() as u64);
        let note = PictureNote {
            pixels: [pixels.width, pixels.height],
            cell: (lattice == Lattice::Square).then_some(self.cell()),
            ground: self.look.palette.ground,
        };
        encode::write_png(out, pixels, Some(note), progress, |sink| {
            scan(lattice, board, self.look.palette, |colour| colour, progress, sink)
        })
    }

    pub fn write_gif(mut self, out: &mut dyn Write, progress: &Progress) -> Result<()> {
        let (cell, palette) = (self.cell(), self.look.palette);
        let (pixels, lattice) = layout(self.lattice, self.area.size(), cell as u64);
        let mut animation = Animation::start(out, pixels, self.look.turns_per_second)?;
        let mut numbers = Vec::new();
        let mut done = 0;
        while let Some(world) = self.shots.next_board(progress)? {
            progress.report(done, self.boards);
            done += 1;
            let board = (world, self.area, cell);
            if world.rule().is_none_or(|rule| rule.has_own_looks()) {
                animation
                    .add(|sink| scan(lattice, board, palette, |colour| colour, progress, sink))?;
                continue;
            }
            // There are two colours, so there is no need to count them.
            numbers.clear();
            let keep = |line: &[u8]| {
                numbers.extend_from_slice(line);
                Ok(())
            };
            scan(
                lattice,
                board,
                palette,
                |colour| u8::from(colour != palette.ground),
                progress,
                keep,
            )?;
            animation.add_numbered(&[palette.ground, palette.live], &numbers)?;
        }
        animation.finish()
    }

    /// The first board at its true size, or smaller if that is longer than `longest_side`.
    pub fn preview(&self, longest_side: usize, progress: &Progress) -> Result<Image> {
        let (world, palette) = (self.shots.world(), self.look.palette);
        let mut view = Viewport::over(self.area, 0);
        while view.columns().max(view.rows()) > longest_side.max(2) {
            view = Viewport::over(self.area, view.shift + 1);
        }
        if view.shift > 0 {
            let rgba = palette
                .render(world, view, |[red, green, blue]| [red, green, blue, 255])
                .into_flattened();
            return Ok(Image { width: view.columns(), height: view.rows(), rgba });
        }
        let [width, height] = self.lattice.span(self.area.size());
        let cell = self.cell().min((longest_side as f64 / width.max(height)) as usize).max(1);
        let (pixels, lattice) = layout(self.lattice, self.area.size(), cell as u64);
        Image::scanned(pixels.width as usize, |sink| {
            scan(lattice, (world, self.area, cell), palette, |colour| colour, progress, sink)
        })
    }
}
