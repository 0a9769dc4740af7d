//! A world in miniature, for the lists of cases, patterns, rules and objects.

use egui::{Painter, Shape, Stroke, StrokeKind, Ui, Vec2};

use super::painter::hexagon_around;
use crate::app::theme;
use crate::geometry::{Lattice, Rect, Viewport};
use crate::render::Palette;
use crate::world::World;

/// A bounded board with more cells is left blank, because it would be sampled for every frame.
const MOST_CELLS: u128 = 1 << 18;

/// Paints `world` in the middle of `rect`, with a frame around it.
pub fn thumbnail(ui: &Ui, rect: egui::Rect, world: &World) {
    let palette = theme::of(ui.ctx()).board;
    ui.painter().rect_filled(rect, 5.0, theme::colour(palette.ground));
    let cells = world.content_bounds().size().cell_count();
    if cells > 0 && (world.bounded_area().is_none() || cells <= MOST_CELLS) {
        paint_blocks(ui.painter(), rect, world, palette);
    }
    ui.painter().rect_stroke(rect, 5.0, ui.visuals().window_stroke, StrokeKind::Inside);
}

/// Paints the cells, gathered into square blocks if there are too many to tell apart.
fn paint_blocks(painter: &Painter, rect: egui::Rect, world: &World, palette: Palette) {
    let most_blocks = (rect.width() as u64 / 2).max(40);
    let size = world.content_bounds().size();
    let shift = size.width.max(size.height).div_ceil(most_blocks).next_power_of_two().ilog2();
    let view = Viewport::covering(world.content_bounds(), shift);
    let blocks = view.blocks.size();
    let lattice = world.lattice();
    let span = Vec2::from(lattice.page_size(blocks).map(|side| side as f32));
    let largest_side = (rect.width() / 8.0).max(10.0);
    let side = ((rect.size() - Vec2::splat(6.0)) / span).min_elem().min(largest_side);
    let side = if side >= 2.0 { side.floor() } else { side };
    // Blocks that are large enough keep a point apart.
    let width = if side > 4.0 { side - 1.0 } else { side };
    let corner = (rect.center() - span * side / 2.0).round();
    let mut mesh = egui::Mesh::default();
    let colours = palette.render(world, view, theme::colour);
    let ground = theme::colour(palette.ground);
    for (at, colour) in Rect::at_origin(blocks).cells().zip(colours) {
        if colour == ground {
            continue;
        }
        let middle =
            corner + Vec2::from(lattice.middle_of(at, blocks).map(|part| part as f32)) * side;
        if lattice == Lattice::Hexagonal && side >= 4.0 {
            painter.add(Shape::convex_polygon(hexagon_around(middle, width), colour, Stroke::NONE));
        } else {
            let block =
                egui::Rect::from_min_size(middle - Vec2::splat(side / 2.0), Vec2::splat(width));
            mesh.add_colored_rect(block, colour);
        }
    }
    painter.add(mesh);
}
