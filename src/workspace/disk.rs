//! Files' names, as messages show them.

use std::path::Path;

use crate::support::text::excerpt;

pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}
