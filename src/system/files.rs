//! The names that a file may have, and its owners and rights.

use std::path::Path;

pub use rights::{make_private, remove_stray, succeed, unlock};

/// A name for an open descriptor or a device, whatever the file system says of it.
pub fn names_a_stream(path: &Path) -> bool {
    if cfg!(windows) {
        ["NUL", "CON"].iter().any(|device| path.as_os_str().eq_ignore_ascii_case(device))
    } else {
        ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
            .iter()
            .any(|special| path.starts_with(special))
    }
}

/// The name of a zip's member, as a path that can be stored here.
pub fn storable(name: &str) -> String {
    // Windows' own zips part folders with a backslash.
    let name = name.replace('\\', "/");
    // There `a/C:b` would also lead to another drive.
    if cfg!(windows) { name.replace(['<', '>', ':', '"', '|', '?', '*'], "_") } else { name }
}

#[cfg(unix)]
mod rights {
    use std::fs::{self, File, Metadata, Permissions};
    use std::io::{self, ErrorKind};
    use std::os::unix::fs::{DirEntryExt, MetadataExt, PermissionsExt, fchown};
    use std::path::Path;

    const STICKY: u32 = 0o1000;
    const OWNER_ONLY: u32 = 0o700;

    /// Gives `new` what it can of the old file's rights, and refuses at once what would fail after
    /// all the writing.
    pub fn succeed(new: &File, old_path: &Path, folder: &Path) -> io::Result<()> {
        let (old, folder) = (fs::metadata(old_path)?, fs::metadata(folder)?);
        let owner = new.metadata()?.uid();
        if folder.mode() & STICKY != 0 && ![old.uid(), folder.uid()].contains(&owner) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if new.metadata()?.gid() != old.gid() {
            // Only a member can hand a file to a group, and doing so clears the set-id bits.
            match fchown(new, None, Some(old.gid())) {
                Ok(()) => new.set_permissions(old.permissions())?,
                // Another group would get what the old one had.
                Err(refusal) if (old.mode() >> 3) & 0o7 != old.mode() & 0o7 => return Err(refusal),
                Err(_) => {}
            }
        }
        crate::system::access_list::copy(old_path, new)
    }

    /// A refused renaming leaves the new file under a name that only the crate knows.
    pub fn remove_stray(new: &Metadata, path: &Path, folder: &Path) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        for stray in entries.filter(|entry| {
            entry.ino() == new.ino() && Some(&*entry.file_name()) != path.file_name()
        }) {
            drop(fs::remove_file(stray.path()));
        }
    }

    pub fn make_private(folder: &mut tempfile::Builder) {
        folder.permissions(Permissions::from_mode(OWNER_ONLY));
    }

    /// A program may have made folders that not even their owner can list.
    pub fn unlock(top: &Path) {
        let mut folders = vec![top.to_owned()];
        while let Some(folder) = folders.pop() {
            drop(fs::set_permissions(&folder, Permissions::from_mode(OWNER_ONLY)));
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(inner.map(|entry| entry.path()));
        }
    }
}

/// On Windows the access list is all of a file's rights, and the temporary folder is the user's
/// own.
#[cfg(not(unix))]
mod rights {
    use std::fs::{File, Metadata};
    use std::path::Path;

    pub fn succeed(new: &File, old_path: &Path, _: &Path) -> std::io::Result<()> {
        crate::system::access_list::copy(old_path, new)
    }

    pub fn remove_stray(_: &Metadata, _: &Path, _: &Path) {}

    pub fn make_private(_: &mut tempfile::Builder) {}

    pub fn unlock(_: &Path) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_members_name_stays_in_its_folder() {
        let name = storable(r"Anna\C:main.py");
        let rebuilt: std::path::PathBuf = Path::new(&name).components().collect();
        assert!(
            rebuilt.starts_with("Anna") && rebuilt.extension() == Some("py".as_ref()),
            "{rebuilt:?}"
        );
    }
}
