//! Writes a file so that its path holds either the old file or the whole new file, whatever happens
//! on the way.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use flate2::write::GzEncoder;

use super::replacement::{check, is_irreplaceable, replace};
use crate::error::{Error, OrWriteError, Result};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::system::disk;
use crate::words::msg;

const BUFFER_BYTES: usize = 1 << 17;

/// A writer that fails once the work is cancelled.
struct Cancellable<'a> {
    out: &'a mut dyn Write,
    progress: &'a Progress,
}

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.check().map_err(io::Error::other)?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Gives `write` a buffer in front of `out`, and flushes the buffer. Cancelling stops the writing.
pub fn buffered(
    out: &mut dyn Write,
    progress: &Progress,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut buffer = BufWriter::with_capacity(BUFFER_BYTES, Cancellable { out, progress });
    let written = write(&mut buffer).and_then(|()| buffer.flush().or_write_error());
    progress.check().and(written)
}

/// Replaces the file at `path` with what `write` writes, gzipped if the name ends in `.gz`. A pipe
/// or a device is appended to.
pub fn write_file(
    path: &Path,
    progress: &Progress,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    replace(path, |out| fill(out, path, progress, write)).map_err(|error| with_name(path, error))
}

/// Lets `write` fill `out`, through gzip if `path` ends in `.gz`.
fn fill(
    out: &mut dyn Write,
    path: &Path,
    progress: &Progress,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        return buffered(out, progress, write);
    }
    let mut zipped = GzEncoder::new(out, flate2::Compression::default());
    buffered(&mut zipped, progress, write)?;
    zipped.try_finish().or_write_error()
}

/// Fails as [`write_file`] would before its first byte, and leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<()> {
    check(path).or_write_error().map_err(|error| with_name(path, error))
}

/// Puts the file's name into an I/O error.
fn with_name(path: &Path, error: Error) -> Error {
    let name = disk::name_for_user(path);
    match error {
        Error::Io { source, .. } if is_irreplaceable(&source) => {
            Error::Io { action: msg!("file-cannot-replace", name = excerpt(&name, 300)), source }
        }
        Error::Io { source, .. } => Error::writing(&name, source),
        other => other,
    }
}

/// Whether [`write_file`] failed because no file with the same rights may take the old file's
/// place. Another name or folder may do.
pub fn cannot_replace(error: &Error) -> bool {
    matches!(error, Error::Io { source, .. } if is_irreplaceable(source))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_failure_or_a_cancel_leaves_the_earlier_file_whole_and_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.txt");
        fs::write(&path, "precious").unwrap();
        let disk_full = write_file(&path, &Progress::default(), |out| {
            out.write_all(&[b'0'; 1 << 20])
                .and(Err(io::ErrorKind::StorageFull.into()))
                .or_write_error()
        });
        assert!(disk_full.unwrap_err().to_string().contains("board.txt"));
        let progress = Progress::default();
        let cancelled = write_file(&path, &progress, |out| {
            out.write_all(&[b'0'; 1 << 20]).or_write_error()?;
            progress.cancel();
            out.write_all(&[b'0'; 1 << 20]).or_write_error()
        });
        assert!(matches!(cancelled, Err(Error::Cancelled)));
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_missing_folder_is_not_made_a_file() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["absent/", "absent/.", "absent/board.txt"] {
            let refusal = write_file(&folder.path().join(name), &Progress::default(), |_| Ok(()))
                .unwrap_err();
            assert!(refusal.to_string().contains("absent") && !cannot_replace(&refusal));
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[cfg(unix)]
    #[test]
    fn a_refused_renaming_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.txt");
        let written =
            write_file(&path, &Progress::default(), |_| fs::create_dir(&path).or_write_error());
        assert!(written.is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_keeps_its_access_list_and_gains_none() {
        const OWN: &str = "system.posix_acl_access";
        // Version 2, and then the owner, user 12345, the group, the mask and others, each with its
        // rights.
        let mut list = vec![2, 0, 0, 0];
        for (tag, rights, id) in
            [(1u16, 6u16, !0u32), (2, 6, 12345), (4, 0, !0), (16, 6, !0), (32, 0, !0)]
        {
            list.extend(
                [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat(),
            );
        }
        let folder = tempfile::tempdir().unwrap();
        let [listed, plain] = ["listed", "plain"].map(|name| folder.path().join(name));
        fs::write(&listed, "").and(fs::write(&plain, "")).unwrap();
        if xattr::set(&listed, OWN, &list).is_err() {
            return eprintln!("skipped: this file system has no access lists");
        }
        xattr::set(folder.path(), "system.posix_acl_default", &list).unwrap();
        for (path, expected) in [(listed, Some(list)), (plain, None)] {
            let mode = path.metadata().unwrap().permissions();
            write_file(&path, &Progress::default(), |out| out.write_all(b"new").or_write_error())
                .unwrap();
            assert_eq!(xattr::get(&path, OWN).unwrap(), expected);
            assert_eq!(path.metadata().unwrap().permissions(), mode);
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.txt");
        std::os::unix::fs::symlink("real.txt", &link).unwrap();
        for text in ["first", "second"] {
            write_file(&link, &Progress::default(), |out| {
                out.write_all(text.as_bytes()).or_write_error()
            })
            .unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read_to_string(folder.path().join("real.txt")).unwrap(), text);
        }
    }
}
