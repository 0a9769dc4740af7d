//! One pattern of the library: its thumbnail and its name, with a choice between opening and
//! stamping.

use egui::{Button, Label, Sense, Ui, Vec2, vec2};

use crate::app::action::Action;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::app::{canvas, theme};
use crate::formats::WorldFile;
use crate::words::msg;

pub const PICTURE: Vec2 = vec2(84.0, 60.0);

/// Without the `file`, which may not have been read yet, it can only be opened.
pub fn ui(
    ui: &mut Ui,
    scene: &Scene,
    name: &str,
    file: Option<&WorldFile>,
    details: impl FnOnce(&mut Ui),
    open: impl FnOnce() -> Action,
) -> Option<Action> {
    let world = file.map(|file| &file.cases[0].world);
    let row = ui.horizontal(|ui| {
        let (picture, _) = ui.allocate_exact_size(PICTURE, Sense::hover());
        if let Some(world) = world.filter(|_| ui.is_rect_visible(picture)) {
            canvas::framed_thumbnail(ui, picture, world, theme::of(ui.ctx()).board);
        }
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - 170.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(widgets::strong(name)).truncate());
            details(ui);
        });
        let opens = ui
            .button(ui.say(msg!("library-open")))
            .accessible_name(ui.say(msg!("library-open-named", name)));
        let fits = world.is_some_and(|world| {
            world.is_same_model(scene.world())
                && world.palette().is_none_or(|rule| {
                    rule.title() == scene.world().rule().and_then(|own| own.title())
                })
                && scene.world().room_for(world.extent().size(), Default::default()).is_some()
        });
        let stamps = ui
            .add_enabled(fits, Button::new(ui.say(msg!("library-stamp"))))
            .accessible_name(ui.say(msg!("library-stamp-named", name)))
            .on_hover_text(ui.say(msg!("library-stamp.tip")))
            .on_disabled_hover_text(ui.say(msg!("library-does-not-fit")));
        for button in [&opens, &stamps].into_iter().filter(|button| button.gained_focus()) {
            button.scroll_to_me(None);
        }
        opens
            .clicked()
            .then(open)
            .or(file.filter(|_| stamps.clicked()).map(|file| Action::Stamp(Box::new(file.clone()))))
    });
    row.inner
}
