//! Random commands, clicks, drags and typing. Nothing may panic, and the world must stay fit for
//! saving.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::*;
use crate::app::action::Action;
use crate::app::commands::Command;
use crate::app::settings::MIN_WINDOW_SIZE;
use crate::test_support::JUDGE_INPUT;
use crate::workspace::Question;

const TYPED: [&str; 12] =
    ["0", "1", "7", "33", "300", "-1", "0,5", "B2/S", "B0/S8", "gos", "3..9", "é"];
const PASTED: [&str; 7] = [
    "bo$2bo$3o!",
    "#CXRLE Pos=4611686018427387900,0\nbo$2bo$3o!",
    "1 2 a 1 b 9",
    "010\n111",
    "2 2\nB.\n.B\n1 1\nB\n",
    "nonsense",
    JUDGE_INPUT,
];
const KEYS: [Key; 6] =
    [Key::Enter, Key::Escape, Key::Tab, Key::Space, Key::ArrowLeft, Key::Backspace];
const SIZES: [[f32; 2]; 4] = [ROOMY, [512.0, 300.0], [1024.0, 600.0], MIN_WINDOW_SIZE];

fn act(user: &mut User, random: &mut ChaCha8Rng) {
    let screen = user.window.ctx.content_rect();
    let pos = screen.lerp_inside([random.random::<f32>(), random.random()]);
    let button = *[
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
    ]
    .choose(random)
    .unwrap();
    let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let app = user.window.state_mut();
    let events = match random.random_range(0..20) {
        // Left alone, the path field would write wherever the tests run.
        _ if app.workspace.prompts.path_request().is_some() => {
            let name = ["a.txt", "b.rle", "c.mc", "d.vivarium"].choose(random).unwrap();
            app.dispatch(Action::GivePath(Some(user.folder.path().join(name))));
            Vec::new()
        }
        0..7 if !app.dialogs.is_open(&app.workspace) => {
            app.dispatch(Action::Command(*Command::ALL.choose(random).unwrap()));
            Vec::new()
        }
        0..7 => vec![key_event(*KEYS[..2].choose(random).unwrap())],
        7..11 => vec![Event::PointerMoved(pos), press(true), press(false)],
        11..14 => vec![Event::PointerMoved(pos), press(random.random())],
        14 => vec![Event::PointerMoved(pos), Event::Zoom(random.random_range(0.05..8.0))],
        15 | 16 => vec![Event::Text(TYPED.choose(random).unwrap().to_string())],
        17 => vec![Event::Paste(PASTED.choose(random).unwrap().to_string())],
        _ => vec![key_event(*KEYS.choose(random).unwrap())],
    };
    // The monkey may have turned it off, and must never get the system's dialog.
    app.store.settings.type_paths = true;
    user.window.input_mut().events.extend(events);
    user.window.step();
}

/// `MONKEYS=200 cargo test monkey` tries more seeds. Any twelve in a row have every size in every
/// language.
#[test]
fn a_monkey_breaks_nothing() {
    for seed in 0..std::env::var("MONKEYS").map_or(12, |count| count.parse().unwrap()) {
        let language = Language::VARIANTS[seed % Language::VARIANTS.len()];
        let mut user = User::in_window(SIZES[seed % SIZES.len()], language, None);
        let mut random = ChaCha8Rng::seed_from_u64(seed as u64);
        for _ in 0..400 {
            act(&mut user, &mut random);
            let workspace = &user.app().workspace;
            let notice = workspace.prompts.notice().map(|notice| notice.message.clone());
            for said in
                workspace.prompts.question().into_iter().flat_map(Question::details).chain(notice)
            {
                assert!(!said.to_string().contains("internal fault"), "seed {seed}: {said}");
            }
        }
        for tab in user.app().workspace.tabs.all() {
            let (world, mut text) = (tab.document.world(), Vec::new());
            let format = if world.life().is_some() {
                crate::Format::Macrocell
            } else {
                crate::Format::Ecosystem
            };
            crate::write(&mut text, std::slice::from_ref(world), format).unwrap();
            let read = crate::read(&text[..], Some(format)).unwrap();
            assert!(read[0].repeat_offset(world).is_some(), "seed {seed}");
        }
    }
}
