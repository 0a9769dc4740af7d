//! Typing an ecosystem's lives in their cells, with Tab to the next.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, EventFilter, Id, Key, Stroke, TextEdit, Ui, UiBuilder, vec2};

use super::camera::BoardCamera;
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{Say, strong_font};
use crate::document::UndoStepName;
use crate::ecosystem::{Casella, MAX_LIFE};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::support::typed_numbers::parse_whole;
use crate::words::msg;
use crate::world::{Edit, Ink, World};

/// The most characters that can be typed. A long name and the greatest life fit.
const MAX_LENGTH: usize = 120;
/// The keys that the editor handles itself, and that egui must not use to move the focus.
const KEPT_KEYS: EventFilter =
    EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: false };

/// A text field over one cell of an ecosystem.
pub struct CellEditor {
    /// The cell being typed in.
    pub at: Pos,
    /// A life, or a species and a life.
    text: String,
    /// How much of the text to select, while the field has yet to take the focus.
    opening: Option<Selected>,
    /// The events after a Tab. They belong to the next cell, however quickly they came, so they
    /// wait for the next frame.
    typed_ahead: Vec<Event>,
}

#[derive(Clone, Copy)]
enum Selected {
    All,
    Nothing,
}

/// How a key ends the typing in a cell.
#[derive(Clone, Copy)]
enum CellExit {
    /// The editor closes.
    Close,
    /// The editor moves on by so many cells, in reading order.
    ByCells(i64),
    /// The editor moves down by so many rows.
    ByRows(i64),
}

impl CellExit {
    /// Returns the cell to type in after `at`, which may lie above or below the board.
    fn next_cell(self, at: Pos, board_width: i64) -> Option<Pos> {
        let step = match self {
            Self::Close => return None,
            Self::ByCells(cells) => cells,
            Self::ByRows(rows) => rows * board_width,
        };
        let index = at.y * board_width + at.x + step;
        Some(pos(index.rem_euclid(board_width), index.div_euclid(board_width)))
    }
}

impl CellEditor {
    /// Opens an editor on a cell, if the cell has a life. `typed` is what has been typed already,
    /// which replaces that life.
    pub fn at(at: Pos, world: &World, typed: Option<String>) -> Option<Self> {
        let life = world.casella(at.x, at.y)?.v;
        let opening = Some(if typed.is_some() { Selected::Nothing } else { Selected::All });
        Some(Self { at, text: typed.unwrap_or(life.to_string()), opening, typed_ahead: Vec::new() })
    }

    /// Parses the text. A life alone keeps the species of `old`.
    fn typed_cell(&self, old: &Casella) -> Result<Casella> {
        let (species, life) = self.text.trim().rsplit_once(' ').unwrap_or((&old.e, &self.text));
        Ok(Casella { e: species.trim().into(), v: parse_whole(life, 0..=MAX_LIFE.into())? as i32 })
    }

    /// Asks for the typed change. Returns false if the text is refused.
    fn commit(&self, world: &World, actions: &mut Actions) -> bool {
        let Some(old) = world.casella(self.at.x, self.at.y) else { return true };
        match self.typed_cell(&old) {
            Ok(new) if new == old => {}
            Ok(new) => {
                let paint =
                    Edit::Paint { areas: vec![Rect::cell(self.at)], ink: Ink::Ecosystem(new) };
                actions.push(Action::edit(UndoStepName::TypedCell, paint));
            }
            Err(error) => {
                actions.push(Action::ShowProblem(error.into()));
                return false;
            }
        }
        true
    }

    /// Takes the first key that ends this cell out of the input, and the events after that key.
    fn take_exit(&mut self, input: &mut egui::InputState) -> Option<(CellExit, Vec<Event>)> {
        input.events.splice(..0, self.typed_ahead.drain(..));
        let index = input.events.iter().position(|event| exit_of(event).is_some())?;
        let later = input.events.split_off(index + 1);
        Some((exit_of(&input.events.pop()?)?, later))
    }

