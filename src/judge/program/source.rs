//! Which of a student's files make the program.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::tongue::{SourceLanguage, is_header};
use crate::error::{Error, Result};
use crate::support::text::{excerpt, quoted};
use crate::words::{Value, msg};

pub const MOST_SOURCE_BYTES: u64 = 1 << 20;
pub const MOST_SOURCE_FILES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    /// Relative, and without `..`.
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl SourceFile {
    /// Whether a file of that name could be part of a program.
    pub fn could_be(path: &Path) -> bool {
        SourceLanguage::of(path).is_some() || is_header(path)
    }

    pub fn read(path: PathBuf, from: impl Read) -> Result<Self> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        from.take(MOST_SOURCE_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| Error::reading(&name, error))?;
        if bytes.len() as u64 > MOST_SOURCE_BYTES {
            let name = excerpt(&name, 300);
            return Err(Error::Limit(msg!(
                "source-too-large",
                name,
                mebibytes = MOST_SOURCE_BYTES >> 20
            )));
        }
        Ok(Self { path, bytes })
    }

    pub fn open(folder: &Path, path: PathBuf) -> Result<Self> {
        let whole = folder.join(&path);
        Self::read(
            path,
            File::open(&whole)
                .map_err(|error| Error::reading(&whole.display().to_string(), error))?,
        )
    }

    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    fn has_entry(&self) -> bool {
        SourceLanguage::of(&self.path).is_some_and(|tongue| tongue.has_entry(&self.text()))
    }
}

/// One program's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub tongue: SourceLanguage,
    pub main: SourceFile,
    pub others: Vec<SourceFile>,
}

impl Source {
    /// The one program among a submission's files.
    pub fn among(mut files: Vec<SourceFile>) -> Result<Self> {
        let is_imported = |file: &SourceFile| {
            let imports = |other: &SourceFile| {
                other.path != file.path && SourceLanguage::Python.uses(&other.text(), &file.path)
            };
            SourceLanguage::of(&file.path) == Some(SourceLanguage::Python)
                && files.iter().any(imports)
        };
        let sources = || {
            files
                .iter()
                .enumerate()
                .filter_map(|(index, file)| Some((index, SourceLanguage::of(&file.path)?)))
        };
        let mut mains: Vec<_> = sources()
            .filter(|&(index, _)| files[index].has_entry() && !is_imported(&files[index]))
            .collect();
        // The compiler says best what a lone file lacks.
        if mains.is_empty() && sources().count() == 1 {
            mains.extend(sources());
        }
        let (index, tongue) = match mains[..] {
            [only] => only,
            [] => return Err(Error::Invalid(msg!("source-none"))),
            _ => {
                let names = mains
                    .iter()
                    .take(5)
                    .map(|&(index, _)| quoted(&files[index].path.display().to_string()));
                return Err(Error::Invalid(msg!(
                    "source-several",
                    count = mains.len(),
                    names = Value::all_of(names)
                )));
            }
        };
        let main = files.remove(index);
        files.retain(|file| SourceLanguage::of(&file.path).is_none_or(|other| other == tongue));
        Ok(Self { tongue, main, others: files })
    }

    /// A file, with the modules beside it that it uses. Another program there is somebody else's,
    /// and stays out.
    pub fn of_file(path: &Path, tongue: SourceLanguage) -> Result<Self> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let main = SourceFile::open(folder, path.file_name().unwrap_or_default().into())?;
        let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        let mut beside: Vec<PathBuf> = files.map(|entry| entry.file_name().into()).collect();
        beside.retain(|name| {
            *name != main.path && (SourceLanguage::of(name) == Some(tongue) || is_header(name))
        });
        beside.sort();

        let is_program = |file: &SourceFile| match tongue {
            SourceLanguage::Python => {
                ["input(", "stdin", "open(0"].iter().any(|reading| file.text().contains(reading))
            }
            _ => file.has_entry(),
        };
        let mut others = Vec::new();
        let mut unread = vec![main.text().into_owned()];
        while let Some(text) = unread.pop().filter(|_| others.len() < MOST_SOURCE_FILES) {
            for name in beside.extract_if(.., |name| tongue.uses(&text, name)) {
                let file = SourceFile::open(folder, name)?;
                if !is_program(&file) {
                    unread.push(file.text().into_owned());
                    others.push(file);
                }
            }
        }
        Ok(Self { tongue, main, others })
    }

    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        std::iter::once(&self.main).chain(&self.others)
    }
}
