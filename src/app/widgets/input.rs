//! What comes from other programs: the clipboard and dropped files.

use std::path::PathBuf;

use egui::{Context, Event};

/// Longer than any field takes, so that the field still refuses it by its limit.
const LONGEST_PASTE_INTO_A_FIELD: usize = 1 << 18;

pub fn pasted_text(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| {
            if let Event::Paste(text) = event { Some(text.clone()) } else { None }
        })
    })
}

pub fn dropped_files(ctx: &Context) -> Vec<PathBuf> {
    ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect())
}

/// A text field lays out all that it is given, at hundreds of bytes a character.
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
