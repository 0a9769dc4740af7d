//! The figures that the plot has for the turn on show.

use super::harness::{WorkspaceUser, dot};
use crate::timeline::PlotSample;
use crate::workspace::{Request, Travel};
use crate::world::World;

const R_PENTOMINO: &str = "b2o$2o$bo!";

/// The population, the births and the deaths.
fn figures(sample: &PlotSample) -> [Option<f64>; 3] {
    [0, 1, 2].map(|index| sample.value(index))
}

fn figures_on_show(user: &WorkspaceUser) -> Option<[Option<f64>; 3]> {
    user.document()
        .timeline(|run| run.samples().iter().find(|sample| sample.turn == user.turn()).map(figures))
}

#[test]
fn a_jump_gives_the_figures_of_the_very_turn() {
    let mut user = WorkspaceUser::with(R_PENTOMINO);
    for turn in [5001, 777, 778, 3] {
        user.go_to(turn);
        let mut before = crate::test_support::world(R_PENTOMINO);
        before.advance(turn - 1).unwrap();
        let expected = figures(&PlotSample::of(user.document().world(), Some(&before)));
        assert_eq!(figures_on_show(&user), Some(expected));
        assert!(expected[1] > Some(0.0));
    }
}

#[test]
fn what_is_too_slow_to_work_out_is_left_blank() {
    let mut user =
        WorkspaceUser::with(include_str!("../../../assets/library/gosper-glider-gun.rle"));
    user.go_to(1 << 40);
    assert_eq!(
        figures_on_show(&user),
        Some([Some(user.document().world().population_or_life() as f64), None, None])
    );
}

#[test]
fn no_sample_overlooks_an_edit() {
    let mut user = WorkspaceUser::with(R_PENTOMINO);
    for turn in 3000..3010 {
        user.go_to(turn);
        user.edit(dot(500, turn as i64));
    }
    let mut user = user.restart();
    user.go_to(0);
    user.act(Request::Travel(Travel::Play(Some(3020))));
    for sample in user.document().timeline(|run| run.samples().to_vec()).iter().rev().take(20) {
        user.go_to(sample.turn);
        assert_eq!(
            sample.value(0),
            World::population(user.document().world()).map(|cells| cells as f64)
        );
    }
}
