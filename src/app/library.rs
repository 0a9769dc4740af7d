//! The library's dialog: search, thumbnails, and a choice between opening and stamping.

use egui::{Button, RichText, ScrollArea, Sense, Ui, vec2};

use super::form::{Field, Form};
use super::{ModelKind, theme};
use crate::formats::WorldFile;
use crate::geometry::{Rect, Viewport};
use crate::library::{Entry, LIBRARY};
use crate::world::World;

pub struct LibraryForm {
    search: String,
    opened: bool,
    entries: Vec<(&'static Entry, WorldFile)>,
    pub chosen: Option<(WorldFile, Use)>,
}

#[derive(Clone, Copy)]
pub enum Use {
    Open,
    Stamp,
}

impl LibraryForm {
    /// The entries of `model` come first.
    pub fn new(model: ModelKind) -> Self {
        let mut entries: Vec<_> = LIBRARY.iter().filter_map(|entry| Some((entry, entry.file().ok()?))).collect();
        entries.sort_by_key(|(_, file)| ModelKind::of(&file.cases[0].world) != model);
        Self { search: String::new(), opened: false, entries, chosen: None }
    }

    /// Enter in the search field opens the first match.
    pub fn ui(&mut self, ui: &mut Ui, current: &World) {
        let (mut form, take_focus) = (Form::default(), !std::mem::replace(&mut self.opened, true));
        let field = Field {
            hint: "Search by name, kind, period or discoverer",
            take_focus,
            ..Field::live("Search", f32::INFINITY)
        };
        let typed = form.field(ui, field, &self.search, |typed| Ok::<_, String>(typed.to_owned()));
        self.search = typed.unwrap_or_else(|| self.search.clone());
        let wanted = self.search.to_lowercase();
        let mut matches: Vec<_> = self
            .entries
            .iter()
            .filter(|(entry, file)| {
                let about = &file.style.about;
                let words = [&about.name, &about.author].into_iter().flatten().chain(&about.comments).cloned();
                let words = words
                    .chain([entry.kind.title().into(), entry.fact.to_string()])
                    .collect::<Vec<_>>()
                    .join(" ")
                    .to_lowercase();
                wanted.split_whitespace().all(|word| words.contains(word))
            })
            .collect();
        matches.sort_by_key(|(_, file)| {
            !file.style.about.name.as_ref().is_some_and(|name| name.to_lowercase().contains(wanted.trim()))
        });
        if form.submitted && !wanted.trim().is_empty() {
            self.chosen = matches.first().map(|(_, file)| (file.clone(), Use::Open));
        }

        let height = (ui.ctx().content_rect().height() - 210.0).clamp(120.0, 620.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            if matches.is_empty() {
                ui.weak("Nothing matches.");
            }
            for group in matches.chunk_by(|one, next| one.0.kind == next.0.kind) {
                theme::section(ui, group[0].0.kind.title());
                for (entry, file) in group {
                    if let Some(how) = ui.horizontal(|ui| card(ui, entry, file, current)).inner {
                        self.chosen = Some((file.clone(), how));
                    }
                }
            }
        });
    }
}

fn card(ui: &mut Ui, entry: &Entry, file: &WorldFile, current: &World) -> Option<Use> {
    let (about, world) = (&file.style.about, &file.cases[0].world);
    let name = about.name.as_deref().unwrap_or_default();
    thumbnail(ui, world);
    ui.vertical(|ui| {
        ui.set_width(ui.available_width() - 146.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(name).strong());
        theme::remark(ui, about.comments.concat());
        let credit = about.author.as_ref().map(|author| format!(" · found by {author}")).unwrap_or_default();
        ui.label(RichText::new(format!("{}{credit}", entry.fact)).small().color(theme::of(ui).accent));
    });
    let open = ui.button("Open").accessible_name(format!("Open {name}")).on_hover_text("Open it as a world of its own");
    let fits = ModelKind::of(world) == ModelKind::of(current)
        && current.room_for(world.extent().size(), Default::default()).is_some();
    let stamp = ui.add_enabled(fits, Button::new("Stamp")).accessible_name(format!("Stamp {name}"));
    let stamp = stamp
        .on_hover_text("Place it in the current world")
        .on_disabled_hover_text("It does not fit the current world");
    for button in [&open, &stamp].into_iter().filter(|button| button.gained_focus()) {
        button.scroll_to_me(None);
    }
    open.clicked().then_some(Use::Open).or(stamp.clicked().then_some(Use::Stamp))
}

fn thumbnail(ui: &mut Ui, world: &World) {
    let (rect, _) = ui.allocate_exact_size(vec2(84.0, 60.0), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (palette, area) = (theme::of(ui).board, world.extent());
    let cells = vec2(area.size().width as f32, area.size().height as f32);
    let side = ((rect.size() - vec2(8.0, 8.0)) / cells).min_elem().clamp(1.0, 10.0).floor();
    let corner = (rect.center() - cells * side / 2.0).round();
    ui.painter().rect_filled(rect, 4.0, theme::colour(palette.ground));
    let colours = palette.render(world, Viewport::over(area, 0), |colour| colour);
    for (at, colour) in
        Rect::at_origin(area.size()).cells().zip(colours).filter(|(_, colour)| *colour != palette.ground)
    {
        let cell = egui::Rect::from_min_size(
            corner + vec2(at.x as f32, at.y as f32) * side,
            egui::Vec2::splat(side - f32::from(side > 4.0)),
        );
        ui.painter().rect_filled(cell, 0.0, theme::colour(colour));
    }
}
