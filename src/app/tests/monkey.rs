//! Random commands, clicks, drags and typing. Nothing may panic, and the world must stay fit for saving.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::app::commands::Command;
use crate::app::dialogs::Dialog;
use crate::testing::JUDGE_INPUT;

const TYPED: [&str; 12] = ["0", "1", "7", "33", "300", "-1", "0,5", "B2/S", "B0/S8", "gos", "3..9", "é"];
const PASTED: [&str; 7] = [
    "bo$2bo$3o!",
    "#CXRLE Pos=4611686018427387900,0\nbo$2bo$3o!",
    "1 2 a 1 b 9",
    "010\n111",
    "2 2\nB.\n.B\n1 1\nB\n",
    "nonsense",
    JUDGE_INPUT,
];
const KEYS: [Key; 6] = [Key::Enter, Key::Escape, Key::Tab, Key::Space, Key::ArrowLeft, Key::Backspace];

fn act(user: &mut User, random: &mut ChaCha8Rng) {
    let screen = user.window.ctx.content_rect();
    let pos = screen.lerp_inside([random.random::<f32>(), random.random()]);
    let button = *[PointerButton::Primary, PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary]
        .choose(random)
        .unwrap();
    let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let events = match random.random_range(0..20) {
        // Left alone, the path field would write wherever the tests run.
        _ if matches!(user.app().dialog, Some(Dialog::Path(..))) => {
            let path = user.path(["a.txt", "b.rle", "c.mc"].choose(random).unwrap());
            if let Some(Dialog::Path(purpose, _)) = user.window.state_mut().dialog.take() {
                user.window.state_mut().use_path(purpose, path);
            }
            Vec::new()
        }
        0..7 if user.app().dialog.is_none() => {
            user.window.state_mut().queued.push(*Command::ALL.choose(random).unwrap());
            Vec::new()
        }
        0..7 => {
            let key = *KEYS[..2].choose(random).unwrap();
            vec![Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }]
        }
        7..11 => vec![Event::PointerMoved(pos), press(true), press(false)],
        11..14 => vec![Event::PointerMoved(pos), press(random.random())],
        14 => vec![Event::PointerMoved(pos), Event::Zoom(random.random_range(0.05..8.0))],
        15 | 16 => vec![Event::Text(TYPED.choose(random).unwrap().to_string())],
        17 => vec![Event::Paste(PASTED.choose(random).unwrap().to_string())],
        _ => vec![Event::Key {
            key: *KEYS.choose(random).unwrap(),
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }],
    };
    user.window.input_mut().events.extend(events);
    user.window.step();
}

/// `MONKEYS=200 cargo test monkey` tries more seeds.
#[test]
fn a_monkey_breaks_nothing() {
    for seed in 0..std::env::var("MONKEYS").map_or(6, |count| count.parse().unwrap()) {
        let (mut user, mut random) = (User::new(), ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..500 {
            act(&mut user, &mut random);
            let failure = if let Some(Dialog::Failure { error, .. }) = &user.app().dialog {
                Some(error.to_string())
            } else {
                None
            };
            for said in user.app().notice.iter().map(|notice| notice.text.clone()).chain(failure) {
                assert!(!said.contains("internal fault"), "seed {seed}: {said}");
            }
        }
        for tab in &user.app().tabs {
            let (world, mut text) = (tab.document.world(), Vec::new());
            let format = if world.life().is_some() { crate::Format::Macrocell } else { crate::Format::Ecosystem };
            crate::write(&mut text, std::slice::from_ref(world), format).unwrap();
            assert!(crate::read(&text[..], Some(format)).unwrap()[0].repeats(world).is_some(), "seed {seed}");
        }
    }
}
