//! The one table of commands, from which menus, buttons, tooltips and shortcuts are all made.

use egui::{Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use self::names::*;
use super::keys::{self, ctrl, ctrl_shift, next_tab, plain, shift};
use crate::system::IS_BROWSER;
use crate::words::Message;

/// How a command is shown, and which keys give it.
struct Entry {
    /// The id of the label's message.
    label: &'static str,
    /// The id of the tooltip's message.
    tip: Option<&'static str>,
    keys: &'static [KeyboardShortcut],
    icon: Option<Icon>,
}

/// Makes [`Command`], and an enum for each of its groups.
///
/// A row has the variant, the id of its label, an optional id of a tooltip, its keys, and an
/// optional icon. The compiler then asks for the variant's arm in `execute.rs`.
macro_rules! commands {
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
    ($(#[$doc:meta] $group:ident($enum:ident) {
        $($name:ident $label:literal $($tip:literal)? [$($key:expr),*] $(: $icon:ident)?;)*
    })*) => {
        /// Something that a menu entry, a button or a key asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($group($enum)),* }

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$group($enum::$name),)*)*];

            fn entry(self) -> Entry {
                match self {
                    $($(Self::$group($enum::$name) => Entry {
                        label: $label,
                        tip: commands!(@optional $($tip)?),
                        keys: const { &[$($key),*] },
                        icon: commands!(@optional $(Icon::$icon)?),
                    },)*)*
                }
            }
        }

        $(
            #[$doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $enum { $($name),* }

            impl From<$enum> for Command {
                fn from(command: $enum) -> Self {
                    Self::$group(command)
                }
            }
        )*

        /// Every group and command by its bare name, for tables that say `File(Open)`.
        pub mod names {
            pub use super::Command::*;
            $(pub use super::$enum::*;)*
        }
    };
}

