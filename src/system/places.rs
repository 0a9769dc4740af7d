//! Folders outside the project: the user's own, and those of an installed Golly.

use std::path::{Path, PathBuf};

use directories::BaseDirs;

/// The folders in which Vivarium keeps what belongs to this user.
pub struct OwnFolders {
    pub settings: PathBuf,
    pub data: PathBuf,
}

#[cfg(not(target_family = "wasm"))]
pub fn own_folders() -> Option<OwnFolders> {
    let folders = directories::ProjectDirs::from("", "", "vivarium")?;
    Some(OwnFolders {
        settings: folders.config_dir().into(),
        data: folders.data_local_dir().into(),
    })
}

#[cfg(target_family = "wasm")]
pub fn own_folders() -> Option<OwnFolders> {
    use super::disk::OWN_FOLDER;
    Some(OwnFolders { settings: OWN_FOLDER.into(), data: OWN_FOLDER.into() })
}

/// The folder where the user keeps rule files. It may not exist yet.
pub fn own_rules() -> Option<PathBuf> {
    own_folders().map(|folders| folders.data.join("rules"))
}

/// Golly's existing folders called `name`, such as `Rules`: first the user's own, then those that
/// came with Golly.
pub fn golly_folders(name: &str) -> Vec<PathBuf> {
    let mut roots = Vec::new();
    if super::IS_BROWSER {
        return roots;
    }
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
