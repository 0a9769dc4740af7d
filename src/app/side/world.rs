//! The world's size and edges.

use egui::{Button, Ui, vec2};

use crate::app::form::{Field, Form, choice};
use crate::app::{App, Notice, theme};
use crate::geometry::{Size, size};
use crate::life::{Edges, Life};
use crate::text::{grouped, parse_whole};

/// The sides that the practical offers.
const QUICK_SIDES: std::ops::RangeInclusive<u64> = 4..=20;

impl App {
    pub(super) fn world_section(&mut self, ui: &mut Ui) {
        theme::section(ui, "World");
        let world = self.tab().document.world();
        let (old_size, old_edges) = (world.extent().size(), world.life().map(Life::edges));
        let (mut new_size, mut new_edges, mut form) = (old_size, old_edges, Form::default());

        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(3.0, 3.0), vec2(2.0, 2.0));
            for side in QUICK_SIDES {
                let (square, label) = (size(side, side), side.to_string());
                let button = Button::new(label).selected(square == old_size).min_size(vec2(27.0, 22.0));
                if ui.add(button).accessible_name(square.to_string()).on_hover_text(square.to_string()).clicked() {
                    new_size = square;
                }
            }
        });
        form.row(ui, "Width", |form, ui| {
            let checked = |size: Size| world.check_size(size).map(|()| size);
            let side = |typed: &str| parse_whole(typed, 1..=1 << 28);
            let width = |typed: &str| {
                checked(
                    side(typed)
                        .map(|width| Size { width, ..old_size })
                        .or_else(|error| typed.parse().or(Err(error)))?,
                )
            };
            new_size = form.field(ui, Field::new("Width", 64.0), &grouped(old_size.width), width).unwrap_or(new_size);
            ui.label("Height");
            let height = |typed: &str| checked(Size { height: side(typed)?, ..old_size });
            new_size =
                form.field(ui, Field::new("Height", 64.0), &grouped(old_size.height), height).unwrap_or(new_size);
        });
        if let Some(edges) = &mut new_edges {
            let options = [
                (Edges::Dead, "Dead", "Everything outside stays dead"),
                (Edges::Wrap, "Wrap", "Opposite edges are joined, as on a torus"),
            ];
            form.row(ui, "Edges", |_, ui| choice(ui, edges, &options));
        }
        if (new_size, new_edges) != (old_size, old_edges) {
            self.reshape(new_edges, new_size);
        }
    }

    fn reshape(&mut self, edges: Option<Edges>, size: Size) {
        let world = self.tab().document.world();
        let name = if size == world.extent().size() { "change of edges" } else { "resize" };
        match world.reshaping(edges, Some(size)) {
            Ok(reshaping) => {
                self.edit(name, reshaping.edit());
                if reshaping.cuts.is_some() && self.notice.is_none() {
                    self.notice = Some(Notice::info(format!("Cells outside {size} were cut. Undo brings them back.")));
                }
            }
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
    }
}
