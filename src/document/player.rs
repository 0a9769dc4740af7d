//! What the worker does with an order: play at a pace, seek, or fill in the plot.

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
    /// Carries out an order, and publishes the frame at which it ends.
    pub fn pursue(&mut self, order: WorkerOrder, link: &Link) -> Result<()> {
        let world = match order {
            WorkerOrder::Seek(turn) => self.seek(turn, link)?,
            WorkerOrder::Play { from, speed, until } => self.play(from, speed, until, link)?,
            WorkerOrder::Rewind { from, speed } => self.rewind(from, speed, link)?,
            WorkerOrder::Restore(turn) => {
                self.fill_in_plot(link)?;
                self.seek(turn, link)?
            }
            WorkerOrder::Measure(world) => return self.measure(&world, link),
        };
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
            self.play(first, Speed::Unlimited, Some(end), link)?;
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

    /// Plays on to `until`, to a pause at the outcome, or to the end, and returns the last world.
    fn play(
        &mut self,
        mut world: World,
        speed: Speed,
        until: Option<u64>,
        link: &Link,
    ) -> Result<World> {
        let from = world.turn();
        // The number of turns that is known to fit in the time of a batch.
        let mut affordable = 1;
        // Painting competes with stepping for the cores, most of all under software rendering.
        let between_paints = match speed {
            Speed::Unlimited if world.bytes() > SLOW_TO_PAINT_BYTES => Duration::from_millis(100),
            Speed::Unlimited => Duration::from_millis(40),
            Speed::TurnsPerSecond(_) => FRAME,
        };
        self.look_for_cycle(&world, link)?;
        self.measure(&world, link)?;
        loop {
            let state = link.lock()?;
            let start = state.timeline.start();
            let mut replay = state.timeline.replay_from(world.clone());
            let mut stop = until;
            if stop.is_none() && state.options.pause_at_outcome {
                let outcome = state.timeline.outcome();
                stop = outcome.map(|end| end.evident_at()).filter(|&turn| turn > from);
            }
            drop(state);
            if let Some(stop) = stop.filter(|&stop| stop <= world.turn()) {
                return if stop == world.turn() { Ok(world) } else { self.seek(stop, link) };
            }
            let left = stop.map(|stop| stop - world.turn());
            let most = longest_batch(&world, speed, affordable, world.turn() - start, left);
            let turns = self.keep_pace(speed, most, link)?;

            let target = world.turn_after(turns)?;
            let began = Instant::now();
            let before = (turns == 1).then_some(world);
            self.go_to(&mut replay, target, link)?;
            world = replay.into_world();
            // The twin's time counts towards that of the batch.
            self.twin.twin_at(world.turn(), link)?;
            if let Pacing::Batches { least } = world.pacing() {
                if began.elapsed() < BATCH_TIME || turns < least {
                    affordable = affordable.max(turns.saturating_mul(2));
                } else if began.elapsed() > 4 * BATCH_TIME {
                    affordable = (turns / 2).max(least);
                }
            }
            if world.turn() < target {
                return Ok(world);
            }
            self.sample(&world, before.as_ref(), link)?;
            self.look_for_cycle(&world, link)?;
            self.publish(world.clone(), turns == 1, between_paints, link)?;
        }
    }

    /// Plays backwards from `turn`, and returns the first world.
    fn rewind(&mut self, mut turn: u64, speed: Speed, link: &Link) -> Result<World> {
        let start = link.lock()?.timeline.start();
        let rate = match speed {
            Speed::TurnsPerSecond(rate) => rate,
            // The way back takes a few seconds however long it is.
            Speed::Unlimited => ((turn - start) as f64 / 3.0).max(1000.0),
        };
        loop {
            let turns = self.keep_pace(Speed::TurnsPerSecond(rate), turn - start, link)?;
            turn -= turns;
            let world = self.seek(turn, link)?;
            if turn == start {
                return Ok(world);
            }
            self.publish(world, turns == 1, FRAME, link)?;
        }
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

    /// Waits until the next turns are due, and returns how many: `most`, or a smaller power of two.
    fn keep_pace(&mut self, speed: Speed, most: u64, link: &Link) -> Result<u64> {
        const BATCHES_PER_SECOND: f64 = 32.0;
        let Speed::TurnsPerSecond(rate) = speed else { return Ok(most) };
        let turns = most.min(power_of_two_within((rate / BATCHES_PER_SECOND) as u64));
        let now = Instant::now();
        let due = self.last_due.map(|last| last + Duration::from_secs_f64(turns as f64 / rate));
        let due = due.filter(|&due| now.saturating_duration_since(due) < MAX_LAG).unwrap_or(now);
        link.sleep_until(due)?;
        self.last_due = Some(due);
        Ok(turns)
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
