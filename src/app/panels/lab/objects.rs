//! A table of kinds of object, with their thumbnails.

use egui::{Button, Label, RichText, ScrollArea, Ui, UiBuilder, vec2};

use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, Say};
use crate::app::{canvas, theme};
use crate::experiment::Kind;
use crate::life::Rule;
use crate::support::text::excerpt;
use crate::words::{Message, msg};

const ROW_HEIGHT: f32 = 44.0;

pub struct Table<'a> {
    pub rule: Rule,
    pub rows: usize,
    pub highlighted: Option<&'a String>,
    /// What a click on a row does.
    pub tip: Message,
}

impl Table<'_> {
    /// Gives the row that was clicked.
    pub fn ui<'k>(
        &self,
        ui: &mut Ui,
        row_at: impl Fn(usize) -> (&'k Kind, u64),
        actions: &mut Actions,
    ) -> Option<usize> {
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut clicked = None;
        ScrollArea::vertical().id_salt("objects").auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            self.rows,
            |ui, rows| {
                for row in rows {
                    let (kind, count) = row_at(row);
                    if ui.push_id(&kind.apgcode, |ui| self.row(ui, kind, count, actions)).inner {
                        clicked = Some(row);
                    }
                }
            },
        );
        clicked
    }

    fn row(&self, ui: &mut Ui, kind: &Kind, count: u64, actions: &mut Actions) -> bool {
        let is_on = self.highlighted == Some(&kind.apgcode);
        let button = Button::selectable(is_on, "").min_size(vec2(ui.available_width(), ROW_HEIGHT));
        let response = ui
            .add(button)
            .accessible_name(ui.say(kind.title()))
            .on_hover_text(ui.sentence(&self.tip));
        response.context_menu(|ui| {
            if ui.button(ui.say(msg!("lab-copy-code"))).clicked() {
                actions.push(Action::CopyText(kind.apgcode.clone(), msg!("lab-copied-code")));
            }
        });
        let picture = egui::Rect::from_min_size(
            response.rect.min + vec2(4.0, 3.0),
            vec2(52.0, ROW_HEIGHT - 6.0),
        );
        if let Ok(world) = kind.portrait(self.rule) {
            canvas::framed_thumbnail(ui, picture, &world, theme::of(ui.ctx()).board);
        }
        let rest = response.rect.with_min_x(picture.right() + 10.0).shrink2(vec2(0.0, 4.0));
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rest)
                .layout(egui::Layout::right_to_left(egui::Align::Center)),
        );
        ui.add_space(12.0);
        ui.label(widgets::strong(ui.say(count)));
        ui.vertical(|ui| {
            ui.add(
                Label::new(ui.sentence(kind.in_words())).truncate().show_tooltip_when_elided(false),
            );
            let code = RichText::new(excerpt(&kind.apgcode, 80)).small().weak();
            ui.add(Label::new(code).truncate().show_tooltip_when_elided(false));
        });
        response.clicked()
    }
}
