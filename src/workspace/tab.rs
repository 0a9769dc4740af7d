//! One open document, with the file that it belongs to and what is waiting to be done to it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::disk::file_name;
use super::request::Request;
use super::review::Review;
use super::rule_watch::RuleWatch;
use crate::document::{Direction, Document, Snapshot};
use crate::error::Result;
use crate::formats::{
    CameraPlace, Loss, RandomSettings, RuleFinder, SaveTarget, WorldFile, read_text,
};
use crate::life::Rule;
use crate::support::task::Waker;
use crate::support::text::excerpt;
use crate::words::{Message, msg};
use crate::world::{ModelKind, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

/// What a new tab of that model starts with.
pub(super) fn example_file(kind: ModelKind) -> WorldFile {
    let text = match kind {
        ModelKind::Life => include_str!("../../assets/examples/life.txt"),
        ModelKind::Ecosystem => include_str!("../../assets/examples/ecosystem.txt"),
    };
    let read = read_text("example", text).expect("the examples are tested");
    WorldFile::new(read.style.format, read.cases)
}

/// A save that left something out.
pub(super) struct PartialSave {
    pub version: u64,
    pub losses: Vec<Loss>,
}

pub struct Tab {
    pub id: TabId,
    pub document: Document,
    pub(super) home: Option<SaveTarget>,
    /// The file that it was opened from, which names it if it has no home.
    pub(super) source: Option<PathBuf>,
    /// The rule that it was opened with.
    pub(super) first_rule: Option<Rule>,
    /// Those that `--rule-path` named.
    pub(super) rule_folders: Vec<PathBuf>,
    pub(super) rule_watch: Option<RuleWatch>,
    /// The version that is on disk, or that the tab was opened with. Recovered work has none.
    pub(super) saved: Option<u64>,
    /// The latest save, if it left something out.
    pub(super) partial_save: Option<PartialSave>,
    /// It began as a built-in example, which nobody would miss.
    pub(super) is_example: bool,
    /// Tells it from other tabs without a name. It gets one when it first needs it.
    pub(super) number: Option<usize>,
    pub(super) waiting: VecDeque<Request>,
    /// These two are kept in a project, but changing them is no edit.
    pub random: RandomSettings,
    pub camera: Option<CameraPlace>,
    /// While set, the window shows this in place of the document.
    pub review: Option<Review>,
}

/// All that a project file would hold of a tab at one moment.
#[derive(Clone)]
pub struct TabSnapshot {
    pub document: Snapshot,
    random: RandomSettings,
    camera: Option<CameraPlace>,
}

impl TabSnapshot {
    pub fn to_file(&self) -> Result<WorldFile> {
        let mut file = self.document.to_file()?;
        file.setup.random = self.random.clone();
        file.setup.view.camera = self.camera;
        Ok(file)
    }
}

impl Tab {
    pub(super) fn new(file: WorldFile, home: Option<SaveTarget>, wake: &Waker) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let random = file.setup.random.clone();
        let camera = file.setup.view.camera;
        let document = Document::new(file, wake.clone());
        Self {
            id: TabId(NEXT_ID.fetch_add(1, Relaxed)),
            saved: Some(document.version()),
            first_rule: document.world().rule(),
            document,
            home,
            rule_folders: Vec::new(),
            rule_watch: None,
            source: None,
            partial_save: None,
            is_example: false,
            number: None,
            waiting: VecDeque::new(),
            random,
            camera,
            review: None,
        }
    }

    pub(super) fn example(model: ModelKind, wake: &Waker) -> Self {
        Self { is_example: true, ..Self::new(example_file(model), None, wake) }
    }

    pub fn model(&self) -> ModelKind {
        self.document.world().kind()
    }

    pub fn home(&self) -> Option<&SaveTarget> {
        self.home.as_ref()
    }

    /// For a rule that is typed or pasted here.
    pub fn rule_finder(&self) -> RuleFinder {
        let file = self.home.as_ref().map(|home| &home.path).or(self.source.as_ref());
        let finder = RuleFinder { folders: self.rule_folders.clone(), ..RuleFinder::default() };
        finder.beside(file.map(PathBuf::as_path)).knowing(self.document.world().rule())
    }

    pub fn name(&self) -> Message {
        let own = self
            .home
            .as_ref()
            .map(|home| &home.path)
            .or(self.source.as_ref())
            .map(|path| file_name(path));
        match own.or_else(|| self.document.about().name.as_deref().map(|name| excerpt(name, 80))) {
            Some(name) => Message::verbatim(name),
            None if self.is_untouched_example() && self.model() == ModelKind::Life => {
                msg!("tab-life-example")
            }
            None if self.is_untouched_example() => msg!("tab-ecosystem-example"),
            None => self
                .number
                .filter(|&number| number > 1)
                .map_or(msg!("tab-untitled"), |number| msg!("tab-untitled-numbered", number)),
        }
    }

    pub(super) fn is_untitled(&self) -> bool {
        self.home.is_none()
            && self.source.is_none()
            && self.document.about().name.is_none()
            && !self.is_untouched_example()
    }

    /// An edit that is still being made counts too.
    pub fn has_unsaved_work(&self) -> bool {
        self.saved != Some(self.document.version()) || !self.document.is_settled()
    }

    pub fn is_untouched_example(&self) -> bool {
        self.is_example && self.home.is_none() && !self.has_unsaved_work()
    }

    /// Whether another world may take this tab's place, with nothing lost, not even a redo.
    pub(super) fn is_spare(&self) -> bool {
        self.is_untouched_example()
            && self.waiting.is_empty()
            && self.document.next_step(Direction::Redo).is_none()
    }

    /// Whether all that was asked of it has been done.
    pub fn is_settled(&self) -> bool {
        self.waiting.is_empty() && self.document.is_settled()
    }

    /// What the canvas shows.
    pub fn shown_world(&self) -> &World {
        self.review
            .as_ref()
            .and_then(Review::difference)
            .map_or(self.document.world(), |difference| &difference.board)
    }

    pub(super) fn snapshot(&self) -> TabSnapshot {
        TabSnapshot {
            document: self.document.snapshot(),
            random: self.random.clone(),
            camera: self.camera,
        }
    }

    /// They were asked for on the strength of something that has not come about.
    pub(super) fn drop_waiting_edits(&mut self) {
        self.waiting.retain(|request| matches!(request, Request::Save(_) | Request::ShowCase(_)));
    }

    /// What to call files that come of this tab.
    pub(super) fn stem(&self) -> String {
        let name = self.home.as_ref().map(|home| {
            if home.path.extension() == Some("gz".as_ref()) {
                home.path.with_extension("")
            } else {
                home.path.clone()
            }
        });
        name.as_deref()
            .and_then(Path::file_stem)
            .map_or("board".into(), |stem| stem.to_string_lossy().into_owned())
    }
}
