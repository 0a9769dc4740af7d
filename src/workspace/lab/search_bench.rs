//! The searches of the lab's own page, with the cells that are pinned for them.

use rustc_hash::FxHashMap;

use super::named_file;
use super::search_run::{MarkedCells, SearchRun};
use crate::geometry::Pos;
use crate::search::{Search, SearchResult};
use crate::support::task::Waker;
use crate::words::{Language, Message, msg};
use crate::workspace::prompts::Prompts;
use crate::workspace::tabs::{Tab, TabId, Tabs};

/// What the page looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sought {
    Still,
    #[default]
    Oscillator,
    Spaceship,
    Ancestor,
}

/// What a cell must be in an object's first phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pin {
    #[default]
    Alive,
    Dead,
    Free,
}

/// What can be asked of the [`SearchBench`].
pub enum BenchRequest {
    Seek(Sought),
    /// Chooses what a click in the selection does.
    SetBrush(Pin),
    /// Gives these cells of the tab on show the brush's pin.
    Pin(Vec<Pos>),
    /// Leaves every cell of the tab on show free.
    FreeAll,
    /// A find opens in a tab, which is named in that language.
    Start(Box<Search>, Language),
    Stop,
}

/// The pins of one tab. They are no part of its document.
#[derive(Default)]
struct Pins {
    chosen: FxHashMap<Pos, Pin>,
    /// Until all cells are freed, a live cell counts as pinned alive.
    ignores_live_cells: bool,
}

#[derive(Default)]
pub struct SearchBench {
    pub sought: Sought,
    pub brush: Pin,
    /// How the latest search has ended.
    pub report: Option<Message>,
    pins: FxHashMap<TabId, Pins>,
    run: Option<(SearchRun, Language)>,
}

impl SearchBench {
    pub fn run(&self) -> Option<&SearchRun> {
        self.run.as_ref().map(|(run, _)| run)
    }

    pub fn pin_at(&self, tab: &Tab, at: Pos) -> Pin {
        let pins = self.pins.get(&tab.id);
        let follows_board = !pins.is_some_and(|pins| pins.ignores_live_cells);
        match pins.and_then(|pins| pins.chosen.get(&at)) {
            Some(&pin) => pin,
            None if follows_board && tab.document.world().is_alive(at.x, at.y) => Pin::Alive,
            None => Pin::Free,
        }
    }

    pub(super) fn request(&mut self, request: BenchRequest, tab: &Tab, wake: &Waker) {
        match request {
            BenchRequest::Seek(sought) => self.sought = sought,
            BenchRequest::SetBrush(brush) => self.brush = brush,
            BenchRequest::Pin(cells) => {
                let chosen = &mut self.pins.entry(tab.id).or_default().chosen;
                chosen.extend(cells.into_iter().map(|at| (at, self.brush)));
            }
            BenchRequest::FreeAll => {
                self.pins.insert(tab.id, Pins { ignores_live_cells: true, ..Pins::default() });
            }
            BenchRequest::Start(search, language) => {
                self.report = None;
                self.run = Some((SearchRun::start(*search, tab, wake), language));
            }
            BenchRequest::Stop => self.report = self.run.take().map(|_| msg!("search-stopped")),
        }
    }

    /// Opens the find of a search that has ended, or returns any cells that it has found impossible.
    pub(super) fn poll(&mut self, tabs: &mut Tabs, prompts: &mut Prompts) -> Option<MarkedCells> {
        self.pins.retain(|&id, _| tabs.find(id).is_some());
        let result = self.run()?.take_result()?;
        let (run, language) = self.run.take()?;
        let result = result.map_err(|error| self.report = Some(error.message())).ok()?;
        let report = run.search.describe(&result);
        if let SearchResult::Found(world) = &result {
            let name = language.sentence(run.search.goal.name());
            let note = language.sentence(msg!("search-note", seed = run.search.seed.to_string()));
            tabs.open_world(named_file(world.clone(), name, note), prompts);
        }
        self.report = Some(report);
        run.marked_cells(&result)
    }
}
