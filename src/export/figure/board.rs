//! One board: its grid, and its cells in as much detail as their size allows.

use std::collections::BTreeMap;

use super::colours::{HATCH_INK, SpeciesStyle, board_palette, face_share};
use super::drawing::{Anchor, Drawing, Frame, Point, Segment, Text, TextStyle};
use super::font::CAP_HEIGHT;
use super::medium::Grain;
use super::survey::Survey;
use crate::ecosystem::{Ecosystem, Individual};
use crate::export::look::Look;
use crate::geometry::{Lattice, Pos, Rect, Viewport, pos};
use crate::life::{Life, Rule};
use crate::render::{Palette, Rgb, mix};
use crate::world::{Model, World};

/// Smaller cells have no gaps, corners or bars, and neighbours of one colour become one box.
const LEAST_TILE: f32 = 6.0;
/// Past so many cells, Life's are merged too, and the grid drawn over them stands in for the gaps.
const MOST_TILES: u128 = 1 << 17;
/// The share of a face's width that text may take.
const TEXT_ROOM: f32 = 0.8;

/// The empty part of a bar, on a face that is nearly white.
const GREY_TRACK: Rgb = [0xcc; 3];

struct Resident {
    coat: SpeciesStyle,
    name: Option<Text>,
}

/// Draws the boards of one run.
pub struct Painter {
    frame: Rect,
    cell: f32,
    grain: Grain,
    look: Look,
    palette: Palette,
    has_tiles: bool,
    species: BTreeMap<String, Resident>,
    /// For a figure in grey, by state.
    greys: BTreeMap<u8, Rgb>,
    life_style: Option<TextStyle>,
    ceiling: u32,
}

/// The species of a survey, each with its coat.
pub fn coats(survey: &Survey, look: Look) -> impl Iterator<Item = (&String, SpeciesStyle)> {
    let coat = move |rank, colour| {
        if look.grey {
            SpeciesStyle::grey(rank)
        } else {
            SpeciesStyle::coloured(colour, look.palette)
        }
    };
    survey.species.iter().enumerate().map(move |(rank, (name, &colour))| (name, coat(rank, colour)))
}

/// In grey, the states in view go from dark to light in their order.
pub fn state_coat(rule: Rule, state: u8, survey: &Survey, look: Look) -> SpeciesStyle {
    let rank = survey.states.range(..state).count();
    let grey = [(0x2b + rank * 0xa8 / (survey.states.len().max(2) - 1)) as u8; 3];
    let colour = if look.grey { grey } else { look.palette.of_state(rule, state) };
    SpeciesStyle { colour, tint: colour, hatch: &[] }
}

/// One of the boards' places on a drawing.
#[derive(Clone, Copy)]
struct Place {
    area: Rect,
    corner: Point,
    is_blank: bool,
}

