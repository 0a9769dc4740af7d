//! The board in the middle of the window: what it shows, and what the pointer does to it.

mod camera;
mod cell_editor;
mod gesture;
mod hand;
mod joins;
mod overlay;
mod paint;
mod preview;

use camera::Camera;
use cell_editor::CellEditor;
use egui::{CursorIcon, Event, PointerButton, Response, Sense, Ui, WidgetInfo};
use hand::{Floating, Hand};
use overlay::Overlay;
use paint::BoardPainter;
pub use paint::framed_thumbnail;

use super::action::{Action, Actions};
use super::commands::ViewCommand;
use super::controls::Tool;
use super::scene::{BoardFacts, Doing, Scene};
use super::theme;
use super::widgets::Say;
use crate::document::Marks;
use crate::error::{Error, Result};
use crate::formats::{CameraPlace, WorldFile};
use crate::geometry::{Pos, Rect, Transform, size};
use crate::words::msg;
use crate::workspace::Request;
use crate::world::{Clip, World};

pub fn id() -> egui::Id {
    egui::Id::unique("board")
}

/// What the keyboard has done with its cursor. It takes effect at the next frame, as the pointer's
/// events do.
#[derive(Clone, Copy)]
enum CursorEvent {
    Moved(Pos),
    Clicked(Pos),
}

#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    hand: Hand,
    hovered: Option<Pos>,
    cursor: Option<Pos>,
    cursor_events: Vec<CursorEvent>,
    editor: Option<CellEditor>,
    /// No control had the focus when the last frame ended. By now, a Tab or an Enter may have moved
    /// it.
    has_the_keys: bool,
    board: BoardPainter,
    outlined: Option<(Rect, Pos)>,
    /// Where cells could be, and the case, when last painted. Another one is fitted to the view.
    subject: Option<(Rect, usize)>,
    /// The code of the census's objects that have been brought into view.
    revealed: Option<String>,
}

impl Canvas {
    pub fn new(place: Option<CameraPlace>) -> Self {
        Self { camera: place.map(Camera::at).unwrap_or_default(), ..Self::default() }
    }

    pub fn facts(&self) -> BoardFacts {
        let doing = match &self.hand.floating {
            Some(Floating { file: Some(_), .. }) => Doing::Pasting,
            Some(_) => Doing::Stamping,
            None if self.editor.is_some() => Doing::Typing,
            None if self.hand.gesture.is_some() => Doing::Dragging,
            None => Doing::Nothing,
        };
        let pointed = self.editor.as_ref().map(CellEditor::cell).or(self.cursor).or(self.hovered);
        BoardFacts {
            pointed,
            selection: self.hand.selection,
            outlined: self.outlined,
            paste_mode: self.hand.floating.as_ref().map(|floating| floating.clip.mode),
            doing,
            has_cursor: self.cursor.is_some(),
            zoom: self.camera.zoom,
        }
    }

    /// The clip follows the pointer until it is placed. `file` is what was pasted.
    pub fn float(&mut self, clip: Clip, file: Option<WorldFile>) {
        self.hand.floating = Some(Floating { clip, file, nudge: Pos::default() });
    }

    pub fn take_pasted_file(&mut self) -> Option<WorldFile> {
        self.hand.floating.take()?.file
    }

    pub fn select(&mut self, area: Rect) {
        self.hand.selection = Some(area).filter(|area| area.size().cells() > 0);
    }

    /// Turns what floats, or else asks for the selection to be turned.
    pub fn transform(&mut self, transform: Transform, world: &World) -> Result<Option<Request>> {
        self.hand.transform(transform, world)
    }

    /// Takes what floats a turn on, or else asks for that to be done to the selection.
    pub fn advance(&mut self, world: &World) -> Result<Option<Request>> {
        self.hand.advance(world)
    }

    pub fn shrink_selection(&mut self, world: &World) -> Result<()> {
        let Some(area) = self.hand.selection else { return Ok(()) };
        let live = world
            .clip(area)?
            .world()
            .live_bounds()
            .ok_or_else(|| Error::Invalid(msg!("board-selection-empty")))?;
        self.select(live.moved(area.corner()));
        Ok(())
    }

    /// For when the cells under the hand are about to change.
    pub fn let_go(&mut self) {
        self.hand.gesture = None;
        self.hand.selection = None;
        self.editor = None;
    }

    pub fn change_tool(&mut self, tool: Tool) {
        self.hand.gesture = None;
        self.editor = None;
        self.hand.selection.take_if(|_| !matches!(tool, Tool::Select | Tool::Pan));
    }

    /// Ends one thing, and tells whether there was any.
    pub fn cancel(&mut self) -> bool {
        self.editor.take().is_some()
            || self.hand.gesture.take().is_some()
            || self.hand.floating.take().is_some()
            || self.hand.selection.take().is_some()
            || self.cursor.take().is_some()
    }

