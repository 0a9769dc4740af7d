//! A sweep's settings, under its chart. The first one starts by itself, from the world on show.

use std::str::FromStr;

use egui::{ScrollArea, Ui};

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::error::{Error, Result};
use crate::experiment::{Measure, Probabilities, Settings, Summary, Sweep, spelled_species};
use crate::geometry::{Rect, Size, size};
use crate::life::{Edges, EdgesWish};
use crate::support::typed_numbers::parse_whole;
use crate::words::{Message, msg};
use crate::workspace::{LabRequest, Running};
use crate::world::ModelKind;
use crate::world::{MAX_TURN, fresh_seed, parse_lives, parse_species};

/// A larger world on show would make the first chart slow to come.
const LARGEST_USUAL: u128 = 64 * 64;

#[derive(Default)]
pub struct SweepPage {
    typed: Option<Typed>,

    measure: Option<Measure>,
}

/// Each field with its name.
struct Typed {
    model: ModelKind,
    fields: Vec<(Message, String)>,
}

/// Several are parted by semicolons, since rules and species have commas.
fn each<T>(typed: &str, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    typed.trim().trim_end_matches(';').split(';').map(|one| read(one.trim())).collect()
}

impl Typed {
    fn like(scene: &Scene) -> Self {
        let (world, model) = (scene.world(), scene.tab().model());
        let own = world
            .area()
            .map(Rect::size)
            .filter(|size| size.cells() <= LARGEST_USUAL)
            .unwrap_or(size(20, 20));
        let mut fields = vec![(msg!("sweep-size"), format!("{}x{}", own.width, own.height))];
        match world.rule() {
            Some(rule) => fields.extend([
                (msg!("sweep-probability"), "0..1:0.05".into()),
                (msg!("sweep-rule"), rule.to_string()),
                (
                    msg!("sweep-edges"),
                    world
                        .edges()
                        .filter(|&edges| edges == Edges::Wrap)
                        .unwrap_or(Edges::Dead)
                        .name()
                        .into(),
                ),
                (msg!("sweep-turns"), "1000".into()),
            ]),
            None => fields.extend([
                (msg!("sweep-species"), spelled_species(scene.document().species())),
                (msg!("sweep-lives"), "0..25; 0..50; 0..100; 0..200".into()),
            ]),
        }
        fields.extend([(msg!("sweep-runs"), "100".into()), (msg!("more-seed"), String::new())]);
        Self { model, fields }
    }

    fn read<T>(&self, index: usize, read: impl Fn(&str) -> Result<T>) -> Result<T> {
        let (name, typed) = &self.fields[index];
        read(typed).map_err(|problem| Error::Invalid(msg!("field-problem", name, problem)))
    }

    fn sweep(&self, scene: &Scene) -> Result<Sweep> {
        let sizes = self.read(0, |typed| each(typed, Size::from_str))?;
        let settings = match self.model {
            ModelKind::Life => Settings::Life {
                probabilities: self
                    .read(1, |typed| each(typed, Probabilities::from_str))?
                    .into_iter()
                    .flat_map(|range| range.0)
                    .collect(),
                rules: self
                    .read(2, |typed| each(typed, |rule| scene.tab().rule_finder().rule(rule)))?,
                edges: self.read(3, |typed| each(typed, EdgesWish::read))?,
                turns: self.read(4, |typed| parse_whole(typed, 0..=MAX_TURN))?,
            },
            ModelKind::Ecosystem => Settings::Ecosystem {
                species: self.read(1, |typed| each(typed, parse_species))?,
                lives: self.read(2, |typed| each(typed, parse_lives))?,
            },
        };
        let runs = self.read(self.fields.len() - 2, |typed| parse_whole(typed, 1..=u64::MAX))?;
        let seed = |typed: &str| {
            if typed.trim().is_empty() {
                Ok(fresh_seed())
            } else {
                parse_whole(typed, 0..=u64::MAX)
            }
        };
        Sweep::new(sizes, settings, runs, self.read(self.fields.len() - 1, seed)?)
    }
}

