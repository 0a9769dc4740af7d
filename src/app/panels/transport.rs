//! The transport bar: the scrubber, the Run button and how it runs, the turn, the outcome and the
//! speed.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Label, RichText, Shape, Stroke, Ui, pos2, vec2};
use lucide_icons::Icon;

use super::cases;
use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{Command, RunCommand, ViewCommand};
use crate::app::controls::{Pace, RunLength};
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, Slider, TextField};
use crate::experiment::Fate;
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};
use crate::workspace::{Request, Travel};
use crate::world::{MAX_TURN, ModelKind};

/// The height of the scrubber, which is the slider that goes through the turns of the run.
const SCRUBBER_HEIGHT: f32 = 18.0;
/// How much closer the doublings lie on the part of the speed slider that only the plane has.
const SQUEEZE: f64 = 6.0;
/// The width of a digit of the turn, as a share of its font's size.
const DIGIT_WIDTH: f32 = 0.66;

/// The transport bar.
#[derive(Default)]
pub struct Transport {
    /// Whether the turn's field takes the focus in the next frame.
    turn_wants_focus: bool,
}

/// The sizes of the bar's parts, in points, which depend on the window.
struct BarSizes {
    /// The height of the row of buttons.
    row: f32,
    /// The font size of the labels.
    text: f32,
    /// The largest font size of the turn's number.
    turn: f32,
}

impl BarSizes {
    fn of(scene: &Scene) -> Self {
        if scene.shape.is_low {
            Self { row: 34.0, text: 13.5, turn: 20.0 }
        } else if scene.controls.is_presenting && !scene.shape.is_slim {
            Self { row: 76.0, text: 20.0, turn: 54.0 }
        } else {
            Self { row: 48.0, text: 13.5, turn: 26.0 }
        }
    }
}

impl Transport {
    /// The bar's height in points, without the plot.
    pub fn height(scene: &Scene) -> f32 {
        SCRUBBER_HEIGHT + BarSizes::of(scene).row
    }

    /// Gives the focus to the field for going to a turn.
    pub fn focus_turn(&mut self) {
        self.turn_wants_focus = true;
    }

    /// Shows the bar. The scrubber keeps `indents` points from each end, to lie on the plot's axis.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, indents: [f32; 2], actions: &mut Actions) {
        scrubber(ui, scene, indents, actions);
        let is_roomy = ui.available_width() > 700.0;
        let row = vec2(ui.available_width(), ui.available_height() - 4.0);
        let from_the_left = egui::Layout::left_to_right(egui::Align::Center);
        ui.allocate_ui_with_layout(row, from_the_left, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 6.0;
            run_buttons(ui, scene, row.y, actions);
            run_options(ui, scene, is_roomy, actions);
            widgets::from_the_right(ui, row.y, |ui| {
                if scene.controls.is_presenting {
                    let button = widgets::icon_button(Icon::Minimize);
                    buttons::command(ui, scene, ViewCommand::Present, button, actions);
                } else if scene.controls.is_embedded {
                    buttons::icon(ui, scene, ViewCommand::Fit, actions);
                } else if !scene.shape.is_narrow {
                    buttons::icon(ui, scene, ViewCommand::ShowPlot, actions);
                }
                speed(ui, scene, if is_roomy { 132.0 } else { 90.0 }, actions);
                let has_cases = scene.document().case_count() > 1;
                if scene.controls.shows_only_the_board() && has_cases && !scene.shape.is_slim {
                    ui.add_space(16.0);
                    ui.allocate_ui_with_layout(vec2(190.0, row.y), from_the_left, |ui| {
                        cases::picker(ui, scene, actions);
                    });
                }
                widgets::rest_from_the_left(ui, |ui| self.turn(ui, scene, actions));
            });
        });
    }

    /// Shows the turn as a large number, which is also the field for going to a turn.
    fn turn(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.add_space(if scene.shape.is_narrow { 2.0 } else { 12.0 });
        let sizes = BarSizes::of(scene);
        if ui.available_width() > 110.0 {
            ui.label(RichText::new(ui.say(msg!("transport-turn"))).size(sizes.text).weak());
        }
        let turn = scene.world().turn();
        let digits = ui.say(turn).chars().count().max(2) as f32;
        let fitting = (ui.available_width() - 8.0) / (digits * DIGIT_WIDTH);
        let size = fitting.clamp(9.0, sizes.turn).floor();
        let name = Command::Run(RunCommand::GoTo).label();
        let field = TextField::new(name, digits * size * DIGIT_WIDTH + 8.0)
            .headline(widgets::strong_font(size))
            .focus_if(std::mem::take(&mut self.turn_wants_focus))
            .growing(ui.available_width().min(170.0));
        let mut form = InputForm::default();
        let start = scene.document().timeline(|timeline| timeline.start());
        if let Some(turn) = form.whole(ui, field, turn, start..=MAX_TURN) {
            actions.push(Action::Request(Request::Travel(Travel::To(turn))));
        }
        actions.extend(form.problem_on_enter().map(Action::ShowProblem));
        if !scene.shape.is_narrow && ui.available_width() > 40.0 {
            ui.add_space(6.0);
            tally_and_outcome(ui, scene, sizes.text);
        }
    }
}

