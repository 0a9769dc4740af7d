//! Writes and reads one board of a project, in the text format that suits the board.

use super::records::{self, BoardFormat, JoinedLines};
use super::rule_files::{ProjectRuleFiles, RuleFileNumbers};
use crate::ecosystem::{Ecosystem, EcosystemRule, SpeciesTable};
use crate::error::{Error, Result};
use crate::formats::community::{macrocell, rle};
use crate::formats::limits::MAX_FILE_BYTES;
use crate::formats::lines::Lines;
use crate::formats::rule_finder::RuleFinder;
use crate::formats::{About, Symbols, ecosystem, grid};
use crate::geometry::Pos;
use crate::life::{Board, Edges, Life, MAX_SIDE, RequestedEdges};
use crate::words::msg;
use crate::world::{Edit, Model, ModelKind, World};

/// A board of up to this many cells is spelled out cell by cell, for people to read.
const SMALL_BOARD: u128 = 128 * 128;
/// A pattern of up to this many live cells is written as RLE, and a larger one as macrocell.
const SMALL_PATTERN: u128 = 10_000;
/// The file name that errors in a board's text carry, which tells them from errors in a rule file.
const SOURCE: &str = "lines";

/// Makes the record of a board, without its turn. The board's rule file, if it has one, is added to
/// `rule_files`.
pub fn record(world: &World, rule_files: &mut RuleFileNumbers) -> Result<Box<records::Board>> {
    let mut text = Vec::new();
    let mut record = records::Board {
        format: BoardFormat::Ecosystem,
        rule: None,
        edges: None,
        species: JoinedLines::default(),
        rule_file: world.rule().and_then(|rule| rule_files.number_of(rule)),
        lines: JoinedLines::default(),
    };
    match world.model() {
        Model::Ecosystem(cells) => {
            record.species =
                JoinedLines::of(cells.table().list().iter().map(|species| &species.name));
            if !cells.is_the_judges() {
                record.rule = Some(cells.rule().to_string());
                record.edges = Some(world.edges().name().into());
            }
            ecosystem::write(&mut text, cells)?;
        }
        Model::Life(life) if life.area().is_none() && life.population() > SMALL_PATTERN => {
            record.format = BoardFormat::Mc;
            macrocell::write(&mut text, life, 0, &About::default())?;
        }
        Model::Life(life) if suits_rle(life)? => {
            record.format = BoardFormat::Rle;
            rle::write(&mut text, life, 0, &About::default())?;
        }
        Model::Life(life) => {
            record.format = BoardFormat::Grid;
            record.rule = Some(life.rule().to_string());
            record.edges = Some(match life.edges() {
                plain @ (Edges::Dead | Edges::Wrap) => plain.name().into(),
                _ => life.surface().to_string(),
            });
            grid::write(&mut text, &life.to_board()?, Symbols::DIGITS, true)?;
        }
    }
    record.lines = JoinedLines(String::from_utf8(text).expect("the formats write text"));
    Ok(Box::new(record))
}

fn suits_rle(life: &Life) -> Result<bool> {
    Ok(life.area().is_none() || life.rule().states() > 2 || is_sparse(&life.to_board()?))
}

/// Whether a board is better written as runs. Rows are many times faster to write and read, so runs
/// have to be several times shorter.
fn is_sparse(board: &Board) -> bool {
    let size = board.size();
    let runs: u128 =
        board.words().iter().map(|word| u128::from((word & !(word << 1)).count_ones())).sum();
    // Runs are read into a tree, which a long and thin board with many of them would overfill.
    let suits_a_tree = size.width.max(size.height) <= MAX_SIDE || runs <= SMALL_PATTERN;
    size.cell_count() > SMALL_BOARD && runs * 16 < size.cell_count() && suits_a_tree
}

/// Rebuilds a world at `turn` from its record. The record's edges and rule, where given, replace
/// those of the board's text.
pub fn world(record: records::Board, turn: u64, rule_files: &ProjectRuleFiles) -> Result<World> {
    let rules = rule_files.finder(record.rule_file)?;
    let read = read_lines(record.format, record.lines, &rules)?;
    let mut world = match read.model() {
        Model::Ecosystem(cells) => {
            World::from_ecosystem(with_species_in_order(cells, &record.species)?)
        }
        Model::Life(_) => read,
    };
    if let Some(edges) = record.edges {
        let misplaced = || Error::Invalid(msg!("project-misplaced-edges"));
        let area = world.bounded_area().ok_or_else(misplaced)?;
        let RequestedEdges { edges, size } = RequestedEdges::read(&edges)?;
        if edges.is_endless() || size.is_some_and(|size| size != area.size()) {
            return Err(misplaced());
        }
        world.apply(&Edit::Reshape { edges, size: area.size(), offset: Pos::default() })?;
    }
    if let Some(rule) = record.rule {
        world.apply(&match world.kind() {
            ModelKind::Life => Edit::Rule(rules.rule(&rule)?),
            ModelKind::Ecosystem => Edit::EcosystemRule(EcosystemRule::read(&rule)?),
        })?;
    }
    world.set_turn(turn);
    Ok(world)
}

/// Reads a record's text, which must hold exactly one board.
fn read_lines(spelling: BoardFormat, text: JoinedLines, rules: &RuleFinder) -> Result<World> {
    let read = |lines: &mut Lines| match spelling {
        BoardFormat::Ecosystem => ecosystem::read(lines),
        BoardFormat::Grid => grid::read(lines),
        BoardFormat::Rle => rle::read(lines, rules),
        BoardFormat::Mc => macrocell::read(lines, rules),
    };
    let file = Lines::new(SOURCE, text.0.as_bytes(), MAX_FILE_BYTES)
        .and_then(|mut lines| read(&mut lines));
    let file = file.map_err(|error| match error {
        Error::Syntax { file, line, problem, .. } if file == SOURCE => {
            Error::Invalid(msg!("project-in-board", line, problem))
        }
        other => other,
    })?;
    match <[_; 1]>::try_from(file.cases) {
        Ok([case]) => Ok(case.world),
        Err(cases) => Err(Error::Invalid(msg!("project-not-one-board", boards = cases.len()))),
    }
}

/// Gives the cells the species table that `names` lists. The text alone gives only the species that
/// have a cell, in the order of their first cells.
fn with_species_in_order(cells: &Ecosystem, names: &JoinedLines) -> Result<Ecosystem> {
    let mut table = SpeciesTable::default();
    for name in names.0.lines() {
        table.check_new_name(name)?;
        table.intern(name)?;
    }
    let in_text = cells.table().list().iter();
    let ids = in_text.map(|species| table.intern(&species.name)).collect::<Result<Vec<_>>>()?;
    let species = cells.species_ids().iter().map(|&id| ids[usize::from(id)]).collect();
    Ok(Ecosystem::from_cells(cells.size().width as usize, table, species, cells.lives().to_vec()))
}
