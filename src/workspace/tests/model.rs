//! Whatever is done, in whatever haste, the saved files equal a simple model of the documents.

use std::collections::HashMap;

use proptest::prelude::*;

use super::harness::{User, dot, slow_dot};
use crate::document::{Activity, Direction, Operation, StepName};
use crate::formats::read_text;
use crate::support::progress::Progress;
use crate::test_support::seeded;
use crate::timeline::Replay;
use crate::workspace::{Answer, Request, SaveKind, Travel};
use crate::world::{Stepper, World};

const SIDE: usize = 5;
const START: &str = "5 5\n01000\n00100\n11100\n00000\n00011\n";
const FILES: [&str; 2] = ["board.txt", "board.vivarium"];

type Cells = [[bool; SIDE]; SIDE];

fn cells_of(world: &World) -> Cells {
    std::array::from_fn(|y| std::array::from_fn(|x| world.is_alive(x as i64, y as i64)))
}

fn next_generation(cells: Cells) -> Cells {
    let around = |middle: usize| middle.saturating_sub(1)..(middle + 2).min(SIDE);
    let next = |x: usize, y: usize| {
        let block =
            around(y).flat_map(|row| &cells[row][around(x)]).filter(|alive| **alive).count();
        block == 3 || block == 4 && cells[y][x]
    };
    std::array::from_fn(|y| std::array::from_fn(|x| next(x, y)))
}

#[derive(Clone)]
struct Case {
    id: usize,
    start: Cells,
    /// Turn, column and row.
    dots: Vec<(u64, usize, usize)>,
}

impl Case {
    fn at(&self, turn: u64) -> Cells {
        let mut cells = self.start;
        for now in 0..=turn {
            cells = if now == 0 { cells } else { next_generation(cells) };
            self.dots.iter().filter(|dot| dot.0 == now).for_each(|&(_, x, y)| cells[y][x] = true);
        }
        cells
    }
}

/// A case's id, and the turn if the step changed its boards.
type Place = (usize, Option<u64>);

#[derive(Clone)]
struct Step {
    cases: Vec<Case>,
    to: Place,
    back: Place,
}

#[derive(Clone, Default)]
struct Paper {
    cases: Vec<Case>,
    shown: usize,
    /// By the case's id.
    turns: HashMap<usize, u64>,
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl Paper {
    fn turn_of(&self, case: &Case) -> u64 {
        self.turns.get(&case.id).copied().unwrap_or(0)
    }

    fn case(&self) -> &Case {
        &self.cases[self.shown]
    }

    fn turn(&self) -> u64 {
        self.turn_of(self.case())
    }

    /// Returns the step that leads back.
    fn take(&mut self, step: Step) -> Step {
        let cases = std::mem::replace(&mut self.cases, step.cases);
        let (id, turn) = step.to;
        self.shown = self.cases.iter().position(|case| case.id == id).unwrap();
        self.turns.extend(turn.map(|turn| (id, turn)));
        Step { cases, to: step.back, back: step.to }
    }

    /// `change` returns the index of the case to show, and its turn if its boards have changed.
    fn change(&mut self, change: impl FnOnce(&mut Vec<Case>, usize) -> (usize, Option<u64>)) {
        let mut cases = self.cases.clone();
        let (index, turn) = change(&mut cases, self.shown);
        let step = Step {
            to: (cases[index].id, turn),
            back: (self.case().id, turn.map(|_| self.turn())),
            cases,
        };
        let back = self.take(step);
        self.done.push(back);
        self.undone.clear();
    }

    fn step(&mut self, direction: Direction) {
        let is_undo = direction == Direction::Undo;
        if let Some(step) = if is_undo { self.done.pop() } else { self.undone.pop() } {
            let back = self.take(step);
            if is_undo { &mut self.undone } else { &mut self.done }.push(back);
        }
    }

    fn assert_is_in(&self, text: &str) {
        let file = read_text("saved", text).unwrap();
        let starts: Vec<Cells> = file.cases.iter().map(|case| cells_of(&case.world)).collect();
        assert_eq!(starts, self.cases.iter().map(|case| case.at(0)).collect::<Vec<_>>());
        if !file.is_project {
            return;
        }
        assert_eq!(file.setup.view.case, self.shown);
        for (saved, case) in file.cases.iter().zip(&self.cases) {
            assert_eq!(saved.course.shown, self.turn_of(case));
            let mut replay = Replay::new(saved.world.clone(), &saved.course.edits);
            for turn in 0..=case.dots.last().map_or(0, |dot| dot.0).max(replay.last_edit()) {
                replay.go_to(turn, &mut Stepper::default(), &Progress::default()).unwrap();
                assert_eq!(cells_of(replay.world()), case.at(turn), "turn {turn}");
            }
        }
    }
}

#[derive(Clone, Debug)]
enum Action {
    Dot(usize, usize),
    SlowDot(usize, usize),
    NewStart,
    Duplicate,
    Delete,
    Move(usize),
    Step(Direction),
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

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        3 => (0..SIDE, 0..SIDE).prop_map(|(x, y)| Action::Dot(x, y)),
        3 => (0..SIDE, 0..SIDE).prop_map(|(x, y)| Action::SlowDot(x, y)),
        1 => Just(Action::NewStart),
        2 => Just(Action::Duplicate),
        1 => Just(Action::Delete),
        1 => (0..3usize).prop_map(Action::Move),
        4 => Just(Action::Step(Direction::Undo)),
        2 => Just(Action::Step(Direction::Redo)),
        2 => (0..3usize).prop_map(Action::ShowCase),
        2 => Just(Action::OtherTab),
        2 => (0..12u64).prop_map(Action::GoTo),
        1 => Just(Action::Dash),
        4 => Just(Action::Save),
        1 => Just(Action::Poll),
        2 => Just(Action::Compare),
    ]
}

