//! Checks what the user has described, and completes it from the sample.

use super::draft::InputDraft;
use super::input_format::{InputFormat, RowLayout};
use super::sample::{ExerciseSample, MAX_SAMPLE_WORK};
use super::shapes::{Shapes, Sides};
use super::spec::{ExerciseSpec, MAX_INPUTS};
use super::template::Placeholder;
use super::{Exercise, MAX_BOARDS, SAMPLE_TURNS, TestInput, WorldSpec};
use crate::ecosystem::EcosystemRule;
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::life::{Edges, Rule};
use crate::support::progress::Progress;
use crate::timeline::BoardSelection;
use crate::words::{Message, Value, msg};
use crate::world::{ModelKind, ModelRule, ecosystem_wraps};

impl ExerciseSpec {
    /// Refuses a way of driving the program that could not work, whatever the sample.
    pub fn check_way(&self) -> Result<()> {
        let way = &self.way;
        let problem = match (way.names_the_board(), way.asks_for_a_random_world()) {
            (true, true) => msg!("template-random-with-board", blank = "{probability}"),
            (_, true)
                if way.first_of(&Placeholder::SIZE).is_none()
                    && self.sides.is_none_or(|sides| sides.least < sides.most) =>
            {
                msg!("template-random-without-size", blank = "{rows}")
            }
            _ => return Ok(()),
        };
        Err(Error::Invalid(problem))
    }
}

impl Exercise {
    /// Reads the sample of `spec`, and refuses a `spec` that contradicts itself.
    pub fn new(spec: &ExerciseSpec, progress: &Progress) -> Result<Self> {
        spec.check_way()?;
        let way = &spec.way;
        let has = |placeholder| way.has(placeholder);
        let mut exercise = Self {
            world_spec: WorldSpec::Ecosystem { rule: EcosystemRule::JUDGE, wraps: false },
            input_format: InputFormat::Standard(Format::Ecosystem),
            shapes: Shapes::new(Sides::ANY, false),
            has_chosen_sides: spec.sides.is_some(),
            has_several_cases: way.first_of(&Placeholder::SIZE).is_none()
                && way.first_of(&Placeholder::LIVE_CELLS).is_none(),
            has_chosen_edges: spec.edges.is_some(),
            needs_a_live_cell: false,
            sample: None,
            unframed: None,
            way: way.clone(),
            rule: Rule::default(),
            varies_rule: spec.rule.is_none() && Placeholder::RULE.into_iter().all(has),
            turns: spec.turns,
            varies_turns: spec.turns.is_none() && has(Placeholder::Turns),
            boards: spec.boards,
            bare: spec.bare,
            count: spec.count.min(MAX_INPUTS) as usize,
            seed: spec.seed,
            remarks: Vec::new(),
        };
        // Nobody can know beforehand when a random world repeats, so only its start is due.
        if way.asks_for_a_random_world() && spec.turns.is_none() && !exercise.varies_turns {
            exercise.turns = Some(0);
            exercise.boards = BoardSelection::All;
            exercise.way.is_endless = true;
        }
        let sample = ExerciseSample::load(spec, progress)?;
        match &sample {
            Some(sample) => exercise.adopt_format(sample)?,
            None if way.first_of(&Placeholder::LIVE_CELLS).is_some() => {
                exercise.world_spec = WorldSpec::Life { edges: spec.edges.unwrap_or(Edges::Dead) };
                exercise.input_format = InputFormat::Rows(RowLayout::PLAIN);
            }
            None => {}
        }
        exercise.adopt_rule(spec)?;
        exercise.choose_shapes(spec, sample.as_ref().is_some_and(|sample| sample.needs_squares));
        if let Some(problem) = exercise.contradiction(spec) {
            return Err(Error::Invalid(problem));
        }
        exercise.remarks.extend(exercise.lack_of_a_board());
        if let Some(sample) = sample {
            // Many a sample has an empty margin, and is no world of the practical.
            let is_only_detected = spec.from.is_none() && spec.like.is_own();
            if exercise.is_framed()
                && is_only_detected
                && way.first_of(&Placeholder::RULE).is_none()
            {
                let unframed = ExerciseSpec { from: Some(Format::Grid), ..spec.clone() };
                exercise.unframed = Self::new(&unframed, progress).ok().map(Box::new);
            }
            exercise.adopt_as_input(sample, spec)?;
        }
        if exercise.sample.is_none() && spec.count == 0 {
            return Err(Error::Invalid(msg!("exercise-no-inputs")));
        }
        Ok(exercise)
    }

    /// Takes the model, the format and the rule from `sample`.
    fn adopt_format(&mut self, sample: &ExerciseSample) -> Result<()> {
        let of_one_board = [&Placeholder::SIZE[..], &Placeholder::LIVE_CELLS].concat();
        if let Some(blank) = self.way.first_of(&of_one_board)
            && sample.cases.len() > 1
        {
            return Err(Error::Invalid(msg!("template-size-of-several", blank)));
        }
        self.has_several_cases &= sample.allows_several_cases;
        self.world_spec = sample.world_spec;
        self.input_format = sample.input_format.clone();
        self.rule = sample.rule.unwrap_or_default();
        self.remarks.extend(sample.remarks.iter().cloned());
        Ok(())
    }

