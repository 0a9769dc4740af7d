//! Finds a board before a tab's start, and makes it the new start.

use super::search_run::{MarkedCells, SearchRun};
use crate::document::{Operation, UndoStepName};
use crate::error::Result;
use crate::search::{
    AncestorSearch, DEFAULT_TIME_LIMIT, Goal, MAX_NUMBER, MAX_TIME_LIMIT, Proof, Search,
    SearchResult,
};
use crate::support::task::Waker;
use crate::words::{Message, msg};
use crate::workspace::prompts::{Notice, Offer, Prompts};
use crate::workspace::tabs::{Request, Subject, Tab, Tabs, Travel};

/// The search for an earlier start that is under way, if there is one.
#[derive(Default)]
pub struct GoingBack {
    run: Option<SearchRun>,
}

/// The notice for a step back from the first turn.
pub fn offer_of_a_parent() -> Notice {
    let offer = Offer::request(msg!("do-find-parent"), Request::FindStart(None));
    Notice::news(msg!("obstacle-first-turn")).offering(Some(offer))
}

impl GoingBack {
    /// Starts a search that goes on from an earlier one, or else a first search before the start.
    pub fn start(&mut self, again: Option<Box<Search>>, tab: &Tab, wake: &Waker) -> Result<()> {
        let search = match again {
            Some(search) => *search,
            None => {
                let start = tab.document.timeline(|run| run.edit_log().first_world())?;
                let goal = Goal::Ancestor(AncestorSearch::parent_of(start));
                Search { goal, seed: 0, time_limit: DEFAULT_TIME_LIMIT }
            }
        };
        self.run = Some(SearchRun::start(search, tab, wake));
        Ok(())
    }

    /// Names the search under way, with the time that it has taken.
    pub fn activity(&self) -> Option<Message> {
        Some(msg!("search-going-back", seconds = self.run.as_ref()?.elapsed().as_secs()))
    }

    pub fn stop(&mut self, prompts: &mut Prompts) {
        if self.run.take().is_some() {
            prompts.tell(Notice::news(msg!("search-stopped")));
        }
    }

    /// Acts on a search that has ended, and returns any cells that it has found impossible. A
    /// search ends when its board is edited or hidden, so it never replaces newer work.
    pub fn poll(
        &mut self,
        tabs: &mut Tabs,
        prompts: &mut Prompts,
        wake: &Waker,
    ) -> Option<MarkedCells> {
        let tab = tabs.current_mut();
        if self.run.take_if(|run| run.subject != Subject::of(tab)).is_some() {
            prompts.tell_if_silent(Notice::news(msg!("search-board-changed")));
        }
        let result = self.run.as_ref().filter(|_| tab.is_settled())?.take_result()?;
        let run = self.run.take()?;
        let result = result.map_err(|error| prompts.tell(Notice::problem(error))).ok()?;
        let words = run.search.describe(&result);
        let next = follow_up(&run.search, &result);
        // A still life is its own parent, but showing that would seem to do nothing.
        if is_unchanged(&run.search, &result) {
            self.run = next.map(|(_, search)| SearchRun::start(search, tab, wake));
            return None;
        }
        let offer = next.map(|(label, search)| {
            Offer::request(label, Request::FindStart(Some(Box::new(search))))
        });
        if let SearchResult::Found(world) = &result {
            tab.enqueue(Request::Travel(Travel::Pause));
            tab.enqueue(Request::Operate(
                UndoStepName::EarlierStart,
                Operation::StartFrom(world.clone()),
            ));
            prompts.tell(Notice::success(words).offering(offer));
        } else {
            prompts.tell(Notice::news(words).offering(offer));
        }
        run.marked_cells(&result)
    }
}

/// Whether the find is the very board that the search went back from.
fn is_unchanged(search: &Search, result: &SearchResult) -> bool {
    matches!((&search.goal, result), (Goal::Ancestor(goal), SearchResult::Found(world)) if world.model() == goal.world.model())
}

/// Returns the search that someone who got this `result` may want next, and its button's label.
fn follow_up(search: &Search, result: &SearchResult) -> Option<(Message, Search)> {
    let mut next = search.clone();
    let Goal::Ancestor(goal) = &mut next.goal else { return None };
    let label = match result {
        SearchResult::Found(world) => {
            goal.known.push(world.clone());
            next.seed += 1;
            msg!("search-another")
        }
        SearchResult::None(Proof::Margin(margin)) => {
            goal.margin = Some((2 * margin).min(MAX_NUMBER));
            msg!("search-wider")
        }
        SearchResult::Unknown => {
            next.time_limit = next.time_limit.saturating_mul(10).min(MAX_TIME_LIMIT);
            msg!("search-longer")
        }
        SearchResult::None(Proof::Exhausted | Proof::Cells(_)) => return None,
    };
    Some((label, next))
}
