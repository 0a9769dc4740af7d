//! Compiles a table into a [`RuleTree`], so that stepping a cell never scans the table.
//!
//! A node stands for its candidates: the transitions that still match once the states of the first
//! few cells are known. Nodes with the same candidates are made once, and so are nodes that turn
//! out to have the same branches. Under `permute` a candidate also records which of its inputs are
//! already matched, so that the order in which the neighbours came does not matter.

use rustc_hash::{FxHashMap, FxHashSet};

use super::table::{StateSet, Transition, Transitions};
use super::tree::{MAX_BRANCHES, RuleTree};
use crate::support::threads;
use crate::words::{Message, msg};

/// Limits on the candidates that are examined, and on those kept in the memo. Either limit is
/// reached within about a second.
const MAX_WORK: usize = 1 << 28;
const MAX_MEMO_SIZE: usize = 1 << 25;
/// The size of an entry of the memo apart from its candidates, counted in candidates.
const MEMO_ENTRY_COST: usize = 32;

/// A transition that may still match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Candidate(u32);

impl Candidate {
    /// The low bits mark the inputs that are matched. The bits above hold the transition's index.
    const INPUT_BITS: u32 = 9;

    fn index(self) -> usize {
        (self.0 >> Self::INPUT_BITS) as usize
    }

    fn transition(self, table: &Transitions) -> &Transition {
        &table.list[self.index()]
    }

    fn is_unmatched(self, input: usize) -> bool {
        (self.0 >> input) & 1 == 0
    }
}

/// The inputs that the cell at `depth` may stand for.
fn inputs_at(table: &Transitions, depth: usize) -> std::ops::Range<usize> {
    if table.is_permuted && depth > 0 { 1..table.order.len() } else { depth..depth + 1 }
}

/// Divides the states into classes that no candidate tells apart at `depth`. A rule with many
/// states has far fewer classes than states.
fn state_classes(table: &Transitions, candidates: &[Candidate], depth: usize) -> Vec<StateSet> {
    let transitions = candidates.iter().map(|candidate| candidate.transition(table));
    let inputs = transitions.flat_map(|transition| &transition.inputs[inputs_at(table, depth)]);
    let mut classes = vec![table.sets[0]];
    let mut seen = FxHashSet::default();
    for &input in inputs.filter(|&&input| seen.insert(input)) {
        if classes.len() == table.states {
            break;
        }
        let set = table.sets[input as usize];
        classes = classes.into_iter().flat_map(|class| class.split(set)).collect();
    }
    classes
}

/// The `earlier` candidates that still match when the cell at `depth` is in `state`.
fn narrow(table: &Transitions, earlier: &[Candidate], depth: usize, state: u8) -> Vec<Candidate> {
    let mut matching = Vec::new();
    let places = inputs_at(table, depth);
    for group in earlier.chunk_by(|one, next| one.index() == next.index()) {
        let inputs = &group[0].transition(table).inputs[..table.order.len()];
        let first = matching.len();
        let accepts = |&place: &usize| table.sets[inputs[place] as usize].contains(state);
        for place in places.clone().filter(accepts) {
            // Equal inputs lie side by side, and the first unmatched one stands for them all.
            let follows_equal = place > places.start && inputs[place - 1] == inputs[place];
            for candidate in group {
                let is_redundant = follows_equal && candidate.is_unmatched(place - 1);
                if candidate.is_unmatched(place) && !is_redundant {
                    matching.push(Candidate(candidate.0 | (1 << place)));
                }
            }
        }
        // A candidate whose unmatched inputs accept any state makes all later ones needless.
        let certain = matching[first..].iter().find(|candidate| {
            (0..inputs.len()).all(|place| inputs[place] == 0 || !candidate.is_unmatched(place))
        });
        if let Some(&certain) = certain {
            matching.truncate(first);
            matching.push(certain);
            break;
        }
    }
    if table.is_permuted {
        matching.sort_unstable();
        matching.dedup();
    }
    matching
}

fn all_candidates(table: &Transitions) -> Vec<Candidate> {
    (0..table.list.len() as u32).map(|index| Candidate(index << Candidate::INPUT_BITS)).collect()
}

/// The index of the line that decides a cell. `states` are in the table's order.
pub fn first_match(table: &Transitions, states: &[u8]) -> Option<usize> {
    let mut candidates = all_candidates(table);
    for (depth, &state) in states.iter().enumerate() {
        candidates = narrow(table, &candidates, depth, state);
    }
    candidates.first()?.transition(table).line.map(|index| index as usize)
}

/// Compiles a table, or refuses it if that would take too much time or memory.
pub fn compile_tree(table: &Transitions) -> Result<RuleTree, Message> {
    let mut compiler = Compiler {
        table,
        branches: Vec::new(),
        node_by_candidates: vec![FxHashMap::default(); table.order.len()],
        node_by_branches: vec![FxHashMap::default(); table.order.len()],
        work: 0,
        memo_size: 0,
    };
    let root = compiler.node(all_candidates(table), 0);
    let root = root.ok_or_else(|| msg!("rule-file-too-intricate", limit = MAX_BRANCHES))?;
    let order = table.order.clone();
    Ok(RuleTree { states: table.states, order, branches: compiler.branches, root })
}

struct Compiler<'a> {
    table: &'a Transitions,
    branches: Vec<u32>,
    /// The memos of the nodes made so far, one for each depth.
    node_by_candidates: Vec<FxHashMap<Vec<Candidate>, u32>>,
    node_by_branches: Vec<FxHashMap<Vec<u32>, u32>>,
    work: usize,
    memo_size: usize,
}

impl Compiler<'_> {
    /// Makes the node for these candidates and returns the branch that leads to it, or `None` once
    /// a limit is passed. There is always a candidate, because the fallbacks match any neighbours.
    fn node(&mut self, mut candidates: Vec<Candidate>, depth: usize) -> Option<u32> {
        let table = self.table;
        let next_of = |candidate: Candidate| candidate.transition(table).next;
        if depth == table.order.len() {
            return Some(next_of(candidates[0]).into());
        }
        // The last candidate is certain to match, so those just before it that give the same state
        // change nothing.
        while let [.., before, last] = candidates[..]
            && depth > 0
            && next_of(before) == next_of(last)
        {
            candidates.remove(candidates.len() - 2);
        }
        if let Some(&known) = self.node_by_candidates[depth].get(&candidates) {
            return Some(known);
        }
        let classes = state_classes(table, &candidates, depth);
        let cost_per_class = (candidates.len() + 8) * if table.is_permuted { 4 } else { 1 };
        self.work += cost_per_class * classes.len() + table.states;
        self.memo_size += candidates.len() + MEMO_ENTRY_COST;
        let is_tree_full = self.branches.len() + table.states > MAX_BRANCHES;
        if self.work > MAX_WORK || self.memo_size > MAX_MEMO_SIZE || is_tree_full {
            return None;
        }
        threads::give_way();
        let mut branches = vec![0; table.states];
        for class in classes {
            let matching = narrow(table, &candidates, depth, class.states().next()?);
            let branch = self.node(matching, depth + 1)?;
            for state in class.states() {
                branches[usize::from(state)] = branch;
            }
        }
        let node = *self.node_by_branches[depth].entry(branches).or_insert_with_key(|branches| {
            self.branches.extend(branches);
            (self.branches.len() - branches.len()) as u32
        });
        self.node_by_candidates[depth].insert(candidates, node);
        Some(node)
    }
}
