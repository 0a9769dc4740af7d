//! Shows which edges are joined, as topologists do. Two edges with the same colour and the same
//! arrows are glued together so that their arrows meet.

use egui::{Shape, Stroke};

use super::painter::CanvasPainter;
use crate::geometry::{Axis, Rect};
use crate::life::{Edges, klein_shift};
use crate::world::World;

/// The distance from the cells to the line that marks their edge, in points.
const GAP: f32 = 5.0;
/// The distance from that line to the ends of an arrow, in points.
const ARROW: f32 = 5.0;
/// The room that a fitted board must leave free on each side.
pub const CLEARANCE: f32 = GAP + ARROW + 2.0;

/// The corners that each edge runs between, as they are numbered clockwise from the top left.
const TOP: [usize; 2] = [0, 1];
const BOTTOM: [usize; 2] = [3, 2];
const LEFT: [usize; 2] = [0, 3];
const RIGHT: [usize; 2] = [1, 2];

/// The line and the arrow that mark one edge.
#[derive(Clone, Copy, Debug, PartialEq)]
struct EdgeMark {
    /// The corners that the arrow points from and to.
    corners: [usize; 2],
    /// How far along the edge the arrow stands, from 0 to 1.
    share: f32,
}

impl EdgeMark {
    fn centred(corners: [usize; 2]) -> Self {
        Self { corners, share: 0.5 }
    }
}

/// Returns the pairs of edges that are joined.
fn pairs(edges: Edges, area: Rect) -> Vec<[EdgeMark; 2]> {
    match edges {
        _ if !edges.is_joined() => Vec::new(),
        Edges::Sphere => {
            vec![[TOP, LEFT].map(EdgeMark::centred), [BOTTOM, RIGHT].map(EdgeMark::centred)]
        }
        Edges::Tube(tube) => vec![opposite_pair(edges, area, tube.endless)],
        _ => vec![opposite_pair(edges, area, Axis::X), opposite_pair(edges, area, Axis::Y)],
    }
}

/// Marks the two edges that run along `axis`.
fn opposite_pair(edges: Edges, area: Rect, axis: Axis) -> [EdgeMark; 2] {
    let [near, far] = if axis == Axis::X { [TOP, BOTTOM] } else { [LEFT, RIGHT] };
    let (is_twisted, shift) = match edges {
        Edges::Shifted { along, by } if along == axis => (false, by),
        Edges::Klein { twisted, is_shifted } if twisted == axis => (true, klein_shift(is_shifted)),
        _ => (edges == Edges::Cross, 0),
    };
    let share = (0.5 + shift as f32 / area.size().along(axis) as f32).rem_euclid(1.0);
    let far = if is_twisted { [far[1], far[0]] } else { far };
    [EdgeMark { corners: near, share }, EdgeMark::centred(far)]
}

/// Marks the joined edges of `world`: the first pair with one arrow, and the second with two.
pub fn paint(canvas: &CanvasPainter, world: &World) {
    let camera = canvas.camera;
    let area = world
        .bounded_area()
        .or_else(|| world.allowed_area().intersection(camera.visible().grown(2)));
    let Some(area) = area else { return };
    let edges = world.edges();
    let corners = camera.border(area, GAP);
    let colours = [canvas.colours.rising, canvas.colours.falling];
    for (index, pair) in pairs(edges, area).into_iter().enumerate() {
        let stroke = Stroke::new(2.0, colours[index]);
        for mark in pair {
            let [from, to] = mark.corners.map(|corner| corners[corner]);
            canvas.painter.line_segment([from, to], stroke);
            let ahead = (to - from).normalized() * ARROW;
            for arrow in 0..=index {
                let tip = from.lerp(to, mark.share) + ahead * (arrow as f32 * 1.2);
                let points = vec![tip - ahead + ahead.rot90(), tip, tip - ahead - ahead.rot90()];
                canvas.painter.add(Shape::line(points, stroke));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Pos, pos};
    use crate::life::Surface;

    /// The cell beside an arrow, and the place just outside it.
    fn cell_at(mark: EdgeMark, area: Rect) -> (Pos, Pos) {
        let corners =
            [pos(0, 0), pos(area.right, 0), pos(area.right, area.bottom), pos(0, area.bottom)];
        let [from, to] = mark.corners.map(|corner| corners[corner]);
        let along = |from: i64, to: i64| {
            (from as f32 + (to - from) as f32 * (mark.share + 0.01)).floor() as i64
        };
        let on_edge = pos(along(from.x, to.x), along(from.y, to.y));
        let inside = pos(on_edge.x.min(area.right - 1), on_edge.y.min(area.bottom - 1));
        let outwards = if from.y == to.y {
            pos(0, if from.y == 0 { -1 } else { 1 })
        } else {
            pos(if from.x == 0 { -1 } else { 1 }, 0)
        };
        (inside, inside + outwards)
    }

    #[test]
    fn whatever_leaves_at_one_arrow_comes_back_at_its_twin() {
        for typed in
            ["T8,6", "T8+3,6", "T8,6-2", "K8*,6", "K8,6*", "K8*+1,6", "K8,6*+1", "C8,6", "S6"]
        {
            let Surface { edges, size } = Surface::read(typed).unwrap();
            let area = Rect::at_origin(size);
            assert_eq!(pairs(edges, area).len(), 2);
            for [one, twin] in pairs(edges, area) {
                let reached = edges.cell_at(area, cell_at(one, area).1);
                assert_eq!(reached, Some(cell_at(twin, area).0), "{typed}");
            }
        }
    }
}
