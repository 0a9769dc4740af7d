//! Keeps each document's recovery file up to date, and offers orphaned ones at the start.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::jobs::Done;
use super::{App, Notice};
use crate::document::{Slot, Task};
use crate::formats::WorldFile;

/// Seconds from an edit to the writing of its recovery file.
const DELAY: f64 = 2.0;

/// One document's recovery file.
#[derive(Default)]
pub struct Safeguard {
    slot: Option<Arc<Slot>>,
    /// The state of the document that was last written.
    written: Option<u64>,
    due: Option<f64>,
    writing: Option<Task<()>>,
}

impl Safeguard {
    /// For work that has been saved or given up.
    pub fn discard(&mut self) -> Option<Arc<Slot>> {
        std::mem::take(self).slot.inspect(|slot| slot.discard())
    }
}

pub struct Recovered {
    slot: Slot,
    pub file: WorldFile,
    path: Option<PathBuf>,
}

impl Recovered {
    pub fn describe(&self) -> String {
        let (world, name) = (&self.file.cases[0].world, self.path.as_deref().map(super::files::file_name));
        let model = if world.life().is_some() { "a Life world" } else { "an ecosystem" };
        format!("{}, {model} of {}", name.unwrap_or("Untitled".into()), world.extent().size())
    }

    pub fn discard(self) {
        self.slot.discard();
    }
}

impl App {
    pub(super) fn keep_recovery_files(&mut self) {
        let (Some(folder), now) = (self.storage.recovery_folder(), self.ctx.input(|input| input.time)) else { return };
        for tab in &mut self.tabs {
            let (document, guard) = (&tab.document, &mut tab.safeguard);
            if !document.has_unsaved_work() {
                guard.discard();
                continue;
            }
            let mut failure = None;
            if let Some(result) = guard.writing.as_ref().and_then(Task::finished) {
                (guard.writing, failure) = (None, result.err());
            }
            if guard.written != Some(document.state()) {
                if now < *guard.due.get_or_insert(now + DELAY) || guard.writing.is_some() || !document.is_ready() {
                    self.ctx.request_repaint_after(Duration::from_millis(500));
                } else {
                    (guard.written, guard.due) = (Some(document.state()), None);
                    match guard.slot.clone().map_or_else(|| Slot::create(folder).map(Arc::new), Ok) {
                        Ok(slot) => {
                            let (file, path) = (document.to_file(), document.path.clone());
                            guard.slot = Some(slot.clone());
                            guard.writing =
                                Some(Task::spawn(self.wake.clone(), move |progress| slot.write(file, path, progress)));
                        }
                        Err(error) => failure = Some(error),
                    }
                }
            }
            if let Some(error) = failure {
                self.notice =
                    Some(Notice::problem(format!("No recovery copy could be made, so save your work: {error}")));
            }
        }
    }

    /// On an orderly exit, everything unsaved has been given up.
    pub(super) fn discard_recovery_files(&mut self) {
        for slot in self.tabs.iter_mut().filter_map(|tab| tab.safeguard.discard()) {
            // A write that was just cancelled still holds the slot, and its file goes only when that ends.
            for _ in (0..200).take_while(|_| Arc::strong_count(&slot) > 1) {
                std::thread::sleep(Duration::from_millis(10));
            }
        }
    }

    /// Each is read in the background, and then offered. One that cannot be read stays on disk.
    pub(super) fn look_for_lost_work(&mut self) {
        for slot in self.storage.recovery_folder().map(Slot::orphans).unwrap_or_default().into_iter().rev() {
            self.start_job("Recovering", move |_| {
                let (file, path) = slot.read()?;
                Ok(Done::Found(Box::new(Recovered { slot, file, path })))
            });
        }
    }

    /// The recovery file stays until the work is saved or given up.
    pub(super) fn install_recovered(&mut self, Recovered { slot, file, path }: Recovered) {
        self.install(file, path);
        let tab = self.tab_mut();
        tab.document.mark_saved(!tab.document.state());
        tab.safeguard =
            Safeguard { slot: Some(Arc::new(slot)), written: Some(tab.document.state()), due: None, writing: None };
        self.notice = Some(Notice::info("Recovered. It is not saved yet."));
    }
}
