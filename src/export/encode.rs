//! Pixels as PNG and GIF files.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::{self, Write};

use rustc_hash::FxHashMap;

use crate::error::{Result, Written};
use crate::formats::PictureNote;
use crate::geometry::Size;
use crate::render::Rgb;
use crate::support::progress::Progress;

/// Takes one line of pixels after another, from the top.
pub type LineSink<'a> = &'a mut dyn FnMut(&[Rgb]) -> Result<()>;

pub fn write_png(
    out: &mut dyn Write,
    pixels: Size,
    note: Option<PictureNote>,
    progress: &Progress,
    scan: impl FnOnce(LineSink) -> Result<()>,
) -> Result<()> {
    let mut encoder = png::Encoder::new(out, pixels.width as u32, pixels.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    let failed = |error| match error {
        png::EncodingError::IoError(source) => source,
        other => io::Error::other(other),
    };
    if let Some(note) = note {
        encoder
            .add_text_chunk(PictureNote::KEYWORD.into(), note.to_text())
            .map_err(failed)
            .written()?;
    }
    let mut writer = encoder.write_header().map_err(failed).written()?;
    let mut rows = writer.stream_writer_with_size(1 << 16).map_err(failed).written()?;
    let mut done = 0;
    scan(&mut |line| {
        done += 1;
        progress.report(done, pixels.height);
        progress.check()?;
        rows.write_all(line.as_flattened()).written()
    })?;
    rows.finish().map_err(failed).written()?;
    writer.finish().map_err(failed).written()
}

/// A GIF that loops.
pub struct Animation<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    blank: gif::Frame<'static>,
}

fn gif_failure(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(source) => source,
        other => io::Error::other(other),
    }
}

impl<'a> Animation<'a> {
    pub fn start(out: &'a mut dyn Write, pixels: Size, frames_per_second: u64) -> Result<Self> {
        let (width, height) = (pixels.width as u16, pixels.height as u16);
        let mut encoder =
            gif::Encoder::new(out, width, height, &[]).map_err(gif_failure).written()?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(gif_failure).written()?;
        // In hundredths of a second. Browsers slow anything under 2 down to 10.
        let delay = (100.0 / frames_per_second as f64).round().max(2.0) as u16;
        Ok(Self { encoder, blank: gif::Frame { width, height, delay, ..Default::default() } })
    }

    /// Each pixel is an index into `colours`.
    pub fn add_numbered(&mut self, colours: &[Rgb], pixels: &[u8]) -> Result<()> {
        let frame = gif::Frame {
            palette: Some(colours.concat()),
            buffer: Cow::Borrowed(pixels),
            ..self.blank
        };
        self.encoder.write_frame(&frame).map_err(gif_failure).written()
    }

    pub fn add(&mut self, scan: impl FnOnce(LineSink) -> Result<()>) -> Result<()> {
        let mut pixels = Vec::new();
        scan(&mut |line| {
            pixels.extend_from_slice(line);
            Ok(())
        })?;
        let colours = commonest_colours(&pixels);
        let mut known = FxHashMap::default();
        let mut numbers = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(Rgb::eq) {
            let number = *known.entry(run[0]).or_insert_with(|| nearest(&colours, run[0]));
            numbers.resize(numbers.len() + run.len(), number);
        }
        self.add_numbered(&colours, &numbers)
    }

    pub fn finish(self) -> Result<()> {
        self.encoder.into_inner().map(drop).map_err(gif_failure).written()
    }
}

/// A frame has 256 colours. This choice keeps flat areas exact, and rounds only the edges of
/// letters and corners.
fn commonest_colours(pixels: &[Rgb]) -> Vec<Rgb> {
    let mut counts = FxHashMap::<Rgb, usize>::default();
    for run in pixels.chunk_by(Rgb::eq) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_unstable_by_key(|&(colour, count)| (Reverse(count), colour));
    counts.into_iter().take(256).map(|(colour, _)| colour).collect()
}

fn nearest(colours: &[Rgb], wanted: Rgb) -> u8 {
    let distance = |colour: Rgb| {
        colour.iter().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    (0..colours.len()).min_by_key(|&index| distance(colours[index])).unwrap_or(0) as u8
}
