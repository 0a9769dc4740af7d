//! A piece of a world that has been picked up: copied, pasted, moved or turned.

use super::{Model, Stepper, World};
use crate::ecosystem::{Ecosystem, Individual};
use crate::error::{Error, Result};
use crate::geometry::{Lattice, Pos, Rect, Size, Transform, pos, size};
use crate::life::{Edges, Life, Rule};
use crate::life::{PatternBuilder, SetOperation};
use crate::support::progress::Progress;
use crate::words::msg;

/// An object of more cells than this is no longer something to pick up by pointing at it.
const LARGEST_OBJECT: usize = 5000;
/// They are turned one by one, while the window waits.
const MOST_TURNED_HEXAGONS: u64 = 1_000_000;

/// The same goes for those that are taken a turn on.
const MOST_ADVANCED: u128 = 1_000_000;

/// What a pasted Life cell does to the one under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteMode {
    /// Live cells are added.
    Or,
    /// Dead cells are pasted too, as suits a whole board.
    Copy,
    /// Where both are alive, the cell dies.
    Xor,
    /// A cell stays only under a live one.
    And,
}

#[derive(Clone, Debug)]
pub struct Clip {
    /// Its corner is at the origin. Life cells are on the plane.
    world: World,
    size: Size,
    pub mode: PasteMode,
}

impl Clip {
    /// All there is of `world`.
    pub fn of(world: &World) -> Result<Self> {
        let clip = world.clip(world.extent())?;
        Ok(if world.area().is_some() { clip.opaque() } else { clip })
    }

    /// Such that pasting it replaces every cell under it.
    pub fn opaque(self) -> Self {
        Self { mode: PasteMode::Copy, ..self }
    }

    pub(super) fn replace_species(&mut self, old: &str, new: &str) -> Result<()> {
        self.world.replace_species(old, new)
    }

