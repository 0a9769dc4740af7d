//! The line under the board. It says why the cell pointed at will change, or else what can be done
//! now.

use egui::{Label, RichText, Ui};

use crate::app::action::Actions;
use crate::app::buttons;
use crate::app::commands::{Command, EditCommand, names::*};
use crate::app::controls::{Tool, command_for};
use crate::app::scene::{BoardActivity, Scene};
use crate::app::widgets::{self, Say};
use crate::experiment::Fate;
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};
use crate::world::ModelKind;

/// The commands that act alike on a selection and on a floating clip.
const TRANSFORMS: [EditCommand; 5] =
    [RotateClockwise, FlipLeftRight, FlipTopBottom, RewindSelection, AdvanceSelection];

/// Shows the line's text, and the buttons for a selection or a floating clip.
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
        if let Some(reasons) = reasons_on_both_sides(scene) {
            let texts = widgets::fitted_to_halves(ui, reasons.map(|reason| ui.say(reason)), size);
            return widgets::halves(ui, ui.available_height(), texts);
        }
        let is_review = scene.tab().review.is_some();
        let text = match explanation(scene) {
            // An ecosystem's explanation is a formula, which takes no capital letter.
            Some(why) => RichText::new(match scene.world().kind() {
                ModelKind::Life if !is_review => ui.sentence(why),
                ModelKind::Life | ModelKind::Ecosystem => ui.say(why),
            }),
            None if scene.controls.is_presenting => RichText::new(""),
            None => RichText::new(ui.sentence(hint(scene))).weak(),
        };
        // A slim window has room for three lines, unless buttons share the line.
        if scene.shape.is_slim && !scene.shape.is_low && offered(scene).is_empty() {
            ui.vertical_centered(|ui| ui.add(Label::new(text.size(12.0)).wrap()));
        } else {
            ui.centered_and_justified(|ui| ui.add(Label::new(text.size(size)).truncate()));
        }
    });
}

/// Whether the line has buttons or an explanation, and not only a hint.
pub fn has_news(scene: &Scene) -> bool {
    !offered(scene).is_empty() || explanation(scene).is_some()
}

/// Returns the commands that get a button on the line.
fn offered(scene: &Scene) -> Vec<Command> {
    let edits = match (scene.board.activity, scene.board.selection) {
        _ if scene.tab().review.is_some() => return Vec::new(),
        (BoardActivity::Pasting | BoardActivity::Stamping, _) => {
            [&[NextPasteMode], &TRANSFORMS[..], &[OpenPasted]].concat()
        }
        (_, Some(_)) => [&[Cut, Copy], &TRANSFORMS[..], &[ShrinkSelection, FillAtRandom]].concat(),
        (_, None) => return Vec::new(),
    };
    let all = edits.into_iter().map(Edit).chain([Study(Identify), View(Cancel)]);
    all.filter(|&command| scene.allows(command)).collect()
}

/// Explains the cell pointed at on each board of a comparison.
fn reasons_on_both_sides(scene: &Scene) -> Option<[Message; 2]> {
    let at = scene.board.pointed.filter(|_| scene.explains())?;
    let twin = scene.comparing().and(scene.document().frame().twin.as_ref())?;
    Some([scene.world().why(at)?.reason(), twin.twin.why(at)?.reason()])
}

/// Explains the cell pointed at: why an output has it wrong, or else which object it belongs to and
/// why it will change.
fn explanation(scene: &Scene) -> Option<Value> {
    let at = scene.board.pointed?;
    let mut parts = Vec::new();
    if let Some(review) = &scene.tab().review {
        let difference = review.difference()?;
        let wrong = difference.cells.iter().find(|wrong| wrong.at == at)?;
        parts.extend([difference.contrast(wrong), difference.calculation(wrong)]);
    } else {
        if scene.board.activity == BoardActivity::Nothing
            && let Some(remains) = scene.workspace.lab.fate().and_then(Fate::remains)
            && let Some(object) = remains.object_at(at, scene.world().turn())
        {
            let code = excerpt(&object.kind.apgcode, 40);
            parts.push(msg!("lab-object", name = object.kind.in_words(), code));
        }
        if scene.explains()
            && let Some(why) = scene.world().why(at)
        {
            parts.push(why.reason());
            parts.extend(why.note());
        }
    }
    if parts.is_empty() { None } else { Some(Value::joined(parts, "  ·  ")) }
}

/// Says what can be done now.
fn hint(scene: &Scene) -> Message {
    if let Some(review) = &scene.tab().review {
        return match review.difference() {
            None => msg!("hint-failing-input"),
            Some(difference) if difference.cells.is_empty() => msg!("hint-right-board"),
            Some(_) => msg!("hint-wrong-cells"),
        };
    }
    match (scene.board.activity, scene.board.selection) {
        (BoardActivity::Pasting | BoardActivity::Stamping, _) => msg!("hint-place"),
        (BoardActivity::Typing, _) => msg!("hint-typing"),
        (_, Some(_)) if scene.workspace.lab.is_pinning(scene.tab()) => msg!("hint-pin"),
        _ if scene.workspace.lab.impossible_cells(scene.tab()).is_some() => msg!("hint-impossible"),
        (_, Some(area)) => msg!("hint-selected", size = area.size()),
        _ if scene.board.has_cursor => msg!("hint-cursor"),
        _ => tool_hint(scene),
    }
}

fn tool_hint(scene: &Scene) -> Message {
    let has_palette = scene.world().multistate_rule().is_some();
    match (scene.tool(), scene.world().kind()) {
        (Tool::Draw, ModelKind::Life) if has_palette => msg!("hint-draw-state"),
        (Tool::Draw, ModelKind::Life) => msg!("hint-draw"),
        (Tool::Draw, ModelKind::Ecosystem) => msg!("hint-paint"),
        (Tool::Fill, ModelKind::Life) if has_palette => msg!("hint-fill-state"),
        (Tool::Fill, ModelKind::Life) => msg!("hint-fill"),
        (Tool::Fill, ModelKind::Ecosystem) => msg!("hint-fill-species"),
        (Tool::Pick, ModelKind::Life) if has_palette => msg!("hint-pick-state"),
        (Tool::Pick, ModelKind::Life) => msg!("hint-pick"),
        (Tool::Pick, ModelKind::Ecosystem) => msg!("hint-pick-species"),
        (Tool::Line, _) => msg!("hint-line"),
        (Tool::Rectangle, _) => msg!("hint-rectangle"),
        (Tool::TypeLives, _) => msg!("hint-type"),
        (Tool::Select, _) => msg!("hint-select"),
        (Tool::PlaceLabel, _) => msg!("hint-label"),
        (Tool::Pan, _) => msg!("hint-pan"),
    }
}
