//! Folders outside the project: the user's own, and those of an installed Golly.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};

pub fn own_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "vivarium")
}

/// Where the user keeps rule files. It may not exist yet.
pub fn own_rules() -> Option<PathBuf> {
    own_folders().map(|folders| folders.data_local_dir().join("rules"))
}

/// Those that exist of the folders called `name`, such as `Rules`: the Golly user's own, then those
/// that came with it.
pub fn of_golly(name: &str) -> Vec<PathBuf> {
    let user = BaseDirs::new()
        .into_iter()
        .flat_map(|base| [base.home_dir().join(".golly"), base.data_dir().join("Golly")]);
    let programs = ["golly", "bgolly"]
        .into_iter()
        .filter_map(|program| dunce::canonicalize(super::tools::find(&[program])?).ok());
    let beside = programs.flat_map(|program| {
        let above = program.ancestors().nth(2).map(|prefix| prefix.join("share/golly"));
        [program.parent().map(Path::to_owned), above].into_iter().flatten()
    });
    let usual =
        ["/usr/share/golly", "/usr/local/share/golly", "/Applications/Golly"].map(PathBuf::from);
    let mut found = Vec::new();
    for folder in user.chain(beside).chain(usual).map(|root| root.join(name)) {
        if folder.is_dir() && !found.contains(&folder) {
            found.push(folder);
        }
    }
    found
}
