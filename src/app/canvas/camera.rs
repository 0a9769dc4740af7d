//! Which part of the world is on screen. The centre is a whole cell plus a fraction, so it is exact
//! at any distance.

use egui::{Pos2, Vec2, pos2};

use crate::formats::CameraPlace;
use crate::geometry::{Lattice, Pos, Rect, Viewport, pos};

const MAX_ZOOM: f64 = 400.0;
/// Shows the whole plane in 512 points.
const MIN_ZOOM: f64 = 1.0 / (1u64 << 54) as f64;
/// A small pattern on the plane needs room around it to move in.
const PATTERN_ZOOM: f64 = 20.0;
/// Nothing lies further out, and sums of such coordinates stay within 64 bits.
const REACH: i64 = (1 << 62) + (1 << 60);

#[derive(Clone, Debug)]
pub struct Camera {
    anchor: Pos,
    fraction: [f64; 2],
    /// Points to a cell.
    pub zoom: f64,
    min_zoom: f64,
    pub screen: egui::Rect,
    pub lattice: Lattice,
    /// The least room on each side of a fitted board.
    pub clearance: f32,
    /// The whole world is brought into view. A bounded one stays so until the user pans or zooms.
    pub fitting: bool,
}

impl Default for Camera {
    fn default() -> Self {
        let screen = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        Self {
            anchor: Pos::default(),
            fraction: [0.0; 2],
            zoom: 16.0,
            min_zoom: 1e-3,
            screen,
            lattice: Lattice::Square,
            clearance: 0.0,
            fitting: true,
        }
    }
}

impl Camera {
    pub fn at(place: CameraPlace) -> Self {
        let anchor = pos(place.centre.x.clamp(-REACH, REACH), place.centre.y.clamp(-REACH, REACH));
        let fraction = place.fraction.map(|part| part.clamp(0.0, 1.0));
        Self {
            anchor,
            fraction,
            zoom: place.zoom.clamp(MIN_ZOOM, MAX_ZOOM),
            fitting: false,
            ..Self::default()
        }
    }

    /// Nothing while it simply shows the whole board.
    pub fn place(&self) -> Option<CameraPlace> {
        (!self.fitting).then_some(CameraPlace {
            centre: self.anchor,
            fraction: self.fraction,
            zoom: self.zoom,
        })
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.zoom_about(self.screen.center(), factor);
    }

    /// Called every frame. A pattern on the plane is fitted once, and then again only if it is to
    /// be followed.
    pub fn frame(&mut self, screen: egui::Rect, extent: Rect, is_bounded: bool, follow: bool) {
        self.screen = screen;
        let size = extent.size();
        let margin = (screen.size().min_elem() * 0.05).clamp(8.0, 32.0).max(2.0 * self.clearance);
        let room = (screen.size() - Vec2::splat(margin)).max(Vec2::splat(1.0));
        // The border of hexagons is a parallelogram, which reaches beyond them.
        let overhang = if self.lattice == Lattice::Hexagonal { 1.2 } else { 0.0 };
        let [width, height] = self.lattice.span(size).map(|side| side.max(1.0));
        let tight = (f64::from(room.x) / (width + overhang)).min(f64::from(room.y) / height);
        let fitted = if is_bounded { tight.min(MAX_ZOOM) } else { (tight * 0.8).min(PATTERN_ZOOM) };
        self.min_zoom = if is_bounded { (fitted / 8.0).min(1.0) } else { MIN_ZOOM };
        // The slack keeps the view still while a pattern only pulses.
        let is_lost = follow
            && size.cells() > 0
            && (!self.visible().covers(extent) || self.zoom * 3.0 < fitted);
        if self.fitting || is_lost && !is_bounded {
            (self.zoom, self.fitting) = (fitted, is_bounded);
            (self.anchor, self.fraction) =
                (extent.centre(), [size.width, size.height].map(|side| (side % 2) as f64 / 2.0));
        }
    }

    /// The top left corner of a cell, which may be far off screen.
    pub fn screen_from_world(&self, at: Pos) -> Pos2 {
        let along = |cell: i64, anchor: i64, fraction: f64| {
            (((i128::from(cell) - i128::from(anchor)) as f64 - fraction) * self.zoom)
                .clamp(-1e6, 1e6)
        };
        let offset = [
            along(at.x, self.anchor.x, self.fraction[0]),
            along(at.y, self.anchor.y, self.fraction[1]),
        ];
        self.screen.center()
            + Vec2::from(self.lattice.page_from_cells(offset).map(|part| part as f32))
    }

