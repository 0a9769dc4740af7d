//! What lies beyond a Life world: nothing, or its own edges, joined in one of several ways.

use egui::Ui;

use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::geometry::{Axis, Size, size};
use crate::life::{Edges, MAX_SIDE, RequestedEdges, Surface, Tube};
use crate::words::{Message, msg};
use crate::workspace::Request;

/// The shift of a shifted torus that is chosen from the list, in cells.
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

/// Returns the entry of [`surfaces`] that stands for these edges.
fn kind_of(edges: Edges) -> Edges {
    match edges {
        Edges::Shifted { along, .. } => Edges::Shifted { along, by: SHIFT },
        Edges::Klein { twisted, .. } => Edges::Klein { twisted, is_shifted: false },
        Edges::Tube(Tube { endless, wraps, .. }) => Edges::tube(endless, wraps),
        other => other,
    }
}

/// Returns the size for a world whose edges change to `edges`. An endless side gets room around its
/// cells, and the other sides stay as they are.
fn size_for(edges: Edges, scene: &Scene, surface: Surface) -> Size {
    let pattern = scene.world().content_bounds().size();
    let [width, height] = [Axis::X, Axis::Y].map(|axis| match surface.size.along(axis) {
        0 => pattern.along(axis).saturating_add(16).clamp(20, MAX_SIDE),
        side => side,
    });
    let longer = width.max(height);
    if edges == Edges::Sphere { size(longer, longer) } else { size(width, height) }
}

/// Shows the choice of edges, for a world whose edges and size are `surface`. Returns the
/// request for other edges, if the user has chosen any.
pub fn ui(ui: &mut Ui, form: &mut InputForm, scene: &Scene, surface: Surface) -> Option<Request> {
    ui.label(ui.say(msg!("more-edges")));
    let current = kind_of(surface.edges);
    let plain = [
        (Edges::Dead, msg!("more-dead")),
        (Edges::Wrap, msg!("more-wrap")),
        (Edges::Open, msg!("more-open")),
    ];
    let mut chosen = widgets::segmented(ui, current, &plain).unwrap_or(current);
    surface_list(ui, current, &mut chosen);
    let tip = match current {
        Edges::Dead | Edges::Tube(Tube { wraps: false, .. }) => msg!("more-dead.tip"),
        Edges::Wrap => msg!("more-wrap.tip"),
        Edges::Open => msg!("more-open.tip"),
        _ => msg!("surface.tip"),
    };
    widgets::remark(ui, tip);
    let mut wish = (chosen != current).then_some(RequestedEdges { edges: chosen, size: None });
    if let Edges::Shifted { along, by } = surface.edges {
        let side = surface.size.along(along).max(2);
        let shift = by.rem_euclid(side as i64) as u64;
        let field = TextField::new(msg!("surface-shift"), 60.0);
        form.row(ui, msg!("surface-shift"), |form, ui| {
            if let Some(by) = form.whole(ui, field, shift, 1..=side - 1) {
                let edges = Edges::Shifted { along, by: by as i64 };
                wish = Some(RequestedEdges { edges, size: None });
            }
        });
    }
    if !plain.iter().any(|(edges, _)| *edges == current) {
        form.field_row(ui, msg!("surface-spelled"), |form, ui, field| {
            wish = form.field(ui, field, &surface.to_string(), RequestedEdges::read).or(wish);
        });
    }
    let RequestedEdges { edges, size } = wish?;
    let size = size.unwrap_or(size_for(edges, scene, surface));
    Some(Request::Reshape { edges: Some(edges), size: Some(size) })
}

/// Adds the drop-down list of every kind of surface.
fn surface_list(ui: &mut Ui, current: Edges, chosen: &mut Edges) {
    let entry = surfaces().into_iter().find(|(edges, _)| *edges == current);
    let selected = entry.map(|(_, name)| ui.say(name)).unwrap_or_default();
    let list = widgets::drop_down(ui, "surfaces", selected).height(440.0).truncate();
    let list = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (edges, name) in surfaces() {
            ui.selectable_value(chosen, edges, ui.say(name));
        }
    });
    list.response.accessible_name(ui.say(msg!("surface")));
}
