//! The one table of commands, from which menus, buttons, tooltips and shortcuts are all made.

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use super::keys::{self, ctrl, ctrl_shift, next_tab, plain, shift};
use crate::words::Message;

/// A row is the name, the message of the label and perhaps of a tip, the keys, and perhaps an icon.
macro_rules! commands {
    ($($name:ident $label:literal $($tip:literal)? [$($key:expr),*] $(: $icon:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($name),* }

        impl Command {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn label(self) -> Message {
                Message::new(match self { $(Self::$name => $label),* }, Vec::new())
            }

            pub fn tip(self) -> Option<Message> {
                let id: &[&'static str] = match self { $(Self::$name => &[$($tip)?]),* };
                id.first().map(|id| Message::new(id, Vec::new()))
            }

            /// The first is the one shown.
            pub fn keys(self) -> &'static [KeyboardShortcut] {
                match self { $(Self::$name => const { &[$($key),*] }),* }
            }

            pub fn icon(self) -> Option<Icon> {
                let icon: &[Icon] = match self { $(Self::$name => &[$(Icon::$icon)?]),* };
                icon.first().copied()
            }
        }
    };
}

commands! {
    New "do-new" "do-new.tip" [ctrl(Key::N), ctrl(Key::T)]: Plus;
    Open "do-open" "do-open.tip" [ctrl(Key::O)]: FolderOpen;
    Library "do-library" "do-library.tip" [ctrl(Key::L)]: LibraryBig;
    Save "do-save" "do-save.tip" [ctrl(Key::S)]: Save;
    SaveAs "do-save-as" [ctrl_shift(Key::S)];
    SaveAsProject "do-save-as-project" "do-save-as-project.tip" [];
    SaveTurn "do-save-turn" "do-save-turn.tip" [];
    Export "do-export" "do-export.tip" [ctrl_shift(Key::E), ctrl(Key::P)]: Share;
    ExportHistory "do-export-history" "do-export-history.tip" [ctrl(Key::E)];
    ExportPng "do-export-png" [ctrl_shift(Key::P)];
    ExportGif "do-export-gif" [ctrl_shift(Key::G)];
    ExportLoop "do-export-loop" "do-export-loop.tip" [ctrl_shift(Key::L)];
    ExportPlotSvg "do-export-plot-svg" [];
    ExportPlotPng "do-export-plot-png" [];
    TypePaths "do-type-paths" "do-type-paths.tip" [];
    CloseTab "do-close-tab" [ctrl(Key::W)];
    NextTab "do-next-tab" [next_tab(Modifiers::NONE), ctrl(Key::PageDown)];
    PreviousTab "do-previous-tab" [next_tab(Modifiers::SHIFT), ctrl(Key::PageUp)];
    Quit "do-quit" [ctrl(Key::Q)];

    Undo "do-undo" [ctrl(Key::Z)]: Undo2;
    Redo "do-redo" [ctrl_shift(Key::Z), ctrl(Key::Y)]: Redo2;
    Cut "do-cut" [ctrl(Key::X)]: Scissors;
    Copy "do-copy" "do-copy.tip" [ctrl(Key::C)]: Copy;
    Paste "do-paste" [ctrl(Key::V)];
    OpenPasted "do-open-pasted" [];
    PasteOr "do-paste-or" "do-paste-or.tip" [];
    PasteCopy "do-paste-copy" "do-paste-copy.tip" [];
    PasteXor "do-paste-xor" "do-paste-xor.tip" [];
    PasteAnd "do-paste-and" "do-paste-and.tip" [];
    NextPasteMode "do-next-paste-mode" "do-next-paste-mode.tip" [plain(Key::M)];
    SelectAll "do-select-all" [ctrl(Key::A)];
    ShrinkSelection "do-shrink-selection" [plain(Key::S)]: Shrink;
    AdvanceSelection "do-advance" "do-advance.tip" [ctrl(Key::Space), shift(Key::Space)]: SkipForward;
    RotateClockwise "do-rotate" [plain(Key::Period)]: RotateCw;
    RotateAnticlockwise "do-rotate-back" [plain(Key::Comma)]: RotateCcw;
    FlipLeftRight "do-flip-left-right" [plain(Key::H)]: ArrowLeftRight;
    FlipTopBottom "do-flip-top-bottom" [plain(Key::V)]: ArrowUpDown;
    Clear "do-clear" "do-clear.tip" [plain(Key::Delete)]: Eraser;
    FillAtRandom "do-fill-at-random" "do-fill-at-random.tip" [ctrl(Key::Num5)]: Dices;
    MakeStart "do-make-start" "do-make-start.tip" [];
    Notes "do-notes" [];
    Rules "do-rules" "do-rules.tip" [ctrl_shift(Key::R)];
    EditShapes "do-edit-shapes" [];

    AddCase "do-add-case" "do-add-case.tip" []: Plus;
    DuplicateCase "do-duplicate-case" [ctrl(Key::D)]: CopyPlus;
    MoveCaseBack "do-move-case-back" []: ArrowLeft;
    MoveCaseOn "do-move-case-on" []: ArrowRight;
    DeleteCase "do-delete-case" []: Trash2;
    PreviousCase "do-previous-case" [plain(Key::PageUp)]: ChevronLeft;
    NextCase "do-next-case" [plain(Key::PageDown)]: ChevronRight;

    Draw "do-draw" [plain(Key::F2)]: Pencil;
    Line "do-line" [plain(Key::L)]: Slash;
    Rectangle "do-rectangle" [plain(Key::R)]: Square;
    Fill "do-fill" [plain(Key::G)]: PaintBucket;
    TypeLives "do-type-lives" "do-type-lives.tip" [plain(Key::T)]: TextCursorInput;
    Pick "do-pick" "do-pick.tip" [plain(Key::F3)]: Pipette;
    Select "do-select" [plain(Key::F4)]: SquareDashed;
    Pan "do-pan" [plain(Key::F5)]: Hand;
    LargerBrush "do-larger-brush" [plain(Key::B)];
    SmallerBrush "do-smaller-brush" [shift(Key::B)];
    KeyboardCursor "do-keyboard-cursor" "do-keyboard-cursor.tip" [plain(Key::K)];
    UseTool "do-use-tool" [plain(Key::X)];

    PlayPause "do-run" [plain(Key::Enter)];
    Step "do-step" [plain(Key::Space)]: StepForward;
    StepBack "do-step-back" [plain(Key::Backspace)]: StepBack;
    Rewind "do-rewind" [shift(Key::Enter)];
    RunTurns "do-run-turns" [ctrl(Key::Enter)];
    Reset "do-reset" [ctrl(Key::R), plain(Key::Home)]: RotateCcw;
    ToEnd "do-to-end" [plain(Key::End)];
    GoTo "do-go-to" [ctrl(Key::G)];
    Faster "do-faster" [plain(Key::Plus), plain(Key::Equals)];
    Slower "do-slower" [plain(Key::Minus)];
    PauseAtOutcome "do-pause-at-outcome" "do-pause-at-outcome.tip" [];
    Census "do-census" "do-census.tip" [ctrl(Key::I)];
    SearchSoups "do-search-soups" "do-search-soups.tip" [];
    Sweep "do-sweep" "do-sweep.tip" [];
    Check "do-check" "do-check.tip" [ctrl(Key::K)]: ListChecks;
    TestProgram "do-test-program" "do-test-program.tip" [ctrl_shift(Key::K)]: FlaskConical;
    MarkClass "do-mark-class" "do-mark-class.tip" []: GraduationCap;
    Exercise "do-exercise" "do-exercise.tip" [];
    Cancel "do-cancel" [plain(Key::Escape)]: X;

    ZoomIn "do-zoom-in" [plain(Key::CloseBracket)];
    ZoomOut "do-zoom-out" [plain(Key::OpenBracket)];
    Fit "do-fit" [plain(Key::F)]: Scan;
    Follow "do-follow" "do-follow.tip" [shift(Key::F)];
    Present "do-present" "do-present.tip" [plain(Key::F11), ctrl_shift(Key::F)]: Presentation;
    Explain "do-explain" [plain(Key::W)];
    MarkChanged "do-mark-changed" "do-mark-changed.tip" [plain(Key::C)];
    MarkComing "do-mark-coming" "do-mark-coming.tip" [plain(Key::N)];
    Ages "do-ages" "do-ages.tip" [plain(Key::A)];
    ShowPlot "do-plot" [plain(Key::P)]: ChartLine;
    ShowPanel "do-side-panel" [plain(Key::F9)]: SlidersHorizontal;
    SystemTheme "do-system-theme" [];
    LightTheme "do-light-theme" [];
    DarkTheme "do-dark-theme" [];
    HighContrast "do-high-contrast" [];
    Enlarge "do-enlarge" [ctrl(Key::Plus), ctrl(Key::Equals)];
    Shrink "do-shrink" [ctrl(Key::Minus)];
    NormalSize "do-normal-size" [ctrl(Key::Num0)];
    Palette "do-palette" [plain(Key::Slash), ctrl_shift(Key::A)];
    Help "do-help" [plain(Key::F1)];
    Left "do-left" [plain(Key::ArrowLeft)];
    Right "do-right" [plain(Key::ArrowRight)];
    Up "do-up" [plain(Key::ArrowUp)];
    Down "do-down" [plain(Key::ArrowDown)];
}

impl Command {
    pub fn shortcut_text(self, ctx: &egui::Context) -> String {
        keys::texts(ctx, self.keys()).next().unwrap_or_default()
    }

    /// Takes the keys that are commands out of this frame's input, in the order in which they were
    /// pressed. A widget with the focus keeps the plain keys but for F1 to F12, and a text field
    /// its own undo too.
    pub fn take_pressed(ctx: &egui::Context, widget_has_focus: bool) -> Vec<Self> {
        let (typing, mut pressed) = (ctx.text_edit_focused(), Vec::new());
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                let command = match event {
                    egui::Event::Copy if !typing => Some(Self::Copy),
                    egui::Event::Cut if !typing => Some(Self::Cut),
                    egui::Event::Key { key, modifiers, pressed: true, .. }
                        if modifiers.command
                            || modifiers.ctrl
                            || !widget_has_focus
                            || key.name().len() > 1 && key.name().starts_with('F') =>
                    {
                        Self::of_key(*key, *modifiers)
                            .filter(|command| !typing || !command.is_text_editing())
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
        matches!(
            self,
            Self::ZoomIn | Self::ZoomOut | Self::Left | Self::Right | Self::Up | Self::Down
        )
    }

    pub fn only_looks(self) -> bool {
        self.moves_camera()
            || matches!(
                self,
                Self::Fit
                    | Self::Explain
                    | Self::Check
                    | Self::TestProgram
                    | Self::MarkClass
                    | Self::Exercise
                    | Self::Enlarge
                    | Self::Shrink
                    | Self::Help
                    | Self::Palette
                    | Self::NextTab
                    | Self::PreviousTab
                    | Self::Present
                    | Self::SystemTheme
                    | Self::LightTheme
                    | Self::DarkTheme
                    | Self::HighContrast
            )
    }

    fn is_text_editing(self) -> bool {
        matches!(
            self,
            Self::Undo | Self::Redo | Self::Cut | Self::Copy | Self::Paste | Self::SelectAll
        )
    }

    /// Some keyboards need Shift or AltGr for `+` or `[`, so a loose match counts when there is no
    /// exact one.
    fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let fits =
                |keys: &KeyboardShortcut| keys.logical_key == key && matches(&held, keys.modifiers);
            Self::ALL.iter().copied().find(|command| command.keys().iter().any(fits))
        };
        find(Modifiers::matches_exact).or_else(|| find(Modifiers::matches_logically))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_words_in_every_language() {
        for words in
            Command::ALL.iter().flat_map(|command| [Some(command.label()), command.tip()]).flatten()
        {
            for language in crate::words::Language::ALL {
                assert!(!language.say(&words).starts_with("do-"), "{words:?}");
            }
        }
    }

    #[test]
    fn macos_shows_cmd_and_no_key_that_the_system_takes() {
        let ctx = egui::Context::default();
        let shown = |os| {
            ctx.set_os(os);
            [Command::Save, Command::NextTab, Command::AdvanceSelection, Command::Present]
                .map(|command| command.shortcut_text(&ctx))
        };
        assert_eq!(
            shown(egui::os::OperatingSystem::Windows),
            ["Ctrl+S", "Ctrl+Tab", "Ctrl+Space", "F11"]
        );
        assert_eq!(
            shown(egui::os::OperatingSystem::Mac),
            ["Cmd+S", "Ctrl+Tab", "Shift+Space", "Shift+Cmd+F"]
        );
        assert_eq!(
            Command::of_key(Key::S, Modifiers::MAC_CMD | Modifiers::COMMAND),
            Some(Command::Save)
        );
    }

    #[test]
    fn every_shortcut_reaches_its_own_command() {
        for &command in Command::ALL {
            for keys in command.keys() {
                assert_eq!(Command::of_key(keys.logical_key, keys.modifiers), Some(command));
            }
        }
    }
}
