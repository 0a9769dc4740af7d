//! Typed fields that are validated in place.

use std::ops::RangeInclusive;

use egui::text::{CCursor, CCursorRange};
use egui::text_edit::TextEditOutput;
use egui::{Align, Color32, FontId, Id, Key, Label, Margin, RichText, Stroke, TextEdit, Ui};

use super::say::Say;
use crate::error::{Error, Result};
use crate::support::typed_numbers::parse_whole;
use crate::words::{Message, msg};

/// The most characters that a field takes. The longest path fits.
const MAX_LENGTH: usize = 4096;

/// The text in a field while it differs from the field's value, kept in egui's memory.
#[derive(Clone)]
struct FieldDraft {
    /// What the user has typed.
    text: String,
    /// The value that was typed over.
    original: String,
    /// The egui pass that last showed the field. A field can vanish with the focus in it, as when
    /// Enter ends a dialog, and its draft must not outlast it.
    pass: u64,
}

impl FieldDraft {
    /// Returns the draft of the last pass, or else a new draft of `current`. Out of focus, a draft
    /// is dropped once the value has changed by other means.
    fn load(ui: &Ui, id: Id, current: &str, is_focused: bool) -> Self {
        let pass = ui.ctx().cumulative_pass_nr();
        match ui.data(|data| data.get_temp::<Self>(id)) {
            Some(draft) if draft.pass + 1 >= pass && (is_focused || draft.original == current) => {
                Self { pass, ..draft }
            }
            _ => Self { text: current.into(), original: current.into(), pass },
        }
    }
}

/// How a one-line text field looks and behaves. A [`InputForm`] shows the field.
pub struct TextField {
    /// The name for screen readers. It also makes the field's id, so it must be unique in the
    /// window.
    name: Message,
    /// The width in points.
    width: f32,
    /// The width while the field has the focus.
    focused_width: f32,
    /// What the field shows while it is empty.
    hint: Option<Message>,
    /// Whether every valid value is returned while it is typed. Otherwise a value is returned only
    /// on Enter or on leaving the field, as suits an undo step.
    live: bool,
    /// What the value belongs to, if it goes straight into a document. See [`Self::kept_at_once`].
    owner: Option<Id>,
    /// Whether the field takes the focus in this frame.
    take_focus: bool,
    /// Where the text stands between the field's ends.
    align: Align,
    /// The font of a field that looks like large text with no frame.
    headline: Option<FontId>,
}

impl TextField {
    /// A plain field that is `width` points wide. `name` must be unique in the window.
    pub fn new(name: Message, width: f32) -> Self {
        Self {
            name,
            width,
            focused_width: width,
            hint: None,
            live: false,
            owner: None,
            take_focus: false,
            align: Align::Min,
            headline: None,
        }
    }

    /// Returns every valid value as it is typed, without waiting for Enter.
    pub fn live(self) -> Self {
        Self { live: true, ..self }
    }

    /// Makes a live field for a value of `owner` that no button confirms. While the text is wrong,
    /// the value that was typed over is returned, so that 11 out of 10 does not leave a 1.
    pub fn kept_at_once(self, owner: &str) -> Self {
        Self { owner: Some(Id::unique(owner)), ..self.live() }
    }

    /// Shows `hint` while the field is empty.
    pub fn hint(self, hint: Message) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// Takes the focus and selects the text, if `take_focus` is set.
    pub fn focus_if(self, take_focus: bool) -> Self {
        Self { take_focus, ..self }
    }

