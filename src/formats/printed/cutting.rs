//! The ways to cut a line into cells.

use unicode_segmentation::UnicodeSegmentation;

use super::symbols::normalised;

/// What a cell is called where it is only spaces, or an empty field.
const BLANK: &str = " ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutting {
    /// Every mark that is not spacing or punctuation is a cell, or every `repeat` of them: `.*.`,
    /// `0 1 0`, `██░░`.
    Marks { repeat: usize },
    /// Words between spacing or punctuation: `true, false`, `0.0 1.0`.
    Words,
    /// What stands between separators, even if it is nothing: `,1,`, `0,0;1,0`, `|   | * |`, `[' ',
    /// 'o']`.
    Fields { separator: char },
    /// A cell every `pitch` characters after a margin, for boards whose dead cells are spaces.
    /// The line may end at its last live cell, so it can give too few.
    Columns { margin: usize, pitch: usize },
}

fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || ",;|│┃║[](){}\"'`".contains(c)
}

/// What a reader takes for one character, such as an emoji with its selector.
fn marks(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_ascii = text.is_ascii();
    let bytes =
        (0..if is_ascii { text.len() } else { 0 }).map(|index| (index, &text[index..=index]));
    bytes.chain(if is_ascii { "" } else { text }.grapheme_indices(true))
}

impl Cutting {
    /// The plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let fields = [',', ';', '\t', '|', '│'].map(|separator| Self::Fields { separator });
        let columns =
            (1..=4).flat_map(|pitch| (0..=4).map(move |margin| Self::Columns { margin, pitch }));
        let plain = [Self::Marks { repeat: 1 }, Self::Words];
        let repeated = [2, 3].map(|repeat| Self::Marks { repeat });
        plain.into_iter().chain(fields).chain(repeated).chain(columns)
    }

    /// The symbol of each cell, unless the line cannot be cut this way or has more than `most`
    /// cells. It takes time in proportion to what it has to look at to tell.
    pub fn cut(self, line: &str, most: usize) -> Option<Vec<&str>> {
        let limit = most.saturating_add(1);
        let cells: Vec<&str> = match self {
            Self::Marks { repeat } => {
                let all = marks(line).map(|(_, mark)| mark);
                let all = all.filter(|mark| !mark.starts_with(is_punctuation));
                let all: Vec<&str> = all.take(limit.saturating_mul(repeat)).collect();
                let one_of = |group: &[_]| {
                    let is_repeated =
                        group.len() == repeat && group.iter().all(|mark| *mark == group[0]);
                    is_repeated.then_some(group[0])
                };
                all.chunks(repeat).map(one_of).collect::<Option<_>>()?
            }
            Self::Words => {
                let words = line.split(is_punctuation).filter(|word| !word.is_empty());
                words.take(limit).map(normalised).collect()
            }
            Self::Fields { separator } => {
                within_brackets(line, separator)?.split(separator).take(limit).map(field).collect()
            }
            Self::Columns { margin, pitch } => columns(line, margin, pitch, limit)?,
        };
        (cells.len() <= most).then_some(cells)
    }
}

/// A list's row without its brackets, or a table's without its outer bars.
fn within_brackets(line: &str, separator: char) -> Option<&str> {
    let trimmed = line.trim_matches(' ');
    if trimmed.starts_with(['[', '{', '(']) {
        let inner = trimmed.trim_end_matches([',', ';', ' ']).strip_suffix([']', '}', ')'])?;
        return Some(inner.trim_start_matches(['[', '{', '(']).trim_end_matches([']', '}', ')']));
    }
    if matches!(separator, '|' | '│')
        && let Some(inner) =
            trimmed.strip_prefix(separator).and_then(|rest| rest.strip_suffix(separator))
    {
        return Some(inner);
    }
    trimmed.contains(separator).then_some(trimmed)
}

fn field(text: &str) -> &str {
    match text.trim().trim_matches(['"', '\'']).trim() {
        "" => BLANK,
        word => normalised(word),
    }
}

fn columns(line: &str, margin: usize, pitch: usize, limit: usize) -> Option<Vec<&str>> {
    if !line.bytes().take(margin).all(|byte| byte == b' ') {
        return None;
    }
    let rest = line.get(margin..).unwrap_or_default();
    let starts = marks(rest).map(|(index, _)| index).step_by(pitch);
    let bounds: Vec<usize> = starts.chain([rest.len()]).take(limit.saturating_add(1)).collect();
    let cells = bounds.windows(2).map(|ends| rest[ends[0]..ends[1]].trim_end());
    Some(cells.map(|cell| if cell.is_empty() { BLANK } else { cell }).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_cuts_its_own_lines() {
        for (cutting, line, cells) in [
            (Cutting::Marks { repeat: 1 }, " [0, 1,0 ],", "0/1/0"),
            (Cutting::Marks { repeat: 1 }, "◻\u{fe0f}◼\u{fe0f}", "◻\u{fe0f}/◼\u{fe0f}"),
            (Cutting::Marks { repeat: 2 }, "..████", "./█/█"),
            (Cutting::Words, "[0. 1.000e+00 True]", "0/1/true"),
            (Cutting::Fields { separator: ',' }, ",1,", " /1/ "),
            (Cutting::Fields { separator: ',' }, "[' ', '0'],", " /0"),
            (Cutting::Fields { separator: ';' }, "1,0;0,0", "1/0"),
            (Cutting::Fields { separator: '|' }, "|   | * |", " /*"),
            (Cutting::Columns { margin: 1, pitch: 2 }, "   []  []", " /[]/ /[]"),
            (Cutting::Columns { margin: 0, pitch: 2 }, "*   *", "*/ /*"),
        ] {
            assert_eq!(cutting.cut(line, 4).unwrap().join("/"), cells, "{line}");
            assert_eq!(cutting.cut(line, 1), None, "{line}");
        }
        assert_eq!(Cutting::Marks { repeat: 2 }.cut(".##.", 9), None);
    }
}