impl Painter {
    pub fn new(survey: &Survey, look: Look, cell: f32, grain: Grain) -> Self {
        let palette = board_palette(look);
        let is_crowded = survey.frame.size().cells() * u128::from(survey.panels) > MOST_TILES;
        let has_tiles = cell >= LEAST_TILE && (survey.is_ecosystem() || !is_crowded);
        let ceiling = survey.ceiling.unwrap_or(0);
        let face = cell * face_share(look);
        let room = face * TEXT_ROOM;

        let centred = |style: TextStyle| style.anchored(Anchor::Middle);

        // Names share one size, unless the longest would make the others needlessly small.
        let name_size =
            (room / survey.widest_name()).max(11.0).min(face * 0.22).max(grain.least_text);
        let name_style = Some(centred(TextStyle::regular(name_size, palette.ink())));
        let name_style = name_style.filter(|_| has_tiles && name_size <= face * 0.26);
        let life_size =
            (room / survey.widest_life()).min(face * if name_style.is_some() { 0.3 } else { 0.5 });
        let life_style = Some(centred(TextStyle::bold(life_size, palette.ink())));
        let life_style = life_style.filter(|_| has_tiles && life_size >= grain.least_text);

        let resident = |(name, coat): (&String, SpeciesStyle)| {
            (
                name.clone(),
                Resident {
                    coat,
                    name: name_style.map(|style| style.fit(name, room, grain.least_text)),
                },
            )
        };
        let species = coats(survey, look).map(resident).collect();
        let grey = |(&state, &rule)| (state, state_coat(rule, state, survey, look).colour);
        let greys = survey.states.iter().filter(|_| look.grey).map(grey).collect();
        Self {
            frame: survey.frame,
            cell,
            grain,
            look,
            palette,
            has_tiles,
            species,
            greys,
            life_style,
            ceiling,
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, world: &World, corner: Point) {
        let Some(area) = world.area().unwrap_or(self.frame).intersection(self.frame) else {
            return;
        };
        let place = Place { area, corner, is_blank: self.look.blanks(world.turn()) };
        if let Some(life) = world.life().filter(|_| world.lattice() == Lattice::Hexagonal) {
            return self.draw_hexagons(drawing, life, place);
        }
        let size = area.size();
        let whole =
            Frame::new(corner, size.width as f32 * self.cell, size.height as f32 * self.cell);
        drawing.boxes(vec![whole], 0.0, self.palette.ground);
        match world.model() {
            Model::Life(_) if place.is_blank => {}
            Model::Life(life) => self.draw_life(drawing, life, place),
            Model::Ecosystem(ecosystem) if self.has_tiles => {
                self.draw_individuals(drawing, ecosystem, place)
            }
            Model::Ecosystem(ecosystem) => self.draw_shades(drawing, ecosystem, place),
        }
        self.draw_grid(drawing, whole, place);
    }

    /// The grid is what shows of a darker layer between the cells.
    fn draw_hexagons(&self, drawing: &mut Drawing, life: &Life, place: Place) {
        let Place { area, corner: [left, top], is_blank } = place;
        let middle = |at: Pos| {
            let [x, y] = Lattice::Hexagonal
                .middle_of(at - area.corner(), area.size())
                .map(|part| part as f32 * self.cell);
            [left + x, top + y]
        };
        let all: Vec<Point> = area.cells().map(middle).collect();
        let hair = self.hair();
        if self.has_tiles {
            drawing.hexagons(
                all.clone(),
                self.cell + hair,
                mix(self.palette.ground, self.palette.ink(), if is_blank { 72 } else { 44 }),
            );
            drawing.hexagons(all, self.cell - hair, self.palette.ground);
        } else {
            let rim = area.cells().filter(|&at| !area.grown(-1).contains(at)).map(middle).collect();
            drawing.hexagons(rim, self.cell, mix(self.palette.ground, self.palette.ink(), 34));
        }
        for (colour, cells) in
            by_colour(area, &self.colours_of(life, area)).into_iter().filter(|_| !is_blank)
        {
            let width = if self.has_tiles { self.cell * 0.9 - hair } else { self.cell };
            drawing.hexagons(cells.into_iter().map(middle).collect(), width, colour);
        }
    }

    /// Row by row. A cell in state 0 has none.
    fn colours_of(&self, life: &Life, area: Rect) -> Vec<Option<Rgb>> {
        let colour = |state: u8| match self.greys.get(&state) {
            Some(&grey) => grey,
            None if self.look.grey => self.palette.live,
            None => self.palette.of_state(life.rule(), state),
        };
        life.states_in(Viewport::over(area, 0))
            .into_iter()
            .map(|state| (state > 0).then(|| colour(state)))
            .collect()
    }

    /// The width of a grid line, which lies inside the cell to its right or below it.
    fn hair(&self) -> f32 {
        if self.cell >= 24.0 { 1.0 } else { self.grain.pixel().max(0.5) }
    }

    fn draw_grid(&self, drawing: &mut Drawing, whole: Frame, place: Place) {
        let hair = self.hair();
        let Frame { x, y, width, height } =
            Frame { x: whole.x + hair / 2.0, y: whole.y + hair / 2.0, ..whole };
        let line_colour = |share| mix(self.palette.ground, self.palette.ink(), share);
        if self.cell >= 5.0 * hair {
            let offsets = |count: u64| (1..count).map(|index| index as f32 * self.cell);
            let upright =
                offsets(place.area.size().width).map(|at| [[x + at, y], [x + at, y + height]]);
            let level =
                offsets(place.area.size().height).map(|at| [[x, y + at], [x + width, y + at]]);
            // A grid to fill in must survive a photocopier.
            drawing.lines(
                upright.chain(level).collect(),
                hair,
                line_colour(if place.is_blank { 72 } else { 34 }),
            );
        }
        // Where cells have no gaps, the border stays clear of them.
        let before = if self.has_tiles { 0.0 } else { hair };
        let [left, top, right, bottom] = [x - before, y - before, x + width, y + height];
        let corners =
            [[left, top], [right, top], [right, bottom], [left, bottom], [left, top], [right, top]];
        drawing.lines(
            corners.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
            hair,
            line_colour(120),
        );
    }

    fn square(&self, place: Place, at: Pos) -> Frame {
        let offset = at - place.area.corner();
        let [x, y] = place.corner;
        Frame::new(
            [x + offset.x as f32 * self.cell, y + offset.y as f32 * self.cell],
            self.cell,
            self.cell,
        )
    }

    /// A cell without its grid lines and its gap, which is this share of it.
    fn tile(&self, place: Place, at: Pos, gap: f32) -> Frame {
        let Frame { x, y, .. } = self.square(place, at);
        let hair = self.hair();
        let gap = if self.cell < 10.0 * self.grain.pixel() {
            0.0
        } else {
            self.grain.snap(self.cell * gap)
        };
        Frame::new([x + hair, y + hair], self.cell - hair, self.cell - hair).inset(gap)
    }

    /// `colours` has one entry for each cell, row by row.
    fn draw_runs(&self, drawing: &mut Drawing, place: Place, colours: &[Option<Rgb>]) {
        let mut boxes = BTreeMap::<Rgb, Vec<Frame>>::new();
        for (row, y) in colours.chunks(place.area.size().width as usize).zip(place.area.top..) {
            let mut x = place.area.left;
            for run in row.chunk_by(Option::eq) {
                if let Some(colour) = run[0] {
                    let merged = Frame {
                        width: run.len() as f32 * self.cell,
                        ..self.square(place, pos(x, y))
                    };
                    boxes.entry(colour).or_default().push(merged);
                }
                x += run.len() as i64;
            }
        }
        boxes.into_iter().for_each(|(colour, frames)| drawing.boxes(frames, 0.0, colour));
    }

    fn draw_life(&self, drawing: &mut Drawing, life: &Life, place: Place) {
        let colours = self.colours_of(life, place.area);
        if !self.has_tiles {
            return self.draw_runs(drawing, place, &colours);
        }
        for (colour, cells) in by_colour(place.area, &colours) {
            drawing.boxes(
                cells.into_iter().map(|at| self.tile(place, at, 0.06)).collect(),
                self.cell * 0.14,
                colour,
            );
        }
    }

    fn residents<'a>(
        &'a self,
        ecosystem: &'a Ecosystem,
        place: Place,
    ) -> impl Iterator<Item = (Pos, &'a Resident, u32)> {
        place.area.cells().filter_map(|at| {
            let Individual { species, life } = ecosystem.get(at)?;
            Some((at, self.species.get(ecosystem.table().name(species))?, life))
        })
    }

