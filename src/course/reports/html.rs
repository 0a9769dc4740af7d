//! The parts that the class's page and each student's page share. `maud` escapes every value.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::course::class::{DrawnBoard, Findings, Student};
use crate::course::scheme::MarkScheme;
use crate::words::{Language, msg};

const STYLE_SHEET: &str = include_str!("../../../assets/testing/report.css");
/// The page may load nothing, and may run no script.
const SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// Returns a whole page, which needs no other file.
pub fn document(title: &str, body: Markup, language: Language) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(SECURITY_POLICY);
                title { (title) " – Vivarium" }
                style { (PreEscaped(STYLE_SHEET)) }
            }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string() + "\n"
}

/// Renders the teacher's comment, if there is one.
pub fn comment(student: &Student, language: Language) -> Markup {
    html! {
        @if !student.notes.comment.trim().is_empty() {
            figure {
                figcaption { (language.sentence(msg!("class-comment"))) }
                blockquote { (student.notes.comment) }
            }
        }
    }
}

/// Renders a table of the skills with their points. Each that is lacking has its advice.
pub fn skills(findings: &Findings, scheme: &MarkScheme, language: Language) -> Markup {
    html! {
        table.skills {
            @for score in scheme.scores(&findings.skills) {
                tr.has[score.has == Some(true)].lacks[score.has == Some(false)] {
                    td.sign { (score.has.map_or("?", |has| if has { "✓" } else { "✗" })) }
                    td {
                        (language.sentence(score.skill.title()))
                        @if score.has == Some(false) && findings.tests_run > 0 {
                            br; small { (language.sentence(score.skill.advice())) }
                        }
                    }
                    td.count { (language.say(score.message())) }
                }
            }
        }
    }
}

/// Renders what went wrong: its explanation, its boards, and panes of its input and output.
pub fn evidence(findings: &Findings, language: Language) -> Markup {
    html! {
        @for (index, line) in findings.explanation.iter().enumerate() {
            p.headline[index == 0] { (line.in_language(language)) }
        }
        div.panes { @for drawn in &findings.boards { (board(drawn, language)) } }
        div.panes {
            @for pane in &findings.panes {
                figure {
                    figcaption { (pane.title.in_language(language)) }
                    pre { code { @for (line, is_marked) in pane.text.shown() {
                        @if is_marked { mark { (line) "\n" } } @else { (line) "\n" }
                    } } }
                }
            }
        }
        @for remark in &findings.remarks { p { (remark.in_language(language)) } }
    }
}

/// Draws a right board. A cell that the program got wrong is marked, and has a tooltip that says how.
fn board(drawn: &DrawnBoard, language: Language) -> Markup {
    html! {
        figure {
            figcaption { (language.sentence(drawn.caption())) }
            table.board { @for row in &drawn.rows {
                tr { @for cell in row {
                    @let contrast = cell.wrong.as_ref().map(|wrong| wrong.in_language(language));
                    td.alive[cell.is_alive()].wrong[contrast.is_some()] title=[contrast] {
                        @if let Some(species) = &cell.species { small { (species) } " " (cell.value) }
                    }
                } }
            } }
        }
    }
}
