//! The world's size and edges, and what its file says about it.

use egui::{Button, RichText, Ui, vec2};

use crate::app::commands::Command;
use crate::app::dialogs::Dialog;
use crate::app::form::{Field, Form, choice};
use crate::app::{App, Notice, theme};
use crate::formats::{About, Format};
use crate::geometry::{Size, size};
use crate::life::{Edges, Life, MAX_SIDE};
use crate::text::{excerpt, grouped, parse_whole};
use crate::world::Reshaping;

/// The sides that the practical offers.
const QUICK_SIDES: std::ops::RangeInclusive<u64> = 4..=20;

impl App {
    pub(super) fn world_section(&mut self, ui: &mut Ui) {
        about(ui, &self.tabs[self.model as usize].document.style.about);
        theme::section(ui, "World");
        let world = self.tabs[self.model as usize].document.world();
        let (old_size, old_edges) = (world.area().map(|area| area.size()), world.life().map(Life::edges));
        let (mut new_size, mut new_edges, mut form) = (old_size, old_edges, Form::default());

        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (vec2(3.0, 3.0), vec2(2.0, 2.0));
            for side in QUICK_SIDES {
                let (square, label) = (size(side, side), side.to_string());
                let button = Button::new(label).selected(Some(square) == old_size).min_size(vec2(27.0, 22.0));
                if ui.add(button).accessible_name(square.to_string()).on_hover_text(square.to_string()).clicked() {
                    new_size = Some(square);
                }
            }
        });
        form.row(ui, "Width", |form, ui| {
            for (name, is_width) in [("Width", true), ("Height", false)] {
                if !is_width {
                    ui.label(name);
                }
                // On the plane, the first side typed makes a square.
                let parse = |typed: &str| {
                    let with = |side| {
                        old_size.map_or(size(side, side), |old| {
                            if is_width { size(side, old.height) } else { size(old.width, side) }
                        })
                    };
                    let typed =
                        parse_whole(typed, 1..=1 << 28).map(with).or_else(|error| typed.parse().or(Err(error)))?;
                    world.check_size(typed).map(|()| typed)
                };
                let current =
                    old_size.map(|old| grouped(if is_width { old.width } else { old.height })).unwrap_or_default();
                new_size =
                    form.field(ui, Field { hint: "endless", ..Field::new(name, 64.0) }, &current, parse).or(new_size);
            }
        });
        if let Some(edges) = &mut new_edges {
            let options = [
                (Edges::Dead, "Dead", "Everything outside stays dead"),
                (Edges::Wrap, "Wrap", "Opposite edges are joined, as on a torus"),
                (Edges::Open, "Open", "No edges at all: the unbounded plane"),
            ];
            form.row(ui, "Edges", |_, ui| choice(ui, edges, &options));
        }
        if old_size.is_none() {
            let spec = Command::Follow.spec();
            ui.checkbox(&mut self.settings.follow, spec.label).on_hover_text(spec.tip);
        }
        if new_size != old_size {
            self.reshape(None, new_size);
        } else if new_edges != old_edges {
            let roomy = |side: u64| side.saturating_add(16).clamp(20, MAX_SIDE);
            let pattern = world.extent().size();
            self.reshape(new_edges, old_size.is_none().then_some(size(roomy(pattern.width), roomy(pattern.height))));
        }
    }

    /// Leaving the plane may cut cells that are far out of sight, so that is asked about first.
    fn reshape(&mut self, edges: Option<Edges>, size: Option<Size>) {
        let world = self.tab().document.world();
        match world.reshaping(edges, size) {
            Ok(reshaping) if reshaping.cuts.is_some() && world.area().is_none() => {
                self.dialog = Some(Dialog::Cut(reshaping))
            }
            Ok(reshaping) => self.apply_reshaping(&reshaping),
            Err(error) => self.notice = Some(Notice::problem(error)),
        }
    }

    pub(in crate::app) fn apply_reshaping(&mut self, reshaping: &Reshaping) {
        let resizes = self.tab().document.world().area().is_some_and(|area| area.size() != reshaping.size);
        self.edit(if resizes { "resize" } else { "change of edges" }, reshaping.edit());
        if reshaping.cuts.is_some() {
            self.notice.get_or_insert(Notice::info(format!(
                "Cells outside {} were cut. Undo brings them back.",
                reshaping.size
            )));
        }
        let document = &mut self.tab_mut().document;
        if reshaping.edges == Edges::Open && document.path.is_none() {
            document.style.format = Format::Rle;
        }
    }
}

fn about(ui: &mut Ui, about: &About) {
    if about.name.is_none() && about.author.is_none() && about.comments.is_empty() {
        return;
    }
    theme::section(ui, "Pattern");
    if let Some(name) = &about.name {
        ui.label(RichText::new(excerpt(name, 200)).strong());
    }
    if let Some(author) = &about.author {
        theme::remark(ui, format!("by {}", excerpt(author, 200)));
    }
    if !about.comments.is_empty() {
        egui::ScrollArea::vertical()
            .id_salt("comments")
            .max_height(120.0)
            .min_scrolled_height(120.0)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                theme::remark(
                    ui,
                    about.comments.iter().take(500).map(|line| excerpt(line, 400)).collect::<Vec<_>>().join("\n"),
                );
            });
    }
}
