//! Quick signs that a format's own reader has misread a text. A plain file shows none of them.

use super::candidate::Candidate;
use crate::formats::columns::is_aligned;
use crate::formats::community::cells;
use crate::formats::lines::{is_blank, is_number, is_separator};
use crate::formats::lone_line::LONGEST_LONE_ROW;
use crate::formats::printed::layout::SizeHeading;
use crate::formats::printed::surroundings::{is_grid_like, is_rule};
use crate::formats::{Format, ReadOptions, WorldFile};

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
    let world = &file.cases[0].world;
    let (width, height) = world.size();
    let (cells, population) = (u128::from(width) * u128::from(height), world.population());
    let rows = || text.lines().skip(file.title_lines).filter(|line| !is_blank(line));
    let titles = text.lines().take(file.title_lines).filter(|line| is_grid_like(line));
    let is_outweighed = titles.map(str::len).sum::<usize>() > rows().map(str::len).sum();
    match file.style.format {
        _ if file.is_project || is_plaintext(text) => None,
        Format::Ecosystem if options.from.is_none() => {
            // No life is written with a zero in front, and the judge's columns are all ten wide.
            let is_printed =
                |row: &str| is_aligned(row) && !row.contains(" 00") && !row.contains(" 01");
            let species = file.species();
            let mut names = species.list().iter().map(|kind| kind.name.as_str());
            let has_labels = names.clone().any(|name| name.ends_with(':'));
            (has_labels || names.all(is_number) && !rows().all(is_printed))
                .then_some(Doubt::Species)
        }
        Format::Rle if options.from.is_none() && !text.contains('!') => Some(Doubt::Runs),
        Format::Cells | Format::Grid | Format::Framed if is_outweighed => Some(Doubt::Untenable),
        Format::Cells if options.from.is_none() && !file.is_history => {
            let letters = live_letters(text);
            // Vivarium writes a pattern of one row with `O`, which must open again.
            let is_folded = file.drawn_size.is_some_and(|drawn| {
                let is_long = drawn.width > LONGEST_LONE_ROW && letters.iter().any(|&c| c != 'O');
                let is_sized =
                    options.size.is_some_and(|size| size.cell_count() == drawn.cell_count());
                drawn.height == 1 && (is_long || is_sized)
            });
            match (letters.len(), text.contains('.')) {
                (2, false) => Some(Doubt::Untenable),
                _ if is_folded => Some(Doubt::Untenable),
                (_, false) | (0, true) if text.contains([' ', ',', ';', '\t']) => Some(Doubt::Gaps),
                (count, _) => {
                    let is_walled =
                        rows().take(1).all(|top| top.trim().starts_with('#') && is_rule(top));
                    (count > 1 || is_walled).then_some(Doubt::Decoration)
                }
            }
        }
        Format::Grid | Format::Framed if file.cases.len() == 1 => {
            let is_headerless = file.is_unsized;
            let lacks_a_digit = population == Some(0)
                || population == Some(cells) && file.style.format == Format::Grid;
            let is_sheet = rows().next().is_some_and(|row| row.contains([',', ';', '\t']));
            let is_spaced = || {
                text.lines()
                    .skip(usize::from(!is_headerless))
                    .any(|line| line.contains(is_separator))
            };
            let has_decimals = |row: &str| row.contains(",0") && row.contains([';', '\t', '"']);
            if lacks_a_digit && (is_headerless || is_sheet) && is_spaced() {
                Some(Doubt::Gaps)
            } else {
                let may_be_size = is_headerless && file.is_history && height <= 3;
                (may_be_size || rows().take(2).any(has_decimals)).then_some(Doubt::Decoration)
            }
        }
        _ => None,
    }
}

/// Whether the text is pairs of whole numbers that cannot all be cells. Words, a size and a count
/// may stand around them.
pub fn is_coordinates(text: &str) -> bool {
    let is_parting = |c: char| c.is_whitespace() || ",;()[]{}\"".contains(c);
    let number =
        |word: &str| word.parse::<i64>().ok().filter(|_| word == "0" || !word.starts_with('0'));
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
