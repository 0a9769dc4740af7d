//! Boards to and from the clipboard, as text.

use super::jobs::JobKind;
use super::notice::Notice;
use super::opened::Opened;
use super::question::{Question, Source};
use super::tab::TabId;
use super::{Event, Workspace};
use crate::error::{Error, Result};
use crate::formats::{self, Case, Format, ReadOptions, Readings, WorldFile};
use crate::geometry::{Pos, Rect};
use crate::support::text::byte_size;
use crate::system::desktop::PASTE_KEYS;
use crate::words::msg;
use crate::world::Clip;
use crate::world::ModelKind;

const MAX_CELLS: u128 = 1 << 25;

pub struct Pasted {
    pub clip: Clip,
    /// It can still be opened as a world instead.
    pub file: WorldFile,
}

impl Workspace {
    /// A Life selection as RLE, an ecosystem's as a board, and without one the whole board as its
    /// file.
    pub(super) fn copy(&mut self, index: usize, area: Option<Rect>) -> Result<()> {
        let tab = &mut self.tabs[index];
        let mut file = tab.document.shown_as_file();
        let format = match (area, tab.model()) {
            (None, _) => file.style.format.suiting(tab.document.world()),
            (Some(_), ModelKind::Life) => Format::Rle,
            (Some(_), ModelKind::Ecosystem) => Format::Ecosystem,
        };
        file.style.format = format;
        let cells = area.unwrap_or(tab.document.world().extent()).size().cells();
        let spelled = if format.is_dense() { cells } else { cells.min(tab.document.frame().tally) };
        if spelled > MAX_CELLS && format != Format::Macrocell {
            return Err(Error::Limit(msg!("clipboard-limit", cells = spelled, limit = MAX_CELLS)));
        }
        // Whoever copies a part of the example means to work on it.
        tab.is_example &= area.is_none();
        let spell = move |_: &_| {
            if let Some(area) = area {
                file = WorldFile::new(
                    format,
                    vec![Case::of(file.cases[0].world.clip(area)?.storable()?)],
                );
            }
            file.to_text()
        };
        self.start_job(JobKind::Copy, spell, |workspace, text| {
            workspace
                .tell(Notice::success(msg!("notice-copied", size = byte_size(text.len() as u128))));
            workspace.events.push(Event::CopyText(text));
        });
        Ok(())
    }

    pub fn paste(&mut self, text: String) {
        let tab = self.tab().id;
        let options = ReadOptions { rules: self.tab().rule_finder(), ..ReadOptions::default() };
        // The keys stand for a file's name in messages.
        let read = move |_: &_| formats::readings(PASTE_KEYS, text.as_bytes(), options);
        self.start_job(JobKind::Paste, read, move |workspace, readings| match readings {
            Readings::One(file) => workspace.paste_file(tab, file),
            Readings::Several { choices, .. } => {
                workspace
                    .questions
                    .push_back(Question::WhichReading { choices, source: Source::Clipboard(tab) });
            }
        });
    }

    pub(super) fn paste_file(&mut self, tab: TabId, file: WorldFile) {
        let lift = move |_: &_| {
            let is_one_board = file.cases.len() == 1 && !file.is_project && !file.is_only_a_rule();
            Ok((is_one_board.then(|| Clip::of(&file.cases[0].world).ok()).flatten(), file))
        };
        self.start_job(JobKind::Paste, lift, move |workspace, (clip, file)| {
            workspace.finish_paste(tab, clip, file)
        });
    }

    /// Pasted text floats if it fits in a world that the user is working on. Otherwise it opens as
    /// a world.
    fn finish_paste(&mut self, id: TabId, clip: Option<Clip>, file: WorldFile) {
        let tab = self
            .index_of(id)
            .map(|index| &self.tabs[index])
            .filter(|tab| !tab.is_untouched_example());
        let fitting = clip.zip(tab).filter(|(clip, tab)| {
            clip.world().is_same_model(tab.document.world())
                && tab
                    .document
                    .world()
                    .rule()
                    .is_none_or(|rule| clip.world().state_beyond(rule).is_none())
                && tab.document.world().room_for(clip.size(), Pos::default()).is_some()
        });
        let Some((clip, tab)) = fitting else { return self.install(Opened::of(file)) };
        let own_rule = tab.document.world().rule();
        let other_rule = clip
            .world()
            .rule()
            .filter(|&rule| file.style.format.keeps_rule() && Some(rule) != own_rule);
        self.notice = other_rule
            .map(|rule| Notice::problem(msg!("notice-pasted-other-rule", rule = rule.to_string())));
        self.events.push(Event::Pasted(id, Box::new(Pasted { clip, file })));
    }
}
