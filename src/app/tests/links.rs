//! Links to worlds and to exercises, and the frame that shows one in another page.

use eframe::App as _;

use super::*;
use crate::course::Assignment;
use crate::ecosystem::EcosystemRule;
use crate::support::progress::Progress;
use crate::test_support::JUDGE_INPUT;

const SITE: &str = "https://school.example/life/";

fn link_to(assignment: &Assignment) -> String {
    format!("{SITE}#{}", assignment.to_link(&Progress::default()).unwrap())
}

#[test]
fn the_site_is_asked_for_once_and_a_link_opens_beside_unsaved_work() {
    let mut teacher = User::with_file("1 5\n01110\n");
    teacher.key(Key::Space);
    teacher.menu(&["File", "Copy a link"]);
    teacher.fill("Address for links", "school.example");
    teacher.sees("is not a web address");
    teacher.fill("Address for links", SITE);
    let link = teacher.clipboard_text();
    assert!(link.starts_with("https://school.example/life/#world.1."), "{link}");
    teacher.menu(&["File", "Copy a link"]);
    assert_eq!(teacher.clipboard_text(), link);
    let project = crate::formats::Link::parse(&link).unwrap().unpack().unwrap();
    assert!(!String::from_utf8(project).unwrap().contains("board.txt"));

    let mut student = User::with_file("1 3\n000\n");
    student.drag((0, 0), (1, 0));
    student.paste(&link[..link.len() - 9]);
    student.sees("The link could not be opened");
    student.sees("cut short");
    student.key(Key::Escape);
    student.paste(&format!("Hi all,\n\n> Look at {link}\n"));
    assert_eq!(student.tab_names(), ["board.txt", "Untitled"]);
    assert_eq!((student.world().turn(), student.board()), (1, teacher.board()));
    assert!(student.app().workspace.tabs.all()[0].has_unsaved_work());
}

#[test]
fn a_student_copies_an_input_and_learns_the_mistake_in_the_output() {
    let mut teacher = User::with_file(JUDGE_INPUT);
    teacher.menu(&["Teach", "Link for students…", "Copy a link"]);
    teacher.fill("Address for links", SITE);

    let mut student = User::new();
    student.paste(&teacher.clipboard_text());
    student.sees("Input 1 of 100");
    let exercise = Assignment::default().exercises(&Progress::default()).unwrap().remove(0);
    let inputs = exercise.inputs(&Progress::default()).unwrap();
    let index = inputs
        .iter()
        .position(|input| input.worlds[0].content_bounds().size().cell_count() > 8)
        .unwrap();
    for _ in 0..index {
        student.click("Next input");
    }
    student.click("Copy the input");
    assert_eq!(student.clipboard_text(), inputs[index].text);
    let rule = EcosystemRule::read("up").unwrap();
    let cases = inputs[index].draft.cases.iter();
    let rounded_up = Vec::from_iter(cases.map(|case| case.to_ecosystem(rule, false).unwrap()));
    student.paste(&exercise.output_of(&rounded_up, None).unwrap());
    student.sees("round");
    // What is drawn meanwhile is not what the program was given.
    student.click("Back to my world");
    student.drag((0, 0), (0, 0));
    assert!(student.tab().has_unsaved_work());
    student.paste(&exercise.right_output(&inputs[index]).unwrap());
    student.sees("Right (1 so far)");

    student.click("Next input");
    student.click("Next input");
    assert_eq!(student.tab_names(), ["Untitled".into(), format!("Input {}", index + 3)]);
}

#[test]
fn an_exercise_comes_back_at_the_next_start_without_its_random_part() {
    let home = tempfile::tempdir().unwrap();
    let places = Places { settings: home.path().join("settings.json"), data: home.path().into() };
    let start = || User::in_window(ROOMY, Language::English, Some(places.clone()));
    let mut first = start();
    first.paste(&link_to(&Assignment::practical()));
    first.click("Next input");
    let board = first.board();
    first.window.state_mut().on_exit(None);

    let mut second = start();
    second.paste(&link_to(&Assignment::practical()));
    assert_eq!(second.tab_names(), ["Input 2"]);
    second.sees("Input 2 of 122");
    assert_eq!(second.board(), board);
}

#[test]
fn a_stored_link_to_an_exercise_still_opens_whole() {
    let mut student = User::new();
    student.paste(include_str!("../../../tests/stored/0.9/exercise-link.txt"));
    student.sees("Pràctica 1");
    student.sees("Input 1 of 8");
    student.click("The file board.txt");
    assert_eq!(student.clipboard_text(), crate::judge::PRACTICAL_SAMPLE);
}

#[test]
fn a_stored_list_of_tabs_still_has_its_exercise() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("tabs")).unwrap();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.9/tabs");
    for file in stored.read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), home.path().join("tabs").join(file.file_name())).unwrap();
    }
    let places = Places { settings: home.path().join("settings.json"), data: home.path().into() };
    User::in_window(ROOMY, Language::English, Some(places)).sees("Input 2 of 8");
}

#[test]
fn an_exercise_of_only_random_worlds_gives_no_link() {
    let random = Assignment::of_parts(Assignment::practical().parts.split_off(2));
    let refusal = random.to_link(&Progress::default()).unwrap_err();
    assert!(refusal.to_string().contains("makes up its own worlds"));
}

#[test]
fn a_frame_has_only_the_board_and_the_transport() {
    let mut user = User::with_file("1 5\n01110\n");
    user.window.state_mut().controls.is_embedded = true;
    user.key(Key::Slash);
    user.ctrl(Key::L);
    assert!(!user.says("File") && !user.says("Library") && user.tab_names().is_empty());
    user.click("One turn on");
    assert_eq!(user.world().turn(), 1);
}
