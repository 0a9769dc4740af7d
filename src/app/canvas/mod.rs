//! The board in the middle of the window: what it shows, and what the pointer does to it.

mod board;
mod camera;
mod cell_editor;
mod gesture;
mod joined_edges;
mod labels;
mod navigation;
mod overlay;
mod painter;
mod pins;
mod preview;
mod species_tiles;
mod thumbnail;
mod tool_state;
mod touch;
mod twin_view;

use board::{BoardPainter, BoardView};
use camera::BoardCamera;
use cell_editor::CellEditor;
use egui::{CursorIcon, Event, EventFilter, PointerButton, Response, Sense, StrokeKind, Ui};
use labels::LabelLayer;
use navigation::pan_and_zoom;
use painter::{CanvasPainter, FAINT, LEAST_ZOOM_FOR_MARKS};
pub use thumbnail::thumbnail;
pub use tool_state::TimeStep;
use tool_state::{FloatingClip, ToolState};
use touch::Fingers;
use twin_view::{Halves, TwinView};

use super::action::{Action, Actions};
use super::commands::ViewCommand;
use super::controls::Tool;
use super::scene::{BoardActivity, BoardFacts, Scene};
use super::theme;
use super::widgets::{self, Say};
use crate::compare::Variation;
use crate::document::ChangeMarks;
use crate::error::{Error, Result};
use crate::formats::{CameraPlace, WorldFile};
use crate::geometry::{Pos, Rect, size};
use crate::words::msg;
use crate::workspace::{Request, Review};
use crate::world::{Clip, World};

/// How far an arrow key pans the view, in points.
const PAN_STEP: f32 = 60.0;

/// The id of the canvas, for asking whether it has the focus.
pub fn id() -> egui::Id {
    egui::Id::unique("board")
}

/// What the keyboard has done with its cursor. The event takes effect in the next frame, as the
/// pointer's events do.
#[derive(Clone, Copy)]
enum CursorEvent {
    Moved(Pos),
    Clicked(Pos),
    /// The floating clip is to be put down where it is.
    Placed,
}

/// One tab's view of its board, and the editing under way there.
#[derive(Default)]
pub struct Canvas {
    /// Which part of the world is on screen.
    pub camera: BoardCamera,
    /// The selection, the drag and the floating clip.
    pub tools: ToolState,
    /// The cell under the pointer.
    hovered: Option<Pos>,
    /// The cell that a finger last touched. It stays pointed at, since a finger cannot hover.
    touched: Option<Pos>,
    fingers: Fingers,
    /// The cell of the keyboard cursor, while that is switched on.
    cursor: Option<Pos>,
    /// What the keyboard cursor has done since the last frame.
    cursor_events: Vec<CursorEvent>,
    /// The field in which a cell's life is being typed.
    editor: Option<CellEditor>,
    /// Whether no other control had the focus when the last frame ended. This frame's focus would
    /// not tell, since a Tab or an Enter may have moved it already.
    has_the_keys: bool,
    /// Paints the cells, and keeps their texture.
    board: BoardPainter,
    twin: TwinView,
    labels: LabelLayer,
    /// See [`BoardFacts::outlined`].
    outlined: Option<(Rect, Pos)>,
    /// Where cells could be in the last frame, and the case on show. A change fits the view anew.
    subject: Option<(Rect, usize)>,
    /// Whether the last frame had two boards. A change fits the view anew.
    was_comparing: Option<bool>,
    /// The apgcode of the highlighted objects that have been brought into view.
    revealed: Option<String>,
    /// The index of the outlined region that has been brought into view.
    revealed_region: Option<usize>,
}

impl Canvas {
    /// A canvas whose camera is at `place`, or else shows the whole world.
    pub fn new(place: Option<CameraPlace>) -> Self {
        Self { camera: place.map(BoardCamera::at).unwrap_or_default(), ..Self::default() }
    }

