//! The timeline, the worker and the window's own thread, without a display.

use std::sync::Arc;
use std::time::Duration;

use egui_kittest::Harness;
use vivarium::internals::{Activity, App, Document, read_path};

use crate::{Bench, peak_of, timed};

fn open(bench: &Bench, name: &str) -> Document {
    Document::new(read_path(&bench.path(name), None, &Default::default()).unwrap(), None, Arc::new(|| ()))
}

/// Polling takes a core from the worker, so a long wait polls no faster than a window would.
fn wait(document: &mut Document, between_polls: Duration) {
    while !matches!(document.activity(), Activity::Paused) {
        std::thread::sleep(between_polls);
        document.poll().transpose().unwrap();
    }
}

/// The median and the greatest, in milliseconds.
fn spread(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    format!("median {:.1} ms, worst {:.1} ms", seconds[seconds.len() / 2] * 1e3, seconds[seconds.len() - 1] * 1e3)
}

pub fn timeline(bench: &Bench) {
    // Conway's soup settles long before a million turns, and would then cost nothing. Under this rule it never does.
    for rule in ["B3/S23", "B34/S34"] {
        let mut file = read_path(&bench.path(&bench.soup(1024)), None, &Default::default()).unwrap();
        file.cases[0].world.set_rule(rule.parse().unwrap()).unwrap();
        let mut plain = file.cases[0].world.clone();
        // Forgets the peak of the workloads before, where the system allows it.
        drop(std::fs::write("/proc/self/clear_refs", "5"));
        let mut document = Document::new(file, None, Arc::new(|| ()));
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
        let mut document = open(bench, &file);
        document.play(Some(turns));
        wait(&mut document, Duration::from_millis(8));
        document
    });
    assert_eq!(document.frame().tally, bench.population(&format!("{file} --turns {turns}")));
    let headless = bench.seconds(&format!("info {file} --turns {turns}"));
    println!("  4096² with checkpoints, plot and outcome: {:.2}× the command line's rate", headless / watched);
}

pub fn window(bench: &Bench) {
    bench.call("random ecosystem --size 4096 --seed 1 -o large.txt");
    for file in [bench.soup(1024), bench.soup(4096), bench.soup(16_384), "large.txt".into()] {
        let mut window = Harness::builder()
            .with_size([1200.0, 800.0])
            .build_eframe(|creation| App::showing(&creation.egui_ctx, open(bench, &file)));
        window.run_steps(3);
        // Every frame pans, so that no picture can be reused. The zoom goes from the whole board to single cells.
        let frame = |window: &mut Harness<App>, key| {
            let (pressed, modifiers) = (true, egui::Modifiers::NONE);
            window.input_mut().events.push(egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
            timed(|| window.step()).0
        };
        let zooms = (0..11).map(|_| {
            let frames: Vec<f64> = [egui::Key::ArrowLeft, egui::Key::ArrowRight]
                .repeat(8)
                .into_iter()
                .map(|key| frame(&mut window, key))
                .collect();
            frame(&mut window, egui::Key::CloseBracket);
            frames.iter().sum::<f64>() / frames.len() as f64
        });
        println!("  {file}, mean frame at each zoom: {}", spread(zooms.collect()));
    }
}
