//! Paints the board. From afar it is one texture the size of the view; close up, each cell is a
//! tile of its own.

use egui::{
    Align2, Color32, ColorImage, FontId, Painter, Shape, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};

use super::camera::Camera;
use crate::app::commands::ViewCommand;
use crate::app::scene::Scene;
use crate::app::theme::{self, Colours};
use crate::app::widgets::strong_font;
use crate::ecosystem::Ecosystem;
use crate::geometry::{Lattice, Pos, Rect, Viewport, hexagon, pos};
use crate::render::{Palette, mix};
use crate::world::World;

/// From this many points to a cell, cells are tiles, unless more of them are in view than a frame
/// has time for.
const TILE_ZOOM: f64 = 14.0;
const MOST_TILES: u128 = 3000;
/// The same for hexagons, of which about two thirds of those counted are in view. Smaller ones are
/// slanted pixels.
const HEXAGON_ZOOM: f64 = 5.0;
const MOST_HEXAGONS: u128 = 24_000;

/// What a picture of the board was made of.
#[derive(PartialEq)]
struct Subject {
    /// The document's, or none for a checked output, which is never cached.
    revision: Option<u64>,
    view: Viewport,
    palette: Palette,
    ages: bool,
}

/// The board's texture, made again only when what it shows has changed.
#[derive(Default)]
pub struct BoardPainter {
    texture: Option<(TextureHandle, Subject)>,
}

impl BoardPainter {
    pub fn paint(&mut self, painter: &Painter, camera: &Camera, scene: &Scene, colours: &Colours) {
        let (world, ground) = (scene.tab().shown_world(), theme::colour(colours.board.ground));
        painter.rect_filled(
            camera.screen,
            0.0,
            if world.is_on_plane() { ground } else { colours.stage },
        );
        let rim = Stroke::new(1.0, colours.grid);
        match world
            .room()
            .intersection(camera.visible().grown((20.0 / camera.zoom).min(1e18) as i64 + 1))
        {
            Some(_) if world.is_on_plane() => {}
            Some(area) if camera.lattice == Lattice::Hexagonal => {
                painter.add(Shape::convex_polygon(camera.border(area, 3.0).into(), ground, rim));
            }
            Some(area) => {
                painter.rect(
                    camera.screen_rect(area).expand(3.0),
                    6.0,
                    ground,
                    rim,
                    StrokeKind::Outside,
                );
            }
            None => {}
        }
        let Some(cells) = camera.visible().intersection(world.room()) else { return };
        if camera.lattice == Lattice::Hexagonal {
            return match has_hexagons(camera, cells) {
                true => hexagons(painter, camera, scene, cells, colours),
                false => self.paint_texture(painter, camera, scene, cells, colours),
            };
        }
        let inside = painter.with_clip_rect(camera.screen_rect(cells).intersect(camera.screen));
        match world.ecosystem() {
            Some(ecosystem) if has_tiles(camera, cells) => {
                species_tiles(&inside, camera, ecosystem, Pos::default(), cells, colours.board)
            }
            None if has_tiles(camera, cells) => {
                grid_lines(&inside, camera, cells, Stroke::new(1.0, colours.grid));
                let shades = colours_of(scene, Viewport::over(cells, 0), colours);
                let tiles = cells.cells().zip(shades).filter(|(_, shade)| *shade != ground);
                inside.extend(
                    tiles.map(|(at, shade)| tile(camera.screen_rect(Rect::cell(at)), shade)),
                );
            }
            _ => {
                self.paint_texture(&inside, camera, scene, cells, colours);
                // Lines of the ground's colour part the cells, and the grid's own fade in over
                // them.
                let strength = ((camera.zoom as f32 - 4.0) / 8.0).min(1.0);
                if strength > 0.0 {
                    let gap = (camera.zoom as f32 * 0.1).max(1.0);
                    grid_lines(
                        &inside,
                        camera,
                        cells,
                        Stroke::new(gap, ground.gamma_multiply((2.0 * strength).min(1.0))),
                    );
                    grid_lines(
                        &inside,
                        camera,
                        cells,
                        Stroke::new(1.0, colours.grid.gamma_multiply(strength)),
                    );
                }
            }
        }
    }

    fn paint_texture(
        &mut self,
        painter: &Painter,
        camera: &Camera,
        scene: &Scene,
        cells: Rect,
        colours: &Colours,
    ) {
        let view = camera.viewport(cells, painter.ctx().input(|input| input.max_texture_side));
        let revision = scene.tab().review.is_none().then(|| scene.document().revision());
        let subject = Subject { revision, view, palette: colours.board, ages: scene.settings.ages };
        if self.texture.as_ref().is_none_or(|(_, shown)| *shown != subject || revision.is_none()) {
            let image =
                ColorImage::new([view.columns(), view.rows()], colours_of(scene, view, colours));
            match &mut self.texture {
                Some((texture, shown)) => {
                    texture.set(image, TextureOptions::NEAREST);
                    *shown = subject;
                }
                None => {
                    self.texture = Some((
                        painter.ctx().load_texture("board", image, TextureOptions::NEAREST),
                        subject,
                    ))
                }
            }
        }
        if let Some((texture, _)) = &self.texture {
            spread_texture(painter, camera, texture, view.cells());
        }
    }
}