fn run_buttons(ui: &mut Ui, scene: &Scene, row_height: f32, actions: &mut Actions) {
    buttons::icon(ui, scene, RunCommand::Reset, actions);
    buttons::icon(ui, scene, RunCommand::StepBack, actions);
    let (icon, label) = if scene.document().is_playing() {
        (Icon::Pause, msg!("transport-pause"))
    } else {
        (Icon::Play, msg!("transport-run"))
    };
    let (label, width) =
        if scene.shape.is_slim { (String::new(), 44.0) } else { (ui.say(label), 96.0) };
    let run = widgets::primary(ui, Some(icon), label);
    let size = vec2(width, (row_height - 8.0).clamp(28.0, 36.0));
    buttons::command(ui, scene, RunCommand::PlayPause, run.min_size(size), actions);
    buttons::icon(ui, scene, RunCommand::Step, actions);
}

/// Shows the number of live cells or the total life, and below it the run's outcome if that is
/// known.
fn tally_and_outcome(ui: &mut Ui, scene: &Scene, text_size: f32) {
    let mut lines = vec![(tally(scene), ui.visuals().weak_text_color())];
    if let Some(outcome) = outcome(scene) {
        lines.push((outcome, ui.visuals().hyperlink_color));
    }
    let size = vec2(ui.available_width() - 6.0, text_size * 1.25 * lines.len() as f32);
    widgets::column(ui, size, |ui| {
        for (line, colour) in lines {
            let text = RichText::new(ui.say(line)).size(text_size - 0.5).color(colour);
            ui.add(Label::new(text).truncate());
        }
    });
}

/// Words the number of live cells, or an ecosystem's total life.
fn tally(scene: &Scene) -> Value {
    let count = scene.document().frame().population_or_life;
    match scene.world().kind() {
        ModelKind::Life if scene.world().multistate_rule().is_some() => {
            msg!("transport-cells", count).into()
        }
        ModelKind::Life => msg!("transport-alive", count).into(),
        ModelKind::Ecosystem => msg!("transport-total-life", count).into(),
    }
}

fn outcome(scene: &Scene) -> Option<Value> {
    scene.document().timeline(|timeline| timeline.outcome()).map(|outcome| outcome.message().into())
}

/// Returns what the census foresees, until the run has shown its outcome.
pub fn forecast(scene: &Scene) -> Option<Value> {
    let fate = scene.workspace.lab.fate()?;
    let is_news = matches!(fate, Fate::Settles(_) | Fate::Grows(_)) && outcome(scene).is_none();
    is_news.then(|| fate.message().into())
}

/// Joins the tally, the outcome and the forecast, for the status bar of a narrow window.
pub fn summary(scene: &Scene) -> Value {
    Value::joined([tally(scene)].into_iter().chain(outcome(scene)).chain(forecast(scene)), " · ")
}

/// Asks to go to `turn`, unless the run is paused there already.
pub fn scrub_to(turn: u64, scene: &Scene, actions: &mut Actions) {
    if turn != scene.document().target_turn() || scene.document().is_playing() {
        actions.push(Action::Request(Request::Travel(Travel::To(turn))));
    }
}

/// Shows the slider that moves through the turns run so far, with a mark at each edit. The
/// space on its `left` and `right` lines the slider up with the plot.
fn scrubber(ui: &mut Ui, scene: &Scene, [left, right]: [f32; 2], actions: &mut Actions) {
    let document = scene.document();
    let (start, end) = document.timeline(|timeline| (timeline.start(), timeline.end()));
    let length = (end - start) as f64;
    ui.spacing_mut().interact_size.y = SCRUBBER_HEIGHT;
    let row = ui.horizontal(|ui| {
        ui.add_space(left);
        if end == start {
            ui.disable();
        }
        let name = msg!("transport-timeline");
        let value = document.target_turn().saturating_sub(start) as f64;
        let size = vec2(ui.available_width() - right, SCRUBBER_HEIGHT);
        Slider { name, value, range: 0.0..=length, step: 1.0, size }.show(ui)
    });
    let (response, chosen) = row.inner;
    ui.spacing_mut().interact_size.y = 28.0;
    let track = response.rect.x_range().shrink(Slider::INSET);
    mark_edits(ui, scene, track, response.rect.top());
    let turn_at = |turns: f64| (start + turns.round() as u64).min(end);
    if end > start
        && let Some(point) = response.hover_pos()
    {
        let turn = turn_at(f64::from((point.x - track.min) / track.span()).max(0.0) * length);
        response.on_hover_text_at_pointer(ui.say(msg!("transport-turn-of", turn, end)));
    }
    if let Some(turns) = chosen {
        scrub_to(turn_at(turns), scene, actions);
    }
}

