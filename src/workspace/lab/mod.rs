//! Experiments in the background: the census of the world on show, a soup search, a sweep, and the
//! searches for earlier boards and for objects.

mod census;
mod going_back;
mod run;
mod search_bench;
mod search_run;

use std::time::Duration;

pub use census::{CensusResult, CensusStatus};
use census::{CensusTask, OutlinedRegion};
use going_back::GoingBack;
pub use going_back::offer_of_a_parent;
pub use run::ExperimentRun;
use run::Publish;
use search_bench::SearchBench;
pub use search_bench::{BenchRequest, Pin, Sought};
use search_run::MarkedCells;

use super::files::{Files, PendingExport};
use super::prompts::{PathPurpose, Prompts};
use super::tabs::{Tab, Tabs};
use crate::error::Result;
use crate::experiment::{Fate, SoupFind, SoupSearch, SoupTotals, Summary, Sweep, SweepPart};
use crate::formats::{Case, Format, WorldFile};
use crate::geometry::Rect;
use crate::life::Life;
use crate::search::{Search, searchable};
use crate::support::progress::Progress;
use crate::support::task::Waker;
use crate::words::{Language, Message, msg};
use crate::world::{ModelKind, World};

/// The experiment that the lab's panel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabPage {
    Census,
    Soups,
    Sweep,
    Search,
}

/// What can be asked of the [`Lab`].
pub enum LabRequest {
    /// Shows a page, or closes the panel. Running experiments go on.
    Show(Option<LabPage>),
    /// Highlights the objects with that apgcode, or none.
    Highlight(Option<String>),
    /// Outlines the region with that index, or none.
    Outline(Option<usize>),
    SearchSoups(SoupSearch),
    StopSoups,
    /// Opens the soup in which an object was found.
    OpenSoup(SoupFind, Language),
    /// Opens the soup with that number, which did not settle.
    OpenUnsettled(u64, Language),
    Sweep(Sweep),
    StopSweep,
    /// Opens the first world of one combination of the sweep's settings.
    OpenRun {
        combination: u64,
        language: Language,
    },
    SaveTable,
    /// Saves the chart of the sweep's measure with that index.
    SaveChart(usize, Language),
    Bench(BenchRequest),
    /// Takes the marks off the cells that a search has found impossible.
    Unmark,
}

/// What a soup search has found so far.
#[derive(Default)]
pub struct Finds {
    /// The totals of the search, in words.
    pub tally: Option<Message>,
    /// The kinds of object, the commonest first.
    pub finds: Vec<SoupFind>,
    /// The numbers of the first soups that did not settle.
    pub unsettled: Vec<u64>,
}

/// The experiments of one window, and what its panel shows of them.
pub struct Lab {
    page: Option<LabPage>,
    highlighted: Option<String>,
    soups: Option<ExperimentRun<SoupSearch, Finds>>,
    sweep: Option<ExperimentRun<Sweep, Vec<Summary>>>,
    census: CensusTask,
    pub bench: SearchBench,
    pub(super) going_back: GoingBack,
    impossible: Option<MarkedCells>,
    wake: Waker,
}

impl Lab {
    pub(super) fn new(wake: &Waker) -> Self {
        Self {
            page: None,
            highlighted: None,
            soups: None,
            sweep: None,
            census: CensusTask::default(),
            bench: SearchBench::default(),
            going_back: GoingBack::default(),
            impossible: None,
            wake: wake.clone(),
        }
    }

    /// Returns the page on show, or nothing if the panel is closed.
    pub fn page(&self) -> Option<LabPage> {
        self.page
    }

    /// Returns the apgcode of the objects that are outlined on the board.
    pub fn highlighted(&self) -> Option<&str> {
        self.highlighted.as_deref()
    }

    /// Returns the latest soup search, whether or not it still runs.
    pub fn soups(&self) -> Option<&ExperimentRun<SoupSearch, Finds>> {
        self.soups.as_ref()
    }

