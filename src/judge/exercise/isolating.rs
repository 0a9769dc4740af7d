//! The inputs that each put one skill to the test, and as few others as may be.
//!
//! They come from the exercise's seed, and are as legal as any other input. Where the exercise
//! allows only other sizes, they take the nearest.

use super::dice::Dice;
use super::draft::{DraftBoard, DraftCell, InputDraft};
use super::ecosystem_boards::flickering;
use super::{Exercise, TestInput};
use crate::life::Rule;
use crate::timeline::BoardSelection;
use crate::world::ModelKind;

/// No name has a digit or is a likely word of a prompt, so an output can be read in any layout. They
/// differ in their first letters, for a program that compares no more.
const ANIMALS: [&str; 5] = ["gos", "bou", "mona", "lleo", "ruc"];
const LOOKALIKES: [&str; 5] = ["gos", "gosa", "Gos", "gat", "rat"];
/// These leave eight digits of a column for the life.
const LETTERS: [&str; 5] = ["q", "w", "z", "k", "j"];
/// Between them, these rules change each of the three numbers in both directions.
const OTHER_RULES: [[u8; 3]; 3] = [[2, 1, 4], [4, 3, 5], [3, 0, 2]];
/// How many boards are drawn for one input. A board is illegal if its run is too long.
const MAX_ATTEMPTS: usize = 24;
/// A margin always leaves a side this many cells to fill.
const LEAST_FILLED_SIDE: usize = 3;
/// A cell on the edge has no rival, even diagonally, if the rim is this wide.
const SEAL: usize = 2;
/// The life of an ecosystem's margin.
const CALM_LIFE: u32 = 50;

/// What an input is meant to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Turn,
    Edges,
    /// An ecosystem's species, or the numbers of Life's rule.
    Rule,
    Stop,
    Extremes,
}

