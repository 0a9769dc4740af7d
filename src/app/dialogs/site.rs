//! Asks at which address the browser's version of Vivarium is served, since links lead there.

use egui::Ui;

use super::frame::{self, DialogEnd};
use crate::app::action::{Action, Actions, LinkOrder};
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::formats::Site;
use crate::words::{Message, msg};

const EXAMPLE: &str = "https://school.example/vivarium/";

pub struct SiteDialog {
    typed: String,
    /// The link that waits for the address.
    order: Option<LinkOrder>,
    /// Whether the field has yet to take the focus.
    is_new: bool,
}

impl SiteDialog {
    pub fn new(site: Option<&Site>, order: Option<LinkOrder>) -> Self {
        Self { typed: site.map(Site::to_string).unwrap_or_default(), order, is_new: true }
    }

    pub fn ui(&mut self, ui: &mut Ui, actions: &mut Actions) -> Option<DialogEnd> {
        let mut form = InputForm::default();
        frame::heading(ui, msg!("site-title"));
        ui.label(ui.say(msg!("site-how")));
        let field = TextField::new(msg!("site-title"), f32::INFINITY)
            .hint(Message::verbatim(EXAMPLE))
            .focus_if(std::mem::take(&mut self.is_new));
        form.text(ui, field, &mut self.typed);
        let site = Site::parse(&self.typed);
        if let Err(problem) = &site {
            form.refuse(problem.message());
            if !self.typed.is_empty() {
                widgets::warning(ui, problem.message());
            }
        }
        let confirm = if self.order.is_some() { msg!("do-copy-link") } else { msg!("path-ok") };
        let result = frame::buttons(ui, &form, confirm, |_| ());
        if let (Some(DialogEnd::Confirmed), Ok(site)) = (result, site) {
            actions.push(Action::SetSite(site));
            actions.extend(self.order.take().map(Action::CopyLink));
        }
        result
    }
}
