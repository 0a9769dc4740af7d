//! Golly's macrocell format: the quadtree itself, children first, with leaves of 8 × 8.

use std::cell::RefCell;
use std::io::Write;

use rustc_hash::FxHashMap;

use super::{Header, centred_cells, comments, follows_an_empty_line, rule_with_topology, would_not_open};
use crate::error::{Result, Written};
use crate::formats::decode::Lines;
use crate::formats::{About, Format, WorldFile};
use crate::geometry::{Pos, pos};
use crate::life::Life;
use crate::life::plane::tree::{self, Fold, LEAF_LEVEL, Leaf, Tree};
use crate::life::plane::{MAX_LEVEL, MAX_NODES, Plane, out_of_reach, too_intricate};
use crate::text::quoted;
use crate::words::msg;

/// The corner of the root's south-east child lies here, and not at the origin.
const CENTRE: Pos = pos(0, 1);
const SMALL_LEVEL: u32 = 3;

type Small = [u8; 8];

#[derive(Clone)]
enum Square {
    Small(Small),
    Tree(Tree, u32),
}

fn join(four: [Small; 4]) -> Leaf {
    std::array::from_fn(|y| u16::from_le_bytes([four[y / 8 * 2][y % 8], four[y / 8 * 2 + 1][y % 8]]))
}

pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let (mut header, mut squares, mut branches) = (Header::default(), Vec::new(), 0);
    let mut last_content = None;
    let mut is_history = false;
    while !is_history && lines.advance_to_content()? {
        let line = lines.text().trim();
        let previous = last_content.replace(lines.number());
        match line.strip_prefix('#') {
            None if line.starts_with("[M2]") => {
                is_history = previous.is_some_and(|last| follows_an_empty_line(lines, last))
            }
            None if line.starts_with(['.', '*', '$']) => squares.push(Square::Small(read_small(lines, line)?)),
            None => {
                squares.push(read_branch(lines, line, &squares)?);
                branches += 1;
            }
            Some(rest) if rest.starts_with("FRAME") => {
                return Err(lines.error(msg!("macrocell-timeline")));
            }
            Some(rest) if rest.starts_with('R') => header.set_rule(lines, &rest[1..])?,
            Some(rest) if rest.starts_with('G') => header.set_turn(lines, &rest[1..])?,
            Some(comment) => header.comments.add_hashed(lines, comment)?,
        }
        if branches > MAX_NODES || squares.len() > 4 * MAX_NODES {
            return Err(lines.error(too_intricate()));
        }
    }
    let root = squares.pop();
    drop(squares);
    let cells = cells_of(root).map_err(|error| lines.error(error))?;
    Ok(WorldFile { is_history, ..header.into_file(lines, Format::Macrocell, cells)? })
}

fn cells_of(root: Option<Square>) -> Result<Plane> {
    let in_a_corner = |leaf: Tree, offset: i64| {
        Plane::from_tree(tree::branch([None, None, None, leaf], LEAF_LEVEL + 1), LEAF_LEVEL + 1)?
            .moved(CENTRE - pos(offset, offset))
    };
    match root {
        None => Ok(Plane::default()),
        Some(Square::Small(rows)) => in_a_corner(tree::leaf(join([rows, [0; 8], [0; 8], [0; 8]])), 4),
        Some(Square::Tree(leaf, LEAF_LEVEL)) => in_a_corner(leaf, 8),
        Some(Square::Tree(root, level)) => {
            let (root, level) = Plane::nudged_tree(root, level, CENTRE)?;
            Plane::from_tree(root, level)
        }
    }
}

/// The root that a file holds, and its level. It may reach a row further than the plane does.
fn root_of(cells: &Plane) -> Result<(Tree, u32)> {
    let (root, level) = cells.tree();
    let (root, level) = Plane::nudged_tree(root.clone(), level, -CENTRE)?;
    if !cells.is_far_within_limit() {
        cells_of(Some(Square::Tree(root.clone(), level)))?;
    }
    Ok((root, level))
}

