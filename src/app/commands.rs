//! The one table of commands, from which menus, buttons, tooltips and shortcuts are all made.

use egui::{Key, KeyboardShortcut, Modifiers};

pub struct Spec {
    pub label: &'static str,
    pub tip: &'static str,
    /// The first is the one shown.
    pub keys: &'static [KeyboardShortcut],
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

macro_rules! commands {
    ($($name:ident $label:literal [$($key:expr),*] $tip:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($name),* }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn spec(self) -> Spec {
                match self {
                    $(Self::$name => Spec { label: $label, tip: $tip, keys: const { &[$($key),*] } }),*
                }
            }
        }
    };
}

commands! {
    New "New" [ctrl(Key::N)] "Start an empty world"
    Open "Open…" [ctrl(Key::O)] "Open a board, a pattern or a history"
    Save "Save" [ctrl(Key::S)] "Save the board on show"
    SaveAs "Save as…" [ctrl_shift(Key::S)] "Save the board on show under another name"
    ExportHistory "Export history…" [ctrl(Key::E)] "Write every turn as text"
    ExportRange "Export a range or all cases…" [ctrl_shift(Key::E)] "Choose which turns and cases to write"
    Quit "Quit" [ctrl(Key::Q)] "Close the window"

    Undo "Undo" [ctrl(Key::Z)] "Take the last change back"
    Redo "Redo" [ctrl_shift(Key::Z), ctrl(Key::Y)] "Make the change again"
    Copy "Copy" [ctrl(Key::C)] "Copy the board as text"
    Paste "Paste" [ctrl(Key::V)] "Paste a board from text"
    Clear "Clear" [plain(Key::Delete)] "Empty the board"
    FillAtRandom "Fill at random" [ctrl(Key::Num5)] "Fill with the side panel's random settings"
    SetCell "Set a cell…" [] "Type the life of one cell; a right click on the cell does the same"

    PlayPause "Run or pause" [plain(Key::Enter)] "Run until paused"
    Step "One turn on" [plain(Key::Space)] "Take one turn"
    StepBack "One turn back" [plain(Key::Backspace)] "Go back one turn"
    Rewind "Play backwards" [shift(Key::Enter)] "Run backwards until paused"
    ToEnd "To the furthest turn" [plain(Key::End)] "Go to the end of the timeline"
    GoTo "Go to turn…" [ctrl(Key::G)] "Type a turn to go to"
    PauseAtOutcome "Pause at the outcome" [] "Pause when the world dies out, settles or repeats"
    Check "Check my output…" [ctrl(Key::K)] "Find the first mistake in what your program printed"
    RunTurns "Run the panel's turns" [ctrl(Key::Enter)] "Run the side panel's number of turns"
    Reset "Back to the start" [ctrl(Key::R), plain(Key::Home)] "Go to the first turn"
    Faster "Faster" [plain(Key::Plus), plain(Key::Equals)] "Raise the speed"
    Slower "Slower" [plain(Key::Minus)] "Lower the speed"
    Cancel "Cancel" [plain(Key::Escape)] "Stop whatever is going on"

    ZoomIn "Zoom in" [plain(Key::CloseBracket)] "Make the cells larger"
    ZoomOut "Zoom out" [plain(Key::OpenBracket)] "Make the cells smaller"
    Fit "Fit" [plain(Key::F)] "Show the whole world"
    Follow "Follow the pattern" [shift(Key::F)] "Keep a pattern on the open plane in view as it moves or grows"
    Explain "Explain the cell under the pointer" [plain(Key::W)] "Show why it will live, die or change"
    MarkChanged "Mark cells just changed" [plain(Key::C)] "Frame them: blue for born or risen, orange for died or fallen"
    MarkComing "Mark cells about to change" [plain(Key::N)] "An arrowhead up for birth or gain, down for death or loss"
    ShowPlot "Plot" [plain(Key::P)] "Show the plot over the timeline"
    Left "Left" [plain(Key::ArrowLeft)] "Pan left"
    Right "Right" [plain(Key::ArrowRight)] "Pan right"
    Up "Up" [plain(Key::ArrowUp)] "Pan up"
    Down "Down" [plain(Key::ArrowDown)] "Pan down"
}

impl Command {
    pub fn shortcut_text(self, ctx: &egui::Context) -> String {
        self.spec().keys.first().map_or(String::new(), |keys| match keys.modifiers.is_none() {
            true if keys.logical_key.symbol_or_name().is_ascii() => keys.logical_key.symbol_or_name().into(),
            _ => ctx.format_shortcut(keys),
        })
    }

    pub fn tooltip(self, ctx: &egui::Context) -> String {
        match self.shortcut_text(ctx) {
            keys if keys.is_empty() => self.spec().tip.into(),
            keys => format!("{} ({keys})", self.spec().tip),
        }
    }

    /// Takes the keys that are commands out of this frame's input, in the order in which they were pressed.
    /// A widget with the focus keeps the plain keys, and a text field its own undo too.
    pub fn take_pressed(ctx: &egui::Context, widget_has_focus: bool) -> Vec<Self> {
        let (typing, mut pressed) = (ctx.text_edit_focused(), Vec::new());
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let command = match event {
                    egui::Event::Copy if !typing => Some(Self::Copy),
                    egui::Event::Key { key, modifiers, pressed: true, .. }
                        if modifiers.command || !widget_has_focus =>
                    {
                        Self::of_key(*key, *modifiers).filter(|command| !typing || !command.is_text_editing())
                    }
                    _ => None,
                };
                pressed.extend(command);
                command.is_none()
            });
        });
        pressed
    }

    pub fn moves_camera(self) -> bool {
        matches!(self, Self::ZoomIn | Self::ZoomOut | Self::Left | Self::Right | Self::Up | Self::Down)
    }

    pub fn only_looks(self) -> bool {
        self.moves_camera() || matches!(self, Self::Fit | Self::Explain | Self::Check)
    }

    fn is_text_editing(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Copy | Self::Paste)
    }

    /// Some keyboards need Shift or AltGr for `+` or `[`, so a loose match counts when there is no exact one.
    fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let fits = |keys: &KeyboardShortcut| keys.logical_key == key && matches(&held, keys.modifiers);
            Self::ALL.iter().copied().find(|command| command.spec().keys.iter().any(fits))
        };
        find(Modifiers::matches_exact).or_else(|| find(Modifiers::matches_logically))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_reaches_its_own_command() {
        for &command in Command::ALL {
            for keys in command.spec().keys {
                assert_eq!(Command::of_key(keys.logical_key, keys.modifiers), Some(command));
            }
        }
    }
}
