//! The choices of an export, beside a preview of it.

use egui::{ScrollArea, Ui, vec2};

use super::export_preview::ExportPreview;
use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::theme;
use crate::app::widgets::{self, Field, Form, Say};
use crate::document::{Cases, Span};
use crate::export::{Look, MAX_CELL_SIZE};
use crate::formats::Format;
use crate::support::task::Waker;
use crate::timeline::End;
use crate::words::{Message, msg};
use crate::workspace::{ExportOrder, Request};
use crate::world::MAX_TURN;

/// A long run makes a GIF that nobody watches to its end, and a handout that nobody prints.
const USUAL_FRAMES: u64 = 300;
const USUAL_PANELS: u64 = 24;
const CHOICES_WIDTH: f32 = 330.0;

/// What the user can set. A change makes a new preview.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Choices {
    /// Without one, a history as text.
    format: Option<Format>,
    first: u64,
    last: End,
    all_cases: bool,
    one_loop: bool,
    crops: bool,
    figure: bool,
    grey: bool,
    every: u64,
    columns: Option<u64>,
    blank_after: Option<u64>,
    cell_size: Option<u64>,
    turns_per_second: u64,
}

pub struct ExportDialog {
    choices: Choices,
    previewed: Option<Choices>,
    preview: ExportPreview,
    /// A field had the focus in the last frame.
    was_typing: bool,
}

impl Choices {
    fn usual(format: Option<Format>, scene: &Scene) -> Self {
        let (first, last) =
            scene.document().turns_of(Span::Whole { turns: scene.controls.pace.turns });
        let at_most = |boards: u64| match last {
            End::At(last) => End::At(last.min(first.saturating_add(boards - 1))),
            End::Stable => End::At(first.saturating_add(boards - 1).min(MAX_TURN)),
        };
        let shown = scene.world().turn();
        let (first, last) = match format {
            Some(Format::Png) => (shown, End::At(shown)),
            Some(Format::Gif) => (first, at_most(USUAL_FRAMES)),
            Some(Format::Pdf | Format::Svg) if last == End::Stable && shown > first => {
                (first, End::At(shown.min(first + USUAL_PANELS - 1)))
            }
            Some(Format::Pdf | Format::Svg) if last == End::Stable => {
                (first, at_most(scene.controls.pace.turns.min(USUAL_PANELS) + 1))
            }
            Some(Format::Pdf | Format::Svg) => (first, at_most(USUAL_PANELS)),
            _ => (first, last),
        };
        Self {
            format,
            first,
            last,
            all_cases: format.is_none(),
            one_loop: format == Some(Format::Gif)
                && scene.cycle().is_some_and(|(_, period)| period <= USUAL_FRAMES),
            crops: scene.board.selection.is_some(),
            figure: scene.world().extent().size().cells() <= 1 << 14,
            grey: false,
            every: 1,
            columns: None,
            blank_after: None,
            cell_size: None,
            turns_per_second: Look::default().turns_per_second,
        }
    }

    fn is_picture(&self) -> bool {
        !matches!(self.format, None | Some(Format::Csv))
    }

    fn is_figure(&self) -> bool {
        matches!(self.format, Some(Format::Pdf | Format::Svg)) || self.is_picture() && self.figure
    }

    fn holds_cases(&self) -> bool {
        matches!(self.format, None | Some(Format::Pdf | Format::Svg))
    }

    fn order(&self, scene: &Scene, ctx: &egui::Context) -> ExportOrder {
        let whole = Span::Whole { turns: scene.controls.pace.turns };
        let span = match scene.cycle().filter(|_| self.one_loop) {
            Some((start, period)) => {
                Span::Turns { first: start, last: End::At(start + period - 1) }
            }
            // Left as they were, the turns mean each case's own.
            None if self.format.is_none()
                && scene.document().turns_of(whole) == (self.first, self.last) =>
            {
                whole
            }
            None => Span::Turns { first: self.first, last: self.last },
        };
        let is_figure = self.is_figure();
        let look = Look {
            cell_size: self.cell_size,
            palette: if is_figure { Look::default().palette } else { theme::of(ctx).board },
            turns_per_second: self.turns_per_second,
            figure: is_figure,
            every: self.every,
            columns: self.columns.filter(|_| is_figure),
            grey: self.grey && is_figure,
            blank_after: self.blank_after.filter(|_| is_figure),
            crop: scene
                .board
                .selection
                .filter(|_| self.crops && self.is_picture() && !self.all_cases),
            seed: None,
            language: ctx.language(),
        };
        ExportOrder {
            format: self.format,
            span,
            cases: if self.all_cases && self.holds_cases() { Cases::All } else { Cases::Shown },
            look,
        }
    }
}

