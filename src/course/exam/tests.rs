//! Exams against the naive rules, and what their three kinds of file hold.

use rustc_hash::FxHashSet;

use super::*;
use crate::check::values_of;
use crate::life::Edges;
use crate::test_support::{naive_ecosystem, naive_life, world};
use crate::world::World;

fn options(copies: u64, turns: u64) -> ExamOptions {
    ExamOptions { size: None, copies, turns, seed: 7 }
}

fn sized(width: u64, height: u64, options: ExamOptions) -> ExamOptions {
    ExamOptions { size: Some(size(width, height)), ..options }
}

fn life(rule: &str, edges: Edges) -> Assignment {
    let mut assignment = Assignment::practical();
    assignment.parts[0].spec.rule = Some(crate::world::ModelRule::Life(rule.parse().unwrap()));
    assignment.parts[0].spec.edges = Some(edges);
    assignment.parts[0].spec.way = Default::default();
    assignment
}

fn exam(assignment: &Assignment, options: ExamOptions) -> Exam {
    Exam::new(assignment, options, &Progress::default()).unwrap()
}

fn refusal(assignment: &Assignment, options: ExamOptions) -> String {
    Exam::new(assignment, options, &Progress::default()).err().unwrap().to_string()
}

fn quiz(exam: &Exam) -> String {
    let mut xml = Vec::new();
    exam.write_quiz(&mut xml, Language::English, &Progress::default()).unwrap();
    String::from_utf8(xml).unwrap()
}

/// Returns the choices of each gap whose type is `kind`.
fn gaps<'a>(quiz: &'a str, kind: &str) -> Vec<Vec<&'a str>> {
    let opening = format!("{{1:{kind}:");
    let gaps = quiz.split(&opening).skip(1);
    gaps.map(|rest| rest.split_once('}').unwrap().0.split('~').collect()).collect()
}

fn assert_every_answer_is_its_own(exam: &Exam, answers: usize) {
    for paper in &exam.papers {
        assert_eq!(FxHashSet::from_iter(&paper.answers).len(), answers);
    }
    assert_eq!(FxHashSet::from_iter(exam.inputs().unwrap()).len(), exam.papers.len());
}

#[test]
fn an_ecosystems_answer_follows_from_its_input_and_no_mistake_shares_one() {
    for (turns, answers, remarks) in [(1, 14, 1), (3, 16, 0)] {
        let exam = exam(&Assignment::default(), options(12, turns));
        assert_every_answer_is_its_own(&exam, answers);
        assert_eq!(exam.remarks.len(), remarks);
        for (paper, input) in exam.papers.iter().zip(exam.inputs().unwrap()) {
            let start = world(&input).ecosystem().unwrap().clone();
            let end = (0..turns).fold(start, |now, _| naive_ecosystem(&now));
            assert_eq!(paper.right_answer(), &values_of(&World::from_ecosystem(end)));
        }
    }
}

#[test]
fn life_papers_follow_the_exercises_rule_and_edges() {
    for (rule, edges, answers) in [("3,2,3", Edges::Dead, 13), ("B36/S23", Edges::Wrap, 11)] {
        let exam = exam(&life(rule, edges), options(12, 2));
        assert_every_answer_is_its_own(&exam, answers);
        for paper in &exam.papers {
            let step = |board| naive_life(&board, rule.parse().unwrap(), edges == Edges::Wrap);
            let end = step(step(paper.start.to_board().unwrap()));
            let values = Vec::from_iter(end.area().cells().map(|at| u32::from(end.get(at))));
            assert_eq!(paper.right_answer(), &values);
            assert!(values.contains(&1));
        }
    }
}

#[test]
fn only_the_seed_changes_a_paper() {
    let papers_on = |threads, options| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| exam(&Assignment::default(), options).papers)
    };
    let few = papers_on(1, options(5, 1));
    assert_eq!(few, papers_on(3, options(90, 1))[..5]);
    assert_ne!(few, papers_on(1, ExamOptions { seed: 8, ..options(5, 1) }));
}