    /// Takes the rule and the edges that the user has chosen, and refuses those of the other model.
    fn adopt_rule(&mut self, spec: &ExerciseSpec) -> Result<()> {
        match (&mut self.world_spec, spec.rule) {
            (WorldSpec::Life { .. }, None) => {}
            (WorldSpec::Life { .. }, Some(chosen)) => {
                self.rule = chosen.for_life()?;
                self.remarks.splice(..0, self.rule.order_hint());
            }
            (WorldSpec::Ecosystem { .. }, Some(ModelRule::Life(rule))) => {
                return Err(Error::Invalid(msg!(
                    "exercise-rule-needs-life",
                    rule = rule.short_name()
                )));
            }
            (WorldSpec::Ecosystem { rule, wraps }, chosen) => {
                *rule = chosen.map_or(Ok(*rule), ModelRule::for_ecosystem)?;
                *wraps = spec.edges.map_or(Ok(*wraps), ecosystem_wraps)?;
            }
        }
        Ok(())
    }

    fn choose_shapes(&mut self, spec: &ExerciseSpec, sample_needs_squares: bool) {
        let is_square = self.is_told_squares(spec) || sample_needs_squares;
        let is_like_the_practical = is_square && self.kind() == ModelKind::Life;
        let usual = if is_like_the_practical { Sides::PRACTICAL } else { Sides::ANY };
        self.shapes = Shapes::new(spec.sides.unwrap_or(usual), is_square);
        self.has_chosen_sides |= sample_needs_squares;
    }

    /// Whether the user asks for squares, or tells the program only one side.
    fn is_told_squares(&self, spec: &ExerciseSpec) -> bool {
        spec.is_square || self.way.has(Placeholder::Rows) != self.way.has(Placeholder::Columns)
    }

    /// Makes the sample the first input, unless it is no board that the user's flags allow.
    fn adopt_as_input(&mut self, sample: ExerciseSample, spec: &ExerciseSpec) -> Result<()> {
        let told = Shapes::new(spec.sides.unwrap_or(Sides::ANY), self.is_told_squares(spec));
        let is_allowed = sample.cases.iter().all(|case| told.allows(case.sides()));
        if !is_allowed || self.way.asks_for_a_random_world() {
            return Ok(());
        }
        let turns = if self.varies_turns { Some(SAMPLE_TURNS) } else { self.turns };
        let draft = InputDraft { cases: sample.cases, rule: self.rule, turns, tenths_alive: None };
        let Some(input) = self.input_from(draft, MAX_SAMPLE_WORK)? else {
            return Err(Error::Limit(msg!("sample-too-much-work", limit = MAX_SAMPLE_WORK)));
        };
        // The program gets the sample's own text, and not our imitation of it.
        self.sample = Some(TestInput { text: sample.text, ..input });
        Ok(())
    }

    /// Says that the templates never give the board, if so. A Life program may yet find it in a file
    /// that its source names.
    fn lack_of_a_board(&self) -> Option<Message> {
        let way = &self.way;
        let is_lacking =
            way.typed.is_some() && !way.names_the_board() && !way.asks_for_a_random_world();
        let blanks = Value::any_of(Placeholder::BOARD.map(Placeholder::name));
        is_lacking.then(|| msg!("template-without-board", blanks))
    }

    /// Says how the rule, the edges, the turns or the templates do not suit the model or each other.
    fn contradiction(&self, spec: &ExerciseSpec) -> Option<Message> {
        let rule_placeholder = self.way.first_of(&Placeholder::RULE);
        if !spec.like.is_own() && (spec.from.is_some() || spec.alive.is_some()) {
            return Some(msg!("exercise-reading-without-sample"));
        }
        Some(match self.world_spec {
            WorldSpec::Ecosystem { .. } => {
                match rule_placeholder.or(self.way.first_of(&Placeholder::LIVE_CELLS)) {
                    Some(blank) => msg!("template-needs-life", blank),
                    None if self.way.is_endless => msg!("exercise-endless-needs-life"),
                    None => return self.lack_of_a_board(),
                }
            }
            WorldSpec::Life { edges } => match rule_placeholder {
                _ if !matches!(edges, Edges::Dead | Edges::Wrap) => msg!("sample-needs-edges"),
                _ if !self.rule.is_two_state_table() => {
                    msg!("check-needs-plain-rule", rule = self.rule.short_name())
                }
                Some(blank) if self.rule.as_xyz().is_none() => {
                    msg!("template-needs-xyz", blank, rule = self.rule.to_string())
                }
                _ if self.boards != BoardSelection::Cycle && self.turns >= Some(MAX_BOARDS) => {
                    msg!("exercise-too-many-turns", boards = MAX_BOARDS, turns = MAX_BOARDS - 1)
                }
                _ => return None,
            },
        })
    }
}