    pub fn toggle_cursor(&mut self, world: &World) {
        let middle =
            self.hovered.unwrap_or(self.camera.world_from_screen(self.camera.screen.center()));
        self.cursor = world.room_for(size(1, 1), middle).filter(|_| self.cursor.is_none());
        self.hand.gesture = None;
    }

    pub fn click_at_cursor(&mut self) {
        self.cursor_events.extend(self.cursor.map(CursorEvent::Clicked));
    }

    pub fn pan_towards(&mut self, step: Pos) {
        self.camera.pan(egui::vec2(step.x as f32, step.y as f32) * -60.0);
    }

    /// Moves the first there is of the keyboard cursor, what floats, the selection and the view.
    pub fn arrow(&mut self, step: Pos, world: &World) -> Result<Option<Request>> {
        match self.cursor.map(|at| at + step) {
            None if self.hand.floating.is_some() || self.hand.selection.is_some() => {
                return self.hand.nudge(step, world);
            }
            None => self.pan_towards(step),
            Some(to) if world.contains(to) => {
                self.cursor = Some(to);
                self.camera.reveal(to);
                self.cursor_events.push(CursorEvent::Moved(to));
            }
            Some(_) => {}
        }
        Ok(None)
    }

    /// While `is_blocked`, a menu or a dialog has the pointer.
    /// Only once for each kind, so that the user may then look elsewhere.
    fn reveal_highlighted(&mut self, scene: &Scene) {
        let (lab, world) = (scene.workspace.lab(), scene.world());
        if self.revealed == lab.highlighted {
            return;
        }
        let all = lab.highlighted_areas(world.turn()).reduce(Rect::union);
        self.revealed = all.and(lab.highlighted.clone());
        if let Some(all) = all.filter(|&all| !self.camera.visible().covers(all)) {
            self.camera.fitting = true;
            self.camera.frame(
                self.camera.screen,
                world.area().unwrap_or(all),
                world.area().is_some(),
                false,
            );
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, is_blocked: bool, actions: &mut Actions) {
        let screen = ui.available_rect_before_wrap();
        let response = ui.interact(screen, id(), Sense::click_and_drag());
        let spoken = ui.say(msg!("board"));
        response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Canvas, true, &spoken));
        let arrows = egui::EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        let (world, is_reviewing) = (scene.tab().shown_world(), scene.tab().review.is_some());
        let subject = (world.room(), scene.document().current_case());
        if self.subject.replace(subject).is_some_and(|before| before != subject) {
            self.camera.fitting = true;
            self.cursor = None;
            self.let_go();
        }
        self.camera.lattice = world.lattice();
        self.camera.clearance = if world.edges().is_some_and(|edges| edges.is_joined()) {
            joins::CLEARANCE
        } else {
            0.0
        };
        let follows = scene.settings.follow && world.area().is_none();
        self.camera.frame(
            screen,
            world.extent(),
            world.area().is_some(),
            follows && self.hand.gesture.is_none(),
        );
        self.reveal_highlighted(scene);
        if navigate(ui, &response, &mut self.camera, scene.tool() == Tool::Pan || is_reviewing)
            && follows
        {
            actions.push(Action::command(ViewCommand::Follow));
        }
        let pointed = response.hover_pos().map(|point| self.camera.world_from_screen(point));
        self.hovered = pointed.filter(|&at| world.contains(at) || self.hand.floating.is_some());
        if !is_reviewing {
            self.follow_pointer(ui, &response, scene, is_blocked, actions);
            self.follow_cursor(scene, actions);
            self.type_over_cell(ui, scene, is_blocked);
        }
        let middle = self.camera.world_from_screen(screen.center());
        self.outlined = self.hand.outlined(self.facts().pointed.unwrap_or(middle), world);
        self.paint(ui, scene);
        self.editor.take_if(|editor| !editor.ui(ui, &mut self.camera, scene, actions));
        // The field opens in the next frame: in this one it would lose the focus to the very click
        // that asked for it.
        let asks_to_type =
            response.secondary_clicked() || response.clicked() && scene.tool() == Tool::TypeLives;
        if let Some(at) =
            self.hovered.filter(|_| asks_to_type && !is_reviewing && self.hand.floating.is_none())
        {
            self.editor = CellEditor::at(at, world, None);
        }
        self.has_the_keys =
            ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == id());
        if response.has_focus() {
            ui.painter().rect_stroke(
                screen,
                0.0,
                ui.visuals().widgets.active.bg_stroke,
                egui::StrokeKind::Inside,
            );
        }
        match scene.tool() {
            _ if !response.hovered() => {}
            Tool::Draw => {}
            Tool::Pan => ui.ctx().set_cursor_icon(CursorIcon::Grab),
            Tool::TypeLives => ui.ctx().set_cursor_icon(CursorIcon::Text),
            _ => ui.ctx().set_cursor_icon(CursorIcon::Crosshair),
        }
    }

    /// Every pointer event counts, not only the frame's last: a quick curve keeps its shape and a
    /// quick click is seen.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        response: &Response,
        scene: &Scene,
        is_blocked: bool,
        actions: &mut Actions,
    ) {
        self.hand.fills_rectangles = ui.input(|input| input.modifiers.shift);
        let is_ours = |point| {
            response.rect.contains(point)
                && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                // A click beside the cell being typed in only ends the typing.
                Event::PointerButton {
                    button: PointerButton::Primary, pressed: true, pos, ..
                } if !is_blocked && self.editor.is_none() && is_ours(pos) => {
                    self.cursor = None;
                    self.hand.press(
                        self.camera.world_from_screen(pos),
                        self.camera.zoom,
                        scene,
                        actions,
                    );
                }
                _ if self.cursor.is_some() => {}
                Event::PointerMoved(point) => {
                    self.hand.drag(
                        self.camera.world_from_screen(response.rect.expand(2.0).clamp(point)),
                        scene,
                        actions,
                    );
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                | Event::WindowFocused(false) => {
                    self.hand.release(scene, actions);
                }
                _ => {}
            }
        }
    }

    /// A shape or a selection takes two clicks of the keyboard: one for each end.
    fn follow_cursor(&mut self, scene: &Scene, actions: &mut Actions) {
        for event in std::mem::take(&mut self.cursor_events) {
            match event {
                CursorEvent::Moved(to) => self.hand.drag(to, scene, actions),
                CursorEvent::Clicked(at) if scene.tool() == Tool::TypeLives => {
                    self.editor = CellEditor::at(at, scene.world(), None)
                }
                CursorEvent::Clicked(_) if self.hand.gesture.is_some() => {
                    self.hand.release(scene, actions)
                }
                CursorEvent::Clicked(at) => {
                    self.hand.press(at, self.camera.zoom, scene, actions);
                    if scene.tool() == Tool::Draw {
                        self.hand.release(scene, actions);
                    }
                }
            }
        }
    }

    /// A digit typed over a cell begins its new life.
    fn type_over_cell(&mut self, ui: &Ui, scene: &Scene, is_blocked: bool) {
        let is_free = !is_blocked
            && self.editor.is_none()
            && self.has_the_keys
            && !ui.ctx().text_edit_focused();
        let digits = |event: &Event| match event {
            Event::Text(text) if is_free && text.bytes().all(|byte| byte.is_ascii_digit()) => {
                Some(text.clone())
            }
            _ => None,
        };
        let for_this_cell = |event: &&Event| !cell_editor::ends_a_cell(event);
        let typed: String = ui.input(|input| {
            input.events.iter().take_while(for_this_cell).filter_map(digits).collect()
        });
        if let Some(at) = self.cursor.or(self.hovered).filter(|_| !typed.is_empty()) {
            self.editor = CellEditor::at(at, scene.world(), Some(typed));
        }
    }

    fn paint(&mut self, ui: &Ui, scene: &Scene) {
        let (painter, colours) = (ui.painter_at(self.camera.screen), theme::of(ui.ctx()));
        let (review, frame) = (scene.tab().review.as_ref(), scene.document().frame());
        self.board.paint(&painter, &self.camera, scene, &colours);
        let overlay = Overlay { painter: &painter, camera: &self.camera, colours: &colours };
        joins::paint(&overlay, scene.tab().shown_world());
        let facts = self.facts();
        let pointed = facts.pointed.filter(|_| self.camera.zoom >= 6.0);
        if let Some(review) = review {
            let Some(difference) = review.difference() else { return };
            overlay.wrong_cells(difference);
            let at_wrong_cell =
                pointed.filter(|&at| difference.cells.iter().any(|wrong| wrong.at == at));
            at_wrong_cell
                .zip(difference.before.as_ref())
                .inspect(|(at, before)| overlay.earlier_turn(before, *at));
            return;
        }
        if let Marks::Between { before, after } = &frame.marks {
            overlay.just_changed(
                if scene.settings.mark_changed { before } else { &frame.world },
                &frame.world,
            );
            overlay.about_to_change(
                &frame.world,
                if scene.settings.mark_coming { after } else { &frame.world },
            );
        }
        overlay.highlight(scene.workspace.lab().highlighted_areas(frame.world.turn()));
        if let Some(why) = pointed.filter(|_| scene.explains()).and_then(|at| frame.world.why(at)) {
            overlay.neighbours(&why);
        }
        preview::paint(&overlay, &self.hand, facts, scene);
    }
}

/// Returns whether the user moved the camera.
fn navigate(ui: &Ui, response: &Response, camera: &mut Camera, any_button_pans: bool) -> bool {
    let panning =
        response.dragged() && (any_button_pans || !response.dragged_by(PointerButton::Primary));
    if panning {
        camera.pan(response.drag_delta());
    }
    let factor = ui.input(|input| {
        f64::from(input.zoom_delta()) * (f64::from(input.smooth_scroll_delta().y) / 120.0).exp2()
    });
    let zooming = response.hover_pos().filter(|_| factor != 1.0);
    zooming.inspect(|&point| camera.zoom_about(point, factor));
    panning || zooming.is_some()
}
