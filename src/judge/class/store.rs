//! The files of a folder or a zip, by their relative paths. A zip is read member by member and
//! never unpacked.

use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use walkdir::WalkDir;
use zip::ZipArchive;

use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::system::files::storable;
use crate::words::msg;

const MOST_ENTRIES: usize = 100_000;
const MOST_DEPTH: usize = 32;
/// Of a zip inside a submission, which is held in memory.
const MOST_INNER_BYTES: u64 = 64 << 20;

trait Archive: Read + Seek + Send {}
impl<T: Read + Seek + Send> Archive for T {}

pub struct Store {
    place: Place,
    /// In order of their paths.
    pub entries: Vec<Entry>,
    /// Links, and members whose names lead out of the zip. None is ever read.
    pub refused: Vec<String>,
}

enum Place {
    Folder(PathBuf),
    Zip(Mutex<ZipArchive<Box<dyn Archive>>>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Relative, and without `..`.
    pub path: PathBuf,
    pub is_folder: bool,
    /// Its number, in a zip.
    member: usize,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// What systems and tools leave among a student's files, some of it with the names of programs.
fn is_litter(name: &std::ffi::OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "venv", "CMakeFiles", "node_modules"].contains(&&*name)
}

fn too_many_entries() -> Error {
    Error::Limit(msg!("class-too-many-files", limit = MOST_ENTRIES))
}

impl Store {
    pub fn open(path: &Path, progress: &Progress) -> Result<Self> {
        if path.is_dir() {
            return Self::of_folder(path, progress);
        }
        let name = path.display().to_string();
        Self::of_zip(
            &name,
            BufReader::new(File::open(path).map_err(|error| Error::reading(&name, error))?),
        )
    }

    fn of_folder(root: &Path, progress: &Progress) -> Result<Self> {
        root.read_dir().map_err(|error| Error::reading(&root.display().to_string(), error))?;
        let mut store =
            Self { place: Place::Folder(root.into()), entries: Vec::new(), refused: Vec::new() };
        let walk =
            WalkDir::new(root).min_depth(1).max_depth(MOST_DEPTH).sort_by_file_name().into_iter();
        // A folder that cannot be listed is a submission without a program.
        for found in
            walk.filter_entry(|found| found.depth() == 0 || !is_litter(found.file_name())).flatten()
        {
            progress.check()?;
            let path = found.path().strip_prefix(root).unwrap_or(found.path()).to_owned();
            match found.file_type() {
                _ if store.entries.len() + store.refused.len() == MOST_ENTRIES => {
                    return Err(too_many_entries());
                }
                kind if kind.is_dir() || kind.is_file() => {
                    store.entries.push(Entry { path, is_folder: kind.is_dir(), member: 0 })
                }
                _ => store.refused.push(path.display().to_string()),
            }
        }
        Ok(store)
    }

    pub fn of_zip(name: &str, file: impl Read + Seek + Send + 'static) -> Result<Self> {
        let broken = |error: zip::result::ZipError| {
            Error::Invalid(msg!(
                "class-not-a-zip",
                name = excerpt(name, 300),
                reason = excerpt(&error.to_string(), 300)
            ))
        };
        let mut archive = ZipArchive::new(Box::new(file) as Box<dyn Archive>).map_err(broken)?;
        if archive.len() > MOST_ENTRIES {
            return Err(too_many_entries());
        }
        let mut entries = Vec::new();
        let mut refused = Vec::new();
        for member in 0..archive.len() {
            let found = archive.by_index_raw(member).map_err(broken)?;
            let name = storable(&found.name().map_err(broken)?);
            let parts = || Path::new(&name).components().filter(|&part| part != Component::CurDir);
            if found.is_symlink()
                || !parts().all(|part| matches!(part, Component::Normal(_)))
                || parts().count() > MOST_DEPTH
            {
                refused.push(name);
            } else if parts().next().is_some() && !parts().any(|part| is_litter(part.as_os_str())) {
                entries.push(Entry {
                    path: parts().collect(),
                    is_folder: name.ends_with('/'),
                    member,
                });
            }
        }
        entries.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(Self { place: Place::Zip(Mutex::new(archive)), entries, refused })
    }

    pub fn read<T>(
        &self,
        entry: &Entry,
        read: impl FnOnce(&mut dyn Read) -> Result<T>,
    ) -> Result<T> {
        let failed = |error| Error::reading(&entry.path.display().to_string(), error);
        match &self.place {
            Place::Folder(root) => read(&mut File::open(root.join(&entry.path)).map_err(failed)?),
            Place::Zip(archive) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                read(&mut archive.by_index(entry.member).map_err(|error| failed(error.into()))?)
            }
        }
    }

    pub fn inner_zip(&self, entry: &Entry) -> Result<Self> {
        let name = entry.path.display().to_string();
        let mut bytes = Vec::new();
        self.read(entry, |from| {
            from.take(MOST_INNER_BYTES + 1)
                .read_to_end(&mut bytes)
                .map_err(|error| Error::reading(&name, error))
        })?;
        if bytes.len() as u64 > MOST_INNER_BYTES {
            let name = excerpt(&name, 300);
            return Err(Error::Limit(msg!(
                "source-too-large",
                name,
                mebibytes = MOST_INNER_BYTES >> 20
            )));
        }
        Self::of_zip(&name, Cursor::new(bytes))
    }
}
