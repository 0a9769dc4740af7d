//! Lines as a terminal shows them: characters with their colours, and no control codes.

use std::ops::Range;

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use serde::{Deserialize, Serialize};

const COLOUR_NAMES: [&str; 8] =
    ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Colour {
    Numbered(u16),
    Rgb(u16, u16, u16),
}

/// How a character looks, apart from its shape. The default is the terminal's own look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colours {
    ink: Option<Colour>,
    paper: Option<Colour>,
    is_bold: bool,
    is_dim: bool,
    is_reversed: bool,
}

impl Colours {
    /// Returns the part of these colours that shows on a space.
    fn of_space(self) -> Self {
        let paper = if self.is_reversed { self.ink } else { self.paper };
        Self { paper, is_reversed: self.is_reversed && paper.is_none(), ..Self::default() }
    }

    /// Names the colours as `--alive` takes them, such as `green` or `bold on red`. The terminal's
    /// own look is `plain`.
    pub fn name(self) -> String {
        let name = |colour| match colour {
            Colour::Numbered(number @ 0..8) => COLOUR_NAMES[usize::from(number)].into(),
            Colour::Numbered(number @ 8..16) => {
                format!("bright {}", COLOUR_NAMES[usize::from(number - 8)])
            }
            Colour::Numbered(number) => format!("colour {number}"),
            Colour::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        };
        let effects = [(self.is_bold, "bold"), (self.is_dim, "dim"), (self.is_reversed, "reverse")];
        let mut words: Vec<String> =
            effects.into_iter().filter(|(is_on, _)| *is_on).map(|(_, word)| word.into()).collect();
        words.extend(self.ink.map(name));
        words.extend(self.paper.map(|paper| format!("on {}", name(paper))));
        if words.is_empty() { "plain".into() } else { words.join(" ") }
    }

    /// Applies the numbers of a code that ends in `m`.
    fn apply(&mut self, mut numbers: impl Iterator<Item = u16>) -> Option<()> {
        loop {
            match numbers.next()? {
                0 => *self = Self::default(),
                1 => self.is_bold = true,
                2 => self.is_dim = true,
                22 => (self.is_bold, self.is_dim) = (false, false),
                code @ (7 | 27) => self.is_reversed = code == 7,
                code @ (30..=49 | 90..=97 | 100..=107) => {
                    let colour = match code % 10 {
                        9 => None,
                        8 if numbers.next()? == 5 => Some(Colour::Numbered(numbers.next()?)),
                        8 => Some(Colour::Rgb(numbers.next()?, numbers.next()?, numbers.next()?)),
                        basic => Some(Colour::Numbered(if code < 90 { basic } else { basic + 8 })),
                    };
                    if matches!(code, 30..=39 | 90..=97) {
                        self.ink = colour;
                    } else {
                        self.paper = colour;
                    }
                }
                _ => {}
            }
        }
    }
}

/// Returns the byte at which `part`, which is a slice of `text`, begins.
pub fn place_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// One line as a reader sees it. The input may have had it on several lines, or on part of one.
#[derive(Clone, Debug, Default)]
pub struct Line {
    /// The number of the input's line on which it begins, from 1.
    pub number: u64,
    pub text: String,
    /// The line break after it, which is empty if the input's line goes on.
    pub ending: &'static str,
    /// The places in `text` at which the colours change.
    changes: Vec<(usize, Colours)>,
}

impl Line {
    pub fn has_colours(&self) -> bool {
        !self.changes.is_empty()
    }

