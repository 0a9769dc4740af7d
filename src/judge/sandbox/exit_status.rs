//! Explains a failing exit status, which may hold a signal on Linux and macOS, and the code of an
//! exception on Windows.

use std::process::ExitStatus;

use crate::words::{Message, msg};

/// Says why a program ended with `status`, and what to look for.
pub fn explain_exit(status: ExitStatus) -> Message {
    crash(status)
        .unwrap_or_else(|| msg!("fault-status", status = status.code().unwrap_or(-1).to_string()))
}

/// Whether the system ended the program, and the program did not choose its `status`.
pub fn is_crash(status: ExitStatus) -> bool {
    crash(status).is_some()
}

/// Describes the signal that ended the program, or returns `None` if no signal did.
#[cfg(unix)]
fn crash(status: ExitStatus) -> Option<Message> {
    Some(match std::os::unix::process::ExitStatusExt::signal(&status)? {
        libc::SIGSEGV | libc::SIGBUS => msg!("fault-segmentation"),
        libc::SIGFPE => msg!("fault-arithmetic"),
        libc::SIGABRT => msg!("fault-abort"),
        signal => msg!("fault-signal", signal),
    })
}

/// Describes the exception that ended the program, or returns `None` for any code but those of the
/// common crashes.
#[cfg(windows)]
fn crash(status: ExitStatus) -> Option<Message> {
    use windows_sys::Win32::Foundation::{
        STATUS_ACCESS_VIOLATION, STATUS_HEAP_CORRUPTION, STATUS_INTEGER_DIVIDE_BY_ZERO,
        STATUS_INTEGER_OVERFLOW, STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
    };
    match status.code()? {
        STATUS_ACCESS_VIOLATION => Some(msg!("fault-segmentation")),
        STATUS_STACK_OVERFLOW => Some(msg!("fault-stack")),
        STATUS_INTEGER_DIVIDE_BY_ZERO | STATUS_INTEGER_OVERFLOW => Some(msg!("fault-arithmetic")),
        STATUS_STACK_BUFFER_OVERRUN | STATUS_HEAP_CORRUPTION => Some(msg!("fault-abort")),
        _ => None,
    }
}

/// A browser runs no program that could crash.
#[cfg(target_family = "wasm")]
fn crash(_: ExitStatus) -> Option<Message> {
    None
}
