//! Whatever is done, in whatever haste, the saved files equal a simple model of the documents.

use std::collections::HashMap;

use proptest::prelude::*;

use super::harness::{WorkspaceUser, dot, slow_dot};
use crate::document::{Activity, Operation, UndoDirection, UndoStepName};
use crate::formats::read_text;
use crate::support::progress::Progress;
use crate::test_support::seeded;
use crate::timeline::Replay;
use crate::workspace::{Answer, Request, SaveKind, Travel};
use crate::world::{Stepper, World};

const SIDE: usize = 5;
const START: &str = "5 5\n01000\n00100\n11100\n00000\n00011\n";
const FILES: [&str; 2] = ["board.txt", "board.vivarium"];

type ModelBoard = [[bool; SIDE]; SIDE];

fn cells_of(world: &World) -> ModelBoard {
    std::array::from_fn(|y| std::array::from_fn(|x| world.is_alive(x as i64, y as i64)))
}

fn next_generation(cells: ModelBoard) -> ModelBoard {
    let around = |middle: usize| middle.saturating_sub(1)..(middle + 2).min(SIDE);
    let next = |x: usize, y: usize| {
        let block =
            around(y).flat_map(|row| &cells[row][around(x)]).filter(|alive| **alive).count();
        block == 3 || block == 4 && cells[y][x]
    };
    std::array::from_fn(|y| std::array::from_fn(|x| next(x, y)))
}

#[derive(Clone)]
struct ModelCase {
    id: usize,
    start: ModelBoard,
    /// Turn, column and row.
    dots: Vec<(u64, usize, usize)>,
}

impl ModelCase {
    fn at(&self, turn: u64) -> ModelBoard {
        let mut cells = self.start;
        for now in 0..=turn {
            cells = if now == 0 { cells } else { next_generation(cells) };
            for &(_, x, y) in self.dots.iter().filter(|dot| dot.0 == now) {
                cells[y][x] = true;
            }
        }
        cells
    }
}

/// A case's id, and the turn if the step changed its boards.
type ModelPlace = (usize, Option<u64>);

#[derive(Clone)]
struct ModelStep {
    cases: Vec<ModelCase>,
    to: ModelPlace,
    back: ModelPlace,
}

/// A document as the simple model has it.
#[derive(Clone, Default)]
struct ModelDocument {
    cases: Vec<ModelCase>,
    shown: usize,
    /// By the case's id.
    turns: HashMap<usize, u64>,
    done: Vec<ModelStep>,
    undone: Vec<ModelStep>,
}

impl ModelDocument {
    fn turn_of(&self, case: &ModelCase) -> u64 {
        self.turns.get(&case.id).copied().unwrap_or(0)
    }

    fn case(&self) -> &ModelCase {
        &self.cases[self.shown]
    }

    fn turn(&self) -> u64 {
        self.turn_of(self.case())
    }

    /// Returns the step that leads back.
    fn take(&mut self, step: ModelStep) -> ModelStep {
        let cases = std::mem::replace(&mut self.cases, step.cases);
        let (id, turn) = step.to;
        self.shown = self.cases.iter().position(|case| case.id == id).unwrap();
        self.turns.extend(turn.map(|turn| (id, turn)));
        ModelStep { cases, to: step.back, back: step.to }
    }

    /// `change` returns the index of the case to show, and its turn if its boards have changed.
    fn change(&mut self, change: impl FnOnce(&mut Vec<ModelCase>, usize) -> (usize, Option<u64>)) {
        let mut cases = self.cases.clone();
        let (index, turn) = change(&mut cases, self.shown);
        let step = ModelStep {
            to: (cases[index].id, turn),
            back: (self.case().id, turn.map(|_| self.turn())),
            cases,
        };
        let back = self.take(step);
        self.done.push(back);
        self.undone.clear();
    }

    fn step(&mut self, direction: UndoDirection) {
        let is_undo = direction == UndoDirection::Undo;
        if let Some(step) = if is_undo { self.done.pop() } else { self.undone.pop() } {
            let back = self.take(step);
            if is_undo { &mut self.undone } else { &mut self.done }.push(back);
        }
    }

