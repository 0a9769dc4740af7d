//! What the worker does with an order: play at a pace, seek, or fill in the plot.

use std::time::Duration;

use super::link::{Frame, Goal, Link, Marks, Speed};
use crate::error::Result;
use crate::render::AGES;
use crate::support::clock::Instant;
use crate::timeline::{Outcome, Sample};
use crate::world::{MAX_TURN, Stepper, World};

/// A run whose turns times its board's bytes come to less is gone through again for its plot,
/// unasked.
const QUICK_RUN: u128 = 1 << 25;
/// In bytes. Up to here, ages are worked out even between frames that are many turns apart.
const SMALL_BOARD: usize = 1 << 16;
const FRAME: Duration = Duration::from_millis(12);
/// A batch of turns should last about this long, so that the work between batches does not count.
const BATCH_TIME: Duration = Duration::from_millis(15);
/// Without an end to reach, longer batches would skip rounds of a cycle and the turn would grow
/// without measure.
const LONGEST_OPEN_BATCH: u64 = 256;

pub struct Player {
    stepper: Stepper,
    /// When the last turn was due. It outlasts an order, so that drawing neither hurries nor stalls
    /// a run.
    clock: Option<Instant>,
    woke: Instant,
    /// The plot gets no more than a tenth of the time.
    next_sample: Instant,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            stepper: Stepper::default(),
            clock: None,
            woke: Instant::now(),
            next_sample: Instant::now(),
        }
    }
}

impl Player {
    pub fn pursue(&mut self, goal: Goal, link: &Link) -> Result<()> {
        let world = match goal {
            Goal::Seek(turn) => self.seek(turn, link)?,
            Goal::Play { from, speed, until } => self.play(from, speed, until, link)?,
            Goal::Rewind { from, speed } => self.rewind(from, speed, link)?,
            Goal::Restore(turn) => {
                self.fill_in_plot(link)?;
                self.seek(turn, link)?
            }
            Goal::Measure(world) => return self.measure(&world, link),
        };
        self.measure(&world, link)?;
        self.look_one_ahead(&world, link)?;
        self.publish(world, true, Duration::MAX, link)
    }

    /// The plot and the outcome are not stored in files.
    fn fill_in_plot(&mut self, link: &Link) -> Result<()> {
        let (start, end, bytes, samples) = {
            let timeline = &link.lock()?.timeline;
            (
                timeline.start(),
                timeline.end(),
                timeline.script().origin().bytes(),
                timeline.samples().len(),
            )
        };
        if samples < 2 && u128::from(end - start) * bytes as u128 <= QUICK_RUN {
            let first = self.seek(start, link)?;
            self.play(first, Speed::FlatOut, Some(end), link)?;
        }
        Ok(())
    }

    /// Gives the plot the figures of the very turn on show.
    fn measure(&mut self, world: &World, link: &Link) -> Result<()> {
        if link.lock()?.timeline.has_figures_of(world.turn()) {
            return Ok(());
        }
        let before = self.turn_before_if_quick(world, link)?;
        let sample = Sample::of(world, before.as_ref());
        link.lock().map(|mut state| state.timeline.record_shown(sample))
    }

    /// After a long step, the turn before may take far longer to reach than the step did.
    fn turn_before_if_quick(&mut self, world: &World, link: &Link) -> Result<Option<World>> {
        if !world.has_births() || world.turn() == link.lock()?.timeline.start() {
            return Ok(None);
        }
        let turn = world.turn() - 1;
        let mut replay = link.lock()?.timeline.replay_towards(turn);
        if u128::from(turn - replay.world().turn()) * world.bytes() as u128 > QUICK_RUN {
            return Ok(None);
        }
        replay.go_to(turn, &mut self.stepper, &link.progress)?;
        Ok(Some(replay.into_world()))
    }

    /// Leaves checkpoints at 1, 2, 4… turns before the target, because the next wish is often a
    /// step back.
    fn seek(&mut self, turn: u64, link: &Link) -> Result<World> {
        let mut replay = link.lock()?.timeline.replay_towards(turn);
        loop {
            let distance = turn.strict_sub(replay.world().turn());
            let stop =
                turn - (distance / 2).min(1 << 12).checked_ilog2().map_or(0, |power| 1 << power);
            replay.go_to(stop, &mut self.stepper, &link.progress)?;
            link.lock()?.timeline.keep(replay.world());
            if stop == turn || replay.world().turn() < stop {
                return Ok(replay.into_world());
            }
        }
    }

