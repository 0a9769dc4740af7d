//! Looks for a board that turns into a given one.

use super::answer::{Proof, SearchResult, failed_check};
use super::impossible::ImpossibleCells;
use super::layer::{Layer, link};
use super::sat::{Cell, Limits, Puzzle, Verdict, check_memory, race};
use super::tables::{searchable, tables_of};
use super::thinning::thinned;
use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect};
use crate::life::{Edges, Life, Patch, Plane, RuleTable};
use crate::words::msg;
use crate::world::{Stepper, World};

/// The margin is by default this much more than the number of turns.
const SPARE_MARGIN: u64 = 3;
/// The conflicts spent near the live cells of a roomy board, before all of it is searched.
const PATIENCE_NEARBY: u64 = 50_000;
/// The conflicts spent on a parent that hugs the live cells.
const PATIENCE_HUGGING: u64 = 500;
/// Hugging is tried if there are at least this many cells for each live one.
const SPARSE: u128 = 5;

/// The question of what came some turns before a world.
#[derive(Clone, Debug)]
pub struct AncestorSearch {
    pub world: World,
    pub turns: u64,
    /// On the plane, how far the earlier board may reach beyond the rectangle around the live cells.
    pub margin: Option<u64>,
    /// Earlier boards that are not wanted again.
    pub known: Vec<World>,
}

/// Where the cells of each turn lie.
#[derive(Clone, Copy)]
struct Scope {
    /// The cells of the last turn that must come out as they are.
    last: Rect,
    /// How many cells each turn reaches beyond the turn after it. With -1, all else is dead at
    /// every turn. With 1, nothing is said of anything else.
    growth: i64,
    turns: u64,
    /// If set, the parent has cells only this near to a live cell, and each earlier turn one further.
    hug: Option<i64>,
}

impl Scope {
    /// The same cells of the last turn, with any cells at all before them.
    fn opened(self) -> Self {
        Self { growth: 1, ..self }
    }
}

/// A puzzle about earlier turns, with the cells of its two ends.
struct Past {
    puzzle: Puzzle,
    first: Layer,
    last: Layer,
}

/// A search whose world is known to be searchable.
struct Lineage<'a> {
    search: &'a AncestorSearch,
    life: &'a Life,
    tables: [RuleTable; 2],
    seed: u64,
    limits: Limits<'a>,
}

impl AncestorSearch {
    /// Asks for any board one turn before `world`.
    pub fn parent_of(world: World) -> Self {
        Self { world, turns: 1, margin: None, known: Vec::new() }
    }

    pub fn default_margin(turns: u64) -> u64 {
        turns + SPARE_MARGIN
    }

    fn margin_or_default(&self) -> u64 {
        self.margin.unwrap_or(Self::default_margin(self.turns))
    }

    pub(super) fn run(&self, seed: u64, limits: Limits) -> Result<SearchResult> {
        let life = searchable(&self.world)?;
        let tables = tables_of(life.rule(), life.edges())?;
        let lineage = Lineage { search: self, life, tables, seed, limits };
        match life.area() {
            Some(_) if self.margin.is_some() => Err(Error::Invalid(msg!("search-margin-bounded"))),
            Some(area) => lineage.within_edges(area),
            None => lineage.on_the_plane(),
        }
    }
}

