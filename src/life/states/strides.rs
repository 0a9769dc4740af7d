//! A rule's tree with several of its levels taken at once, since a walk is as slow as it has
//! lookups.

use rustc_hash::FxHashMap;

use crate::geometry::Pos;
use crate::life::RuleFile;

/// The most branches of one node.
const WIDEST: usize = 1024;
/// Of all nodes together: more would miss the processor's cache.
const MOST_BRANCHES: usize = 1 << 17;

pub struct Strides {
    /// Cells that are asked about at once. Their states are the digits of a branch's number.
    length: usize,
    /// The root comes first. They are empty where the rule's own tree is as good.
    branches: Vec<u32>,
}

impl Strides {
    pub fn of(file: &RuleFile) -> Self {
        let longest = WIDEST.ilog(file.tree().states) as usize;
        let widened = (2..=longest)
            .rev()
            .find_map(|length| Some(Self { length, branches: widened(file, length)? }));
        widened.unwrap_or(Self { length: 1, branches: Vec::new() })
    }

    /// All cells go down a level at a time, so that no lookup waits for another. `run_at` gives the
    /// neighbours that lie at a step from them.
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
        states.iter_mut().zip(nodes).for_each(|(state, node)| *state = node as u8);
        states
    }
}

fn widened(file: &RuleFile, length: usize) -> Option<Vec<u32>> {
    let tree = file.tree();
    let mut depths = tree.order.chunks(length).map(|steps| steps.len() as u32).peekable();
    let (mut branches, mut level) = (Vec::new(), vec![tree.root]);
    while let Some(depth) = depths.next() {
        let end = Some(branches.len() + level.len() * tree.states.pow(depth))
            .filter(|&end| end <= MOST_BRANCHES)?;
        let children = |node: &u32| tree.branches[*node as usize..][..tree.states].iter().copied();
        let reached = (0..depth)
            .fold(std::mem::take(&mut level), |nodes, _| nodes.iter().flat_map(children).collect());
        let Some(&next_depth) = depths.peek() else {
            branches.extend(reached);
            break;
        };
        let mut places = FxHashMap::default();
        branches.extend(reached.into_iter().map(|node| {
            *places.entry(node).or_insert_with(|| {
                level.push(node);
                (end + (level.len() - 1) * tree.states.pow(next_depth)) as u32
            })
        }));
    }
    Some(branches)
}
