//! Where the cells go when a world gets other edges or another size.

use super::{Edit, World};
use crate::error::{Error, Result};
use crate::geometry::{Axis, Pos, Size, pos};
use crate::life::{Edges, Life, Rule};
use crate::words::msg;

pub struct Reshaping {
    pub edges: Edges,
    pub size: Size,
    offset: Pos,
    /// The size that the live cells span, if they do not fit.
    pub cuts: Option<Size>,
}

impl Reshaping {
    pub fn edit(&self) -> Edit {
        Edit::Reshape { edges: self.edges, size: self.size, offset: self.offset }
    }
}

impl World {
    /// Gives a Life world whichever of these are given, and cuts no cell.
    pub(crate) fn impose(
        &mut self,
        rule: Option<Rule>,
        edges: Option<Edges>,
        size: Option<Size>,
    ) -> Result<()> {
        if self.rule().is_none() {
            return Err(Error::Invalid(msg!("cli-physics-for-life")));
        }
        let edges = match (edges, size) {
            (Some(Edges::Open), Some(_)) => {
                return Err(Error::Invalid(msg!("cli-plane-has-no-size")));
            }
            (Some(Edges::Tube(tube)), Some(Size { height: 0, .. })) => {
                Some(Edges::tube(Axis::Y, tube.wraps))
            }
            (edges, _) => edges,
        };
        let reshape = self.reshaping(edges, size)?;
        if let Some(live) = reshape.cuts {
            return Err(Error::Invalid(msg!("cli-size-cuts", size = reshape.size, live)));
        }
        // The new rule may need the new edges, or the new edges the new rule.
        let mut edits: Vec<_> = [reshape.edit()].into_iter().chain(rule.map(Edit::Rule)).collect();
        if rule.is_some_and(|rule| self.check_edges_suit(rule).is_ok()) {
            edits.reverse();
        }
        self.apply(&Edit::Several(edits))
    }
    /// An ecosystem keeps its top left corner. A Life world keeps its middle, moved just enough for
    /// the live cells to fit. A size gives the plane dead edges, and edges without a size close
    /// tightly around its pattern. A tube stays one unless its endless side is given a length.
    pub(crate) fn reshaping(&self, edges: Option<Edges>, size: Option<Size>) -> Result<Reshaping> {
        let kept = match (self.life().map(Life::edges), size) {
            (Some(Edges::Open), Some(_)) => None,
            (Some(Edges::Tube(tube)), Some(size)) if size.along(tube.endless) > 0 => {
                tube.wraps.then_some(Edges::Wrap)
            }
            (own, _) => own,
        };
        let (edges, old) = (edges.or(kept).unwrap_or(Edges::Dead), self.extent());
        if edges == Edges::Open {
            let offset = self.area().map_or(Pos::default(), |area| -area.size().half());
            return Ok(Reshaping { edges, size: old.size(), offset, cuts: None });
        }
        let tight = Size { width: old.size().width.max(1), height: old.size().height.max(1) };
        let side = tight.width.max(tight.height);
        let size = size.unwrap_or(if edges == Edges::Sphere {
            Size { width: side, height: side }
        } else {
            tight
        });
        let edges = edges.fitted(size)?;
        let Edges::Tube(tube) = edges else {
            self.check_size(size)?;
            return Ok(self.centred_in(edges, size));
        };
        let mut reshaping =
            self.centred_in(edges, size.with(tube.endless, tight.along(tube.endless)));
        reshaping.offset = reshaping.offset - reshaping.size.half();
        if self.area().is_none() {
            let across = tube.endless.other();
            reshaping.offset = across.step(reshaping.offset.along(across));
        }
        Ok(reshaping)
    }

    fn centred_in(&self, edges: Edges, size: Size) -> Reshaping {
        let old = self.extent();
        let mut reshaping = Reshaping { edges, size, offset: Pos::default(), cuts: None };
        if let Some(live) = self
            .life()
            .filter(|life| life.area().map(|area| area.size()) != Some(size))
            .and_then(Life::bounds)
        {
            let span = live.size();
            let along = |room: u64, old_start: i64, old_length: u64, start: i64, length: u64| {
                let (room, start, length) =
                    (i128::from(room), i128::from(start), i128::from(length));
                let centred = (room - i128::from(old_length)) / 2 - i128::from(old_start);
                let (lowest, highest) = (-start, room - length - start);
                centred.clamp(lowest.min(highest), lowest.max(highest)) as i64
            };
            reshaping.offset = pos(
                along(size.width, old.left, old.size().width, live.left, span.width),
                along(size.height, old.top, old.size().height, live.top, span.height),
            );
            reshaping.cuts = (span.width > size.width || span.height > size.height).then_some(span);
        }
        reshaping
    }
}

#[cfg(test)]
mod tests {
    use crate::geometry::size;
    use crate::test_support::world;

    #[test]
    fn the_drawing_is_centred_and_kept_wherever_it_fits() {
        let resized = |text, width, height| {
            let mut world = world(text);
            let reshaping = world.reshaping(None, Some(size(width, height))).unwrap();
            world.apply(&reshaping.edit()).unwrap();
            (world, reshaping.cuts)
        };
        assert_eq!(resized("1 2\n11", 4, 3), (world("3 4\n0000\n0110\n0000"), None));
        assert_eq!(resized("1 6\n110000", 3, 1), (world("1 3\n110"), None));
        assert_eq!(resized("1 6\n100001", 5, 1).1, Some(size(6, 1)));
    }
}