/// Over these cells, slanted as they are.
pub fn spread_texture(painter: &Painter, camera: &Camera, texture: &TextureHandle, cells: Rect) {
    let mut mesh = egui::Mesh::with_texture(texture.id());
    let uvs = [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)];
    let vertex = |(pos, uv)| egui::epaint::Vertex { pos, uv, color: Color32::WHITE };
    mesh.vertices.extend(camera.corners(cells).into_iter().zip(uvs).map(vertex));
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    painter.add(mesh);
}

pub fn has_hexagons(camera: &Camera, cells: Rect) -> bool {
    camera.lattice == Lattice::Hexagonal
        && camera.zoom >= HEXAGON_ZOOM
        && cells.size().cells() <= MOST_HEXAGONS
}

pub fn hexagon_around(middle: egui::Pos2, width: f32) -> Vec<egui::Pos2> {
    hexagon(middle.into(), width).map(egui::Pos2::from).into()
}

fn hexagons(painter: &Painter, camera: &Camera, scene: &Scene, cells: Rect, colours: &Colours) {
    let (width, ground) = (camera.zoom as f32, theme::colour(colours.board.ground));
    let grid = Stroke::new(1.0, colours.grid);
    let mut shapes = Vec::new();
    for (at, shade) in cells.cells().zip(colours_of(scene, Viewport::over(cells, 0), colours)) {
        let middle = camera.screen_rect(Rect::cell(at)).center();
        if !camera.screen.expand(width).contains(middle) {
            continue;
        }
        if camera.zoom >= TILE_ZOOM {
            // Its neighbours draw the other three sides, where it has any.
            let corners = hexagon_around(middle, width);
            let is_at_rim = !cells.grown(-1).contains(at);
            shapes.push(if is_at_rim {
                Shape::closed_line(corners, grid)
            } else {
                Shape::line(corners[..4].into(), grid)
            });
        }
        if shade != ground {
            shapes.push(Shape::convex_polygon(
                hexagon_around(middle, width - (width * 0.12).clamp(0.8, 6.0)),
                shade,
                Stroke::NONE,
            ));
        }
    }
    painter.extend(shapes);
}

pub fn has_tiles(camera: &Camera, cells: Rect) -> bool {
    camera.zoom >= TILE_ZOOM && cells.size().cells() <= MOST_TILES
}

/// Row by row.
fn colours_of(scene: &Scene, view: Viewport, colours: &Colours) -> Vec<Color32> {
    let world = scene.tab().shown_world();
    if !scene.settings.ages
        || !scene.allows(ViewCommand::Ages)
        || view.shift > 0
        || scene.tab().review.is_some()
    {
        return colours.board.render(world, view, theme::colour);
    }
    let past: Vec<_> = scene
        .document()
        .frame()
        .past
        .iter()
        .take_while(|earlier| earlier.area() == world.area())
        .collect();
    colours.board.render_ages(colours.newborn, world, &past, view, theme::colour)
}

fn gap_of(side: f32) -> f32 {
    (side * 0.06).clamp(1.0, 3.0)
}

fn tile(cell: egui::Rect, colour: Color32) -> Shape {
    Shape::rect_filled(cell.shrink(gap_of(cell.width())), (cell.width() * 0.16).min(10.0), colour)
}

fn grid_lines(painter: &Painter, camera: &Camera, cells: Rect, stroke: Stroke) {
    let span = camera.screen_rect(cells);
    let upright = (cells.left + 1..cells.right).map(|x| {
        Shape::vline(camera.screen_from_world(pos(x, cells.top)).x, span.y_range(), stroke)
    });
    let level = (cells.top + 1..cells.bottom).map(|y| {
        Shape::hline(span.x_range(), camera.screen_from_world(pos(cells.left, y)).y, stroke)
    });
    painter.extend(upright.chain(level));
}

