//! Quick signs that a format's own reader has misread a text. A plain file shows none of them.

use super::candidate::Candidate;
use crate::formats::columns::is_aligned;
use crate::formats::community::cells;
use crate::formats::lines::{fields, is_blank, is_number, is_separator};
use crate::formats::lone_line::LONGEST_LONE_ROW;
use crate::formats::printed::layout::SizeHeading;
use crate::formats::printed::surroundings::{is_grid_like, is_rule};
use crate::formats::{Format, ReadOptions, WorldFile};
use crate::geometry::Size;

/// The least side at which a side and a number of turns outweigh an ecosystem of `0` and `1`.
const LEAST_DOUBTFUL_SIDE: u64 = 4;

/// What a reader may have overlooked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// Only one symbol is drawn, so the dead cells may be the spaces or the empty fields.
    Gaps,
    /// A border, a size or decimals may have been taken for cells.
    Decoration,
    /// Labels or cells may have been taken for species.
    Species,
    /// Rows of `$`, `b` or `o` may have been taken for run-length encoding.
    Runs,
    /// The reader's board cannot be what the text means.
    Untenable,
}

impl Doubt {
    /// Whether the `best` printed reading shows what was overlooked.
    pub fn is_borne_out(self, best: &Candidate) -> bool {
        let layout = &best.reading.layout;
        let is_sound = best.fault.is_none();
        let has_gaps = layout.has_blank() && layout.has_ink() && best.has_telling_gaps();
        match self {
            Self::Gaps => has_gaps,
            Self::Decoration => {
                let has_decimals = layout.known().any(|symbol| symbol.text.contains(','));
                is_sound && (has_decimals || layout.heading.is_some() || best.has_border())
            }
            Self::Species => {
                let has_side = layout.heading == Some(SizeHeading::OneSide)
                    && best.size.width >= LEAST_DOUBTFUL_SIDE
                    && layout.cutting.is_separated()
                    && layout.known().all(|symbol| symbol.text == "0" || symbol.text == "1");
                let has_labels =
                    layout.labels.is_some() && layout.heading <= Some(SizeHeading::RowsFirst);
                is_sound && (has_gaps && layout.cutting.is_separated() || has_side || has_labels)
            }
            Self::Runs => is_sound && best.size.height > 1,
            Self::Untenable => true,
        }
    }
}

pub fn is_plaintext(text: &str) -> bool {
    text.trim_start().starts_with('!')
}

/// Whether the `best` board is only a piece of a mistyped ecosystem: the size of one of its cases,
/// such as `1 1`, or a stray mark.
pub fn is_piece_of_ecosystem(best: &Candidate, text: &str) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    // A side may itself hold the mistake, which is one stray character.
    let is_side =
        |word: &str| has_digit(word) && word.chars().filter(|c| !c.is_ascii_digit()).count() <= 1;
    let case_begins_at = |line: usize| {
        let mut lines = text.lines().skip(line).filter(|line| !is_blank(line));
        let [size, cells] = [(); 2].map(|()| lines.next().unwrap_or_default());
        let has_name = fields(cells).next().is_some_and(|name| name.contains(char::is_alphabetic));
        fields(size).map(is_side).eq([true, true]) && has_name && has_digit(cells)
    };
    case_begins_at(best.reading.start.line) || best.is_speck && case_begins_at(0)
}

/// Returns the letters that the rows of a `cells` file have for live cells.
fn live_letters(text: &str) -> Vec<char> {
    let rows = text.lines().filter(|line| cells::is_row(line));
    let mut letters = Vec::new();
    for c in rows.flat_map(str::chars).filter(|&c| cells::is_live(c)) {
        if !letters.contains(&c) {
            letters.push(c);
        }
    }
    letters
}

/// Whether the file was read with just the live cells that `--alive` names.
pub fn has_alive(file: &WorldFile, text: Option<&str>, alive: &str) -> bool {
    let names =
        |c: char| alive.contains(c) && !alive.contains(' ') && alive.matches(c).count() == 1;
    match file.style.format {
        Format::Grid | Format::Framed => file.cases.iter().all(|case| {
            !alive.contains(char::from(case.symbols.dead))
                && (names(case.symbols.live.into()) || case.world.population() == Some(0))
        }),
        Format::Cells => {
            !names('.') && text.is_some_and(|text| live_letters(text).into_iter().all(names))
        }
        _ => false,
    }
}

/// Looks for a reason to search the `text`, which was read as `file`.
pub fn doubt_about(file: &WorldFile, text: &str, options: &ReadOptions) -> Option<Doubt> {
    let rows = lines_below_title(file, text);
    let titles = text.lines().take(file.title_lines).filter(|line| is_grid_like(line));
    let unread: usize = titles.map(str::len).sum();
    let is_outweighed = unread > 0 && unread > rows.clone().map(str::len).sum();
    let is_detected = options.from.is_none();
    match file.style.format {
        _ if file.is_project || is_plaintext(text) => None,
        Format::Ecosystem if is_detected && rows.clone().any(has_empty_field) => Some(Doubt::Gaps),
        Format::Ecosystem if is_detected => may_be_cells(file, rows).then_some(Doubt::Species),
        Format::Rle if is_detected && !text.contains('!') => {
            let is_empty = file.cases[0].world.population() == Some(0);
            Some(if is_empty { Doubt::Untenable } else { Doubt::Runs })
        }
        Format::Cells | Format::Grid | Format::Framed if is_outweighed => Some(Doubt::Untenable),
        Format::Cells if is_detected && !file.is_history => about_pattern(file, text, options),
        Format::Grid | Format::Framed if file.cases.len() == 1 => about_grid(file, text),
        _ => None,
    }
}

