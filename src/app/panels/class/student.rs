//! One student of a class: the mark and the comment, above the source and what went wrong.

use egui::{Button, Label, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::evidence;
use super::source::SourceView;
use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::course::{MAX_COMMENT_CHARS, MarkScheme, Student, TeacherNotes, parse_mark};
use crate::words::{Message, msg};
use crate::workspace::{ClassRequest, MarkingScope, OpenClass};

/// With less width, the source stands below the failing board.
const SIDE_BY_SIDE: f32 = 480.0;
/// With less height, the whole page scrolls.
const LEAST_HEIGHT: f32 = 380.0;
const COMMENT_HEIGHT: f32 = 52.0;

pub fn ui(
    ui: &mut Ui,
    class: &OpenClass,
    index: usize,
    source: &mut SourceView,
    actions: &mut Actions,
) {
    let student = &class.book.students[index];
    let scheme = &class.book.assignment.scheme;
    let height = ui.available_height().max(LEAST_HEIGHT);
    let page = ScrollArea::vertical().id_salt(("student", index)).auto_shrink(false);
    page.show(ui, |ui| {
        let top = ui.cursor().top();
        heading(ui, student, scheme);
        let mut notes = student.notes.clone();
        ui.horizontal_wrapped(|ui| {
            mark_field(ui, student, scheme, &mut notes);
            marking_buttons(ui, student.program.is_some() && class.run.is_none(), index, actions);
        });
        warnings(ui, student, scheme, &mut notes);
        comment_field(ui, &mut notes.comment);
        if notes != student.notes {
            actions.push(Action::class(ClassRequest::SetNotes(index, notes)));
        }
        let room = vec2(ui.available_width(), height - (ui.cursor().top() - top));
        if room.x < SIDE_BY_SIDE {
            evidence::ui(ui, student, scheme, actions);
            return widgets::column(ui, room, |ui| source.ui(ui, student));
        }
        let half = vec2((room.x - ui.spacing().item_spacing.x) / 2.0, room.y);
        ui.horizontal_top(|ui| {
            widgets::column(ui, half, |ui| source.ui(ui, student));
            widgets::column(ui, half, |ui| {
                let area = ScrollArea::vertical().id_salt("evidence").auto_shrink(false);
                area.show(ui, |ui| evidence::ui(ui, student, scheme, actions));
            });
        });
    });
}

fn heading(ui: &mut Ui, student: &Student, scheme: &MarkScheme) {
    widgets::from_the_right(ui, 26.0, |ui| {
        ui.label(widgets::strong(ui.sentence(scheme.in_words(student.mark(scheme)))));
        let name = Label::new(RichText::new(student.shown_name(false)).heading()).truncate();
        widgets::rest_from_the_left(ui, |ui| ui.add(name));
    });
}

/// Adds the field for the teacher's own mark. While it is empty, it shows the mark of the skills.
fn mark_field(ui: &mut Ui, student: &Student, scheme: &MarkScheme, notes: &mut TeacherNotes) {
    ui.label(ui.say(msg!("class-own-mark")));
    let spelled = |mark: Option<f64>| mark.map(|mark| ui.say(mark)).unwrap_or_default();
    let hint = Message::verbatim(spelled(student.mark_of_skills(scheme)));
    let current = spelled(notes.mark);
    let read = |typed: &str| {
        (!typed.trim().is_empty()).then(|| parse_mark(typed, 0.0..=scheme.top_mark)).transpose()
    };
    let mut form = InputForm::default();
    let field =
        TextField::new(msg!("class-own-mark"), 48.0).hint(hint).kept_at_once(&student.submission);
    if let Some(mark) = form.field(ui, field, &current, read) {
        notes.mark = mark;
        notes.is_mark_outdated = false;
    }
    form.show_problems(ui);
}

fn marking_buttons(ui: &mut Ui, can_mark: bool, index: usize, actions: &mut Actions) {
    if ui.add_enabled(can_mark, Button::new(ui.say(msg!("class-other-way")))).clicked() {
        actions.push(Action::EditWay(index));
    }
    if ui.add_enabled(can_mark, Button::new(ui.say(msg!("class-mark-student")))).clicked() {
        actions.push(Action::class(ClassRequest::MarkAgain(MarkingScope::Student(index))));
    }
}

/// Says why the row needs a look, if that is not plain from its verdict.
fn warnings(ui: &mut Ui, student: &Student, scheme: &MarkScheme, notes: &mut TeacherNotes) {
    if let Some(doubt) = student.doubt(scheme) {
        ui.horizontal_wrapped(|ui| {
            widgets::warning(ui, doubt);
            if ui.button(ui.say(msg!("class-keep-mark"))).clicked() {
                notes.mark = student.mark(scheme);
                notes.is_mark_outdated = false;
            }
        });
    }
    let least = scheme.least_mark(&student.findings.skills);
    if student.mark(scheme).is_none() && student.findings.tests_run > 0 && least > 0.0 {
        widgets::warning(ui, msg!("class-least-mark", mark = least));
    }
    if !notes.ways.is_empty() {
        widgets::remark(ui, msg!("class-has-own-way"));
    }
}

fn comment_field(ui: &mut Ui, comment: &mut String) {
    let name = ui.say(msg!("class-own-comment"));
    // A longer comment from the command line is not cut.
    let limit = MAX_COMMENT_CHARS.max(comment.chars().count());
    let edit = TextEdit::multiline(comment).char_limit(limit).hint_text(name.as_str());
    widgets::scroll_area(COMMENT_HEIGHT).id_salt("comment").show(ui, |ui| {
        ui.add(edit.desired_width(f32::INFINITY).desired_rows(2).margin(6)).accessible_name(&name)
    });
    if comment.chars().count() >= MAX_COMMENT_CHARS {
        widgets::remark(ui, msg!("field-too-long", limit = MAX_COMMENT_CHARS));
    }
}
