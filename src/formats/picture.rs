//! Boards from pictures: PBM, and PNG at one pixel a cell or an exact multiple. Dark is alive.

use std::io::{BufRead, Cursor, Read};

use num_integer::gcd;

use super::decode::read_at_most;
use super::limits::SHOWN_NAME_LENGTH;
use super::lines::Lines;
use super::shades::{LiveShades, Shades};
use super::{Case, Format, PictureNote, WorldFile};
use crate::error::{Error, Result, reserve};
use crate::geometry::{Size, size};
use crate::life::{Board, Life};
use crate::support::text::{excerpt, quoted};
use crate::system;
use crate::words::{Message, msg};
use crate::world::World;

const PNG_MAGIC: &[u8] = b"\x89PNG\r\n\x1a\n";
/// As many pixels as Vivarium writes.
const MAX_PIXELS: u128 = system::limit(1 << 28, 1 << 26);
/// An interlaced PNG must be unpacked whole, at up to four bytes a pixel.
const MAX_INTERLACED_PIXELS: u128 = 1 << 26;
const MAX_PNG_BYTES: u64 = 256 << 20;
/// A picture can be recognised by this many of its first bytes.
pub const MAGIC_BYTES: u64 = PNG_MAGIC.len() as u64;

/// Whether a file that begins so is a picture that is not text.
pub fn is_binary(start: &[u8]) -> bool {
    start.starts_with(PNG_MAGIC)
        || matches!(start, [b'P', b'4', b'\n' | b'\r', ..])
        || is_raw_pbm_in_one_line(start)
}

/// Tells a raw PBM's header from an ecosystem's history, in which a species `P4` at the very start
/// of a line has a life of seven digits.
fn is_raw_pbm_in_one_line(start: &[u8]) -> bool {
    start.strip_prefix(b"P4 ").is_some_and(|rest| !rest.iter().all(u8::is_ascii_digit))
}

fn words_before_comment(line: &str) -> std::str::SplitWhitespace<'_> {
    line.split('#').next().unwrap_or_default().split_whitespace()
}

/// Whether the line begins a PBM that spells its pixels as digits.
pub fn begins_plain_pbm(line: &str) -> bool {
    let mut words = words_before_comment(line);
    words.next() == Some("P1")
        && words.clone().count() != 1
        && words.take(2).all(|word| word.parse::<u32>().is_ok())
}

/// Makes the file of a picture that had `pixels` pixels along the side of a cell.
fn file_of(board: Board, pixels: usize) -> WorldFile {
    let remark = msg!("picture-read", size = board.size(), pixels);
    let file = WorldFile::new(Format::Grid, vec![Case::of(World::from_life(Life::bounded(board)))]);
    WorldFile { remarks: vec![remark], is_foreign: true, ..file }
}

/// Makes a board by asking `is_alive(x, y)` for every cell, row by row.
fn board_of(size: Size, is_alive: impl Fn(usize, usize) -> bool) -> Result<Board> {
    Board::from_fn(size, |at| is_alive(at.x as usize, at.y as usize))
}

/// Reads a PBM that spells its pixels as digits.
pub fn read_plain_pbm(lines: &mut Lines) -> Result<WorldFile> {
    let mut is_past_magic = false;
    let mut sides = Vec::new();
    let mut bits: Vec<u8> = Vec::new();
    let mut cells = 0;
    while lines.advance()? {
        for word in words_before_comment(lines.text()) {
            if !is_past_magic {
                is_past_magic = true;
                continue;
            }
            let [width, height] = sides[..] else {
                let no_side = |_| lines.unexpected(quoted(word), msg!("picture-expected-side"));
                sides.push(word.parse().map_err(no_side)?);
                continue;
            };
            let size = size(width, height);
            Board::check_size(size).map_err(|limit| lines.error(limit))?;
            for digit in word.chars() {
                if !matches!(digit, '0' | '1') {
                    let found = quoted(&digit.to_string());
                    return Err(lines.unexpected(found, msg!("picture-expected-bit")));
                } else if cells as u64 == width * height {
                    return Err(lines.error(msg!("picture-too-many-pixels", size)));
                }
                bits.resize(cells / 8 + 1, 0);
                bits[cells / 8] |= u8::from(digit == '1') << (cells % 8);
                cells += 1;
            }
        }
    }
    match sides[..] {
        [width, height] if cells > 0 && cells as u64 == width * height => {
            let bit = |index: usize| (bits[index / 8] >> (index % 8)) & 1 == 1;
            Ok(file_of(board_of(size(width, height), |x, y| bit(y * width as usize + x))?, 1))
        }
        _ => Err(lines.error(msg!("picture-cut-short"))),
    }
}

