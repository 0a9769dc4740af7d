//! A4 pages that text and boards flow over, from the top down. Statements, exam papers and keys
//! are all written on them.

mod panel;
mod wrapping;

use std::io::Write;

pub use panel::{Panel, PanelGrid, PanelKind};
use wrapping::{cut_to_width, wrap};

use crate::error::{Error, OrWriteError, Result};
use crate::export::figure::{
    Anchor, CONTENT_WIDTH, Drawing, PAGE_HEIGHT, PAGE_MARGIN, PAGE_WIDTH, PageRect, PaperColours,
    Pdf, Point, StyledText, TextStyle,
};
use crate::render::Rgb;
use crate::support::text::{excerpt, quoted};
use crate::words::{Language, Message, Value, msg};

const INK: Rgb = PaperColours::WHITE.ink;
const SOFT_INK: Rgb = PaperColours::WHITE.soft_ink;
const LISTING_GROUND: Rgb = [0xf3; 3];

const LEFT: f32 = PAGE_MARGIN;
const RIGHT: f32 = LEFT + CONTENT_WIDTH;
const BOTTOM: f32 = PAGE_HEIGHT - PAGE_MARGIN;

const TITLE_SIZE: f32 = 24.0;
const HEADING_SIZE: f32 = 18.0;
const TEXT_SIZE: f32 = 13.5;
const LISTING_SIZE: f32 = 12.0;
/// A listing with long lines shrinks to this size, and only then are its lines cut.
const MIN_LISTING_SIZE: f32 = 4.0;
/// The height of a line, in ems.
const LINE_SPACING: f32 = 1.45;
const LISTING_SPACING: f32 = 1.25;
const PARAGRAPH_GAP: f32 = 8.0;
const INDENT: f32 = 12.0;
/// A heading goes to the next page unless this much of what follows fits below it.
const ROOM_BELOW_HEADING: f32 = 70.0;
/// A listing up to this tall is never split between pages.
const MAX_UNSPLIT_HEIGHT: f32 = 340.0;
const MAX_TITLE_LENGTH: usize = 300;

/// A PDF that is being written, with the place that the writing has reached.
pub struct Pages {
    pdf: Pdf,
    page: Drawing,
    /// The top of whatever comes next.
    y: f32,
    language: Language,
    /// The number of this page, if pages show their numbers.
    number: Option<usize>,
    /// The first text that has letters which the fonts lack.
    unspelled: Option<String>,
}

impl Pages {
    /// Starts the first page of a PDF.
    pub fn new(title: &str, language: Language) -> Self {
        let pdf = Pdf::new(title, language);
        Self { pdf, page: blank_page(), y: PAGE_MARGIN, language, number: None, unspelled: None }
    }

    /// Makes every page show its number.
    pub fn numbered(self) -> Self {
        Self { number: Some(1), ..self }
    }

    /// Returns the height that is still free on this page.
    pub fn room(&self) -> f32 {
        BOTTOM - self.y
    }

    pub fn next_page(&mut self) {
        if let Some(number) = self.number {
            let style = TextStyle::regular(10.0, SOFT_INK).anchored(Anchor::Middle);
            self.put(style.apply(number.to_string()), [PAGE_WIDTH / 2.0, BOTTOM + 22.0]);
            self.number = Some(number + 1);
        }
        self.pdf.add_page(&std::mem::replace(&mut self.page, blank_page()));
        self.y = PAGE_MARGIN;
    }

    /// Goes to the next page if `height` does not fit on what is left of this one.
    pub fn keep_together(&mut self, height: f32) {
        if height > self.room() && self.y > PAGE_MARGIN {
            self.next_page();
        }
    }

    /// Writes the title, on as many lines as it needs.
    pub fn title(&mut self, title: &str) {
        let title = excerpt(title, MAX_TITLE_LENGTH);
        self.lines(&title, TextStyle::bold(TITLE_SIZE, INK), LEFT);
    }

