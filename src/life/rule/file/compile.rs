//! Compiles a table into a [`Tree`], so that no cell ever scans it.
//!
//! A node stands for the transitions that still fit once the first few cells are known. Nodes with
//! the same candidates are made once, and so are those that turn out to have the same branches.
//! Under `permute` a candidate also remembers which of its neighbours are spoken for, so that the
//! order in which they came is forgotten.

use rustc_hash::{FxHashMap, FxHashSet};

use super::table::{StateSet, Transitions};
use super::tree::{MAX_BRANCHES, Tree};
use crate::words::{Message, msg};

/// Candidates looked at, and kept in the memo. Either limit is reached within about a second.
const MAX_WORK: usize = 1 << 28;
const MAX_KEPT: usize = 1 << 25;
/// What an entry of the memo costs beside its candidates.
const COST_OF_A_NODE: usize = 32;

/// The index of a transition, and below it a bit for each of its inputs that has been matched.
type Candidate = u32;
const INPUT_BITS: u32 = 9;

/// The inputs that the cell at `depth` may stand for.
fn places_at(table: &Transitions, depth: usize) -> std::ops::Range<usize> {
    if table.is_permuted && depth > 0 { 1..table.order.len() } else { depth..depth + 1 }
}

/// All states, in sets that no candidate tells apart at `depth`. With many states there are far
/// fewer of those.
fn kinds_of_state(table: &Transitions, candidates: &[Candidate], depth: usize) -> Vec<StateSet> {
    let inputs_of = |candidate: &Candidate| {
        &table.list[(candidate >> INPUT_BITS) as usize].inputs[places_at(table, depth)]
    };
    let mut kinds = vec![table.sets[0]];
    let mut seen = FxHashSet::default();
    for &input in candidates.iter().flat_map(inputs_of).filter(|&&input| seen.insert(input)) {
        if kinds.len() == table.states {
            break;
        }
        kinds = kinds.into_iter().flat_map(|kind| kind.split(table.sets[input as usize])).collect();
    }
    kinds
}

/// Those of `candidates` that still fit when the cell at `depth` is in `state`.
fn narrowed(
    table: &Transitions,
    candidates: &[Candidate],
    depth: usize,
    state: u8,
) -> Vec<Candidate> {
    let mut fitting = Vec::new();
    let cells = table.order.len();
    for group in candidates.chunk_by(|one, next| one >> INPUT_BITS == next >> INPUT_BITS) {
        let inputs = &table.list[(group[0] >> INPUT_BITS) as usize].inputs[..cells];
        let is_free = |candidate: Candidate, place: usize| (candidate >> place) & 1 == 0;
        let places = places_at(table, depth);
        let first = fitting.len();
        for place in
            places.clone().filter(|&place| table.sets[inputs[place] as usize].contains(state))
        {
            // Of equal inputs, which lie side by side, the first that is free stands for all.
            let has_twin = |candidate| {
                place > places.start
                    && inputs[place - 1] == inputs[place]
                    && is_free(candidate, place - 1)
            };
            fitting.extend(
                group
                    .iter()
                    .filter(|&&one| is_free(one, place) && !has_twin(one))
                    .map(|one| one | (1 << place)),
            );
        }
        let is_certain = |&candidate: &Candidate| {
            (0..cells).all(|place| inputs[place] == 0 || !is_free(candidate, place))
        };
        if let Some(&certain) = fitting[first..].iter().find(|candidate| is_certain(candidate)) {
            fitting.truncate(first);
            fitting.push(certain);
            break;
        }
    }
    if table.is_permuted {
        fitting.sort_unstable();
        fitting.dedup();
    }
    fitting
}

fn everything(table: &Transitions) -> Vec<Candidate> {
    (0..table.list.len() as u32).map(|index| index << INPUT_BITS).collect()
}

/// The index of the line that decides a cell. `states` are in the table's order.
pub fn first_match(table: &Transitions, states: &[u8]) -> Option<usize> {
    let narrow =
        |candidates: Vec<Candidate>, (depth, &state)| narrowed(table, &candidates, depth, state);
    let first = *states.iter().enumerate().fold(everything(table), narrow).first()?;
    table.list[(first >> INPUT_BITS) as usize].line.map(|index| index as usize)
}

pub fn tree_of(table: &Transitions) -> Result<Tree, Message> {
    let by_depth = || vec![FxHashMap::default(); table.order.len()];
    let mut compiler = Compiler {
        table,
        branches: Vec::new(),
        of_candidates: by_depth(),
        of_branches: by_depth(),
        work: 0,
        kept: 0,
    };
    let root = compiler
        .node(everything(table), 0)
        .ok_or_else(|| msg!("rule-file-too-intricate", limit = MAX_BRANCHES))?;
    Ok(Tree { states: table.states, order: table.order.clone(), branches: compiler.branches, root })
}

struct Compiler<'a> {
    table: &'a Transitions,
    branches: Vec<u32>,
    of_candidates: Vec<FxHashMap<Vec<Candidate>, u32>>,
    of_branches: Vec<FxHashMap<Vec<u32>, u32>>,
    work: usize,
    kept: usize,
}

impl Compiler<'_> {
    /// There is always a candidate, for the last transitions fit any neighbours.
    fn node(&mut self, mut candidates: Vec<Candidate>, depth: usize) -> Option<u32> {
        let table = self.table;
        let next_of = |candidate: Candidate| table.list[(candidate >> INPUT_BITS) as usize].next;
        if depth == table.order.len() {
            return Some(next_of(candidates[0]).into());
        }
        // Exceptions that give what the last resort gives are none.
        while depth > 0
            && candidates.len() > 1
            && next_of(candidates[candidates.len() - 2])
                == next_of(candidates[candidates.len() - 1])
        {
            candidates.remove(candidates.len() - 2);
        }
        if let Some(&known) = self.of_candidates[depth].get(&candidates) {
            return Some(known);
        }
        let kinds = kinds_of_state(table, &candidates, depth);
        self.work += (candidates.len() + 8) * kinds.len() * if table.is_permuted { 4 } else { 1 }
            + table.states;
        self.kept += candidates.len() + COST_OF_A_NODE;
        if self.work > MAX_WORK
            || self.kept > MAX_KEPT
            || self.branches.len() + table.states > MAX_BRANCHES
        {
            return None;
        }
        let mut branches = vec![0; table.states];
        for kind in kinds {
            let branch =
                self.node(narrowed(table, &candidates, depth, kind.states().next()?), depth + 1)?;
            kind.states().for_each(|state| branches[usize::from(state)] = branch);
        }
        let node = *self.of_branches[depth].entry(branches).or_insert_with_key(|branches| {
            self.branches.extend(branches);
            (self.branches.len() - branches.len()) as u32
        });
        self.of_candidates[depth].insert(candidates, node);
        Some(node)
    }
}
