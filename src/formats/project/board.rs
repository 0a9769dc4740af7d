//! One board of a project, in the text format that suits it.

use super::records::{self, Spelling, Text};
use super::rule_files::{Carried, Gathered};
use crate::ecosystem::{Ecosystem, SpeciesTable};
use crate::error::{Error, Result};
use crate::formats::community::{macrocell, rle};
use crate::formats::decode::{Lines, MAX_FILE_BYTES};
use crate::formats::rule_finder::RuleFinder;
use crate::formats::{About, Symbols, ecosystem, grid};
use crate::geometry::Pos;
use crate::life::{Board, Edges, EdgesWish, Life, MAX_SIDE};
use crate::words::msg;
use crate::world::{Edit, Model, World};

/// Up to here a board is spelled out cell by cell, for people to read.
const SMALL_BOARD: u128 = 128 * 128;
const SMALL_PATTERN: u128 = 10_000;
/// What a board's text is called, which tells a fault in it from one in a rule file.
const SOURCE: &str = "lines";

pub fn record(world: &World, rule_files: &mut Gathered) -> Result<Box<records::Board>> {
    let mut text = Vec::new();
    let mut record = records::Board {
        format: Spelling::Ecosystem,
        rule: None,
        edges: None,
        species: Text::default(),
        rule_file: world.rule().and_then(|rule| rule_files.number_of(rule)),
        lines: Text::default(),
    };
    match world.model() {
        Model::Ecosystem(cells) => {
            record.species = Text::of(cells.table().list().iter().map(|species| &species.name));
            ecosystem::write(&mut text, cells)?;
        }
        Model::Life(life) => {
            record.format = spelling_of(life)?;
            match record.format {
                Spelling::Rle => rle::write(&mut text, life, 0, &About::default())?,
                Spelling::Mc => macrocell::write(&mut text, life, 0, &About::default())?,
                _ => {
                    record.rule = Some(life.rule().to_string());
                    record.edges = Some(match life.edges() {
                        plain @ (Edges::Dead | Edges::Wrap) => plain.name().into(),
                        _ => life.surface().to_string(),
                    });
                    grid::write(&mut text, &life.to_board()?, Symbols::DIGITS, true)?;
                }
            }
        }
    }
    record.lines = Text(String::from_utf8(text).expect("the formats write text"));
    Ok(Box::new(record))
}

fn spelling_of(life: &Life) -> Result<Spelling> {
    if life.area().is_some() {
        return Ok(if life.rule().states() > 2 || is_sparse(&life.to_board()?) {
            Spelling::Rle
        } else {
            Spelling::Grid
        });
    }
    Ok(if life.population() <= SMALL_PATTERN { Spelling::Rle } else { Spelling::Mc })
}

/// Rows are many times faster to write and read, so runs have to be several times shorter to be
/// worth it.
fn is_sparse(board: &Board) -> bool {
    let size = board.size();
    let runs: u128 =
        board.words().iter().map(|word| u128::from((word & !(word << 1)).count_ones())).sum();
    // Runs are read into a tree, which a long and thin board with many of them would overfill.
    let suits_a_tree = size.width.max(size.height) <= MAX_SIDE || runs <= SMALL_PATTERN;
    size.cells() > SMALL_BOARD && runs * 16 < size.cells() && suits_a_tree
}

pub fn world(record: records::Board, turn: u64, rule_files: &Carried) -> Result<World> {
    let rules = rule_files.finder(record.rule_file)?;
    let mut world = read_lines(record.format, record.lines, &rules)?;
    if let Some(cells) = world.ecosystem() {
        world = World::of_ecosystem(with_species_in_order(cells, &record.species)?);
    }
    if let Some(edges) = record.edges {
        let area = world
            .edges()
            .and(world.area())
            .ok_or_else(|| Error::Invalid(msg!("project-misplaced-edges")))?;
        let EdgesWish { edges, size } = EdgesWish::read(&edges)?;
        if edges.is_endless() || size.is_some_and(|size| size != area.size()) {
            return Err(Error::Invalid(msg!("project-misplaced-edges")));
        }
        world.apply(&Edit::Reshape { edges, size: area.size(), offset: Pos::default() })?;
    }
    if let Some(rule) = record.rule {
        world.apply(&Edit::Rule(rules.rule(&rule)?))?;
    }
    world.set_turn(turn);
    Ok(world)
}

fn read_lines(spelling: Spelling, text: Text, rules: &RuleFinder) -> Result<World> {
    let read = |lines: &mut Lines| match spelling {
        Spelling::Ecosystem => ecosystem::read(lines),
        Spelling::Grid => grid::read(lines),
        Spelling::Rle => rle::read(lines, rules),
        Spelling::Mc => macrocell::read(lines, rules),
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

/// The text alone gives only the species that have a cell, in the order of their first cells.
fn with_species_in_order(cells: &Ecosystem, names: &Text) -> Result<Ecosystem> {
    let mut table = SpeciesTable::default();
    for name in names.0.lines() {
        table.check_new_name(name)?;
        table.intern(name)?;
    }
    let ids = cells
        .table()
        .list()
        .iter()
        .map(|species| table.intern(&species.name))
        .collect::<Result<Vec<_>>>()?;
    let species = cells.species().iter().map(|&id| ids[usize::from(id)]).collect();
    Ok(Ecosystem::from_cells(cells.size().width as usize, table, species, cells.lives().to_vec()))
}
