//! Plain pictures, which are cells and nothing else: a board as PNG and a run as a looping GIF.

use std::io::Write;

use super::encode::{self, Animation};
use super::figure::Image;
use super::look::{Look, check_gif, check_png};
use super::raster;
use super::shots::{Framing, Shots};
use crate::error::Result;
use crate::geometry::{Rect, Size, Viewport};
use crate::progress::Progress;
use crate::timeline::Run;

/// A plain picture that is within the limits.
pub struct Picture {
    shots: Shots,
    look: Look,
    area: Rect,
    boards: u64,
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
    fn survey(mut shots: Shots, look: Look, progress: &Progress, check: fn(Size, u64) -> Result<()>) -> Result<Self> {
        let mut rehearsal = shots.rehearsal(progress)?;
        let mut framing = Framing::new(look.crop);
        let mut boards = 0;
        while let Some(world) = rehearsal.next_board(progress)? {
            framing.add(world, world.extent());
            boards += 1;
            check(look.pixels_for(framing.so_far().size()), shots.least_count().max(boards))?;
        }
        Ok(Self { shots, look, area: framing.finish()?, boards })
    }

    pub fn boards(&self) -> u64 {
        self.boards
    }

    fn cell(&self) -> usize {
        self.look.cell_size_for(self.area.size()) as usize
    }

    pub fn write_png(self, out: &mut dyn Write, progress: &Progress) -> Result<()> {
        let board = (self.shots.world(), self.area, self.cell());
        encode::write_png(out, self.look.pixels_for(self.area.size()), progress, |sink| {
            raster::scan(board, self.look.palette, |colour| colour, progress, sink)
        })
    }

    pub fn write_gif(mut self, out: &mut dyn Write, progress: &Progress) -> Result<()> {
        let (cell, palette) = (self.cell(), self.look.palette);
        let mut animation = Animation::start(out, self.look.pixels_for(self.area.size()), self.look.turns_per_second)?;
        let mut numbers = Vec::new();
        let mut done = 0;
        while let Some(world) = self.shots.next_board(progress)? {
            progress.report(done, self.boards);
            done += 1;
            let board = (world, self.area, cell);
            if world.ecosystem().is_some() {
                animation.add(|sink| raster::scan(board, palette, |colour| colour, progress, sink))?;
                continue;
            }
            // Life has two colours, so there is no need to count them.
            numbers.clear();
            let keep = |line: &[u8]| {
                numbers.extend_from_slice(line);
                Ok(())
            };
            raster::scan(board, palette, |colour| u8::from(colour != palette.ground), progress, keep)?;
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
            let rgba = palette.render(world, view, |[red, green, blue]| [red, green, blue, 255]).into_flattened();
            return Ok(Image { width: view.columns(), height: view.rows(), rgba });
        }
        let cell = self.cell().min(longest_side / view.columns().max(view.rows())).max(1);
        Image::scanned(view.columns() * cell, |sink| {
            raster::scan((world, self.area, cell), palette, |colour| colour, progress, sink)
        })
    }
}
