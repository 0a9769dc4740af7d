//! SIGTERM, SIGHUP and SIGINT, which ask the window to go at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::support::task::Waker;
use crate::support::threads;

/// A window that has not noticed by then is stuck.
const PATIENCE: Duration = Duration::from_secs(10);

static IS_TOLD_TO_STOP: AtomicBool = AtomicBool::new(false);

/// If this fails, a signal ends the program as usual.
pub fn listen(wake: Waker) {
    let on_signal = move || {
        IS_TOLD_TO_STOP.store(true, Relaxed);
        wake();
        threads::sleep(PATIENCE);
        if IS_TOLD_TO_STOP.load(Relaxed) {
            std::process::exit(1);
        }
    };
    leaving_ignored_signals_ignored(|| drop(ctrlc::set_handler(on_signal)));
}

pub fn take_order_to_stop() -> bool {
    IS_TOLD_TO_STOP.swap(false, Relaxed)
}

/// A window that was started with `nohup` must outlive its terminal.
#[cfg(unix)]
#[expect(unsafe_code, reason = "a system call that the standard library lacks")]
fn leaving_ignored_signals_ignored(install: impl FnOnce()) {
    // SAFETY: ignoring a signal installs no code.
    let ignore = |signal| unsafe { libc::signal(signal, libc::SIG_IGN) };
    let before = [libc::SIGHUP, libc::SIGINT].map(|signal| (signal, ignore(signal)));
    install();
    for (signal, _) in before.into_iter().filter(|&(_, action)| action == libc::SIG_IGN) {
        ignore(signal);
    }
}

#[cfg(not(unix))]
fn leaving_ignored_signals_ignored(install: impl FnOnce()) {
    install();
}
