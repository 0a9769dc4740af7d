//! A tab for each open document.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Response, ScrollArea, Sense, Ui, vec2};
use lucide_icons::Icon;

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::FileCommand;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say, is_hovered_or_focused};
use crate::support::text::excerpt;
use crate::system::disk;
use crate::words::msg;
use crate::workspace::{Tab, TabId};

/// The row of tabs, which scrolls sideways, and the button for a new tab.
#[derive(Default)]
pub struct TabStrip {
    /// The tab that was last scrolled into view.
    revealed: Option<TabId>,
}

impl TabStrip {
    /// Shows the tabs, whose names are cut shorter the more tabs there are.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.style_mut().always_scroll_the_only_direction = true;
        let tabs = scene.workspace.tabs.all();
        let room = ui.available_width() - 34.0;
        let longest = (room / tabs.len() as f32 - 44.0).clamp(56.0, 200.0);
        let strip = ScrollArea::horizontal()
            .max_width(room)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
        strip.show(ui, |ui| {
            for tab in tabs {
                let is_shown = tab.id == scene.tab().id;
                let response = tab_ui(ui, tab, is_shown, longest, actions);
                if is_shown && self.revealed.replace(tab.id) != Some(tab.id) {
                    response.scroll_to_me(None);
                }
            }
        });
        buttons::icon(ui, scene, FileCommand::New, actions);
    }
}

/// Shows a tab, whose name is cut to `longest` points, with its close button. A dot for unsaved
/// work takes the place of that button until the tab is pointed at.
fn tab_ui(ui: &mut Ui, tab: &Tab, is_shown: bool, longest: f32, actions: &mut Actions) -> Response {
    let name = ui.say(tab.name());
    let ink = if is_shown { ui.visuals().text_color() } else { ui.visuals().weak_text_color() };
    let text = egui::WidgetText::from(name.as_str());
    let font = FontId::proportional(13.0);
    let label = text.into_galley(ui, Some(egui::TextWrapMode::Truncate), longest, font);
    let (rect, response) =
        ui.allocate_exact_size(vec2(label.size().x + 40.0, 28.0), Sense::click());
    widgets::describe_choice(&response, Role::Tab, is_shown, &name);
    let corner =
        egui::Rect::from_center_size(rect.right_center() - vec2(15.0, 0.0), vec2(20.0, 20.0));
    let close = ui.interact(corner, response.id.with("close"), Sense::click());
    widgets::describe(&close, Role::Button, &ui.say(msg!("tab-close", name = &name)));

    let is_pointed = is_hovered_or_focused(&response) || is_hovered_or_focused(&close);
    if is_shown || is_pointed {
        let styles = &ui.visuals().widgets;
        let style = if response.has_focus() { &styles.active } else { &styles.inactive };
        let fill = style.weak_bg_fill.gamma_multiply(if is_shown { 1.0 } else { 0.6 });
        ui.painter().rect(rect, 7.0, fill, style.bg_stroke, egui::StrokeKind::Inside);
    }
    ui.painter().galley(rect.left_center() + vec2(11.0, -label.size().y / 2.0), label, ink);
    if tab.has_unsaved_work() && !is_pointed {
        ui.painter().circle_filled(corner.center(), 3.5, ui.visuals().hyperlink_color);
    } else if is_shown || is_pointed {
        paint_close_button(ui, corner, is_hovered_or_focused(&close), ink);
    }

    if close.clicked() || response.middle_clicked() {
        actions.push(Action::CloseTab(tab.id));
    } else if response.clicked() {
        actions.push(Action::ShowTab(tab.id));
    }
    response.on_hover_ui(|ui| {
        ui.label(tab.path().map_or(name, |path| excerpt(&disk::name_for_user(path), 300)));
    })
}

fn paint_close_button(ui: &Ui, rect: egui::Rect, is_lit: bool, ink: Color32) {
    let fill = if is_lit { ui.visuals().widgets.active.weak_bg_fill } else { Color32::TRANSPARENT };
    ui.painter().rect_filled(rect, 5.0, fill);
    let font = widgets::icon_font(13.0);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, Icon::X.unicode(), font, ink);
}
