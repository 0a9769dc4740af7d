//! A search for an object in the selection, or for a board some turns before the one on show.

use std::time::Duration;

use egui::Ui;

use crate::app::action::{Action, Actions};
use crate::app::controls::Tool;
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say};
use crate::error::Result;
use crate::geometry::{Pos, Size, pos, size};
use crate::search::{
    AncestorSearch, DEFAULT_TIME_LIMIT, Goal, MAX_NUMBER, Motion, ObjectSearch, Search,
    parse_shift, parse_time_limit, searchable,
};
use crate::words::{Message, msg};
use crate::workspace::{BenchRequest, Pin, Sought};
use crate::world::{Symmetry, fresh_seed};

/// The settings of the next search.
pub struct SearchPage {
    /// The box, which follows any selection.
    size: Size,
    oscillator_period: u64,
    ship_period: u64,
    shift: Pos,
    symmetry: Symmetry,
    turns: u64,
    margin: Option<u64>,
    time_limit: Duration,
    /// The seed, or `None` for a fresh seed at each search.
    seed: Option<u64>,
}

impl Default for SearchPage {
    fn default() -> Self {
        Self {
            size: size(6, 6),
            oscillator_period: 2,
            ship_period: 4,
            shift: pos(1, 1),
            symmetry: Symmetry::C1,
            turns: 2,
            margin: None,
            time_limit: DEFAULT_TIME_LIMIT,
            seed: None,
        }
    }
}

impl SearchPage {
    /// Shows the search under way, or else the form and how the last search ended.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let bench = &scene.workspace.lab.bench;
        if let Some(run) = bench.run() {
            let share = run.elapsed().div_duration_f32(run.search.time_limit).min(1.0);
            if widgets::progress_row(ui, Some(share), msg!("lab-stop")) {
                actions.push(Action::bench(BenchRequest::Stop));
            }
            let (goal, seconds) = (run.search.goal.name(), run.elapsed().as_secs());
            return widgets::remark(ui, msg!("search-running", goal, seconds));
        }
        widgets::scroll_area(ui.available_height()).show(ui, |ui| {
            match searchable(scene.world()) {
                Ok(_) => self.form(ui, scene, actions),
                Err(refusal) => widgets::warning(ui, refusal.message()),
            }
        });
    }

    fn form(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let mut form = InputForm::default();
        let sought = scene.workspace.lab.bench.sought;
        form.row(ui, msg!("search-for"), |_, ui| choose_sought(ui, sought, actions));
        if sought == Sought::Ancestor {
            self.ancestor_rows(ui, &mut form, scene);
        } else {
            self.object_rows(ui, &mut form, sought, scene);
        }
        form.field_row(ui, msg!("search-seconds"), |form, ui, field| {
            let current = ui.say(self.time_limit.as_secs_f64());
            let typed = form.field(ui, field.live(), &current, parse_time_limit);
            self.time_limit = typed.unwrap_or(self.time_limit);
        });
        form.field_row(ui, msg!("more-seed"), |form, ui, field| {
            form.optional(
                ui,
                field.live().hint(msg!("more-any-seed")),
                &mut self.seed,
                0..=u64::MAX,
            );
        });
        let button = widgets::primary(ui, None, ui.say(msg!("search-start")));
        if ui.add_enabled(form.is_valid(), button).clicked() || (form.is_valid() && form.submitted)
        {
            let seed = self.seed.unwrap_or_else(fresh_seed);
            let search = self.goal(sought, scene).map(|goal| Search {
                goal,
                seed,
                time_limit: self.time_limit,
            });
            actions.push(match search {
                Ok(search) => Action::bench(BenchRequest::Start(Box::new(search), ui.language())),
                Err(refusal) => Action::ShowProblem(refusal.message()),
            });
        }
        if let Some(report) = &scene.workspace.lab.bench.report {
            ui.label(ui.sentence(report));
        }
        if sought == Sought::Ancestor {
            widgets::remark(ui, msg!("search-about-ancestor"));
        } else {
            pins_ui(ui, scene, actions);
        }
    }

    fn ancestor_rows(&mut self, ui: &mut Ui, form: &mut InputForm, scene: &Scene) {
        whole_row(ui, form, msg!("search-turns"), &mut self.turns, 1);
        if scene.world().is_on_plane() {
            form.field_row(ui, msg!("search-margin"), |form, ui, field| {
                let usual = AncestorSearch::default_margin(self.turns);
                let field = field.live().hint(Message::verbatim(usual));
                form.optional(ui, field, &mut self.margin, 0..=MAX_NUMBER);
            });
        }
    }

    fn object_rows(&mut self, ui: &mut Ui, form: &mut InputForm, sought: Sought, scene: &Scene) {
        form.field_row(ui, msg!("search-box"), |form, ui, field| match scene.board.selection {
            Some(area) => {
                // A find opens in a tab that has no selection, where the box should stay the same.
                self.size = area.size();
                ui.label(ui.say(msg!("search-selected-box", size = self.size)));
            }
            None => {
                let typed = form.field(ui, field.live(), &ui.say(self.size), str::parse);
                self.size = typed.unwrap_or(self.size);
            }
        });
        if sought == Sought::Oscillator {
            whole_row(ui, form, msg!("search-period"), &mut self.oscillator_period, 2);
        }
        if sought == Sought::Spaceship {
            whole_row(ui, form, msg!("search-period"), &mut self.ship_period, 1);
            form.field_row(ui, msg!("search-moves"), |form, ui, field| {
                let current = format!("{},{}", self.shift.x, self.shift.y);
                self.shift =
                    form.field(ui, field.live(), &current, parse_shift).unwrap_or(self.shift);
            });
        }
        form.row(ui, msg!("soups-symmetry"), |_, ui| {
            let options =
                Symmetry::FOR_ANY_BOX.map(|symmetry| (symmetry, symmetry.short_message()));
            widgets::choose(ui, msg!("soups-symmetry"), &mut self.symmetry, &options);
        });
    }

    /// Puts the settings, the selection and its pins together.
    fn goal(&self, sought: Sought, scene: &Scene) -> Result<Goal> {
        let world = scene.world();
        let motion = match sought {
            Sought::Still => Motion::STILL,
            Sought::Oscillator => Motion { period: self.oscillator_period, ..Motion::STILL },
            Sought::Spaceship => Motion::of_spaceship(self.ship_period, self.shift)?,
            Sought::Ancestor => {
                let margin = self.margin.filter(|_| world.is_on_plane());
                let parent = AncestorSearch::parent_of(world.clone());
                return Ok(Goal::Ancestor(AncestorSearch { turns: self.turns, margin, ..parent }));
            }
        };
        let area = scene.board.selection;
        let rule = searchable(world)?.rule();
        let mut search = ObjectSearch {
            rule,
            size: self.size,
            motion,
            symmetry: self.symmetry,
            pins: Vec::new(),
        };
        if let Some(area) = area {
            search.check_memory()?;
            let pin_of = |at| match scene.workspace.lab.bench.pin_at(scene.tab(), at) {
                Pin::Free => None,
                pin => Some((at - area.top_left(), pin == Pin::Alive)),
            };
            search.pins = area.cells().filter_map(pin_of).collect();
        }
        Ok(Goal::Object(search))
    }
}

