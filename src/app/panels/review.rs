//! The first difference in a checked output, above the right board.

use egui::{RichText, ScrollArea, Ui};

use crate::app::action::Actions;
use crate::app::buttons;
use crate::app::commands::Command;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::check::Difference;
use crate::words::msg;

pub fn ui(ui: &mut Ui, scene: &Scene, difference: &Difference, actions: &mut Actions) {
    let height = ui.ctx().content_rect().height() * 0.3;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        ui.label(widgets::strong(ui.sentence(difference.headline())).color(ui.visuals().error_fg_color));
        for detail in difference.details() {
            ui.label(ui.sentence(detail));
        }
        if let Some([expected, found]) = &difference.lines {
            aligned_lines(ui, expected, found);
        }
    });
    ui.horizontal(|ui| {
        let back = widgets::primary(ui, None, ui.say(msg!("review-back")));
        if ui.add(back).clicked() {
            actions.push(crate::app::action::Action::Command(Command::Cancel));
        }
        buttons::quiet(ui, scene, Command::Check, actions);
    });
}

/// One above the other, with spaces made visible and a mark under the first place where they differ.
fn aligned_lines(ui: &mut Ui, expected: &str, found: &str) {
    let same = expected.chars().zip(found.chars()).take_while(|(one, other)| one == other).count();
    let labels = [ui.say(msg!("review-expected")), ui.say(msg!("review-found"))];
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0) + 2;
    let line = |label: &str, text: &str| format!("{label:width$}{}", text.replace(' ', "·"));
    let text = [line(&labels[0], expected), line(&labels[1], found), format!("{:1$}^", "", width + same)].join("\n");
    egui::Frame::canvas(ui.style()).inner_margin(8).corner_radius(6).show(ui, |ui| {
        ScrollArea::horizontal().show(ui, |ui| ui.add(egui::Label::new(RichText::new(text).monospace()).extend()));
    });
}
