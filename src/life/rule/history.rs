//! The seven states of a History rule. The odd ones are alive.

use crate::words::{Message, msg};

pub const STATES: u16 = 7;
/// It never changes, and no neighbour of it survives.
pub const BOUNDARY: u8 = 6;

/// The next state, by the present one. They are as long as a vector's table.
pub const IF_ALIVE: [u8; 16] = [1, 1, 1, 3, 3, 5, BOUNDARY, 0, 0, 0, 0, 0, 0, 0, 0, 0];
pub const IF_DEAD: [u8; 16] = [0, 2, 2, 4, 4, 4, BOUNDARY, 0, 0, 0, 0, 0, 0, 0, 0, 0];

pub fn name(state: u8) -> Message {
    match state {
        0 => msg!("state-dead"),
        1 => msg!("state-alive"),
        2 => msg!("state-was-alive"),
        3 => msg!("state-marked-alive"),
        4 => msg!("state-marked-dead"),
        5 => msg!("state-alive-from-start"),
        _ => msg!("state-boundary"),
    }
}
