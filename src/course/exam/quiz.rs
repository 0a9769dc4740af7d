//! Writes an exam in Moodle's XML format, with a cloze question for each paper.
//!
//! A text passes through three readers, and is escaped for each: XML, then Moodle's search for
//! gaps such as `{1:NUMERICAL:=7~%0%8#feedback}`, and then the browser.

use std::io::Write;

use maud::{Markup, PreEscaped, html};

use super::paper::Paper;
use super::{Exam, any_of};
use crate::error::{OrWriteError, Result};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::words::{Language, Message, Value, msg};
use crate::world::ModelKind;

/// Moodle keeps 255 characters of a name, and a title is only a part of one.
const MAX_TITLE_LENGTH: usize = 120;
const TABLE_STYLE: &str = "border-collapse:collapse;margin-bottom:1em";
const CELL_STYLE: &str = "border:1px solid gray;padding:.3em;min-width:2.2em;text-align:center";

impl Exam {
    /// Writes the papers as questions of one category, from which a quiz can draw one at random.
    pub fn write_quiz(
        &self,
        out: &mut dyn Write,
        language: Language,
        progress: &Progress,
    ) -> Result<()> {
        // XML has no way to write the last two characters of the basic plane.
        let title = self.title(language).replace(['\u{fffe}', '\u{ffff}'], "");
        let title = excerpt(&title, MAX_TITLE_LENGTH);
        let mut elements = vec![self.category(&title, language)];
        self.for_each_paper(progress, |number, paper| {
            // Moodle sorts questions by name.
            let digits = self.papers.len().to_string().len();
            let number = format!("{number:0digits$}");
            let name = language.say(msg!("exam-quiz-question", title = &title, number));
            elements.push(self.cloze_question(&name, paper, language));
        })?;
        writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>").or_write_error()?;
        for element in elements {
            writeln!(out, "{}", element.into_string()).or_write_error()?;
        }
        writeln!(out, "</quiz>").or_write_error()
    }

    fn category(&self, title: &str, language: Language) -> Markup {
        let size = self.question.size;
        let name =
            language.say(msg!("exam-quiz-category", title, size, turns = self.question.turns));
        // One slash would begin a subcategory, also the first slash of a name.
        let path = format!("$course$/top/{}", name.trim_start_matches('/').replace('/', "//"));
        html! { question type="category" { category { text { (path) } } } }
    }

    fn cloze_question(&self, name: &str, paper: &Paper, language: Language) -> Markup {
        let say = |words: Message| PreEscaped(outside_cloze(&as_html(&language.sentence(words))));
        let turns = self.question.turns;
        let board = |turn: usize| {
            let table = table(paper, |index| self.shown_value(paper.run[turn][index]));
            html! { p { strong { (say(msg!("figure-turn", turn))) } } (table) }
        };
        let how = match self.kind() {
            ModelKind::Life => msg!("exam-quiz-choose-states"),
            ModelKind::Ecosystem => msg!("exam-write-lives"),
        };
        let text = html! {
            @for paragraph in self.rule() {
                p { (say(Message::verbatim(Value::joined(paragraph, " ")))) }
            }
            p { (say(msg!("exam-task", turns))) " " (say(how)) }
            (board(0))
            p { strong { (say(msg!("exam-answer", turn = turns))) } }
            (table(paper, |index| self.gap(paper, index, language)))
        };
        let solution = html! { @for turn in 1..paper.run.len() { (board(turn)) } };
        html! {
            question type="cloze" {
                name { text { (name) } }
                questiontext format="html" { text { (text.into_string()) } }
                generalfeedback format="html" { text { (solution.into_string()) } }
            }
        }
    }

    fn shown_value(&self, value: u32) -> String {
        match self.kind() {
            ModelKind::Life if value == 0 => "&nbsp;".into(),
            ModelKind::Life => "■".into(),
            ModelKind::Ecosystem => value.to_string(),
        }
    }

    /// Returns the gap for the cell at `index`. Each wrong value names every mistake that gives it.
    fn gap(&self, paper: &Paper, index: usize, language: Language) -> String {
        let right = paper.right_answer()[index];
        let mistakes_by_value = paper.mistakes_by(|answer| answer[index]);
        let choice = |value: u32, label: &str| {
            if value == right {
                return format!("={label}");
            }
            let Some((_, mistakes)) = mistakes_by_value.iter().find(|(given, _)| *given == value)
            else {
                return format!("%0%{label}");
            };
            let feedback = language.say(msg!("exam-quiz-feedback", mistakes = any_of(mistakes)));
            format!("%0%{label}#{}", inside_gap(&feedback))
        };
        match self.kind() {
            // The choices keep one order, so that their order does not give the answer away.
            ModelKind::Life => {
                let dead = choice(0, &inside_gap(&language.say(msg!("exam-quiz-dead"))));
                let alive = choice(1, &inside_gap(&language.say(msg!("exam-quiz-alive"))));
                format!("{{1:MULTICHOICE:{dead}~{alive}}}")
            }
            ModelKind::Ecosystem => {
                let mut lives = vec![right];
                lives.extend(
                    mistakes_by_value.iter().map(|(life, _)| life).filter(|&&l| l != right),
                );
                let choices = lives.into_iter().map(|life| choice(life, &life.to_string()));
                format!("{{1:NUMERICAL:{}}}", Vec::from_iter(choices).join("~"))
            }
        }
    }
}

/// Lays out the board of `paper`. `content` gives the HTML of the cell at each index.
fn table(paper: &Paper, content: impl Fn(usize) -> String) -> Markup {
    let (width, height) = paper.start.sides();
    html! {
        table style=(TABLE_STYLE) {
            @for row in 0..height {
                tr {
                    @for index in row * width..(row + 1) * width {
                        @let species = &paper.start.cells[index].species;
                        td style=(CELL_STYLE) {
                            @if !species.is_empty() { (species) br; }
                            (PreEscaped(content(index)))
                        }
                    }
                }
            }
        }
    }
}

fn as_html(text: &str) -> String {
    html! { (text) }.into_string()
}

/// Writes the signs of the cloze syntax as character references, which a browser reads back.
fn outside_cloze(html: &str) -> String {
    let mut escaped = String::new();
    for character in html.chars() {
        match character {
            '{' | '}' | '~' | '#' | '\\' => escaped += &format!("&#{};", u32::from(character)),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Escapes text for a gap. Moodle decodes its references once, and what is left must still be HTML.
fn inside_gap(text: &str) -> String {
    outside_cloze(&as_html(&as_html(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_can_end_a_gap_or_open_a_tag() {
        let escaped = inside_gap(r"a<b & {c}~#\");
        assert_eq!(escaped, "a&amp;lt;b &amp;amp; &#123;c&#125;&#126;&#35;&#92;");
    }
}
