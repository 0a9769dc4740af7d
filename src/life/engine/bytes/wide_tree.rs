//! A rule's tree with several of its levels taken at once, since a walk is as slow as it has
//! lookups.

use rustc_hash::FxHashMap;

use crate::geometry::Pos;
use crate::life::RuleFile;

/// The most branches of one node.
const MAX_FAN_OUT: usize = 1024;
/// The most branches of all nodes together. More would miss the processor's cache.
const MAX_BRANCHES: usize = 1 << 17;

/// A rule file's decision tree, in which each node asks about several cells.
pub struct WideTree {
    /// How many cells are asked about at once. Their states are the digits of a branch's number.
    length: usize,
    /// The branches of every node, the root's first. It is empty if the rule's own tree is as good.
    branches: Vec<u32>,
}

impl WideTree {
    pub fn of(file: &RuleFile) -> Self {
        let longest = MAX_FAN_OUT.ilog(file.tree().states) as usize;
        let widened = (2..=longest)
            .rev()
            .find_map(|length| Some(Self { length, branches: widened(file, length)? }));
        widened.unwrap_or(Self { length: 1, branches: Vec::new() })
    }

    /// Returns the next states of the first `count` cells of a run. They all go down a level at a
    /// time, so that no lookup waits for another. `run_at` gives the neighbours that lie at a step
    /// from them.
    #[inline(always)]
    pub fn next<'a, const RUN: usize>(
        &self,
        file: &RuleFile,
        run_at: impl Fn(Pos) -> &'a [u8],
        count: usize,
    ) -> [u8; RUN] {
        let tree = file.tree();
        let (branches, root) =
            if self.length == 1 { (&tree.branches, tree.root) } else { (&self.branches, 0) };
        let mut nodes = [root; RUN];
        for steps in tree.order.chunks(self.length) {
            let mut numbers = [0u16; RUN];
            for &step in steps {
                for (number, &state) in numbers.iter_mut().zip(&run_at(step)[..RUN]) {
                    *number = *number * tree.states as u16 + u16::from(state);
                }
            }
            for (node, &number) in nodes[..count].iter_mut().zip(&numbers) {
                *node = branches[*node as usize + usize::from(number)];
            }
        }
        let mut states = [0; RUN];
        for (state, node) in states.iter_mut().zip(nodes) {
            *state = node as u8;
        }
        states
    }
}

/// Returns the branches of a tree that asks about `length` cells at once, unless they are too many.
fn widened(file: &RuleFile, length: usize) -> Option<Vec<u32>> {
    let tree = file.tree();
    let mut depths = tree.order.chunks(length).map(|steps| steps.len() as u32).peekable();
    let mut branches = Vec::new();
    let mut level = vec![tree.root];
    while let Some(depth) = depths.next() {
        let end = branches.len() + level.len() * tree.states.pow(depth);
        if end > MAX_BRANCHES {
            return None;
        }
        let children = |node: &u32| tree.branches[*node as usize..][..tree.states].iter().copied();
        let mut reached = std::mem::take(&mut level);
        for _ in 0..depth {
            reached = reached.iter().flat_map(children).collect();
        }
        let Some(&next_depth) = depths.peek() else {
            branches.extend(reached);
            break;
        };
        // Each distinct node that is reached becomes a node of the next level.
        let mut places = FxHashMap::default();
        for node in reached {
            let place = places.entry(node).or_insert_with(|| {
                level.push(node);
                (end + (level.len() - 1) * tree.states.pow(next_depth)) as u32
            });
            branches.push(*place);
        }
    }
    Some(branches)
}
