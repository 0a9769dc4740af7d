//! Copying boards and figures to the clipboard, and pasting boards from it.

use super::Event;
use super::files::Files;
use super::jobs::{JobFailure, JobKind, Jobs};
use super::prompts::{Notice, Offer, Prompts, Question, TextSource};
use super::tabs::{ExportOrder, LinkForm, Request, Tab, TabId, Tabs};
use crate::course::Assignment;
use crate::error::{Error, Result};
use crate::export::Preview;
use crate::formats::{
    self, Case, Format, Link, ReadOptions, Readings, RuleFinder, Site, WorldFile,
};
use crate::geometry::{Pos, Rect};
use crate::life::{Edges, Rule};
use crate::support::task::Waker;
use crate::support::text::byte_size;
use crate::system::desktop::PASTE_KEYS;
use crate::words::msg;
use crate::world::{Clip, ModelKind, World};

/// The most cells that a copied text may spell out.
const MAX_COPIED_CELLS: u128 = 1 << 25;
/// The longer side of a copied figure, in pixels.
const FIGURE_SIDE: usize = 2000;
/// Some chat and mail programs cut or refuse a longer link.
const SAFE_LINK_CHARS: usize = 2000;

/// Cells that were pasted and are not placed yet.
pub struct Pasted {
    pub clip: Clip,
    /// The whole pasted file, which can still be opened as a world instead.
    pub file: WorldFile,
}

/// The result of a job of the [`Clipboard`].
pub enum ClipboardResult {
    CopiedText(String),
    CopiedLink(String, LinkForm),
    CopiedFigure(Preview),
    /// The first half of a paste: the text has been read.
    ReadText(TabId, Readings),
    /// The text is no board, but has a link, as a whole mail may.
    FoundLink(String),
    /// The second half of a paste. A file that is more than one plain board has no clip.
    MadeClip(TabId, Option<Clip>, WorldFile),
}

/// The copies and pastes that are under way. The window reaches the system's clipboard itself.
pub struct Clipboard {
    jobs: Jobs<ClipboardResult>,
}

impl Clipboard {
    pub(super) fn new(wake: &Waker) -> Self {
        Self { jobs: Jobs::new(wake) }
    }

    pub(super) fn jobs(&self) -> &Jobs<ClipboardResult> {
        &self.jobs
    }

    /// Copies an area of Life as RLE, and an area of an ecosystem as a board. Without an area, the
    /// whole board is copied in the format of its file.
    pub(super) fn copy(&mut self, tab: &mut Tab, area: Option<Rect>) -> Result<()> {
        let mut file = tab.document.shown_as_file();
        let format = match (area, tab.model_kind()) {
            (None, _) => file.style.format.or_rle_for(tab.document.world()),
            (Some(_), ModelKind::Life) => Format::Rle,
            (Some(_), ModelKind::Ecosystem) => Format::Ecosystem,
        };
        file.style.format = format;
        let mut cells = area.unwrap_or(tab.document.world().content_bounds()).size().cell_count();
        if !format.is_dense() {
            cells = cells.min(tab.document.frame().population_or_life);
        }
        if cells > MAX_COPIED_CELLS && format != Format::Macrocell {
            return Err(Error::Limit(msg!("clipboard-limit", cells, limit = MAX_COPIED_CELLS)));
        }
        // Whoever copies a part of the example means to work on it.
        if area.is_some() {
            tab.set_is_example(false);
        }
        self.jobs.start(JobKind::Copy, move |_| {
            if let Some(area) = area {
                let part = file.cases[0].world.clip(area)?.storable_world()?;
                file = WorldFile::new(format, vec![Case::of(part)]);
            }
            file.to_text().map(ClipboardResult::CopiedText)
        });
        Ok(())
    }

    /// Copies a link to the tab's project as it is now.
    pub(super) fn copy_link(&mut self, tab: &Tab, site: Site, form: LinkForm) {
        let snapshot = tab.snapshot();
        self.jobs.start(JobKind::Copy, move |_| {
            let link = Link::of_world(snapshot.to_file()?)?;
            let text = match form {
                LinkForm::Address => link.at(&site),
                LinkForm::Frame => link.frame_at(&site),
            };
            Ok(ClipboardResult::CopiedLink(text, form))
        });
    }

    /// Copies a link with which students check their programs on an exercise.
    pub fn copy_exercise_link(&mut self, assignment: Assignment, site: Site) {
        self.jobs.start(JobKind::Copy, move |progress| {
            let link = assignment.to_link(progress)?;
            Ok(ClipboardResult::CopiedLink(link.at(&site), LinkForm::Address))
        });
    }

    /// Copies the first page of a figure of `tab` as a picture.
    pub fn copy_figure(&mut self, tab: &Tab, order: &ExportOrder) {
        let export = order.export_of(&tab.document);
        self.jobs.start(JobKind::Copy, move |progress| {
            match export.preview(FIGURE_SIDE, progress)? {
                Preview { flaw: Some(flaw), .. } => Err(Error::Invalid(flaw)),
                preview => Ok(ClipboardResult::CopiedFigure(preview)),
            }
        });
    }