    /// Writes a title on one line, with `label` at its right end.
    pub fn title_with_label(&mut self, title: &str, label: Message) {
        let style = TextStyle::bold(HEADING_SIZE, INK);
        let label = style.anchored(Anchor::End).apply(self.language.sentence(label));
        let width = CONTENT_WIDTH - label.width() - 2.0 * INDENT;
        let title = style.fit(&excerpt(title, MAX_TITLE_LENGTH), width, LISTING_SIZE);
        let baseline = self.take_line(HEADING_SIZE * LINE_SPACING);
        self.put(title, [LEFT, baseline]);
        self.put(label, [RIGHT, baseline]);
    }

    pub fn heading(&mut self, words: impl Into<Value>) {
        self.heading_of_size(words.into(), HEADING_SIZE);
    }

    pub fn subheading(&mut self, words: impl Into<Value>) {
        self.heading_of_size(words.into(), TEXT_SIZE + 1.0);
    }

    fn heading_of_size(&mut self, words: Value, size: f32) {
        self.keep_together(size * (1.0 + LINE_SPACING) + ROOM_BELOW_HEADING);
        if self.y > PAGE_MARGIN {
            self.y += size / 2.0;
        }
        let text = excerpt(&self.language.sentence(words), MAX_TITLE_LENGTH);
        self.lines(&text, TextStyle::bold(size, INK), LEFT);
        self.y += PARAGRAPH_GAP / 2.0;
    }

    /// Writes `sentences` as one paragraph, if there are any.
    pub fn paragraph(&mut self, sentences: impl IntoIterator<Item = Message>) {
        let text = self.language.say(Value::joined(sentences, " "));
        if !text.is_empty() {
            self.lines(&text, TextStyle::regular(TEXT_SIZE, INK), LEFT);
            self.y += PARAGRAPH_GAP;
        }
    }

    /// Writes a line to fill in by hand, after its `label`.
    pub fn blank_line(&mut self, label: Message) {
        let label = TextStyle::regular(TEXT_SIZE, INK).apply(self.language.sentence(label));
        self.y += 2.0 * PARAGRAPH_GAP;
        let baseline = self.take_line(TEXT_SIZE * LINE_SPACING);
        self.rule_off(LEFT + label.width() + PARAGRAPH_GAP, RIGHT, baseline + 2.0);
        self.put(label, [LEFT, baseline]);
        self.y += PARAGRAPH_GAP;
    }

    /// Writes a list of names in fixed width, each with its meaning beside it.
    pub fn definitions(&mut self, definitions: &[(&str, Message)]) {
        let name_style = TextStyle::monospace(LISTING_SIZE, INK);
        let widest = definitions.iter().map(|(name, _)| name_style.width(name)).fold(0.0, f32::max);
        let line_height = TEXT_SIZE * LINE_SPACING;
        for (name, meaning) in definitions {
            self.keep_together(line_height);
            let baseline = baseline_in(self.y, line_height);
            self.put(name_style.apply((*name).into()), [LEFT + INDENT, baseline]);
            let meaning = self.language.say(meaning);
            self.lines(&meaning, TextStyle::regular(TEXT_SIZE, INK), LEFT + widest + 2.0 * INDENT);
        }
        self.y += PARAGRAPH_GAP;
    }

    /// Writes a table of names and numbers under a `heading`. Its last row is the total.
    pub fn table_with_total(&mut self, heading: Message, rows: &[(Message, Value)]) {
        let row_height = TEXT_SIZE * LINE_SPACING + 4.0;
        let right = LEFT + 0.6 * CONTENT_WIDTH;
        self.keep_together((rows.len() + 2) as f32 * row_height);
        self.heading(heading);
        for (index, (name, number)) in rows.iter().enumerate() {
            let mut style = TextStyle::regular(TEXT_SIZE, INK);
            if index + 1 == rows.len() {
                style = TextStyle::bold(TEXT_SIZE, INK);
                self.rule_off(LEFT, right, self.y);
            }
            let baseline = self.take_line(row_height);
            let number = style.anchored(Anchor::End).apply(self.language.say(number.clone()));
            let width = right - LEFT - number.width() - INDENT;
            self.put(style.fit(&self.language.say(name), width, 8.0), [LEFT, baseline]);
            self.put(number, [right, baseline]);
        }
        self.y += PARAGRAPH_GAP;
    }

