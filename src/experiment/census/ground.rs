//! Steps a list of cells, and tells which of them have had a say in which.

use rustc_hash::FxHashMap;

use crate::geometry::{Lattice, Pos, Rect, Transform, pos};
use crate::life::{Edges, Life, Patch, Rule, Table};

/// A rule of two states, and the surface that it runs on.
#[derive(Clone, Copy)]
pub struct Ground {
    /// For even turns and odd ones.
    pub tables: [Table; 2],
    pub rule: Rule,
    pub edges: Edges,
    room: Rect,
}

pub fn in_reading_order(cells: &mut [Pos]) {
    cells.sort_unstable_by_key(|at| (at.y, at.x));
}

pub fn bounds(cells: &[Pos]) -> Rect {
    cells.iter().map(|&at| Rect::cell(at)).reduce(Rect::union).unwrap_or_default()
}

impl Ground {
    pub fn of(life: &Life) -> Self {
        Self { tables: life.tables(), rule: life.rule(), edges: life.edges(), room: life.room() }
    }

    pub fn plane(rule: Rule) -> Self {
        Self {
            tables: rule.tables_in_endless_space(),
            rule,
            edges: Edges::Open,
            room: crate::life::EVERYWHERE,
        }
    }

    pub fn alternates(&self) -> bool {
        self.tables[0] != self.tables[1]
    }

    pub fn inside(&self, at: Pos) -> Option<Pos> {
        self.edges.inside(self.room, at)
    }

    /// Whether cells in that box may really lie side by side across a seam.
    pub fn may_straddle(&self, area: Rect) -> bool {
        let (own, room) = (area.size(), self.room.size());
        own.width > room.width / 2 || own.height > room.height / 2 || self.edges == Edges::Sphere
    }

    /// Calls `visit` with each place that has `cell` among the nine around it, and the patch of
    /// that cell alone.
    #[inline]
    pub fn for_each_watcher(&self, cell: Pos, mut visit: impl FnMut(Pos, Patch)) {
        let is_clear_of_edges = self.edges == Edges::Open || self.room.grown(-1).contains(cell);
        for step in (0..9).map(|index| pos(index % 3 - 1, index / 3 - 1)) {
            if is_clear_of_edges {
                visit(cell - step, Patch::only(step));
            } else if let Some(place) = self.inside(cell - step) {
                visit(place, Patch::from_fn(|back| self.inside(place + back) == Some(cell)));
            }
        }
    }

    /// The cells after that turn, in reading order.
    pub fn step(&self, cells: &[Pos], turn: u64) -> Vec<Pos> {
        let mut patches =
            FxHashMap::<Pos, Patch>::with_capacity_and_hasher(5 * cells.len(), <_>::default());
        for &cell in cells {
            self.for_each_watcher(cell, |place, seen| *patches.entry(place).or_default() |= seen);
        }
        let lives = |(place, patch)| self.lives(patch, turn).then_some(place);
        let mut next: Vec<_> = patches.into_iter().filter_map(lives).collect();
        in_reading_order(&mut next);
        next
    }

    pub fn lives(&self, patch: Patch, turn: u64) -> bool {
        self.tables[turn as usize % 2].next(patch)
    }
}

/// One of the ways to turn and mirror a lattice onto itself, as where it takes a step right and a
/// step down.
#[derive(Clone, Copy)]
pub struct Orientation([Pos; 2]);

impl Orientation {
    /// Eight for squares, and twelve for hexagons.
    pub fn all(lattice: Lattice) -> impl Iterator<Item = Self> {
        let is_square = lattice == Lattice::Square;
        let turn = move |at: Pos| {
            if is_square { pos(-at.y, at.x) } else { Transform::Clockwise.of_hexagon(at) }
        };
        let turns =
            std::iter::successors(Some([pos(1, 0), pos(0, 1)]), move |steps| Some(steps.map(turn)));
        turns
            .take(if is_square { 4 } else { 6 })
            .flat_map(|[right, down]| [Self([right, down]), Self([down, right])])
    }

    pub fn of(self, at: Pos) -> Pos {
        let [right, down] = self.0;
        pos(right.x * at.x + down.x * at.y, right.y * at.x + down.y * at.y)
    }
}

/// Whether an object does the same however it is turned or mirrored.
pub fn is_isotropic(rule: Rule) -> bool {
    let (table, lattice) = (rule.table(), rule.lattice());
    let counts = |step: Pos| lattice == Lattice::Square || step.x * step.y >= 0;
    Orientation::all(lattice).all(|orientation| {
        let turned =
            |patch: Patch| Patch::from_fn(|step| counts(step) && patch.has(orientation.of(step)));
        Patch::all().all(|patch| table.next(patch) == table.next(turned(patch)))
    })
}
