//! Golly's macrocell format: the quadtree itself, children first. Its leaves are 8 × 8 cells of two
//! states, or else 2 × 2 of any.

use std::io::Write;

use rustc_hash::FxHashMap;

use super::header::Header;
use super::{centred_cells, comments, follows_an_empty_line, rule_with_topology, would_not_open};
use crate::error::{Result, Written};
use crate::formats::decode::Lines;
use crate::formats::rule_finder::RuleFinder;
use crate::formats::{About, Format, WorldFile};
use crate::geometry::{Pos, pos};
use crate::life::Life;
use crate::life::layers::{MAX_LAYERS, layers_for};
use crate::life::pattern::{Stack, Tile, Trees, trees_of_quadrants, trees_of_tile};
use crate::life::tree::{self, Address, LEAF_LEVEL, Leaf, Tree};
use crate::life::{MAX_LEVEL, MAX_NODES, Pattern, Plane, out_of_reach, too_intricate};
use crate::support::text::quoted;
use crate::words::msg;

/// The corner of the root's south-east child lies here, and not at the origin.
const CENTRE: Pos = pos(0, 1);
const SMALL_LEVEL: u32 = 3;

type Small = [u8; 8];

/// What a line stands for. Two states, which make the largest files, take the least room.
enum Square {
    Small(Small),
    /// Below a leaf's level: the states of four cells, or the numbers of four lines.
    Fine([u32; 4], u32),
    Tree(Tree, u32),
    Layered(Box<Trees>, u32),
}

#[derive(Default)]
struct Squares {
    all: Vec<Square>,
    nodes: usize,
}

impl Squares {
    fn level(&self, number: usize) -> Option<u32> {
        Some(match self.all.get(number.checked_sub(1)?)? {
            Square::Small(_) => SMALL_LEVEL,
            Square::Fine(_, level) | Square::Tree(_, level) | Square::Layered(_, level) => *level,
        })
    }

    fn get(&self, number: usize) -> Option<&Square> {
        self.all.get(number.checked_sub(1)?)
    }

    /// Of a square below a leaf's level.
    fn paint(&self, number: usize, tile: &mut Tile, [x, y]: [usize; 2]) {
        match self.get(number) {
            Some(Square::Small(rows)) => (0..64).for_each(|cell| {
                tile[y + cell / 8][x + cell % 8] = (rows[cell / 8] >> (cell % 8)) & 1
            }),
            Some(&Square::Fine(states, 1)) => {
                (0..4).for_each(|cell| tile[y + cell / 2][x + cell % 2] = states[cell] as u8)
            }
            Some(&Square::Fine(parts, level)) => {
                self.paint_four(parts.map(|part| part as usize), level, tile, [x, y])
            }
            _ => {}
        }
    }

    fn paint_four(&self, four: [usize; 4], level: u32, tile: &mut Tile, [x, y]: [usize; 2]) {
        let half = 1 << (level - 1);
        (0..4).for_each(|part| {
            self.paint(four[part], tile, [x + part % 2 * half, y + part / 2 * half])
        });
    }

    /// Of a square of a leaf's level or above.
    fn trees(&self, number: usize) -> Trees {
        match self.get(number) {
            Some(Square::Layered(trees, _)) => (**trees).clone(),
            Some(Square::Tree(tree, _)) => {
                std::array::from_fn(|layer| tree.clone().filter(|_| layer == 0))
            }
            _ => Trees::default(),
        }
    }

    /// The four are 0, or lines of the level below.
    fn branch(&self, four: [usize; 4], level: u32) -> Square {
        let parts = four.map(|number| self.get(number));
        let has_states =
            parts.iter().any(|part| matches!(part, Some(Square::Fine(..) | Square::Layered(..))));
        match level {
            ..LEAF_LEVEL => Square::Fine(four.map(|number| number as u32), level),
            LEAF_LEVEL if has_states => {
                let mut tile = Tile::default();
                self.paint_four(four, level, &mut tile, [0, 0]);
                Square::Layered(Box::new(trees_of_tile(&tile, MAX_LAYERS)), level)
            }
            LEAF_LEVEL => {
                let smalls = parts
                    .map(|part| if let Some(Square::Small(rows)) = part { *rows } else { [0; 8] });
                Square::Tree(tree::leaf(join(smalls)), level)
            }
            _ if has_states => Square::Layered(
                Box::new(trees_of_quadrants(four.map(|part| self.trees(part)), level)),
                level,
            ),
            _ => {
                let trees = parts.map(|part| {
                    if let Some(Square::Tree(tree, _)) = part { tree.clone() } else { None }
                });
                Square::Tree(tree::branch(trees, level), level)
            }
        }
    }