    /// Returns what the panels and the commands need to know about the canvas.
    pub fn facts(&self) -> BoardFacts {
        let activity = match &self.tools.floating {
            Some(FloatingClip { file: Some(_), .. }) => BoardActivity::Pasting,
            Some(_) => BoardActivity::Stamping,
            None if self.editor.is_some() => BoardActivity::Typing,
            None if self.tools.gesture.is_some() => BoardActivity::Dragging,
            None => BoardActivity::Nothing,
        };
        let pointed = self.editor.as_ref().map(|editor| editor.at).or(self.cursor).or(self.hovered);
        BoardFacts {
            pointed,
            selection: self.tools.selection,
            outlined: self.outlined,
            paste_mode: self.tools.floating.as_ref().map(|floating| floating.clip.mode),
            activity,
            has_cursor: self.cursor.is_some(),
            zoom: self.camera.zoom,
        }
    }

    /// Lets `clip` follow the pointer until it is placed. `file` is what was pasted, if anything.
    pub fn float_clip(&mut self, clip: Clip, file: Option<WorldFile>) {
        self.tools.floating = Some(FloatingClip { clip, file, nudge: Pos::default() });
    }

    /// Drops the floating clip, and returns the file that it was pasted from.
    pub fn take_pasted_file(&mut self) -> Option<WorldFile> {
        self.tools.floating.take()?.file
    }

    /// Selects `area`, or nothing if the area is empty.
    pub fn select(&mut self, area: Rect) {
        self.tools.selection = Some(area).filter(|area| area.size().cell_count() > 0);
    }

    /// Shrinks the selection to the live cells in it.
    pub fn shrink_selection(&mut self, world: &World) -> Result<()> {
        let Some(area) = self.tools.selection else { return Ok(()) };
        let bounds = world.clip(area)?.world().live_bounds();
        let live = bounds.ok_or_else(|| Error::Invalid(msg!("board-selection-empty")))?;
        self.select(live.moved(area.top_left()));
        Ok(())
    }

    /// Ends the drag, the selection and the typing, because the cells under them are about to
    /// change.
    pub fn end_editing(&mut self) {
        self.tools.gesture = None;
        self.tools.selection = None;
        self.editor = None;
    }

    /// Ends what the previous tool had under way. Only selecting and panning keep the selection.
    pub fn change_tool(&mut self, tool: Tool) {
        self.tools.gesture = None;
        self.editor = None;
        if !matches!(tool, Tool::Select | Tool::Pan) {
            self.tools.selection = None;
        }
    }

    /// Ends the most pressing thing under way. Returns whether there was any.
    pub fn cancel(&mut self) -> bool {
        self.editor.take().is_some()
            || self.tools.gesture.take().is_some()
            || self.tools.floating.take().is_some()
            || self.tools.selection.take().is_some()
            || self.cursor.take().is_some()
    }

    /// Switches the keyboard cursor off, or on at the pointer or in the middle of the view.
    pub fn toggle_cursor(&mut self, world: &World) {
        let start = self.hovered.unwrap_or(self.camera.middle_cell());
        self.cursor =
            if self.cursor.is_some() { None } else { world.nearest_fit(size(1, 1), start) };
        self.tools.gesture = None;
    }

    /// Uses the tool at the keyboard cursor, in the next frame.
    pub fn click_at_cursor(&mut self) {
        self.cursor_events.extend(self.cursor.map(CursorEvent::Clicked));
    }

    /// Places the floating clip where it is shown, in the next frame.
    pub fn place_floating(&mut self) {
        self.cursor_events.push(CursorEvent::Placed);
    }

    /// Pans the view in the direction of an arrow key.
    pub fn pan_towards(&mut self, step: Pos) {
        self.camera.pan(egui::vec2(step.x as f32, step.y as f32) * -PAN_STEP);
    }

