//! A right solution of the Life practical, with its whole menu.

use std::hash::{BuildHasher, RandomState};

type World = Vec<Vec<bool>>;

fn ask<T: std::str::FromStr>(question: &str) -> T {
    println!("{question}?");
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().ok().unwrap()
}

fn turn(old: &World, [x, y, z]: [usize; 3]) -> World {
    let mut new = old.clone();
    for i in 1..old.len() - 1 {
        for j in 1..old.len() - 1 {
            let around = old[i - 1..=i + 1].iter().flat_map(|row| &row[j - 1..=j + 1]);
            let near = around.filter(|&&cell| cell).count() - usize::from(old[i][j]);
            new[i][j] = if old[i][j] { y <= near && near <= z } else { near == x };
        }
    }
    new
}

fn simulate(mut world: World) {
    let turns: usize = ask("Turns");
    let rule = ["x", "y", "z"].map(ask);
    let shows_all = ask::<u8>("Every turn (1) or the result (2)") == 1;
    for number in 0..=turns {
        if shows_all || number == turns {
            println!("Turn {number}");
            for row in &world[1..world.len() - 1] {
                let cells = row[1..row.len() - 1].iter().map(|&cell| if cell { '*' } else { '.' });
                println!("{}", cells.collect::<String>());
            }
        }
        world = turn(&world, rule);
    }
}

fn random_world() -> World {
    let side: usize = ask("Side");
    let probability: f64 = ask("Probability");
    let dice = RandomState::new();
    let is_alive = |i, j| (dice.hash_one((i, j)) % 1000) as f64 / 1000.0 < probability;
    let inside = |at| (1..=side).contains(&at);
    let row = |i| (0..side + 2).map(|j| inside(i) && inside(j) && is_alive(i, j)).collect();
    (0..side + 2).map(row).collect()
}

fn main() {
    let mut world = World::new();
    loop {
        match ask("Random (1), simulate (2), load (3) or quit (0)") {
            1 => world = random_world(),
            2 => simulate(world.clone()),
            3 => {
                let text = std::fs::read_to_string(ask::<String>("File")).unwrap();
                world = text.lines().map(|row| row.chars().map(|c| c == '1').collect()).collect();
            }
            _ => return,
        }
    }
}