    fn push(&mut self, square: Square) -> Result<()> {
        self.nodes += match &square {
            Square::Small(_) | Square::Fine(..) => 0,
            Square::Tree(..) => 1,
            Square::Layered(trees, _) => 1 + trees.iter().flatten().count(),
        };
        self.all.push(square);
        if self.nodes > MAX_NODES || self.all.len() > 4 * MAX_NODES {
            Err(too_intricate())
        } else {
            Ok(())
        }
    }

    /// The last line is the root.
    fn into_cells(self) -> Result<Pattern> {
        let root = self.all.len();
        let Some(level) = self.level(root) else { return Ok(Pattern::default()) };
        let trees = if level < LEAF_LEVEL {
            let mut tile = Tile::default();
            self.paint(root, &mut tile, [8 - (1 << (level - 1)); 2]);
            trees_of_tile(&tile, MAX_LAYERS)
        } else {
            self.trees(root)
        };
        drop(self);
        trees.into_iter().map(|root| layer_of(root, level.max(LEAF_LEVEL))).collect()
    }
}

fn join(four: [Small; 4]) -> Leaf {
    std::array::from_fn(|y| {
        u16::from_le_bytes([four[y / 8 * 2][y % 8], four[y / 8 * 2 + 1][y % 8]])
    })
}

pub fn read(lines: &mut Lines, rules: &RuleFinder) -> Result<WorldFile> {
    let (mut header, mut squares) = (Header::new(rules.usual), Squares::default());
    let mut last_content = None;
    let mut is_history = false;
    while !is_history && lines.advance_to_content()? {
        let line = lines.text().trim();
        let previous = last_content.replace(lines.number());
        match line.strip_prefix('#') {
            Some(_) if header.read_commented_rule(lines)? => {}
            None if line.starts_with("[M2]") => {
                is_history = previous.is_some_and(|last| follows_an_empty_line(lines, last))
            }
            None => {
                let square = match line.starts_with(['.', '*', '$']) {
                    true => Square::Small(read_small(lines, line)?),
                    false => read_numbers(lines, line, &squares, &mut header)?,
                };
                squares.push(square).map_err(|error| lines.error(error))?;
            }
            Some(rest) if rest.starts_with("FRAME") => {
                return Err(lines.error(msg!("macrocell-timeline")));
            }
            Some(rest) if rest.starts_with('R') => header.set_rule(lines, &rest[1..], rules)?,
            Some(rest) if rest.starts_with('G') => header.set_turn(lines, &rest[1..])?,
            Some(comment) => header.comments.add_hashed(lines, comment)?,
        }
    }
    let cells = squares.into_cells().map_err(|error| lines.error(error))?;
    Ok(WorldFile { is_history, ..header.into_file(lines, Format::Macrocell, cells)? })
}

fn layer_of(root: Tree, level: u32) -> Result<Plane> {
    if level == LEAF_LEVEL {
        return Plane::from_tree(tree::branch([None, None, None, root], level + 1), level + 1)?
            .moved(CENTRE - pos(8, 8));
    }
    let (root, level) = Plane::nudged_tree(root, level, CENTRE)?;
    Plane::from_tree(root, level)
}

/// The roots that a file holds, and their level. They may reach a row further than the plane does.
fn roots_of(cells: &Pattern) -> Result<(Trees, u32)> {
    let (roots, level) = cells.roots();
    let mut nudged = Vec::new();
    for (root, layer) in roots.into_iter().zip(cells.layers()) {
        let (root, level) = Plane::nudged_tree(root, level, -CENTRE)?;
        if !layer.is_far_within_limit() {
            layer_of(root.clone(), level)?;
        }
        nudged.push((root, level));
    }
    let level = nudged.first().map_or(level, |&(_, level)| level);
    Ok((
        std::array::from_fn(|layer| {
            nudged.get(layer).and_then(|(root, own)| tree::padded(root.clone(), *own, level))
        }),
        level,
    ))
}

fn read_small(lines: &Lines, line: &str) -> Result<Small> {
    let (mut rows, mut x, mut y) = ([0; 8], 0, 0);
    for c in line.chars() {
        match c {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x < 8 && y < 8 => {
                (rows[y], x) = (rows[y] | (u8::from(c == '*') << x), x + 1)
            }
            _ => return Err(lines.unexpected(quoted(line), msg!("expected-macrocell-leaf"))),
        }
    }
    Ok(rows)
}