/// One period of the cycle as a GIF, with the usual look.
pub fn order_of_one_loop(scene: &Scene, ctx: &egui::Context) -> ExportOrder {
    Choices { one_loop: true, ..Choices::usual(Some(Format::Gif), scene) }.order(scene, ctx)
}

impl ExportDialog {
    pub fn new(scene: &Scene, format: Format) -> Self {
        Self {
            choices: Choices::usual(Some(format), scene),
            previewed: None,
            preview: ExportPreview::default(),
            was_typing: false,
        }
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        wake: &Waker,
        actions: &mut Actions,
    ) -> Option<Ending> {
        let mut form = Form::default();
        frame::heading(ui, msg!("export-title"));
        let height = frame::body_height(ui).min(520.0);
        let preview_size = vec2(ui.available_width() - CHOICES_WIDTH - 16.0, height);
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(CHOICES_WIDTH, height),
                egui::Layout::top_down(egui::Align::Min),
                |ui| {
                    ScrollArea::vertical()
                        .auto_shrink(false)
                        .show(ui, |ui| self.fields(ui, &mut form, scene));
                },
            );
            ui.add_space(10.0);
            if self.previewed.replace(self.choices) != Some(self.choices) {
                let side = preview_size.max_elem() * ui.ctx().pixels_per_point() * 1.5;
                let side = (side as usize).min(ui.input(|input| input.max_texture_side));
                self.preview.restart(
                    self.choices.order(scene, ui.ctx()).export_of(scene.document()),
                    side,
                    wake,
                );
            }
            self.preview.ui(ui, preview_size, theme::of(ui.ctx()).stage);
        });
        self.preview.refusal().into_iter().for_each(|refusal| form.refuse(refusal.clone()));
        // Enter in a field is for seeing its effect.
        form.submitted = false;
        let is_typing = std::mem::replace(&mut self.was_typing, ui.ctx().text_edit_focused());
        let mut copies = false;
        let ending = frame::buttons(ui, &form, msg!("export-go"), |ui| {
            let can_be_copied =
                self.choices.is_picture() && self.choices.format != Some(Format::Gif);
            copies = can_be_copied
                && ui
                    .add_enabled(form.is_valid(), egui::Button::new(ui.say(msg!("export-copy"))))
                    .clicked();
        });
        let order = || Box::new(self.choices.order(scene, ui.ctx()));
        match ending {
            _ if copies => actions.push(Action::CopyFigure(order())),
            Some(Ending::Done)
                if is_typing && ui.input(|input| input.key_pressed(egui::Key::Enter)) =>
            {
                return None;
            }
            Some(Ending::Done) => actions.push(Action::Request(Request::Export(order()))),
            _ => return ending,
        }
        Some(Ending::Done)
    }

    fn fields(&mut self, ui: &mut Ui, form: &mut Form, scene: &Scene) {
        let named =
            |format: Format| (Some(format), Message::verbatim(format.name().to_uppercase()));
        let formats = [
            named(Format::Pdf),
            named(Format::Svg),
            named(Format::Png),
            named(Format::Gif),
            (None, msg!("export-text")),
            named(Format::Csv),
        ];
        if let Some(format) = widgets::segmented(ui, self.choices.format, &formats) {
            self.choices = Choices { grey: self.choices.grey, ..Choices::usual(format, scene) };
        }
        let choices = &mut self.choices;
        widgets::remark(
            ui,
            match choices.format {
                Some(Format::Pdf) => msg!("export-pdf"),
                Some(Format::Svg) => msg!("export-svg"),
                Some(Format::Png) => msg!("export-png"),
                Some(Format::Gif) => msg!("export-gif"),
                Some(_) => msg!("export-csv"),
                None => msg!("export-text.tip"),
            },
        );
        ui.add_space(4.0);
        if let Some((_, period)) = scene.cycle().filter(|_| choices.format == Some(Format::Gif)) {
            check(ui, &mut choices.one_loop, msg!("export-one-loop", period));
        }
        if !choices.one_loop {
            turns(ui, form, choices, scene);
        }
        let cases = scene.document().case_count();
        if cases > 1 && choices.holds_cases() {
            check(ui, &mut choices.all_cases, msg!("export-all-cases", cases));
        }
        if choices.is_picture() {
            looks(ui, form, choices, scene);
        }
    }
}