    fn assert_is_in(&self, text: &str) {
        let file = read_text("saved", text).unwrap();
        let starts: Vec<ModelBoard> = file.cases.iter().map(|case| cells_of(&case.world)).collect();
        assert_eq!(starts, self.cases.iter().map(|case| case.at(0)).collect::<Vec<_>>());
        if !file.is_project {
            return;
        }
        assert_eq!(file.setup.view.case, self.shown);
        for (saved, case) in file.cases.iter().zip(&self.cases) {
            assert_eq!(saved.log.shown, self.turn_of(case));
            let mut replay = Replay::new(saved.world.clone(), &saved.log.edits);
            for turn in 0..=case.dots.last().map_or(0, |dot| dot.0).max(replay.last_edit()) {
                replay.go_to(turn, &mut Stepper::default(), &Progress::default()).unwrap();
                assert_eq!(cells_of(replay.world()), case.at(turn), "turn {turn}");
            }
        }
    }
}

#[derive(Clone, Debug)]
enum UserAction {
    Dot(usize, usize),
    SlowDot(usize, usize),
    NewStart,
    Duplicate,
    Delete,
    Move(usize),
    Step(UndoDirection),
    ShowCase(usize),
    OtherTab,
    GoTo(u64),
    /// Starts a run and interrupts it wherever it has got to.
    Dash,
    Save,
    /// Takes in whatever happens to have ended.
    Poll,
    Compare,
}

fn any_action() -> impl Strategy<Value = UserAction> {
    prop_oneof![
        3 => (0..SIDE, 0..SIDE).prop_map(|(x, y)| UserAction::Dot(x, y)),
        3 => (0..SIDE, 0..SIDE).prop_map(|(x, y)| UserAction::SlowDot(x, y)),
        1 => Just(UserAction::NewStart),
        2 => Just(UserAction::Duplicate),
        1 => Just(UserAction::Delete),
        1 => (0..3usize).prop_map(UserAction::Move),
        4 => Just(UserAction::Step(UndoDirection::Undo)),
        2 => Just(UserAction::Step(UndoDirection::Redo)),
        2 => (0..3usize).prop_map(UserAction::ShowCase),
        2 => Just(UserAction::OtherTab),
        2 => (0..12u64).prop_map(UserAction::GoTo),
        1 => Just(UserAction::Dash),
        4 => Just(UserAction::Save),
        1 => Just(UserAction::Poll),
        2 => Just(UserAction::Compare),
    ]
}

/// A text file and a project, each with its model as it is and as it was last saved.
struct Trial {
    user: WorkspaceUser,
    models: [ModelDocument; 2],
    saved: [ModelDocument; 2],
    tab: usize,
    last_id: usize,
}

impl Trial {
    fn new() -> Self {
        let mut user = WorkspaceUser::with(START);
        user.save_as(SaveKind::AsProject, FILES[1]);
        user.open_file(FILES[0]);
        let case = ModelCase { id: 0, start: cells_of(user.document().world()), dots: Vec::new() };
        let model = ModelDocument { cases: vec![case], ..ModelDocument::default() };
        Self {
            user,
            models: [model.clone(), model.clone()],
            saved: [model.clone(), model],
            tab: 0,
            last_id: 0,
        }
    }

    fn until(&mut self, done: impl Fn(&WorkspaceUser) -> bool) {
        loop {
            self.user.until(|user| user.prompts.question().is_some() || done(user));
            if self.user.prompts.question().is_none() {
                return;
            }
            let answers = self.user.answers();
            assert!(answers.contains(&Answer::StartOnly), "asked {answers:?}");
            self.user.answer(Answer::StartOnly);
        }
    }

    /// An edit goes to the turn on show, so the model needs a move through time to have ended.
    fn arrive(&mut self) {
        self.until(|user| {
            user.tab().is_settled() && matches!(user.document().activity(), Activity::Paused)
        });
    }