/// Paints a triangle above the scrubber's `track` at each turn at which the board was edited.
fn mark_edits(ui: &Ui, scene: &Scene, track: egui::Rangef, y: f32) {
    let mut places: Vec<f32> = scene.document().timeline(|timeline| {
        let length = (timeline.end() - timeline.start()).max(1) as f64;
        let x_of = |turn| egui::lerp(track, ((turn - timeline.start()) as f64 / length) as f32);
        timeline.edit_log().later_entries().iter().map(|entry| x_of(entry.turn).round()).collect()
    });
    places.dedup();
    for x in places {
        let mark = vec![pos2(x - 4.0, y), pos2(x + 4.0, y), pos2(x, y + 6.0)];
        ui.painter().add(Shape::convex_polygon(mark, ui.visuals().warn_fg_color, Stroke::NONE));
    }
}

/// Names a run of no set length. An ecosystem's run ends by itself.
fn endless_run(scene: &Scene) -> Message {
    match scene.world().kind() {
        ModelKind::Life => msg!("transport-until-paused"),
        ModelKind::Ecosystem => msg!("transport-until-stable"),
    }
}

/// Adds the button that says how long a run is, and opens the menu for changing that.
fn run_options(ui: &mut Ui, scene: &Scene, is_roomy: bool, actions: &mut Actions) {
    let mut pace = scene.pace();
    let label = ui.say(match pace.length {
        RunLength::UntilPaused => endless_run(scene),
        RunLength::StepByStep | RunLength::ResultOnly => {
            msg!("transport-turns", turns = pace.turns)
        }
    });
    let arrow = widgets::icon(Icon::ChevronDown).size(13.0);
    let button = match pace.length {
        RunLength::UntilPaused if !is_roomy => Button::new((widgets::icon(Icon::Infinity), arrow)),
        _ if !is_roomy || label.len() > 24 => Button::new((excerpt(&ui.say(pace.turns), 6), arrow)),
        _ => Button::new((label, arrow)),
    };
    let config = MenuConfig::new()
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .style(egui::style::StyleModifier::default());
    let menu = MenuButton::from_button(button.frame_when_inactive(false)).config(config);
    let (response, _) = menu.ui(ui, |ui| run_menu(ui, scene, &mut pace, actions));
    let name = ui.say(msg!("transport-how-to-run"));
    response.accessible_name(&name).on_hover_text(name);
    if pace != scene.pace() {
        actions.push(Action::SetPace(pace));
    }
}

/// Shows the choices of how long a run lasts. Typing a number of turns changes the choice
/// `UntilPaused` to `StepByStep`.
fn run_menu(ui: &mut Ui, scene: &Scene, pace: &mut Pace, actions: &mut Actions) {
    ui.set_width(250.0);
    for (length, label) in [
        (RunLength::UntilPaused, endless_run(scene)),
        (RunLength::StepByStep, msg!("transport-step-by-step", turns = pace.turns)),
        (RunLength::ResultOnly, msg!("transport-result-only", turns = pace.turns)),
    ] {
        if ui.radio_value(&mut pace.length, length, ui.sentence(label)).clicked() {
            ui.close();
        }
    }
    let mut form = InputForm::default();
    let field = TextField::new(msg!("transport-number-of-turns"), 100.0).live();
    form.row(ui, msg!("transport-number-of-turns"), |form, ui| {
        if let Some(turns) = form.whole(ui, field, pace.turns, 0..=MAX_TURN) {
            pace.turns = turns;
            if pace.length == RunLength::UntilPaused {
                pace.length = RunLength::StepByStep;
            }
        }
    });
    if form.submitted && form.is_valid() {
        ui.close();
    }
    match scene.world().kind() {
        ModelKind::Life => buttons::checkbox(ui, scene, RunCommand::PauseAtOutcome, actions),
        ModelKind::Ecosystem => {}
    }
}

/// Adds the speed slider, above the speed in words.
fn speed(ui: &mut Ui, scene: &Scene, width: f32, actions: &mut Actions) {
    let pace = scene.pace();
    let slider = Slider {
        name: msg!("transport-speed"),
        value: place_of(pace.notch),
        range: Pace::SLOWEST..=place_of(Pace::fastest(scene.world())),
        step: 1.0,
        size: vec2(width, 16.0),
    };
    let centred = egui::Layout::top_down(egui::Align::Center);
    ui.allocate_ui_with_layout(vec2(width, 30.0), centred, |ui| {
        let (response, place) = slider.show(ui);
        response.on_hover_ui(|ui| drop(ui.label(ui.say(msg!("transport-speed.tip")))));
        let in_words = RichText::new(ui.say(pace.speed_in_words(scene.world()))).size(11.5).weak();
        ui.add(Label::new(in_words).truncate());
        if let Some(place) = place {
            actions.push(Action::SetPace(Pace { notch: notch_at(place), ..pace }));
        }
    });
}

/// Converts a speed, in doublings, to its place on the slider.
fn place_of(notch: f64) -> f64 {
    notch.min(Pace::FLAT_OUT) + (notch - Pace::FLAT_OUT).max(0.0) / SQUEEZE
}

/// Converts a place on the slider to a speed, in doublings.
fn notch_at(place: f64) -> f64 {
    place.min(Pace::FLAT_OUT) + ((place - Pace::FLAT_OUT).max(0.0) * SQUEEZE).round()
}
