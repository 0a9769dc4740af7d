//! What pressing, dragging and releasing on the board do. The pointer and the keyboard cursor both end up here.

use crate::app::commands::Command;
use crate::app::{App, Notice};
use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, pos, size};
use crate::world::{Clip, Edit, Ink};

/// Further out, one twitch of the hand would draw thousands of cells that cannot be seen.
const LEAST_ZOOM_TO_DRAW: f64 = 1.0 / 32.0;
const LONGEST_LINE: usize = 1 << 16;
pub const LARGEST_BRUSH: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Line,
    Rectangle,
    Fill,
    Pick,
    Select,
    Pan,
}

impl Tool {
    pub const ALL: [(Self, Command); 7] = [
        (Self::Draw, Command::Draw),
        (Self::Line, Command::Line),
        (Self::Rectangle, Command::Rectangle),
        (Self::Fill, Command::Fill),
        (Self::Pick, Command::Pick),
        (Self::Select, Command::Select),
        (Self::Pan, Command::Pan),
    ];

    pub fn of(command: Command) -> Option<Self> {
        Self::ALL.iter().find(|(_, chooses)| *chooses == command).map(|(tool, _)| *tool)
    }

    pub fn has_brush(self) -> bool {
        matches!(self, Self::Draw | Self::Line | Self::Rectangle)
    }
}

/// A press that has not been released. Until then, only a stroke changes the world.
pub struct Gesture {
    pub from: Pos,
    pub to: Pos,
    pub kind: GestureKind,
    pub by_keyboard: bool,
}

pub enum GestureKind {
    Stroke(Ink),
    Line(Ink),
    Rectangle {
        ink: Ink,
        filled: bool,
    },
    Select,
    /// The clip is only for the preview, and is left out when it would be slow to make.
    Move {
        area: Rect,
        clip: Option<Clip>,
    },
}

pub fn dab(at: Pos, brush: u64) -> Rect {
    Rect::new(at - size(brush - 1, brush - 1).half(), size(brush, brush))
}

impl Gesture {
    pub fn spanned(&self) -> Rect {
        Rect::cell(self.from).union(Rect::cell(self.to))
    }

