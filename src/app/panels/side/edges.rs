//! What lies beyond a Life world: nothing, or its own edges, joined in one of several ways.

use egui::{ComboBox, Ui};

use crate::app::action::{Action, Actions};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::geometry::{Axis, Size, size};
use crate::life::{Edges, EdgesWish, MAX_SIDE, Surface, Tube};
use crate::words::{Message, msg};
use crate::workspace::Request;

const SHIFT: i64 = 1;

/// Every kind of surface, with its name.
fn surfaces() -> [(Edges, Message); 13] {
    [
        (Edges::Dead, msg!("surface-box")),
        (Edges::Wrap, msg!("surface-torus")),
        (Edges::Shifted { along: Axis::X, by: SHIFT }, msg!("surface-shifted-across")),
        (Edges::Shifted { along: Axis::Y, by: SHIFT }, msg!("surface-shifted-down")),
        (Edges::Klein { twisted: Axis::X, is_shifted: false }, msg!("surface-klein-top")),
        (Edges::Klein { twisted: Axis::Y, is_shifted: false }, msg!("surface-klein-sides")),
        (Edges::Cross, msg!("surface-cross")),
        (Edges::Sphere, msg!("surface-sphere")),
        (Edges::tube(Axis::X, true), msg!("surface-tube-across")),
        (Edges::tube(Axis::Y, true), msg!("surface-tube-down")),
        (Edges::tube(Axis::X, false), msg!("surface-strip-across")),
        (Edges::tube(Axis::Y, false), msg!("surface-strip-down")),
        (Edges::Open, msg!("surface-plane")),
    ]
}

/// The entry of [`surfaces`] that stands for these edges.
fn kind_of(edges: Edges) -> Edges {
    match edges {
        Edges::Shifted { along, .. } => Edges::Shifted { along, by: SHIFT },
        Edges::Klein { twisted, .. } => Edges::Klein { twisted, is_shifted: false },
        Edges::Tube(Tube { endless, wraps, .. }) => Edges::tube(endless, wraps),
        other => other,
    }
}

/// An endless side gets room around its cells, and the others stay as they are.
fn size_for(edges: Edges, scene: &Scene, surface: Surface) -> Size {
    let (own, pattern) = (surface.size, scene.world().extent().size());
    let side = |axis| {
        Some(own.along(axis))
            .filter(|&side| side > 0)
            .unwrap_or(pattern.along(axis).saturating_add(16).clamp(20, MAX_SIDE))
    };
    let (width, height) = (side(Axis::X), side(Axis::Y));
    if edges == Edges::Sphere {
        size(width.max(height), width.max(height))
    } else {
        size(width, height)
    }
}

pub fn ui(ui: &mut Ui, form: &mut Form, scene: &Scene, surface: Surface, actions: &mut Actions) {
    ui.label(ui.say(msg!("more-edges")));
    let current = kind_of(surface.edges);
    let plain = [
        (Edges::Dead, msg!("more-dead")),
        (Edges::Wrap, msg!("more-wrap")),
        (Edges::Open, msg!("more-open")),
    ];
    let mut chosen = widgets::segmented(ui, current, &plain).unwrap_or(current);
    let name =
        surfaces().into_iter().find(|(edges, _)| *edges == current).map(|(_, name)| ui.say(name));
    let list = ComboBox::from_id_salt("surfaces")
        .width(ui.available_width())
        .height(440.0)
        .icon(widgets::chevron)
        .truncate();
    let list = list.selected_text(name.unwrap_or_default()).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (edges, name) in surfaces() {
            ui.selectable_value(&mut chosen, edges, ui.say(name));
        }
    });
    list.response.accessible_name(ui.say(msg!("surface")));
    widgets::remark(
        ui,
        match current {
            Edges::Dead | Edges::Tube(Tube { wraps: false, .. }) => msg!("more-dead.tip"),
            Edges::Wrap => msg!("more-wrap.tip"),
            Edges::Open => msg!("more-open.tip"),
            _ => msg!("surface.tip"),
        },
    );
    let mut wish = (chosen != current).then_some(EdgesWish { edges: chosen, size: None });
    if let Edges::Shifted { along, by } = surface.edges {
        let side = surface.size.along(along).max(2);
        form.row(ui, msg!("surface-shift"), |form, ui| {
            let typed = form.whole(
                ui,
                Field::new(msg!("surface-shift"), 60.0),
                by.rem_euclid(side as i64) as u64,
                1..=side - 1,
            );
            wish = typed
                .map(|by| EdgesWish { edges: Edges::Shifted { along, by: by as i64 }, size: None })
                .or(wish);
        });
    }
    if !plain.iter().any(|(edges, _)| *edges == current) {
        form.row(ui, msg!("surface-spelled"), |form, ui| {
            let field = Field::new(msg!("surface-spelled"), ui.available_width());
            wish = form.field(ui, field, &surface.to_string(), EdgesWish::read).or(wish);
        });
    }
    actions.extend(wish.map(|EdgesWish { edges, size }| {
        Action::Request(Request::Reshape {
            edges: Some(edges),
            size: Some(size.unwrap_or(size_for(edges, scene, surface))),
        })
    }));
}
