//! A class as one page of HTML, grouped by mistake. `maud` escapes all that is put into it.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Column, Report, tally};
use crate::check::{Difference, Mistake};
use crate::geometry::pos;
use crate::judge::class::Row;
use crate::judge::comparison::Extract;
use crate::judge::outcome::{Failure, Finding};
use crate::judge::sandbox::MissingProtection;
use crate::judge::verdict::Verdict;
use crate::support::text::excerpt;
use crate::words::{Language, Message, msg};
use crate::world::World;

/// A larger board is shown only as its input.
const MOST_DRAWN_CELLS: u128 = 400;

/// The submissions that have one mistake, or one verdict and no mistake with a name.
struct Group<'a> {
    kind: Result<Mistake, Verdict>,
    /// Each with its place in the class.
    rows: Vec<(usize, &'a Row)>,
}

impl Group<'_> {
    fn title(&self) -> Message {
        match self.kind {
            Ok(mistake) => msg!("page-mistake", mistake = mistake.message()),
            Err(Verdict::Wrong) => msg!("page-other-wrong"),
            Err(verdict) => verdict.message(),
        }
    }
}

/// The largest first, and those with nothing to mend last.
fn groups(rows: &[Row]) -> Vec<Group<'_>> {
    let mut groups = Vec::<Group>::new();
    for (place, row) in rows.iter().enumerate() {
        let kind = row.outcome.mistake().ok_or(row.outcome.verdict());
        match groups.iter_mut().find(|group| group.kind == kind) {
            Some(group) => group.rows.push((place, row)),
            None => groups.push(Group { kind, rows: vec![(place, row)] }),
        }
    }
    groups.sort_by_key(|group| {
        (
            group.kind == Err(Verdict::Accepted),
            std::cmp::Reverse(group.rows.len()),
            group.kind.err(),
        )
    });
    groups
}

pub fn of(report: &Report) -> String {
    let language = report.language;
    let say = |words: Message| language.sentence(words);
    let groups = groups(&report.rows);
    let title = excerpt(&report.title, 200);
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) " – Vivarium" }
                style { (PreEscaped(include_str!("../../../assets/testing/report.css"))) }
            }
            body {
                h1 { (title) }
                p.lead { (say(tally(&report.rows))) }
                @for remark in report.remarks.iter().cloned().chain(MissingProtection::warning(&report.gaps)) { p.note { (say(remark)) } }
                table.groups {
                    @for (number, group) in groups.iter().enumerate() {
                        tr {
                            td { a href={ "#g" (number) } { (say(group.title())) } }
                            td.count { (group.rows.len()) }
                            td.bar {
                                div.accepted[group.kind == Err(Verdict::Accepted)]
                                    style={ "width:" (100 * group.rows.len() / report.rows.len()) "%" } {}
                            }
                        }
                    }
                }
                @for (number, group) in groups.iter().enumerate() {
                    h2 id={ "g" (number) } { (say(group.title())) " " span.count { (group.rows.len()) } }
                    @if let Ok(mistake) = group.kind { p { (say(msg!("check-remedy", remedy = mistake.remedy()))) } }
                    @for (rank, (place, row)) in group.rows.iter().enumerate() { (submission(row, *place, rank, language)) }
                }
                h2 { (say(msg!("page-everyone"))) }
                (everyone(&report.rows, language))
            }
        }
    };
    page.into_string() + "\n"
}

fn everyone(rows: &[Row], language: Language) -> Markup {
    html! {
        table.everyone {
            tr { @for column in Column::ALL { th { (language.sentence(column.heading())) } } }
            @for (place, row) in rows.iter().enumerate() {
                tr {
                    td { a href={ "#s" (place) } { (Column::Name.of(row, language)) } }
                    td { (verdict(row, language)) }
                    td.count { (Column::Passed.of(row, language)) }
                    td { (Column::Mistake.of(row, language)) }
                }
            }
        }
    }
}

fn verdict(row: &Row, language: Language) -> Markup {
    html! { span.verdict.(row.outcome.verdict().id()) { (Column::Verdict.of(row, language)) } }
}

/// The first of each group is unfolded.
fn submission(row: &Row, place: usize, rank: usize, language: Language) -> Markup {
    let outcome = &row.outcome;
    let heading = html! {
        span.name { (Column::Name.of(row, language)) }
        (verdict(row, language))
        span.count { (Column::Passed.of(row, language)) }
    };
    let body = match &outcome.finding {
        Finding::Accepted => return html! { div.plain id={ "s" (place) } { (heading) } },
        Finding::Unbuilt { said, .. } => html! {
            p { (language.sentence(outcome.summary())) }
            div.panes { (text(msg!("report-compiler"), said, language)) }
        },
        Finding::Failed(failure) => html! {
            @if outcome.run < outcome.tests { p { (language.sentence(outcome.summary())) } }
            (failure_of(failure, language))
        },
    };
    html! { details id={ "s" (place) } open[rank == 0] { summary { (heading) } (body) } }
}

fn failure_of(failure: &Failure, language: Language) -> Markup {
    html! {
        p { strong { (language.sentence(failure.fault.headline())) } }
        @for detail in failure.details() { p { (language.sentence(detail)) } }
        div.panes {
            @match failure.fault.difference() {
                Some(difference) => {
                    @if let Some(before) = &difference.before { (board(before, None, language)) }
                    (board(&difference.board, Some(difference), language))
                }
                None => @for world in failure.input.worlds.iter().take(4) { (board(world, None, language)) },
            }
        }
        div.panes {
            (text(msg!("report-input"), &failure.input.text, language))
            (text(msg!("report-typed"), failure.input.typed.as_deref().unwrap_or_default(), language))
            (pane(msg!("report-expected"), &failure.comparison.expected, language))
            (pane(msg!("report-found"), &failure.comparison.found, language))
            (text(msg!("report-errors"), &failure.errors, language))
        }
    }
}

fn text(title: Message, text: &str, language: Language) -> Markup {
    html! { @if !text.is_empty() { (pane(title, &Extract::of(text), language)) } }
}

fn pane(title: Message, extract: &Extract, language: Language) -> Markup {
    html! {
        figure {
            figcaption { (language.sentence(title)) }
            pre { code { @for (line, is_marked) in extract.shown() {
                @if is_marked { mark { (line) "\n" } } @else { (line) "\n" }
            } } }
        }
    }
}

/// The right board, with the cells marked that the program got wrong.
fn board(world: &World, difference: Option<&Difference>, language: Language) -> Markup {
    let area = world.extent();
    let cell = |x, y| {
        let wrong = difference.and_then(|difference| {
            difference
                .cells
                .iter()
                .find(|cell| cell.at == pos(x, y))
                .map(|cell| language.sentence(difference.contrast(cell)))
        });
        html! {
            td.alive[world.is_alive(x, y)].wrong[wrong.is_some()] title=[wrong] {
                @if let Some(cell) = world.casella(x, y) { small { (excerpt(&cell.e, 20)) } " " (cell.v) }
            }
        }
    };
    html! {
        @if area.size().cells() <= MOST_DRAWN_CELLS {
            figure {
                figcaption { (language.sentence(msg!("page-board", turn = world.turn()))) }
                table.board { @for y in 0..area.bottom { tr { @for x in 0..area.right { (cell(x, y)) } } } }
            }
        }
    }
}
