//! Starts a command on Linux beneath two small processes of our own, which see to it that nothing
//! outlives it.
//!
//! ```text
//! Vivarium ─ reaper ─ init ─ the command ─ whatever that starts
//! ```
//!
//! Where the system allows new namespaces, `init` is process 1 of one: when it ends the kernel ends
//! all the others, and none of them can name a process outside. Elsewhere, orphans fall to the
//! reaper, which kills them until none is left. The reaper begins that when the command ends, when
//! Vivarium asks, and when Vivarium dies.
//!
//! Both are forks of a program with threads, so they may only make system calls: no allocation, no
//! lock, no panic.

#![expect(unsafe_code, reason = "the standard library has none of these system calls")]

use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::ptr::null_mut;
use std::time::Duration;

use libc::{c_int, c_ulong, pid_t};

use super::{Allowance, Usage, confinement, usage};

/// No one file that a command writes grows past this, or past its allowance of output if that is
/// larger.
const FILE_BYTES: u64 = 64 << 20;

/// Dropping it ends the command and all its descendants, and waits until they are gone.
pub struct Running {
    reaper: Child,
    /// Brings the command's status.
    news: UnixStream,
}

impl Running {
    pub fn start(
        command: Command,
        folder: &Path,
        readable: &[PathBuf],
        allowance: Allowance,
    ) -> io::Result<Self> {
        Self::start_within(
            libc::CLONE_NEWUSER | libc::CLONE_NEWPID | libc::CLONE_NEWIPC,
            command,
            folder,
            readable,
            allowance,
        )
    }

    pub(super) fn start_within(
        namespaces: c_int,
        mut command: Command,
        folder: &Path,
        readable: &[PathBuf],
        allowance: Allowance,
    ) -> io::Result<Self> {
        let mut rules = Some(confinement::rules(folder, readable)?);
        let (news, teller) = UnixStream::pair()?;
        let vivarium = std::process::id() as pid_t;
        let prepare = move || {
            // SAFETY: without arguments that point anywhere, these two can only fail.
            let is_isolated =
                unsafe { libc::setsid() >= 0 && namespaces != 0 && libc::unshare(namespaces) == 0 };
            fork_from_reaper(vivarium, teller.as_raw_fd())?;
            fork_from_init(teller.as_raw_fd())?;
            set_limits(allowance, is_isolated)?;
            let confined = rules.take().map(landlock::RulesetCreated::restrict_self);
            confined.and_then(Result::ok).map(drop).ok_or_else(io::Error::last_os_error)
        };
        // SAFETY: `prepare` makes only system calls, which is all that may happen between fork and
        // exec.
        let reaper = unsafe { command.pre_exec(prepare) }.spawn()?;
        Ok(Self { reaper, news })
    }

    pub fn wait(&mut self, longest: Duration) -> io::Result<Option<ExitStatus>> {
        self.news.set_read_timeout(Some(longest))?;
        let mut status = [0; size_of::<c_int>()];
        match self.news.read_exact(&mut status) {
            Ok(()) => Ok(Some(ExitStatus::from_raw(c_int::from_ne_bytes(status)))),
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
            // Somebody has killed the reaper.
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => self.reaper.wait().map(Some),
            Err(error) => Err(error),
        }
    }

    pub fn usage(&self) -> Usage {
        usage::beneath(self.reaper.id())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if matches!(self.reaper.try_wait(), Ok(None)) {
            for signal in [libc::SIGTERM, libc::SIGCONT] {
                // SAFETY: the reaper has not been waited for, so its id is still its own.
                unsafe { libc::kill(self.reaper.id() as pid_t, signal) };
            }
            drop(self.reaper.wait());
        }
    }
}

fn checked(result: c_int) -> io::Result<c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

fn prctl(option: c_int, value: c_int) {
    // SAFETY: the options used here take one number.
    unsafe { libc::prctl(option, value as c_ulong, 0 as c_ulong, 0 as c_ulong, 0 as c_ulong) };
}