fn read_numbers(
    lines: &Lines,
    line: &str,
    squares: &Squares,
    header: &mut Header,
) -> Result<Square> {
    let wrong = || lines.unexpected(quoted(line), msg!("expected-macrocell-branch"));
    let mut numbers = line.split_whitespace().map(|word| word.parse::<usize>().ok());
    let [
        Some(Some(level @ 1..)),
        Some(Some(nw)),
        Some(Some(ne)),
        Some(Some(sw)),
        Some(Some(se)),
        None,
    ] = std::array::from_fn(|_| numbers.next())
    else {
        return Err(wrong());
    };
    let four = [nw, ne, sw, se];
    if level == 1 {
        header.note_state(lines, u8::try_from(nw.max(ne).max(sw).max(se)).map_err(|_| wrong())?);
        return Ok(Square::Fine(four.map(|state| state as u32), 1));
    } else if level > MAX_LEVEL as usize {
        return Err(lines.error(out_of_reach()));
    }
    let level = level as u32;
    match four.into_iter().find(|&number| number > 0 && squares.level(number) != Some(level - 1)) {
        Some(number) => Err(lines.error(msg!(
            "macrocell-wrong-node",
            node = number.to_string(),
            level = level - 1
        ))),
        None => Ok(squares.branch(four, level)),
    }
}

pub fn write(out: &mut dyn Write, life: &Life, turn: u64, about: &About) -> Result<()> {
    let (roots, level) = roots_of(&centred_cells(life)?).map_err(would_not_open)?;
    writeln!(out, "[M2] (vivarium)\n#R {}", rule_with_topology(life)).written()?;
    if turn > 0 {
        writeln!(out, "#G {turn}").written()?;
    }
    comments::write(out, about, ["#N", "#O", "#C"])?;
    // Golly runs every rule file with the engine that reads the finer leaves, however few its
    // states.
    let is_fine = layers_for(life.rule().states()) > 1 || life.rule().file().is_some();
    let mut writer =
        Writer { out, is_fine, of_lines: FxHashMap::default(), of_squares: FxHashMap::default() };
    writer.square(Stack::of(&roots), level).map(drop)
}

/// Each of its functions writes what a square still needs, and returns its number.
struct Writer<'a> {
    out: &'a mut dyn Write,
    is_fine: bool,
    /// Equal lines get one number, which also finds the repeats that the tree does not share.
    of_lines: FxHashMap<Line, u32>,
    of_squares: FxHashMap<[Address; MAX_LAYERS], u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Line {
    Small(Small),
    Numbers(u8, [u32; 4]),
}

impl Writer<'_> {
    fn square(&mut self, square: Stack, level: u32) -> Result<u32> {
        if square.is_empty() {
            return Ok(0);
        } else if let Some(&known) = self.of_squares.get(&square.key()) {
            return Ok(known);
        }
        let number = if level == LEAF_LEVEL {
            self.part(&square.tile(), [0, 0], level)?
        } else {
            let mut part = |quadrant| self.square(square.quadrant(quadrant), level - 1);
            let four = [part(0)?, part(1)?, part(2)?, part(3)?];
            self.line(Line::Numbers(level as u8, four))?
        };
        self.of_squares.insert(square.key(), number);
        Ok(number)
    }

    fn part(&mut self, tile: &Tile, [x, y]: [usize; 2], level: u32) -> Result<u32> {
        if level == 0 {
            return Ok(tile[y][x].into());
        } else if level == SMALL_LEVEL && !self.is_fine {
            return self.line(Line::Small(std::array::from_fn(|row| {
                (0..8).map(|bit| tile[y + row][x + bit] << bit).sum()
            })));
        }
        let half = 1 << (level - 1);
        let mut part = |quadrant: usize| {
            self.part(tile, [x + quadrant % 2 * half, y + quadrant / 2 * half], level - 1)
        };
        let four = [part(0)?, part(1)?, part(2)?, part(3)?];
        self.line(Line::Numbers(level as u8, four))
    }

    fn line(&mut self, line: Line) -> Result<u32> {
        if let Some(&known) = self.of_lines.get(&line) {
            return Ok(known);
        }
        match line {
            Line::Small([0, 0, 0, 0, 0, 0, 0, 0]) | Line::Numbers(_, [0, 0, 0, 0]) => return Ok(0),
            Line::Numbers(level, [nw, ne, sw, se]) => {
                writeln!(self.out, "{level} {nw} {ne} {sw} {se}").written()?
            }
            Line::Small(rows) => {
                let cells = |row: u8| {
                    (0..u8::BITS - row.leading_zeros())
                        .map(move |x| if (row >> x) & 1 == 1 { '*' } else { '.' })
                        .chain(['$'])
                };
                writeln!(
                    self.out,
                    "{}$",
                    rows.into_iter().flat_map(cells).collect::<String>().trim_end_matches('$')
                )
                .written()?;
            }
        }
        let number = self.of_lines.len() + 1;
        if number > 4 * MAX_NODES {
            return Err(would_not_open(too_intricate()));
        }
        self.of_lines.insert(line, number as u32);
        Ok(number as u32)
    }
}
