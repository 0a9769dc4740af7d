//! What pressing, dragging and releasing on the board do. The pointer and the keyboard cursor both
//! end up here.

use super::gesture::{Gesture, GestureKind, LONGEST_LINE, dab};
use crate::app::action::{Action, Actions};
use crate::app::controls::{Brush, Tool};
use crate::app::scene::Scene;
use crate::document::StepName;
use crate::error::{Error, Result};
use crate::formats::WorldFile;
use crate::geometry::{Lattice, Pos, Rect, Transform};
use crate::words::msg;
use crate::workspace::Request;
use crate::world::{Clip, Edit, Ink, World};

/// Further out, one twitch of the hand would draw thousands of cells that cannot be seen.
const LEAST_ZOOM_TO_DRAW: f64 = 1.0 / 32.0;

pub struct Floating {
    pub clip: Clip,
    /// What was pasted, which can still be opened as a world instead.
    pub file: Option<WorldFile>,
    /// From the pointer to its middle.
    pub nudge: Pos,
}

impl Floating {
    /// Where it lies when the pointer is on `at`, if it fits.
    pub fn area(&self, at: Pos, world: &World) -> Option<Rect> {
        let size = self.clip.size();
        world.room_for(size, at + self.nudge - size.half()).map(|corner| Rect::new(corner, size))
    }
}

#[derive(Default)]
pub struct Hand {
    pub gesture: Option<Gesture>,
    pub selection: Option<Rect>,
    pub floating: Option<Floating>,
    /// Shift is held.
    pub fills_rectangles: bool,
}

pub fn part_inside(area: Rect, world: &World) -> Option<Rect> {
    area.intersection(world.room())
}

impl Hand {
    pub fn press(&mut self, at: Pos, zoom: f64, scene: &Scene, actions: &mut Actions) {
        match self.begin(at, zoom, scene, actions) {
            Ok(kind) => self.gesture = kind.map(|kind| Gesture { from: at, to: at, kind }),
            Err(error) => actions.push(Action::Complain(error.into())),
        }
    }

