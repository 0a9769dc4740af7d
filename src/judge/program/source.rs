//! Decides which of a student's files make up the program.

use std::borrow::Cow;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::source_language::{SourceLanguage, is_header};
use crate::error::{Error, Result};
use crate::formats::decode_text;
use crate::judge::file_tree::{FileEntry, FileTree};
use crate::judge::files::{self, read_at_most};
use crate::support::text::quoted;
use crate::words::{Value, msg};

const MAX_SOURCE_BYTES: u64 = 1 << 20;
const MAX_SOURCE_FILES: usize = 100;
/// How many programs are named when a submission is refused for having several.
const MAX_NAMED_PROGRAMS: usize = 5;

/// A source file or a header, read into memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// The path within the program's folder, which has no `..`.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl SourceFile {
    fn read(path: &Path, reader: impl Read) -> Result<Self> {
        Ok(Self { path: path.into(), bytes: read_at_most(path, reader, MAX_SOURCE_BYTES)? })
    }

    fn open(folder: &Path, path: &Path) -> Result<Self> {
        Self::read(path, files::open(&folder.join(path))?)
    }

    /// Reads every source and header in `tree`.
    pub fn read_all(tree: &FileTree) -> Result<Vec<Self>> {
        let files = tree.entries.iter().filter(|entry| !entry.is_folder);
        Self::read_listed(tree, files.map(|entry| (&entry.path, entry)))
    }

    /// Reads the sources and headers among some `files` of `tree`. Each comes with the path that it
    /// is to have within the program.
    pub fn read_listed<'a>(
        tree: &FileTree,
        files: impl Iterator<Item = (&'a PathBuf, &'a FileEntry)>,
    ) -> Result<Vec<Self>> {
        let sources: Vec<_> = files
            .filter(|(path, _)| SourceLanguage::of(path).is_some() || is_header(path))
            .collect();
        if sources.len() > MAX_SOURCE_FILES {
            return Err(Error::Limit(msg!("source-too-many", limit = MAX_SOURCE_FILES)));
        }
        sources
            .iter()
            .map(|(path, entry)| tree.read(entry, |file| Self::read(path, file)))
            .collect()
    }

    pub fn text(&self) -> Cow<'_, str> {
        decode_text(&self.bytes)
    }

    /// Whether a program begins in this file, given all the `files` of its submission.
    fn is_main_among(&self, files: &[Self], language: SourceLanguage) -> bool {
        // Any Python file can be run, so a module shows itself only by being imported.
        let mut others = files.iter().filter(|other| other.path != self.path);
        let is_module = language == SourceLanguage::Python
            && others.any(|other| language.uses(&other.text(), &self.path));
        !is_module && language.has_entry_point(&self.text())
    }

    /// Whether this file is a program of its own, although another file uses it.
    fn is_standalone(&self, language: SourceLanguage) -> bool {
        let text = self.text();
        match language {
            SourceLanguage::Python => {
                ["input(", "stdin", "open(0"].iter().any(|reading| text.contains(reading))
            }
            _ => !is_header(&self.path) && language.has_entry_point(&text),
        }
    }
}

/// The files of one program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceProgram {
    pub language: SourceLanguage,
    /// The file in which the program begins.
    pub main: SourceFile,
    pub others: Vec<SourceFile>,
}

impl SourceProgram {
    /// Finds the program among a submission's `files`, and refuses them unless there is just one.
    pub fn among(mut files: Vec<SourceFile>) -> Result<Self> {
        let mut mains: Vec<(usize, SourceLanguage)> = (0..files.len())
            .filter_map(|index| Some((index, SourceLanguage::of(&files[index].path)?)))
            .collect();
        // A lone source is always taken, because the compiler says best what it lacks.
        if mains.len() > 1 {
            mains.retain(|&(index, language)| files[index].is_main_among(&files, language));
        }
        let (index, language) = match mains[..] {
            [only] => only,
            [] => return Err(Error::Invalid(msg!("source-none"))),
            _ => {
                let paths = mains.iter().take(MAX_NAMED_PROGRAMS).map(|main| &files[main.0].path);
                let names = Value::all_of(paths.map(|path| quoted(&path.display().to_string())));
                return Err(Error::Invalid(msg!("source-several", count = mains.len(), names)));
            }
        };
        let main = files.remove(index);
        files.retain(|file| SourceLanguage::of(&file.path).is_none_or(|other| other == language));
        Ok(Self { language, main, others: files })
    }

    /// Reads the file at `path`, with the modules beside it that it uses. Another program in that
    /// folder may be somebody else's, and stays out.
    pub fn of_file(path: &Path, language: SourceLanguage) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let main = SourceFile::open(folder, path.file_name().unwrap_or_default().as_ref())?;
        // A file can be tested even if its folder cannot be listed.
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let mut beside: Vec<PathBuf> = files.map(|entry| entry.file_name().into()).collect();
        beside.retain(|name| {
            *name != main.path && (SourceLanguage::of(name) == Some(language) || is_header(name))
        });
        beside.sort();

        let mut others = Vec::new();
        let mut unscanned = vec![main.text().into_owned()];
        while others.len() < MAX_SOURCE_FILES
            && let Some(text) = unscanned.pop()
        {
            for name in beside.extract_if(.., |name| language.uses(&text, name)) {
                let file = SourceFile::open(folder, &name)?;
                if !file.is_standalone(language) {
                    unscanned.push(file.text().into_owned());
                    others.push(file);
                }
            }
        }
        Ok(Self { language, main, others })
    }

    /// Lists all the files, with the main file first.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        std::iter::once(&self.main).chain(&self.others)
    }
}