impl SweepPage {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let running = scene.workspace.lab().sweep.as_ref();
        let mut starts = self.typed.is_none();
        let mut typed = self
            .typed
            .take()
            .filter(|typed| typed.model == scene.tab().model())
            .unwrap_or_else(|| Typed::like(scene));
        let height = (ui.available_height() - 430.0).clamp(170.0, 340.0);
        ScrollArea::vertical().id_salt("sweep").auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            running.into_iter().for_each(|running| self.results(ui, running, height, actions));
            match running.and_then(Running::progress) {
                Some(progress) => actions.extend(
                    super::progress_row(ui, progress).then_some(Action::Lab(LabRequest::StopSweep)),
                ),
                None => starts |= self.buttons(ui, running, actions),
            }

            let mut form = Form::default();
            for (name, text) in &mut typed.fields {
                form.row(ui, name.clone(), |form, ui| {
                    let field =
                        Field::new(msg!("sweep-field", setting = &*name), ui.available_width());
                    form.text(
                        ui,
                        if *name == msg!("more-seed") {
                            field.hint(msg!("more-any-seed"))
                        } else {
                            field
                        },
                        text,
                    );
                });
            }
            widgets::remark(
                ui,
                if typed.model == ModelKind::Life {
                    msg!("sweep-ranges")
                } else {
                    msg!("sweep-lists")
                },
            );
            starts |= form.submitted;
        });
        if starts {
            match typed.sweep(scene) {
                Ok(sweep) => {
                    actions.extend([Action::DismissNotice, Action::Lab(LabRequest::Sweep(sweep))])
                }
                Err(problem) => actions.push(Action::Complain(problem.into())),
            }
        }
        self.typed = Some(typed);
    }

    fn measure_of(&self, sweep: &Sweep) -> usize {
        sweep.place_of(self.measure).unwrap_or(sweep.measures().len() - 1)
    }

    fn results(
        &mut self,
        ui: &mut Ui,
        running: &Running<Sweep, Vec<Summary>>,
        height: f32,
        actions: &mut Actions,
    ) {
        let (sweep, language) = (&running.plan, ui.language());
        let measures: Vec<_> =
            sweep.measures().iter().rev().map(|&measure| (measure, measure.message())).collect();
        self.measure = widgets::segmented(ui, sweep.measures()[self.measure_of(sweep)], &measures)
            .or(self.measure);
        let drawn = running.look(|all| sweep.chart(all, self.measure_of(sweep), language));
        let clicked = super::chart::ui(ui, &drawn, height);
        actions.extend(
            clicked.map(|combination| Action::Lab(LabRequest::OpenRun { combination, language })),
        );
        widgets::remark(
            ui,
            msg!("sweep-caption", title = drawn.chart.title, seed = sweep.seed().to_string()),
        );
        running.cut_short.iter().for_each(|reason| super::problem(ui, reason));
    }

    /// Tells whether a new sweep is to start.
    fn buttons(
        &self,
        ui: &mut Ui,
        running: Option<&Running<Sweep, Vec<Summary>>>,
        actions: &mut Actions,
    ) -> bool {
        let row = ui.horizontal_wrapped(|ui| {
            let start = ui.add(widgets::primary(ui, None, ui.say(msg!("sweep-run"))));
            if let Some(running) = running {
                let chart = LabRequest::SaveChart(self.measure_of(&running.plan), ui.language());
                for (label, request) in [
                    (msg!("sweep-save-table"), LabRequest::SaveTable),
                    (msg!("sweep-save-chart"), chart),
                ] {
                    actions
                        .extend(ui.button(ui.say(label)).clicked().then_some(Action::Lab(request)));
                }
            }
            start.clicked()
        });
        row.inner
    }
}