impl Lineage<'_> {
    fn on_the_plane(&self) -> Result<SearchResult> {
        let nearby = self.nearby();
        self.find(nearby, u64::MAX)?.or_prove(|| {
            let margin = Proof::Margin(self.search.margin_or_default());
            Ok(self.impossible_cells(nearby.opened(), false)?.map_or(margin, Proof::Cells))
        })
    }

    /// A small drawing on a large board is first looked at near its cells, which is quicker and
    /// leaves the rest of the board empty.
    fn within_edges(&self, area: Rect) -> Result<SearchResult> {
        let whole = Scope { last: area, growth: 0, turns: self.search.turns, hug: None };
        let nearby = self.nearby();
        let stays_empty = !self.tables[0].next(Patch::EMPTY);
        let widest = nearby.last.grown(nearby.turns as i64);
        let keeps_off_joins = self.life.edges() == Edges::Dead || area.covers(widest);
        if stays_empty && keeps_off_joins && 2 * self.links_in(nearby) <= self.links_in(whole) {
            let is_only_hope = check_memory(self.links_in(whole), &self.tables).is_err();
            match self.find(nearby, if is_only_hope { u64::MAX } else { PATIENCE_NEARBY })? {
                Verdict::Solved(found) => return Ok(SearchResult::Found(found)),
                Verdict::Undecided if is_only_hope => return Ok(SearchResult::Unknown),
                Verdict::Undecided => {}
                Verdict::Impossible => {
                    if let Some(cells) = self.impossible_cells(nearby.opened(), false)? {
                        return Ok(SearchResult::None(Proof::Cells(cells)));
                    }
                }
            }
        }
        self.find(whole, u64::MAX)?.or_prove(|| {
            Ok(self.impossible_cells(whole, true)?.map_or(Proof::Exhausted, Proof::Cells))
        })
    }

    /// The margin around the live cells, and all that it can reach by the last turn.
    fn nearby(&self) -> Scope {
        let turns = self.search.turns;
        let live = self.life.bounds().unwrap_or(Rect::cell(self.life.origin()));
        let last = live.grown((self.search.margin_or_default() + turns) as i64);
        Scope { last, growth: -1, turns, hug: None }
    }

    /// The cells of the turn that is `back` turns before the last.
    fn area(&self, scope: Scope, back: u64) -> Rect {
        let area = scope.last.grown(scope.growth * back as i64);
        area.intersection(self.life.allowed_area()).unwrap_or_default()
    }

    fn links_in(&self, scope: Scope) -> u128 {
        let cells = (0..scope.turns).map(|back| self.area(scope, back).size().cell_count());
        cells.fold(0, u128::saturating_add)
    }

    /// Whether the turn that is `back` turns before the world's is an odd one.
    fn is_odd(&self, back: u64) -> bool {
        (self.search.world.turn() ^ back) & 1 == 1
    }

    /// States the rule over all of `scope`. The cells of the last turn are the world's if they
    /// `are_given`. Later turns get the first unknowns, so the solver works back from what it knows.
    fn past(&self, scope: Scope, are_given: bool) -> Result<Past> {
        check_memory(self.links_in(scope), &self.tables)?;
        let mut puzzle = Puzzle::new(self.tables);
        let last = Layer::from_fn(self.area(scope, 0), |at| {
            if are_given { Cell::Known(self.life.get(at)) } else { puzzle.new_cell(false) }
        });
        let mut earlier_than = |later: &Layer, back: u64| {
            let reach = scope.hug.map(|hug| if back == 1 { hug } else { 1 });
            let is_near = |at, reach| {
                Rect::cell(at).grown(reach).cells().any(|near| later.at(near) != Cell::DEAD)
            };
            let layer = Layer::from_fn(self.area(scope, back), |at| match reach {
                Some(reach) if !is_near(at, reach) => Cell::DEAD,
                // Much of a board is the same a turn earlier, so that is the first guess.
                _ => puzzle.new_cell(self.life.get(at)),
            });
            let (edges, room) = (self.life.edges(), self.life.allowed_area());
            let cell_at = |at| edges.cell_at(room, at).map_or(Cell::DEAD, |at| layer.at(at));
            let links =
                later.placed_cells().map(|(at, next)| link(at, cell_at, next, self.is_odd(back)));
            puzzle.links.extend(links);
            layer
        };
        let parent = earlier_than(&last, 1);
        let first = (2..=scope.turns).fold(parent, |later, back| earlier_than(&later, back));
        Ok(Past { puzzle, first, last })
    }

    /// Looks within `scope` for an earlier board that is not known yet. Given room, the solver
    /// fills it with cells that only die, so on a sparse board it is first given next to none.
    fn find(&self, scope: Scope, patience: u64) -> Result<Verdict<World>> {
        if SPARSE.saturating_mul(self.life.population()) <= self.area(scope, 0).size().cell_count()
        {
            for hug in [Some(1), Some(2)] {
                if let found @ Verdict::Solved(_) =
                    self.solve(Scope { hug, ..scope }, PATIENCE_HUGGING)?
                {
                    return Ok(found);
                }
            }
        }
        self.solve(scope, patience)
    }

    fn solve(&self, scope: Scope, patience: u64) -> Result<Verdict<World>> {
        let Past { mut puzzle, first, .. } = self.past(scope, true)?;
        let is_within =
            |known: &&World| known.live_bounds().is_none_or(|live| first.area.covers(live));
        for known in self.search.known.iter().filter(is_within) {
            let pair = |(at, cell): (Pos, Cell)| (cell, Cell::Known(known.is_alive(at.x, at.y)));
            puzzle.differences.push(first.placed_cells().map(pair).collect());
        }
        race(&puzzle, self.seed, patience, self.limits)?.try_map(|solution| {
            let values = thinned(&puzzle, &first.cells, solution, self.seed, self.limits.progress)?;
            self.checked_world(&first.live_cells(&values))
        })
    }

    /// Makes the earlier world with those live cells, and runs it to see that it is one.
    fn checked_world(&self, cells: &[Pos]) -> Result<World> {
        let AncestorSearch { world, turns, .. } = self.search;
        let mut life = self.life.clone();
        life.fill(&Vec::from_iter(life.bounds()), 0)?;
        life.paint(&Plane::of_cells(cells)?, 1)?;
        let mut earlier = World::from_life(life);
        // No turn comes before 0, but a rule that alternates needs to know an odd turn.
        let least = u64::from(self.tables[0] != self.tables[1] && self.is_odd(*turns));
        earlier.set_turn(world.turn().checked_sub(*turns).unwrap_or(least));
        let later = Stepper::default().peek(&earlier, *turns, self.limits.progress)?;
        if later.model() == world.model() { Ok(earlier) } else { Err(failed_check()) }
    }

    /// Looks for cells of the world that no board at all leads to, first in one turn and then in
    /// all of the turns. It may be `is_proved` already that the whole scope is such a set.
    fn impossible_cells(&self, scope: Scope, is_proved: bool) -> Result<Option<ImpossibleCells>> {
        // Boards that are known show that the cells are possible.
        if !self.search.known.is_empty() {
            return Ok(None);
        }
        let depths = if scope.turns > 1 { vec![1, scope.turns] } else { vec![1] };
        for turns in depths {
            let scope = Scope { turns, ..scope };
            if check_memory(self.links_in(scope), &self.tables).is_err() {
                break;
            }
            if !(is_proved && turns == self.search.turns) {
                let puzzle = self.past(scope, true)?.puzzle;
                if !matches!(race(&puzzle, self.seed, u64::MAX, self.limits)?, Verdict::Impossible)
                {
                    continue;
                }
            }
            let Past { puzzle, last, .. } = self.past(scope, false)?;
            let few = ImpossibleCells::few_of(&puzzle, &last, self.life, turns, self.limits)?;
            return Ok(Some(few));
        }
        Ok(None)
    }
}
