//! The buttons and the speed slider under the board.

use std::collections::VecDeque;

use egui::{Button, RichText, Slider, Ui, vec2};

use super::commands::Command;
use super::form::{Field, Form};
use super::{App, Notice, theme};
use crate::document::Speed;
use crate::text::{grouped, parse_whole};
use crate::world::MAX_TURN;

/// Speeds count doublings of the rate: −1 is a turn every two seconds.
const SLOWEST: f64 = -1.0;
/// The last speed of a bounded world. On the plane the slider goes on, into ever longer steps.
const FLAT_OUT: f64 = 11.0;
const LONGEST_STEPS: f64 = 59.0;
/// How much closer the doublings lie on that part of the slider.
const SQUEEZE: f64 = 6.0;

pub struct Throttle {
    notch: f64,
    pub on_the_plane: bool,
    /// The time and the turn of recent frames of the current run.
    seen: VecDeque<(f64, u64)>,
}

impl Default for Throttle {
    fn default() -> Self {
        Self { notch: 2.0, on_the_plane: false, seen: VecDeque::new() }
    }
}

fn rate_in_words(rate: f64) -> String {
    match (rate * 10.0).round() / 10.0 {
        1.0 => "1 turn/s".into(),
        slow @ ..10.0 => format!("{slow} turns/s"),
        _ => format!("{} turns/s", grouped(rate.round() as u128)),
    }
}

impl Throttle {
    pub fn speed(&self) -> Speed {
        if self.notch >= FLAT_OUT && !self.on_the_plane {
            Speed::FlatOut
        } else {
            Speed::TurnsPerSecond(self.notch.exp2())
        }
    }

    /// Long steps suit one pattern. Another world would be gone before it was seen.
    pub fn leave_long_steps(&mut self) {
        if self.notch > FLAT_OUT {
            self.notch = Self::default().notch;
        }
    }

    fn fastest(&self) -> f64 {
        if self.on_the_plane { LONGEST_STEPS } else { FLAT_OUT }
    }

    pub fn nudge(&mut self, doublings: f64) {
        self.notch = (self.notch.min(self.fastest()) + doublings).round().clamp(SLOWEST, self.fastest());
    }

    fn slider(&mut self, ui: &mut Ui) {
        let place_of = |notch: f64| notch.min(FLAT_OUT) + (notch - FLAT_OUT).max(0.0) / SQUEEZE;
        let mut place = place_of(self.notch.min(self.fastest()));
        let slider = Slider::new(&mut place, SLOWEST..=place_of(self.fastest())).show_value(false).smart_aim(false);
        if ui
            .add(slider)
            .accessible_name("Speed")
            .on_hover_text("Speed, from a turn every two seconds (+ and -)")
            .changed()
        {
            self.notch = if place > FLAT_OUT { FLAT_OUT + ((place - FLAT_OUT) * SQUEEZE).round() } else { place };
        }
        let speed = match self.speed() {
            // The worker takes 32 steps a second.
            Speed::TurnsPerSecond(_) if self.notch >= FLAT_OUT => format!("steps of 2^{}", self.notch.floor() - 5.0),
            Speed::TurnsPerSecond(rate) => rate_in_words(rate),
            Speed::FlatOut => "flat out".into(),
        };
        ui.add(egui::Label::new(speed).extend());
    }

    /// The rate over the last second or so, once there is enough to tell.
    fn achieved(&mut self, now: f64, turn: Option<u64>) -> Option<f64> {
        let Some(turn) = turn else {
            self.seen.clear();
            return None;
        };
        if self.seen.back().is_none_or(|&(_, last)| last != turn) {
            self.seen.push_back((now, turn));
        }
        while self.seen.get(2).is_some_and(|&(time, _)| now - time > 1.0) {
            self.seen.pop_front();
        }
        // The first entry is where the run was started, at no particular point of a turn.
        let (&(from, first), &(to, last)) = (self.seen.get(1)?, self.seen.back()?);
        (to - from > 0.3).then(|| last.abs_diff(first) as f64 / (to - from))
    }
}

impl App {
    pub(super) fn transport(&mut self, ui: &mut Ui) {
        let playing = self.tab().document.is_playing();
        ui.horizontal_wrapped(|ui| {
            let icon = |symbol| Button::new(RichText::new(symbol).size(15.0)).min_size(vec2(32.0, 28.0));
            ui.spacing_mut().item_spacing.x = 4.0;
            self.command_button(ui, Command::Reset, icon("⏮"));
            self.command_button(ui, Command::Rewind, icon("◀"));
            self.command_button(ui, Command::StepBack, icon("−1"));
            let run = theme::primary(ui, if playing { "⏸ Pause" } else { "▶ Run" }).min_size(vec2(78.0, 28.0));
            self.command_button(ui, Command::PlayPause, run);
            self.command_button(ui, Command::Step, icon("+1"));
            self.command_button(ui, Command::ToEnd, icon("⏭"));
            ui.add_space(6.0);
            self.go_to_field(ui);
            ui.add_space(6.0);

            if ui.available_size_before_wrap().x < 150.0 {
                ui.end_row();
            }
            if ui.available_size_before_wrap().x > 260.0 {
                ui.label("Speed");
            }
            ui.spacing_mut().slider_width = (ui.available_size_before_wrap().x - 100.0).clamp(50.0, 220.0);
            self.throttle.slider(ui);
        });
    }

    fn go_to_field(&mut self, ui: &mut Ui) {
        let start = self.tab().document.timeline(|timeline| timeline.start());
        let take_focus = std::mem::take(&mut self.go_to_wants_focus);
        let (mut form, field) =
            (Form::default(), Field { hint: "go to turn", take_focus, ..Field::new("Go to turn", 78.0) });
        let parse = |typed: &str| (!typed.is_empty()).then(|| parse_whole(typed, start..=MAX_TURN)).transpose();
        if let Some(Some(turn)) = form.field(ui, field, "", parse) {
            self.tab_mut().document.seek(turn);
        }
        if let Some(problem) = form.problems().first().filter(|_| form.submitted) {
            self.notice = Some(Notice::problem(problem));
        }
    }

    /// The rate that the current run achieves.
    pub(super) fn achieved_rate(&mut self, now: f64) -> Option<String> {
        let turn = self.tab().document.is_playing().then(|| self.tab().document.world().turn());
        self.throttle.achieved(now, turn).map(rate_in_words)
    }
}
