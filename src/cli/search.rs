//! `vivarium search`: a board before a board, or an object in a box.

use std::process::ExitCode;

use serde::Serialize;

use super::args::{
    InputArgs, ObjectFlags, ReadFlags, RuleFlags, SearchArgs, SearchFlags, WithFlag,
};
use super::console::{Console, file_path, json_line};
use crate::error::{Error, OrWriteError, Result};
use crate::formats::{Case, Format, Loss, WorldFile};
use crate::geometry::Pos;
use crate::life::{Edges, Life, Plane};
use crate::search::{
    AncestorSearch, DEFAULT_TIME_LIMIT, Goal, Motion, ObjectSearch, Proof, Search, SearchResult,
    searchable,
};
use crate::timeline::Replay;
use crate::words::msg;
use crate::world::{ModelKind, World};

/// The JSON of `search`.
#[derive(Default, Serialize)]
struct SearchRecord {
    result: &'static str,
    board: Option<String>,
    /// With the result `none`, what has been ruled out.
    proof: Option<&'static str>,
    margin: Option<u64>,
    /// The cells that already cannot be had, each as its x, its y and its state.
    cells: Option<Vec<[i64; 3]>>,
}

impl SearchRecord {
    fn of(result: &SearchResult) -> Self {
        let none = |proof| Self { result: "none", proof: Some(proof), ..Self::default() };
        match result {
            SearchResult::Found(_) => Self { result: "found", ..Self::default() },
            SearchResult::Unknown => Self { result: "unknown", ..Self::default() },
            SearchResult::None(Proof::Exhausted) => none("size"),
            &SearchResult::None(Proof::Margin(margin)) => {
                Self { margin: Some(margin), ..none("margin") }
            }
            SearchResult::None(Proof::Cells(impossible)) => {
                let cells =
                    impossible.cells.iter().map(|&(at, is_alive)| [at.x, at.y, is_alive.into()]);
                let proof = if impossible.turns == 1 { "garden_of_eden" } else { "no_ancestor" };
                Self { cells: Some(cells.collect()), ..none(proof) }
            }
        }
    }
}

impl SearchArgs {
    pub fn run(self, console: &Console) -> Result<ExitCode> {
        match self {
            Self::Before { input, turns, margin, common } => {
                common.output.refuse_csv_over_input(&input)?;
                let (case, format) = only_case(console, &input)?;
                let search = AncestorSearch {
                    turns,
                    margin,
                    ..AncestorSearch::parent_of(case.world.clone())
                };
                common.search(console, Goal::Ancestor(search), WorldFile::new(format, vec![case]))
            }
            Self::Still { object, with } => object.search(console, Motion::STILL, with),
            Self::Oscillator { object, period, with } => {
                object.search(console, Motion { period, shift: Pos::default() }, with)
            }
            Self::Spaceship { object, period, moves, with } => {
                object.search(console, Motion::of_spaceship(period, moves)?, with)
            }
        }
    }
}

/// Reads the starting board of a file that has one case, and the file's format.
fn only_case(console: &Console, input: &InputArgs) -> Result<(Case, Format)> {
    let mut file = input.load(console)?;
    searchable(&file.cases[0].world)?;
    if file.cases.len() > 1 {
        return Err(Error::Invalid(msg!("search-one-case", cases = file.cases.len())));
    }
    let Case { world, log, symbols, .. } = file.cases.swap_remove(0);
    Ok((
        Case::with_symbols(Replay::new(world, &log.edits).into_world(), symbols),
        file.style.format,
    ))
}

impl ObjectFlags {
    fn search(self, console: &Console, motion: Motion, with: WithFlag) -> Result<ExitCode> {
        let Self { size, symmetry, rule, rule_path, common } = self;
        let rule_flags = RuleFlags { rule, rule_path, edges: None };
        let has_pins = with.path.is_some();
        let file = if has_pins {
            let reading = ReadFlags { rule_flags, ..ReadFlags::default() };
            let (case, _) = only_case(console, &InputArgs { file: with.path, reading })?;
            WorldFile::new(Format::Rle, vec![case])
        } else {
            let empty = World::from_life(Life::open(Plane::default()));
            let mut file = WorldFile::new(Format::Rle, vec![Case::of(empty)]);
            rule_flags.resolve(ModelKind::Life)?.apply(&mut file, None)?;
            console.note_all(&file.remarks);
            file
        };
        let given = searchable(&file.cases[0].world)?;
        let mut search =
            ObjectSearch { rule: given.rule(), size, motion, symmetry, pins: Vec::new() };
        if has_pins {
            search.pin_in_middle(given)?;
        }
        common.search(console, Goal::Object(search), file)
    }
}

impl SearchFlags {
    /// Runs the search and prints its result. A find takes the place of the one world in `file`.
    fn search(&self, console: &Console, goal: Goal, mut file: WorldFile) -> Result<ExitCode> {
        let format = self.output.format(&file)?;
        if self.json && format.is_export() {
            return Err(Error::Invalid(msg!("search-json-needs-text", format = format.name())));
        }
        let time_limit = self.time_limit.unwrap_or(DEFAULT_TIME_LIMIT);
        let search = Search { goal, seed: self.seed, time_limit };
        let result = search.run(&console.progress)?;
        let mut record = SearchRecord::of(&result);
        let SearchResult::Found(mut world) = result else {
            let report =
                if self.json { json_line(&record)? } else { words(console, &search, &result) };
            console.print_verdict(&report)?;
            return Ok(ExitCode::FAILURE);
        };
        if format.losses_of(&world).iter().any(|loss| matches!(loss, Loss::Edges(Edges::Open))) {
            search.goal.within_edges(&mut world)?;
        }
        file.cases[0].world = world;
        if !self.json {
            self.output.save(console, file, |_| true)?;
            return Ok(ExitCode::SUCCESS);
        }
        let mut text = Vec::new();
        console.note_all(&self.output.write(console, file, format, |_| true, &mut text)?);
        if let Some(path) = file_path(self.output.path.as_deref()) {
            console.output(Some(path), |out| out.write_all(&text).or_write_error())?;
        }
        record.board = Some(String::from_utf8_lossy(&text).into_owned());
        console.print(json_line(&record)?)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Words a result that is no find, and draws any cells that are to blame.
fn words(console: &Console, search: &Search, result: &SearchResult) -> String {
    let mut text = console.language.sentence(search.describe(result)) + "\n";
    if let SearchResult::None(Proof::Cells(impossible)) = result {
        let (x, y) = (impossible.bounds().left, impossible.bounds().top);
        text += &console.language.sentence(msg!(
            "search-cells-key",
            x = x.to_string(),
            y = y.to_string()
        ));
        text.extend(impossible.rows().into_iter().map(|row| format!("\n{row}")));
        text.push('\n');
    }
    text
}
