//! Unsaved work on disk, in case the program or the machine stops.
//!
//! A recovery file is one line of JSON, for what board files do not hold, and then an ordinary board file. Beside it
//! lies a lock file that its window keeps locked. The system lets go of that lock however the process ends, so a
//! recovery file whose lock can be taken has been orphaned.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, Written};
use crate::export::write_file;
use crate::formats::{self, About, Format, Style, WorldFile};
use crate::life::Edges;
use crate::progress::Progress;

const EXTENSION: &str = "recovery";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    path: Option<PathBuf>,
    format: String,
    end_mark: bool,
    about: About,
    cases: Vec<CaseHeader>,
}

#[derive(Serialize, Deserialize)]
struct CaseHeader {
    turn: u64,
    rule: Option<String>,
    edges: Option<Edges>,
}

/// The right to one recovery file.
pub struct Slot {
    path: PathBuf,
    _lock: File,
    discarded: AtomicBool,
}

impl Slot {
    fn claim(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock, discarded: false.into() })
    }

    pub fn create(folder: &Path) -> Result<Self> {
        let path = folder.join(format!("{:016x}.{EXTENSION}", rand::random::<u64>()));
        fs::create_dir_all(folder)
            .and_then(|()| Self::claim(path))
            .map_err(|error| Error::io("write to", &folder.display().to_string(), error))
    }

    /// The files that no running window holds, the newest last.
    pub fn orphans(folder: &Path) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION)).collect();
        paths.sort_by_cached_key(|path| path.metadata().and_then(|found| found.modified()).ok());
        paths.into_iter().filter_map(|path| Self::claim(path).ok()).filter(|slot| slot.path.exists()).collect()
    }

    /// The file goes when the slot is dropped, and so only after any write that is still under way.
    pub fn discard(&self) {
        self.discarded.store(true, Relaxed);
    }

    /// `path` is where the document is saved, if anywhere.
    pub fn write(&self, mut file: WorldFile, path: Option<PathBuf>, progress: &Progress) -> Result<()> {
        let describe = |case: &formats::Case| {
            let life = case.world.life();
            CaseHeader {
                turn: case.world.turn(),
                rule: life.map(|life| life.rule().to_string()),
                edges: life.map(|life| life.edges()),
            }
        };
        let body = match &file.cases[..] {
            [only] if only.world.area().is_none() => Format::Macrocell,
            [first, ..] if first.world.life().is_some() => Format::Grid,
            _ => Format::Ecosystem,
        };
        let Style { format, end_mark, about } = std::mem::replace(&mut file.style, Style::of(body));
        let (path, cases) = (path.filter(|path| path.to_str().is_some()), file.cases.iter().map(describe).collect());
        let header = Header { version: VERSION, path, format: format.to_string(), end_mark, about, cases };
        write_file(&self.path, progress, |out| {
            serde_json::to_writer(&mut *out, &header).map_err(Into::into).and_then(|()| writeln!(out)).written()?;
            file.write(out)
        })
    }

    /// The document, and where it was saved.
    pub fn read(&self) -> Result<(WorldFile, Option<PathBuf>)> {
        let name = self.path.display().to_string();
        let (failed, mut line) = (|error| Error::io("read", &name, error), String::new());
        let mut input = BufReader::new(File::open(&self.path).map_err(failed)?);
        input.read_line(&mut line).map_err(failed)?;
        let header: Header = serde_json::from_str(&line).map_err(|error| failed(error.into()))?;
        if header.version > VERSION {
            return Err(Error::Invalid(format!("{name} was written by a later version of Vivarium")));
        }
        let is_ecosystem = header.cases.first().is_some_and(|case| case.rule.is_none());
        let mut file = formats::read(&name, input, is_ecosystem.then_some(Format::Ecosystem))?;
        for (case, CaseHeader { turn, rule, edges }) in file.cases.iter_mut().zip(header.cases) {
            if let Some(rule) = rule {
                case.world.apply(&case.world.reshaping(edges, None)?.edit())?;
                case.world.set_rule(rule.parse()?)?;
            }
            case.world.set_turn(turn.min(crate::world::MAX_TURN));
        }
        let style = Style { format: header.format.parse()?, end_mark: header.end_mark, about: header.about };
        Ok((WorldFile { style, ..WorldFile::new(Format::Grid, file.cases) }, header.path))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.discarded.load(Relaxed) {
            // A file that stays is only offered once more.
            drop((fs::remove_file(&self.path), fs::remove_file(self.path.with_extension("lock"))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_text;

    #[test]
    fn work_comes_back_whole_and_only_once_its_window_has_gone() {
        let folder = tempfile::tempdir().unwrap();
        let mut cases = read_text("test", "1 2\nX.\n\n2 1\n1\n0\n0 0\n").unwrap();
        let second = &mut cases.cases[1].world;
        second.apply(&second.reshaping(Some(Edges::Wrap), None).unwrap().edit()).unwrap();
        second.set_rule("B0/S".parse().unwrap()).and_then(|()| second.advance(3)).unwrap();
        let others = ["#CXRLE Pos=-9,1000000000000 Gen=5\n#N Far\nx = 1, y = 1, rule = B36/S23\n3o!", "1 1\n1 7"];
        for file in others.map(|text| read_text("test", text).unwrap()).into_iter().chain([cases]) {
            let (slot, another_window) = (Slot::create(folder.path()).unwrap(), Slot::create(folder.path()).unwrap());
            slot.write(file.clone(), Some("a.txt".into()), &Progress::default()).unwrap();
            another_window.write(read_text("test", "o!").unwrap(), None, &Progress::default()).unwrap();
            assert!(Slot::orphans(folder.path()).is_empty());
            drop(slot);

            let orphans = Slot::orphans(folder.path());
            let (back, path) = orphans[0].read().unwrap();
            assert_eq!(
                (orphans.len(), back.to_text().unwrap(), path),
                (1, file.to_text().unwrap(), Some("a.txt".into()))
            );
            assert!(back.cases.iter().zip(&file.cases).all(|(back, case)| back.world == case.world));
            orphans.iter().chain([&another_window]).for_each(Slot::discard);
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
