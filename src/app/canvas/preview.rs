//! What is about to happen: the selection, a shape being dragged out, a clip about to be placed.

use egui::{Color32, ColorImage, TextureOptions};

use super::board::{has_hexagons, has_tiles, spread_texture};
use super::gesture::{Gesture, GestureKind, brush_area};
use super::painter::{CanvasPainter, hexagon_around};
use super::tool_state::{ToolState, part_inside};
use super::{pins, species_tiles};
use crate::app::scene::{BoardActivity, BoardFacts, Scene};
use crate::app::theme::{self, Colours};
use crate::geometry::{Pos, Rect};
use crate::render::{Colouring, Look};
use crate::world::{Clip, Ink, Model, ModelKind};

/// Paints the selection or the drag under way, and then the floating clip or the brush's outline.
pub fn paint(canvas: &CanvasPainter, tools: &ToolState, facts: BoardFacts, scene: &Scene) {
    paint_selection_or_drag(canvas, tools, scene);
    if let Some(floating) = &tools.floating {
        let at = facts.pointed.unwrap_or(canvas.camera.middle_cell());
        if let Some(area) = floating.area(at, scene.world()) {
            paint_clip(canvas, &floating.clip, area.top_left());
            canvas.outline(area, 0.0, 1.5, canvas.colours.rising);
        }
    } else if let Some(at) = facts.pointed
        && canvas.camera.zoom >= 2.0
    {
        let has_brush = scene.tool().has_brush() && facts.activity != BoardActivity::Typing;
        let side = if has_brush { scene.controls.brush.side } else { 1 };
        let brush = part_inside(brush_area(at, side), scene.world()).unwrap_or_default();
        let width = if facts.has_cursor { 4.0 } else { 2.0 };
        canvas.outline(brush, 0.0, width, theme::colour(canvas.colours.board.ink()));
    }
}

/// Paints the selection as the drag under way would leave it, with any cells being moved. While a
/// line or a rectangle is dragged out, that shape is painted instead.
fn paint_selection_or_drag(canvas: &CanvasPainter, tools: &ToolState, scene: &Scene) {
    let world = scene.world();
    let selection = match &tools.gesture {
        None | Some(Gesture { kind: GestureKind::Stroke(..) | GestureKind::Pin, .. }) => {
            tools.selection
        }
        Some(gesture @ Gesture { kind: GestureKind::Select, .. }) => {
            part_inside(gesture.spanned(), world)
        }
        Some(Gesture { kind: GestureKind::Move { area, clip }, from, to }) => {
            let wanted = area.top_left() + (*to - *from);
            let corner = world.nearest_fit(area.size(), wanted).unwrap_or(area.top_left());
            canvas.tint(*area, canvas.ground().gamma_multiply(0.7));
            if let Some(clip) = clip {
                paint_clip(canvas, clip, corner);
            }
            Some(Rect::new(corner, area.size()))
        }
        Some(Gesture { kind: GestureKind::Line(ink) | GestureKind::Rectangle(ink), .. }) => {
            let colour = ink_colour(ink, scene, canvas.colours);
            for area in tools.shape(scene) {
                canvas.tint(area, colour);
            }
            None
        }
    };
    if let Some(area) = selection {
        canvas.tint(area, canvas.colours.rising.gamma_multiply(0.18));
        canvas.outline(area, 0.0, 2.0, canvas.colours.rising);
        if scene.workspace.lab.is_pinning(scene.tab()) {
            pins::paint(canvas, area, scene);
        }
    }
}

/// Returns the colour in which a shape of `ink` is previewed. Erasing (state 0) shows in the
/// `falling` colour.
fn ink_colour(ink: &Ink, scene: &Scene, colours: &Colours) -> Color32 {
    match ink {
        Ink::Ecosystem(_) | Ink::OnlySpecies(_) | Ink::OnlyLife(_) => {
            let species = ink.species().and_then(|name| scene.document().species().get(name));
            species.map_or(colours.accent, |species| theme::colour(species.colour))
        }
        Ink::State(0) => colours.falling,
        &Ink::State(state) => {
            theme::colour(colours.board.of_state(scene.world().rule().unwrap_or_default(), state))
        }
    }
}

/// Paints a clip with its corner at `corner`. The board shows through the clip's dead cells.
fn paint_clip(canvas: &CanvasPainter, clip: &Clip, corner: Pos) {
    let &CanvasPainter { painter, camera, colours } = canvas;
    let world = clip.world();
    let Some(cells) = camera.visible().moved(-corner).intersection(Rect::at_origin(clip.size()))
    else {
        return;
    };
    match world.model() {
        Model::Ecosystem(ecosystem) if has_tiles(camera, cells) => {
            return species_tiles::paint(
                canvas,
                ecosystem,
                Look::of(world, Colouring::Species, None),
                corner,
                cells,
            );
        }
        Model::Life(_) | Model::Ecosystem(_) => {}
    }
    if has_hexagons(camera, cells) {
        for at in cells.cells().filter(|&at| world.cell_value(at) > 0) {
            let middle = camera.cell_rect(at + corner).center();
            let corners = hexagon_around(middle, camera.zoom as f32 * 0.88);
            painter.add(egui::Shape::convex_polygon(corners, colours.rising, egui::Stroke::NONE));
        }
        return;
    }
    let view = camera.viewport(cells, painter.ctx().input(|input| input.max_texture_side));
    let pixels = colours.board.render(world, view, |colour| match world.kind() {
        ModelKind::Ecosystem => theme::colour(colour),
        ModelKind::Life if colour == colours.board.ground => Color32::TRANSPARENT,
        ModelKind::Life if world.multistate_rule().is_some() => theme::colour(colour),
        ModelKind::Life => colours.rising,
    });
    let image = ColorImage::new([view.columns(), view.rows()], pixels);
    // A texture that is dropped is freed only after the frame has been painted.
    let texture = painter.ctx().load_texture("clip", image, TextureOptions::NEAREST);
    spread_texture(canvas, &texture, view.cells().moved(corner));
}
