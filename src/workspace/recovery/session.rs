//! The list of a window's tabs, as it is stored on disk.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::course::Practice;
use crate::error::Result;
use crate::formats::{CameraPlace, Link, SaveTarget, WorldFile};
use crate::geometry::pos;
use crate::support::progress::Progress;
use crate::workspace::tabs::{Practising, Tab};
use crate::world::{MAX_TURN, ModelKind};

/// The content of a session file. The names of the fields are its JSON keys.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub tabs: Vec<TabRecord>,
    /// The index of the tab on show.
    pub shown: usize,
}

/// A tab comes back from its copy if it has one, and otherwise from its file or as an example.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TabRecord {
    /// The file name of the tab's copy.
    pub copy: Option<String>,
    pub path: Option<PathBuf>,
    pub example: Option<ModelKind>,
    /// The length and the CRC of the file to which the fields below apply.
    stamp: Option<(u64, u32)>,
    /// The index of the case on show.
    case: usize,
    /// For each case that has been run: its index, the turn on show and the furthest turn.
    turns: Vec<(usize, u64, u64)>,
    /// The middle cell, the position within that cell, and the zoom.
    camera: Option<([i64; 2], [f64; 2], f64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exercise: Option<ExerciseRecord>,
}

/// Where a student is in an exercise that came as a link.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ExerciseRecord {
    /// The link, from its `#` on.
    link: String,
    input: usize,
    solved: BTreeSet<usize>,
}

fn stamp_record(target: Option<&SaveTarget>) -> Option<(u64, u32)> {
    target?.stamp.map(|stamp| (stamp.length, stamp.crc))
}

impl TabRecord {
    pub fn of(tab: &Tab, copy: Option<String>) -> Self {
        Self {
            copy,
            // JSON cannot hold a path that is not Unicode.
            path: tab.path().filter(|path| path.to_str().is_some()).map(PathBuf::from),
            example: tab.is_untouched_example().then(|| tab.model_kind()),
            stamp: stamp_record(tab.save_target()),
            case: tab.document.current_case(),
            turns: tab.document.case_positions(),
            camera: tab.camera.map(|at| ([at.centre.x, at.centre.y], at.fraction, at.zoom)),
            exercise: tab.practising.as_ref().map(|practising| ExerciseRecord {
                link: format!("#{}", practising.practice.link),
                input: practising.index(),
                solved: practising.solved.clone(),
            }),
        }
    }

    /// Forgets all but the path, for a tab whose changes were discarded.
    pub fn forget_changes(&mut self) {
        *self = Self { path: self.path.take(), ..Self::default() };
    }

    /// Whether `target` is still the version of the file that this record was made of.
    pub fn describes(&self, target: Option<&SaveTarget>) -> bool {
        stamp_record(target) == self.stamp
    }

    /// Makes the inputs of the recorded exercise again, if there is one.
    pub fn practising(&self, progress: &Progress) -> Result<Option<Practising>> {
        let Some(record) = &self.exercise else { return Ok(None) };
        let mut practising = Practising::new(Practice::of(Link::parse(&record.link)?, progress)?);
        practising.solved = record.solved.clone();
        Ok(Some(practising.at(record.input)))
    }

    /// Puts the recorded case, camera and turns into `file`, as far as they are valid.
    pub fn restore_view(&self, file: &mut WorldFile) {
        file.setup.view.case = self.case;
        file.setup.view.camera = match self.camera {
            Some(([x, y], fraction, zoom)) if zoom.is_normal() && zoom > 0.0 => {
                Some(CameraPlace { centre: pos(x, y), fraction, zoom })
            }
            _ => None,
        };
        for &(index, shown, furthest) in &self.turns {
            if let Some(case) = file.cases.get_mut(index)
                && furthest.max(shown) <= MAX_TURN
            {
                case.log.shown = shown;
                case.log.furthest = furthest;
            }
        }
    }
}
