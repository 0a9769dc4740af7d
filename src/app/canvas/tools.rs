//! What pressing, dragging and releasing on the board do.

use crate::app::{App, Notice};
use crate::geometry::{Pos, Rect};
use crate::world::{Edit, Ink};

/// Further out, one twitch of the hand would draw thousands of cells that cannot be seen.
const LEAST_ZOOM_TO_DRAW: f64 = 1.0 / 64.0;

pub struct Gesture {
    ink: Ink,
    last: Pos,
}

impl App {
    /// In Life the first cell of a stroke decides whether it paints or erases.
    pub(super) fn press(&mut self, at: Pos) {
        let tab = self.tab();
        if tab.canvas.camera.zoom < LEAST_ZOOM_TO_DRAW {
            return self.notice = Some(Notice::problem("Zoom in to draw."));
        }
        let ink = match tab.document.world().life() {
            Some(life) => Ink::Life { alive: !life.get(at) },
            None => Ink::Ecosystem(self.panel.brush),
        };
        self.tab_mut().canvas.gesture = Some(Gesture { ink, last: at });
        self.stroke(at, at, ink);
    }

    pub(super) fn drag(&mut self, to: Pos) {
        if let Some(gesture) = self.tab_mut().canvas.gesture.as_mut().filter(|gesture| gesture.last != to) {
            let (from, ink) = (std::mem::replace(&mut gesture.last, to), gesture.ink);
            self.stroke(from, to, ink);
        }
    }

    pub(super) fn release(&mut self) {
        let tab = self.tab_mut();
        tab.canvas.gesture = None;
        tab.document.end_gesture();
    }

    fn stroke(&mut self, from: Pos, to: Pos, ink: Ink) {
        let document = &mut self.tab_mut().document;
        let changes = |at: &Pos| document.world().ink_at(*at).is_some_and(|old| old != ink);
        let areas: Vec<Rect> = from.line_to(to).take(1 << 18).filter(changes).map(Rect::cell).collect();
        if !areas.is_empty() {
            let result = document.edit_in_gesture("drawing", Edit::Paint { areas, ink });
            self.notice = result.err().map(Notice::problem);
        }
    }
}
