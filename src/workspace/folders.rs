//! Where tabs and unsaved work are kept between two starts.

use std::path::{Path, PathBuf};
use std::time::Duration;

pub const COPY_EXTENSION: &str = "vivarium";

pub const SESSION_EXTENSION: &str = "json";

#[derive(Clone)]
pub struct Folders {
    pub recovery: PathBuf,
    pub tabs: PathBuf,
    /// The longest time from a change to its writing. The changes made meanwhile go with it.
    pub delay: Duration,
}

impl Folders {
    pub fn within(folder: &Path) -> Self {
        Self {
            recovery: folder.join("recovery"),
            tabs: folder.join("tabs"),
            delay: Duration::from_secs(1),
        }
    }
}
