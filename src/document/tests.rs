use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::formats::read_text;
use crate::geometry::{Rect, pos, size};
use crate::testing::{JUDGE_INPUT, seeded, world};
use crate::timeline::Outcome;
use crate::world::{Ink, Scatter};

fn open(text: &str) -> Document {
    Document::new(read_text("test", text).unwrap(), None, Arc::new(|| ()))
}

fn settle(document: &mut Document) {
    while !matches!(document.activity(), Activity::Paused) {
        document.poll().transpose().unwrap();
        std::thread::yield_now();
    }
}

fn dot(x: i64, y: i64) -> Edit {
    Edit::Paint { areas: vec![Rect::cell(pos(x, y))], ink: Ink::Life { alive: true } }
}

#[test]
fn an_ecosystem_plays_until_stable_and_each_case_keeps_its_turn() {
    let mut document = open(JUDGE_INPUT);
    document.select_case(1);
    document.play(None);
    settle(&mut document);
    assert_eq!((document.world().turn(), document.timeline(Timeline::outcome)), (7, Some(Outcome::stable(7))));
    document.select_case(4);
    let turns: Vec<u64> = document.to_file().cases.iter().map(|case| case.world.turn()).collect();
    assert_eq!(turns, [0, 7, 0, 0, 0]);
    assert!(!document.has_unsaved_work());
}

#[test]
fn a_gesture_is_one_undo_step_even_across_turns() {
    let mut document = open("2 4\n1100\n1100");
    document.edit_in_gesture("drawing", dot(3, 0)).unwrap();
    document.seek(3);
    settle(&mut document);
    document.edit_in_gesture("drawing", dot(3, 1)).unwrap();
    document.end_gesture();
    assert!(document.has_unsaved_work());
    document.cross(Direction::Undo);
    assert_eq!((document.world(), document.next_step(Direction::Undo)), (&world("2 4\n1100\n1100"), None));
    assert!(!document.has_unsaved_work());
}

#[test]
fn a_slow_edit_is_made_by_the_worker_and_can_be_undone() {
    let mut document = open("1 1\n0");
    let reshaping = document.world().reshaping(None, Some(size(1024, 1024))).unwrap();
    document.edit("resize", reshaping.edit()).unwrap();
    assert!(document.edit("drawing", dot(0, 0)).is_err());
    settle(&mut document);
    let scatter = Scatter::Life { probability: 1.0 };
    document.edit("fill", Edit::Scatter { area: document.world().extent(), scatter, seed: 1 }).unwrap();
    settle(&mut document);
    assert_eq!(document.frame().tally, 1 << 20);
    document.cross(Direction::Undo);
    assert_eq!((document.frame().tally, document.world().size()), (0, (1024, 1024)));
}

#[test]
fn a_failure_in_the_worker_is_a_message_and_the_world_can_be_saved() {
    let mut document = open("1 2\n11");
    // No caller makes such an order: seeking before the start is a fault, which the worker must survive.
    let mut later = document.world().clone();
    later.set_turn(5);
    document.worker.lock().timeline = Timeline::new(later);
    document.activity = Activity::Playing { until: None };
    document.worker.order(Some(Goal::Seek(0)));
    let ended = std::iter::repeat_with(|| document.poll()).flatten().next().unwrap();
    assert!(ended.unwrap_err().to_string().contains("can be saved"));
    assert_eq!(document.to_file().to_text().unwrap(), "1 2\n11\n");
}

#[derive(Clone, Debug)]
enum Action {
    Play(u64),
    /// Starts a run and interrupts it wherever it has got to.
    Dash,
    Seek(u64),
    Edit(Edit),
    Cross(bool),
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        (1..40u64).prop_map(Action::Play),
        Just(Action::Dash),
        (0..90u64).prop_map(Action::Seek),
        (0..9i64, 0..9i64).prop_map(|(x, y)| Action::Edit(dot(x, y))),
        any::<u64>().prop_map(|seed| Action::Edit(Edit::Scatter {
            area: Rect::at_origin(size(7, 7)),
            scatter: Scatter::Life { probability: 0.4 },
            seed
        })),
        crate::testing::any_rule().prop_map(|rule| Action::Edit(Edit::Rule(rule))),
        any::<bool>().prop_map(Action::Cross),
    ]
}

proptest! {
    #![proptest_config(seeded(48))]
    #[test]
    fn any_sequence_of_actions_shows_what_a_replay_from_the_start_gives(actions in prop::collection::vec(any_action(), 1..30), forgetful: bool) {
        let start = World::seeded_life(size(9, 9), 0.4, 5).unwrap();
        let mut document = open(&WorldFile::new(crate::Format::Grid, vec![crate::formats::Case::of(start.clone())]).to_text().unwrap());
        // Every version of the log, and which of them is in force.
        let (mut logs, mut current): (Vec<Vec<(u64, Edit)>>, usize) = (vec![Vec::new()], 0);
        for action in actions {
            let turn = document.world().turn();
            match action {
                Action::Play(turns) => document.play(Some(turn + turns)),
                Action::Dash => {
                    document.play(Some(turn + 300));
                    std::thread::yield_now();
                    document.pause();
                }
                Action::Seek(turn) => document.seek(turn),
                Action::Edit(edit) => {
                    let log = logs[current].iter().filter(|(at, _)| *at <= turn).cloned().chain([(turn, edit.clone())]).collect();
                    current += 1;
                    logs.splice(current.., [log]);
                    document.edit("edit", edit).unwrap();
                }
                Action::Cross(undo) => {
                    current = if undo { current.saturating_sub(1) } else { (current + 1).min(logs.len() - 1) };
                    document.cross(if undo { Direction::Undo } else { Direction::Redo });
                }
            }
            settle(&mut document);
            if forgetful {
                document.undo.drop_worlds();
                document.worker.lock().timeline.drop_checkpoints();
            }
            let mut replayed = start.clone();
            for turn in 0..=document.world().turn() {
                replayed.advance(turn.min(1)).unwrap();
                logs[current].iter().filter(|(at, _)| *at == turn).for_each(|(_, edit)| replayed.apply(edit).unwrap());
            }
            prop_assert_eq!(document.world(), &replayed);
        }
    }
}
