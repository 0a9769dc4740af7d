//! A class as one page of HTML, grouped by mistake.

use std::cmp::Reverse;

use maud::{Markup, html};
use strum::VariantArray;

use super::columns::Column;
use super::html::{comment, document, evidence, skills};
use crate::course::class::{Findings, Gradebook, MAX_NAME_CHARS, Row};
use crate::course::scheme::MarkScheme;
use crate::judge::{MissingProtection, Verdict};
use crate::support::text::excerpt;
use crate::words::{Language, msg};

/// The submissions that have the same mistake, or the same verdict and no named mistake.
struct SubmissionGroup<'a> {
    title: String,
    /// The findings of its first submission.
    example: &'a Findings,
    /// The rows, each with its index in the class.
    rows: Vec<(usize, &'a Row<'a>)>,
}

impl SubmissionGroup<'_> {
    fn is_accepted(&self) -> bool {
        self.example.verdict == Verdict::Accepted
    }
}

struct ClassPage<'a> {
    scheme: &'a MarkScheme,
    language: Language,
}

/// Returns the whole page: a chart of the groups, each group's submissions, and a table of all.
pub fn class_page(book: &Gradebook, language: Language) -> String {
    let page = ClassPage { scheme: &book.assignment.scheme, language };
    let rows = book.rows(language);
    let groups = page.groups(&rows);
    let warning = MissingProtection::warning(&book.missing_protections);
    let body = html! {
        p.lead { (language.sentence(book.tally())) }
        p.note { (language.sentence(book.provenance())) }
        @for remark in &book.remarks { p.note { (remark.in_language(language)) } }
        @if let Some(warning) = warning { p.note { (language.sentence(warning)) } }
        table.groups {
            @for (number, group) in groups.iter().enumerate() {
                @let percent = 100 * group.rows.len() / rows.len();
                tr {
                    td { a href={ "#g" (number) } { (group.title) } }
                    td.count { (group.rows.len()) }
                    td.bar { div.accepted[group.is_accepted()] style={ "width:" (percent) "%" } {} }
                }
            }
        }
        @for (number, group) in groups.iter().enumerate() { (page.group_section(group, number)) }
        h2 { (language.sentence(msg!("page-everyone"))) }
        (page.class_table(&rows))
    };
    document(&excerpt(&book.title, MAX_NAME_CHARS), body, language)
}

impl ClassPage<'_> {
    /// Groups the `rows`, with the largest group first and the accepted submissions last. Those
    /// that are not judged come before all, since somebody must look at them.
    fn groups<'a>(&self, rows: &'a [Row]) -> Vec<SubmissionGroup<'a>> {
        let mut groups = Vec::<SubmissionGroup>::new();
        for (index, row) in rows.iter().enumerate() {
            let example = &*row.student.findings;
            let title = match (&example.mistake, example.verdict) {
                (Some(mistake), _) => mistake.title.in_language(self.language),
                (None, Verdict::Wrong) => self.language.sentence(msg!("page-other-wrong")),
                (None, verdict) => self.language.sentence(verdict.message()),
            };
            match groups.iter_mut().find(|group| group.title == title) {
                Some(group) => group.rows.push((index, row)),
                None => groups.push(SubmissionGroup { title, example, rows: vec![(index, row)] }),
            }
        }
        groups.sort_by_key(|group| {
            let Findings { verdict, mistake, .. } = group.example;
            let unnamed = mistake.is_none().then_some(*verdict);
            (
                *verdict != Verdict::NotJudged,
                group.is_accepted(),
                Reverse(group.rows.len()),
                unnamed,
            )
        });
        groups
    }

    /// Renders a group's heading, the remedy for its mistake if that is known, and its submissions.
    /// `number` makes the heading's anchor.
    fn group_section(&self, group: &SubmissionGroup, number: usize) -> Markup {
        html! {
            h2 id={ "g" (number) } { (group.title) " " span.count { (group.rows.len()) } }
            @if let Some(mistake) = &group.example.mistake {
                p { (mistake.remedy.in_language(self.language)) }
            }
            @for (rank, (index, row)) in group.rows.iter().enumerate() {
                (self.submission(row, *index, rank == 0))
            }
        }
    }

    fn text(&self, column: Column, row: &Row) -> String {
        column.text(row, self.scheme, self.language)
    }

    fn class_table(&self, rows: &[Row]) -> Markup {
        html! {
            table.everyone {
                tr { @for column in Column::VARIANTS {
                    th { (self.language.sentence(column.heading())) }
                } }
                @for (index, row) in rows.iter().enumerate() {
                    tr {
                        td { a href={ "#s" (index) } { (row.name) } }
                        td { (self.verdict(row)) }
                        td.count { (self.text(Column::Passed, row)) }
                        td.points { (self.text(Column::Mark, row)) }
                        td { (self.text(Column::Mistake, row)) }
                    }
                }
            }
        }
    }

    fn verdict(&self, row: &Row) -> Markup {
        let id = row.student.findings.verdict.id();
        html! { span.verdict.(id) { (self.text(Column::Verdict, row)) } }
    }

    /// Returns a submission's heading, which unfolds to show what is wrong.
    fn submission(&self, row: &Row, index: usize, is_unfolded: bool) -> Markup {
        let Self { scheme, language } = *self;
        let findings = &row.student.findings;
        let heading = html! {
            span.name { (row.name) }
            (self.verdict(row))
            span.count { (self.text(Column::Passed, row)) }
            span.points { (self.text(Column::Mark, row)) }
        };
        let has_remarks = !findings.remarks.is_empty() || !row.student.notes.comment.is_empty();
        if findings.verdict == Verdict::Accepted && !has_remarks {
            return html! { div.plain id={ "s" (index) } { (heading) } };
        }
        html! {
            details id={ "s" (index) } open[is_unfolded] {
                summary { (heading) }
                (comment(row.student, language))
                p { (findings.summary.in_language(language)) }
                @if findings.tests_run > 0 { (skills(findings, scheme, language)) }
                (evidence(findings, language))
            }
        }
    }
}
