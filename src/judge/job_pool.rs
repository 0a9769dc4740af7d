//! Shares numbered pieces of work among threads that mostly wait for other processes, and so are
//! not rayon's.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::error::Result;
use crate::support::threads;

/// Pieces are begun in order. None is begun after one has failed or has asked for a stop.
pub fn share(
    count: usize,
    jobs: usize,
    work: impl Fn(usize) -> Result<ControlFlow<()>> + Sync,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut begun = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count);
        begun.try_for_each(|index| {
            let flow = work(index);
            if !matches!(flow, Ok(ControlFlow::Continue(()))) {
                next.store(count, Relaxed);
            }
            flow.map(drop)
        })
    };
    threads::scope(|scope| {
        let others: Vec<_> = (1..jobs.min(count)).map(|_| scope.spawn(worker)).collect();
        let own = worker();
        others
            .into_iter()
            .map(|other| other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(own, Result::and)
    })
}
