//! Tests of a document with its real worker: playing, editing, undo and failures.

use std::sync::Arc;

use proptest::prelude::*;

use super::link::WorkerOrder;
use super::*;
use crate::formats::{Case, read_text};
use crate::geometry::{Rect, pos, size};
use crate::test_support::{JUDGE_INPUT, seeded, world};
use crate::timeline::{EditLog, Outcome};
use crate::world::{Edit, Ink, RandomFill};

fn open(text: &str) -> Document {
    Document::new(read_text("test", text).unwrap(), Arc::new(|| ()))
}

fn settle(document: &mut Document) {
    while !matches!(document.activity(), Activity::Paused) {
        document.poll().unwrap();
        std::thread::yield_now();
    }
}

fn dot(x: i64, y: i64) -> Edit {
    Edit::Paint { areas: vec![Rect::cell(pos(x, y))], ink: Ink::State(1) }
}

fn edit(document: &mut Document, name: UndoStepName, edit: Edit) {
    document.operate(name, Operation::Edit(edit)).unwrap();
}

#[test]
fn an_ecosystem_plays_until_stable_and_each_case_keeps_its_turn() {
    let mut document = open(JUDGE_INPUT);
    let version = document.version();
    document.show_case(1);
    document.play(None);
    settle(&mut document);
    assert_eq!(document.world().turn(), 7);
    assert_eq!(document.timeline(Timeline::outcome), Some(Outcome::stable(7)));
    document.show_case(4);
    let file = document.snapshot().to_file().unwrap();
    let shown: Vec<_> = file.cases.iter().map(|case| case.log.shown).collect();
    assert_eq!(shown, [0, 7, 0, 0, 0]);
    assert!(file.cases.iter().all(|case| case.world.turn() == 0));
    document.show_case(1);
    assert_eq!((document.world().turn(), document.version()), (7, version));
}

#[test]
fn a_gesture_is_one_undo_step_even_across_turns() {
    let mut document = open("2 4\n1100\n1100");
    let version = document.version();
    edit(&mut document, UndoStepName::Drawing { gesture: 1 }, dot(3, 0));
    document.seek(3);
    settle(&mut document);
    edit(&mut document, UndoStepName::Drawing { gesture: 1 }, dot(3, 1));
    assert_ne!(document.version(), version);
    let drawn = document.world().clone();
    document.undo_or_redo(UndoDirection::Undo);
    assert_eq!(document.world(), &world("2 4\n1100\n1100"));
    assert_eq!(document.next_step_name(UndoDirection::Undo), None);
    assert_eq!(document.version(), version);
    document.undo_or_redo(UndoDirection::Redo);
    assert_eq!(document.world(), &drawn);
}

#[test]
fn the_outline_of_a_small_case_has_every_stroke() {
    let mut document = open("2 4\n1100\n1100");
    edit(&mut document, UndoStepName::Line, dot(3, 0));
    assert_eq!(document.approximate_start(0), &world("2 4\n1101\n1100"));
}

#[test]
fn a_slow_edit_is_made_on_another_thread_and_can_be_undone() {
    let mut document = open("1 1\n0");
    let reshaping = document.world().plan_reshape(None, Some(size(1024, 1024))).unwrap();
    edit(&mut document, UndoStepName::Resize, reshaping.edit());
    assert!(!document.has_final_content());
    settle(&mut document);
    let area = document.world().content_bounds();
    let fill = Edit::RandomFill { area, fill: RandomFill::Life { probability: 1.0 }, seed: 1 };
    edit(&mut document, UndoStepName::RandomFill, fill);
    settle(&mut document);
    assert_eq!(document.frame().population_or_life, 1 << 20);
    document.undo_or_redo(UndoDirection::Undo);
    assert_eq!((document.frame().population_or_life, document.world().size()), (0, (1024, 1024)));
}

