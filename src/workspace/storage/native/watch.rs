//! Waits for files to change, on the system's notifications.
//!
//! A notification is only a reason to look at the files, and the caller decides whether they have
//! changed. So neither reading a file nor changing its neighbour counts as a change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::absolute;
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::threads;

/// Editors save in steps, so a change counts once it has stayed the same for this long.
const SETTLING_TIME: Duration = Duration::from_millis(200);
/// How often a wait checks whether it has been cancelled.
const CANCEL_INTERVAL: Duration = Duration::from_millis(500);
/// A longer chain of symbolic links is taken for a loop.
const MAX_LINKS: usize = 8;

/// Blocks until `look` has returned the same value twice in a row, and returns that value.
///
/// `look` returns nothing while the files are unchanged. It is called at once, and again whenever
/// something happens in or beside one of `paths`, which need not exist yet. If the system refuses
/// to watch them, `look` is called at intervals instead.
pub fn wait_for_change<T: PartialEq>(
    paths: &[PathBuf],
    progress: &Progress,
    look: impl Fn() -> Option<T>,
) -> Result<T> {
    let mut can_watch = true;
    loop {
        // The watch begins before the look, so that no change can slip between the two. It begins
        // anew in each round, because folders may have appeared or been replaced.
        let mut watch = None;
        if can_watch {
            match FolderWatch::around(paths) {
                Ok(started) => watch = Some(started),
                Err(error) => log::warn!("cannot watch {paths:?} for changes: {error}"),
            }
            can_watch = watch.is_some();
        }
        let change = look();
        if let (None, Some(watch)) = (&change, watch) {
            watch.wait(progress)?;
        }
        threads::sleep(SETTLING_TIME);
        progress.check()?;
        if let Some(change) = change
            && look().as_ref() == Some(&change)
        {
            return Ok(change);
        }
    }
}

/// Watches folders and not files, since many editors save by renaming a new file over the old.
struct FolderWatch {
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
}

impl FolderWatch {
    /// Starts watching each of `paths` and, if a path is a symbolic link, each path that the link
    /// leads through.
    fn around(paths: &[PathBuf]) -> notify::Result<Self> {
        let (sender, events) = mpsc::channel();
        // The mask leaves out the events of opening and reading a file.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let watcher = RecommendedWatcher::new(sender, config.with_follow_symlinks(false))?;
        let mut watch = Self { watcher, events };
        for path in paths {
            let links = std::iter::successors(Some(absolute(path.clone())), |at| link_target(at));
            for path in links.take(MAX_LINKS) {
                watch.add(&path)?;
            }
        }
        Ok(watch)
    }

    /// Watches the two nearest folders above `path` that exist, and all that is in `path` if it is
    /// a folder.
    fn add(&mut self, path: &Path) -> notify::Result<()> {
        // The nearest folder sees the path appear, and the next sees that folder being replaced.
        for folder in path.ancestors().skip(1).filter(|folder| folder.is_dir()).take(2) {
            self.watcher.watch(&dunce::canonicalize(folder)?, RecursiveMode::NonRecursive)?;
        }
        if path.is_dir() {
            self.watcher.watch(&dunce::canonicalize(path)?, RecursiveMode::Recursive)?;
        }
        Ok(())
    }

    /// Blocks until the first event, or until the work is cancelled.
    fn wait(self, progress: &Progress) -> Result<()> {
        loop {
            match self.events.recv_timeout(CANCEL_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => progress.check()?,
                Ok(Err(error)) => {
                    log::warn!("a watch for changes failed: {error}");
                    return Ok(());
                }
                Ok(Ok(_)) | Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
    }
}

/// Returns the path that a symbolic link names, even if nothing is there.
fn link_target(link: &Path) -> Option<PathBuf> {
    Some(link.parent()?.join(link.read_link().ok()?))
}