    /// Goes to the next page if that keeps the listings of `texts` on one page. Long
    /// listings are split all the same.
    pub fn keep_listings_together(&mut self, texts: &[&str]) {
        // A caption and the margins take about as much as three lines.
        let lines: usize = texts.iter().map(|text| text.lines().count() + 3).sum();
        let height = lines as f32 * LISTING_SIZE * LISTING_SPACING;
        self.keep_together(if height > MAX_UNSPLIT_HEIGHT { ROOM_BELOW_HEADING } else { height });
    }

    /// Writes `text` in fixed width with every space kept, under its `caption`.
    pub fn listing(&mut self, caption: Message, text: &str) {
        let width = CONTENT_WIDTH - 2.0 * INDENT;
        let lines: Vec<String> = text.lines().map(|line| excerpt(line, usize::MAX)).collect();
        let full_size = TextStyle::monospace(LISTING_SIZE, INK);
        let widest = lines.iter().map(|line| full_size.width(line)).fold(width, f32::max);
        let size = (LISTING_SIZE * width / widest).max(MIN_LISTING_SIZE);
        let style = TextStyle::monospace(size, INK);
        let line_height = size * LISTING_SPACING;

        self.keep_listings_together(&[text]);
        let caption = self.language.sentence(caption);
        self.lines(&caption, TextStyle::regular(LISTING_SIZE, SOFT_INK), LEFT);
        self.shaded_line(PARAGRAPH_GAP / 2.0);
        for piece in lines.iter().flat_map(|line| cut_to_width(line, style, width + 1.0)) {
            let baseline = self.shaded_line(line_height);
            self.put(style.apply(piece.into()), [LEFT + INDENT, baseline]);
        }
        self.shaded_line(self.room().clamp(0.0, PARAGRAPH_GAP / 2.0));
        self.y += PARAGRAPH_GAP;
    }

    /// Draws boards of one size from left to right, in as many rows as they need.
    pub fn panels(&mut self, panels: &[Panel], grid: PanelGrid) {
        for row in panels.chunks(grid.columns) {
            let height = grid.row_height(row, self.language);
            self.keep_together(height);
            grid.draw_row(&mut self.page, row, [LEFT, self.y], self.language);
            self.y += height;
        }
    }

    /// Writes the file, unless a text has letters that would be printed as boxes.
    pub fn finish(mut self, out: &mut dyn Write) -> Result<()> {
        if let Some(text) = &self.unspelled {
            return Err(Error::Invalid(msg!("pages-lack-letters", text = quoted(text))));
        }
        self.next_page();
        self.pdf.finish(out).or_write_error()
    }

    /// Writes `text` between `left` and the right margin.
    fn lines(&mut self, text: &str, style: TextStyle, left: f32) {
        for line in wrap(text, style, RIGHT - left) {
            let baseline = self.take_line(style.size * LINE_SPACING);
            self.put(style.apply(line), [left, baseline]);
        }
    }

    /// Moves down by one line, and returns the baseline of its text.
    fn take_line(&mut self, height: f32) -> f32 {
        self.keep_together(height);
        let baseline = baseline_in(self.y, height);
        self.y += height;
        baseline
    }

    /// Takes a line, and gives it the background of a listing.
    fn shaded_line(&mut self, height: f32) -> f32 {
        let baseline = self.take_line(height);
        // Each strip reaches under the next, so that no viewer shows a seam between them.
        let strip = PageRect::new([LEFT, self.y - height], CONTENT_WIDTH, height + 1.0);
        self.page.boxes(vec![strip], 0.0, LISTING_GROUND);
        baseline
    }

    fn rule_off(&mut self, left: f32, right: f32, y: f32) {
        self.page.lines(vec![[[left, y], [right, y]]], 0.7, SOFT_INK);
    }

    fn put(&mut self, text: StyledText, at: Point) {
        if self.unspelled.is_none() && !text.is_spelled() {
            self.unspelled = Some(text.words.clone());
        }
        if !text.words.is_empty() {
            self.page.text(text, at);
        }
    }
}

fn blank_page() -> Drawing {
    Drawing::new(PAGE_WIDTH, PAGE_HEIGHT, PaperColours::WHITE.ground)
}

fn baseline_in(top: f32, line_height: f32) -> f32 {
    top + 0.75 * line_height
}
