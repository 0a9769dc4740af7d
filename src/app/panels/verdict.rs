//! What the panels of a tested program and of a class share.

use egui::{Color32, Ui};

use crate::app::widgets::{self, Say};
use crate::judge::{MissingProtection, Verdict};
use crate::words::msg;

pub fn colour(ui: &Ui, verdict: Verdict) -> Color32 {
    match verdict {
        Verdict::Accepted => ui.visuals().hyperlink_color,
        Verdict::Layout | Verdict::NotJudged => ui.visuals().warn_fg_color,
        _ => ui.visuals().error_fg_color,
    }
}

/// Warns of the `missing` protections, and returns whether the user agrees to run programs anyway.
pub fn asks_consent(ui: &mut Ui, missing: &[MissingProtection]) -> bool {
    if let Some(warning) = MissingProtection::warning(missing) {
        widgets::warning(ui, warning);
    }
    ui.label(ui.say(msg!("testing-trust")));
    ui.button(ui.say(msg!("testing-run-anyway"))).clicked()
}
