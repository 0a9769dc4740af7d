//! The menu bar.

use egui::PopupCloseBehavior::{CloseOnClick, CloseOnClickOutside};
use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Popup, Response, Ui};
use lucide_icons::Icon;
use strum::VariantArray;

use crate::app::action::{Action, Actions};
use crate::app::commands::{Command, names::*};
use crate::app::scene::Scene;
use crate::app::settings::BoardPalette;
use crate::app::widgets::{self, Say, tick};
use crate::document::{Operation, UndoDirection, UndoStepName};
use crate::formats::Format;
use crate::support::text::excerpt;
use crate::words::{Language, Message, msg};
use crate::workspace::{file_name, storage};
use crate::world::ModelKind;

/// A menu, or an entry in a menu.
#[derive(Clone, Copy)]
pub enum MenuItem {
    /// An entry that gives a command.
    Do(Command),
    /// A line between groups of entries.
    Gap,
    /// A menu with its title and its entries.
    Menu(fn() -> Message, &'static [MenuItem]),
    /// A menu whose entries depend on the document or the settings, with the function that adds
    /// them.
    List(fn() -> Message, fn(&mut Ui, &Scene, &mut Actions)),
    /// The list of recent files, where files can be opened again.
    RecentFiles,
}

use MenuItem::*;

impl MenuItem {
    /// Returns every command in this item and its submenus.
    pub fn commands(self) -> Vec<Command> {
        match self {
            Do(command) if command.is_on_this_system() => vec![command],
            Menu(_, items) => items.iter().flat_map(|item| item.commands()).collect(),
            Do(_) | Gap | List(..) | RecentFiles => Vec::new(),
        }
    }

    /// Returns the title, if this item is a menu.
    pub fn title(self) -> Option<Message> {
        if let Menu(title, _) | List(title, _) = self { Some(title()) } else { None }
    }
}

/// The menus of the bar, from the left.
#[rustfmt::skip]
pub const MENUS: [MenuItem; 6] = [
    Menu(|| msg!("menu-file"), &[
        Do(File(New)), Do(File(Open)), RecentFiles,
        Do(File(Library)), Gap,
        Do(File(Save)), Do(File(SaveAs)), Do(File(SaveAsProject)), Do(File(SaveTurn)),
        List(|| msg!("menu-text-format"), text_formats), Gap,
        Do(File(Export)), Do(File(ExportHistory)),
        Menu(|| msg!("menu-more-exports"), &[
            Do(File(ExportPng)), Do(File(ExportGif)), Do(File(ExportLoop)),
            Do(File(ExportPlotSvg)), Do(File(ExportPlotPng)), Gap,
            Do(File(CopyFrame)), Do(File(SetSite)),
        ]),
        Do(File(CopyLink)), Gap,
        Do(File(TypePaths)), Do(File(CloseTab)), Do(File(Quit)),
    ]),
    Menu(|| msg!("menu-edit"), &[
        Do(Edit(Undo)), Do(Edit(Redo)), Gap,
        Do(Edit(Cut)), Do(Edit(Copy)), Do(Edit(Paste)),
        Menu(|| msg!("menu-paste-mode"), &[
            Do(Edit(PasteOr)), Do(Edit(PasteCopy)), Do(Edit(PasteXor)), Do(Edit(PasteAnd)),
        ]),
        Do(Edit(SelectAll)),
        Menu(|| msg!("menu-selection"), &[
            Do(Edit(ShrinkSelection)), Do(Edit(AdvanceSelection)), Do(Edit(RewindSelection)),
        ]),
        Menu(|| msg!("menu-turn"), &[
            Do(Edit(RotateClockwise)), Do(Edit(RotateAnticlockwise)),
            Do(Edit(FlipLeftRight)), Do(Edit(FlipTopBottom)),
        ]), Gap,
        Do(Edit(Clear)), Do(Edit(FillAtRandom)), Do(Edit(MakeStart)), Gap,
        Menu(|| msg!("menu-cases"), &[
            Do(Case(AddCase)), Do(Case(DuplicateCase)), Do(Case(DeleteCase)), Gap,
            Do(Case(MoveCaseEarlier)), Do(Case(MoveCaseLater)), Gap,
            Do(Case(PreviousCase)), Do(Case(NextCase)),
        ]),
        Do(Edit(Rules)), Do(Edit(Notes)), Do(ChooseTool(PlaceLabel)), Do(Drawing(KeyboardCursor)),
    ]),
    Menu(|| msg!("menu-run"), &[
        Do(Run(PlayPause)), Do(Run(RunTurns)), Do(Run(Rewind)), Do(Run(Step)), Do(Run(LongStep)),
        Do(Run(StepBack)), Do(Run(FindParent)), Gap,
        Do(Run(Reset)), Do(Run(ToEnd)), Do(Run(GoTo)), Gap,
        Do(Run(Faster)), Do(Run(Slower)), Do(Run(PauseAtOutcome)), Gap,
        Do(Study(Identify)),
        Menu(|| msg!("menu-experiments"), &[
            Do(Study(Census)), Do(Study(SearchSoups)), Do(Study(Sweep)), Do(Study(Search)),
        ]),
        Do(Study(Compare)), Do(Study(StopComparing)),
        Do(Study(Check)), Do(Study(TestProgram)),
    ]),
    Menu(|| msg!("menu-view"), &[
        Do(View(Present)), Do(View(ShowPanel)), Do(View(ShowPlot)),
        Menu(|| msg!("menu-plot"), &[Do(View(PlotExtremes)), Do(View(PlotHistogram))]), Gap,
        Do(View(ZoomIn)), Do(View(ZoomOut)), Do(View(Fit)), Do(View(Follow)), Gap,
        Do(View(Explain)), Do(View(MarkChanged)), Do(View(MarkComing)), Do(View(Ages)),
        Do(View(ShowLabels)),
        Menu(|| msg!("menu-colouring"), &[
            Do(View(ColourBySpecies)), Do(View(ColourByLife)), Do(View(ColourByChange)), Gap,
            Do(View(NextColouring)),
        ]), Gap,
        Menu(|| msg!("menu-theme"), &[
            Do(View(SystemTheme)), Do(View(LightTheme)), Do(View(DarkTheme)),
            Do(View(HighContrast)),
        ]),
        List(|| msg!("menu-palette"), palettes),
        Menu(|| msg!("menu-scale"), &[
            Do(View(EnlargeInterface)), Do(View(ShrinkInterface)), Do(View(NormalSize)),
        ]),
        List(|| msg!("menu-language"), languages),
    ]),
    Menu(|| msg!("menu-teach"), &[
        Do(Teach(SetExercise)), Do(Teach(OpenExercise)), Do(Teach(Statement)),
        Do(Teach(WriteCases)), Do(Teach(LinkExercise)), Gap,
        Do(Teach(MarkClass)), Do(Teach(AddLateZip)), Do(Teach(AddLateFolder)),
        Do(Teach(ClassExercise)), Do(Teach(MarkAgain)), Gap,
        Do(Teach(FillWorksheet)), Do(Teach(Feedback)), Do(Teach(Report)), Gap,
        Do(Teach(Exam)),
    ]),
    Menu(|| msg!("menu-help"), &[Do(View(Palette)), Do(View(Help))]),
];

/// Adds the button of each menu.
pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    ui.scope(|ui| {
        egui::containers::menu::menu_style(ui.style_mut());
        ui.spacing_mut().button_padding.x = if scene.shape.is_narrow { 5.0 } else { 9.0 };
        ui.spacing_mut().item_spacing.x = 0.0;
        // A click that only unfolds a submenu must leave the menu open.
        let closing = if scene.shape.is_slim { CloseOnClickOutside } else { CloseOnClick };
        let titles = MENUS.map(|menu| {
            let title = ui.say(menu.title().unwrap_or(msg!("menu-help")));
            let button = MenuButton::new(title).config(MenuConfig::new().close_behavior(closing));
            button.ui(ui, |ui| contents(ui, scene, menu, actions)).0
        });
        follow_pointer(ui.ctx(), &titles);
    });
}

