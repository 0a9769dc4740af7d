//! What the worker does with an order: play at a pace, seek, or fill in the plot.
//!
//! The player never sleeps. A run is a [`Motion`], which says when it is due, and each tick takes it
//! one batch of turns further.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::link::{ChangeMarks, DisplayFrame, Link, Speed, WorkerOrder};
use super::twin_player::TwinPlayer;
use crate::ecosystem::Histogram;
use crate::error::Result;
use crate::life::Pacing;
use crate::render::MAX_AGE;
use crate::support::clock::Instant;
use crate::timeline::{Outcome, PlotSample, Replay};
use crate::world::{MAX_TURN, Model, ModelKind, Stepper, World};

/// A run is quick if its turns times its board's bytes come to no more. It is then gone through
/// again for the plot, unasked.
const QUICK_RUN: u128 = 1 << 25;
/// About how many times slower a run is beside a twin that is simulated a cell at a time.
const SLOW_TWIN_COST: u64 = 32;
/// The most turns at which differences are counted afterwards, and the most time for that.
const COUNTED_TURNS: u64 = 512;
const COUNTING_TIME: Duration = Duration::from_millis(100);
/// A board of fewer bytes is sampled for the plot whatever the time that takes.
const ALWAYS_SAMPLED_BYTES: usize = 1 << 14;
/// For a board of up to so many bytes, ages are worked out even between distant frames.
const ALWAYS_AGED_BYTES: usize = 1 << 16;
/// A board of more bytes is painted less often at full speed.
const SLOW_TO_PAINT_BYTES: usize = 1 << 17;
/// The least time between two paints.
const FRAME: Duration = Duration::from_millis(12);
/// A batch of turns should last about this long, so that the work between batches does not count.
const BATCH_TIME: Duration = Duration::from_millis(15);
/// A run that has fallen this far behind its pace does not try to catch up.
const MAX_LAG: Duration = Duration::from_millis(100);
/// Without an end to reach, longer batches would skip rounds of a cycle and the turn would grow
/// without measure.
const LONGEST_OPEN_BATCH: u64 = 256;
/// A seek leaves no checkpoint further than this before its target.
const FURTHEST_CHECKPOINT: u64 = 1 << 12;

/// A run that is under way.
pub struct Motion {
    /// When the next tick has something to do.
    pub due: Instant,
    direction: Direction,
}

enum Direction {
    Forwards(Box<Play>),
    Backwards { turn: u64, turns_per_second: f64 },
}

/// A run forwards, between two batches.
struct Play {
    world: World,
    /// The turn at which the run began.
    from: u64,
    speed: Speed,
    until: Option<u64>,
    /// The number of turns that is known to fit in the time of a batch.
    affordable: u64,
}

/// What comes of one batch of a run.
enum Batch {
    /// The run goes on at that time.
    NextAt(Instant),
    /// The run has ended at that world.
    Last(Box<World>),
}

/// The part of the worker that carries out orders.
pub struct Player {
    stepper: Stepper,
    twin: TwinPlayer,
    /// When the last turn was due. It outlasts an order, so that drawing neither hurries nor stalls
    /// a run.
    last_due: Option<Instant>,
    /// When the window was last woken to paint.
    last_wake: Instant,
    /// When the plot may next be sampled. It gets no more than a tenth of the time.
    next_sample: Instant,
}

impl Default for Player {
    fn default() -> Self {
        let now = Instant::now();
        Self {
            stepper: Stepper::default(),
            twin: TwinPlayer::default(),
            last_due: None,
            last_wake: now,
            next_sample: now,
        }
    }
}

impl Player {
    /// Carries out an order, except that a run is only begun and is returned for [`Self::tick`].
    pub fn begin(&mut self, order: WorkerOrder, link: &Link) -> Result<Option<Motion>> {
        let direction = match order {
            WorkerOrder::Seek(turn) => return self.show_turn(turn, link).map(|()| None),
            WorkerOrder::Restore(turn) => {
                self.fill_in_plot(link)?;
                return self.show_turn(turn, link).map(|()| None);
            }
            WorkerOrder::Measure(world) => return self.measure(&world, link).map(|()| None),
            WorkerOrder::Play { from, speed, until } => {
                Direction::Forwards(self.begin_play(from, speed, until, link)?.into())
            }
            WorkerOrder::Rewind { from, speed } => {
                let turns = from - link.lock()?.timeline.start();
                let turns_per_second = match speed {
                    Speed::TurnsPerSecond(rate) => rate,
                    // The way back takes a few seconds however long it is.
                    Speed::Unlimited => (turns as f64 / 3.0).max(1000.0),
                };
                Direction::Backwards { turn: from, turns_per_second }
            }
        };
        Ok(Some(Motion { due: Instant::now(), direction }))
    }

