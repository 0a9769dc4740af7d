//! The line under the board. It says why the cell pointed at will change, or else what can be done
//! now.

use egui::{Label, RichText, Ui};

use crate::app::action::Actions;
use crate::app::buttons;
use crate::app::commands::{Command, names::*};
use crate::app::controls::{Tool, command_for};
use crate::app::scene::{Doing, Scene};
use crate::app::widgets::{self, Say};
use crate::experiment::Fate;
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};
use crate::world::ModelKind;

const TURNING: [Command; 4] =
    [Edit(RotateClockwise), Edit(FlipLeftRight), Edit(FlipTopBottom), Edit(AdvanceSelection)];

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 6.0;
    widgets::from_the_right(ui, ui.available_height(), |ui| {
        for command in offered(scene).into_iter().rev() {
            if command == Edit(NextPasteMode) {
                let label = ui.say(command_for(scene.paste_mode()).label());
                buttons::command(ui, scene, command, egui::Button::new(&label), actions)
                    .accessible_name(label);
            } else {
                buttons::icon(ui, scene, command, actions);
            }
        }
        let size = if scene.controls.is_presenting { 20.0 } else { 13.5 };
        let text = match explanation(scene) {
            Some(why) if scene.tab().review.is_none() && scene.world().rule().is_some() => {
                RichText::new(ui.sentence(why))
            }
            Some(why) => RichText::new(ui.say(why)),
            None if scene.controls.is_presenting => RichText::new(""),
            None => RichText::new(ui.sentence(hint(scene))).weak(),
        };
        ui.centered_and_justified(|ui| ui.add(Label::new(text.size(size)).truncate()));
    });
}

/// Whether it has more to give than a hint.
pub fn has_news(scene: &Scene) -> bool {
    !offered(scene).is_empty() || explanation(scene).is_some()
}

fn offered(scene: &Scene) -> Vec<Command> {
    let all = match (scene.board.doing, scene.board.selection) {
        _ if scene.tab().review.is_some() => Vec::new(),
        (Doing::Pasting | Doing::Stamping, _) => {
            [&[Edit(NextPasteMode)], &TURNING[..], &[Edit(OpenPasted), View(Cancel)]].concat()
        }
        (_, Some(_)) => [
            &[Edit(Cut), Edit(Copy)],
            &TURNING[..],
            &[Edit(ShrinkSelection), Edit(FillAtRandom), View(Cancel)],
        ]
        .concat(),
        _ => Vec::new(),
    };
    all.into_iter().filter(|&command| scene.allows(command)).collect()
}

fn explanation(scene: &Scene) -> Option<Value> {
    let at = scene.board.pointed?;
    let parts = match &scene.tab().review {
        Some(review) => {
            let difference = review.difference()?;
            let wrong = difference.cells.iter().find(|wrong| wrong.at == at)?;
            vec![difference.contrast(wrong), difference.calculation(wrong)]
        }
        None => {
            let remains = scene
                .workspace
                .lab()
                .fate()
                .and_then(Fate::remains)
                .filter(|_| scene.board.doing == Doing::Nothing);
            let object = remains
                .and_then(|remains| remains.object_at(at, scene.world().turn()))
                .map(|object| {
                    let kind = &object.kind;
                    msg!("lab-object", name = kind.in_words(), code = excerpt(&kind.apgcode, 40))
                });
            let why = scene.world().why(at).filter(|_| scene.explains());
            object
                .into_iter()
                .chain(why.iter().flat_map(|why| [why.reason()].into_iter().chain(why.aside())))
                .collect()
        }
    };
    (!parts.is_empty()).then(|| Value::joined(parts, "  ·  "))
}

fn hint(scene: &Scene) -> Message {
    let is_life = scene.tab().model() == ModelKind::Life;
    let has_palette = scene.world().palette().is_some();
    match (scene.board.doing, scene.board.selection, scene.tool()) {
        _ if let Some(review) = &scene.tab().review => match review.difference() {
            None => msg!("hint-failing-input"),
            Some(difference) if difference.cells.is_empty() => msg!("hint-right-board"),
            Some(_) => msg!("hint-wrong-cells"),
        },
        (Doing::Pasting | Doing::Stamping, ..) => msg!("hint-place"),
        (Doing::Typing, ..) => msg!("hint-typing"),
        (_, Some(area), _) => msg!("hint-selected", size = area.size()),
        _ if scene.board.has_cursor => msg!("hint-cursor"),
        (.., Tool::Draw) if has_palette => msg!("hint-draw-state"),
        (.., Tool::Fill) if has_palette => msg!("hint-fill-state"),
        (.., Tool::Pick) if has_palette => msg!("hint-pick-state"),
        (.., Tool::Draw) if is_life => msg!("hint-draw"),
        (.., Tool::Draw) => msg!("hint-paint"),
        (.., Tool::Line) => msg!("hint-line"),
        (.., Tool::Rectangle) => msg!("hint-rectangle"),
        (.., Tool::Fill) if is_life => msg!("hint-fill"),
        (.., Tool::Fill) => msg!("hint-fill-species"),
        (.., Tool::TypeLives) => msg!("hint-type"),
        (.., Tool::Pick) if is_life => msg!("hint-pick"),
        (.., Tool::Pick) => msg!("hint-pick-species"),
        (.., Tool::Select) => msg!("hint-select"),
        (.., Tool::Pan) => msg!("hint-pan"),
    }
}