/// While one menu is open, opens the menu whose title the pointer moves to.
fn follow_pointer(ctx: &egui::Context, titles: &[Response]) {
    let is_open = |title: &Response| Popup::is_id_open(ctx, Popup::default_response_id(title));
    // A pointer that only rests on a title must not undo what the keyboard has opened.
    let has_moved = ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    if has_moved
        && titles.iter().any(is_open)
        && let Some(title) = titles.iter().find(|title| title.hovered() && !is_open(title))
    {
        Popup::open_id(ctx, Popup::default_response_id(title));
        ctx.request_repaint();
    }
}

/// Fills an open menu with its entries, which scroll if the window is too low for them.
fn contents(ui: &mut Ui, scene: &Scene, menu: MenuItem, actions: &mut Actions) {
    ui.set_min_width(200.0);
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 26.0;
    ui.spacing_mut().button_padding.x = 6.0;
    let height = ui.ctx().content_rect().height() - 56.0;
    let asked_before = actions.len();
    widgets::scroll_area(height).show(ui, |ui| entries(ui, scene, menu, actions));
    if actions.len() > asked_before {
        ui.close();
    }
}

/// Adds those of a menu's entries that this system has.
fn entries(ui: &mut Ui, scene: &Scene, menu: MenuItem, actions: &mut Actions) {
    match menu {
        Menu(_, items) => {
            let mut items = items.to_vec();
            items.retain(|item| !matches!(item, Do(command) if !command.is_on_this_system()));
            items.dedup_by(|one, other| matches!((one, other), (Gap, Gap)));
            for item in items {
                entry(ui, scene, item, actions);
            }
        }
        List(_, list) => list(ui, scene, actions),
        Do(_) | Gap | RecentFiles => {}
    }
}

