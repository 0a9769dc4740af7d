//! Keeps the census of the world on show up to date.

use std::time::Duration;

use crate::experiment::{DEFAULT_TURNS, Effort, Fate, census};
use crate::support::clock::Instant;
use crate::support::task::{Task, Waker};
use crate::words::Message;
use crate::workspace::tab::{Tab, TabId};

/// For a census that nobody has asked for.
const LONGEST_GLANCE: Duration = Duration::from_secs(5);

#[derive(Default)]
pub enum Forecast {
    #[default]
    None,
    Working(Task<Fate>),
    Known(Fate),
    Refused(Message),
}

#[derive(Default)]
pub struct CensusTask {
    /// The tab, the version of its content, and the case.
    subject: Option<(TabId, u64, usize)>,
    /// Whether the census of this subject has been asked for, or only glanced at; nothing before
    /// either.
    is_thorough: Option<bool>,
    deadline: Option<Instant>,
    forecast: Forecast,
}

impl CensusTask {
    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    /// Unasked, it looks at a world on the plane once that has been run. Within edges the timeline
    /// tells the outcome.
    pub fn poll(&mut self, tab: &Tab, is_asked: bool, wake: &Waker) -> Option<Duration> {
        let document = &tab.document;
        let subject = Some((tab.id, document.version(), document.current_case()));
        let is_abandoned = !is_asked
            && self.is_thorough == Some(true)
            && matches!(self.forecast, Forecast::Working(_));
        if self.subject != subject || is_abandoned {
            *self = Self { subject, ..Self::default() };
        }
        if let Forecast::Working(task) = &self.forecast
            && let Some(ended) = task.finished()
        {
            self.forecast =
                ended.map_or_else(|error| Forecast::Refused(error.message()), Forecast::Known);
        }
        let is_final = matches!(self.forecast, Forecast::Known(Fate::Settles(_) | Fate::Grows(_)));
        let has_run = || {
            document.world().is_on_plane() && document.timeline(|run| run.end() > run.last_edit())
        };
        if !is_final
            && self.is_thorough < Some(is_asked)
            && document.is_settled()
            && (is_asked || has_run())
        {
            let replay = document.timeline(|run| run.replay_towards(run.last_edit()));
            let effort = if is_asked { Effort::FULL } else { Effort::GLANCE };
            let work = move |progress: &_| {
                census(&replay.after_last_edit(progress)?, DEFAULT_TURNS, effort, progress)
            };
            self.forecast = Forecast::Working(Task::spawn(wake.clone(), work));
            self.is_thorough = Some(is_asked);
            self.deadline = (!is_asked).then(|| Instant::now() + LONGEST_GLANCE);
        }
        let deadline = self.deadline.filter(|_| matches!(self.forecast, Forecast::Working(_)))?;
        let left = deadline.checked_duration_since(Instant::now());
        if left.is_none() {
            self.forecast = Forecast::None;
        }
        left
    }
}