    fn play(
        &mut self,
        mut world: World,
        speed: Speed,
        until: Option<u64>,
        link: &Link,
    ) -> Result<World> {
        let (mut affordable, from) = (1, world.turn());
        // Painting competes with stepping for the cores, most of all under software rendering.
        let between_paints = match speed {
            Speed::FlatOut => Duration::from_millis(if world.bytes() > 1 << 17 { 100 } else { 40 }),
            _ => FRAME,
        };
        self.watch(&world, link)?;
        self.measure(&world, link)?;
        loop {
            let (start, mut replay, pause) = {
                let state = link.lock()?;
                let pause = state
                    .timeline
                    .outcome()
                    .filter(|_| state.options.pause_at_outcome)
                    .map(|end| end.evident_at());
                (
                    state.timeline.start(),
                    state.timeline.replay_from(world.clone()),
                    pause.filter(|&turn| turn > from),
                )
            };
            let stop = until.or(pause);
            if let Some(stop) = stop.filter(|&stop| stop <= world.turn()) {
                return if stop == world.turn() { Ok(world) } else { self.seek(stop, link) };
            }
            let (so_far, left) = (world.turn() - start, stop.map(|stop| stop - world.turn()));
            // HashLife gains from long steps, and can be cancelled inside one.
            let most = match speed {
                _ if !world.is_on_plane() => {
                    affordable.min(stride(&world, so_far)).min(left.unwrap_or(LONGEST_OPEN_BATCH))
                }
                Speed::FlatOut => {
                    (1 << (so_far / 32).max(1).ilog2()).min(left.unwrap_or(LONGEST_OPEN_BATCH))
                }
                Speed::TurnsPerSecond(..1000.0) => {
                    stride(&world, so_far).min(left.unwrap_or(u64::MAX))
                }
                _ => left.unwrap_or(MAX_TURN - world.turn()).max(1),
            };
            let turns = self.keep_pace(speed, most, link)?;

            let (target, began) = (world.turn_after(turns)?, Instant::now());
            let before = (turns == 1).then_some(world);
            replay.go_to(target, &mut self.stepper, &link.progress)?;
            world = replay.into_world();
            // The Life kernel takes many turns in one pass, and can be cancelled between passes.
            let least = if world.rule().is_some_and(|rule| rule.is_plain()) { 32 } else { 1 };
            if began.elapsed() < BATCH_TIME || turns < least {
                affordable = affordable.max(turns.saturating_mul(2));
            } else if began.elapsed() > 4 * BATCH_TIME {
                affordable = (turns / 2).max(least);
            }
            if world.turn() < target {
                return Ok(world);
            }
            self.sample(&world, before.as_ref(), link)?;
            self.watch(&world, link)?;
            self.publish(world.clone(), turns == 1, between_paints, link)?;
        }
    }

