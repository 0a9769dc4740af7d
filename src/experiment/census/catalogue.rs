//! Knows groups of cells by their shape, so that each is run and cut up only once.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::ground::{Ground, in_reading_order};
use super::motion::Motion;
use super::names::name_of;
use super::parts::parts;
use crate::error::Result;
use crate::geometry::Pos;
use crate::life::Plane;
use crate::life::{Life, Rule, Surface};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::words::{Message, msg};
use crate::world::World;

/// About 16 MiB. Then all is forgotten.
const MOST_CELLS: usize = 1 << 20;

/// A separate object, in one phase and orientation.
#[derive(Debug)]
pub struct Kind {
    pub apgcode: String,
    pub name: Option<Message>,
    pub(super) motion: Arc<Motion>,
}

impl Kind {
    pub(super) fn new(ground: &Ground, motion: Arc<Motion>, progress: &Progress) -> Result<Self> {
        let apgcode = motion.apgcode(ground);
        let mut name = name_of(&apgcode);
        // Under another rule the same cells may do something else, and then they are not what the
        // name means.
        if name.is_some() && ground.rule != Rule::CONWAY {
            let in_life = Motion::of(
                &Ground::plane(Rule::CONWAY),
                motion.phases[0].clone(),
                motion.period(),
                progress,
            )?;
            name = name.filter(|_| in_life.as_ref() == Some(&motion));
        }
        Ok(Self { apgcode, name, motion })
    }

    /// Alone on the plane, to be looked at.
    pub fn portrait(&self, rule: Rule) -> Result<World> {
        Life::on_surface(rule, Surface::PLANE, &Plane::of_cells(&self.motion.phases[0])?.into())
            .map(World::of_life)
    }

    /// Its name, or else what sort of thing it is.
    pub fn in_words(&self) -> Message {
        match self.motion.period() {
            _ if let Some(name) = &self.name => name.clone(),
            period if self.motion.moves() => msg!("census-spaceship", period),
            1 => msg!("census-still-life", cells = self.motion.phases[0].len()),
            period => msg!("census-oscillator", period),
        }
    }

    /// Its name, or else its code.
    pub fn title(&self) -> Message {
        self.name.clone().unwrap_or_else(|| Message::verbatim(excerpt(&self.apgcode, 60)))
    }
}

#[derive(Clone, Debug)]
pub struct Object {
    pub kind: Arc<Kind>,
    /// The origin of its kind's cells.
    pub(super) at: Pos,
}

/// A group that comes back. Its first cell is at the origin.
pub struct Group {
    pub motion: Arc<Motion>,
    objects: OnceLock<Vec<Object>>,
}

/// With where its first cell is.
pub type Placed = (Arc<Group>, Pos);

pub struct Catalogue {
    pub ground: Ground,
    groups: FxHashMap<Vec<Pos>, Arc<Group>>,
    cells: usize,
}

/// Sorts the cells and moves the first to the origin. Gives where it was.
pub fn move_to_origin(cells: &mut [Pos]) -> Pos {
    in_reading_order(cells);
    let first = cells.first().copied().unwrap_or_default();
    cells.iter_mut().for_each(|cell| *cell = *cell - first);
    first
}

impl Catalogue {
    pub fn new(rule: Rule) -> Self {
        Self { ground: Ground::plane(rule), groups: FxHashMap::default(), cells: 0 }
    }

    /// With its place, if it comes back within `longest` turns.
    pub fn group(
        &mut self,
        mut cells: Vec<Pos>,
        longest: u64,
        progress: &Progress,
    ) -> Result<Option<Placed>> {
        let at = move_to_origin(&mut cells);
        if let Some(known) = self.groups.get(&cells) {
            return Ok((known.motion.period() <= longest).then(|| (known.clone(), at)));
        }
        let Some(motion) = Motion::of(&self.ground, cells.clone(), longest, progress)? else {
            return Ok(None);
        };
        if self.cells > MOST_CELLS {
            (self.groups, self.cells) = Default::default();
        }
        self.cells += motion.phases.iter().map(|phase| phase.len() + 16).sum::<usize>();
        let group = Arc::new(Group { motion: Arc::new(motion), objects: OnceLock::new() });
        self.groups.insert(cells, group.clone());
        Ok(Some((group, at)))
    }

    /// Adds the separate objects of a group at a place.
    pub fn add_objects(
        &self,
        group: &Group,
        at: Pos,
        objects: &mut Vec<Object>,
        progress: &Progress,
    ) -> Result<()> {
        if group.objects.get().is_none() {
            let found = self.cut_up(&group.motion, progress)?;
            group.objects.get_or_init(|| found);
        }
        let own = group.objects.get().into_iter().flatten();
        objects.extend(own.map(|object| Object { kind: object.kind.clone(), at: object.at + at }));
        Ok(())
    }

    fn cut_up(&self, whole: &Arc<Motion>, progress: &Progress) -> Result<Vec<Object>> {
        let object = |motion, at| {
            Ok(Object { kind: Arc::new(Kind::new(&self.ground, motion, progress)?), at })
        };
        let parts = parts(&self.ground, &whole.phases[0], whole.period(), whole.shift, progress)?;
        if parts.len() == 1 {
            return Ok(vec![object(whole.clone(), Pos::default())?]);
        }
        let mut objects = Vec::new();
        for mut cells in parts {
            let at = move_to_origin(&mut cells);
            let Some(motion) = Motion::of(&self.ground, cells, whole.period(), progress)? else {
                return Ok(vec![object(whole.clone(), Pos::default())?]);
            };
            objects.push(object(Arc::new(motion), at)?);
        }
        Ok(objects)
    }
}
