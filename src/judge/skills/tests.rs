//! Plants one fault at a time in a right program, and sees which skills it costs.

use std::time::Duration;

use crate::course::Assignment;
use crate::judge::tests::{judge_of, tested_by, with_count};
use crate::judge::{ExerciseSpec, Limits, TestOutcome, Verdict};
use crate::test_support::RIGHT_PROGRAM;

const PRACTICAL: &str = include_str!("../../../tests/solutions/practical.rs");
const UNHURRIED: Limits = Limits { time: Duration::from_secs(60), mebibytes: 512 };

/// Names the skills that a program lacks, with a question mark after those that are undecided.
fn lacking(outcome: &TestOutcome) -> String {
    let lacking = outcome.skills.iter().filter(|(_, has)| **has != Some(true));
    let name = |(skill, has): (&super::Skill, &Option<bool>)| {
        format!("{}{}", skill.id(), if has.is_none() { "?" } else { "" })
    };
    lacking.map(name).collect::<Vec<_>>().join(" ")
}

/// Each of the `faults` is a text of the `right` program, what replaces it, and the skills it costs.
fn assert_costs(specs: &[ExerciseSpec], right: &str, faults: &[(&str, &str, &str)]) {
    let judge = judge_of(specs, UNHURRIED);
    let mut surprises = Vec::new();
    for &(old, new, cost) in faults {
        assert!(right.contains(old), "{old}");
        let found = lacking(&tested_by(&judge, &right.replacen(old, new, 1), true));
        surprises.extend((found != cost).then(|| format!("{new:?} costs {found:?}")));
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn one_fault_in_the_ecosystem_costs_only_its_own_skills() {
    let mean = "counted.iter().sum::<u32>() / counted.len() as u32";
    let nearest =
        "(counted.iter().sum::<u32>() as f64 / counted.len() as f64).round_ties_even() as u32";
    assert_costs(
        &[with_count(20)],
        RIGHT_PROGRAM,
        &[
            ("", "", ""),
            ("repeat(40)", "repeat(39)", "layout"),
            ("{:>10}", "{}; ", "layout"),
            (mean, nearest, "turn"),
            ("at.checked_sub(columns), ", "", "turn"),
            ("at.checked_sub(columns), ", "Some(at), ", "turn"),
            ("(at % columns > 0)", "(at > 0)", "edges"),
            ("(at % columns > 0)", "(at % columns > 1)", "edges"),
            (" && species[near] != species[at]", "", "species"),
            ("species[near] != species[at]", "species[near] == species[at]", "species"),
            ("species[near] != species[at]", "species[near][..1] != species[at][..1]", "species"),
            ("lives != before", "lives.last() != before.last()", "stop"),
            ("repeat(40));", "repeat(40)); break;", "cases"),
            ("parse::<u32>().unwrap()", "parse::<u32>().unwrap() % 10_000_000", "extremes"),
            (mean, "lives[at]", "turn edges species stop cases extremes"),
            ("fn main", "fn no_main", "start turn edges species stop cases layout extremes"),
        ],
    );
}

#[test]
fn one_fault_in_the_practical_costs_only_its_own_skills() {
    let parts = Assignment::practical().parts.into_iter();
    let specs = Vec::from_iter(parts.map(|part| ExerciseSpec { count: 8, ..part.spec }));
    let fate = "if old[i][j] { y <= near && near <= z } else { near == x }";
    assert_costs(
        &specs,
        PRACTICAL,
        &[
            ("", "", ""),
            (" - usize::from(old[i][j])", "", "turn"),
            ("around = old[", "around = new[", "turn"),
            ("i - 1..=i + 1", "i - 1..=i", "turn"),
            ("shows_all || ", "shows_all && number == 0 || ", "stop"),
            ("for j in 1..", "for j in 2..", "edges"),
            ("near == x", "near == 3", "rule"),
            ("y <= near", "y < near", "rule"),
            ("0..=turns", "0..turns", "stop result"),
            ("shows_all || ", "true || ", "result"),
            ("< probability", "> probability", "random"),
            ("1 => world = random_world(),", "", "random?"),
            (fate, "old[i][j]", "turn edges rule stop extremes result"),
        ],
    );
}

#[test]
fn a_fault_that_few_tests_miss_costs_its_skill_and_is_shown() {
    let judge = judge_of(&[with_count(1)], UNHURRIED);
    let one_case = RIGHT_PROGRAM.replace("repeat(40));", "repeat(40)); break;");
    assert_eq!(tested_by(&judge, &one_case, false).verdict(), Verdict::Accepted);
    let outcome = tested_by(&judge, &one_case, true);
    assert_eq!((lacking(&outcome).as_str(), outcome.passed, outcome.tests), ("cases", 1, 2));
    assert_eq!(outcome.failure().unwrap().input.worlds.len(), 2);
}
