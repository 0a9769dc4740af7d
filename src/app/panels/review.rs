//! Where a checked output or a tested program goes wrong, above the right board.

use egui::{ScrollArea, Ui};

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::{StudyCommand, ViewCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::words::msg;
use crate::workspace::Review;

pub fn ui(ui: &mut Ui, scene: &Scene, review: &Review, actions: &mut Actions) {
    let (headline, details, errors, back) = match review {
        Review::Output(difference) => {
            (difference.headline(), difference.details(), "", msg!("review-back"))
        }
        Review::Program(failure) => {
            let headline = review
                .difference()
                .map_or(failure.fault.headline(), |difference| difference.headline());
            (headline, failure.details(), failure.errors.as_str(), msg!("review-explore"))
        }
    };
    let height = ui.ctx().content_rect().height()
        * if matches!(review, Review::Output(_)) { 0.3 } else { 0.22 };
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(widgets::strong(ui.sentence(headline)).color(ui.visuals().error_fg_color));
            for detail in details {
                ui.label(ui.sentence(detail));
            }
            if let Some([expected, found]) =
                review.difference().and_then(|difference| difference.lines.as_ref())
            {
                aligned_lines(ui, expected, found);
            }
            if !errors.is_empty() {
                widgets::listing(ui, "errors", errors);
            }
        });
    ui.horizontal(|ui| {
        if ui.add(widgets::primary(ui, None, ui.say(back))).clicked() {
            actions.push(Action::command(ViewCommand::Cancel));
        }
        if matches!(review, Review::Output(_)) {
            buttons::quiet(ui, scene, StudyCommand::Check, actions);
        }
    });
}

/// One above the other, with spaces made visible and a mark under the first place where they
/// differ.
fn aligned_lines(ui: &mut Ui, expected: &str, found: &str) {
    let same = expected.chars().zip(found.chars()).take_while(|(one, other)| one == other).count();
    let labels = [ui.say(msg!("review-expected")), ui.say(msg!("review-found"))];
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0) + 2;
    let line = |label: &str, text: &str| format!("{label:width$}{}", text.replace(' ', "·"));
    let text =
        [line(&labels[0], expected), line(&labels[1], found), format!("{:1$}^", "", width + same)]
            .join("\n");
    widgets::listing(ui, "aligned lines", &text);
}
