//! Which worlds can be searched, and their rule as tables.

use crate::error::{Error, Result};
use crate::geometry::{Pos, pos, size};
use crate::life::{Board, Edges, Life, Patch, Rule, RuleTable};
use crate::support::progress::Progress;
use crate::words::msg;
use crate::world::{Model, Stepper, World};

/// Returns the cells of a world that can be searched, or else says what the world is.
pub fn searchable(world: &World) -> Result<&Life> {
    let refusal = match world.model() {
        Model::Ecosystem(_) => msg!("search-ecosystem"),
        Model::Life(life) if life.tube().is_some() => {
            msg!("search-tube", edges = life.edges().message())
        }
        Model::Life(life) => return check_rule(life.rule()).map(|()| life),
    };
    Err(Error::Invalid(refusal))
}

fn check_rule(rule: Rule) -> Result<()> {
    if rule.states() > 2 {
        Err(Error::Invalid(msg!("search-states", rule = rule.short_name(), states = rule.states())))
    } else if rule.reach() > 1 || rule.is_triangular() {
        Err(Error::Invalid(msg!("search-reach", rule = rule.short_name())))
    } else {
        Ok(())
    }
}

/// Returns what the rule does at even and at odd turns, within those edges.
pub fn tables_of(rule: Rule, edges: Edges) -> Result<[RuleTable; 2]> {
    check_rule(rule)?;
    rule.check_edges(edges)?;
    let table = observed_table(rule)?;
    Ok(if edges.is_endless() { table.in_endless_space() } else { [table; 2] })
}

/// Runs a row of all patches for one turn. A rule file or a Larger than Life rule thus needs no
/// reading of its own.
fn observed_table(rule: Rule) -> Result<RuleTable> {
    let patches: Vec<Patch> = Patch::all().collect();
    let has_cell = |at: Pos| patches[at.x as usize / 3].has(pos(at.x % 3 - 1, at.y - 1));
    let mut life = Life::bounded(Board::from_fn(size(3 * patches.len() as u64, 3), has_cell)?);
    life.set_rule(rule)?;
    let next = Stepper::default().peek(&World::from_life(life), 1, &Progress::default())?;
    Ok(RuleTable::from_fn(|patch| next.is_alive(3 * patch.index() as i64 + 1, 1)))
}
