//! An ecosystem's cells close up. The life and the species' name are written where they fit.
//!
//! Coloured by species, a cell with a number is a tile in its species' tint, with a bar for its
//! life. A smaller cell has the shade of its life, and a dot for its species.

use egui::{Align2, FontId, Shape, pos2, vec2};

use super::painter::{CanvasPainter, tile, tile_gap};
use crate::app::theme;
use crate::app::widgets::strong_font;
use crate::ecosystem::Ecosystem;
use crate::geometry::{Pos, Rect};
use crate::render::{Colouring, Look, Palette, Rgb, ink_on, mix};
use crate::support::text::excerpt;

/// The least side of a cell that shows its life as a number, in points.
const LEAST_SIDE_FOR_LIVES: f32 = 22.0;
/// The least side of a cell that shows its species' name, in points.
const LEAST_SIDE_FOR_NAMES: f32 = 42.0;
const SMALLEST_FONT: f32 = 9.0;
/// The share of a cell's width that text may take.
const TEXT_SHARE: f32 = 0.88;
/// The width of a character, as a share of its font's size.
const CHARACTER_WIDTH: f32 = 0.64;

/// Paints `cells` of `ecosystem`, whose first cell lies at `corner` of the world on show.
pub fn paint(canvas: &CanvasPainter, ecosystem: &Ecosystem, look: Look, corner: Pos, cells: Rect) {
    let palette = canvas.colours.board;
    let side = canvas.camera.zoom as f32;
    let has_names = side >= LEAST_SIDE_FOR_NAMES;
    let digits = look.lives[1].to_string().len();
    let life_size = font_size(side, digits, (side * 0.3).clamp(11.0, 56.0));
    let life_size = life_size.filter(|_| side >= LEAST_SIDE_FOR_LIVES);
    let is_by_species = look.colouring == Colouring::Species;
    let has_bars = is_by_species && life_size.is_some();
    let longest_name = (side * TEXT_SHARE / (CHARACTER_WIDTH * SMALLEST_FONT)) as usize;
    let mut shapes = Vec::new();
    for at in cells.cells() {
        let Some((cell, shade)) = ecosystem.get(at).zip(look.colour_at(palette, ecosystem, at))
        else {
            continue;
        };
        let species = &ecosystem.table().list()[usize::from(cell.species)];
        let rect = canvas.camera.cell_rect(at + corner);
        let (fill, ink) = if has_bars {
            (palette.tint(species.colour), palette.ink())
        } else {
            (shade, ink_on(shade))
        };
        if life_size.is_some() {
            shapes.push(tile(rect, theme::colour(fill)));
        } else {
            shapes.push(Shape::rect_filled(rect, 0.0, theme::colour(fill)));
        }
        if has_bars {
            let share = cell.life as f32 / look.lives[1].max(1) as f32;
            add_bar(&mut shapes, rect, palette, species.colour, share);
        } else if is_by_species && !has_names {
            shapes.push(Shape::circle_filled(
                rect.center(),
                side * 0.12,
                theme::colour(species.colour),
            ));
        }
        if has_names {
            let name = excerpt(&species.name, longest_name - 1);
            let size = font_size(side, name.chars().count(), (side * 0.17).clamp(10.0, 28.0));
            let font = FontId::proportional(size.unwrap_or(SMALLEST_FONT));
            shapes.push(label(canvas, rect, -0.25, name, font, ink));
        }
        if let Some(size) = life_size {
            let below = match (has_names, has_bars) {
                (true, _) => 0.04,
                (false, true) => -0.06,
                (false, false) => 0.0,
            };
            shapes.push(label(canvas, rect, below, cell.life.to_string(), strong_font(size), ink));
        }
    }
    canvas.painter.extend(shapes);
}

/// Adds a bar in a species' `colour` that fills the `share` of its track. A large cell shows the
/// track too.
fn add_bar(shapes: &mut Vec<Shape>, cell: egui::Rect, palette: Palette, colour: Rgb, share: f32) {
    let (track, rounding) = life_track(cell, cell.width());
    if cell.width() >= LEAST_SIDE_FOR_NAMES {
        let pale = theme::colour(mix(palette.tint(colour), palette.ground, 140));
        shapes.push(Shape::rect_filled(track, rounding, pale));
    }
    let filled = track.width() * share;
    if filled >= 0.5 {
        let bar = theme::colour(mix(colour, palette.ink(), 40));
        shapes.push(Shape::rect_filled(track.with_max_x(track.left() + filled), rounding, bar));
    }
}

/// Returns the size at which so many characters fit across a cell, unless that is too small to
/// read. Sizes are whole, so that zooming does not fill the font atlas.
fn font_size(side: f32, characters: usize, largest: f32) -> Option<f32> {
    let fitting = (side * TEXT_SHARE - 3.0) / (CHARACTER_WIDTH * characters as f32);
    Some(fitting.min(largest).floor()).filter(|&size| size >= SMALLEST_FONT)
}

/// Returns the place of a full life bar in `cell`, and the bar's corner radius.
fn life_track(cell: egui::Rect, side: f32) -> (egui::Rect, f32) {
    let inset = tile_gap(side) + side * 0.08;
    let thickness = (side * 0.06).clamp(2.0, 7.0);
    let corner = pos2(cell.left() + inset, cell.bottom() - inset - thickness);
    let rounding = if side >= LEAST_SIDE_FOR_NAMES { thickness / 2.0 } else { 0.0 };
    (egui::Rect::from_min_size(corner, vec2(side - 2.0 * inset, thickness)), rounding)
}

/// Centres text in `cell`, lowered by the share `below` of the cell's side.
fn label(
    canvas: &CanvasPainter,
    cell: egui::Rect,
    below: f32,
    text: String,
    font: FontId,
    ink: Rgb,
) -> Shape {
    let ink = theme::colour(ink);
    let galley = canvas.painter.layout_no_wrap(text, font, ink);
    let middle = cell.center() + vec2(0.0, below * canvas.camera.zoom as f32);
    Shape::galley(Align2::CENTER_CENTER.anchor_size(middle, galley.size()).min, galley, ink)
}