/// Adds one item to an open menu: a separator, a command or a submenu.
fn entry(ui: &mut Ui, scene: &Scene, item: MenuItem, actions: &mut Actions) {
    match item {
        Gap => drop(ui.separator()),
        Do(command) => command_entry(ui, scene, command, actions),
        RecentFiles if storage::HAS_FOLDERS => {
            entry(ui, scene, List(|| msg!("menu-recent"), recent_files), actions);
        }
        RecentFiles => {}
        Menu(title, _) | List(title, _) if scene.shape.is_slim => {
            unfolding_submenu(ui, scene, title(), item, actions);
        }
        Menu(title, _) | List(title, _) => {
            let title = ui.say(title());
            let menu = ui.menu_button((tick(false), title.as_str()), |ui| {
                contents(ui, scene, item, actions)
            });
            menu.response.accessible_name(title);
        }
    }
}

/// Adds a submenu that unfolds within its menu, for a window with no room beside that menu.
fn unfolding_submenu(
    ui: &mut Ui,
    scene: &Scene,
    title: Message,
    submenu: MenuItem,
    actions: &mut Actions,
) {
    let title = ui.say(title);
    let id = ui.make_persistent_id(&title);
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let arrow = widgets::icon(if is_open { Icon::ChevronDown } else { Icon::ChevronRight });
    let button = Button::new((tick(false), title.as_str())).right_text(arrow.size(13.0));
    if ui.add(button).accessible_name(&title).clicked() {
        is_open = !is_open;
        ui.data_mut(|data| data.insert_temp(id, is_open));
    }
    if is_open {
        ui.indent(id, |ui| entries(ui, scene, submenu, actions));
    }
}

/// Adds a command's entry, with its tick and its shortcut. Undo and Redo name the step that they
/// would undo or redo.
fn command_entry(ui: &mut Ui, scene: &Scene, command: Command, actions: &mut Actions) {
    let step = |direction| scene.tab().next_step_name(direction);
    let label = ui.say(match command {
        Edit(Undo) if let Some(step) = step(UndoDirection::Undo) => msg!("menu-undo-step", step),
        Edit(Redo) if let Some(step) = step(UndoDirection::Redo) => msg!("menu-redo-step", step),
        _ => command.label(),
    });
    let mut button = Button::new((tick(scene.is_on(command)), label.as_str()));
    if !scene.shape.is_slim {
        button = button.shortcut_text(format!("   {}", command.shortcut_text(ui.ctx())));
    }
    let mut response = ui.add_enabled(scene.allows(command), button).accessible_name(label);
    if let Some(tip) = command.tip() {
        response = response.on_hover_text(ui.sentence(tip));
    }
    if let Some(reason) = scene.obstacle_to(command) {
        response = response.on_disabled_hover_text(ui.sentence(reason));
    }
    if response.clicked() {
        actions.push(Action::Command(command));
    }
}

/// Adds one of several entries, of which the current is ticked.
fn choice(ui: &mut Ui, label: String, is_on: bool) -> egui::Response {
    ui.button((tick(is_on), label.as_str())).accessible_name(label)
}

fn recent_files(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    if scene.settings.recent.is_empty() {
        ui.weak(ui.say(msg!("menu-no-recent")));
    }
    for path in &scene.settings.recent {
        let whole_path = excerpt(&path.to_string_lossy(), 300);
        if ui.button(file_name(path)).on_hover_text(whole_path).clicked() {
            actions.push(Action::Open(path.clone()));
        }
    }
}

/// Lists the text formats that can hold the world's states. Choosing one changes the document's
/// format, as a step that can be undone.
fn text_formats(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    use Format::{Cells, Framed, Grid, Life106, Macrocell, Rle};
    let formats = match scene.world().kind() {
        ModelKind::Life => &[Framed, Grid, Rle, Cells, Life106, Macrocell][..],
        ModelKind::Ecosystem => &[Format::Ecosystem],
    };
    for &format in formats.iter().filter(|format| !format.lacks_states_of(scene.world())) {
        let is_current = format == scene.document().format().or_rle_for(scene.world());
        if choice(ui, ui.say(format.description()), is_current).clicked() && !is_current {
            actions.push(Action::operate(UndoStepName::Format, Operation::SetFormat(format)));
        }
    }
}

fn palettes(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    for &palette in BoardPalette::VARIANTS {
        if choice(ui, ui.say(palette.label()), palette == scene.settings.palette).clicked() {
            actions.push(Action::SetPalette(palette));
        }
    }
}

fn languages(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    for language in [None].into_iter().chain(Language::VARIANTS.iter().copied().map(Some)) {
        let label = match language {
            Some(language) => language.own_name().into(),
            None => ui.say(msg!("menu-system-language")),
        };
        if choice(ui, label, language == scene.settings.language).clicked() {
            actions.push(Action::SetLanguage(language));
        }
    }
}
