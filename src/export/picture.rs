//! A board as PNG and a run as a looping GIF, in the canvas's colours.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, Write};

use super::raster;
use crate::error::{Error, Result, Written};
use crate::geometry::{Rect, Size, pos, size};
use crate::progress::Progress;
use crate::render::{Palette, Rgb, SHADES};
use crate::text::grouped;
use crate::timeline::Run;
use crate::world::World;

pub const MAX_CELL_SIZE: u64 = 512;
const PNG_PIXELS: u128 = 1 << 28;
const PNG_SIDE: u64 = 1_000_000;
const FRAME_PIXELS: u128 = 1 << 25;
const GIF_PIXELS: u128 = 1 << 34;
const GIF_FRAMES: u64 = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// In pixels. Without it, the picture is up to about 1,000 pixels across.
    pub cell_size: Option<u64>,
    pub palette: Palette,
    pub turns_per_second: u64,
    /// A PNG or a GIF gets the look of a figure, which SVG and PDF always have.
    pub figure: bool,
    /// Only every so many turns. At least 1.
    pub every: u64,
    /// Panels in a row. Without it, as many as suit the board.
    pub columns: Option<u64>,
    /// For a black-and-white printer.
    pub grey: bool,
    /// Panels after this turn are empty grids to fill in.
    pub blank_after: Option<u64>,
    /// Only these cells.
    pub crop: Option<Rect>,
    /// For the caption.
    pub seed: Option<u64>,
    pub language: crate::words::Language,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            cell_size: None,
            palette: Palette::LIGHT,
            turns_per_second: 10,
            figure: false,
            every: 1,
            columns: None,
            grey: false,
            blank_after: None,
            crop: None,
            seed: None,
            language: Default::default(),
        }
    }
}

impl Look {
    pub fn cell_size_for(self, cells: Size) -> u64 {
        self.cell_size.unwrap_or((1024 / cells.width.max(cells.height).max(1)).clamp(1, 48))
    }

    fn pixels_for(self, cells: Size, what: &str, side: u64, most: u128) -> Result<Size> {
        let cell = self.cell_size_for(cells);
        let pixels = size(cells.width.saturating_mul(cell), cells.height.saturating_mul(cell));
        if pixels.width.max(pixels.height) > side || pixels.cells() > most {
            let limit = format!("{} pixels, {} on a side", grouped(most), grouped(side));
            return Err(Error::Limit(
                format!("{what} of {pixels} pixels is past the limit of {limit}; choose a smaller cell size or world")
                    .into(),
            ));
        }
        Ok(pixels)
    }

    /// The size of a PNG, unless it is absurd.
    pub fn png_size(self, cells: Size) -> Result<Size> {
        self.pixels_for(cells, "a PNG", PNG_SIDE, PNG_PIXELS)
    }

    /// The size of a GIF's frames, unless it is absurd.
    pub fn gif_size(self, cells: Size, frames: u64) -> Result<Size> {
        let pixels = self.pixels_for(cells, "a GIF", u16::MAX.into(), FRAME_PIXELS)?;
        let most = GIF_FRAMES.min((GIF_PIXELS / pixels.cells().max(1)) as u64);
        if frames > most {
            return Err(Error::Limit(
                format!("a GIF of {pixels} pixels has a limit of {} frames; choose fewer turns", grouped(most)).into(),
            ));
        }
        Ok(pixels)
    }
}

/// What a picture of `world` shows. An empty plane gives one dead cell.
fn frame_of(world: &World) -> Rect {
    Some(world.extent()).filter(|extent| extent.size().cells() > 0).unwrap_or(Rect::cell(pos(0, 0)))
}

