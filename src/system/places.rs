//! Folders outside the project: the user's own, and those of an installed Golly.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

/// The folders in which Vivarium keeps the user's settings and data.
pub fn own_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "vivarium")
}

/// The folder where the user keeps rule files. It may not exist yet.
pub fn own_rules() -> Option<PathBuf> {
    own_folders().map(|folders| folders.data_local_dir().join("rules"))
}

/// Golly's existing folders called `name`, such as `Rules`: first the user's own, then those that
/// came with Golly.
pub fn golly_folders(name: &str) -> Vec<PathBuf> {
    let mut roots = Vec::new();
    if let Some(user) = BaseDirs::new() {
        roots.extend([user.home_dir().join(".golly"), user.data_dir().join("Golly")]);
    }
    let programs = ["golly", "bgolly"].into_iter().filter_map(|name| super::tools::find(&[name]));
    for program in programs.filter_map(|link| dunce::canonicalize(link).ok()) {
        roots.extend(program.parent().map(Path::to_owned));
        roots.extend(program.ancestors().nth(2).map(|prefix| prefix.join("share/golly")));
    }
    let usual = ["/usr/share/golly", "/usr/local/share/golly", "/Applications/Golly"];
    roots.extend(usual.map(PathBuf::from));
    let mut found = Vec::new();
    for folder in roots.iter().map(|root| root.join(name)) {
        if folder.is_dir() && !found.contains(&folder) {
            found.push(folder);
        }
    }
    found
}
