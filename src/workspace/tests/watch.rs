//! Waiting for a file to change.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use crate::support::clock::Instant;
use crate::support::task::Task;
use crate::support::threads;
use crate::workspace::storage::wait_for_change;

/// Watches `watched` while `change` runs, and asserts that `file` is then seen to hold "new".
#[track_caller]
fn assert_noticed(watched: &Path, file: &Path, change: impl FnOnce() -> std::io::Result<()>) {
    let paths = [watched.to_owned()];
    let file = file.to_owned();
    let looks = Arc::new(AtomicUsize::new(0));
    let counter = looks.clone();
    let task = Task::spawn(Arc::new(|| ()), move |progress| {
        wait_for_change(&paths, progress, || {
            let text = fs::read_to_string(&file).ok().filter(|text| text != "old");
            counter.fetch_add(1, SeqCst);
            text
        })
    });
    let began = Instant::now();
    let pause = || {
        assert!(began.elapsed() < Duration::from_secs(60), "the change was not noticed");
        threads::sleep(Duration::from_millis(10));
    };
    while looks.load(SeqCst) == 0 {
        pause();
    }
    // Neither time nor the look's own reading of the file causes another look.
    threads::sleep(Duration::from_millis(700));
    assert_eq!(looks.load(SeqCst), 1);
    change().unwrap();
    loop {
        match task.take_result() {
            Some(text) => return assert_eq!(text.unwrap(), "new"),
            None => pause(),
        }
    }
}

#[test]
fn a_change_is_noticed_once_however_it_is_made() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("above/folder");
    let file = folder.join("file");
    let create = || fs::create_dir_all(&folder).and_then(|()| fs::write(&file, "new"));
    let reset = || fs::write(&file, "old").unwrap();

    // With this folder there, no watch reaches the busy folder above the root.
    fs::create_dir(root.path().join("above")).unwrap();
    assert_noticed(&file, &file, create);
    reset();
    assert_noticed(&file, &file, || {
        fs::write(folder.join("draft"), "new")?;
        fs::rename(folder.join("draft"), &file)
    });
    reset();
    assert_noticed(&file, &file, || {
        ["", "n", "ne", "new"].iter().try_for_each(|text| fs::write(&file, text))
    });
    reset();
    assert_noticed(&file, &file, || {
        fs::rename(&folder, root.path().join("above/moved")).and(create())
    });
    reset();
    assert_noticed(&folder, &file, create);
    #[cfg(unix)]
    {
        reset();
        let link = root.path().join("above/moved/link");
        std::os::unix::fs::symlink(&file, &link).unwrap();
        assert_noticed(&link, &link, create);
    }
}
