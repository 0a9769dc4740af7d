//! Compilers and interpreters: what they are called, where they are, and what they need in order to
//! start.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The names of Python, the best first. On Windows `python3` and `python` may be only links to the
/// Store, and `py` is the installer's own launcher.
pub const PYTHON: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] };

const SYSTEM_FOLDERS: &[&str] = if cfg!(windows) { &[] } else { &["/usr/bin", "/bin"] };

/// The environment variables that programs on Windows keep. Next to nothing starts without the
/// first, and Rust finds Microsoft's linker by the others.
const WINDOWS_VARIABLES: &str =
    "SystemRoot SystemDrive ComSpec PATHEXT ProgramData ProgramFiles ProgramFiles(x86) LIB";

/// The folders in which the user's programs are looked for.
fn user_folders() -> Vec<PathBuf> {
    let mut folders: Vec<_> = env::var_os("PATH").iter().flat_map(env::split_paths).collect();
    // An app that the Finder starts does not get the shell's `PATH`.
    if cfg!(target_os = "macos") {
        folders.extend(["/opt/homebrew/bin", "/usr/local/bin"].map(PathBuf::from));
        folders.extend(env::home_dir().map(|home| home.join(".cargo/bin")));
    }
    folders
}

/// The path of the first of these programs that is installed.
pub fn find(names: &[&str]) -> Option<PathBuf> {
    let folders = env::join_paths(user_folders()).ok();
    let found = names.iter().find_map(|name| which::which_in(name, folders.as_ref(), ".").ok())?;
    std::path::absolute(found).ok()
}

/// The `PATH` for a compiler, which calls its assembler and its linker by name. On Linux the
/// sandbox lets a compiler read only its own folder and the system's.
pub fn path_for(compiler: &Path) -> OsString {
    let mut folders = Vec::from_iter(compiler.parent().map(Path::to_owned));
    folders.extend(SYSTEM_FOLDERS.iter().map(PathBuf::from));
    if !cfg!(target_os = "linux") {
        folders.extend(user_folders());
    }
    env::join_paths(folders).unwrap_or_default()
}

/// Replaces a command's environment with the few variables that every program may count on.
pub fn clear_environment(command: &mut Command) {
    command.env_clear().envs([("LANG", "C.UTF-8"), ("TERM", "dumb")]);
    if cfg!(unix) {
        command.env("PATH", "/usr/local/bin:/usr/bin:/bin");
    } else if cfg!(windows) {
        let names = WINDOWS_VARIABLES.split(' ');
        command.envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
    }
}

/// Keeps a command from flashing a console window of its own on Windows.
pub fn without_console(command: &mut Command) -> &mut Command {
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    command
}