    /// Life shows as a shade, except in grey, where shades are needed for the species.
    fn draw_shades(&self, drawing: &mut Drawing, ecosystem: &Ecosystem, place: Place) {
        let shade =
            |(_, resident, life): (Pos, &Resident, u32)| match place.is_blank || self.look.grey {
                true => Some(resident.coat.tint),
                false => Some(self.palette.of_life(resident.coat.colour, life, self.ceiling)),
            };
        self.draw_runs(
            drawing,
            place,
            &self.residents(ecosystem, place).map(shade).collect::<Vec<_>>(),
        );
        let hatching = self.residents(ecosystem, place).flat_map(|(at, resident, _)| {
            resident
                .coat
                .hatch
                .iter()
                .flat_map(move |slant| slant.lines(self.square(place, at), 1.5 * self.cell))
        });
        drawing.lines(hatching.collect(), self.cell / 6.0, HATCH_INK);
    }

    fn draw_individuals(&self, drawing: &mut Drawing, ecosystem: &Ecosystem, place: Place) {
        let mut layers = Layers::default();
        for (at, resident, life) in self.residents(ecosystem, place) {
            self.add_individual(
                &mut layers,
                self.tile(place, at, 0.025),
                resident,
                Some(life).filter(|_| !place.is_blank),
            );
        }
        let radius = self.cell * 0.07;
        layers.tiles.into_iter().for_each(|(colour, frames)| drawing.boxes(frames, radius, colour));
        drawing.lines(layers.hatching, (self.cell / 60.0).max(0.5), HATCH_INK);
        layers
            .plates
            .into_iter()
            .for_each(|(colour, frames)| drawing.boxes(frames, radius / 2.0, colour));
        drawing.boxes(
            layers.tracks,
            0.0,
            if self.look.grey { GREY_TRACK } else { self.palette.ground },
        );
        layers.bars.into_iter().for_each(|(colour, frames)| drawing.boxes(frames, 0.0, colour));
        layers.names.into_iter().chain(layers.lives).for_each(|(text, at)| drawing.text(text, at));
    }

