//! Adds up what a tree of processes holds, from `/proc`. The kernel's own limits count each alone,
//! and spare root.

use std::fs;
use std::time::Duration;

use super::Usage;

/// Counting stops here, far above any allowance, so that a flood of processes is answered at once.
const MOST_TASKS: u64 = 300;

pub fn beneath(reaper: u32) -> Usage {
    let mut pending = children_of(&format!("/proc/{reaper}/task/{reaper}"));
    // The reaper's eldest child is `init`, which shares Vivarium's own memory.
    if !pending.is_empty() {
        let init = pending.remove(0);
        pending.extend(children_of(&format!("/proc/{init}/task/{init}")));
    }
    let mut usage = Usage::default();
    while let Some(process) =
        pending.pop().filter(|_| usage.tasks + (pending.len() as u64) < MOST_TASKS)
    {
        usage.memory_bytes += memory_of(process);
        for task in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
            let task = task.path().display().to_string();
            usage.tasks += 1;
            usage.waited_for_processor =
                usage.waited_for_processor.max(wait_of(&task).unwrap_or_default());
            pending.extend(children_of(&task));
        }
    }
    usage.tasks += pending.len() as u64;
    usage
}

fn read(path: String) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

fn children_of(task: &str) -> Vec<u32> {
    read(format!("{task}/children")).split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// Without the pages of files, which the system can drop.
fn memory_of(process: u32) -> u64 {
    let kibibytes = |line: &str| {
        let (_, amount) = line
            .split_once(':')
            .filter(|(name, _)| ["RssAnon", "RssShmem", "VmSwap"].contains(name))?;
        amount.trim().strip_suffix(" kB")?.parse::<u64>().ok()
    };
    1024 * read(format!("/proc/{process}/status")).lines().filter_map(kibibytes).sum::<u64>()
}

fn wait_of(task: &str) -> Option<Duration> {
    read(format!("{task}/schedstat")).split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}