/// Reads a PNG or a raw PBM.
pub fn read_binary(name: &str, mut input: impl BufRead) -> Result<WorldFile> {
    let named = |problem: Message| {
        msg!("picture-problem", name = excerpt(name, SHOWN_NAME_LENGTH), problem)
    };
    let is_png =
        input.fill_buf().map_err(|error| Error::reading(name, error))?.starts_with(&PNG_MAGIC[..1]);
    let file = if is_png { read_png(name, input) } else { read_raw_pbm(name, input) };
    match file {
        Err(Error::Invalid(problem)) => Err(Error::Invalid(named(problem))),
        Err(Error::Limit(problem)) => Err(Error::Limit(named(problem))),
        other => other,
    }
}

/// Reads the header of a raw PBM, which is `P4`, the width and the height.
fn read_raw_pbm_size(name: &str, input: impl BufRead) -> Result<Size> {
    const LONGEST_HEADER: u64 = 1 << 16;
    let mut words = Vec::new();
    let mut word = String::new();
    let mut in_comment = false;
    for byte in input.take(LONGEST_HEADER).bytes() {
        let byte = byte.map_err(|error| Error::reading(name, error))?;
        in_comment = byte == b'#' || in_comment && !matches!(byte, b'\n' | b'\r');
        if in_comment {
            continue;
        } else if !byte.is_ascii_whitespace() {
            word.push(byte.into());
        } else if !word.is_empty() {
            words.push(std::mem::take(&mut word));
        }
        if words.len() == 3 {
            break;
        }
    }
    let side = |index: usize| words.get(index).and_then(|word| word.parse().ok());
    match (side(1), side(2)) {
        (Some(width), Some(height)) => Ok(size(width, height)),
        _ => Err(Error::Invalid(msg!("picture-no-size"))),
    }
}

/// Reads a binary PBM, in which each set bit is a live cell.
fn read_raw_pbm(name: &str, mut input: impl BufRead) -> Result<WorldFile> {
    let size = read_raw_pbm_size(name, &mut input)?;
    Board::check_size(size)?;
    let stride = size.width.div_ceil(8) as usize;
    let length = stride * size.height as usize;
    let rows = read_at_most(name, input, length as u64 + 1)?;
    match rows.get(length..) {
        None => return Err(Error::Invalid(msg!("picture-cut-short"))),
        Some([] | [b'\n' | b'\r']) => {}
        Some(_) => return Err(Error::Invalid(msg!("picture-too-many-pixels", size))),
    }
    Ok(file_of(board_of(size, |x, y| (rows[y * stride + x / 8] << (x % 8)) & 0x80 != 0)?, 1))
}

/// How light each pixel is, row by row.
struct Greys {
    width: usize,
    values: Vec<u8>,
    shades: Shades,
    note: Option<PictureNote>,
}

/// Reads a PNG as a board, working out which shades are alive and how many pixels make a cell.
fn read_png(name: &str, input: impl Read) -> Result<WorldFile> {
    let bytes = read_at_most(name, input, MAX_PNG_BYTES + 1)?;
    if bytes.len() as u64 > MAX_PNG_BYTES {
        return Err(Error::Limit(msg!("picture-file-limit", mebibytes = MAX_PNG_BYTES >> 20)));
    }
    let greys = Greys::decode(bytes)?;
    if greys.note.is_some_and(|note| note.cell.is_none()) {
        return Err(Error::Invalid(msg!("picture-of-hexagons")));
    }
    let live = greys
        .shades
        .live(greys.note.map(|note| note.ground))
        .ok_or_else(|| Error::Invalid(msg!("picture-many-colours")))?;
    let is_alive = |x: usize, y: usize| live[usize::from(greys.values[y * greys.width + x])];
    let pixels = greys.cell_side(&live);
    let cells =
        size((greys.width / pixels) as u64, (greys.values.len() / greys.width / pixels) as u64);
    let board = board_of(cells, |x, y| is_alive(x * pixels, y * pixels))?;
    Ok(file_of(board, pixels))
}

