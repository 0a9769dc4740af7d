//! Why a cell changes under a rule that is more than a two-state table.

use super::{Cause, Why, reason_in_life};
use crate::geometry::{Pos, Rect, Viewport};
use crate::life::{Family, Larger, Life, Patch, Rule, RuleFile, TableLine, history};
use crate::words::{Message, Value, msg};

/// More neighbours than this are not marked, for they would hide the board.
const MOST_MARKED: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    /// The two-state rule underneath decides.
    Base(Patch),
    Dying,
    Boundary,
    BesideBoundary,
    Count {
        count: i32,
        lives: bool,
    },
    Line(TableLine),
    NoLine,
    Tree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateCause {
    rule: Rule,
    own: u8,
    next: u8,
    ground: Ground,
}

impl StateCause {
    pub fn reason(&self) -> Message {
        let base = self.rule.base().unwrap_or_default();
        match (&self.ground, self.rule.family()) {
            (&Ground::Base(patch), _) => reason_in_life(base, patch),
            (&Ground::Count { count, lives }, Family::Larger(larger)) => {
                let fate = super::fate(self.own == 1, lives, larger.counts_in_words(self.own == 1));
                msg!("why-count", count, fate)
            }
            (Ground::Boundary, _) => msg!("why-boundary"),
            (Ground::BesideBoundary, _) => msg!("why-beside-boundary"),
            (Ground::Line(line), _) => {
                msg!("why-line", line = line.number.to_string(), text = &line.text)
            }
            (Ground::NoLine, _) => msg!("why-no-line"),
            (Ground::Tree, _) => msg!("why-tree"),
            (Ground::Dying | Ground::Count { .. }, _) => msg!("why-dying"),
        }
    }

    pub fn aside(&self) -> Option<Message> {
        let [own, next] = [self.own, self.next].map(|state| self.rule.state_name(state));
        let change = if self.own == self.next {
            own
        } else {
            Message::verbatim(Value::joined([own, next], " → "))
        };
        let is_said = self.own == self.next && self.own < 2 && self.rule.file().is_none();
        (!is_said && (self.rule.states() > 2 || self.rule.file().is_some())).then_some(change)
    }
}

/// What a family works out: the ground, the next state, and the steps to the neighbours that count.
type Verdict = (Ground, u8, Vec<Pos>);

pub fn why(life: &Life, at: Pos, turn: u64) -> Why {
    let rule = life.rule();
    // On the plane one walk through the tree is far cheaper than one for each of a million
    // neighbours.
    let view = Viewport::over(Rect::cell(at).grown(rule.reach() as i64), 0);
    let around = life.edges().is_endless().then(|| life.states_in(view));
    let state_at = |step: Pos| match (life.neighbour(at, step), &around) {
        (Some(near), Some(states)) if view.blocks.contains(near) => states[view.index(near)],
        (near, _) => near.map_or(0, |near| life.state(near)),
    };
    let own = life.state(at);
    let (ground, next, counted) = match rule.family() {
        Family::File(file) => by_file(&file, state_at),
        Family::History => with_history(rule, state_at),
        _ if own > 1 => (Ground::Dying, older(rule, own), Vec::new()),
        Family::Larger(larger) => {
            let place = at - life.origin();
            by_count(
                rule,
                &larger,
                (place.x ^ place.y) & 1 == 1,
                life.edges().is_endless().then_some(turn),
                state_at,
            )
        }
        Family::TwoState | Family::Generations(_) => {
            let patch = Patch::from_fn(|step| state_at(step) == 1);
            let next = if rule.table().next(patch) { 1 } else { older(rule, own) };
            (
                Ground::Base(patch),
                next,
                rule.neighbourhood().steps().filter(|&step| patch.has(step)).collect(),
            )
        }
    };
    let is_near = rule.reach() == 1 && matches!(ground, Ground::Base(_));
    let ignored = rule.neighbourhood().steps().filter(|step| is_near && !counted.contains(step));
    let ignored = ignored.filter_map(|step| life.neighbour(at, step)).collect();
    let counted = counted
        .iter()
        .filter(|_| counted.len() <= MOST_MARKED)
        .filter_map(|&step| life.neighbour(at, step));
    Why {
        counted: counted.collect(),
        ignored,
        next: next.into(),
        cause: Cause::States(StateCause { rule, own, next, ground }),
    }
}

fn older(rule: Rule, state: u8) -> u8 {
    if state == 0 { 0 } else { ((u16::from(state) + 1) % rule.states()) as u8 }
}

fn by_file(file: &RuleFile, state_at: impl Fn(Pos) -> u8) -> Verdict {
    let ground = if file.has_table() {
        file.line_for(&state_at).map_or(Ground::NoLine, Ground::Line)
    } else {
        Ground::Tree
    };
    let neighbours = file.tree().order.iter().copied().filter(|&step| step != Pos::default());
    (ground, file.tree().next(state_at), neighbours.collect())
}

fn with_history(rule: Rule, state_at: impl Fn(Pos) -> u8) -> Verdict {
    let own = state_at(Pos::default());
    let patch = Patch::from_fn(|step| state_at(step) % 2 == 1);
    let those = |is_meant: &dyn Fn(u8) -> bool| {
        rule.neighbourhood().steps().filter(|&step| is_meant(state_at(step))).collect::<Vec<_>>()
    };
    let boundaries = those(&|state| state == history::BOUNDARY);
    if own == history::BOUNDARY {
        (Ground::Boundary, own, Vec::new())
    } else if patch.is_alive() && !boundaries.is_empty() {
        (Ground::BesideBoundary, history::IF_DEAD[usize::from(own)], boundaries)
    } else {
        let nexts = if rule.table().next(patch) { history::IF_ALIVE } else { history::IF_DEAD };
        (Ground::Base(patch), nexts[usize::from(own)], those(&|state| state % 2 == 1))
    }
}

fn by_count(
    rule: Rule,
    larger: &Larger,
    is_odd: bool,
    endless_turn: Option<u64>,
    state_at: impl Fn(Pos) -> u8,
) -> Verdict {
    let own = state_at(Pos::default());
    let mut neighbours = larger.neighbours(is_odd && larger.is_triangular());
    neighbours.retain_mut(|(step, weight)| {
        *weight *= larger.weight_of(state_at(*step));
        *weight != 0
    });
    let count = neighbours.iter().map(|&(_, weight)| weight).sum();
    let lives = larger.fates(endless_turn)[usize::from(own)]
        .iter()
        .any(|&(first, last)| (first..=last).contains(&count));
    let next = if lives { 1 } else { older(rule, own) };
    (Ground::Count { count, lives }, next, neighbours.into_iter().map(|(step, _)| step).collect())
}
