use strum::VariantArray;

use super::*;
use crate::formats::{CASE_END, read_text};
use crate::test_support::{JUDGE_INPUT, JUDGE_OUTPUT, world};
use crate::words::{Language, Value};

pub fn report(cases: &[World], output: &str, expectation: Expectation) -> CheckReport {
    let progress = Progress::default();
    let mut checker = Checker::new("out", output.as_bytes(), expectation, &progress).unwrap();
    checker.check_all(cases, 1).unwrap()
}

pub fn first_difference(
    cases: &[World],
    output: &str,
    turns: Option<u64>,
    boards: BoardSelection,
) -> Option<Difference> {
    report(cases, output, Expectation { turns, boards, any_length: false }).difference
}

/// Checks `output` as the whole history of `turns` turns.
pub fn in_history(cases: &[World], output: &str, turns: u64) -> Option<Difference> {
    first_difference(cases, output, Some(turns), BoardSelection::All)
}

/// Checks `output` as the last board after `turns` turns.
pub fn in_last_board(cases: &[World], output: &str, turns: u64) -> Option<Difference> {
    first_difference(cases, output, Some(turns), BoardSelection::Final)
}

/// Checks `output` against the sample input of the judge's statement.
pub fn in_judges_sample(output: &str) -> Option<Difference> {
    let cases: Vec<World> =
        read_text("in", JUDGE_INPUT).unwrap().cases.into_iter().map(|case| case.world).collect();
    first_difference(&cases, output, None, BoardSelection::All)
}

#[test]
fn ecosystem_layout_is_the_judges_apart_from_line_endings() {
    assert!(in_judges_sample(JUDGE_OUTPUT).is_none());
    assert!(in_judges_sample(&JUDGE_OUTPUT.replace('\n', "\r\n")).is_none());
    let slips = [
        ("home 6    home 9", "home 6   home 10", DifferenceKind::Cell, 2, 1),
        ("aa 1234567 b 1234567", "aa -1234567b 1234567", DifferenceKind::Cell, 1, 1),
        ("cthulhu 42\n\n", "cthulhu 42\n\ncthulhu 42\n\n", DifferenceKind::Extra, 3, 1),
        ("     zzz 1      zz 1       z 1       z 9\n\n", "", DifferenceKind::Missing, 4, 2),
        ("     a 987       a 7", "a 987 a 7", DifferenceKind::Layout, 5, 0),
        ("cthulhu 42\n", "cthulhu 42 \n", DifferenceKind::Layout, 3, 0),
        ("cthulhu 42\n\n", "cthulhu 42\n", DifferenceKind::Layout, 3, 0),
        ("b 1234568\n\n", "b 1234568\n\n\n", DifferenceKind::Layout, 1, 1),
        ("*\ncthulhu", "\ncthulhu", DifferenceKind::Layout, 2, 7),
    ];
    for (right, wrong, kind, case, turn) in slips {
        let difference = in_judges_sample(&JUDGE_OUTPUT.replacen(right, wrong, 1)).unwrap();
        let found = (difference.kind, difference.case, difference.turn);
        assert_eq!(found, (kind, case, turn), "{wrong:?}: {difference}");
    }
}

#[test]
fn a_wrong_cell_comes_with_its_calculation_and_no_guess() {
    let difference =
        in_judges_sample(&JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10")).unwrap();
    let text = difference.to_string();
    let headline = "Case 2, turn 1, row 1, column 2 (line 10 of the output): expected 9, found 10.";
    assert!(text.starts_with(headline), "{text}");
    assert!(text.contains("floor((10 + 10 + 9) / 3) = 9"), "{text}");
    assert!(difference.diagnosis.suspects.is_empty(), "{text}");
}

#[test]
fn a_verdict_is_its_headline_and_details_in_any_language() {
    let difference =
        in_judges_sample(&JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10")).unwrap();
    for &language in Language::VARIANTS {
        let parts = [difference.headline()].into_iter().chain(difference.details());
        assert_eq!(language.say(Value::joined(parts, "\n")), language.say(difference.message()));
    }
    assert_eq!(
        Language::Catalan.say(difference.headline()),
        "Cas 2, torn 1, fila 1, columna 2 (línia 10 de la sortida): s'esperava 9 i s'ha trobat 10."
    );
}

#[test]
fn a_misprinted_row_comes_with_both_lines_which_the_headline_leaves_out() {
    let difference =
        in_judges_sample(&JUDGE_OUTPUT.replacen("     a 987       a 7", "a 987\ta 7", 1)).unwrap();
    assert_eq!(difference.lines, Some(["     a 987       a 7".into(), "a 987\\ta 7".into()]));
    assert!(difference.to_string().contains("a 987"));
    assert!(!difference.headline().to_string().contains("a 987"));

    let wide = [world(&format!("1 30\n{}", "a 1 ".repeat(30)))];
    let output = format!("{} a 1\n\n{CASE_END}\n", "       a 1".repeat(29));
    let [expected, found] =
        first_difference(&wide, &output, None, BoardSelection::All).unwrap().lines.unwrap();
    assert!(expected.starts_with('…') && expected.ends_with("a 1       a 1"), "{expected}");
    assert_eq!(found.strip_suffix(" a 1"), expected.strip_suffix("       a 1"));
}

#[test]
fn columns_may_be_padded_by_characters_or_by_bytes() {
    let start = [world("1 2\nlleó 5 gat 5")];
    let kind = |row: &str| {
        first_difference(&start, &format!("{row}\n\n{CASE_END}\n"), None, BoardSelection::All)
            .map(|found| found.kind)
    };
    assert_eq!(kind("    lleó 5     gat 5"), None);
    assert_eq!(kind("   lleó 5     gat 5"), None);
    assert_eq!(kind("  lleó 5     gat 5"), Some(DifferenceKind::Layout));
    assert!(kind("\x1b[1m    lleó 5     gat 5").is_some());
}

#[test]
fn endless_output_is_judged_and_then_left() {
    let progress = Progress::default();
    let mut checker =
        Checker::new("out", std::io::repeat(b'\n'), Expectation::default(), &progress).unwrap();
    let report = checker.check_case(&world("1 1\na 1"), 1, false).unwrap();
    assert_eq!(report.difference.unwrap().kind, DifferenceKind::Layout);
    assert!(!checker.seek_next_case().unwrap());
}

#[test]
fn a_report_counts_boards_and_wants_a_computed_one() {
    let expectation = Expectation { any_length: true, ..Expectation::default() };
    let report = |cases: &[World], output: &str| report(cases, output, expectation);
    let output = format!("       a 0       b 2\n\n       a 1       b 1\n\n{CASE_END}\n").repeat(2);
    let both = report(&[world("1 2\na 0 b 2"), world("1 2\na 0 b 2")], &output);
    assert_eq!((both.boards_compared, both.cases, both.difference.is_none()), (4, 2, true));
    let blinker = [world("3 3\n000\n111\n000")];
    let only_the_start = report(&blinker, "000\n111\n000\n").difference.unwrap();
    assert_eq!(only_the_start.kind, DifferenceKind::Missing);
    assert!(report(&blinker, "000\n111\n000\n\n010\n010\n010\n").difference.is_none());
}