impl Greys {
    /// Decodes a PNG. A picture with too many pixels is refused from its header alone.
    fn decode(bytes: Vec<u8>) -> Result<Self> {
        let damaged = |error: png::DecodingError| {
            Error::Invalid(msg!("picture-damaged", detail = excerpt(&error.to_string(), 200)))
        };
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let header = decoder.read_header_info().map_err(damaged)?;
        let pixels = size(header.width.into(), header.height.into());
        let is_interlaced = header.interlaced;
        let limit = if is_interlaced { MAX_INTERLACED_PIXELS } else { MAX_PIXELS };
        if pixels.cell_count() > limit {
            return Err(Error::Limit(msg!("picture-pixel-limit", size = pixels, limit)));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let note = PictureNote::of(reader.info());
        let channels = reader.output_color_type().0.samples();
        let mut values = Vec::new();
        let mut shades = Shades::default();
        if is_interlaced {
            let mut frame = vec![0; reader.output_buffer_size().unwrap_or(0)];
            reader.next_frame(&mut frame).map_err(damaged)?;
            values.extend(frame.chunks_exact(channels).map(|pixel| shades.of(pixel)));
        }
        while !is_interlaced && let Some(row) = reader.next_row().map_err(damaged)? {
            reserve(&mut values, pixels.width as usize)?;
            values.extend(row.data().chunks_exact(channels).map(|pixel| shades.of(pixel)));
        }
        if values.len() as u128 != pixels.cell_count() {
            return Err(Error::Invalid(msg!("picture-cut-short")));
        }
        Ok(Self { width: pixels.width as usize, values, shades, note })
    }

    /// Returns the side of a cell in pixels: the side that the note states, if it still fits.
    /// Otherwise it is the greatest side of squares that are each of one state, and 1 for a picture
    /// of one state.
    fn cell_side(&self, live: &LiveShades) -> usize {
        let between_changes = self.step_of_changes(live);
        let greatest = gcd(between_changes, gcd(self.width, self.values.len() / self.width));
        match self.note.and_then(|note| note.cell) {
            Some(stated) if greatest.is_multiple_of(stated) => stated,
            _ if between_changes == 0 => 1,
            _ => greatest,
        }
    }

    /// Returns the greatest number that divides every place at which the state changes, or 0 if it
    /// never changes.
    fn step_of_changes(&self, live: &LiveShades) -> usize {
        let differ =
            |(one, other): (&u8, &u8)| live[usize::from(*one)] != live[usize::from(*other)];
        let mut side = 0;
        let mut above: &[u8] = &[];
        for (y, row) in self.values.chunks_exact(self.width).enumerate() {
            let neighbours = row.iter().zip(&row[1..]).zip(1..);
            side = neighbours.filter(|&(pair, _)| differ(pair)).map(|(_, x)| x).fold(side, gcd);
            if row.iter().zip(above).any(differ) {
                side = gcd(side, y);
            }
            if side == 1 {
                break;
            }
            above = row;
        }
        side
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::{PictureOptions, write_boards};
    use crate::test_support::{soup, world};

    fn opened(bytes: &[u8]) -> Result<World> {
        crate::formats::read("picture", bytes, None).map(|mut file| file.cases.remove(0).world)
    }

    fn png_with(world: &World, options: PictureOptions) -> Vec<u8> {
        let file = WorldFile::new(Format::Png, vec![Case::of(world.clone())]);
        let mut bytes = Vec::new();
        write_boards(&mut bytes, &file, options, &Default::default()).unwrap();
        bytes
    }

    fn png_of(world: &World, cell_size: u64) -> Vec<u8> {
        png_with(world, PictureOptions { cell_size: Some(cell_size), ..PictureOptions::default() })
    }

    #[test]
    fn a_png_opens_at_any_exact_multiple() {
        let board = World::from_life(Life::bounded(soup(size(70, 9), 3)));
        for cell_size in [1, 2, 7] {
            assert_eq!(opened(&png_of(&board, cell_size)).unwrap(), board);
        }
        let empty = world("2 4\n0000\n0000");
        assert_eq!(opened(&png_of(&empty, 1)).unwrap(), empty);
    }

    #[test]
    fn our_own_png_opens_as_the_board_that_it_shows() {
        for text in ["4 4\n1100\n1100\n0011\n0011", "2 2\n00\n00", "2 4\n1111\n1111"] {
            for palette in [crate::render::Palette::LIGHT, crate::render::Palette::DARK] {
                let bytes =
                    png_with(&world(text), PictureOptions { palette, ..PictureOptions::default() });
                assert_eq!(opened(&bytes).unwrap(), world(text));
            }
        }
    }

    #[test]
    fn a_note_that_the_pixels_contradict_is_passed_over() {
        let pixels = [0, 0, 255, 255].repeat(2);
        for (size, cell, columns) in
            [([4, 2], 1, 4), ([2, 1], 1, 2), ([4, 2], 4, 2), ([4, 2], 0, 2)]
        {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, 4, 2);
            let note = PictureNote { pixels: size, cell: Some(cell), ground: [255; 3] };
            encoder.add_text_chunk(PictureNote::KEYWORD.into(), note.to_text()).unwrap();
            encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
            assert_eq!(opened(&bytes).unwrap().size().0, columns, "{note:?}");
        }
    }

    /// Opens a picture of three pixels in a row.
    fn with_colours(pixels: [[u8; 4]; 3]) -> Result<World> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 3, 1);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
        opened(&bytes)
    }

    #[test]
    fn two_colours_are_two_states_and_transparent_is_dead() {
        let [black, white] = [[0, 0, 0, 255], [255; 4]];
        let [blue, yellow] = [[0, 0, 255, 255], [255, 255, 0, 255]];
        let clear = [0; 4];
        let pairs = [(black, blue), (yellow, white), (white, clear), (black, clear)];
        for (live, dead) in pairs.into_iter().chain([([254, 255, 255, 255], white)]) {
            assert_eq!(with_colours([dead, live, dead]).unwrap(), world("1 3\n010"), "{live:?}");
            assert_eq!(with_colours([live, dead, dead]).unwrap(), world("1 3\n100"), "{live:?}");
        }
        let equally_light = [[255, 0, 0, 255], [0, 130, 0, 255], [0, 130, 0, 255]];
        assert!(matches!(with_colours(equally_light).unwrap().population(), Some(1 | 2)));
        assert_eq!(with_colours([clear, [9, 9, 9, 0], white]).unwrap(), world("1 3\n001"));
        assert_eq!(with_colours([black, [9, 9, 9, 255], white]).unwrap(), world("1 3\n110"));
        for three in [[black, yellow, white], [black, blue, white], [black, [9, 9, 9, 255], blue]] {
            assert!(with_colours(three).unwrap_err().to_string().contains("two colours"));
        }
    }

    #[test]
    fn both_kinds_of_pbm_open() {
        let board = world("2 9\n100000001\n011000000");
        for bytes in [
            &b"P1\r\n# a board\r\n9 2\r\n1 0 0 0 0 0 0 0 1\r\n011000000"[..],
            b"P1 9 2 100000001011000000",
            b"P4\n# raw\n9 2\n\x80\x80\x60\x00",
            b"P4 9 2 \x80\xff\x60\x00",
        ] {
            assert_eq!(opened(bytes).unwrap(), board, "{bytes:?}");
        }
    }

    #[test]
    fn what_is_no_board_is_refused_by_its_cause() {
        let coloured = png_of(&world("1 3\na 0 b 5 c 9"), 1);
        for (bytes, cause) in [
            (&b"P1\n2 2\n101"[..], "ends before"),
            (b"P1\n1 1\n10", "more than"),
            (b"P1\n1 2\n12", "line 3"),
            (b"P1\n99999 99999\n1", "limit"),
            (b"P4\n99999 99999\n", "limit"),
            (b"P4\n8 2\n\x80", "ends before"),
            (&coloured, "two colours"),
            (&png_of(&world("x = 2, y = 1, rule = B2/S34H\n2o!"), 8), "hexagons"),
            (&coloured[..40], "damaged"),
        ] {
            let message = opened(bytes).unwrap_err().to_string();
            assert!(message.starts_with("picture") && message.contains(cause), "{message}");
        }
    }
}
