//! What is about to happen: the selection, a shape being dragged out, a clip about to be placed.

use egui::{Color32, ColorImage, TextureOptions};

use super::gesture::{GestureKind, dab};
use super::hand::{Hand, part_inside};
use super::overlay::Overlay;
use super::paint::{has_hexagons, has_tiles, hexagon_around, species_tiles, spread_texture};
use crate::app::scene::{BoardFacts, Doing, Scene};
use crate::app::theme;
use crate::geometry::{Pos, Rect};
use crate::world::{Clip, Ink};

pub fn paint(overlay: &Overlay, hand: &Hand, facts: BoardFacts, scene: &Scene) {
    let (camera, colours, world) = (overlay.camera, overlay.colours, scene.world());
    let veil = |area, colour| overlay.veil(area, colour);
    let select = |area: Rect| {
        veil(area, colours.rising.gamma_multiply(0.18));
        overlay.outline(area, 0.0, 2.0, colours.rising);
    };
    match hand.gesture.as_ref().map(|gesture| (gesture, &gesture.kind)) {
        Some((gesture, GestureKind::Select)) => {
            part_inside(gesture.spanned(), world).into_iter().for_each(select)
        }
        Some((gesture, GestureKind::Move { area, clip })) => {
            let corner = world
                .room_for(area.size(), area.corner() + (gesture.to - gesture.from))
                .unwrap_or(area.corner());
            veil(*area, theme::colour(colours.board.ground).gamma_multiply(0.7));
            clip.iter().for_each(|clip| ghost(overlay, clip, corner));
            select(Rect::new(corner, area.size()));
        }
        Some((_, GestureKind::Line(ink) | GestureKind::Rectangle(ink))) => {
            let colour = match ink {
                Ink::Ecosystem(cell) => scene
                    .document()
                    .species()
                    .get(&cell.e)
                    .map_or(colours.accent, |found| theme::colour(found.colour)),
                Ink::State(0) => colours.falling,
                &Ink::State(state) => {
                    theme::colour(colours.board.of_state(world.rule().unwrap_or_default(), state))
                }
            };
            hand.shape(scene).into_iter().for_each(|area| veil(area, colour));
        }
        _ => hand.selection.into_iter().for_each(select),
    }
    match (&hand.floating, facts.pointed) {
        (Some(floating), at) => {
            if let Some(area) =
                floating.area(at.unwrap_or(camera.world_from_screen(camera.screen.center())), world)
            {
                ghost(overlay, &floating.clip, area.corner());
                overlay.outline(area, 0.0, 1.5, colours.rising);
            }
        }
        (None, Some(at)) if camera.zoom >= 2.0 => {
            let side = if scene.tool().has_brush() && facts.doing != Doing::Typing {
                scene.controls.brush.side
            } else {
                1
            };
            let brush = part_inside(dab(at, side), world).unwrap_or_default();
            overlay.outline(
                brush,
                0.0,
                if facts.has_cursor { 4.0 } else { 2.0 },
                theme::colour(colours.board.ink()),
            );
        }
        _ => {}
    }
}

/// A clip with its corner at `corner`, with the board showing through its dead cells.
fn ghost(overlay: &Overlay, clip: &Clip, corner: Pos) {
    let (camera, palette, ctx) = (overlay.camera, overlay.colours.board, overlay.painter.ctx());
    let Some(cells) = camera.visible().moved(-corner).intersection(Rect::at_origin(clip.size()))
    else {
        return;
    };
    let ecosystem = clip.world().ecosystem();
    if let Some(ecosystem) = ecosystem.filter(|_| has_tiles(camera, cells)) {
        return species_tiles(overlay.painter, camera, ecosystem, corner, cells, palette);
    }
    if has_hexagons(camera, cells) {
        return overlay.painter.extend(cells.cells().filter(|&at| clip.world().value(at) > 0).map(
            |at| {
                let corners = hexagon_around(
                    camera.screen_rect(Rect::cell(at + corner)).center(),
                    camera.zoom as f32 * 0.88,
                );
                egui::Shape::convex_polygon(corners, overlay.colours.rising, egui::Stroke::NONE)
            },
        ));
    }
    let view = camera.viewport(cells, ctx.input(|input| input.max_texture_side));
    let tint = |colour| match ecosystem {
        Some(_) => theme::colour(colour),
        None if colour == palette.ground => Color32::TRANSPARENT,
        None if clip.world().palette().is_some() => theme::colour(colour),
        None => overlay.colours.rising,
    };
    let image =
        ColorImage::new([view.columns(), view.rows()], palette.render(clip.world(), view, tint));
    // A texture that is dropped is freed only after the frame has been painted.
    let texture = ctx.load_texture("clip", image, TextureOptions::NEAREST);
    spread_texture(overlay.painter, camera, &texture, view.cells().moved(corner));
}