pub fn write_png(out: &mut dyn Write, world: &World, look: Look, progress: &Progress) -> Result<()> {
    let area = frame_of(world);
    let (pixels, cell) = (look.png_size(area.size())?, look.cell_size_for(area.size()) as usize);
    let mut encoder = png::Encoder::new(out, pixels.width as u32, pixels.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    let failed = |error| match error {
        png::EncodingError::IoError(source) => source,
        other => io::Error::other(other),
    };
    let mut writer = encoder.write_header().map_err(failed).written()?;
    let mut rows = writer.stream_writer_with_size(1 << 16).map_err(failed).written()?;
    let mut done = 0;
    raster::scan(
        (world, area, cell),
        look.palette,
        |colour| colour,
        progress,
        |line| {
            done += 1;
            progress.report(done, pixels.height);
            rows.write_all(line.as_flattened()).written()
        },
    )?;
    rows.finish().map_err(failed).written()?;
    writer.finish().map_err(failed).written()
}

/// The run is gone through twice: first to find a frame that holds all of it, and to refuse an absurd one.
pub fn write_gif(out: &mut dyn Write, run: Run, look: Look, progress: &Progress) -> Result<()> {
    let planned = run.least_boards();
    let (mut survey, mut area, mut frames) = (run.clone().boards(progress), None::<Rect>, 0);
    while let Some(world) = survey.next_board()? {
        area =
            area.into_iter().chain(Some(world.extent()).filter(|extent| extent.size().cells() > 0)).reduce(Rect::union);
        frames += 1;
        look.gif_size(area.unwrap_or(frame_of(world)).size(), planned.max(frames))?;
    }
    let area = area.unwrap_or(frame_of(survey.last_board()));
    drop(survey);

    let (pixels, cell) = (look.gif_size(area.size(), frames)?, look.cell_size_for(area.size()) as usize);
    let (width, height) = (pixels.width as u16, pixels.height as u16);
    let failed = |error| match error {
        gif::EncodingError::Io(source) => source,
        other => io::Error::other(other),
    };
    let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(failed).written()?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed).written()?;
    // In hundredths of a second. Browsers slow anything under 2 down to 10.
    let delay = (100.0 / look.turns_per_second as f64).round().max(2.0) as u16;
    let (mut boards, mut buffer) = (run.boards(progress), Vec::new());
    while let Some(world) = boards.next_board()? {
        let colours = ColourTable::for_world(world, look.palette);
        buffer.clear();
        raster::scan(
            (world, area, cell),
            look.palette,
            |colour| colours.number(colour),
            progress,
            |line| {
                buffer.extend_from_slice(line);
                Ok(())
            },
        )?;
        let palette = colours.known.into_inner();
        let frame = gif::Frame {
            width,
            height,
            delay,
            palette: Some(palette.concat()),
            buffer: Cow::Borrowed(&buffer),
            ..Default::default()
        };
        encoder.write_frame(&frame).map_err(failed).written()?;
    }
    encoder.into_inner().map(drop).map_err(failed).written()
}

/// Numbers the colours of one frame, of which a GIF allows 256.
struct ColourTable {
    known: RefCell<Vec<Rgb>>,
    is_life: bool,
    /// There are too many species, so each channel is rounded to 6 levels.
    rounds: bool,
}

impl ColourTable {
    fn for_world(world: &World, palette: Palette) -> Self {
        let species = world.ecosystem().map_or(0, |ecosystem| ecosystem.table().list().len());
        let known = RefCell::new(vec![palette.ground, palette.live]);
        Self { known, is_life: species == 0, rounds: species * usize::from(SHADES) + 4 > 256 }
    }

    fn number(&self, colour: Rgb) -> u8 {
        let known = &mut *self.known.borrow_mut();
        if self.is_life {
            return u8::from(colour != known[0]);
        }
        let colour =
            if self.rounds { colour.map(|channel| ((u16::from(channel) + 25) / 51 * 51) as u8) } else { colour };
        known.iter().position(|other| *other == colour).unwrap_or_else(|| {
            known.push(colour);
            known.len() - 1
        }) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::world;
    use crate::timeline::Boards;

    fn gif_of(text: &str, turns: Option<u64>, cell_size: u64) -> Result<Vec<u8>> {
        let (progress, mut out) = (Progress::default(), Vec::new());
        let run = Run::plan(world(text), turns, Boards::All, &progress, &mut drop)?;
        let written = write_gif(&mut out, run, Look { cell_size: Some(cell_size), ..Look::default() }, &progress);
        assert!(written.is_ok() || out.is_empty());
        written.map(|()| out)
    }

    #[test]
    fn a_png_has_the_canvas_colours() {
        let (board, mut out) = (world("1 2\na 0 b 9"), Vec::new());
        write_png(&mut out, &board, Look { cell_size: Some(2), ..Look::default() }, &Progress::default()).unwrap();
        let mut pixels = [0; 24];
        let info = png::Decoder::new(io::Cursor::new(out)).read_info().unwrap().next_frame(&mut pixels).unwrap();
        let [a, b] = [(0, 0), (1, 9)]
            .map(|(id, life)| Palette::LIGHT.of_life(board.ecosystem().unwrap().table().list()[id].colour, life, 9));
        assert_eq!(((info.width, info.height), pixels.to_vec()), ((4, 2), [a, a, b, b, a, a, b, b].concat()));
    }

    #[test]
    fn a_gif_on_the_plane_covers_the_whole_run_and_loops() {
        let mut decoder = gif::Decoder::new(io::Cursor::new(gif_of("bo$2bo$3o!", Some(8), 3).unwrap())).unwrap();
        assert_eq!((decoder.width(), decoder.height(), decoder.repeat()), (15, 15, gif::Repeat::Infinite));
        let mut live_pixels = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            live_pixels.push(frame.buffer.iter().filter(|&&index| index == 1).count());
        }
        assert_eq!(live_pixels, [5 * 9; 9]);
    }

    #[test]
    fn absurd_sizes_are_refused_before_a_byte_is_written() {
        assert!(gif_of("3o!", Some(1 << 40), 1).unwrap_err().to_string().contains("frames"));
        assert!(gif_of("o99999bo!", Some(1), 1).unwrap_err().to_string().contains("on a side"));
        assert!(Look { cell_size: Some(8), ..Look::default() }.png_size(size(4096, 4096)).is_err());
    }
}
