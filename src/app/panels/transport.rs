//! The transport bar: the scrubber, the Run button and how it runs, the turn, the outcome and the
//! speed.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, Label, RichText, Stroke, Ui, pos2, vec2};
use lucide_icons::Icon;

use super::cases;
use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{Command, RunCommand, ViewCommand};
use crate::app::controls::{Length, Pace};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Rail, Say};
use crate::experiment::Fate;
use crate::words::{Value, msg};
use crate::workspace::{Request, Travel};
use crate::world::MAX_TURN;
use crate::world::ModelKind;

const SCRUBBER_HEIGHT: f32 = 18.0;
/// How much closer the doublings lie on the part of the speed slider that only the plane has.
const SQUEEZE: f64 = 6.0;

#[derive(Default)]
pub struct Transport {
    turn_wants_focus: bool,
}

impl Transport {
    pub fn height(scene: &Scene) -> f32 {
        SCRUBBER_HEIGHT
            + if scene.controls.is_presenting && !scene.room.is_low {
                76.0
            } else if scene.room.is_low {
                34.0
            } else {
                48.0
            }
    }

    pub fn focus_turn(&mut self) {
        self.turn_wants_focus = true;
    }

    /// The scrubber begins `indent` from the left, to lie on the plot's axis.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, indent: f32, actions: &mut Actions) {
        scrubber(ui, scene, indent, actions);
        let is_roomy = ui.available_width() > 700.0;
        let row = vec2(ui.available_width(), ui.available_height() - 4.0);
        ui.allocate_ui_with_layout(row, egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 6.0;
            buttons::icon(ui, scene, RunCommand::Reset, actions);
            buttons::icon(ui, scene, RunCommand::StepBack, actions);
            let (icon, label) = if scene.document().is_playing() {
                (Icon::Pause, msg!("transport-pause"))
            } else {
                (Icon::Play, msg!("transport-run"))
            };
            let run = widgets::primary(ui, Some(icon), ui.say(label))
                .min_size(vec2(96.0, (row.y - 8.0).clamp(28.0, 36.0)));
            buttons::command(ui, scene, RunCommand::PlayPause, run, actions);
            buttons::icon(ui, scene, RunCommand::Step, actions);
            run_options(ui, scene, is_roomy, actions);
            widgets::from_the_right(ui, row.y, |ui| {
                if scene.controls.is_presenting {
                    buttons::command(
                        ui,
                        scene,
                        ViewCommand::Present,
                        widgets::icon_button(Icon::Minimize),
                        actions,
                    );
                } else if !scene.room.is_narrow {
                    buttons::icon(ui, scene, ViewCommand::ShowPlot, actions);
                }
                speed(ui, scene, if is_roomy { 132.0 } else { 90.0 }, actions);
                if scene.controls.is_presenting && scene.document().case_count() > 1 {
                    ui.add_space(16.0);
                    ui.allocate_ui_with_layout(
                        vec2(190.0, row.y),
                        egui::Layout::left_to_right(egui::Align::Center),
                        |ui| cases::picker(ui, scene, actions),
                    );
                }
                widgets::rest_from_the_left(ui, |ui| self.turn(ui, scene, actions));
            });
        });
    }

    /// The large number is also the field for going to a turn.
    fn turn(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.add_space(if scene.room.is_narrow { 2.0 } else { 12.0 });
        let is_large = scene.controls.is_presenting && !scene.room.is_low;
        let text_size = if is_large { 20.0 } else { 13.5 };
        if ui.available_width() > 110.0 {
            ui.label(RichText::new(ui.say(msg!("transport-turn"))).size(text_size).weak());
        }
        let turn = scene.world().turn();
        let digits = ui.say(turn).chars().count().max(2) as f32;
        let size = ((ui.available_width() - 8.0) / (digits * 0.66))
            .clamp(
                9.0,
                if is_large {
                    54.0
                } else if scene.room.is_low {
                    20.0
                } else {
                    26.0
                },
            )
            .floor();
        let field = Field::new(Command::from(RunCommand::GoTo).label(), digits * size * 0.66 + 8.0)
            .headline(widgets::strong_font(size));
        let field = field
            .focus_if(std::mem::take(&mut self.turn_wants_focus))
            .growing(ui.available_width().min(170.0));
        let mut form = Form::default();
        let start = scene.document().timeline(|timeline| timeline.start());
        actions.extend(
            form.whole(ui, field, turn, start..=MAX_TURN)
                .map(|turn| Action::Request(Request::Travel(Travel::To(turn)))),
        );
        actions.extend(form.problem().filter(|_| form.submitted).cloned().map(Action::Complain));
        if !scene.room.is_narrow && ui.available_width() > 40.0 {
            ui.add_space(6.0);
            let lines =
                [Some(tally(scene)), outcome(scene)].map(|line| line.map(|line| ui.say(line)));
            let line_height = text_size * 1.25;
            let size = vec2(
                ui.available_width() - 6.0,
                line_height * lines.iter().flatten().count() as f32,
            );
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                for (line, colour) in lines
                    .into_iter()
                    .zip([ui.visuals().weak_text_color(), ui.visuals().hyperlink_color])
                {
                    line.map(|line| {
                        ui.add(
                            Label::new(RichText::new(line).size(text_size - 0.5).color(colour))
                                .truncate(),
                        )
                    });
                }
            });
        }
    }
}