/// Returns only in the child.
fn fork_from_reaper(vivarium: pid_t, news: RawFd) -> io::Result<()> {
    // SAFETY: system calls, whose pointers are to values on this stack.
    unsafe {
        let mut awaited = std::mem::zeroed();
        let mut usual = std::mem::zeroed();
        libc::sigemptyset(&mut awaited);
        libc::sigaddset(&mut awaited, libc::SIGTERM);
        libc::sigaddset(&mut awaited, libc::SIGCHLD);
        libc::sigprocmask(libc::SIG_BLOCK, &awaited, &mut usual);
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        prctl(libc::PR_SET_PDEATHSIG, libc::SIGTERM);
        prctl(libc::PR_SET_CHILD_SUBREAPER, 1);
        if libc::getppid() != vivarium {
            libc::_exit(1);
        }
        let init = checked(libc::fork())?;
        if init == 0 {
            return checked(libc::sigprocmask(libc::SIG_SETMASK, &usual, null_mut())).map(drop);
        }
        keep_only(news);
        let mut status = 0;
        'watch: while libc::sigwaitinfo(&awaited, null_mut()) != libc::SIGTERM {
            while let ended @ 1.. = libc::waitpid(-1, &mut status, libc::WNOHANG) {
                if ended == init {
                    tell(status);
                    break 'watch;
                }
            }
        }
        libc::kill(-init, libc::SIGKILL);
        while libc::waitpid(-1, null_mut(), libc::WNOHANG) >= 0 && kill_children() {}
        libc::_exit(0)
    }
}

/// Kills and waits for as many as one page lists. Tells whether the list could be read.
fn kill_children() -> bool {
    let mut list = [0; 4096];
    // SAFETY: the path ends in NUL, and no more is read than the buffer holds.
    let length = unsafe {
        let file = libc::open(c"/proc/thread-self/children".as_ptr(), libc::O_RDONLY);
        let length = libc::read(file, list.as_mut_ptr().cast(), list.len());
        libc::close(file);
        length
    };
    let Some(list) =
        usize::try_from(length).ok().and_then(|length| str::from_utf8(list.get(..length)?).ok())
    else {
        return false;
    };
    // A number without a space behind it was cut short, and would name a stranger.
    let children =
        || list.split_inclusive(' ').filter_map(|id| id.strip_suffix(' ')?.parse::<pid_t>().ok());
    // SAFETY: a child keeps its id, and so the id of any group that it leads, until it is waited
    // for.
    unsafe {
        for child in children() {
            libc::kill(-child, libc::SIGKILL);
            libc::kill(child, libc::SIGKILL);
        }
        for child in children() {
            libc::waitpid(child, null_mut(), 0);
        }
    }
    true
}

/// Returns only in the child.
fn fork_from_init(news: RawFd) -> io::Result<()> {
    prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
    // SAFETY: system calls, whose pointers are to values on this stack.
    unsafe {
        checked(libc::setpgid(0, 0))?;
        let command = checked(libc::fork())?;
        if command == 0 {
            prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            return Ok(());
        }
        keep_only(news);
        let mut status = 0;
        while libc::wait(&mut status) != command {}
        tell(status);
        libc::_exit(0)
    }
}

/// Makes `news` the one open file. Others would keep `spawn` waiting, and hold the window's locks.
fn keep_only(news: RawFd) {
    // SAFETY: this process never returns to the code that owns those files.
    unsafe {
        libc::dup2(news, 0);
        if libc::syscall(libc::SYS_close_range, 1, u32::MAX, 0) < 0 {
            for file in 1..libc::sysconf(libc::_SC_OPEN_MAX).min(1 << 16) {
                libc::close(file as c_int);
            }
        }
    }
}

fn tell(status: c_int) {
    // SAFETY: the length is that of the value.
    unsafe { libc::send(0, (&raw const status).cast(), size_of::<c_int>(), libc::MSG_NOSIGNAL) };
}

fn set_limits(allowance: Allowance, is_isolated: bool) -> io::Result<()> {
    let lower = |resource, most: u64| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both take a pointer to that one value.
        unsafe {
            checked(libc::getrlimit(resource, &mut limit))?;
            let most = limit.rlim_max.min(most as libc::rlim_t);
            checked(libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most }))
        }
    };
    // Java does not start under a limit on addresses. Shared mappings and sums are left to the
    // watch.
    lower(libc::RLIMIT_DATA, allowance.memory_bytes)?;
    lower(libc::RLIMIT_FSIZE, FILE_BYTES.max(allowance.output_bytes + 1))?;
    lower(libc::RLIMIT_CORE, 0)?;
    // Outside a namespace it would count all the user's processes. It lies above the watch's, which
    // gives the verdict.
    if is_isolated {
        lower(libc::RLIMIT_NPROC, 2 * allowance.tasks)?;
    }
    // Root's program gets none of root's capabilities. For anyone else this fails, and is not
    // needed.
    prctl(libc::PR_SET_SECUREBITS, libc::SECBIT_NOROOT | libc::SECBIT_NOROOT_LOCKED);
    // SAFETY: it only marks files that a shell may have left open, so that exec closes them.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    Ok(())
}