    /// Takes the turns that are due, and returns the run unless it has ended.
    pub fn tick(&mut self, mut motion: Motion, link: &Link) -> Result<Option<Motion>> {
        let batch = match &mut motion.direction {
            Direction::Forwards(play) => self.play_batch(play, link)?,
            Direction::Backwards { turn, turns_per_second } => {
                self.rewind_batch(turn, *turns_per_second, link)?
            }
        };
        match batch {
            Batch::NextAt(due) => Ok(Some(Motion { due, ..motion })),
            Batch::Last(world) => self.arrive(*world, link).map(|()| None),
        }
    }

    fn show_turn(&mut self, turn: u64, link: &Link) -> Result<()> {
        let world = self.seek(turn, link)?;
        self.arrive(world, link)
    }

    /// Publishes the frame at which an order ends.
    fn arrive(&mut self, world: World, link: &Link) -> Result<()> {
        self.measure(&world, link)?;
        self.look_one_ahead(&world, link)?;
        self.count_differences(&world, link)?;
        self.publish(world, true, Duration::MAX, link)
    }

    /// Plays a quick run through again, because the plot and the outcome are not stored in files.
    fn fill_in_plot(&mut self, link: &Link) -> Result<()> {
        let state = link.lock()?;
        let start = state.timeline.start();
        let end = state.timeline.end();
        let is_wanted = state.timeline.samples().len() < 2
            && is_quick(end - start, state.timeline.edit_log().origin());
        drop(state);
        if is_wanted {
            let first = self.seek(start, link)?;
            let mut play = self.begin_play(first, Speed::Unlimited, Some(end), link)?;
            while let Batch::NextAt(_) = self.play_batch(&mut play, link)? {}
        }
        Ok(())
    }

    /// Counts a comparison's differences at the turns that it has not shown, if the run is quick.
    fn count_differences(&mut self, shown: &World, link: &Link) -> Result<()> {
        let began = Instant::now();
        let mut state = link.lock()?;
        let start = state.timeline.start();
        let end = state.timeline.end().max(shown.turn());
        let mut replay = state.timeline.replay_towards(start);
        let Some(track) = state.twin_track() else { return Ok(()) };
        let cost = if track.is_slow() { SLOW_TWIN_COST } else { 1 };
        let stride = power_of_two_within(2 * ((end - start) / COUNTED_TURNS));
        let turns = (0..=(end - start) / stride).map(|index| start + index * stride).chain([end]);
        let lacking = Vec::from_iter(turns.filter(|&turn| track.lacks_count(turn)));
        drop(state);
        if is_quick((end - start).saturating_mul(cost), shown) {
            for turn in lacking.into_iter().take_while(|_| began.elapsed() < COUNTING_TIME) {
                self.go_to(&mut replay, turn, link)?;
                self.twin.frame_for(replay.world(), false, link)?;
            }
        }
        Ok(())
    }

    /// Gives the plot the figures of the very turn on show.
    fn measure(&mut self, world: &World, link: &Link) -> Result<()> {
        if link.lock()?.timeline.has_complete_sample(world.turn()) {
            return Ok(());
        }
        let before = match world.kind() {
            ModelKind::Life => self.turn_before_if_quick(world, link)?,
            ModelKind::Ecosystem => None,
        };
        let sample = PlotSample::of(world, before.as_ref());
        link.lock()?.timeline.record_shown_sample(sample);
        Ok(())
    }

    /// Returns the world a turn before, from which births and deaths are counted. After a long
    /// step, that turn may take far longer to reach than the step did.
    fn turn_before_if_quick(&mut self, world: &World, link: &Link) -> Result<Option<World>> {
        if world.turn() == link.lock()?.timeline.start() {
            return Ok(None);
        }
        let turn = world.turn() - 1;
        let mut replay = link.lock()?.timeline.replay_towards(turn);
        if !is_quick(turn - replay.world().turn(), world) {
            return Ok(None);
        }
        replay.go_to(turn, &mut self.stepper, &link.progress)?;
        Ok(Some(replay.into_world()))
    }

