//! Typed fields that are validated in place.

use std::ops::RangeInclusive;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Event, FontId, Id, Key, Margin, RichText, Stroke, TextEdit, Ui};

use super::say::Say;
use crate::error::{Error, Result};
use crate::support::typed_numbers::parse_whole;
use crate::words::{Message, msg};

/// In characters. The longest path fits.
const MAX_LENGTH: usize = 4096;

/// What the user has typed over a value. Out of focus, it is dropped once that value changes by
/// other means.
#[derive(Clone)]
struct Draft {
    text: String,
    over: String,
    /// It does not outlast its field, which may go with the focus in it, as when Enter ends a
    /// dialog.
    pass: u64,
}

pub struct Field {
    /// Its accessible name, unique in the window.
    name: Message,
    width: f32,
    /// It may be wider while it has the focus.
    focused_width: f32,
    hint: Option<Message>,
    /// Give every valid value while it is typed. Otherwise only on Enter or on leaving, as suits an
    /// undo step.
    live: bool,
    take_focus: bool,
    align: Align,
    /// Large text with no frame.
    headline: Option<FontId>,
}

impl Field {
    pub fn new(name: Message, width: f32) -> Self {
        Self {
            name,
            width,
            focused_width: width,
            hint: None,
            live: false,
            take_focus: false,
            align: Align::Min,
            headline: None,
        }
    }

    pub fn live(self) -> Self {
        Self { live: true, ..self }
    }

