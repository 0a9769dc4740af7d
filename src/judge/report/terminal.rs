//! Results as a person reads them in a terminal.

use super::{Column, Report, tally};
use crate::judge::comparison::{Comparison, Extract};
use crate::judge::outcome::{Finding, Outcome};

use crate::words::{Language, Message, msg};

const INDENT: &str = "    ";

pub fn of_program(outcome: &Outcome, language: Language) -> String {
    let line = |words: Message| language.sentence(words) + "\n";
    let block = |title: Message, text: &str| {
        let lines: String =
            Extract::of(text).shown().map(|(line, _)| format!("{INDENT}{line}\n")).collect();
        if text.is_empty() {
            String::new()
        } else {
            format!("\n{}:\n{lines}", language.sentence(title))
        }
    };
    let mut report = line(outcome.summary());
    match &outcome.finding {
        Finding::Accepted => {}
        Finding::Unbuilt { said, .. } => report += &block(msg!("report-compiler"), said),
        Finding::Failed(failure) => {
            report += &block(msg!("report-input"), &failure.input.text);
            report +=
                &block(msg!("report-typed"), failure.input.typed.as_deref().unwrap_or_default());
            report += &format!("\n{}", side_by_side(&failure.comparison, language));
            report += &block(msg!("report-errors"), &failure.errors);
            report.push('\n');
            report
                .extend([failure.fault.headline()].into_iter().chain(failure.details()).map(line));
        }
    }
    report
}

fn side_by_side(Comparison { expected, found }: &Comparison, language: Language) -> String {
    let titles =
        [msg!("report-expected"), msg!("report-found")].map(|title| language.sentence(title));
    let width = expected.width().max(titles[0].chars().count());
    let row = |mark: &str, left: &str, right: &str| {
        format!("  {mark} {left:width$} │ {right}").trim_end().to_owned() + "\n"
    };
    let mut text = row(" ", &titles[0], &titles[1]);
    let (mut left, mut right) = (expected.shown(), found.shown());
    while let (one, other) = (left.next(), right.next())
        && (one.is_some() || other.is_some())
    {
        let [(one, _), (other, is_marked)] = [one, other].map(Option::unwrap_or_default);
        text += &row(if is_marked { ">" } else { " " }, one, other);
    }
    text
}

pub fn of_class(report: &Report) -> String {
    let language = report.language;
    let headings = Column::ALL.map(|column| language.sentence(column.heading()));
    let rows = report.rows.iter().map(|row| Column::ALL.map(|column| column.of(row, language)));
    let rows: Vec<[String; 4]> = [headings].into_iter().chain(rows).collect();
    let [names, verdicts, counts] = [0, 1, 2]
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |[name, verdict, count, gist]: &[String; 4]| {
        format!("{name:names$}  {verdict:verdicts$}  {count:>counts$}  {gist}")
            .trim_end()
            .to_owned()
            + "\n"
    };
    format!(
        "{}\n{}\n",
        rows.iter().map(line).collect::<String>(),
        language.sentence(tally(&report.rows))
    )
}
