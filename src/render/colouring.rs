//! The ways to colour an ecosystem's cells. Each has a ramp of a few steps, so that a GIF can hold
//! the colours exactly, and a large board needs only a table.

use super::{Palette, Rgb, ink_on, mix};
use crate::ecosystem::Ecosystem;
use crate::geometry::{Pos, Viewport, pos};
use crate::words::{Message, msg};
use crate::world::{Model, World};

/// This blue and this orange stay apart for colour-blind people.
const GAIN: Rgb = [0x10, 0x68, 0xd0];
const LOSS: Rgb = [0xe0, 0x62, 0x00];
/// How far a species' hue moves a shade from grey. More would hide the life.
const HUE_STRENGTH: f32 = 26.0;
/// The share of the ramp that the least change takes, so that it is seen.
const LEAST_CHANGE: f32 = 0.28;

/// What the colour of an ecosystem's cell tells.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Colouring {
    /// The species. Where cells are too small for numbers, it is only the hue, and life is the shade
    #[default]
    Species,
    /// The life, as a heat map
    Life,
    /// The life gained or lost since the turn before
    Change,
}

/// A colouring, with all that it needs to know besides the board.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub colouring: Colouring,
    /// The lives at the two ends of the ramp.
    pub lives: [u32; 2],
    /// The board of the turn before. Without it, nothing has changed.
    pub before: Option<&'a World>,
    /// Whether the ramp has only greys.
    pub grey: bool,
}

impl<'a> Look<'a> {
    /// The look of `world`, on the scale of its own run.
    pub fn of(world: &World, colouring: Colouring, before: Option<&'a World>) -> Self {
        Self { colouring, lives: world.life_scale().unwrap_or_default(), before, grey: false }
    }

    /// The last step of the ramp, whose first is 0. Fourteen species fit a GIF's 256 colours.
    fn last_step(self) -> u8 {
        match self.colouring {
            Colouring::Species => 16,
            Colouring::Life | Colouring::Change => 64,
        }
    }

    /// Returns what the ramp measures, and the labels of its two ends.
    pub fn scale_in_words(self) -> (Message, [String; 2]) {
        let [least, greatest] = self.lives;
        match self.colouring {
            Colouring::Species | Colouring::Life => {
                (msg!("scale-life"), self.lives.map(|life| life.to_string()))
            }
            Colouring::Change => {
                let span = (greatest - least).max(1);
                (msg!("scale-change"), [format!("−{span}"), format!("+{span}")])
            }
        }
    }

    /// Returns the function that gives the step of a cell of `board`, by the cell's index.
    fn steps_of(self, board: &'a Ecosystem) -> impl Fn(usize) -> u8 {
        let [least, greatest] = self.lives;
        let span = (greatest - least).max(1) as f32;
        let last = f32::from(self.last_step());
        let before = match self.before.map(World::model) {
            Some(Model::Ecosystem(before)) if before.size() == board.size() => before.lives(),
            _ => board.lives(),
        };
        let lives = board.lives();
        // Most changes are tiny beside the first ones, so their scale is logarithmic.
        let per_doubling = (1.0 - LEAST_CHANGE) / span.log2().max(1.0);
        move |index| {
            let life = lives[index];
            let share = match self.colouring {
                Colouring::Species | Colouring::Life => life.saturating_sub(least) as f32 / span,
                Colouring::Change if life == before[index] => 0.5,
                Colouring::Change => {
                    let doublings = (life.abs_diff(before[index]) as f32).log2();
                    let strength = (LEAST_CHANGE + doublings * per_doubling) / 2.0;
                    if life > before[index] { 0.5 + strength } else { 0.5 - strength }
                }
            };
            (share * last + 0.5).min(last) as u8
        }
    }

    /// Returns the colour of a `step`, for a cell whose species has the colour `species`.
    fn colour(self, palette: Palette, species: Rgb, step: u8) -> Rgb {
        let share = f32::from(step) / f32::from(self.last_step());
        let towards = |colour, share: f32| mix(palette.ground, colour, (share * 255.0) as u8);
        match self.colouring {
            _ if self.grey => [(245.0 - 205.0 * share) as u8; 3],
            Colouring::Species => shade(palette, species, share),
            // Viridis grows lighter all the way, and so can be read with any colour blindness.
            Colouring::Life => colorous::VIRIDIS.eval_continuous(share.into()).as_array(),
            Colouring::Change if share > 0.5 => towards(GAIN, 2.0 * share - 1.0),
            Colouring::Change if share < 0.5 => towards(LOSS, 1.0 - 2.0 * share),
            Colouring::Change => mix(palette.ground, palette.ink(), 14),
        }
    }

