//! One Life program in Rust, with each of the ways in and out that students give it.

use std::time::Duration;

use crate::check::Mistake;
use crate::judge::sandbox::ScratchFolder;
use crate::judge::tests::tested;
use crate::judge::*;
use crate::life::{Edges, Rule};
use crate::timeline::BoardSelection;
use crate::words::Language;

const LIBRARY: &str = r#"
type Board = Vec<Vec<bool>>;
fn line() -> String { std::io::stdin().lines().next().unwrap().unwrap() }
fn number() -> usize { line().trim().parse().unwrap() }
fn numbers() -> Vec<usize> { line().split(' ').map(|word| word.parse().unwrap()).collect() }
fn rows(text: &str) -> Board {
    let rows = text.lines().filter(|row| !row.contains(' '));
    rows.map(|row| row.chars().map(|cell| "X1".contains(cell)).collect()).collect()
}
fn typed() -> Board { let height = numbers()[0]; (0..height).flat_map(|_| rows(&line())).collect() }
fn file(name: &str) -> Board { rows(&std::fs::read_to_string(name).unwrap()) }
fn argument(place: usize) -> String { std::env::args().nth(place).unwrap() }
fn step(old: &Board) -> Board {
    let at = |y: usize, x: usize| old.get(y).and_then(|row| row.get(x)) == Some(&true);
    let next = |y: usize, x: usize| {
        let around = (0..9).filter(|i| at((y + i / 3).wrapping_sub(1), (x + i % 3).wrapping_sub(1)));
        let near = around.count() - usize::from(old[y][x]);
        near == 3 || near == 2 && old[y][x]
    };
    (0..old.len()).map(|y| (0..old[0].len()).map(|x| next(y, x)).collect()).collect()
}
fn text(board: &Board, symbols: [&str; 2]) -> String {
    let row = |row: &Vec<bool>| row.iter().map(|&cell| symbols[usize::from(cell)]).collect::<String>();
    board.iter().map(|cells| row(cells) + "\n").collect::<String>() + "\n"
}
fn show(board: &Board) { print!("{}", text(board, [".", "X"])) }
fn run(start: Board) -> impl Iterator<Item = Board> { std::iter::successors(Some(start), |old| Some(step(old))) }
fn play(start: Board, turns: usize) { run(start).take(turns + 1).for_each(|board| show(&board)) }
fn chance() -> f64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(0) as f64 / 2f64.powi(64)
}
fn random(side: usize, is_alive: impl Fn(f64) -> bool) -> Board {
    (0..side).map(|_| (0..side).map(|_| is_alive(chance())).collect()).collect()
}
"#;
const SIZED: &str = "5 5\n.X..X\n..XX.\nXXX..\n....X\n.X.XX\n";
const BARE: &str = "010010\n001100\n111001\n000010\n010110\n";

/// A program, by the body of its `main`, and its exercise.
#[derive(Clone)]
struct Case {
    source: String,
    sample: &'static str,
    spec: ExerciseSpec,
}

fn program(main: &str) -> Case {
    let spec = ExerciseSpec { turns: Some(3), count: 20, ..ExerciseSpec::default() };
    Case { source: format!("{LIBRARY}fn main() {{ {main} }}"), sample: SIZED, spec }
}

impl Case {
    fn with(mut self, change: impl FnOnce(&mut ExerciseSpec)) -> Self {
        change(&mut self.spec);
        self
    }

    fn typing(self, template: &str) -> Self {
        self.with(|spec| spec.way.typed = Some(Template::parse(template).unwrap()))
    }

    fn like(self, sample: &'static str) -> Self {
        Self { sample, ..self }
    }

    fn outcome(&self) -> TestOutcome {
        self.outcome_within(Duration::from_secs(20))
    }

    fn outcome_within(&self, time: Duration) -> TestOutcome {
        let folder = ScratchFolder::new().unwrap();
        folder.put("sample.txt".as_ref(), self.sample.as_bytes()).unwrap();
        let like = SampleSource::File(folder.path().join("sample.txt"));
        let spec = ExerciseSpec { like, ..self.spec.clone() };
        let outcome = tested(&self.source, spec, Limits { time, ..Limits::default() });
        assert!(outcome.calibration_runs <= super::bench::MAX_RUNS);
        outcome
    }