#[test]
fn the_remarks_name_just_the_mistakes_without_an_answer_of_their_own() {
    let exam = exam(&Assignment::default(), sized(4, 1, options(8, 2)));
    let remarks = Language::English.say(Value::joined(&exam.remarks, "\n"));
    for (index, mistake) in exam.question.mistakes.iter().enumerate() {
        let is_unique = |paper: &Paper| {
            paper.answers.iter().filter(|&answer| *answer == paper.answers[index + 1]).count() == 1
        };
        let is_named = remarks.contains(&mistake.message().to_string());
        assert_eq!(is_named, !exam.papers.iter().all(is_unique), "{mistake:?}");
    }
    assert!(remarks.contains("never updates the last row"));
}

#[test]
fn a_rule_without_classic_mistakes_still_has_papers() {
    let exam = exam(&life("B2/S34H", Edges::Dead), options(3, 1));
    assert!(exam.remarks[0].to_string().contains("none is told apart under B2/S34H"));
}

#[test]
fn what_cannot_be_had_is_refused() {
    let ecosystem = Assignment::default();
    assert!(refusal(&ecosystem, options(1001, 1)).contains("1,000 copies"));
    assert!(refusal(&ecosystem, options(1, 0)).contains("5 turns"));
    assert!(refusal(&ecosystem, sized(11, 3, options(1, 1))).contains("from 1 to 10"));
    assert!(refusal(&ecosystem, sized(1, 1, options(1, 1))).contains("no board of 1 × 1"));
    let too_many = refusal(&Assignment::practical(), sized(2, 2, options(5, 1)));
    assert!(too_many.contains("found only 4"), "{too_many}");
}

#[test]
fn a_gap_takes_the_right_life_and_names_the_mistakes_behind_the_others() {
    let assignment = Assignment { title: "A/B <&>".into(), ..Assignment::default() };
    let exam = exam(&assignment, options(1, 2));
    let quiz = quiz(&exam);
    assert!(quiz.contains("$course$/top/A//B &lt;&amp;&gt;, 4 × 3, turn 2"));
    let paper = &exam.papers[0];
    let gaps = gaps(&quiz, "NUMERICAL");
    assert_eq!(gaps.len(), 12);
    for (index, choices) in gaps.iter().enumerate() {
        let right = paper.right_answer()[index];
        assert_eq!(choices[0], format!("={right}"));
        for (mistake, answer) in paper.mistaken_answers().filter(|(_, it)| it[index] != right) {
            let prefix = format!("%0%{}#", answer[index]);
            let choice = choices.iter().find(|choice| choice.starts_with(&prefix)).unwrap();
            assert!(choice.contains(&mistake.message().to_string()));
        }
    }
}

#[test]
fn a_life_gap_offers_dead_and_then_alive() {
    let exam = exam(&Assignment::practical(), options(1, 1));
    let quiz = quiz(&exam);
    let gaps = gaps(&quiz, "MULTICHOICE");
    assert_eq!(gaps.len(), 25);
    for (choices, &right) in gaps.iter().zip(exam.papers[0].right_answer()) {
        assert_eq!(choices[right as usize], ["=dead", "=alive"][right as usize]);
        assert!(choices[1 - right as usize].starts_with(["%0%alive", "%0%dead"][right as usize]));
    }
}

#[test]
fn the_largest_paper_is_one_page_and_does_not_depend_on_its_answer() {
    let printed = |exam: &Exam, language| {
        let mut pdf = Vec::new();
        exam.write_papers(&mut pdf, language, &Progress::default()).unwrap();
        pdf
    };
    let side = ExamOptions::MAX_SIDE;
    let largest = sized(side, side, options(2, ExamOptions::MAX_TURNS));
    for assignment in [Assignment::default(), life("3,2,3", Edges::Wrap)] {
        let mut exam = exam(&assignment, largest);
        let pdf = printed(&exam, Language::Catalan);
        assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"));
        exam.seed += 1;
        for values in &mut exam.papers[0].run[1..] {
            values.fill(1);
        }
        assert!(pdf == printed(&exam, Language::Catalan));
    }
}