    /// Takes `replay` to `turn`, or to where its run ends. A run that has ended waits for its twin.
    fn go_to(&mut self, replay: &mut Replay, turn: u64, link: &Link) -> Result<()> {
        replay.go_to(turn, &mut self.stepper, &link.progress)?;
        if replay.world().turn() < turn
            && let Some(twin) = self.twin.twin_at(turn, link)?
        {
            self.look_one_ahead(replay.world(), link)?;
            twin.keep_company(replay, turn);
        }
        Ok(())
    }

    /// Returns the world at a turn. It leaves checkpoints at 1, 2, 4… turns before that turn,
    /// because the next wish is often a step back.
    fn seek(&mut self, turn: u64, link: &Link) -> Result<World> {
        let mut replay = link.lock()?.timeline.replay_towards(turn);
        loop {
            let distance = turn.strict_sub(replay.world().turn());
            let short_by = (distance / 2).min(FURTHEST_CHECKPOINT);
            let stop = turn - if short_by == 0 { 0 } else { power_of_two_within(short_by) };
            self.go_to(&mut replay, stop, link)?;
            link.lock()?.timeline.add_checkpoint(replay.world());
            if stop == turn || replay.world().turn() < stop {
                return Ok(replay.into_world());
            }
        }
    }

    fn begin_play(
        &mut self,
        world: World,
        speed: Speed,
        until: Option<u64>,
        link: &Link,
    ) -> Result<Play> {
        self.look_for_cycle(&world, link)?;
        self.measure(&world, link)?;
        Ok(Play { from: world.turn(), world, speed, until, affordable: 1 })
    }

    /// Plays one batch, if it is due. The run ends at `until`, at a pause at the outcome, or at the
    /// world's own end.
    fn play_batch(&mut self, play: &mut Play, link: &Link) -> Result<Batch> {
        let turn = play.world.turn();
        let state = link.lock()?;
        let start = state.timeline.start();
        let mut replay = state.timeline.replay_from(play.world.clone());
        let mut stop = play.until;
        if stop.is_none() && state.options.pause_at_outcome {
            let outcome = state.timeline.outcome();
            stop = outcome.map(|end| end.evident_at()).filter(|&evident| evident > play.from);
        }
        drop(state);
        if let Some(stop) = stop.filter(|&stop| stop <= turn) {
            let last = if stop == turn { replay.into_world() } else { self.seek(stop, link)? };
            return Ok(Batch::Last(last.into()));
        }
        let left = stop.map(|stop| stop - turn);
        let most = longest_batch(&play.world, play.speed, play.affordable, turn - start, left);
        let turns = match self.keep_pace(play.speed, most) {
            Continue(turns) => turns,
            Break(due) => return Ok(Batch::NextAt(due)),
        };

        let target = play.world.turn_after(turns)?;
        let began = Instant::now();
        self.go_to(&mut replay, target, link)?;
        let before = std::mem::replace(&mut play.world, replay.into_world());
        let world = &play.world;
        // The twin's time counts towards that of the batch.
        self.twin.twin_at(world.turn(), link)?;
        if let Pacing::Batches { least } = world.pacing() {
            if began.elapsed() < BATCH_TIME || turns < least {
                play.affordable = play.affordable.max(turns.saturating_mul(2));
            } else if began.elapsed() > 4 * BATCH_TIME {
                play.affordable = (turns / 2).max(least);
            }
        }
        if world.turn() < target {
            return Ok(Batch::Last(world.clone().into()));
        }
        self.sample(world, (turns == 1).then_some(&before), link)?;
        self.look_for_cycle(world, link)?;
        self.publish(world.clone(), turns == 1, time_between_paints(world, play.speed), link)?;
        Ok(Batch::NextAt(began))
    }

    /// Plays one batch backwards from `turn`, if it is due.
    fn rewind_batch(&mut self, turn: &mut u64, rate: f64, link: &Link) -> Result<Batch> {
        let start = link.lock()?.timeline.start();
        let turns = match self.keep_pace(Speed::TurnsPerSecond(rate), *turn - start) {
            Continue(turns) => turns,
            Break(due) => return Ok(Batch::NextAt(due)),
        };
        *turn -= turns;
        let world = self.seek(*turn, link)?;
        if *turn == start {
            return Ok(Batch::Last(world.into()));
        }
        self.publish(world, turns == 1, FRAME, link)?;
        Ok(Batch::NextAt(Instant::now()))
    }

