//! Moving, cutting and scanning quadtrees, and the plane's limits.

use proptest::prelude::*;

use super::*;
use crate::geometry::{Viewport, size};
use crate::test_support::{any_corner, seeded, soup, world};

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn moving_masking_and_scanning_keep_every_cell(
        from in any_corner(), to in any_corner(), seed: u64, shift in 0..7u32,
    ) {
        let cells = soup(size(45, 35), seed);
        let plane = Plane::from_board(&cells, from).unwrap();
        let moved = plane.moved(to - from).unwrap();
        prop_assert!(cells.area().grown(1).cells().all(|at| moved.get(at + to) == cells.get(at)));
        prop_assert_eq!(moved.fingerprint(), plane.fingerprint());

        let hole = Rect::new(to + pos(9, 3), size(20, 18));
        let inside = moved.masked(SetOperation::Intersection, hole);
        let outside = moved.masked(SetOperation::Without, hole);
        prop_assert!(hole.covers(inside.bounds().unwrap()));
        prop_assert_ne!(outside.fingerprint(), moved.fingerprint());
        prop_assert_eq!(inside.population() + outside.population(), moved.population());
        prop_assert!(inside.combine(SetOperation::Union, &outside) == moved && inside != moved);

        let mut builder = PlaneBuilder::default();
        moved.for_each_run(&mut |start, length| builder.add_run(start, length)).unwrap();
        prop_assert!(builder.finish().unwrap() == moved);

        let view = Viewport::covering(cells.area().moved(to), shift);
        let mut density = vec![0; view.columns() * view.rows()];
        moved.sample(view, &mut density);
        let mut occupied = vec![false; density.len()];
        for at in cells.area().cells().filter(|&at| cells.get(at)).map(|at| at + to) {
            occupied[view.index(pos(at.x >> shift, at.y >> shift))] = true;
        }
        prop_assert_eq!(density.iter().map(|&density| density > 0).collect::<Vec<_>>(), occupied);
    }
}

#[test]
fn limits_are_messages_and_populations_are_exact() {
    let mut glider = world("#CXRLE Pos=4611686018427387800,0\nbo$2bo$3o!");
    assert!(glider.clone().advance(1000).unwrap_err().to_string().contains("2^62"));
    glider = world("bo$2bo$3o!");
    glider.advance(i64::MAX as u64).unwrap();
    assert_eq!((glider.population(), glider.content_bounds().left >> 60), (Some(5), 2));
    assert!(glider.advance(1).unwrap_err().to_string().contains("2^63"));
    assert_eq!(Plane::solid(EVERYWHERE).unwrap().population(), ((1 << 63) + 1) * ((1 << 63) + 1));
}
