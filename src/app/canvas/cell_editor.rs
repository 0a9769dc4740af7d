//! Typing an ecosystem's lives in their cells, with Tab to the next.

use egui::text::{CCursor, CCursorRange};
use egui::{Event, EventFilter, Id, Key, Stroke, TextEdit, Ui, UiBuilder, vec2};

use super::camera::Camera;
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{Say, strong_font};
use crate::document::StepName;
use crate::ecosystem::{Casella, MAX_LIFE};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::support::typed_numbers::parse_whole;
use crate::words::msg;
use crate::world::{Edit, Ink, World};

/// A long name and the greatest life fit.
const MAX_LENGTH: usize = 120;

pub struct CellEditor {
    at: Pos,
    text: String,
    /// How much of the text is selected when the field next takes the focus.
    opening: Option<Selected>,
    /// What was typed after Tab belongs to the next cell, however quickly it came, so it waits for
    /// the next frame.
    typed_ahead: Vec<Event>,
}

#[derive(Clone, Copy)]
enum Selected {
    All,
    Nothing,
}

/// How a key ends the typing in a cell.
#[derive(Clone, Copy)]
enum Exit {
    Stay,
    By(i64),
    ByRows(i64),
}

impl CellEditor {
    /// `typed` is what has been typed already, which replaces the life.
    pub fn at(at: Pos, world: &World, typed: Option<String>) -> Option<Self> {
        let life = world.casella(at.x, at.y)?.v;
        let opening = Some(if typed.is_some() { Selected::Nothing } else { Selected::All });
        Some(Self { at, text: typed.unwrap_or(life.to_string()), opening, typed_ahead: Vec::new() })
    }

    pub fn cell(&self) -> Pos {
        self.at
    }

    /// A life, or a species and a life.
    fn typed_cell(&self, old: &Casella) -> Result<Casella> {
        let (species, life) = self.text.trim().rsplit_once(' ').unwrap_or((&old.e, &self.text));
        Ok(Casella { e: species.trim().into(), v: parse_whole(life, 0..=MAX_LIFE.into())? as i32 })
    }

    /// Returns whether the cell is done with.
    fn commit(&self, world: &World, actions: &mut Actions) -> bool {
        let Some(old) = world.casella(self.at.x, self.at.y) else { return true };
        match self.typed_cell(&old) {
            Ok(new) if new == old => {}
            Ok(new) => {
                let paint =
                    Edit::Paint { areas: vec![Rect::cell(self.at)], ink: Ink::Ecosystem(new) };
                actions.push(Action::edit(StepName::TypedCell, paint));
            }
            Err(error) => {
                actions.push(Action::Complain(error.into()));
                return false;
            }
        }
        true
    }

    /// Returns whether the typing goes on.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        camera: &mut Camera,
        scene: &Scene,
        actions: &mut Actions,
    ) -> bool {
        let (id, world) = (Id::unique("cell editor"), scene.world());
        let Some(area) = world.area().filter(|area| area.contains(self.at)) else { return false };
        let (exit, later) = ui.input_mut(|input| {
            input.events.splice(..0, self.typed_ahead.drain(..));
            let first = input.events.iter().position(ends_a_cell);
            let mut later =
                first.map(|index| input.events.split_off(index)).unwrap_or_default().into_iter();
            (later.next().as_ref().and_then(exit_of), later.collect::<Vec<_>>())
        });
        let response = self.field(ui, id, camera);
        let Some(exit) = exit else {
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
        let index = self.at.y * area.right + self.at.x;
        let next = match exit {
            Exit::Stay => None,
            Exit::By(cells) => Some(index + cells),
            Exit::ByRows(rows) => Some(index + rows * area.right),
        };
        let next = next.map(|next| pos(next.rem_euclid(area.right), next.div_euclid(area.right)));
        let Some(next) = next.and_then(|next| Self::at(next, world, None)) else {
            response.surrender_focus();
            return false;
        };
        camera.reveal(next.at);
        *self = Self { typed_ahead: later, ..next };
        true
    }

    fn field(&mut self, ui: &mut Ui, id: Id, camera: &Camera) -> egui::Response {
        let cell = camera.screen_rect(Rect::cell(self.at));
        let font_size = (cell.height() * 0.32).clamp(13.0, 32.0).round();
        let width = (cell.width() - 6.0)
            .clamp(44.0, 160.0)
            .max(self.text.chars().count() as f32 * font_size * 0.65 + 14.0);
        let rect = egui::Rect::from_center_size(
            cell.center() + vec2(0.0, cell.height() * 0.06),
            vec2(width, font_size * 1.2 + 8.0),
        );
        if let Some(selected) = self.opening.take() {
            let end = CCursor::new(self.text.chars().count());
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            state.cursor.set_char_range(Some(match selected {
                Selected::All => CCursorRange::two(CCursor::new(0), end),
                Selected::Nothing => CCursorRange::one(end),
            }));
            state.store(ui.ctx(), id);
            ui.memory_mut(|memory| memory.request_focus(id));
            // The digits that opened the field are in it already.
            if matches!(selected, Selected::Nothing) {
                ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
            }
        }
        let visuals = ui.visuals();
        let frame = egui::Frame::new()
            .fill(visuals.extreme_bg_color)
            .stroke(Stroke::new(2.0, visuals.hyperlink_color));
        let edit = TextEdit::singleline(&mut self.text)
            .id(id)
            .font(strong_font(font_size))
            .char_limit(MAX_LENGTH);
        let edit = edit
            .frame(frame.corner_radius(6).inner_margin(2))
            .align(egui::Align2::CENTER_CENTER)
            .desired_width(width);
        let name = ui.say(msg!("board-life-of-cell", row = self.at.y + 1, column = self.at.x + 1));
        let response = ui
            .new_child(UiBuilder::new().max_rect(rect))
            .add(edit.lock_focus(true))
            .accessible_name(name);
        let keys = EventFilter {
            tab: true,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: false,
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, keys));
        response
    }
}

pub fn ends_a_cell(event: &Event) -> bool {
    exit_of(event).is_some()
}

fn exit_of(event: &Event) -> Option<Exit> {
    match event {
        Event::Key { key: Key::Enter, pressed: true, .. } => Some(Exit::Stay),
        Event::Key { key: Key::Tab, pressed: true, modifiers, .. } => {
            Some(Exit::By(if modifiers.shift { -1 } else { 1 }))
        }
        Event::Key { key: Key::ArrowUp, pressed: true, .. } => Some(Exit::ByRows(-1)),
        Event::Key { key: Key::ArrowDown, pressed: true, .. } => Some(Exit::ByRows(1)),
        _ => None,
    }
}
