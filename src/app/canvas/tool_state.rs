//! What pressing, dragging and releasing on the board do. The pointer and the keyboard cursor both
//! end up here.

use super::gesture::{Gesture, GestureKind, brush_line};
use crate::app::action::{Action, Actions};
use crate::app::controls::{Brush, Tool};
use crate::app::scene::Scene;
use crate::document::UndoStepName;
use crate::error::{Error, Result};
use crate::experiment::rewound;
use crate::formats::WorldFile;
use crate::geometry::{Lattice, Pos, Rect, Transform};
use crate::support::progress::Progress;
use crate::words::msg;
use crate::workspace::{BenchRequest, Request};
use crate::world::{Clip, Edit, Ink, Stepper, World};

/// Further out, one twitch of the pointer would draw thousands of cells that cannot be seen.
const LEAST_ZOOM_TO_DRAW: f64 = 1.0 / 32.0;

/// A selection of this many cells or more is dragged without a picture of its cells.
const LARGEST_PREVIEW: u128 = 1 << 20;

/// Which way a piece of the board is taken through time.
#[derive(Clone, Copy)]
pub enum TimeStep {
    Forward,
    Back,
}

/// A clip that follows the pointer until a click places it.
pub struct FloatingClip {
    /// The cells to place.
    pub clip: Clip,
    /// The file that was pasted, which can still be opened as a world instead.
    pub file: Option<WorldFile>,
    /// How far the clip's middle lies from the pointer, in cells.
    pub nudge: Pos,
}

impl FloatingClip {
    /// Returns where the clip lies while the pointer is on `at`, if it fits in the world.
    pub fn area(&self, at: Pos, world: &World) -> Option<Rect> {
        let size = self.clip.size();
        world.nearest_fit(size, at + self.nudge - size.half()).map(|corner| Rect::new(corner, size))
    }
}

/// What the tools have begun or left on the board.
#[derive(Default)]
pub struct ToolState {
    /// The drag under way.
    pub gesture: Option<Gesture>,
    /// The selected cells.
    pub selection: Option<Rect>,
    /// The clip that is waiting to be placed.
    pub floating: Option<FloatingClip>,
    /// Whether a rectangle is drawn filled, as it is while Shift is held.
    pub fills_rectangles: bool,
}

/// Returns the part of `area` in which the world can have cells.
pub fn part_inside(area: Rect, world: &World) -> Option<Rect> {
    area.intersection(world.allowed_area())
}

impl ToolState {
    /// Handles a press on the cell `at`. `zoom` is the side of a cell, in points.
    pub fn press(&mut self, at: Pos, zoom: f64, scene: &Scene, actions: &mut Actions) {
        match self.begin(at, zoom, scene, actions) {
            Ok(kind) => self.gesture = kind.map(|kind| Gesture { from: at, to: at, kind }),
            Err(error) => actions.push(Action::ShowProblem(error.into())),
        }
    }

    /// Places the floating clip, or else uses the tool. Returns the drag that this begins, if any.
    fn begin(
        &mut self,
        at: Pos,
        zoom: f64,
        scene: &Scene,
        actions: &mut Actions,
    ) -> Result<Option<GestureKind>> {
        let world = scene.world();
        if let Some(floating) = &self.floating {
            let area = floating.area(at, world).ok_or_else(|| {
                Error::Invalid(msg!("board-does-not-fit", size = floating.clip.size()))
            })?;
            let mut clip = floating.clip.clone();
            clip.mode = scene.paste_mode();
            let paste = Edit::Paste { clip, at: area.top_left() };
            actions.push(Action::edit(UndoStepName::Paste, paste));
            self.floating = None;
            return Ok(None);
        }
        // In Life the first cell decides whether a gesture paints or erases.
        let ink = scene.controls.brush.ink_from(at, scene.document());
        Ok(match scene.tool() {
            Tool::Pan | Tool::TypeLives | Tool::PlaceLabel => None,
            Tool::Select if scene.workspace.lab.is_pinning(scene.tab()) && self.is_selected(at) => {
                actions.push(self.pin(at, at, scene));
                Some(GestureKind::Pin)
            }
            Tool::Select => Some(self.begin_selecting(at, world)?),
            _ if zoom < LEAST_ZOOM_TO_DRAW => return Err(Error::Invalid(msg!("board-zoom-in"))),
            Tool::Draw => {
                let gesture = rand::random();
                actions.extend(stroke(at, at, &ink, gesture, scene));
                Some(GestureKind::Stroke(ink, gesture))
            }
            Tool::Line => Some(GestureKind::Line(ink)),
            Tool::Rectangle => Some(GestureKind::Rectangle(ink)),
            Tool::Fill | Tool::Pick if !world.contains(at) => None,
            Tool::Fill => {
                actions.push(Action::edit(UndoStepName::Flood, Edit::Flood { at, ink }));
                None
            }
            Tool::Pick => {
                self.pick(at, scene, actions)?;
                None
            }
        })
    }