fn check(ui: &mut Ui, is_on: &mut bool, label: Message) {
    let label = ui.say(label);
    ui.checkbox(is_on, label);
}

/// A labelled field whose value may be left to Vivarium.
fn optional(
    ui: &mut Ui,
    form: &mut Form,
    label: Message,
    hint: Message,
    value: &mut Option<u64>,
    range: std::ops::RangeInclusive<u64>,
) {
    let typed = form.wide_row(ui, label.clone(), |form, ui| {
        form.optional(ui, Field::new(label, 130.0).live().hint(hint), *value, range)
    });
    *value = typed.unwrap_or(*value);
}

fn number(
    ui: &mut Ui,
    form: &mut Form,
    label: Message,
    value: &mut u64,
    range: std::ops::RangeInclusive<u64>,
) {
    let typed = form.wide_row(ui, label.clone(), |form, ui| {
        form.whole(ui, Field::new(label, 130.0).live(), *value, range)
    });
    *value = typed.unwrap_or(*value);
}

fn turns(ui: &mut Ui, form: &mut Form, choices: &mut Choices, scene: &Scene) {
    let start = scene.document().timeline(|timeline| timeline.start());
    let is_one_board = choices.format == Some(Format::Png) && !choices.figure;
    number(
        ui,
        form,
        if is_one_board { msg!("transport-turn") } else { msg!("export-from") },
        &mut choices.first,
        start..=MAX_TURN,
    );
    let mut last =
        if let End::At(last) = choices.last { Some(last.max(choices.first)) } else { None };
    if is_one_board {
        last = Some(choices.first);
    } else if scene.world().settles() {
        optional(
            ui,
            form,
            msg!("export-to"),
            msg!("transport-until-stable"),
            &mut last,
            choices.first..=MAX_TURN,
        );
    } else {
        number(
            ui,
            form,
            msg!("export-to"),
            last.get_or_insert(choices.first),
            choices.first..=MAX_TURN,
        );
    }
    choices.last = last.map_or(End::Stable, End::At);
    let end = scene.document().timeline(|timeline| timeline.end());
    if last.is_some_and(|last| last < end && last > choices.first) {
        widgets::remark(ui, msg!("export-run-goes-on", end));
    }
    if choices.is_picture() && !is_one_board {
        number(ui, form, msg!("export-every"), &mut choices.every, 1..=MAX_TURN);
    }
}

fn looks(ui: &mut Ui, form: &mut Form, choices: &mut Choices, scene: &Scene) {
    let is_gif = choices.format == Some(Format::Gif);
    if is_gif {
        number(ui, form, msg!("export-speed"), &mut choices.turns_per_second, 1..=50);
    }
    if matches!(choices.format, Some(Format::Png | Format::Gif)) {
        optional(
            ui,
            form,
            msg!("export-cell-size"),
            msg!("export-automatic"),
            &mut choices.cell_size,
            1..=MAX_CELL_SIZE,
        );
        check(ui, &mut choices.figure, msg!("export-figure"));
    }
    if choices.is_figure() && !is_gif {
        optional(
            ui,
            form,
            msg!("export-columns"),
            msg!("export-automatic"),
            &mut choices.columns,
            1..=24,
        );
        optional(
            ui,
            form,
            msg!("export-blank-after"),
            msg!("export-no-blanks"),
            &mut choices.blank_after,
            0..=MAX_TURN,
        );
        widgets::remark(ui, msg!("export-blank-after.tip"));
    }
    if choices.is_figure() {
        check(ui, &mut choices.grey, msg!("export-grey"));
    }
    if let Some(selection) = scene.board.selection.filter(|_| !choices.all_cases) {
        check(ui, &mut choices.crops, msg!("export-crop", size = selection.size()));
    }
}
