//! A viewport of a world as pixels, one for each block. The canvas and the exported pictures share
//! it.

use crate::ecosystem::Ecosystem;
use crate::geometry::{Viewport, pos};
use crate::life::{Look, Rule};
use crate::world::{Model, World};

pub type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Dead cells; an ecosystem's colours fade towards it as life falls.
    pub ground: Rgb,
    pub live: Rgb,
}

/// Goes from `from` at 0 to `to` at 255.
pub fn mix(from: Rgb, to: Rgb, share: u8) -> Rgb {
    let (share, rest) = (u32::from(share), 255 - u32::from(share));
    [0, 1, 2].map(|channel| {
        ((u32::from(from[channel]) * rest + u32::from(to[channel]) * share + 127) / 255) as u8
    })
}

/// Black or white, whichever has the greater contrast with `ground`. It is never under 4.5 to 1.
pub fn ink_on(ground: Rgb) -> Rgb {
    let [red, green, blue] =
        ground.map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 { [0; 3] } else { [255; 3] }
}

/// For how many turns a cell's colour goes on changing, when cells are coloured by age.
pub const AGES: u64 = 8;

/// Shades of each species. Few enough that fourteen species fit a GIF's 256 colours exactly.
pub const SHADES: u8 = 17;

impl Palette {
    pub const LIGHT: Self = Self { ground: [0xfc, 0xfb, 0xf7], live: [0x1d, 0x5c, 0x4d] };
    #[cfg(test)]
    pub const DARK: Self = Self { ground: [0x14, 0x19, 0x1b], live: [0x7f, 0xe0, 0xb8] };

    /// A block with even one live cell gets nearly half the live colour, so that it stays visible
    /// from afar.
    pub fn of_density(self, density: u8) -> Rgb {
        match density {
            0 => self.ground,
            _ => mix(self.ground, self.live, 128 + density / 2),
        }
    }

    /// The ground of a species' cells where they are large enough for text. [`Self::ink`] can be
    /// read on any of them.
    pub fn tint(self, colour: Rgb) -> Rgb {
        mix(self.ground, colour, if ink_on(self.ground) == [0; 3] { 84 } else { 104 })
    }

    /// The one colour of all text on the board.
    pub fn ink(self) -> Rgb {
        mix(ink_on(self.ground), self.ground, 16)
    }

    /// From afar, life shows as a shade. Even the palest keeps enough colour to tell the species.
    pub fn shade(self, colour: Rgb, shade: u8) -> Rgb {
        mix(self.ground, colour, 95 + shade * 10)
    }

    pub fn of_life(self, colour: Rgb, life: u32, ceiling: u32) -> Rgb {
        self.shade(colour, shade_of(life, ceiling.max(1) as f32))
    }

    /// A rule file's colours were chosen for a ground of its own, so one that would be lost on ours
    /// moves towards the ink.
    pub fn of_state(self, rule: Rule, state: u8) -> Rgb {
        let is_lost = |colour: Rgb| {
            colour.iter().zip(self.ground).all(|(channel, ground)| channel.abs_diff(ground) < 40)
        };
        match rule.look(state) {
            Look::Ground => self.ground,
            Look::Alive => self.live,
            Look::Colour(colour) if is_lost(colour) => mix(colour, self.ink(), 80),
            Look::Colour(colour) => colour,
            Look::Faded { colour, strength } => mix(self.ground, colour, strength),
        }
    }

    /// Row by row. `pixel` turns a colour into whatever the caller stores.
    pub fn render<P: Copy>(
        self,
        world: &World,
        view: Viewport,
        pixel: impl Fn(Rgb) -> P,
    ) -> Vec<P> {
        match world.model() {
            Model::Life(life) if life.rule().has_own_looks() => {
                let colours: [P; 256] =
                    std::array::from_fn(|state| pixel(self.of_state(life.rule(), state as u8)));
                life.states_in(view).into_iter().map(|state| colours[usize::from(state)]).collect()
            }
            Model::Life(life) => {
                let mut density = vec![0; view.columns() * view.rows()];
                life.sample(view, &mut density);
                let colours: [P; 256] =
                    std::array::from_fn(|density| pixel(self.of_density(density as u8)));
                density.into_iter().map(|density| colours[usize::from(density)]).collect()
            }
            Model::Ecosystem(ecosystem) => self.render_ecosystem(ecosystem, view, pixel),
        }
    }

