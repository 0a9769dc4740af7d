//! Spreads many independent runs over all cores, and hands over their results in order.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::error::Result;
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::support::threads::map_in_parallel;

/// Batches grow until they take about this long, so that results arrive steadily and cancelling
/// loses few of them.
const BATCH_TIME: Duration = Duration::from_millis(60);
const MAX_BATCH_SIZE: u64 = 1 << 13;
/// With so many shares of a batch for each thread, the threads end at nearly the same time.
const SHARES_PER_THREAD: u64 = 64;

/// The seed of one run, given the experiment's seed. The runs of an experiment all get different
/// seeds, which are short enough for a spreadsheet to keep every digit.
pub fn run_seed(experiment: u64, run: u64) -> u64 {
    // SplitMix64, so that experiments with neighbouring seeds share no runs.
    let mut mixed = experiment.wrapping_add(0x9e37_79b9_7f4a_7c15);
    mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (mixed ^ (mixed >> 31)).wrapping_add(run) % (1 << 48)
}

/// Calls `work` with each number below `count`, and passes the results to `take` a batch at a time.
///
/// `work` adds its result to a *share*, which holds those of some numbers in a row. A batch is its
/// shares in order, so the threads do most of any summing up. `work` also gets scratch space, which
/// is reused and must not affect its result. After an error, `take` still gets the results that came
/// before it.
pub fn run<Scratch: Send, Share: Default + Send>(
    count: u64,
    progress: &Progress,
    new_scratch: impl Fn() -> Scratch + Sync,
    work: impl Fn(&mut Scratch, u64, &mut Share) -> Result<()> + Sync,
    mut take: impl FnMut(Vec<Share>) -> Result<()>,
) -> Result<()> {
    let threads = rayon::current_num_threads();
    // Each thread keeps to its own, which then stays in its core's cache.
    let scratches = Vec::from_iter((0..threads).map(|_| Mutex::new(None)));
    let work_out = |numbers: Range<u64>| {
        let own = &scratches[rayon::current_thread_index().unwrap_or(0) % threads];
        let lock = || own.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = lock().take();
        let mut scratch = spare.unwrap_or_else(&new_scratch);
        let mut share = Share::default();
        let ended = numbers.into_iter().try_for_each(|number| {
            progress.check()?;
            work(&mut scratch, number, &mut share)
        });
        *lock() = Some(scratch);
        (share, ended)
    };
    let mut size = threads as u64;
    let mut done = 0;
    while done < count {
        let began = Instant::now();
        let end = count.min(done + size);
        let length = size.div_ceil(SHARES_PER_THREAD * threads as u64);
        let firsts = (done..end).step_by(length as usize);
        let results = map_in_parallel(firsts, |first| work_out(first..end.min(first + length)));
        let mut batch = Vec::with_capacity(results.len());
        let ended = results.into_iter().try_for_each(|(share, ended)| {
            batch.push(share);
            ended
        });
        take(batch)?;
        ended?;
        done = end;
        progress.report(done, count);
        if began.elapsed() < BATCH_TIME {
            size = MAX_BATCH_SIZE.min(2 * size);
        }
    }
    Ok(())
}
