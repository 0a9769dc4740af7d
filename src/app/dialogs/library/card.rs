//! One pattern of the library: its thumbnail and its name, with a choice between opening and
//! stamping.

use egui::{Button, Label, Sense, Ui, Vec2, vec2};

use crate::app::action::Action;
use crate::app::canvas;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::formats::WorldFile;
use crate::words::msg;
use crate::world::World;

/// The size of a card's thumbnail, which is as high as the card.
pub const PICTURE: Vec2 = vec2(84.0, 60.0);

/// Shows a card, and returns the action of the button that was clicked. `details` adds the lines
/// under the name. A pattern whose `file` has not been read yet can only be opened.
pub fn ui(
    ui: &mut Ui,
    scene: &Scene,
    name: &str,
    file: Option<&WorldFile>,
    details: impl FnOnce(&mut Ui),
    open: impl Fn() -> Action,
) -> Option<Action> {
    let world = file.map(|file| &file.cases[0].world);
    let row = ui.horizontal(|ui| {
        let (picture, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
        if let Some(world) = world
            && ui.is_rect_visible(picture)
        {
            canvas::thumbnail(ui, picture, world);
        }
        let is_slim = scene.shape.is_slim;
        let beside_picture = ui.vertical(|ui| {
            ui.set_width(ui.available_width() - if is_slim { 12.0 } else { 170.0 });
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(widgets::strong(name)).truncate());
            details(ui);
            is_slim.then(|| ui.horizontal(|ui| buttons(ui, scene, name, file, &open)).inner)
        });
        beside_picture.inner.unwrap_or_else(|| buttons(ui, scene, name, file, &open))
    });
    row.inner
}

/// Adds the buttons that open and stamp the pattern, and returns the action of the one clicked.
fn buttons(
    ui: &mut Ui,
    scene: &Scene,
    name: &str,
    file: Option<&WorldFile>,
    open: impl Fn() -> Action,
) -> Option<Action> {
    let world = file.map(|file| &file.cases[0].world);
    let opens = ui
        .button(ui.say(msg!("library-open")))
        .accessible_name(ui.say(msg!("library-open-named", name)));
    let fits = world.is_some_and(|pattern| can_be_stamped(pattern, scene.world()));
    let stamps = ui
        .add_enabled(fits, Button::new(ui.say(msg!("library-stamp"))))
        .accessible_name(ui.say(msg!("library-stamp-named", name)))
        .on_hover_text(ui.say(msg!("library-stamp.tip")))
        .on_disabled_hover_text(ui.say(msg!("library-does-not-fit")));
    for button in [&opens, &stamps].into_iter().filter(|button| button.gained_focus()) {
        button.scroll_to_me(None);
    }
    match file {
        _ if opens.clicked() => Some(open()),
        Some(file) if stamps.clicked() => Some(Action::Stamp(Box::new(file.clone()))),
        _ => None,
    }
}

/// Whether `world` has room for `pattern`, and gives its states the same meaning.
fn can_be_stamped(pattern: &World, world: &World) -> bool {
    let title = || world.rule().and_then(|rule| rule.title());
    pattern.kind() == world.kind()
        && pattern.multistate_rule().is_none_or(|rule| rule.title() == title())
        && world.nearest_fit(pattern.content_bounds().size(), Default::default()).is_some()
}