    /// Returns the latest sweep, whether or not it still runs.
    pub fn sweep(&self) -> Option<&ExperimentRun<Sweep, Vec<Summary>>> {
        self.sweep.as_ref()
    }

    pub fn census_status(&self) -> &CensusStatus {
        self.census.status()
    }

    /// Returns the fate of the world on show, once it is known.
    pub fn fate(&self) -> Option<&Fate> {
        match self.census_status() {
            CensusStatus::Known(CensusResult::Objects(fate)) => Some(fate),
            _ => None,
        }
    }

    /// Returns the ecosystem's region that is outlined on the board.
    pub fn outlined(&self) -> Option<&OutlinedRegion> {
        self.census.outlined().filter(|_| self.page == Some(LabPage::Census))
    }

    /// Lists where the highlighted objects are at that turn.
    pub fn highlighted_areas(&self, turn: u64) -> impl Iterator<Item = Rect> {
        self.fate().and_then(Fate::remains).into_iter().flat_map(move |remains| {
            let objects = remains.objects.iter();
            let highlighted =
                objects.filter(|object| self.highlighted() == Some(&object.kind.apgcode));
            highlighted.filter_map(move |object| remains.bounds_at(object, turn))
        })
    }

    /// Returns the cells of the board on show that a search has found impossible.
    pub fn impossible_cells(&self, tab: &Tab) -> Option<&Life> {
        self.impossible.as_ref()?.on(tab)
    }

    /// Whether clicks in the selection pin its cells for a search.
    pub fn is_pinning(&self, tab: &Tab) -> bool {
        self.page == Some(LabPage::Search)
            && self.bench.sought != Sought::Ancestor
            && searchable(tab.document.world()).is_ok()
    }

    /// Looks for a board before the start of `tab`. It may be a search that is made `again`.
    pub(super) fn find_start(&mut self, again: Option<Box<Search>>, tab: &Tab) -> Result<()> {
        self.going_back.start(again, tab, &self.wake)
    }

    /// Acts on the searches that have ended, which may open a tab or queue a request.
    pub(super) fn finish_searches(&mut self, tabs: &mut Tabs, prompts: &mut Prompts) {
        let marked =
            [self.going_back.poll(tabs, prompts, &self.wake), self.bench.poll(tabs, prompts)];
        self.impossible = marked.into_iter().flatten().next().or(self.impossible.take());
    }

    /// Closes the panel, and keeps the highlight.
    pub(super) fn hide(&mut self) {
        self.page = None;
    }

    /// Takes in the experiments that have ended, and keeps the census of the `current` tab up to
    /// date. Returns the time until the census needs another call.
    pub(super) fn poll(&mut self, current: &Tab) -> Option<Duration> {
        if let Some(search) = &mut self.soups {
            search.poll();
        }
        if let Some(sweep) = &mut self.sweep {
            sweep.poll();
        }
        self.census.poll(current, self.page() == Some(LabPage::Census), &self.wake)
    }