    /// In Life the first cell decides whether a gesture paints or erases.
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
            actions.push(Action::edit(StepName::Paste, Edit::Paste { clip, at: area.corner() }));
            self.floating = None;
            return Ok(None);
        }
        let brush = &scene.controls.brush;
        let ink = brush.ink_from(at, scene.document());
        Ok(match scene.tool() {
            Tool::Pan | Tool::TypeLives => None,
            Tool::Select => Some(match self.selection.filter(|area| area.contains(at)) {
                Some(area) => GestureKind::Move {
                    area,
                    clip: (area.size().cells() < 1 << 20).then(|| world.clip(area)).transpose()?,
                },
                None => GestureKind::Select,
            }),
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
                actions.push(Action::edit(StepName::Flood, Edit::Flood { at, ink }));
                None
            }
            Tool::Pick => {
                match world.ink_at(at) {
                    Some(Ink::Ecosystem(cell)) => {
                        actions.push(Action::SetBrush(Brush {
                            species: cell.e,
                            life: cell.v as u32,
                            ..brush.clone()
                        }));
                        actions.push(Action::command(Tool::Draw));
                    }
                    Some(Ink::State(state)) if world.palette().is_some() => {
                        actions.extend([
                            Action::SetBrush(Brush { state, ..brush.clone() }),
                            Action::command(Tool::Draw),
                        ]);
                    }
                    _ => {
                        self.floating = Some(Floating {
                            clip: world.object_at(at)?,
                            file: None,
                            nudge: Pos::default(),
                        })
                    }
                }
                None
            }
        })
    }

    pub fn drag(&mut self, to: Pos, scene: &Scene, actions: &mut Actions) {
        let Some(gesture) = &mut self.gesture else { return };
        let from = std::mem::replace(&mut gesture.to, to);
        if let GestureKind::Stroke(ink, number) = &gesture.kind
            && from != to
        {
            actions.extend(stroke(from, to, ink, *number, scene));
        }
    }

    /// The cells of the line or the rectangle being dragged out.
    pub fn shape(&self, scene: &Scene) -> Vec<Rect> {
        let brush = scene.controls.brush.side;
        let areas = match &self.gesture {
            Some(gesture @ Gesture { kind: GestureKind::Line(_), .. }) => {
                gesture.line(scene.world().lattice(), brush)
            }
            Some(gesture @ Gesture { kind: GestureKind::Rectangle(_), .. })
                if self.fills_rectangles =>
            {
                gesture.solid(brush)
            }
            Some(gesture @ Gesture { kind: GestureKind::Rectangle(_), .. }) => {
                gesture.outline(brush)
            }
            _ => Vec::new(),
        };
        areas.into_iter().filter_map(|area| part_inside(area, scene.world())).collect()
    }

    pub fn release(&mut self, scene: &Scene, actions: &mut Actions) {
        let areas = self.shape(scene);
        let Some(gesture) = self.gesture.take() else { return };
        let has_moved = gesture.from != gesture.to;
        match gesture.kind {
            GestureKind::Select => {
                self.selection = part_inside(gesture.spanned(), scene.world())
                    .filter(|_| has_moved || scene.board.has_cursor);
            }
            GestureKind::Move { area, .. } if has_moved => {
                let moved = self.move_selection(
                    area,
                    area.moved(gesture.to - gesture.from),
                    None,
                    scene.world(),
                );
                actions.push(
                    moved.map_or_else(|error| Action::Complain(error.into()), Action::Request),
                );
            }
            GestureKind::Line(ink) if !areas.is_empty() => {
                actions.push(Action::edit(StepName::Line, Edit::Paint { areas, ink }))
            }
            GestureKind::Rectangle(ink) if !areas.is_empty() => {
                actions.push(Action::edit(StepName::Rectangle, Edit::Paint { areas, ink }));
            }
            _ => {}
        }
    }

    /// See [`BoardFacts::outlined`](crate::app::scene::BoardFacts::outlined). The pointer is on
    /// `at`.
    pub fn outlined(&self, at: Pos, world: &World) -> Option<(Rect, Pos)> {
        match (&self.floating, &self.gesture) {
            (Some(floating), _) => Some((floating.area(at, world)?, floating.nudge)),
            (_, Some(gesture @ Gesture { kind: GestureKind::Select, .. })) => {
                Some((part_inside(gesture.spanned(), world)?, Pos::default()))
            }
            (_, Some(Gesture { kind: GestureKind::Move { area, .. }, from, to })) => {
                let corner = world.room_for(area.size(), area.corner() + (*to - *from))?;
                Some((Rect::new(corner, area.size()), corner - area.corner()))
            }
            _ => Some((self.selection?, Pos::default())),
        }
    }

    pub fn nudge(&mut self, step: Pos, world: &World) -> Result<Option<Request>> {
        if let Some(floating) = &mut self.floating {
            floating.nudge = floating.nudge + step;
            return Ok(None);
        }
        let area = self.selection.filter(|area| world.room().covers(area.moved(step)));
        area.map(|area| self.move_selection(area, area.moved(step), None, world)).transpose()
    }

    pub fn advance(&mut self, world: &World) -> Result<Option<Request>> {
        if let Some(floating) = &mut self.floating {
            let (later, moved) = floating.clip.advanced(world.rule())?;
            floating.nudge =
                floating.nudge + moved + later.size().half() - floating.clip.size().half();
            floating.clip = later;
            return Ok(None);
        }
        let Some(area) = self.selection else { return Ok(None) };
        let (clip, moved) = world.clip(area)?.advanced(world.rule())?;
        let at = area.corner() + moved;
        self.selection = part_inside(Rect::new(at, clip.size()), world);
        Ok(Some(Request::edit(StepName::Advance, Edit::Replace { area, clip: clip.into(), at })))
    }

    /// The selection turns about its middle.
    pub fn transform(&mut self, transform: Transform, world: &World) -> Result<Option<Request>> {
        if let Some(floating) = &mut self.floating {
            floating.clip = floating.clip.transformed(transform, world.lattice())?;
            return Ok(None);
        }
        let Some(area) = self.selection else { return Ok(None) };
        let size = match world.lattice() {
            Lattice::Square => transform.of_size(area.size()),
            lattice => world.clip(area)?.transformed(transform, lattice)?.size(),
        };
        self.move_selection(
            area,
            Rect::new(area.centre() - size.half(), size),
            Some(transform),
            world,
        )
        .map(Some)
    }

    fn move_selection(
        &mut self,
        area: Rect,
        wanted: Rect,
        transform: Option<Transform>,
        world: &World,
    ) -> Result<Request> {
        let size = wanted.size();
        let to = world
            .room_for(size, wanted.corner())
            .ok_or_else(|| Error::Invalid(msg!("board-does-not-fit", size)))?;
        let name = match transform {
            None => StepName::Move,
            Some(Transform::Clockwise | Transform::Anticlockwise) => StepName::Rotation,
            Some(Transform::LeftRight | Transform::TopBottom) => StepName::Flip,
        };
        self.selection = Some(Rect::new(to, size));
        Ok(Request::edit(name, Edit::Move { area, transform, to }))
    }
}

/// A stroke over cells that already have its ink is no edit.
fn stroke(from: Pos, to: Pos, ink: &Ink, gesture: u64, scene: &Scene) -> Option<Action> {
    let changes = |area: &Rect| {
        area.cells().any(|at| scene.world().ink_at(at).is_some_and(|old| old != *ink))
    };
    let dabs = scene
        .world()
        .lattice()
        .line(from, to)
        .take(LONGEST_LINE)
        .map(|at| dab(at, scene.controls.brush.side));
    let areas: Vec<Rect> = dabs.filter(changes).collect();
    (!areas.is_empty()).then(|| {
        Action::edit(StepName::Drawing { gesture }, Edit::Paint { areas, ink: ink.clone() })
    })
}