    /// Whether the line shows nothing, not even a coloured background.
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() && !self.is_painted(0..self.text.len())
    }

    /// Whether any of these bytes has a coloured background.
    pub fn is_painted(&self, mut bytes: Range<usize>) -> bool {
        self.has_colours() && bytes.any(|at| self.colours_at(at).of_space() != Colours::default())
    }

    /// Returns the place in the line of `part`, which is a slice of its text.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = place_in(&self.text, part);
        start..start + part.len()
    }

    /// Returns the colours in which `part` shows, unless it shows in several. Its brackets do not
    /// count, and nor do spaces that are plain or stand beside a mark.
    pub fn colours_of(&self, part: &str) -> Option<Colours> {
        if !self.has_colours() {
            return Some(Colours::default());
        }
        let is_mark = |c: char| !c.is_whitespace() && !"[]()".contains(c);
        let has_marks = part.contains(is_mark);
        let start = place_in(&self.text, part);
        let mut shown = part.char_indices().filter_map(|(offset, c)| {
            let colours = self.colours_at(start + offset);
            if has_marks {
                is_mark(c).then_some(colours)
            } else {
                Some(colours.of_space()).filter(|&colours| colours != Colours::default())
            }
        });
        let first = shown.next().unwrap_or_default();
        shown.all(|colours| colours == first).then_some(first)
    }

    fn colours_at(&self, at: usize) -> Colours {
        let earlier = &self.changes[..self.changes.partition_point(|(start, _)| *start <= at)];
        earlier.last().map(|(_, colours)| *colours).unwrap_or_default()
    }

    pub fn push(&mut self, text: &str, colours: Colours) {
        if self.changes.last().map(|(_, last)| *last).unwrap_or_default() != colours {
            self.changes.push((self.text.len(), colours));
        }
        self.text.push_str(text);
    }

    /// Adds a `range` of the `other` line, with its colours.
    pub fn push_part(&mut self, other: &Self, range: Range<usize>) {
        for (offset, c) in other.text[range.clone()].char_indices() {
            self.push(c.encode_utf8(&mut [0; 4]), other.colours_at(range.start + offset));
        }
    }
}

/// Carries out the codes in a stream of lines. Colours last from one line to the next.
#[derive(Default)]
pub struct Terminal {
    colours: Colours,
    /// The row to which the cursor was last sent.
    row: u16,
    line: Line,
    finished: Vec<Line>,
}

impl Terminal {
    /// Returns what the input's line `number` shows. Clearing the screen, or sending the cursor to
    /// another row, begins a new line.
    pub fn show(&mut self, text: &str, number: u64) -> Vec<Line> {
        self.line.number = number;
        if text.bytes().any(|byte| byte < b' ' && byte != b'\t') {
            let mut parser = Parser::<DefaultCharAccumulator>::new();
            for byte in text.bytes() {
                parser.advance(self, byte);
            }
        } else {
            self.line.push(text, self.colours);
        }
        self.row = 0;
        self.finished.push(Line { ending: "\n", ..std::mem::take(&mut self.line) });
        std::mem::take(&mut self.finished)
    }

    fn begin_line(&mut self) {
        if !self.line.text.is_empty() {
            let next = Line { number: self.line.number, ..Line::default() };
            self.finished.push(std::mem::replace(&mut self.line, next));
        }
    }
}

impl Perform for Terminal {
    fn print(&mut self, c: char) {
        self.line.push(c.encode_utf8(&mut [0; 4]), self.colours);
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\t' | 0 => self.print(byte.into()),
            // DOS drew faces and suits for these, which programs print as cells.
            1..=6 => self.print(['☺', '☻', '♥', '♦', '♣', '♠'][usize::from(byte - 1)]),
            b'\x0c' => self.begin_line(),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: u8) {
        let mut numbers = params.iter().flatten().copied();
        match action {
            b'm' => _ = self.colours.apply(numbers),
            b'J' | b'E' | b'F' => self.begin_line(),
            b'H' | b'f' => {
                let row = numbers.next().unwrap_or(1).max(1);
                let is_home = row == 1 && numbers.next().unwrap_or(1) <= 1;
                if std::mem::replace(&mut self.row, row) != row || is_home {
                    self.begin_line();
                }
            }
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, byte: u8) {
        if byte == b'c' {
            self.colours = Colours::default();
            self.begin_line();
        }
    }
}
