//! An ecosystem's rule as a sentence with choices, for the side panel and the dialogs.

use egui::Ui;
use strum::VariantArray;

use super::widgets::{self, Say};
use crate::ecosystem::{EcosystemRule, Rounding};
use crate::words::{Message, msg};

/// The greatest width of the sentence, in points.
const SENTENCE_WIDTH: f32 = 232.0;

/// Shows `current`, and returns the rule after a change to it.
pub fn ui(ui: &mut Ui, current: EcosystemRule) -> Option<EcosystemRule> {
    let mut rule = current;
    ui.vertical(|ui| {
        ui.set_max_width(ui.available_width().min(SENTENCE_WIDTH));
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 3.0);
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().button_padding = egui::vec2(6.0, 2.0);
        ui.horizontal(|ui| {
            ui.label(ui.say(msg!("sentence-mean-with")));
            let counts = [(false, Message::verbatim(4u8)), (true, Message::verbatim(8u8))];
            widgets::choose(ui, msg!("sentence-neighbours"), &mut rule.diagonals, &counts)
                .on_hover_text(ui.say(msg!("sentence-neighbours.tip")));
        });
        let species =
            [(false, msg!("sentence-other-species")), (true, msg!("sentence-any-species"))];
        widgets::choose(ui, msg!("sentence-species"), &mut rule.same_species, &species);
        let roundings = Vec::from_iter(Rounding::VARIANTS.iter().map(|&way| (way, way.message())));
        widgets::choose(ui, msg!("sentence-rounding"), &mut rule.rounding, &roundings);
    });
    (rule != current).then_some(rule)
}
