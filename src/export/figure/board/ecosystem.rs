//! Paints the cells of an ecosystem, as tiles or as plain squares.

use super::{BoardPanel, BoxesByColour, PanelPainter, SpeciesPaint, draw_boxes};
use crate::ecosystem::{Ecosystem, Individual};
use crate::export::figure::colours::{HATCH_INK, face_share};
use crate::export::figure::drawing::{Drawing, PageRect, Point, Segment, StyledText, TextStyle};
use crate::export::figure::font::CAP_HEIGHT;
use crate::geometry::Pos;
use crate::render::{Colouring, Look, Rgb, ink_on, mix};

/// The colour of a track on a face that is nearly white.
const GREY_TRACK: Rgb = [0xcc; 3];

impl PanelPainter {
    /// Returns the place, the paint and the life of each cell in the panel, row by row.
    fn individuals<'a>(
        &'a self,
        ecosystem: &'a Ecosystem,
        panel: BoardPanel,
    ) -> impl Iterator<Item = (Pos, &'a SpeciesPaint, u32)> {
        panel.area.cells().filter_map(|at| {
            let Individual { species, life } = ecosystem.get(at)?;
            Some((at, self.species.get(ecosystem.table().name(species))?, life))
        })
    }

    /// Returns the colour that a cell has on the ramp, unless its panel is to be filled in.
    fn ramp_colour(
        &self,
        ecosystem: &Ecosystem,
        look: Look,
        panel: BoardPanel,
        at: Pos,
    ) -> Option<Rgb> {
        let uses_ramp = self.colours_by_ramp() && !panel.is_blank;
        uses_ramp.then(|| look.colour_at(self.palette, ecosystem, at)).flatten()
    }

    /// Draws an ecosystem without tiles. In grey, only hatching tells the species.
    pub(super) fn draw_shades(
        &self,
        drawing: &mut Drawing,
        ecosystem: &Ecosystem,
        look: Look,
        panel: BoardPanel,
    ) {
        let mut colours = Vec::new();
        let mut hatching = Vec::new();
        for (at, SpeciesPaint { style, .. }, _) in self.individuals(ecosystem, panel) {
            colours.push(self.ramp_colour(ecosystem, look, panel, at).or(Some(style.tint)));
            if look.colouring == Colouring::Species {
                hatching.extend(style.hatching(self.square(panel, at), 1.5 * self.cell));
            }
        }
        self.draw_merged(drawing, panel, &colours);
        drawing.lines(hatching, self.cell / 6.0, HATCH_INK);
    }

    /// Draws an ecosystem with a tile for each cell.
    pub(super) fn draw_individuals(
        &self,
        drawing: &mut Drawing,
        ecosystem: &Ecosystem,
        look: Look,
        panel: BoardPanel,
    ) {
        let mut layers = TileLayers::default();
        for (at, paint, life) in self.individuals(ecosystem, panel) {
            let tile = self.tile(panel, at, 0.025);
            if let Some(colour) = self.ramp_colour(ecosystem, look, panel, at) {
                self.add_ramp_tile(&mut layers, tile, colour, paint, life);
                continue;
            }
            let face = self.add_tile(&mut layers, tile, paint);
            if !panel.is_blank {
                self.add_life(&mut layers, face, paint, life);
            }
        }
        let radius = self.cell * 0.07;
        let track_colour = if self.options.grey { GREY_TRACK } else { self.palette.ground };
        draw_boxes(drawing, layers.tiles, radius);
        drawing.lines(layers.hatching, (self.cell / 60.0).max(0.5), HATCH_INK);
        draw_boxes(drawing, layers.faces, radius / 2.0);
        drawing.boxes(layers.tracks, 0.0, track_colour);
        draw_boxes(drawing, layers.bars, 0.0);
        for (text, at) in layers.names.into_iter().chain(layers.lives) {
            drawing.text(text, at);
        }
    }

    /// Adds a tile whose `colour` is from the ramp, with whatever else tells its species and life.
    fn add_ramp_tile(
        &self,
        layers: &mut TileLayers,
        tile: PageRect,
        colour: Rgb,
        paint: &SpeciesPaint,
        life: u32,
    ) {
        layers.tiles.entry(colour).or_default().push(tile);
        let inked = |style| TextStyle { colour: ink_on(colour), ..style };
        if let Some(name) = &paint.name {
            let name = inked(name.style).apply(name.words.clone());
            layers.names.push(centred_on(tile, name, 0.26));
        } else if self.options.colouring == Colouring::Species && self.options.grey {
            layers.hatching.extend(paint.style.hatching(tile, (self.cell / 12.0).max(3.0)));
        } else if self.options.colouring == Colouring::Species {
            let spot = tile.inset(self.resolution.snap(tile.width * 0.36));
            layers.bars.entry(paint.style.colour).or_default().push(spot);
        }
        if let Some(style) = self.life_style {
            let depth = if paint.name.is_some() { 0.62 } else { 0.5 };
            layers.lives.push(centred_on(tile, inked(style).apply(life.to_string()), depth));
        }
    }

    /// Adds what shows a cell's species, and returns the tile's face.
    fn add_tile(&self, layers: &mut TileLayers, tile: PageRect, paint: &SpeciesPaint) -> PageRect {
        let SpeciesPaint { style, name } = paint;
        layers.tiles.entry(style.tint).or_default().push(tile);
        let spacing = (self.cell / 12.0).max(3.0);
        layers.hatching.extend(style.hatching(tile.inset(self.cell / 80.0), spacing));
        let mut face = tile;
        // Hatching is kept to a rim, clear of the text and of whatever a pupil writes in.
        if self.options.grey && (name.is_some() || self.life_style.is_some()) {
            let rim = self.cell * (1.0 - face_share(self.options)) / 2.0;
            face = tile.inset(self.resolution.snap(rim));
            layers.faces.entry(mix(style.tint, self.palette.ground, 128)).or_default().push(face);
        }
        if let Some(name) = name {
            layers.names.push(centred_on(face, name.clone(), 0.22));
        }
        face
    }

    /// Adds what shows a cell's life: a bar, and the number if there is room.
    fn add_life(&self, layers: &mut TileLayers, face: PageRect, paint: &SpeciesPaint, life: u32) {
        let margin = self.resolution.snap(face.width * 0.08);
        let thickness = self.resolution.snap(face.width * 0.07);
        let corner = [face.x + margin, face.bottom() - margin - thickness];
        let track = PageRect::new(corner, face.width - 2.0 * margin, thickness);
        layers.tracks.push(track);
        if life > 0 {
            let exact = track.width * life as f32 / self.ceiling.max(1) as f32;
            let width = self.resolution.snap(exact).min(track.width);
            layers.bars.entry(paint.style.colour).or_default().push(PageRect { width, ..track });
        }
        if let Some(style) = self.life_style {
            let depth = if paint.name.is_some() { 0.56 } else { 0.42 };
            layers.lives.push(centred_on(face, style.apply(life.to_string()), depth));
        }
    }
}

/// Places a text across the middle of `face`, at `depth` from 0 at the top to 1 at the bottom.
fn centred_on(face: PageRect, text: StyledText, depth: f32) -> (StyledText, Point) {
    let baseline = face.y + face.height * depth + text.style.size * CAP_HEIGHT / 2.0;
    (text, [face.x + face.width / 2.0, baseline])
}

/// The parts of an ecosystem's tiles from back to front, gathered so that each colour is one path.
#[derive(Default)]
struct TileLayers {
    tiles: BoxesByColour,
    hatching: Vec<Segment>,
    /// The faces that cover the hatching, in a grey figure.
    faces: BoxesByColour,
    tracks: Vec<PageRect>,
    bars: BoxesByColour,
    names: Vec<(StyledText, Point)>,
    lives: Vec<(StyledText, Point)>,
}