    /// Moves the keyboard cursor by `step`. Without a cursor the floating clip moves, or else the
    /// selection, or else the view. Returns the request that moves a selection's cells.
    pub fn handle_arrow_key(&mut self, step: Pos, world: &World) -> Result<Option<Request>> {
        match self.cursor.map(|at| at + step) {
            None if self.tools.floating.is_some() || self.tools.selection.is_some() => {
                return self.tools.nudge(step, world);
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

    /// Brings the objects that the census highlights into view. This happens only once for each
    /// kind, so that the user may then look elsewhere.
    fn reveal_highlighted(&mut self, scene: &Scene) {
        let lab = &scene.workspace.lab;
        let world = scene.world();
        let region = lab.outlined();
        let rank = region.map(|region| region.rank);
        if std::mem::replace(&mut self.revealed_region, rank) != rank
            && region.is_some_and(|region| !self.camera.visible().covers(region.bounds))
        {
            self.camera.fitting = true;
        }
        if self.revealed.as_deref() == lab.highlighted() {
            return;
        }
        let all = lab.highlighted_areas(world.turn()).reduce(Rect::union);
        self.revealed = all.and(lab.highlighted()).map(str::to_owned);
        if let Some(all) = all.filter(|&all| !self.camera.visible().covers(all)) {
            self.camera.fitting = true;
            let area = world.bounded_area();
            self.camera.update(self.camera.screen, area.unwrap_or(all), area.is_some(), false);
        }
    }

    /// Shows the canvas in the room that the panels have left. While `is_blocked`, a menu or a
    /// dialog has the pointer.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, is_blocked: bool, actions: &mut Actions) {
        let screen = ui.available_rect_before_wrap();
        let response = ui.interact(screen, id(), Sense::click_and_drag());
        widgets::describe(&response, egui::accesskit::Role::Canvas, &ui.say(msg!("board")));
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));

        let world = scene.tab().shown_world();
        let is_reviewing = scene.tab().review.is_some();
        let follows = scene.settings.follow && world.bounded_area().is_none();
        let halves = Halves::of(screen, scene);
        self.update_camera(halves.own, scene, follows);
        let any_button_pans = scene.tool() == Tool::Pan || is_reviewing;
        let has_moved = pan_and_zoom(ui, &response, &mut self.camera, halves, any_button_pans);
        if has_moved && follows {
            // Moving the camera by hand switches following off.
            actions.push(Action::command(ViewCommand::Follow));
        }

        let pointed = response
            .hover_pos()
            .map(|point| self.camera.world_from_screen(halves.on_own_board(point)));
        let is_on_twin = response.hover_pos().is_some_and(|point| halves.is_on_twin(point));
        if pointed.is_some() {
            self.touched = pointed.filter(|_| ui.input(touch::is_touching));
        }
        let pointed = pointed.or(self.touched);
        self.hovered = pointed.filter(|&at| world.contains(at) || self.tools.floating.is_some());
        if !is_reviewing {
            if scene.tool() == Tool::PlaceLabel && scene.board.activity == BoardActivity::Nothing {
                self.labels.follow_pointer(&response, &self.camera, scene, actions);
            }
            self.follow_pointer(ui, scene, is_blocked, actions);
            self.follow_cursor(scene, actions);
            self.type_over_cell(ui, scene, is_blocked || is_on_twin);
        }
        if is_on_twin && response.clicked() && scene.tool() != Tool::Pan {
            actions.extend(self.hovered.map(|at| click_on_twin(at, scene)));
        }
        let at = self.facts().pointed.unwrap_or(self.camera.middle_cell());
        self.outlined = self.tools.outlined(at, world);

        self.paint(ui, scene, halves);
        self.editor_ui(ui, (!is_on_twin).then_some(&response), scene, actions);
        self.has_the_keys =
            ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == id());
        if response.has_focus() {
            let rim = ui.visuals().widgets.active.bg_stroke;
            ui.painter().rect_stroke(screen, 0.0, rim, StrokeKind::Inside);
        }
        if response.hovered()
            && let Some(icon) = cursor_icon(scene.tool())
        {
            ui.ctx().set_cursor_icon(icon);
        }
    }

    /// Adapts the camera to the world on show. A new case or a new size is fitted into view.
    fn update_camera(&mut self, screen: egui::Rect, scene: &Scene, follows: bool) {
        let world = scene.tab().shown_world();
        let subject = (world.allowed_area(), scene.document().current_case());
        if self.subject.replace(subject).is_some_and(|before| before != subject) {
            self.camera.fitting = true;
            self.cursor = None;
            self.end_editing();
        }
        let is_comparing = scene.comparing().is_some();
        self.camera.fitting |= self.was_comparing.replace(is_comparing) == Some(!is_comparing);
        self.camera.lattice = world.lattice();
        let has_joins = world.edges().is_joined();
        self.camera.clearance = if has_joins { joined_edges::CLEARANCE } else { 0.0 };
        let follows = follows && self.tools.gesture.is_none();
        let twin = scene.comparing().and(scene.document().frame().twin.as_ref());
        let of_twin = twin.and_then(|twin| twin.world.live_bounds());
        let extent = of_twin.into_iter().fold(world.content_bounds(), Rect::union);
        self.camera.update(screen, extent, world.bounded_area().is_some(), follows);
        self.reveal_highlighted(scene);
    }

    /// Shows the cell editor, and opens it on a click on the `board` that asks for it.
    fn editor_ui(
        &mut self,
        ui: &mut Ui,
        board: Option<&Response>,
        scene: &Scene,
        actions: &mut Actions,
    ) {
        if let Some(editor) = &mut self.editor
            && !editor.ui(ui, &mut self.camera, scene, actions)
        {
            self.editor = None;
        }
        // A new editor first shows in the next frame. In this frame it would lose the focus to the
        // very click that asked for it.
        let asks_to_type = board.is_some_and(|board| {
            board.secondary_clicked() || (board.clicked() && scene.tool() == Tool::TypeLives)
        });
        let can_type = scene.tab().review.is_none() && self.tools.floating.is_none();
        let Some(at) = self.hovered else { return };
        if asks_to_type && can_type {
            self.editor = CellEditor::at(at, scene.world(), None);
        }
    }

    /// Hands the pointer's presses, moves and releases to the tool. Every event counts, and not
    /// only the frame's last, so that a quick curve keeps its shape and a quick click is seen.
    fn follow_pointer(&mut self, ui: &Ui, scene: &Scene, is_blocked: bool, actions: &mut Actions) {
        self.tools.fills_rectangles = ui.input(|input| input.modifiers.shift);
        let screen = self.camera.screen;
        let is_ours = |point| {
            screen.contains(point)
                && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
        };
        for event in ui.input(|input| self.fingers.events_for_tool(input)) {
            match event {
                // A click beside the cell being typed in only ends the typing.
                Event::PointerButton {
                    button: PointerButton::Primary, pressed: true, pos, ..
                } if !is_blocked && self.editor.is_none() && is_ours(pos) => {
                    self.cursor = None;
                    let at = self.camera.world_from_screen(pos);
                    self.tools.press(at, self.camera.zoom, scene, actions);
                }
                _ if self.cursor.is_some() => {}
                Event::PointerMoved(point) => {
                    let on_canvas = screen.expand(2.0).clamp(point);
                    self.tools.drag(self.camera.world_from_screen(on_canvas), scene, actions);
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                | Event::WindowFocused(false) => {
                    self.tools.release(scene, actions);
                }
                _ => {}
            }
        }
    }

    /// Hands the keyboard cursor's events to the tool. A shape or a selection takes two clicks: one
    /// for each end.
    fn follow_cursor(&mut self, scene: &Scene, actions: &mut Actions) {
        for event in std::mem::take(&mut self.cursor_events) {
            match event {
                CursorEvent::Moved(to) => self.tools.drag(to, scene, actions),
                CursorEvent::Placed if self.tools.floating.is_none() => {}
                CursorEvent::Placed => {
                    let at = self.facts().pointed.unwrap_or(self.camera.middle_cell());
                    self.tools.press(at, self.camera.zoom, scene, actions);
                }
                CursorEvent::Clicked(at) if scene.tool() == Tool::PlaceLabel => {
                    let point = self.camera.cell_rect(at).center();
                    actions.push(self.labels.click(point, &self.camera, scene));
                }
                CursorEvent::Clicked(at) if scene.tool() == Tool::TypeLives => {
                    self.editor = CellEditor::at(at, scene.world(), None)
                }
                CursorEvent::Clicked(_) if self.tools.gesture.is_some() => {
                    self.tools.release(scene, actions)
                }
                CursorEvent::Clicked(at) => {
                    self.tools.press(at, self.camera.zoom, scene, actions);
                    if scene.tool() == Tool::Draw {
                        self.tools.release(scene, actions);
                    }
                }
            }
        }
    }

    /// Opens the cell editor when digits are typed over a cell. They begin the cell's new life.
    fn type_over_cell(&mut self, ui: &Ui, scene: &Scene, is_blocked: bool) {
        if is_blocked || self.editor.is_some() || !self.has_the_keys || ui.ctx().text_edit_focused()
        {
            return;
        }
        let typed = ui.input(|input| cell_editor::typed_digits(&input.events));
        let Some(at) = self.cursor.or(self.hovered) else { return };
        if !typed.is_empty() {
            self.editor = CellEditor::at(at, scene.world(), Some(typed));
        }
    }

    /// Paints the board and its joined edges. Over them goes the tab's review if it has one, and
    /// otherwise the marks and the tool's preview.
    fn paint(&mut self, ui: &Ui, scene: &Scene, halves: Halves) {
        let painter = ui.painter_at(self.camera.screen);
        let colours = theme::of(ui.ctx()).under(scene.tab().shown_world().rule());
        let canvas = CanvasPainter { painter: &painter, camera: &self.camera, colours: &colours };
        self.board.paint(&canvas, BoardView::of(scene));
        joined_edges::paint(&canvas, scene.tab().shown_world());
        let facts = self.facts();
        let pointed = if self.camera.zoom >= LEAST_ZOOM_FOR_MARKS { facts.pointed } else { None };
        match &scene.tab().review {
            Some(review) => paint_review(&canvas, review, pointed),
            None => {
                paint_marks(&canvas, scene, pointed);
                self.labels.paint(&canvas, scene);
                preview::paint(&canvas, &self.tools, facts, scene);
            }
        }
        if let Some(to_twin) = halves.to_twin {
            self.twin.paint(ui, scene, &self.camera, to_twin, pointed);
        }
    }
}

