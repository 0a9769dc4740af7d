//! What comes from other programs: the clipboard and dropped files.

use std::path::PathBuf;

use egui::{Context, Event};

/// In bytes. This is more than any field takes, so a field still refuses a shortened paste.
const LONGEST_PASTE_INTO_A_FIELD: usize = 1 << 18;

/// Returns the text that was pasted in this frame.
pub fn pasted_text(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::Paste(text) => Some(text.clone()),
            _ => None,
        })
    })
}

/// Returns the files that were dropped on the window in this frame.
pub fn dropped_files(ctx: &Context) -> Vec<PathBuf> {
    ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect())
}

/// Cuts short a huge paste into a text field, because the field would lay out all of the text, at
/// hundreds of bytes a character.
pub fn shorten_huge_pastes(ctx: &Context) {
    if ctx.text_edit_focused() {
        ctx.input_mut(|input| {
            for event in &mut input.events {
                if let Event::Paste(text) | Event::Text(text) = event {
                    text.truncate(text.floor_char_boundary(LONGEST_PASTE_INTO_A_FIELD));
                }
            }
        });
    }
}