    /// Adds a sample to the plot, if it wants one and there is time. Births and deaths need two
    /// turns in a row, so without the turn `before`, the turn after is peeked at.
    fn sample(&mut self, world: &World, before: Option<&World>, link: &Link) -> Result<()> {
        let began = Instant::now();
        if world.bytes() >= ALWAYS_SAMPLED_BYTES && began < self.next_sample {
            return Ok(());
        }
        let state = link.lock()?;
        // A peek knows nothing of an edit at the next turn.
        let next_edit = state.timeline.edit_log().entries_after(world.turn()).first();
        let is_edited_next = next_edit.is_some_and(|entry| entry.turn == world.turn() + 1);
        let peeks = match world.kind() {
            ModelKind::Life => before.is_none() && !is_edited_next,
            ModelKind::Ecosystem => false,
        };
        if !state.timeline.wants_sample(world.turn() + u64::from(peeks)) {
            return Ok(());
        }
        drop(state);
        let sample = if peeks && let Some(next) = self.next_turn(world, link) {
            PlotSample::of(&next, Some(world))
        } else {
            PlotSample::of(world, before)
        };
        link.lock()?.timeline.record_sample(sample);
        self.next_sample = began + 10 * began.elapsed();
        Ok(())
    }

    /// Peeks at the next turn. A failure is not reported here, but when that turn is played.
    fn next_turn(&mut self, world: &World, link: &Link) -> Option<World> {
        let next = self.stepper.peek(world, 1, &link.progress);
        next.inspect_err(|error| log::debug!("no peek at the next turn: {error}")).ok()
    }

    /// Returns how many turns are due, which is `most` or a smaller power of two, or else breaks off
    /// with the time at which they will be.
    fn keep_pace(&mut self, speed: Speed, most: u64) -> ControlFlow<Instant, u64> {
        const BATCHES_PER_SECOND: f64 = 32.0;
        let Speed::TurnsPerSecond(rate) = speed else { return Continue(most) };
        let turns = most.min(power_of_two_within((rate / BATCHES_PER_SECOND) as u64));
        let now = Instant::now();
        let due = self.last_due.map(|last| last + Duration::from_secs_f64(turns as f64 / rate));
        let due = due.filter(|&due| now.saturating_duration_since(due) < MAX_LAG).unwrap_or(now);
        if due > now {
            return Break(due);
        }
        self.last_due = Some(due);
        Continue(turns)
    }

    /// Hands a frame to the window. Marks of change mean nothing between frames that are many turns
    /// apart, so only some frames are `markable`.
    fn publish(
        &mut self,
        world: World,
        markable: bool,
        between_paints: Duration,
        link: &Link,
    ) -> Result<()> {
        let mut frame = DisplayFrame::of(world);
        let options = link.lock()?.options;
        if markable {
            frame.marks = ChangeMarks::Asked;
        }
        let turn = frame.world.turn();
        match frame.world.model() {
            Model::Life(_)
                if options.ages && (markable || frame.world.bytes() <= ALWAYS_AGED_BYTES) =>
            {
                frame.past = self.turns_before(turn, MAX_AGE, link)?;
            }
            Model::Life(_) => {}
            Model::Ecosystem(cells) => {
                frame.histogram = options.histogram.then(|| Histogram::of(cells));
                frame.past = self.turns_before(turn, options.changes.into(), link)?;
            }
        }
        frame.twin = self.twin.frame_for(&frame.world, options.changes, link)?;
        if markable && options.marks {
            let start = link.lock()?.timeline.start();
            let before = self.seek(frame.world.turn().saturating_sub(1).max(start), link)?;
            let after = self.next_turn(&frame.world, link).unwrap_or(frame.world.clone());
            frame.marks = ChangeMarks::Between { before: Box::new(before), after: Box::new(after) };
        }
        let mut state = link.lock()?;
        state.timeline.add_checkpoint(&frame.world);
        state.frame = Some(frame);
        drop(state);
        if self.last_wake.elapsed() >= between_paints {
            self.last_wake = Instant::now();
            (link.wake)();
        }
        Ok(())
    }

    /// Returns the worlds of up to `count` turns before `turn`, the latest first.
    fn turns_before(&mut self, turn: u64, count: u64, link: &Link) -> Result<Vec<World>> {
        let first = turn.saturating_sub(count).max(link.lock()?.timeline.start());
        let mut replay = link.lock()?.timeline.replay_towards(first);
        let mut past = Vec::new();
        for earlier in first..turn {
            self.go_to(&mut replay, earlier, link)?;
            past.insert(0, replay.world().clone());
        }
        Ok(past)
    }