    /// Life, row by row: a cell goes from `newborn` to the live colour as it ages, and leaves a
    /// trail that fades. `past` holds the turns before, the latest first. A cell that was there at
    /// the start counts as old.
    pub fn render_ages<P: Copy>(
        self,
        newborn: Rgb,
        world: &World,
        past: &[&World],
        view: Viewport,
        pixel: impl Fn(Rgb) -> P,
    ) -> Vec<P> {
        let sampled = |world: &World| {
            let mut density = vec![0; view.columns() * view.rows()];
            world.life().inspect(|life| life.sample(view, &mut density));
            density
        };
        let now = sampled(world);
        // For how many turns each cell has been as it is now.
        let mut unchanged = vec![AGES as u8; now.len()];
        for (turns, earlier) in past.iter().enumerate().rev() {
            for ((unchanged, &now), then) in unchanged.iter_mut().zip(&now).zip(sampled(earlier)) {
                *unchanged = if (now == 0) != (then == 0) { turns as u8 } else { *unchanged };
            }
        }
        let share = |turns: usize| (255 * turns / AGES as usize) as u8;
        let live: [P; AGES as usize + 1] = std::array::from_fn(|turns| {
            pixel(mix(newborn, self.live, share((2 * turns).min(AGES as usize))))
        });
        let trail = mix(self.ground, self.live, 56);
        let dead: [P; AGES as usize + 1] =
            std::array::from_fn(|turns| pixel(mix(trail, self.ground, share(turns))));
        now.iter()
            .zip(unchanged)
            .map(|(&now, turns)| if now == 0 { dead } else { live }[usize::from(turns)])
            .collect()
    }

    /// From afar, the first cell of each block stands for it.
    fn render_ecosystem<P: Copy>(
        self,
        ecosystem: &Ecosystem,
        view: Viewport,
        pixel: impl Fn(Rgb) -> P,
    ) -> Vec<P> {
        let mut pixels = vec![pixel(self.ground); view.columns() * view.rows()];
        let Some(blocks) =
            view.blocks.intersection(Viewport::over(ecosystem.area(), view.shift).blocks)
        else {
            return pixels;
        };
        let (species, shift) = (ecosystem.table().list(), view.shift.min(30));
        let shades: Vec<[P; SHADES as usize]> = species
            .iter()
            .map(|species| {
                std::array::from_fn(|shade| pixel(self.shade(species.colour, shade as u8)))
            })
            .collect();
        let ceiling = ecosystem.ceiling().max(1) as f32;
        for y in blocks.top..blocks.bottom {
            let first = ((y * ecosystem.area().right + blocks.left) as usize) << shift;
            let line =
                &mut pixels[view.index(pos(blocks.left, y))..][..blocks.size().width as usize];
            for (x, pixel) in line.iter_mut().enumerate() {
                let index = first + (x << shift);
                *pixel = shades[usize::from(ecosystem.species()[index])]
                    [usize::from(shade_of(ecosystem.lives()[index], ceiling))];
            }
        }
        pixels
    }
}

fn shade_of(life: u32, ceiling: f32) -> u8 {
    ((life as f32 / ceiling * f32::from(SHADES - 1) + 0.5) as u8).min(SHADES - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Rect, size};
    use crate::life::{Board, Life};

    #[test]
    fn a_blinker_has_an_old_middle_newborn_ends_and_a_trail() {
        let worlds = ["3 3\n010\n010\n010", "3 3\n000\n111\n000"].map(crate::test_support::world);
        let (palette, newborn) = (Palette::DARK, [255, 0, 0]);
        let view = Viewport::over(worlds[0].extent(), 0);
        let colours =
            palette.render_ages(newborn, &worlds[0], &[&worlds[1]], view, |colour| colour);
        assert_eq!([colours[0], colours[1], colours[4]], [palette.ground, newborn, palette.live]);
        assert!(![palette.ground, newborn, palette.live].contains(&colours[3]));
    }

    #[test]
    fn a_lone_cell_is_visible_at_every_zoom_and_only_where_it_is() {
        let mut board = Board::new(size(700, 300)).unwrap();
        board.fill(Rect::cell(pos(645, 299)), true);
        let world = World::of_life(Life::bounded(board));
        for shift in 0..12 {
            let view = Viewport::over(Rect::new(pos(70, -9), size(800, 400)), shift);
            let visible =
                Palette::DARK.render(&world, view, |colour| colour != Palette::DARK.ground);
            let lit: Vec<usize> = (0..visible.len()).filter(|&index| visible[index]).collect();
            assert_eq!(lit, [view.index(pos(645 >> shift, 299 >> shift))]);
        }
    }
}