    /// Carries out a request. One that needs a search or a sweep does nothing without it.
    pub(super) fn request(
        &mut self,
        request: LabRequest,
        tabs: &mut Tabs,
        files: &mut Files,
        prompts: &mut Prompts,
    ) -> Result<()> {
        match (request, self.soups(), self.sweep()) {
            (LabRequest::Show(page), ..) => {
                self.page = page;
                self.highlighted = None;
            }
            (LabRequest::Highlight(code), ..) => self.highlighted = code,
            (LabRequest::Bench(request), ..) => {
                self.bench.request(request, tabs.current(), &self.wake)
            }
            (LabRequest::Unmark, ..) => self.impossible = None,
            (LabRequest::Outline(rank), ..) => self.census.outline(rank)?,
            (LabRequest::SearchSoups(plan), ..) => {
                self.soups = Some(ExperimentRun::start(plan, &self.wake, run_search));
            }
            (LabRequest::Sweep(plan), ..) => {
                self.sweep = Some(ExperimentRun::start(plan, &self.wake, run_sweep));
            }
            (LabRequest::StopSoups, Some(search), _) => search.stop(),
            (LabRequest::StopSweep, _, Some(sweep)) => sweep.stop(),
            (LabRequest::OpenSoup(find, language), Some(search), _) => {
                let name = msg!("soups-name", object = find.kind.title());
                tabs.open_world(soup_file(&search.plan, find.first_soup, name, language)?, prompts);
                self.highlighted = Some(find.kind.apgcode.clone());
            }
            (LabRequest::OpenUnsettled(soup, language), Some(search), _) => {
                let name = msg!("soups-numbered", number = soup + 1);
                tabs.open_world(soup_file(&search.plan, soup, name, language)?, prompts);
                self.highlighted = None;
            }
            (LabRequest::OpenRun { combination, language }, _, Some(sweep)) => {
                let plan = sweep.plan.clone();
                let probability = plan.probability(combination);
                files.open_generated(probability, move || sweep_file(&plan, combination, language));
            }
            (LabRequest::SaveTable, _, Some(sweep)) => {
                let export =
                    PendingExport::of_sweep(sweep.plan.clone(), sweep.with_results(Vec::clone));
                prompts.ask_for_path(PathPurpose::Export(Box::new(export)), tabs.current().path());
            }
            (LabRequest::SaveChart(measure, language), _, Some(sweep)) => {
                let chart =
                    sweep.with_results(|all| sweep.plan.chart(all, measure, language)).chart;
                let export = PendingExport::of_chart(chart, "sweep", Format::Svg, language);
                prompts.ask_for_path(PathPurpose::Export(Box::new(export)), tabs.current().path());
            }
            (LabRequest::StopSoups | LabRequest::OpenSoup(..), None, _)
            | (LabRequest::OpenUnsettled(..), None, _)
            | (LabRequest::StopSweep | LabRequest::OpenRun { .. }, _, None)
            | (LabRequest::SaveTable | LabRequest::SaveChart(..), _, None) => {}
        }
        Ok(())
    }
}

/// Runs a soup search, and publishes the totals so far after each batch of soups.
fn run_search(search: &SoupSearch, progress: &Progress, publish: Publish<Finds>) -> Result<()> {
    let mut totals = SoupTotals::default();
    search.run(progress, |batch| {
        totals.add(batch);
        let unsettled = totals.unsettled_soups.clone();
        let mut finds = Finds { tally: Some(totals.message()), finds: totals.finds(), unsettled };
        publish(&mut |shown| std::mem::swap(shown, &mut finds));
    })
}

fn run_sweep(sweep: &Sweep, progress: &Progress, publish: Publish<Vec<Summary>>) -> Result<()> {
    sweep.summaries(SweepPart::WHOLE, progress, |latest| {
        publish(&mut |all| Summary::merge(all, latest));
        Ok(())
    })
}

fn soup_file(
    search: &SoupSearch,
    soup: u64,
    name: Message,
    language: Language,
) -> Result<WorldFile> {
    let note = msg!("soups-note", number = soup + 1, seed = search.seed.to_string());
    Ok(named_file(search.soup(soup)?, language.sentence(name), language.sentence(note)))
}

fn sweep_file(sweep: &Sweep, combination: u64, language: Language) -> Result<WorldFile> {
    let (world, seed) = sweep.world(combination, 0)?;
    let note = language.sentence(msg!("sweep-note", seed = seed.to_string()));
    Ok(named_file(world, language.say(sweep.describe(combination)), note))
}

/// Wraps `world` in a file of one case, which is called `name` and has `note` as its comment.
fn named_file(world: World, name: String, note: String) -> WorldFile {
    let format = match world.kind() {
        ModelKind::Life => Format::Rle,
        ModelKind::Ecosystem => Format::Ecosystem,
    };
    let mut file = WorldFile::new(format, vec![Case::of(world)]);
    file.style.about.name = Some(name);
    file.style.about.comments = vec![note];
    file
}