    /// Clockwise from the top left. Among hexagons they make a parallelogram.
    pub fn corners(&self, cells: Rect) -> [Pos2; 4] {
        let Rect { left, top, right, bottom } = cells;
        [pos(left, top), pos(right, top), pos(right, bottom), pos(left, bottom)]
            .map(|at| self.screen_from_world(at))
    }

    /// The corners of a line that keeps `gap` points clear of the cells.
    pub fn border(&self, cells: Rect, gap: f32) -> [Pos2; 4] {
        let gap = f64::from(gap);
        // A hexagon's tips stick out of its place in the grid by a sixth.
        let gap =
            if self.lattice == Lattice::Hexagonal { gap * 1.15 + self.zoom / 6.0 } else { gap };
        let outwards = [[-gap, -gap], [gap, -gap], [gap, gap], [-gap, gap]]
            .map(|step| self.lattice.page_from_cells(step));
        let corners = self.corners(cells);
        std::array::from_fn(|index| {
            corners[index] + Vec2::from(outwards[index].map(|part| part as f32))
        })
    }

    /// For one hexagon, a square of its width around its middle.
    pub fn screen_rect(&self, cells: Rect) -> egui::Rect {
        let whole = egui::Rect::from_points(&self.corners(cells));
        match self.lattice {
            Lattice::Hexagonal if cells.size().cells() == 1 => {
                egui::Rect::from_center_size(whole.center(), Vec2::splat(self.zoom as f32))
            }
            _ => whole,
        }
    }

    /// In cells, from the anchor.
    fn offset_to(&self, point: Pos2) -> [f64; 2] {
        let from_centre = point - self.screen.center();
        let offset = self
            .lattice
            .cells_from_page([0, 1].map(|axis| f64::from(from_centre[axis]) / self.zoom));
        [0, 1].map(|axis| self.fraction[axis] + offset[axis])
    }

    pub fn world_from_screen(&self, point: Pos2) -> Pos {
        self.cell_at(point, self.lattice)
    }

    fn cell_at(&self, point: Pos2, lattice: Lattice) -> Pos {
        let at = self.anchor + lattice.cell_at(self.offset_to(point));
        pos(at.x.clamp(-REACH, REACH), at.y.clamp(-REACH, REACH))
    }

    pub fn visible(&self) -> Rect {
        let [first, last] = [self.screen.min, self.screen.max]
            .map(|corner| Rect::cell(self.world_from_screen(corner)));
        first.union(last).grown((self.lattice == Lattice::Hexagonal).into())
    }

    /// Blocks of at least a point a side, so that sampling never costs more than the canvas has
    /// points.
    pub fn viewport(&self, cells: Rect, longest_side: usize) -> Viewport {
        let mut view = Viewport::over(cells, (-self.zoom.log2()).ceil().clamp(0.0, 58.0) as u32);
        while view.columns().max(view.rows()) > longest_side {
            view = Viewport::over(cells, view.shift + 1);
        }
        view
    }

    /// Pans just enough to show a cell.
    pub fn reveal(&mut self, at: Pos) {
        let cell = self.screen_rect(Rect::cell(at));
        let delta = (self.screen.min - cell.min).max(Vec2::ZERO)
            + (self.screen.max - cell.max).min(Vec2::ZERO);
        if delta != Vec2::ZERO {
            self.pan(delta);
        }
    }

    fn centre_on(&mut self, point: Pos2) {
        (self.anchor, self.fraction) = (
            self.cell_at(point, Lattice::Square),
            self.offset_to(point).map(|offset| offset - offset.floor()),
        );
        self.fitting = false;
    }

    /// Moves the world by `delta` points.
    pub fn pan(&mut self, delta: Vec2) {
        self.centre_on(self.screen.center() - delta);
    }

    /// The cell under `point` stays there.
    pub fn zoom_about(&mut self, point: Pos2, factor: f64) {
        self.centre_on(point);
        self.zoom = (self.zoom * factor).clamp(self.min_zoom.min(self.zoom), MAX_ZOOM);
        self.pan(point - self.screen.center());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::size;

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer_however_far_out_it_lies() {
        for (corner, lattice) in
            [(0, Lattice::Square), (1 << 61, Lattice::Square), (1 << 61, Lattice::Hexagonal)]
        {
            let mut camera = Camera { lattice, ..Camera::default() };
            camera.frame(
                egui::Rect::from_min_max(pos2(300.0, 40.0), pos2(1100.0, 700.0)),
                Rect::new(pos(corner, -corner), size(20, 11)),
                true,
                false,
            );
            let cell = pos(corner + 3, 9 - corner);
            let point = camera.screen_rect(Rect::cell(cell)).center();
            for factor in [1.7, 0.3, 5.0] {
                camera.zoom_about(point, factor);
                assert_eq!(camera.world_from_screen(point), cell);
            }
        }
    }
}