    /// Asserts that it is accepted, and that it is not once cells are also born among two. Returns
    /// how it was driven.
    #[track_caller]
    fn is_told_from_a_wrong_one(&self) -> Option<String> {
        let right = self.outcome();
        assert_eq!(right.verdict(), Verdict::Accepted, "{}", said(&right));
        let source = self.source.replace("near == 2 && old[y][x]", "near == 2");
        let wrong = Self { source, ..self.clone() }.outcome();
        assert_eq!(wrong.mistake().map(Mistake::id), Some("other_rule"), "{}", said(&wrong));
        if right.driven.is_none() {
            assert!(right.calibration_runs.max(wrong.calibration_runs) <= 5);
        }
        right.driven.map(|driven| driven.to_string())
    }

    #[track_caller]
    fn is_driven(&self, how: &str) {
        let driven = self.is_told_from_a_wrong_one().unwrap_or_default();
        assert!(driven.contains(how), "{driven:?} should say {how:?}");
    }

    #[track_caller]
    fn is_not_judged(&self, reason: Reason, why: &str) {
        let outcome = self.outcome();
        let said = said(&outcome);
        assert_eq!(outcome.not_judged().map(|why| why.reason), Some(reason), "{said}");
        assert!(
            said.contains(why) && outcome.mistake().is_none() && outcome.run().is_some(),
            "{said}"
        );
    }
}

fn said(outcome: &TestOutcome) -> String {
    report::program_text(outcome, Language::English)
}

