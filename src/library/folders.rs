//! The pattern files in some folders.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::{Error, Result};
use crate::formats::{WorldFile, read_path};
use crate::support::progress::Progress;
use crate::support::text::searchable;
use crate::system::places;
use crate::words::msg;

pub const MAX_FILES: usize = 20_000;
const MAX_DEPTH: usize = 8;
const EXTENSIONS: [&str; 10] =
    ["rle", "mc", "cells", "lif", "life", "mcl", "txt", "vivarium", "gz", "zip"];
/// Of a file that is read only to be looked at, and of its world.
const PREVIEW_BYTES: [usize; 2] = [2 << 20, 16 << 20];

pub struct Listed {
    pub path: PathBuf,
    /// Its folder, from the one that was searched on.
    pub place: String,
    /// All that a search may find it by.
    pub words: String,
}

/// The user's folders, and then those of an installed Golly. What cannot be read is passed over,
/// and a file is listed once.
pub fn list(mut folders: Vec<PathBuf>, progress: &Progress) -> Result<Vec<Listed>> {
    folders.extend(places::of_golly("Patterns"));
    let mut files = Vec::new();
    for (index, folder) in folders.iter().enumerate() {
        let is_wanted = |entry: &walkdir::DirEntry| {
            let is_hidden =
                entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
            !is_hidden && !folders[..index].iter().any(|earlier| earlier == entry.path())
        };
        let shown_from = folder
            .ancestors()
            .nth(if folder.ends_with("Patterns") { 2 } else { 1 })
            .unwrap_or(folder);
        for entry in WalkDir::new(folder)
            .max_depth(MAX_DEPTH)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_wanted)
            .flatten()
        {
            progress.check()?;
            let path = entry.into_path();
            let is_pattern = path
                .extension()
                .is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)));
            if files.len() == MAX_FILES {
                break;
            } else if is_pattern && path.is_file() {
                let short = path.strip_prefix(shown_from).unwrap_or(&path);
                let place = short.parent().unwrap_or(short).display().to_string();
                files.push(Listed { words: searchable(&short.to_string_lossy()), place, path });
            }
        }
    }
    Ok(files)
}

pub fn preview(path: &Path, progress: &Progress) -> Result<WorldFile> {
    let too_large = || Error::Limit(msg!("library-no-preview"));
    if path.metadata().is_ok_and(|file| file.len() > PREVIEW_BYTES[0] as u64) {
        return Err(too_large());
    }
    let mut file = read_path(path, None, progress)?;
    let species = file.species();
    file.cases.truncate(1);
    file.cases[0].world.apply_species_style(&species);
    if file.cases[0].world.bytes() > PREVIEW_BYTES[1] { Err(too_large()) } else { Ok(file) }
}
