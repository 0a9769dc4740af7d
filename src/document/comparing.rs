//! Shows a twin beside the case on show. None of it changes the content.

use super::link::WorkerOrder;
use super::twin_track::TwinTrack;
use super::{Activity, Document};
use crate::compare::{Comparison, FirstDifference, Variation};
use crate::error::Result;
use crate::support::task::Task;
use crate::timeline::{DEFAULT_HORIZON, PlotSample, Timeline};
use crate::words::Message;

/// The search for the first turn at which the two boards differ, which runs ahead of the frames.
pub enum DifferenceSearch {
    Working(Task<FirstDifference>),
    Done(FirstDifference),
    /// The variation does not suit this case.
    Refused(Message),
}

/// A comparison on show.
pub struct Comparing {
    pub variation: Variation,
    pub search: DifferenceSearch,
    /// The version of the content and the case that the search is about.
    subject: (u64, usize),
}

impl Document {
    pub fn comparing(&self) -> Option<&Comparing> {
        self.comparing.as_ref()
    }

    /// The case on show with what it is compared with, if anything.
    pub fn comparison(&self) -> Option<Comparison> {
        let variation = self.comparing.as_ref()?.variation;
        Some(Comparison { edit_log: self.shown_case().edit_log.clone(), variation })
    }

    /// Passes `read` the number of differences at the turns that have been shown.
    pub fn difference_counts<T>(&self, read: impl FnOnce(&[PlotSample]) -> T) -> Option<T> {
        self.worker.lock().twin_track().map(|track| read(track.counts()))
    }

    /// Shows the twin with this `variation`, or none. No slow operation may be under way.
    pub fn compare(&mut self, variation: Option<Variation>) {
        if variation == self.comparing.as_ref().map(|comparing| comparing.variation) {
            return;
        }
        let resume =
            if let Activity::Playing { until } = self.activity { Some(until) } else { None };
        let turn = self.resting_turn();
        self.comparing = variation.map(|variation| self.search(variation, DEFAULT_HORIZON));
        let track = self.comparison().map(TwinTrack::new);
        let mut state = self.worker.lock();
        state.cancel();
        state.twin = track;
        state.timeline.cut_at_own_end();
        drop(state);
        self.frame.twin = None;
        let end = self.timeline(Timeline::end);
        let turn = if variation.is_some() { turn } else { turn.min(end) };
        match resume {
            Some(until) if turn == self.world().turn() => self.play(until),
            _ => {
                self.activity = Activity::Restoring { turn };
                self.worker.order(Some(WorkerOrder::Restore(turn)));
            }
        }
    }

    /// Starts a search through `turns` turns of the case on show.
    fn search(&self, variation: Variation, turns: u64) -> Comparing {
        let comparison = Comparison { edit_log: self.shown_case().edit_log.clone(), variation };
        let task = Task::spawn(self.wake.clone(), move |progress| {
            comparison.first_difference(turns, progress)
        });
        Comparing {
            variation,
            search: DifferenceSearch::Working(task),
            subject: (self.version(), self.case),
        }
    }

    /// Takes in the search's result. It searches again after an edit, and once the frames show a
    /// difference further on than it has looked.
    pub(super) fn poll_search(&mut self) {
        let Some(Comparing { variation, ref search, subject }) = self.comparing else { return };
        let turn = self.world().turn();
        let shows_a_difference = self.frame.twin.as_ref().is_some_and(|twin| twin.count > 0);
        let found = match search {
            _ if subject != (self.version(), self.case) => {
                return self.comparing = Some(self.search(variation, DEFAULT_HORIZON));
            }
            &DifferenceSearch::Done(FirstDifference::NotUpTo(last))
                if shows_a_difference && turn > last =>
            {
                return self.comparing = Some(self.search(variation, turn));
            }
            DifferenceSearch::Working(task) => task.take_result(),
            DifferenceSearch::Done(_) | DifferenceSearch::Refused(_) => None,
        };
        if let Some(found) = found {
            self.comparing = Some(Comparing { variation, search: concluded(found), subject });
        }
    }
}

fn concluded(found: Result<FirstDifference>) -> DifferenceSearch {
    match found {
        Ok(first) => DifferenceSearch::Done(first),
        Err(refusal) => DifferenceSearch::Refused(refusal.message()),
    }
}
