//! Which colours of a picture are live cells. Two colours are always two states.

/// The shade of a transparent pixel, which is lighter than any colour.
const TRANSPARENT: u8 = 255;
const LIGHTEST_DARK_SHADE: u8 = 127;
/// Colours whose red, green and blue all lie this close are one colour, made uneven by a camera or
/// by compression.
const MOST_UNEVENNESS: u8 = 63;

/// Whether each shade is that of a live cell.
pub type LiveShades = [bool; 256];

/// Red, green, blue and opacity.
type Colour = [u8; 4];

/// Gives each pixel a shade, which says how light it is, and remembers the colours that it saw.
#[derive(Default)]
pub struct Shades {
    /// The first three colours, each with its shade. The first two never share a shade.
    first: Vec<(Colour, u8)>,
    /// The least and the most red, green and blue among the dark colours, and among the light.
    ranges: [Option<[[u8; 2]; 3]>; 2],
}

impl Shades {
    /// Returns the shade of a pixel of one to four channels.
    pub fn of(&mut self, pixel: &[u8]) -> u8 {
        let colour = match *pixel {
            [_, 0] | [_, _, _, 0] => [0; 4],
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, opacity] => [red, green, blue, opacity],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        };
        if let Some(&(_, shade)) = self.first.iter().find(|(known, _)| *known == colour) {
            return shade;
        }
        let on_white =
            |light: u8| 255 - (u32::from(255 - light) * u32::from(colour[3]) / 255) as u8;
        let lights = [colour[0], colour[1], colour[2]].map(on_white);
        let [red, green, blue] = lights.map(u32::from);
        // The two lightest shades are kept free, for transparent pixels and for a second colour.
        let mut shade = (((77 * red + 150 * green + 29 * blue) >> 8) as u8).min(TRANSPARENT - 2);
        if colour[3] == 0 {
            shade = TRANSPARENT;
        } else if let [(other, taken)] = self.first[..]
            && taken == shade
        {
            let is_lighter = colour[..3] > other[..3] || shade == 0;
            shade = if is_lighter { shade + 1 } else { shade - 1 };
        }
        if self.first.len() < 3 {
            self.first.push((colour, shade));
        }
        let side = usize::from(shade > LIGHTEST_DARK_SHADE);
        let ranges = self.ranges[side].get_or_insert(lights.map(|light| [light; 2]));
        for (range, light) in ranges.iter_mut().zip(lights) {
            *range = [range[0].min(light), range[1].max(light)];
        }
        shade
    }

    /// Decides which shades are alive. In Vivarium's own picture, the colour that is not the
    /// `ground` is. In any other the darker colour is, and more than two must be one dark and one
    /// light colour that are uneven.
    pub fn live(&self, ground: Option<[u8; 3]>) -> Option<LiveShades> {
        let ground_shade = self
            .first
            .iter()
            .find(|(colour, _)| Some(&colour[..3]) == ground.as_ref().map(|ground| &ground[..]));
        let lightest_live = match (&self.first[..], ground_shade) {
            ([_, _, _], _) if ground.is_some() => return None,
            (_, Some(&(_, dead))) => {
                return Some(std::array::from_fn(|shade| shade != usize::from(dead)));
            }
            ([_], None) if ground.is_some() => TRANSPARENT - 1,
            (&[(_, one), (_, other)], _) => one.min(other),
            ([_, _, _], _) => {
                let is_even = |ranges: [[u8; 2]; 3]| {
                    ranges.iter().all(|[least, most]| most - least <= MOST_UNEVENNESS)
                };
                self.ranges
                    .iter()
                    .all(|ranges| ranges.is_some_and(is_even))
                    .then_some(LIGHTEST_DARK_SHADE)?
            }
            _ => LIGHTEST_DARK_SHADE,
        };
        Some(std::array::from_fn(|shade| shade <= usize::from(lightest_live)))
    }
}
