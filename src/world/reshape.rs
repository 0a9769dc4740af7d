//! Where the cells go when a world gets other edges or another size.

use super::{Edit, ModelKind, ModelRule, World};
use crate::error::{Error, Result};
use crate::geometry::{Axis, Pos, Rect, Size, pos};
use crate::life::{Edges, Rule, Tube};
use crate::words::msg;

/// A planned change of edges or size.
pub struct Reshaping {
    pub edges: Edges,
    pub size: Size,
    /// How far every cell moves.
    offset: Pos,
    /// The size that the live cells span, if they do not fit and some would be cut off.
    pub needed_size: Option<Size>,
}

impl Reshaping {
    /// The edit that carries out the plan.
    pub fn edit(&self) -> Edit {
        Edit::Reshape { edges: self.edges, size: self.size, offset: self.offset }
    }
}

impl World {
    /// Gives a world the rule, edges and size that are not `None`. A size that would cut off live
    /// cells is refused, and so is any size for an ecosystem.
    pub(crate) fn set_rule_and_surface(
        &mut self,
        rule: Option<ModelRule>,
        edges: Option<Edges>,
        size: Option<Size>,
    ) -> Result<()> {
        match self.kind() {
            ModelKind::Life => {
                let rule = rule.map(ModelRule::for_life).transpose()?;
                self.set_life_rule_and_surface(rule, edges, size)
            }
            ModelKind::Ecosystem => {
                let rule = rule.map(ModelRule::for_ecosystem).transpose()?;
                let wraps = super::ecosystem_wraps(edges.unwrap_or(self.edges()))?;
                if size.is_some() {
                    return Err(Error::Invalid(msg!("cli-size-for-life")));
                }
                let cells = self.ecosystem_mut()?;
                *cells = cells.under(rule.unwrap_or(cells.rule()), wraps);
                Ok(())
            }
        }
    }

    fn set_life_rule_and_surface(
        &mut self,
        rule: Option<Rule>,
        edges: Option<Edges>,
        size: Option<Size>,
    ) -> Result<()> {
        let edges = match (edges, size) {
            (Some(Edges::Open), Some(_)) => {
                return Err(Error::Invalid(msg!("cli-plane-has-no-size")));
            }
            (Some(Edges::Tube(tube)), Some(Size { height: 0, .. })) => {
                Some(Edges::tube(Axis::Y, tube.wraps))
            }
            (edges, _) => edges,
        };
        let plan = self.plan_reshape(edges, size)?;
        if let Some(live) = plan.needed_size {
            return Err(Error::Invalid(msg!("cli-size-cuts", size = plan.size, live)));
        }
        // The new rule may need the new edges, or the new edges the new rule.
        let mut edits = vec![plan.edit()];
        match rule {
            Some(rule) if self.check_rule_suits_edges(rule).is_ok() => {
                edits.insert(0, Edit::Rule(rule))
            }
            Some(rule) => edits.push(Edit::Rule(rule)),
            None => {}
        }
        self.apply(&Edit::Several(edits))
    }

    /// Plans a change to other edges, another size, or both.
    ///
    /// An ecosystem keeps its top left corner. A Life world keeps its middle, moved just enough for
    /// the live cells to fit. Edges without a size close tightly around a pattern on the plane.
    pub(crate) fn plan_reshape(
        &self,
        edges: Option<Edges>,
        size: Option<Size>,
    ) -> Result<Reshaping> {
        let edges = edges.unwrap_or_else(|| self.edges_after_resize(size));
        let old = self.content_bounds().size();
        if edges == Edges::Open {
            let offset = self.bounded_area().map_or(Pos::default(), |area| -area.size().half());
            return Ok(Reshaping { edges, size: old, offset, needed_size: None });
        }
        let tight = Size { width: old.width.max(1), height: old.height.max(1) };
        let side = tight.width.max(tight.height);
        let square = Size { width: side, height: side };
        let size = size.unwrap_or(if edges == Edges::Sphere { square } else { tight });
        let edges = edges.for_size(size)?;
        let Edges::Tube(tube) = edges else {
            self.check_size(size)?;
            return Ok(self.centred_in(edges, size));
        };
        // A tube has its origin in the middle, and cells that had no edges only move across it.
        let mut plan =
            self.centred_in(edges, size.with_length(tube.endless, tight.along(tube.endless)));
        plan.offset = plan.offset - plan.size.half();
        if self.bounded_area().is_none() {
            let across = tube.endless.other();
            plan.offset = across.step(plan.offset.along(across));
        }
        Ok(plan)
    }

    /// The edges to use when none are asked for. A size gives the plane dead edges, and a length
    /// for its endless side closes a tube.
    fn edges_after_resize(&self, size: Option<Size>) -> Edges {
        let closes = |tube: Tube| size.is_some_and(|size| size.along(tube.endless) > 0);
        match self.edges() {
            Edges::Open if size.is_some() => Edges::Dead,
            Edges::Tube(tube) if closes(tube) && tube.wraps => Edges::Wrap,
            Edges::Tube(tube) if closes(tube) => Edges::Dead,
            own => own,
        }
    }

    /// The plan that centres the live cells in `size`. Nothing moves if the size is the same.
    fn centred_in(&self, edges: Edges, size: Size) -> Reshaping {
        let mut plan = Reshaping { edges, size, offset: Pos::default(), needed_size: None };
        if self.bounded_area().map(Rect::size) != Some(size)
            && let Some(live) = self.live_bounds()
        {
            let old = self.content_bounds();
            let offset_along = |axis| centring_offset(axis, old, live, size);
            plan.offset = pos(offset_along(Axis::X), offset_along(Axis::Y));
            let span = live.size();
            plan.needed_size =
                (span.width > size.width || span.height > size.height).then_some(span);
        }
        plan
    }
}

/// The move along `axis` that centres `old` in a board of `size`, adjusted so that as much of
/// `live` as possible lies on that board.
fn centring_offset(axis: Axis, old: Rect, live: Rect, size: Size) -> i64 {
    let start = |area: Rect| i128::from(area.top_left().along(axis));
    let slack = |area: Rect| i128::from(size.along(axis)) - i128::from(area.size().along(axis));
    let centred = slack(old) / 2 - start(old);
    let at_first_edge = -start(live);
    let at_last_edge = slack(live) - start(live);
    centred.clamp(at_first_edge.min(at_last_edge), at_first_edge.max(at_last_edge)) as i64
}

#[cfg(test)]
mod tests {
    use crate::geometry::size;
    use crate::test_support::world;

    #[test]
    fn the_drawing_is_centred_and_kept_wherever_it_fits() {
        let resized = |text, width, height| {
            let mut world = world(text);
            let reshaping = world.plan_reshape(None, Some(size(width, height))).unwrap();
            world.apply(&reshaping.edit()).unwrap();
            (world, reshaping.needed_size)
        };
        assert_eq!(resized("1 2\n11", 4, 3), (world("3 4\n0000\n0110\n0000"), None));
        assert_eq!(resized("1 6\n110000", 3, 1), (world("1 3\n110"), None));
        assert_eq!(resized("1 6\n100001", 5, 1).1, Some(size(6, 1)));
    }
}
