//! Lists and previews the pattern files in the user's folders and in Golly's.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::formats::{WorldFile, read_path};
use crate::support::progress::Progress;
use crate::support::text::searchable;
use crate::system::places;
use crate::words::msg;

/// A listing stops after this many files.
pub const MAX_FILES: usize = 20_000;
const MAX_DEPTH: usize = 8;
const EXTENSIONS: [&str; 10] =
    ["rle", "mc", "cells", "lif", "life", "mcl", "txt", "vivarium", "gz", "zip"];
/// A larger file gets no preview, and neither does a file whose world takes more memory.
const MAX_PREVIEW_FILE_BYTES: u64 = 2 << 20;
const MAX_PREVIEW_WORLD_BYTES: usize = 16 << 20;

/// A pattern file that was found in a folder.
pub struct PatternFile {
    pub path: PathBuf,
    /// The file's folder as it is shown, starting with the folder that was listed.
    pub folder: String,
    /// The text that a search compares, made from the folder and the file's name.
    pub search_text: String,
}

/// Lists the pattern files in `folders`, and then those of an installed Golly. Each file is listed
/// once, and what cannot be read is skipped.
pub fn list(mut folders: Vec<PathBuf>, progress: &Progress) -> Result<Vec<PatternFile>> {
    folders.extend(places::golly_folders("Patterns"));
    let mut files = Vec::new();
    for (index, folder) in folders.iter().enumerate() {
        // `Patterns` alone would not say whose they are, so its parent is shown too.
        let shown_levels = if folder.ends_with("Patterns") { 2 } else { 1 };
        let hidden_prefix = folder.ancestors().nth(shown_levels).unwrap_or(folder);
        let is_listed = |path: &Path| folders[..index].iter().any(|earlier| earlier == path);
        let walk = WalkDir::new(folder).max_depth(MAX_DEPTH).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_hidden(entry) && !is_listed(entry.path())) {
            let entry = entry.inspect_err(|error| log::debug!("not listed: {error}"));
            let Ok(path) = entry.map(DirEntry::into_path) else { continue };
            progress.check()?;
            if files.len() == MAX_FILES {
                break;
            } else if has_pattern_extension(&path) && path.is_file() {
                let short = path.strip_prefix(hidden_prefix).unwrap_or(&path);
                let folder = short.parent().unwrap_or(short).display().to_string();
                let search_text = searchable(&short.to_string_lossy());
                files.push(PatternFile { search_text, folder, path });
            }
        }
    }
    Ok(files)
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn has_pattern_extension(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

/// Reads the first case of a file in order to show it, unless the file is too large for that.
pub fn preview(path: &Path, progress: &Progress) -> Result<WorldFile> {
    let too_large = || Err(Error::Limit(msg!("library-no-preview")));
    if path.metadata().is_ok_and(|file| file.len() > MAX_PREVIEW_FILE_BYTES) {
        return too_large();
    }
    let mut file = read_path(path, None, progress)?;
    let species = file.species();
    file.cases.truncate(1);
    file.cases[0].world.apply_species_style(&species);
    if file.cases[0].world.bytes() > MAX_PREVIEW_WORLD_BYTES { too_large() } else { Ok(file) }
}
