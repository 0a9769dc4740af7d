//! A right solution of the ecosystem.

fn turn(species: &[&str], lives: &[u32], columns: usize) -> Vec<u32> {
    let life_of = |at: usize| {
        let left = (at % columns > 0).then(|| at - 1);
        let right = ((at + 1) % columns > 0).then_some(at + 1);
        let sides = [at.checked_sub(columns), Some(at + columns), left, right].into_iter().flatten();
        let rivals = sides.filter(|&near| near < lives.len() && species[near] != species[at]);
        let counted: Vec<u32> = rivals.map(|near| lives[near]).chain([lives[at]]).collect();
        counted.iter().sum::<u32>() / counted.len() as u32
    };
    (0..lives.len()).map(life_of).collect()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    while let Some(rows) = words.next() {
        let rows: usize = rows.parse().unwrap();
        let columns: usize = words.next().unwrap().parse().unwrap();
        let cells = (0..rows * columns).map(|_| (words.next().unwrap(), words.next().unwrap().parse::<u32>().unwrap()));
        let (species, mut lives): (Vec<&str>, Vec<u32>) = cells.unzip();
        let mut before = Vec::new();
        while lives != before {
            for (at, life) in lives.iter().enumerate() {
                print!("{:>10}{}", format!("{} {life}", species[at]), if (at + 1) % columns > 0 { "" } else { "\n" });
            }
            println!();
            before = lives;
            lives = turn(&species, &before, columns);
        }
        println!("{}", "*".repeat(40));
    }
}
