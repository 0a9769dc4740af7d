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
    Library "Library…" [ctrl(Key::L)] "Classic patterns and example ecosystems"
    Save "Save" [ctrl(Key::S)] "Save the board on show"
    SaveAs "Save as…" [ctrl_shift(Key::S)] "Save the board on show under another name"
    ExportHistory "Export history…" [ctrl(Key::E)] "Write every turn as text"
    ExportRange "Export a range or all cases…" [ctrl_shift(Key::E)] "Choose which turns and cases to write"
    ExportPng "Export a picture (PNG)…" [ctrl_shift(Key::P)] "Write one board as a picture"
    ExportGif "Export an animation (GIF)…" [ctrl_shift(Key::G)] "Write the run as a looping animation"
    ExportCsv "Export a table (CSV)…" [] "Write a row of figures for each turn"
    Quit "Quit" [ctrl(Key::Q)] "Close the window"

    Undo "Undo" [ctrl(Key::Z)] "Take the last change back"
    Redo "Redo" [ctrl_shift(Key::Z), ctrl(Key::Y)] "Make the change again"
    Cut "Cut" [ctrl(Key::X)] "Copy the selection and clear it"
    Copy "Copy" [ctrl(Key::C)] "Copy the selection, or else the whole board, as text"
    Paste "Paste" [ctrl(Key::V)] "Paste a pattern or a board from text"
    SelectAll "Select all" [ctrl(Key::A)] "Select the whole board or pattern"
    RotateClockwise "Rotate clockwise" [plain(Key::Period)] "Turn the selection, or what is being pasted"
    RotateAnticlockwise "Rotate anticlockwise" [plain(Key::Comma)] "Turn it the other way"
    FlipLeftRight "Flip left to right" [plain(Key::H)] "Mirror the selection, or what is being pasted"
    FlipTopBottom "Flip top to bottom" [plain(Key::V)] "Turn it upside down"
    Clear "Clear" [plain(Key::Delete)] "Empty the selection, or else start again from an empty board"
    FillAtRandom "Fill at random" [ctrl(Key::Num5)] "Fill the selection, or else start again from a random board"
    SetCell "Set a cell…" [] "Type the life of one cell; a right click on the cell does the same"

    Draw "Draw" [plain(Key::F2)] "Draw freehand"
    Line "Line" [plain(Key::L)] "Draw a straight line"
    Rectangle "Rectangle" [plain(Key::R)] "Draw a rectangle"
    Fill "Fill" [plain(Key::G)] "Flood an area"
    Pick "Pick" [plain(Key::F3)] "Pick up a pattern, or a cell's species and life"
    Select "Select" [plain(Key::F4)] "Select and move cells"
    Pan "Pan" [plain(Key::F5)] "Move the view"
    LargerBrush "Larger brush" [plain(Key::B)] "Add a cell to the brush's side"
    SmallerBrush "Smaller brush" [shift(Key::B)] "Take a cell from the brush's side"
    KeyboardCursor "Keyboard cursor" [plain(Key::K)] "Draw without a mouse: the arrows move a cursor and X clicks"
    UseTool "Use the tool at the cursor" [plain(Key::X)] "Click with the keyboard; shapes and selections take one for each end"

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
    Cancel "Cancel" [plain(Key::Escape)] "Stop what is going on, or drop the selection"

    ZoomIn "Zoom in" [plain(Key::CloseBracket)] "Make the cells larger"
    ZoomOut "Zoom out" [plain(Key::OpenBracket)] "Make the cells smaller"
    Fit "Fit" [plain(Key::F)] "Show the whole world"
    Follow "Follow the pattern" [shift(Key::F)] "Keep a pattern on the open plane in view as it moves or grows"
    Explain "Explain the cell pointed at" [plain(Key::W)] "Show why it will live, die or change"
    MarkChanged "Mark cells just changed" [plain(Key::C)] "Frame them: blue for born or risen, orange for died or fallen"
    MarkComing "Mark cells about to change" [plain(Key::N)] "An arrowhead up for birth or gain, down for death or loss"
    ShowPlot "Plot" [plain(Key::P)] "Show the plot over the timeline"
    ShowPanel "Side panel" [plain(Key::F9)] "Hide it to give the board the whole width"
    SystemTheme "System's theme" [] "Light or dark, as the system is"
    LightTheme "Light theme" [] "Always light"
    DarkTheme "Dark theme" [] "Always dark"
    Enlarge "Enlarge everything" [ctrl(Key::Plus), ctrl(Key::Equals)] "Larger text and controls, as for a projector"
    Shrink "Shrink everything" [ctrl(Key::Minus)] "Smaller text and controls"
    NormalSize "Normal size" [ctrl(Key::Num0)] "Text and controls at their usual size"
    Help "Keyboard shortcuts" [plain(Key::F1)] "List every key"
    Left "Pan or move left" [plain(Key::ArrowLeft)] "Move the view, or the keyboard cursor if it is on"
    Right "Pan or move right" [plain(Key::ArrowRight)] "Move the view, or the keyboard cursor if it is on"
    Up "Pan or move up" [plain(Key::ArrowUp)] "Move the view, or the keyboard cursor if it is on"
    Down "Pan or move down" [plain(Key::ArrowDown)] "Move the view, or the keyboard cursor if it is on"
}

impl Command {
    pub fn shortcut_text(self, ctx: &egui::Context) -> String {
        let text = self.spec().keys.first().map(|keys| ctx.format_shortcut(keys)).unwrap_or_default();
        let signs = [
            ("OpenBracket", "["),
            ("CloseBracket", "]"),
            ("Plus", "+"),
            ("Minus", "-"),
            ("Period", "."),
            ("Comma", ","),
        ];
        signs.into_iter().fold(text, |text, (name, sign)| text.replace(name, sign))
    }

    pub fn tooltip(self, ctx: &egui::Context) -> String {
        match self.shortcut_text(ctx) {
            keys if keys.is_empty() => self.spec().tip.into(),
            keys => format!("{} ({keys})", self.spec().tip),
        }
    }

    /// Takes the keys that are commands out of this frame's input, in the order in which they were pressed.
    /// A widget with the focus keeps the plain keys but for F1 to F12, and a text field its own undo too.
    pub fn take_pressed(ctx: &egui::Context, widget_has_focus: bool) -> Vec<Self> {
        let (typing, mut pressed) = (ctx.text_edit_focused(), Vec::new());
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let command = match event {
                    egui::Event::Copy if !typing => Some(Self::Copy),
                    egui::Event::Cut if !typing => Some(Self::Cut),
                    egui::Event::Key { key, modifiers, pressed: true, .. }
                        if modifiers.command
                            || !widget_has_focus
                            || key.name().len() > 1 && key.name().starts_with('F') =>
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
        self.moves_camera()
            || matches!(self, Self::Fit | Self::Explain | Self::Check | Self::Enlarge | Self::Shrink | Self::Help)
    }

    fn is_text_editing(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Cut | Self::Copy | Self::Paste | Self::SelectAll)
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
