//! The bar above the board, which is absent until something needs it: what a comparison has found,
//! the rule while presenting, and the scale of the colours.

use egui::{Align2, Button, FontId, Label, RichText, Sense, Ui, vec2};

use crate::app::action::{Action, Actions};
use crate::app::commands::{StudyCommand, ViewCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::app::{buttons, theme};
use crate::compare::FirstDifference;
use crate::document::{Comparing, DifferenceSearch};
use crate::life::Edges;
use crate::render::Colouring;
use crate::words::{Message, Value, msg};
use crate::workspace::{Request, Travel};
use crate::world::{ModelKind, World};

const RAMP_SIZE: egui::Vec2 = vec2(110.0, 12.0);

/// The height of one row, and the size of its text, in points.
fn row_sizes(scene: &Scene) -> (f32, f32) {
    if scene.controls.is_presenting && !scene.shape.is_low { (36.0, 19.0) } else { (28.0, 13.0) }
}

/// The bar's height in points, or `None` if there is nothing to show.
pub fn height(scene: &Scene) -> Option<f32> {
    let (row, _) = row_sizes(scene);
    if scene.comparing().is_some() {
        return Some(2.0 * row);
    }
    (scene.controls.is_presenting || scene.colouring() != Colouring::Species).then_some(row)
}

pub fn ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    let (row, size) = row_sizes(scene);
    ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    widgets::from_the_right(ui, row, |ui| {
        if scene.comparing().is_some() {
            buttons::icon(ui, scene, StudyCommand::StopComparing, actions);
            buttons::icon(ui, scene, StudyCommand::Compare, actions);
            buttons::icon(ui, scene, ViewCommand::MarkDifferences, actions);
        }
        if scene.colouring() != Colouring::Species {
            scale(ui, scene, size - 1.0);
        }
        widgets::rest_from_the_left(ui, |ui| match scene.comparing() {
            Some(comparing) => findings(ui, scene, comparing, size, actions),
            None if scene.controls.is_presenting => {
                let rule = ui.sentence(rule_in_words(scene.world()));
                ui.add(Label::new(RichText::new(rule).size(size)).truncate());
            }
            None => {}
        });
    });
    if let Some(comparing) = scene.comparing() {
        let captions = captions(scene, comparing).map(|words| ui.sentence(words));
        let captions = widgets::fitted_to_halves(ui, captions, size - 1.0);
        widgets::halves(ui, row, captions.map(RichText::weak));
    }
}

/// Names the world's rule, and its edges unless they are the plainest.
fn rule_in_words(world: &World) -> Value {
    let mut parts = Vec::from_iter(world.rule().and_then(|rule| rule.title()));
    parts.push(world.model_rule().message());
    if !matches!(world.edges(), Edges::Dead | Edges::Open) {
        parts.push(world.edges().message());
    }
    Value::joined(parts, " · ")
}

/// Says what each of the two boards is, and whether its run has ended before the turn on show.
fn captions(scene: &Scene, comparing: &Comparing) -> [Value; 2] {
    let world = scene.world();
    let (own_end, has_edits) = scene.document().timeline(|timeline| {
        let end = timeline.outcome().filter(|_| world.kind() == ModelKind::Ecosystem);
        (end.map(|end| end.last_new_turn()), !timeline.edit_log().later_entries().is_empty())
    });
    let ended = |end: Option<u64>| -> Option<Value> {
        end.filter(|&turn| turn < world.turn()).map(|turn| msg!("compare-ended", turn).into())
    };
    let twin_end = scene.document().frame().twin.as_ref().map(|twin| twin.last_new_turn);
    let own = ended(own_end).into_iter().chain([rule_in_words(world)]);
    let lacks_edits = has_edits.then(|| msg!("compare-without-edits").into());
    let twin = lacks_edits.into_iter().chain(ended(twin_end));
    let twin = twin.chain([comparing.variation.message(world).into()]);
    [Value::joined(own, " · "), Value::joined(twin, " · ")]
}

/// Announces the first turn that differs, as a button that goes there, and counts the cells that
/// differ now.
fn findings(ui: &mut Ui, scene: &Scene, comparing: &Comparing, size: f32, actions: &mut Actions) {
    let text = |ui: &Ui, words: Message| widgets::strong(ui.sentence(words)).size(size);
    match &comparing.search {
        DifferenceSearch::Working(_) => drop(ui.label(text(ui, msg!("compare-looking")).weak())),
        DifferenceSearch::Refused(refusal) => {
            ui.add(
                Label::new(text(ui, refusal.clone()).color(ui.visuals().warn_fg_color)).truncate(),
            );
        }
        &DifferenceSearch::Done(FirstDifference::At { turn, .. }) => {
            let label =
                text(ui, msg!("compare-first-turn", turn)).color(ui.visuals().hyperlink_color);
            let button = ui.add(Button::new(label).frame_when_inactive(false).truncate());
            if button.on_hover_text(ui.say(msg!("lab-go-to", turn))).clicked() {
                actions.push(Action::Request(Request::Travel(Travel::To(turn))));
            }
        }
        &DifferenceSearch::Done(found) => {
            ui.add(Label::new(text(ui, found.message())).truncate());
            if found == FirstDifference::Never {
                return;
            }
        }
    }
    if let Some(twin) = &scene.document().frame().twin {
        let now = ui.say(msg!("compare-cells-differ-now", count = twin.count));
        ui.add(Label::new(RichText::new(now).size(size).weak()).truncate());
    }
}

/// Adds, from the right, the ramp of colours between the values at its ends, and its title.
fn scale(ui: &mut Ui, scene: &Scene, size: f32) {
    let look = scene.look(None);
    let (title, [low, high]) = look.scale_in_words();
    let title = ui.sentence(title);
    let font = FontId::proportional(size);
    // The findings of a comparison need the room more than the title does.
    let room = if scene.comparing().is_some() { 800.0 } else { 560.0 };
    let first = if ui.available_width() > room { format!("{title}:  {low}") } else { low };
    let [left, right] =
        [&first, &high].map(|text| widgets::text_width(ui, text, font.clone()) + 8.0);
    let (rect, response) =
        ui.allocate_exact_size(RAMP_SIZE + vec2(left + right, 0.0), Sense::hover());
    widgets::describe(&response, egui::accesskit::Role::Image, &format!("{first} … {high}"));
    response.on_hover_text(title);
    let ramp = egui::Rect::from_min_size(rect.min + vec2(left, 0.0), RAMP_SIZE);
    let colours = look.ramp(theme::of(ui.ctx()).board);
    let mut mesh = egui::Mesh::default();
    for (step, &colour) in colours.iter().enumerate() {
        let from = egui::lerp(ramp.x_range(), step as f32 / colours.len() as f32);
        mesh.add_colored_rect(ramp.with_min_x(from), theme::colour(colour));
    }
    let ink = ui.visuals().text_color();
    ui.painter().add(mesh);
    ui.painter().text(
        ramp.left_center() - vec2(5.0, 0.0),
        Align2::RIGHT_CENTER,
        first,
        font.clone(),
        ink,
    );
    ui.painter().text(ramp.right_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, high, font, ink);
}
