//! The card that says what the world, the selection or a floating pattern is.

mod period_picture;

use egui::{Label, Ui, vec2};
use period_picture::PeriodPicture;

use super::frame::{self, DialogEnd};
use crate::app::action::{Action, Actions};
use crate::app::canvas;
use crate::app::widgets::{self, InputForm, Say};
use crate::error::Result;
use crate::experiment::{DEFAULT_TURNS, Identification};
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::text::excerpt;
use crate::words::{Language, Message, msg};
use crate::world::World;

/// The side of the picture beside the figures, in points.
const PICTURE_SIDE: f32 = 220.0;
/// In a narrower dialog the figures stand below the picture.
const LEAST_WIDTH_FOR_COLUMNS: f32 = 420.0;
/// A longer figure is cut short on the card, but not in the copied text.
const LONGEST_FIGURE: usize = 160;

/// What the background task finds.
struct Card {
    found: Identification,
    world: World,
    /// The text for a post.
    post: String,
    periods: Option<PeriodPicture>,
}

/// The dialog that identifies a pattern.
pub struct IdentifyDialog {
    title: Message,
    task: Task<Card>,
    /// The card, or why there is none, once the task has ended.
    card: Option<Result<Card, Message>>,
    /// Whether the user has asked for the copy while the task was still at work.
    wants_copy: bool,
}

impl IdentifyDialog {
    /// Begins to identify the world that `subject` gives.
    pub fn new(
        title: Message,
        subject: impl FnOnce(&Progress) -> Result<World> + Send + 'static,
        language: Language,
        wake: Waker,
    ) -> Self {
        let task = Task::spawn(wake, move |progress| {
            let world = subject(progress)?;
            let found = Identification::in_full(&world, DEFAULT_TURNS, progress)?;
            let changes = found.outcome.is_some_and(|cycle| cycle.period > 1);
            let map = found.identity.as_ref().and_then(|identity| identity.periods.as_ref());
            let periods =
                map.filter(|_| changes).map(|map| PeriodPicture::of(map, world.lattice()));
            Ok(Card { post: found.post(language)?, found, world, periods })
        });
        Self { title, task, card: None, wants_copy: false }
    }

    /// Shows the card, or the progress towards it. Closing the dialog stops the work.
    pub fn ui(&mut self, ui: &mut Ui, actions: &mut Actions) -> Option<DialogEnd> {
        if self.card.is_none() {
            self.card = self.task.take_result().map(|card| card.map_err(Message::from));
        }
        frame::heading(ui, self.title.clone());
        let mut form = InputForm::default();
        match &mut self.card {
            None => {
                ui.ctx().request_repaint_after(std::time::Duration::from_millis(100));
                ui.horizontal(|ui| {
                    ui.spinner();
                    ui.weak(ui.say(msg!("lab-counting")));
                });
            }
            Some(Ok(card)) => frame::body(ui, |ui| card.ui(ui)),
            Some(Err(problem)) => {
                widgets::warning(ui, &*problem);
                form.refuse(problem.clone());
            }
        }
        match frame::named_buttons(ui, &form, [msg!("identify-copy"), msg!("answer-close")], |_| ())
        {
            Some(DialogEnd::Confirmed) => self.wants_copy = true,
            Some(DialogEnd::Cancelled) => return Some(DialogEnd::Cancelled),
            None => {}
        }
        let Some(Ok(card)) = self.card.as_ref().filter(|_| self.wants_copy) else { return None };
        actions.push(Action::CopyText(card.post.clone(), msg!("identify-copied")));
        Some(DialogEnd::Confirmed)
    }
}

impl Card {
    fn ui(&mut self, ui: &mut Ui) {
        ui.add(Label::new(widgets::strong(ui.sentence(self.found.summary()))).wrap());
        if self.found.is_too_large {
            widgets::remark(ui, msg!("identity-too-large"));
        }
        ui.add_space(4.0);
        let side = PICTURE_SIDE.min(ui.available_width() * 0.4);
        let is_stacked = ui.available_width() < LEAST_WIDTH_FOR_COLUMNS;
        ui.horizontal_top(|ui| {
            widgets::column(ui, vec2(side, side), |ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(side, side), egui::Sense::hover());
                match &mut self.periods {
                    Some(periods) => periods.ui(ui, rect),
                    None => canvas::thumbnail(ui, rect, &self.world),
                }
            });
            if !is_stacked {
                ui.add_space(10.0);
                ui.vertical(|ui| self.figures(ui));
            }
        });
        if is_stacked {
            self.figures(ui);
        }
    }

    fn figures(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.spacing_mut().interact_size.y = 18.0;
        for (name, value) in self.found.facts() {
            ui.horizontal_top(|ui| {
                widgets::column(ui, vec2(130.0, 18.0), |ui| {
                    ui.set_min_width(130.0);
                    ui.weak(ui.say(name));
                });
                ui.add(Label::new(excerpt(&ui.say(value), LONGEST_FIGURE)).wrap().selectable(true));
            });
        }
    }
}
