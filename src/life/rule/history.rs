//! The seven states of a History rule. The odd states are alive.

use crate::words::{Message, msg};

pub const STATES: u16 = 7;
/// A boundary cell never changes, and no cell next to it survives.
pub const BOUNDARY: u8 = 6;

/// The next state, indexed by the present state, of a cell that the base rule makes alive. The
/// table is padded to the 16 bytes that a vector lookup needs.
pub const IF_ALIVE: [u8; 16] = [1, 1, 1, 3, 3, 5, BOUNDARY, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// Like [`IF_ALIVE`], for a cell that the base rule makes dead.
pub const IF_DEAD: [u8; 16] = [0, 2, 2, 4, 4, 4, BOUNDARY, 0, 0, 0, 0, 0, 0, 0, 0, 0];

/// What a state is called.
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
