//! A rule as a decision tree whose equal subtrees are shared, and the reader of a `@TREE` section.

use std::ops::RangeInclusive;

use super::Neighbourhood;
use super::sections::RuleSection;
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::layers::MAX_STATES;
use crate::words::msg;

/// The limit on the branches of all nodes together, which then take 32 MiB.
pub const MAX_BRANCHES: usize = 1 << 23;

/// A `@TREE` asks about these cells in order: the corners, unless it has only four neighbours, and
/// then the sides and the middle.
const CORNERS: [Pos; 4] = [pos(-1, -1), pos(1, -1), pos(-1, 1), pos(1, 1)];
const SIDES_AND_MIDDLE: [Pos; 5] = [pos(0, -1), pos(-1, 0), pos(1, 0), pos(0, 1), pos(0, 0)];

/// A decision tree that asks for the state of one cell at each level, and ends in the next state.
pub struct RuleTree {
    /// The number of states.
    pub states: usize,
    /// The offset of the cell that each level asks about, from the root down.
    pub order: Vec<Pos>,
    /// All nodes, each as one branch for every state. A branch holds the index at which the next
    /// node begins or, on the last level, the next state.
    pub branches: Vec<u32>,
    /// The index in `branches` at which the root begins.
    pub root: u32,
}

impl RuleTree {
    /// The next state of a cell. `state_at` gives the state at each offset from that cell.
    pub fn next(&self, state_at: impl Fn(Pos) -> u8) -> u8 {
        let follow = |node, &step| self.branches[node as usize + usize::from(state_at(step))];
        self.order.iter().fold(self.root, follow) as u8
    }

    /// Reads a `@TREE`. Each node is a line with its depth, counted from 1 at the leaves, and then
    /// its branches. The root comes last.
    pub(super) fn read(section: &RuleSection) -> Result<(Self, Neighbourhood)> {
        let states = number_setting(section, "num_states", 2..=MAX_STATES.into())?;
        let (order, neighbourhood) = match number_setting(section, "num_neighbors", 4..=8)? {
            4 => (SIDES_AND_MIDDLE.to_vec(), Neighbourhood::VonNeumann),
            8 => ([&CORNERS[..], &SIDES_AND_MIDDLE].concat(), Neighbourhood::Moore),
            _ => return Err(section.heading.error(msg!("rule-file-tree-neighbours"))),
        };
        let promised = number_setting(section, "num_nodes", 1..=MAX_BRANCHES / states)?;
        let nodes = section.body('=');
        let found = nodes.len();
        if found != promised {
            return Err(section.heading.error(msg!("rule-file-tree-count", promised, found)));
        }
        let mut depths = Vec::new();
        let mut branches = Vec::new();
        for &line in nodes {
            let words: Vec<&str> = line.text().split_whitespace().take(states + 2).collect();
            if words.len() != states + 1 {
                return Err(line.error(msg!("rule-file-tree-node", wanted = states + 1)));
            }
            let depth = line.number_in(words[0], 1..=order.len())?;
            for word in &words[1..] {
                if depth == 1 {
                    branches.push(line.number_in(word, 0..=states - 1)? as u32);
                    continue;
                }
                let node = line.number_in(word, 0..=found - 1)?;
                if depths.get(node) != Some(&(depth - 1)) {
                    return Err(line.error(msg!("rule-file-tree-branch", node, depth = depth - 1)));
                }
                branches.push((node * states) as u32);
            }
            depths.push(depth);
        }
        if depths.last() != Some(&order.len()) {
            return Err(nodes[found - 1].error(msg!("rule-file-tree-root", depth = order.len())));
        }
        let root = (branches.len() - states) as u32;
        Ok((Self { states, order, branches, root }, neighbourhood))
    }
}

fn number_setting(section: &RuleSection, key: &str, range: RangeInclusive<usize>) -> Result<usize> {
    let (line, value) = section.setting('=', key, |found| found == key)?;
    line.number_in(value, range)
}