/// Lists the lines of `text` that the reader of `file` took, without the blank ones.
fn lines_below_title<'a>(file: &WorldFile, text: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    text.lines().skip(file.title_lines).filter(|line| !is_blank(line))
}

/// Whether a sheet's row has an empty field between two others, which no ecosystem has.
fn has_empty_field(row: &str) -> bool {
    let inner = row.trim_matches(is_separator);
    !inner.contains([' ', '"']) && (inner.contains(",,") || inner.contains(";;"))
}

/// Whether the species of an ecosystem, which has these `rows`, may be labels or cells.
fn may_be_cells<'a>(file: &WorldFile, mut rows: impl Iterator<Item = &'a str>) -> bool {
    // No life is written with a zero in front, and the judge's columns are all ten wide.
    let is_printed = |row: &str| is_aligned(row) && !row.contains(" 00") && !row.contains(" 01");
    let species = file.species();
    let mut names = species.list().iter().map(|kind| kind.name.as_str());
    names.clone().any(|name| name.ends_with(':')) || names.all(is_number) && !rows.all(is_printed)
}

fn about_pattern(file: &WorldFile, text: &str, options: &ReadOptions) -> Option<Doubt> {
    let letters = live_letters(text);
    let has_dots = text.contains('.');
    let lone_row = file.drawn_size.filter(|drawn| drawn.height == 1).map(Size::cell_count);
    // Vivarium writes a pattern of one row with `O`, which must open again.
    let is_long = lone_row > Some(LONGEST_LONE_ROW.into()) && letters.iter().any(|&c| c != 'O');
    let is_sized = lone_row.is_some() && lone_row == options.size.map(Size::cell_count);
    if is_long || is_sized || letters.len() == 2 && !has_dots {
        return Some(Doubt::Untenable);
    }
    if (letters.is_empty() || !has_dots) && text.contains(is_separator) {
        return Some(Doubt::Gaps);
    }
    let mut rows = lines_below_title(file, text);
    let is_walled = rows.next().is_some_and(|top| top.contains('#') && is_rule(top));
    (letters.len() > 1 || is_walled).then_some(Doubt::Decoration)
}

fn about_grid(file: &WorldFile, text: &str) -> Option<Doubt> {
    let world = &file.cases[0].world;
    let size = world.content_bounds().size();
    let is_full =
        world.population() == Some(size.cell_count()) && file.style.format == Format::Grid;
    let mut rows = lines_below_title(file, text);
    let first = rows.next()?;
    // A size above rows of text settles their gaps, but a sheet's first row may be such a size.
    let may_have_gaps = file.is_unsized || first.contains([',', ';', '\t']);
    let mut below_size = text.lines().skip(usize::from(!file.is_unsized));
    // The gaps among rows of `0` that are all alike draw nothing.
    let is_plainly_dead = || first.starts_with('0') && text.lines().all(|line| line == first);
    if (is_full || world.population() == Some(0) && !is_plainly_dead())
        && may_have_gaps
        && below_size.any(|line| line.contains(is_separator))
    {
        return Some(Doubt::Gaps);
    }
    let may_be_size = file.is_unsized && file.is_history && size.height <= 3;
    let has_decimals = |row: &str| row.contains(",0") && row.contains([';', '\t', '"']);
    (may_be_size || has_decimals(first) || rows.next().is_some_and(has_decimals))
        .then_some(Doubt::Decoration)
}

/// Whether the text is pairs of whole numbers that cannot all be cells. Words, a size and a count
/// may stand around them.
pub fn is_coordinates(text: &str) -> bool {
    let is_parting = |c: char| c.is_whitespace() || ",;()[]{}\"".contains(c);
    let number = |word: &str| {
        if word != "0" && word.starts_with('0') { None } else { word.parse::<i64>().ok() }
    };
    let is_words = |line: &&str| {
        line.contains(char::is_alphabetic) && !line.contains(['(', '[']) || line.starts_with('#')
    };
    let lines = text.lines().map(|line| line.rsplit('=').next().unwrap_or(line));
    let mut pairs = Vec::new();
    let mut others = 0;
    for piece in lines
        .skip_while(|line| is_words(line) || is_blank(line))
        .flat_map(|line| line.split([')', ']', '}']))
    {
        let words = piece.split(is_parting).filter(|word| !word.is_empty()).take(4);
        match words.map(number).collect::<Option<Vec<i64>>>().as_deref() {
            Some(&[x, y]) => pairs.push([x, y]),
            Some([]) => {}
            Some([_] | [_, _, _]) => others += 1,
            None if is_words(&piece) && !piece.contains(|c: char| c.is_ascii_digit()) => {
                others += 1
            }
            _ => return false,
        }
    }
    others < pairs.len() && pairs[1..].iter().flatten().any(|number| !(0..=1).contains(number))
}
