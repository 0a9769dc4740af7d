//! What a rule's states are called, and how they look whatever the theme.

use super::{Family, Rule, history};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The theme's own two colours.
    Ground,
    Alive,
    Colour([u8; 3]),
    /// From the ground at 0 to the colour at 255.
    Faded {
        colour: [u8; 3],
        strength: u8,
    },
}

const EMBER: [u8; 3] = [0xe8, 0x7a, 0x1e];

/// For a rule file that gives no colour. Each hue lies about 137° from the last, so that no two are
/// alike.
fn any_colour(state: u8) -> [u8; 3] {
    let hue = f32::from(state) * 2.4 + 1.3;
    let middle = [140.0, 112.0, 165.0][usize::from(state / 8 % 3)];
    [0.0, 2.1, 4.2].map(|turn: f32| (middle + 85.0 * (hue - turn).cos()) as u8)
}

fn in_history(state: u8) -> Look {
    const RED: [u8; 3] = [0xd6, 0x45, 0x45];
    match state {
        1 => Look::Alive,
        2 => Look::Faded { colour: [0x3b, 0x7d, 0xdd], strength: 84 },
        3 => Look::Colour(RED),
        4 => Look::Faded { colour: RED, strength: 96 },
        5 => Look::Colour([0xd9, 0xa1, 0x0f]),
        _ => Look::Colour([0x80; 3]),
    }
}

/// A rule file is in one language. The names that the built-in ones use are known in all.
fn translated(name: &str) -> Message {
    let ground = |name| match name {
        "empty" => Some(msg!("state-empty")),
        "painted" => Some(msg!("state-painted")),
        _ => None,
    };
    let ant = || {
        let (under, way) = name.strip_prefix("ant on ")?.split_once(", facing ")?;
        Some(msg!(
            "state-ant",
            ground = ground(under)?,
            way = ["north", "east", "south", "west"].iter().position(|&own| own == way)?
        ))
    };
    match name {
        "electron head" => msg!("state-head"),
        "electron tail" => msg!("state-tail"),
        "wire" => msg!("state-wire"),
        _ => ground(name).or_else(ant).unwrap_or_else(|| Message::verbatim(name)),
    }
}

impl Rule {
    /// Whether its cells look otherwise than the theme's dead and live ones.
    pub(crate) fn has_own_looks(self) -> bool {
        self.states() > 2 || self.look(1) != Look::Alive
    }

    pub(crate) fn look(self, state: u8) -> Look {
        match self.family {
            _ if state == 0 => Look::Ground,
            Family::History => in_history(state),
            Family::File(file) => match file.colour(state) {
                None if state == 1 => Look::Alive,
                colour => Look::Colour(colour.unwrap_or(any_colour(state))),
            },
            _ if state == 1 => Look::Alive,
            Family::TwoState | Family::Generations(_) | Family::Larger(_) => {
                let age = u32::from(state - 2) * 180 / u32::from(self.states().max(4) - 3);
                Look::Faded { colour: EMBER, strength: 240u32.saturating_sub(age) as u8 }
            }
        }
    }

    pub(crate) fn state_name(self, state: u8) -> Message {
        match self.family {
            Family::History => history::name(state),
            Family::File(file) => {
                file.state_name(state).map_or_else(|| msg!("state-numbered", state), translated)
            }
            _ if state == 0 => msg!("state-dead"),
            _ if state == 1 => msg!("state-alive"),
            _ if self.states() == 3 => msg!("state-dying"),
            Family::TwoState | Family::Generations(_) | Family::Larger(_) => {
                msg!("state-dying-for", turns = state - 1)
            }
        }
    }
}
