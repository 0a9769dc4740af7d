//! What all dialogs share: a frame that fits any window, a body that scrolls, and a row of buttons.

use egui::{Key, ScrollArea, Ui};

use crate::app::widgets::{self, Form, Say};
use crate::words::{Message, msg};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Done,
    Cancelled,
}

pub fn modal(
    ctx: &egui::Context,
    id: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<Ending>,
) -> Option<Ending> {
    let margin = if ctx.content_rect().height() < 470.0 { 10 } else { 18 };
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(margin).corner_radius(12);
    let shown = egui::Modal::new(egui::Id::unique(id)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 2.0 * f32::from(margin) - 16.0));
        contents(ui)
    });
    // A click beside a dialog does not end it, since that might be a slip.
    let escaped = shown.is_top_modal
        && !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));
    shown.inner.or(escaped.then_some(Ending::Cancelled))
}

/// What is left of the window's height between a dialog's heading and its buttons.
pub fn body_height(ui: &Ui) -> f32 {
    let height = ui.ctx().content_rect().height();
    (height - if height < 470.0 { 105.0 } else { 150.0 }).max(80.0)
}

pub fn heading(ui: &mut Ui, title: Message) {
    ui.heading(ui.sentence(title));
    ui.add_space(2.0);
}

pub fn body<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let height = body_height(ui);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents).inner
}

/// Enter presses the first button, unless another control has the focus.
pub fn is_entered(ui: &Ui, form: &Form) -> bool {
    form.submitted
        || ui.input(|input| input.key_pressed(Key::Enter))
            && ui.memory(|memory| memory.focused().is_none())
}

/// The button that does what the dialog is for, whatever `others` adds, and Cancel.
pub fn buttons(
    ui: &mut Ui,
    form: &Form,
    confirm: Message,
    others: impl FnOnce(&mut Ui),
) -> Option<Ending> {
    ui.add_space(6.0);
    widgets::from_the_right(ui, 30.0, |ui| {
        let confirmed =
            ui.add_enabled(form.is_valid(), widgets::primary(ui, None, ui.say(confirm))).clicked();
        others(ui);
        let cancelled = ui.button(ui.say(msg!("answer-cancel"))).clicked();
        (confirmed || is_entered(ui, form) && form.is_valid())
            .then_some(Ending::Done)
            .or(cancelled.then_some(Ending::Cancelled))
    })
}

pub fn close_button(ui: &mut Ui) -> Option<Ending> {
    close_button_beside(ui, |_| {})
}

/// `others` come from the left.
pub fn close_button_beside(ui: &mut Ui, others: impl FnOnce(&mut Ui)) -> Option<Ending> {
    ui.add_space(6.0);
    widgets::from_the_right(ui, 30.0, |ui| {
        let close = ui.button(ui.say(msg!("answer-close")));
        widgets::rest_from_the_left(ui, others);
        close.clicked().then_some(Ending::Cancelled)
    })
}