#[test]
fn a_failure_in_the_worker_is_a_message_and_the_world_can_be_saved() {
    let mut document = open("1 2\n11");
    // No caller makes such an order: seeking before the start is a fault, which the worker must
    // survive.
    let mut later = document.world().clone();
    later.set_turn(5);
    document.worker.lock().timeline =
        Timeline::new(EditLog::new(later, Vec::new()), RunSummary::default(), 0);
    document.activity = Activity::Playing { until: None };
    document.worker.order(Some(WorkerOrder::Seek(0)));
    let failure = std::iter::repeat_with(|| document.poll()).find_map(Result::err).unwrap();
    assert!(failure.to_string().contains("can be saved"));
    assert_eq!(document.snapshot().to_file().unwrap().to_text().unwrap(), "1 2\n11\n");
}

/// Drops every board that is only kept to save a replay.
fn forget_boards(document: &mut Document) {
    document.undo.drop_worlds();
    let timeline = &mut document.worker.lock().timeline;
    *timeline = Timeline::new(timeline.edit_log().clone(), timeline.summary(), 0);
}

#[derive(Clone, Debug)]
enum UserAction {
    Play(u64),
    /// Starts a run and interrupts it wherever it has got to.
    Dash,
    Seek(u64),
    Edit(Edit),
    Step(UndoDirection),
}

fn any_action() -> impl Strategy<Value = UserAction> {
    prop_oneof![
        (1..40u64).prop_map(UserAction::Play),
        Just(UserAction::Dash),
        (0..90u64).prop_map(UserAction::Seek),
        (0..9i64, 0..9i64).prop_map(|(x, y)| UserAction::Edit(dot(x, y))),
        any::<u64>().prop_map(|seed| UserAction::Edit(Edit::RandomFill {
            area: Rect::at_origin(size(7, 7)),
            fill: RandomFill::Life { probability: 0.4 },
            seed
        })),
        crate::test_support::any_rule().prop_map(|rule| UserAction::Edit(Edit::Rule(rule))),
        prop_oneof![Just(UndoDirection::Undo), Just(UndoDirection::Redo)]
            .prop_map(UserAction::Step),
    ]
}

proptest! {
    #![proptest_config(seeded(48))]
    #[test]
    fn any_sequence_of_actions_shows_what_a_replay_from_the_start_gives(
        actions in prop::collection::vec(any_action(), 1..30), forgetful: bool,
    ) {
        let start = World::seeded_life(size(9, 9), 0.4, 5).unwrap();
        let file = WorldFile::new(Format::Grid, vec![Case::of(start.clone())]);
        let mut document = Document::new(file, Arc::new(|| ()));
        // Every version of the log, and which of them is in force.
        let mut logs: Vec<Vec<(u64, Edit)>> = vec![Vec::new()];
        let mut current = 0;
        for action in actions {
            let turn = document.world().turn();
            match action {
                UserAction::Play(turns) => document.play(Some(turn + turns)),
                UserAction::Dash => {
                    document.play(Some(turn + 300));
                    std::thread::yield_now();
                    document.pause();
                }
                UserAction::Seek(turn) => document.seek(turn),
                UserAction::Edit(edit) => {
                    let kept = logs[current].iter().filter(|(at, _)| *at <= turn).cloned();
                    let log = kept.chain([(turn, edit.clone())]).collect();
                    current += 1;
                    logs.splice(current.., [log]);
                    document.operate(UndoStepName::Line, Operation::Edit(edit)).unwrap();
                }
                UserAction::Step(direction) => {
                    current = match direction {
                        UndoDirection::Undo => current.saturating_sub(1),
                        UndoDirection::Redo => (current + 1).min(logs.len() - 1),
                    };
                    document.undo_or_redo(direction);
                }
            }
            settle(&mut document);
            if forgetful {
                forget_boards(&mut document);
            }
            let mut replayed = start.clone();
            for turn in 0..=document.world().turn() {
                replayed.advance(turn.min(1)).unwrap();
                for (_, edit) in logs[current].iter().filter(|(at, _)| *at == turn) {
                    replayed.apply(edit).unwrap();
                }
            }
            prop_assert_eq!(document.world(), &replayed);
        }
    }
}