/// How the cells inside a board's margin are drawn.
#[derive(Clone, Copy)]
enum Filling {
    /// Life, with this percentage of live cells.
    Soup(usize),
    /// Each cell's eight neighbours are of other species. The lives are up to this.
    Rivals([&'static str; 5], usize),
    /// Random species among the first so many, so that some neighbours are of one species.
    Patches([&'static str; 5], usize),
    /// One species with one life.
    Calm,
}

#[derive(Clone, Copy)]
struct Recipe {
    size: (usize, usize),
    /// The width of the rim in which nothing happens in the first turn.
    margin: usize,
    filling: Filling,
    /// The turns and the rule, for an exercise that varies them.
    turns: u64,
    rule: Option<[u8; 3]>,
}

fn recipe(size: (usize, usize), margin: usize, filling: Filling) -> Recipe {
    Recipe { size, margin, filling, turns: 2, rule: None }
}

fn ecosystem_recipes(focus: Focus) -> Vec<Recipe> {
    use Filling::{Calm, Patches, Rivals};
    let rivals = |size, margin, most| recipe(size, margin, Rivals(ANIMALS, most));
    match focus {
        Focus::Turn => vec![rivals((8, 8), 2, 99), rivals((7, 7), 0, 999)],
        Focus::Edges => [(5, 4), (3, 5), (4, 1), (1, 4)].map(|size| rivals(size, 0, 999)).into(),
        Focus::Rule => [Patches(ANIMALS, 2), Patches(LOOKALIKES, 5)]
            .map(|patches| recipe((9, 9), 0, patches))
            .into(),
        Focus::Stop => {
            vec![recipe((3, 3), 0, Calm), rivals((7, 7), SEAL, 99_999), rivals((8, 8), SEAL, 99)]
        }
        Focus::Extremes => vec![
            recipe((6, 6), 0, Rivals(LETTERS, 99_999_999)),
            rivals((70, 5), 0, 9),
            rivals((5, 70), 0, 9),
        ],
    }
}

fn life_recipes(focus: Focus, boards: BoardSelection) -> Vec<Recipe> {
    let soup = |size, margin, percent| recipe(size, margin, Filling::Soup(percent));
    // One turn shows a rule best, but a program that runs a turn too few then shows nothing.
    let turns = if boards == BoardSelection::All { [3; 4] } else { [1, 1, 1, 2] };
    match focus {
        Focus::Turn => std::iter::zip([45, 75, 25, 40], turns)
            .map(|(percent, turns)| Recipe { turns, ..soup((13, 13), 2, percent) })
            .collect(),
        Focus::Edges => {
            vec![
                soup((9, 7), 0, 45),
                soup((6, 10), 0, 55),
                soup((8, 8), 0, 35),
                soup((6, 1), 0, 80),
            ]
        }
        Focus::Rule => {
            OTHER_RULES.map(|rule| Recipe { rule: Some(rule), ..soup((13, 13), 2, 45) }).into()
        }
        Focus::Stop => [2, 4].map(|turns| Recipe { turns, ..soup((13, 13), 4, 50) }).into(),
        Focus::Extremes => {
            // Before a result is shown, a fault at the edges has had several turns to spread.
            let breadth = if boards == BoardSelection::All { 7 } else { 13 };
            vec![soup((70, breadth), 0, 35), soup((breadth, 70), 0, 35)]
        }
    }
}

impl Recipe {
    /// An ecosystem that `is_sealed` has a rim of one species, which stays as it is in every turn.
    fn board(
        self,
        (width, height): (usize, usize),
        is_sealed: bool,
        dice: &mut Dice,
    ) -> DraftBoard {
        let margin = if is_sealed { SEAL } else { self.margin };
        let margin = margin.min(width.min(height).saturating_sub(LEAST_FILLED_SIDE) / 2);
        DraftBoard::from_fn(width, height, |x, y| {
            let depth = x.min(width - 1 - x).min(y).min(height - 1 - y);
            let rival = (x + 2 * y) % ANIMALS.len();
            let (species, value) = match self.filling {
                Filling::Soup(percent) => {
                    return DraftCell::of_life(depth >= margin && dice.chance(percent));
                }
                Filling::Calm => (ANIMALS[0], CALM_LIFE),
                Filling::Rivals(names, _) | Filling::Patches(names, _)
                    if depth < margin && is_sealed =>
                {
                    (names[0], CALM_LIFE)
                }
                Filling::Rivals(names, _) if depth < margin => (names[rival], CALM_LIFE),
                Filling::Rivals(names, most) => (names[rival], dice.within(0..=most) as u32),
                // Some programs notice a change only if it reaches a corner.
                Filling::Patches(names, _) if depth == 0 => {
                    (names[rival], dice.within(0..=999) as u32)
                }
                Filling::Patches(names, count) => {
                    (dice.pick(&names[..count]), dice.within(0..=999) as u32)
                }
            };
            DraftCell { species: species.into(), value }
        })
    }
}

impl Exercise {
    /// Makes the inputs with this `focus`. An input is left out if no legal board is found for it.
    pub fn isolating_inputs(&self, focus: Focus) -> Vec<TestInput> {
        let recipes = match self.kind() {
            ModelKind::Ecosystem => ecosystem_recipes(focus),
            ModelKind::Life if focus == Focus::Rule && !self.varies_rule => Vec::new(),
            ModelKind::Life => life_recipes(focus, self.boards),
        };
        // The last stream belongs to the telling boards, and the first ones to the tests.
        let mut dice = Dice::for_input(self.seed, usize::MAX - 1 - focus as usize);
        let drawn =
            recipes.into_iter().filter_map(|recipe| self.isolating_input(recipe, focus, &mut dice));
        let flickering = if focus == Focus::Stop { self.flickering_input() } else { None };
        flickering.into_iter().chain(drawn).collect()
    }

    /// Makes an input that has period 2, if the rule allows that.
    fn flickering_input(&self) -> Option<TestInput> {
        let rule = self.ecosystem_rule().filter(|rule| rule.can_cycle())?;
        let cases = vec![flickering(self.shapes.nearest((4, 4)), rule, CALM_LIFE)];
        let turns = if self.varies_turns { Some(3) } else { self.turns };
        self.legal_input(InputDraft { cases, rule: self.rule, turns, tenths_alive: None })
    }

    fn isolating_input(&self, recipe: Recipe, focus: Focus, dice: &mut Dice) -> Option<TestInput> {
        let rule = recipe.rule.and_then(|numbers| Rule::from_xyz(numbers).ok());
        let turns = if self.varies_turns { Some(recipe.turns) } else { self.turns };
        let is_about_whole_runs =
            focus == Focus::Stop || focus != Focus::Edges && self.boards != BoardSelection::All;
        let is_sealed = self.kind() == ModelKind::Ecosystem && is_about_whole_runs;
        (0..MAX_ATTEMPTS).find_map(|attempt| {
            // Later boards are smaller, and so have shorter runs.
            let (width, height) = recipe.size;
            let shrunk = |side: usize| side - side * (attempt / 2) / MAX_ATTEMPTS * 3 / 2;
            let size = self.shapes.nearest((shrunk(width), shrunk(height)));
            let cases = vec![recipe.board(size, is_sealed, dice)];
            let rule = rule.unwrap_or(self.rule);
            self.legal_input(InputDraft { cases, rule, turns, tenths_alive: None })
        })
    }
}
