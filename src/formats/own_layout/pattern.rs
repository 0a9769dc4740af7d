//! Refills the Life community's formats: the cells are written anew between the lines that stood
//! around them.

use super::table::{self, WordTable, life_of};
use crate::formats::community::carried::COMMENT_MARK;
use crate::formats::community::{cells, rle};
use crate::formats::lines::is_separator;
use crate::formats::{Format, WorldFile};
use crate::geometry::{Pos, Rect};
use crate::life::{Rule, RuleFile};

/// Whether `body` carries a rule file, perhaps its only copy, for which `new` has no use.
pub fn would_drop_its_rule(body: &str, old: &WorldFile, new: &WorldFile) -> bool {
    let name_of =
        |file: &WorldFile| file.cases[0].world.rule().and_then(Rule::file).map(RuleFile::name);
    let Some(name) = name_of(old) else { return false };
    let begins_it =
        |line: &str| RuleFile::name_in(line.trim_start_matches(COMMENT_MARK)) == Some(name);
    name_of(new) != Some(name) && body.lines().any(begins_it)
}

/// Whether reading passed over none of `body`, and its cells have no spacing of their own.
pub fn is_fully_read(body: &str, old: &WorldFile) -> bool {
    let is_pair = |line: &str| {
        line.split_once(' ').is_some_and(|(x, y)| [x, y].iter().all(|n| n.parse::<i64>().is_ok()))
    };
    body.lines().map(str::trim).filter(|line| !line.is_empty()).all(|line| match old.style.format {
        Format::Rle => !rle::is_partly_ignored(line) && rle::without_forum_tags(line) == line,
        Format::Life106 => line.starts_with('#') && !line.starts_with("#R") || is_pair(line),
        Format::Cells => line.starts_with('!') || line.chars().all(|c| matches!(c, '.' | 'O')),
        _ => true,
    })
}

fn is_above_the_cells(line: &&str) -> bool {
    !rle::is_header(line) && (line.starts_with('#') || !rle::is_body(line))
}

/// Cuts a forum post after the tag that opens its pattern. Any other text is all pattern.
fn split_after_opening_tag(text: &str) -> (&str, &str) {
    let mut start = 0;
    for line in text.split_inclusive('\n').take_while(is_above_the_cells) {
        if let Some(rest) = rle::after_opening_tag(line) {
            return text.split_at(start + line.len() - rest.trim_start().len());
        }
        start += line.len();
    }
    ("", text)
}

/// Cuts an RLE where its header begins and after its `!`.
fn parts_of_rle(text: &str) -> Option<[&str; 3]> {
    let lines_above = text.split_inclusive('\n').take_while(is_above_the_cells);
    let (above, rest) = text.split_at(lines_above.map(str::len).sum());
    let (cells, below) = rest.split_at(rest.find('!')? + 1);
    Some([above, cells, below])
}

/// Puts the cells of `plain` among the other lines of `body`. Returns two texts: with the rule file
/// that `body` had, and with that of `plain`.
pub fn refill_rle(body: &str, plain: &str) -> Vec<String> {
    let (post, body) = split_after_opening_tag(body);
    let Some([above, old_cells, below]) = parts_of_rle(body) else { return Vec::new() };
    let Some([new_above, cells, rule]) = parts_of_rle(plain) else { return Vec::new() };
    if old_cells.lines().any(rle::is_partly_ignored) {
        return Vec::new();
    }
    let is_position = |line: &&str| line.starts_with("#CXRLE");
    let position = new_above.split_inclusive('\n').filter(is_position);
    let above: String =
        position.chain(above.split_inclusive('\n').filter(|line| !is_position(line))).collect();
    let remarks: String =
        below.split_inclusive('\n').take_while(|line| RuleFile::name_in(line).is_none()).collect();
    let with_all_below = format!("{post}{above}{cells}{below}");
    let with_new_rule = format!("{post}{above}{cells}{}{rule}", remarks.trim_end());
    vec![with_all_below, with_new_rule]
}

/// Refills a `cells` file. A rectangle of dots keeps its margin and its spacing, and ragged rows
/// keep their letter.
pub fn refill_cells(body: &str, old: &WorldFile, new: &WorldFile) -> Option<String> {
    let is_comment = |line: &&str| line.trim_start_matches(is_separator).starts_with('!');
    let comments_in =
        |text: &str| text.split_inclusive('\n').filter(is_comment).collect::<String>();
    let rows: String = body.split_inclusive('\n').filter(|line| !is_comment(line)).collect();
    let mut comments = if old.style.about == new.style.about {
        comments_in(body)
    } else {
        comments_in(&new.to_text().ok()?)
    };
    if !comments.is_empty() && !comments.ends_with('\n') {
        comments.push('\n');
    }
    let symbols = [".", rows.matches(cells::is_live).next().unwrap_or("O")];
    let table_of = |file: &WorldFile, area: Rect| {
        Some(WordTable::of_board(&life_of(&file.cases[0])?.boards_of(area).ok()?[0], symbols))
    };
    let life = life_of(&new.cases[0])?;
    let drawn_size = old.drawn_size.unwrap_or(old.cases[0].world.content_bounds().size());
    let drawn = Rect::new(Pos::default(), drawn_size);
    let area = life.area().unwrap_or(life.bounds().map_or(drawn, |live| live.union(drawn)));
    let new_table = table_of(new, area)?;
    if old.drawn_size.is_some() {
        return Some(comments + &table::replace(&rows, &[table_of(old, drawn)?], &[new_table])?);
    }
    if rows.lines().any(|row| row.trim_end().contains(is_separator)) {
        return None;
    }
    let mut text = comments;
    for row in new_table.rows.iter().map(|row| row.concat()) {
        let ragged = row.trim_end_matches('.');
        text.extend([if ragged.is_empty() { "." } else { ragged }, "\n"]);
    }
    Some(text)
}
