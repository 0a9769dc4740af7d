//! The library's dialog: search, thumbnails, and a choice between opening and stamping.

use egui::{Button, RichText, ScrollArea, Sense, Ui, vec2};

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::app::{canvas, theme};
use crate::formats::WorldFile;
use crate::library::{Entry, LIBRARY};
use crate::words::{Language, msg};
use crate::workspace::Model;

pub struct LibraryDialog {
    search: String,
    is_new: bool,
    cards: Vec<Card>,
}

struct Card {
    entry: &'static Entry,
    /// With its name and description in the window's language.
    file: WorldFile,
    name: String,
    /// All that a search may find it by, in lower case. English names count in every language.
    words: String,
}

impl Card {
    fn of(entry: &'static Entry, language: Language) -> Option<Self> {
        let mut file = entry.file().ok()?;
        let name = language.say(entry.name());
        file.style.about.name = Some(name.clone());
        file.style.about.comments = vec![language.say(entry.description())];
        let species = file.species();
        file.cases[0].world.dress(&species);
        let said = [entry.name(), entry.description(), entry.kind.title(), entry.fact.message()]
            .map(|words| language.say(words));
        let words =
            format!("{} {} {}", said.join(" "), entry.name(), entry.author().unwrap_or_default()).to_lowercase();
        Some(Self { entry, file, name, words })
    }
}

impl LibraryDialog {
    /// The entries of `model` come first.
    pub fn new(model: Model, language: Language) -> Self {
        let mut cards: Vec<_> = LIBRARY.iter().filter_map(|entry| Card::of(entry, language)).collect();
        cards.sort_by_key(|card| Model::of(&card.file.cases[0].world) != model);
        Self { search: String::new(), is_new: true, cards }
    }

    /// Enter in the search field opens the first match.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> Option<Ending> {
        let mut form = Form::default();
        frame::heading(ui, msg!("library-title"));
        let field = Field::new(msg!("library-search"), f32::INFINITY).hint(msg!("library-search.tip"));
        form.text(ui, field.focus_if(std::mem::take(&mut self.is_new)), &mut self.search);
        let wanted = self.search.trim().to_lowercase();
        let mut matches: Vec<_> =
            self.cards.iter().filter(|card| wanted.split_whitespace().all(|word| card.words.contains(word))).collect();
        matches.sort_by_key(|card| !card.name.to_lowercase().contains(&wanted));
        let first = matches.first().filter(|_| form.submitted && !wanted.is_empty());
        let mut chosen = first.map(|card| Action::OpenWorld(Box::new(card.file.clone())));
        let height = (frame::body_height(ui) - 36.0).min(620.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            if matches.is_empty() {
                ui.weak(ui.say(msg!("library-no-match")));
            }
            for group in matches.chunk_by(|one, next| one.entry.kind == next.entry.kind) {
                widgets::section(ui, group[0].entry.kind.title());
                for card in group {
                    chosen = ui.horizontal(|ui| show_card(ui, card, scene)).inner.or(chosen.take());
                }
            }
        });
        let ending = chosen.as_ref().map(|_| Ending::Done);
        actions.extend(chosen);
        frame::close_button(ui).or(ending)
    }
}

fn show_card(ui: &mut Ui, card: &Card, scene: &Scene) -> Option<Action> {
    let (world, name) = (&card.file.cases[0].world, &card.name);
    let (picture, _) = ui.allocate_exact_size(vec2(84.0, 60.0), Sense::hover());
    if ui.is_rect_visible(picture) {
        canvas::thumbnail(ui.painter(), picture, world, theme::of(ui.ctx()).board);
        ui.painter().rect_stroke(picture, 5.0, ui.visuals().window_stroke, egui::StrokeKind::Inside);
    }
    ui.vertical(|ui| {
        ui.set_width(ui.available_width() - 170.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(widgets::strong(name));
        widgets::remark(ui, card.entry.description());
        let fact = card.entry.fact.message();
        let fact = card.entry.author().map_or(fact.clone(), |author| msg!("library-found-by", fact, author));
        ui.label(RichText::new(ui.say(fact)).small().color(ui.visuals().hyperlink_color));
    });
    let open = ui.button(ui.say(msg!("library-open"))).accessible_name(ui.say(msg!("library-open-named", name)));
    let fits = world.is_same_model(scene.world())
        && world.palette().is_none_or(|rule| rule.title() == scene.world().rule().and_then(|own| own.title()))
        && scene.world().room_for(world.extent().size(), Default::default()).is_some();
    let stamp = ui
        .add_enabled(fits, Button::new(ui.say(msg!("library-stamp"))))
        .accessible_name(ui.say(msg!("library-stamp-named", name)));
    let stamp = stamp
        .on_hover_text(ui.say(msg!("library-stamp.tip")))
        .on_disabled_hover_text(ui.say(msg!("library-does-not-fit")));
    for button in [&open, &stamp].into_iter().filter(|button| button.gained_focus()) {
        button.scroll_to_me(None);
    }
    let file = || Box::new(card.file.clone());
    open.clicked().then(|| Action::OpenWorld(file())).or(stamp.clicked().then(|| Action::Stamp(file())))
}
