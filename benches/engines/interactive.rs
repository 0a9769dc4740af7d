//! The timeline, the worker and the window's own thread, without a display.

use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use vivarium::internals::{Activity, App, Document, WorldFile, read_path};

use crate::{Bench, peak_of, timed};

fn read(bench: &Bench, name: &str) -> WorldFile {
    read_path(&bench.path(name), None, &Default::default()).unwrap()
}

/// Polling takes a core from the worker, so a long wait polls no faster than a window would.
fn wait(document: &mut Document, between_polls: Duration) {
    while !matches!(document.activity(), Activity::Paused) {
        std::thread::sleep(between_polls);
        document.poll().unwrap();
    }
}

/// The median and the greatest, in milliseconds.
fn spread(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    format!(
        "median {:.2} ms, worst {:.2} ms",
        seconds[seconds.len() / 2] * 1e3,
        seconds[seconds.len() - 1] * 1e3
    )
}

pub fn timeline(bench: &Bench) {
    // Conway's soup settles long before a million turns, and would then cost nothing. Under this
    // rule it never does.
    for rule in ["B3/S23", "B34/S34"] {
        let mut file = read(bench, &bench.soup(1024));
        file.cases[0].world.set_rule(rule.parse().unwrap()).unwrap();
        let mut plain = file.cases[0].world.clone();
        // Forgets the peak of the workloads before, where the system allows it.
        drop(std::fs::write("/proc/self/clear_refs", "5"));
        let mut document = Document::new(file, Arc::new(|| ()));
        let mut seek = |turn| {
            document.seek(turn);
            wait(&mut document, Duration::from_micros(100));
            document.world().clone()
        };
        seek(100_000);
        let steps = (1..=300).map(|back| timed(|| seek(100_000 - back)).0).collect();
        plain.advance(99_700).unwrap();
        assert!(seek(99_700) == plain);
        seek(1_000_000);
        let peak = peak_of("self").unwrap_or(f64::NAN);
        println!(
            "  1024² {rule}: step back from turn 100,000 {}; peak after 1,000,000 turns {peak:.0} MiB",
            spread(steps)
        );
    }

    let (file, turns) = (bench.soup(4096), 6000);
    let (watched, document) = crate::best(|| {
        let mut document = Document::new(read(bench, &file), Arc::new(|| ()));
        document.play(Some(turns));
        wait(&mut document, Duration::from_millis(8));
        document
    });
    assert_eq!(
        document.frame().population_or_life,
        bench.population(&format!("{file} --turns {turns}"))
    );
    let headless = bench.seconds(&format!("info {file} --turns {turns}"));
    println!(
        "  4096² with checkpoints, plot and outcome: {:.2}× the command line's rate",
        headless / watched
    );
}

fn showing(files: Vec<WorldFile>) -> Harness<'static, App> {
    let mut window = Harness::builder()
        .with_size([1200.0, 800.0])
        .build_eframe(|creation| App::showing(&creation.egui_ctx, files));
    window.run_steps(3);
    window
}

/// The seconds of the frame in which a key is pressed.
fn frame(window: &mut Harness<App>, modifiers: Modifiers, key: Key) -> f64 {
    window.input_mut().events.push(Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    });
    timed(|| window.step()).0
}

pub fn window(bench: &Bench) {
    large_boards(bench);
    first_screens();
    tab_switches(bench);
}

fn large_boards(bench: &Bench) {
    bench.call("random ecosystem --size 4096 --seed 1 -o large.txt");
    for file in [bench.soup(1024), bench.soup(4096), bench.soup(16_384), "large.txt".into()] {
        let mut window = showing(vec![read(bench, &file)]);
        // Every frame pans, so that no picture can be reused. The zoom goes from the whole board to
        // single cells.
        let zooms = (0..11).map(|_| {
            let pans = [Key::ArrowLeft, Key::ArrowRight].repeat(8);
            let frames: Vec<f64> =
                pans.into_iter().map(|key| frame(&mut window, Modifiers::NONE, key)).collect();
            frame(&mut window, Modifiers::NONE, Key::CloseBracket);
            frames.iter().sum::<f64>() / frames.len() as f64
        });
        println!("  {file}, mean frame at each zoom: {}", spread(zooms.collect()));
    }
}

fn first_screens() {
    let mut window = showing(Vec::new());
    for model in ["Life", "Ecosystem"] {
        window.get_by_role_and_label(Role::Button, model).click_accesskit();
        window.run_steps(3);
        assert!(window.query_by_role_and_label(Role::Tab, &format!("{model} example")).is_some());
        let frames = (0..200).map(|_| timed(|| window.step()).0);
        println!("  a frame of the first screen, {model}: {}", spread(frames.collect()));
    }
}

/// The key takes effect after its own frame, so the frame that is timed is the next: the first with
/// the other tab.
fn tab_switches(bench: &Bench) {
    let files = (0..10).map(|seed| {
        bench.call(&format!(
            "random {} --size 1024 --seed {seed} -o tab.txt",
            ["life", "ecosystem"][seed % 2]
        ));
        read(bench, "tab.txt")
    });
    let mut window = showing(files.collect());
    let switches = (0..50).map(|switch| {
        frame(&mut window, Modifiers::CTRL, Key::Tab);
        let seconds = timed(|| window.step()).0;
        assert_eq!(window.query_by_label("Add a species").is_some(), switch % 2 == 1);
        seconds
    });
    println!("  a switch among ten tabs of 1024²: {}", spread(switches.collect()));
}
