//! Shares numbered jobs among threads. The jobs mostly wait for other processes, so they do not use
//! rayon's pool.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::error::Result;
use crate::support::threads;

/// Calls `job` with each index below `count`, on up to `max_threads` threads at once.
///
/// Jobs are begun in order. No job is begun after another has failed or has returned `Break`.
pub fn run_jobs(
    count: usize,
    max_threads: usize,
    job: impl Fn(usize) -> Result<ControlFlow<()>> + Sync,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        if index >= count {
            return Ok(());
        }
        let flow = job(index);
        if !matches!(flow, Ok(ControlFlow::Continue(()))) {
            next.store(count, Relaxed);
            return flow.map(drop);
        }
    };
    threads::scope(|scope| {
        let workers: Vec<_> = (1..max_threads.min(count)).map(|_| scope.spawn(work)).collect();
        let mut result = work();
        for worker in workers {
            let theirs = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            result = result.and(theirs);
        }
        result
    })
}
