//! Shows which edges are joined, as topologists do: two edges with the same colour and the same
//! arrow are one, and are laid on each other so that their arrows meet.

use egui::{Pos2, Shape, Stroke};

use super::overlay::Overlay;
use crate::geometry::{Axis, Rect};
use crate::life::{Edges, klein_shift};
use crate::world::World;

/// From the cells to the line that marks their edge, and from there to the tips of its arrows.
const GAP: f32 = 5.0;
const ARROW: f32 = 5.0;
/// What a fitted board must leave free on each side.
pub const CLEARANCE: f32 = GAP + ARROW + 2.0;

/// The corners that each edge runs between, as they are numbered clockwise from the top left.
const TOP: [usize; 2] = [0, 1];
const BOTTOM: [usize; 2] = [3, 2];
const LEFT: [usize; 2] = [0, 3];
const RIGHT: [usize; 2] = [1, 2];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mark {
    corners: [usize; 2],
    /// How far along the arrow stands.
    share: f32,
}

/// The pairs of edges that are one.
fn pairs(edges: Edges, area: Rect) -> Vec<[Mark; 2]> {
    let plain = |corners| Mark { corners, share: 0.5 };
    let opposite = |axis: Axis| {
        let [near, far] = if axis == Axis::X { [TOP, BOTTOM] } else { [LEFT, RIGHT] };
        let (is_twisted, shift) = match edges {
            Edges::Shifted { along, by } if along == axis => (false, by),
            Edges::Klein { twisted, is_shifted } if twisted == axis => {
                (true, klein_shift(is_shifted))
            }
            _ => (edges == Edges::Cross, 0),
        };
        let share = (0.5 + shift as f32 / area.size().along(axis) as f32).rem_euclid(1.0);
        [Mark { corners: near, share }, plain(if is_twisted { [far[1], far[0]] } else { far })]
    };
    match edges {
        _ if !edges.is_joined() => Vec::new(),
        Edges::Sphere => vec![[TOP, LEFT].map(plain), [BOTTOM, RIGHT].map(plain)],
        Edges::Tube(tube) => vec![opposite(tube.endless)],
        _ => vec![opposite(Axis::X), opposite(Axis::Y)],
    }
}

pub fn paint(overlay: &Overlay, world: &World) {
    let camera = overlay.camera;
    let area = world.area().or_else(|| world.room().intersection(camera.visible().grown(2)));
    let Some((area, edges)) = area.zip(world.edges()) else { return };
    let corners = camera.border(area, GAP);
    for ((arrows, pair), colour) in
        (1..).zip(pairs(edges, area)).zip([overlay.colours.rising, overlay.colours.falling])
    {
        for Mark { corners: ends, share } in pair {
            let [from, to] = ends.map(|corner| corners[corner]);
            let stroke = Stroke::new(2.0, colour);
            overlay.painter.line_segment([from, to], stroke);
            let ahead = (to - from).normalized() * ARROW;
            let chevron = |tip: Pos2| {
                Shape::line(
                    vec![tip - ahead + ahead.rot90(), tip, tip - ahead - ahead.rot90()],
                    stroke,
                )
            };
            overlay.painter.extend(
                (0..arrows)
                    .map(|index| chevron(from.lerp(to, share) + ahead * (index as f32 * 1.2))),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Pos, pos};
    use crate::life::Surface;

    /// The cell beside an arrow, and the place just outside it.
    fn cell_at(mark: Mark, area: Rect) -> (Pos, Pos) {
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
                assert_eq!(
                    edges.inside(area, cell_at(one, area).1),
                    Some(cell_at(twin, area).0),
                    "{typed}"
                );
            }
        }
    }
}