    /// Shows the editor. Returns whether the typing goes on.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        camera: &mut BoardCamera,
        scene: &Scene,
        actions: &mut Actions,
    ) -> bool {
        let world = scene.world();
        let Some(area) = world.bounded_area().filter(|area| area.contains(self.at)) else {
            return false;
        };
        let exit = ui.input_mut(|input| self.take_exit(input));
        let response = self.field(ui, camera);
        let Some((exit, later)) = exit else {
            let is_left = !response.has_focus() && self.opening.is_none();
            if is_left && !ui.input(|input| input.key_pressed(Key::Escape)) {
                self.commit(world, actions);
            }
            return !is_left;
        };
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        ui.ctx().request_repaint();
        self.opening = Some(Selected::All);
        if !self.commit(world, actions) {
            return true;
        }
        let next = exit.next_cell(self.at, area.right);
        let Some(next) = next.and_then(|next| Self::at(next, world, None)) else {
            response.surrender_focus();
            return false;
        };
        camera.reveal(next.at);
        *self = Self { typed_ahead: later, ..next };
        true
    }

    /// Gives the field the keyboard's focus, with all of its text selected or with the cursor at
    /// the end. In the second case, the text typed in this frame is dropped from the input.
    fn take_focus(&self, ui: &Ui, id: Id, selected: Selected) {
        let end = CCursor::new(self.text.chars().count());
        let range = match selected {
            Selected::All => CCursorRange::two(CCursor::new(0), end),
            Selected::Nothing => {
                // The digits that opened the field are in its text already.
                ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
                CCursorRange::one(end)
            }
        };
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(range));
        state.store(ui.ctx(), id);
        ui.memory_mut(|memory| memory.request_focus(id));
    }

    /// Shows the text field over the cell. The field takes the focus if the editor has just opened.
    fn field(&mut self, ui: &mut Ui, camera: &BoardCamera) -> egui::Response {
        let id = Id::unique("cell editor");
        if let Some(selected) = self.opening.take() {
            self.take_focus(ui, id, selected);
        }
        let cell = camera.cell_rect(self.at);
        let font_size = (cell.height() * 0.32).clamp(13.0, 32.0).round();
        let text_width = self.text.chars().count() as f32 * font_size * 0.65 + 14.0;
        let width = (cell.width() - 6.0).clamp(44.0, 160.0).max(text_width);
        let middle = cell.center() + vec2(0.0, cell.height() * 0.06);
        let rect = egui::Rect::from_center_size(middle, vec2(width, font_size * 1.2 + 8.0));
        let frame = egui::Frame::new()
            .fill(ui.visuals().extreme_bg_color)
            .stroke(Stroke::new(2.0, ui.visuals().hyperlink_color));
        let edit = TextEdit::singleline(&mut self.text)
            .id(id)
            .font(strong_font(font_size))
            .char_limit(MAX_LENGTH)
            .frame(frame.corner_radius(6).inner_margin(2))
            .align(egui::Align2::CENTER_CENTER)
            .desired_width(width)
            .lock_focus(true);
        let name = ui.say(msg!("board-life-of-cell", row = self.at.y + 1, column = self.at.x + 1));
        let response = ui.new_child(UiBuilder::new().max_rect(rect)).add(edit);
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, KEPT_KEYS));
        response.accessible_name(name)
    }
}

/// Returns the digits that `events` type, up to the first key that ends a cell.
pub fn typed_digits(events: &[Event]) -> String {
    let for_this_cell = events.iter().take_while(|event| exit_of(event).is_none());
    let digits = for_this_cell.filter_map(|event| match event {
        Event::Text(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => Some(text.as_str()),
        _ => None,
    });
    digits.collect()
}

/// Returns how `event` ends the typing in a cell, if it is a press of Enter, Tab, Up or Down.
fn exit_of(event: &Event) -> Option<CellExit> {
    let Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
    match key {
        Key::Enter => Some(CellExit::Close),
        Key::Tab => Some(CellExit::ByCells(if modifiers.shift { -1 } else { 1 })),
        Key::ArrowUp => Some(CellExit::ByRows(-1)),
        Key::ArrowDown => Some(CellExit::ByRows(1)),
        _ => None,
    }
}