    fn compare(&mut self) {
        self.until(WorkspaceUser::is_idle);
        let model = &self.models[self.tab];
        assert_eq!(self.user.document().current_case(), model.shown);
        assert_eq!(self.user.turn(), model.turn());
        assert_eq!(cells_of(self.user.document().world()), model.case().at(model.turn()));
        for (model, name) in self.saved.iter().zip(FILES) {
            model.assert_is_in(&self.user.read(name));
        }
    }

    fn perform(&mut self, action: UserAction) {
        let model = &mut self.models[self.tab];
        let turn = model.turn();
        let id = model.case().id;
        match action {
            UserAction::Dot(x, y) | UserAction::SlowDot(x, y) => {
                model.change(|cases, shown| {
                    cases[shown].dots.retain(|dot| dot.0 <= turn);
                    cases[shown].dots.push((turn, x, y));
                    (shown, Some(turn))
                });
                let edit = if matches!(action, UserAction::Dot(..)) { dot } else { slow_dot };
                self.user.begin_edit(edit(x as i64, y as i64));
            }
            UserAction::NewStart => {
                model.change(|cases, shown| {
                    cases[shown] = ModelCase { id, start: cases[shown].at(turn), dots: Vec::new() };
                    (shown, Some(0))
                });
                self.user
                    .request(Request::Operate(UndoStepName::NewStart, Operation::Restart(None)));
            }
            UserAction::Duplicate => {
                self.last_id += 1;
                model.change(|cases, shown| {
                    cases.insert(shown + 1, ModelCase { id: self.last_id, ..cases[shown].clone() });
                    (shown + 1, None)
                });
                self.user
                    .request(Request::Operate(UndoStepName::NewCase, Operation::DuplicateCase));
            }
            UserAction::Delete => {
                if model.cases.len() > 1 {
                    model.change(|cases, shown| {
                        cases.remove(shown);
                        (shown.min(cases.len() - 1), None)
                    });
                }
                self.user
                    .request(Request::Operate(UndoStepName::CaseDeletion, Operation::DeleteCase));
            }
            UserAction::Move(index) => {
                let index = index % model.cases.len();
                model.change(|cases, shown| {
                    let moved = cases.remove(shown);
                    cases.insert(index, moved);
                    (index, None)
                });
                self.user
                    .request(Request::Operate(UndoStepName::CaseOrder, Operation::MoveCase(index)));
            }
            UserAction::Step(direction) => {
                model.step(direction);
                self.user.request(Request::Step(direction));
            }
            UserAction::ShowCase(index) => {
                model.shown = index % model.cases.len();
                self.user.request(Request::ShowCase(model.shown));
            }
            UserAction::OtherTab => {
                self.tab = 1 - self.tab;
                self.user.switch_tab(1);
            }
            UserAction::GoTo(turn) => {
                model.turns.insert(id, turn);
                self.user.request(Request::Travel(Travel::To(turn)));
                self.arrive();
            }
            UserAction::Dash => {
                self.user.request(Request::Travel(Travel::Play(Some(12))));
                self.until(|user| user.tab().is_settled());
                self.user.request(Request::Travel(Travel::Pause));
                self.arrive();
                self.models[self.tab].turns.insert(id, self.user.turn());
            }
            UserAction::Save => {
                self.saved[self.tab] = model.clone();
                self.user.request(Request::Save(SaveKind::InPlace));
            }
            UserAction::Poll => self.until(|_| true),
            UserAction::Compare => self.compare(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn saved_and_recovered_files_equal_the_model(
        actions in prop::collection::vec(any_action(), 1..60),
    ) {
        let mut trial = Trial::new();
        for action in actions {
            trial.perform(action);
        }
        trial.compare();

        trial.user = trial.user.restart();
        use UserAction::{Compare, OtherTab, Save};
        for action in [Compare, Save, OtherTab, Save, Compare] {
            trial.perform(action);
        }
    }
}