fn tally(scene: &Scene) -> Value {
    let count = scene.document().frame().tally;
    match scene.tab().model() {
        ModelKind::Life if scene.world().palette().is_some() => {
            msg!("transport-cells", count).into()
        }
        ModelKind::Life => msg!("transport-alive", count).into(),
        ModelKind::Ecosystem => msg!("transport-total-life", count).into(),
    }
}

fn outcome(scene: &Scene) -> Option<Value> {
    scene.document().timeline(|timeline| timeline.outcome()).map(|outcome| outcome.message().into())
}

/// What the census says, until the run has shown its outcome.
pub fn forecast(scene: &Scene) -> Option<Value> {
    let fate = scene
        .workspace
        .lab()
        .fate()
        .filter(|fate| matches!(fate, Fate::Settles(_) | Fate::Grows(_)));
    fate.filter(|_| outcome(scene).is_none()).map(|fate| fate.message().into())
}

/// All of them, for a window too narrow to have them here.
pub fn summary(scene: &Scene) -> Value {
    Value::joined([tally(scene)].into_iter().chain(outcome(scene)).chain(forecast(scene)), " · ")
}

fn scrubber(ui: &mut Ui, scene: &Scene, indent: f32, actions: &mut Actions) {
    let document = scene.document();
    let (start, end) = document.timeline(|timeline| (timeline.start(), timeline.end()));
    let cursor = document.cursor();
    ui.spacing_mut().interact_size.y = SCRUBBER_HEIGHT;
    let (response, chosen) = ui
        .horizontal(|ui| {
            ui.add_space(indent);
            if end == start {
                ui.disable();
            }
            let size = vec2(ui.available_width(), SCRUBBER_HEIGHT);
            Rail {
                name: msg!("transport-timeline"),
                value: cursor.saturating_sub(start) as f64,
                range: 0.0..=(end - start) as f64,
                step: 1.0,
                size,
            }
            .show(ui)
        })
        .inner;
    ui.spacing_mut().interact_size.y = 28.0;
    let along = response.rect.x_range().shrink(Rail::INSET);
    let x_of = |turn: u64| {
        egui::lerp(along, ((turn - start) as f64 / (end - start).max(1) as f64) as f32).round()
    };
    let mut edits: Vec<f32> = document.timeline(|timeline| {
        timeline.script().later_entries().iter().map(|entry| x_of(entry.turn)).collect()
    });
    edits.dedup();
    let y = response.rect.top();
    for x in edits {
        let mark = vec![pos2(x - 4.0, y), pos2(x + 4.0, y), pos2(x, y + 6.0)];
        ui.painter().add(egui::Shape::convex_polygon(
            mark,
            ui.visuals().warn_fg_color,
            Stroke::NONE,
        ));
    }
    let turn_at = |turns: f64| (start + turns.round() as u64).min(end);
    if let Some(point) = response.hover_pos().filter(|_| end > start) {
        let turn = turn_at(
            f64::from((point.x - along.min) / along.span()).max(0.0) * (end - start) as f64,
        );
        response.on_hover_text_at_pointer(ui.say(msg!("transport-turn-of", turn, end)));
    }
    let wanted = chosen.map(turn_at).filter(|&turn| turn != cursor || document.is_playing());
    actions.extend(wanted.map(|turn| Action::Request(Request::Travel(Travel::To(turn)))));
}

