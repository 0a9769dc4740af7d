//! A rule as a decision tree whose equal branches are shared, and the `@TREE` section that spells
//! one out.

use super::sections::{Line, Section};
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::layers::MAX_STATES;
use crate::words::msg;

/// Of all nodes together: 32 MiB.
pub const MAX_BRANCHES: usize = 1 << 23;

/// The order of a `@TREE`. One with four neighbours leaves out the corners.
const ORDER: [Pos; 9] = [
    pos(-1, -1),
    pos(1, -1),
    pos(-1, 1),
    pos(1, 1),
    pos(0, -1),
    pos(-1, 0),
    pos(1, 0),
    pos(0, 1),
    pos(0, 0),
];

pub struct Tree {
    pub states: usize,
    /// The steps from a cell to those that are asked about, from the root down.
    pub order: Vec<Pos>,
    /// A node is a branch for each state. A branch is where the next node begins or, at the end,
    /// the next state.
    pub branches: Vec<u32>,
    pub root: u32,
}

impl Tree {
    pub fn next(&self, state_at: impl Fn(Pos) -> u8) -> u8 {
        self.order.iter().fold(self.root, |node, &step| {
            self.branches[node as usize + usize::from(state_at(step))]
        }) as u8
    }

    pub(super) fn read(section: &Section) -> Result<Self> {
        let heading_lines =
            section.lines.iter().take_while(|line| line.text().contains('=')).count();
        let (heading, nodes) = section.lines.split_at(heading_lines);
        let setting = |key: &str, range| {
            let value = |line: &Line| {
                let (name, value) = line.text().split_once('=')?;
                (name.trim() == key)
                    .then(|| line.number_in(value, std::ops::RangeInclusive::clone(&range)))
            };
            heading
                .iter()
                .find_map(value)
                .unwrap_or_else(|| Err(section.heading.error(msg!("rule-file-lacks", key))))
        };
        let states = setting("num_states", 2..=MAX_STATES.into())?;
        let order = match setting("num_neighbors", 4..=8)? {
            4 => &ORDER[4..],
            8 => &ORDER[..],
            _ => return Err(section.heading.error(msg!("rule-file-tree-neighbours"))),
        };
        let promised = setting("num_nodes", 1..=MAX_BRANCHES / states)?;
        if promised != nodes.len() {
            return Err(section.heading.error(msg!(
                "rule-file-tree-count",
                promised,
                found = nodes.len()
            )));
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
                let target =
                    line.number_in(word, 0..=if depth == 1 { states - 1 } else { promised - 1 })?;
                if depth > 1 && depths.get(target) != Some(&(depth - 1)) {
                    return Err(line.error(msg!(
                        "rule-file-tree-branch",
                        node = target,
                        depth = depth - 1
                    )));
                }
                branches.push(if depth == 1 { target } else { target * states } as u32);
            }
            depths.push(depth);
        }
        if depths.last() != Some(&order.len()) {
            return Err(nodes[promised - 1].error(msg!("rule-file-tree-root", depth = order.len())));
        }
        Ok(Self { states, order: order.into(), root: (branches.len() - states) as u32, branches })
    }
}