    /// Shows a board to the timeline's cycle detector, and follows up a suspected repeat.
    fn look_for_cycle(&mut self, world: &World, link: &Link) -> Result<()> {
        if link.lock()?.timeline.outcome().is_some() {
            return Ok(());
        }
        let Some(fingerprint) = world.fingerprint() else { return Ok(()) };
        let suspicion = link.lock()?.timeline.suspect_repeat(world.turn(), fingerprint);
        suspicion.map_or(Ok(()), |distance| self.confirm_cycle(world, distance, link))
    }

    /// Looks whether a board is final, so that this is announced on arrival and not one turn late.
    fn look_one_ahead(&mut self, world: &World, link: &Link) -> Result<()> {
        let state = link.lock()?;
        let is_open =
            state.timeline.outcome().is_none() && state.timeline.last_edit() <= world.turn();
        drop(state);
        if !is_open
            || self.next_turn(world, link).and_then(|next| next.repeat_offset(world)).is_none()
        {
            return Ok(());
        }
        match world.kind() {
            ModelKind::Life => self.confirm_cycle(world, 1, link)?,
            ModelKind::Ecosystem => {
                let outcome = Outcome::of_last_board(&mut self.stepper, world, &link.progress)?;
                link.lock()?.timeline.set_outcome(outcome);
            }
        }
        Ok(())
    }

    /// Gives the timeline its outcome, if `world` really comes again after `distance` turns.
    fn confirm_cycle(&mut self, world: &World, distance: u64, link: &Link) -> Result<()> {
        let state = link.lock()?;
        let last_edit = state.timeline.last_edit();
        let mut replay = state.timeline.replay_towards(last_edit);
        let mut earlier = state.timeline.checkpoints_since_last_edit();
        drop(state);
        replay.go_to(last_edit, &mut self.stepper, &link.progress)?;
        earlier.insert(0, replay.into_world());
        let outcome =
            Outcome::confirm(&mut self.stepper, world, distance, &earlier, &link.progress)?;
        if let Some(outcome) = outcome {
            link.lock()?.timeline.set_outcome(outcome);
        }
        Ok(())
    }
}

/// Painting competes with stepping for the cores, most of all under software rendering.
fn time_between_paints(world: &World, speed: Speed) -> Duration {
    match speed {
        Speed::Unlimited if world.bytes() > SLOW_TO_PAINT_BYTES => Duration::from_millis(100),
        Speed::Unlimited => Duration::from_millis(40),
        Speed::TurnsPerSecond(_) => FRAME,
    }
}

fn is_quick(turns: u64, world: &World) -> bool {
    u128::from(turns) * world.bytes() as u128 <= QUICK_RUN
}

/// Rounds down to a power of two, but gives at least 1.
fn power_of_two_within(number: u64) -> u64 {
    1 << number.max(1).ilog2()
}

/// Returns the most turns to take in one batch, `so_far` turns into a run that has `left` to go.
fn longest_batch(
    world: &World,
    speed: Speed,
    affordable: u64,
    so_far: u64,
    left: Option<u64>,
) -> u64 {
    let limit = left.unwrap_or(LONGEST_OPEN_BATCH);
    match world.pacing() {
        Pacing::Batches { .. } => affordable.min(most_turns_unseen(world, so_far)).min(limit),
        // Such steps are not cut to the time of a batch, and can be cancelled at any point.
        Pacing::LongSteps | Pacing::Jumps => match speed {
            Speed::Unlimited => power_of_two_within(so_far / 32).min(limit),
            Speed::TurnsPerSecond(..1000.0) => {
                most_turns_unseen(world, so_far).min(left.unwrap_or(u64::MAX))
            }
            Speed::TurnsPerSecond(_) => left.unwrap_or(MAX_TURN - world.turn()).max(1),
        },
    }
}

/// Returns the most turns that may pass unseen. A small world is seen at every turn at first, so
/// that a cycle shows at once.
fn most_turns_unseen(world: &World, turns_so_far: u64) -> u64 {
    let for_size = (world.content_bounds().size().cell_count() >> 16).min(256) as u64;
    power_of_two_within(for_size.max(turns_so_far / 512))
}