    /// What a line or a rectangle covers.
    pub fn shape(&self, brush: u64) -> Vec<Rect> {
        let side = |one: Pos, other: Pos| dab(one, brush).union(dab(other, brush));
        let (from, to) = (self.from, self.to);
        match self.kind {
            GestureKind::Line(_) => from.line_to(to).take(LONGEST_LINE).map(|at| dab(at, brush)).collect(),
            GestureKind::Rectangle { filled: true, .. } => vec![side(from, to)],
            GestureKind::Rectangle { .. } => [pos(from.x, to.y), pos(to.x, from.y)]
                .into_iter()
                .flat_map(|corner| [side(from, corner), side(corner, to)])
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl App {
    pub(in crate::app) fn press(&mut self, at: Pos, by_keyboard: bool) {
        match self.begin(at) {
            Ok(kind) => {
                self.tab_mut().canvas.gesture = kind.map(|kind| Gesture { from: at, to: at, kind, by_keyboard })
            }
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
    }

    /// In Life the first cell decides whether a gesture paints or erases.
    fn begin(&mut self, at: Pos) -> Result<Option<GestureKind>> {
        if self.tab().canvas.floating.is_some() {
            return self.place_floating(at).map(|()| None);
        }
        let (canvas, world) = (&self.tab().canvas, self.tab().document.world());
        let ink = world.life().map_or(Ink::Ecosystem(self.panel.brush), |life| Ink::Life { alive: !life.get(at) });
        Ok(match self.tool {
            Tool::Pan => None,
            Tool::Select => Some(match canvas.selection.filter(|area| area.contains(at)) {
                Some(area) => GestureKind::Move {
                    area,
                    clip: (area.size().cells() < 1 << 20).then(|| world.clip(area)).transpose()?,
                },
                None => GestureKind::Select,
            }),
            _ if canvas.camera.zoom < LEAST_ZOOM_TO_DRAW => return Err(Error::Invalid("zoom in to draw".into())),
            Tool::Draw => {
                self.stroke(at, at, ink)?;
                Some(GestureKind::Stroke(ink))
            }
            Tool::Line => Some(GestureKind::Line(ink)),
            Tool::Rectangle => Some(GestureKind::Rectangle { ink, filled: false }),
            Tool::Fill | Tool::Pick if !world.contains(at) => None,
            Tool::Fill => {
                self.edit("fill", Edit::Flood { at, ink });
                None
            }
            Tool::Pick => {
                match world.ink_at(at) {
                    Some(Ink::Ecosystem(individual)) => (self.panel.brush, self.tool) = (individual, Tool::Draw),
                    _ => self.float(world.object_at(at)?, "stamp"),
                }
                None
            }
        })
    }

    pub(in crate::app) fn drag(&mut self, to: Pos) {
        let Some(gesture) = &mut self.tab_mut().canvas.gesture else { return };
        let from = std::mem::replace(&mut gesture.to, to);
        if let (&GestureKind::Stroke(ink), true) = (&gesture.kind, from != to) {
            let result = self.stroke(from, to, ink);
            self.report(result);
        }
    }

    pub(in crate::app) fn release(&mut self) {
        let (brush, tab) = (self.brush_size, &mut self.tabs[self.model as usize]);
        tab.document.end_gesture();
        let Some(gesture) = tab.canvas.gesture.take() else { return };
        // Only now, because a notice that goes away may move the board under the pointer.
        self.notice = None;
        let world = tab.document.world();
        let inside = |area: Rect| area.intersection(world.area().unwrap_or(crate::life::plane::EVERYWHERE));
        let areas: Vec<Rect> = gesture.shape(brush).into_iter().filter_map(inside).collect();
        match gesture.kind {
            GestureKind::Select => {
                tab.canvas.selection =
                    inside(gesture.spanned()).filter(|_| gesture.from != gesture.to || gesture.by_keyboard)
            }
            GestureKind::Move { area, .. } if gesture.from != gesture.to => {
                let result = self.move_selection(area.corner() + (gesture.to - gesture.from), None);
                self.report(result);
            }
            GestureKind::Line(ink) if !areas.is_empty() => self.edit("line", Edit::Paint { areas, ink }),
            GestureKind::Rectangle { ink, .. } if !areas.is_empty() => {
                self.edit("rectangle", Edit::Paint { areas, ink })
            }
            _ => {}
        }
    }

    fn stroke(&mut self, from: Pos, to: Pos, ink: Ink) -> Result<()> {
        let (brush, document) = (self.brush_size, &mut self.tab_mut().document);
        let changes = |area: &Rect| area.cells().any(|at| document.world().ink_at(at).is_some_and(|old| old != ink));
        let areas: Vec<Rect> = from.line_to(to).take(LONGEST_LINE).map(|at| dab(at, brush)).filter(changes).collect();
        if areas.is_empty() { Ok(()) } else { document.edit_in_gesture("drawing", Edit::Paint { areas, ink }) }
    }

    /// The keyboard's click. A shape or a selection takes two: one for each end.
    pub(in crate::app) fn use_tool_at_cursor(&mut self) {
        let Some(at) = self.tab().canvas.cursor else { return };
        let was_pressed = self.tab().canvas.gesture.is_some();
        if !was_pressed {
            self.press(at, true);
        }
        if was_pressed || self.tool == Tool::Draw {
            self.release();
        }
    }

    /// Moves the keyboard cursor if it is on, and otherwise the view.
    pub(in crate::app) fn arrow(&mut self, step: Pos) {
        let tab = self.tab_mut();
        let Some(to) = tab.canvas.cursor.map(|at| at + step) else {
            return tab.canvas.camera.pan(egui::vec2(step.x as f32, step.y as f32) * -60.0);
        };
        if tab.shown_world().contains(to) {
            tab.canvas.cursor = Some(to);
            tab.canvas.camera.reveal(to);
            self.drag(to);
        }
    }
}
