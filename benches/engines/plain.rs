//! Both rules as a student would write them: the yardstick for speed, and the source of the right
//! answers.

use std::io::Write;

use vivarium::{Casella, World};

/// The population after `turns`. `rule` holds the digits of birth and of survival.
pub fn life(start: &World, rule: [&str; 2], wrap: bool, turns: u64) -> u128 {
    let (width, height) = (start.size().0 as usize, start.size().1 as usize);
    let table = rule.map(|digits| {
        std::array::from_fn::<u8, 9, _>(|count| digits.contains(&count.to_string()).into())
    });
    let row = |y: i64| (-1..=width as i64).map(|x| u8::from(start.is_alive(x, y))).collect();
    let mut now: Vec<Vec<u8>> = (-1..=height as i64).map(row).collect();
    let mut next = now.clone();
    for _ in 0..turns {
        if wrap {
            for row in &mut now {
                row[0] = row[width];
                row[width + 1] = row[1];
            }
            (now[0], now[height + 1]) = (now[height].clone(), now[1].clone());
        }
        for y in 1..=height {
            for x in 1..=width {
                let block: u8 =
                    now[y - 1..=y + 1].iter().map(|row| row[x - 1] + row[x] + row[x + 1]).sum();
                next[y][x] = table[usize::from(now[y][x])][usize::from(block - now[y][x])];
            }
        }
        std::mem::swap(&mut now, &mut next);
    }
    now[1..=height].iter().flat_map(|row| &row[1..=width]).map(|&cell| u128::from(cell)).sum()
}

/// Prints the history, or only its last board, as the judge wants it.
pub fn ecosystem(start: &World, turns: u64, only_last: bool, out: &mut impl Write) {
    let (width, height) = (start.size().0 as i64, start.size().1 as i64);
    let mut now: Vec<Vec<Casella>> =
        (0..height).map(|y| (0..width).map(|x| start.casella(x, y).unwrap()).collect()).collect();
    let mut next = now.clone();
    for turn in 0.. {
        let mut changed = false;
        for (y, row) in now.iter().enumerate() {
            for (x, own) in row.iter().enumerate() {
                let around =
                    [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
                let rivals = around
                    .into_iter()
                    .filter_map(|(y, x)| now.get(y)?.get(x))
                    .filter(|other| other.e != own.e);
                let (sum, count) = rivals.fold((i64::from(own.v), 1), |(sum, count), other| {
                    (sum + i64::from(other.v), count + 1)
                });
                next[y][x].v = (sum / count) as i32;
                changed |= next[y][x].v != own.v;
            }
        }
        let is_last = !changed || turn == turns;
        if is_last || !only_last {
            for row in &now {
                for cell in row {
                    write!(out, "{:>10}", cell.to_string()).unwrap();
                }
                writeln!(out).unwrap();
            }
            writeln!(out).unwrap();
        }
        if is_last {
            return writeln!(out, "{}", "*".repeat(40)).unwrap();
        }
        std::mem::swap(&mut now, &mut next);
    }
}
