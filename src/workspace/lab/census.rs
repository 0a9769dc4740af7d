//! Keeps the census of the world on show up to date.

use std::time::Duration;

use crate::document::Document;
use crate::error::Result;
use crate::experiment::{DEFAULT_TURNS, Effort, Fate, Regions, census};
use crate::geometry::Rect;
use crate::life::Life;
use crate::support::clock::Instant;
use crate::support::task::{Task, Waker};
use crate::words::Message;
use crate::workspace::tabs::{Subject, Tab};
use crate::world::{MAX_TURN, Model};

/// The time after which a quick census is given up.
const QUICK_TIME_LIMIT: Duration = Duration::from_secs(5);

/// How far the census of the world on show has come.
#[derive(Default)]
pub enum CensusStatus {
    #[default]
    None,
    Working(Task<CensusResult>),
    Known(CensusResult),
    Refused(Message),
}

/// What a census finds, which depends on the model.
pub enum CensusResult {
    Objects(Fate),
    Regions(Regions),
}

/// The region that is outlined on the board.
pub struct OutlinedRegion {
    /// Its index in the list of regions.
    pub rank: usize,
    /// A world in which just its cells are alive.
    pub cells: Life,
    pub bounds: Rect,
}

/// How hard a census tries, in rising order.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum CensusDepth {
    #[default]
    NotTried,
    /// Nobody has asked for the census, so it has little effort and little time.
    Quick,
    Full,
}

/// The census of one version of one case.
#[derive(Default)]
pub struct CensusTask {
    subject: Option<Subject>,
    /// The depth of the latest census of this subject.
    depth: CensusDepth,
    /// When a quick census is given up.
    deadline: Option<Instant>,
    status: CensusStatus,
    outlined: Option<OutlinedRegion>,
}

impl CensusTask {
    pub fn status(&self) -> &CensusStatus {
        &self.status
    }

    pub fn outlined(&self) -> Option<&OutlinedRegion> {
        self.outlined.as_ref()
    }

    /// Outlines the region with that index, or none.
    pub fn outline(&mut self, rank: Option<usize>) -> Result<()> {
        self.outlined = None;
        if let CensusStatus::Known(CensusResult::Regions(regions)) = &self.status
            && let Some(rank) = rank
            && let Some(region) = regions.list.get(rank)
        {
            let cells = Life::bounded(regions.cells_of(region)?);
            let bounds = cells.bounds().unwrap_or_default();
            self.outlined = Some(OutlinedRegion { rank, cells, bounds });
        }
        Ok(())
    }

    /// Starts or ends the census of `tab`, and returns the time until its deadline.
    ///
    /// Unasked, only a world on the plane that has been run gets a quick census. Within edges, the
    /// timeline tells the outcome.
    pub fn poll(&mut self, tab: &Tab, is_asked: bool, wake: &Waker) -> Option<Duration> {
        let document = &tab.document;
        let subject = Some(Subject::of(tab));
        let is_abandoned = !is_asked && self.depth == CensusDepth::Full && self.is_working();
        if self.subject != subject || is_abandoned {
            *self = Self { subject, ..Self::default() };
        }
        if let CensusStatus::Working(task) = &self.status {
            match task.take_result() {
                Some(Ok(result)) => self.status = CensusStatus::Known(result),
                Some(Err(error)) => self.status = CensusStatus::Refused(error.message()),
                None => {}
            }
        }
        let is_final = matches!(
            self.status,
            CensusStatus::Known(CensusResult::Objects(Fate::Settles(_) | Fate::Grows(_)))
        );
        let depth = if is_asked { CensusDepth::Full } else { CensusDepth::Quick };
        let can_improve = !is_final && self.depth < depth;
        if can_improve && document.has_final_content() && (is_asked || has_run_on_plane(document)) {
            self.start(document, depth, wake);
        }
        if !self.is_working() {
            return None;
        }
        let time_left = self.deadline?.checked_duration_since(Instant::now());
        if time_left.is_none() {
            self.status = CensusStatus::None;
        }
        time_left
    }

    fn is_working(&self) -> bool {
        matches!(self.status, CensusStatus::Working(_))
    }

    /// Starts a census of the world just after the document's last edit, in place of any earlier
    /// census. A quick census also gets a deadline.
    fn start(&mut self, document: &Document, depth: CensusDepth, wake: &Waker) {
        let is_quick = depth == CensusDepth::Quick;
        let effort = if is_quick { Effort::GLANCE } else { Effort::FULL };
        let replay = document.timeline(|run| run.replay_towards(run.last_edit()));
        self.status = CensusStatus::Working(Task::spawn(wake.clone(), move |progress| {
            let world = replay.after_last_edit(progress)?;
            Ok(match world.model() {
                Model::Life(_) => {
                    CensusResult::Objects(census(&world, DEFAULT_TURNS, effort, progress)?)
                }
                Model::Ecosystem(cells) => {
                    CensusResult::Regions(Regions::of(cells, world.turn(), MAX_TURN, progress)?)
                }
            })
        }));
        self.depth = depth;
        self.deadline = is_quick.then(|| Instant::now() + QUICK_TIME_LIMIT);
    }
}

fn has_run_on_plane(document: &Document) -> bool {
    document.world().is_on_plane() && document.timeline(|run| run.end() > run.last_edit())
}