    pub fn hint(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn focus_if(self, take_focus: bool) -> Self {
        Self { take_focus, ..self }
    }

    pub fn growing(self, focused_width: f32) -> Self {
        Self { focused_width: focused_width.max(self.width), ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn headline(self, font: FontId) -> Self {
        Self { headline: Some(font), ..self }
    }

    fn show(
        &self,
        ui: &mut Ui,
        id: Id,
        text: &mut String,
        is_wrong: bool,
    ) -> egui::text_edit::TextEditOutput {
        let visuals = ui.visuals();
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let width = if has_focus { self.focused_width } else { self.width };
        let rim = match has_focus {
            _ if is_wrong => Stroke::new(1.0, visuals.error_fg_color),
            true => Stroke::new(1.0, visuals.hyperlink_color),
            false if self.headline.is_some() => Stroke::new(1.0, egui::Color32::TRANSPARENT),
            false => Stroke::new(
                1.0,
                visuals
                    .widgets
                    .noninteractive
                    .bg_stroke
                    .color
                    .lerp_to_gamma(visuals.text_color(), 0.1),
            ),
        };
        let frame = egui::Frame::new().stroke(rim).corner_radius(6);
        let edit =
            TextEdit::singleline(text).id(id).desired_width(width).char_limit(MAX_LENGTH + 1);
        let edit = edit
            .align(egui::Align2([self.align, Align::Center]))
            .hint_text(self.hint.as_ref().map(|hint| ui.say(hint)).unwrap_or_default());
        match &self.headline {
            Some(font) => {
                edit.font(font.clone()).frame(frame.inner_margin(Margin::symmetric(3, 0)))
            }
            None => edit
                .frame(frame.fill(visuals.extreme_bg_color).inner_margin(Margin::symmetric(6, 5))),
        }
        .show(ui)
    }
}

/// A group of fields, and what is wrong with them.
#[derive(Default)]
pub struct Form {
    problems: Vec<Message>,
    shown: usize,
    /// Enter was pressed in one of the fields.
    pub submitted: bool,
}

impl Form {
    /// Returns a new, valid value. A value that is refused keeps the focus.
    pub fn field<T>(
        &mut self,
        ui: &mut Ui,
        field: Field,
        current: &str,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Option<T> {
        let parse = |text: &str| match text.chars().count() > MAX_LENGTH {
            true => Err(Error::Limit(msg!("field-too-long", limit = MAX_LENGTH))),
            false => parse(text),
        };
        let name = ui.say(&field.name);
        let id = Id::unique(("field", &name));
        let focused = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
        let pass = ui.ctx().cumulative_pass_nr();
        let draft = ui
            .data(|data| data.get_temp::<Draft>(id))
            .filter(|draft| draft.pass + 1 >= pass && (focused || draft.over == current));
        let (mut text, over) = draft
            .map_or_else(|| (current.into(), current.into()), |draft| (draft.text, draft.over));
        let was_wrong = text != over && parse(&text).is_err();
        let mut output = field.show(ui, id, &mut text, was_wrong);
        let response = output.response.response.accessible_name(name);
        let pressed = |wanted| {
            ui.input(|input| {
                input
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Key { key, pressed: true, .. } if *key == wanted))
            })
        };
        let entered = response.lost_focus() && pressed(Key::Enter);
        let is_abandoned = response.lost_focus() && pressed(Key::Escape);
        self.submitted |= entered;
        let parsed = ((text != over || response.changed()) && !is_abandoned).then(|| parse(&text));
        let wants_focus = field.take_focus && !focused || entered && matches!(parsed, Some(Err(_)));
        if wants_focus {
            response.request_focus();
        }
        if wants_focus || response.gained_focus() {
            output.state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(text.chars().count()),
            )));
            output.state.store(ui.ctx(), id);
        }
        let is_done = !response.has_focus() && !matches!(parsed, Some(Err(_)));
        let differs = text != current;
        // What a live field gave on the way to a slip is no change by other means.
        let over = if field.live && matches!(parsed, Some(Err(_))) { current.into() } else { over };
        ui.data_mut(|data| match is_done {
            true => data.remove::<Draft>(id),
            false => drop(data.insert_temp(id, Draft { text, over, pass })),
        });
        match parsed? {
            Ok(value) => {
                (differs && (is_done || field.live && response.changed())).then_some(value)
            }
            Err(problem) => {
                self.problems.push(msg!("field-problem", name = field.name, problem));
                None
            }
        }
    }

    pub fn whole(
        &mut self,
        ui: &mut Ui,
        field: Field,
        current: u64,
        range: RangeInclusive<u64>,
    ) -> Option<u64> {
        self.field(ui, field, &ui.say(current), |typed| parse_whole(typed, range.clone()))
    }

    /// A whole number, or nothing where the field is empty.
    pub fn optional(
        &mut self,
        ui: &mut Ui,
        field: Field,
        current: Option<u64>,
        range: RangeInclusive<u64>,
    ) -> Option<Option<u64>> {
        let shown = current.map(|number| ui.say(number)).unwrap_or_default();
        self.field(ui, field, &shown, |typed| {
            (!typed.trim().is_empty()).then(|| parse_whole(typed, range.clone())).transpose()
        })
    }

    /// Any text, changed in place.
    pub fn text(&mut self, ui: &mut Ui, field: Field, text: &mut String) {
        if let Some(typed) = self.field(ui, field.live(), text, |typed| Ok(typed.to_owned())) {
            *text = typed;
        }
    }

    pub fn problem(&self) -> Option<&Message> {
        self.problems.first()
    }

    pub fn is_valid(&self) -> bool {
        self.problems.is_empty()
    }

    /// Shows the problems found since the last call.
    pub fn show_problems(&mut self, ui: &mut Ui) {
        for problem in &self.problems[std::mem::replace(&mut self.shown, self.problems.len())..] {
            ui.add(
                egui::Label::new(
                    RichText::new(ui.sentence(problem)).small().color(ui.visuals().error_fg_color),
                )
                .wrap(),
            );
        }
    }

    /// A row of fields behind a label, with its problems below it.
    pub fn row<T>(
        &mut self,
        ui: &mut Ui,
        label: Message,
        contents: impl FnOnce(&mut Self, &mut Ui) -> T,
    ) -> T {
        self.indented(ui, label, 84.0, contents)
    }

    /// The same for longer labels.
    pub fn wide_row<T>(
        &mut self,
        ui: &mut Ui,
        label: Message,
        contents: impl FnOnce(&mut Self, &mut Ui) -> T,
    ) -> T {
        self.indented(ui, label, 176.0, contents)
    }

    fn indented<T>(
        &mut self,
        ui: &mut Ui,
        label: Message,
        indent: f32,
        contents: impl FnOnce(&mut Self, &mut Ui) -> T,
    ) -> T {
        let inner = ui.horizontal(|ui| {
            let used = ui.label(ui.say(label)).rect.width();
            ui.add_space((indent - used).max(0.0));
            contents(self, ui)
        });
        self.show_problems(ui);
        inner.inner
    }

    /// For values that are each valid, but not together.
    pub fn refuse(&mut self, problem: Message) {
        self.problems.push(problem);
    }
}
