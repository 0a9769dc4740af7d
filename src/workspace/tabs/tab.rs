//! One open document, with the file that it belongs to and the requests that wait for it.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::practising::Practising;
use super::request::Request;
use super::review::Review;
use super::rule_watch::{RuleFileSearch, RuleSource, RuleWatch};
use crate::compare::Variation;
use crate::course::Gradebook;
use crate::document::{Document, Operation, Snapshot, UndoDirection, UndoStepName};
use crate::ecosystem::SpeciesTable;
use crate::error::Result;
use crate::formats::{
    CameraPlace, Loss, RandomSettings, RuleFinder, SaveTarget, SpelledVariation, ViewerScript,
    WorldFile, read_text,
};
use crate::library::translate_species;
use crate::life::{Rule, RuleFile};
use crate::support::task::Waker;
use crate::support::text::excerpt;
use crate::words::{Language, Message, msg};
use crate::workspace::classes::OpenClass;
use crate::workspace::storage::{MAX_NAME_LENGTH, file_name};
use crate::world::{ModelKind, World};

/// Names a tab wherever it moves. No id is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

/// One version of one case of a tab, which is what background work is about.
#[derive(Clone, Copy, PartialEq)]
pub struct Subject(TabId, u64, usize);

impl Subject {
    pub fn of(tab: &Tab) -> Self {
        Self(tab.id, tab.document.version(), tab.document.current_case())
    }
}

/// Returns the built-in example of a model.
pub fn example_file(kind: ModelKind) -> WorldFile {
    let text = match kind {
        ModelKind::Life => include_str!("../../../assets/examples/life.txt"),
        ModelKind::Ecosystem => include_str!("../../../assets/examples/ecosystem.txt"),
    };
    let read = read_text("example", text).expect("the examples are tested");
    WorldFile::new(read.style.format, read.cases)
}

/// A save that left something out.
struct PartialSave {
    version: u64,
    losses: Vec<Loss>,
}

/// An open document, and all that the window remembers about it.
pub struct Tab {
    pub id: TabId,
    pub document: Document,
    /// A class, which is then all that the tab shows and saves. Its `document` is never used.
    pub class: Option<OpenClass>,
    /// The settings of random fills. A project keeps them, but changing them is no edit.
    pub random: RandomSettings,
    /// Where the board is looked at. A project keeps this too, and moving is no edit.
    pub camera: Option<CameraPlace>,
    /// The speed in turns a second, unless it is the usual one. A project keeps this as well.
    pub speed: Option<f64>,
    /// While this is set, the window shows it in place of the document.
    pub review: Option<Review>,
    /// The exercise that the document is an input of, if it came from an exercise's link.
    pub practising: Option<Practising>,
    save_target: Option<SaveTarget>,
    /// The file that the tab was opened from, which names a tab without a save target.
    pub(super) source: Option<PathBuf>,
    /// The rule that the tab was opened with.
    first_rule: Option<Rule>,
    /// The folders that `--rule-path` named.
    pub(super) rule_folders: Vec<PathBuf>,
    rule_watch: Option<RuleWatch>,
    /// The version that is on disk, or that the tab was opened with. Recovered work has none.
    saved_version: Option<u64>,
    /// The latest save, if it left something out.
    partial_save: Option<PartialSave>,
    /// The tab began as a built-in example, which nobody would miss.
    is_example: bool,
    /// The language that an example's species were last put into.
    example_language: Option<Language>,
    /// Tells an untitled tab from the other untitled tabs.
    pub(super) number: Option<usize>,
    /// The requests that have not been carried out yet.
    pub(super) queue: VecDeque<Request>,
}

/// All that a project file would hold of a tab at one moment.
#[derive(Clone)]
pub struct TabSnapshot {
    pub document: Snapshot,
    random: RandomSettings,
    camera: Option<CameraPlace>,
    speed: Option<f64>,
    comparison: Option<SpelledVariation>,
}

impl TabSnapshot {
    pub fn to_file(&self) -> Result<WorldFile> {
        let mut file = self.document.to_file()?;
        file.setup.random = self.random.clone();
        file.setup.view.camera = self.camera;
        file.setup.view.speed = self.speed;
        file.setup.view.comparison = self.comparison.clone();
        Ok(file)
    }
}