fn run_options(ui: &mut Ui, scene: &Scene, is_roomy: bool, actions: &mut Actions) {
    let mut pace = scene.controls.pace;
    let label = ui.say(match pace.length {
        Length::UntilPaused if scene.world().settles() => msg!("transport-until-stable"),
        Length::UntilPaused => msg!("transport-until-paused"),
        Length::StepByStep | Length::ResultOnly => msg!("transport-turns", turns = pace.turns),
    });
    let arrow = widgets::icon(Icon::ChevronDown).size(13.0);
    let button = match pace.length {
        Length::UntilPaused if !is_roomy => Button::new((widgets::icon(Icon::Infinity), arrow)),
        _ if !is_roomy || label.len() > 24 => {
            Button::new((crate::support::text::excerpt(&ui.say(pace.turns), 6), arrow))
        }
        _ => Button::new((label, arrow)),
    };
    let config = MenuConfig::new()
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .style(egui::style::StyleModifier::default());
    let (response, _) =
        MenuButton::from_button(button.frame_when_inactive(false)).config(config).ui(ui, |ui| {
            ui.set_width(250.0);
            let endless = if scene.world().settles() {
                msg!("transport-until-stable")
            } else {
                msg!("transport-until-paused")
            };
            let lengths = [
                (Length::UntilPaused, endless),
                (Length::StepByStep, msg!("transport-step-by-step", turns = pace.turns)),
                (Length::ResultOnly, msg!("transport-result-only", turns = pace.turns)),
            ];
            for (length, label) in lengths {
                let label = ui.sentence(label);
                if ui.radio_value(&mut pace.length, length, label).clicked() {
                    ui.close();
                }
            }
            let mut form = Form::default();
            let field = Field::new(msg!("transport-number-of-turns"), 100.0).live();
            if let Some(turns) = form.row(ui, msg!("transport-number-of-turns"), |form, ui| {
                form.whole(ui, field, pace.turns, 0..=MAX_TURN)
            }) {
                pace.turns = turns;
                pace.length = if pace.length == Length::UntilPaused {
                    Length::StepByStep
                } else {
                    pace.length
                };
            }
            if form.submitted && form.is_valid() {
                ui.close();
            }
            if !scene.world().settles() {
                buttons::checkbox(ui, scene, RunCommand::PauseAtOutcome, actions);
            }
        });
    let name = ui.say(msg!("transport-how-to-run"));
    response.accessible_name(&name).on_hover_text(name);
    actions.extend((pace != scene.controls.pace).then_some(Action::SetPace(pace)));
}

fn speed(ui: &mut Ui, scene: &Scene, width: f32, actions: &mut Actions) {
    let (pace, fastest) = (scene.controls.pace, Pace::fastest(scene.world()));
    let place_of =
        |notch: f64| notch.min(Pace::FLAT_OUT) + (notch - Pace::FLAT_OUT).max(0.0) / SQUEEZE;
    ui.allocate_ui_with_layout(
        vec2(width, 30.0),
        egui::Layout::top_down(egui::Align::Center),
        |ui| {
            let range = Pace::SLOWEST..=place_of(fastest);
            let (response, place) = Rail {
                name: msg!("transport-speed"),
                value: place_of(pace.notch),
                range,
                step: 1.0,
                size: vec2(width, 16.0),
            }
            .show(ui);
            response.on_hover_ui(|ui| drop(ui.label(ui.say(msg!("transport-speed.tip")))));
            ui.add(
                Label::new(RichText::new(ui.say(pace.in_words(scene.world()))).size(11.5).weak())
                    .truncate(),
            );
            let notch_at = |place: f64| {
                if place > Pace::FLAT_OUT {
                    Pace::FLAT_OUT + ((place - Pace::FLAT_OUT) * SQUEEZE).round()
                } else {
                    place
                }
            };
            actions.extend(
                place.map(|place| Action::SetPace(Pace { notch: notch_at(place), ..pace })),
            );
        },
    );
}