/// The species' tint, a bar for the life, and the life and the name where they fit. The first cell
/// lies at `corner`.
pub fn species_tiles(
    painter: &Painter,
    camera: &Camera,
    ecosystem: &Ecosystem,
    corner: Pos,
    cells: Rect,
    palette: Palette,
) {
    const SMALLEST_TEXT: f32 = 9.0;
    let side = camera.zoom as f32;
    let ink = theme::colour(palette.ink());
    // Whole sizes only, so that zooming does not fill the font atlas.
    let size_for = |characters: usize, largest: f32| {
        Some(((side * 0.88 - 3.0) / (0.64 * characters as f32)).min(largest).floor())
            .filter(|&size| size >= SMALLEST_TEXT)
    };
    let life_size = size_for(ecosystem.ceiling().to_string().len(), (side * 0.3).clamp(11.0, 56.0))
        .filter(|_| side >= 22.0);
    let has_names = side >= 42.0;
    let mut shapes = Vec::new();
    for at in cells.cells() {
        let Some(cell) = ecosystem.get(at) else { continue };
        let species = &ecosystem.table().list()[usize::from(cell.species)];
        let rect = camera.screen_rect(Rect::cell(at + corner));
        let tint = palette.tint(species.colour);
        shapes.push(tile(rect, theme::colour(tint)));
        let inset = gap_of(side) + side * 0.08;
        let thickness = (side * 0.06).clamp(2.0, 7.0);
        let track = egui::Rect::from_min_size(
            pos2(rect.left() + inset, rect.bottom() - inset - thickness),
            vec2(side - 2.0 * inset, thickness),
        );
        let rounding = if side >= 42.0 { thickness / 2.0 } else { 0.0 };
        if has_names {
            shapes.push(Shape::rect_filled(
                track,
                rounding,
                theme::colour(mix(tint, palette.ground, 140)),
            ));
        }
        let filled = track.width() * cell.life as f32 / ecosystem.ceiling().max(1) as f32;
        if filled >= 0.5 {
            let bar = theme::colour(mix(species.colour, palette.ink(), 40));
            shapes.push(Shape::rect_filled(track.with_max_x(track.left() + filled), rounding, bar));
        }
        let mut write = |text: String, font: FontId, drop: f32| {
            let galley = painter.layout_no_wrap(text, font, ink);
            let place = Align2::CENTER_CENTER
                .anchor_size(rect.center() + vec2(0.0, drop * side), galley.size());
            shapes.push(Shape::galley(place.min, galley, ink));
        };
        if has_names {
            let name = crate::support::text::excerpt(
                &species.name,
                (side * 0.88 / (0.64 * SMALLEST_TEXT)) as usize - 2,
            );
            let size = size_for(name.chars().count(), (side * 0.17).clamp(10.0, 28.0))
                .unwrap_or(SMALLEST_TEXT);
            write(name, FontId::proportional(size), -0.25);
        }
        if let Some(size) = life_size {
            write(cell.life.to_string(), strong_font(size), if has_names { 0.04 } else { -0.06 });
        }
    }
    painter.extend(shapes);
}

/// A world in miniature, in the middle of `rect`.
pub fn framed_thumbnail(ui: &egui::Ui, rect: egui::Rect, world: &World, palette: Palette) {
    thumbnail(ui.painter(), rect, world, palette);
    ui.painter().rect_stroke(rect, 5.0, ui.visuals().window_stroke, egui::StrokeKind::Inside);
}

fn thumbnail(painter: &Painter, rect: egui::Rect, world: &World, palette: Palette) {
    let most_blocks = (rect.width() as u64 / 2).max(40);
    painter.rect_filled(rect, 5.0, theme::colour(palette.ground));
    let size = world.extent().size();
    // Sampling a larger board for every frame would cost more than its miniature tells.
    if size.cells() == 0 || world.area().is_some() && size.cells() > 1 << 18 {
        return;
    }
    let shift = size.width.max(size.height).div_ceil(most_blocks).next_power_of_two().ilog2();
    let view = Viewport::over(world.extent(), shift);
    let lattice = world.lattice();
    let blocks = Vec2::from(lattice.span(view.blocks.size()).map(|side| side as f32));
    let side =
        ((rect.size() - Vec2::splat(6.0)) / blocks).min_elem().min((rect.width() / 8.0).max(10.0));
    let side = if side >= 2.0 { side.floor() } else { side };
    let corner = (rect.center() - blocks * side / 2.0).round();
    let mut mesh = egui::Mesh::default();
    for (at, colour) in
        Rect::at_origin(view.blocks.size())
            .cells()
            .zip(palette.render(world, view, |colour| colour))
    {
        let middle = corner
            + Vec2::from(lattice.middle_of(at, view.blocks.size()).map(|part| part as f32)) * side;
        let width = side - f32::from(side > 4.0);
        match lattice {
            _ if colour == palette.ground => {}
            Lattice::Hexagonal if side >= 4.0 => {
                painter.add(Shape::convex_polygon(
                    hexagon_around(middle, width),
                    theme::colour(colour),
                    Stroke::NONE,
                ));
            }
            _ => {
                let block =
                    egui::Rect::from_min_size(middle - Vec2::splat(side / 2.0), Vec2::splat(width));
                mesh.add_colored_rect(block, theme::colour(colour));
            }
        }
    }
    painter.add(mesh);
}
