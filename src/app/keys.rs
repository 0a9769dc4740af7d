//! Shortcuts as each system has them. Where the table of commands says Ctrl, macOS takes Cmd.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::widgets::Say;
use crate::system::IS_BROWSER;
use crate::words::msg;

pub const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

pub const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// On macOS Cmd+Tab belongs to the system, so tabs go by the Ctrl key there too.
pub const fn next_tab(modifiers: Modifiers) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::CTRL.plus(modifiers), Key::Tab)
}

/// On macOS these keys open Spotlight and show the desktop, and never reach the window.
const TAKEN_BY_MACOS: [KeyboardShortcut; 2] = [ctrl(Key::Space), plain(Key::F11)];

/// A browser opens, closes, reloads, changes or zooms its own tabs on these keys.
const TAKEN_BY_BROWSERS: &[KeyboardShortcut] = &[
    ctrl(Key::N),
    ctrl(Key::T),
    ctrl(Key::W),
    next_tab(Modifiers::NONE),
    next_tab(Modifiers::SHIFT),
    ctrl(Key::PageUp),
    ctrl(Key::PageDown),
    ctrl(Key::R),
    ctrl_shift(Key::R),
    plain(Key::F5),
    plain(Key::F11),
    ctrl(Key::Plus),
    ctrl(Key::Equals),
    ctrl(Key::Minus),
    ctrl(Key::Num0),
];

/// Whether the keys are the app's, and not those of a browser around it.
pub fn is_ours(keys: &KeyboardShortcut) -> bool {
    !(IS_BROWSER && TAKEN_BY_BROWSERS.contains(keys))
}

/// Spells out the shortcuts that work on this system, with the names on its keyboard.
pub fn texts(
    ctx: &Context,
    shortcuts: impl Iterator<Item = KeyboardShortcut>,
) -> impl Iterator<Item = String> {
    let works = |keys: &KeyboardShortcut| !ctx.os().is_mac() || !TAKEN_BY_MACOS.contains(keys);
    shortcuts.filter(works).map(|keys| text(ctx, &keys))
}

/// Spells a shortcut in the window's language, with the system's names for the modifiers.
fn text(ctx: &Context, keys: &KeyboardShortcut) -> String {
    let key = match keys.logical_key {
        Key::Enter => ctx.say(msg!("key-enter")),
        Key::Space => ctx.say(msg!("key-space")),
        Key::Backspace => ctx.say(msg!("key-backspace")),
        Key::Delete => ctx.say(msg!("key-delete")),
        Key::Home => ctx.say(msg!("key-home")),
        Key::End => ctx.say(msg!("key-end")),
        Key::PageUp => ctx.say(msg!("key-page-up")),
        Key::PageDown => ctx.say(msg!("key-page-down")),
        Key::Escape => "Esc".into(),
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        key => key.symbol_or_name().into(),
    };
    let shift = ctx.say(msg!("key-shift"));
    let names = egui::ModifierNames { shift: &shift, ..egui::ModifierNames::NAMES };
    match names.format(&keys.modifiers, ctx.os().is_mac()) {
        held if held.is_empty() => key,
        held => format!("{held}+{key}"),
    }
}
