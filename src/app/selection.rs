//! What can be done with a selection, and with a clip that floats under the pointer until it is placed.

use super::intent::Intent;
use super::jobs::Done;
use super::{App, ModelKind, Notice};
use crate::error::{Error, Result};
use crate::formats::{self, Case, Format, WorldFile};
use crate::geometry::{Pos, Rect, Transform};
use crate::text::{byte_size, excerpt, grouped};
use crate::world::{Clip, Edit};

const CLIPBOARD_CELLS: u128 = 1 << 25;

pub struct Floating {
    pub clip: Clip,
    /// The name of its undo step.
    name: &'static str,
    /// What was pasted, which can still be opened as a world instead.
    pub file: Option<Box<WorldFile>>,
}

impl App {
    pub(super) fn float(&mut self, clip: Clip, name: &'static str) {
        self.tab_mut().canvas.floating = Some(Floating { clip, name, file: None });
        self.notice = None;
    }

    /// Where the floating clip lies when the pointer is on `at`.
    pub(super) fn floating_area(&self, at: Pos) -> Option<Rect> {
        let size = self.tab().canvas.floating.as_ref()?.clip.size();
        self.tab().document.world().room_for(size, at - size.half()).map(|corner| Rect::new(corner, size))
    }

    pub(super) fn place_floating(&mut self, at: Pos) -> Result<()> {
        let area =
            self.floating_area(at).ok_or(Error::Invalid("it does not fit in this world that way round".into()))?;
        if let Some(Floating { clip, name, .. }) = self.tab_mut().canvas.floating.take() {
            self.edit(name, Edit::Paste { clip, at: area.corner() });
        }
        Ok(())
    }

    /// Turns the floating clip, or else the selection about its middle.
    pub(super) fn transform(&mut self, transform: Transform) -> Result<()> {
        let canvas = &mut self.tab_mut().canvas;
        match (&mut canvas.floating, canvas.selection) {
            (Some(floating), _) => floating.clip.transformed(transform).map(|clip| floating.clip = clip),
            (None, Some(area)) => {
                self.move_selection(area.centre() - transform.of_size(area.size()).half(), Some(transform))
            }
            (None, None) => Ok(()),
        }
    }

    pub(super) fn move_selection(&mut self, corner: Pos, transform: Option<Transform>) -> Result<()> {
        let tab = self.tab_mut();
        let Some(area) = tab.canvas.selection else { return Ok(()) };
        let size = transform.map_or(area.size(), |transform| transform.of_size(area.size()));
        let to = tab
            .document
            .world()
            .room_for(size, corner)
            .ok_or(Error::Invalid(format!("{size} does not fit in this world")))?;
        let name = match transform {
            None => "move",
            Some(Transform::Clockwise | Transform::Anticlockwise) => "rotation",
            Some(Transform::LeftRight | Transform::TopBottom) => "flip",
        };
        tab.document.edit(name, Edit::Move { area, transform, to })?;
        tab.canvas.selection = Some(Rect::new(to, size));
        let vacated = tab.document.world().ecosystem().filter(|_| Rect::new(to, size) != area);
        self.notice = vacated
            .map(|cells| Notice::info(format!("Cells left behind are {} 0.", excerpt(cells.table().name(0), 20))));
        Ok(())
    }

    /// A Life selection as RLE, an ecosystem's as a board, and without one the whole board as its file.
    pub(super) fn copy(&mut self, then_clear: bool) {
        let (mut file, selection) = (self.tab().document.current_to_file(), self.tab().canvas.selection);
        let model = self.model;
        self.start_job("Copying", move |_| {
            if let Some(area) = selection {
                let world = file.cases[0].world.clip(area)?.world().clone();
                file = WorldFile::new(
                    if world.life().is_some() { Format::Rle } else { Format::Ecosystem },
                    vec![Case::of(world)],
                );
            }
            let world = &file.cases[0].world;
            let spelled = if file.style.format.is_dense() { world.extent().size().cells() } else { world.tally() };
            if spelled > CLIPBOARD_CELLS && file.style.format != Format::Macrocell {
                return Err(Error::Limit(format!(
                    "{} cells are too many for the clipboard; save them to a file",
                    grouped(spelled)
                )));
            }
            Ok(Done::Copied { text: file.to_text()?, cut: selection.filter(|_| then_clear).map(|area| (model, area)) })
        });
    }

    /// What is cut is cleared only now, so that a refused copy loses nothing.
    pub(super) fn finish_copy(&mut self, text: String, cut: Option<(ModelKind, Rect)>) {
        self.notice = Some(Notice::info(format!(
            "{} as text ({}).",
            if cut.is_some() { "Cut" } else { "Copied" },
            byte_size(text.len() as u128)
        )));
        self.has_copied = true;
        self.ctx.copy_text(text);
        if let Some((model, area)) = cut {
            let document = &mut self.tabs[model as usize].document;
            let result = document.edit("cut", Edit::Paint { areas: vec![area], ink: document.world().blank_ink() });
            self.report(result);
        }
    }

    pub(super) fn paste(&mut self, text: String) {
        self.start_job("Pasting", move |_| {
            let file = formats::read_text("the clipboard", &text)?;
            let clip = (file.cases.len() == 1).then(|| Clip::of(&file.cases[0].world).ok()).flatten();
            Ok(Done::Pasted(Box::new(file), clip))
        });
    }

    /// Pasted text floats if it fits in a world that the user is working on. Otherwise it opens as a world.
    pub(super) fn finish_paste(&mut self, file: Box<WorldFile>, clip: Option<Clip>) {
        let document = &self.tab().document;
        let in_use = self.has_copied || document.path.is_some() || document.state() != 0;
        let fits = |clip: &Clip| {
            ModelKind::of(clip.world()) == self.model
                && document.world().room_for(clip.size(), Pos::default()).is_some()
        };
        let Some(clip) = clip.filter(fits).filter(|_| in_use) else { return self.guard(Intent::Replace(file, None)) };
        let other_rule = file.cases[0]
            .world
            .rule()
            .filter(|&rule| !file.style.format.is_dense() && Some(rule) != document.world().rule());
        self.tab_mut().canvas.floating = Some(Floating { clip, name: "paste", file: Some(file) });
        self.notice = other_rule
            .map(|rule| Notice::problem(format!("This pattern is for {rule}, another rule than this world's.")));
    }
}