fn whole_row(ui: &mut Ui, form: &mut InputForm, label: Message, value: &mut u64, least: u64) {
    let typed = form.field_row(ui, label, |form, ui, field| {
        form.whole(ui, field.live(), *value, least..=MAX_NUMBER)
    });
    *value = typed.unwrap_or(*value);
}

fn choose_sought(ui: &mut Ui, sought: Sought, actions: &mut Actions) {
    let options = [
        (Sought::Still, msg!("search-for-still")),
        (Sought::Oscillator, msg!("search-for-oscillator")),
        (Sought::Spaceship, msg!("search-for-spaceship")),
        (Sought::Ancestor, msg!("search-for-ancestor")),
    ];
    let mut chosen = sought;
    widgets::choose(ui, msg!("search-for"), &mut chosen, &options);
    if chosen != sought {
        actions.push(Action::bench(BenchRequest::Seek(chosen)));
    }
}

/// Shows what a click in the selection pins, or else how to come by a selection.
fn pins_ui(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    widgets::section(ui, msg!("search-pins"));
    if scene.board.selection.is_none() {
        widgets::remark(ui, msg!("search-about-selecting"));
        if scene.tool() != Tool::Select && ui.button(ui.say(msg!("search-select"))).clicked() {
            actions.push(Action::command(Tool::Select));
        }
        return;
    }
    let options = [
        (Pin::Alive, msg!("search-pin-alive")),
        (Pin::Dead, msg!("search-pin-dead")),
        (Pin::Free, msg!("search-pin-free")),
    ];
    if let Some(brush) = widgets::segmented(ui, scene.workspace.lab.bench.brush, &options) {
        actions
            .extend([Action::bench(BenchRequest::SetBrush(brush)), Action::command(Tool::Select)]);
    }
    widgets::remark(ui, msg!("search-about-pins"));
    if ui.button(ui.say(msg!("search-free-all"))).clicked() {
        actions.push(Action::bench(BenchRequest::FreeAll));
    }
}