/// Moves the cell that is changed in the twin. Any other twin only says that it cannot be drawn on.
fn click_on_twin(at: Pos, scene: &Scene) -> Action {
    match scene.comparing().map(|comparing| comparing.variation) {
        Some(Variation::Cell { life, .. }) => {
            Action::Request(Request::Compare(Some(Variation::Cell { at, life })))
        }
        _ => Action::ShowProblem(msg!("compare-not-drawn-on")),
    }
}

/// Marks the cells that an output got wrong, and what the `pointed` cell among them came from.
fn paint_review(canvas: &CanvasPainter, review: &Review, pointed: Option<Pos>) {
    let Some(difference) = review.difference() else { return };
    canvas.wrong_cells(difference);
    if let (Some(at), Some(before)) = (pointed, &difference.before)
        && difference.cells.iter().any(|wrong| wrong.at == at)
    {
        canvas.earlier_turn(before, at);
    }
}

/// Marks the cells that change, the highlighted objects, and the neighbours of the `pointed` cell.
fn paint_marks(canvas: &CanvasPainter, scene: &Scene, pointed: Option<Pos>) {
    let frame = scene.document().frame();
    let why = pointed.filter(|_| scene.explains()).and_then(|at| frame.world.why(at));
    if let ChangeMarks::Between { before, after } = &frame.marks {
        // The neighbours of an explained cell must not drown in the marks.
        let mut painter = canvas.painter.clone();
        painter.multiply_opacity(if why.is_some() { FAINT } else { 1.0 });
        let marks = CanvasPainter { painter: &painter, ..*canvas };
        if scene.settings.mark_changed {
            marks.just_changed(before, &frame.world);
        }
        if scene.settings.mark_coming {
            marks.about_to_change(&frame.world, after);
        }
    }
    // From afar the marks hide the cells, so they are then left to the twin.
    if let Some(twin) = frame.twin.as_ref().filter(|_| scene.settings.mark_differences)
        && canvas.has_room_for_frames()
    {
        canvas.differences(&twin.differences, why.is_some());
    }
    canvas.highlight(scene.workspace.lab.highlighted_areas(frame.world.turn()));
    if let Some(region) = scene.workspace.lab.outlined() {
        canvas.single_out(&region.cells, region.bounds);
    }
    if let Some(cells) = scene.workspace.lab.impossible_cells(scene.tab()) {
        // They stay strong under the pointer, since the user is asked to change one of them.
        canvas.differences(cells, false);
    }
    if let Some(why) = &why {
        canvas.neighbours(why);
    }
}

/// Returns the pointer's shape over the board. Drawing keeps the usual arrow.
fn cursor_icon(tool: Tool) -> Option<CursorIcon> {
    match tool {
        Tool::Draw => None,
        Tool::Pan => Some(CursorIcon::Grab),
        Tool::TypeLives | Tool::PlaceLabel => Some(CursorIcon::Text),
        _ => Some(CursorIcon::Crosshair),
    }
}