    pub(super) fn set_rule(&mut self, rule: Rule) -> Result<()> {
        let life = self.world.life_mut()?;
        // A clip lies on the plane, which is no home for every rule, but it is never run there.
        if rule.check_edges(Edges::Open).is_err() {
            rule.check_state(life.highest_state())
        } else {
            life.set_rule(rule)
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Its world, within dead edges if its rule could not be read back on the plane.
    pub fn storable(&self) -> Result<World> {
        let mut world = self.world.clone();
        if let Model::Life(life) = &mut world.model
            && life.rule().check_edges(Edges::Open).is_err()
        {
            life.reshape(Edges::Dead, self.size, Pos::default())?;
        }
        Ok(world)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// A turn later, alone under the rule of the world that it is going into. Its box grows if it
    /// must, and the second result is how far the corner has then moved.
    pub fn advanced(&self, rule: Option<Rule>) -> Result<(Self, Pos)> {
        let mut world = self.world.clone();
        if world.population().unwrap_or(self.size.cells()) > MOST_ADVANCED {
            return Err(Error::Limit(msg!("world-too-many-to-advance", limit = MOST_ADVANCED)));
        } else if let Some(rule) = rule.filter(|rule| rule.has_b0()) {
            return Err(Error::Invalid(msg!("world-advance-b0", rule = rule.short_name())));
        }
        rule.map_or(Ok(()), |rule| world.life_mut()?.set_rule(rule))?;
        Stepper::default().advance(&mut world, 1, &Progress::default())?;
        let area = world.live_bounds().into_iter().fold(Rect::at_origin(self.size), Rect::union);
        Ok((Self { mode: self.mode, ..world.clip(area)? }, area.corner()))
    }

    /// `lattice` is that of the world that it is going into.
    pub fn transformed(&self, transform: Transform, lattice: Lattice) -> Result<Self> {
        if let (Lattice::Hexagonal, Model::Life(life)) = (lattice, &self.world.model) {
            return self.transformed_hexagons(life, transform);
        }
        let size = transform.of_size(self.size);
        let model = match &self.world.model {
            Model::Life(life) => Model::Life(
                life.with_cells(
                    &life
                        .to_pattern(Pos::default())?
                        .map(|layer| layer.transformed(transform, self.size))?,
                ),
            ),
            Model::Ecosystem(cells) => {
                let mut turned = Ecosystem::new(size, cells.table().clone())?;
                turned.rewrite(turned.area(), |at| {
                    cells.get(transform.source_of(at, self.size)).unwrap_or_default()
                });
                Model::Ecosystem(turned)
            }
        };
        Ok(Self { world: World { turn: 0, model }, size, mode: self.mode })
    }

    /// A box of hexagons does not turn into a box, so the result is the one around the live cells.
    fn transformed_hexagons(&self, life: &Life, transform: Transform) -> Result<Self> {
        if life.population() > MOST_TURNED_HEXAGONS.into() {
            return Err(Error::Limit(msg!("world-too-many-to-turn", limit = MOST_TURNED_HEXAGONS)));
        }
        let mut cells = PatternBuilder::default();
        life.to_pattern(Pos::default())?.for_each_run(&mut |start, length, state| {
            Rect::new(start, size(length, 1))
                .cells()
                .try_for_each(|at| cells.add_run(transform.of_hexagon(at), 1, state))
        })?;
        let cells = cells.finish()?;
        let Some(live) = cells.bounds() else { return Ok(self.clone()) };
        World::of_life(life.with_cells(&cells)).clip(live)
    }
}

impl World {
    /// `area` must lie in the world.
    pub(crate) fn clip(&self, area: Rect) -> Result<Clip> {
        let model = match &self.model {
            Model::Life(life) => Model::Life(life.with_cells(&life.cells_in(area)?)),
            Model::Ecosystem(cells) => Model::Ecosystem(cells.placed(area.size(), -area.corner())?),
        };
        Ok(Clip { world: Self { turn: 0, model }, size: area.size(), mode: PasteMode::Or })
    }

    /// The live cells that can be reached from `at` over gaps of at most one dead cell.
    pub(crate) fn object_at(&self, at: Pos) -> Result<Clip> {
        let life = self
            .life()
            .filter(|life| life.get(at))
            .ok_or(Error::Invalid(msg!("world-pick-dead-cell")))?;
        let (mut found, mut waiting, mut cells) =
            (rustc_hash::FxHashSet::from_iter([at]), vec![at], PatternBuilder::default());
        while let Some(cell) = waiting.pop() {
            cells.add_run(cell, 1, life.state(cell))?;
            waiting.extend(
                Rect::cell(cell)
                    .grown(2)
                    .cells()
                    .filter(|&near| life.get(near) && found.insert(near)),
            );
            if found.len() > LARGEST_OBJECT {
                return Err(Error::Invalid(msg!("world-pick-too-large")));
            }
        }
        Clip::of(&Self::of_life(life.with_cells(&cells.finish()?)))
    }

    /// What falls outside a bounded world is left out.
    pub(super) fn paste(&mut self, clip: &Clip, at: Pos) -> Result<()> {
        let area = Rect::new(at, clip.size);
        match (&mut self.model, &clip.world.model) {
            (Model::Life(life), Model::Life(source)) => {
                if source.rule().states() > life.rule().states() {
                    life.rule().check_state(source.highest_state())?;
                }
                let cells = source.to_pattern(at)?;
                let under = |life: &Life| life.cells_in(area)?.layer(0).moved(at);
                let dying = match clip.mode {
                    PasteMode::Or | PasteMode::Copy => None,
                    PasteMode::Xor => {
                        Some(under(life)?.combine(SetOperation::Intersection, &cells.layer(0)))
                    }
                    PasteMode::And => {
                        Some(under(life)?.combine(SetOperation::Without, &cells.layer(0)))
                    }
                };
                life.fill((clip.mode == PasteMode::Copy).then_some(area).as_slice(), 0)?;
                if clip.mode != PasteMode::And {
                    life.overlay(&cells);
                }
                dying.map_or(Ok(()), |dying| life.paint(&dying, 0))?;
            }
            (Model::Ecosystem(cells), Model::Ecosystem(source)) => {
                let (mut table, mut ids) =
                    (cells.table().clone(), vec![None; source.table().list().len()]);
                for &id in source.species() {
                    if ids[usize::from(id)].is_none() {
                        ids[usize::from(id)] = Some(table.intern(source.table().name(id))?);
                    }
                }
                *cells.table_mut() = table;
                cells.rewrite(area, |cell| {
                    let Individual { species, life } = source.get(cell - at).unwrap_or_default();
                    Individual { species: ids[usize::from(species)].unwrap_or_default(), life }
                });
            }
            _ => return Err(Error::Invalid(msg!("world-paste-other-model"))),
        }
        Ok(())
    }

    /// The place nearest to `corner` at which something of `size` lies wholly in the world, if
    /// there is one.
    pub(crate) fn room_for(&self, size: Size, corner: Pos) -> Option<Pos> {
        let area = self.room();
        let along = |wanted: i64, first: i64, end: i64, length: u64| {
            end.checked_sub_unsigned(length)
                .filter(|&last| last >= first)
                .map(|last| wanted.clamp(first, last))
        };
        Some(pos(
            along(corner.x, area.left, area.right, size.width)?,
            along(corner.y, area.top, area.bottom, size.height)?,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::{mixed_ecosystem, soup};

    #[test]
    fn turned_hexagons_live_the_same_life() {
        let mut start = World::of_life(Life::bounded(soup(size(12, 9), 1)));
        start.apply(&crate::world::Edit::Rule("B2/S34H".parse().unwrap())).unwrap();
        let start = start.clip(start.extent()).unwrap();
        let turned =
            |clip: &Clip, transform| clip.transformed(transform, Lattice::Hexagonal).unwrap();
        let later = |clip: &Clip| {
            let world = crate::world::Stepper::default()
                .peek(clip.world(), 3, &Default::default())
                .unwrap();
            Clip::of(&world).unwrap()
        };
        assert!(later(&start).world().population() > Some(5));
        for transform in [
            Transform::Clockwise,
            Transform::Anticlockwise,
            Transform::LeftRight,
            Transform::TopBottom,
        ] {
            assert!(
                later(&turned(&start, transform)).world == turned(&later(&start), transform).world
            );
        }
        let sixths: Vec<_> =
            std::iter::successors(Some(start), |clip| Some(turned(clip, Transform::Clockwise)))
                .take(8)
                .collect();
        assert!((2..8).all(|count| (sixths[count].world == sixths[1].world) == (count == 7)));
    }

    #[test]
    fn both_models_turn_and_flip_alike() {
        let (area, whole) = (Rect::new(pos(3, 2), size(37, 19)), size(45, 45));
        for world in [
            World::of_life(Life::bounded(soup(whole, 1))),
            World::of_ecosystem(mixed_ecosystem(whole, 1..=99, 1)),
        ] {
            // Where each takes the cell one to the right of the corner.
            for (transform, second) in [
                (Transform::Clockwise, pos(18, 1)),
                (Transform::Anticlockwise, pos(0, 35)),
                (Transform::LeftRight, pos(35, 0)),
                (Transform::TopBottom, pos(1, 18)),
            ] {
                assert_eq!(transform.source_of(second, area.size()), pos(1, 0));
                let turned =
                    world.clip(area).unwrap().transformed(transform, Lattice::Square).unwrap();
                let mut pasted = world.emptied().unwrap();
                pasted.paste(&turned, pos(1, 4)).unwrap();
                for at in Rect::at_origin(turned.size()).cells() {
                    assert_eq!(
                        pasted.ink_at(at + pos(1, 4)),
                        world.ink_at(transform.source_of(at, area.size()) + area.corner())
                    );
                }
            }
        }
    }
}
