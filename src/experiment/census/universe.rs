//! Steps a plain list of cells, and tells which places each cell affects.

use rustc_hash::FxHashMap;

use crate::geometry::{Lattice, Pos, Rect, Transform, pos};
use crate::life::{EVERYWHERE, Edges, Life, Patch, Rule, RuleTable};

/// A two-state rule and the surface that it runs on.
#[derive(Clone, Copy)]
pub struct Universe {
    /// The tables for even and for odd turns.
    pub tables: [RuleTable; 2],
    pub rule: Rule,
    pub edges: Edges,
    /// Every place where a cell can be.
    room: Rect,
}

pub fn sort_in_reading_order(cells: &mut [Pos]) {
    cells.sort_unstable_by_key(|at| (at.y, at.x));
}

/// The smallest rectangle around the cells.
pub fn bounds(cells: &[Pos]) -> Rect {
    cells.iter().map(|&at| Rect::cell(at)).reduce(Rect::union).unwrap_or_default()
}

impl Universe {
    pub fn of(life: &Life) -> Self {
        Self {
            tables: life.tables(),
            rule: life.rule(),
            edges: life.edges(),
            room: life.allowed_area(),
        }
    }

    pub fn plane(rule: Rule) -> Self {
        Self { tables: rule.tables_in_endless_space(), rule, edges: Edges::Open, room: EVERYWHERE }
    }

    /// Whether even and odd turns follow different tables, as they may under B0.
    pub fn alternates(&self) -> bool {
        self.tables[0] != self.tables[1]
    }

    /// The cell that a place stands for, across any joined edge. `None` is beyond a dead edge.
    pub fn inside(&self, at: Pos) -> Option<Pos> {
        self.edges.cell_at(self.room, at)
    }

    /// Whether cells that are far apart within `area` may be neighbours across a joined edge.
    pub fn may_straddle(&self, area: Rect) -> bool {
        let [own, room] = [area, self.room].map(Rect::size);
        own.width > room.width / 2 || own.height > room.height / 2 || self.edges == Edges::Sphere
    }

    /// Calls `visit` with each place whose patch includes `cell`, and with the patch that the place
    /// would have if no other cell were alive.
    #[inline]
    pub fn for_each_affected(&self, cell: Pos, mut visit: impl FnMut(Pos, Patch)) {
        let is_clear_of_edges = self.edges == Edges::Open || self.room.grown(-1).contains(cell);
        for step in (0..9).map(|index| pos(index % 3 - 1, index / 3 - 1)) {
            if is_clear_of_edges {
                visit(cell - step, Patch::only(step));
            } else if let Some(place) = self.inside(cell - step) {
                visit(place, Patch::from_fn(|back| self.inside(place + back) == Some(cell)));
            }
        }
    }

    /// The cells that follow `cells` when these are at `turn`, in reading order.
    pub fn step(&self, cells: &[Pos], turn: u64) -> Vec<Pos> {
        let mut patches =
            FxHashMap::<Pos, Patch>::with_capacity_and_hasher(5 * cells.len(), <_>::default());
        for &cell in cells {
            self.for_each_affected(cell, |place, seen| *patches.entry(place).or_default() |= seen);
        }
        let live = patches.into_iter().filter(|&(_, patch)| self.lives(patch, turn));
        let mut next: Vec<_> = live.map(|(place, _)| place).collect();
        sort_in_reading_order(&mut next);
        next
    }

    /// Whether the middle cell of a patch at `turn` is alive at the next turn.
    pub fn lives(&self, patch: Patch, turn: u64) -> bool {
        self.tables[turn as usize % 2].next(patch)
    }
}

/// A rotation or reflection of a lattice, given as the images of a step right and a step down.
#[derive(Clone, Copy)]
pub struct Orientation([Pos; 2]);

impl Orientation {
    /// Every orientation: eight for squares, and twelve for hexagons.
    pub fn all(lattice: Lattice) -> impl Iterator<Item = Self> {
        let (rotations, rotate): (usize, fn(Pos) -> Pos) = match lattice {
            Lattice::Square => (4, |at| pos(-at.y, at.x)),
            Lattice::Hexagonal => (6, |at| Transform::Clockwise.apply_to_hexagon(at)),
        };
        std::iter::successors(Some([pos(1, 0), pos(0, 1)]), move |steps| Some(steps.map(rotate)))
            .take(rotations)
            .flat_map(|[right, down]| [Self([right, down]), Self([down, right])])
    }

    pub fn apply(self, at: Pos) -> Pos {
        let [right, down] = self.0;
        pos(right.x * at.x + down.x * at.y, right.y * at.x + down.y * at.y)
    }
}

/// Whether objects behave the same under this rule however they are rotated or reflected.
pub fn is_isotropic(rule: Rule) -> bool {
    let table = rule.table();
    // On hexagons, the north-east and the south-west are no neighbours.
    let is_near = |step: Pos| rule.lattice() == Lattice::Square || step.x * step.y >= 0;
    Orientation::all(rule.lattice()).all(|orientation| {
        Patch::all().all(|patch| {
            let image = Patch::from_fn(|step| is_near(step) && patch.has(orientation.apply(step)));
            table.next(patch) == table.next(image)
        })
    })
}
