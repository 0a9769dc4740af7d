//! Breaks text into lines.

use crate::export::figure::TextStyle;

/// Breaks `text` at its spaces into lines of at most `width`. A wider word is cut.
pub fn wrap(text: &str, style: TextStyle, width: f32) -> Vec<String> {
    let words = text.split([' ', '\n']).filter(|word| !word.is_empty());
    let mut lines: Vec<String> = Vec::new();
    let mut room = 0.0;
    for word in words.flat_map(|word| cut_to_width(word, style, width)) {
        let with_space = style.width(" ") + style.width(word);
        match lines.last_mut() {
            Some(line) if with_space <= room => {
                line.extend([" ", word]);
                room -= with_space;
            }
            _ => {
                lines.push(word.into());
                room = width - style.width(word);
            }
        }
    }
    lines
}

/// Cuts `text` into pieces of at most `width`, and loses none of its characters.
pub fn cut_to_width(text: &str, style: TextStyle, width: f32) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut used = 0.0;
    for (place, character) in text.char_indices() {
        let advance = style.width(&text[place..place + character.len_utf8()]);
        if used + advance > width && place > start {
            pieces.push(&text[start..place]);
            start = place;
            used = 0.0;
        }
        used += advance;
    }
    pieces.push(&text[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_only_a_long_word_is_cut() {
        let style = TextStyle::monospace(10.0, [0; 3]);
        let width = style.width("1234567") + 0.1;
        let lines = wrap("una  vida i cèl·lules vives", style, width);
        assert_eq!(lines, ["una", "vida i", "cèl·lul", "es", "vives"]);
        assert_eq!(cut_to_width("   gos 12", style, width), ["   gos ", "12"]);
        assert_eq!(cut_to_width("", style, width), [""]);
    }
}
