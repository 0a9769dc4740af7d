//! The terminal. On Windows the program is marked as a windowed program, so that a double click
//! opens no console, and it has to attach itself to a console that started it.

/// The keys that end what is typed to standard input.
pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl+Z" } else { "Ctrl+D" };

/// Joins the console that the program was started from, if any. Redirected streams stay redirected.
#[cfg_attr(windows, expect(unsafe_code, reason = "system calls that the standard library lacks"))]
pub fn attach() {
    // SAFETY: the calls take no pointers, accept any handle, and are given only this process's own.
    #[cfg(windows)]
    unsafe {
        use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
        use windows_sys::Win32::System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
            STD_OUTPUT_HANDLE, SetStdHandle,
        };
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE]
            .map(|id| (id, GetStdHandle(id)));
        let redirected =
            streams.map(|stream| (GetFileType(stream.1) != FILE_TYPE_UNKNOWN).then_some(stream));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (id, handle) in redirected.into_iter().flatten() {
            SetStdHandle(id, handle);
        }
    }
}

/// Whether standard error leads nowhere, as after a double click on Windows.
pub fn is_absent() -> bool {
    #[cfg(windows)]
    return std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    false
}
