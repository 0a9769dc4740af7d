//! What the worker does with an order: play at a pace, seek, or make a slow edit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::worker::Link;
use crate::error::Result;
use crate::timeline::Outcome;
use crate::world::{Edit, Stepper, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    TurnsPerSecond(f64),
    FlatOut,
}

/// What the window shows of one turn.
#[derive(Clone)]
pub struct Frame {
    pub world: World,
    pub tally: u128,
}

impl Frame {
    pub fn of(world: World) -> Self {
        Self { tally: world.tally(), world }
    }
}

pub enum Goal {
    /// Show a turn that the timeline has reached.
    Seek(u64),
    Play {
        from: World,
        speed: Speed,
        until: Option<u64>,
    },
    Apply(World, Arc<Edit>),
}

/// A batch of turns should last about this long, so that the work between batches does not count.
const BATCH_TIME: Duration = Duration::from_millis(15);
/// Without an end to reach, longer batches would skip rounds of a cycle and the turn would grow without measure.
const LONGEST_OPEN_BATCH: u64 = 256;

pub struct Player {
    stepper: Stepper,
    /// When the last turn was due. It outlasts an order, so that drawing neither hurries nor stalls a run.
    clock: Option<Instant>,
    woke: Instant,
}

impl Default for Player {
    fn default() -> Self {
        Self { stepper: Stepper::default(), clock: None, woke: Instant::now() }
    }
}

impl Player {
    pub fn pursue(&mut self, goal: Goal, link: &Link) -> Result<()> {
        let world = match goal {
            Goal::Seek(turn) => self.seek(turn, link)?,
            Goal::Play { from, speed, until } => self.play(from, speed, until, link)?,
            Goal::Apply(mut world, edit) => {
                world.apply(&edit)?;
                let frame = Frame::of(world);
                link.lock()?.frame = Some(frame);
                return Ok(());
            }
        };
        self.look_one_ahead(&world, link)?;
        self.publish(world, Duration::MAX, link)
    }

    /// Leaves checkpoints at 1, 2, 4… turns before the target, because the next wish is often a step back.
    fn seek(&mut self, turn: u64, link: &Link) -> Result<World> {
        let mut replay = link.lock()?.timeline.replay_towards(turn);
        loop {
            let distance = turn.strict_sub(replay.world().turn());
            let stop = turn - (distance / 2).min(1 << 12).checked_ilog2().map_or(0, |power| 1 << power);
            replay.go_to(stop, &mut self.stepper, &link.progress)?;
            link.lock()?.timeline.keep(replay.world());
            if stop == turn || replay.world().turn() < stop {
                return Ok(replay.into_world());
            }
        }
    }

    fn play(&mut self, mut world: World, speed: Speed, until: Option<u64>, link: &Link) -> Result<World> {
        let (mut affordable, large) = (1, world.bytes() > 1 << 17);
        self.watch(&world, link)?;
        while until.is_none_or(|until| world.turn() < until) {
            let (start, mut replay) = {
                let state = link.lock()?;
                (state.timeline.start(), state.timeline.replay_from(world.clone()))
            };
            let mut turns = affordable.min(stride(&world, world.turn() - start));
            turns = turns.min(until.map_or(LONGEST_OPEN_BATCH, |until| until - world.turn()));
            if let Speed::TurnsPerSecond(rate) = speed {
                turns = turns.min((rate / 60.0).max(1.0) as u64);
                self.keep_pace(Duration::from_secs_f64(turns as f64 / rate), link)?;
            }

            let (target, began) = (world.turn_after(turns)?, Instant::now());
            replay.go_to(target, &mut self.stepper, &link.progress)?;
            // The Life kernel takes many turns in one pass, and can be cancelled between passes.
            if began.elapsed() < BATCH_TIME || turns < 32 && world.life().is_some() {
                affordable = affordable.max(turns.saturating_mul(2));
            } else if began.elapsed() > 4 * BATCH_TIME {
                affordable = (turns / 2).max(if world.life().is_some() { 32 } else { 1 });
            }
            world = replay.into_world();
            if world.turn() < target {
                break;
            }
            self.watch(&world, link)?;
            // Painting competes with stepping for the cores, most of all under software rendering.
            let between_paints = if speed != Speed::FlatOut {
                12
            } else if large {
                100
            } else {
                40
            };
            self.publish(world.clone(), Duration::from_millis(between_paints), link)?;
        }
        Ok(world)
    }

    fn keep_pace(&mut self, interval: Duration, link: &Link) -> Result<()> {
        let now = Instant::now();
        let on_time = |due: &Instant| now.saturating_duration_since(*due) < Duration::from_millis(100);
        let due = self.clock.map(|clock| clock + interval).filter(on_time).unwrap_or(now);
        link.sleep_until(due)?;
        self.clock = Some(due);
        Ok(())
    }

    fn publish(&mut self, world: World, between_paints: Duration, link: &Link) -> Result<()> {
        let frame = Frame::of(world);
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

    fn watch(&mut self, world: &World, link: &Link) -> Result<()> {
        let Some(life) = world.life() else { return Ok(()) };
        if link.lock()?.timeline.outcome().is_some() {
            return Ok(());
        }
        let fingerprint = life.fingerprint();
        let suspicion = link.lock()?.timeline.suspect_repeat(world.turn(), fingerprint);
        suspicion.map_or(Ok(()), |distance| self.confirm(world, distance, link))
    }

    /// A final board is announced on arrival, not one turn late.
    fn look_one_ahead(&mut self, world: &World, link: &Link) -> Result<()> {
        let open = |link: &Link| {
            link.lock().map(|state| state.timeline.outcome().is_none() && state.timeline.last_edit() <= world.turn())
        };
        if !open(link)? || !self.stepper.peek(world, 1, &link.progress).is_ok_and(|next| next.repeats(world).is_some())
        {
            return Ok(());
        }
        match world.life() {
            Some(_) => self.confirm(world, 1, link),
            None => link.lock().map(|mut state| state.timeline.conclude(Outcome::stable(world.turn()))),
        }
    }

    fn confirm(&mut self, world: &World, distance: u64, link: &Link) -> Result<()> {
        let (last_edit, mut replay, mut earlier) = {
            let timeline = &link.lock()?.timeline;
            (timeline.last_edit(), timeline.replay_towards(timeline.last_edit()), timeline.undisturbed_checkpoints())
        };
        replay.go_to(last_edit, &mut self.stepper, &link.progress)?;
        earlier.insert(0, replay.into_world());
        if let Some(outcome) = Outcome::confirm(&mut self.stepper, world, distance, &earlier, &link.progress)? {
            link.lock()?.timeline.conclude(outcome);
        }
        Ok(())
    }
}

/// The most turns to take unseen. A small world is seen at every turn at first, so that a cycle shows at once.
fn stride(world: &World, turns_so_far: u64) -> u64 {
    1 << (turns_so_far / 512).max((world.extent().size().cells() >> 16).min(256) as u64).max(1).ilog2()
}
