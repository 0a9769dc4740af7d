//! A document's name, author and comments, to read in full and to change.

use egui::{Label, RichText, ScrollArea, TextEdit, Ui};

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, Field, Form, Say};
use crate::document::{Operation, StepName};
use crate::formats::About;
use crate::support::text::excerpt;
use crate::words::msg;

/// In characters. A text field lays all of its text out, so longer comments are only shown.
const LONGEST_EDITABLE: usize = 50_000;

pub struct NotesDialog {
    original: About,
    name: String,
    author: String,
    comments: Option<String>,
}

impl NotesDialog {
    pub fn new(about: &About) -> Self {
        let length: usize = about.comments.iter().map(|line| line.len() + 1).sum();
        Self {
            original: about.clone(),
            name: about.name.clone().unwrap_or_default(),
            author: about.author.clone().unwrap_or_default(),
            comments: (length < LONGEST_EDITABLE).then(|| about.comments.join("\n")),
        }
    }

    fn about(&self) -> About {
        let filled = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let comments =
            self.comments.as_ref().filter(|text| **text != self.original.comments.join("\n"));
        let comments = comments.map_or(self.original.comments.clone(), |text| {
            text.trim_end().lines().map(String::from).collect()
        });
        About { name: filled(&self.name), author: filled(&self.author), comments }
    }

    pub fn ui(&mut self, ui: &mut Ui, actions: &mut Actions) -> Option<Ending> {
        let mut form = Form::default();
        frame::heading(ui, msg!("notes"));
        for (label, text) in
            [(msg!("notes-name"), &mut self.name), (msg!("notes-author"), &mut self.author)]
        {
            form.row(ui, label.clone(), |form, ui| {
                form.text(ui, Field::new(label, f32::INFINITY), text)
            });
        }
        let height = (frame::body_height(ui) - 70.0).clamp(50.0, 420.0);
        let area = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        let name = ui.say(msg!("notes-comments"));
        match &mut self.comments {
            Some(text) => {
                let edit = TextEdit::multiline(text)
                    .font(egui::TextStyle::Monospace)
                    .char_limit(LONGEST_EDITABLE)
                    .hint_text(name.as_str());
                area.show(ui, |ui| {
                    ui.add(edit.desired_width(f32::INFINITY).desired_rows(8).margin(8))
                        .accessible_name(&name)
                });
                if text.chars().count() >= LONGEST_EDITABLE {
                    widgets::remark(ui, msg!("field-too-long", limit = LONGEST_EDITABLE));
                }
            }
            None => {
                let row = ui.text_style_height(&egui::TextStyle::Monospace);
                area.hscroll(true).show_rows(ui, row, self.original.comments.len(), |ui, rows| {
                    for line in &self.original.comments[rows] {
                        ui.add(Label::new(RichText::new(excerpt(line, 5000)).monospace()).extend());
                    }
                });
            }
        }
        let ending = frame::buttons(ui, &form, msg!("path-ok"), |_| ());
        let changed = (ending == Some(Ending::Done))
            .then(|| self.about())
            .filter(|about| *about != self.original);
        actions.extend(
            changed.map(|about| Action::operate(StepName::Notes, Operation::SetAbout(about))),
        );
        ending
    }
}