commands! {
    /// Opening, saving and exporting, and the tabs that hold the files.
    File(FileCommand) {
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
        CopyLink "do-copy-link" "do-copy-link.tip" []: Link;
        CopyFrame "do-copy-frame" "do-copy-frame.tip" [];
        SetSite "do-set-site" "do-set-site.tip" [];
        TypePaths "do-type-paths" "do-type-paths.tip" [];
        CloseTab "do-close-tab" [ctrl(Key::W)];
        NextTab "do-next-tab" [next_tab(Modifiers::NONE), ctrl(Key::PageDown)];
        PreviousTab "do-previous-tab" [next_tab(Modifiers::SHIFT), ctrl(Key::PageUp)];
        Quit "do-quit" [ctrl(Key::Q)];
    }

    /// Changes to the board, and the selection and clipboard that they use.
    Edit(EditCommand) {
        Undo "do-undo" [ctrl(Key::Z)]: Undo2;
        Redo "do-redo" [ctrl_shift(Key::Z), ctrl(Key::Y)]: Redo2;
        Cut "do-cut" [ctrl(Key::X)]: Scissors;
        Copy "do-copy" "do-copy.tip" [ctrl(Key::C)]: Copy;
        Paste "do-paste" [ctrl(Key::V)];
        Place "do-place" "do-place.tip" []: Check;
        OpenPasted "do-open-pasted" [];
        PasteOr "do-paste-or" "do-paste-or.tip" [];
        PasteCopy "do-paste-copy" "do-paste-copy.tip" [];
        PasteXor "do-paste-xor" "do-paste-xor.tip" [];
        PasteAnd "do-paste-and" "do-paste-and.tip" [];
        NextPasteMode "do-next-paste-mode" "do-next-paste-mode.tip" [plain(Key::M)];
        SelectAll "do-select-all" [ctrl(Key::A)];
        ShrinkSelection "do-shrink-selection" [plain(Key::S)]: Shrink;
        AdvanceSelection "do-advance" "do-advance.tip"
            [ctrl(Key::Space), shift(Key::Space)]: SkipForward;
        RewindSelection "do-rewind-selection" "do-rewind-selection.tip"
            [shift(Key::Backspace)]: SkipBack;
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
    }

    /// A document may hold several boards, which are called cases.
    Case(CaseCommand) {
        AddCase "do-add-case" "do-add-case.tip" []: Plus;
        DuplicateCase "do-duplicate-case" [ctrl(Key::D)]: CopyPlus;
        MoveCaseEarlier "do-move-case-back" []: ArrowLeft;
        MoveCaseLater "do-move-case-on" []: ArrowRight;
        DeleteCase "do-delete-case" []: Trash2;
        PreviousCase "do-previous-case" [plain(Key::PageUp)]: ChevronLeft;
        NextCase "do-next-case" [plain(Key::PageDown)]: ChevronRight;
    }

    /// What a click or a drag on the board does.
    ChooseTool(Tool) {
        Draw "do-draw" [plain(Key::F2)]: Pencil;
        Line "do-line" [plain(Key::L)]: Slash;
        Rectangle "do-rectangle" [plain(Key::R)]: Square;
        Fill "do-fill" [plain(Key::G)]: PaintBucket;
        TypeLives "do-type-lives" "do-type-lives.tip" [plain(Key::T)]: TextCursorInput;
        Pick "do-pick" "do-pick.tip" [plain(Key::F3)]: Pipette;
        Select "do-select" [plain(Key::F4)]: SquareDashed;
        Pan "do-pan" [plain(Key::F5)]: Hand;
        PlaceLabel "do-label" "do-label.tip" [shift(Key::T)]: Tag;
    }

    /// The brush's size, and drawing with the keyboard.
    Drawing(DrawingCommand) {
        LargerBrush "do-larger-brush" [plain(Key::B)];
        SmallerBrush "do-smaller-brush" [shift(Key::B)];
        KeyboardCursor "do-keyboard-cursor" "do-keyboard-cursor.tip" [plain(Key::K)];
        UseTool "do-use-tool" [plain(Key::X)];
    }

    /// Moving through the turns.
    Run(RunCommand) {
        PlayPause "do-run" [plain(Key::Enter)];
        Step "do-step" [plain(Key::Space)]: StepForward;
        LongStep "do-long-step" "do-long-step.tip" [plain(Key::J)];
        StepBack "do-step-back" [plain(Key::Backspace)]: StepBack;
        FindParent "do-find-parent" "do-find-parent.tip" [];
        Rewind "do-rewind" [shift(Key::Enter)];
        RunTurns "do-run-turns" [ctrl(Key::Enter)];
        Reset "do-reset" [ctrl(Key::R), plain(Key::Home)]: RotateCcw;
        ToEnd "do-to-end" [plain(Key::End)];
        GoTo "do-go-to" [ctrl(Key::G)];
        Faster "do-faster" [plain(Key::Plus), plain(Key::Equals)];
        Slower "do-slower" [plain(Key::Minus)];
        PauseAtOutcome "do-pause-at-outcome" "do-pause-at-outcome.tip" [];
    }

    /// Experiments on a world, and checks of other people's programs.
    Study(StudyCommand) {
        Identify "do-identify" "do-identify.tip" [plain(Key::I)]: ScanSearch;
        Census "do-census" "do-census.tip" [ctrl(Key::I)];
        Search "do-search" "do-search.tip" [];
        SearchSoups "do-search-soups" "do-search-soups.tip" [];
        Sweep "do-sweep" "do-sweep.tip" [];
        Compare "do-compare" "do-compare.tip" []: Columns2;
        StopComparing "do-stop-comparing" []: X;
        Check "do-check" "do-check.tip" [ctrl(Key::K)]: ListChecks;
        TestProgram "do-test-program" "do-test-program.tip" [ctrl_shift(Key::K)]: FlaskConical;
        Exercise "do-exercise" "do-exercise.tip" [];
    }

    /// A teacher's work, from setting an exercise to the exam.
    Teach(TeachCommand) {
        SetExercise "do-set-exercise" "do-set-exercise.tip" [];
        OpenExercise "do-open-exercise" [];
        Statement "do-statement" "do-statement.tip" [];
        WriteCases "do-cases" "do-cases.tip" [];
        LinkExercise "do-link-exercise" "do-link-exercise.tip" []: Link;
        MarkClass "do-mark-class" "do-mark-class.tip" []: GraduationCap;
        AddLateZip "do-late-zip" "do-late-zip.tip" [];
        AddLateFolder "do-late-folder" "do-late-zip.tip" [];
        ClassExercise "do-class-exercise" "do-class-exercise.tip" [];
        MarkAgain "do-mark-again" "do-mark-again.tip" [];
        FillWorksheet "do-worksheet" "do-worksheet.tip" []: Sheet;
        Feedback "do-feedback" "do-feedback.tip" []: MessageSquareText;
        Report "do-report" "do-report.tip" []: FileText;
        Exam "do-exam" "do-exam.tip" [];
    }

    /// What the window shows, and how.
    View(ViewCommand) {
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
        ShowLabels "do-show-labels" [];
        MarkDifferences "do-mark-differences" "do-mark-differences.tip" [plain(Key::D)]: SquareDot;
        ColourBySpecies "do-colour-species" "do-colour-species.tip" [];
        ColourByLife "do-colour-life" "do-colour-life.tip" [];
        ColourByChange "do-colour-change" "do-colour-change.tip" [];
        NextColouring "do-next-colouring" [plain(Key::E)];
        PlotExtremes "do-plot-extremes" [];
        PlotHistogram "do-plot-histogram" [];
        ShowPlot "do-plot" [plain(Key::P)]: ChartLine;
        ShowPanel "do-side-panel" [plain(Key::F9)]: SlidersHorizontal;
        SystemTheme "do-system-theme" [];
        LightTheme "do-light-theme" [];
        DarkTheme "do-dark-theme" [];
        HighContrast "do-high-contrast" [];
        EnlargeInterface "do-enlarge" [ctrl(Key::Plus), ctrl(Key::Equals)];
        ShrinkInterface "do-shrink" [ctrl(Key::Minus)];
        NormalSize "do-normal-size" [ctrl(Key::Num0)];
        Palette "do-palette" [plain(Key::Slash), ctrl_shift(Key::A)];
        Help "do-help" [plain(Key::F1)];
        Left "do-left" [plain(Key::ArrowLeft)];
        Right "do-right" [plain(Key::ArrowRight)];
        Up "do-up" [plain(Key::ArrowUp)];
        Down "do-down" [plain(Key::ArrowDown)];
    }
}