    /// Reads pasted text. Its cells float over `tab` if they fit a world that the user is working
    /// on, and otherwise open as a world.
    pub(super) fn paste(&mut self, tab: TabId, rules: RuleFinder, text: String) {
        let options = ReadOptions { rules, ..ReadOptions::default() };
        self.jobs.start(JobKind::Paste, move |_| {
            // The keys stand for a file's name in messages.
            match formats::readings(PASTE_KEYS, text.as_bytes(), options) {
                Ok(readings) => Ok(ClipboardResult::ReadText(tab, readings)),
                Err(error) => Link::find_in(&text)
                    .map(|link| ClipboardResult::FoundLink(link.into()))
                    .ok_or(error),
            }
        });
    }

    /// Goes on with a paste whose text has been read as `file`.
    pub(super) fn paste_file(&mut self, tab: TabId, file: WorldFile) {
        self.jobs.start(JobKind::Paste, move |_| {
            let is_one_board = file.cases.len() == 1 && !file.is_project && !file.is_only_a_rule();
            let clip = if is_one_board { Clip::of(&file.cases[0].world).ok() } else { None };
            Ok(ClipboardResult::MadeClip(tab, clip, file))
        });
    }

    /// Takes in the jobs that have ended, up to the first that failed.
    pub(super) fn finish_jobs(
        &mut self,
        tabs: &mut Tabs,
        files: &mut Files,
        prompts: &mut Prompts,
        events: &mut Vec<Event>,
    ) -> Result<(), JobFailure> {
        while let Some(result) = self.jobs.take_finished(None)? {
            match result {
                ClipboardResult::CopiedText(text) => {
                    let size = byte_size(text.len() as u128);
                    prompts.tell(Notice::success(msg!("notice-copied", size)));
                    events.push(Event::CopyText(text));
                }
                ClipboardResult::CopiedLink(text, form) => {
                    let length = text.len();
                    prompts.tell(Notice::success(match form {
                        LinkForm::Frame => msg!("link-frame-copied"),
                        _ if length > SAFE_LINK_CHARS => msg!("link-copied-long", length),
                        _ => msg!("link-copied", length),
                    }));
                    events.push(Event::CopyText(text));
                }
                ClipboardResult::CopiedFigure(preview) => {
                    prompts.tell(Notice::success(match preview.pages {
                        1 => msg!("notice-copied-picture"),
                        pages => msg!("notice-copied-first-page", pages),
                    }));
                    events.push(Event::CopyPicture(preview.image));
                }
                ClipboardResult::FoundLink(text) => files.open_link(text),
                ClipboardResult::ReadText(tab, Readings::One(file)) => self.paste_file(tab, file),
                ClipboardResult::ReadText(tab, Readings::Several { choices, .. }) => {
                    let source = TextSource::Clipboard(tab);
                    prompts.ask(Question::WhichReading { choices, source });
                }
                ClipboardResult::MadeClip(id, clip, file) => {
                    let rule = file.cases[0].world.rule();
                    let carried = rule.filter(|rule| rule.file_to_carry().is_some());
                    if let Some(rule) = carried {
                        files.remember_pasted(rule);
                    }
                    match (clip, tabs.find(id), carried) {
                        (Some(clip), Some(tab), _) if can_float(&clip, tab) => {
                            let world = tab.document.world();
                            update_paste_notice(&clip, file.style.format, world, prompts);
                            events.push(Event::Pasted(id, Box::new(Pasted { clip, file })));
                        }
                        (.., Some(rule)) if file.is_only_a_rule() => {
                            open_rule(rule, file, tabs, prompts)
                        }
                        _ => tabs.open_world(file, prompts),
                    }
                }
            }
        }
        Ok(())
    }
}

/// Opens the empty world of a pasted rule file, on the plane if the rule can run there.
fn open_rule(rule: Rule, mut file: WorldFile, tabs: &mut Tabs, prompts: &mut Prompts) {
    if let Err(error) = file.cases[0].world.set_rule_and_surface(None, Some(Edges::Open), None) {
        log::debug!("a pasted rule keeps its edges: {error}");
    }
    tabs.open_world(file, prompts);
    let offer = Offer::request(msg!("rule-keep"), Request::KeepRule(rule));
    let notice = Notice::news(msg!("notice-rule-pasted", rule = rule.short_name()));
    prompts.tell(notice.offering(Some(offer)));
}

fn can_float(clip: &Clip, tab: &Tab) -> bool {
    let world = tab.document.world();
    !tab.is_untouched_example()
        && clip.world().kind() == world.kind()
        && world.rule().is_none_or(|rule| clip.world().state_missing_from(rule).is_none())
        && world.nearest_fit(clip.size(), Pos::default()).is_some()
}

/// Warns if the pasted text's format records a rule and the clip's rule is not that of `world`.
/// Otherwise the notice on show is dismissed.
fn update_paste_notice(clip: &Clip, format: Format, world: &World, prompts: &mut Prompts) {
    match clip.world().rule() {
        Some(rule) if format.keeps_rule() && Some(rule) != world.rule() => {
            let rule = rule.to_string();
            prompts.tell(Notice::problem(msg!("notice-pasted-other-rule", rule)));
        }
        _ => prompts.dismiss_notice(),
    }
}