    /// Returns the colour of one cell of `board`, or `None` outside the board.
    pub fn colour_at(self, palette: Palette, board: &'a Ecosystem, at: Pos) -> Option<Rgb> {
        let species = &board.table().list()[usize::from(board.get(at)?.species)];
        let step = self.steps_of(board)((at.y * board.area().right + at.x) as usize);
        Some(self.colour(palette, species.colour, step))
    }

    /// Returns the colours of the whole ramp, for a scale.
    pub fn ramp(self, palette: Palette) -> Vec<Rgb> {
        (0..=self.last_step()).map(|step| self.colour(palette, [128; 3], step)).collect()
    }

    /// Returns a pixel for each block of `view`. From afar, a block's first cell stands for it.
    pub(super) fn render<P: Copy>(
        self,
        palette: Palette,
        board: &'a Ecosystem,
        view: Viewport,
        pixel: impl Fn(Rgb) -> P,
    ) -> Vec<P> {
        let mut pixels = vec![pixel(palette.ground); view.columns() * view.rows()];
        let whole = Viewport::covering(board.area(), view.shift);
        let Some(blocks) = view.blocks.intersection(whole.blocks) else { return pixels };
        // A block of 2^30 cells a side holds any ecosystem, and a larger shift could overflow.
        let shift = view.shift.min(30);
        let steps = usize::from(self.last_step()) + 1;
        let (ramps, ramp_length) = match self.colouring {
            Colouring::Species => (board.table().list(), steps),
            Colouring::Life | Colouring::Change => (&board.table().list()[..1], 0),
        };
        let colours = ramps.iter().flat_map(|species| {
            (0..=self.last_step()).map(move |step| self.colour(palette, species.colour, step))
        });
        let table: Vec<P> = colours.map(pixel).collect();
        let step_of = self.steps_of(board);
        for y in blocks.top..blocks.bottom {
            let first = ((y * board.area().right + blocks.left) as usize) << shift;
            let line =
                &mut pixels[view.index(pos(blocks.left, y))..][..blocks.size().width as usize];
            for (x, pixel) in line.iter_mut().enumerate() {
                let index = first + (x << shift);
                let ramp = usize::from(board.species_ids()[index]) * ramp_length;
                *pixel = table[ramp + usize::from(step_of(index))];
            }
        }
        pixels
    }
}

fn luma(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(f32::from);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Returns a grey that lies further from the ground the greater the `share` of life is, with a
/// little of the hue of `species`. Equal lives are equally light in every species.
fn shade(palette: Palette, species: Rgb, share: f32) -> Rgb {
    let is_light = ink_on(palette.ground) == [0; 3];
    let grey = if is_light { 226.0 - 186.0 * share } else { 38.0 + 182.0 * share };
    let hue = species.map(|channel| f32::from(channel) - luma(species));
    let length = hue.iter().map(|part| part * part).sum::<f32>().sqrt();
    let strength = HUE_STRENGTH / length.max(HUE_STRENGTH);
    hue.map(|part| (grey + part * strength).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ecosystem::SWATCHES;
    use crate::test_support::world;

    fn colours(text: &str, colouring: Colouring, before: Option<&World>) -> Vec<Rgb> {
        let board = world(text);
        let view = Viewport::covering(board.content_bounds(), 0);
        Palette::LIGHT.render_as(Look::of(&board, colouring, before), &board, view, |it| it)
    }

    #[test]
    fn from_afar_life_outweighs_the_species() {
        for palette in [Palette::LIGHT, Palette::DARK] {
            for step in 0..16 {
                let lumas = |step: u8| {
                    SWATCHES.map(|colour| luma(shade(palette, colour, f32::from(step) / 16.0)))
                };
                let [now, next] = [lumas(step), lumas(step + 1)];
                let spread = now.iter().map(|luma| (luma - now[0]).abs()).fold(0.0, f32::max);
                assert!(2.0 * spread < (next[0] - now[0]).abs(), "{step}: {now:?}");
            }
        }
    }

    #[test]
    fn a_heat_map_spans_the_lives_of_the_run_whatever_the_species() {
        let heat = colours("1 4\na 1000 b 1005 a 1005 c 1010", Colouring::Life, None);
        assert_eq!(heat[1], heat[2]);
        assert!(luma(heat[0]) < 40.0 && luma(heat[3]) > 200.0);
    }

    #[test]
    fn the_least_gain_and_loss_show_among_large_lives() {
        let before = world("1 4\na 5 b 5 a 5 b 2000000000");
        let now = "1 4\na 4 b 5 a 6 b 2000000000";
        let [lost, same, gained, _] = colours(now, Colouring::Change, Some(&before))[..] else {
            panic!("a colour for each cell")
        };
        assert!(lost[0] > lost[2] + 40 && gained[2] > gained[0] + 40);
        assert_eq!(colours(now, Colouring::Change, None), [same; 4]);
    }
}
