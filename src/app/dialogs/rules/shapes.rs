//! A rule as rows of little neighbourhoods, each of which a click switches on or off.

use egui::accesskit::Role;
use egui::{Button, Sense, Ui, WidgetInfo, vec2};

use crate::app::theme;
use crate::app::widgets::{self, Say};
use crate::geometry::{Lattice, Pos, size};
use crate::life::{Counts, Neighbourhood, Patch, Rule, Shape};
use crate::words::{Message, msg};

const TILE: f32 = 30.0;

#[derive(Default)]
pub struct ShapeEditor {
    /// Survival is on show, and not birth.
    is_alive: bool,
    /// A rule, and what another neighbourhood made of it. Going back restores its shapes.
    moved: Option<(Rule, Rule)>,
}

/// The counts that are on in some shape, in another neighbourhood.
fn moved_to(rule: Rule, neighbourhood: Neighbourhood) -> Rule {
    let is_on = |is_alive: bool, count| {
        let is_such = |patch: &Patch| {
            patch.is_alive() == is_alive && rule.neighbourhood().count(*patch) == count
        };
        Patch::all().filter(is_such).any(|patch| rule.table().next(patch))
    };
    Rule::of_counts(
        [false, true].map(|is_alive| Counts::those(|count| is_on(is_alive, count))),
        neighbourhood,
    )
}

fn without_shapes(ui: &mut Ui, rule: Rule) -> Rule {
    ui.label(ui.say(msg!("shapes-none")));
    if ui.button(ui.say(msg!("shapes-start"))).clicked() { Rule::CONWAY } else { rule }
}

impl ShapeEditor {
    /// Returns the rule as it is now.
    pub fn ui(&mut self, ui: &mut Ui, mut rule: Rule) -> Rule {
        if rule.base().is_none() {
            return without_shapes(ui, rule);
        }
        let names = [msg!("shapes-eight"), msg!("shapes-six"), msg!("shapes-four")];
        let options: Vec<_> = Neighbourhood::ALL.into_iter().zip(names).collect();
        if let Some(neighbourhood) = widgets::segmented(ui, rule.neighbourhood(), &options) {
            let source =
                self.moved.filter(|(_, result)| *result == rule).map_or(rule, |(source, _)| source);
            rule = if source.neighbourhood() == neighbourhood {
                source
            } else {
                moved_to(source, neighbourhood)
            };
            self.moved = Some((source, rule));
        }
        if !rule.has_shapes() {
            return without_shapes(ui, rule);
        }
        let fates = [(false, msg!("shapes-birth")), (true, msg!("shapes-survival"))];
        self.is_alive = widgets::segmented(ui, self.is_alive, &fates).unwrap_or(self.is_alive);
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for count in 0..=rule.neighbourhood().size() {
            ui.horizontal(|ui| rule = self.row(ui, rule, count));
        }
        widgets::remark(
            ui,
            if rule.neighbourhood() == Neighbourhood::Moore {
                msg!("shapes-how")
            } else {
                msg!("shapes-how-counts")
            },
        );
        rule
    }

    fn row(&self, ui: &mut Ui, mut rule: Rule, count: u8) -> Rule {
        let (neighbourhood, is_alive) = (rule.neighbourhood(), self.is_alive);
        let has_count =
            |patch: Patch| patch.is_alive() == is_alive && neighbourhood.count(patch) == count;
        let is_whole =
            Patch::all().filter(|&patch| has_count(patch)).all(|patch| rule.table().next(patch));
        let name = msg!("shapes-count", count);
        let number = Button::new(widgets::strong(count.to_string()))
            .selected(is_whole)
            .min_size(vec2(TILE, TILE));
        if ui.add(number).accessible_name(ui.say(&name)).clicked() {
            rule = rule.with_fate(has_count, !is_whole);
        }
        ui.add_space(6.0);
        if neighbourhood != Neighbourhood::Moore {
            let example = neighbourhood.example(count).with_middle(is_alive);
            let is_clicked = tile(ui, rule, example, msg!("shapes-any", count));
            return if is_clicked { rule.with_fate(has_count, !is_whole) } else { rule };
        }
        for shape in Shape::with_count(count) {
            let example = shape.example.with_middle(is_alive);
            if tile(ui, rule, example, msg!("shapes-shape", shape = shape.to_string())) {
                rule = rule.with_fate(
                    |patch| has_count(patch) && Shape::of(patch) == shape,
                    !rule.table().next(example),
                );
            }
        }
        rule
    }
}

/// Lit if the middle cell is alive at the next turn. Tells whether it was clicked.
fn tile(ui: &mut Ui, rule: Rule, patch: Patch, name: Message) -> bool {
    let (whole, response) = ui.allocate_exact_size(vec2(TILE, TILE), Sense::click());
    let (is_on, name) = (rule.table().next(patch), ui.say(name));
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &name));
    let (visuals, accent) = (ui.visuals(), theme::of(ui.ctx()).accent);
    let (fill, ink) = if is_on {
        (accent, visuals.extreme_bg_color)
    } else {
        (visuals.faint_bg_color, visuals.weak_text_color())
    };
    let is_pointed = response.hovered() || response.has_focus();
    let rim = if is_pointed {
        egui::Stroke::new(1.5, visuals.text_color())
    } else {
        visuals.window_stroke
    };
    ui.painter().rect(whole, 5.0, fill, rim, egui::StrokeKind::Inside);
    for step in rule.neighbourhood().steps().chain([Pos::default()]) {
        let [x, y] = rule.lattice().middle_of(step, size(1, 1));
        let [width, height] = rule.lattice().span(size(1, 1));
        let middle =
            whole.center() + vec2((x - width / 2.0) as f32, (y - height / 2.0) as f32) * 8.0;
        let colour = if patch.has(step) { ink } else { ink.gamma_multiply(0.22) };
        match rule.lattice() {
            _ if step == Pos::default() && !patch.is_alive() => {
                ui.painter().circle_stroke(middle, 2.2, (1.0, ink))
            }
            Lattice::Square if step != Pos::default() => ui.painter().rect_filled(
                egui::Rect::from_center_size(middle, vec2(6.5, 6.5)),
                1.0,
                colour,
            ),
            _ => ui.painter().circle_filled(middle, 3.2, colour),
        };
    }
    response.on_hover_text(name).clicked()
}