fn read_small(lines: &Lines, line: &str) -> Result<Small> {
    let (mut rows, mut x, mut y) = ([0; 8], 0, 0);
    for c in line.chars() {
        match c {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x < 8 && y < 8 => (rows[y], x) = (rows[y] | u8::from(c == '*') << x, x + 1),
            _ => return Err(lines.unexpected(quoted(line), msg!("expected-macrocell-leaf"))),
        }
    }
    Ok(rows)
}

fn read_branch(lines: &Lines, line: &str, squares: &[Square]) -> Result<Square> {
    let numbers: Option<Vec<usize>> = line.split_whitespace().take(6).map(|word| word.parse().ok()).collect();
    let Some(&[level, nw, ne, sw, se]) = numbers.as_deref() else {
        return Err(lines.unexpected(quoted(line), msg!("expected-macrocell-branch")));
    };
    if level <= SMALL_LEVEL as usize {
        return Err(lines.error(msg!("macrocell-many-states")));
    } else if level > MAX_LEVEL as usize {
        return Err(lines.error(out_of_reach()));
    }
    let (level, mut smalls, mut trees) = (level as u32, [[0; 8]; 4], [None, None, None, None]);
    for (quadrant, number) in [nw, ne, sw, se].into_iter().enumerate().filter(|(_, number)| *number > 0) {
        match squares.get(number - 1) {
            Some(Square::Small(rows)) if level == LEAF_LEVEL => smalls[quadrant] = *rows,
            Some(Square::Tree(child, child_level)) if child_level + 1 == level => trees[quadrant] = child.clone(),
            _ => {
                return Err(lines.error(msg!("macrocell-wrong-node", node = number.to_string(), level = level - 1)));
            }
        }
    }
    Ok(Square::Tree(if level == LEAF_LEVEL { tree::leaf(join(smalls)) } else { tree::branch(trees, level) }, level))
}

pub fn write(out: &mut dyn Write, life: &Life, turn: u64, about: &About) -> Result<()> {
    let (root, level) = root_of(&centred_cells(life)?).map_err(would_not_open)?;
    writeln!(out, "[M2] (vivarium)\n#R {}", rule_with_topology(life)).written()?;
    if turn > 0 {
        writeln!(out, "#G {turn}").written()?;
    }
    comments::write(out, about, ["#N", "#O", "#C"])?;

    // Equal lines get one number, which also finds the repeats that the tree does not share.
    let state = RefCell::new((out, FxHashMap::<String, usize>::default(), Ok(())));
    let number = |line: String| {
        let (out, numbers, written) = &mut *state.borrow_mut();
        let next = numbers.len() + 1;
        *numbers.entry(line).or_insert_with_key(|line| {
            if written.is_ok() {
                *written = writeln!(out, "{line}");
            }
            next
        })
    };
    let branch = |[nw, ne, sw, se]: [usize; 4], level: u32| number(format!("{level} {nw} {ne} {sw} {se}"));
    let small = |rows: &Leaf, quadrant: usize| {
        let rows = rows[quadrant / 2 * 8..][..8].iter().map(|row| row.to_le_bytes()[quadrant % 2]);
        let cells = |row: u8| {
            (0..u8::BITS - row.leading_zeros()).map(move |x| if row >> x & 1 == 1 { '*' } else { '.' }).chain(['$'])
        };
        let text: String = rows.flat_map(cells).collect();
        if text.contains('*') { number(format!("{}$", text.trim_end_matches('$'))) } else { 0 }
    };
    Fold::new(
        0,
        &mut |rows| branch([0, 1, 2, 3].map(|quadrant| small(rows, quadrant)), LEAF_LEVEL),
        &mut |four, level| branch(four, level),
    )
    .of(&root, level);
    state.into_inner().2.written()
}