    /// Widens the field while it has the focus.
    pub fn growing(self, focused_width: f32) -> Self {
        Self { focused_width: focused_width.max(self.width), ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// Makes the field look like a heading in `font`.
    pub fn headline(self, font: FontId) -> Self {
        Self { headline: Some(font), ..self }
    }

    /// Shows the bare text box, whose rim marks a wrong entry or the focus. The text is not
    /// validated here.
    fn show(&self, ui: &mut Ui, id: Id, text: &mut String, is_wrong: bool) -> TextEditOutput {
        let visuals = ui.visuals();
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let width = if has_focus { self.focused_width } else { self.width };
        let rim = if is_wrong {
            visuals.error_fg_color
        } else if has_focus {
            visuals.hyperlink_color
        } else if self.headline.is_some() {
            Color32::TRANSPARENT
        } else {
            visuals.widgets.noninteractive.bg_stroke.color.lerp_to_gamma(visuals.text_color(), 0.1)
        };
        let frame = egui::Frame::new().stroke(Stroke::new(1.0, rim)).corner_radius(6);
        let edit = TextEdit::singleline(text)
            .id(id)
            .desired_width(width)
            .char_limit(MAX_LENGTH + 1)
            .align(egui::Align2([self.align, Align::Center]))
            .hint_text(self.hint.as_ref().map(|hint| ui.say(hint)).unwrap_or_default());
        if let Some(font) = &self.headline {
            edit.font(font.clone()).frame(frame.inner_margin(Margin::symmetric(3, 0))).show(ui)
        } else {
            let frame = frame.fill(visuals.extreme_bg_color).inner_margin(Margin::symmetric(6, 5));
            edit.frame(frame).show(ui)
        }
    }
}

/// A group of fields, and what is wrong with them. A form lasts for one frame.
#[derive(Default)]
pub struct InputForm {
    /// Why values were refused, in the order of the fields.
    problems: Vec<Message>,
    /// How many of the problems have been shown.
    shown: usize,
    /// Whether Enter was pressed in one of the fields.
    pub submitted: bool,
}

impl InputForm {
    /// Shows a field whose value is spelled `current`. Returns a new value once `parse` accepts
    /// what was typed. A field whose text is refused keeps the focus.
    pub fn field<T>(
        &mut self,
        ui: &mut Ui,
        field: TextField,
        current: &str,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Option<T> {
        let parse = |text: &str| check_length(text).and_then(|()| parse(text));
        let name = ui.say(&field.name);
        let id = Id::unique(("field", &name, field.owner));
        let focused = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
        let mut draft = FieldDraft::load(ui, id, current, focused);
        let was_wrong = draft.text != draft.original && parse(&draft.text).is_err();
        let mut output = field.show(ui, id, &mut draft.text, was_wrong);
        let response = output.response.response.accessible_name(name);

        let is_left_by = |key| response.lost_focus() && ui.input(|input| input.key_pressed(key));
        let is_entered = is_left_by(Key::Enter);
        self.submitted |= is_entered;
        let is_edited = draft.text != draft.original || response.changed();
        let parsed =
            if is_edited && !is_left_by(Key::Escape) { Some(parse(&draft.text)) } else { None };
        let is_wrong = matches!(parsed, Some(Err(_)));

        let wants_focus = (field.take_focus && !focused) || (is_entered && is_wrong);
        if wants_focus {
            response.request_focus();
        }
        if wants_focus || response.gained_focus() {
            let end = CCursor::new(draft.text.chars().count());
            output.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            output.state.store(ui.ctx(), id);
        }

        let is_done = !response.has_focus() && !is_wrong;
        let is_new_value = draft.text != current && (is_done || field.live && response.changed());
        // A live field may have changed the value on the way to a slip. That must not count as a
        // change by other means, which would drop the draft.
        let is_taken_back = field.owner.is_some() && is_wrong && draft.original != current;
        let typed_over = is_taken_back.then(|| parse(&draft.original).ok()).flatten();
        if field.live && is_wrong && !is_taken_back {
            draft.original = current.into();
        }
        if is_done {
            ui.data_mut(|data| data.remove::<FieldDraft>(id));
        } else {
            ui.data_mut(|data| data.insert_temp(id, draft));
        }
        match parsed? {
            Ok(value) => is_new_value.then_some(value),
            Err(problem) => {
                self.problems.push(msg!("field-problem", name = field.name, problem));
                typed_over
            }
        }
    }

    /// Shows a field for a whole number in `range`. Returns a new number.
    pub fn whole(
        &mut self,
        ui: &mut Ui,
        field: TextField,
        current: u64,
        range: RangeInclusive<u64>,
    ) -> Option<u64> {
        self.field(ui, field, &ui.say(current), |typed| parse_whole(typed, range.clone()))
    }

    /// Shows a field for a whole number that may be left empty, and changes `value` in place.
    pub fn optional(
        &mut self,
        ui: &mut Ui,
        field: TextField,
        value: &mut Option<u64>,
        range: RangeInclusive<u64>,
    ) {
        let shown = value.map(|number| ui.say(number)).unwrap_or_default();
        let typed = self.field(ui, field, &shown, |typed| parse_optional(typed, range.clone()));
        *value = typed.unwrap_or(*value);
    }

    /// Shows a field for any text, and changes `text` in place.
    pub fn text(&mut self, ui: &mut Ui, field: TextField, text: &mut String) {
        if let Some(typed) = self.field(ui, field.live(), text, |typed| Ok(typed.to_owned())) {
            *text = typed;
        }
    }

    /// Returns the first problem, if Enter was pressed. This serves a form with no room for
    /// [`Self::show_problems`].
    pub fn problem_on_enter(&self) -> Option<Message> {
        if self.submitted { self.problems.first().cloned() } else { None }
    }

    pub fn is_valid(&self) -> bool {
        self.problems.is_empty()
    }

    /// Shows the problems found since the last call.
    pub fn show_problems(&mut self, ui: &mut Ui) {
        for problem in &self.problems[self.shown..] {
            let text = RichText::new(ui.sentence(problem)).small();
            ui.add(Label::new(text.color(ui.visuals().error_fg_color)).wrap());
        }
        self.shown = self.problems.len();
    }

    /// Adds a row of fields after a label, with their problems below.
    pub fn row<T>(
        &mut self,
        ui: &mut Ui,
        label: Message,
        contents: impl FnOnce(&mut Self, &mut Ui) -> T,
    ) -> T {
        self.indented(ui, label, 84.0, contents)
    }

    /// Like [`Self::row`], for one field that fills the row and is named by the label.
    pub fn field_row<T>(
        &mut self,
        ui: &mut Ui,
        label: Message,
        contents: impl FnOnce(&mut Self, &mut Ui, TextField) -> T,
    ) -> T {
        self.row(ui, label.clone(), |form, ui| {
            let field = TextField::new(label, ui.available_width());
            contents(form, ui, field)
        })
    }

    /// Like [`Self::row`], with room for a longer label.
    pub fn wide_row<T>(
        &mut self,
        ui: &mut Ui,
        label: Message,
        contents: impl FnOnce(&mut Self, &mut Ui) -> T,
    ) -> T {
        self.indented(ui, label, 176.0, contents)
    }

    /// Adds a row with `label` and then `contents`, with the fields' problems below. The label is
    /// padded to a width of `indent`.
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

    /// Adds a problem that belongs to no one field, as when values are valid alone but not
    /// together.
    pub fn refuse(&mut self, problem: Message) {
        self.problems.push(problem);
    }
}

fn check_length(text: &str) -> Result<()> {
    if text.chars().count() > MAX_LENGTH {
        return Err(Error::Limit(msg!("field-too-long", limit = MAX_LENGTH)));
    }
    Ok(())
}

/// Parses a whole number in `range`, or returns `None` for blank text.
pub fn parse_optional(typed: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
    if typed.trim().is_empty() { Ok(None) } else { parse_whole(typed, range).map(Some) }
}
