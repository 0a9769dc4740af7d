//! Tells whether a program's boards follow one from another, whatever board it began with.

use crate::check::board_of;
use crate::error::Result;
use crate::geometry::pos;
use crate::judge::exercise::DraftBoard;
use crate::life::{Board, Edges, Rule};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{Stepper, World};

/// How far from the edges a border, and the cells beside it, can lie.
const EDGE_CELLS: i64 = 2;

/// Whether `boards` show some turn, and each follows under the rule and the edges of `world`.
pub fn follow_as_in(world: &World, mut boards: Vec<Board>) -> Result<bool> {
    boards.retain(Board::is_mixed);
    boards.dedup();
    let (Some(rule), edges, 2..) = (world.rule(), world.edges(), boards.len()) else {
        return Ok(false);
    };
    Ok(following_turns(&boards, rule, edges, 0)? == boards.len() - 1)
}

/// Says whether each of a program's own `boards` follows from the one before. A board of blanks
/// may have been cut wrongly, so only one that `is_surely_read` is said not to follow.
pub fn whether_they_follow(boards: &[Board], rule: Rule, is_surely_read: bool) -> Result<Message> {
    let mut boards = boards.to_vec();
    boards.dedup();
    // A program may show its board before it fills it.
    let skipped = boards.iter().take_while(|board| !board.is_mixed()).count();
    let boards = &boards[skipped..];
    if boards.len() < 2 {
        return Ok(msg!("own-turns-unknown"));
    }
    let inverse = boards.iter().map(|board| Board::from_fn(board.size(), |at| !board.get(at)));
    let readings = [boards.to_vec(), inverse.collect::<Result<_>>()?];
    let turns = boards.len() - 1;
    let longest = |edges, margin| -> Result<usize> {
        let counts = readings.iter().map(|boards| following_turns(boards, rule, edges, margin));
        Ok(counts.collect::<Result<Vec<_>>>()?.into_iter().max().unwrap_or(0))
    };
    let has_an_inside = boards[0].size().width.min(boards[0].size().height) > 3 * EDGE_CELLS as u64;
    let inland = longest(Edges::Dead, if has_an_inside { EDGE_CELLS } else { 1 })?;
    Ok(if longest(Edges::Dead, 0)? == turns {
        msg!("own-turns-follow", turns, rule = rule.to_string())
    } else if longest(Edges::Wrap, 0)? == turns {
        msg!("own-turns-follow-wrapping", turns, rule = rule.to_string())
    } else if inland == turns {
        msg!("own-turns-follow-inland", turns, rule = rule.to_string())
    } else if is_surely_read {
        msg!("own-turns-do-not-follow", turn = inland + 1, rule = rule.to_string())
    } else {
        msg!("own-turns-unknown")
    })
}

/// Counts how many of the first turns among `boards` follow under `rule`, apart from a `margin`.
fn following_turns(boards: &[Board], rule: Rule, edges: Edges, margin: i64) -> Result<usize> {
    for (turn, pair) in boards.windows(2).enumerate() {
        let mut world = DraftBoard::of_board(&pair[0]).to_life(rule, edges)?;
        Stepper::default().advance(&mut world, 1, &Progress::default())?;
        let right = board_of(&world)?;
        let area = right.area();
        let is_inside = |&at: &_| {
            area.contains(at + pos(margin, margin)) && area.contains(at + pos(-margin, -margin))
        };
        if area.cells().filter(is_inside).any(|at| right.get(at) != pair[1].get(at)) {
            return Ok(turn);
        }
    }
    Ok(boards.len() - 1)
}
