//! Many independent runs on all cores, whose results are taken in order.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rayon::prelude::*;

use crate::error::Result;
use crate::support::clock::Instant;
use crate::support::progress::Progress;

/// Batches grow until they take about this long. So results arrive steadily, and a cancel loses
/// few.
const PACE: Duration = Duration::from_millis(60);
const LARGEST: u64 = 1 << 13;

/// The seed of a run. Those of one experiment all differ, and a spreadsheet keeps every digit of
/// them.
pub fn seed_of(experiment: u64, run: u64) -> u64 {
    // SplitMix64, so that experiments with neighbouring seeds share no runs.
    let mut mixed = experiment.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (mixed ^ (mixed >> 31)).wrapping_add(run) % (1 << 48)
}

/// `work` gets a number below `count` and some tools, which are used again but must not affect its
/// result. After an error, `take` still gets the results before it.
pub fn run<Tools: Send, T: Send>(
    count: u64,
    progress: &Progress,
    new_tools: impl Fn() -> Tools + Sync,
    work: impl Fn(&mut Tools, u64) -> Result<T> + Sync,
    mut take: impl FnMut(Vec<T>) -> Result<()>,
) -> Result<()> {
    let shelf = Mutex::new(Vec::new());
    let shelf = || shelf.lock().unwrap_or_else(PoisonError::into_inner);
    let one = |number: u64| {
        progress.check()?;
        let spare = shelf().pop();
        let mut tools = spare.unwrap_or_else(&new_tools);
        let result = work(&mut tools, number);
        shelf().push(tools);
        result
    };
    let (mut done, mut size) = (0, rayon::current_num_threads() as u64);
    while done < count {
        let (began, end) = (Instant::now(), count.min(done + size));
        let results: Vec<_> = (done..end).into_par_iter().map(one).collect();
        let mut batch = Vec::with_capacity(results.len());
        let ended =
            results.into_iter().try_for_each(|result| result.map(|result| batch.push(result)));
        take(batch).and(ended)?;
        done = end;
        progress.report(done, count);
        if began.elapsed() < PACE {
            size = LARGEST.min(2 * size);
        }
    }
    Ok(())
}
