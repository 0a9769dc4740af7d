//! The names that a file may have, and a file's owners and rights.

use std::path::Path;

#[cfg(not(target_family = "wasm"))]
pub use rights::inherit_rights;
pub use rights::{make_executable, make_private, make_removable, remove_stray};

/// Whether a path names an open descriptor or a device, whatever the file system says about it.
pub fn names_a_stream(path: &Path) -> bool {
    if cfg!(windows) {
        ["NUL", "CON"].iter().any(|device| path.as_os_str().eq_ignore_ascii_case(device))
    } else {
        let special = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];
        special.iter().any(|special| path.starts_with(special))
    }
}

/// Opens a file for reading, without following a link at the end of its path or waiting for a pipe.
pub fn open_unless_link(path: &Path) -> std::io::Result<std::fs::File> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        libc::O_NOFOLLOW | libc::O_NONBLOCK,
    );
    options.read(true).open(path)
}

/// Turns the name of a zip's member into a path that this system can store.
pub fn storable_name(name: &str) -> String {
    // Zips that Windows makes separate folders with a backslash.
    let name = name.replace('\\', "/");
    // Windows forbids these characters, and `a/C:b` would lead to another drive.
    if cfg!(windows) { name.replace(['<', '>', ':', '"', '|', '?', '*'], "_") } else { name }
}

#[cfg(unix)]
mod rights {
    use std::fs::{self, DirEntry, File, Metadata, Permissions};
    use std::io::{self, ErrorKind};
    use std::os::unix::fs::{DirEntryExt, MetadataExt, PermissionsExt, fchown};
    use std::path::Path;

    const STICKY: u32 = 0o1000;
    const OWNER_ONLY: u32 = 0o700;

    /// Gives `new` as many as it can of the rights of the file that it will replace in `folder`. If
    /// replacing that file is sure to fail, this fails at once, before anything is written.
    pub fn inherit_rights(new: &File, old_path: &Path, folder: &Path) -> io::Result<()> {
        let old = fs::metadata(old_path)?;
        let folder = fs::metadata(folder)?;
        let owner = new.metadata()?.uid();
        // In a sticky folder, only the owner of a file or of the folder may replace the file.
        if folder.mode() & STICKY != 0 && ![old.uid(), folder.uid()].contains(&owner) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if new.metadata()?.gid() != old.gid() {
            // Only a member can hand a file to a group, and doing so clears the set-id bits.
            match fchown(new, None, Some(old.gid())) {
                Ok(()) => new.set_permissions(old.permissions())?,
                // The new file's group would get rights that were meant for the old group.
                Err(refusal) if (old.mode() >> 3) & 0o7 != old.mode() & 0o7 => return Err(refusal),
                Err(refusal) => log::debug!("the file changes its group: {refusal}"),
            }
        }
        crate::system::access_list::copy(old_path, new)
    }

    /// Removes the new file after renaming it to `path` was refused. It is left under a temporary
    /// name that `atomic_write_file` does not reveal, so it is found by its inode.
    pub fn remove_stray(new: &Metadata, path: &Path, folder: &Path) {
        for entry in readable_entries(folder) {
            let is_stray =
                entry.ino() == new.ino() && Some(&*entry.file_name()) != path.file_name();
            if is_stray && let Err(error) = fs::remove_file(entry.path()) {
                log::warn!("cannot remove {}: {error}", entry.path().display());
            }
        }
    }

    /// Keeps other users out of the temporary folder that is being built.
    pub fn make_private(folder: &mut tempfile::Builder) {
        folder.permissions(Permissions::from_mode(OWNER_ONLY));
    }

    pub fn make_executable(file: &Path) -> io::Result<()> {
        fs::set_permissions(file, Permissions::from_mode(OWNER_ONLY))
    }

    /// Gives the owner full rights to a folder and all folders within it. A tested program may have
    /// made folders that not even their owner can list or remove.
    pub fn make_removable(top: &Path) {
        let mut folders = vec![top.to_owned()];
        while let Some(folder) = folders.pop() {
            if let Err(error) = fs::set_permissions(&folder, Permissions::from_mode(OWNER_ONLY)) {
                log::debug!("cannot change the rights of {}: {error}", folder.display());
            }
            let is_folder = |entry: &DirEntry| entry.file_type().is_ok_and(|kind| kind.is_dir());
            folders.extend(readable_entries(&folder).filter(is_folder).map(|entry| entry.path()));
        }
    }

    fn readable_entries(folder: &Path) -> impl Iterator<Item = DirEntry> {
        let entries = fs::read_dir(folder).inspect_err(|error| log::debug!("not listed: {error}"));
        entries.into_iter().flatten().flatten()
    }
}

/// On Windows the access list is all of a file's rights, and the temporary folder is the user's
/// own.
#[cfg(not(unix))]
mod rights {
    use std::fs::{File, Metadata};
    use std::path::Path;

    #[cfg(windows)]
    pub fn inherit_rights(new: &File, old_path: &Path, _: &Path) -> std::io::Result<()> {
        crate::system::access_list::copy(old_path, new)
    }

    pub fn remove_stray(_: &Metadata, _: &Path, _: &Path) {}

    pub fn make_private(_: &mut tempfile::Builder) {}

    pub fn make_executable(_: &Path) -> std::io::Result<()> {
        Ok(())
    }

    pub fn make_removable(_: &Path) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_members_name_stays_in_its_folder() {
        let name = storable_name(r"Anna\C:main.py");
        let rebuilt: std::path::PathBuf = Path::new(&name).components().collect();
        assert!(rebuilt.starts_with("Anna"), "{rebuilt:?}");
        assert_eq!(rebuilt.extension(), Some("py".as_ref()));
    }
}
