//! A tab for each open document.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontFamily, FontId, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::FileCommand;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::support::text::excerpt;
use crate::words::msg;
use crate::workspace::{Tab, TabId};

#[derive(Default)]
pub struct TabStrip {
    /// The one that was last scrolled into view.
    revealed: Option<TabId>,
}

impl TabStrip {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        widgets::divider(ui);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.style_mut().always_scroll_the_only_direction = true;
        let (tabs, room) = (scene.workspace.tabs(), ui.available_width() - 34.0);
        let longest = (room / tabs.len() as f32 - 44.0).clamp(56.0, 200.0);
        let strip = ScrollArea::horizontal()
            .max_width(room)
            .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
        strip.show(ui, |ui| {
            for tab in tabs {
                let is_shown = tab.id == scene.tab().id;
                let response = handle(ui, tab, is_shown, longest, actions);
                if is_shown && self.revealed.replace(tab.id) != Some(tab.id) {
                    response.scroll_to_me(None);
                }
            }
        });
        buttons::icon(ui, scene, FileCommand::New, actions);
    }
}

fn handle(
    ui: &mut Ui,
    tab: &Tab,
    is_shown: bool,
    longest: f32,
    actions: &mut Actions,
) -> egui::Response {
    let name = ui.say(tab.name());
    let ink = if is_shown { ui.visuals().text_color() } else { ui.visuals().weak_text_color() };
    let label = egui::WidgetText::from(name.as_str()).into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        longest,
        FontId::proportional(13.0),
    );
    let (rect, response) =
        ui.allocate_exact_size(vec2(label.size().x + 40.0, 28.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_shown, &name));
    let corner =
        egui::Rect::from_center_size(rect.right_center() - vec2(15.0, 0.0), vec2(20.0, 20.0));
    let close = ui.interact(corner, response.id.with("close"), Sense::click());
    let spoken = ui.say(msg!("tab-close", name = &name));
    close.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
    let (visuals, painter) = (ui.visuals(), ui.painter());
    let is_pointed =
        response.hovered() || close.hovered() || response.has_focus() || close.has_focus();
    if is_shown || is_pointed {
        let style =
            if response.has_focus() { &visuals.widgets.active } else { &visuals.widgets.inactive };
        painter.rect(
            rect,
            7.0,
            style.weak_bg_fill.gamma_multiply(if is_shown { 1.0 } else { 0.6 }),
            style.bg_stroke,
            egui::StrokeKind::Inside,
        );
    }
    painter.galley(rect.left_center() + vec2(11.0, -label.size().y / 2.0), label, ink);
    if tab.has_unsaved_work() && !is_pointed {
        painter.circle_filled(corner.center(), 3.5, visuals.hyperlink_color);
    } else if is_shown || is_pointed {
        let fill = if close.hovered() || close.has_focus() {
            visuals.widgets.active.weak_bg_fill
        } else {
            Color32::TRANSPARENT
        };
        painter.rect_filled(corner, 5.0, fill);
        painter.text(
            corner.center(),
            Align2::CENTER_CENTER,
            Icon::X.unicode(),
            FontId::new(13.0, FontFamily::Name(widgets::ICONS.into())),
            ink,
        );
    }
    if close.clicked() || response.middle_clicked() {
        actions.push(Action::CloseTab(tab.id));
    } else if response.clicked() {
        actions.push(Action::ShowTab(tab.id));
    }
    response.on_hover_ui(|ui| {
        drop(ui.label(tab.home().map_or(name, |home| excerpt(&home.path.to_string_lossy(), 300))))
    })
}