    fn add_individual(
        &self,
        layers: &mut Layers,
        tile: Frame,
        resident: &Resident,
        life: Option<u32>,
    ) {
        let Resident { coat, name } = resident;
        layers.tiles.entry(coat.tint).or_default().push(tile);
        let spacing = (self.cell / 12.0).max(3.0);
        layers.hatching.extend(
            coat.hatch.iter().flat_map(|slant| slant.lines(tile.inset(self.cell / 80.0), spacing)),
        );
        let mut face = tile;
        // Hatching is kept to a rim, clear of the text and of whatever a pupil writes in.
        if self.look.grey && (name.is_some() || self.life_style.is_some()) {
            face = tile.inset(self.grain.snap(self.cell * (1.0 - face_share(self.look)) / 2.0));
            layers.plates.entry(mix(coat.tint, self.palette.ground, 128)).or_default().push(face);
        }

        let margin = self.grain.snap(face.width * 0.08);
        let thickness = self.grain.snap(face.width * 0.07);
        let track = Frame::new(
            [face.x + margin, face.bottom() - margin - thickness],
            face.width - 2.0 * margin,
            thickness,
        );
        if let Some(life) = life {
            layers.tracks.push(track);
            let width = self
                .grain
                .snap(track.width * life as f32 / self.ceiling.max(1) as f32)
                .min(track.width);
            layers
                .bars
                .entry(coat.colour)
                .or_default()
                .extend((life > 0).then_some(Frame { width, ..track }));
        }

        let placed = |text: Text, middle: f32| {
            let baseline = face.y + face.height * middle + text.style.size * CAP_HEIGHT / 2.0;
            (text, [face.x + face.width / 2.0, baseline])
        };
        layers.names.extend(name.clone().map(|name| placed(name, 0.22)));
        if let Some((style, life)) = self.life_style.zip(life) {
            layers
                .lives
                .push(placed(style.of(life.to_string()), if name.is_some() { 0.56 } else { 0.42 }));
        }
    }
}

/// `colours` has one entry for each cell, row by row.
fn by_colour(area: Rect, colours: &[Option<Rgb>]) -> BTreeMap<Rgb, Vec<Pos>> {
    let mut groups = BTreeMap::<Rgb, Vec<Pos>>::new();
    for (at, colour) in area.cells().zip(colours).filter_map(|(at, colour)| Some((at, (*colour)?)))
    {
        groups.entry(colour).or_default().push(at);
    }
    groups
}

/// An ecosystem's marks from back to front, gathered so that each colour is one path.
#[derive(Default)]
struct Layers {
    tiles: BTreeMap<Rgb, Vec<Frame>>,
    hatching: Vec<Segment>,
    plates: BTreeMap<Rgb, Vec<Frame>>,
    tracks: Vec<Frame>,
    bars: BTreeMap<Rgb, Vec<Frame>>,
    names: Vec<(Text, Point)>,
    lives: Vec<(Text, Point)>,
}