/// A text file and a project, each with its model as it is and as it was last saved.
struct Trial {
    user: User,
    papers: [Paper; 2],
    saved: [Paper; 2],
    tab: usize,
    last_id: usize,
}

impl Trial {
    fn new() -> Self {
        let mut user = User::with(START);
        user.save_as(SaveKind::AsProject, FILES[1]);
        user.open_file(FILES[0]);
        let case = Case { id: 0, start: cells_of(user.document().world()), dots: Vec::new() };
        let paper = Paper { cases: vec![case], ..Paper::default() };
        Self {
            user,
            papers: [paper.clone(), paper.clone()],
            saved: [paper.clone(), paper],
            tab: 0,
            last_id: 0,
        }
    }

    fn until(&mut self, done: impl Fn(&User) -> bool) {
        loop {
            self.user.until(|user| user.question().is_some() || done(user));
            if self.user.question().is_none() {
                return;
            }
            assert!(
                self.user.answers().contains(&Answer::StartOnly),
                "asked {:?}",
                self.user.answers()
            );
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
        self.until(User::is_idle);
        let paper = &self.papers[self.tab];
        assert_eq!(
            (self.user.document().current_case(), self.user.turn()),
            (paper.shown, paper.turn())
        );
        assert_eq!(cells_of(self.user.document().world()), paper.case().at(paper.turn()));
        self.saved
            .iter()
            .zip(FILES)
            .for_each(|(paper, name)| paper.assert_is_in(&self.user.read(name)));
    }

    fn perform(&mut self, action: Action) {
        let paper = &mut self.papers[self.tab];
        let turn = paper.turn();
        let id = paper.case().id;
        match action {
            Action::Dot(x, y) | Action::SlowDot(x, y) => {
                paper.change(|cases, shown| {
                    cases[shown].dots.retain(|dot| dot.0 <= turn);
                    cases[shown].dots.push((turn, x, y));
                    (shown, Some(turn))
                });
                let edit = if matches!(action, Action::Dot(..)) { dot } else { slow_dot };
                self.user.begin_edit(edit(x as i64, y as i64));
            }
            Action::NewStart => {
                paper.change(|cases, shown| {
                    cases[shown] = Case { id, start: cases[shown].at(turn), dots: Vec::new() };
                    (shown, Some(0))
                });
                self.user.request(Request::Operate(StepName::NewStart, Operation::Restart(None)));
            }
            Action::Duplicate => {
                self.last_id += 1;
                paper.change(|cases, shown| {
                    cases.insert(shown + 1, Case { id: self.last_id, ..cases[shown].clone() });
                    (shown + 1, None)
                });
                self.user.request(Request::Operate(StepName::NewCase, Operation::DuplicateCase));
            }
            Action::Delete => {
                if paper.cases.len() > 1 {
                    paper.change(|cases, shown| {
                        cases.remove(shown);
                        (shown.min(cases.len() - 1), None)
                    });
                }
                self.user.request(Request::Operate(StepName::CaseDeletion, Operation::DeleteCase));
            }
            Action::Move(index) => {
                let index = index % paper.cases.len();
                paper.change(|cases, shown| {
                    let moved = cases.remove(shown);
                    cases.insert(index, moved);
                    (index, None)
                });
                self.user
                    .request(Request::Operate(StepName::CaseOrder, Operation::MoveCase(index)));
            }
            Action::Step(direction) => {
                paper.step(direction);
                self.user.request(Request::Step(direction));
            }
            Action::ShowCase(index) => {
                paper.shown = index % paper.cases.len();
                self.user.request(Request::ShowCase(paper.shown));
            }
            Action::OtherTab => {
                self.tab = 1 - self.tab;
                self.user.show_neighbour(1);
            }
            Action::GoTo(turn) => {
                paper.turns.insert(id, turn);
                self.user.request(Request::Travel(Travel::To(turn)));
                self.arrive();
            }
            Action::Dash => {
                self.user.request(Request::Travel(Travel::Play(Some(12))));
                self.until(|user| user.tab().is_settled());
                self.user.request(Request::Travel(Travel::Pause));
                self.arrive();
                self.papers[self.tab].turns.insert(id, self.user.turn());
            }
            Action::Save => {
                self.saved[self.tab] = paper.clone();
                self.user.request(Request::Save(SaveKind::InPlace));
            }
            Action::Poll => self.until(|_| true),
            Action::Compare => self.compare(),
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn saved_and_recovered_files_equal_the_model(actions in prop::collection::vec(any_action(), 1..60)) {
        let mut trial = Trial::new();
        actions.into_iter().for_each(|action| trial.perform(action));
        trial.compare();

        trial.user = trial.user.restart();
        for action in [Action::Compare, Action::Save, Action::OtherTab, Action::Save, Action::Compare] {
            trial.perform(action);
        }
    }
}