impl Command {
    pub fn label(self) -> Message {
        Message::new(self.entry().label, Vec::new())
    }

    pub fn tip(self) -> Option<Message> {
        Some(Message::new(self.entry().tip?, Vec::new()))
    }

    /// The keys that give the command. Menus and tooltips show the first.
    pub fn keys(self) -> impl Iterator<Item = KeyboardShortcut> {
        self.entry().keys.iter().copied().filter(keys::is_ours)
    }

    pub fn icon(self) -> Option<Icon> {
        self.entry().icon
    }

    /// The first of the command's keys as this system writes it, or an empty text.
    pub fn shortcut_text(self, ctx: &egui::Context) -> String {
        keys::texts(ctx, self.keys()).next().unwrap_or_default()
    }

    /// Takes the keys that are commands out of this frame's input, in the order of pressing.
    ///
    /// A widget with the focus keeps the plain keys, except F1 to F12. A text field also keeps the
    /// keys that edit text.
    pub fn take_pressed(ctx: &egui::Context, widget_has_focus: bool) -> Vec<Self> {
        let is_typing = ctx.text_edit_focused();
        let mut pressed = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| match Self::of_event(event, widget_has_focus) {
                Some(command) if !(is_typing && command.edits_text()) => {
                    pressed.push(command);
                    false
                }
                _ => true,
            });
        });
        pressed
    }

    /// Whether this system has the command at all. A page builds no programs, has no folders, knows
    /// its own site, and is closed by the browser.
    pub fn is_on_this_system(self) -> bool {
        let needs_a_desktop = self.needs_a_class()
            || matches!(
                self,
                File(SetSite | TypePaths | Quit)
                    | Study(TestProgram | Exercise)
                    | Teach(WriteCases | MarkClass)
            );
        !(IS_BROWSER && needs_a_desktop)
    }

    /// Lists the commands that this system has.
    pub fn existing() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|command| command.is_on_this_system())
    }

    /// Whether it can be given in a frame within another page, which has no tabs and no dialogs.
    pub fn suits_a_frame(self) -> bool {
        self.moves_camera()
            || matches!(
                self,
                Run(PlayPause | Step | LongStep | StepBack | Rewind | RunTurns | Reset | ToEnd)
                    | Run(GoTo | Faster | Slower | PauseAtOutcome)
                    | Case(PreviousCase | NextCase)
                    | Edit(Undo | Redo)
                    | View(Cancel | Fit | Follow)
            )
    }

    pub fn moves_camera(self) -> bool {
        matches!(self, View(ZoomIn | ZoomOut | Left | Right | Up | Down))
    }

    /// Whether a checked output stays on show. Any other command leads back to the user's world.
    pub fn keeps_review(self) -> bool {
        self.moves_camera()
            || matches!(
                self,
                File(NextTab | PreviousTab)
                    | Study(Check | TestProgram | Exercise)
                    | Teach(_)
                    | View(
                        Fit | Explain
                            | EnlargeInterface
                            | ShrinkInterface
                            | Help
                            | Palette
                            | Present
                    )
                    | View(SystemTheme | LightTheme | DarkTheme | HighContrast)
            )
    }

    /// Whether it works on the class in the tab on show, and so needs one that is not being marked.
    pub fn needs_a_class(self) -> bool {
        matches!(
            self,
            Teach(AddLateZip | AddLateFolder | ClassExercise | MarkAgain)
                | Teach(FillWorksheet | Feedback | Report)
        )
    }

    /// Whether it can be given in a class's tab, which has no world.
    pub fn suits_a_class(self) -> bool {
        matches!(
            self,
            File(
                New | Open
                    | Save
                    | SaveAs
                    | SetSite
                    | TypePaths
                    | CloseTab
                    | NextTab
                    | PreviousTab
                    | Quit
            ) | Edit(Undo | Redo)
                | Study(Exercise)
                | Teach(_)
                | View(Cancel | Up | Down | Palette | Help)
                | View(SystemTheme | LightTheme | DarkTheme | HighContrast)
                | View(EnlargeInterface | ShrinkInterface | NormalSize)
        )
    }

    fn edits_text(self) -> bool {
        matches!(self, Edit(Undo | Redo | Cut | Copy | Paste | SelectAll))
    }

    /// Returns the command that a key press, a copy or a cut gives. While a widget has the focus,
    /// only function keys and keys with Ctrl or Cmd count as shortcuts.
    fn of_event(event: &egui::Event, widget_has_focus: bool) -> Option<Self> {
        match *event {
            egui::Event::Copy => Some(Edit(Copy)),
            egui::Event::Cut => Some(Edit(Cut)),
            egui::Event::Key { key, modifiers, pressed: true, .. } => {
                let is_function_key = key.name().len() > 1 && key.name().starts_with('F');
                let is_plain = !modifiers.command && !modifiers.ctrl && !is_function_key;
                if widget_has_focus && is_plain { None } else { Self::of_key(key, modifiers) }
            }
            _ => None,
        }
    }

    /// Finds the command that a key gives. Some keyboards need Shift or AltGr for `+` or `[`, so a
    /// loose match counts when there is no exact one.
    fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let fits =
                |keys: KeyboardShortcut| keys.logical_key == key && matches(&held, keys.modifiers);
            Self::existing().find(|command| command.keys().any(fits))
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
            for language in <crate::words::Language as strum::VariantArray>::VARIANTS {
                assert!(!language.say(&words).starts_with("do-"), "{words:?}");
            }
        }
    }

    #[test]
    fn macos_shows_cmd_and_no_key_that_the_system_takes() {
        let ctx = egui::Context::default();
        let shown = |os| {
            ctx.set_os(os);
            [File(Save), File(NextTab), Edit(AdvanceSelection), View(Present)]
                .map(|command| command.shortcut_text(&ctx))
        };
        let on_windows = shown(egui::os::OperatingSystem::Windows);
        assert_eq!(on_windows, ["Ctrl+S", "Ctrl+Tab", "Ctrl+Space", "F11"]);
        let on_mac = shown(egui::os::OperatingSystem::Mac);
        assert_eq!(on_mac, ["Cmd+S", "Ctrl+Tab", "Shift+Space", "Shift+Cmd+F"]);
        let cmd = Modifiers::MAC_CMD | Modifiers::COMMAND;
        assert_eq!(Command::of_key(Key::S, cmd), Some(File(Save)));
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