    fn is_selected(&self, at: Pos) -> bool {
        self.selection.is_some_and(|area| area.contains(at))
    }

    /// Pins the selected cells on the line between two cells.
    fn pin(&self, from: Pos, to: Pos, scene: &Scene) -> Action {
        let line = brush_line(scene.world().lattice(), from, to, 1).map(Rect::top_left);
        Action::bench(BenchRequest::Pin(line.filter(|&at| self.is_selected(at)).collect()))
    }

    /// A drag from inside the selection moves it. Any other drag makes a new selection.
    fn begin_selecting(&self, at: Pos, world: &World) -> Result<GestureKind> {
        let Some(area) = self.selection.filter(|area| area.contains(at)) else {
            return Ok(GestureKind::Select);
        };
        let clip =
            if area.size().cell_count() < LARGEST_PREVIEW { Some(world.clip(area)?) } else { None };
        Ok(GestureKind::Move { area, clip })
    }

    /// Puts the cell at `at` on the brush. Under a rule of two states, which has only one thing to
    /// paint, a copy of the object there floats instead.
    fn pick(&mut self, at: Pos, scene: &Scene, actions: &mut Actions) -> Result<()> {
        let world = scene.world();
        let brush = scene.controls.brush.clone();
        let brush = match world.ink_at(at) {
            Some(Ink::Ecosystem(cell)) => Brush { species: cell.e, life: cell.v as u32, ..brush },
            Some(Ink::State(state)) if world.multistate_rule().is_some() => {
                Brush { state, ..brush }
            }
            _ => {
                let clip = world.object_at(at)?;
                self.floating = Some(FloatingClip { clip, file: None, nudge: Pos::default() });
                return Ok(());
            }
        };
        actions.extend([Action::SetBrush(brush), Action::command(Tool::Draw)]);
        Ok(())
    }

    /// Takes the drag under way on to the cell `to`.
    pub fn drag(&mut self, to: Pos, scene: &Scene, actions: &mut Actions) {
        let Some(gesture) = &mut self.gesture else { return };
        let from = std::mem::replace(&mut gesture.to, to);
        match &gesture.kind {
            _ if from == to => {}
            GestureKind::Stroke(ink, number) => {
                actions.extend(stroke(from, to, ink, *number, scene))
            }
            GestureKind::Pin => actions.push(self.pin(from, to, scene)),
            _ => {}
        }
    }

    /// Returns the cells of the line or the rectangle that is being dragged out.
    pub fn shape(&self, scene: &Scene) -> Vec<Rect> {
        let brush = scene.controls.brush.side;
        let Some(gesture) = &self.gesture else { return Vec::new() };
        let areas = match gesture.kind {
            GestureKind::Line(_) => {
                brush_line(scene.world().lattice(), gesture.from, gesture.to, brush).collect()
            }
            GestureKind::Rectangle(_) if self.fills_rectangles => gesture.solid(brush),
            GestureKind::Rectangle(_) => gesture.outline(brush),
            GestureKind::Stroke(..)
            | GestureKind::Select
            | GestureKind::Pin
            | GestureKind::Move { .. } => Vec::new(),
        };
        areas.into_iter().filter_map(|area| part_inside(area, scene.world())).collect()
    }

    /// Ends the drag under way, and asks for its edit.
    pub fn release(&mut self, scene: &Scene, actions: &mut Actions) {
        let areas = self.shape(scene);
        let Some(gesture) = self.gesture.take() else { return };
        let has_moved = gesture.from != gesture.to;
        match gesture.kind {
            // A plain click clears the selection, but the keyboard cursor can select one cell.
            GestureKind::Select if has_moved || scene.board.has_cursor => {
                self.selection = part_inside(gesture.spanned(), scene.world());
            }
            GestureKind::Select => self.selection = None,
            GestureKind::Move { area, .. } if has_moved => {
                let wanted = area.moved(gesture.to - gesture.from);
                match self.move_selection(area, wanted, None, scene.world()) {
                    Ok(request) => actions.push(Action::Request(request)),
                    Err(error) => actions.push(Action::ShowProblem(error.into())),
                }
            }
            GestureKind::Line(ink) if !areas.is_empty() => {
                actions.push(Action::edit(UndoStepName::Line, Edit::Paint { areas, ink }))
            }
            GestureKind::Rectangle(ink) if !areas.is_empty() => {
                actions.push(Action::edit(UndoStepName::Rectangle, Edit::Paint { areas, ink }));
            }
            _ => {}
        }
    }