impl Tab {
    /// Makes a tab with an unused id. The document counts as saved, even without a `save_target`.
    pub fn new(file: WorldFile, save_target: Option<SaveTarget>, wake: &Waker) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let random = file.setup.random.clone();
        // A project says for itself how it was left.
        let script = Some(&file.style.about.script).filter(|_| !file.is_project);
        let camera = file.setup.view.camera.or(script.and_then(ViewerScript::camera));
        let speed = file.setup.view.speed.or(script.and_then(ViewerScript::speed));
        let variation = stored_variation(&file);
        let mut document = Document::new(file, wake.clone());
        document.compare(variation);
        Self {
            id: TabId(NEXT_ID.fetch_add(1, Relaxed)),
            saved_version: Some(document.version()),
            first_rule: document.world().rule(),
            document,
            class: None,
            random,
            camera,
            speed,
            review: None,
            practising: None,
            save_target,
            source: None,
            rule_folders: Vec::new(),
            rule_watch: None,
            partial_save: None,
            is_example: false,
            example_language: None,
            number: None,
            queue: VecDeque::new(),
        }
    }

    pub(super) fn example(kind: ModelKind, wake: &Waker) -> Self {
        Self { is_example: true, ..Self::new(example_file(kind), None, wake) }
    }

    /// Makes a tab called `name` that shows where a program went wrong on the input `file`.
    pub fn of_review(file: WorldFile, name: PathBuf, review: Review, wake: &Waker) -> Self {
        Self { source: Some(name), review: Some(review), ..Self::new(file, None, wake) }
    }

    /// Makes a tab for a class, which counts as saved.
    pub fn of_class(book: Gradebook, save_target: Option<SaveTarget>, wake: &Waker) -> Self {
        let source = Some(book.title.clone().into());
        let class = OpenClass::new(book);
        let unused = Self::new(example_file(ModelKind::Life), save_target, wake);
        Self { saved_version: Some(class.version()), class: Some(class), source, ..unused }
    }

    /// Returns a number that changes with every edit, and comes back when the edit is undone.
    pub fn version(&self) -> u64 {
        self.class.as_ref().map_or_else(|| self.document.version(), OpenClass::version)
    }

    /// Names the step that Undo or Redo would take.
    pub fn next_step_name(&self, direction: UndoDirection) -> Option<Message> {
        match &self.class {
            Some(class) => class.next_step_name(direction),
            None => self.document.next_step_name(direction).map(UndoStepName::message),
        }
    }

    pub fn model_kind(&self) -> ModelKind {
        self.document.world().kind()
    }

    /// Returns the file that Save writes to.
    pub fn save_target(&self) -> Option<&SaveTarget> {
        self.save_target.as_ref()
    }

    /// Returns the path that Save writes to.
    pub fn path(&self) -> Option<&Path> {
        Some(&self.save_target.as_ref()?.path)
    }

    fn path_or_source(&self) -> Option<&Path> {
        self.path().or(self.source.as_deref())
    }

    /// Returns the title of the tab.
    pub fn name(&self) -> Message {
        if let Some(path) = self.path_or_source() {
            return Message::verbatim(file_name(path));
        }
        if let Some(practising) = &self.practising {
            return msg!("practice-tab", number = practising.index() + 1);
        }
        if let Some(name) = &self.document.about().name {
            return Message::verbatim(excerpt(name, MAX_NAME_LENGTH));
        }
        if self.is_untouched_example() {
            return match self.model_kind() {
                ModelKind::Life => msg!("tab-life-example"),
                ModelKind::Ecosystem => msg!("tab-ecosystem-example"),
            };
        }
        match self.number {
            Some(number @ 2..) => msg!("tab-untitled-numbered", number),
            _ => msg!("tab-untitled"),
        }
    }

    pub(super) fn is_untitled(&self) -> bool {
        self.path_or_source().is_none()
            && self.practising.is_none()
            && self.document.about().name.is_none()
            && !self.is_untouched_example()
    }

    /// Returns the name, without an extension, to propose for files made from this tab.
    pub fn file_stem(&self) -> String {
        let own = if self.class.is_some() { self.path_or_source() } else { self.path() };
        let mut path = own.map(Path::to_owned).unwrap_or_default();
        if path.extension() == Some("gz".as_ref()) {
            path.set_extension("");
        }
        path.file_stem().map_or("board".into(), |stem| stem.to_string_lossy().into_owned())
    }

    /// Returns the world that the canvas shows: the review's board, or else the document's.
    pub fn shown_world(&self) -> &World {
        match self.review.as_ref().and_then(Review::difference) {
            Some(difference) => &difference.board,
            None => self.document.world(),
        }
    }

    pub fn snapshot(&self) -> TabSnapshot {
        let document = self.document.snapshot();
        let comparison = self.document.comparing().map(|comparing| comparing.variation.spelled());
        let random = self.random.clone();
        TabSnapshot { document, random, camera: self.camera, speed: self.speed, comparison }
    }

    pub fn saved_version(&self) -> Option<u64> {
        self.saved_version
    }

    /// Whether closing the tab would lose anything. An edit that is still being made counts too.
    pub fn has_unsaved_work(&self) -> bool {
        self.saved_version != Some(self.version()) || !self.document.has_final_content()
    }

    /// Records that no file holds any version of the document, as for recovered work.
    pub fn mark_unsaved(&mut self) {
        self.saved_version = None;
    }

    /// Records that a version was written to `target`. Any loss keeps the tab unsaved, and so keeps
    /// its recovery file.
    pub fn record_save(&mut self, target: SaveTarget, version: u64, losses: Vec<Loss>) {
        self.save_target = Some(target);
        if losses.is_empty() {
            self.saved_version = Some(version);
            self.partial_save = None;
        } else {
            self.saved_version = None;
            self.partial_save = Some(PartialSave { version, losses });
        }
    }

    /// Lists what the user agreed to leave out of the latest save.
    pub fn accepted_losses(&self) -> &[Loss] {
        self.partial_save.as_ref().map_or(&[], |save| &save.losses)
    }

    /// Lists what the latest save left out, if the document has not changed since.
    pub fn left_out_of_last_save(&self) -> Option<Vec<Loss>> {
        let save = self.partial_save.as_ref()?;
        (save.version == self.document.version()).then(|| save.losses.clone())
    }

    /// Sets whether the tab counts as an example, which a file may replace while it is untouched.
    pub fn set_is_example(&mut self, is_example: bool) {
        self.is_example = is_example;
    }

    pub fn is_untouched_example(&self) -> bool {
        self.is_example && self.save_target.is_none() && !self.has_unsaved_work()
    }

    /// Puts the species of an example that nobody has touched into `language`.
    pub(super) fn translate_example(&mut self, language: Language, wake: &Waker) -> Result<()> {
        if !self.is_spare() || self.example_language.replace(language) == Some(language) {
            return Ok(());
        }
        let mut file = self.snapshot().to_file()?;
        if translate_species(&mut file, language)? {
            file.setup.species = SpeciesTable::default();
            let variation = self.document.comparing().map(|comparing| comparing.variation);
            self.document = Document::new(file, wake.clone());
            self.document.compare(variation);
            self.saved_version = Some(self.document.version());
        }
        Ok(())
    }

    /// Whether another world may take this tab's place with nothing lost, not even a redo.
    pub(super) fn is_spare(&self) -> bool {
        self.is_untouched_example()
            && self.queue.is_empty()
            && self.document.next_step_name(UndoDirection::Redo).is_none()
    }

    /// Whether the first turn is on show, or on its way there.
    pub fn is_at_start(&self) -> bool {
        self.document.target_turn() <= self.document.timeline(|run| run.start())
    }

    /// Whether every request has been carried out to its end.
    pub fn is_settled(&self) -> bool {
        self.queue.is_empty() && self.document.has_final_content()
    }

    /// Whether an edit is being made, or requests wait for nothing but a replay.
    pub fn is_editing(&self) -> bool {
        !self.document.has_final_content() || !self.document.is_ready() && !self.queue.is_empty()
    }

    /// Queues a request. Any request but a check leads back from a review to the document.
    pub fn enqueue(&mut self, request: Request) {
        if !matches!(request, Request::Check(..)) {
            self.review = None;
        }
        self.queue.push_back(request);
    }

    /// Takes the first queued request, unless it must wait for the document or for a running save.
    pub fn next_request(&mut self, is_saving: bool) -> Option<Request> {
        self.queue.pop_front_if(|request| match request {
            // Two saves at once could land in either order.
            Request::Save(_) if is_saving => false,
            _ if request.needs_the_board_on_show() => self.document.is_ready(),
            _ => self.document.has_final_content(),
        })
    }

    /// Takes in the work of the document's worker thread.
    pub fn poll(&mut self) -> Result<()> {
        self.document.poll().inspect_err(|_| self.drop_queued_edits())
    }

    /// Cancels the slow edit or the jump that is under way.
    pub fn interrupt(&mut self) {
        self.drop_queued_edits();
        self.document.pause();
    }

    /// Drops the requests that counted on work which has failed or was cancelled.
    fn drop_queued_edits(&mut self) {
        self.queue.retain(|request| matches!(request, Request::Save(_) | Request::ShowCase(_)));
    }

    /// Returns the finder for the rules that this tab has, or that lie beside its file.
    pub(in crate::workspace) fn rule_finder(&self) -> RuleFinder {
        let finder = RuleFinder { folders: self.rule_folders.clone(), ..RuleFinder::default() };
        finder.beside(self.path_or_source()).with_rules_in_use(self.document.world().rule())
    }

    /// Tells where the table of the rule on show comes from. Only a rule of a `.rule` file has a
    /// source, and only once the folders have been searched.
    pub fn rule_source(&self) -> Option<RuleSource<'_>> {
        self.watch_of_shown_rule().map(RuleWatch::source)
    }

    /// Returns a file with the name of the rule on show but another table, and the request that
    /// switches to that table.
    pub fn other_rule_file(&self) -> Option<(&Path, Request)> {
        let watch = self.watch_of_shown_rule()?;
        let (path, new) = watch.differing_file()?;
        Some((path, replace_rule(watch.rule, new)))
    }

    fn watch_of_shown_rule(&self) -> Option<&RuleWatch> {
        let rule = self.document.world().rule()?;
        self.rule_watch.as_ref().filter(|watch| watch.has_searched() && watch.rule == rule)
    }

    /// If the file of the rule in use has been edited, queues the request that applies the new
    /// table, and returns the file's path.
    pub(super) fn poll_rule_file(&mut self, wake: &Waker) -> Result<Option<PathBuf>> {
        if !self.queue.is_empty() || !self.document.is_ready() {
            return Ok(None);
        }
        self.watch_shown_rule(wake);
        let Some(watch) = &mut self.rule_watch else { return Ok(None) };
        let Some(change) = watch.poll(wake).transpose() else { return Ok(None) };
        if !self.document.has_rule(watch.rule) {
            return Ok(None);
        }
        let (path, new) = change?;
        self.queue.push_back(replace_rule(watch.rule, new));
        Ok(Some(path))
    }

    /// Points the watch at the rule on show. The old watch goes on while a rule without a file is
    /// on show, because earlier turns may still use the watched rule.
    fn watch_shown_rule(&mut self, wake: &Waker) {
        let Some(rule) = self.document.world().rule() else { return };
        let Some(name) = rule.file().map(RuleFile::name) else { return };
        let is_first_rule = self.first_rule.and_then(Rule::file).map(RuleFile::name) == Some(name);
        let opened = self.source.clone().filter(|path| is_first_rule && is_rule_file(path));
        let search = RuleFileSearch { name, folders: self.rule_finder().folders, opened };
        match &mut self.rule_watch {
            Some(watch) if watch.search == search => watch.rule = rule,
            _ => self.rule_watch = Some(RuleWatch::new(search, rule, wake)),
        }
    }
}

/// Returns what a project was compared with. Like the camera, that is no part of the user's work,
/// so a variation that no longer suits is left out, and no rule file is searched for.
fn stored_variation(file: &WorldFile) -> Option<Variation> {
    let spelled = file.setup.view.comparison.as_ref()?;
    let start = &file.cases.get(file.setup.view.case)?.world;
    let finder = RuleFinder { is_built_in_only: true, ..RuleFinder::default() };
    let read = Variation::read(spelled, start, &finder.with_rules_in_use(start.rule()));
    read.inspect_err(|error| log::warn!("the stored comparison is left out: {error}")).ok()
}

fn is_rule_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rule"))
}

fn replace_rule(old: Rule, new: Rule) -> Request {
    Request::Operate(UndoStepName::RuleFile, Operation::ReplaceRule { old, new })
}
