//! Handles SIGTERM, SIGHUP and SIGINT, which ask the window to close at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::support::task::Waker;
use crate::support::threads;

/// A window that has not noticed a signal within this time is stuck, and the process exits.
const GRACE_PERIOD: Duration = Duration::from_secs(10);

static STOP_REQUESTED: AtomicBool = AtomicBool::new(false);

/// Installs the handler, which calls `wake`. If that fails, a signal ends the program as usual.
#[cfg(not(target_family = "wasm"))]
pub fn listen(wake: Waker) {
    let on_signal = move || {
        STOP_REQUESTED.store(true, Relaxed);
        wake();
        threads::sleep(GRACE_PERIOD);
        if STOP_REQUESTED.load(Relaxed) {
            std::process::exit(1);
        }
    };
    leaving_ignored_signals_ignored(|| {
        if let Err(error) = ctrlc::set_handler(on_signal) {
            log::warn!("cannot handle signals: {error}");
        }
    });
}

/// Whether a signal has come since the last call.
pub fn take_stop_request() -> bool {
    STOP_REQUESTED.swap(false, Relaxed)
}

/// Runs `install`, and then ignores again the signals that were ignored before. A window that was
/// started with `nohup` must outlive its terminal.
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