    /// Returns the area that is outlined while the pointer is on `at`, and how far that area has
    /// been dragged or nudged.
    pub fn outlined(&self, at: Pos, world: &World) -> Option<(Rect, Pos)> {
        match (&self.floating, &self.gesture) {
            (Some(floating), _) => Some((floating.area(at, world)?, floating.nudge)),
            (_, Some(gesture @ Gesture { kind: GestureKind::Select, .. })) => {
                Some((part_inside(gesture.spanned(), world)?, Pos::default()))
            }
            (_, Some(Gesture { kind: GestureKind::Move { area, .. }, from, to })) => {
                let corner = world.nearest_fit(area.size(), area.top_left() + (*to - *from))?;
                Some((Rect::new(corner, area.size()), corner - area.top_left()))
            }
            _ => Some((self.selection?, Pos::default())),
        }
    }

    /// Moves the floating clip by `step`, or else returns the request to move the selection.
    pub fn nudge(&mut self, step: Pos, world: &World) -> Result<Option<Request>> {
        if let Some(floating) = &mut self.floating {
            floating.nudge = floating.nudge + step;
            return Ok(None);
        }
        let area = self.selection.filter(|area| world.allowed_area().covers(area.moved(step)));
        area.map(|area| self.move_selection(area, area.moved(step), None, world)).transpose()
    }

    /// Takes the floating clip a turn on or back, or else returns the request to do that to the
    /// selection.
    pub fn step(&mut self, step: TimeStep, world: &World) -> Result<Option<Request>> {
        let (name, change): (_, fn(&World) -> Result<World>) = match step {
            TimeStep::Forward => (UndoStepName::Advance, |cells| {
                Stepper::default().peek(cells, 1, &Progress::default())
            }),
            TimeStep::Back => (UndoStepName::Rewind, rewound),
        };
        if let Some(floating) = &mut self.floating {
            let (later, moved) = floating.clip.run_alone(world.rule(), change)?;
            floating.nudge =
                floating.nudge + moved + later.size().half() - floating.clip.size().half();
            floating.clip = later;
            return Ok(None);
        }
        let Some(area) = self.selection else { return Ok(None) };
        let (clip, moved) = world.clip(area)?.run_alone(world.rule(), change)?;
        let at = area.top_left() + moved;
        self.selection = part_inside(Rect::new(at, clip.size()), world);
        let replace = Edit::Replace { area, clip: clip.into(), at };
        Ok(Some(Request::edit(name, replace)))
    }

    /// Turns or flips the floating clip, or else returns the request to do that to the selection,
    /// about its middle.
    pub fn transform(&mut self, transform: Transform, world: &World) -> Result<Option<Request>> {
        if let Some(floating) = &mut self.floating {
            floating.clip = floating.clip.transformed(transform, world.lattice())?;
            return Ok(None);
        }
        let Some(area) = self.selection else { return Ok(None) };
        let size = match world.lattice() {
            Lattice::Square => transform.size_after(area.size()),
            lattice => world.clip(area)?.transformed(transform, lattice)?.size(),
        };
        let wanted = Rect::new(area.centre() - size.half(), size);
        self.move_selection(area, wanted, Some(transform), world).map(Some)
    }

    /// Selects the place nearest to `wanted` that the world has room for, and returns the request
    /// to move the cells of `area` there.
    fn move_selection(
        &mut self,
        area: Rect,
        wanted: Rect,
        transform: Option<Transform>,
        world: &World,
    ) -> Result<Request> {
        let size = wanted.size();
        let fit = world.nearest_fit(size, wanted.top_left());
        let to = fit.ok_or_else(|| Error::Invalid(msg!("board-does-not-fit", size)))?;
        let name = match transform {
            None => UndoStepName::Move,
            Some(Transform::Clockwise | Transform::Anticlockwise) => UndoStepName::Rotation,
            Some(Transform::FlipLeftRight | Transform::FlipTopBottom) => UndoStepName::Flip,
        };
        self.selection = Some(Rect::new(to, size));
        Ok(Request::edit(name, Edit::Move { area, transform, to }))
    }
}

/// Returns the edit for one part of a stroke, unless all of its cells have that ink already.
fn stroke(from: Pos, to: Pos, ink: &Ink, gesture: u64, scene: &Scene) -> Option<Action> {
    let world = scene.world();
    let would_change = |at| world.ink_at(at).is_some_and(|old| old != *ink);
    let areas: Vec<Rect> = brush_line(world.lattice(), from, to, scene.controls.brush.side)
        .filter(|area| area.cells().any(would_change))
        .collect();
    if areas.is_empty() {
        return None;
    }
    Some(Action::edit(UndoStepName::Drawing { gesture }, Edit::Paint { areas, ink: ink.clone() }))
}
