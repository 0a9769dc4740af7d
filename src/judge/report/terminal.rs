//! Results as a person reads them in a terminal.

use unicode_width::UnicodeWidthStr;

use crate::judge::comparison::{Comparison, Extract};
use crate::judge::outcome::{Conclusion, RunExcerpt, TestOutcome};
use crate::words::{Language, Message, msg};

/// Returns one program's verdict, with the failing input, both outputs and the explanation.
pub fn program_text(outcome: &TestOutcome, language: Language) -> String {
    let mut text = language.sentence(outcome.summary()) + "\n";
    match &outcome.conclusion {
        Conclusion::Accepted => {}
        Conclusion::Unbuilt { compiler_output, .. } => {
            text += &block(msg!("report-compiler"), compiler_output, language)
        }
        Conclusion::Failed(failure) => {
            text += &block(failure.input_title(), failure.input_text(), language);
            for (title, command) in failure.run.commands() {
                text += &block(title, &command, language);
            }
            text += &format!("\n{}", side_by_side(&failure.comparison, language));
            text += &block(msg!("report-errors"), &failure.run.errors, language);
            text += &paragraph(failure.explanation(), language);
        }
        Conclusion::NotJudged(why) => {
            for (title, part) in why.run.iter().flat_map(RunExcerpt::parts) {
                text += &block(title, &part, language);
            }
        }
    }
    let mut remarks = outcome.remarks();
    remarks.extend(outcome.read_as.clone().filter(|_| outcome.failure().is_some()));
    text + &paragraph(remarks, language)
}

/// Returns a line for each of the `sentences`, below an empty line, or nothing if there are none.
fn paragraph(sentences: Vec<Message>, language: Language) -> String {
    let lines: String = sentences.into_iter().map(|line| language.sentence(line) + "\n").collect();
    if lines.is_empty() { lines } else { format!("\n{lines}") }
}

/// Returns the first lines of `text`, indented under `title`, or nothing if `text` is empty.
fn block(title: Message, text: &str, language: Language) -> String {
    if text.is_empty() {
        return String::new();
    }
    let lines: String =
        Extract::of(text).shown().map(|(line, _)| format!("    {line}\n")).collect();
    format!("\n{}:\n{lines}", language.sentence(title))
}

/// Lays out the expected lines on the left and the found lines on the right, with `>` before each
/// row whose found line is marked.
fn side_by_side(Comparison { expected, found }: &Comparison, language: Language) -> String {
    let left_title = language.sentence(msg!("report-expected"));
    let right_title = language.sentence(msg!("report-found"));
    let width = expected.width().max(left_title.width());
    let row = |mark, left: &str, right: &str| {
        let padding = " ".repeat(width.saturating_sub(left.width()));
        format!("  {mark} {left}{padding} │ {right}").trim_end().to_owned() + "\n"
    };
    let mut text = row(' ', &left_title, &right_title);
    let mut left_lines = expected.shown();
    let mut right_lines = found.shown();
    for _ in 0..expected.shown().count().max(found.shown().count()) {
        let (left, _) = left_lines.next().unwrap_or_default();
        let (right, is_marked) = right_lines.next().unwrap_or_default();
        text += &row(if is_marked { '>' } else { ' ' }, left, right);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_stays_in_one_column_beside_wide_characters() {
        let board = Extract::of("⬛⬜⬛⬜⬛⬜⬛⬜⬛⬜\nTurn 1\n");
        let text = side_by_side(
            &Comparison { expected: board, found: Extract::default() },
            Language::English,
        );
        let columns: Vec<_> =
            text.lines().map(|line| line.split('│').next().unwrap().width()).collect();
        assert_eq!(columns, [25; 3]);
    }
}