#[test]
fn symbols_are_learned_once_and_then_hold() {
    let history =
        program(r#"for board in run(typed()).take(4) { print!("{}", text(&board, ["X", "O"])) }"#);
    let result = program(r#"print!("{}", text(&run(typed()).nth(1).unwrap(), ["X", "O"]))"#);
    assert_eq!(history.is_told_from_a_wrong_one(), None);
    assert_eq!(
        result
            .with(|spec| (spec.turns, spec.boards) = (Some(1), BoardSelection::Final))
            .is_told_from_a_wrong_one(),
        None
    );
    let fickle = r#"let start = typed(); let symbols = if start.len() == 1 { ["O", "X"] } else { ["X", "O"] };
        for board in run(start).take(4) { print!("{}", text(&board, symbols)) }"#;
    assert_eq!(program(fickle).outcome().verdict(), Verdict::Wrong);
}

#[test]
fn each_way_that_the_user_can_give_is_used_as_given() {
    let cells = "let size = numbers(); let mut board = vec![vec![false; size[1]]; size[0]];
        for _ in 0..number() { let at = numbers(); board[at[0]][at[1]] = true } play(board, 3)";
    let files = r#"let boards = run(file("in.dat")).take(4).map(|board| text(&board, [".", "X"]));
        std::fs::write("out/result", boards.collect::<String>()).unwrap()"#;
    let cases = [
        program("play(file(&argument(2)), argument(3).parse().unwrap())")
            .with(|spec| spec.way.arguments = Template::parse("-f {file} {turns}").ok()),
        program(files).with(|spec| {
            spec.way.input_file = Some("in.dat".into());
            spec.way.output = OutputPlace::File("out/result".into());
        }),
        program(cells).typing(r"{rows} {columns}\n{count}\n{cells}"),
        program("let board = typed(); assert!((3..=9).contains(&board.len()) && board.len() == board[0].len()); play(board, 3)")
            .with(|spec| (spec.sides, spec.is_square) = (Sides::parse("3..9").ok(), true)),
        program("play(typed(), 1 << 40)").with(|spec| spec.way.is_endless = true),
    ];
    for case in cases {
        assert_eq!(case.is_told_from_a_wrong_one(), None, "{}", case.source);
    }
}

#[test]
fn a_file_is_found_wherever_the_program_wants_it() {
    program("play(file(&argument(1)), 3)").is_driven("arguments '{file}'");
    program(r#"play(file(&format!("../maps/{}.map", line())), 3)"#)
        .is_driven("../maps/board.txt.map");
    program(r#"play(file("colony.txt"), 3); let _ = "other.txt";"#).is_driven("in \"colony.txt\".");
    let writer = r#"for (turn, board) in run(typed()).take(4).enumerate() {
        std::fs::write(format!("turn{}.txt", 8 + turn), text(&board, [".", "X"])).unwrap() }"#;
    program(writer).is_driven("the files that it writes");
}

#[test]
fn sides_and_cells_are_spelled_as_the_program_reads_them() {
    let width_first =
        "let height = numbers()[1]; play((0..height).flat_map(|_| rows(&line())).collect(), 3)";
    program(width_first).is_driven("the width before the height");
    let cells = "let size = numbers(); let mut board = vec![vec![false; size[1]]; size[0]];
        for _ in 0..number() { let row = number(); board[row - 1][number() - 1] = true } play(board, 3)";
    program(cells).typing(r"{rows} {columns}\n{count}\n{cells}").is_driven("from 1; with each row");
    let or_random = "let size = numbers(); let mut board = vec![vec![false; size[1]]; size[0]];
        let count = number(); board[0][0] = count == 0;
        for _ in 0..count { let at = numbers(); board[at[0]][at[1]] = true } play(board, 3)";
    let outcome = program(or_random).typing(r"{rows} {columns}\n{count}\n{cells}").outcome();
    assert!(said(&outcome).starts_with("Accepted") && said(&outcome).contains("no empty board"));
    let listed = r#"let text = std::fs::read_to_string(argument(1)).unwrap();
        let all: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let mut board = vec![vec![false; all[1]]; all[0]];
        for at in all[2..].chunks(2) { board[at[0]][at[1]] = true } play(board, 3)"#;
    program(listed).typing(r"{rows} {columns}\n{cells}").is_driven("a file that holds");
}

#[test]
fn the_width_may_come_first_in_a_file_that_has_to_be_found() {
    for name in [r#""world.txt""#, "argument(1)", "line()"] {
        let main = format!(
            "let text = std::fs::read_to_string({name}).unwrap();
            let width = text.split(' ').next().unwrap().parse().unwrap();
            play(rows(&text).concat().chunks(width).map(Vec::from).collect(), 3)"
        );
        let oblong = "5 6\n.X..X.\n..XX..\nXXX..X\n....X.\n.X.XX.\n";
        program(&main).like(oblong).is_driven("the width before the height");
    }
}

#[test]
fn the_last_line_break_is_left_out_for_a_program_that_takes_it_for_a_row() {
    let main = r#"let text = std::io::read_to_string(std::io::stdin()).unwrap();
        play(text.split('\n').map(|row| rows(row).remove(0)).collect(), 3)"#;
    program(main).like(BARE).is_driven("no line break");
}

#[test]
fn no_way_of_numbering_cells_fails_a_right_program() {
    let reading = |cell: &str, skipped: usize| {
        let main = format!(
            "let side = number(); let mut board = vec![vec![false; side]; side];
            for _ in 0..number() {{ {cell}; board[y][x] = true }}
            run(board).take(4).skip({skipped}).for_each(|board| show(&board))"
        );
        program(&main).typing(r"{rows}\n{count}\n{cells}")
    };
    reading("let [x, y] = numbers()[..] else { return }", 1).is_driven("column");
    reading("let [x, y] = [number() - 1, number() - 1]", 0).is_driven("column");
    let command = r#"println!("[a] adds"); let text = line().strip_prefix("a ").unwrap().to_owned();
        let [y, x] = [0, 1].map(|at| text.split(' ').nth(at).unwrap().parse::<usize>().unwrap())"#;
    reading(command, 0).is_driven("at the start of each cell's line");
    let arguments = "let all: Vec<usize> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
        let mut board = vec![vec![false; all[0]]; all[0]];
        for at in all[1..].chunks(2) { board[at[0]][at[1]] = true } play(board, 3)";
    program(arguments)
        .with(|spec| spec.way.arguments = Template::parse("{rows} {cells}").ok())
        .is_driven("split into arguments");
    reading("let [up, x] = numbers()[..] else { return }; let y = side - 1 - up", 0)
        .is_not_judged(Reason::NoBoard, "another form");
}

#[test]
fn other_keys_are_found_even_where_the_given_key_makes_a_random_board() {
    let menu = r#"let mut board = Board::new(); loop { println!("1. Run 2. Load 3. Random 9. Quit");
        match &*line() { "1" => play(board.clone(), number()), "2" => board = file(&line()),
            "3" => { line(); board = random(5, |chance| chance < 0.4) } "9" => break, _ => {} } }"#;
    program(menu).typing(r"3\n{file}\n2\n{turns}\n0").is_driven(r"'2\n{file}\n1\n{turns}\n9\n'");
}

#[test]
fn a_program_that_asks_for_more_is_not_failed_for_it() {
    program("for board in run(typed()) { show(&board); line(); }").is_driven("pressing Enter");
    let rule_first = "let board = typed(); assert_eq!([number(), number(), number()], [3, 2, 3]); play(board, number())";
    let case = program(rule_first).with(|spec| {
        (spec.turns, spec.rule) = (None, Some(crate::world::ModelRule::Life(Rule::CONWAY)))
    });
    case.typing(r"{board}\n{turns}\n{x}\n{y}\n{z}").is_driven(r"{z}\n{turns}");
    let asking = r#"play(typed(), 3); while line() != "farewell" { println!("What now?") }"#;
    program(asking).is_driven("asks for more");
    program("play(typed(), 3); std::process::exit(1)").is_driven("exit status");
    assert_eq!(program("play(typed(), 3); panic!()").outcome().verdict(), Verdict::Crash);
}

#[test]
fn one_size_is_enough_only_where_nothing_says_otherwise() {
    let fixed = "let mut board = rows(&std::io::read_to_string(std::io::stdin()).unwrap());
        board.resize(9, Vec::new()); board.iter_mut().for_each(|row| row.resize(12, false)); play(board, 3)";
    program(fixed).like(BARE).is_driven("9 rows and 12 columns");
    program(fixed).is_not_judged(Reason::NoBoard, "prints 9 rows of 12 cells");
    let whole = "play(rows(&std::io::read_to_string(std::io::stdin()).unwrap()), 3)";
    let with_a_margin = program(whole).like("000000\n001000\n000100\n011100\n000000\n000000\n");
    assert!(with_a_margin.outcome().driven.unwrap().to_string().contains("empty margin"));
}

#[test]
fn what_cannot_be_judged_says_why() {
    program(r#"println!("to do")"#).is_not_judged(Reason::NoBoard, "no board could be read");
    program("play(random(9, |chance| chance < 0.4), 3)")
        .is_not_judged(Reason::OwnBoard, "Its turns follow");
    program("for _ in 0..4 { show(&random(9, |chance| chance < 0.4)) }")
        .is_not_judged(Reason::OwnBoard, "do not follow");
    program(r#"let board = typed(); if board.len() < 3 { println!("Too small"); std::process::exit(1) } play(board, 3)"#)
        .is_not_judged(Reason::NoBoard, "--sides 3..");
    let edgeless = program("let start = typed(); let (height, width) = (start.len(), start[0].len());
        let mut wide = vec![vec![false; width + 10]; height + 10];
        for y in 0..height { wide[y + 5][5..5 + width].copy_from_slice(&start[y]) }
        for board in run(wide).take(4) { show(&board[5..5 + height].iter().map(|row| row[5..5 + width].to_vec()).collect()) }");
    edgeless.is_not_judged(Reason::NoBoard, "beyond the edges");
    assert_eq!(
        edgeless.with(|spec| spec.edges = Some(Edges::Dead)).outcome().verdict(),
        Verdict::Wrong
    );
}

#[test]
fn no_board_is_made_of_what_was_misread() {
    let newborn = r#"let mut before = Board::new(); for board in run(typed()).take(4) {
        for (y, row) in board.iter().enumerate() {
            let mark = |x: usize| if !row[x] { '.' } else if before.is_empty() || before[y][x] { 'X' } else { '+' };
            println!("{}", (0..row.len()).map(mark).collect::<String>());
        } println!(); before = board }"#;
    let changes = r#"let start = typed(); show(&start); let mut before = start.clone();
        for board in run(start).skip(1).take(3) {
            for (y, x) in (0..board.len()).flat_map(|y| (0..board[0].len()).map(move |x| (y, x))) {
                if board[y][x] != before[y][x] { print!("\x1b[{};{}H{}", y + 1, x + 1, if board[y][x] { 'X' } else { '.' }) }
            } before = board }"#;
    let bits = "let bytes = std::io::read_to_string(std::io::stdin()).unwrap().into_bytes();
        let row = |y: usize| (0..5).map(|x| bytes.get(y + 4).is_some_and(|byte| byte >> x & 1 == 1)).collect();
        play((0..5).map(row).collect(), 3)";
    for main in [newborn, changes, bits] {
        let outcome = program(main).outcome();
        assert_eq!(outcome.verdict(), Verdict::NotJudged, "{}", said(&outcome));
    }
}

#[test]
fn a_board_that_was_read_and_is_wrong_fails() {
    let cases = [
        (
            "let start = typed(); show(&start); for _ in 0..3 { show(&step(&start)) }",
            Some(Mistake::FromStart),
        ),
        (
            "let start = typed(); play(vec![start[start.len() - 1].clone(); start.len()], 3)",
            Some(Mistake::SharedRows),
        ),
        ("play(typed(), 2)", Some(Mistake::StopsEarly)),
        ("play(typed(), 4)", None),
        (
            "for mut board in run(typed()).take(4) { board.push(vec![false; board[0].len()]); show(&board) }",
            None,
        ),
        (
            "for board in run(typed()).take(4) { show(&board.iter().map(|row| row[1..].to_vec()).collect()) }",
            None,
        ),
    ];
    for (main, mistake) in cases {
        let outcome = program(main).outcome();
        assert_eq!(
            (outcome.verdict(), outcome.mistake()),
            (Verdict::Wrong, mistake),
            "{}",
            said(&outcome)
        );
    }
    let stops_when_still = "let mut before = Board::new();
        for board in run(typed()).take(4) { if board == before { break } show(&board); before = board }";
    for ending in ["", r#"; print!("Again?\n> ")"#] {
        let outcome = program(&format!("{stops_when_still}{ending}")).outcome();
        assert_eq!(outcome.verdict(), Verdict::Accepted, "{}", said(&outcome));
    }
}

#[test]
fn a_rule_is_named_only_if_it_gives_all_that_the_program_printed() {
    let named = |case: Case| {
        let outcome = case.outcome();
        assert_eq!(outcome.verdict(), Verdict::Wrong, "{}", said(&outcome));
        let record = report::ProgramRecord::of(&outcome, &[], Language::English);
        let record = serde_json::to_value(record).unwrap();
        assert_eq!(record["difference"]["mistake"], record["mistake"]);
        outcome.mistake()
    };
    let births = "fn births(old: Board) -> Board {
        let row = |(new, old): (Vec<bool>, Vec<bool>)| new.iter().zip(old).map(|(new, old)| new & !old).collect();
        step(&old).into_iter().zip(old).map(row).collect() }";
    let playing = |next: &str| {
        program(&format!(
            "{births} let mut board = typed(); show(&board);
            for turn in 0..3 {{ board = {next}; show(&board) }}"
        ))
    };
    let no_survivors = Some(Mistake::OtherRule("B3/S".parse().unwrap()));
    assert_eq!(named(playing("births(board)")), no_survivors);
    let result = program(&format!("{births} show(&births(births(typed())))"))
        .with(|spec| (spec.turns, spec.boards) = (Some(2), BoardSelection::Final));
    assert_eq!(named(result), no_survivors);
    // The later boards rule it out, and then the tests that are passed.
    assert_eq!(named(playing("if turn == 0 { births(board) } else { step(&board) }")), None);
    let when_wide = "if board[0].len() > 5 { births(board) } else { step(&board) }";
    assert_eq!(named(playing(when_wide)), None);
    let swaps_symbols = r#"let start = typed(); show(&start);
        for board in run(start).skip(1).take(3) { print!("{}", text(&board, ["X", "."])) }"#;
    assert_eq!(named(program(swaps_symbols)), None);
}

#[test]
fn a_program_that_never_ends_fails_only_if_it_was_driven() {
    let limit = Duration::from_millis(300);
    let driven = program("play(typed(), 3); loop { std::thread::park() }").outcome_within(limit);
    assert_eq!((driven.verdict(), driven.tests_run), (Verdict::Timeout, 3));
    let greedy = "play(rows(&std::io::read_to_string(std::io::stdin()).unwrap()), 1 << 40)";
    let outcome = program(greedy).outcome();
    assert!(outcome.verdict() == Verdict::OutputLimit && said(&outcome).contains("--endless"));
    let slow = "for board in run(typed()) { show(&board); (0..200_000).for_each(|n| _ = std::hint::black_box(n)) }";
    let outcome = program(slow).outcome_within(limit);
    assert!(
        matches!(outcome.verdict(), Verdict::Timeout | Verdict::OutputLimit),
        "{}",
        said(&outcome)
    );
    let silent = program("loop { std::thread::park() }").outcome_within(limit);
    assert!(silent.not_judged().is_some() && said(&silent).contains("did not end"));
}

#[test]
fn a_random_world_needs_its_size_its_density_and_its_turns() {
    let outcome = |side: &str, is_alive: &str| {
        let main = format!(
            "let side = number(); let p: f64 = line().parse().unwrap(); play(random({side}, |chance| {is_alive}), 3)"
        );
        program(&main).typing(r"{rows}\n{probability}")
    };
    assert_eq!(outcome("side", "chance < p").is_told_from_a_wrong_one(), None);
    let faults = [
        ("side", "chance > p", "a probability of"),
        ("side", "chance < 0.5", "a probability of"),
        ("side", "chance < p.max(0.08)", "a probability of 0 "),
        ("side", "chance < p * p", "a probability of"),
        ("side - 1", "chance < p", "rows of"),
        ("side + 1", "chance < p", "rows of"),
    ];
    for (side, is_alive, cause) in faults {
        let outcome =
            outcome(side, is_alive).with(|spec| spec.sides = Sides::parse("4..20").ok()).outcome();
        let said = said(&outcome);
        assert!(outcome.verdict() == Verdict::Wrong && said.contains(cause), "{is_alive}: {said}");
    }
}

#[test]
fn the_luck_of_a_random_world_does_not_choose_how_a_program_is_driven() {
    let skips_turns = "let side = number(); let p: f64 = line().parse().unwrap();
        let mut board = random(side, |chance| chance < p); show(&board);
        for _ in 0..number() { board = step(&board) } show(&board)";
    let case = program(skips_turns).typing(r"{rows}\n{probability}\n{turns}");
    let case = case.with(|spec| spec.turns = None);
    for _ in 0..5 {
        let outcome = case.outcome();
        assert!(outcome.verdict() == Verdict::Wrong, "{}", said(&outcome));
        assert!(outcome.driven.is_none(), "{}", said(&outcome));
    }
}

#[test]
fn a_key_that_shows_only_the_still_end_of_a_random_world_is_not_taken() {
    let menu = r#"let side = number(); let p: f64 = line().parse().unwrap();
        println!("1. Every turn 2. The result");
        let mut end = vec![vec![false; side]; side];
        for cell in 0..4 { end[cell / 2][cell % 2] = p > 0.0 }
        if line() == "1" { for _ in 0..2 { show(&random(side, |chance| chance < p)) } } else { show(&end) }"#;
    let outcome = program(menu).typing(r"{rows}\n{probability}\n1").outcome();
    assert!(outcome.verdict() == Verdict::Wrong && outcome.driven.is_none(), "{}", said(&outcome));
}

#[test]
fn a_random_world_whose_rows_have_no_ends_needs_a_right_turn_to_be_judged() {
    let printing = |next: &str| {
        let main = format!(
            r#"let side = number(); let p: f64 = line().parse().unwrap();
            let mut board = random(side, |chance| chance < p);
            for turn in 0..4 {{
                println!("Turn {{turn}}");
                text(&board, [" ", "X"]).lines().take(side).for_each(|row| println!("{{}}", row.trim_end()));
                board = {next};
            }}"#
        );
        program(&main).typing(r"{rows}\n{probability}")
    };
    let right = printing("step(&board)").outcome();
    assert_eq!(right.verdict(), Verdict::Accepted, "{}", said(&right));
    printing("random(side, |chance| chance < p)").is_not_judged(Reason::NoBoard, "their ends");
}