    fn rewind(&mut self, mut turn: u64, speed: Speed, link: &Link) -> Result<World> {
        let start = link.lock()?.timeline.start();
        // Flat out, the way back takes a few seconds however long it is.
        let rate = if let Speed::TurnsPerSecond(rate) = speed {
            rate
        } else {
            ((turn - start) as f64 / 3.0).max(1000.0)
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

    /// Births and deaths need two turns in a row. After a long batch, the second is peeked at.
    fn sample(&mut self, world: &World, before: Option<&World>, link: &Link) -> Result<()> {
        // A peek knows nothing of an edit at the next turn.
        let next_edit = link
            .lock()?
            .timeline
            .script()
            .entries_after(world.turn())
            .first()
            .map(|entry| entry.turn);
        let peeks = before.is_none() && world.has_births() && next_edit != Some(world.turn() + 1);
        let began = Instant::now();
        let is_cheap = world.bytes() < 1 << 14;
        if !is_cheap && began < self.next_sample
            || !link.lock()?.timeline.wants_sample(world.turn() + u64::from(peeks))
        {
            return Ok(());
        }
        let sample = match peeks.then(|| self.stepper.peek(world, 1, &link.progress)) {
            Some(Ok(next)) => Sample::of(&next, Some(world)),
            _ => Sample::of(world, before),
        };
        link.lock()?.timeline.record(sample);
        self.next_sample = began + 10 * began.elapsed();
        Ok(())
    }

    /// Waits until the next turns are due, and returns how many: `most`, or a power of two, as
    /// HashLife likes.
    fn keep_pace(&mut self, speed: Speed, most: u64, link: &Link) -> Result<u64> {
        let Speed::TurnsPerSecond(rate) = speed else { return Ok(most) };
        let (turns, now) = (most.min(1 << ((rate / 32.0).max(1.0) as u64).ilog2()), Instant::now());
        let on_time =
            |due: &Instant| now.saturating_duration_since(*due) < Duration::from_millis(100);
        let due = self
            .clock
            .map(|clock| clock + Duration::from_secs_f64(turns as f64 / rate))
            .filter(on_time)
            .unwrap_or(now);
        link.sleep_until(due)?;
        self.clock = Some(due);
        Ok(turns)
    }

    /// Marks of change mean nothing between frames that are many turns apart, so only some frames
    /// are `markable`.
    fn publish(
        &mut self,
        world: World,
        markable: bool,
        between_paints: Duration,
        link: &Link,
    ) -> Result<()> {
        let mut frame = Frame::of(world);
        let options = link.lock()?.options;
        if options.ages && (markable || frame.world.bytes() <= SMALL_BOARD) {
            frame.past = self.turns_before(frame.world.turn(), link)?;
            frame.marks = Marks::Asked;
        }
        if markable && options.marks {
            let start = link.lock()?.timeline.start();
            let before = self.seek(frame.world.turn().saturating_sub(1).max(start), link)?;
            let after =
                self.stepper.peek(&frame.world, 1, &link.progress).unwrap_or(frame.world.clone());
            frame.marks = Marks::Between { before: Box::new(before), after: Box::new(after) };
        }
        let mut state = link.lock()?;
        state.timeline.keep(&frame.world);
        state.frame = Some(frame);
        drop(state);
        if self.woke.elapsed() >= between_paints {
            self.woke = Instant::now();
            (link.wake)();
        }
        Ok(())
    }

    fn turns_before(&mut self, turn: u64, link: &Link) -> Result<Vec<World>> {
        let first = turn.saturating_sub(AGES).max(link.lock()?.timeline.start());
        let mut replay = link.lock()?.timeline.replay_towards(first);
        let mut past = Vec::new();
        for earlier in first..turn {
            replay.go_to(earlier, &mut self.stepper, &link.progress)?;
            past.insert(0, replay.world().clone());
        }
        Ok(past)
    }

    fn watch(&mut self, world: &World, link: &Link) -> Result<()> {
        if link.lock()?.timeline.outcome().is_some() {
            return Ok(());
        }
        let Some(fingerprint) = world.fingerprint() else { return Ok(()) };
        let suspicion = link.lock()?.timeline.suspect_repeat(world.turn(), fingerprint);
        suspicion.map_or(Ok(()), |distance| self.confirm(world, distance, link))
    }

    /// A final board is announced on arrival, not one turn late.
    fn look_one_ahead(&mut self, world: &World, link: &Link) -> Result<()> {
        let open = |link: &Link| {
            link.lock().map(|state| {
                state.timeline.outcome().is_none() && state.timeline.last_edit() <= world.turn()
            })
        };
        if !open(link)?
            || !self
                .stepper
                .peek(world, 1, &link.progress)
                .is_ok_and(|next| next.repeats(world).is_some())
        {
            return Ok(());
        }
        match world.settles() {
            false => self.confirm(world, 1, link),
            true => {
                link.lock().map(|mut state| state.timeline.conclude(Outcome::stable(world.turn())))
            }
        }
    }

    fn confirm(&mut self, world: &World, distance: u64, link: &Link) -> Result<()> {
        let (last_edit, mut replay, mut earlier) = {
            let timeline = &link.lock()?.timeline;
            (
                timeline.last_edit(),
                timeline.replay_towards(timeline.last_edit()),
                timeline.undisturbed_checkpoints(),
            )
        };
        replay.go_to(last_edit, &mut self.stepper, &link.progress)?;
        earlier.insert(0, replay.into_world());
        if let Some(outcome) =
            Outcome::confirm(&mut self.stepper, world, distance, &earlier, &link.progress)?
        {
            link.lock()?.timeline.conclude(outcome);
        }
        Ok(())
    }
}

/// The most turns to take unseen. A small world is seen at every turn at first, so that a cycle
/// shows at once.
fn stride(world: &World, turns_so_far: u64) -> u64 {
    1 << (turns_so_far / 512)
        .max((world.extent().size().cells() >> 16).min(256) as u64)
        .max(1)
        .ilog2()
}
