//! The time that an exam of 300 papers takes, with its key.

use crate::Bench;

const COPIES: usize = 300;

pub fn exams(bench: &Bench) {
    let questions = [
        "--turns 1",
        "--turns 5 --size 10x10",
        "--exercise practical --turns 1",
        "--exercise practical --turns 5",
        "--exercise practical --turns 5 --size 10x10",
    ];
    for question in questions {
        let exam = format!("exam {question} --copies {COPIES} --seed 1");
        assert_eq!(bench.call(&format!("{exam} --json")).lines().count(), COPIES);
        let seconds = bench.seconds(&format!("{exam} -o exam.pdf --key key.pdf"));
        println!("  {COPIES} papers and their key, {question}: {seconds:.2} s");
    }
}
