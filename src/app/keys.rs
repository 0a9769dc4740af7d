//! Shortcuts as each system has them. Where the table of commands says Ctrl, macOS takes Cmd.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::widgets::Say;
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

/// Spells out the shortcuts that work on this system, with the names on its keyboard.
pub fn texts(ctx: &Context, shortcuts: &[KeyboardShortcut]) -> impl Iterator<Item = String> {
    let works = |keys: &&KeyboardShortcut| !ctx.os().is_mac() || !TAKEN_BY_MACOS.contains(keys);
    shortcuts.iter().filter(works).map(|keys| text(ctx, keys))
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
